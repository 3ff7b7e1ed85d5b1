//! Loading and drawing.

use crate::kit::{Kit, field};
use crate::{memory, race, seconds};
use std::hint::black_box;
use tilewalk::{Game, Options, Project, Surface};

/// Draws and flips a game's frame.
fn framer(game: &Game) -> impl FnMut() {
    let (mut surface, mut bytes) = (Surface::new(640, 480), vec![0; 640 * 480 * 4]);
    move || {
        game.draw(&mut surface);
        surface.write_rgba(black_box(&mut bytes));
    }
}

pub fn first_frame() {
    let time = seconds(|| drop(black_box(Game::new(&Project::demo(), 0).frame())));
    println!("the demo's first frame: {:.0} ms, peak memory {}", time * 1e3, memory("VmHWM"));
}

pub fn frames() {
    for (map, crowd) in [("village", 0), ("village", 600), ("wood", 0), ("cave", 0)] {
        let game = Game::with(&Project::demo(), &Options::new().map(map).crowd(crowd).input("up*3")).unwrap();
        let (from, mut to) = (vec![1_u8; 640 * 480 * 4], vec![0_u8; 640 * 480 * 4]);
        let [frame, copy] =
            race(999, [&mut framer(&game), &mut || black_box(&mut to).copy_from_slice(&from)]);
        println!(
            "the demo's {map}, crowd of {crowd}: {:.0} us a frame with the flip, {:.1}x a plain copy of the 32-bit buffer",
            frame * 1e6,
            frame / copy
        );
    }
}

pub fn large_maps() {
    let kits =
        [64, 1024].map(|side| Kit::game(&field(side, side, [32, 32]).replace("....", ".=^."), &[], ""));
    println!("a 1024x1024 map of three layers loads in {:.0} ms", seconds(|| drop(kits[1].project())) * 1e3);
    let [small, large] = kits.each_ref().map(Kit::start);
    let [few, many] =
        [(&kits[0], 400), (&kits[1], 400 * 256)].map(|(kit, crowd)| kit.with(Options::new().crowd(crowd)));
    let times = race(999, [&mut framer(&small), &mut framer(&large), &mut framer(&few), &mut framer(&many)]);
    println!(
        "its frame costs {:.2}x that of 64x64, and {:.2}x with 102,400 NPCs against 400",
        times[1] / times[0],
        times[3] / times[2]
    );
}

pub fn snapshot_cases() {
    let Some(program) = option_env!("CARGO_BIN_EXE_tilewalk") else { return };
    let kit = Kit::new();
    (0..100).for_each(|seed| {
        kit.write(
            &format!("{seed}.toml"),
            format!("game = 'demo'\nseed = {seed}\ninput = 'left*40 down*60'\nticks = 300"),
        )
    });
    let run = |flags: &[&str]| {
        assert!(
            std::process::Command::new(program)
                .arg("test")
                .arg(kit.dir())
                .args(flags)
                .output()
                .unwrap()
                .status
                .success()
        )
    };
    run(&["--update"]);
    println!("100 snapshot cases of 300 ticks: {:.2} s", race(3, [&mut || run(&[])])[0]);
}
