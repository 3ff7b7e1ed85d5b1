//! Whole ticks of the real game.

use crate::kit::{Kit, field};
use crate::{memory, race, seconds};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tilewalk::{Game, Input, Options, Project};

/// A crowd on a quarter of the tiles of an open field, after it has had time to get going.
fn crowd(count: usize, side: usize, mode: &str) -> Game {
    Kit::game(&field(side, side, [side / 2; 2]), &[], "")
        .with(Options::new().movement(mode).crowd(count).ticks(30))
}

fn worst_and_mean(game: &mut Game, ticks: usize, input: impl Fn(usize) -> Input) -> [f64; 2] {
    let times: Vec<f64> = (0..ticks).map(|tick| seconds(|| game.tick(input(tick)))).collect();
    [times.iter().copied().fold(0.0, f64::max), times.iter().sum::<f64>() / ticks as f64]
        .map(|time| time * 1e3)
}

pub fn million() {
    let [worst, mean] = worst_and_mean(&mut crowd(1_000_000, 2048, "grid"), 300, |_| Input::RIGHT);
    println!(
        "1,000,000 grid wanderers: {mean:.1} ms a tick, at worst {worst:.1} ms, peak memory {}",
        memory("VmHWM")
    );
}

pub fn crowds() {
    const TICKS: u32 = 10;
    for mode in ["grid", "pixel", "vector"] {
        let mut few = crowd(10_000, 205, mode);
        let mut many = crowd(100_000, 648, mode);
        // Both run the same ticks, so that they are compared at the same age.
        let run = |game: &mut Game| {
            for _ in 0..TICKS {
                game.tick(Input::NONE);
            }
        };
        let [few, many] = race(99, [&mut || run(&mut few), &mut || run(&mut many)]);
        let each = |seconds: f64, count: f64| seconds * 1e9 / f64::from(TICKS) / count;
        let few = each(few, 10_000.0);
        let many = each(many, 100_000.0);
        println!(
            "{mode} wanderers: {few:.1} ns each a tick of 10,000, {many:.1} ns of 100,000 ({:.2}x)",
            many / few
        );
    }
}

/// Characters that never rest, to show the cost of moving itself.
pub fn modes() {
    for mode in ["grid", "pixel", "vector"] {
        let npc = |n: usize| {
            npc(n, [n % 32 * 3, n / 32 * 3], &[("movement", mode), ("odds", "1"), ("stride", "9")])
        };
        let npcs: Vec<String> = (0..1000).map(npc).collect();
        let mut game =
            Kit::game(&field(100, 100, [99, 99]), &npcs.iter().map(String::as_str).collect::<Vec<_>>(), "")
                .after("wait*30");
        println!(
            "a {mode} mover that never rests: {:.0} ns a tick",
            race(999, [&mut || game.tick(Input::NONE)])[0] * 1e6
        );
    }
}

fn npc(number: usize, [x, y]: [usize; 2], properties: &[(&str, &str)]) -> String {
    let properties: String = properties
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
        .collect();
    format!(
        r#"<object id="{}" type="npc" x="{}" y="{}"><properties>{properties}</properties></object>"#,
        number + 10,
        x * 32 + 16,
        y * 32 + 16
    )
}

/// The maze's walls are water, which stops feet but not sight, so every chaser sees the hero, shoots and needs a path.
pub fn maze() {
    const ROOMS: usize = 40;
    const SIDE: usize = 2 * ROOMS + 1;
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cells = vec![['~'; SIDE]; SIDE];
    for (x, y) in (0..ROOMS * ROOMS).map(|room| (room % ROOMS * 2 + 1, room / ROOMS * 2 + 1)) {
        let opens_north = y > 1 && (x == 1 || dice.next_u32() % 2 == 0);
        cells[y][x] = '.';
        if opens_north {
            cells[y - 1][x] = '.';
        } else if x > 1 {
            cells[y][x - 1] = '.';
        }
    }
    cells[ROOMS + 1][ROOMS + 1] = '@';
    let ascii: String = cells.iter().map(|row| String::from_iter(row) + "\n").collect();
    for mode in ["grid", "vector"] {
        let properties = [("behavior", "chase"), ("movement", mode), ("range", "9000"), ("shoots", "150")];
        let npcs: Vec<String> = (0..1000)
            .map(|n| npc(n, [n * 8 / 5 % ROOMS * 2 + 1, n * 8 / 5 / ROOMS * 2 + 1], &properties))
            .collect();
        let kit = Kit::game(&ascii, &npcs.iter().map(String::as_str).collect::<Vec<_>>(), "");
        kit.edit("game.toml", "health = 6", "health = 60000");
        let mut game = kit.start();
        let [worst, mean] = worst_and_mean(&mut game, 620, |tick| {
            [Input::UP, Input::LEFT, Input::DOWN, Input::RIGHT][tick / 16 % 4]
        });
        println!(
            "1,000 {mode} chasers in a maze, {} shots: {mean:.2} ms a tick, at worst {worst:.2} ms",
            game.state().shots().len()
        );
    }
}

/// Random play of the demo, drawn once a second, and started again whenever it ends.
pub fn endurance() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = Game::new(&Project::demo(), 1);
    let buttons = [Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT, Input::ACTION, Input::FIRE, Input::RUN];
    let hour = |_| {
        for _ in 0..3600 {
            for _ in 0..3 {
                let held = buttons
                    .into_iter()
                    .filter(|_| dice.next_u32() % 3 == 0)
                    .fold(Input::NONE, |held, button| held | button);
                for _ in 0..10 {
                    game.tick(held);
                }
            }
            std::hint::black_box(game.frame());
            if game.state().ended() {
                game = Game::new(&Project::demo(), dice.next_u64());
            }
        }
        memory("VmRSS")
    };
    println!("memory after each of three hours of random play: {}", [0; 3].map(hour).join(", "));
}
