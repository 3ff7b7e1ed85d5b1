//! A script's `walk`: where it ends, who makes way for it, and why it fails.

use crate::content::properties::Behavior;
use crate::error::{Error, Result};
use crate::math::{Area, Dir, TILE, Tile, TileRect};
use crate::sim::minds::path::{Aim, DETOUR, Finder, Request};
use crate::sim::{HERO, Sim, Walk, Who};

/// Ticks of getting no nearer, after which the walker squeezes past whoever is there.
const POLITENESS: u32 = 40;
/// Ticks for which a walk may stand blocked, and may take in all.
const PATIENCE: u32 = 60;
const LONGEST: u32 = 18_000;
/// Tiles looked at to compare the sides of a target, or to explain a failure.
const SURVEY_WORK: u32 = 1 << 18;

impl Sim {
    /// Starts a character toward a tile, or toward whatever `target` is there.
    pub(super) fn begin_walk(&mut self, actor: usize, tile: Tile, target: Option<Who>, in_scene: bool) {
        let goal = target.map_or(tile, |target| self.end_of_walk(actor, tile, target));
        self.world.here.roles[actor].plan.forget();
        self.world.here.actors[actor].steps = 0;
        self.world.here.roles[actor].walk =
            Some(Walk { in_scene, goal, squeezes: false, blocked: 0, held_up: 0, ticks: 0 });
    }

    /// A walk to a character or a solid object ends next to it.
    fn end_of_walk(&self, walker: usize, tile: Tile, target: Who) -> Tile {
        let here = &self.world.here;
        let from = here.actors[walker].tile;
        let someone = here.index_of(target).filter(|&other| other != walker && here.actors[other].active);
        if !self.world.rules.walks_end_beside() {
            let sides = Dir::ALL.map(|dir| tile.next(dir)).into_iter();
            let free = sides.filter(|&side| someone.is_some() && self.is_free(walker, side));
            return free.min_by_key(|side| side.steps_to(from)).unwrap_or(tile);
        }
        // One who is in mid-step will be on the tile that it holds.
        let tile = someone.map_or(tile, |other| here.actors[other].tile);
        let mut request = self.walk_request(walker, tile);
        if someone.is_none() && here.terrain.is_open(tile) && request.marked.binary_search(&tile).is_err() {
            return tile;
        }
        request.marked.push(tile);
        request.marked.sort_unstable();
        let trouble = |side: Tile| {
            let Some(route) = self.survey(Request { aim: Aim::To(side), ..request.clone() }) else {
                return usize::MAX;
            };
            route.iter().filter(|&&step| !self.is_free(walker, step)).count()
        };
        let sides = Dir::ALL.map(|dir| tile.next(dir)).into_iter().filter(|&side| here.terrain.is_open(side));
        sides.min_by_key(|&side| (trouble(side), side.steps_to(from))).unwrap_or(tile)
    }

    fn walk_request(&self, walker: usize, goal: Tile) -> Request {
        let mut request = Request { detour: DETOUR, ..Request::EMPTY };
        self.fill(&mut request, walker, Aim::To(goal), 12, |_| true);
        self.mark_fixtures(&mut request, walker);
        request
    }

    /// A whole search at once, apart from the budget of the tick.
    fn survey(&self, request: Request) -> Option<Vec<Tile>> {
        const REACH: i32 = 256;
        let window = TileRect::around(request.from, REACH).overlap(self.map().bounds);
        let mut finder = Finder::default();
        finder.request = request;
        finder.begin(window);
        finder.work(&self.world.here.terrain, SURVEY_WORK);
        let mut route = Vec::new();
        finder.finish(&mut route);
        finder.is_solved().then_some(route)
    }

    /// One that stands still where its author put it, as a guard or a statue does, is part of the map.
    pub(super) fn is_fixture(&self, index: usize) -> bool {
        let role = self.world.here.role(index);
        let Who::Object(object) = role.who else { return false };
        (role.properties.behavior == Behavior::Still || role.properties.speed == 0)
            && object.map == self.world.current
            && self.content.object(object).tile == self.world.here.actors[index].tile
    }

    /// Closes the tiles of fixtures to a search.
    pub(in crate::sim) fn mark_fixtures(&self, request: &mut Request, walker: usize) {
        for (index, actor) in self.world.here.actors[..self.world.here.roles.len()].iter().enumerate() {
            if index != walker && actor.active && self.is_fixture(index) && self.stops(index, walker) {
                request.marked.push(actor.tile);
            }
        }
        request.marked.sort_unstable();
    }

    /// One tick of a walk. Says whether it is over.
    pub(super) fn watch_walk(&mut self, who: Who) -> Result<bool> {
        let Some(index) = self.world.here.index_of(who) else {
            // The hero has left the walker behind.
            self.call_off_walk(who);
            return Ok(true);
        };
        let Some(mut walk) = self.world.here.roles[index].walk.take() else { return Ok(true) };
        let is_over = self.judge_walk(index, &mut walk);
        match is_over {
            Ok(false) => self.world.here.roles[index].walk = Some(walk),
            _ => self.end_walk(index, &walk),
        }
        is_over
    }

    pub(super) fn call_off_walk(&mut self, who: Who) {
        if let Some((map, index)) = self.world.find(who) {
            self.world.map_mut(map).roles[index].walk = None;
        }
    }

    fn judge_walk(&self, index: usize, walk: &mut Walk) -> Result<bool> {
        let actor = &self.world.here.actors[index];
        let role = &self.world.here.roles[index];

        if actor.at == walk.goal.centre() || !actor.active {
            return Ok(true);
        }
        walk.ticks += 1;
        if (actor.stepped && actor.stuck == 0) || self.world.search.is_some() {
            walk.blocked = 0;
        } else {
            walk.blocked += 1;
            walk.held_up += 1;
        }
        // Nobody makes way in the middle of play, so a walker that is kept from its goal does without.
        if !walk.in_scene && walk.blocked > POLITENESS && role.properties.speed > 0 {
            return Ok(true);
        }
        if walk.in_scene && self.world.rules.people_make_way() && !walk.squeezes && walk.held_up > POLITENESS
        {
            walk.squeezes = true;
            walk.blocked = 0;
        }
        let has_no_way = role.plan.falls_short && role.plan.goal == Some(walk.goal);
        if has_no_way || walk.blocked > PATIENCE || walk.ticks > LONGEST {
            return Err(self.explain(index, walk));
        }
        Ok(false)
    }

    /// Tidies up after a walk, whether or not it arrived.
    fn end_walk(&mut self, index: usize, walk: &Walk) {
        if index == HERO && !walk.in_scene {
            // What was pressed on the way is not for now.
            self.world.pad.drop_presses();
        }
        if !self.world.rules.people_make_way() || !walk.in_scene {
            return;
        }
        for role in self.world.here.roles.iter_mut().filter(|role| role.plan.giving_way) {
            role.plan.forget();
        }
        if walk.squeezes {
            let walker = self.world.here.actors[index];
            let near =
                Area::around(walker.at, i32::from(walker.radius) + 2 * TILE + self.widest_body).tiles();
            let mut others: Vec<usize> = self.characters.within(near).collect();
            others.sort_unstable();
            for other in others {
                if other != index && self.stops(other, index) && walker.meets(&self.world.here.actors[other])
                {
                    self.refit(other);
                }
            }
        }
    }

    fn explain(&self, index: usize, walk: &Walk) -> Error {
        let here = &self.world.here;
        let goal = walk.goal;
        let role = &here.roles[index];
        let bare = Request { avoid: Vec::new(), marked: Vec::new(), ..self.walk_request(index, goal) };
        let (cause, help) = if role.properties.speed == 0 {
            ("its speed is 0".to_owned(), "`set` its speed first")
        } else if walk.ticks > LONGEST {
            ("it takes more than ten minutes".to_owned(), "make it faster, or the way shorter")
        } else if let Some(route) = self.survey(bare.clone()) {
            let on_route = route.iter().rev().flat_map(|tile| self.in_the_way(index, tile.area()).min());
            let beside = self.in_the_way(index, here.actors[index].tile.area().grown(TILE)).min();
            let blocker = on_route.chain(beside).min_by_key(|&other| !self.is_fixture(other));
            match blocker.and_then(|other| here.roles.get(other)) {
                Some(other) => {
                    (format!("the way is blocked by `{}`", other.name), "`walk` or `hide` that one first")
                }
                None => ("the way is blocked".to_owned(), "choose a free tile that can be reached"),
            }
        } else if self.survey(Request { radius: 0, ..bare }).is_some() {
            ("it is too wide for the way there".to_owned(), "widen the way, or give it a smaller `radius`")
        } else if !here.terrain.is_open(goal) {
            ("there is no way there, as that tile is solid".to_owned(), "choose an open tile")
        } else {
            ("there is no way there".to_owned(), "choose a tile that can be reached")
        };
        Error::new(format!("`{}` cannot walk to {},{}: {cause}", role.name, goal.x, goal.y)).help(help)
    }

    /// Asks those who stand on the next stretch of a walker's route to step off it.
    pub(in crate::sim) fn clear_the_way(&mut self, walker: usize) {
        let here = &self.world.here;
        let ahead = here.roles[walker].plan.route.iter().rev().take(3);
        let mut others: Vec<usize> = ahead.flat_map(|tile| self.in_the_way(walker, tile.area())).collect();
        others.extend(self.blocker(walker).map(|(other, _)| other));
        others.sort_unstable();
        others.dedup();
        for other in others {
            let Some(role) = self.world.here.roles.get(other) else { continue };
            if !self.is_fixture(other)
                && !role.plan.giving_way
                && role.properties.speed > 0
                && !role.walk.is_some_and(|walk| walk.in_scene)
            {
                self.give_way(other, walker);
            }
        }
    }

    /// Whether a walker that has been held up too long goes past this character.
    pub(in crate::sim) fn squeezes_past(&self, other: usize, mover: usize) -> bool {
        let walk = || self.world.here.roles.get(mover).and_then(|role| role.walk);
        self.world.is_busy() && walk().is_some_and(|walk| walk.squeezes) && !self.is_fixture(other)
    }

    /// Whether a script, and not the player, is moving the hero.
    pub(in crate::sim) fn hero_is_led(&self) -> bool {
        self.world.here.roles[HERO].walk.is_some_and(|walk| walk.in_scene)
            || self.world.here.roles[HERO].plan.giving_way
    }
}
