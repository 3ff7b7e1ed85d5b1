//! Every correction of play, as a question that the simulation asks.
//!
//! A replay runs by the rules that recorded it, so what earlier releases did stays behind these questions.
//! Only a stored replay, or a stored case that says `rules`, can get an old answer.
//! Each has a pair of replays in `tests/rules`, one on either side of it.

use crate::content::Content;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    One = 1,
    Two = 2,
    #[default]
    Three = 3,
}

impl Rules {
    pub const NEWEST: Rules = Rules::Three;

    pub fn numbered(number: u64) -> Result<Rules> {
        match number {
            1 => Ok(Rules::One),
            2 => Ok(Rules::Two),
            3 => Ok(Rules::Three),
            _ => Err(Error::new(format!("there are no rules {number}"))
                .help("leave `rules` out, to play by the newest")),
        }
    }

    /// Rules 2 made the next three corrections only in games that were new at the time.
    fn corrects_every_game(self, content: &Content) -> bool {
        self >= Rules::Three || !content.is_migrated
    }

    /// A trigger whose knot neither speaks nor waits does not cost the hero the rest of that tick's step.
    pub fn triggers_keep_the_stride(self, content: &Content) -> bool {
        self.corrects_every_game(content)
    }

    /// Such a trigger does not drop a key that was pressed during the step either.
    pub fn triggers_keep_presses(self, content: &Content) -> bool {
        self.corrects_every_game(content)
    }

    /// Dialogue is paged by the width of its letters, and a full-width colon names a speaker.
    pub fn wide_letters_take_two_columns(self, content: &Content) -> bool {
        self.corrects_every_game(content)
    }

    /// Whoever is in the way of a `walk` makes room. Before, the scene failed.
    pub fn people_make_way(self) -> bool {
        self >= Rules::Two
    }

    /// A `walk` to a character or a solid object ends on a side of it that can be reached.
    pub fn walks_end_beside(self) -> bool {
        self >= Rules::Two
    }

    /// A script that fails leaves the others that are due. Before, they were dropped.
    pub fn failures_spare_other_scripts(self) -> bool {
        self >= Rules::Two
    }

    /// Logic waits for the order or the line above it. Before, it ran at once if no more words followed.
    pub fn logic_waits(self) -> bool {
        self >= Rules::Two
    }

    /// Before, ink had the habits that [`crate::ink::Host::is_first_release`] names.
    pub fn ink_plays_as_in_inky(self) -> bool {
        self >= Rules::Two
    }

    /// `get` and `set` of a character's `x`, `y` and `facing` mean the real ones.
    pub fn places_are_live(self) -> bool {
        self >= Rules::Two
    }

    /// A map that nothing leads to does not make a name ambiguous.
    pub fn stray_maps_are_ignored(self) -> bool {
        self >= Rules::Two
    }

    /// A follower matches the pace of a hero who would outrun it.
    pub fn followers_run(self) -> bool {
        self >= Rules::Two
    }

    /// On the grid, a tap toward a follower that has a script only turns the hero.
    pub fn taps_face_followers(self) -> bool {
        self >= Rules::Two
    }

    /// Followers go wherever the hero is put, and share a tile sooner than vanish.
    pub fn followers_are_never_lost(self) -> bool {
        self >= Rules::Two
    }

    /// Someone who has to be moved goes to the nearest room by walking. Before, it could be beyond a wall.
    pub fn room_is_found_by_walking(self) -> bool {
        self >= Rules::Two
    }

    /// A grid mover that is hit between tiles recoils from where it is. Before, it first dashed on.
    pub fn hits_recoil_at_once(self) -> bool {
        self >= Rules::Two
    }

    /// The hero's shot bends toward a foe that is near enough to bite, but off its line.
    pub fn biters_can_be_shot(self) -> bool {
        self >= Rules::Two
    }

    /// The hero's `on_defeat` runs once for a blow. Before, it ran on every tick for which the hero was hidden.
    pub fn defeats_count_once(self) -> bool {
        self >= Rules::Two
    }

    /// The `on_defeat` of an NPC that falls on another map runs on arrival there. Before, it never ran.
    pub fn distant_defeats_count(self) -> bool {
        self >= Rules::Two
    }

    /// A character that has been edited since a save keeps what play did to it.
    /// Before, its saved `set`s were applied afresh, in alphabetical order.
    pub fn edits_keep_progress(self) -> bool {
        self >= Rules::Two
    }

    /// An order is obeyed even if a function, a divert or glue brings it into the middle of a line. Before, it was shown.
    pub fn orders_stand_alone(self) -> bool {
        self >= Rules::Three
    }

    /// `{won: ~ gold++}` runs, and a `temp` hides a knot of its name. Before, the one was shown and the other lost.
    pub fn ink_reads_as_meant(self) -> bool {
        self >= Rules::Three
    }

    /// A divert target is printed by its label. Before, it was printed by a path such as `shop.c-0`.
    pub fn targets_print_their_names(self) -> bool {
        self >= Rules::Three
    }
}
