//! A game's own words in the menus, and saving that is left to its story.

use super::{playing, session};
use crate::game::Options;
use crate::tests::kit::{Kit, assert_mentions, json, tile};
use winit::keyboard::KeyCode::*;

fn inn() -> Kit {
    let kit = Kit::game("@T...", &["T trigger script=rest"], "=== rest\n>>> save\nYou rest.");
    let more = "[items.key]\n[words]\n\"New game\" = \"Neues Spiel\"\nautosave = \"Rast\"\nwritten = \"{} gesichert\"";
    kit.write("game.toml", format!("saving = \"script\"\n{}{more}", kit.read("game.toml")));
    kit
}

#[test]
fn the_story_saves_to_a_slot_of_its_own_and_the_player_cannot() {
    let kit = inn();
    let mut session = session(&kit, Options::new());
    session.pick("Neues Spiel");
    session.tap(&[F5, Escape]);
    assert_mentions(&session.said(), &["chooses where"]);
    assert!(
        session.app.menu.as_ref().unwrap().items.iter().all(|item| !["Save", "Load"].contains(&&*item.label))
    );
    session.tap(&[Escape, KeyD]);
    session.idle(30);
    assert!(!session.app.slots().can_continue());
    session.tap(&[KeyZ]);
    assert_mentions(&session.said(), &["Rast gesichert"]);
    session.hold(KeyD, 16);
    session.tap(&[Escape]);
    session.pick("Load");
    session.pick("Rast");
    assert_eq!(tile(&session.app.run.game, "hero"), [1, 0]);
}

#[test]
fn scripted_play_writes_no_save() {
    let kit = inn();
    let mut session = session(&kit, Options::new().input("right wait*30 action wait"));
    session.idle(40);
    assert!(!session.app.slots().can_continue() && session.app.run.game.state().dialogue().is_none());
}

#[test]
fn the_bag_has_a_key() {
    let kit = inn();
    let mut session = session(&kit, playing());
    session.tap(&[KeyC]);
    assert_eq!(json(&session.app.run.game)["menu"]["kind"], "bag");
}
