//! What a story can ask about its game, and starting at an object or with a list set.

use crate::kit::{Kit, assert_mentions, json, tile, tmx};
use tilewalk::Options;

fn game(line: &str) -> Kit {
    let story =
        format!("LIST tools = (axe), saw, rope\n=== k\n>>> spawn coin 2 0\n>>> spawn coin 2 1\n{line}");
    let kit = Kit::game("@..\nS.A", &["S sign script=k", "A npc behavior=still"], &story);
    let more = "mana = 5\n[kinds]\ncoin = { solid = false }\n[items]\nbun = { name = \"Hot bun\", price = 7, weight = 2 }";
    kit.write("game.toml", kit.read("game.toml") + more);
    kit
}

fn warnings(kit: &Kit) -> String {
    kit.project().warnings().map(|warning| format!("{warning}\n")).collect()
}

#[test]
fn a_story_can_ask_for_the_map_an_item_the_last_spawn_and_properties_of_its_own() {
    let kit = game(concat!(
        r#"{current_map()} {last_spawned()} {get(last_spawned(), "y")} {get("hero", "mana")} "#,
        r#"{get("bun", "name")} {get("items.bun", "price")} {get("bun", "sells_for")} {get("bun", "weight")}"#
    ));
    assert_eq!(json(&kit.after("action wait"))["dialogue"]["text"], "main coin:2 1 5 Hot bun 7 3 2");
    assert_eq!(warnings(&kit), "");
}

#[test]
fn check_notices_a_property_that_nothing_has_and_one_that_nothing_reads() {
    let found = warnings(&game(r#"{get("hero", "manna")}"#));
    assert_mentions(
        &found,
        &["nothing has the property `manna`", "did you mean `mana`", "`weight` means nothing"],
    );
    let kit = game("Hello.");
    kit.edit("game.toml", "price", "prize");
    assert_mentions(&kit.refusal(), &["prize", "price"]);
}

#[test]
fn play_can_start_at_an_object_of_any_map_and_a_replay_keeps_that() {
    let kit = game("Hello.");
    kit.write("inn.tmx", tmx("@..T", &["T trigger"]));
    assert_eq!(tile(&kit.with(Options::new().at_object("A")), "hero"), [2, 0]);
    kit.with(Options::new().at_object("T").input("wait").record(kit.path("run.replay")));
    let again = kit.with(Options::new().replay(kit.path("run.replay")));
    assert_eq!((again.state().map(), tile(&again, "hero")), ("inn", [3, 0]));
}

#[test]
fn a_list_is_set_by_its_items() {
    let kit = game("{tools} / {LIST_INVERT(tools)}");
    let said = |items: &str| {
        json(&kit.with(Options::new().set("tools", items).input("action wait")))["dialogue"]["text"].clone()
    };
    assert_eq!(
        [said("rope, saw"), said("(tools.saw)"), said("")],
        ["saw, rope / axe", "saw / axe, rope", "/ axe, saw, rope"]
    );
}
