//! The built-in functions that need the story's state.

use super::Value;
use super::list::InkList;
use super::machine::Machine;
use super::program::{Builtin, Variable};
use crate::error::{Error, Result};

impl Machine<'_> {
    pub fn builtin(&mut self, builtin: Builtin) -> Result<Value> {
        let lists = &self.program.lists;
        let no_list =
            |name: &str, found: &Value| Error::new(format!("`{name}` cannot be used on {}", found.kind()));
        Ok(match builtin {
            Builtin::ChoiceCount => Value::Int(self.flow.offers.len() as i32),
            Builtin::Turns => Value::Int(self.memory.turns),
            Builtin::TemporaryOrReadCount(name) if self.host.reads_as_meant() && self.is_declared(name) => {
                self.pop();
                self.get(Variable::Temporary(name))?
            }
            Builtin::ReadCount | Builtin::TemporaryOrReadCount(_) => {
                let spot = self.pop_target()?;
                Value::Int(self.memory.counts[spot as usize].visits)
            }
            Builtin::TurnsSince => {
                let spot = self.pop_target()?;
                Value::Int(
                    self.memory.counts[spot as usize]
                        .turn
                        .map_or(-1, |turn| self.memory.turns.saturating_sub(turn)),
                )
            }
            Builtin::SeedRandom => {
                self.memory.seed = self.pop_whole("SEED_RANDOM")?;
                self.memory.draws = 0;
                Value::Void
            }
            Builtin::Random => {
                let most = i64::from(self.pop_whole("RANDOM")?);
                let least = i64::from(self.pop_whole("RANDOM")?);
                if most < least {
                    return Err(Error::new(format!("RANDOM({least}, {most}) has no number to give"))
                        .help("put the least first"));
                }
                Value::Int((least + self.memory.random_below((most - least + 1) as u64) as i64) as i32)
            }
            Builtin::ListRandom => match self.pop() {
                Value::List(list) if list.items.is_empty() => InkList::default().into(),
                Value::List(list) => {
                    InkList::of([list.items[self.memory.random_item(list.items.len())]]).into()
                }
                other => return Err(no_list("LIST_RANDOM", &other)),
            },
            Builtin::ListRange => {
                let most = self.pop();
                let least = self.pop();
                let list = self.pop();
                let Value::List(list) = &list else { return Err(no_list("LIST_RANGE", &list)) };
                let span = |bound: &Value| match bound {
                    Value::List(own) => lists.span(own),
                    _ => bound.whole().map(|number| (number, number)),
                };
                self.spend(list.items.len() / 16)?;
                lists
                    .range(
                        list,
                        span(&least).map_or(0, |own| own.0),
                        span(&most).map_or(i32::MAX, |own| own.1),
                    )
                    .into()
            }
        })
    }
}
