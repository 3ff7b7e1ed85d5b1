//! The running script: a place in the story, and what it waits for.

use super::walk::Walk;
use super::{Camera, Fade, Input, Sim, Who, World, props};
use crate::content::order::{MARK, Order};
use crate::content::speech::Speech;
use crate::content::story::{self, Advance, Beat, Story};
use crate::error::{Error, Result};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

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
    next: Next,
    /// The line before, which stays up if choices turn out to follow it.
    last_speech: Option<Arc<Speech>>,
    /// How many scripts were due already when it began.
    due_before: usize,
}

#[derive(Clone)]
enum Next {
    Start,
    Line,
    Offer(Arc<[String]>),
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

    /// The choices on offer, which is none until the whole line has been shown.
    pub fn choices(&self) -> &[String] {
        if self.on_last_page() && self.is_typed() { &self.choices } else { &[] }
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
                    (script.next, script.last_speech) = (Next::Choose(dialogue.cursor), None);
                }
                Ok(done)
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
                    next: Next::Start,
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
            Next::Offer(choices) => {
                let speech = script.last_speech.take().unwrap_or_default();
                let page = speech.pages() - 1;
                script.wait = Wait::Dialogue(Dialogue {
                    typed: speech.letters(page),
                    page,
                    speech,
                    choices: choices.clone(),
                    cursor: 0,
                });
                return Ok(true);
            }
            Next::Start => Advance::Start(&story.knot(&script.call.knot)?.name),
            Next::Choose(index) => Advance::Choose(*index),
            Next::Line => Advance::Next,
        };
        let Beat { text, choices, more } = self.ask(story, how, script.call.this)?;
        let choices: Arc<[String]> = choices.into();
        script.next = match (more, choices.is_empty()) {
            (true, _) => Next::Line,
            (false, true) => Next::End,
            (false, false) => Next::Offer(choices.clone()),
        };
        if let Some(order) = text.strip_prefix(MARK) {
            script.last_speech = None;
            script.wait = self.obey(Order::parse(order)?, script.call.this)?;
            self.world.unattended += u32::from(!matches!(script.wait, Wait::Nothing));
        } else if !text.is_empty() {
            let speech = script.last_speech.insert(Arc::new(Speech::new(&text))).clone();
            script.wait = Wait::Dialogue(Dialogue { speech, page: 0, typed: 0, choices, cursor: 0 });
        }
        if self.world.unattended > MOST_UNATTENDED { Err(story::endless()) } else { Ok(true) }
    }

    /// The story's functions must own what they touch, so the world is lent to them meanwhile.
    fn ask(&mut self, story: &Story, how: Advance, this: Who) -> Result<Beat> {
        let mut memory = self.world.memory.clone();
        let lent = Rc::new(RefCell::new(std::mem::take(&mut self.world)));
        let (world, content) = (lent.clone(), self.content.clone());
        let host = move |name: &str, arguments: &[_]| {
            props::call(&mut world.borrow_mut(), &content, this, name, arguments)
        };
        let beat = story.advance(&mut memory, how, Box::new(host), &mut self.story_steps);
        self.world = lent.take();
        self.world.memory = memory;
        beat
    }

    /// Ends a script that has failed, and gives the screen back to the player.
    fn fail(&mut self, script: &Running, error: Error) {
        /// With more scripts due than this, they are multiplying.
        const MOST_SPARED: usize = 64;
        let call = &script.call;
        if !self.world.rules.failures_spare_other_scripts() {
            self.world.calls.clear();
        } else if error.detail() == story::endless().detail() {
            // What it has set off is part of the loop. The others wait for the next tick's steps.
            self.world.calls.truncate(if script.due_before > MOST_SPARED { 0 } else { script.due_before });
            self.has_looped = true;
        }
        let error = error.about(format!("in knot `{}`", call.knot));
        self.failures.extend(self.content.story.as_ref().map(|story| match story.knot(&call.knot) {
            Ok(knot) => error.at(&knot.file, knot.line),
            Err(_) => error.in_file(&story.path),
        }));
        self.world.camera = Camera::default();
        self.world.unattended = 0;
        self.world.fade = Fade { out: false, ..self.world.fade };
    }
}
