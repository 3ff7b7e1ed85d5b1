//! What a player meets: pauses, hasty presses, help, slots, and an export's lack of tools.

use super::{lane, playing, session, session_of};
use crate::app::menu::MenuPage;
use crate::desktop::Session;
use crate::game::{Options, Project};
use crate::gfx::Surface;
use crate::tests::kit::{Kit, position};
use winit::keyboard::KeyCode::*;

impl Session {
    fn screen(&self) -> Surface {
        let mut surface = Surface::new(640, 480);
        self.draw(&mut surface);
        surface
    }

    fn mash(&mut self, presses: u32) {
        for _ in 0..presses {
            self.hold(KeyZ, 2);
            self.idle(3);
        }
    }
}

#[test]
fn play_waits_for_a_player_who_is_away_and_says_so_but_scripted_input_goes_on() {
    let kit = lane();
    let mut session = session(&kit, Options::new().input("right*8"));
    session.app.set_away(true);
    session.idle(30);
    assert_eq!(session.app.run.game.state().tick(), 8);
    assert!(session.screen() != session.app.run.game.frame());
    session.app.set_away(false);
    session.idle(30);
    session.tap(&[Enter]);
    assert!(session.app.run.game.state().tick() == 9 && session.screen() == session.app.run.game.frame());
}

#[test]
fn tapping_through_text_takes_no_choice_and_loads_no_save() {
    let story = "=== go\nOne.\nTwo?\n+ [Yes]\n+ [No]\n- The end.\n>>> end";
    let kit = Kit::game("@T", &["T trigger script=go"], story);
    let mut session = session(&kit, playing());
    session.tap(&[F5]);
    session.hold(KeyD, 9);
    session.mash(40);
    assert_eq!(session.app.run.game.state().dialogue().unwrap().choices().len(), 2);
    session.idle(10);
    session.mash(40);
    assert_eq!(session.app.menu.as_ref().map(|menu| menu.page()), Some(MenuPage::Title));
    session.idle(30);
    session.tap(&[KeyZ]);
    assert!(session.app.menu.is_none());
}

#[test]
fn a_hint_in_the_hud_names_the_key_as_it_is_bound() {
    let hinting = |hint: &str| {
        let kit = lane();
        kit.write("game.toml", kit.read("game.toml") + &format!("[ui]\nhud = \"{hint}\""));
        kit
    };
    let kit = hinting("X-ray: hold X (X), Z");
    let mut rebound = session(&kit, playing());
    rebound.tap(&[Escape]);
    rebound.app.learn_key("KeyZ", 'y');
    rebound.pick("Options");
    rebound.pick("Controls");
    rebound.pick("Fire");
    rebound.tap(&[KeyK]);
    assert!(rebound.app.run.game.frame() == hinting("X-ray: hold K (K), Y").start().frame());
}

#[test]
fn a_slot_shows_its_place_and_its_picture() {
    let kit = lane();
    let mut session = session(&kit, playing());
    session.tap(&[F5, Escape]);
    session.pick("Load");
    let menu = session.app.menu.as_ref().unwrap();
    assert_eq!((menu.items[0].value.as_str(), menu.slot_picture.is_some()), ("Main  0:00", true));
    session.tap(&[ArrowDown]);
    assert!(session.app.menu.as_ref().unwrap().slot_picture.is_none());
}

#[test]
fn a_slot_takes_a_maps_place_for_its_name_only_if_that_is_text() {
    for (property, shown) in [("value='The Mint'", "The Mint  0:00"), ("type='int' value='3'", "Main  0:00")]
    {
        let kit = lane();
        kit.edit(
            "main.tmx",
            "</map>",
            &format!("<properties><property name='place' {property}/></properties></map>"),
        );
        let mut session = session(&kit, playing());
        session.tap(&[F5]);
        assert_eq!(session.app.slots().summary(0), shown);
    }
}

#[test]
fn an_export_has_no_tools_and_rewinds_only_if_its_author_says() {
    for (line, x) in [("", 64), ("rewind = true\n", 32)] {
        let kit = lane();
        kit.write("game.toml", line.to_owned() + &kit.read("game.toml"));
        kit.write("out/game.tilewalk", crate::export::gather(&kit.project()).unwrap().archive);
        let mut session = session_of(&kit, &Project::load(kit.path("out/game.tilewalk")).unwrap(), playing());
        session.tap(&[F2, F3, F7, Tab, Period]);
        session.drop_file(&kit.path("tiles.png"));
        session.hold(KeyD, 16);
        session.hold(Backspace, 8);
        assert_eq!((position(&session.app.run.game, "hero"), session.said()), ([x, 0], String::new()));
        assert!(session.screen() == session.app.run.game.frame());
    }
}

#[test]
fn each_built_in_game_can_be_chosen_from_the_title_screen_of_another() {
    let games = crate::game::built_in::ALL.map(|name| Project::built_in(name).unwrap());
    let mut session = session_of(&Kit::new(), &games[1], Options::new());
    session.app.offer(games.to_vec());
    assert_eq!(session.app.menu.as_ref().unwrap().page(), MenuPage::Games);
    for (title, map) in [
        ("The Lantern of Alderbrook", "village"),
        ("Five to Four", "tockwell"),
        ("The Light at Saltwick", "town"),
    ] {
        session.pick(title);
        assert!(session.title().starts_with(title));
        assert_eq!(session.app.menu.as_ref().unwrap().page(), MenuPage::Title);
        assert_eq!(session.app.run.game.state().map(), map);
        session.pick("Other game");
    }
    session.pick("Five to Four");
    session.pick("New game");
    assert!(session.app.menu.is_none());
}
