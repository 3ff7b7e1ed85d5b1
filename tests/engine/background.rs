//! Knots that run while the world does, and orders that are not waited for.

use crate::kinds::{SWORD, failure, health, in_each_mode, is_there, lively, var};
use crate::kit::{Kit, assert_mentions, position, tile, tmx};
use tilewalk::{Game, Options};

const COUNT: &str = "=== count\n>>> wait 10\n~ a++\n";

fn reloaded(kit: &Kit, game: &Game) -> Game {
    game.save(kit.path("a.save")).unwrap();
    kit.with(Options::new().load(kit.path("a.save")))
}

fn with_a_second_map(kit: Kit) -> Kit {
    kit.write("other.tmx", tmx(".D.", &["D door map=main.tmx to=D"]));
    kit
}

#[test]
fn a_routine_runs_again_and_again_while_the_hero_plays() {
    in_each_mode(
        &lively("@........\nA........", &["A npc behavior=still routine=count"], "", COUNT),
        |game| {
            game.play("right*49").unwrap();
            assert_eq!(var(game, "a"), "4");
            game.play("right").unwrap();
            assert_eq!(var(game, "a"), "5");
            assert!(tile(game, "hero")[0] >= 5);
        },
    );
}

#[test]
fn a_routine_that_never_waits_runs_once_a_tick() {
    let game = lively("@A", &["A npc routine=count"], "", "=== count\n~ a++").after("wait*25");
    assert_eq!(var(&game, "a"), "25");
}

#[test]
fn a_loop_that_never_waits_is_an_error_once_and_the_rest_go_on() {
    let story = format!("=== spin\n~ b++\n>>> face self west\n-> spin\n{COUNT}");
    let mut game =
        lively("@.AB", &["A npc behavior=still routine=spin", "B npc routine=count"], "", &story).start();
    assert_mentions(&game.play("wait").unwrap_err().to_string(), &["endless", "story.ink:", "`spin`"]);
    game.play("right*25").unwrap();
    assert_eq!((var(&game, "a"), tile(&game, "hero")), ("2".into(), [1, 0]));

    assert_mentions(&failure(&lively("@", &[], "", ">>> start x\n=== x\n>>> start x"), "wait"), &["endless"]);
    let kit = lively("@", &[], "", ">>> start x\n=== x\n>>> start y\n=== y\n>>> start x");
    assert_mentions(&failure(&kit, "wait"), &["endless", "story.ink:"]);
}

#[test]
fn a_loop_that_waits_may_go_on_for_ever() {
    let game = lively("@", &[], "", ">>> start x\n=== x\n>>> wait 1\n~ a++\n-> x").after("wait*1501");
    assert_eq!(var(&game, "a"), "1500");
}

#[test]
fn a_routine_ends_with_its_character_and_begins_afresh_when_that_is_shown() {
    let story = ">>> start blink\n=== blink\n>>> wait 15\n>>> hide A\n>>> wait 30\n>>> show A\n\
        === count\n~ b++\n>>> wait 10\n~ a++";
    let mut game =
        lively("@A", &["A npc behavior=still health=1 routine=count"], SWORD, story).after("wait*50");
    assert_eq!([var(&game, "a"), var(&game, "b")], ["1", "3"]);
    game.play("fire wait*50").unwrap();
    assert_eq!([var(&game, "a"), var(&game, "b")], ["1", "3"]);
}

#[test]
fn each_of_a_kind_has_its_own_routine() {
    let story = ">>> spawn bee 1 0\n>>> wait 5\n>>> spawn bee 2 0\n=== buzz\n~ temp own = get(\"self\", \"name\")\n>>> wait 10\n~ seen += own";
    let game = lively("@..", &[], "[kinds.bee]\nroutine = 'buzz'\nlifetime = 18", story).after("wait*60");
    assert_eq!(var(&game, "seen"), "bee:1bee:2");
}

#[test]
fn a_routine_can_be_changed_by_itself_and_is_not_begun_again_by_the_same() {
    let story = format!(
        "=== first\n~ b++\n>>> set self routine count\n>>> wait 1\n-> first\n{COUNT}=== nag\n>>> set A routine {{b: count|first}}"
    );
    let game = lively("@A", &["A npc routine=first"], "routine = 'nag'", &story).after("wait*35");
    assert_eq!([var(&game, "a"), var(&game, "b")], ["3", "1"]);
}

#[test]
fn off_the_map_a_routine_stops_and_a_started_knot_goes_on_until_it_needs_the_map() {
    let objects =
        ["D door map=other.tmx to=D", "A npc behavior=still routine=count", "T thing on_touch=touch"];
    let story = format!(
        "{COUNT}=== touch\n>>> start clock\n=== clock\n>>> wait 40\n~ seen = \"due\"\n>>> hide A\n~ seen = \"rang\"\n=== own\n>>> wait 100\n~ b++"
    );
    let kit = with_a_second_map(lively("@TD.\nA...", &objects, "routine = 'own'", &story));
    let mut game = kit.after("right*16 wait*40");
    let counted = var(&game, "a");
    game.play("wait*70").unwrap();
    assert_eq!((game.state().map(), var(&game, "a"), var(&game, "seen")), ("other", counted, "due".into()));
    assert_eq!(var(&game, "b"), "1");
    game = reloaded(&kit, &game);
    game.play("right*8 left*8 wait*90").unwrap();
    assert_eq!((game.state().map(), var(&game, "seen")), ("main", "rang".into()));
    assert!(!game.state().actor("A").unwrap().active());
}

#[test]
fn start_runs_a_knot_once_and_stop_ends_it() {
    for (orders, count) in [
        (">>> start count", "1"),
        (">>> start count\n>>> start Count", "1"),
        (">>> start count\n>>> stop count", "0"),
        (">>> stop count", "0"),
        (">>> start again", "3"),
        (">>> start again\n>>> start later", "1"),
    ] {
        let story = format!(
            "{orders}\n{COUNT}=== again\n>>> wait 10\n~ a++\n>>> start again\n=== later\n>>> wait 15\n>>> stop again\n>>> stop later\n~ a = 9"
        );
        assert_eq!(var(&lively("@", &[], "", &story).after("wait*35"), "a"), count, "{orders}");
    }
}

#[test]
fn speech_or_a_choice_makes_it_a_scene_and_the_others_rest_meanwhile() {
    for words in ["Hello.", "+ [Yes]\n-"] {
        let story = format!(">>> start talk\n=== talk\n>>> wait 5\n{words}\n~ b++\n{COUNT}");
        let kit = lively("@....\nA....", &["A npc behavior=still routine=count"], "", &story);
        in_each_mode(&kit, |game| {
            *game = reloaded(&kit, game);
            game.play("wait*6 right*40").unwrap();
            assert!(game.state().dialogue().is_some() && game.save(kit.path("b.save")).is_err());
            assert_eq!((position(game, "hero"), var(game, "a")), ([0, 0], "0".into()));
            game.play("action wait*8").unwrap();
            assert_eq!([var(game, "a"), var(game, "b")], ["1", "1"]);
        });
    }
}

#[test]
fn a_knot_that_has_spoken_returns_to_the_background_by_starting_itself() {
    let kit = lively("@....", &[], "", ">>> start nag\n=== nag\n>>> wait 30\nHey.\n>>> start nag");
    let game = kit.after("wait*40 action right*16");
    assert_eq!((tile(&game, "hero"), game.state().dialogue()), ([2, 0], None));
}

#[test]
fn orders_with_an_ampersand_run_side_by_side_and_wait_all_waits_for_them() {
    for mode in crate::kinds::MODES {
        let [one, two] = ["A", "B"].map(|name| format!("{name} npc behavior=still movement={mode}"));
        let story = ">>> walk A 4 1 &\n>>> walk B 2 2&\n>>> walk hero 3 0 &\n~ a = 1\n>>> wait all\nThere.";
        in_each_mode(&lively("@....\nA....\nB....", &[&one, &two], "", story), |game| {
            game.play("wait*9").unwrap();
            assert_eq!(var(game, "a"), "1");
            assert!(["hero", "A", "B"].iter().all(|name| position(game, name)[0] >= 32));
            game.play("wait*21").unwrap();
            assert!(game.state().dialogue().is_none());
            game.play("wait*4").unwrap();
            assert_eq!(["hero", "A", "B"].map(|name| position(game, name)), [[96, 0], [128, 32], [64, 64]]);
            assert!(game.state().dialogue().is_some());
        });
    }
}

#[test]
fn what_a_scene_has_not_waited_for_goes_on_through_speech_and_after_it() {
    let kit = lively("@........\nA........", &["A npc behavior=still"], "", ">>> walk A 8 1 &\nOff I go.");
    in_each_mode(&kit, |game| {
        game.play("wait*15").unwrap();
        assert_eq!(position(game, "A"), [64, 32]);
        game.play("action right*10").unwrap();
        assert!(position(game, "hero")[0] > 8);
        *game = reloaded(&kit, game);
        game.play("wait*50").unwrap();
        assert_eq!(position(game, "A"), [256, 32]);
    });
}

#[test]
fn a_walk_in_the_background_gives_up_when_someone_blocks_it() {
    let story = ">>> start errand\n=== errand\n>>> walk A 0 0\n~ a = 1";
    in_each_mode(&lively(".@..A", &["A npc behavior=still"], "", story), |game| {
        game.play("wait*90").unwrap();
        assert_eq!((var(game, "a"), tile(game, "A"), tile(game, "hero")), ("1".into(), [2, 0], [1, 0]));
    });
    assert_mentions(&failure(&lively(".#.@A", &["A npc"], "", story), "wait*90"), &["no way there"]);
}

#[test]
fn a_walker_that_is_left_behind_is_its_own_again() {
    let story = "{go > 1: -> END}\n>>> start errand\n=== errand\n>>> walk A 7 1 &\n>>> warp other 0 0\n>>> wait 5\n>>> warp main 0 0";
    let objects = ["A npc behavior=target target=T", "T", "D"];
    let game = with_a_second_map(lively("@......D\nT.A.....", &objects, "", story)).after("wait*90");
    assert_eq!(tile(&game, "A"), [0, 1]);
}

#[test]
fn a_routine_can_be_hit_and_can_hit_back_while_it_walks() {
    let story = "=== pace\n>>> walk self 1 0\n>>> walk self 4 0";
    in_each_mode(
        &lively("@...A", &["A npc behavior=still health=4 damage=1 routine=pace"], SWORD, story),
        |game| {
            game.play("wait*30").unwrap();
            assert_eq!(health(game, "hero"), 5);
            game.play("fire*200").unwrap();
            assert!(!is_there(game, "A"));
        },
    );
}

#[test]
fn a_save_holds_a_knot_in_a_tunnel_with_its_temporaries_and_one_on_its_last_line() {
    let story = ">>> start outer\n>>> start last\n=== outer\n~ temp own = 7\n-> inner(2) ->\n~ a += own\n\
        === inner(n)\n>>> wait 20\n~ a += n\n->->\n=== last\n~ b++\n>>> wait 20";
    let kit = lively("@", &[], "", story);
    let mut game = reloaded(&kit, &kit.after("wait*10"));
    game.play("wait*10").unwrap();
    assert_eq!(var(&game, "a"), "0");
    game.play("wait*40").unwrap();
    assert_eq!([var(&game, "a"), var(&game, "b")], ["9", "1"]);
}

#[test]
fn after_an_edit_each_knot_that_is_still_there_goes_on() {
    let story = ">>> start one\n>>> start two\n>>> start three\n=== one\n~ a++\n>>> wait 20\n~ seen += \"1\"\n\
        === two\n~ b++\n>>> wait 20\n~ seen += \"2\"\n=== three\n>>> wait 20\n~ seen += \"3\"";
    let kit = lively("@", &[], "", story);
    kit.after("wait*10").save(kit.path("a.save")).unwrap();
    kit.edit("story.ink", "=== one", "=== new\nHello.\n=== one");
    kit.edit("story.ink", "~ b++\n>>> wait 20", "~ b++\n>>> wait 2");
    kit.edit("story.ink", "three", "renamed");
    let game = kit.with(Options::new().load(kit.path("a.save")).input("wait*40"));
    assert_eq!(["a", "b", "seen"].map(|name| var(&game, name)), ["1", "1", "12"]);
}
