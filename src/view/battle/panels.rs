//! Draws what is read in a battle: the commands, the party's health, the order of turns, numbers and the results.

use super::fighters::Arena;
use crate::battle::{Ability, Event, FighterId, Outcome, Side};
use crate::content::rpg::{ATTACK, Stat};
use crate::content::speech::COLUMNS;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{BattlePhase, CommandMenu, CommandRow, CommandStep, Menu, ResultLine, SCREEN};
use crate::view::interface::{
    self, FAINT, HIGHLIGHT, NIGHT, PADDING, PLATE_HEIGHT, ROW, TEXT_WIDTH, VIOLET, panel,
};
use crate::view::text::Pen;
use crate::view::{menu, party};

const HEALTH: Rect = Rect::new(204, 348, 432, 128);
const NAMES: Rect = Rect::new(4, 348, 202, 128);
/// The numbers of a taller fighter are drawn on it, clear of the order of turns and the banner.
const HIGHEST_HEAD: i32 = 150;
const MOST_LISTED: usize = 5;
const GREEN: u16 = color::hex(0x98f0a0);
const BLUE: u16 = color::hex(0x80c0f8);

/// The panel of a list of commands, skills or items, and its rows.
fn list_place(menu: &Menu, step: CommandStep) -> (Rect, crate::list::Rows) {
    let (width, bottom, pitch) = if step == CommandStep::Commands {
        (NAMES.size().x, NAMES.max.y, ROW + 2)
    } else {
        (360, NAMES.min.y + 2, 34)
    };
    let height = menu.list.len.clamp(1, MOST_LISTED) as i32 * pitch + 2 * PADDING.y;
    let height = if step == CommandStep::Commands { height.max(NAMES.size().y) } else { height };
    let rect = Rect::new(NAMES.min.x, bottom - height, width, height);
    (
        rect,
        menu.list.rows(
            Rect::new(rect.min.x + PADDING.x, rect.min.y + PADDING.y, width - 2 * PADDING.x - 2, pitch),
            MOST_LISTED,
        ),
    )
}

/// The cursor over a target, with its tip at a point.
fn draw_arrow(tip: Point, surface: &mut Surface) {
    for (grown, color) in [(2, NIGHT), (0, HIGHLIGHT)] {
        for row in 0..7 {
            surface.fill(Rect::new(tip.x - 2 * row - 1, tip.y - 2 * row, 4 * row + 2, 2).grown(grown), color);
        }
    }
}

impl Arena<'_> {
    /// Where each row of the open list is. A target's is where that fighter stands.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn rows(self, menu: &Menu, commands: &CommandMenu) -> Vec<(usize, Rect)> {
        let area = |choice: &CommandRow| {
            if let CommandRow::Target(_, id) = choice {
                self.area(*id).grown(8)
            } else {
                Rect::new(0, 0, 0, 0)
            }
        };
        if commands.step == CommandStep::Targets {
            return commands.choices.iter().map(area).enumerate().collect();
        }
        list_place(menu, commands.step).1.iter().collect()
    }

    fn write(self, text: &str, room: Rect, color: u16, surface: &mut Surface) {
        party::write(self.sim, text, room, color, surface);
    }

    fn banner(self, text: &str, color: u16, surface: &mut Surface) {
        let ui = &self.sim.content.ui;
        let width = ui.font.width(text).min(TEXT_WIDTH) + 2 * PADDING.x;
        interface::plate(
            ui,
            Rect::new((SCREEN.x - width) / 2, 44, width, PLATE_HEIGHT),
            text,
            color,
            surface,
        );
    }

    pub fn draw_panels(self, surface: &mut Surface) {
        for id in self.encounter.battle.everyone() {
            self.draw_state(id, surface);
            self.draw_numbers(id, surface);
        }
        // The dialogue box takes their place.
        if self.sim.world.dialogue().is_none() {
            self.draw_health(surface);
            self.draw_names(surface);
        }
        match self.encounter.phase {
            BattlePhase::Results => self.draw_results(surface),
            BattlePhase::Choosing | BattlePhase::Acting(_) => self.draw_order(surface),
            _ => {}
        }
        if let Some(title) = self.title_of_action() {
            self.banner(title, self.sim.content.ui.text_color, surface);
        }
    }

    fn title_of_action(&self) -> Option<&str> {
        let words = &self.sim.content.words;
        let has_failed = self.encounter.events.iter().any(|(_, event)| *event == Event::FailedToEscape);
        Some(match self.action()?.command.ability {
            Ability::Skill(ATTACK) => return None,
            Ability::Skill(skill) => &self.encounter.battle.rpg.skills[skill].title,
            Ability::Item(item) => &self.sim.content.items[item].title,
            Ability::Guard => words.of("Guard"),
            Ability::Flee => words.of(if has_failed { "No escape" } else { "Flee" }),
        })
    }

    fn draw_health(self, surface: &mut Surface) {
        let ui = &self.sim.content.ui;
        let party = &self.encounter.battle.party;
        panel(ui, HEALTH, surface);
        let pitch = if party.len() > 3 { ROW } else { ROW + 8 };
        for (index, member) in party.iter().enumerate() {
            let id = FighterId { side: Side::Party, index };
            let at = HEALTH.min + PADDING + Point::new(2, index as i32 * pitch - 2);
            let is_next = self.encounter.chooser() == Some(id)
                || self.action().is_some_and(|action| action.actor == id);
            let color = if is_next { HIGHLIGHT } else { party::color_of(self.sim, member) };
            self.write(
                self.sim.name_of_fighter(&self.encounter.battle, id),
                Rect::new(at.x, at.y, 128, ROW),
                color,
                surface,
            );
            party::draw_gauge(self.sim, member, Stat::Hp, Rect::new(at.x + 136, at.y, 148, ROW), surface);
            party::draw_gauge(self.sim, member, Stat::Mp, Rect::new(at.x + 298, at.y, 100, ROW), surface);
        }
    }

    /// Lists the kinds of foe that are standing, and how many there are of each.
    fn draw_names(self, surface: &mut Surface) {
        let ui = &self.sim.content.ui;
        let battle = &self.encounter.battle;
        panel(ui, NAMES, surface);
        let standing = || battle.foes.iter().filter(|foe| foe.is_standing()).map(|foe| foe.definition);
        let kinds =
            standing().enumerate().filter(|&(index, own)| standing().take(index).all(|other| other != own));
        for (line, (_, definition)) in (0..4).zip(kinds) {
            let count = standing().filter(|&own| own == definition).count();
            let room = Rect::new(
                0,
                line * ROW - 2,
                NAMES.size().x - 2 * PADDING.x - if count > 1 { 28 } else { 0 },
                ROW,
            );
            let room = room.shifted(NAMES.min + PADDING);
            self.write(&battle.rpg.foes[definition].title, room, ui.text_color, surface);
            if count > 1 {
                ui.font.draw(surface, &count.to_string(), Point::new(room.max.x + 12, room.min.y), FAINT);
            }
        }
    }

    /// The names of those who are to act, along the top edge.
    fn draw_order(self, surface: &mut Surface) {
        let battle = &self.encounter.battle;
        let font = &self.sim.content.ui.font;
        let actor = self.action().map(|action| action.actor);
        let order = if actor.is_some() {
            actor.into_iter().chain(battle.still_to_act()).collect()
        } else {
            battle.by_speed()
        };
        let mut left = 8;
        for id in order {
            let name = self.sim.name_of_fighter(battle, id);
            let width = font.width(name).min(120);
            // The player's hint for going back has the right end.
            if left + width + 140 > SCREEN.x {
                break;
            }
            let is_next = actor.or(self.encounter.chooser()) == Some(id);
            surface.shade(Rect::new(left, 8, width + 12, ROW + 2), NIGHT, if is_next { 230 } else { 160 });
            let edge = color::hex(if id.side == Side::Party { 0x80b0f8 } else { 0xf07c6c });
            surface.fill(Rect::new(left, 8 + ROW + 2, width + 12, 2), edge);
            let color = if is_next { HIGHLIGHT } else { self.sim.content.ui.text_color };
            self.write(name, Rect::new(left + 6, 8, width, ROW), color, surface);
            left += width + 16;
        }
    }

    /// Writes with a dark edge, so that it can be read on any backdrop.
    fn float(self, text: &str, middle: Point, color: u16, surface: &mut Surface) {
        let font = &self.sim.content.ui.font;
        let at = Point::new(
            (middle.x - font.width(text) / 2).min(SCREEN.x - font.width(text) - 4).max(4),
            middle.y,
        );
        for (x, y) in [(-2, 0), (2, 0), (0, -2), (0, 2)] {
            font.draw(surface, text, at + Point::new(x, y), NIGHT);
        }
        font.draw(surface, text, at, color);
    }

    /// A fighter's states show one after another over their head.
    fn draw_state(self, id: FighterId, surface: &mut Surface) {
        let states = &self.encounter.battle.fighter(id).states;
        let is_busy =
            self.events_of(id).next().is_some() || self.action().is_some_and(|action| action.actor == id);
        if !states.is_empty() && !is_busy && self.encounter.battle.outcome().is_none() {
            let state = states[(self.sim.world.tick / 30) as usize % states.len()].state;
            let title = &self.encounter.battle.rpg.states[state].title;
            let area = self.area(id);
            // Over a member's head stands the member before, so the word goes behind the head.
            let at = if id.side == Side::Party {
                Point::new(area.max.x + self.sim.content.ui.font.width(title) / 2, area.min.y)
            } else {
                Point::new(self.encounter.home(id).x, area.min.y - ROW)
            };
            self.float(title, at, VIOLET, surface);
        }
    }

    fn draw_numbers(self, id: FighterId, surface: &mut Surface) {
        const BOUNCE: [i32; 12] = [4, 14, 22, 26, 26, 22, 14, 4, 8, 10, 8, 4];
        let words = &self.sim.content.words;
        let mut lines = Vec::new();
        for event in self.events_of(id) {
            match event {
                Event::Hurt { amount, is_critical, is_weakness } => {
                    let remark =
                        [(is_critical, "Critical"), (is_weakness, "Weak")].into_iter().find(|own| own.0);
                    lines.push((amount.to_string(), if remark.is_some() { HIGHLIGHT } else { color::WHITE }));
                    lines.extend(remark.map(|(_, word)| (words.of(word).to_owned(), HIGHLIGHT)));
                }
                Event::Healed(amount) => lines.push((amount.to_string(), GREEN)),
                Event::Restored(amount) => lines.push((format!("{amount} {}", words.of("MP")), BLUE)),
                Event::Missed => lines.push((words.of("Miss").to_owned(), color::WHITE)),
                Event::Afflicted(state) => {
                    lines.push((self.encounter.battle.rpg.states[state].title.clone(), VIOLET))
                }
                _ => {}
            }
        }
        let area = self.area(id);
        let lowest =
            if id.side == Side::Party { area.max.y - ROW } else { area.min.y.max(HIGHEST_HEAD) - 16 };
        for (line, (text, color)) in (0..5).zip(lines) {
            let lift = BOUNCE.get(self.since_impact() as usize).copied().unwrap_or(4);
            self.float(
                &text,
                Point::new(self.encounter.home(id).x, lowest - lift - line * (ROW - 2)),
                color,
                surface,
            );
        }
    }

    fn draw_results(self, surface: &mut Surface) {
        const MOST_NOTES: usize = 7;
        let ui = &self.sim.content.ui;
        let words = &self.sim.content.words;
        let word = self.encounter.battle.outcome().map_or("Escaped", Outcome::word);
        self.banner(words.of(word), HIGHLIGHT, surface);
        let shown = self.encounter.results_shown();
        let rect =
            Rect::new(40, 96, 380, self.encounter.results.len().min(MOST_NOTES) as i32 * 32 + 2 * PADDING.y);
        if !self.encounter.results.is_empty() {
            panel(ui, rect, surface);
        }
        for (line, note) in (0..).zip(&self.encounter.results[shown.saturating_sub(MOST_NOTES)..shown]) {
            let room = Rect::new(4, line * 32 + 2, rect.size().x - 2 * PADDING.x - 8, ROW)
                .shifted(rect.min + PADDING);
            let is_news = matches!(note, ResultLine::Level { .. } | ResultLine::Learnt { .. });
            self.write(
                &self.sim.words_of_result(*note),
                room,
                if is_news { HIGHLIGHT } else { ui.text_color },
                surface,
            );
        }
    }

    pub fn draw_commands(self, open: &Menu, commands: &CommandMenu, surface: &mut Surface) {
        let sim = self.sim;
        let ui = &sim.content.ui;
        let row = open.screen.as_list().row(sim, open.list.cursor);
        if let Some(&CommandRow::Target(_, target)) = commands.choices.get(open.list.cursor) {
            draw_arrow(
                Point::new(
                    self.encounter.home(target).x,
                    self.area(target).min.y - 8 + 2 * interface::bob(sim),
                ),
                surface,
            );
            return self.banner(row.title, HIGHLIGHT, surface);
        }
        let (rect, rows) = list_place(open, commands.step);
        menu::draw_short_list(sim, open, rect, rows, surface);
        let pen = Pen { sim, preferences: &self.art.preferences };
        pen.with_filled(
            row.text,
            |_| (),
            |text| {
                let count = text.rows(COLUMNS).take(3).count() as i32;
                let rect = Rect::new(4, 44, SCREEN.x - 8, count * ROW + 2 * PADDING.y);
                if count > 0 {
                    panel(ui, rect, surface);
                }
                for (line, row) in (0..count).zip(text.rows(COLUMNS)) {
                    pen.draw(
                        surface,
                        text,
                        row,
                        Rect::new(0, line * ROW - 2, TEXT_WIDTH, ROW).shifted(rect.min + PADDING),
                        ui.text_color,
                    );
                }
            },
        );
    }
}
