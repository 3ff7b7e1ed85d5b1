//! Tiles that slow, slide, hurt, block one side or are hopped; and maps that join at their edges.

use crate::kit::{COLORS, Kit, assert_mentions, field, json, picture, position, tile, tmx};
use tilewalk::{Game, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];

/// A game in which the tile `*` has these properties.
fn game(ascii: &str, properties: &str, objects: &[&str], story: &str) -> Kit {
    let kit = Kit::game(ascii, objects, story);
    let property = |(name, value)| format!("<property name=\"{name}\" value=\"{value}\"/>");
    let properties: String =
        properties.split(';').filter_map(|own| own.split_once('=')).map(property).collect();
    kit.edit(
        "tiles.tsx",
        "<tile id=\"6\">",
        &format!("<tile id=\"6\"><properties>{properties}</properties>"),
    );
    kit
}

fn after(kit: &Kit, mode: &str, input: &str) -> Game {
    kit.with(Options::new().movement(mode).input(input))
}

/// Saving and loading before each tick of `input` changes nothing, wherever a save can be made.
fn survives_saves(kit: &Kit, mode: &str, input: &str) {
    let project = kit.project();
    let path = kit.path("save.json");
    let mut straight = after(kit, mode, "");
    let mut loaded = after(kit, mode, "");
    for input in crate::kit::ticks(input) {
        if loaded.save(&path).is_ok() {
            loaded = Game::with(&project, &Options::new().load(&path)).unwrap();
        }
        straight.play(input).unwrap();
        loaded.play(input).unwrap();
        assert_eq!(loaded.state(), straight.state(), "{mode}");
    }
}

#[test]
fn speed_is_a_share_of_the_pace_on_that_tile() {
    let kit = game("@****************", "speed=50", &[], "");
    for mode in MODES {
        let [early, late] =
            ["right*30", "right*46"].map(|input| position(&after(&kit, mode, input), "hero")[0]);
        assert_eq!(late - early, 32, "{mode}");
    }
}

#[test]
fn ice_carries_the_hero_to_its_end_or_to_a_wall_whatever_is_pressed() {
    let kit = game("@*****...\n.........", "slippery=true", &[], "");
    let walled = game("@****#\n......", "slippery=true", &[], "");
    for mode in MODES {
        let [x, y] = tile(&after(&kit, mode, "right*12 down*12 wait*60"), "hero");
        assert!(y == 0 && (6..=7).contains(&x), "{mode}: {x},{y}");
        assert_eq!(tile(&after(&walled, mode, "right*12 wait*60"), "hero"), [4, 0], "{mode}");
        assert_eq!(tile(&after(&walled, mode, "right*12 wait*60 down*30"), "hero"), [4, 1], "{mode}");
        survives_saves(&kit, mode, "right*12 wait*30");
    }
}

#[test]
fn a_block_slides_on_ice_and_a_scripted_walk_does_not() {
    let kit = game("@B***..", "slippery=true", &["B npc behavior=still pushable=true"], "");
    assert_eq!(tile(&kit.after("right*2 wait*60"), "B"), [5, 0]);
    let kit = game("@T***..", "slippery=true", &["T trigger script=go"], "=== go\n>>> walk hero 3 0");
    assert_eq!(tile(&kit.after("right wait*90"), "hero"), [3, 0]);
}

#[test]
fn a_blocked_side_cannot_be_crossed_either_way_and_the_others_can() {
    let kit = game("@*.\n...", "blocks=North, west", &[], "");
    for mode in MODES {
        assert_eq!(tile(&after(&kit, mode, "right*6 wait*20"), "hero"), [0, 0], "{mode}");
        let inside = |input| tile(&kit.with(Options::new().movement(mode).at(1, 0).input(input)), "hero");
        assert_eq!(
            [inside("left*30"), inside("right*30"), inside("down*30")],
            [[1, 0], [2, 0], [1, 1]],
            "{mode}"
        );
    }
}

#[test]
fn walkers_go_round_a_fence_and_a_flipped_tile_turns_its_sides() {
    for mode in MODES {
        let npc = format!("A npc behavior=target target=B movement={mode}");
        let kit = game("A*B\n...\n@..", "blocks=west", &[&npc, "B"], "");
        assert_eq!(tile(&kit.after("wait*90"), "A"), [2, 0], "{mode}");
    }
    let kit = game("@*.", "blocks=west", &[], "");
    kit.edit("main.tmx", ">1,7,1<", &format!(">1,{},1<", 7u32 | 1 << 31));
    assert_eq!(tile(&kit.after("right*40"), "hero"), [1, 0]);
}

#[test]
fn a_ledge_is_hopped_one_way_and_is_a_wall_from_the_others() {
    let kit = game("@.\n*.\n*.\n..", "ledge=south", &[], "");
    for mode in MODES {
        assert_eq!(tile(&after(&kit, mode, "down*8 wait*30"), "hero"), [0, 3], "{mode}");
        assert_eq!(tile(&after(&kit, mode, "down*8 wait*30 up*40"), "hero"), [0, 3], "{mode}");
        let beside = kit.with(Options::new().movement(mode).at(1, 1).input("left*30"));
        assert_eq!(tile(&beside, "hero")[0], 1, "{mode}");
        survives_saves(&kit, mode, "down*8 wait*20");
    }
    let taken = game("@\n*\nA", "ledge=south", &["A npc behavior=still"], "");
    assert_eq!(tile(&taken.after("down*40"), "hero"), [0, 0]);
}

#[test]
fn on_step_runs_for_each_tile_and_stops_nothing() {
    let kit = game("@***....", "on_step=count", &[], "VAR n = 0\n=== count\n~ n++");
    let plain = game("@***....", "", &[], "");
    for mode in MODES {
        let game = after(&kit, mode, "right*44");
        assert_eq!(game.state().variable("n").unwrap(), "3", "{mode}");
        assert_eq!(position(&game, "hero"), position(&after(&plain, mode, "right*44"), "hero"), "{mode}");
    }
}

#[test]
fn a_harmful_tile_hurts_again_once_the_hero_is_no_longer_safe_unless_it_is_bridged() {
    let kit = game("@*", "damage=2", &[], "");
    for mode in MODES {
        let health = |input| after(&kit, mode, input).state().hero().health();
        assert_eq!([health("right*30"), health("right*70")], [Some(4), Some(2)], "{mode}");
    }
    let kit = game("@*", "damage=2", &[], "");
    kit.edit("main.tmx", "\"things\"><data encoding=\"csv\">0,0", "\"things\"><data encoding=\"csv\">0,4");
    assert_eq!(kit.after("right*30").state().hero().health(), Some(6));
}

#[test]
fn a_tile_that_a_script_lays_acts_at_once() {
    let kit = game(
        "@T....",
        "slippery=true",
        &["T trigger script=go"],
        "=== go\n>>> tile things 2 0 6\n>>> tile things 3 0 6",
    );
    assert_eq!(tile(&kit.after("right*10 wait*60"), "hero"), [4, 0]);
}

#[test]
fn bad_ground_is_named_and_in_format_1_it_is_the_authors_own() {
    for (properties, words) in [
        ("blocks=nroth", ["tile 6", "north"]),
        ("ledge=north south", ["tile 6", "one way"]),
        ("speed=0", ["`speed`", "1 to 400"]),
    ] {
        let kit = game("@*.", properties, &[], "");
        assert_mentions(&kit.refusal(), &words);
        kit.edit("game.toml", "format = 2", "");
        assert_eq!(tile(&kit.after("right*16"), "hero"), [2, 0]);
    }
}

/// `main`, with `east` beside it and a tile lower.
fn world(size: [usize; 2], story: &str) -> Kit {
    let [width, height] = size;
    let kit = game(&field(width, height, [width - 2, 1]), "", &[], story);
    let east = field(width, height, [1, 1]).replace('.', "~").replacen("~~", "..", 1);
    kit.write("maps/east.tmx", tmx(&east, &[]).replace("tiles.tsx", "../tiles.tsx"));
    let place =
        |name, x, y| format!(r#"{{"fileName": "{name}", "x": {x}, "y": {y}, "width": 1, "height": 1}}"#);
    let maps = [place("main.tmx", -64, 0), place("maps/east.tmx", 32 * width as i32 - 64, 32)].join(",");
    kit.write("all.world", format!(r#"{{"maps": [{maps}], "type": "world"}}"#));
    kit
}

#[test]
fn the_hero_walks_onto_the_map_that_joins_and_back_but_never_into_its_walls() {
    let kit = world([6, 4], "");
    for mode in MODES {
        let game = after(&kit, mode, "right*24 wait*40");
        assert_eq!((game.state().map(), tile(&game, "hero")), ("east", [0, 0]), "{mode}");
        let game = after(&kit, mode, "right*24 wait*40 left*10 wait*40");
        assert_eq!((game.state().map(), tile(&game, "hero")), ("main", [5, 1]), "{mode}");
        for row in [0, 3] {
            let game = kit.with(Options::new().movement(mode).at(4, row).input("right*60"));
            assert_eq!(game.state().map(), "main", "{mode} in row {row}");
        }
        survives_saves(&kit, mode, "right*24 wait*30");
    }
}

#[test]
fn the_screen_scrolls_from_one_map_to_the_next_with_both_in_view() {
    let kit = world([20, 15], "VAR n = 0\n=== arrive\n~ n++");
    kit.edit(
        "maps/east.tmx",
        " <tileset",
        "<properties><property name=\"script\" value=\"arrive\"/></properties><tileset",
    );
    let mut game = kit.after("right*9");
    let mut borders = Vec::new();
    for _ in 0..20 {
        let frame = picture(&game.frame());
        borders.push((0..640).take_while(|&x| frame.get_pixel(x, 300).0[..3] == COLORS[0]).count());
        game.play("wait").unwrap();
    }
    assert!(borders.is_sorted_by(|a, b| a >= b && a - b <= 64), "{borders:?}");
    assert_eq!((borders[0], borders[19], &json(&game)["variables"]["n"]), (640, 0, &1.into()));
}

#[test]
fn a_pattern_places_maps_by_their_names() {
    let kit = game("@.", "", &[], "");
    kit.write("room_0_0.tmx", tmx("@.\n..", &[]));
    kit.write("room_0_-1.tmx", tmx("@.\n..", &[]));
    kit.edit("game.toml", "main.tmx", "room_0_0.tmx");
    let pattern = r#"{"regexp": "room_(-?\\d+)_(-?\\d+)\\.tmx", "multiplierX": 64, "multiplierY": 64}"#;
    kit.write("rooms.world", format!(r#"{{"patterns": [{pattern}]}}"#));
    let game = kit.after("up wait*30");
    assert_eq!((game.state().map(), tile(&game, "hero")), ("room_0_-1", [0, 1]));
}

#[test]
fn a_world_is_used_whatever_its_name_unless_it_repeats_another() {
    let kit = world([6, 4], "");
    std::fs::rename(kit.path("all.world"), kit.path("old_kingdom.world")).unwrap();
    kit.write("old_kingdom copy.world", kit.read("old_kingdom.world").replace("\"y\": 32", "\"y\": 999"));
    kit.write("backup.world", "{");
    assert_eq!(kit.after("right*60").state().map(), "east");
    #[cfg(feature = "cli")]
    crate::program::expect(&kit, "check .", 0, &["backup.world", "copy.world", "2 warnings"]);
}

#[test]
fn infinite_maps_join_where_their_tiles_touch() {
    let kit = Kit::game("@..", &[], "");
    let cells: Vec<&str> = (0..256).map(|cell| if cell % 16 < 10 && cell < 48 { "1" } else { "0" }).collect();
    let chunk = format!(r#"<chunk x="0" y="0" width="16" height="16">{}</chunk>"#, cells.join(","));
    let map = tmx("@..", &[])
        .replace("<map ", "<map infinite=\"1\" ")
        .replace("0,0,0", "")
        .replace("1,1,1", &chunk);
    kit.write("main.tmx", &map);
    kit.write("east.tmx", &map);
    let maps = r#"[{"fileName": "main.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 320, "y": 0}]"#;
    kit.write("land.world", format!(r#"{{"maps": {maps}}}"#));
    for mode in ["grid", "pixel", "vector"] {
        let mut game = kit.with(Options::new().movement(mode).input("right*130"));
        assert_eq!(game.state().map(), "east", "{mode}");
        game.play("left*90").unwrap();
        assert_eq!(game.state().map(), "main", "{mode}");
        game.play("goto east").unwrap();
        assert_eq!(game.state().map(), "east", "{mode}");
    }
}

#[test]
fn a_strangers_tile_may_have_a_speed_that_means_something_else() {
    let kit = game("@*.", "speed=0.5", &[], "");
    let mut game = Game::new(&tilewalk::Project::load(kit.path("main.tmx")).unwrap(), 0);
    game.play("right*16").unwrap();
    assert_eq!(tile(&game, "hero"), [2, 0]);
}

#[test]
fn a_broken_world_is_named_and_format_1_has_none() {
    let kit = world([6, 4], "");
    kit.edit("all.world", "maps/east.tmx", "maps/eats.tmx");
    assert_mentions(&kit.refusal(), &["all.world", "eats.tmx"]);
    kit.write("all.world", "{\"maps\": [");
    assert_mentions(&kit.refusal(), &["all.world:1", "broken world"]);
    let kit = world([6, 4], "");
    kit.edit("game.toml", "format = 2", "");
    assert_eq!(kit.after("right*60").state().map(), "main");
}

#[cfg(feature = "cli")]
#[test]
fn check_knows_tiles_and_worlds() {
    use crate::program::expect;
    expect(&game("@*", "on_step=lvaa", &[], "=== lava\nHot."), "check .", 1, &["tile 6", "lava"]);
    let kit = world([6, 4], "");
    expect(&kit, "check .", 0, &[]);
    kit.edit("all.world", "\"y\": 32", "\"y\": 40");
    expect(&kit, "check .", 1, &["all.world", "out of line"]);
    kit.edit("game.toml", "format = 2", "");
    expect(&kit, "check .", 0, &["all.world", "format = 2"]);
}
