//! `tilewalk test`, and `assert_snapshot` on the same mechanism.

use super::expect;
use crate::kit::{Kit, assert_mentions};

fn accepted() -> Kit {
    let kit = Kit::game("@...", &[], "");
    kit.write("tests/deep/walk.toml", "input = \"right*8\"\n[expect.actors.hero]\ntile = [1, 0]\n");
    kit.write("tests/rest.toml", "");
    expect(&kit, "test", 1, &["no baseline yet", "--update", "0 passed, 2 failed"]);
    expect(&kit, "test --update", 0, &["2 passed, 0 failed"]);
    kit
}

fn spoil(kit: &Kit, baseline: &str) {
    let mut image = image::open(kit.path(baseline)).unwrap().into_rgb8();
    image.get_pixel_mut(100, 200)[0] ^= 1;
    image.save(kit.path(baseline)).unwrap();
}

#[test]
fn one_wrong_pixel_fails_and_is_found_and_an_update_rewrites_only_that_case() {
    let kit = accepted();
    image::open(kit.path("tests/rest.png")).unwrap().into_rgba8().save(kit.path("tests/rest.png")).unwrap();
    let recompressed = std::fs::read(kit.path("tests/rest.png")).unwrap();
    spoil(&kit, "tests/deep/walk.png");
    expect(&kit, "test", 1, &["1 pixel differs, at 100,200", "1 passed, 1 failed"]);
    assert_eq!(
        image::open(kit.path("tests/deep/walk.diff.png")).unwrap().into_rgb8().get_pixel(100, 200).0,
        [255, 0, 64]
    );
    expect(&kit, "test --update", 0, &["updated tests/deep/walk", "ok      tests/rest"]);
    assert_eq!(kit.path("tests/deep").read_dir().unwrap().count(), 2);
    assert!(std::fs::read(kit.path("tests/rest.png")).unwrap() == recompressed);
}

#[test]
fn an_empty_list_of_causes_does_not_hold_back_an_update() {
    let kit = accepted();
    spoil(&kit, "tests/rest.png");
    let mut update = super::command(&kit, "test");
    assert!(update.env("UPDATE_SNAPSHOTS", "1").env("UPDATE_CAUSES", "").output().unwrap().status.success());
}

#[test]
fn an_update_never_accepts_a_failed_expectation() {
    let kit = accepted();
    let baseline = std::fs::read(kit.path("tests/deep/walk.png")).unwrap();
    kit.edit("tests/deep/walk.toml", "right*8", "right*16");
    expect(&kit, "test --update", 1, &["actors.hero.tile is [2,0], expected [1,0]"]);
    assert!(std::fs::read(kit.path("tests/deep/walk.png")).unwrap() == baseline);
}

#[test]
fn an_expected_text_may_spell_its_accents_either_way() {
    let story = "VAR who = \"Zoe\u{308}\"\n=== k\nZoë: Hello.\n* Café\n- -> END";
    let kit = Kit::game("@S", &["S npc behavior=still script=k"], story);
    let wanted = "variables.who = 'Zoë'\ndialogue = { speaker = 'Zoe\u{308}', choices = ['Cafe\u{301}'] }";
    kit.write("a.toml", format!("picture = false\ninput = 'talk S skip'\n[expect]\n{wanted}"));
    expect(&kit, "test", 0, &["1 passed"]);
    kit.edit("a.toml", "'Zoë'", "'Zoe'");
    expect(&kit, "test", 1, &["expected \"Zoe\""]);
}

#[test]
fn an_update_never_writes_over_a_picture_in_use_or_a_sheet() {
    let kit = accepted();
    crate::sheets::in_rows([32, 48], [4, 4], "SWEN", 4).save(kit.path("knight.png")).unwrap();
    kit.write("knight.toml", "");
    kit.write("tiles.toml", "");
    expect(
        &kit,
        "test --update",
        1,
        &["knight.png: will not write over", "tiles.png: this is a picture in use"],
    );
    assert_eq!(
        ["knight.png", "tiles.png"].map(|file| image::image_dimensions(kit.path(file)).unwrap()),
        [(128, 192), (256, 32)]
    );
}

#[test]
fn cases_can_be_filtered_strays_are_listed_and_finding_none_fails() {
    let kit = accepted();
    expect(&kit, "test . WALK", 0, &["1 passed"]);
    expect(&kit, "test tests/rest.toml", 0, &["1 passed"]);
    expect(&kit, "test --filter nothing", 1, &["no snapshot case"]);
    std::fs::remove_file(kit.path("tests/rest.toml")).unwrap();
    expect(&kit, "test", 0, &["no case for the baseline", "rest.png"]);
}

#[test]
fn the_baselines_of_a_test_in_rust_are_no_strays_and_no_stray_is_removed() {
    let kit = accepted();
    let options = tilewalk::Options::new().input("right snap half right");
    for stem in ["tests/snapshots/v1.0", "tests/snapshots/gone"] {
        tilewalk::Snapshots::new(kit.path(stem)).film(true).update(true).assert(&kit.project(), &options);
    }
    kit.write("tests/game.rs", "Snapshots::new(\"tests/snapshots/v1.0\")");
    let ran = expect(&kit, "test --update --rehash", 0, &["gone.png", "gone@half.png", "gone.film"]);
    assert!(!ran.out.contains("v1.0"), "{}", ran.out);
    assert_eq!(kit.path("tests/snapshots").read_dir().unwrap().count(), 6);
}

#[test]
fn a_case_takes_every_shared_option_and_refuses_other_keys() {
    let kit = Kit::game("@...\n....", &[], "VAR gold = 0");
    crate::sheets::in_rows([32, 32], [12, 8], "SWEN", 3).save(kit.path("people.png")).unwrap();
    let options = "game = '..'\nseed = 3\nticks = 2\nhero = '../people.png#2'\nlayout = 'rpgmaker-vx'\nkey = 'none'\nmovement = 'pixel'\nmap = 'main'\nat = [2, 1]\ncrowd = 1\nset = { gold = 4 }\nsheet = { villager = '../people.png#7' }\n";
    kit.write("t/all.toml", format!("{options}[expect]\ntick = 2\ndialogue = false\nvariables.gold = 4\n[[expect.actors]]\nname = 'hero'\ntile = [2, 1]"));
    expect(&kit, "test --update", 0, &["1 passed"]);
    kit.write("t/all.toml", "\nimput = 'up'");
    expect(&kit, "test", 1, &["all.toml:2", "did you mean `input`"]);
}

#[test]
fn the_report_holds_its_pictures_and_names_in_it_stay_text() {
    let kit = accepted();
    kit.write("a&b.toml", "[expect]\nmap = '<script>alert(1)</script>{summary}'");
    spoil(&kit, "tests/rest.png");
    expect(&kit, "test --report r.html", 1, &[]);
    let page = kit.read("r.html");
    assert_mentions(
        &page,
        &["a&amp;b", "&lt;script&gt;alert(1)&lt;/script&gt;{summary}", "1 passed, 2 failed"],
    );
    assert_eq!(page.matches("data:image/png").count(), 4);
}

#[test]
fn assert_snapshot_takes_the_same_baselines() {
    let kit = accepted();
    tilewalk::assert_snapshot(&kit.after("right*8").frame(), kit.path("tests/deep/walk.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_none() {
        let frame = kit.start().frame();
        let baseline = kit.path("tests/deep/walk.png");
        let panic = std::panic::catch_unwind(|| tilewalk::assert_snapshot(&frame, baseline)).unwrap_err();
        assert_mentions(panic.downcast_ref::<String>().unwrap(), &["pixels differ", "UPDATE_SNAPSHOTS=1"]);
    }
}

#[test]
fn the_projects_own_cases_pass() {
    let output =
        std::process::Command::new(env!("CARGO_BIN_EXE_tilewalk")).args(["test", "tests"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
