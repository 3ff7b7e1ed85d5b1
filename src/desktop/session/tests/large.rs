//! What keeps a large game quick: a reload that takes over what has not changed, shared checkpoints, and tunes on demand.

use super::*;
use crate::app::MixerHandle;
use crate::import::files::{Disk, walk};
use crate::save;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

const TOWNS: [&str; 3] = ["a", "b", "c"];

fn town(ascii: &str) -> String {
    tmx(ascii, &["A npc odds=1 health=3", "B npc behavior=still"])
}

fn towns(story: &str) -> Kit {
    let kit =
        Kit::game("@T.D", &["T trigger script=go", "D door map=a"], &format!("=== go\n{story}\n-> END"));
    for name in TOWNS {
        kit.write(&format!("{name}.tmx"), town("@.A.B\n....."));
    }
    age(&kit);
    kit
}

/// A file that has only just been written is never taken for unchanged.
fn age(kit: &Kit) {
    for path in walk(&Disk, kit.dir(), &["tmx", "tsx", "png", "toml"]) {
        let file = std::fs::File::options().write(true).open(path).unwrap();
        let written = file.metadata().unwrap().modified().unwrap();
        let long = Duration::from_secs(3600);
        if written + long / 2 > SystemTime::now() {
            file.set_modified(written - long).unwrap();
        }
    }
}

/// Reads the game again, holds that against a reading from nothing, and names the maps that were taken over.
#[track_caller]
fn taken_over(kit: &Kit, project: &mut Project) -> Vec<String> {
    age(kit);
    let (again, own) = project.read_again(kit.dir());
    let (afresh, others) = Project::read_as(kit.dir(), Default::default());
    assert_eq!(format!("{:?}", own.problems), format!("{:?}", others.problems));
    assert!(own.files.used.is_superset(&others.files.used));
    assert_eq!(format!("{again:?}"), format!("{afresh:?}"));
    let (Ok(again), Ok(afresh)) = (again, afresh) else { return Vec::new() };
    assert!(again.content.plays_like(&afresh.content));
    let mut names = Vec::new();
    for map in &again.content.maps {
        let frame = |project| Game::with(project, &Options::new().map(&map.name)).unwrap().frame();
        assert!(frame(&again) == frame(&afresh), "{}", map.name);
        if project.content.maps.iter().any(|old| Arc::ptr_eq(old, map)) {
            names.push(map.name.clone());
        }
    }
    *project = again;
    names
}

#[test]
fn a_reload_reads_only_the_maps_that_a_change_bears_on() {
    let kit = towns("");
    let project = &mut kit.project();
    kit.edit("b.tmx", ">1,1,", ">1,2,");
    assert_eq!(taken_over(&kit, project), ["main", "a", "c"]);
    kit.write("story.ink", "=== go\nHello.");
    assert_eq!(taken_over(&kit, project), ["main", "a", "b", "c"]);
    std::fs::remove_file(kit.path("c.tmx")).unwrap();
    assert_eq!(taken_over(&kit, project), ["main", "a", "b"]);
    kit.write("all.world", r#"{"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 160}]}"#);
    assert_eq!(taken_over(&kit, project), ["main"]);
    std::fs::remove_file(kit.path("all.world")).unwrap();
    assert_eq!(taken_over(&kit, project), ["main"]);

    let class = r#"{"propertyTypes": [{"name": "npc", "useAs": ["object"], "members": [{"name": "speed", "value": 1}]}]}"#;
    let changes: [&dyn std::ops::Fn(); 5] = [
        &|| kit.edit("tiles.tsx", "<tile id=\"1\">", "<tile id=\"3\">"),
        &|| image::open(kit.path("tiles.png")).unwrap().fliph().save(kit.path("tiles.png")).unwrap(),
        &|| std::fs::rename(kit.path("tiles.tsx"), kit.path("Tiles.tsx")).unwrap(),
        &|| kit.write("game.tiled-project", class),
        &|| kit.write("game.toml", kit.read("game.toml") + "[kinds.bat]\nspeed = 2\n"),
    ];
    for (index, change) in changes.iter().enumerate() {
        change();
        // To a disk that ignores case, that is no new name.
        let is_void = index == 2 && kit.path("tiles.tsx").exists();
        assert!(taken_over(&kit, project).is_empty() || is_void, "change {index}");
        assert_eq!(taken_over(&kit, project).len(), 3);
    }
}

#[test]
fn a_sheet_is_read_again_only_if_it_or_what_lies_beside_it_has_changed() {
    let kit = towns("");
    kit.write("me.png", std::fs::read("assets/builtin/villager.png").unwrap());
    kit.write("game.toml", kit.read("game.toml") + "[sheets]\nhero = 'me.png'\n");
    age(&kit);
    let mut project = kit.project();
    let mut is_taken_over = || {
        let old = project.content.sheets["hero"].clone();
        taken_over(&kit, &mut project);
        Arc::ptr_eq(&old, &project.content.sheets["hero"])
    };
    assert!(is_taken_over());
    kit.write("me.png", std::fs::read("assets/builtin/hero.png").unwrap());
    assert_eq!([is_taken_over(), is_taken_over()], [false, true]);
    kit.write("me.sheet.toml", "scale = 2");
    assert_eq!([is_taken_over(), is_taken_over()], [false, true]);
}

#[test]
fn the_problems_of_what_is_taken_over_are_reported_as_gravely_as_they_now_are() {
    let kit = towns("");
    kit.write(
        "odd.tsx",
        kit.read("tiles.tsx").replace("name=\"low\" type=\"bool\"", "name=\"low\" type=\"list\""),
    );
    kit.edit("b.tmx", "tiles.tsx", "odd.tsx");
    kit.edit("c.tmx", "tiles.tsx", "odd.tsx");
    kit.edit("c.tmx", "name=\"odds\" value=\"1\"", "name=\"odds\" value=\"many\"");
    age(&kit);
    let project = &mut kit.project();
    // The tileset was first read for this map.
    kit.write("b.tmx", "<map><lay");
    assert_eq!(taken_over(&kit, project), ["main", "a", "c"]);
    assert_mentions(&format!("{:?}", project.problems), &["is a list", "cannot be `many`", "b.tmx:1"]);
    kit.edit("main.tmx", "value=\"a\"", "value=\"c\"");
    taken_over(&kit, project);
    assert_mentions(&project.read_again(kit.dir()).0.unwrap_err().to_string(), &["cannot be `many`"]);
}

#[test]
fn leaving_out_untouched_maps_carries_the_same_game_over() {
    let kit = towns(">>> set Z health 1");
    kit.edit("b.tmx", "name=\"B\"", "name=\"Z\"");
    age(&kit);
    let project = kit.project();
    let game = Game::with(&project, &Options::new().input("right*24 wait*90")).unwrap();
    assert_eq!(game.sim.map().name, "a");
    let mut sim = game.sim;
    sim.move_to(0, crate::math::Tile::ZERO);
    kit.edit("main.tmx", ">1,1,1,", ">1,1,2,");
    let [short, whole] = [project.read_again(kit.dir()).0.unwrap(), kit.project()].map(|edited| {
        let (text, carried) = save::Edit::new(&project.content, &edited.content).carry_over(&sim).unwrap();
        let loaded = save::from_text(&edited.content, &text, true, sim.world.rules).unwrap();
        assert_eq!(save::to_text(&loaded).unwrap(), save::to_text(&carried).unwrap());
        (text, save::to_text(&carried).unwrap())
    });
    assert_eq!(short.1, whole.1);
    assert_eq!(TOWNS.map(|name| short.0.contains(&format!("\"{name}\":{{"))), [true, true, false]);
}

#[test]
fn a_saved_map_is_taken_up_while_play_goes_on() {
    let kit = Kit::game("@....", &[], "");
    let mut session = session(&kit, playing());
    kit.write("main.tmx", tmx("@.#..", &[]));
    let is_open = |session: &Session| session.app.run.game.sim.map().terrain.is_open([2, 0].into());
    let mut ticks = 0;
    while is_open(&session) && ticks < 6000 {
        session.idle(1);
        ticks += 1;
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!((is_open(&session), session.app.run.game.state().tick()), (false, ticks));
}

#[test]
fn rewind_reaches_five_minutes_in_a_game_of_500_peopled_maps() {
    let kit = towns("");
    let people = tmx("@A", &["A npc"; 12]);
    for town in 0..500 {
        kit.write(&format!("town{town}.tmx"), &people);
    }
    let mut sim = kit.start().sim;
    let mut rewind = crate::game::Rewind::default();
    let mut inputs = Vec::new();
    while inputs.len() < 9030 {
        rewind.note(&sim, inputs.len());
        inputs.push(if inputs.len() < 60 { crate::sim::Input::NONE } else { crate::sim::Input::RIGHT });
        sim.tick(inputs[inputs.len() - 1]);
    }
    assert_eq!(sim.map().name, "a");
    assert!(rewind.bytes() < 8 << 20);
    assert!(rewind.step_back(&mut sim, &inputs[..31]));
    assert_eq!(save::to_text(&sim).unwrap(), save::to_text(&kit.after("wait*30").sim).unwrap());
}

#[test]
fn a_tune_is_read_when_it_plays_and_starts_again_only_if_it_has_changed() {
    let kit = Kit::game("@T", &["T trigger script=go"], "=== go\n>>> music b");
    kit.edit(
        "main.tmx",
        " <tileset",
        "<properties><property name=\"music\" value=\"a\"/></properties><tileset",
    );
    kit.write("game.toml", format!("{}[music]\na = 'a.wav'\nb = 'b.wav'\n", kit.read("game.toml")));
    let [heal, gate] =
        ["heal", "gate"].map(|name| std::fs::read(format!("assets/demo/sounds/{name}.wav")).unwrap());
    kit.write("a.wav", &heal);
    kit.write("b.wav", &heal);
    let [mut steady, mut reloaded] = [(); 2].map(|()| session(&kit, playing()));
    let hear = |session: &mut Session| {
        let mixer = session.app.sound.mixer.get_or_insert_with(MixerHandle::default).clone();
        session.app.tick(Default::default()).unwrap();
        let mut samples = vec![0.0; 4000];
        mixer.fill(&mut samples);
        samples
    };
    assert!(hear(&mut steady) == hear(&mut reloaded));
    reloaded.reload();
    let heard = hear(&mut steady);
    assert!(heard.iter().any(|&sample| sample != 0.0) && heard == hear(&mut reloaded));
    kit.write("a.wav", gate);
    reloaded.reload();
    assert!(hear(&mut steady) != hear(&mut reloaded));

    kit.write("b.wav", "no sound");
    steady.press(KeyD, false);
    for _ in 0..12 {
        hear(&mut steady);
    }
    assert_mentions(&steady.said(), &["b.wav", "cannot play this"]);
}
