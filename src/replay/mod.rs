//! Scripted play, replays and rewind: all of it is a start and one input for each tick.

mod format;
mod recorder;
mod rewind;
mod run;

pub use format::Replay;
pub use recorder::Recorder;
pub use rewind::Rewind;
pub use run::Run;
