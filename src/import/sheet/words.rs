//! What the name of a tag, a frame or a file says: whose it is, the action, the direction and the frame.

use crate::import::words::{self, Digits};
use crate::math::Dir;

/// The clips that the engine plays, each with its spellings from the likeliest down.
/// In a name with two, the earlier row wins: `run_attack` is an attack.
#[rustfmt::skip]
const ACTIONS: [(&str, &[&str]); 6] = [
    ("defeat", &["defeat", "death", "die", "dying", "dead", "died", "faint", "muerte", "morte", "morrendo"]),
    ("hurt", &["hurt", "hit", "damage", "damaged", "hurting"]),
    ("attack", &[
        "attack", "attacking", "atk", "slash", "slashing", "swing", "slice", "melee", "atack", "ataque", "atacar", "atacando",
        "attaque", "angriff",
    ]),
    ("walk", &[
        "walk", "walking", "move", "moving", "movement", "walkcycle", "andar", "andando", "caminar", "caminando", "marche",
        "laufen",
    ]),
    ("run", &["run", "running", "sprint", "correr", "corriendo", "correndo"]),
    ("idle", &["idle", "stand", "standing", "stop", "stopped", "still", "parado", "quieto"]),
];
/// These words name clips of their own, and are never taken as part of a character's name.
const OTHER_ACTIONS: [&str; 13] = [
    "jump", "fall", "roll", "dash", "dodge", "sit", "sleep", "swim", "climb", "cast", "shoot", "push", "pull",
];
const FILLERS: [&str; 14] = [
    "anim",
    "animation",
    "animations",
    "cycle",
    "f",
    "facing",
    "frame",
    "frames",
    "sheet",
    "spr",
    "sprite",
    "sprites",
    "spritesheet",
    "strip",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    /// The words that say nothing else, such as the character's name.
    pub words: Vec<String>,
    /// The clip, and how far down its spellings this one is.
    pub action: Option<(&'static str, usize)>,
    pub dir: Option<Dir>,
    /// How the direction was spelt.
    pub dir_word: String,
    /// For a diagonal, `dir` is the direction for which it can stand in.
    pub is_diagonal: bool,
    /// The numbers after the action or the direction. The last is most often the frame's.
    pub numbers: Vec<u32>,
    /// The count of frames in a name such as `walk_strip8`.
    pub strip: Option<u32>,
}

impl Name {
    /// Reads a name such as `walk-down`, `WalkUp`, `hero walk E` or `knight/run/left_03.png`.
    pub fn read(text: &str) -> Name {
        let parts: Vec<Vec<String>> = without_extension(text).split(['/', '\\']).map(split).collect();
        let all = || parts.iter().flatten();
        let best = all().filter_map(|word| action(word)).min_by_key(|(clip, _)| precedence(clip));
        // A single letter is a direction only beside an action or by itself, since `villager_e` may just be the fifth
        // villager.
        let takes_letters = best.is_some() || all().filter(|word| number(word).is_none()).count() == 1;
        let way = |word: &str| directions(word).filter(|_| word.len() > 2 || word == "up" || takes_letters);
        let mut name = Name { action: best, ..Name::default() };
        let mut dirs = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let is_own_action =
                |word: &str| action(word).is_some_and(|own| Some(own.0) == best.map(|best| best.0));
            // Numbers before this are part of a name, as in `npc2_walk`.
            let start = part.iter().position(|word| is_own_action(word) || way(word).is_some());
            let start = start.unwrap_or(if index + 1 == parts.len() { 0 } else { part.len() });
            for (at, word) in part.iter().enumerate() {
                if let Some(number) = number(word).filter(|_| at >= start) {
                    if at > 0 && part[at - 1] == "strip" {
                        name.strip = Some(number);
                    } else if at > 0
                        && part[at - 1] == "side"
                        && part.get(at + 1).is_some_and(|next| is_own_action(next))
                    {
                        // `side2_walk` is another view than `side_walk`, and not its second frame.
                        name.numbers.extend([number, 0]);
                    } else {
                        name.numbers.push(number);
                    }
                } else if let Some(own) = way(word) {
                    dirs.extend_from_slice(own);
                    name.dir_word.clone_from(word);
                } else if !is_own_action(word)
                    && !FILLERS.contains(&word.as_str())
                    && !name.words.contains(word)
                {
                    name.words.push(word.clone());
                }
            }
        }
        let side = dirs.iter().copied().rfind(|dir| matches!(dir, Dir::East | Dir::West));
        name.is_diagonal = side.is_some() && dirs.iter().any(|dir| matches!(dir, Dir::South | Dir::North));
        name.dir = if dirs.contains(&Dir::North) { Some(Dir::North) } else { side.or(dirs.last().copied()) };
        name
    }

    pub fn clip(&self) -> Option<&'static str> {
        self.action.map(|(clip, _)| clip)
    }

    pub fn is_gait(&self) -> bool {
        matches!(self.clip(), Some("walk" | "run"))
    }

    /// Whether the name has an action or a direction.
    pub fn is_telling(&self) -> bool {
        self.action.is_some() || self.dir.is_some()
    }

    /// Gives a sort key that all the frames of one animation share.
    pub fn sequence(&self) -> impl Ord + use<> {
        let variant = self.numbers.split_last().map(|(_, before)| before.to_vec());
        (
            self.words.clone(),
            self.action,
            self.dir.map(Dir::name),
            self.dir_word.clone(),
            self.is_diagonal,
            variant,
        )
    }
}

pub fn without_extension(text: &str) -> &str {
    match text.rsplit_once('.') {
        Some((stem, end)) if super::EXTENSIONS.contains(&end.to_lowercase().as_str()) => stem,
        _ => text,
    }
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok()
}

fn precedence(clip: &str) -> usize {
    ACTIONS.iter().position(|(own, _)| *own == clip).unwrap_or(ACTIONS.len())
}

fn action(word: &str) -> Option<(&'static str, usize)> {
    let played =
        ACTIONS.iter().find_map(|(clip, all)| Some((*clip, all.iter().position(|own| *own == word)?)));
    played.or_else(|| OTHER_ACTIONS.iter().find(|own| **own == word).map(|own| (*own, 0)))
}

fn directions(word: &str) -> Option<&'static [Dir]> {
    use Dir::{East, North, South, West};
    Some(match word {
        "down" | "south" | "front" | "forward" | "bottom" | "d" | "s" => &[South],
        "up" | "north" | "back" | "backward" | "top" | "u" | "n" => &[North],
        "right" | "east" | "side" | "sideways" | "r" | "e" => &[East],
        "left" | "west" | "l" | "w" => &[West],
        // Spanish, Portuguese, French and German.
        "abajo" | "frente" | "baixo" | "bas" | "unten" | "runter" => &[South],
        "arriba" | "espalda" | "atras" | "cima" | "costas" | "haut" | "oben" | "hoch" => &[North],
        "derecha" | "direita" | "lado" | "droite" | "rechts" => &[East],
        "izquierda" | "esquerda" | "gauche" | "links" => &[West],
        "southeast" | "downright" | "se" | "dr" => &[South, East],
        "southwest" | "downleft" | "sw" | "dl" => &[South, West],
        "northeast" | "upright" | "ne" | "ur" => &[North, East],
        "northwest" | "upleft" | "nw" | "ul" => &[North, West],
        _ => return None,
    })
}

/// Splits a name into lower-case words and numbers, and parts words that were run together.
fn split(text: &str) -> Vec<String> {
    const MOST_LETTERS: usize = 256;
    let text: String = text.chars().take(MOST_LETTERS).collect();
    let lower = |word: &str| word.chars().flat_map(char::to_lowercase).collect::<String>();
    let parts: Vec<String> = words::split(&text, Digits::Kept).into_iter().map(lower).collect();
    let mut words: Vec<String> = Vec::new();
    // The small form of `İ` ends in a combining dot, which ends a word as any other sign does.
    for word in parts.iter().flat_map(|part| part.split('\u{307}')).filter(|word| !word.is_empty()) {
        if word == "down" && words.last().is_some_and(|last| last == "top") {
            words.pop();
            words.push("topdown".to_owned());
        } else {
            words.extend(unjoin(word).into_iter().map(str::to_owned));
        }
    }
    words
}

/// Parts words that were run together, as in `walkdown` and `heroleft`.
fn unjoin(word: &str) -> Vec<&str> {
    const WHOLE: [&str; 8] =
        ["rune", "pickup", "powerup", "topdown", "sidewalk", "hits", "cooldown", "knockdown"];
    const ENDINGS: [&str; 7] = ["down", "up", "left", "right", "walk", "idle", "attack"];
    if WHOLE.contains(&word) || action(word).is_some() || directions(word).is_some() {
        return vec![word];
    }
    for (at, _) in word.char_indices() {
        let (head, tail) = word.split_at(at);
        if action(head).is_some() && directions(tail).is_some() {
            return vec![head, tail];
        }
    }
    for ending in ENDINGS {
        if let Some(head) = word.strip_suffix(ending).filter(|head| head.len() > 3 || *head == "up") {
            return [unjoin(head), vec![ending]].concat();
        }
    }
    vec![word]
}
