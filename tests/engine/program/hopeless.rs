//! What `check` finds that is rightly spelt, and still can never work.

use super::expect;
use crate::kit::{Kit, tmx};

/// The trigger runs `go`. Two other maps each have a `Z`; the cave also has the NPC `R` and the layer `rocks`.
fn game(objects: &[&str], story: &str) -> Kit {
    let own = ["T trigger script=go", "D door map=cave.tmx", "E door map=hut.tmx"];
    let kit = Kit::game("@TA.#DE", &[&own, objects].concat(), &format!("=== go\n{story}\n"));
    kit.write("cave.tmx", tmx("@.RZ#....", &["R npc behavior=still", "Z"]).replace("things", "rocks"));
    kit.write("hut.tmx", tmx("@Z", &["Z"]));
    kit
}

#[test]
fn an_order_that_fails_wherever_its_knot_runs_is_an_error() {
    for (story, cause) in [
        (">>> walk hero 4 0", "tile 4,0 of map `main` is a wall"),
        (">>> warp cave 4 0", "tile 4,0 of map `cave` is a wall"),
        (">>> walk R 1 0", "`R` is on map `cave`, but this runs on `main`"),
        (">>> set A target R", "must be on the character's own map"),
        (">>> camera R", "`R` is on map `cave`"),
        (">>> face hero R", "`R` is on map `cave`"),
        (">>> camera 8 0 10", "outside map `main`"),
        (">>> tile rocks 1 0 none", "unknown tile layer `rocks`"),
        (">>> face self north", "`self` is no character"),
        (">>> walk A 3 0", "its speed is 0"),
        ("-> far\n=== far\n>>> walk R 1 0", "`R` is on map `cave`"),
    ] {
        let kit = game(&["A npc speed=0"], story);
        expect(&kit, "check .", 1, &["story.ink:", cause, "1 error"]);
    }
}

#[test]
fn a_property_that_does_nothing_there_is_a_warning() {
    for (object, story, cause) in [
        ("A sign script=go health=3", "Hi.", "`health` does nothing on a sign"),
        ("A npc behavior=still target=D", "Hi.", "its `target` does nothing, since its behavior is `still`"),
        ("A npc facing=west", "Hi.", "`facing` does nothing"),
        ("A npc on_defeat=go", "Hi.", "no `health`"),
        ("A door map=hut.tmx script=go", "Hi.", "`script` does nothing on a door"),
        ("A", ">>> set D speed 3", "`speed` does nothing on a door"),
        ("A", ">>> set hero damage 3", "`damage` does nothing on the hero"),
        ("A", ">>> set A x 3", "does not move or turn `A`"),
        ("A", ">>> hide Z", "several other maps"),
        (
            r#"<object id="9" type="door" x="140" y="9"><properties><property name="to" value="T"/></properties></object>"#,
            "Hi.",
            "never be stepped on",
        ),
    ] {
        expect(&game(&[object], story), "check .", 0, &[cause, "0 errors, 1 warning"]);
    }
}

#[test]
fn what_a_story_may_have_made_possible_raises_no_alarm() {
    for (object, story) in [
        ("A", ">>> tile ground 4 0 0\n>>> walk hero 4 0"),
        ("A", ">>> warp cave start\n>>> walk R 1 0"),
        ("A", "-> away ->\n>>> walk R 1 0\n=== away\n>>> warp cave start\n->->"),
        ("A", ">>> set R behavior follow\n>>> face R north"),
        ("A", ">>> hide R"),
        ("A sign script=go solid=true", ">>> hide A\n>>> walk hero 2 0"),
        ("A sign script=go health=3", "{get(\"self\", \"health\")}"),
        ("A npc speed=0", ">>> set A speed 2\n>>> walk A 3 0"),
    ] {
        expect(&game(&[object], story), "check .", 0, &["no problems found"]);
    }
}

#[test]
fn check_sees_inside_braces_and_past_the_end() {
    for (story, cause) in [
        (">>> hide {true:A|Nobody}", "unknown object `Nobody`"),
        ("{true:\n>>> wlak A 1 0\n}", "unknown order"),
        (">>> end\n~ temp late = 1", "this never runs"),
    ] {
        let ran = super::run(&game(&["A npc"], story), "check .");
        crate::kit::assert_mentions(&(ran.out + &ran.err), &["story.ink:", cause]);
    }
}
