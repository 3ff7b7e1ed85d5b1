//! The one path by which the hero leaves a map and enters another: at the start, by a door, an edge or a warp, and after a defeat.

use crate::content::key;
use crate::content::value::Value;
use crate::math::{Tile, Vec2};
use crate::sim::event::Event;
use crate::sim::transition::{Edge, Scroll, Transition};
use crate::sim::{
    Body, Camera, Character, CharacterId, HERO, InputState, RespawnPoint, Sim, Who, background, lifecycle,
    passage, placement, plates,
};

pub fn advance_transition(sim: &mut Sim) {
    // The scene of a trigger on the door's tile runs first.
    if sim.world.script.is_some() {
        return;
    }
    // So does each `on_leave`, while the hero is still on its map.
    if sim.world.transition.is_some_and(|transition| !transition.is_arriving()) && plates::depart(sim) {
        return;
    }
    match sim.world.transition {
        Some(Transition::Leaving { .. }) if !sim.world.fade.out => {
            sim.world.fade.out = true;
            sim.play_sound("door");
        }
        Some(Transition::Leaving { map, tile }) if sim.world.fade.is_done() => {
            go_to(sim, map, tile);
            sim.world.transition = Some(Transition::Arriving);
            sim.world.fade.out = false;
        }
        Some(Transition::Arriving) if sim.world.fade.is_done() => sim.world.transition = None,
        Some(Transition::Edge(edge)) => cross_edge(sim, edge),
        Some(Transition::Scrolling(scroll)) => {
            let scroll = Some(Scroll { age: scroll.age + 1, ..scroll });
            sim.world.transition =
                scroll.filter(|scroll| scroll.age < Scroll::TICKS).map(Transition::Scrolling);
        }
        _ => {}
    }
}

fn cross_edge(sim: &mut Sim, edge: Edge) {
    let Edge { map, tile, shift, dir, is_hop } = edge;
    let velocity = sim.hero().velocity;
    let left = sim.world.current;
    let camera = sim.camera();
    let was_at = sim.hero().at + shift.corner();
    sim.body_mut(HERO).facing = dir;
    sim.world.effects.tint_behind = sim.tint();
    go_to(sim, map, tile);
    // A free mover keeps its position along the edge, if there is room there.
    let hero = *sim.hero();
    let in_line =
        if dir.step().x == 0 { Vec2::new(was_at.x, hero.at.y) } else { Vec2::new(hero.at.x, was_at.y) };
    if !hero.on_grid() && in_line.tile() == hero.tile && passage::body_fits(sim, HERO, in_line) {
        sim.body_mut(HERO).at = in_line;
    }
    if sim.world.rules.edges_are_steps() {
        finish_step(sim, edge, velocity);
    }
    let shift = sim.map().corner(shift);
    let camera_from = camera + shift - sim.camera();
    let hero_from = sim.footprint(was_at) - sim.footprint(sim.hero().at);
    sim.world.transition =
        Some(Transition::Scrolling(Scroll { map: left, shift, camera_from, hero_from, is_hop, age: 0 }));
}

/// Makes the hero's arrival a step like any other: once the screen has scrolled, the tile fires, and ice carries them on.
fn finish_step(sim: &mut Sim, edge: Edge, velocity: Vec2) {
    sim.world.input.standing_on = InputState::NOWHERE;
    if edge.is_hop || !sim.terrain().ground(sim.hero().tile).slippery {
        return;
    }
    if sim.hero().on_grid() {
        sim.character_mut(HERO).state.slide = Some(edge.dir);
    } else {
        // A hero who has walked against the edge has lost their speed toward it.
        let kept = Some(velocity).filter(|velocity| velocity.dot(edge.dir.times(1)) > 0);
        sim.body_mut(HERO).velocity = kept.unwrap_or(edge.dir.times(1)).with_length(sim.hero_pace());
    }
}

/// Takes the hero and any followers to a tile of a map.
pub fn go_to(sim: &mut Sim, map: usize, tile: Tile) {
    let followers = leave_map(sim);
    sim.world.switch_map(map);
    let facing = sim.hero().facing;
    for (body, mut character) in followers {
        // Its `target` or `path` may name nothing here.
        let _ = character.find_goals(&sim.content, map);
        character.walk = None;
        let id = sim.world.here.characters.push(Body { facing, ..body }, character);
        placement::stand_on(sim, id, tile);
    }
    enter_map(sim, tile);
}

/// Ends what does not wait for the hero's return, and gives the followers who come along.
fn leave_map(sim: &mut Sim) -> Vec<(Body, Character)> {
    if sim.index.has_dynamic_characters() {
        background::stop_routines(sim);
        lifecycle::remove_projectiles(sim);
        lifecycle::dismiss_summoned_foes(sim, true);
        lifecycle::sweep(sim);
    }
    plates::depart(sim);
    let leaving: Vec<CharacterId> = active_followers(sim).collect();
    let mut followers: Vec<_> =
        leaving.into_iter().rev().map(|id| sim.world.here.characters.take(id)).collect();
    followers.reverse();
    followers
}

fn active_followers(sim: &Sim) -> impl Iterator<Item = CharacterId> + '_ {
    sim.characters().npc_ids().filter(|&id| sim.character(id).follows() && sim.body(id).active)
}

pub fn enter_map(sim: &mut Sim, tile: Tile) {
    let by_edge = matches!(sim.world.transition, Some(Transition::Edge(edge)) if edge.tile == tile);
    lifecycle::reset_returning_npcs(sim, Some(tile).filter(|_| by_edge && sim.world.rules.edges_are_steps()));
    sim.world.effects.enter_map();
    stand_hero_on(sim, tile);
    sim.world.respawn_point = RespawnPoint { tile: sim.hero().tile, facing: sim.hero().facing };
    sim.report(Event::EnteredMap);
    if let Some(music) = sim.map().custom.get("music").and_then(Value::as_name) {
        sim.world.music = Some(key(&music)).filter(|music| music != "none");
        sim.world.music_fade = 0;
    }
}

/// Takes the hero to another tile of this map. The map's script does not run, and the respawn point stays.
pub fn return_to(sim: &mut Sim, tile: Tile) {
    if sim.world.rules.followers_are_never_lost() {
        // `settle` then spreads them out from the hero's tile.
        for id in active_followers(sim).collect::<Vec<_>>() {
            placement::stand_on(sim, id, tile);
        }
    }
    stand_hero_on(sim, tile);
}

fn stand_hero_on(sim: &mut Sim, tile: Tile) {
    let is_by_edge = matches!(sim.world.transition, Some(Transition::Edge(_)));
    sim.world.shots.clear();
    sim.world.party.trail.0.clear();
    sim.world.puffs.clear();
    sim.world.corpses.clear();
    sim.world.clip_timers.clear();
    sim.world.grace = sim.properties(HERO).grace;
    sim.character_mut(HERO).walk = None;
    sim.world.input.drop_presses();
    sim.world.search = None;
    sim.world.camera = Camera::default();
    sim.world.transition = None;
    placement::stand_on(sim, HERO, tile);
    placement::settle(sim, false);
    // Over a joined edge, the companions walk in after the hero.
    if !is_by_edge {
        sim.line_up_companions();
    }
}

/// The hero starts again where they entered the map, and living foes are healed.
pub fn respawn(sim: &mut Sim) {
    lifecycle::remove_projectiles(sim);
    lifecycle::dismiss_summoned_foes(sim, false);
    let characters = sim.world.here.characters.iter_mut();
    for (body, character) in characters.filter(|(body, character)| body.active || character.who == Who::Hero)
    {
        body.health = character.properties.full_health();
        body.alert = 0;
    }
    sim.body_mut(HERO).facing = sim.world.respawn_point.facing;
    return_to(sim, sim.world.respawn_point.tile);
}
