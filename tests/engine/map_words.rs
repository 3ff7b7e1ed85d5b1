//! The newest conventions for walls, roofs and starts, and who keeps the first release's.

use crate::kit::{COLORS, GRASS, Kit, assert_mentions, seen, tile, tmx};
use crate::maps::{is_over_the_hero, layer, map, open};
use image::{Rgba, RgbaImage};
use tilewalk::{Game, Options, Project};

const START: &str = r#"<objectgroup><object id="1" name="start" x="8" y="8"/></objectgroup>"#;
const THIRD_CELL: &str = r#"x="64" y="0" width="32" height="32""#;

fn over_grass(kit: &Kit, layers: &str) -> Game {
    open(kit, &map(&(layer("", "1,1,1,1,1,1") + layers))).unwrap()
}

fn is_stopped(mut game: Game) -> bool {
    game.play("right*24").unwrap();
    tile(&game, "hero") == [1, 0]
}

/// Whether something in the third cell of the top row stops the hero.
fn blocks(kit: &Kit, layers: &str) -> bool {
    is_stopped(over_grass(kit, &format!("{layers}{START}")))
}

fn named(name: &str, csv: &str) -> String {
    layer(&format!("name=\"{name}\""), csv)
}

/// From `name=value`.
fn properties(pair: &str) -> String {
    let (name, value) = pair.split_once('=').unwrap();
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

fn with_property(layer: &str, pair: &str) -> String {
    layer.replace("<data", &(properties(pair) + "<data"))
}

/// A game of the map that was last opened.
fn as_game(kit: &Kit, format: u32) -> Game {
    kit.write("main.tmx", kit.read("map"));
    kit.write("game.toml", format!("format = {format}\nstart = \"main.tmx\"\n"));
    kit.with(Options::new().hero(kit.path("ghost.png")))
}

/// Paints tiles 6 and 7 in many colours.
fn add_art(kit: &Kit) {
    let mut tiles = image::open(kit.path("tiles.png")).unwrap().into_rgba8();
    for x in 192..256 {
        for y in 0..8 {
            tiles.put_pixel(x, y, Rgba([x as u8, 0, 0, 255]));
        }
    }
    tiles.save(kit.path("tiles.png")).unwrap();
}

#[test]
fn a_word_within_a_layers_name_makes_walls() {
    let kit = Kit::new();
    let walls = [
        "CollisionWater",
        "waterColl",
        "MAP_COLLISION_LAYER",
        "treecolliders",
        "Obstacles 2",
        "non-walkable",
        "Walls",
    ];
    for name in walls {
        assert!(blocks(&kit, &named(name, "0,0,8,0,0,0")), "{name}");
    }
    for name in
        ["NoCollision", "noncollidable", "unblocked", "collectibles", "EnemyCollision", "wall shadows"]
    {
        assert!(!blocks(&kit, &named(name, "0,0,8,0,0,0")), "{name}");
    }
}

#[test]
fn a_layer_called_walls_is_only_art_if_the_map_says_otherwise_where_it_blocks() {
    let kit = Kit::new();
    let walls = named("Walls", "0,0,8,8,8,0");
    assert!(blocks(&kit, &walls));
    let outline =
        r#"<objectgroup name="walls"><object id="2" x="0" y="32" width="32" height="32"/></objectgroup>"#;
    assert!(!blocks(&kit, &format!("{walls}{outline}")));
    assert!(!blocks(&kit, &(walls + &named("collision", "0,0,0,8,8,0"))));
    assert!(!blocks(&kit, &named("Walls", "8,8,8,8,8,8")));
}

#[test]
fn properties_make_walls_of_tiles_layers_and_objects() {
    let walls = ["collidable=true", "blocksMovement=1", "tile_flag=SOLID", "isWalkable=false", "blocked="];
    let others =
        ["collidable=false", "blocksLight=true", "tile_flag=BLOCK_N", "ge_collide_up=true", "walkable=true"];
    for pair in walls.into_iter().chain(others) {
        let kit = Kit::new();
        let expected = walls.contains(&pair);
        let object = format!(
            r#"<objectgroup><object id="2" {THIRD_CELL}>{}</object></objectgroup>"#,
            properties(pair)
        );
        assert_eq!(blocks(&kit, &object), expected, "object {pair}");
        assert_eq!(blocks(&kit, &with_property(&layer("", "0,0,8,0,0,0"), pair)), expected, "layer {pair}");
        kit.edit(
            "tiles.tsx",
            "</tileset>",
            &format!(r#"<tile id="7">{}</tile></tileset>"#, properties(pair)),
        );
        assert_eq!(blocks(&kit, &layer("", "0,0,8,0,0,0")), expected, "tile {pair}");
    }
}

#[test]
fn shapes_block_by_words_but_a_sensor_is_no_wall() {
    let kit = Kit::new();
    let shape = |layer: &str, name: &str, inside: &str| {
        format!(
            r#"<objectgroup name="{layer}"><object id="2" name="{name}" {THIRD_CELL}>{inside}</object></objectgroup>"#
        )
    };
    assert!(blocks(&kit, &shape("boundaries", "", "")));
    assert!(blocks(&kit, &shape("things", "wall 3", "")));
    assert!(!blocks(&kit, &shape("things", "wall clock", "")));
    assert!(!blocks(&kit, &shape("collisions", "", &properties("isSensor=true"))));
    assert!(!blocks(&kit, &shape("collisions", "trap_trigger", "")));

    kit.edit("tiles.tsx", r#"width="8" height="32"/>"#, r#"width="32" height="32"></object>"#);
    assert!(blocks(&kit, &layer("", "0,0,6,0,0,0")));
    kit.edit("tiles.tsx", "</object>", &(properties("sensor=true") + "</object>"));
    assert!(!blocks(&kit, &layer("", "0,0,6,0,0,0")));
}

#[test]
fn a_collision_layer_is_drawn_only_if_it_holds_art() {
    let kit = Kit::new();
    let shown = |layer: &str| seen(&over_grass(&kit, layer), 80, 16);
    let cliffs = named("Collision", "0,0,8,0,0,7");
    assert_eq!(shown(&cliffs), GRASS);
    assert_eq!(shown(&named("Obstacles", "0,0,8,0,0,0")), COLORS[7]);
    add_art(&kit);
    assert_eq!(shown(&cliffs), COLORS[7]);
    assert!(blocks(&kit, &cliffs));
    assert_eq!(seen(&as_game(&kit, 1), 80, 16), GRASS);
    assert_eq!(shown(&cliffs.replace("name=", "opacity=\"0.5\" name=")), GRASS);
}

#[test]
fn a_word_within_a_layers_name_makes_roofs() {
    let kit = Kit::new();
    let roofs = ["OverlayTree", "Over Sprite 1", "house_roofs", "TreeTops", "Top Layer"];
    for name in roofs.into_iter().chain(["Terrain Top", "ground overlay", "OverWorld", "clover"]) {
        over_grass(&kit, &(named(name, "8,0,0,0,0,0") + START));
        let game = Game::new(&Project::load(kit.path("map")).unwrap(), 0);
        assert_eq!(is_over_the_hero(&game), roofs.contains(&name), "{name}");
    }
}

#[test]
fn the_start_is_found_by_words_and_its_marker_is_not_drawn() {
    let kit = Kit::new();
    let objects = |layer: &str, attributes: &str| {
        format!(r#"<objectgroup name="{layer}"><object id="1" {attributes} x="64" y="32"/></objectgroup>"#)
    };
    for layers in [
        objects("", r#"gid="8" name="PlayerSpawn""#),
        objects("", r#"gid="8" name="player""#),
        objects("", r#"gid="8" type="hero_start""#),
        objects("PlayerSpawn", r#"gid="8" name="fromTown""#),
        named("Player", "0,0,8,0,0,0"),
    ] {
        let game = over_grass(&kit, &layers);
        assert_eq!((tile(&game, "hero"), seen(&game, 80, 16)), ([2, 0], GRASS), "{layers}");
    }
    assert_eq!(tile(&over_grass(&kit, &objects("", r#"name="spawn""#)), "hero"), [2, 1]);
    for layers in [
        objects("", r#"name="spawn""#).repeat(2),
        objects("Enemies", r#"name="spawn""#),
        objects("", r#"name="player_house""#),
    ] {
        assert_eq!(tile(&over_grass(&kit, &layers), "hero"), [1, 1], "{layers}");
    }
}

#[test]
fn no_start_is_in_the_void() {
    let kit = Kit::new();
    let marker = r#"<objectgroup><object id="1" name="player" gid="8" x="64" y="32"/></objectgroup>"#;
    assert_eq!(tile(&open(&kit, &map(&(layer("", "1,0,0,0,0,0") + marker))).unwrap(), "hero"), [0, 0]);

    let black_but_first = |x: u32, _| Rgba([0, if x < 32 { 130 } else { 0 }, 0, 255]);
    RgbaImage::from_fn(256, 32, black_but_first).save(kit.path("tiles.png")).unwrap();
    let start = |row: &str| tile(&open(&kit, &tmx(&format!("{row}\n").repeat(3), &[])).unwrap(), "hero");
    assert_eq!(start("...#*****"), [1, 1]);
    assert_eq!(start(".**#*****"), [6, 1]);
}

#[test]
fn format_1_and_rules_1_keep_the_first_conventions() {
    let kit = Kit::new();
    assert!(blocks(&kit, &named("CollisionWater", "0,0,8,0,0,0")));
    assert!(!is_stopped(as_game(&kit, 1)));
    assert!(is_stopped(as_game(&kit, 2)));
    assert!(is_stopped(kit.with(kit.old_replay(1, ""))));

    let project = Project::load(kit.path("map")).unwrap();
    let old = kit.old_replay(1, "input right*24");
    let walked = Game::with(&project, &old).unwrap();
    assert_eq!(tile(&walked, "hero"), [2, 0]);
    assert_eq!(tile(&Game::with(&project, &kit.old_replay(2, "input right*24")).unwrap(), "hero"), [1, 0]);
    assert!(is_stopped(Game::new(&project, 0)));

    // The save was made where there is a wall under the newest rules.
    walked.save(kit.path("old.json")).unwrap();
    let [x, y] = tile(&Game::with(&project, &Options::new().load(kit.path("old.json"))).unwrap(), "hero");
    assert_eq!((2 - x) + y, 1);
}

#[test]
fn an_authors_own_words_win() {
    let kit = Kit::new();
    for name in ["CollisionWater", "Walls"] {
        blocks(&kit, &with_property(&named(name, "0,0,8,0,0,0"), "solid=false"));
        assert_eq!(seen(&as_game(&kit, 2), 80, 16), COLORS[7], "{name}");
        assert!(!is_stopped(as_game(&kit, 2)), "{name}");
    }
    // Tile 2 is solid, unless it is in a roof.
    assert!(!blocks(&kit, &named("Roofs", "0,0,2,0,0,0")));
    blocks(&kit, &with_property(&named("Roofs", "0,0,2,0,0,0"), "foreground=false"));
    assert!(is_stopped(as_game(&kit, 2)));
    let npc = r#"<objectgroup><object id="2" name="PlayerSpawn" type="npc" x="64" y="32"/></objectgroup>"#;
    over_grass(&kit, npc);
    assert_eq!(tile(&as_game(&kit, 2), "hero"), [1, 1]);
}

#[test]
fn layers_can_be_named_as_walls_and_roofs() {
    let kit = Kit::new();
    assert!(!blocks(&kit, &(named("Rocks", "0,0,8,0,0,0") + &named("Leaves", "8,0,0,0,0,0"))));
    let project = Project::load(kit.path("map")).unwrap();
    let game = Game::with(&project, &Options::new().walls("rocks").roofs("Leaves")).unwrap();
    assert!(is_over_the_hero(&game));
    assert!(is_stopped(game));
    assert!(is_stopped(Game::with(&project, &kit.old_replay(1, "walls Rocks")).unwrap()));
    let refusal = Game::with(&project, &Options::new().roofs("Leafes")).unwrap_err().to_string();
    assert_mentions(&refusal, &["unknown layer `Leafes`", "did you mean `Leaves`?"]);
}

#[test]
fn a_path_may_count_from_the_root_of_the_project() {
    let kit = Kit::new();
    kit.write("art/tiles.png", std::fs::read(kit.path("tiles.png")).unwrap());
    kit.write("sets/grass.tsx", kit.read("tiles.tsx").replace("tiles.png", "../old-name/art/tiles.png"));
    kit.write("data/maps/a.tmx", map(&layer("", "1,1,1,1,1,8")).replace("tiles.tsx", "sets/grass.tsx"));
    assert_eq!(seen(&Game::new(&Project::load(kit.path("data/maps/a.tmx")).unwrap(), 0), 90, 48), COLORS[7]);
}

#[test]
fn a_picture_may_have_been_moved_beside_its_tileset() {
    let kit = Kit::new();
    kit.edit("tiles.tsx", "tiles.png", "../art/tiles.png");
    assert_eq!(seen(&open(&kit, &map(&layer("", "1,1,1,1,1,8"))).unwrap(), 90, 48), COLORS[7]);
}

#[test]
fn a_layer_called_walkable_is_the_floor_if_there_is_no_other() {
    let kit = Kit::new();
    let game = open(&kit, &map(&(named("walkable", "1,1,0,1,1,8") + START))).unwrap();
    assert_eq!(seen(&game, 90, 48), COLORS[7]);
    assert!(is_stopped(game));
    assert!(blocks(&kit, &named("walkable", "0,0,8,0,0,0")));
}

fn shapes(name: &str, attributes: &str) -> String {
    format!(r#"<objectgroup name="{name}"><object id="2" {attributes} {THIRD_CELL}/></objectgroup>"#)
}

#[test]
fn a_bare_map_forgives_slips_and_knows_furniture_but_a_game_only_warns() {
    let kit = Kit::new();
    let tiles =
        ["colission", "Colsion 2", "obsticles", "cant_pass", "碰撞层"].map(|name| named(name, "0,0,8,0,0,0"));
    for layer in tiles.into_iter().chain(["tables", "Chairs"].map(|name| shapes(name, ""))) {
        assert!(blocks(&kit, &layer), "{layer}");
        assert!(!is_stopped(as_game(&kit, 2)), "{layer}");
        let warnings: String = kit.project().warnings().map(ToString::to_string).collect();
        assert_mentions(&warnings, &["looks like walls"]);
    }
    for layer in [
        named("collection", "0,0,8,0,0,0"),
        named("no colission", "0,0,8,0,0,0"),
        shapes("tables", r#"name="menu""#),
        shapes("fishing", ""),
    ] {
        assert!(!blocks(&kit, &layer), "{layer}");
    }
}

#[test]
fn scenery_blocks_only_on_a_map_with_no_other_walls() {
    let kit = Kit::new();
    let trees = named("Trees", "0,0,8,0,0,0");
    assert!(blocks(&kit, &trees));
    assert!(!blocks(&kit, &(trees + &named("collision", "0,0,0,0,0,8"))));
    assert!(!blocks(&kit, &(named("Water", "0,0,8,0,0,0") + &named("land", "0,0,1,0,0,0"))));
}

#[test]
fn a_bare_map_knows_more_names_of_roofs() {
    let kit = Kit::new();
    for (name, is_roof) in [("Upmost", true), ("treeleaves", true), ("Tree Leaves", true), ("leaves", false)]
    {
        over_grass(&kit, &(named(name, "8,0,0,0,0,0") + START));
        let game = Game::new(&Project::load(kit.path("map")).unwrap(), 0);
        assert_eq!(is_over_the_hero(&game), is_roof, "{name}");
    }
}
