//! Follows each tunnel and each function through its steps, to see whether it comes back as its caller expects.

use super::Compiler;
use crate::error::Error;
use crate::ink::program::{Address, Op, Program, SpotId};
use crate::ink::tree::{DivertKind, Ending};
use crate::ink::{Seriousness, Value};
use std::collections::HashSet;

/// A step, and whether a choice may be on offer by then.
type TracePoint = (Address, bool);

impl Compiler<'_> {
    /// Each step is followed once for tunnels and once for functions, so only the first caller of a faulty one is named.
    pub(super) fn check_returns(&mut self) {
        let mut in_tunnels = HashSet::new();
        let mut in_functions = HashSet::new();
        for address in self.program.addresses() {
            let Some(spot) = self.program.written_target(address) else { continue };
            let program = &self.program;
            let name = &program.spots[spot as usize].name;
            let (seriousness, error) = match program.ops[address as usize] {
                Op::Divert(DivertKind::Tunnel, _) => {
                    let ends = |op: &Op, has_offered: bool| {
                        matches!(op, Op::Return) || (matches!(op, Op::RunOut) && !has_offered)
                    };
                    let Some(end) = program.find_step(spot, &mut in_tunnels, ends) else { continue };
                    // Its author may know that the end is never reached, or that an order has ended the game by then.
                    let may_be_meant =
                        matches!(program.ops[end as usize], Op::RunOut) && !self.is_function(spot);
                    let error = Error::new(format!(
                        "the tunnel `{name}` can end without coming back here, and then the script ends"
                    ));
                    let seriousness = if may_be_meant { Seriousness::Doubt } else { Seriousness::Flaw };
                    (seriousness, error.help("end a tunnel with `->->`, and call a function as `~ name()`"))
                }
                Op::Call(_) => {
                    let strays = |op: &Op, _| matches!(op, Op::Offer { .. } | Op::Done);
                    let Some(step) = program.find_step(spot, &mut in_functions, strays) else { continue };
                    let line = program.place_of(step).line;
                    let error = if matches!(program.ops[step as usize], Op::Done) {
                        Error::new(format!(
                            "`{name}` does not come back here from the `-> DONE` on line {line}"
                        ))
                        .help("leave a function with `~ return`, or end the script with `-> END`")
                    } else {
                        Error::new(format!("`{name}` is called as a function, which does not wait for the choice on line {line}"))
                            .help(format!("make it a tunnel: `-> {name} ->`, which ends with `->->`"))
                    };
                    (Seriousness::Flaw, error)
                }
                _ => continue,
            };
            self.place = program.place_of(address);
            self.report(seriousness, || error);
        }
    }
}

impl Program {
    /// Where a divert or a call goes, unless that is in a variable.
    fn written_target(&self, address: Address) -> Option<SpotId> {
        match self.ops[..=address as usize] {
            [.., Op::Push(Value::Target(spot)), Op::Divert(..) | Op::Call(_)] => Some(spot),
            _ => None,
        }
    }

    /// A step that can be reached from a spot in the same frame, whichever way each condition goes.
    fn find_step(
        &self,
        from: SpotId,
        seen: &mut HashSet<TracePoint>,
        is_wanted: impl Fn(&Op, bool) -> bool,
    ) -> Option<Address> {
        let start = |spot: SpotId| self.spots[spot as usize].address;
        let mut waiting = vec![(start(from), false)];
        while let Some((address, has_offered)) = waiting.pop() {
            if !seen.insert((address, has_offered)) {
                continue;
            }
            let op = &self.ops[address as usize];
            if is_wanted(op, has_offered) {
                return Some(address);
            }
            let next = address + 1;
            match *op {
                Op::Jump(to) => waiting.push((to, has_offered)),
                Op::JumpUnless(to) | Op::InlineLogic(_, Some(to)) => {
                    waiting.extend([(to, has_offered), (next, has_offered)]);
                }
                Op::Sequence { parts, ending, .. } => {
                    let jumps = parts + u32::from(ending == Ending::Nothing);
                    waiting.extend((next..next + jumps).map(|jump| (jump, has_offered)));
                }
                Op::Offer { spot, .. } => waiting.extend([(start(spot), false), (next, true)]),
                Op::Divert(DivertKind::Go, _) => {
                    waiting.extend(self.written_target(address).map(|spot| (start(spot), has_offered)));
                }
                Op::Divert(DivertKind::Thread, _) => waiting.push((next, true)),
                Op::Divert(DivertKind::Onwards, _)
                | Op::LeaveTunnel
                | Op::Return
                | Op::Done
                | Op::End
                | Op::RunOut
                | Op::Fail(_) => {}
                _ => waiting.push((next, has_offered)),
            }
        }
        None
    }
}
