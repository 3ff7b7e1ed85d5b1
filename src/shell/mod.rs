//! The window program: clock, devices, menus and file watching. None of it is part of the simulation.

mod capture;
mod clock;
mod console;
mod cutter;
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
