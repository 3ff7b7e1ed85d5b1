//! Snapshot tests: one mechanism for `tilewalk test` and for [`assert_snapshot`].

pub mod baseline;
#[cfg(feature = "cli")]
pub mod case;
mod diff;
#[cfg(feature = "cli")]
mod expect;
#[cfg(feature = "cli")]
mod foreign;
#[cfg(feature = "cli")]
mod rehash;
pub mod shot;
mod state_diff;
#[cfg(feature = "cli")]
pub mod suite;

use crate::error::Error;
use crate::gfx::Surface;
use crate::output::Guard;
use baseline::{Baseline, Comparison};
use shot::Screenshot;
use std::path::Path;

/// Compares a frame with the PNG at `baseline`, pixel for pixel.
///
/// With `UPDATE_SNAPSHOTS=1` in the environment, a frame that differs becomes the baseline instead.
///
/// # Panics
/// If the baseline is missing or differs. `NAME.new.png` and `NAME.diff.png` are then left beside it.
#[track_caller]
pub fn assert_snapshot(frame: &Surface, baseline: impl AsRef<Path>) {
    let path = baseline.as_ref();
    match Baseline::at(path).check_frame(
        &Screenshot::without_state(frame),
        update_requested(),
        &Guard::default(),
    ) {
        Ok(Comparison::Same | Comparison::Updated) => {}
        Ok(Comparison::Differs(mismatch)) => {
            let help = mismatch.help("run with UPDATE_SNAPSHOTS=1");
            panic!("snapshot {}", Error::new(mismatch.cause).in_file(path).help(help))
        }
        Err(error) => panic!("{error}"),
    }
}

pub fn update_requested() -> bool {
    std::env::var("UPDATE_SNAPSHOTS")
        .is_ok_and(|value| crate::content::value::Value::Text(value).as_bool() == Some(true))
}
