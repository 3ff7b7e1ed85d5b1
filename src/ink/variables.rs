//! Reads and sets variables: global, temporary, and those behind a `ref` parameter.

use super::Value;
use super::list::InkList;
use super::machine::Machine;
use super::program::Variable;
use crate::error::{Error, Result};

impl Machine<'_> {
    fn temporary(&mut self, name: u32, frame: u32) -> Option<&mut Value> {
        let temporaries = &mut self.thread().get_mut(frame as usize)?.temporaries;
        temporaries.iter_mut().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    pub fn is_declared(&mut self, temporary: u32) -> bool {
        self.frame().temporaries.iter().any(|(name, _)| *name == temporary)
    }

    /// Follows `ref` parameters to the variable that they stand for, and gives its frame.
    pub fn resolve(&mut self, mut variable: Variable) -> Result<(Variable, u32)> {
        let mut frame = self.thread().len() as u32 - 1;
        while let Variable::Temporary(name) = variable
            && let Some(&mut Value::Ref(inner, its_frame)) = self.temporary(name, frame)
        {
            self.spend(1)?;
            variable = inner;
            frame = its_frame;
        }
        Ok((variable, frame))
    }

    /// A temporary variable whose line has not run yet is 0.
    pub fn get(&mut self, variable: Variable) -> Result<Value> {
        Ok(match self.resolve(variable)? {
            (Variable::Global(index), _) => self.memory.value(index).clone(),
            (Variable::Temporary(name), frame) => {
                self.temporary(name, frame).map_or(Value::Int(0), |own| own.clone())
            }
        })
    }

    pub fn set(&mut self, variable: Variable, frame: u32) -> Result<()> {
        let lists = &self.program.lists;
        let value = self.pop();
        // An emptied list stays one of the kind that it was.
        let fitted = |old: &Value| match (old, &value) {
            (Value::List(old), Value::List(new)) if new.items.is_empty() => {
                InkList::default().or_empty_of(|| lists.origins(old)).into()
            }
            _ => value.clone(),
        };
        match variable {
            Variable::Global(index) => {
                let value = fitted(self.memory.value(index));
                self.journal.set(self.memory, index, value);
            }
            Variable::Temporary(name) => match self.temporary(name, frame) {
                Some(old) => *old = fitted(old),
                None => {
                    let gone = || {
                        Error::new(format!(
                            "`{}` is gone, since its tunnel has ended",
                            self.program.temporary_names[name as usize]
                        ))
                    };
                    let thread =
                        self.flow.threads.last_mut().and_then(|thread| thread.get_mut(frame as usize));
                    thread.ok_or_else(gone)?.temporaries.push((name, value));
                }
            },
        }
        Ok(())
    }
}
