//! Loading and drawing.

use crate::kit::{Kit, field};
use crate::{memory, programs, race, seconds};
use std::hint::black_box;
use std::process::Command;
use tilewalk::{Game, Input, Options, Project, Surface};

/// Draws and flips a game's frame.
fn framer(game: &Game) -> impl FnMut() {
    let mut surface = Surface::new(640, 480);
    let mut bytes = vec![0; 640 * 480 * 4];
    move || {
        game.draw(&mut surface);
        surface.write_rgba(black_box(&mut bytes));
    }
}

/// The median time of each game's frame with its flip. They take turns, and each is timed on its second frame in a row,
/// since in play a frame follows one of the same game.
pub fn frame_times<const N: usize>(games: [&Game; N]) -> [f64; N] {
    const ROUNDS: usize = 499;
    let mut framers = games.map(framer);
    let mut times = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for (framer, times) in framers.iter_mut().zip(&mut times) {
            framer();
            times.push(seconds(framer));
        }
    }
    times.map(|mut times| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1)
}

pub fn first_frame() {
    let time = seconds(|| drop(black_box(Game::new(&Project::demo(), 0).frame())));
    println!("the demo's first frame: {:.0} ms, peak memory {}", time * 1e3, memory("VmHWM"));
}

pub fn frames() {
    for (map, crowd) in [("village", 0), ("village", 600), ("wood", 0), ("cave", 0)] {
        let game = Game::with(&Project::demo(), &Options::new().map(map).crowd(crowd).input("up*3")).unwrap();
        let from = vec![1_u8; 640 * 480 * 4];
        let mut to = vec![0_u8; 640 * 480 * 4];
        let [frame, copy] =
            race(999, [&mut framer(&game), &mut || black_box(&mut to).copy_from_slice(&from)]);
        println!(
            "the demo's {map}, crowd of {crowd}: {:.0} us a frame with the flip, {:.1}x a plain copy of the 32-bit buffer",
            frame * 1e6,
            frame / copy
        );
        on_the_move(game, &mut || black_box(&mut to).copy_from_slice(&from));
    }
    changed_tile();
}

/// The mean frame of a walk, with cells that come into view and tiles that are animated.
fn on_the_move(mut game: Game, copy: &mut dyn FnMut()) {
    let mut walk = Vec::new();
    let mut scrolled = 0;
    for input in [Input::UP, Input::LEFT, Input::RIGHT].into_iter().flat_map(|input| [input; 16]) {
        let before = game.state().camera();
        game.tick(input);
        if game.state().camera() != before {
            scrolled += 1;
        }
        walk.push(game.clone());
    }
    let mut surface = Surface::new(640, 480);
    let mut bytes = vec![0; 640 * 480 * 4];
    let mut frames = vec![f64::MAX; walk.len()];
    let mut copies = vec![f64::MAX; walk.len()];
    for _ in 0..20 {
        for (index, game) in walk.iter().enumerate() {
            frames[index] = frames[index].min(seconds(|| {
                game.draw(&mut surface);
                surface.write_rgba(black_box(&mut bytes));
            }));
            copies[index] = copies[index].min(seconds(&mut *copy));
        }
    }
    // The first follows the last, which is a leap.
    let [frames, copies] = [frames, copies].map(|times| times[1..].iter().sum::<f64>());
    println!("  walking, with {scrolled} of {} frames scrolled: {:.1}x", walk.len(), frames / copies);
}

fn changed_tile() {
    let ascii = field(40, 30, [20, 15]).replace("@.", "@A").replace("....", ".=^.");
    let games = ["wait 0", "tile ground 16 12 3", "tile foreground 16 12 3"].map(|order| {
        let kit = Kit::game(&ascii, &["A npc behavior=still script=go"], &format!("=== go\n>>> {order}"));
        kit.after("right action wait*3")
    });
    assert!(games[1].frame() != games[0].frame() && games[2].frame() != games[0].frame());
    let [plain, ground, foreground] = frame_times(games.each_ref());
    println!(
        "a frame after a script has changed one tile: {:.2}x for the ground, {:.2}x for the foreground",
        ground / plain,
        foreground / plain
    );
}

pub fn large_maps() {
    let kits =
        [64, 1024].map(|side| Kit::game(&field(side, side, [32, 32]).replace("....", ".=^."), &[], ""));
    println!("a 1024x1024 map of three layers loads in {:.0} ms", seconds(|| drop(kits[1].project())) * 1e3);
    let [small, large] = kits.each_ref().map(Kit::start);
    let [few, many] =
        [(&kits[0], 400), (&kits[1], 400 * 256)].map(|(kit, crowd)| kit.with(Options::new().crowd(crowd)));
    let times = frame_times([&small, &large, &few, &many]);
    println!(
        "its frame costs {:.2}x that of 64x64, and {:.2}x with 102,400 NPCs against 400",
        times[1] / times[0],
        times[3] / times[2]
    );
}

fn exit_code(command: &mut Command) -> Option<i32> {
    command.output().unwrap().status.code()
}

pub fn snapshot_cases() {
    let cases = || {
        let kit = Kit::new();
        for seed in 0..100 {
            kit.write(
                &format!("{seed}.toml"),
                format!("game = 'demo'\nseed = {seed}\ninput = 'left*40 down*60'\nticks = 300"),
            );
        }
        kit
    };
    for program in programs() {
        let test = |kit: &Kit, flags: &[&str]| {
            exit_code(Command::new(&program).arg("test").arg(kit.dir()).args(flags))
        };
        let [passing, failing] = [cases(), cases()];
        assert_eq!(test(&passing, &["--update"]), Some(0));
        // These have the same baselines, and walk less far, so that the view is another.
        for seed in 0..100 {
            failing.edit(&format!("{seed}.toml"), "left*40", "left*8");
            std::fs::copy(passing.path(&format!("{seed}.png")), failing.path(&format!("{seed}.png")))
                .unwrap();
        }
        let [passed, failed] = race(
            3,
            [&mut || assert_eq!(test(&passing, &[]), Some(0)), &mut || {
                assert_eq!(test(&failing, &[]), Some(1))
            }],
        );
        assert!((0..100).all(|seed| failing.path(&format!("{seed}.diff.png")).exists()));
        println!(
            "100 snapshot cases of 300 ticks: {passed:.2} s, and {:.1}x that if all fail ({program})",
            failed / passed
        );
    }
}

pub fn gif() {
    let kit = Kit::new();
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/demo/walkthrough.replay");
    for program in programs() {
        let mut render = Command::new(&program);
        render.args(["render", "--replay", replay, "--ticks", "1500", "-o"]).arg(kit.path("a.gif"));
        let time = seconds(|| assert_eq!(exit_code(&mut render), Some(0)));
        println!("a GIF of the walkthrough's first 1,500 ticks: {time:.1} s ({program})");
    }
}
