//! Runs scripts: a line of the story at a time, until each has to wait.

use super::get::Asked;
use crate::content::order::{MARK, Order};
use crate::content::speech::Speech;
use crate::content::story::Story;
use crate::error::{Error, Result};
use crate::ink::{self, Ahead, Flow, How, Pace};
use crate::sim::{Camera, Dialogue, Fade, Next, Purpose, Routine, Running, Sim, Wait};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

pub const STEPS_PER_TICK: u32 = 200_000;
/// A loop that waits is endless too, if the player gets no say in all this many waits.
const MOST_UNATTENDED: u32 = 1000;

impl Sim {
    /// Runs the script, and then any that are due, until one has to wait.
    pub(in crate::sim) fn run_scripts(&mut self) {
        if self.world.script.is_none() && self.world.calls.is_empty() {
            return;
        }
        let Some(story) = self.content.story.clone() else { return self.world.calls.clear() };
        while !self.world.ended && !self.has_looped {
            if self.world.script.is_none() && !self.world.door.is_some_and(|door| door.is_arriving()) {
                let call = self.world.calls.pop_front();
                let due_before = self.world.calls.len();
                self.world.script =
                    call.map(|call| Running { due_before, ..Running::new(call, Purpose::Called) });
            }
            let Some(mut script) = self.world.script.take_if(|script| matches!(script.wait, Wait::Nothing))
            else {
                return;
            };
            match self.advance(&story, &mut script) {
                Ok(true) if !self.world.ended => self.world.script = Some(script),
                // What it has not waited for goes on while the world does.
                Ok(false) if !script.pending.is_empty() => {
                    let remainder = self.remainder(script.clone());
                    if let Err(error) = self.add_background(remainder) {
                        self.fail(&script, error);
                    }
                }
                Ok(_) => self.drop_script(&script),
                Err(error) => self.fail(&script, error),
            }
        }
    }

    /// Takes one line of the story, and says whether there was one.
    pub(in crate::sim) fn advance(&mut self, story: &Story, script: &mut Running) -> Result<bool> {
        if let Some(order) = script.held.take() {
            return self.give(&order, script).map(|()| true);
        }
        let how = match &script.next {
            Next::End => return Ok(false),
            Next::Offer => {
                let speech = script.last_speech.take().unwrap_or_default();
                let page = speech.pages() - 1;
                let choices = choices_of(&script.flow);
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
        let (text, tags) = self.ask(story, script, how)?;
        if let Some(order) = text.strip_prefix(MARK) {
            script.last_speech = None;
            self.give(order, script).map_err(|error| story.program.name_callers(error, &script.flow))?;
        } else if !text.is_empty() {
            let wide_letters = self.world.rules.wide_letters_take_two_columns(&self.content);
            let speech = Arc::new(Speech::new(&text, &tags, wide_letters));
            script.last_speech = Some(speech.clone());
            self.world.stage.begin_line();
            let choices =
                if matches!(script.next, Next::Offer) { choices_of(&script.flow) } else { Arc::default() };
            script.wait = Wait::Dialogue(Dialogue { speech, page: 0, typed: 0, choices, cursor: 0 });
            self.offer_if_typed(script)?;
        }
        if self.world.unattended > MOST_UNATTENDED { Err(ink::endless()) } else { Ok(true) }
    }

    fn give(&mut self, text: &str, script: &mut Running) -> Result<()> {
        let (order, is_awaited) = Order::parse(text)?;
        if script.is_background && order.needs_its_map() && !self.is_at_home(script) {
            script.held = Some(text.to_owned());
            return Ok(());
        }
        let wait = self.obey(order, script)?;
        match wait {
            Wait::Nothing => {}
            Wait::All if script.pending.is_empty() || !is_awaited => {}
            Wait::Ticks(_) | Wait::Walk(_) | Wait::Camera | Wait::Fade if !is_awaited => {
                crate::limits::BACKGROUND.check("giving one more order with `&`", script.pending.len())?;
                script.pending.push(wait);
            }
            _ => {
                script.wait = wait;
                if !script.is_background {
                    self.world.unattended += 1;
                }
            }
        }
        Ok(())
    }

    /// Once a line that choices follow can be read, the logic between them runs and they are offered with it.
    pub(super) fn offer_if_typed(&mut self, script: &mut Running) -> Result<()> {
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

    /// Plays one line, and gives its words and its tags.
    fn ask(&mut self, story: &Story, script: &mut Running, how: How) -> Result<(String, Vec<String>)> {
        let pace = if self.world.rules.logic_waits() { Pace::Held } else { Pace::Early };
        let mut memory = std::mem::take(&mut self.world.memory);
        if let (Some(trace), How::Start(_), Purpose::Called) = (&mut self.trace, &how, script.purpose) {
            trace.calls.push((script.call.this, (self.world.current, self.world.hero().tile)));
        }
        let trace = self.trace.as_mut();
        let mut host = Asked {
            trace: trace.map(|own| if script.is_background { &mut own.background } else { &mut own.scene }),
            world: &mut self.world,
            content: &self.content,
            story,
            call: &script.call,
            solid: &self.characters,
        };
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
        Ok((tidy(&line.text), line.tags))
    }

    /// Ends a script that has failed, and gives the screen back to the player.
    pub(super) fn fail(&mut self, script: &Running, error: Error) {
        /// With more scripts due than this, they are multiplying.
        const MOST_SPARED: usize = 64;
        let call = &script.call;
        if let Some(index) =
            self.world.here.index_of(call.this).filter(|_| script.purpose == Purpose::Routine)
        {
            self.world.here.roles[index].life.routine = Routine::Failed;
        }
        self.drop_script(script);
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
        if script.is_background && script.purpose == Purpose::Routine {
            return;
        }
        self.world.menu = None;
        self.world.camera = Camera::default();
        self.world.stage.picture = None;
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
