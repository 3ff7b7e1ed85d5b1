//! `cargo test --example fishing`. Set `UPDATE_SNAPSHOTS=1` to accept a new frame.

use tilewalk::{Game, Input};

fn at_the_bank() -> Game {
    let project = super::project().unwrap();
    assert_eq!(project.errors().chain(project.warnings()).map(ToString::to_string).collect::<String>(), "");
    let mut game = Game::new(&project, 7);
    game.play("right*24").unwrap();
    game
}

fn phase(game: &Game) -> String {
    game.variable("phase").unwrap().to_string()
}

/// Plays well: strikes at a bite, steers the net toward the fish, and taps through all else.
fn angle_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) {
    for tick in 0..5000 {
        if is_done(game) {
            return;
        }
        let number = |name| game.variable(name).unwrap().to_int();
        let holds = match phase(game).as_str() {
            "cast" | "wait" => false,
            "bite" => true,
            "reel" => number("net") + 5 * number("net_speed") < number("fish"),
            _ => tick % 2 == 0,
        };
        game.tick(if holds { Input::ACTION } else { Input::NONE });
        assert!(game.take_error().is_none());
    }
    panic!("the angler is stuck in `{}`", phase(game));
}

#[test]
fn a_good_angler_lands_all_three() {
    let mut game = at_the_bank();
    angle_until(&mut game, |game| game.variable("reeled").unwrap().to_int() > 250);
    tilewalk::assert_snapshot(&game.frame(), "examples/fishing/reeling.png");
    angle_until(&mut game, |game| game.state().ended());
    assert_eq!(game.variable("caught").unwrap(), 3.into());
}

#[test]
fn haste_sloth_and_a_held_key_catch_nothing() {
    for (input, outcome) in [("action*60", "early"), ("action wait*400", "late")] {
        let mut game = at_the_bank();
        game.play(input).unwrap();
        assert_eq!(phase(&game), outcome);
    }
    let mut game = at_the_bank();
    angle_until(&mut game, |game| phase(game) == "reel");
    game.play("action*400").unwrap();
    assert_eq!(phase(&game), "lost");
}
