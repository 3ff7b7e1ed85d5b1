//! A game's own words in the menus, and saving that is left to its story.

use super::{console, playing};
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
    let mut console = console(&kit, Options::new());
    console.pick("Neues Spiel");
    console.tap(&[F5, Escape]);
    assert_mentions(&console.said(), &["chooses where"]);
    assert!(
        console.app.menu.as_ref().unwrap().items.iter().all(|item| !["Save", "Load"].contains(&&*item.label))
    );
    console.tap(&[Escape, KeyD]);
    console.idle(30);
    assert!(!console.app.slots().can_continue());
    console.tap(&[KeyZ]);
    assert_mentions(&console.said(), &["Rast gesichert"]);
    console.hold(KeyD, 16);
    console.tap(&[Escape]);
    console.pick("Load");
    console.pick("Rast");
    assert_eq!(tile(&console.app.run.game, "hero"), [1, 0]);
}

#[test]
fn scripted_play_writes_no_save() {
    let kit = inn();
    let mut console = console(&kit, Options::new().input("right wait*30 action wait"));
    console.idle(40);
    assert!(!console.app.slots().can_continue() && console.app.run.game.state().dialogue().is_none());
}

#[test]
fn the_bag_has_a_key() {
    let kit = inn();
    let mut console = console(&kit, playing());
    console.tap(&[KeyC]);
    assert_eq!(json(&console.app.run.game)["menu"]["kind"], "bag");
}
