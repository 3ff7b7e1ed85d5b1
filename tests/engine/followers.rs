//! Followers keep up, can be talked to, and are never lost.

use crate::kit::{Kit, position, tile, tmx};
use tilewalk::{Input, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];

#[test]
fn followers_keep_up_with_a_run_and_with_a_fast_hero_in_every_mix_of_modes() {
    for (hero, own, speed) in
        MODES.iter().flat_map(|hero| MODES.iter().flat_map(move |own| [4, 7].map(|speed| (hero, own, speed))))
    {
        let objects = ["F", "G"].map(|name| format!("{name} npc behavior=follow movement={own}"));
        let kit = Kit::game(&format!("GF@{}", ".".repeat(70)), &[&objects[0], &objects[1]], "");
        kit.edit("game.toml", "[hero]", &format!("[hero]\nspeed = {speed}"));
        let game = kit.with(Options::new().movement(*hero).input("right+run*120"));
        let behind = ["F", "G"].map(|name| position(&game, "hero")[0] - position(&game, name)[0]);
        assert!(behind[0] <= 3 * 32 && behind[1] <= 5 * 32, "{own} after {hero} at {speed}: {behind:?}");
    }
}

#[test]
fn a_tap_turns_the_hero_to_a_follower_and_a_held_key_trades_places() {
    let kit = Kit::game("F@....", &["F npc behavior=follow script=hi"], "=== hi\nWoof.");
    for taps in ["left", "left*5", "left*4 wait left*4 wait left*4"] {
        let game = kit.after(&format!("right*16 wait*20 {taps} wait*9 action wait"));
        assert_eq!(game.state().dialogue().map(|dialogue| dialogue.text()), Some("Woof."), "{taps}");
    }
    assert_eq!(tile(&kit.after("right*16 wait*20 left*30"), "hero"), [0, 0]);
}

fn through_a_door(room: &str) -> Kit {
    let objects = ["F npc behavior=follow", "G npc behavior=follow", "D door map=room.tmx"];
    let kit = Kit::game("FG@D", &objects, "");
    kit.write("room.tmx", tmx(room, &["D door map=main.tmx"]));
    kit
}

#[test]
fn followers_arrive_on_the_heros_side_of_a_wall() {
    let game = through_a_door(".....\n#####\n@....\n#####\n.....").after("right*8 wait*60");
    assert_eq!([tile(&game, "F"), tile(&game, "G")], [[1, 2], [2, 2]]);
}

#[test]
fn followers_fit_into_the_smallest_room_and_come_out_again() {
    let kit = through_a_door("@D#.");
    let inside = kit.after("right*8 wait*60");
    inside.save(kit.path("save.json")).unwrap();
    let mut game = kit.with(Options::new().load(kit.path("save.json")));
    assert_eq!((game.state(), tile(&game, "F")), (inside.state(), [0, 0]));
    game.play("right*8 wait*60").unwrap();
    let state = game.state();
    assert_eq!(
        (state.map(), ["F", "G"].map(|name| state.actor(name).unwrap().active())),
        ("main", [true; 2])
    );
}

#[test]
fn a_follower_comes_along_with_map_and_at_and_after_a_defeat() {
    let kit = Kit::game("F@......A#..", &["F npc behavior=follow", "A npc behavior=still damage=9"], "");
    kit.write("other.tmx", tmx(".@", &[]));
    kit.start().save(kit.path("save.json")).unwrap();
    let loaded = Options::new().load(kit.path("save.json"));
    assert_eq!(tile(&kit.with(loaded.clone().map("other")), "F"), [0, 0]);
    assert_eq!(tile(&kit.with(loaded.at(11, 0)), "F"), [10, 0]);
    let mut game = kit.after("right*20");
    while tile(&game, "hero") != [1, 0] {
        game.tick(Input::RIGHT);
    }
    assert_eq!(tile(&game, "F"), [2, 0]);
}
