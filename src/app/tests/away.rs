//! Play waits for a player who has been away.

use super::*;

fn come_back(app: &mut App) -> u64 {
    app.set_away(true);
    app.idle(3);
    app.set_away(false);
    app.run.game.state().tick()
}

#[test]
fn coming_back_leaves_the_game_paused_until_the_player_acts_and_that_act_does_nothing_else() {
    let acts: [fn(&mut App); 4] = [
        |app| app.type_keys(&["KeyX"]),
        |app| app.click_at(app.on_tile(1, 1)),
        |app| app.tap_at(app.on_tile(1, 1)),
        |app| app.push_pad(Input::FIRE, Device::Gamepad(0)),
    ];
    for act in acts {
        let mut app = in_play(&village(), "");
        let tick = come_back(&mut app);
        app.type_keys(&["AltLeft", "ShiftLeft", "Tab"]);
        app.mouse(Contact::Moved, Point::new(5, 5));
        app.idle(60);
        assert_eq!(app.run.game.state().tick(), tick);
        assert_eq!(app.narration().scene, "Paused, Click or press Enter to go on");
        act(&mut app);
        app.idle(20);
        assert!(app.run.game.state().tick() > tick);
        assert!(app.run.history.unwrap().inputs.iter().all(|input| *input == Input::NONE));
    }
}

#[test]
fn a_pause_that_was_asked_for_outlasts_the_click_that_comes_back() {
    let mut app = in_play(&village(), "");
    app.type_keys(&["KeyP"]);
    come_back(&mut app);
    for is_paused in [true, false] {
        app.click_at(Point::new(5, 5));
        assert_eq!(app.pause.is_on, is_paused);
    }
}

#[test]
fn a_gamepad_does_not_play_a_game_that_is_out_of_sight() {
    let mut app = in_play(&village(), "");
    app.set_away(true);
    app.push_pad(Input::ACTION, Device::Gamepad(0));
    assert_eq!(app.run.game.state().tick(), 1);
}

#[test]
fn a_menu_that_was_open_meanwhile_needs_no_more_than_its_own_key() {
    let mut app = in_play(&village(), "");
    app.type_keys(&["Escape"]);
    let tick = come_back(&mut app);
    app.type_keys(&["Enter"]);
    assert!(app.run.game.state().tick() > tick);
}

#[test]
fn in_a_page_f5_is_the_browsers_and_f6_saves() {
    let mut app =
        open(&village(), &Memory::default(), Environment { is_page: true, ..Environment::default() });
    app.new_game();
    assert_eq!(app.hotkey_of("F5", None), None);
    app.type_keys(&["F6", "F1"]);
    assert!(app.slots().is_used(0) && app.narration().scene.contains("F6 Save"));
}
