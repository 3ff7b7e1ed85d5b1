//! Naming a map's walls and roofs, and being told what was found.

use super::expect;
use crate::kit::Kit;
use crate::maps::{layer, map};

fn rocks() -> Kit {
    let kit = Kit::new();
    let start = r#"<objectgroup name="things"><object id="1" name="PlayerSpawn" x="8" y="8"/></objectgroup>"#;
    let layers = [("Grass", "1,1,1,1,1,1"), ("Rocks", "0,0,8,0,0,0"), ("OverlayTree", "0,0,0,8,0,0")]
        .map(|(name, csv)| layer(&format!("name=\"{name}\""), csv));
    kit.write("m.tmx", map(&(layers.concat() + start)));
    kit
}

#[test]
fn a_map_with_no_walls_says_so_until_they_are_named() {
    let kit = rocks();
    assert!(
        expect(&kit, "render m.tmx --state -", 0, &["--walls LAYER", "`Rocks`"]).err.contains("no walls")
    );
    assert_eq!(expect(&kit, "render m.tmx --walls Rocks --state -", 0, &[]).err, "");
    expect(&kit, "render m.tmx --walls Rock", 2, &["did you mean `Rocks`?"]);
    expect(&kit, "check m.tmx --roofs Rock", 1, &["did you mean `Rocks`?"]);
}

#[test]
fn check_says_what_each_layer_was_taken_for() {
    let kit = rocks();
    expect(&kit, "check m.tmx", 0, &["Rocks        ground\n", "no walls"]);
    let lines =
        ["Rocks        walls\n", "OverlayTree  roofs\n", "starts at 0,0, by the object `PlayerSpawn`"];
    assert!(expect(&kit, "check m.tmx --walls Rocks", 0, &lines).out.contains("no problems found"));
}

#[test]
fn replays_and_cases_keep_the_named_layers() {
    let kit = rocks();
    let stopped = "\"tile\":[1,0]";
    expect(
        &kit,
        "render m.tmx --walls Rocks --roofs Grass --input right*30 --record a.replay --state -",
        0,
        &[stopped],
    );
    assert!(kit.read("a.replay").contains("\nwalls Rocks\nroofs Grass\n"));
    expect(&kit, "render m.tmx --replay a.replay --state -", 0, &[stopped]);
    expect(&kit, "render m.tmx --replay a.replay --walls Grass", 2, &["brings its own"]);
    let case = "game = \"m.tmx\"\nwalls = [\"Rocks\"]\nroofs = \"Grass\"\ninput = \"right*30\"\n";
    kit.write("a.toml", format!("{case}expect.actors.hero.tile = [1, 0]\n"));
    expect(&kit, "test --update", 0, &[]);
}

#[test]
fn only_the_window_stands_in_for_a_missing_picture() {
    let kit = rocks();
    std::fs::remove_file(kit.path("tiles.png")).unwrap();
    for command in ["render m.tmx", "check m.tmx", "map m.tmx -o m.png"] {
        let ran = expect(&kit, command, 1, &["cannot find `tiles.png`"]);
        assert!(!(ran.out + &ran.err).contains("stands in"));
    }
    // With no display it gets as far as the window.
    #[cfg(target_os = "linux")]
    expect(&kit, "play m.tmx", 1, &["warning: tiles.tsx:2: a plain picture stands in"]);
}
