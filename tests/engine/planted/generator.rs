//! Makes a small game from a seed: a row of rooms, each with a puzzle that opens its gate.
//!
//! Every puzzle has a sound form and a faulty one, and three games in four have one faulty room. Whether a game really
//! has a dead end is for the oracle to say, since the rooms' puzzles can spoil or rescue one another.

use crate::kit::{Kit, tmx};

pub struct Planted {
    pub kit: Kit,
    /// The kind of fault that was planted.
    pub fault: Option<&'static str>,
    pub variables: Vec<String>,
}

type Puzzle = fn(&mut Room);

const PUZZLES: [(&str, Puzzle); 9] = [
    ("spent coin", spent_coin),
    ("spent loot", spent_loot),
    ("wasted bomb", wasted_bomb),
    ("wasted key", wasted_key),
    ("one-way ledge", one_way_ledge),
    ("one-way door", one_way_door),
    ("cornered block", cornered_block),
    ("lost choice", lost_choice),
    ("slain friend", slain_friend),
];

const SETTINGS: &str = r#"format = 2
id = "planted"
start = "room0.tmx"
story = "story.ink"
[hero]
health = 3
armor = 9
attack = "sword"
[items]
bomb = { use = "boom" }
pass = { price = 2 }
toy = { price = 1 }
[kinds]
sword = { damage = 1, lifetime = 3, radius = 8 }
blast = { solid = false, damage = 3, lifetime = 3, radius = 30, side = "hero" }
coin = { solid = false, on_touch = "collect" }
slime = { health = 1, damage = 1, knockback = 0, on_defeat = "drop" }
bush = { on_hit = "cut" }
thing = {}
"#;

const STORY: &str = "=== win\n~ won = true\n>>> end\n=== lose\n>>> set hero health 0\n>>> end\n=== cut\n>>> hide self
=== boom\n~ bomb--\n>>> spawn blast hero\n=== drop\n>>> spawn coin self\n=== collect\n~ loot++\n>>> hide self\n";

/// SplitMix64, so that a seed gives the same game for ever.
struct Rng(u64);

impl Rng {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) as usize % bound
    }
}

/// Three rows of floor, with the way back `B` on the left of the middle one, and the gate `G` and the way on `N` on its
/// right. A comma is floor that must stay free.
struct Room<'a> {
    kit: &'a Kit,
    rng: &'a mut Rng,
    number: usize,
    is_faulty: bool,
    width: usize,
    rows: Vec<Vec<char>>,
    objects: Vec<String>,
    story: &'a mut String,
    variables: &'a mut Vec<String>,
}

impl Room<'_> {
    /// Puts an object on a free tile of the top or bottom row, where it is in nobody's way.
    fn place(&mut self, object: &str) {
        let tiles = [0, 2].into_iter().flat_map(|y| (1..=self.width).map(move |x| [x, y]));
        let free: Vec<[usize; 2]> = tiles.filter(|&[x, y]| self.rows[y][x] == '.').collect();
        let tile = free[self.rng.below(free.len())];
        self.place_on(tile, object);
    }

    fn place_on(&mut self, [x, y]: [usize; 2], object: &str) {
        self.rows[y][x] = object.chars().next().unwrap();
        self.objects.push(object.to_owned());
    }

    fn gate(&mut self, object: &str) {
        self.place_on([self.width + 1, 1], &format!("G {object}"));
    }

    /// Adds knots, and the variables that they use. No game has a puzzle twice, so their names do not clash.
    fn write(&mut self, variables: &[&str], knots: &str) {
        self.variables.extend(variables.iter().map(|&name| name.to_owned()));
        *self.story += knots;
        *self.story += "\n";
    }
}

fn spent_coin(room: &mut Room) {
    let coins = 2 + room.rng.below(2);
    let wares = if room.is_faulty { "pass toy" } else { "pass" };
    room.place("C thing script=coffer");
    room.place("S thing script=stall");
    room.gate("thing script=toll");
    room.write(
        &["gold", "robbed"],
        &format!(
            "=== coffer\n{{robbed: -> END}}\n~ robbed = 1\n~ gold += {coins}\nCoins!
=== stall\n~ shopping = true\n>>> shop gold {wares}\n~ shopping = false\n=== toll\n{{pass: >>> hide self}}"
        ),
    );
}

fn spent_loot(room: &mut Room) {
    let price = 1 + room.rng.below(2);
    for letter in ["X", "Y", "Z"].iter().take(price + usize::from(!room.is_faulty)) {
        room.place(&format!("{letter} slime"));
    }
    room.gate("thing script=innkeeper");
    room.write(
        &["drunk"],
        &format!(
            "=== innkeeper\nWell?\n+ {{loot >= {price}}} [Pay]\n  ~ loot -= {price}\n  >>> hide self
+ {{loot and not drunk}} [Ale]\n  ~ loot--\n  ~ drunk = 1\n+ [Bye]\n- -> END"
        ),
    );
}

fn wasted_bomb(room: &mut Room) {
    let needed = 1 + room.rng.below(2);
    let bombs = needed + room.rng.below(2);
    let is_empty = if room.is_faulty { "armed" } else { "bomb" };
    room.place("C thing script=armoury");
    room.gate(&format!("thing health={needed} armor=2 knockback=0 on_hit=crack"));
    room.write(
        &["armed", "cracks"],
        &format!(
            "=== armoury\n{{{is_empty}: -> END}}\n~ armed = 1\n~ bomb = {bombs}
=== crack\n~ cracks = {needed} - get(\"self\", \"health\")"
        ),
    );
}

fn wasted_key(room: &mut Room) {
    let closets = 1 + room.rng.below(2);
    let keys = closets + usize::from(!room.is_faulty);
    room.place("C thing script=ring");
    for letter in ["X", "Y"].iter().take(closets) {
        room.place(&format!("{letter} thing script=lock"));
    }
    room.gate("thing script=lock");
    room.write(
        &["keys", "taken"],
        &format!("=== ring\n{{taken: -> END}}\n~ taken = 1\n~ keys = {keys}\n=== lock\n{{not keys: -> END}}\n~ keys--\n>>> hide self"),
    );
}

fn one_way_ledge(room: &mut Room) {
    let mut ledge = vec!['#'; room.width + 3];
    let mut pit = ledge.clone();
    let ledge_at = 1 + room.rng.below(room.width - 1);
    ledge[ledge_at] = '*';
    pit[ledge_at..=room.width].fill('.');
    room.rows[2][ledge_at] = ',';
    if !room.is_faulty {
        ledge[room.width] = '.';
        room.rows[2][room.width] = ',';
    }
    room.rows.extend([ledge, pit]);
    room.place("C thing script=lever");
    room.gate("thing");
    room.write(&[], "=== lever\n>>> hide G");
}

/// The cave's way out opens to a torch, which lies outside the cave in the faulty form.
fn one_way_door(room: &mut Room) {
    let back = format!("E door map=room{}.tmx to=D", room.number);
    let drawing = if room.is_faulty { "EH@.K" } else { "EH@.K\n##T##" };
    let things = [&back, "H thing script=dark", "K thing script=winch", "T thing script=sconce"];
    room.kit.write("cave.tmx", tmx(drawing, &things));
    room.place("D door map=cave.tmx");
    if room.is_faulty {
        room.place("T thing script=sconce");
    }
    room.gate("thing script=portcullis");
    room.write(
        &["torch", "wound"],
        "=== sconce\n~ torch = 1\n=== dark\n{torch: >>> hide self}\n=== winch\n~ wound = 1
=== portcullis\n{wound: >>> hide self}",
    );
}

/// In the sound form, a trip to the porch puts the block back.
fn cornered_block(room: &mut Room) {
    let plate = 4 + room.rng.below(room.width - 3);
    let returns = !room.is_faulty;
    room.place_on([3, 1], &format!("K thing pushable=true returns={returns}"));
    room.place_on([plate, 0], "P trigger by=anyone script=press");
    room.rows[2][3..].fill(',');
    room.rows[2][room.width + 1..].fill('#');
    room.rows[0][1..plate].fill(',');
    room.place_on([1, 2], "D door map=porch.tmx");
    room.kit.write("porch.tmx", tmx("@E", &[&format!("E door map=room{}.tmx", room.number)]));
    room.gate("thing");
    room.write(
        &[],
        "=== press\n{get(\"other\", \"name\") != \"K\": -> END}\n>>> set K returns false\n>>> hide K\n>>> hide G",
    );
}

fn lost_choice(room: &mut Room) {
    let patience = 1 + room.rng.below(3);
    let sulk = if room.is_faulty { "Go away.\n  -> END" } else { "Say sorry.\n  ~ insults = 0" };
    room.place("E thing script=elder");
    room.gate("thing");
    room.write(
        &["insults"],
        &format!(
            "=== elder\n{{insults >= {patience}:\n  {sulk}\n}}\nYes?\n+ [Chat]\n  And?\n  ++ [Insult]\n    ~ insults++
  ++ [Nothing]\n+ [Ask]\n  >>> hide G\n- -> END"
        ),
    );
}

fn slain_friend(room: &mut Room) {
    let spare = if room.is_faulty { "" } else { " on_defeat=warden" };
    room.place(&format!("W thing script=warden health=1 knockback=0{spare}"));
    room.gate("thing");
    room.write(&[], "=== warden\n>>> hide G");
}

pub fn generate(seed: u64) -> Planted {
    let kit = Kit::new();
    let ledge = "<properties><property name=\"ledge\" value=\"south\"/></properties>";
    kit.edit("tiles.tsx", "<tile id=\"6\">", &format!("<tile id=\"6\">{ledge}"));
    kit.write("game.toml", SETTINGS);
    let mut rng = Rng(seed);
    let mut story = STORY.to_owned();
    let mut variables = ["won", "shopping", "bomb", "pass", "toy", "loot"].map(str::to_owned).to_vec();

    // The seeds go through the puzzles in turn, so that any twelve in a row plant every kind.
    let has_fault = seed % 4 != 3;
    let mut unused = PUZZLES.to_vec();
    let featured = unused.remove((seed - seed / 4) as usize % PUZZLES.len());
    let mut puzzles: Vec<_> = (0..1 + rng.below(2)).map(|_| unused.remove(rng.below(unused.len()))).collect();
    puzzles.insert(rng.below(puzzles.len() + 1), featured);

    for (number, (name, puzzle)) in puzzles.iter().enumerate() {
        let width = 4 + rng.below(2);
        let side = format!("#{}##", ".".repeat(width));
        let middle = format!("#@{}..", ".".repeat(width - 1));
        let mut room = Room {
            kit: &kit,
            rng: &mut rng,
            number,
            is_faulty: has_fault && *name == featured.0,
            width,
            rows: [&side, &middle, &side].map(|row| row.chars().collect()).to_vec(),
            objects: Vec::new(),
            story: &mut story,
            variables: &mut variables,
        };
        if number > 0 {
            room.place_on([0, 1], &format!("B door map=room{}.tmx to=N", number - 1));
        }
        let way_on = match number + 1 {
            next if next < puzzles.len() => format!("N door map=room{next}.tmx"),
            _ => "N trigger script=win".to_owned(),
        };
        room.place_on([width + 2, 1], &way_on);
        puzzle(&mut room);
        match room.rng.below(5) {
            0 => room.place("U bush"),
            1 => room.place("V trigger script=lose"),
            _ => {}
        }
        let drawing: Vec<String> = room.rows.iter().map(|row| row.iter().collect()).collect();
        let objects: Vec<&str> = room.objects.iter().map(String::as_str).collect();
        kit.write(&format!("room{number}.tmx"), tmx(&drawing.join("\n"), &objects));
    }

    let declarations: String = variables.iter().map(|name| format!("VAR {name} = 0\n")).collect();
    kit.write("story.ink", declarations + &story);
    Planted { kit, fault: has_fault.then_some(featured.0), variables }
}
