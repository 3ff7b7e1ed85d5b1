//! Kinds and spawning: swords, arrows, drops and blocks.

use crate::kit::{Kit, assert_mentions, field, position, tile, tmx};
use tilewalk::{Game, Options};

pub const MODES: [&str; 3] = ["grid", "pixel", "vector"];
pub const SWORD: &str = "attack = 'sword'\n[kinds.sword]\nsolid = false\ndamage = 2\nlifetime = 6\n";
const ARROW: &str = "[kinds.arrow]\nbehavior = 'fly'\nspeed = 8\ndamage = 1\n";

/// A game whose hero has 6 health and faces east. `more` goes on from `[hero]`.
/// The story's lines before its first knot run as the game begins, and it has the variables `a`, `b` and `seen`.
pub fn lively(ascii: &str, objects: &[&str], more: &str, story: &str) -> Kit {
    let story = format!("VAR a = 0\nVAR b = 0\nVAR seen = \"\"\n=== go\n>>> face hero east\n{story}\n");
    let kit = Kit::game(ascii, objects, &story);
    kit.edit("game.toml", "can_fire = true\n", more);
    kit.edit(
        "main.tmx",
        "<tileset",
        r#"<properties><property name="script" value="go"/></properties><tileset"#,
    );
    kit
}

/// Plays it in each mode, from just after its first tick. The mode is printed for a failure to show.
pub fn in_each_mode(kit: &Kit, mut play: impl FnMut(&mut Game)) {
    let project = kit.project();
    for mode in MODES {
        println!("in {mode} movement");
        play(&mut Game::with(&project, &Options::new().movement(mode).input("wait")).unwrap());
    }
}

pub fn var(game: &Game, name: &str) -> String {
    game.state().variable(name).unwrap()
}

pub fn health(game: &Game, name: &str) -> u32 {
    game.state().actor(name).unwrap().health().unwrap()
}

pub fn is_there(game: &Game, name: &str) -> bool {
    game.state().actor(name).is_some_and(|actor| actor.active())
}

pub fn failure(kit: &Kit, input: &str) -> String {
    kit.start().play(input).unwrap_err().to_string()
}

#[test]
fn fire_spawns_the_attack_a_tile_ahead_for_its_lifetime_in_place_of_a_shot() {
    in_each_mode(&lively("...\n.@.\n...", &[], SWORD, ""), |game| {
        game.play("fire").unwrap();
        let state = game.state();
        let sword = state.actor("sword:1").unwrap();
        assert_eq!((sword.position(), sword.facing(), sword.kind()), ([64, 32], "east", Some("sword")));
        assert_eq!((state.hero().kind(), state.hero().clip(), state.shots().len()), (None, "attack", 0));
        game.play("wait*5").unwrap();
        assert!(is_there(game, "sword:1"));
        game.play("wait").unwrap();
        assert_eq!(game.state().actors().len(), 1);
        game.play("wait*4 fire").unwrap();
        assert!(is_there(game, "sword:2"));
        assert_eq!(health(game, "hero"), 6);
    });
}

#[test]
fn a_blow_hurts_each_victim_once_even_if_its_kind_is_solid() {
    let foes = ["A npc behavior=still health=9 knockback=0", "B npc behavior=still health=9 knockback=0"];
    for kind in ["solid = false\nradius = 40", "radius = 40"] {
        let more = format!("attack = 'axe'\n[kinds.axe]\ndamage = 2\nlifetime = 90\n{kind}");
        in_each_mode(&lively("@A.\n.B.", &foes, &more, ""), |game| {
            game.play("fire wait*100").unwrap();
            assert_eq!(["hero", "A", "B"].map(|name| health(game, name)), [6, 7, 7]);
        });
    }
}

#[test]
fn a_swing_goes_along_with_the_hero_and_a_mine_stays() {
    for (lifetime, is_carried) in [(12, true), (60, false)] {
        let more = SWORD.replace("= 6", &format!("= {lifetime}"));
        in_each_mode(&lively("@....", &[], &more, ""), |game| {
            game.play("fire right*8").unwrap();
            let moved = position(game, "hero")[0];
            assert!(moved > 8);
            assert_eq!(position(game, "sword:1")[0], if is_carried { 32 + moved } else { 32 });
        });
    }
}

#[test]
fn what_is_not_solid_stops_nobody_and_is_touched_only_by_overlap() {
    let kit = lively("@A....", &["A npc behavior=still solid=false damage=1"], "knockback = 0", "");
    in_each_mode(&kit, |game| {
        game.play("wait*20").unwrap();
        assert_eq!(health(game, "hero"), 6);
        game.play("right*45").unwrap();
        assert_eq!((health(game, "hero"), tile(game, "hero"), tile(game, "A")), (5, [5, 0], [1, 0]));
    });
}

#[test]
fn a_foe_with_a_lifetime_bites_once_and_one_without_again_and_again() {
    for (own, left) in [("lifetime=900", 5), ("lifetime=0", 3)] {
        for (solid, ascii) in [("true", "@A"), ("false", "@.A")] {
            let foe = format!("A npc behavior=still damage=1 solid={solid} {own}");
            let story = if solid == "true" { "" } else { ">>> put A hero" };
            in_each_mode(&lively(ascii, &[&foe], "knockback = 0", story), |game| {
                game.play("wait*120").unwrap();
                assert_eq!(health(game, "hero"), left, "{foe}");
            });
        }
    }
}

#[test]
fn all_else_with_damage_is_a_foe_unless_it_sets_a_side() {
    for (side, left) in [("", [5, 9]), ("side = 'foe'", [5, 9]), ("side = 'hero'", [6, 8])] {
        let story = ">>> spawn arrow 0 0 90\n>>> spawn arrow 0 1 90";
        let kit =
            lively("...@.\n...A.", &["A npc behavior=still health=9"], &format!("{ARROW}{side}"), story);
        in_each_mode(&kit, |game| {
            game.play("wait*30").unwrap();
            assert_eq!([health(game, "hero"), health(game, "A")], left, "{side}");
            assert_eq!(game.state().actors().len(), 2);
        });
    }
}

#[test]
fn a_flight_goes_straight_at_its_angle_over_water_and_ends_at_a_wall() {
    let kit = lively("@....\n..~.#\n.....", &[], ARROW, ">>> spawn arrow 0 1 90");
    let mut game = kit.after("wait*13");
    assert_eq!(position(&game, "arrow:1"), [104, 32]);
    game.play("wait*2").unwrap();
    assert!(game.state().actor("arrow:1").is_none());

    for (aim, step, facing) in [
        ("0", [0, -80], "north"),
        ("90", [80, 0], "east"),
        ("540", [0, 80], "south"),
        ("-90", [-80, 0], "west"),
        ("west", [-80, 0], "west"),
        ("30", [40, -69], "north"),
        ("hero", [-64, -48], "west"),
        ("", [0, 80], "south"),
    ] {
        let story = format!(">>> face hero south\n>>> spawn arrow 5,5 {aim}");
        let game = lively(&field(11, 11, [1, 2]), &[], ARROW, &story).after("wait*10");
        let [x, y] = position(&game, "arrow:1");
        assert!((x - 160 - step[0]).abs() <= 1 && (y - 160 - step[1]).abs() <= 1, "{aim}: {x}, {y}");
        assert_eq!(game.state().actor("arrow:1").unwrap().facing(), facing, "{aim}");
    }
}

#[test]
fn a_flight_hits_only_the_first_and_however_fast_passes_through_nobody() {
    let foes = ["A npc behavior=still health=9 radius=2 movement=pixel", "B npc behavior=still health=9"];
    let more = "attack = 'bolt'\n[kinds.bolt]\nbehavior = 'fly'\nspeed = 31\nradius = 1\ndamage = 3";
    in_each_mode(&lively("@........A.B", &foes, more, ""), |game| {
        game.play("fire wait*20").unwrap();
        assert_eq!([health(game, "A"), health(game, "B")], [6, 9]);
    });
}

#[test]
fn an_attack_does_not_pass_a_wall_but_what_is_spawned_in_a_turret_leaves_it() {
    let kit = lively("@#A", &["A npc behavior=still health=9"], &format!("attack = 'arrow'\n{ARROW}"), "");
    in_each_mode(&kit, |game| {
        game.play("fire wait*20").unwrap();
        assert_eq!(health(game, "A"), 9);
    });
    for (ascii, left) in [("T..@", 5), ("T#.@", 6)] {
        let game = lively(ascii, &["T wall"], ARROW, ">>> spawn arrow T hero").after("wait*30");
        assert_eq!((health(&game, "hero"), game.state().actors().len()), (left, 1), "{ascii}");
    }
}

#[test]
fn one_that_shoots_spawns_its_attack_at_the_hero() {
    in_each_mode(&lively("@...A", &["A npc behavior=still shoots=99 attack=arrow"], ARROW, ""), |game| {
        assert_eq!((position(game, "arrow:1"), game.state().shots().len()), ([96, 0], 0));
        game.play("wait*20").unwrap();
        assert_eq!(health(game, "hero"), 5);
    });
}

#[test]
fn an_object_of_a_kinds_class_is_one_and_its_own_properties_win() {
    let story = "~ seen = \"{get(\"A\", \"worth\")} {get(\"B\", \"worth\")} {get(\"B\", \"kind\")}\"";
    let kit = lively(
        "@.A.B",
        &["A slime", "B Slime health=7 worth=2"],
        "[kinds.slime]\nhealth = 3\nworth = 5",
        story,
    );
    let game = kit.after("wait*400");
    assert_eq!((health(&game, "A"), health(&game, "B"), var(&game, "seen")), (3, 7, "5 2 slime".into()));
    assert_eq!((game.state().actor("A").unwrap().kind(), tile(&game, "A")), (Some("slime"), [2, 0]));
}

#[test]
fn each_kind_is_numbered_apart_and_a_name_outlasts_its_thing() {
    let story = ">>> spawn coin 1 0\n>>> spawn gem 2 0\n>>> spawn coin 3 0\n>>> set coin:1 worth 4\n>>> hide coin:1\n\
        >>> wait 1\n>>> hide coin:1\n~ seen = \"{get(\"coin:1\", \"active\"): here|gone} {get(\"Coin:2\", \"x\")}\"";
    let game = lively("@...", &[], "[kinds.coin]\n[kinds.gem]", story).after("wait*3");
    let state = game.state();
    let mut names: Vec<&str> = state.actors().iter().map(|actor| actor.name()).collect();
    names.sort_unstable();
    assert_eq!((names, var(&game, "seen").trim()), (vec!["coin:2", "gem:1", "hero"], "gone 3"));
    assert!(!state.to_json().contains("worth"));
}

#[test]
fn names_stay_true_among_many_that_come_and_go() {
    let story = "=== make\n~ a++\n>>> spawn mote {a mod 9} {a mod 7}\n>>> set mote:{a} own {a}\n\
        >>> set mote:{a} lifetime {40 + a * 7 mod 50}\n\
        === look\n{get(\"self\", \"name\") != \"mote:{get(\"self\", \"own\")}\":\n~ b++\n}";
    let kit = lively(
        &field(9, 9, [8, 8]),
        &[],
        "routine = 'make'\n[kinds.mote]\nsolid = false\nroutine = 'look'",
        story,
    );
    let game = kit.with(Options::new().crowd(5).input("wait*150"));
    assert!(game.state().actors().len() > 60);
    assert_eq!(var(&game, "b"), "0");
}

#[test]
fn a_solid_thing_is_spawned_or_put_beside_whoever_is_there() {
    let story = ">>> spawn rock hero\n>>> put A hero";
    in_each_mode(&lively(".@.A", &["A npc behavior=still"], "[kinds.rock]", story), |game| {
        assert_eq!(["hero", "rock:1", "A"].map(|name| tile(game, name)[0]), [1, 2, 0]);
    });
}

#[test]
fn put_moves_at_once_also_from_another_map() {
    let kit = lively("@.T..S", &["T", "S sign script=go"], "", ">>> put hero T\n>>> put Z 4 0");
    kit.write("other.tmx", tmx("@Z", &["Z npc behavior=still"]));
    in_each_mode(&kit, |game| assert_eq!([position(game, "hero"), position(game, "Z")], [[64, 0], [128, 0]]));
    kit.edit("story.ink", "put Z", "put S");
    assert_mentions(&failure(&kit, "wait"), &["`S` is no character", "story.ink:7"]);
}

#[test]
fn knockback_is_pixels_and_on_the_grid_whole_tiles() {
    for (mode, pixels, moved) in
        [("pixel", 0, 0), ("pixel", 40, 40), ("vector", 13, 13), ("grid", 0, 0), ("grid", 96, 96)]
    {
        let foe = format!("A npc behavior=still health=9 movement={mode} knockback={pixels}");
        in_each_mode(&lively("@A......", &[&foe], SWORD, ""), |game| {
            game.play("fire wait*30").unwrap();
            assert_eq!(position(game, "A"), [32 + moved, 0], "{foe}");
        });
    }
}

#[test]
fn hit_stop_holds_the_world_still() {
    let objects = ["A npc behavior=still health=9 hit_stop=4"];
    let mut game = lively("@A.......", &objects, SWORD, "").after("wait fire wait*4");
    assert_eq!((health(&game, "A"), position(&game, "A")), (7, [32, 0]));
    game.play("wait").unwrap();
    assert_eq!(position(&game, "A"), [40, 0]);
}

#[test]
fn walking_into_a_pushable_moves_it_a_tile_if_there_is_room() {
    for (ascii, end) in [("@A..#", 3), ("@A.B.", 2), ("@AD..", 1), ("@A", 1)] {
        let objects = ["A npc pushable=true", "B npc pushable=true", "D door to=A"];
        in_each_mode(&lively(ascii, &objects, "", ""), |game| {
            game.play("right*80 wait*20").unwrap();
            assert_eq!((position(game, "A"), tile(game, "hero")), ([32 * end, 0], [end - 1, 0]), "{ascii}");
        });
    }
    let game = lively("@A...", &["A npc pushable=true"], "", "").after("wait right wait*30");
    assert_eq!(position(&game, "A"), [64, 0]);
}

#[test]
fn one_that_returns_is_back_and_whole_and_only_lasting_things_wait_for_the_hero() {
    let objects = ["A npc behavior=still health=3 returns=true", "B npc behavior=still health=3"];
    let story = "{go > 1: -> END}\n>>> put A 4 0\n>>> set A health 0\n>>> set B health 1\n>>> spawn coin 3 0\n\
        >>> spawn smoke 4 0\n>>> warp other 0 0\n>>> wait 2\n>>> warp main 0 0";
    let kit = lively("@AB..", &objects, "[kinds.coin]\n[kinds.smoke]\nlifetime = 99", story);
    kit.write("other.tmx", tmx("@.", &[]));
    in_each_mode(&kit, |game| {
        assert_eq!(game.state().actors().len(), 1);
        game.play("wait*3").unwrap();
        assert_eq!((tile(game, "A"), health(game, "A"), health(game, "B")), ([1, 0], 3, 1));
        assert_eq!(["A", "coin:1", "smoke:1"].map(|name| is_there(game, name)), [true, true, false]);
    });
}

#[test]
fn a_respawn_clears_the_air() {
    let game = lively("@.......", &[], ARROW, ">>> spawn arrow 7 0 270\n>>> set hero health 0").after("wait");
    assert_eq!(game.state().actors().len(), 1);
}

#[test]
fn with_tap_turns_a_tap_in_a_new_direction_only_turns() {
    let mut game = lively(&field(7, 7, [3, 3]), &[], "tap_turns = true", "").after("wait up*2 wait*10");
    assert_eq!((tile(&game, "hero"), game.state().hero().facing()), ([3, 3], "north"));
    game.play("up wait*10").unwrap();
    assert_eq!(tile(&game, "hero"), [3, 2]);
    game.play("left*12 down*8 wait*10").unwrap();
    assert_eq!(tile(&game, "hero"), [2, 3]);
}

#[test]
fn blocked_says_whether_a_tile_can_be_entered() {
    let story = "~ temp x = 1\n- (next)\n~ seen += \"{blocked(x, 0):1|0}\"\n~ x++\n{x < 8: -> next}";
    let objects = ["A npc behavior=still", "B npc behavior=still solid=false", "C wall"];
    in_each_mode(&lively("@.#~ABC", &objects, "", story), |game| assert_eq!(var(game, "seen"), "0111011"));
}

#[test]
fn the_state_has_the_clip_that_was_asked_for() {
    let kit = lively("@A....", &["A npc behavior=still health=4"], SWORD, ">>> play A cheer 5 &");
    in_each_mode(&kit, |game| {
        let mut clips = |input: &str| {
            game.play(input).unwrap();
            ["hero", "A"].map(|name| game.state().actor(name).unwrap().clip().to_owned())
        };
        assert_eq!(clips("wait*4"), ["idle", "cheer"]);
        assert_eq!(clips("wait"), ["idle", "idle"]);
        assert_eq!(clips("fire"), ["attack", "hurt"]);
        assert_eq!(clips("wait*12 right*3"), ["walk", "idle"]);
        assert_eq!(clips("right+run"), ["run", "idle"]);
        assert_eq!(clips("right*20 fire"), ["attack", "defeat"]);
    });
}

#[test]
fn a_kind_that_spawns_itself_without_end_is_an_error() {
    for (solid, cause) in
        [(true, "no room left on the map for `blob`"), (false, "limit of 8,192 spawned things")]
    {
        let more = format!("[kinds.blob]\nsolid = {solid}\nroutine = 'split'");
        let story = ">>> spawn blob 4 4\n=== split\n>>> spawn blob {roll(30) - 1} {roll(30) - 1}";
        let story = if solid { ">>> spawn blob 4 4\n=== split\n>>> spawn blob self" } else { story };
        let kit =
            lively(&field(if solid { 6 } else { 30 }, if solid { 6 } else { 30 }, [0, 0]), &[], &more, story);
        assert_mentions(&failure(&kit, "wait*30"), &[cause, "story.ink:8", "`split`", "spawns itself"]);
    }
}

#[test]
fn an_unknown_name_is_an_error_that_suggests_another() {
    for (order, words) in [
        ("spawn {seen}arow hero", ["unknown kind `arow`", "`arrow`"]),
        ("spawn arrow {seen}Q", ["unknown object `Q`", "story.ink:6"]),
        ("spawn arrow 9 {a}", ["outside", "story.ink:6"]),
        ("hide arrow:{a + 1}", ["unknown object `arrow:1`", "story.ink:6"]),
        ("set hero attack {seen}arow", ["unknown kind `arow`", "story.ink:6"]),
        ("start {seen}goo", ["unknown knot `goo`", "`go`"]),
        ("put {seen}other 1 0", ["no `other`", "hook"]),
    ] {
        assert_mentions(&failure(&lively("@.", &[], ARROW, &format!(">>> {order}")), "wait"), &words);
    }
    assert_mentions(
        &lively("@", &[], "attack = 'swrod'\n[kinds.sword]", "").refusal(),
        &["game.toml:7", "`sword`"],
    );
    assert_mentions(&lively("@", &[], "[kinds.door]", "").refusal(), &["cannot be called `door`"]);
    assert_mentions(
        &lively("@", &[], "[kinds.a]\nlifetime = -1", "").refusal(),
        &["game.toml:8", "`lifetime`"],
    );
}

#[test]
fn a_save_outlasts_an_edit_of_its_kinds() {
    let story = ">>> spawn rock 2 0\n>>> spawn coin 3 0\n>>> spawn rock 4 0\n>>> set rock:2 health 1";
    let kit = lively("@.....", &[], "[kinds.coin]\n[kinds.rock]\nhealth = 2\nmovement = 'pixel'", story);
    kit.after("wait").save(kit.path("a.save")).unwrap();
    kit.edit(
        "game.toml",
        "[kinds.coin]\n[kinds.rock]\nhealth = 2",
        "[kinds.rock]\npushable = true\nhealth = 5",
    );
    kit.edit("story.ink", ">>> spawn coin 3 0\n", "");
    let game = kit.with(Options::new().load(kit.path("a.save")).input("right*60"));
    assert_eq!((health(&game, "rock:1"), health(&game, "rock:2"), game.state().actors().len()), (5, 1, 3));
    assert_eq!(tile(&game, "rock:1"), [3, 0]);
}

#[test]
fn in_format_1_the_new_words_are_the_authors_own() {
    let own = "solid=false lifetime=3 attack=x knockback=0 pushable=true returns=maybe routine=hi on_touch=hi on_hit=hi";
    let story = "VAR n = 0\nVAR seen = \"\"\n=== hi\n~ n++\n=== look\n~ seen = get(\"A\", \"returns\") + get(\"other\", \"name\")";
    let play = |own: &str| {
        let npc = format!("A npc behavior=still health=9 {own}");
        let by = own.replace("solid=false", "by=anyone on_leave=hi");
        let kit =
            Kit::game("@TA..O", &[&npc, &format!("T trigger script=look {by}"), "O"], story).in_format_1();
        kit.edit("main.tmx", "name=\"O\"", "name=\"other\"");
        kit.after("right*30 fire wait*10 left*10")
    };
    let plain = play("returns=maybe");
    let wordy = play(own);
    assert_eq!((wordy.state(), var(&wordy, "seen")), (plain.state(), "maybeother".to_owned()));
    assert!(wordy.frame() == plain.frame());
}
