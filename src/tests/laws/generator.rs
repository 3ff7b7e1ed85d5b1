//! Makes a small game that has some of everything: two maps that join, and a cave behind doors.

use crate::sim::Rng;
use crate::tests::kit::Kit;
use crate::tests::land::{Land, Thing};
use crate::tests::{MODES, pick};

const KINDS: &str = r#"
[kinds]
arrow = { behavior = "fly", speed = 7.5, damage = 1 }
bolt = { behavior = "fly", speed = 20, damage = 1, radius = 40 }
knife = { damage = 1, lifetime = 6 }
sword = { damage = 1, lifetime = 6, radius = 22 }
flail = { damage = 2, lifetime = 12, radius = 48 }
mine = { damage = 1, lifetime = 60, radius = 36 }
pup = { behavior = "wander", odds = 3, lifetime = 30 }
blast = { side = "hero", damage = 1, lifetime = 5, radius = 48 }
quake = { solid = false, damage = 1, lifetime = 3, radius = 48 }
coin = { solid = false, on_touch = "taken", lifetime = 150 }
moth = { solid = false, behavior = "wander", odds = 2, health = 1, lifetime = 90, on_hit = "struck" }
bat = { behavior = "chase", health = 2, damage = 1, lifetime = 120, returns = true, on_hit = "struck", on_defeat = "fallen" }
[ui]
hud = [{ text = "<color=red>{bun}</color>", corner = "bottom", fades = 40 }]
hud_in_scenes = false
silhouette = "always"
hit_flash = "glow"
headroom = 40
[items]
bun = { use = "eat", price = 2, text = "{bun}<br>left" }
bomb = { use = "throw", price = 1, sells_for = 1 }
boots = { use = "change" }
charm = { use = "vanish" }
"#;

/// It goes on from the table `[items]`. `party.ink` has its knots.
const PARTY: &str = r#"
tonic = { skill = "mend" }
blade = { slot = "hand", bonus = { attack = 2, hp = 3 } }
[party]
wren = { hp = [14, 90], mp = 4, attack = [3, 30], speed = 2, skills = { spark = 1, mend = 2 } }
bron = { hp = 9, attack = 2, defence = 1, skills = ["raise"] }
[skills]
spark = { cost = 1, target = "foes", damage = "RANDOM(2, 5) + jumps % 2", states = { burn = 50 }, element = "fire" }
mend = { cost = 0, heal = 6, cures = "burn" }
raise = { target = "fallen", heal = 2 }
lull = { states = { sleep = 60, burn = 30 } }
split = { summons = "slime" }
[states]
burn = { turns = 3, damage = 1, lasts = true, stats = { attack = 50 } }
sleep = { turns = 1, skips_turn = true }
[foes]
slime = { hp = 5, attack = 1, exp = 12, money = 1, drops = { tonic = 50, blade = 20 }, elements = { fire = 200 } }
imp = { hp = 11, attack = 3, speed = 3, exp = 9, actions = ["attack", "lull", { skill = "split", if = "a.hp < 6" }] }
[troops]
slimes = { foes = ["slime"], can_lose = true, on_end = "after_battle" }
imp = { foes = ["imp"], can_flee = false, on_start = "rally", on_turn = "rally" }
[battle]
money = "bun"
max_level = 9
on_defeat = "lost"
"#;

pub fn random_land(rng: &mut Rng, [width, height]: [usize; 2], signs: &str) -> Land {
    let signs: Vec<char> = signs.chars().collect();
    let rows = (0..height).map(|_| (0..width).map(|_| pick(rng, &signs)).collect()).collect();
    Land { rows, ..Land::default() }
}

/// Puts a thing on a tile of its own, which it opens if need be, and gives that tile.
pub fn scatter(land: &mut Land, rng: &mut Rng, text: &str) -> [usize; 2] {
    let size = [land.rows[0].len(), land.rows.len()];
    loop {
        let tile @ [x, y] = size.map(|side| rng.below(side as u32) as usize);
        let is_in_vault = (x < 2 && y < 2) || (x + 2 >= size[0] && y + 2 >= size[1]);
        if !is_in_vault && land.things.iter().all(|thing| thing.tile != tile) {
            if "#~[<>v^".contains(land.rows[y][x]) {
                land.rows[y][x] = '.';
            }
            land.things.push(Thing { tile, text: text.to_owned() });
            return tile;
        }
    }
}

/// Walls in two corners, each round something that no blow should reach.
fn add_vaults(land: &mut Land) {
    let last = [land.rows[0].len() - 1, land.rows.len() - 1];
    for [x, y] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
        let sign = if x + y == 0 { '.' } else { '#' };
        land.rows[y][x] = sign;
        land.rows[last[1] - y][last[0] - x] = sign;
    }
    let prisoner = "prisoner npc behavior=still on_hit=pierced routine=rumble";
    land.things.push(Thing { tile: [0, 0], text: prisoner.to_owned() });
    land.things.push(Thing { tile: last, text: "relic sign solid=true on_hit=pierced".to_owned() });
}

fn random_thing(rng: &mut Rng) -> String {
    let body = format!("movement={} speed={}", pick(rng, &MODES), pick(rng, &["1", "2.5", "4", "9"]));
    let returns = pick(rng, &["", "", "returns=true"]);
    match rng.below(11) {
        0 => format!("npc behavior=follow {body} {}", pick(rng, &["", "script=talk"])),
        1 => format!("npc behavior={} odds=9 script=talk {body}", pick(rng, &["still", "wander", "flee"])),
        2 | 3 => format!("npc behavior=still pushable=true {returns} {}", pick(rng, &["", "health=900"])),
        4 | 5 => format!(
            "npc behavior={} health={} knockback={} on_hit=struck on_defeat=fallen {body} {returns} {}",
            pick(rng, &["still", "chase", "wander", "guard"]),
            1 + rng.below(4),
            pick(rng, &[0, 24, 70]),
            pick(rng, &["damage=1", "shoots=40", "shoots=20 attack=sword", "routine=mind", "hit_stop=2"]),
        ),
        6 | 7 => "trigger script=entered on_leave=left".to_owned(),
        8 => "trigger by=anyone script=entered on_leave=released".to_owned(),
        10 => format!(
            "npc behavior={} troop={} {body} {returns}",
            pick(rng, &["still", "chase"]),
            pick(rng, &["slimes", "imp"])
        ),
        _ => pick(
            rng,
            &["npc behavior=still on_hit=spent", "sign solid=true on_hit=spent", "sign on_touch=spent"],
        )
        .to_owned(),
    }
}

pub fn mixed_game(rng: &mut Rng) -> Kit {
    let signs = pick(
        rng,
        &["..................##~[__%!,|-><v^", "......______#,>v", "............#", "........##~,"],
    );
    let size = [7 + rng.below(5) as usize, 6 + rng.below(3) as usize];
    let axis = rng.below(2) as usize;
    let at = 2 + rng.below(size[axis] as u32 - 3) as usize;
    let mut land = random_land(rng, size, signs);
    let mut cave = random_land(rng, [6, 5], signs);
    add_vaults(&mut land);
    scatter(&mut land, rng, "@ start");
    scatter(&mut land, rng, "pot npc behavior=still on_hit=spent");
    scatter(&mut land, rng, "secret door map=cave.tmx to=hatch active=false");
    let stairs = scatter(&mut land, rng, "stairs door map=cave.tmx to=hatch");
    let home = if stairs[axis] < at { "main" } else { "beyond" };
    scatter(&mut cave, rng, &format!("hatch door map={home}.tmx to=stairs"));
    for (number, count) in [(0, 6 + rng.below(10)), (100, rng.below(5))] {
        let own = if number == 0 { &mut land } else { &mut cave };
        own.properties =
            pick(rng, &["", "script=arrive", "script=arrive", "encounters=slimes encounter_steps=9"])
                .to_owned();
        for number in number..number + count {
            let thing = random_thing(rng);
            scatter(own, rng, &format!("thing{number} {thing}"));
        }
    }
    let attacks = ["arrow", "bolt", "knife", "sword", "flail", "mine", "pup"]
        .map(|kind| format!("attack = \"{kind}\""));
    let hero = format!(
        "[hero]\nhealth = 6\ncan_fire = true\non_hit = \"wounded\"\nmovement = \"{}\"\nspeed = {}\n{}\n{}\n{}\n",
        pick(rng, &MODES),
        pick(rng, &[3, 4, 4, 16]),
        attacks.get(rng.below(8) as usize).map_or("", String::as_str),
        pick(rng, &["", "on_defeat = \"lost\""]),
        pick(rng, &["", "tap_turns = true", "grace = 20", "knockback = 70"]),
    );
    let party = pick(rng, &["", PARTY]);
    let menu = pick(rng, &["", "[menu]\nJournal = \"journal\"\n"]);
    let delay = pick(rng, &["", "", "push_delay = 3\n"]);
    let story = [
        include_str!("story.ink"),
        if party.is_empty() { "=== muster\n-> END" } else { include_str!("party.ink") },
    ]
    .concat();
    let kit = land.cut_game(axis, at, &story, &(delay.to_owned() + &hero + KINDS + party + menu));
    kit.write("cave.tmx", cave.tmx());
    kit
}
