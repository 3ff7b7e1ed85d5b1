//! The inspector, worked by its keys.

use super::{Session, playing, session};
use crate::game::Options;
use crate::tests::kit::{Kit, assert_mentions, tile, tmx};
use crate::tools::inspector::{Section, rows, run};
use winit::keyboard::KeyCode::*;

const STORY: &str = "VAR gold = 1\nVAR name = \"Ann\"\n=== hello\nHello.\n>>> wait 5\n~ gold += 10\n-> END\n\
    === broken\n~ gold = gold / 0\n-> END\n=== nap\n>>> wait 50\n-> END";

fn yard() -> Kit {
    Kit::game(
        "@..A.B..\n........",
        &["A npc behavior=still script=hello mood=3", "B npc speed=0 routine=nap"],
        STORY,
    )
}

impl Session {
    fn type_line(&mut self, text: &str) {
        for letter in text.chars() {
            self.type_key(KeyA, Some(letter), false);
        }
        self.tap(&[Enter]);
    }

    fn inspect(&self, section: Section, search: &str) -> Vec<String> {
        let rows = rows(&self.app, section, search);
        rows.iter().map(|row| format!("{}|{}|{}", row.name, row.value, row.note)).collect()
    }
}

#[test]
fn a_variable_is_found_and_edited_and_that_ends_the_recording() {
    let kit = yard();
    let mut session = session(&kit, Options::new().record(kit.path("a.replay")));
    session.hold(KeyS, 8);
    session.tap(&[F4]);
    session.type_line("GOL");
    session.type_line("5");
    assert_eq!(session.inspect(Section::Variables, ""), ["gold|15|", "name|Ann|"]);
    assert_mentions(&session.said(), &["The recording ends here"]);
    assert_eq!(kit.with(Options::new().replay(kit.path("a.replay"))).state().variable("gold").unwrap(), "1");

    // The letters went to the inspector, and Esc gives the keys back.
    assert_eq!(tile(&session.app.run.game, "hero"), [0, 1]);
    session.tap(&[Escape]);
    session.hold(KeyD, 8);
    assert_eq!(tile(&session.app.run.game, "hero"), [1, 1]);
    session.tap(&[F2]);
    let outcomes = crate::snapshot::suite::Suite::find(kit.dir()).run(|_| true, false);
    assert_eq!(outcomes.into_iter().map(|outcome| outcome.faults).collect::<Vec<_>>(), [[""; 0]]);
}

#[test]
fn it_tells_why_each_stands_and_which_line_runs() {
    let kit = yard();
    let mut session = session(&kit, playing());
    session.idle(3);
    assert_eq!(
        session.inspect(Section::Characters, "")[1..],
        ["A at 3,0|stands|`behavior` is still", "B at 5,0|stands|its `speed` is 0; its routine `nap` runs"]
    );
    assert_mentions(
        &session.inspect(Section::Knots, "nap")[0],
        &["story.ink:12", "the routine of B: waits 4"],
    );
    assert_eq!(session.inspect(Section::Properties, "a.mood"), ["A.mood|3|"]);
    run(&mut session.app, "broken").unwrap();
    session.idle(1);
    let log = session.inspect(Section::Log, "");
    assert_mentions(&log[0], &["story.ink:9", "zero"]);
    assert_eq!(log[1..], ["tick 1|story.ink:12|wait 50"]);
}

#[test]
fn the_line_takes_an_order_a_goal_a_knot_and_a_jump_and_an_error_changes_nothing() {
    let kit = yard();
    kit.write("cellar.tmx", tmx("@..C", &["C sign"]));
    let mut session = session(&kit, playing());
    for line in ["walk A 3 1", "goto 6 1", "hello", "skip", "A.mood = 4"] {
        run(&mut session.app, line).unwrap();
        session.idle(90);
    }
    assert_eq!(["A", "hero"].map(|name| tile(&session.app.run.game, name)), [[3, 1], [6, 1]]);
    assert_eq!(session.inspect(Section::Variables, "gold"), ["gold|11|"]);
    assert_eq!(session.inspect(Section::Properties, "mood"), ["A.mood|4|"]);

    let before = session.app.run.game.state();
    for line in ["", "gold = many", "A.speed = 999", "walk nobody 1 1", "helo", "panel", "goto", "-> none"] {
        assert!(run(&mut session.app, line).is_err(), "{line}");
    }
    assert_eq!(session.app.run.game.state(), before);
    // A goal that fails must not close the window, as one of `--input` does.
    run(&mut session.app, "talk nobody").unwrap();
    session.idle(2);
    assert_mentions(&session.said(), &["nobody"]);

    let jump = rows(&session.app, Section::Places, "3,0 cellar").remove(0).command.unwrap();
    run(&mut session.app, &jump).unwrap();
    assert_eq!(session.app.run.game.sim.map().name, "cellar");
}

#[test]
fn a_scene_goes_on_after_a_change_and_a_save_in_it_is_from_before_it() {
    let kit = yard();
    let mut session = session(&kit, playing());
    run(&mut session.app, "hello").unwrap();
    session.idle(3);
    run(&mut session.app, "gold = 20").unwrap();
    assert!(run(&mut session.app, "wait 5").is_err());
    assert_eq!(session.app.before_the_scene().unwrap().variable("gold").unwrap(), 1.into());
    run(&mut session.app, "skip").unwrap();
    session.idle(60);
    assert_eq!(session.inspect(Section::Variables, "gold"), ["gold|30|"]);
    session.tap(&[F2]);
    assert!(session.said().contains("no test can start") && !kit.path("tests").exists());
}

#[test]
fn an_order_that_takes_time_ends_on_a_map_with_no_story() {
    let kit = yard();
    kit.write("bare.tmx", tmx("@...", &[]));
    let project = crate::Project::load(kit.path("bare.tmx")).unwrap();
    let mut session = super::session_of(&kit, &project, playing());
    run(&mut session.app, "walk hero 2 0 &").unwrap();
    session.idle(30);
    session.hold(KeyD, 8);
    assert_eq!(tile(&session.app.run.game, "hero"), [3, 0]);
}
