//! The goals `buy` and `use`, the word `snap`, and what a failed goal says.

use crate::kinds::var;
use crate::kit::{Kit, assert_mentions, json};

const STORY: &str =
    "VAR gold = 9\nVAR drunk = 0\n=== k\nWelcome.\n>>> shop gold rope potion crown\nBye.\n-> END
=== drink\n~ potion--\n~ drunk++\nGlug.\n-> END";
const ITEMS: &str =
    "[items]\nrope = { price = 1 }\npotion = { name = 'Red potion', price = 3, use = 'drink' }
crown = { price = 300 }\nmap = {}\n";

fn market() -> Kit {
    let kit = Kit::game("@.S#T", &["S sign script=k", "T npc script=k"], STORY);
    kit.write("game.toml", kit.read("game.toml") + ITEMS);
    kit
}

#[test]
fn buy_skips_to_the_shop_and_use_closes_it() {
    let kit = market();
    let mut game = kit.after("talk S buy potion buy \"red potion\" buy rope");
    assert_eq!(["gold", "potion", "rope"].map(|name| var(&game, name)), ["2", "2", "1"]);
    assert_eq!(json(&game)["menu"]["kind"], "shop");
    game.play("use potion use potion").unwrap();
    assert_eq!(["potion", "drunk"].map(|name| var(&game, name)), ["0", "2"]);
    assert_eq!(game.state().dialogue().unwrap().text(), "Glug.");
}

#[test]
fn an_item_goal_that_cannot_be_met_says_why() {
    let kit = market();
    for (input, why) in [
        ("buy potion", "no shop is open"),
        ("talk S buy crown", "it costs 300, and the hero has 9"),
        ("talk S buy map", "but only rope, potion, crown"),
        ("talk S buy potoin", "did you mean `potion`"),
        ("use potion", "the hero has none"),
        ("talk S buy rope use rope", "it has no use"),
        ("use", "`use` has nothing after it"),
    ] {
        assert_mentions(&kit.start().play(input).unwrap_err().to_string(), &[why]);
    }
}

#[test]
fn a_failed_goal_says_where_the_thing_sought_is() {
    let error = market().start().play("talk T").unwrap_err();
    assert_mentions(&error.to_string(), &["`T` is at 4,0 on map `main`"]);
}

#[test]
fn a_snap_takes_no_tick_and_needs_a_plain_name_of_its_own() {
    let kit = market();
    assert_eq!(kit.after("snap a talk S snap b skip snap c").state(), kit.after("talk S skip").state());
    for (input, why) in [
        ("snap", "nothing after it"),
        ("snap ../a", "cannot be called"),
        ("snap a snap A", "two checkpoints"),
    ] {
        assert_mentions(&kit.start().play(input).unwrap_err().to_string(), &[why]);
    }
}
