//! The mouse and fingers.

use super::*;
use crate::tests::kit::tmx;

#[test]
fn a_mouse_alone_goes_from_the_title_through_a_talk_to_a_save_and_its_replay_is_ordinary() {
    let mut app = on_title(&village());
    app.click_items(&["New game"]);
    app.visit(4, 1);
    assert_eq!(app.narration().scene, "Ann: Good morning to you, and a fine one it is.");
    app.click_at(Point::new(300, 100));
    app.idle(30);
    app.mouse(Contact::Moved, app.on_row(2));
    app.idle(6);
    assert_eq!(app.narration().cursor, "West, 3/3");
    app.click_at(Point::new(10, 200));
    app.click_at(app.on_row(1));
    app.idle(6);
    assert_eq!(app.number("answer"), 2);
    app.click_hint("Menu");
    app.click_items(&["Save", "Slot 2"]);
    assert!(app.slots().is_used(2) && app.replays_alike());
}

#[test]
fn a_click_walks_round_a_wall_or_up_to_it_and_a_key_takes_over() {
    let mut app = in_play(&village(), "");
    app.visit(5, 0);
    assert_eq!(app.hero_tile(), [5, 0]);
    app.visit(2, 0);
    assert_eq!(app.hero_tile(), [3, 0]);
    app.click_at(app.on_tile(0, 0));
    app.type_keys(&["ArrowDown"]);
    app.idle(150);
    assert_eq!(app.hero_tile()[0], 3);
}

#[test]
fn a_click_or_a_tap_counts_however_slow_it_is_and_whenever_in_a_walk_it_comes() {
    let kit = village();
    for press in [App::mouse, App::touch] {
        for ticks in 0..20 {
            let mut app = in_play(&kit, "");
            app.click_at(app.on_tile(1, 2));
            app.idle(ticks);
            let ann = app.on_tile(4, 1);
            press(&mut app, Contact::Down, ann);
            app.idle(ticks);
            press(&mut app, Contact::Up, ann);
            app.idle(100);
            assert!(app.narration().scene.starts_with("Ann:"), "after {ticks} ticks");
        }
    }
}

#[test]
fn a_walk_stops_for_a_scene_and_a_place_with_no_way_to_it_is_ignored() {
    let kit = Kit::game("@.T..#.", &["T trigger script=hail"], "=== hail\nHalt!");
    let mut app = in_play(&kit, "");
    app.visit(6, 0);
    assert_eq!(app.hero_tile(), [0, 0]);
    app.visit(4, 0);
    assert_eq!((app.hero_tile(), app.narration().scene.as_str()), ([2, 0], "Halt!"));
}

#[test]
fn a_click_on_a_joined_edge_crosses_it() {
    let kit = Kit::game("@..", &[], "");
    kit.write("east.tmx", tmx("...", &[]));
    let map = |name: &str, x: u32| {
        format!(r#"{{"fileName": "{name}.tmx", "x": {x}, "y": 0, "width": 96, "height": 32}}"#)
    };
    kit.write("all.world", format!(r#"{{"maps": [{}, {}]}}"#, map("main", 0), map("east", 96)));
    let mut app = in_play(&kit, "");
    app.visit(2, 0);
    assert_eq!(app.run.game.state().map(), "east");
}

#[test]
fn a_held_press_leads_the_hero_and_so_pushes_a_block() {
    let mut app = in_play(&Kit::game("@B....", &["B npc pushable=true behavior=still"], ""), "");
    app.mouse(Contact::Down, app.on_tile(5, 0));
    app.idle(90);
    assert!(app.hero_tile()[0] >= 2);
}

#[test]
fn hover_does_not_scroll_a_long_list_and_two_clicks_buy_two_of_one_ware() {
    let mut app = in_play(&village(), "");
    app.visit(0, 3);
    let rows = app.rows_on_screen();
    let top = app.on_row(0);
    for down in 0..7 * 36 - 20 {
        app.mouse(Contact::Moved, top + Point::new(0, down));
        app.idle(1);
    }
    assert!(app.rows_on_screen() == rows);
    let at = app.on_row(6);
    for _ in 0..2 {
        app.click_at(at);
        app.idle(12);
    }
    assert_eq!([app.number("ware6"), app.number("gold")], [2, 48]);
    app.scroll(3);
    app.idle(8);
    assert_eq!(app.narration().cursor, "ware9, 1, You have 0, Useful., 10/12");
    app.right_click();
    app.idle(2);
    assert!(app.run.game.sim.world.menu.is_none() && app.replays_alike());
}

#[test]
fn a_finger_looks_at_a_ware_before_it_buys_and_a_swipe_buys_nothing() {
    let mut app = in_play(&village(), "");
    app.tap_at(app.on_tile(0, 3));
    app.idle(60);
    for bought in [0, 1] {
        app.tap_at(app.on_row(2));
        app.idle(6);
        assert_eq!(app.number("ware2"), bought);
    }
    let from = app.on_row(2);
    app.touch(Contact::Down, from);
    app.touch(Contact::Moved, from - Point::new(0, 70));
    app.touch(Contact::Up, from - Point::new(0, 70));
    app.idle(8);
    assert!(app.narration().cursor.ends_with("5/12") && app.number("gold") == 49);
}

#[test]
fn clicking_through_text_takes_no_choice() {
    let mut app = in_play(&village(), "");
    app.visit(4, 1);
    for _ in 0..30 {
        app.click_at(Point::new(590, 320));
        app.idle(2);
    }
    assert!(app.rows_on_screen().iter().any(|(_, place)| place.contains(Point::new(590, 320))));
    assert_eq!(app.number("answer"), 0);
}

#[test]
fn the_menus_follow_hover_and_the_wheel_and_a_right_click_goes_back() {
    let mut app = on_title(&village());
    app.mouse(Contact::Moved, middle(app.place_of_item("Quit")));
    assert_eq!(app.narration().cursor, "Quit, 3/3");
    app.scroll(-9);
    assert_eq!(app.narration().cursor, "New game, 1/3");
    app.click_items(&["Options", "Controls", "Fire"]);
    for page in [MenuPage::Controls, MenuPage::Options, MenuPage::Title] {
        app.right_click();
        assert_eq!(app.menu_page(), Some(page));
    }
}

#[test]
fn a_thumb_that_is_off_the_arrow_still_moves_the_cursor() {
    let mut app = on_title(&village());
    app.push_pad(Input::DOWN | Input::RIGHT, Device::Touch);
    assert_eq!(app.narration().cursor, "Options, 2/3");
}
