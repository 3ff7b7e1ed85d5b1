//! What the window and the commands both need of the system: Ctrl+C and a random number.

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

/// A random number that is short enough to type, and fits in TOML's integers.
pub fn fresh_number() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) >> 32
}
