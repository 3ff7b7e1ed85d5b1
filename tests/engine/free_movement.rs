//! Pixel and vector movement.

use crate::kit::{Kit, field, position, tile};
use tilewalk::{Game, Input, Options};

fn after(ascii: &str, mode: &str, input: &str) -> Game {
    Kit::game(ascii, &[], "").with(Options::new().movement(mode).input(input))
}

#[test]
fn a_pixel_mover_stops_in_the_tick_of_the_release() {
    assert_eq!(position(&after("@...", "pixel", "right*5 wait*9"), "hero"), [20, 0]);
}

#[test]
fn diagonals_match_straights_within_one_percent() {
    let [x, y] = position(&after(&field(20, 20, [0, 0]), "pixel", "right+down*100"), "hero");
    assert!(x == y && (396.0..404.0).contains(&f64::from(x).hypot(f64::from(y))), "{x},{y}");
}

#[test]
fn a_blocked_body_ends_flush_with_a_wall_a_shape_or_another_body() {
    for mode in ["pixel", "vector"] {
        assert_eq!(position(&after("@..#", mode, "right*60"), "hero"), [96 - 12 - 16, 0]);
        assert_eq!(position(&after("[..@", mode, "left+run*60"), "hero"), [8 + 12 - 16, 0]);
        let kit = Kit::game("@..A", &["A npc behavior=still movement=pixel radius=8"], "");
        assert_eq!(
            position(&kit.with(Options::new().movement(mode).input("right*60")), "hero"),
            [96 - 8 - 12, 0]
        );
    }
}

#[test]
fn a_body_slides_along_a_wall_without_catching_on_seams() {
    let mut game = after("########\n@.......", "pixel", "up*4");
    for tick in 1..=60 {
        game.tick(Input::UP | Input::RIGHT);
        assert_eq!(position(&game, "hero"), [(tick * 724 + 128) / 256, 28]);
    }
}

#[test]
fn a_body_is_eased_into_a_doorway_but_not_along_a_wall() {
    let room = "...\n#.#\n...\n@..";
    for ticks in 4..=12 {
        assert_eq!(tile(&after(room, "pixel", &format!("right*{ticks} up*50")), "hero"), [1, 0], "{ticks}");
    }
    assert_eq!(position(&after(room, "pixel", "up*50"), "hero"), [0, 60]);
    assert_eq!(tile(&after(room, "vector", "right*7 wait*30 up*50"), "hero"), [1, 0]);
}

#[test]
fn a_vector_hero_gathers_speed_and_coasts() {
    let xs = ["right*4", "right*8", "right*16", "right*16 wait*4", "right*16 wait*16", "right*16 wait*40"];
    assert_eq!(
        xs.map(|input| position(&after("@.......", "vector", input), "hero")[0]),
        [5, 18, 50, 64, 80, 80]
    );
}

#[test]
fn the_heros_place_on_screen_is_steady_on_a_diagonal() {
    for mode in ["pixel", "vector"] {
        let mut game = after(&field(60, 60, [20, 20]), mode, "");
        for _ in 0..100 {
            game.tick(Input::DOWN | Input::RIGHT);
            let [x, y] = position(&game, "hero");
            let [left, top] = game.state().camera();
            assert_eq!([x - left, y - top], [304, 240]);
        }
    }
}

#[test]
fn a_grid_mover_cannot_take_a_tile_that_a_body_overlaps() {
    let kit = Kit::game(".....\n@..A.\n.....", &["A npc behavior=still movement=pixel radius=20"], "");
    assert_eq!(tile(&kit.after("right*40"), "hero"), [1, 1]);
}

#[test]
fn one_switched_to_the_grid_walks_to_the_nearest_free_tile() {
    let kit = Kit::game("@A..", &["A trigger script=boots"], "=== boots\n>>> set hero movement grid");
    let mut game = kit.with(Options::new().movement("pixel").input("right*4"));
    let xs = [0; 5].map(|_| {
        game.tick(Input::NONE);
        position(&game, "hero")[0]
    });
    assert_eq!(xs, [20, 24, 28, 32, 32]);
}
