//! The screens that a story opens: a name, a panel, and text with tags.

use super::*;

fn telling(lines: &str) -> App {
    let story = format!("VAR name = \"\"\n=== tell\n{lines}\n-> END");
    let mut app = in_play(&Kit::game("@A", &["A npc script=tell behavior=still"], &story), "");
    app.visit(1, 0);
    app
}

#[test]
fn a_keyboard_types_a_name_even_with_the_letters_of_buttons_and_shortcuts() {
    let mut app = telling(">>> ask name\nHello, {name}.");
    for (key, symbol) in [
        ("KeyZ", Some('Z')),
        ("KeyP", Some('p')),
        ("KeyX", Some('x')),
        ("Backspace", None),
        ("KeyA", Some('a')),
    ] {
        app.press(key, symbol, false);
        app.release(key);
    }
    app.idle(8);
    assert_eq!(app.narration().scene, "Name, Zpa, Enter Done, Backspace Delete");
    app.type_keys(&["Enter"]);
    assert!(app.narration().scene == "Hello, Zpa." && app.replays_alike());
}

#[test]
fn one_press_accepts_a_name_that_the_story_suggests() {
    let mut app = telling("~ name = \"Wren\"\n>>> ask name\nHello, {name}.");
    app.type_keys(&["Enter"]);
    assert!(app.narration().scene == "Hello, Wren." && app.replays_alike());
}

#[test]
fn one_tap_takes_a_letter_and_escape_opens_the_menu_over_a_name() {
    let mut app = telling(">>> ask name");
    app.tap_at(app.on_row(15));
    app.idle(12);
    assert_eq!(app.run.game.sim.spelling().unwrap().name, "P");
    app.type_keys(&["Escape"]);
    assert_eq!(app.menu_page(), Some(MenuPage::Pause));
}

#[test]
fn a_panel_is_read_out_with_its_keys_and_escape_closes_it() {
    let mut app = telling(">>> panel Tips\nPress <key=fire> to <color=red>swing</color>.");
    assert_eq!(app.narration().scene, "Tips: Press X to swing.");
    assert_eq!(app.hint_texts(), ["Esc Back"]);
    app.type_keys(&["Escape"]);
    assert!(app.run.game.sim.world.dialogue().is_none() && app.menu.is_none());
}
