//! Scenes that must play out wherever people happen to stand, and say why when they cannot.

use crate::kit::{Kit, assert_mentions, json, tile};
use tilewalk::{Input, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];
const TRIGGER: &str = "T trigger script=go";

#[test]
fn wanderers_in_a_small_room_never_break_a_walk() {
    for mode in MODES {
        let people = ["M npc behavior=still", "A npc", "B npc", "C npc"]
            .map(|own| format!("{own} movement={mode} odds=9"));
        let objects: Vec<&str> = people.iter().map(String::as_str).chain([TRIGGER]).collect();
        let kit = Kit::game("@T..M\n.A...\n...B.\n.C...", &objects, "=== go\n>>> walk M 2 2\nWelcome.");
        for seed in 0..20 {
            let game = kit.with(Options::new().seed(seed).input("wait*200 right*30 wait*200"));
            assert_eq!(
                (tile(&game, "M"), game.state().dialogue().is_some()),
                ([2, 2], true),
                "{mode}, {seed}"
            );
        }
    }
}

#[test]
fn someone_in_a_doorway_steps_aside_and_not_onto_a_trigger() {
    let objects = [TRIGGER, "U trigger script=go", "M npc behavior=still", "A npc odds=2000000000"];
    let kit = Kit::game("@T##U#\n#M.A..\n#####.", &objects, "=== go\n>>> walk M 5 1\nDone.");
    let game = kit.after("right*8 wait*200");
    assert_eq!([tile(&game, "M"), tile(&game, "A")], [[5, 1], [5, 2]]);
}

#[test]
fn the_hero_and_a_follower_make_way_in_a_corridor() {
    let objects = [TRIGGER, "B npc behavior=still", "F npc behavior=follow"];
    for (order, end) in [("walk B hero", [4, 0]), ("walk B 7 0", [7, 0])] {
        let game = Kit::game("BF@..T..", &objects, &format!("=== go\n>>> {order}\nWait."))
            .after("right*24 wait*300");
        assert_eq!((tile(&game, "B"), game.state().dialogue().is_some()), (end, true), "{order}");
    }
}

#[test]
fn a_walk_to_a_solid_object_ends_on_a_side_that_can_be_reached() {
    let objects = [TRIGGER, "C sign solid=true script=go"];
    for (ascii, end) in [("@T..C", [3, 0]), ("@T#.C\n#.##.\n#....", [4, 1])] {
        assert_eq!(
            tile(&Kit::game(ascii, &objects, "=== go\n>>> walk hero C").after("right*8 wait*90"), "hero"),
            end
        );
    }
}

#[test]
fn a_walk_that_fails_says_the_true_cause() {
    for (ascii, walker, cause) in [
        ("@T.A..", "speed=0", "its speed is 0"),
        ("@T.A#.", "", "there is no way there"),
        ("@T.A.#", "", "that tile is solid"),
        ("@T.AG.", "", "blocked by `G`"),
        ("@T....\n....#.\n..A.#.\n....#.", "movement=pixel radius=20", "too wide"),
    ] {
        let objects = [TRIGGER, "G npc behavior=still", &format!("A npc behavior=still {walker}")];
        let mut game = Kit::game(ascii, &objects, "=== go\n>>> walk A 5 0").start();
        assert_mentions(
            &game.play("right*8 wait*300").unwrap_err().to_string(),
            &["`A` cannot walk to 5,0", cause],
        );
    }
}

#[test]
fn one_failure_leaves_the_other_scripts_due() {
    let objects = [
        TRIGGER,
        "A npc behavior=still health=1 on_defeat=bad",
        "B npc behavior=still health=1 on_defeat=win",
    ];
    for bad in ["~ z = 1 / z", "-> bad", ">>> show A\n>>> set A health 0"] {
        let story = format!(
            "VAR won = 0\nVAR z = 0\n=== go\n>>> set A health 0\n>>> set B health 0\n=== win\n~ won++\n=== bad\n{bad}"
        );
        let mut game = Kit::game("@T.AB", &objects, &story).start();
        for _ in 0..12 {
            game.tick(Input::RIGHT);
        }
        let failures = std::iter::from_fn(|| game.take_error()).count();
        assert_eq!((game.state().variable("won").unwrap(), failures), ("1".into(), 1), "{bad}");
    }
}

#[test]
fn get_and_set_mean_a_characters_real_place() {
    let story = "VAR was = \"\"\n=== go\n>>> face A north\n>>> set A x 3\n~ was = \"{get(\"A\", \"facing\")} {get(\"A\", \"x\")}\"";
    let game = Kit::game("@T..A", &[TRIGGER, "A npc behavior=still facing=west x=9"], story).after("right*9");
    assert_eq!((json(&game)["variables"]["was"].as_str(), tile(&game, "A")), (Some("north 3"), [3, 0]));
}
