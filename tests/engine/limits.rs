//! Input past a limit is refused by name, before the memory is taken.

use crate::kit::{Kit, assert_mentions};
use crate::maps::{layer, map, open, packed};

#[test]
fn absurd_maps_are_refused() {
    let kit = Kit::new();
    let sized = |side: &str, layers: &str| {
        map(layers).replace("width=\"3\" height=\"2\"", &format!("width=\"{side}\" height=\"{side}\""))
    };
    let bomb = format!(
        "<layer><data encoding=\"base64\" compression=\"zlib\">{}</data></layer>",
        packed(&vec![0; 8 << 20], "zlib")
    );
    let far_apart = r#"<layer><data encoding="csv"><chunk x="-9000" y="0" width="1" height="1">1</chunk><chunk x="9000" y="0" width="1" height="1">1</chunk></data></layer>"#;
    let json_groups = r#"{"type": "group", "layers": ["#.repeat(3000) + &"]}".repeat(3000);
    kit.write("self.tx", r#"<template><object template="self.tx"/></template>"#);
    for (text, cause) in [
        (sized("4097", ""), "4,096 tiles a side"),
        (sized("99999999999", ""), "limit"),
        (sized("4096", &layer("", "1").repeat(5)), "64 million cells"),
        (map(far_apart).replace("<map", "<map infinite=\"1\""), "4,096 tiles a side"),
        (map(&bomb), "too long"),
        (map(&("<group>".repeat(65) + &"</group>".repeat(65))), "64 levels"),
        (map(&"<group>".repeat(100_000)), "64 levels"),
        (format!(r#"{{"layers": [{json_groups}]}}"#), "64 levels"),
        (map(r#"<objectgroup><object template="self.tx"/></objectgroup>"#), "must not name itself"),
        (
            map(r#"<objectgroup><object gid="1" width="900000" height="900000"/></objectgroup>"#),
            "16,384 pixels a side",
        ),
    ] {
        assert_mentions(&open(&kit, &text).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn sixty_four_groups_and_a_huge_declared_tile_count_are_fine() {
    let kit = Kit::new();
    kit.edit("tiles.tsx", "<tileset", "<tileset tilecount=\"4000000000\" columns=\"0\"");
    let text = map(&("<group>".repeat(64) + &layer("", "1,1,1,1,1,1") + &"</group>".repeat(64)));
    assert_eq!(open(&kit, &text).unwrap().state().hero().tile(), [1, 1]);
}

#[test]
fn a_picture_is_judged_by_its_header() {
    let kit = Kit::game("@", &[], "");
    for (size, cause) in [([20_000_u32, 1], "16,384 pixels a side"), ([16_000, 16_000], "64 million pixels")]
    {
        image::RgbImage::new(1, 1).save(kit.path("tiny.bmp")).unwrap();
        let mut bytes = std::fs::read(kit.path("tiny.bmp")).unwrap();
        bytes[18..26].copy_from_slice(size.map(u32::to_le_bytes).as_flattened());
        kit.write("tiles.png", bytes);
        assert_mentions(&kit.refusal(), &["tiles.png", cause]);
    }
}

#[test]
fn a_json_list_is_counted_before_it_is_held() {
    let text = format!(r#"{{"layers": [{}0]}}"#, "0,".repeat(4 << 20));
    let kit = Kit::new();
    let memory = allocation_counter::measure(|| {
        assert_mentions(&open(&kit, &text).unwrap_err().to_string(), &["4 million elements"]);
    });
    assert!(memory.bytes_max < 4 * text.len() as u64, "{} bytes", memory.bytes_max);
}

#[test]
fn an_oversized_file_is_not_read() {
    let kit = Kit::game("@", &[], "");
    std::fs::File::create(kit.path("main.tmx")).unwrap().set_len(257 << 20).unwrap();
    assert_mentions(&kit.refusal(), &["main.tmx", "256 MiB"]);
}

#[test]
fn absurd_stories_are_refused() {
    for (story, cause) in [
        ("x\n".repeat(3 << 20), "4 MiB"),
        (format!("~ temp x = {}1{}", "(".repeat(3000), ")".repeat(3000)), "64 levels"),
        (format!("{}x{}", "{true:".repeat(3000), "}".repeat(3000)), "64 levels"),
        (format!("~ temp x = 1{}", "+1".repeat(30_000)), "256 operators"),
        (format!("~ temp x = {}true", "not ".repeat(30_000)), "64 levels"),
        ((1..400).map(|depth| "* ".repeat(depth) + "a\n").collect(), "64 levels"),
        ("INCLUDE story.ink".into(), "includes itself"),
    ] {
        assert_mentions(&Kit::game("@", &[], &story).refusal(), &["story.ink", cause]);
    }
}

#[test]
fn a_story_nested_to_the_limit_runs() {
    let story = format!(
        "VAR n = 0\n=== go\n~ n = {}1{}{}\n{}x{}\n",
        "(".repeat(60),
        ")".repeat(60),
        "+1".repeat(200),
        "{true:".repeat(60),
        "}".repeat(60)
    );
    assert_eq!(
        Kit::game("@A", &["A trigger script=go"], &story).after("right*9").state().variable("n").unwrap(),
        "201"
    );
}

#[test]
fn the_party_has_at_most_1024_skills_and_slots() {
    for (table, entry) in [("skills", "{}"), ("items", "{ slot = \"NAME\" }")] {
        let with = |count: usize| {
            let kit = Kit::game("@", &[], "");
            let line = |number| format!("NAME = {entry}\n").replace("NAME", &format!("n{number}"));
            let entries: String = (0..count).map(line).collect();
            kit.write(
                "game.toml",
                format!("{}[party.wren]\nhp = 1\n[{table}]\n{entries}", kit.read("game.toml")),
            );
            kit
        };
        assert_eq!(with(1024).project().errors().count(), 0);
        assert_mentions(&with(1025).refusal(), &["game.toml", "1,024 entries"]);
    }
}
