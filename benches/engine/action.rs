//! Spawned things and knots in the background.

use crate::kit::{Kit, field};
use crate::seconds;
use tilewalk::Input;

/// Each turret's routine fires every fifth tick, and a shot lasts fifty: ten in the air for each.
const STORY: &str = "=== go\n~ temp n = 0\n- (next)\n\
    >>> spawn turret {n mod 20 * APART + 5} {n / 20 * APART + 5}\n~ n++\n{n < 200: -> next}\n\
    === fire\n>>> spawn shot self {roll(360)}\n>>> wait 5";

pub fn swarm() {
    for (side, apart) in [("foe", 3), ("foe", 1), ("hero", 1)] {
        let kit = Kit::game(
            &field(20 * apart + 10, 10 * apart + 10, [15, 10]),
            &[],
            &STORY.replace("APART", &apart.to_string()),
        );
        let kinds = format!(
            "[kinds.turret]\nroutine = 'fire'\n\
             [kinds.shot]\nbehavior = 'fly'\nspeed = 3\nlifetime = 50\ndamage = 1\nside = '{side}'"
        );
        kit.write("game.toml", format!("{}{kinds}", kit.read("game.toml").replace("= 6", "= 60000")));
        kit.edit(
            "main.tmx",
            "<tileset",
            r#"<properties><property name="script" value="go"/></properties><tileset"#,
        );
        let mut game = kit.after("wait*100");
        let times: Vec<f64> = (0..300).map(|_| seconds(|| game.tick(Input::NONE)) * 1e3).collect();
        assert!(game.take_error().is_none());
        let flying = game.state().actors().iter().filter(|actor| actor.kind() == Some("shot")).count();
        let mean = times.iter().sum::<f64>() / 300.0;
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!(
            "200 routines, {apart} tiles apart, and {flying} flying things on the {side}'s side: {mean:.2} ms a tick, at worst {worst:.2} ms"
        );
    }
}
