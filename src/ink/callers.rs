//! Says how a flow came into the function or the tunnel in which it failed.

use super::{Flow, Program, endless};
use crate::error::Error;

/// A function that calls itself may have thousands of callers.
const MOST_CALLERS: usize = 6;

impl Program {
    /// Adds the lines that have called what the flow is in, the nearest first.
    pub fn name_callers(&self, error: Error, flow: &Flow) -> Error {
        let Some((own, outer)) = flow.threads.last().and_then(|thread| thread.split_last()) else {
            return error;
        };
        // An endless loop can hit the step limit on any line, and is recognised by its message, so that stays
        // unchanged.
        if outer.is_empty() || error.detail().cause == endless().detail().cause {
            return error;
        }
        let name = |address| &self.spots[self.section_of(address) as usize].name;
        let mut calls: Vec<_> = outer.iter().rev().map(|frame| frame.next.saturating_sub(1)).collect();
        calls.dedup();
        let mut subject = format!("in `{}`", name(own.next.saturating_sub(1)));
        for &call in calls.iter().take(MOST_CALLERS) {
            subject +=
                &format!(", called by `{}` at {}", name(call), self.name_of_place(self.place_of(call)));
        }
        if calls.len() > MOST_CALLERS {
            subject += ", ...";
        }
        error.about(subject)
    }
}
