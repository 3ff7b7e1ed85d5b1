//! The running script: a place in the story, and what it waits for.

use super::walk::Walk;
use super::{Camera, Fade, Input, Sim, Who, World, props};
use crate::content::order::{MARK, Order};
use crate::content::speech::Speech;
use crate::content::story::Story;
use crate::error::{Error, Result};
use crate::ink::{self, Ahead, Flow, How, Pace, Place};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

pub const STEPS_PER_TICK: u32 = 200_000;
/// A loop that waits is endless too, if the player gets no say in all this many waits.
const MOST_UNATTENDED: u32 = 1000;
const LETTERS_PER_TICK: usize = 2;

/// A script that is to run.
#[derive(Clone)]
pub struct Call {
    pub knot: String,
    /// What `self` means in it.
    pub this: Who,
}

#[derive(Clone)]
pub struct Running {
    pub call: Call,
    pub wait: Wait,
    flow: Flow,
    next: Next,
    /// Where its last line is written.
    place: Option<Place>,
    /// The line before, which stays up if choices turn out to follow it.
    last_speech: Option<Arc<Speech>>,
    /// How many scripts were due already when it began.
    due_before: usize,
}

#[derive(Clone)]
enum Next {
    Start,
    Line,
    /// The choices come when the line that is being shown has been typed out.
    Choices,
    Offer,
    Choose(usize),
    End,
}

#[derive(Clone)]
pub enum Wait {
    Nothing,
    Ticks(u32),
    Dialogue(Dialogue),
    Walk(Walk),
    Camera,
    Fade,
}

#[derive(Clone)]
pub struct Dialogue {
    pub speech: Arc<Speech>,
    pub page: usize,
    /// Letters of the page shown so far.
    pub typed: usize,
    choices: Arc<[String]>,
    pub cursor: usize,
}

impl Dialogue {
    pub fn is_typed(&self) -> bool {
        self.typed >= self.speech.letters(self.page)
    }

    fn on_last_page(&self) -> bool {
        self.page + 1 >= self.speech.pages()
    }

    fn is_shown_whole(&self) -> bool {
        self.on_last_page() && self.is_typed()
    }

    /// The choices on offer, which is none until the whole line has been shown.
    pub fn choices(&self) -> &[String] {
        if self.is_shown_whole() { &self.choices } else { &[] }
    }
}

impl World {
    pub fn dialogue(&self) -> Option<&Dialogue> {
        if let Wait::Dialogue(dialogue) = &self.script.as_ref()?.wait { Some(dialogue) } else { None }
    }

    pub(super) fn walk(&self) -> Option<&Walk> {
        if let Wait::Walk(walk) = &self.script.as_ref()?.wait { Some(walk) } else { None }
    }
}

impl Sim {
    /// One tick of whatever the script waits for.
    pub(super) fn await_script(&mut self, pressed: Input) {
        let Some(mut script) = self.world.script.take() else { return };
        self.world.pad.drop_presses();
        let done = match &mut script.wait {
            Wait::Nothing => Ok(true),
            Wait::Ticks(left) => {
                *left -= 1;
                Ok(*left == 0)
            }
            Wait::Dialogue(dialogue) => {
                let done = self.read(dialogue, pressed);
                if done && !dialogue.choices.is_empty() {
                    script.next = Next::Choose(dialogue.cursor);
                    script.last_speech = None;
                }
                self.offer_if_typed(&mut script).map(|()| done)
            }
            Wait::Walk(walk) => {
                let done = self.watch_walk(walk);
                if !matches!(done, Ok(false)) {
                    self.end_walk(walk);
                }
                done
            }
            Wait::Camera => Ok(match &mut self.world.camera {
                Camera::Pan { ticks, elapsed, .. } => {
                    *elapsed += 1;
                    elapsed >= ticks
                }
                Camera::Follow(_) => true,
            }),
            Wait::Fade => Ok(self.world.fade.is_done()),
        };
        match done {
            Ok(true) => self.world.script = Some(Running { wait: Wait::Nothing, ..script }),
            Ok(false) => self.world.script = Some(script),
            Err(error) => self.fail(&script, error),
        }
    }

    /// Says whether the player has finished with a dialogue.
    fn read(&mut self, dialogue: &mut Dialogue, pressed: Input) -> bool {
        let (letters, offered) = (dialogue.speech.letters(dialogue.page), dialogue.choices().len());
        self.world.unattended = 0;
        if offered > 0 && pressed.contains(Input::UP) != pressed.contains(Input::DOWN) {
            dialogue.cursor =
                (dialogue.cursor + if pressed.contains(Input::UP) { offered - 1 } else { 1 }) % offered;
            self.cue("choice");
        }
        match (pressed.contains(Input::ACTION), dialogue.is_typed()) {
            (true, true) if dialogue.on_last_page() => return true,
            (true, true) => (dialogue.page, dialogue.typed) = (dialogue.page + 1, 0),
            (true, false) => dialogue.typed = letters,
            (false, false) => {
                if dialogue.typed.is_multiple_of(3 * LETTERS_PER_TICK) {
                    self.cue("text");
                }
                dialogue.typed = letters.min(dialogue.typed + LETTERS_PER_TICK);
            }
            (false, true) => {}
        }
        false
    }

    /// Runs the script, and then any that are due, until one has to wait.
    pub(super) fn run_scripts(&mut self) {
        if self.world.script.is_none() && self.world.calls.is_empty() {
            return;
        }
        let Some(story) = self.content.story.clone() else { return self.world.calls.clear() };
        while !self.world.ended && !self.has_looped {
            if self.world.script.is_none()
                && !matches!(self.world.door, Some(super::travel::Doorway::Arriving))
            {
                self.world.script = self.world.calls.pop_front().map(|call| Running {
                    call,
                    wait: Wait::Nothing,
                    flow: Flow::default(),
                    next: Next::Start,
                    place: None,
                    last_speech: None,
                    due_before: self.world.calls.len(),
                });
            }
            let Some(mut script) = self.world.script.take_if(|script| matches!(script.wait, Wait::Nothing))
            else {
                return;
            };
            match self.advance(&story, &mut script) {
                Ok(goes_on) => self.world.script = Some(script).filter(|_| goes_on && !self.world.ended),
                Err(error) => self.fail(&script, error),
            }
        }
    }

    /// Takes one line of the story, and says whether there was one.
    fn advance(&mut self, story: &Story, script: &mut Running) -> Result<bool> {
        let how = match &script.next {
            Next::End => return Ok(false),
            Next::Offer => {
                let speech = script.last_speech.take().unwrap_or_default();
                let (page, choices) = (speech.pages() - 1, choices_of(&script.flow));
                script.wait = Wait::Dialogue(Dialogue {
                    typed: speech.letters(page),
                    page,
                    speech,
                    choices,
                    cursor: 0,
                });
                return Ok(true);
            }
            Next::Start => How::Start(story.knots.named(&script.call.knot)?.spot),
            Next::Choose(index) => How::Choose(*index),
            Next::Line | Next::Choices => How::Next,
        };
        let text = self.ask(story, script, how)?;
        if let Some(order) = text.strip_prefix(MARK) {
            script.last_speech = None;
            script.wait = self.obey(Order::parse(order)?, script.call.this)?;
            if !matches!(script.wait, Wait::Nothing) {
                self.world.unattended += 1;
            }
        } else if !text.is_empty() {
            let speech = script.last_speech.insert(Arc::new(Speech::new(&text))).clone();
            let choices =
                if matches!(script.next, Next::Offer) { choices_of(&script.flow) } else { Arc::default() };
            script.wait = Wait::Dialogue(Dialogue { speech, page: 0, typed: 0, choices, cursor: 0 });
            self.offer_if_typed(script)?;
        }
        if self.world.unattended > MOST_UNATTENDED { Err(ink::endless()) } else { Ok(true) }
    }

    /// Once a line that choices follow can be read, the logic between them runs and they are offered with it.
    fn offer_if_typed(&mut self, script: &mut Running) -> Result<()> {
        if matches!((&script.next, &script.wait), (Next::Choices, Wait::Dialogue(own)) if own.is_shown_whole())
            && let Some(story) = self.content.story.clone()
        {
            self.ask(&story, script, How::Next)?;
            if let Wait::Dialogue(dialogue) = &mut script.wait {
                dialogue.choices = choices_of(&script.flow);
            }
        }
        Ok(())
    }

    /// Plays one line, and gives its words.
    fn ask(&mut self, story: &Story, script: &mut Running, how: How) -> Result<String> {
        let pace = if self.world.rules.logic_waits() { Pace::Held } else { Pace::Early };
        let mut memory = std::mem::take(&mut self.world.memory);
        let mut host =
            props::Asked { world: &mut self.world, content: &self.content, story, this: script.call.this };
        let line =
            story.program.advance(&mut memory, &mut script.flow, how, pace, &mut host, &mut self.story_steps);
        self.world.memory = memory;
        let line = line?;
        script.place = Some(line.place);
        script.next = match line.ahead {
            Ahead::More => Next::Line,
            Ahead::ChoicesNext => Next::Choices,
            Ahead::Choices => Next::Offer,
            Ahead::End => Next::End,
        };
        Ok(tidy(&line.text))
    }

    /// Ends a script that has failed, and gives the screen back to the player.
    fn fail(&mut self, script: &Running, error: Error) {
        /// With more scripts due than this, they are multiplying.
        const MOST_SPARED: usize = 64;
        let call = &script.call;
        if !self.world.rules.failures_spare_other_scripts() {
            self.world.calls.clear();
        } else if error.detail().cause == ink::endless().detail().cause {
            // What it has set off is part of the loop. The others wait for the next tick's steps.
            self.world.calls.truncate(if script.due_before > MOST_SPARED { 0 } else { script.due_before });
            self.has_looped = true;
        }
        let error = error.about(format!("in knot `{}`", call.knot));
        self.failures.extend(self.content.story.as_ref().map(|story| match script.place {
            Some(place) => story.program.locate(error, place),
            None => error.in_file(&story.path),
        }));
        self.world.camera = Camera::default();
        self.world.unattended = 0;
        self.world.fade = Fade { out: false, ..self.world.fade };
    }
}

/// Letters are counted to wrap and type them, so an accent must be one with its letter.
fn tidy(text: &str) -> String {
    if text.is_ascii() { text.trim().to_owned() } else { text.trim().nfc().collect() }
}

fn choices_of(flow: &Flow) -> Arc<[String]> {
    flow.choices().map(tidy).collect()
}
