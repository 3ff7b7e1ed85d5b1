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

    /// What blocks, slides, hops, triggers or can be talked to within a map does so across a joined edge.
    pub fn edges_are_steps(self) -> bool {
        self >= Rules::Three
    }

    /// A block does not slide or recoil onto a door, and never comes onto the last tile before a joined edge.
    pub fn blocks_keep_off_ways_out(self) -> bool {
        self >= Rules::Three
    }

    /// `on_leave` runs as the hero enters the next tile or leaves the map. Before, it could come late, twice or never.
    pub fn triggers_are_always_left(self) -> bool {
        self >= Rules::Three
    }

    /// A scene pauses a slide. Before, it ended it.
    pub fn slides_outlast_scenes(self) -> bool {
        self >= Rules::Three
    }

    /// A follower hops down a ledge. Before, it could only walk round, and could crowd the hero out of a landing.
    pub fn followers_hop(self) -> bool {
        self >= Rules::Three
    }

    /// No attack reaches through a wall, or appears beyond one.
    pub fn walls_stop_blows(self) -> bool {
        self >= Rules::Three
    }

    /// A `walk` of someone who has been defeated or has expired does nothing. Before, it failed.
    pub fn the_fallen_ignore_walks(self) -> bool {
        self >= Rules::Three
    }

    /// A defeat ends the knots that the character started while alive.
    pub fn defeats_end_knots(self) -> bool {
        self >= Rules::Three
    }

    /// A hook that is due does not run if an earlier knot has hidden or defeated its owner, or removed the hook.
    pub fn due_hooks_can_lapse(self) -> bool {
        self >= Rules::Three
    }

    /// A hook whose owner is on another map acts on that map. Before, it acted on the hero's.
    pub fn hooks_keep_their_map(self) -> bool {
        self >= Rules::Three
    }

    /// Spawned foes that have `returns` vanish when the hero leaves or is defeated.
    pub fn summoned_foes_leave(self) -> bool {
        self >= Rules::Three
    }

    /// A character that has been edited since a save stays on the map that `put` brought it to.
    pub fn edits_keep_places(self) -> bool {
        self >= Rules::Three
    }

    /// A background knot that has been edited since a save goes on from its line. Before, it began again.
    pub fn edited_knots_resume(self) -> bool {
        self >= Rules::Three
    }

    /// A look in the bag runs no knot that was due, and does not make a held `fire` shoot.
    pub fn the_bag_only_pauses(self) -> bool {
        self >= Rules::Three
    }

    /// An NPC on the grid is moved out of a wall that a script puts on its tile. Before, only the hero was.
    pub fn new_walls_move_npcs(self) -> bool {
        self >= Rules::Three
    }

    /// Tags such as `<br>` and `# cancel` act, and `\:` names no speaker. Before, they were text or did nothing.
    pub fn words_take_tags(self) -> bool {
        self >= Rules::Three
    }

    /// Someone who makes room for an arrival takes nobody else's place. Before, a guard could be moved in turn.
    pub fn the_displaced_go_last(self) -> bool {
        self >= Rules::Three
    }

    /// The hero's `on_hit` runs when armor absorbs a foe's built-in shot, as it does for any other attack.
    pub fn absorbed_shots_are_hits(self) -> bool {
        self >= Rules::Three
    }

    /// A pan of the camera ends the one that is under way. Before, it went twice as fast until it was over.
    pub fn pans_replace_pans(self) -> bool {
        self >= Rules::Three
    }
}
