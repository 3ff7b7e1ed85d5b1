//! Steps, what refuses them, and the camera.

use crate::kit::{Kit, field, position, tile};
use tilewalk::{Input, Options};

fn hero_after(ascii: &str, input: &str) -> [i32; 2] {
    tile(&Kit::game(ascii, &[], "").after(input), "hero")
}

#[test]
fn every_tick_of_a_step_follows_the_table_in_all_four_directions() {
    let kit = Kit::game("...\n.@.\n...", &[], "");
    let ways = [
        (Input::DOWN, [0, 1], 0, "south"),
        (Input::UP, [0, -1], 3, "north"),
        (Input::RIGHT, [1, 0], 6, "east"),
        (Input::LEFT, [-1, 0], 9, "west"),
    ];
    for (key, [dx, dy], first_frame, facing) in ways {
        let mut game = kit.start();
        for (left, pose) in [(28, 0), (24, 1), (20, 1), (16, 0), (12, 0), (8, 2), (4, 2), (0, 0)] {
            game.tick(if left == 28 { key } else { Input::NONE });
            let hero = game.state().hero().clone();
            assert_eq!(hero.position(), [32 + dx * (32 - left), 32 + dy * (32 - left)]);
            assert_eq!(
                (hero.tile(), hero.facing(), hero.frame(), hero.moving()),
                ([1 + dx, 1 + dy], facing, first_frame + pose, left > 0)
            );
        }
    }
}

#[test]
fn a_held_key_moves_the_same_on_every_tick_at_any_speed() {
    for (speed, input, each) in [
        (4, Input::RIGHT, 4),
        (4, Input::RIGHT | Input::RUN, 8),
        (5, Input::RIGHT, 5),
        (7, Input::RIGHT | Input::RUN, 14),
        (32, Input::RIGHT | Input::RUN, 64),
    ] {
        let kit = Kit::game(&field(50, 1, [0, 0]), &[], "");
        kit.edit("game.toml", "[hero]", &format!("[hero]\nspeed = {speed}"));
        let mut game = kit.start();
        for tick in 1..=20 {
            game.tick(input);
            assert_eq!(position(&game, "hero"), [tick * each, 0], "speed {speed}");
        }
    }
}

#[test]
fn walls_water_the_void_and_the_edge_refuse_a_step() {
    for ascii in ["@.#.", "@.~.", "@. .", "@."] {
        assert_eq!(hero_after(ascii, "right*40"), [1, 0], "{ascii}");
    }
}

#[test]
fn a_bridge_crosses_water_and_a_roof_never_blocks() {
    assert_eq!(hero_after("@==^^.", "right*40"), [5, 0]);
}

#[test]
fn a_shape_blocks_the_grid_only_if_it_covers_the_centre() {
    let kit = Kit::game("@[.", &[], "");
    assert_eq!(tile(&kit.after("right*16"), "hero"), [2, 0]);
    kit.edit("tiles.tsx", "width=\"8\"", "width=\"20\"");
    assert_eq!(tile(&kit.after("right*16"), "hero"), [0, 0]);
}

#[test]
fn a_refused_mover_still_turns() {
    let state = Kit::game("@A", &["A npc behavior=still"], "").after("right").state();
    assert_eq!((state.hero().position(), state.hero().facing(), state.hero().frame()), ([0, 0], "east", 6));
}

#[test]
fn the_newer_direction_wins_and_the_other_is_tried_if_it_is_blocked() {
    assert_eq!(hero_after("@..\n...", "right*8 right+down*8"), [1, 1]);
    assert_eq!(hero_after("@..\n...\n...", "down*8 right+down*8"), [1, 1]);
    assert_eq!(hero_after("@..\n.#.", "right*8 right+down*8"), [2, 0]);
}

#[test]
fn a_fresh_press_during_a_step_is_taken_when_it_ends_and_a_held_one_is_not() {
    assert_eq!(hero_after("@..\n...", "right wait*2 down wait*20"), [1, 1]);
    assert_eq!(hero_after("@..\n...", "right*8 wait*20"), [1, 0]);
}

#[test]
fn the_camera_centres_the_hero_and_stops_at_the_edges() {
    let kit = Kit::game(&field(40, 30, [20, 15]), &[], "");
    let camera = |options: Options| kit.with(options).state().camera();
    assert_eq!(camera(Options::new().input("right*3")), [640 + 12 - 304, 480 - 240]);
    assert_eq!(camera(Options::new().at(1, 1)), [0, 0]);
    assert_eq!(camera(Options::new().at(39, 29)), [640, 480]);
}

#[test]
fn a_small_map_is_centred_on_the_axis_where_it_is_small() {
    assert_eq!(Kit::game(&field(10, 30, [0, 29]), &[], "").start().state().camera(), [-160, 480]);
}

#[test]
fn input_text_may_be_typed_in_many_ways() {
    let kit = Kit::game(&field(9, 9, [4, 4]), &[], "");
    let clean = kit.after("right*16 up+run*4 wait").state();
    assert_eq!(kit.after(" RIGHT * 16, # east\r\nRun + Up*4\twait,").state(), clean);
    for (text, cause) in [
        ("rihgt", "did you mean `right`"),
        ("up*", "a count follows"),
        ("up*-1", "a count follows"),
        ("up*99999999999999999999999", "24 hours"),
    ] {
        crate::kit::assert_mentions(&kit.start().play(text).unwrap_err().to_string(), &[cause]);
    }
}
