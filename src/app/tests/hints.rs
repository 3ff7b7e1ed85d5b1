//! The names of keys and buttons, and rebinding.

use super::*;

fn action_name(app: &App) -> &str {
    let buttons = &app.run.game.art_overrides.preferences.buttons;
    &buttons.iter().find(|(button, _)| *button == Input::ACTION).unwrap().1
}

#[test]
fn hints_name_a_key_that_is_sure_and_then_what_the_player_last_used() {
    let mut app = on_title(&village());
    assert_eq!(app.hint_texts()[0], "Enter Choose");
    app.press("KeyZ", Some('w'), false);
    assert_eq!(action_name(&app), "W");
    for (device, name) in
        [(Device::Gamepad(0x054c), "Cross"), (Device::Gamepad(0x045e), "A"), (Device::Touch, "A")]
    {
        app.push_pad(Input::RUN, device);
        assert_eq!(action_name(&app), name);
    }
    app.push_pad(Input::BAG, Device::Touch);
    assert_eq!(app.hint_texts(), ["B Back"]);
}

#[test]
fn escape_closes_the_bag_before_it_opens_the_menu() {
    let mut app = in_play(&village(), "");
    app.type_keys(&["KeyC"]);
    assert_eq!(app.hint_texts(), ["Esc Back"]);
    app.type_keys(&["Escape"]);
    let world = &app.run.game.sim.world;
    assert!(world.menu.is_none() && world.shots.is_empty() && app.menu.is_none());
    app.type_keys(&["Escape"]);
    assert_eq!(app.hint_texts(), ["Enter Choose", "Esc Back", "F1 Help"]);
}

#[test]
fn a_refused_key_is_told_why() {
    let refusals = [
        ("Enter", "Enter always chooses"),
        ("NumpadEnter", "Pad Enter always chooses"),
        ("F9", "F9 has another use"),
        ("AltLeft", "That key belongs to the system"),
    ];
    for (key, reason) in refusals {
        let mut app = on_title(&village());
        app.click_items(&["Options", "Controls", "Fire"]);
        app.type_keys(&[key]);
        assert_eq!(app.narration().notices, reason);
        assert_eq!(app.settings.keys["fire"], ["KeyX"]);
    }
}

#[test]
fn both_enters_choose_whatever_is_bound() {
    for settings in
        ["", "[keys]\naction = []", "[keys]\naction = [\"KeyQ\"]\nup = [\"Enter\", \"NumpadEnter\"]"]
    {
        for key in ["Enter", "NumpadEnter"] {
            let mut app = in_play(&village(), settings);
            app.type_keys(&["Escape", key]);
            assert_eq!(app.menu_page(), None, "{key} with {settings}");
        }
    }
    let mut app = in_play(&village(), "[keys]\naction = []");
    app.visit(0, 3);
    app.type_keys(&["NumpadEnter"]);
    assert_eq!((app.number("ware0"), action_name(&app)), (1, "Enter"));
}

#[test]
fn what_is_printed_on_a_chosen_key_is_remembered() {
    let kit = village();
    let memory = Memory::default();
    let mut app = open(&kit, &memory, Environment::default());
    app.click_items(&["Options", "Controls", "Fire"]);
    app.press("BracketLeft", Some('ü'), false);
    assert_eq!(open(&kit, &memory, Environment::default()).button_name("fire"), "Ü");
}
