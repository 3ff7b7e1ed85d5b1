//! The game as the ink machine sees it.

use crate::content::order::MARK;
use crate::content::story::Story;
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::ink;
use crate::ink::Memory;
use crate::sim::{Call, Context, Sim, orders};

pub struct Host<'a> {
    pub sim: &'a mut Sim,
    pub story: &'a Story,
    pub call: &'a Call,
    pub is_background: bool,
}

impl ink::Host for Host<'_> {
    fn call(&mut self, function: u32, arguments: &[ink::Value], memory: &mut Memory) -> Result<ink::Value> {
        let arguments = arguments.iter().map(|value| self.story.typed(value)).collect();
        // The machine holds the story's variables while it plays, and a function looks for them in the world.
        std::mem::swap(memory, &mut self.sim.world.memory);
        let answer = orders::answer(function as usize, &mut Context::new(self.sim, self.call, arguments));
        std::mem::swap(memory, &mut self.sim.world.memory);
        match answer? {
            Value::Fraction(number) if !number.is_finite() => {
                Err(Error::new(format!("a function has given `{number}`, which is no number")))
            }
            answer => Ok(answer.into()),
        }
    }

    fn trace(&mut self) -> Option<&mut Vec<ink::Address>> {
        let trace = self.sim.trace.as_mut()?;
        Some(if self.is_background { &mut trace.background } else { &mut trace.scene })
    }

    fn is_first_release(&self) -> bool {
        !self.sim.world.rules.ink_plays_as_in_inky()
    }

    fn is_order(&self, words: &str) -> bool {
        self.sim.world.rules.orders_stand_alone() && words.trim_start().starts_with(MARK)
    }

    fn reads_as_meant(&self) -> bool {
        self.sim.world.rules.ink_reads_as_meant()
    }

    fn prints_names(&self) -> bool {
        self.sim.world.rules.targets_print_their_names()
    }
}
