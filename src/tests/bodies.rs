//! What holds of bodies, paths and shots on any map.

use super::kit::{Kit, position, tile};
use super::{MODES, pick, random_game, random_inputs, random_map};
use crate::math::{Dir, Tile, TileRect};
use crate::sim::{CharacterId, HERO, Input, Rng, Sim};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// `excused` holds the pairs that a cut corner has laid over one another, until they part.
fn check_bodies(sim: &Sim, place: &str, excused: &mut BTreeSet<[CharacterId; 2]>) {
    let here = &sim.world.here;
    let active: Vec<CharacterId> =
        here.characters.ids().filter(|&id| here.characters.body(id).active).collect();
    for &id in &active {
        let own = here.characters.body(id);
        assert!(
            if own.on_grid() {
                here.terrain.is_open(own.tile)
            } else {
                here.terrain.fits(own.at, own.radius.into())
            },
            "{place}: {own:?} is in a solid"
        );
        for (other, theirs) in
            active.iter().filter(|&&other| other != id).map(|&other| (other, here.characters.body(other)))
        {
            let (area, margin) = theirs.outline();
            let pass_through =
                [id, other].iter().all(|&one| one == HERO || here.characters.get(one).follows());
            let overlaps = match own.on_grid() {
                // With no room to be walked to, followers share a tile.
                true => theirs.on_grid() && own.tile == theirs.tile && !pass_through,
                false => !pass_through && area.gap_to(own.at).shorter_than(i32::from(own.radius) + margin),
            };
            // One that trades places in mid-step cuts the corner, and its outline is then larger than it is.
            let way = theirs.tile.centre() - theirs.at;
            let cuts_corner =
                theirs.on_grid() && here.characters.get(other).follows() && way.x != 0 && way.y != 0;
            if !overlaps {
                excused.remove(&[id, other]);
            } else if cuts_corner && !own.on_grid() {
                excused.insert([id, other]);
            }
            assert!(
                !overlaps || excused.contains(&[id, other]),
                "{place}: {id:?} {own:?} is inside {other:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn no_body_is_ever_inside_a_solid_or_another_and_no_tile_is_held_twice() {
    for seed in 0..60 {
        let mut game = random_game(seed, false).start();
        let mut excused = BTreeSet::new();
        for (tick, input) in random_inputs(&mut Rng::new(seed), 400).into_iter().enumerate() {
            game.tick(input);
            check_bodies(&game.sim, &format!("seed {seed}, tick {tick}"), &mut excused);
        }
    }
}

#[test]
fn the_grid_of_cells_answers_as_a_scan_of_everyone_does() {
    for seed in 0..20 {
        let mut game = random_game(seed, true).start();
        let rng = &mut Rng::new(seed);
        for input in random_inputs(rng, 600) {
            game.tick(input);
            let area = TileRect::around(
                Tile::new(rng.below(14) as i32 - 1, rng.below(14) as i32 - 1),
                rng.below(6) as i32,
            );
            let sim = &game.sim;

            let mut found: Vec<CharacterId> = sim.characters_in(area).collect();
            found.sort_unstable();
            assert_eq!(
                found,
                sim.characters()
                    .ids()
                    .filter(|&id| sim.body(id).active && area.contains(sim.body(id).tile))
                    .collect::<Vec<_>>()
            );
            let shots = |indices: &mut dyn Iterator<Item = usize>| {
                indices.filter(|&index| area.contains(sim.world.shots[index].at.tile())).count()
            };
            assert_eq!(shots(&mut sim.shots_in(area)), shots(&mut (0..sim.world.shots.len())));
        }
    }
}

#[test]
fn a_mover_that_has_come_to_a_stop_is_flush() {
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let kit = Kit::game(&random_map(rng, 7, "......#[", "@"), &[], "");
        let mode = pick(rng, &MODES[1..]);
        let speed = pick(rng, &["1.5", "4", "13", "32"]);
        let radius = pick(rng, &[3, 12, 15]);
        kit.edit(
            "game.toml",
            "[hero]",
            &format!("[hero]\nmovement = \"{mode}\"\nspeed = {speed}\nradius = {radius}"),
        );
        let mut game = kit.start();
        for dir in [0; 6].map(|_| pick(rng, &Dir::ALL)) {
            (0..400).for_each(|_| game.tick(Input::of(dir)));
            let hero = game.sim.world.hero();
            // Within a thirty-second of a pixel.
            assert!(
                !game.sim.world.here.terrain.fits(hero.at + dir.times(8), hero.radius.into()),
                "seed {seed}: {hero:?}"
            );
        }
    }
}

pub fn breadth_first(sim: &Sim, from: Tile, hero_blocks: bool) -> BTreeMap<Tile, usize> {
    let mut steps = BTreeMap::from([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while let Some(tile) = queue.pop_front() {
        for next in Dir::ALL.map(|dir| tile.next(dir)) {
            if sim.world.here.terrain.is_open(next)
                && !(hero_blocks && next == sim.world.hero().tile)
                && !steps.contains_key(&next)
            {
                steps.insert(next, steps[&tile] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

#[test]
fn target_arrives_whenever_it_can_by_as_few_steps_as_breadth_first_search() {
    let mut arrivals = 0;
    for (seed, mode) in (0..90).zip(MODES.iter().cycle()) {
        let npc = format!("A npc behavior=target target=T movement={mode}");
        let mut game = Kit::game(
            &random_map(&mut Rng::new(seed), 7 + seed as usize % 6, ".....##", "@AT"),
            &[&npc, "T"],
            "",
        )
        .start();
        let goal = game.sim.map().place_named("T").unwrap();
        let Some(&steps) = breadth_first(&game.sim, tile(&game, "A").into(), true).get(&goal) else {
            continue;
        };
        (0..steps * 8 + if *mode == "grid" { 0 } else { 4 }).for_each(|_| game.tick(Input::NONE));
        assert_eq!(position(&game, "A"), [goal.x * 32, goal.y * 32], "seed {seed}, {mode}");
        arrivals += 1;
    }
    assert!(arrivals > 50);
}

#[test]
fn a_search_too_long_for_one_tick_is_spread_out_and_survives_a_save() {
    // One wall, with its only gap at the far end.
    let row = |y| match y {
        0 => format!("{}A#T{}@\n", ".".repeat(99), ".".repeat(7)),
        199 => ".".repeat(110) + "\n",
        _ => format!("{}#{}\n", ".".repeat(100), ".".repeat(9)),
    };
    let kit = Kit::game(
        &(0..200).map(row).collect::<String>(),
        &["A npc behavior=target target=T speed=32", "T"],
        "",
    );
    let mut game = kit.after("wait");
    assert!(game.sim.world.search.is_some());
    game.save(kit.path("save")).unwrap();
    game.play("wait*200").unwrap();
    let mut loaded = kit.with(crate::Options::new().load(kit.path("save")).ticks(200));
    assert_eq!(loaded.state(), game.state());
    loaded.play("wait*202").unwrap();
    assert_eq!(tile(&loaded, "A"), [101, 0]);
}

#[test]
fn no_shot_passes_a_wall() {
    let mut flights = 0;
    for seed in 0..30 {
        let mut game = random_game(seed, false).start();
        for input in random_inputs(&mut Rng::new(seed), 300) {
            game.tick(input);
            for shot in &game.sim.world.shots {
                for at in (1..=64).map(|step| shot.at - shot.velocity.scaled(64 - step, 64)) {
                    let inside = game
                        .sim
                        .world
                        .here
                        .terrain
                        .sight_blockers(at.tile())
                        .any(|area| area.grown(-2).gap_to(at) == crate::math::Vec2::ZERO);
                    assert!(!inside, "seed {seed}");
                }
                flights += 1;
            }
        }
    }
    assert!(flights > 1000);
}
