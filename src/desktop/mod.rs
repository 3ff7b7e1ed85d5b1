//! The window program: its clock, devices and files, and the author's tools. None of it is part of the simulation.

mod capture;
mod clock;
mod console;
mod cutter;
mod folders;
mod gamepad;
mod present;
mod scaling;
mod speaker;
mod watch;
mod window;

pub use console::Console;
pub use folders::Folders;
pub use present::Presenter;
pub use window::open;
