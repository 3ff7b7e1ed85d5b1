//! How many battles `tilewalk balance` fights in a second on one core.

use crate::kit::Kit;
use crate::{programs, seconds};
use std::process::Command;

const BATTLES: u32 = 20_000;
const RULES: &str = r#"
[party]
wren = { hp = 60, mp = 10, attack = 9, defence = 4, magic = 6, speed = 9, skills = ["spark"] }
maud = { hp = 45, mp = 16, attack = 5, defence = 3, magic = 9, speed = 6, skills = ["mend", "lull"], joined = true }
bron = { hp = 80, mp = 6, attack = 12, defence = 6, speed = 2, skills = ["sweep"], joined = true }
[skills]
spark = { cost = 2, damage = "a.magic * 3 - b.magic", element = "fire", states = { burn = 50 } }
mend = { cost = 2, heal = "a.magic * 3" }
lull = { cost = 3, states = { sleep = 70 } }
sweep = { cost = 3, target = "foes", damage = "a.attack - b.defence / 2" }
[states]
burn = { turns = 3, damage = "b.max_hp / 10" }
sleep = { turns = 2, skips_turn = true }
[foes]
wolf = { hp = 50, attack = 8, defence = 3, speed = 7 }
imp = { hp = 35, mp = 6, attack = 5, magic = 5, speed = 11, actions = [{ skill = "attack" }, { skill = "spark" }] }
[troops]
pack = { foes = ["wolf", "wolf", "imp"] }
"#;

pub fn three_against_three() {
    let kit = Kit::game("@.", &[], "");
    kit.write("game.toml", kit.read("game.toml") + RULES);
    for program in programs() {
        let mut balance = Command::new(&program);
        balance.arg("balance").arg(kit.dir()).args(["--troop", "pack", "--battles", &BATTLES.to_string()]);
        let time =
            seconds(|| assert!(balance.env("RAYON_NUM_THREADS", "1").output().unwrap().status.success()));
        println!(
            "battles of three against three on one core, half with care: {:.0} a second ({program})",
            f64::from(2 * BATTLES) / time
        );
    }
}
