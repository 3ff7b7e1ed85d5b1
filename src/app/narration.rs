//! What is on the screen, as text for a screen reader.

use super::App;
use super::screens::heading;
use crate::battle::{Event, FighterId};
use crate::content::text::{STAND_IN, Tag, Text};
use crate::sim::{BattlePhase, Encounter, Input, Menu, Sim};
use serde::Serialize;
use std::ops::Range;

/// A reader speaks each part when it changes, so moving a cursor does not repeat the scene.
#[derive(Debug, Default, Serialize)]
pub struct Narration {
    /// A page of dialogue, or the heading of a menu.
    pub scene: String,
    /// The row under the cursor.
    pub cursor: String,
    pub notices: String,
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

fn place(cursor: usize, count: usize) -> String {
    format!("{}/{count}", cursor + 1)
}

/// Whose command is asked for, what has just happened, or the results.
fn battle_report(sim: &Sim, own: &Encounter) -> String {
    let words = &sim.content.words;
    let battle = &own.battle;
    let health = |id: FighterId| {
        format!("{} {} {}", sim.name_of_fighter(battle, id), words.of("HP"), battle.fighter(id).hp)
    };
    let told = |&(id, event): &(FighterId, Event)| {
        let what = match event {
            Event::Hurt { amount, .. } => format!("-{amount}"),
            Event::Healed(amount) => format!("+{amount}"),
            Event::Restored(amount) => format!("+{amount} {}", words.of("MP")),
            Event::Afflicted(state) => battle.rpg.states[state].title.clone(),
            Event::Missed => words.of("Miss").to_owned(),
            Event::Fell => words.of("Fallen").to_owned(),
            Event::FailedToEscape => words.of("No escape").to_owned(),
            Event::Cured(_) | Event::Appeared | Event::Escaped => String::new(),
        };
        format!("{} {what}", sim.name_of_fighter(battle, id))
    };
    let parts: Vec<String> = match (own.chooser(), battle.outcome(), own.phase) {
        (Some(member), ..) => vec![health(member)],
        (_, Some(outcome), BattlePhase::Results | BattlePhase::Leaving) => {
            let notes = own.results.iter().map(|&note| sim.words_of_result(note));
            [words.of(outcome.word()).to_owned()].into_iter().chain(notes).collect()
        }
        (_, _, BattlePhase::Entering) => {
            let foes = battle.everyone().skip(battle.party.len()).map(|id| sim.name_of_fighter(battle, id));
            [words.of("Battle")].into_iter().chain(foes).map(str::to_owned).collect()
        }
        _ => own.events.iter().map(told).collect(),
    };
    joined(parts.iter().map(String::as_str))
}

impl App {
    pub fn narration(&self) -> Narration {
        let content = &self.project.content;
        let sim = &self.run.game.sim;
        let hints = self.placed_hints();
        let hints: Vec<String> =
            hints.iter().map(|(hint, _)| format!("{} {}", hint.key, hint.verb)).collect();
        let hints = joined(hints.iter().map(String::as_str));
        let mut narration = Narration::default();
        if let Some(help) = self.help {
            let lines: Vec<String> =
                self.help_lines(help).iter().map(|(key, verb)| format!("{key} {verb}")).collect();
            narration.scene = joined(lines.iter().map(String::as_str));
        } else if let Some(menu) = &self.menu {
            let heading = heading(menu, &content.words).unwrap_or_else(|| content.title.clone());
            let item = &menu.items[menu.cursor()];
            narration.scene = joined([&*heading, &hints]);
            narration.cursor = joined([&*item.label, &item.value, &place(menu.cursor(), menu.items.len())]);
        } else if self.is_halted() {
            narration.scene = joined([content.words.of("Paused"), &self.how_to_go_on()]);
        } else if let Some(dialogue) = sim.world.dialogue() {
            let speaker = dialogue.speech.speaker.as_ref().map(|name| format!("{name}:"));
            let rows = dialogue.speech.rows(dialogue.page).map(|(text, row)| self.spoken(text, row));
            let rows: Vec<String> = speaker.into_iter().chain(rows).collect();
            narration.scene = rows.join(" ");
            let choices = dialogue.choices();
            if let Some(choice) = choices.get(dialogue.cursor) {
                narration.cursor = joined([&**choice, &place(dialogue.cursor, choices.len())]);
            }
        } else if let Some(own) = &sim.world.battle {
            narration.scene = battle_report(sim, own);
            narration.cursor =
                sim.world.menu.as_ref().map(|menu| self.chosen_row(sim, menu)).unwrap_or_default();
        } else if let Some(menu) = &sim.world.menu {
            let screen = menu.screen.as_list();
            let balance = screen.balance(sim).map(|(name, amount)| format!("{name} {amount}"));
            let balance = balance.or_else(|| Some(sim.spelling()?.name.clone()));
            narration.scene =
                joined([content.words.of(screen.title()), &balance.unwrap_or_default(), &hints]);
            narration.cursor = self.chosen_row(sim, menu);
        }
        narration.notices = joined(self.notices.texts().map(|(text, _)| text));
        narration
    }

    /// A row of text, with the names of its keys and without its other tags.
    fn spoken(&self, text: &Text, row: Range<usize>) -> String {
        let mut spoken = text.letters[row.clone()].to_owned();
        for (at, tag) in text.tags.iter().rev().filter(|(at, tag)| row.contains(at) && tag.takes_a_place()) {
            let name = if let Tag::Key(button) = tag {
                self.button_name(Input::WORDS[*button].0)
            } else {
                " ".to_owned()
            };
            let start = at - row.start;
            spoken.replace_range(start..start + STAND_IN.len_utf8(), &name);
        }
        spoken
    }

    fn chosen_row(&self, sim: &Sim, menu: &Menu) -> String {
        let words = &sim.content.words;
        if menu.list.len == 0 {
            return words.of("Nothing here").to_owned();
        }
        let row = menu.screen.as_list().row(sim, menu.list.cursor);
        let number = row.number.map(|(sign, number)| format!("{sign}{number}")).unwrap_or_default();
        let held = row.held.map(|held| words.with("You have {}", held)).unwrap_or_default();
        let refusal = if row.is_too_expensive { words.of("Not enough") } else { "" };
        let mut filled = String::new();
        sim.fill_in(row.text, &mut filled);
        let text = Text::new(&filled, sim.world.rules.words_take_tags());
        let text = self.spoken(&text, 0..text.letters.len());
        joined([row.title, &number, refusal, &held, &text, &place(menu.list.cursor, menu.list.len)])
    }
}
