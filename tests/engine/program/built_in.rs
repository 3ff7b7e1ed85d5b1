//! How the built-in games are named.

use super::expect;
use crate::kit::Kit;

#[test]
fn the_second_game_is_a_game_like_any_other_and_its_replay_names_it() {
    let kit = Kit::new();
    expect(&kit, "check demo-2", 0, &["no problems"]);
    expect(&kit, "render --state -", 0, &["\"village\""]);
    expect(&kit, "render demo --state -", 0, &["\"village\""]);
    expect(&kit, "render demo-2 --input wait*40 --record run.replay --state -", 0, &["\"town\""]);
    expect(&kit, "render --replay run.replay --state -", 0, &["\"town\""]);
    // A folder of cases may have the name too.
    kit.write("demo-2/notes.txt", "");
    kit.write("a.toml", "game = 'demo-2'\npicture = false\n[expect]\nmap = 'town'\n");
    expect(&kit, "test", 0, &["1 passed"]);
}

#[test]
fn a_copy_of_it_is_whole_and_a_folder_of_its_name_wins() {
    let kit = Kit::new();
    expect(&kit, "new demo-2 --from demo-2", 0, &[]);
    kit.edit("demo-2/game.toml", "maps/town.tmx", "maps/shore.tmx");
    expect(&kit, "check demo-2", 0, &["no problems"]);
    expect(&kit, "render demo-2 --state -", 0, &["\"shore\""]);
    kit.write("a.toml", "game = 'demo-2'\npicture = false\n[expect]\nmap = 'shore'\n");
    expect(&kit, "test a.toml", 0, &["1 passed"]);
    expect(&kit, "new other --from demo-4", 2, &["demo-3"]);
}

#[test]
fn a_copy_or_an_export_of_the_third_game_has_the_files_that_it_borrows() {
    let kit = Kit::new();
    expect(&kit, "check demo-3", 0, &["no problems"]);
    expect(&kit, "new mine --from demo-3", 0, &[]);
    expect(&kit, "check mine", 0, &["no problems"]);
    assert!(kit.path("mine/tiles/land.png").is_file() && kit.path("mine/lang/de.po").is_file());
    assert!(!kit.read("mine/game.toml").contains("../"));
    expect(&kit, "export demo-3 -o third.tilewalk", 0, &[]);
    expect(&kit, "render third.tilewalk --language de --input wait*30 --state -", 0, &["um vier Uhr Tee"]);
}
