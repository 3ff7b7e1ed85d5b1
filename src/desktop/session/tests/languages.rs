//! Translating while the game runs.

use super::session;
use crate::game::Options;
use crate::tests::kit::Kit;
use winit::keyboard::KeyCode::*;

#[test]
fn an_edit_of_a_po_file_shows_in_the_game_that_is_running() {
    let kit =
        Kit::game("@\nA", &["A npc behavior=still script=hi"], "VAR met = 0\n=== hi\n~ met++\nHello {met}.");
    kit.write("lang/de.po", "msgid \"Hello {met}.\"\nmsgstr \"Hallo {met}.\"");
    let mut session = session(&kit, Options::new().language("de"));
    session.pick("Neues Spiel");
    let talk = |session: &mut super::Session| {
        session.tap(&[KeyZ]);
        session.idle(20);
        let text = session.app.run.game.state().dialogue().unwrap().text().to_owned();
        session.tap(&[KeyZ]);
        session.idle(20);
        text
    };
    assert_eq!(talk(&mut session), "Hallo 1.");
    kit.edit("lang/de.po", "Hallo", "Moin");
    session.reload();
    assert_eq!(talk(&mut session), "Moin 2.");

    kit.edit("lang/de.po", "msgstr \"", "msgstr ");
    session.reload();
    assert!(session.app.notices.reload_error.as_ref().unwrap().contains("de.po:2"));
    assert_eq!(talk(&mut session), "Moin 3.");
}

#[test]
fn the_windows_title_is_translated_and_on_one_line() {
    let kit = Kit::game("@", &[], "");
    kit.write("game.toml", "title = 'The Inn'\n".to_owned() + &kit.read("game.toml"));
    kit.write("lang/de.po", "msgid \"The Inn\"\nmsgstr \"Das\\tGasthaus\"");
    assert_eq!(session(&kit, Options::new().language("de")).title(), "Das Gasthaus - tilewalk");
}
