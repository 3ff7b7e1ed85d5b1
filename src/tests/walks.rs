//! A scripted walk arrives whenever the map leaves a way, whoever stands about.

use super::kit::{Kit, position};
use super::{MODES, pick, random_map};
use crate::Options;
use crate::sim::Rng;

#[test]
fn a_walk_among_any_company_arrives_if_it_would_alone() {
    let mut arrivals = 0;
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let ascii = random_map(rng, 5 + seed as usize % 3, "...#", "@MPABCEF");
        let walker =
            format!("M npc behavior=still movement={} speed={}", pick(rng, &MODES), pick(rng, &[1, 4, 9]));
        let mut objects = vec![walker, "P".to_owned()];
        for name in "ABCEF".chars() {
            let behavior = pick(rng, &["wander odds=4", "follow", "chase", "flee", "target target=P"]);
            let mode = pick(rng, &MODES);
            let speed = pick(rng, &[1, 4]);
            let radius = pick(rng, &[8, 12, 16]);
            objects.push(format!(
                "{name} npc behavior={behavior} movement={mode} speed={speed} radius={radius}"
            ));
        }
        let objects: Vec<&str> = objects.iter().map(String::as_str).collect();
        let kit = Kit::game(&ascii, &objects, "=== go\n>>> walk M P\nThere.");
        let mut game = kit.with(Options::new().seed(seed).movement(pick(rng, &MODES)).input("wait*60"));
        let goal = game.sim.map().place_named("P").unwrap();
        let from = game.sim.world.here.characters.body(crate::sim::CharacterId::from_index(1)).tile;
        let has_a_way = super::bodies::breadth_first(&game.sim, from, false).contains_key(&goal);

        game.sim.world.calls.push_back(crate::sim::Call::of("go".to_owned(), Default::default()));
        let played = game.play("wait*900");
        assert_eq!(played.is_ok(), has_a_way, "seed {seed}: {played:?}\n{ascii}");
        if has_a_way {
            assert_eq!(position(&game, "M"), [goal.x * 32, goal.y * 32], "seed {seed}\n{ascii}");
            assert!(game.state().dialogue().is_some(), "seed {seed}");
            arrivals += 1;
        }
    }
    assert!(arrivals > 120, "{arrivals}");
}
