//! The window program: its clock, devices and files, and the author's tools. None of it is part of the simulation.

mod capture;
mod clock;
mod folders;
mod gamepad;
mod gif_file;
#[cfg(target_os = "linux")]
mod layout;
mod present;
mod scaling;
mod session;
mod speaker;
mod watch;
mod window;

pub use folders::Folders;
pub use gif_file::Gif;
pub use present::Presenter;
pub use session::Session;
pub use window::open;
