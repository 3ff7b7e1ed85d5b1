//! The pace of text. The simulation always types at one pace, so a quicker one is a press of `action`, and a slower one is drawn.

use super::settings::TextSpeed;
use crate::content::speech::{Layout, Speech};
use crate::pilot::press;
use crate::sim::{Dialogue, Input, Sim};
use std::sync::Arc;

#[derive(Default)]
pub struct TextPace {
    /// The page that is being drawn slowly.
    page: Option<(Arc<Speech>, usize)>,
    /// How many of its letters are drawn.
    shown: usize,
    held: Input,
    /// The buttons that the game does not get until they have been released.
    withheld: Input,
}

/// The credits, and a line that goes on by itself, keep their author's timing.
fn paced_dialogue(sim: &Sim) -> Option<&Dialogue> {
    sim.world.dialogue().filter(|own| own.speech.layout == Layout::Box && own.speech.auto.is_none())
}

impl TextPace {
    /// The letters that are drawn, if that is fewer than the simulation has typed.
    pub fn most_letters(&self, sim: &Sim) -> Option<usize> {
        let dialogue = sim.world.dialogue()?;
        let (speech, page) = self.page.as_ref()?;
        let is_same = Arc::ptr_eq(speech, &dialogue.speech) && *page == dialogue.page;
        (is_same && self.shown < dialogue.typed).then_some(self.shown)
    }

    /// Turns the player's buttons into those for this tick.
    pub fn filter(&mut self, input: Input, speed: TextSpeed, sim: &Sim) -> Input {
        let pressed = input.without(std::mem::replace(&mut self.held, input));
        self.withheld = self.withheld.within(input);
        let mut added = Input::NONE;
        if let Some(dialogue) = paced_dialogue(sim) {
            if speed == TextSpeed::Instant && !dialogue.is_typed() {
                self.withheld |= input.within(Input::ACTION);
                added = press(sim, Input::ACTION);
            }
            // The simulation would turn the page or take a choice that the player has not yet seen.
            if self.most_letters(sim).is_some() && dialogue.is_typed() {
                self.withheld |= pressed.without(Input::RUN);
            }
            if pressed.contains(Input::ACTION) {
                self.shown = usize::MAX;
            }
        }
        input.without(self.withheld) | added
    }

    /// Call this after each tick.
    pub fn watch(&mut self, speed: TextSpeed, sim: &Sim) {
        let Some(dialogue) = paced_dialogue(sim).filter(|_| speed == TextSpeed::Slow) else {
            self.page = None;
            return;
        };
        let is_same = |(speech, page): &(Arc<Speech>, usize)| {
            Arc::ptr_eq(speech, &dialogue.speech) && *page == dialogue.page
        };
        if self.page.as_ref().is_some_and(is_same) {
            self.shown = self.shown.saturating_add(1).min(dialogue.typed);
        } else {
            self.page = Some((dialogue.speech.clone(), dialogue.page));
            self.shown = dialogue.typed;
        }
    }
}
