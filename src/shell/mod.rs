//! The window program: clock, devices, menus and file watching. None of it is part of the simulation.

mod capture;
mod clock;
mod console;
mod gamepad;
mod keys;
mod menu;
mod mixer;
mod notices;
mod present;
mod screens;
mod settings;
mod slots;
mod speaker;
mod watch;
mod window;

pub use console::{Console, Folders};
pub use mixer::decode as decode_sound;
pub use present::Presenter;
pub use window::open;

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
    let _ = writeln!(std::io::stderr(), "{message}");
}
