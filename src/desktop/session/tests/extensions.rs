//! The window on a game that a Rust program has added to.

use super::*;
use crate::game::Extensions;

const STORY: &str = "VAR n = 0\n=== go\n>>> count 1";

/// The hero is in a scene that counts the ticks for ever, and one pixel shows that the drawing runs.
fn counting(kit: &Kit) -> Session {
    let extensions = Extensions::new()
        .order("count NUMBER", |game| {
            game.repeat();
            game.set_variable("n", game.variable("n")?.to_int() + game.argument(0).to_int())
        })
        .draw(|_, surface| surface.fill_rect(600, 200, 1, 1, [255; 3]));
    let project = Project::load_with(kit.dir(), extensions).unwrap();
    let mut session = session_of(kit, &project, playing());
    session.tap(&[KeyD, KeyZ]);
    session
}

fn count(session: &Session) -> i32 {
    let game = &session.app.run.game;
    assert_eq!(game.frame().pixel(600, 200), Some(0xffff));
    game.variable("n").unwrap().to_int()
}

#[test]
fn rewind_reload_and_a_new_game_keep_the_extensions() {
    let kit = Kit::game("@S", &["S npc behavior=still script=go"], STORY);
    let mut session = counting(&kit);
    session.idle(99);
    session.hold(Backspace, 40);
    assert_eq!(count(&session), 60);
    session.idle(5);
    assert_eq!(count(&session), 65);

    kit.edit("story.ink", "count 1", "count 1000");
    session.reload();
    session.tap(&[KeyZ]);
    let before = count(&session);
    session.idle(2);
    assert_eq!(count(&session), before + 2000);

    session.app.new_game();
    session.tap(&[KeyD, KeyZ]);
    assert_eq!(count(&session), 1000);
}

#[test]
fn a_written_case_passes_in_rust_and_fails_without_the_extensions() {
    let kit = Kit::game("@S", &["S npc behavior=still script=go"], STORY);
    let mut session = counting(&kit);
    session.idle(9);
    session.tap(&[F2]);
    let game =
        Game::with(&session.app.project, &Options::new().replay(kit.path("tests/play-1.replay"))).unwrap();
    crate::assert_snapshot(&game.frame(), kit.path("tests/play-1.png"));
    let outcomes = crate::snapshot::suite::Suite::find(kit.dir()).run(|_| true, false);
    let faults: Vec<String> = outcomes.into_iter().flat_map(|outcome| outcome.faults).collect();
    assert_mentions(&faults.concat(), &["order", "count"]);
}
