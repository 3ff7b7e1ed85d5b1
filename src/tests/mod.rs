//! Seeded property tests that need to look inside: at exact positions, the grid of cells, and rewind.

#[expect(dead_code, reason = "the kit is that of tests/engine, which uses all of it")]
#[path = "../../tests/engine/kit.rs"]
pub mod kit;
#[expect(dead_code, reason = "the same holds for the maps of tests/engine")]
#[path = "../../tests/engine/land.rs"]
mod land;

mod bodies;
mod busy_game;
mod determinism;
mod laws;
mod rules;
mod terrain;
mod walks;

use crate::sim::{Input, Rng};
use kit::{Kit, tmx};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.below(options.len() as u32) as usize]
}

/// Scattered `terrain`, with each of `marks` on a tile of its own.
fn random_map(rng: &mut Rng, size: usize, terrain: &str, marks: &str) -> String {
    let terrain: Vec<char> = terrain.chars().collect();
    let mut cells: Vec<char> = (0..size * size).map(|_| pick(rng, &terrain)).collect();
    let mut free: Vec<usize> = (0..cells.len()).collect();
    for mark in marks.chars() {
        cells[free.swap_remove(rng.below(free.len() as u32) as usize)] = mark;
    }
    cells.chunks(size).map(|row| String::from_iter(row) + "\n").collect()
}

/// The first release's buttons, which pinned hashes depend on, held for a while each as a person mashes them.
fn random_inputs(rng: &mut Rng, ticks: usize) -> Vec<Input> {
    let mut inputs = Vec::new();
    while inputs.len() < ticks {
        let held = Input::WORDS
            .iter()
            .filter(|(_, button)| *button != Input::BAG && rng.below(4) == 0)
            .fold(Input::NONE, |held, (_, button)| held | *button);
        inputs.extend(std::iter::repeat_n(held, 1 + rng.below(12) as usize));
    }
    inputs.truncate(ticks);
    inputs
}

const STORY: &str = r#"
VAR n = 0
=== talk
~ n += roll(6) + RANDOM(0, 3)
{&One|Two|Three}: {n}
+ [Boots]
  >>> set hero movement {~grid|pixel|vector}
+ [Dig]
  >>> tile things {n mod 9} {n mod 7} {~none|1|3}
+ [Join]
  >>> set self behavior {~follow|wander|flee}
- >>> camera self 4
>>> camera hero
=== trap
>>> set A health 2
>>> show A
"#;

/// Everything at once: every behaviour, mode, speed and size, with fights, and with a story and a door if asked.
fn random_game(seed: u64, with_story: bool) -> Kit {
    let rng = &mut Rng::new(seed);
    let path = r#"<object id="99" name="P" x="48" y="48"><polygon points="0,0 256,0 256,256"/></object>"#;
    let mut objects = vec![path.to_owned(), "T".to_owned()];
    for name in "ABCEFGHIJK".chars() {
        let behavior = pick(
            rng,
            &[
                "still",
                "wander odds=3 stride=3",
                "target target=T",
                "chase",
                "flee",
                "follow",
                "patrol path=P",
            ],
        );
        let mode = pick(rng, &MODES);
        let speed = pick(rng, &["1", "2.5", "4", "7", "32"]);
        let radius = pick(rng, &[2, 8, 12, 12, 16, 20]);
        let fight = pick(rng, &["", "health=3", "health=9 damage=1", "shoots=9"]);
        let script = if with_story { "script=talk" } else { "" };
        objects.push(format!(
            "{name} npc behavior={behavior} movement={mode} speed={speed} radius={radius} {fight} {script}"
        ));
    }
    if with_story {
        objects.extend(["D door map=other.tmx to=D", "X trigger script=trap"].map(str::to_owned));
    }
    let objects: Vec<&str> = objects.iter().map(String::as_str).collect();
    let kit = Kit::game(&random_map(rng, 12, "............##~[", "@TDXABCEFGHIJK"), &objects, STORY);
    kit.write("other.tmx", tmx("...\n.D.\n...", &["D door map=main.tmx to=D"]));
    kit.edit(
        "game.toml",
        "[hero]",
        &format!("[hero]\nmovement = \"{}\"\nspeed = {}", pick(rng, &MODES), pick(rng, &[3, 4, 16])),
    );
    kit
}
