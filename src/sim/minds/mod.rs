//! What characters want, and how they find their way there.

mod errand;
mod follow;
mod mind;
pub mod path;
