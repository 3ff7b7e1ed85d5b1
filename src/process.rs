//! What the window and the commands both want of the system: Ctrl+C and a fresh number.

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

/// Differs on every call. It is short enough to type, and for TOML's integers.
pub fn fresh_number() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) >> 32
}
