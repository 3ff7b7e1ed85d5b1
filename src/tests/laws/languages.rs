//! A game in another language shows other words, and changes nothing else. A save goes from one language to the other.
//!
//! The translation here is a cipher that keeps each line's length, so that the same buttons play both games alike.

use super::generator;
use crate::import::Loader;
use crate::import::files::Disk;
use crate::sim::{Rng, Rules, Sim};
use crate::tests::kit::Kit;
use crate::{Extensions, Game, Project, save};

/// Lines that have all that a translation must keep in step.
const BABBLE: &str = r#"
VAR goal = "Nothing"
LIST mood = (Calm), Cross
=== babble
~ goal = "Find {roll(3)} {thing()}"
{&Ann|Bob}: {~Rain|Sun|Fog}, {!First time, }{RANDOM(1, 9)} and {roll(9)} <>
{bun > 0: Buns|None}. # portrait: none
You deal {strike()} Harm, {mood}.
{goal}{"{thing()}" == "Keys": Indeed}.
<- aside
* Once[ Only.] And Never Again
+ [{&Left|Right} {get("hero", "x")}] -> done
- (done) ->->
= aside
+ {roll(2) == 1} [Aside] -> done
=== function thing()
Keys
=== function strike()
>>> shake 1 &
~ return roll(4)
"#;

/// A capital that begins a word becomes a Cyrillic letter. The story's names are all in one case, and so are spared.
fn cipher(text: &str) -> String {
    let next = text.chars().skip(1).chain([' ']);
    let letter = |(own, next): (char, char)| match own {
        'A'..='Z' if next.is_ascii_lowercase() => {
            char::from_u32(own as u32 - 'A' as u32 + 'А' as u32).unwrap()
        }
        _ => own,
    };
    text.chars().zip(next).map(letter).collect()
}

fn translate(kit: &Kit) {
    let mut loader = Loader::new(&Disk);
    loader.translator.wanted = Some("ru".to_owned());
    loader.translator.may_be_new = true;
    Project::read_by(&mut loader, kit.dir(), Extensions::new()).unwrap();
    let text = loader.translator.updated().text;
    let originals = text.lines().filter_map(|line| line.strip_prefix("msgid "));
    // Text in quotes within braces is logic, and the letters of a name decide what the buttons spell.
    let message = |original: &str| {
        let translation = cipher(original).replace(&cipher("\\\"Keys"), "\\\"Keys");
        format!("msgid {original}\nmsgstr {}\n", if original.contains("ABC") { "\"\"" } else { &translation })
    };
    kit.write("lang/ru.po", originals.map(message).collect::<String>());
}

fn words_of(sim: &Sim) -> Vec<String> {
    let Some(dialogue) = sim.world.dialogue() else { return Vec::new() };
    let speech = &dialogue.speech;
    speech.speaker.iter().chain([&speech.text]).chain(dialogue.choices()).cloned().collect()
}

pub fn play(seed: u64) -> Result<(), String> {
    let rng = &mut Rng::new(seed);
    let kit = generator::mixed_game(rng);
    kit.edit(
        "story.ink",
        "=== mischief\n",
        &format!("{BABBLE}=== mischief\n{{roll(2) == 1: -> babble ->}}\n"),
    );
    // The name that is suggested would be translated, and a name is the player's input.
    kit.edit("story.ink", "VAR name = \"Al\"", "VAR name = \"AL\"");
    translate(&kit);
    let original = kit.project();
    let translated = original.in_language("ru").map_err(|error| error.to_string())?;
    if let Some(error) = translated.errors().next() {
        return Err(format!("the translation fails `check`: {error}"));
    }
    let mut steady = Game::new(&original, seed).sim;
    let mut other = Game::new(&translated, seed).sim;
    for input in super::inputs(rng, 900) {
        steady.tick(input);
        other.tick(input);
        let tick = steady.world.tick;
        let wanted: Vec<String> = words_of(&steady).iter().map(|words| cipher(words)).collect();
        if words_of(&other) != wanted {
            return Err(format!("tick {tick}: {:?} is shown in place of {wanted:?}", words_of(&other)));
        }
        if steady.world.is_in_scene() || rng.below(8) > 0 {
            continue;
        }
        let [own, text] = [&steady, &other].map(|sim| save::to_text(sim).map_err(|error| error.to_string()));
        if own != text {
            return Err(format!("tick {tick}: the saves of the two languages differ"));
        }
        let load = |project: &Project| {
            save::from_text(&project.content, text.as_ref()?, false, Rules::NEWEST)
                .map_err(|error| error.to_string())
        };
        steady = load(&original)?;
        other = load(&translated)?;
    }
    Ok(())
}
