//! Gives each of the host's orders a line of its own.
//!
//! In `You deal {hit()} damage.`, an order in `hit` comes first, as a line. The words before it wait in the flow, and the
//! next line goes on from them.

use super::Value;
use super::machine::{CallFrame, FrameKind, Machine};
use super::output::LineBuffer;
use super::program::{Address, Op};
use crate::error::Result;

/// A line that waits for an order to be done.
#[derive(Clone)]
pub struct Interrupted {
    /// As [`LineBuffer::pieces`] gives them.
    pub pieces: Vec<(String, bool)>,
    pub tags: Vec<String>,
    pub choice_tags: Vec<String>,
    pub has_escaped_colon: bool,
    /// How many of the innermost functions had written no words.
    pub wordless: usize,
    /// The line may be an order itself: see [`Machine::order_frames`].
    pub order_frames: Option<usize>,
}

impl Interrupted {
    pub fn bytes(&self) -> usize {
        let texts = self.pieces.iter().map(|(text, _)| text).chain(&self.tags).chain(&self.choice_tags);
        texts.map(|text| 32 + text.len()).sum()
    }
}

/// What a step means for the line, if it begins an order or leaves the function that gave one.
pub enum OrderBoundary {
    /// The line is over, and the step belongs to the next.
    EndsLine,
    /// A function begins an order.
    Interrupts,
    /// A function's order ends in glue, so its caller writes the rest.
    PassesOrderOn,
}

impl Machine<'_> {
    pub fn order_boundary_at(&mut self, op: &Op, address: Address) -> Option<OrderBoundary> {
        let words: &str = match (op, self.flow.stack.last()) {
            (Op::Text(text), _) => text,
            (Op::Print, Some(Value::Text(text))) => text,
            (Op::Return | Op::RunOut, _) => return self.order_boundary_at_return(),
            _ => return None,
        };
        let program = self.program;
        if !self.host.is_order(words)
            || program.is_captured[address as usize]
            || self.last_words == Some(program.origins[address as usize].0)
        {
            return None;
        }
        if self.output.depth() > 0 || matches!(self.frame().kind, FrameKind::Function(_)) {
            Some(OrderBoundary::Interrupts)
        } else {
            (!self.output.text.trim().is_empty()).then_some(OrderBoundary::EndsLine)
        }
    }

    fn order_boundary_at_return(&mut self) -> Option<OrderBoundary> {
        let frames = self.thread().len();
        if self.order_frames != Some(frames) || self.output.depth() > 0 {
            return None;
        }
        let is_joined = self.output.is_glued() && self.flow.interrupted.is_empty();
        Some(if is_joined { OrderBoundary::PassesOrderOn } else { OrderBoundary::EndsLine })
    }

    pub fn pass_order_on(&mut self) {
        let thread = self.thread();
        let is_called_by_function =
            matches!(thread[..], [.., CallFrame { kind: FrameKind::Function(_), .. }, _]);
        self.order_frames = is_called_by_function.then_some(thread.len() - 1);
    }

    pub fn interrupt_line(&mut self) -> Result<()> {
        let output = std::mem::take(&mut self.output);
        let frames = self.thread().len();
        self.spend_on(output.text.len() + frames)?;
        // The order's own line end must not be dropped as one that comes before a function's words.
        let mut wordless = 0;
        for frame in self.thread().iter_mut().rev() {
            match frame.kind {
                FrameKind::Function(Some((_, depth))) if depth == output.depth() => wordless += 1,
                _ => break,
            }
            frame.kind = FrameKind::Function(None);
        }
        let order_frames = self.order_frames.replace(frames);
        self.first_words = None;
        if !output.is_blank() {
            let pieces = output.pieces();
            let LineBuffer { tags, choice_tags, has_escaped_colon, .. } = output;
            self.flow.interrupted.push(Interrupted {
                pieces,
                tags,
                choice_tags,
                has_escaped_colon,
                wordless,
                order_frames,
            });
        }
        Ok(())
    }

    pub fn resume_line(&mut self) {
        let Some(thread) = self.flow.threads.last_mut() else { return };
        let Some(line) = self.flow.interrupted.pop() else { return };
        self.output = LineBuffer::of(&line.pieces, line.tags, line.choice_tags);
        self.output.has_escaped_colon = line.has_escaped_colon;
        self.order_frames = line.order_frames;
        for frame in thread.iter_mut().rev().take(line.wordless) {
            if let FrameKind::Function(start) = &mut frame.kind {
                *start = Some((self.output.text.len(), self.output.depth()));
            }
        }
    }
}
