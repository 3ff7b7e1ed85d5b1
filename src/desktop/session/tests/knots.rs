//! Live reload of a game with kinds and knots in the background.

use super::{playing, session};
use crate::tests::kit::{Kit, position};

#[test]
fn a_reload_keeps_what_flies_and_runs_and_takes_up_a_mended_routine() {
    let story = "VAR shots = 0\nVAR beats = 0\n=== shoot\n~ shots++\n>>> spawn arrow self 90\n>>> wait 100\n\
        === beat\n~ beats += 1 / beats";
    let kit = Kit::game(
        "@B........\nA.........",
        &["A npc behavior=still routine=shoot", "B npc routine=beat"],
        story,
    );
    kit.write("game.toml", format!("{}[kinds.arrow]\nbehavior = 'fly'\nspeed = 2", kit.read("game.toml")));
    let mut session = session(&kit, playing());
    session.idle(10);
    assert!(session.said().contains("zero"));
    kit.edit("story.ink", "1 / beats", "1");
    kit.edit("game.toml", "speed = 2", "speed = 3");
    session.reload();
    session.idle(10);
    let game = &session.app.run.game;
    assert_eq!(position(game, "arrow:1"), [50, 32]);
    assert_eq!(["shots", "beats"].map(|name| game.state().variable(name).unwrap()), ["1", "10"]);
}
