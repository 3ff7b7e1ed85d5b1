//! What the systems report. They know nothing of the story: `hooks` decides which knot each event runs.

use crate::content::ObjectRef;
use crate::math::Tile;
use crate::sim::Who;

#[derive(Clone, Copy)]
pub enum Event {
    /// The hero has spoken to a character, or read a sign.
    Addressed(Who),
    /// The hero has begun to touch something.
    Touched(Who),
    Hit {
        target: Who,
        by: Who,
    },
    /// `by` is what struck the last blow, if anything did.
    Defeated {
        who: Who,
        by: Option<Who>,
    },
    /// The hero has come onto a tile whose ground has an `on_step`.
    SteppedOn(Tile),
    Entered {
        trigger: ObjectRef,
        by: Who,
    },
    Left {
        trigger: ObjectRef,
        by: Who,
    },
    EnteredMap,
    /// The player has chosen this item in the bag.
    UsedItem(usize),
    /// The player has chosen this entry of `[menu]`.
    ChoseEntry(usize),
}
