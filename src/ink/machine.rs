//! Plays a story a line at a time.
//!
//! A line is over only if no glue follows it, so the machine looks ahead, and then takes back what that did.

use super::memory::{Bookmark, Journal, Undo};
use super::orders::{Interrupted, OrderBoundary};
use super::output::{LineBuffer, tidy};
use super::program::{Address, Link, Op, Program, SpotId};
use super::translate::TranslationRole;
use super::{Memory, Place, Value};
use crate::error::{Error, Result};

/// The steps charged for each line, so that an endless loop of lines soon hits the step limit too.
const STEPS_OF_A_LINE: u32 = 16;

/// One place that a story is being played from.
#[derive(Clone, Default)]
pub struct Flow {
    /// The last thread is the one that runs. With no threads, the flow waits for a choice or is over.
    pub(super) threads: Vec<Thread>,
    pub(super) stack: Vec<Value>,
    pub(super) offers: Vec<OfferedChoice>,
    /// Lines that wait, half written, for an order that a function gave in their middle. The last goes on first.
    pub(super) interrupted: Vec<Interrupted>,
    /// The same place in a translation, kept while that has words under way. It is never saved.
    pub(super) translated: Option<Box<Flow>>,
}

pub type Thread = Vec<CallFrame>;

#[derive(Clone)]
pub struct CallFrame {
    pub next: Address,
    pub kind: FrameKind,
    pub temporaries: Vec<(u32, Value)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FrameKind {
    First,
    Tunnel,
    /// Until the function has written words, this holds the length and the depth of the output at its call.
    Function(Option<(usize, usize)>),
}

#[derive(Clone)]
pub struct OfferedChoice {
    /// The choice's words, or `None` for a fallback choice.
    pub text: Option<String>,
    pub tags: Vec<String>,
    pub thread: Thread,
}

#[derive(Clone, Copy)]
pub enum Resume {
    Start(SpotId),
    /// An index of [`Flow::choices`].
    Choose(usize),
    Next,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Nothing below a line is done until the next is asked for.
    Held,
    /// As in Inky: the logic between a line and the choices, or the end, is done with that line.
    Early,
}

pub struct Line {
    /// Empty if there was only logic.
    pub text: String,
    pub tags: Vec<String>,
    /// Its first colon was written `\:`.
    pub has_escaped_colon: bool,
    /// Where its first words are written.
    pub place: Place,
    pub ahead: Ahead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ahead {
    More,
    /// No more words come before the next choices. Going on will offer them.
    ChoicesNext,
    Choices,
    End,
}

/// What a story runs in, such as a game.
pub trait Host {
    /// Answers a call of one of the functions that were named to the compiler. It is never asked ahead of time.
    fn call(&mut self, function: u32, arguments: &[Value], memory: &mut Memory) -> Result<Value>;

    /// Whether to play as the first release did, which differs from Inky in three ways. A divert through a variable counts
    /// visits as a written one does, a line of only spaces stops the look ahead, and a started knot's visit belongs to the
    /// turn before.
    fn is_first_release(&self) -> bool {
        false
    }

    /// Whether a line that begins with these words is an order. It is never joined to the words before it, and one that
    /// a function gives is never joined to the line that called the function.
    fn is_order(&self, _words: &str) -> bool {
        false
    }

    /// Whether logic runs in braces on one line, and a temporary variable hides a knot of its name.
    fn reads_as_meant(&self) -> bool {
        true
    }

    /// Whether a divert target is printed by its name. Otherwise it is printed by its [`Program::format1_name`].
    fn prints_names(&self) -> bool {
        true
    }

    /// Where to note each step that is taken, if the host wants to know. Looking ahead is not noted.
    fn trace(&mut self) -> Option<&mut Vec<Address>> {
        None
    }
}

pub(super) struct Machine<'a> {
    pub program: &'a Program,
    pub memory: &'a mut Memory,
    pub flow: &'a mut Flow,
    pub host: &'a mut dyn Host,
    pub steps: &'a mut u32,
    pub role: TranslationRole<'a>,
    pub journal: Journal,
    pub output: LineBuffer,
    pub first_words: Option<Place>,
    pub last_words: Option<Place>,
    /// If the line is an order that a function gives, the number of frames up to and with that function's.
    pub order_frames: Option<usize>,
    /// The line of the latest step.
    place: Option<Place>,
    trace: Option<Vec<Address>>,
}

/// The state at a line end, which is restored when the look ahead is over.
struct Snapshot {
    flow: Flow,
    memory: Bookmark,
    newline: usize,
    tags: usize,
    place: Option<Place>,
    traced: usize,
    steps: u32,
}

pub fn endless() -> Error {
    Error::new("the script is in an endless loop: it went past the limit of steps")
        .help("give the loop a way out, or spread the work over ticks")
}

pub(super) fn too_large() -> Error {
    Error::new("the story's memory grew past its limit")
        .help("look for an endless loop, or a function that calls itself")
}

pub(super) fn thread_bytes(thread: &Thread) -> usize {
    let temporaries = thread.iter().flat_map(|frame| &frame.temporaries);
    32 * thread.len() + temporaries.map(|(_, value)| 8 + value.bytes()).sum::<usize>()
}

impl Flow {
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        self.offers.iter().filter_map(|offer| offer.text.as_deref())
    }

    /// The tags of each of those.
    pub fn tags_of_choices(&self) -> impl Iterator<Item = &[String]> {
        self.offers.iter().filter(|offer| offer.text.is_some()).map(|offer| &offer.tags[..])
    }

    fn bytes(&self) -> usize {
        let offers = self.offers.iter().map(|offer| {
            offer.text.iter().chain(&offer.tags).map(String::len).sum::<usize>() + thread_bytes(&offer.thread)
        });
        let stack = self.stack.iter().map(|value| 1 + value.bytes());
        let lines = self.interrupted.iter().map(Interrupted::bytes);
        self.threads.iter().map(thread_bytes).chain(offers).chain(stack).chain(lines).sum()
    }

    fn ahead(&self) -> Ahead {
        if !self.threads.is_empty() {
            Ahead::More
        } else if self.choices().next().is_some() {
            Ahead::Choices
        } else {
            Ahead::End
        }
    }
}

impl Program {
    /// Plays one line, and takes what that costs from `steps`. After an error the memory is as it was, and the flow is over.
    pub fn advance(
        &self,
        memory: &mut Memory,
        flow: &mut Flow,
        how: Resume,
        pace: Pace,
        host: &mut dyn Host,
        steps: &mut u32,
    ) -> Result<Line> {
        self.play(memory, flow, how, pace, host, steps, TranslationRole::Alone).map(|(line, _)| line)
    }

    #[expect(clippy::too_many_arguments)]
    pub(super) fn play<'a>(
        &'a self,
        memory: &'a mut Memory,
        flow: &'a mut Flow,
        how: Resume,
        pace: Pace,
        host: &'a mut dyn Host,
        steps: &'a mut u32,
        role: TranslationRole<'a>,
    ) -> Result<(Line, Undo)> {
        let journal = Journal::default();
        let output = LineBuffer::default();
        let trace =
            host.trace().filter(|_| !matches!(role, TranslationRole::Follows(..))).map(std::mem::take);
        let before = journal.bookmark(memory);
        let mut machine = Machine {
            program: self,
            memory,
            flow,
            host,
            steps,
            role,
            journal,
            output,
            first_words: None,
            last_words: None,
            order_frames: None,
            place: None,
            trace,
        };
        let played = machine.begin(how).and_then(|()| machine.line(pace));
        if let Some(steps) = machine.trace.take()
            && let Some(trace) = machine.host.trace()
        {
            *trace = steps;
        }
        match played {
            Ok(ahead) => {
                let place = machine.first_words.or(machine.place).unwrap_or_default();
                let LineBuffer { text, tags, has_escaped_colon, .. } = machine.output;
                Ok((
                    Line { text: tidy(&text), tags, has_escaped_colon, place, ahead },
                    Undo(machine.journal, before),
                ))
            }
            Err(error) => {
                machine.journal.go_back(machine.memory, before);
                let error = self.name_callers(error, &std::mem::take(machine.flow));
                Err(match machine.place {
                    Some(place) => self.locate(error, place),
                    None => error,
                })
            }
        }
    }
}

impl Machine<'_> {
    /// There is a thread with a frame whenever a step is taken.
    pub fn thread(&mut self) -> &mut Thread {
        self.flow.threads.last_mut().expect("a running flow has a thread")
    }

    pub fn frame(&mut self) -> &mut CallFrame {
        self.thread().last_mut().expect("a thread has its first frame")
    }

    /// A divert out of the middle of an expression can leave the stack short.
    pub fn pop(&mut self) -> Value {
        self.flow.stack.pop().unwrap_or(Value::Void)
    }

    pub fn push(&mut self, value: Value) -> Result<()> {
        self.spend_on(value.bytes())?;
        self.flow.stack.push(value);
        Ok(())
    }

    pub fn pop_target(&mut self) -> Result<SpotId> {
        match self.pop() {
            Value::Target(spot) => Ok(spot),
            other => Err(Error::new(format!("a divert target is needed here, but this is {}", other.kind()))
                .help("write it with its arrow, as in `-> knot`")),
        }
    }

    pub fn pop_whole(&mut self, purpose: &str) -> Result<i32> {
        self.pop()
            .whole()
            .ok_or_else(|| Error::new(format!("{purpose} needs a whole number")).help("INT() makes one"))
    }

    pub fn is_before_functions_words(&mut self) -> bool {
        let depth = self.output.depth();
        matches!(self.frame().kind, FrameKind::Function(Some((_, own))) if own == depth)
    }

    fn begin(&mut self, how: Resume) -> Result<()> {
        match how {
            Resume::Next => self.resume_line(),
            Resume::Start(spot) => {
                let frame = CallFrame { next: 0, kind: FrameKind::First, temporaries: Vec::new() };
                *self.flow = Flow { threads: vec![vec![frame]], ..Flow::default() };
                let start = &self.program.spots[spot as usize];
                self.place = Some(self.program.origins[start.address as usize].0);
                let turn = self.memory.turns.saturating_add(1);
                if !self.host.is_first_release() {
                    self.memory.turns = turn;
                }
                self.enter(spot, Link { arguments: 0, is_direct: true }, None)?;
                self.memory.turns = turn;
            }
            Resume::Choose(index) => {
                let chosen = self.flow.offers.drain(..).filter(|offer| offer.text.is_some()).nth(index);
                self.flow.interrupted.clear();
                self.flow.threads = vec![chosen.ok_or_else(|| Error::new("there is no such choice"))?.thread];
                self.memory.turns = self.memory.turns.saturating_add(1);
            }
        }
        Ok(())
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        let left = (*self.steps as usize).checked_sub(steps);
        *self.steps = left.unwrap_or(0) as u32;
        left.map(drop).ok_or_else(endless)
    }

    fn line(&mut self, pace: Pace) -> Result<Ahead> {
        let mut snapshot: Option<Snapshot> = None;
        let mut cost = STEPS_OF_A_LINE as usize;
        while let Some(frame) = self.flow.threads.last().and_then(|thread| thread.last()) {
            let address = frame.next;
            let op = &self.program.ops[address as usize];
            let (place, _) = self.program.origins[address as usize];
            let boundary = self.order_boundary_at(op, address);
            if let Some(snapshot) = snapshot.take_if(|own| boundary.is_some() || self.stops_looking(op, own))
            {
                return self.go_back(snapshot, Ahead::More);
            }
            match boundary {
                Some(OrderBoundary::EndsLine) => {
                    self.forget_output();
                    return self.check_size().map(|_| Ahead::More);
                }
                Some(OrderBoundary::Interrupts) => self.interrupt_line()?,
                Some(OrderBoundary::PassesOrderOn) => self.pass_order_on(),
                None => {}
            }
            self.frame().next += 1;
            if !matches!(op, Op::Jump(_) | Op::RunOut) {
                self.place = Some(place);
            }
            if let Some(trace) = &mut self.trace {
                trace.push(address);
            }
            let stepped = self.spend(std::mem::replace(&mut cost, 1)).and_then(|()| self.step(op, address));
            match (stepped, snapshot) {
                // An error met while looking ahead is dropped. It comes again when that line is really played.
                (Err(_), Some(snapshot)) if pace == Pace::Held => {
                    *self.steps = snapshot.steps;
                    return self.go_back(snapshot, Ahead::More);
                }
                (stepped, kept) => {
                    stepped?;
                    snapshot = kept;
                }
            }
            if self.flow.threads.is_empty() {
                self.take_fallback();
            }
            if self.output.depth() > 0 || !(may_write(op) || self.flow.threads.is_empty()) {
                continue;
            }
            // Glue, or the end of a function, may have taken the line end back.
            snapshot = snapshot.filter(|own| self.output.text.as_bytes().get(own.newline) == Some(&b'\n'));
            let goes_on =
                |own: &mut Snapshot| self.output.tags.len() > own.tags || !self.output.ends_in_newline();
            if let Some(snapshot) = snapshot.take_if(goes_on) {
                return self.go_back(snapshot, Ahead::More);
            }
            if snapshot.is_none() && !self.flow.threads.is_empty() && self.output.ends_in_newline() {
                snapshot = Some(self.snapshot()?);
            }
        }
        match (snapshot, self.flow.ahead()) {
            (Some(snapshot), Ahead::Choices) if pace == Pace::Held => {
                self.go_back(snapshot, Ahead::ChoicesNext)
            }
            (Some(snapshot), _) if pace == Pace::Held => self.go_back(snapshot, Ahead::More),
            (_, ahead) => self.check_size().map(|_| ahead),
        }
    }

    fn stops_looking(&mut self, op: &Op, snapshot: &Snapshot) -> bool {
        match op {
            Op::Host(..) => true,
            Op::Newline if self.host.is_first_release() => {
                let has_spaces = self.output.text.len() > snapshot.newline + 1;
                has_spaces && self.output.depth() == 0 && !self.is_before_functions_words()
            }
            _ => false,
        }
    }

    fn take_fallback(&mut self) {
        if self.flow.choices().next().is_none()
            && let Some(first) = self.flow.offers.drain(..).next()
        {
            self.flow.threads.push(first.thread);
        }
    }

    fn check_size(&self) -> Result<usize> {
        let bytes = self.flow.bytes();
        if bytes + self.memory.bytes > self.program.room { Err(too_large()) } else { Ok(bytes) }
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        let bytes = self.check_size()?;
        self.spend_on(bytes)?;
        Ok(Snapshot {
            flow: self.flow.clone(),
            memory: self.journal.bookmark(self.memory),
            newline: self.output.text.rfind('\n').unwrap_or_default(),
            tags: self.output.tags.len(),
            place: self.place,
            traced: self.trace.as_ref().map_or(0, Vec::len),
            steps: *self.steps,
        })
    }

    /// Copying costs steps too, which bounds the memory that one tick can take.
    pub fn spend_on(&mut self, bytes: usize) -> Result<()> {
        if bytes > self.program.room { Err(too_large()) } else { self.spend(bytes / 64) }
    }

    /// The next line starts with an empty output.
    fn forget_output(&mut self) {
        for frame in self.flow.threads.iter_mut().flatten() {
            if let FrameKind::Function(Some((length, _))) = &mut frame.kind {
                *length = 0;
            }
        }
    }

    fn go_back(&mut self, snapshot: Snapshot, ahead: Ahead) -> Result<Ahead> {
        *self.flow = snapshot.flow;
        self.forget_output();
        self.journal.go_back(self.memory, snapshot.memory);
        self.output.text.truncate(snapshot.newline);
        self.output.tags.truncate(snapshot.tags);
        self.place = snapshot.place;
        if let Some(trace) = &mut self.trace {
            trace.truncate(snapshot.traced);
        }
        Ok(ahead)
    }
}

fn may_write(op: &Op) -> bool {
    matches!(
        op,
        Op::Text(_)
            | Op::InlineLogic(..)
            | Op::Newline
            | Op::Glue
            | Op::Print
            | Op::EndTag
            | Op::Return
            | Op::RunOut
    )
}
