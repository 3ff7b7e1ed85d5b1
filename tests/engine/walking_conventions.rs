//! How other engines' maps say what blocks, what is overhead and where to start.

use crate::kit::{GRASS, Kit, seen, tile};
use crate::maps::{layer, map, open};
use tilewalk::{Game, Options};

const START: &str = r#"<objectgroup><object id="1" name="start" x="8" y="8"/></objectgroup>"#;

fn over_grass(kit: &Kit, layers: &str) -> Game {
    open(kit, &map(&(layer("", "1,1,1,1,1,1") + layers))).unwrap()
}

/// Whether something in the third cell of the top row stops the hero.
fn blocks(kit: &Kit, layers: &str) -> bool {
    let mut game = over_grass(kit, &format!("{layers}{START}"));
    game.play("right*24").unwrap();
    tile(&game, "hero") == [1, 0]
}

#[test]
fn layers_block_by_their_names_in_any_letter_case() {
    let kit = Kit::new();
    for (name, expected) in [
        ("Collision", true),
        ("COLLISIONS", true),
        ("walkable", true),
        ("trees_Blocking", true),
        ("trees_nonblocking", false),
        ("scenery", false),
    ] {
        assert_eq!(blocks(&kit, &layer(&format!("name=\"{name}\""), "0,0,8,0,0,0")), expected, "{name}");
    }
    assert!(blocks(&kit, &layer("name=\"collision\" visible=\"0\"", "0,0,8,0,0,0")));
    assert!(blocks(
        &kit,
        &layer("", "0,0,8,0,0,0")
            .replace("<data", r#"<properties><property name="Solid" value="true"/></properties><data"#)
    ));
}

#[test]
fn shapes_block_by_their_layer_or_class() {
    let kit = Kit::new();
    for shape in [
        r#"width="32" height="32">"#,
        r#"width="32" height="32"><ellipse/>"#,
        r#"><polygon points="0,0 40,0 20,40"/>"#,
    ] {
        for (name, class, expected) in [
            ("Colliders", "", true),
            ("obstacles", "", true),
            ("Walls", "", true),
            ("things", "Collision", true),
            ("things", "", false),
        ] {
            let objects = format!(
                r#"<objectgroup name="{name}"><object id="2" class="{class}" x="64" y="0" {shape}</object></objectgroup>"#
            );
            assert_eq!(blocks(&kit, &objects), expected, "{objects}");
        }
    }
}

#[test]
fn a_colliding_tile_blocks_from_any_layer_unless_one_above_is_explicitly_not_solid() {
    for property in ["collides", "Collision", "ge_collide"] {
        let kit = Kit::new();
        let tile = |id, name, value| {
            format!(
                r#"<tile id="{id}"><properties><property name="{name}" type="bool" value="{value}"/></properties></tile>"#
            )
        };
        kit.edit(
            "tiles.tsx",
            "</tileset>",
            &format!("{}{}</tileset>", tile(7, property, true), tile(3, "solid", false)),
        );
        assert!(blocks(&kit, &(layer("", "0,0,8,0,0,0") + &layer("", "0,0,1,0,0,0"))));
        assert!(!blocks(&kit, &(layer("", "0,0,8,0,0,0") + &layer("", "0,0,4,0,0,0"))));
    }
}

#[test]
fn marker_layers_are_hidden_in_play() {
    assert_eq!(seen(&over_grass(&Kit::new(), &layer("name=\"Collision\"", "0,0,8,0,0,0")), 80, 16), GRASS);
}

#[test]
fn overhead_layers_are_known_by_name() {
    let kit = Kit::new();
    for (name, overhead) in
        [("Above Player", true), ("over2", true), ("Top 3", true), ("AlwaysTop", true), ("overgrowth", false)]
    {
        over_grass(&kit, &(layer(&format!("name=\"{name}\""), "8,0,0,0,0,0") + START));
        let game = Game::with(&tilewalk::Project::load(kit.path("map")).unwrap(), &Options::new()).unwrap();
        assert_eq!(crate::maps::is_over_the_hero(&game), overhead, "{name}");
    }
}

#[test]
fn the_start_is_known_by_name_class_or_layer() {
    let kit = Kit::new();
    let start = |layers: &str| tile(&over_grass(&kit, layers), "hero");
    let object =
        |attribute: &str| format!(r#"<objectgroup><object id="1" {attribute} x="70" y="8"/></objectgroup>"#);
    for attribute in
        [r#"name="Player""#, r#"type="player-start""#, r#"name="Spawn Point""#, r#"class="start position""#]
    {
        assert_eq!(start(&object(attribute)), [2, 0], "{attribute}");
    }
    assert_eq!(start(&layer("name=\"Start\"", "0,0,8,0,0,0")), [2, 0]);
}

#[test]
fn with_no_start_the_hero_is_in_the_middle_of_the_largest_area() {
    assert_eq!(tile(&Kit::game("..#.....#.", &[], "").start(), "hero"), [5, 0]);
    assert_eq!(tile(&Kit::game("..#.^^...#", &[], "").start(), "hero"), [6, 0]);
    assert_eq!(tile(&Kit::game("..#..^^^.#", &[], "").start(), "hero"), [4, 0]);
}

#[test]
fn another_games_use_of_our_names_never_stops_a_bare_map() {
    let kit = Kit::game(
        "@.AD",
        &["A npc speed=fast behavior=merchant script=shop.lua sheet=orc", "D door map=gone.tmx"],
        "",
    );
    let game = Game::with(
        &tilewalk::Project::load(kit.path("main.tmx")).unwrap(),
        &Options::new().input("right*9 action fire right*90"),
    )
    .unwrap();
    assert_eq!((game.state().map(), game.state().hero().health()), ("main", Some(6)));
}
