//! Checking a film, against playing and drawing the same frames.

use crate::kit::Kit;
use crate::race;
use tilewalk::{Game, Input, Options, Project, Snapshots, Surface};

pub fn check_against_draw() {
    const BUTTONS: [(&str, Input); 8] = [
        ("up", Input::UP),
        ("down", Input::DOWN),
        ("left", Input::LEFT),
        ("right", Input::RIGHT),
        ("action", Input::ACTION),
        ("fire", Input::FIRE),
        ("run", Input::RUN),
        ("bag", Input::BAG),
    ];
    for (name, case) in [
        ("demo", include_str!("../../tests/demo/by_goals.toml")),
        ("demo-2", include_str!("../../tests/demo-2/by_goals.toml")),
    ] {
        let kit = Kit::new();
        let project = Project::built_in(name).unwrap();
        // The goals are turned into buttons first, so that neither side pays for the pilot.
        let goals = case.split("\"\"\"").nth(1).unwrap();
        Game::with(&project, &Options::new().input(goals).record(kit.path("a.replay"))).unwrap();
        let replay = kit.read("a.replay");
        let words = Vec::from_iter(replay.lines().filter_map(|line| line.strip_prefix("input "))).join(" ");
        let input_of = |word: &str| {
            let held = BUTTONS.iter().filter(|(name, _)| word.split('+').any(|own| own == *name));
            held.fold(Input::NONE, |input, (_, button)| input | *button)
        };
        let inputs = Vec::from_iter(crate::kit::ticks(&words).map(input_of));

        let options = Options::new().input(words);
        let snapshots = Snapshots::new(kit.path("a")).picture(false).film(true);
        snapshots.clone().update(true).assert(&project, &options);
        let mut surface = Surface::new(640, 480);
        let mut draw = || {
            let mut game = Game::new(&project, 0);
            for &input in &inputs {
                game.tick(input);
                game.draw(&mut surface);
            }
            assert!(game.state().ended());
        };
        let mut check = || assert!(snapshots.check(&project, &options).unwrap().passed());
        let [drawn, checked] = race(5, [&mut draw, &mut check]);
        let frames = inputs.len() + 1;
        let bytes = kit.read("a.film").len() as f64 / frames as f64;
        println!(
            "a film of {name} from start to end, {frames} frames at {bytes:.1} bytes each: checked in {checked:.2} s, which is {:.2}x drawing it",
            checked / drawn
        );
    }
}
