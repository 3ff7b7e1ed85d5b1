//! Checkpoints, films and reasons from a test in Rust.

use crate::kit::{Kit, assert_mentions};
use std::panic::{AssertUnwindSafe, catch_unwind};
use tilewalk::{Options, Snapshots};

fn lane() -> Kit {
    Kit::game("@S", &["S npc behavior=still script=k"], "=== k\nHello.\n-> END")
}

#[test]
fn a_play_has_checkpoints_a_film_and_reasons() {
    let kit = lane();
    let options = Options::new().input("right wait*3 action wait*5 snap read skip");
    let snapshots = Snapshots::new(kit.path("shots/v1.0")).film(true).update(false);
    let old = kit.project();
    assert!(!snapshots.check(&old, &options).unwrap().passed());
    snapshots.clone().update(true).assert(&old, &options);
    let played = snapshots.assert(&old, &options);
    assert_eq!(played.checkpoint("read").unwrap().state().dialogue().unwrap().text(), "Hello.");
    assert!(
        ["v1.0.png", "v1.0@read.png", "v1.0.film"].iter().all(|name| kit.path("shots").join(name).exists())
    );

    kit.edit("story.ink", "Hello.", "Hello!");
    let played = snapshots.clone().against(&old).check(&kit.project(), &options).unwrap();
    assert_eq!(
        (played.passed(), played.causes(), played.frames()),
        (false, vec!["dialogue"], &[[8, 10]][..])
    );
    assert_eq!(played.reasons()[1], "at tick 8 the dialogue is \"Hello!\", and was \"Hello.\"");
    assert_mentions(
        &played.to_string(),
        &["v1.0@read.png", "the film differs at ticks 8-10", "UPDATE_SNAPSHOTS=1"],
    );

    assert!(!played.unexplained());
    for (cause, passes) in [("hero", false), ("dialogue", true)] {
        let by_cause = snapshots.clone().against(&old).update_causes([cause]);
        assert_eq!(by_cause.check(&kit.project(), &options).unwrap().passed(), passes);
    }
}

#[test]
fn the_same_words_at_another_tick_are_no_cause() {
    let kit = lane();
    let snapshots = Snapshots::new(kit.path("a.png"));
    let at = |ticks: u32| Options::new().input(format!("talk S wait*{ticks}"));
    snapshots.clone().update(true).assert(&kit.project(), &at(20));
    assert!(kit.path("a.png").exists());
    let later =
        (21..40).map(|ticks| snapshots.clone().update(false).check(&kit.project(), &at(ticks)).unwrap());
    let differing: Vec<_> = later.filter(|played| !played.passed()).collect();
    assert!(!differing.is_empty());
    assert!(differing.iter().all(|played| played.unexplained() && played.causes().is_empty()));
}

#[test]
fn a_games_own_assertion_gives_the_reasons() {
    let kit = lane();
    let options = Options::new().input("talk S wait*9");
    Snapshots::new(kit.path("a")).update(true).assert(&kit.project(), &options);
    kit.with(options.clone()).assert_snapshot(kit.path("a.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_none() {
        kit.edit("story.ink", "Hello.", "Hullo.");
        let game = kit.with(options);
        let panic = catch_unwind(AssertUnwindSafe(|| game.assert_snapshot(kit.path("a.png")))).unwrap_err();
        assert_mentions(
            panic.downcast_ref::<String>().unwrap(),
            &["caused by dialogue", "and was \"Hello.\""],
        );
    }
}
