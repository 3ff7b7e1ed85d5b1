//! The games in `tests/recipes/`, and the page of the manual that shows them.

use crate::kit::Kit;
use crate::program::run;
use std::path::{Path, PathBuf};
use tilewalk::{Game, Input, Options, Project};

const PAGE: &str = include_str!("../../docs/recipes.md");

fn home() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recipes")
}

fn names() -> Vec<String> {
    let folders = std::fs::read_dir(home()).unwrap().map(|entry| entry.unwrap().path());
    let games = folders.filter(|folder| folder.join("game.toml").exists());
    games.map(|folder| folder.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

fn tilewalk(verb: &str, path: &Path) -> String {
    let kit = Kit::new();
    let output = crate::program::command(&kit, verb).arg(path).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

fn play(name: &str, mode: &str, input: &str) -> Game {
    let project = Project::load(home().join(name)).unwrap();
    Game::with(&project, &Options::new().movement(mode).input(input)).unwrap()
}

#[test]
fn every_recipe_passes_its_case_and_has_no_problems() {
    assert!(tilewalk("test", &home()).contains(&format!("{} passed", names().len())));
    for name in names() {
        assert!(tilewalk("check", &home().join(&name)).contains("no problems found"), "{name}");
    }
}

/// The properties in a Tiled file, as the page writes them.
fn properties(xml: &str) -> Vec<String> {
    let attribute = |tag: &str, name: &str| Some(tag.split_once(name)?.1.split('"').nth(1)?.to_owned());
    let tags = xml.split("<property ").skip(1);
    let all =
        tags.filter_map(|tag| Some(format!("{} = {}", attribute(tag, "name=")?, attribute(tag, "value=")?)));
    all.filter(|own| !["foreground = true", "solid = true"].contains(&own.as_str())).collect()
}

#[test]
fn the_page_shows_all_that_each_recipe_has_which_is_ten_lines_at_most() {
    assert_eq!(PAGE.matches("](../tests/recipes/").count(), 2 * names().len() + 1);
    for name in names() {
        let read = |file: &str| std::fs::read_to_string(home().join(&name).join(file)).unwrap_or_default();
        let link = format!("](../tests/recipes/{name})");
        let section = PAGE.split("\n## ").find(|section| section.contains(&link)).expect(&name);
        let block = |language: &str| {
            let text = section.split_once(&format!("```{language}\n")).map_or("", |(_, rest)| rest);
            text.lines().take_while(|line| *line != "```").filter(|line| !line.is_empty()).collect::<Vec<_>>()
        };
        let manifest = read("game.toml");
        let story = read("story.ink");
        // What every game has comes before the first blank line.
        let own: Vec<&str> = manifest.lines().skip_while(|line| !line.is_empty()).skip(1).collect();
        assert_eq!(block("toml"), own, "{name}");
        assert_eq!(block("ink"), story.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>(), "{name}");

        let in_tiled = block("text");
        let shown = in_tiled.iter().flat_map(|line| line.split_once(": ").unwrap().1.split(", "));
        let mut shown: Vec<&str> = shown.collect();
        let mut set = properties(&read("map.tmx"));
        if section.contains("tiles: ") {
            set.extend(properties(&read("../art/tiles.tsx")));
        }
        shown.sort_unstable();
        shown.dedup();
        set.sort_unstable();
        set.dedup();
        assert_eq!(shown, set, "{name}");
        assert!(block("po").iter().all(|line| read("lang/de.po").contains(line)), "{name}");
        assert!(own.len() + block("ink").len() + block("po").len() + in_tiled.len() <= 10, "{name}");
    }
}

#[test]
fn the_timed_door_shuts_on_a_walker_and_not_on_a_runner_in_any_mode() {
    for mode in crate::kinds::MODES {
        let column = |input| play("timed-door", mode, input).state().hero().tile()[0];
        assert_eq!((column("right*90"), column("right+run*60") > 13), (12, true), "{mode}");
    }
}

#[test]
fn the_gate_shuts_when_the_block_is_pushed_off_and_the_hero_follows() {
    for mode in crate::kinds::MODES {
        let state = play("plate", mode, "right*120").state();
        assert_eq!((state.actor("block").unwrap().tile(), state.hero().tile()), ([12, 7], [11, 7]), "{mode}");
    }
}

#[test]
fn the_save_point_asks_for_a_save_when_its_scene_is_over() {
    let mut game = play("save-point", "grid", "right*8 wait right action wait*15 action wait*15");
    assert!(!game.wants_save());
    game.tick(Input::ACTION);
    assert!(game.wants_save());
}

#[test]
fn the_starter_has_a_sword_a_drop_and_an_item() {
    let kit = Kit::new();
    assert_eq!(run(&kit, "new game").code, 0);
    let project = Project::load(kit.path("game")).unwrap();
    let mut game = Game::with(&project, &Options::new().at(0, 12).input("wait*20 right fire*90")).unwrap();
    let potion = game.state().actor("bottle:1").expect("a drop").tile();
    assert_eq!(potion[1], 12);
    game.play("right*16 wait*10").unwrap();
    assert_eq!(game.state().variable("potion").as_deref(), Some("1"));
    assert!(game.state().hero().health() < Some(6));
    game.play("bag action wait").unwrap();
    assert_eq!(
        (game.state().variable("potion").as_deref(), game.state().hero().health()),
        (Some("0"), Some(6))
    );
}
