//! Making a game in Rust: orders, functions and drawing of one's own, and a loop of one's own.

use crate::kit::{Kit, assert_mentions, field, picture, tmx};
use std::io::{Cursor, Write};
use tilewalk::{Context, Error, Explorer, Extensions, Game, Input, Options, Project, Value};

const CYAN: [u8; 3] = [0, 255, 255];

fn add(game: &mut Context, name: &str, amount: i32) -> Result<i32, Error> {
    let total = game.variable(name)?.to_int() + amount;
    game.set_variable(name, total).map(|()| total)
}

fn extensions() -> Extensions {
    let note = |game: &mut Context| {
        let words: Vec<String> = game.arguments().iter().map(Value::to_string).collect();
        game.set_variable("said", words.join(" "))
    };
    Extensions::new()
        .order("count VARIABLE NUMBER", |game| {
            let name = game.argument(0).to_string();
            if add(game, &name, 1)? < game.argument(1).to_int() {
                game.repeat();
            }
            Ok(())
        })
        .order("dice", |game| {
            let roll = game.roll(1000) as i32;
            add(game, "n", roll).map(drop)
        })
        .order("poll", |game| {
            game.wait(1);
            game.set_variable("flag", game.held().contains(Input::ACTION))
        })
        .order("mark OBJECT", |game| game.set_property(&game.argument(0).to_string(), "marked", true))
        .order("ring WORD", |game| game.play_sound(&game.argument(0).to_string()))
        .order("fail", |_| Err(Error::new("the line snaps")))
        .order("note PLACE DIRECTION COLOR [TICKS] in|out", note)
        .order("route MAP PLACE PLACE", note)
        .order("list VALUE...", note)
        .order("name OBJECT", note)
        .function("bump", 1, |game| add(game, "n", game.argument(0).to_int()).map(Value::from))
        .function("snap", 0, |_| Err(Error::new("the rod snaps")))
}

/// The knot `go` begins on line 5, and talking to the NPC to the east runs it.
fn kit(go: &str) -> Kit {
    let story = format!("VAR n = 0\nVAR flag = false\nVAR said = \"\"\n=== go\n{go}\n");
    Kit::game("@S.\n...", &["S npc behavior=still script=go"], &story)
}

fn load(kit: &Kit) -> Result<Project, Error> {
    Project::load_with(kit.dir(), extensions())
}

/// The first tick will run `go`.
fn begin(kit: &Kit) -> Game {
    let mut game = Game::new(&load(kit).unwrap(), 0);
    game.start_knot("go").unwrap();
    game
}

fn after(go: &str, input: &str) -> Result<Game, Error> {
    let mut game = begin(&kit(go));
    game.play(input).map(|()| game)
}

fn n(game: &Game) -> i32 {
    game.variable("n").unwrap().to_int()
}

/// All that loading finds, whether or not it stops the game.
fn faults(go: &str) -> String {
    match load(&kit(go)) {
        Ok(project) => project.errors().map(Error::to_string).collect(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn loading_checks_each_use_at_its_line() {
    assert_eq!(faults(">>> mark S\n>>> count n 3\n{bump(1)}"), "");
    for (go, word) in [
        (">>> mark nobody", "nobody"),
        (">>> mark S S", ">>> mark OBJECT"),
        (">>> count n", ">>> count VARIABLE NUMBER"),
        (">>> count n 99999999999", ">>> count VARIABLE NUMBER"),
        (">>> count gold 3", "gold"),
        (">>> note 9 9 east ff0000 in", "9"),
        (">>> route main nowhere 0 0", "nowhere"),
        (">>> cuont n 3", "count"),
        ("{bump(1, 2)}", "bump"),
        ("{bmup(1)}", "bump"),
    ] {
        assert_mentions(&faults(go), &["story.ink:5", word]);
    }
}

#[test]
fn a_form_that_cannot_be_read_stops_the_load() {
    for form in ["", "fish POND", "fish SIZE:1..", "fish [TICKS", "fish TICKS]"] {
        let extensions = Extensions::new().order(form, |_| Ok(())).order("fine", |_| Ok(()));
        let error = Project::load_with(kit("").dir(), extensions).unwrap_err();
        assert_mentions(&error.to_string(), &[&format!("the form `{form}`")]);
    }
}

#[test]
fn arguments_arrive_as_their_types() {
    for (go, said) in [
        (">>> note S West FF0000 out", "1 0 west ff0000 0 out"),
        (">>> note 2 1 north 00ff00 7 in", "2 1 north 00ff00 7 in"),
        (">>> route main S 2 1", "main 1 0 2 1"),
        (">>> list -2147483648 \"two words\" true 0.5", "-2147483648 two words true 0.5"),
    ] {
        assert_eq!(after(go, "wait").unwrap().variable("said").unwrap(), said.into());
    }
}

#[test]
fn a_failure_ends_the_script_at_its_line() {
    for (go, word) in [
        (">>> fail", "the line snaps"),
        ("~ snap()", "the rod snaps"),
        (">>> name {said}nobody", "nobody"),
        (">>> note {n - 999999} 0 east ff0000 in", "999999"),
        (">>> route main 0 0 nowhere", "nowhere"),
        (">>> ring bell", "bell"),
        (">>> count n 3 &", ">>> start"),
    ] {
        let mut game = begin(&kit(&format!("{go}\n~ flag = true")));
        assert_mentions(&game.play("wait*5").unwrap_err().to_string(), &["story.ink:5", word]);
        game.play("goto 0 1").unwrap();
        assert_eq!(game.variable("flag").unwrap(), false.into());
    }
}

#[test]
fn an_order_repeats_once_a_tick_while_the_story_waits() {
    let mut game = begin(&kit(">>> count n 5\n~ flag = true"));
    for tick in 1..=7 {
        game.tick(Input::NONE);
        assert_eq!((n(&game), game.variable("flag").unwrap()), (tick.min(5), (tick >= 5).into()));
    }
}

#[test]
fn an_order_repeats_in_the_background_across_a_save() {
    let kit = kit(">>> start clock\n-> END\n=== clock\n>>> count n 30\n~ flag = true");
    let mut game = begin(&kit);
    game.play("wait down*9").unwrap();
    assert_eq!((n(&game), game.state().hero().tile()), (10, [0, 1]));
    let mut loaded = Game::from_save(&load(&kit).unwrap(), &game.to_save().unwrap()).unwrap();
    for _ in 0..25 {
        game.tick(Input::NONE);
        loaded.tick(Input::NONE);
        assert_eq!(loaded.state(), game.state());
    }
    assert_eq!((n(&loaded), loaded.variable("flag").unwrap()), (30, true.into()));
}

#[test]
fn an_order_rests_during_a_hit_stop() {
    let counted = |hit_stop: u32| {
        let foe = format!("A npc behavior=still health=9 hit_stop={hit_stop}");
        let story = "VAR n = 0\n=== go\n>>> start clock\n-> END\n=== clock\n>>> count n 999";
        let mut game = begin(&Kit::game("@\n.\nA", &[&foe], story));
        game.play("wait fire wait*28").unwrap();
        assert_eq!(game.state().actor("A").unwrap().health(), Some(8));
        n(&game)
    };
    assert_eq!([counted(0), counted(4)], [30, 26]);
}

#[test]
fn an_order_that_never_ends_hangs_neither_a_goal_nor_the_explorer() {
    let kit = kit(">>> count n 2147483647\n>>> end");
    assert_mentions(&begin(&kit).play("skip").unwrap_err().to_string(), &["never ends"]);
    assert!(!Explorer::new(&load(&kit).unwrap()).runs(20).run().unwrap().passed());
}

#[test]
fn a_loop_that_reads_the_buttons_is_not_endless() {
    let game = after("- (again)\n>>> poll\n{not flag: -> again}\n~ n = 1", "wait*1500 action wait").unwrap();
    assert_eq!(n(&game), 1);
}

#[test]
fn a_function_reads_and_sets_variables_once_for_each_call() {
    let mut game = after("~ n = 1\nFirst {bump(2)} {n}.\nThen {bump(10)}.", "wait*20").unwrap();
    assert_eq!((game.state().dialogue().unwrap().text(), n(&game)), ("First 3 3.", 3));
    game.play("skip").unwrap();
    assert_eq!(n(&game), 13);
}

#[test]
fn a_programs_own_come_before_the_engines_and_after_the_storys() {
    let kit = kit(">>> shake 4\n{roll(6)} {own()}\n-> END\n=== function own()\n~ return \"story\"");
    let extensions = Extensions::new()
        .order("shake TICKS", |game| game.set_variable("n", game.argument(0)))
        .function("roll", 1, |_| Ok(77.into()))
        .function("own", 0, |_| Ok("rust".into()));
    let mut game = Game::new(&Project::load_with(kit.dir(), extensions).unwrap(), 0);
    game.play("right action").unwrap();
    assert_eq!((game.state().dialogue().unwrap().text(), n(&game)), ("77 story", 4));
}

#[test]
fn a_replay_plays_them_and_notices_a_change_of_their_code() {
    let kit = kit(">>> dice\n>>> mark self\n~ bump(5)");
    let project = load(&kit).unwrap();
    let replay = kit.path("a.replay");
    let played =
        Game::with(&project, &Options::new().seed(3).input("talk S wait*9").record(&replay)).unwrap();
    let options = Options::new().replay(&replay);
    assert_eq!(Game::with(&project, &options).unwrap().state(), played.state());
    assert_eq!(played.property("S", "marked").unwrap(), true.into());
    let changed = Project::load_with(kit.dir(), extensions().function("bump", 1, |_| Ok(0.into()))).unwrap();
    assert_mentions(&Game::with(&changed, &options).unwrap_err().to_string(), &["tick"]);
}

#[test]
fn the_explorer_finds_an_ending_that_needs_them() {
    for go in [
        ">>> count n 4\n{n == 4:\n>>> end\n}",
        "{bump(1) == 3:\n>>> end\n}",
        ">>> count n 1\n{n == 3:\n>>> end\n}",
    ] {
        let found = Explorer::new(&load(&kit(go)).unwrap()).runs(20).run().unwrap();
        assert!(found.ending().is_some_and(|ending| ending.game().state().ended()), "{go}\n{found}");
    }
}

#[test]
fn values_come_back_as_they_were_set_and_another_type_is_refused() {
    let kit = kit("VAR speed = 1.5\nLIST mood = (calm), wild");
    let project = load(&kit).unwrap();
    let mut game = Game::new(&project, 0);
    let texts =
        ["", "\"", "\"quoted\"", "say \"hi\"", " 12 ", "true", "é\n{x}"].map(|text| ("said", text.into()));
    let others =
        [("n", i32::MIN.into()), ("flag", true.into()), ("speed", 2.0.into()), ("speed", 0.1.into())];
    for (name, value) in texts.into_iter().chain::<[(&str, Value); 4]>(others) {
        game.set_variable(name, value.clone()).unwrap();
        game.set_property("S", "own", value.clone()).unwrap();
        let loaded = Game::from_save(&project, &game.to_save().unwrap()).unwrap();
        assert_eq!(loaded.variable(name).unwrap(), value);
        let property = loaded.property("S", "own").unwrap();
        match value {
            Value::Fraction(_) => assert_eq!(property.as_number(), value.as_number()),
            _ => assert_eq!(property, value),
        }
    }
    assert_eq!(game.variable("speed").unwrap().as_number(), Some(0.1));

    let before = game.state();
    let wrong: [(&str, Value); 10] = [
        ("n", true.into()),
        ("n", "12".into()),
        ("n", 0.5.into()),
        ("flag", 1.into()),
        ("said", 3.into()),
        ("speed", "fast".into()),
        ("speed", f64::NAN.into()),
        ("speed", 1e300.into()),
        ("mood", "no_such_mood".into()),
        ("nothing", 1.into()),
    ];
    for (name, value) in wrong {
        assert_mentions(&game.set_variable(name, value).unwrap_err().to_string(), &[name]);
    }
    assert!(game.set_property("hero", "health", "much").is_err());
    assert!(game.property("nobody", "own").is_err() && game.property("other", "own").is_err());
    assert_eq!(game.state(), before);
}

#[test]
fn a_started_knot_waits_for_the_scene_and_must_exist() {
    let mut game = begin(&kit("Hello.\n-> END\n=== later\n~ n = 1\n-> END\n=== needs(x)\n~ n = x"));
    game.play("wait").unwrap();
    game.start_knot("later").unwrap();
    game.play("wait*9").unwrap();
    assert_eq!(n(&game), 0);
    game.play("skip").unwrap();
    assert_eq!(n(&game), 1);
    assert_mentions(&game.start_knot("latre").unwrap_err().to_string(), &["later"]);
    assert_mentions(
        &game.start_knot("needs").and_then(|()| game.play("wait")).unwrap_err().to_string(),
        &["needs"],
    );
}

#[test]
fn each_tick_gives_its_sounds_and_music() {
    let kit = kit(">>> ring Bell\n>>> music theme\n>>> wait 2\n>>> sound bell\n>>> music none");
    let wave = include_bytes!("../../assets/starter/sounds/hit.wav");
    kit.write("a.wav", wave);
    kit.write(
        "game.toml",
        kit.read("game.toml") + "[sounds]\nbell = \"a.wav\"\n[music]\ntheme = \"a.wav\"\n",
    );
    let mut game = begin(&kit);
    for (sounds, music) in [("bell", Some("theme")), ("", Some("theme")), ("bell", None), ("", None)] {
        game.tick(Input::NONE);
        assert_eq!((game.sounds().collect::<String>().as_str(), game.music()), (sounds, music));
    }
    let project = load(&kit).unwrap();
    assert!(project.sound("bell") == Some(wave) && project.music("theme").unwrap() == wave);
    assert!(project.sound("theme").is_none() && project.music("bell").is_err());
}

#[test]
fn a_saved_tune_that_the_game_has_lost_is_not_asked_for() {
    let kit = Kit::game("@T", &["T trigger script=go"], "=== go\n>>> music theme");
    kit.write("a.wav", include_bytes!("../../assets/starter/sounds/hit.wav"));
    kit.write("game.toml", kit.read("game.toml") + "[music]\ntheme = \"a.wav\"\n");
    let save = kit.after("right*8 wait*20").to_save().unwrap();
    assert_eq!(Game::from_save(&kit.project(), &save).unwrap().music(), Some("theme"));
    kit.edit("game.toml", "theme", "song");
    kit.edit("story.ink", "theme", "song");
    assert_eq!(Game::from_save(&kit.project(), &save).unwrap().music(), None);
}

#[test]
fn a_project_and_a_save_come_from_bytes() {
    let kit = kit(">>> dice");
    let mut from_disk = begin(&kit);
    from_disk.play("wait").unwrap();
    let save = from_disk.to_save().unwrap();
    for folder in ["", "my-game/"] {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["game.toml", "main.tmx", "story.ink", "tiles.tsx", "tiles.png"] {
            zip.start_file(format!("{folder}{name}"), zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&std::fs::read(kit.path(name)).unwrap()).unwrap();
        }
        let bytes = zip.finish().unwrap().into_inner();
        let project = Project::from_bytes(&bytes, extensions()).unwrap();
        let loaded = Game::from_save(&project, &save).unwrap();
        assert_eq!((loaded.state(), loaded.frame()), (from_disk.state(), from_disk.frame()));
        for junk in [&[][..], b"junk", &[0xff; 99], &bytes[..bytes.len() / 2], &save[..save.len() / 2]] {
            assert!(Project::from_bytes(junk, extensions()).is_err());
            assert!(Game::from_save(&project, junk).is_err());
        }
    }
    assert!(Game::from_save(&Project::demo(), &save).is_err());
}

#[test]
fn drawing_lies_over_the_map_and_under_the_dialogue() {
    let kit = kit("Hello.");
    let extensions =
        Extensions::new().draw(|_, surface| surface.fill_rect(i32::MIN, i32::MIN, u32::MAX, u32::MAX, CYAN));
    let mut game = Game::new(&Project::load_with(kit.dir(), extensions).unwrap(), 0);
    let uncovered = |game: &Game| picture(&game.frame()).pixels().filter(|own| own.0[..3] != CYAN).count();
    let hearts = uncovered(&game);
    assert!((1..2000).contains(&hearts), "{hearts}");
    game.play("right action").unwrap();
    assert!(uncovered(&game) > hearts + 20_000);
}

#[test]
fn to_screen_follows_the_camera() {
    let kit = kit("");
    kit.write("main.tmx", tmx(&field(60, 60, [30, 30]), &[]));
    let mut game = Game::new(&load(&kit).unwrap(), 0);
    game.play("right*3").unwrap();
    let [left, top] = game.state().camera();
    assert_eq!(game.to_screen([31, 29]), [31 * 32 - left, 29 * 32 - top]);
    let [x, y] = game.to_screen([i32::MAX, i32::MIN]);
    assert!(x > 640 && y < 0);
}

#[test]
fn a_fraction_that_a_function_gives_is_a_number_to_the_story() {
    let kit = Kit::game("@T", &["T trigger script=go"], "VAR sum = 0.0\n=== go\n~ sum = half(3) + 1");
    let half = |game: &mut tilewalk::Context| Ok((game.argument(0).as_number().unwrap_or(0.0) / 2.0).into());
    let project = Project::load_with(kit.dir(), Extensions::new().function("half", 1, half)).unwrap();
    let mut game = Game::new(&project, 0);
    game.play("right*9").unwrap();
    assert_eq!(game.variable("sum").unwrap(), Value::Fraction(2.5));
}
