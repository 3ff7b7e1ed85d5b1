//! Finds the moment of a replay that a finding is about, which may come well before the replay's end.

use super::analysis::Analysis;
use crate::content::ObjectRef;
use crate::game::Game;
use crate::ink::Address;
use crate::sim::{Fade, Input, Trace};

#[derive(Clone, Copy)]
pub enum Moment {
    End,
    /// The last time that this op of the story ran.
    Op(Address),
    /// The last time that the hero stood on this door or trigger.
    Entering(ObjectRef),
}

impl Moment {
    /// The game at this moment of `inputs`, with any fade lifted.
    pub fn game(self, analysis: &Analysis, start: &Game, inputs: &[Input]) -> Game {
        let ticks = self.ticks_until(analysis, start, inputs).unwrap_or(inputs.len());
        let mut game = start.clone();
        for &input in &inputs[..ticks] {
            game.tick(input);
        }
        game.sim.world.fade = Fade::default();
        game
    }

    fn ticks_until(self, analysis: &Analysis, start: &Game, inputs: &[Input]) -> Option<usize> {
        let mut sim = start.sim.clone();
        let mut found = None;
        for (tick, &input) in inputs.iter().enumerate() {
            sim.trace = Some(Trace::default());
            let was_on = (sim.world.current, sim.world.hero().tile);
            sim.tick(input);
            let map = sim.world.current;
            let tile = sim.world.hero().tile;
            match self {
                Moment::End => return None,
                Moment::Op(wanted) => {
                    let trace = sim.trace.as_ref()?;
                    let ops = trace.scene.iter().chain(&trace.background);
                    let mut rest = ops.skip_while(|&&op| op != wanted).peekable();
                    if rest.peek().is_some() {
                        // An order later in the same tick may have taken the hero away from where the line ran.
                        let has_left =
                            was_on != (map, tile) && rest.any(|op| analysis.relocations.contains(op));
                        found = Some(if has_left { tick } else { tick + 1 });
                    }
                }
                Moment::Entering(object) => {
                    if map == object.map && sim.map().zones_at(tile).any(|zone| zone == object.index) {
                        found = Some(tick + 1);
                    }
                }
            }
        }
        found
    }
}
