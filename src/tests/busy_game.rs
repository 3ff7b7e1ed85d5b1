//! A game with everything going on at once is saved and rewound as exactly as any other.

use super::kit::{Kit, tmx};
use super::{MODES, pick, random_inputs, random_map};
use crate::game::{Game, Options, Rewind};
use crate::save;
use crate::sim::{Input, Purpose, Rng, Rules};
use std::collections::BTreeSet;

const KINDS: &str = r#"
attack = "sword"
routine = "clock"
on_hit = "count"
hit_stop = 1
grace = 20
[kinds]
sword = { damage = 1, lifetime = 6 }
bomb = { solid = false, damage = 2, lifetime = 40, radius = 30 }
arrow = { behavior = "fly", speed = 7.5, damage = 1, on_hit = "count" }
coin = { solid = false, on_touch = "take", lifetime = 150 }
block = { pushable = true, returns = true, on_hit = "count" }
slime = { behavior = "chase", health = 2, damage = 1, lifetime = 200, knockback = 70, hit_stop = 2, on_defeat = "drop" }
moth = { solid = false, behavior = "wander", odds = 2, health = 1, lifetime = 90, routine = "flutter" }
[items]
potion = { use = "drink", price = 1 }
bow = { use = "swap", price = 1 }
"#;

const STORY: &str = r#"
VAR n = 0
=== arrive
~ potion++
~ bow = 1
>>> start storm
=== count
~ n++
=== clock
>>> wait 37
>>> spawn {~coin|moth} hero
=== storm
>>> tint {~4050a0|none} 20 &
>>> spawn arrow {roll(8) - 1} {roll(8) - 1} {roll(360)}
>>> dash hero {roll(360)} {20 + roll(70)} 9
>>> wait {roll(30)}
-> pause(roll(9)) ->
-> storm
=== pause(ticks)
~ temp before = n
>>> wait {ticks}
~ n += n - before > 0
->->
=== nest
>>> play self hatch 9
>>> spawn {~slime|moth} self
>>> wait 50
{roll(12) > 1: -> END}
>>> wait 3
+ [Hush]
  >>> set self routine {~nest|pace}
=== pace
>>> walk self {~P|T|hero} &
>>> wait 20 &
>>> {~wait all|wait 5|emote self note 9|set self solid false|set self solid true}
=== flutter
>>> wait 11
>>> set self {~speed 6|mood 3|solid true|behavior fly|side hero}
=== take
>>> hide self
>>> emote hero potion 12 &
~ potion++
=== drop
>>> spawn coin self
>>> start grieve
=== grieve
>>> wait 14
~ n += get("self", "x") + get("other", "x")
=== down
>>> hide G
>>> tile things self {~7|none}
>>> start shut
=== shut
>>> wait 25
>>> show G
=== up
>>> {~stop shut|put other P|walk A T &|camera P 9 &|camera hero}
=== drink
~ potion--
>>> set hero health 9
=== swap
>>> set hero attack {~sword|arrow|bomb}
=== talk
>>> walk self P &
Hello.
>>> shop n potion bow
"#;

fn busy_game(seed: u64) -> Kit {
    let rng = &mut Rng::new(seed);
    let mut map = |marks: &str| {
        let modes = [pick(rng, &MODES), pick(rng, &MODES)];
        let objects = [
            &format!("A npc routine=pace script=talk movement={} health=30 returns=true", modes[0]),
            &format!("F npc behavior=follow routine=count movement={}", modes[1]),
            "N npc behavior=still routine=nest shoots=45 attack=arrow",
            "B block",
            "C block",
            "T trigger by=anyone script=down on_leave=up",
            "U trigger by=anyone script=down on_leave=up",
            "G wall on_hit=count on_touch=count",
            "P",
        ];
        let script = r#"<properties><property name="script" value="arrive"/></properties><tileset"#;
        tmx(&random_map(rng, 8, ".............***===#", marks), &objects).replace("<tileset", script)
    };
    let kit = Kit::game("@", &[], STORY);
    kit.write("main.tmx", map("@AFNBCTUGP"));
    kit.write("other.tmx", map("@ANBCTUGP"));
    let places = r#"{"maps": [{"fileName": "main.tmx", "x": 0, "y": 0}, {"fileName": "other.tmx", "x": 256, "y": 0}]}"#;
    kit.write("all.world", places);
    let hero = format!("health = 9\nspeed = {}\ntap_turns = {}{KINDS}", pick(rng, &[4, 5, 9]), seed % 2 == 1);
    kit.edit("game.toml", "health = 6", &hero);
    kit.edit("game.toml", "can_fire = true", "");
    let tile = |id: u32, name: &str, value: &str| {
        format!(r#"<tile id="{id}"><properties><property name="{name}" value="{value}"/></properties>"#)
    };
    let more = [
        tile(0, "on_step", "count"),
        tile(3, "ledge", "east"),
        tile(7, "damage", "1"),
        tile(6, "slippery", "true"),
    ];
    kit.edit("tiles.tsx", r#"<tile id="6">"#, &more.join("</tile>"));
    kit
}

/// The bag stops the world, so it is opened only now and then; and the hero tends eastward.
fn inputs(seed: u64, ticks: usize) -> Vec<Input> {
    let mut inputs = random_inputs(&mut Rng::new(seed), ticks);
    for (tick, input) in inputs.iter_mut().enumerate() {
        if tick % 70 == 69 {
            *input = Input::BAG;
        } else if tick % 200 < 60 {
            *input = input.without(Input::LEFT) | Input::RIGHT;
        }
    }
    inputs
}

fn games() -> impl Iterator<Item = (u64, Game)> {
    (0..9).map(|seed: u64| {
        let options = Options::new().seed(seed).movement(MODES[seed as usize % 3]).crowd(seed as usize % 2);
        (seed, busy_game(seed).with(options))
    })
}

/// What is going on, so that the test can tell that it has met all of it.
fn features_in_use(game: &Game) -> impl Iterator<Item = &'static str> {
    let world = &game.sim.world;
    let characters = || world.here.characters.iter().map(|(_, character)| character);
    let scripts = || world.background.iter().flatten();
    let all = [
        ("a swing", characters().any(|character| !character.state.struck.is_empty())),
        ("a walk", characters().any(|character| character.walk.is_some())),
        ("an order with &", scripts().any(|own| !own.pending.is_empty())),
        ("the rest of a scene", scripts().any(|own| own.purpose == Purpose::Called)),
        ("a plate", world.here.objects.iter().any(|own| own.held_by.is_some())),
        (
            "a block",
            world.here.characters.iter().any(|(own, character)| character.properties.pushable && own.stepped),
        ),
        ("the bag", world.menu.is_some()),
        ("ice", world.here.characters.get(crate::sim::HERO).state.slide.is_some()),
        ("a hop", world.here.characters.get(crate::sim::HERO).state.hop.is_some()),
        ("a hit-stop", world.hit_stop > 0),
        ("the other map", game.sim.map().name == "other"),
    ];
    all.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name)
}

#[test]
fn a_save_and_load_at_any_tick_outside_a_scene_changes_nothing() {
    let mut met = BTreeSet::new();
    for (seed, mut steady) in games() {
        let mut stopping = steady.clone();
        for (tick, input) in inputs(seed, 400).into_iter().enumerate() {
            if let Ok(text) = save::to_text(&stopping.sim) {
                assert_eq!(text, save::to_text(&steady.sim).unwrap(), "seed {seed}, tick {tick}");
                stopping.sim = save::from_text(&steady.sim.content, &text, false, Rules::NEWEST).unwrap();
                met.extend(features_in_use(&steady));
            }
            steady.tick(input);
            stopping.tick(input);
            assert_eq!(stopping.state(), steady.state(), "seed {seed}, tick {tick}");
            // On a random map a walk may find no way.
            while let Some(error) = steady.take_error() {
                assert!(error.to_string().contains("cannot walk"), "seed {seed}, tick {tick}: {error}");
            }
        }
        assert!(stopping.frame() == steady.frame(), "seed {seed}");
    }
    assert_eq!(met.len(), 11, "{met:?}");
}

#[test]
fn a_rewind_changes_nothing() {
    for (seed, mut game) in games() {
        let mut rewind = Rewind::default();
        let inputs = inputs(seed, 400);
        let mut forward = Vec::new();
        for (played, &input) in inputs.iter().enumerate() {
            rewind.note(&game.sim, played);
            forward.push((game.hash(), save::to_text(&game.sim).ok()));
            game.tick(input);
        }
        for played in (100..400).rev().step_by(7) {
            assert!(rewind.step_back(&mut game.sim, &inputs[..=played]));
            assert_eq!(
                (game.hash(), save::to_text(&game.sim).ok()),
                forward[played],
                "seed {seed}, tick {played}"
            );
        }
        for played in game.sim.world.tick as usize..400 {
            assert_eq!(game.hash(), forward[played].0, "seed {seed}, tick {played}");
            game.tick(inputs[played]);
        }
    }
}
