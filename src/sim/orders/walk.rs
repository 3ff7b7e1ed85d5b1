//! The order `walk`: where it ends, when it is over, and why it fails.

use crate::error::{Error, Result};
use crate::math::{Area, Dir, TILE, Tile, TileRect};
use crate::sim::ai::navigation;
use crate::sim::ai::path::{DETOUR, Pathfinder};
use crate::sim::orders::call::OrderCall;
use crate::sim::{
    CharacterId, HERO, PathGoal, PathRequest, Sim, Wait, Walk, Who, background, passage, placement,
};

/// Ticks of getting no nearer, after which the walker squeezes past whoever is there.
const TICKS_BEFORE_SQUEEZING: u32 = 40;
/// Ticks for which a walk may stand blocked, and may take in all.
const MOST_TICKS_BLOCKED: u32 = 60;
const MOST_TICKS: u32 = 18_000;
/// Tiles looked at to compare the sides of a target, or to explain a failure.
const SURVEY_WORK: u32 = 1 << 18;

pub fn begin(call: &mut OrderCall) -> Result<Wait> {
    let id = call.actor(0)?;
    let tile = call.tile(1)?;
    let body = call.sim.body(id);
    // The author cannot know which blow will be the last.
    let has_fallen = !body.active && (body.health == Some(0) || call.sim.properties(id).active);
    if has_fallen && call.sim.world.rules.the_fallen_ignore_walks() {
        return Ok(Wait::Nothing);
    }
    if !body.active {
        return Err(
            Error::new(format!("`{}` cannot walk while hidden", call.order.name(0))).help("`show` it first")
        );
    }
    let goal = call.object_at(1)?.map_or(tile, |target| end_of_walk(call.sim, id, tile, target));
    let in_scene = !call.script.is_background;
    let (body, character) = call.sim.world.here.characters.both_mut(id);
    body.steps = 0;
    character.plan.forget();
    character.walk = Some(Walk { in_scene, goal, squeezes: false, blocked: 0, held_up: 0, ticks: 0 });
    Ok(Wait::Walk(character.who))
}

/// A walk to a character or a solid object ends next to it.
fn end_of_walk(sim: &Sim, walker: CharacterId, tile: Tile, target: Who) -> Tile {
    let from = sim.body(walker).tile;
    let someone = sim.characters().find(target).filter(|&other| other != walker && sim.body(other).active);
    if !sim.world.rules.walks_end_beside() {
        let sides = Dir::ALL.map(|dir| tile.next(dir)).into_iter();
        let free = sides.filter(|&side| someone.is_some() && passage::is_free(sim, walker, side));
        return free.min_by_key(|side| side.steps_to(from)).unwrap_or(tile);
    }
    // One who is in mid-step will be on the tile that it holds.
    let tile = someone.map_or(tile, |other| sim.body(other).tile);
    let mut request = walk_request(sim, walker, tile);
    if someone.is_none() && sim.terrain().is_open(tile) && request.marked.binary_search(&tile).is_err() {
        return tile;
    }
    request.marked.push(tile);
    request.marked.sort_unstable();
    let obstacles_toward = |side: Tile| {
        let Some(route) = find_route(sim, PathRequest { goal: PathGoal::To(side), ..request.clone() }) else {
            return usize::MAX;
        };
        route.iter().filter(|&&step| !passage::is_free(sim, walker, step)).count()
    };
    let sides = Dir::ALL.map(|dir| tile.next(dir)).into_iter().filter(|&side| sim.terrain().is_open(side));
    sides.min_by_key(|&side| (obstacles_toward(side), side.steps_to(from))).unwrap_or(tile)
}

fn walk_request(sim: &Sim, walker: CharacterId, goal: Tile) -> PathRequest {
    let mut request = PathRequest { detour: DETOUR, ..PathRequest::EMPTY };
    navigation::fill_request(sim, &mut request, walker, PathGoal::To(goal), 12, |_| true);
    navigation::mark_fixtures(sim, &mut request, walker);
    PathRequest { hops: false, ..request }
}

/// Runs a whole search at once, outside the tick's budget.
fn find_route(sim: &Sim, request: PathRequest) -> Option<Vec<Tile>> {
    const REACH: i32 = 256;
    let window = TileRect::around(request.from, REACH).overlap(sim.map().bounds);
    let mut finder = Pathfinder::default();
    finder.request = request;
    finder.begin(window);
    finder.work(sim.terrain(), SURVEY_WORK);
    let mut route = Vec::new();
    finder.finish(&mut route);
    finder.is_solved().then_some(route)
}

/// Checks on a walk once in a tick, and says whether it is over.
pub fn watch(sim: &mut Sim, who: Who) -> Result<bool> {
    let Some(id) = sim.characters().find(who) else {
        // The hero has left the walker behind.
        background::call_off_walk(sim, who);
        return Ok(true);
    };
    let Some(mut walk) = sim.character_mut(id).walk.take() else { return Ok(true) };
    let is_over = is_over(sim, id, &mut walk);
    match is_over {
        Ok(false) => sim.character_mut(id).walk = Some(walk),
        _ => end(sim, id, &walk),
    }
    is_over
}

fn is_over(sim: &Sim, id: CharacterId, walk: &mut Walk) -> Result<bool> {
    let body = sim.body(id);
    let character = sim.character(id);
    if body.at == walk.goal.centre() || !body.active {
        return Ok(true);
    }
    walk.ticks += 1;
    if (body.stepped && body.blocked_ticks == 0) || sim.world.search.is_some() {
        walk.blocked = 0;
    } else {
        walk.blocked += 1;
        walk.held_up += 1;
    }
    // Nobody makes way outside a scene, so a background walk that stays blocked just ends.
    if !walk.in_scene && walk.blocked > TICKS_BEFORE_SQUEEZING && character.properties.speed > 0 {
        return Ok(true);
    }
    if walk.in_scene
        && sim.world.rules.people_make_way()
        && !walk.squeezes
        && walk.held_up > TICKS_BEFORE_SQUEEZING
    {
        walk.squeezes = true;
        walk.blocked = 0;
    }
    let has_no_way = character.plan.falls_short && character.plan.goal == Some(walk.goal);
    if has_no_way || walk.blocked > MOST_TICKS_BLOCKED || walk.ticks > MOST_TICKS {
        return Err(explain(sim, id, walk));
    }
    Ok(false)
}

/// Tidies up after a walk, whether or not it arrived.
fn end(sim: &mut Sim, id: CharacterId, walk: &Walk) {
    if id == HERO && !walk.in_scene {
        // Buttons that were pressed during the walk must not take effect now.
        sim.world.input.drop_presses();
    }
    if !sim.world.rules.people_make_way() || !walk.in_scene {
        return;
    }
    for character in
        sim.world.here.characters.iter_mut().map(|(_, own)| own).filter(|own| own.plan.giving_way)
    {
        character.plan.forget();
    }
    if walk.squeezes {
        let walker = *sim.body(id);
        let near =
            Area::around(walker.at, i32::from(walker.radius) + 2 * TILE + sim.index.widest_body()).tiles();
        let mut others: Vec<CharacterId> = sim.index.solid_in(near).collect();
        others.sort_unstable();
        for other in others {
            if other != id && passage::stops(sim, other, id) && walker.meets(sim.body(other)) {
                placement::find_room(sim, other);
            }
        }
    }
}

fn explain(sim: &Sim, id: CharacterId, walk: &Walk) -> Error {
    let goal = walk.goal;
    let character = sim.character(id);
    let bare = PathRequest { avoid: Vec::new(), marked: Vec::new(), ..walk_request(sim, id, goal) };
    let (cause, help) = if character.properties.speed == 0 {
        ("its speed is 0".to_owned(), "`set` its speed first")
    } else if walk.ticks > MOST_TICKS {
        ("it takes more than ten minutes".to_owned(), "make it faster, or the way shorter")
    } else if let Some(route) = find_route(sim, bare.clone()) {
        let on_route = route.iter().rev().flat_map(|tile| passage::in_the_way(sim, id, tile.area()).min());
        let beside = passage::in_the_way(sim, id, sim.body(id).tile.area().grown(TILE)).min();
        let blocker = on_route.chain(beside).min_by_key(|&other| !passage::is_fixture(sim, other));
        match blocker.and_then(|other| sim.world.here.characters.named(other)) {
            Some(other) => {
                (format!("the way is blocked by `{}`", other.name), "`walk` or `hide` that one first")
            }
            None => ("the way is blocked".to_owned(), "choose a free tile that can be reached"),
        }
    } else if find_route(sim, PathRequest { radius: 0, ..bare }).is_some() {
        ("it is too wide for the way there".to_owned(), "widen the way, or give it a smaller `radius`")
    } else if !sim.terrain().is_open(goal) {
        ("there is no way there, as that tile is solid".to_owned(), "choose an open tile")
    } else {
        ("there is no way there".to_owned(), "choose a tile that can be reached")
    };
    Error::new(format!("`{}` cannot walk to {},{}: {cause}", character.name, goal.x, goal.y)).help(help)
}
