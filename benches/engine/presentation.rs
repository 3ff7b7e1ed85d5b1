//! Tints, light and weather.

use crate::drawing::frame_times;
use crate::kit::{Kit, field};
use tilewalk::Game;

/// One screen of three layers, with twenty lamps of this radius spread over it, once `orders` have run.
fn scene(orders: &str, radius: u32) -> Game {
    let lamp = |index: u32| {
        let id = 100 + index;
        let x = 48 + index % 5 * 128;
        let y = 32 + index / 5 * 128;
        format!(
            r#"<object id="{id}" x="{x}" y="{y}"><properties><property name="light" value="{radius}"/></properties></object>"#
        )
    };
    let lamps: Vec<String> = (0..20).map(lamp).collect();
    let objects: Vec<&str> = lamps.iter().map(String::as_str).collect();
    let kit =
        Kit::game(&field(20, 15, [9, 7]).replace("....", ".=^."), &objects, &format!("=== go\n{orders}"));
    let script = r#"<properties><property name="script" value="go"/></properties><tileset"#;
    kit.edit("main.tmx", "<tileset", script);
    kit.after("wait*5")
}

pub fn night() {
    const NIGHT: &str = ">>> tint 4050a0 0\n>>> weather rain";
    let games = [scene(">>> wait 0", 96), scene(NIGHT, 96), scene(NIGHT, 256)];
    let [day, night, wide] = frame_times(games.each_ref()).map(|time| time * 1e6);
    println!(
        "a tinted frame with rain and 20 lights, with the flip: {night:.0} us at a radius of 96 and {wide:.0} at 256, against {day:.0} by day"
    );
}
