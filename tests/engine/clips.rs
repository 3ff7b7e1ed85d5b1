//! Sheets that are described, and the clips that the engine plays by itself.

use crate::kit::{GRASS, Kit, assert_mentions, picture};
use crate::sheets::{belt, figure, open_field, sheet};
use tilewalk::{Game, Options};

/// Each cell's belt gives its column as the frame, and its row as the character.
fn described(text: &str) -> Kit {
    let kit = open_field();
    sheet([32, 32], [6, 6], |column, row| ('E', column, row)).save(kit.path("me.png")).unwrap();
    kit.write("me.sheet.toml", text);
    kit
}

fn worn(kit: &Kit, input: &str) -> Result<Game, tilewalk::Error> {
    Game::with(&kit.project(), &Options::new().hero(kit.path("me.png")).input(input))
}

fn cell(kit: &Kit, input: &str) -> [u32; 2] {
    let (_, column, row) = belt(&worn(kit, input).unwrap());
    [column, row]
}

/// The box round the hero, from the top left of their tile.
fn outline(game: &Game) -> [i32; 4] {
    let frame = picture(&game.frame());
    let own = || frame.enumerate_pixels().filter(|(_, y, pixel)| *y > 40 && pixel.0[..3] != GRASS);
    let xs = || own().map(|(x, ..)| x as i32 - 304);
    let ys = || own().map(|(_, y, _)| y as i32 - 240);
    [xs().min(), ys().min(), xs().max(), ys().max()].map(Option::unwrap)
}

const FULL: &str = "format = 2\ncell = [32, 32]\nscale = 1
[clips.idle]\nticks = 5\nsouth = { row = 0, to = 1 }
[clips.walk]\nsouth = [[0, 1], [1, 1]]\nup = { column = 5, from = 3, to = 0 }\neast = { row = 2, from = 2 }
[clips.run]\neast = [4, 4]
[clips.Attack]\nticks = 3\nsouth = [{ cell = [0, 3] }, { area = [32, 96, 32, 32] }]\n";

#[test]
fn every_form_of_frame_is_cut_and_each_clip_plays_in_its_turn() {
    let kit = described(FULL);
    for (input, right) in [
        ("wait*4", [0, 0]),
        ("wait*5", [1, 0]),
        ("wait*10", [0, 0]),
        ("down*5", [1, 1]),
        ("up", [5, 3]),
        ("up*7", [5, 0]),
        ("up*8 wait", [5, 3]),
        ("right*3", [3, 2]),
        ("left*3", [3, 2]),
        ("right+run*2", [4, 4]),
        ("down+run", [0, 1]),
        ("fire wait*2", [0, 3]),
        ("fire wait*8", [1, 3]),
        ("fire wait*10", [0, 0]),
    ] {
        assert_eq!(cell(&kit, input), right, "{input}");
    }
}

#[test]
fn feet_and_scale_place_the_figure_and_a_mirrored_side_turns_on_them() {
    let place = |more: &str, input: &str| {
        let kit = described(&format!("cell = [32, 32]\n{more}\n[clips.walk]\neast = [0, 0]"));
        outline(&worn(&kit, input).unwrap())
    };
    assert_eq!(place("scale = 1\nfeet = [16, 32]", ""), [8, 4, 27, 27]);
    assert_eq!(place("scale = 1\nfeet = [12, 28]", ""), [12, 8, 31, 31]);
    assert_eq!(place("scale = 1\nfeet = [12, 28]", "left*8 wait"), [0, 8, 19, 31]);
    assert_eq!(place("scale = 0.5\nfeet = [16, 28]", ""), [12, 20, 21, 31]);
}

#[test]
fn the_same_keys_work_in_game_toml_and_frames_may_be_files() {
    let kit = open_field();
    for (frame, file) in (0..).zip(["a.png", "b.webp"]) {
        figure([32, 32], 'S', frame, 0).save(kit.path(file)).unwrap();
    }
    let entry = "[sheets.hero]\nfile = 'a.png'\nscale = 1\nclips.walk.south = ['b.webp', 'a.png']\n[hero]";
    kit.edit("game.toml", "[hero]", entry);
    assert_eq!([belt(&kit.start()).1, belt(&kit.after("down*6")).1], [1, 0]);
}

#[test]
fn with_no_cell_given_a_turned_area_is_shown_whole() {
    let size = |turn: u32| {
        let kit = described(&format!(
            "scale = 1\n[clips.walk]\nsouth = {{ area = [0, 0, 64, 32], turn = {turn} }}"
        ));
        let [left, top, right, bottom] = outline(&worn(&kit, "").unwrap());
        [right - left, bottom - top]
    };
    let [width, height] = size(0);
    assert_eq!(size(90), [height, width]);
}

#[test]
fn a_jpeg_loses_its_backdrop_though_no_pixel_of_it_is_exact() {
    let kit = open_field();
    let body = |x: u32, y: u32| (16..48).contains(&x) && (8..56).contains(&y);
    let noise = |x: u32, y: u32| 255 - (x * 7 + y * 13) as u8 % 6;
    image::RgbImage::from_fn(64, 64, |x, y| {
        image::Rgb(if body(x, y) { [200, 0, 0] } else { [noise(x, y); 3] })
    })
    .save(kit.path("me.jpg"))
    .unwrap();
    let [left, top, right, bottom] = outline(&kit.with(Options::new().hero(kit.path("me.jpg"))));
    assert_eq!([right - left, bottom - top], [31, 47]);
}

#[test]
fn lpcs_other_rows_play_in_a_game_of_any_format() {
    let kit = open_field();
    sheet([64, 64], [13, 26], |column, row| (b"NWSE"[row as usize % 4].into(), column % 9, row / 4))
        .save(kit.path("me.png"))
        .unwrap();
    assert_eq!([cell(&kit, ""), cell(&kit, "fire wait*4")], [[0, 6], [2, 3]]);
    let kit = kit.in_format_1();
    assert_eq!([cell(&kit, ""), cell(&kit, "fire wait*4")], [[0, 6], [2, 3]]);
}

#[test]
fn a_description_that_is_wrong_is_refused_at_its_line() {
    for (text, words) in [
        ("cel = [1, 1]", ["me.sheet.toml:1", "did you mean `cell`"]),
        ("cell = [32, 32]\n[clips.walk]\nsuoth = [0, 0]", ["me.sheet.toml:3", "did you mean `south`"]),
        (
            "cell = [32, 32]\n[clips.walk]\nsouth = [\n[0, 0],\n[6, 0]]",
            ["me.sheet.toml:5", "[6, 0] is outside"],
        ),
        ("cell = [32, 32]\n[clips.walk]\nsouth = [0, 1, 2]", ["me.sheet.toml:3", "[column, row]"]),
        ("[clips.walk]\nsouth = { row = 0 }", ["me.sheet.toml", "need `cell`"]),
        ("[clips.walk]\nsouth = 'gone.png'", ["me.sheet.toml:2", "cannot find"]),
        ("[clips.walk]\nticks = 2", ["me.sheet.toml:1", "no frames"]),
        ("scale = 0", ["me.sheet.toml:1", "cannot be 0"]),
        ("format = 3", ["me.sheet.toml:1", "update tilewalk"]),
        ("cell = [60000, 60000]\n[clips.walk]\nsouth = [0, 0]", ["me.sheet.toml", "limit"]),
    ] {
        assert_mentions(&worn(&described(text), "").unwrap_err().to_string(), &words);
    }
}

#[test]
fn no_damage_to_a_description_makes_a_panic() {
    let more = "[clips.hurt]\nsouth = [{ area = [0, 0, 9, 20], at = [1, 2], turn = 90, mirror = true }, { file = 'me.png', frame = 0 }]";
    let kit =
        described(&format!("margin = 0\nspacing = [0, 0]\nblock = [6, 6]\nfeet = [16, 30]\n{FULL}{more}"));
    crate::fuzz::fuzz(&kit, "me.sheet.toml", || worn(&kit, "fire right*3"));
}

/// The shell makes the file before `sheet --describe > NAME.sheet.toml` runs.
#[cfg(feature = "cli")]
#[test]
fn a_description_that_says_nothing_counts_as_none() {
    use crate::program::expect;
    let kit = Kit::new();
    crate::sheets::in_rows([32, 32], [3, 4], "SWEN", 3).save(kit.path("me.png")).unwrap();
    let recognised = expect(&kit, "sheet me.png --describe", 0, &["[clips.walk]"]).out;
    for text in ["", "# To do\n", "format = 2\n"] {
        kit.write("me.sheet.toml", text);
        assert_eq!(expect(&kit, "sheet me.png --describe", 0, &[]).out, recognised);
    }
}

#[cfg(feature = "cli")]
#[test]
fn what_describe_prints_reads_back_the_same_and_is_no_case() {
    use crate::program::expect;
    let kit = described(FULL);
    crate::sheets::in_rows([32, 32], [12, 8], "SWEN", 3).save(kit.path("people.png")).unwrap();
    for (name, clips) in [("me", r#"["attack","idle","run","walk"]"#), ("people", r#"["idle","walk"]"#)] {
        let picked = if name == "me" { "me.png".to_owned() } else { format!("{name}.png#5") };
        expect(&kit, &format!("sheet {picked} --json --strip before.png"), 0, &[clips]);
        kit.write(
            &format!("{name}.sheet.toml"),
            expect(&kit, &format!("sheet {picked} --describe"), 0, &[]).out,
        );
        expect(&kit, &format!("sheet {picked} --json --strip after.png"), 0, &[clips, "described"]);
        let [before, after]: [image::RgbaImage; 2] =
            ["before.png", "after.png"].map(|file| image::open(kit.path(file)).unwrap().into());
        assert!(before == after, "{name}");
    }
    kit.write("case.toml", "game = '.'");
    expect(&kit, "test . --update", 0, &["1 "]);
    assert!(!kit.path("me.sheet.png").exists());
}
