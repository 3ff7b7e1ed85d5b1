//! For a hero and followers among things that stand still, a map that is cut in two and joined plays as the whole one.

use super::generator::{random_land, scatter};
use crate::math::{Dir, Tile};
use crate::sim::{Input, Mode, Rng, Sim};
use crate::tests::{MODES, pick};

/// `log` sums up which knots have run, and in what order.
const STORY: &str = r#"
VAR log = 0
VAR touches = 0
=== function note(what)
~ log = (log * 31 + what) mod 100003
=== step
~ note(1)
=== entered
~ note(2)
=== left
~ note(3)
=== speak
~ note(4)
Hello.
=== yield
~ note(5)
>>> camera self 2
>>> camera hero
Pass.
>>> hide self
=== touched
~ touches++
"#;

const THINGS: [&str; 9] = [
    "npc behavior=still",
    "npc behavior=still script=yield",
    "npc behavior=still on_touch=touched",
    "npc behavior=follow",
    "sign solid=true script=yield",
    "sign script=speak",
    "trigger script=entered on_leave=left",
    "trigger script=speak",
    "trigger script=entered",
];

/// Holds buttons for a tick, and reads any dialogue to its end.
fn tick(sim: &mut Sim, held: Input) {
    sim.tick(held);
    while sim.world.is_in_scene() {
        let reads = sim.world.mode() == Mode::Dialogue && sim.world.tick.is_multiple_of(2);
        sim.tick(if reads { held | Input::ACTION } else { held });
    }
}

/// On the grid a move is one tap. A free mover goes on until something stops it, since an edge takes it a little ahead.
fn make_move(sim: &mut Sim, button: Input) {
    let held = if sim.hero().on_grid() || button == Input::ACTION { Input::NONE } else { button };
    sim.tick(button);
    let mut ticks_at_rest = 0;
    for _ in 0..2000 {
        let before = (sim.world.current, sim.hero().at);
        tick(sim, held);
        ticks_at_rest = if before == (sim.world.current, sim.hero().at) { ticks_at_rest + 1 } else { 0 };
        if ticks_at_rest == 4 {
            break;
        }
    }
    tick(sim, Input::NONE);
}

pub fn play(seed: u64) -> Result<(), String> {
    let rng = &mut Rng::new(seed);
    let signs = pick(rng, &["............#~__%,|-><v^", ".....______#,>v<^", ".........#", "....___#~|-"]);
    let size = [5 + rng.below(4) as usize, 5 + rng.below(3) as usize];
    let mut land = random_land(rng, size, signs);
    scatter(&mut land, rng, "@ start");
    for number in 0..3 + rng.below(8) {
        let thing = pick(rng, &THINGS);
        scatter(&mut land, rng, &format!("thing{number} {thing}"));
    }
    let axis = rng.below(2) as usize;
    let at = 1 + rng.below(size[axis] as u32 - 1) as usize;
    // A vector mover is left out, since an edge takes away its sideways drift.
    let hero = format!("hero.movement = \"{}\"", pick(rng, &[MODES[0], MODES[0], MODES[1]]));
    let kits = [land.game(STORY, &hero), land.cut_game(axis, at, STORY, &hero)];
    super::keep_for_study(&kits[1]);
    let mut sims = kits.map(|kit| kit.start().sim);
    sims.iter_mut().for_each(|sim| tick(sim, Input::NONE));
    let outcome = |sim: &Sim| {
        let shift = if sim.map().name == "beyond" { at as i32 } else { 0 };
        let tile = sim.hero().tile + if axis == 0 { Tile::new(shift, 0) } else { Tile::new(0, shift) };
        // Crossing takes no time in the world, so what is only brushed past in a hop or by a free mover may be missed.
        let counts =
            |(name, _): &(&String, _)| *name == "log" || (sim.hero().on_grid() && !signs.contains('>'));
        let variables: Vec<String> =
            sim.variables().filter(counts).map(|(name, value)| format!("{name} {value}")).collect();
        format!("{},{} {:?} {variables:?} {:?}", tile.x, tile.y, sim.hero().facing, sim.failures)
    };
    for _ in 0..60 {
        let button = if rng.below(5) == 0 { Input::ACTION } else { Input::of(pick(rng, &Dir::ALL)) };
        let before = sims[0].hero().at;
        let [whole, cut] = sims.each_mut().map(|sim| {
            make_move(sim, button);
            outcome(sim)
        });
        if whole != cut {
            let rows: Vec<String> = land.rows.iter().map(String::from_iter).collect();
            let things: Vec<String> =
                land.things.iter().map(|thing| format!("{:?} {}", thing.tile, thing.text)).collect();
            return Err(format!(
                "{hero}, cut at {at} on axis {axis}: from {before:?}, {button} gives {whole} when whole, but {cut} when cut\n  {}\n  {things:?}",
                rows.join("\n  ")
            ));
        }
    }
    Ok(())
}
