//! What a game puts on show: tints and light, weather, shakes, flashes, pictures, portraits, emotes, bars,
//! the silhouette and the HUD.

use crate::kit::{GRASS, Kit, ROOF, assert_mentions, field, json, picture, seen, tmx};
use image::{Rgba, RgbaImage};
use serde_json::{Value as Json, json};
use tilewalk::{Game, Input, Options};

const PINK: [u8; 3] = [255, 130, 198];
const CYAN: [u8; 3] = [0, 255, 255];
const BLACK: [u8; 3] = [0; 3];

/// One screen of grass with the hero on tile 9,7, and letters on some tiles.
pub fn meadow(letters: &[(char, usize, usize)]) -> String {
    let mut ascii = field(20, 15, [9, 7]);
    for &(letter, x, y) in letters {
        ascii.replace_range(y * 21 + x..y * 21 + x + 1, &letter.to_string());
    }
    ascii
}

/// A game whose map runs `opening` on its first tick. `more` goes on from `[hero]`.
pub fn staged(ascii: &str, objects: &[&str], opening: &str, more: &str) -> Kit {
    let kit = Kit::game(ascii, objects, &format!("=== opening\n{opening}\n"));
    kit.write("game.toml", format!("{}{more}\n", kit.read("game.toml")));
    give(&kit, "main.tmx", "script", "opening");
    paint(&kit, "pink.png", 80, 80, PINK);
    paint(&kit, "cyan.png", 80, 80, CYAN);
    kit
}

fn plain(opening: &str, more: &str) -> Kit {
    staged(&meadow(&[]), &[], opening, more)
}

/// Gives a map a property.
pub fn give(kit: &Kit, map: &str, name: &str, value: &str) {
    if !kit.read(map).contains("\n <properties>") {
        kit.edit(map, "\n <tileset", "\n <properties></properties>\n <tileset");
    }
    kit.edit(
        map,
        "\n <properties>",
        &format!("\n <properties><property name=\"{name}\" value=\"{value}\"/>"),
    );
}

fn paint(kit: &Kit, name: &str, width: u32, height: u32, [r, g, b]: [u8; 3]) {
    RgbaImage::from_pixel(width, height, Rgba([r, g, b, 255])).save(kit.path(name)).unwrap();
}

fn count(game: &Game, color: [u8; 3]) -> usize {
    picture(&game.frame()).pixels().filter(|pixel| pixel.0[..3] == color).count()
}

/// The left, top, right and bottom of all that differs between two frames.
pub fn difference(a: &Game, b: &Game) -> Option<[u32; 4]> {
    let a = a.frame();
    let b = b.frame();
    let mut found: Option<[u32; 4]> = None;
    for y in 0..a.height() {
        for x in (0..a.width()).filter(|&x| a.pixel(x, y) != b.pixel(x, y)) {
            let [left, top, right, _] = found.unwrap_or([x, y, x, y]);
            found = Some([left.min(x), top, right.max(x), y]);
        }
    }
    found
}

/// Whether `check` passes, and all that it says.
#[cfg(feature = "cli")]
pub fn check(kit: &Kit) -> (bool, String) {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_tilewalk"))
        .arg("check")
        .arg(kit.dir())
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

#[test]
fn a_tint_multiplies_the_map_over_its_ticks_and_leaves_the_hud() {
    let kit = staged(&meadow(&[('^', 2, 5)]), &[], ">>> tint 8000ff 10\nDusk.", "");
    let halfway = kit.after("wait*6");
    let done = kit.after("wait*11");
    assert_eq!(json(&halfway)["tint"], "bf7fff");
    assert_eq!(json(&done)["tint"], "8000ff");
    assert!(kit.after("wait*10").state().dialogue().is_none() && done.state().dialogue().is_some());
    assert_eq!([seen(&done, 80, 176), seen(&done, 400, 100)], [[132, 0, 0], BLACK]);
    assert_eq!(seen(&done, 14, 16), seen(&kit.start(), 14, 16), "a heart");
}

#[test]
fn orders_with_ticks_wait_unless_they_end_in_an_ampersand() {
    for order in ["tint 404040 20", "shake 20", "flash 20", "emote hero ! 20"] {
        let speaks = |end: &str, input: &str| {
            plain(&format!(">>> {order}{end}\nNow."), "").after(input).state().dialogue().is_some()
        };
        assert!(!speaks("", "wait*20") && speaks("", "wait*21") && speaks(" &", "wait"), "{order}");
    }
}

#[test]
fn light_is_full_to_half_its_radius_and_fades_smoothly_to_nothing() {
    let game = staged(&meadow(&[('L', 4, 7)]), &["L lamp light=100"], ">>> tint 000000 0", "").after("wait");
    let frame = picture(&game.frame());
    let green = |x: i32, y: i32| frame.get_pixel((144 + x) as u32, (240 + y) as u32)[1];
    for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let ray: Vec<u8> = (0..=110).map(|step| green(x * step, y * step)).collect();
        assert!(ray[..=50].iter().all(|own| *own == GRASS[1]) && ray[100..].iter().all(|own| *own == 0));
        assert!(ray.windows(2).all(|pair| pair[1] <= pair[0] && pair[0] - pair[1] <= 13), "{ray:?}");
        assert!((30..80).contains(&ray[75]), "{ray:?}");
    }
    assert_eq!([green(30, 40), green(60, 80)], [GRASS[1], 0], "it is round");
}

#[test]
fn anything_can_carry_a_light_and_set_changes_it() {
    let ascii = meadow(&[('A', 3, 3), ('B', 16, 3), ('C', 3, 12), ('D', 16, 12)]);
    let objects = ["A npc behavior=still light=60", "B sign light=60", "C trigger", "D lamp light=60"];
    let orders = ">>> tint 000000 0\n>>> wait 2\n>>> set hero light 0\n>>> set A light 0\n>>> set B light 0\n>>> set C light 60\n>>> hide D";
    let kit = staged(&ascii, &objects, orders, "light = 60");
    let lit = |game: &Game| {
        [(9, 7), (3, 3), (16, 3), (3, 12), (16, 12)]
            .map(|(x, y)| seen(game, x * 32 + 40, y * 32 + 16) == GRASS)
    };
    assert_eq!(lit(&kit.after("wait")), [true, true, true, false, true]);
    let later = kit.after("wait*4");
    assert_eq!(lit(&later), [false, false, false, true, false]);
    later.save(kit.path("save")).unwrap();
    assert!(kit.with(Options::new().load(kit.path("save"))).frame() == later.frame());
}

#[test]
fn a_light_from_off_the_screen_reaches_onto_it() {
    let ascii = format!("@{}L\n", ".".repeat(23));
    let game = staged(&ascii, &["L lamp light=400"], ">>> tint 000000 0", "").after("wait");
    assert_eq!([seen(&game, 639, 16), seen(&game, 300, 16)], [GRASS, BLACK]);
}

#[test]
fn a_map_with_its_own_tint_and_weather_keeps_them_to_itself() {
    let visit = |map: &str| format!(">>> warp {map} start\n>>> wait 1\n");
    let opening = format!(
        ">>> tint 4040a0 0\n>>> weather rain\n>>> wait 1\n{}{}>>> tint ff0000 0\n>>> weather snow\n>>> wait 1\n{}{}",
        visit("inn"),
        visit("cave"),
        visit("road"),
        visit("cave"),
    );
    let kit = plain(&opening, "");
    for (map, own) in [("inn", Some(["none", "none"])), ("cave", Some(["#ff002040", ""])), ("road", None)] {
        let file = format!("{map}.tmx");
        kit.write(&file, tmx("@.", &[]));
        for (name, value) in ["tint", "weather"].iter().zip(own.iter().flatten()) {
            give(&kit, &file, name, value);
        }
    }
    let mut game = kit.start();
    let seen: Vec<Json> = (0..6)
        .map(|_| {
            game.play("wait").unwrap();
            json!([json(&game)["map"], json(&game)["tint"], json(&game)["weather"]])
        })
        .collect();
    let expected = json!([
        ["main", "4040a0", "rain"],
        ["inn", null, null],
        ["cave", "002040", "rain"],
        ["cave", "ff0000", "snow"],
        // The cave has no weather of its own, so the snow was the story's.
        ["road", "4040a0", "snow"],
        ["cave", "002040", "snow"],
    ]);
    assert_eq!(json!(seen), expected);
}

#[test]
fn weather_shakes_and_flashes_move_and_change_nothing_in_play() {
    let ascii = meadow(&[('A', 3, 3), ('#', 5, 5)]);
    let after = |order: &str, input: &str| staged(&ascii, &["A npc odds=2"], order, "").after(input);
    let calm = after("~ temp nothing = 0", "wait*9");
    for order in ["weather rain", "weather snow", "shake 20 &", "flash 20 &"] {
        let order = format!(">>> {order}");
        let game = after(&order, "wait*9");
        assert_eq!(game.state().hash(), calm.state().hash(), "{order}");
        assert!(game.frame() != calm.frame() && game.frame() == after(&order, "wait*9").frame(), "{order}");
        let still = |input| staged(&ascii, &[], &order, "").after(input).frame();
        assert!(still("wait*9") != still("wait*10"), "{order}");
    }
    let over = after(">>> weather rain\n>>> shake 4 &\n>>> flash 4 &\n>>> weather none", "wait*9");
    assert!(over.frame() == calm.frame());
}

#[test]
fn a_shake_moves_the_map_whole_and_not_the_hud() {
    let ascii = meadow(&[('^', 5, 5)]);
    let game = staged(&ascii, &[], ">>> shake 30 8", "").after("wait");
    assert_eq!([seen(&game, 168, 164), seen(&game, 167, 164), seen(&game, 168, 163)], [ROOF, GRASS, GRASS]);
    assert_eq!((count(&game, ROOF), count(&game, BLACK)), (32 * 32, 0));
    assert_eq!(seen(&game, 14, 16), seen(&plain("Hi.", "").start(), 14, 16));
}

#[test]
fn a_flash_begins_full_and_fades() {
    assert_eq!(count(&plain(">>> flash 8", "").after("wait"), [255; 3]), 640 * 480);
    let red = |input| seen(&plain(">>> flash ff0000 8", "").after(input), 100, 100)[0];
    assert_eq!([red("wait"), red("wait*5"), red("wait*9")], [255, 132, 0]);
}

#[test]
fn a_picture_is_over_the_hud_and_under_the_dialogue_until_it_is_taken_away() {
    let kit = plain(">>> picture Wall\n>>> wait 1\nLook.\n>>> picture none", "[pictures]\nwall = 'wall.png'");
    paint(&kit, "wall.png", 1280, 960, PINK);
    let shown = kit.after("wait");
    assert_eq!((count(&shown, PINK), &json(&shown)["picture"]), (640 * 480, &json!("wall")));
    assert_ne!(seen(&kit.after("wait*2"), 320, 450), PINK);
    let gone = kit.after("wait*9 action");
    assert_eq!((count(&gone, PINK), &json(&gone)["picture"]), (0, &Json::Null));

    let scaled = plain(">>> picture a", "[pictures]\na = { file = 'pink.png', scale = 2 }").after("wait");
    assert_eq!(difference(&scaled, &plain("Hi.", "").start()), Some([240, 160, 399, 319]));
}

#[test]
fn a_script_that_fails_takes_its_picture_away() {
    let mut game = plain(">>> picture a\n>>> picture {1 + 1}", "[pictures]\na = 'pink.png'").start();
    assert_mentions(&game.play("wait").unwrap_err().to_string(), &["unknown picture `2`", "story.ink:3"]);
    assert_eq!(count(&game, PINK), 0);
}

#[test]
fn a_portrait_goes_by_the_speaker_unless_a_tag_picks_another() {
    let lines = "OLD WREN: One.\nOld Wren: Two. # portrait: Cross\nOld Wren: Three. # portrait: none\nBo: Four.\n# portrait: cross\nFive.";
    let mut game = plain(lines, "[portraits]\n'Old Wren' = 'pink.png'\ncross = 'cyan.png'").start();
    for expected in [json!("old wren"), json!("cross"), Json::Null, Json::Null, json!("cross")] {
        game.play("wait*9").unwrap();
        assert_eq!(json(&game)["dialogue"]["portrait"], expected);
        let pixels = |name: &str| if expected == name { 80 * 80 } else { 0 };
        assert_eq!([count(&game, PINK), count(&game, CYAN)], [pixels("old wren"), pixels("cross")]);
        game.play("action").unwrap();
    }
}

#[test]
fn no_portrait_or_its_size_changes_paging() {
    let line = format!("Wren: {}\n>>> end", "word ".repeat(70));
    let ticks = |more: &str, side: u32| {
        let kit = plain(&line, more);
        paint(&kit, "face.png", side, side, PINK);
        let mut game = kit.start();
        while !game.state().ended() {
            game.play("wait*20 action").unwrap();
        }
        game.state().tick()
    };
    let with = "[portraits]\nwren = 'face.png'";
    assert_eq!([ticks(with, 8), ticks(with, 900)], [ticks("", 8); 2]);
}

#[test]
fn each_emote_has_a_look_of_its_own_over_the_head_and_goes_by_itself() {
    let emoting = |name: &str, input: &str| plain(&format!(">>> emote hero {name}"), "").after(input);
    let bare = emoting("none", "wait*9");
    let mut frames = Vec::new();
    for name in "exclaim question heart note sleep anger dots sweat idea star".split(' ') {
        let game = emoting(name, "wait*9");
        assert_eq!(json(&game)["actors"][0]["emote"], name);
        assert!(!frames.contains(&game.frame()), "{name}");
        frames.push(game.frame());
    }
    assert!(emoting("!", "wait*9").frame() == frames[0] && emoting("?", "wait*9").frame() == frames[1]);
    let [left, top, right, bottom] = difference(&emoting("!", "wait*9"), &bare).unwrap();
    assert!([left, right] == [289, 318] && top > 160 && bottom < 224, "{top} to {bottom}");
    assert!(
        emoting("!", "wait*40").frame() != bare.frame() && emoting("!", "wait*41").frame() == bare.frame()
    );
}

#[test]
fn an_item_is_held_up_for_as_long_as_the_next_line() {
    let more = "[items.key]\nicon = 'key.png'\n[pictures]\nsign = 'cyan.png'";
    let kit = plain(">>> emote hero key\nA key!\nWell.\n>>> emote hero sign", more);
    paint(&kit, "key.png", 20, 20, PINK);
    let mut game = kit.after("wait*200");
    assert!(count(&game, PINK) >= 20 * 20);
    game.play("action wait*9").unwrap();
    assert_eq!(count(&game, PINK), 0);
    game.play("action wait*9").unwrap();
    assert_eq!(count(&game, CYAN), 80 * 80);
}

#[test]
fn a_bar_shows_a_name_and_the_share_of_health_that_is_left() {
    const BLOOD: [u8; 3] = [198, 69, 66];
    let boss = "B npc behavior=still health=40 bar=King";
    let with = |orders: &str| staged(&meadow(&[('B', 3, 3)]), &[boss], orders, "").after("wait");
    let length = |game: &Game| {
        let frame = picture(&game.frame());
        (0..640).filter(|&x| frame.get_pixel(x, 457).0[..3] == BLOOD).count()
    };
    let whole = with(">>> wait 0");
    assert_eq!([length(&whole), length(&with(">>> set B health 10"))], [388, 97]);
    assert!(difference(&whole, &with(">>> set B bar Queen")).is_some_and(|[_, top, ..]| top > 410));
    for gone in [">>> set B health 0", ">>> hide B", ">>> set B bar \"\""] {
        assert_eq!(length(&with(gone)), 0, "{gone}");
    }
    let pair = staged(&meadow(&[('B', 3, 3), ('C', 5, 3)]), &[boss, &boss.replace('B', "C")], "Hi.", "");
    assert_eq!(length(&pair.start()), 2 * 284);
}

#[test]
fn the_hero_shows_through_a_roof_unless_its_game_says_no_or_is_old() {
    let hut = meadow(&[('^', 10, 6), ('^', 10, 7)]);
    let hidden = |kit: &Kit| count(&kit.after("wait right*8"), ROOF) == 2 * 32 * 32;
    let kit = staged(&hut, &[], ">>> wait 0", "");
    assert!(!hidden(&kit));
    assert_eq!(count(&kit.after("wait"), ROOF), 2 * 32 * 32, "from beside it");
    assert!(hidden(&staged(&hut, &[], ">>> wait 0", "[ui]\nsilhouette = false")));
    kit.edit("game.toml", "format = 2\n", "");
    assert!(hidden(&kit));
}

#[test]
fn the_hero_shows_through_scenery_in_front_and_not_through_people() {
    let frames = |class: &str| {
        let tree = format!(
            "<object id=\"9\" type=\"{class}\" gid=\"8\" x=\"272\" y=\"288\" width=\"64\" height=\"128\"/>"
        );
        ["", "[ui]\nsilhouette = false"]
            .map(|more| staged(&meadow(&[]), &[&tree], "Hi.", more).start().frame())
    };
    let [with, without] = frames("");
    let [behind, same] = frames("npc");
    assert!(with != without && behind == same);
}

#[test]
fn a_hud_has_a_row_for_each_line_that_is_not_empty() {
    let with = |hud: &str, goal: &str| {
        let kit = plain("Hi.", &format!("[ui]\nhud = {hud}"));
        kit.write("story.ink", format!("VAR goal = \"{goal}\"\n{}", kit.read("story.ink")));
        kit.start()
    };
    let list = "['Gold 3', '{goal}', 'Day 1']";
    assert!(with(list, "Run").frame() == with(r#""Gold 3\nRun\nDay 1""#, "").frame());
    assert!(with(list, "").frame() == with("['Gold 3', 'Day 1']", "").frame());
    let bottom = |game: &Game| difference(game, &with("''", "")).unwrap()[3];
    assert_eq!(bottom(&with(list, "Run")) - bottom(&with("'Gold 3'", "")), 2 * 28);
    assert_eq!(bottom(&with(list, &"far ".repeat(20))) - bottom(&with(list, "Run")), 28, "a long one wraps");
}

#[test]
fn check_warns_of_a_hud_that_is_sure_to_lose_rows() {
    let five = "'1<br>2<br>3<br>4<br>5'";
    let passing = format!("{{ text = {five}, fades = 60 }}");
    for (lines, is_cut) in [
        (format!("{five}, '6<br>7<br>8'"), false),
        (format!("{five}, '6<br>7<br>8', '9'"), true),
        (format!("{passing}, {passing}"), false),
        (format!("{five}, {passing}"), true),
    ] {
        let project = plain("Hi.", &format!("[ui]\nhud = [{lines}]")).project();
        let warnings: String = project.warnings().map(ToString::to_string).collect();
        assert_eq!(warnings.contains("the HUD is cut off after 8 rows"), is_cut, "{lines}");
    }
}

#[test]
fn a_save_at_any_tick_keeps_all_that_is_on_show() {
    let show = ">>> start show\n=== show\n>>> weather snow\n>>> tint 3050a0 12 &\n>>> emote A heart\n>>> shake 7\n>>> picture a\n>>> flash 00ff00 5\n>>> tint none 9";
    for own_tint in [false, true] {
        let kit =
            staged(&meadow(&[('A', 3, 3)]), &["A npc odds=2 light=50"], show, "[pictures]\na = 'pink.png'");
        if own_tint {
            give(&kit, "main.tmx", "tint", "804040");
            give(&kit, "main.tmx", "weather", "rain");
        }
        let project = kit.project();
        let mut game = Game::new(&project, 0);
        let mut reloaded = Game::new(&project, 0);
        for tick in 0..24 {
            game.tick(Input::RIGHT);
            reloaded.tick(Input::RIGHT);
            reloaded.save(kit.path("save")).unwrap();
            reloaded = Game::with(&project, &Options::new().load(kit.path("save"))).unwrap();
            assert_eq!(json(&game), json(&reloaded));
            assert!(tick % 4 != 1 || game.frame() == reloaded.frame(), "tick {tick}");
        }
    }
}

#[test]
fn a_save_opens_after_its_picture_has_left_the_game() {
    let kit = plain(">>> picture a\n>>> emote hero a\n>>> tint 808080 0", "[pictures]\na = 'pink.png'");
    kit.after("wait").save(kit.path("save")).unwrap();
    kit.edit("game.toml", "a = 'pink.png'", "");
    let state = json(&kit.with(Options::new().load(kit.path("save"))));
    assert_eq!(
        json!([state["picture"], state["actors"][0]["emote"], state["tint"]]),
        json!([null, null, "808080"])
    );
}

#[test]
fn bad_entries_are_refused_by_name() {
    for (more, words) in [
        ("[pictures]\na = 'lost.png'", ["game.toml:9", "lost.png"]),
        ("[pictures]\na = 'story.ink'", ["story.ink", "not a PNG"]),
        ("[pictures]\nnone = 'pink.png'", ["game.toml:9", "`none`"]),
        ("[portraits]\na = { file = 'pink.png', scale = 0 }", ["game.toml:9", "`scale`"]),
        ("[portraits]\na = { scale = 2 }", ["game.toml:9", "`file`"]),
        ("[ui]\nhud = ['1', '2', '3', '4', '5', '6', '7', '8', '9']", ["game.toml:9", "8 lines"]),
    ] {
        assert_mentions(&plain("Hi.", more).refusal(), &words);
    }
    for (name, value) in [("tint", "blue"), ("weather", "hail")] {
        let kit = plain("Hi.", "");
        give(&kit, "main.tmx", name, value);
        assert_mentions(&kit.refusal(), &["main.tmx", name, value]);
    }
}

#[cfg(feature = "cli")]
#[test]
fn check_knows_every_name() {
    let more = "[pictures]\nmap = 'pink.png'\n[portraits]\nwren = 'cyan.png'\n[items.air]";
    let right = ">>> emote hero map\n>>> emote hero ?\n>>> picture map\n>>> tint 102030 5 &\n>>> weather snow\nHi. # portrait: wren";
    let (passes, said) = check(&staged(&meadow(&[('A', 1, 1)]), &["A npc hint=up"], right, more));
    assert!(passes && !said.contains("warning:"), "{said}");
    let wrong = [
        (">>> emote hero hart", "did you mean `heart`"),
        (">>> emote nobody !", "unknown actor `nobody`"),
        (">>> emote hero air", "no `icon`"),
        (">>> picture mop", "unknown picture `mop`"),
        (">>> tint blue 5", "`blue` is not a colour"),
        (">>> tint #102030 5", "begins a tag"),
        (">>> weather hail", "weather rain|snow|none"),
        (">>> shake", "shake TICKS"),
        ("Hi. # portrait: {true:wran|wren}", "unknown portrait `wran`"),
    ];
    let (passes, said) = check(&plain(&wrong.map(|(line, _)| line).join("\n"), more));
    assert!(!passes);
    assert_mentions(&said, &wrong.map(|(_, words)| words));
    let (_, said) = check(&staged(&meadow(&[('A', 1, 1)]), &["A npc bar=King"], "Hi.", ""));
    assert_mentions(&said, &["`bar` will never show"]);
}

#[cfg(feature = "cli")]
#[test]
fn in_format_1_the_new_words_do_nothing_and_check_says_so() {
    let build = |line: &str, object: &str| {
        let kit = staged(&meadow(&[('A', 3, 3)]), &[object], line, "");
        kit.edit("game.toml", "format = 2\n", "");
        kit
    };
    let kit = build("Wren: Hi. # portrait: wren", "A npc health=3 bar=King light=50");
    give(&kit, "main.tmx", "tint", "202020");
    give(&kit, "main.tmx", "weather", "rain");
    assert!(kit.after("wait*5").frame() == build("Wren: Hi.", "A npc health=3").after("wait*5").frame());
    let (passes, said) = check(&kit);
    assert!(passes, "{said}");
    assert_mentions(&said, &["`bar`, `light`, `portrait`, `tint`, `weather`", "format = 2"]);
}

#[test]
fn a_tint_comes_on_while_the_screen_scrolls_to_a_map_that_has_one() {
    let kit = staged("..@", &[], ">>> wait 0", "");
    kit.write("wood.tmx", tmx("...", &[]));
    give(&kit, "wood.tmx", "tint", "000000");
    let place = |file: &str, x: i32| json!({ "fileName": file, "x": x, "y": 0, "width": 96, "height": 32 });
    kit.write("all.world", json!({ "maps": [place("main.tmx", 0), place("wood.tmx", 96)] }).to_string());
    let mut game = kit.after("wait right");
    let mut reds = Vec::new();
    for _ in 0..30 {
        game.play("wait").unwrap();
        reds.push(u8::from_str_radix(&json(&game)["tint"].as_str().unwrap_or("ff")[..2], 16).unwrap());
    }
    assert!(
        reds.windows(2).all(|pair| (0..30).contains(&(i32::from(pair[0]) - i32::from(pair[1])))),
        "{reds:?}"
    );
    assert_eq!([reds[0], reds[29]], [255, 0]);
}

#[cfg(feature = "cli")]
#[test]
fn the_tiled_project_offers_a_maps_tint_and_weather_and_sets_neither() {
    let kit = plain(">>> weather rain\n>>> tint 808080 0", "");
    let mut new = std::process::Command::new(env!("CARGO_BIN_EXE_tilewalk"));
    assert!(new.arg("new").arg(kit.path(".new")).output().unwrap().status.success());
    let project: Json = serde_json::from_str(&kit.read(".new/game.tiled-project")).unwrap();
    let class =
        project["propertyTypes"].as_array().unwrap().iter().find(|own| own["useAs"] == json!(["map"]));
    assert_mentions(&class.unwrap()["members"].to_string(), &["\"tint\"", "\"color\"", "\"weather\""]);

    kit.write("game.tiled-project", project.to_string());
    kit.edit("main.tmx", "<map ", "<map class=\"map\" ");
    kit.write("road.tmx", tmx("@.", &[]));
    kit.edit("story.ink", "808080 0", "808080 0\n>>> warp road start");
    let state = json(&kit.after("wait"));
    assert_eq!(json!([state["map"], state["tint"], state["weather"]]), json!(["road", "808080", "rain"]));
}
