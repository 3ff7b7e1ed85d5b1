//! What is right where two features meet. `src/tests/laws` looks for more such places.

use crate::kit::{Kit, json, tile};
use crate::land::Land;
use tilewalk::{Game, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];
const ARMED: &str = r#"
[hero]
health = 6
attack = "sword"
[kinds]
sword = { damage = 2, lifetime = 6, radius = 48 }
mine = { damage = 2, lifetime = 60, radius = 48 }
arrow = { behavior = "fly", speed = 8, damage = 1, radius = 48 }
pellet = { behavior = "fly", side = "hero", damage = 1 }
bat = { health = 1, returns = true }
"#;

fn game(ascii: &str, objects: &[&str], story: &str) -> Kit {
    Land::drawn(ascii, objects).game(&format!("VAR n = 0\n=== count\n~ n++\n{story}"), ARMED)
}

fn after(kit: &Kit, mode: &str, input: &str) -> Game {
    kit.with(Options::new().movement(mode).input(input))
}

fn count(game: &Game) -> i64 {
    json(game)["variables"]["n"].as_i64().unwrap()
}

#[test]
fn no_attack_passes_a_wall_but_each_hits_what_is_set_in_one() {
    let objects = ["A npc behavior=still on_hit=count", "S sign solid=true on_hit=count"];
    for (attack, mode) in ["sword", "mine", "arrow"].into_iter().flat_map(|own| MODES.map(|mode| (own, mode)))
    {
        for (ascii, hits) in [("@#A", 0), ("@#S", 0), ("@[A", 0), ("@S#", 1), ("@~A", 1)] {
            // On the grid, the hero would walk into the tile that has the thin wall.
            let walk = if mode == "grid" { 0 } else { 9 };
            let kit = game(ascii, &objects, "");
            kit.edit("game.toml", "attack = \"sword\"", &format!("attack = \"{attack}\""));
            let mut game = kit.with(Options::new().movement(mode));
            game.set_property("hero", "facing", "east").unwrap();
            game.play(&format!("right*{walk} fire wait*20")).unwrap();
            assert_eq!(count(&game), hits, "{attack}, {mode}, {ascii}");
        }
    }
}

#[test]
fn a_slide_goes_on_after_a_line_but_not_after_a_scene_has_walked_the_hero() {
    for mode in MODES {
        for (line, end) in [("Brr.", [7, 0]), (">>> walk hero 4 0", [4, 0])] {
            let mut land = Land::drawn("@__T____#", &["T trigger script=chill"]);
            land.rows[0][3] = '_';
            let kit = land.game(&format!("=== chill\n{line}"), "");
            assert_eq!(
                tile(&after(&kit, mode, "right*12 wait*40 action wait*90"), "hero"),
                end,
                "{mode}: {line}"
            );
        }
    }
}

#[test]
fn a_block_stops_before_a_door_and_is_moved_off_one_that_appears() {
    let block = "B npc behavior=still pushable=true";
    assert_eq!(tile(&game("@B__D#", &[block, "D door to=@"], "").after("right wait*90"), "B"), [3, 0]);
    let at_edge = Land::drawn(".@. .B. ._. .D.", &[block, "D door to=@"]).cut_game(0, 2, "", "");
    assert_eq!(tile(&at_edge.after("down wait*90"), "B"), [1, 2]);
    let kit = game(
        "@BD# T...",
        &[block, "D door to=@ active=false", "T trigger script=open"],
        "=== open\n>>> show D",
    );
    assert_eq!(tile(&kit.after("right wait*20"), "B"), [2, 0]);
    assert_ne!(tile(&kit.after("right wait*20 down wait*20"), "B"), [2, 0]);
}

#[test]
fn a_follower_comes_down_a_cliff_even_if_the_hero_stays_at_its_foot() {
    for (mode, own) in MODES.into_iter().flat_map(|mode| MODES.map(|own| (mode, own))) {
        for (ascii, radius, foot) in
            [("F@>>>.. ##>>>..", 12, 5), ("F@>.#", 12, 3), ("....>..... .F.@>..... ....>.....", 24, 5)]
        {
            let kit = game(ascii, &[&format!("F npc behavior=follow movement={own} radius={radius}")], "");
            assert!(tile(&after(&kit, mode, "right*12 wait*120"), "F")[0] >= foot, "{mode}, {own}, {ascii}");
        }
    }
}

#[test]
fn on_leave_runs_on_its_own_map_however_the_hero_leaves() {
    let story = "=== dry\n~ n++\n>>> tile ground 0 0 5\n=== away\n>>> warp other 0 0";
    let door = game("@T", &["T trigger on_leave=dry", "T door map=other.tmx"], story);
    door.edit("main.tmx", "name=\"T\" type=\"door\"", "name=\"D\" type=\"door\"");
    let warp = game("@T", &["T trigger script=away on_leave=dry"], story);
    let edge =
        Land::drawn("@T.", &["T trigger on_leave=dry"]).cut_game(0, 2, &format!("VAR n = 0\n{story}"), "");
    for kit in [door, warp, edge] {
        kit.write("other.tmx", Land::drawn("@", &[]).tmx());
        for mode in MODES {
            let game = after(&kit, mode, "right*90");
            assert!(game.state().map() != "main" && count(&game) == 1, "{mode}");
            assert_eq!(json(&game)["changes"][0]["map"], "main", "{mode}");
        }
    }
}

#[test]
fn one_trigger_is_left_before_the_next_is_entered() {
    let story = "=== wade\n~ n = 1\n=== dry\n~ n = 0";
    let kit =
        game("@AB", &["A trigger script=wade on_leave=dry", "B trigger script=wade on_leave=dry"], story);
    for mode in MODES {
        assert_eq!(count(&after(&kit, mode, "right*60")), 1, "{mode}");
    }
}

#[test]
fn the_last_blow_runs_on_hit_and_its_walk_does_nothing() {
    let kit =
        game("@A...", &["A npc behavior=still health=2 on_hit=run"], "=== run\n>>> walk self 4 0\n~ n++");
    assert_eq!(count(&kit.after("right fire wait*60")), 1);
}

#[test]
fn a_defeat_ends_the_knots_of_a_life_and_no_others() {
    let story = "=== begin\n>>> start late\n>>> wait 999 &\n=== late\n>>> wait 30\n~ n++\n=== fade\n>>> start late\n>>> hide self";
    let cases = [("routine=begin", 0), ("on_hit=begin", 0), ("on_defeat=begin", 1), ("routine=fade", 1)];
    for (hook, runs) in cases {
        let kit = game("@A", &[&format!("A npc behavior=still health=2 {hook}")], story);
        assert_eq!(count(&kit.after("right fire wait*90")), runs, "{hook}");
    }
}

#[test]
fn two_pellets_pay_once_however_the_first_disarms_the_pot() {
    for (order, pays) in
        [("hide self", 1), ("set self on_hit \"\"", 1), ("set self health 0", 1), ("face hero east", 2)]
    {
        let story = format!(
            "=== pay\n~ n++\n>>> {order}\n=== shoot\n>>> spawn pellet hero 85\n>>> spawn pellet hero 95"
        );
        let mut game = game("@..P.", &["P npc behavior=still health=9 on_hit=pay"], &story).start();
        game.start_knot("shoot").unwrap();
        game.play("wait*60").unwrap();
        assert_eq!(count(&game), pays, "{order}");
    }
}

#[test]
fn summoned_foes_that_return_are_gone_after_a_defeat_or_a_door() {
    for order in ["set hero health 0", "warp main 0 0"] {
        let kit = game(
            "@T..",
            &["T trigger script=summon"],
            &format!("=== summon\n>>> spawn bat 3 0\n>>> wait 9\n>>> {order}"),
        );
        assert!(kit.after("right wait*12").state().actor("bat:1").is_some());
        assert!(kit.after("right wait*60").state().actor("bat:1").is_none(), "{order}");
    }
}

#[test]
fn a_wall_or_a_gate_that_shuts_on_an_npc_moves_it_out() {
    let objects = ["A npc behavior=still", "G sign solid=true"];
    for orders in [">>> hide G\n>>> put A 1 0\n>>> tile ground A 1", ">>> hide G\n>>> put A G\n>>> show G"] {
        let mut game = game("@G.A ....", &objects, &format!("=== shut\n{orders}")).start();
        game.start_knot("shut").unwrap();
        game.play("wait").unwrap();
        assert_eq!(tile(&game, "A"), [1, 1], "{orders}");
    }
}

#[test]
fn a_foe_that_comes_with_the_map_is_still_there_after_a_defeat() {
    let mut land = Land::drawn("@T..", &["T trigger script=lose"]);
    land.properties = "script=arrive".to_owned();
    let kit = land.game("=== arrive\n>>> spawn bat 3 0\n=== lose\n>>> set hero health 0", ARMED);
    assert_eq!(tile(&kit.after("right wait*60"), "bat:1"), [3, 0]);
}

#[test]
fn a_blast_that_a_script_spawns_lies_where_it_is_told() {
    let kit = game(
        ".@#A",
        &["A npc behavior=still routine=rage"],
        "=== rage\n>>> spawn sword self hero\n>>> wait 99",
    );
    let game = kit.after("wait*3");
    assert_eq!((tile(&game, "sword:1"), game.state().hero().health()), ([3, 0], Some(6)));
}

/// Plays, saves, edits a file, loads, and plays on.
fn across_edit(kit: &Kit, file: &str, old: &str, new: &str, input: &str) -> Game {
    let save = kit.after("right wait*20").to_save().unwrap();
    kit.edit(file, old, new);
    let mut game = Game::from_save(&kit.project(), &save).unwrap();
    game.play(input).unwrap();
    game
}

#[test]
fn someone_put_here_stays_after_an_edit() {
    let kit = game("@T...", &["T trigger script=fetch"], "=== fetch\n>>> put A 4 0");
    kit.write("jail.tmx", Land::drawn("@.A", &["A npc behavior=still health=3"]).tmx());
    assert_eq!(tile(&across_edit(&kit, "jail.tmx", "value=\"3\"", "value=\"4\"", "wait"), "A"), [4, 0]);
}

#[test]
fn an_edited_knot_goes_on_from_where_it_waits() {
    let story = "=== begin\n>>> start pay\n=== pay\n>>> wait 1\n~ n += 100\n>>> face hero south\n>>> wait 40\n~ n++\n>>> wait 1\n~ n += 10";
    let edits = [
        ("~ n++", "~ n++\n>>> shake 3"),
        ("face hero south", "shake 2\n>>> shake 3"),
        ("wait 40", "wait 50"),
        (">>> wait 40", "-> later\n= later\n>>> wait 40"),
        ("~ n += 100", ">>> wait 40\n~ n += 100"),
        (">>> wait 1\n", ">>> wait 1\n>>> shake 1\n"),
        (">>> wait", ">>> shake"),
        ("~ n += 100", "~ temp sum = 100\n~ n += sum"),
    ];
    for (old, new) in edits {
        let kit = game("@T", &["T trigger script=begin"], story);
        assert_eq!(count(&across_edit(&kit, "story.ink", old, new, "wait*120")), 111, "{new}");
    }
}

#[test]
fn someone_who_fell_in_an_open_gate_is_not_shown_again_inside_it() {
    let scene =
        "=== scene\n>>> tile ground 3 0 0\n>>> walk A 3 0\n>>> hide A\n>>> tile ground 3 0 1\n>>> show A";
    let game = after(
        &game("@TA#.", &["T trigger script=scene", "A npc behavior=still"], scene),
        "grid",
        "right*4 wait*90",
    );
    assert!([[2, 0], [4, 0]].contains(&tile(&game, "A")), "{:?}", tile(&game, "A"));
}

#[test]
fn a_walker_who_squeezes_past_a_block_does_not_leave_it_on_a_door() {
    let scene = "=== scene\n>>> put A 4 0\n>>> put B 5 0\n>>> walk A 6 0";
    let objects = [
        "T trigger script=scene",
        "D door to=T",
        "A npc behavior=still",
        "B npc behavior=still pushable=true",
    ];
    let game = after(&game("@TABD..", &objects, scene), "grid", "right*4 wait*300");
    assert_eq!(tile(&game, "A"), [6, 0]);
    assert_eq!(tile(&game, "B"), [3, 0]);
}
