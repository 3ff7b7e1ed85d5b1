//! What each step of a program does.

use super::list::InkList;
use super::machine::{CallFrame, FrameKind, Machine, OfferedChoice, Thread, thread_bytes, too_large};
use super::program::{Address, Link, Op, SpotId, Variable};
use super::translate::TranslationRole;
use super::tree::{DivertKind, Ending};
use super::{Value, operators};
use crate::error::{Error, Result};

/// Frames take 32 bytes each of the story's memory.
const DEEPEST_CALL: usize = 8192;

impl Machine<'_> {
    pub fn step(&mut self, op: &Op, address: Address) -> Result<()> {
        let program = self.program;
        match op {
            Op::Text(text) => {
                self.output.has_escaped_colon |= self.program.escaped_colons.contains(&address)
                    && self.output.depth() == 0
                    && !self.output.text.contains(super::output::COLONS);
                self.write(text, address)?
            }
            Op::InlineLogic(text, _) if !self.host.reads_as_meant() => self.write(text, address)?,
            Op::InlineLogic(_, steps) => self.frame().next = steps.unwrap_or(address + 1),
            Op::Newline => self.end_line(),
            Op::Glue => self.glue(),
            Op::Print => {
                let text = match self.pop() {
                    Value::Target(spot) if !self.host.prints_names() => program.format1_name(spot).to_owned(),
                    value
                        if let TranslationRole::Follows(_, translation) = self.role
                            && !program.quoted.contains(&address) =>
                    {
                        translation.show(&value, self.memory).into_owned()
                    }
                    value => value.shown(program).to_string(),
                };
                for (index, piece) in text.split('\n').enumerate() {
                    if index > 0 {
                        self.end_line();
                    }
                    self.write(piece, address)?;
                }
            }
            Op::BeginText => self.output.begin_capture(),
            Op::EndText => {
                let text = if program.quoted.contains(&address) {
                    self.role.quote(program.origins[address as usize].0, self.output.end_quote())
                } else {
                    self.output.end_capture()
                };
                self.push(Value::Text(text.into()))?;
            }
            Op::EndTag => self.output.end_tag(),

            Op::Push(value) => self.flow.stack.push(value.clone()),
            Op::Pop => {
                self.pop();
            }
            Op::Duplicate => self.flow.stack.extend(self.flow.stack.last().cloned()),
            Op::Get(variable) => {
                let value = self.get(*variable)?;
                self.flow.stack.push(value);
            }
            Op::Set(variable) => {
                let (variable, frame) = self.resolve(*variable)?;
                self.set(variable, frame)?;
            }
            Op::Declare(name) => {
                let frame = self.thread().len() as u32 - 1;
                self.set(Variable::Temporary(*name), frame)?;
            }
            Op::Refer(variable) => {
                let (variable, frame) = self.resolve(*variable)?;
                self.flow.stack.push(Value::Ref(variable, frame));
            }
            Op::Unary(operator) => {
                let value = self.pop();
                self.spend_on(value.bytes())?;
                self.push(operators::unary(program, *operator, &value)?)?;
            }
            Op::Binary(operator) => {
                let right = self.pop();
                let left = self.pop();
                self.spend_on(left.bytes().max(right.bytes()))?;
                self.push(operators::binary(program, *operator, &left, &right)?)?;
            }
            Op::Builtin(builtin) => {
                let value = self.builtin(*builtin)?;
                self.push(value)?;
            }
            Op::ItemOf(list) => {
                let number = self.pop_whole("a list's item")?;
                self.push(InkList::of(program.lists.numbered(*list, number)).into())?;
            }
            Op::Host(function, count) => {
                let arguments =
                    self.flow.stack.split_off(self.flow.stack.len().saturating_sub(*count as usize));
                let answer = self
                    .role
                    .answer(*function, &arguments, || self.host.call(*function, &arguments, self.memory))?;
                self.push(answer)?;
            }

            Op::Jump(to) => self.frame().next = *to,
            Op::JumpUnless(to) => {
                if !self.pop().is_true()? {
                    self.frame().next = *to;
                }
            }
            Op::Divert(divert_kind, link) => self.divert(*divert_kind, *link, address)?,
            Op::Call(link) => {
                let target = self.pop_target()?;
                self.push_frame(FrameKind::Function(Some((self.output.text.len(), self.output.depth()))))?;
                self.enter(target, *link, Some(address))?;
            }
            Op::LeaveTunnel => self.leave_tunnel()?,
            Op::Return if matches!(self.frame().kind, FrameKind::Function(_)) => self.leave_function(),
            // A function may be run as a knot.
            Op::Return => {
                self.flow.threads.pop();
            }
            Op::RunOut if matches!(self.frame().kind, FrameKind::Function(_)) => {
                self.flow.stack.push(Value::Void);
                self.leave_function();
            }
            Op::RunOut | Op::Done => {
                self.flow.threads.pop();
            }
            Op::End => *self.flow = Default::default(),
            Op::Visit(spot) => self.journal.visit(self.memory, *spot),
            Op::Sequence { spot, parts, ending, is_shuffled } => {
                if *is_shuffled {
                    self.spend(*parts as usize)?;
                }
                self.frame().next += self.pick_part(*spot, *parts, *ending, *is_shuffled);
            }
            Op::Offer { spot, is_once, is_fallback } => self.offer(*spot, *is_once, *is_fallback)?,
            Op::Fail(cause) => return Err(Error::new(cause)),
        }
        Ok(())
    }

    fn write(&mut self, piece: &str, address: Address) -> Result<()> {
        self.spend_on(piece.len())?;
        if self.output.text.len() > self.program.room {
            return Err(too_large());
        }
        if !self.output.write(piece) {
            return Ok(());
        }
        if !self.program.is_captured[address as usize] {
            self.last_words = Some(self.program.origins[address as usize].0);
        }
        if self.output.depth() == 0 {
            self.first_words.get_or_insert(self.program.origins[address as usize].0);
        }
        if self.is_before_functions_words() {
            for frame in self.thread().iter_mut().rev() {
                let FrameKind::Function(start @ Some(_)) = &mut frame.kind else { break };
                *start = None;
            }
        }
        Ok(())
    }

    /// A function's line ends before its first words are dropped, as are those after its last.
    fn end_line(&mut self) {
        if !self.is_before_functions_words() {
            self.output.end_line();
        }
    }

    /// Glue may take back a line end from before a call, and then the function's text starts earlier.
    fn glue(&mut self) {
        self.output.glue();
        let length = self.output.text.len();
        for frame in self.thread().iter_mut().rev() {
            match &mut frame.kind {
                FrameKind::Function(Some((start, _))) if *start > length => *start = length,
                _ => break,
            }
        }
    }

    fn leave_function(&mut self) {
        if let Some(CallFrame { kind: FrameKind::Function(start), .. }) = self.thread().pop() {
            self.output.trim(start.map_or(0, |(length, _)| length));
        }
    }

    fn push_frame(&mut self, kind: FrameKind) -> Result<()> {
        if self.thread().len() >= DEEPEST_CALL {
            return Err(too_large());
        }
        let next = self.frame().next;
        self.thread().push(CallFrame { next, kind, temporaries: Vec::new() });
        Ok(())
    }

    fn copy_of_thread(&mut self) -> Result<Thread> {
        let bytes = thread_bytes(self.thread());
        self.spend_on(bytes)?;
        Ok(self.thread().clone())
    }

    fn divert(&mut self, divert_kind: DivertKind, link: Link, from: Address) -> Result<()> {
        let target = self.pop_target()?;
        match divert_kind {
            DivertKind::Go => {}
            DivertKind::Tunnel => self.push_frame(FrameKind::Tunnel)?,
            DivertKind::Onwards => self.leave_tunnel()?,
            DivertKind::Thread => {
                let copy = self.copy_of_thread()?;
                self.flow.threads.push(copy);
            }
        }
        self.enter(target, link, Some(from))
    }

    fn leave_tunnel(&mut self) -> Result<()> {
        if self.frame().kind != FrameKind::Tunnel {
            return Err(Error::new("`->->` has no tunnel to return from")
                .help("come here by `-> knot ->`, or end with `-> END`"));
        }
        self.thread().pop();
        Ok(())
    }

    /// Goes to a spot. By a direct link that is a visit of its knot and its stitch, unless it comes from inside them.
    /// By any other it is always a visit, but of the spot alone.
    pub fn enter(&mut self, target: SpotId, link: Link, from: Option<Address>) -> Result<()> {
        let arguments = link.arguments;
        let is_direct = link.is_direct || self.host.is_first_release();
        let spots = &self.program.spots;
        let spot = &spots[target as usize];
        let Some(spare) = arguments.checked_sub(spot.parameters) else {
            return Err(Error::new(format!(
                "`{}` takes {} arguments, and is given {arguments}",
                spot.name, spot.parameters
            )));
        };
        // The parameters take the last ones.
        let end = self.flow.stack.len().saturating_sub(spot.parameters as usize);
        self.flow.stack.drain(end.saturating_sub(spare as usize)..end);

        let around = |section: SpotId| [Some(section), spots[section as usize].knot];
        let left = from.map_or([None; 2], |from| around(self.program.origins[from as usize].1));
        for section in around(spot.section).into_iter().flatten() {
            let counts = if is_direct { !left.contains(&Some(section)) } else { section == target };
            if counts {
                self.journal.visit(self.memory, section);
            }
        }
        self.frame().next = spot.address;
        Ok(())
    }

    fn pick_part(&mut self, spot: SpotId, parts: u32, ending: Ending, is_shuffled: bool) -> u32 {
        let visit = self.memory.counts[spot as usize].visits as u32;
        self.journal.visit(self.memory, spot);
        // This many parts take turns. After them comes the last part, or none.
        let turns = if ending == Ending::Stop { parts - 1 } else { parts };
        if ending != Ending::Cycle && visit >= turns {
            turns
        } else if is_shuffled {
            self.memory.shuffled(self.program.spots[spot as usize].salt, visit, turns)
        } else {
            visit % turns
        }
    }

    fn offer(&mut self, spot: SpotId, is_once: bool, is_fallback: bool) -> Result<()> {
        let holds = self.pop().is_true()?;
        let words = self.pop();
        let tags = std::mem::take(&mut self.output.choice_tags);
        if !holds || (is_once && self.memory.counts[spot as usize].visits > 0) {
            return Ok(());
        }
        let mut thread = self.copy_of_thread()?;
        if let Some(frame) = thread.last_mut() {
            frame.next = self.program.spots[spot as usize].address;
        }
        let words = words.shown(self.program).to_string();
        self.spend_on(words.len())?;
        self.flow.offers.push(OfferedChoice {
            text: (!is_fallback).then(|| words.trim_matches([' ', '\t']).to_owned()),
            tags,
            thread,
        });
        Ok(())
    }
}
