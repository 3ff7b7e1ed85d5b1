//! The keys of `[ui]` that keep the hero in sight.

use crate::kinds::lively;
use crate::kit::{Kit, assert_mentions, field, picture};
use image::{Rgba, RgbaImage};

fn count(kit: &Kit, input: &str, color: [u8; 3]) -> usize {
    picture(&kit.after(input).frame()).pixels().filter(|pixel| pixel.0[..3] == color).count()
}

#[test]
fn the_hero_shows_through_a_taller_character_only_if_the_game_asks() {
    let red_pixels = |ui: &str| {
        let more = format!("[ui]\n{ui}\n[sheets]\ngiant = 'giant.png'\n");
        let kit = lively(".@.\n.A.", &["A npc behavior=still sheet=giant"], &more, "");
        let mut giant = RgbaImage::from_pixel(96, 128, Rgba([255, 0, 0, 255]));
        giant.put_pixel(0, 0, Rgba([0; 4]));
        giant.save(kit.path("giant.png")).unwrap();
        kit.write(
            "giant.sheet.toml",
            "cell = [96, 128]\nscale = 1\n[clips.idle]\nsouth = { row = 0, from = 0, to = 0 }\n",
        );
        count(&kit, "wait", [255, 0, 0])
    };
    assert_eq!(red_pixels("silhouette = true"), 96 * 128 - 1);
    assert!(red_pixels("silhouette = 'always'") < 96 * 128 - 400);
}

#[test]
fn a_glow_brightens_whoever_is_hit_without_making_them_all_white() {
    let bitten = |ui: &str| lively("@A", &["A npc behavior=still damage=1"], &format!("[ui]\n{ui}\n"), "");
    let white = |ui: &str| count(&bitten(ui), "wait", [255; 3]);
    assert_eq!(white(""), white("hit_flash = 'white'"));
    assert!(white("hit_flash = 'glow'") < white("") - 100);
    assert!(
        white("hit_flash = 'glow'")
            > count(&lively("@A", &["A npc behavior=still"], "", ""), "wait", [255; 3])
    );
}

#[test]
fn headroom_lifts_the_camera_over_the_top_of_the_map() {
    for (ui, row, top) in
        [("", 0, 0), ("headroom = 40", 0, -40), ("headroom = 40", 1, -8), ("headroom = 40", 2, 0)]
    {
        let kit = lively(&field(20, 15, [3, row]), &[], &format!("[ui]\n{ui}\n"), "");
        assert_eq!(kit.after("wait").state().camera(), [0, top], "{ui} in row {row}");
    }
}

#[test]
fn a_wrong_value_is_refused_with_the_right_ones() {
    for (ui, help) in
        [("headroom = 999", "0 to 192"), ("hit_flash = 'glo'", "glow"), ("silhouette = 'often'", "always")]
    {
        assert_mentions(&lively("@", &[], &format!("[ui]\n{ui}\n"), "").refusal(), &["game.toml", help]);
    }
}
