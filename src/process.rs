//! What the window and the commands both want of the system: messages, Ctrl+C and a fresh number.

use crate::error::printable;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl+C a request, so that a long command can close its files first. A second one ends it at once.
pub fn catch_interrupts() {
    // Without a handler, Ctrl+C merely keeps its usual meaning.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A message on standard error. If nobody is listening, that is no reason to stop.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{}", printable(&message.to_string()));
}

/// Differs on every call. It is short enough to type, and for TOML's integers.
pub fn fresh_number() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) >> 32
}
