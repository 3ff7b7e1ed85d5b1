//! Draws the help: the player's keys, and for an author a second page with the tools.

use super::App;
use super::keyboard::us_name;
use super::keys::{self, HOTKEYS, Hotkey};
use super::screens::{DIM, FAINT, centred};
use crate::gfx::Surface;
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use crate::view::interface::{HIGHLIGHT, NIGHT, PADDING, ROW, panel};

#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Keys,
    Tools,
}

impl App {
    /// Each line's keys, and what they do.
    pub(super) fn help_lines(&self, help: Help) -> Vec<(String, &str)> {
        let content = &self.project.content;
        let words = &content.words;
        let mut lines = Vec::new();
        if help == Help::Keys {
            lines.extend(self.play_hints().into_iter().map(|hint| (hint.key, hint.verb)));
        }
        for (key, hotkey, verb) in HOTKEYS {
            let is_pointless = hotkey == Hotkey::Help || (hotkey == Hotkey::Save && content.saves_by_script);
            if self.offers(hotkey) && hotkey.is_a_tool() == (help == Help::Tools) && !is_pointless {
                let name = us_name(keys::swap_for(self.environment, key), words);
                lines.push((name, if hotkey.is_a_tool() { verb } else { words.of(verb) }));
            }
        }
        if help == Help::Keys && !self.environment.is_page {
            lines.push((format!("{}+Q", words.of("Ctrl")), words.of("Quit")));
        }
        lines
    }

    pub(super) fn draw_help(&self, help: Help, surface: &mut Surface) {
        const GAP: i32 = 28;
        let content = &self.project.content;
        let ui = &content.ui;
        let lines = self.help_lines(help);
        let (heading, foot) = match help {
            Help::Keys => (
                content.words.of("Keys"),
                Some("F1 again shows the author's tools").filter(|_| self.environment.is_author),
            ),
            Help::Tools => (
                "Tools",
                Some("Drop a sprite sheet here to walk as it").filter(|_| self.environment.takes_drops),
            ),
        };
        let keys = lines.iter().map(|(key, _)| ui.font.width(key)).max().unwrap_or(0).min(SCREEN.x / 2);
        let verbs = lines.iter().map(|(_, verb)| ui.font.width(verb)).max().unwrap_or(0);
        let table = (keys + GAP + verbs).min(SCREEN.x - 3 * PADDING.x);
        let rows = lines.len() as i32 + if foot.is_some() { 2 } else { 1 };
        let size = Point::new(
            table.max(ui.font.width(foot.unwrap_or(""))) + 3 * PADDING.x,
            rows * ROW + 2 * PADDING.y + 16,
        );
        let rect = Rect::new((SCREEN.x - size.x) / 2, (SCREEN.y - size.y) / 2, size.x, size.y);
        surface.shade(surface.bounds(), NIGHT, DIM);
        panel(ui, rect, surface);
        centred(ui, surface, heading, rect.min.y + PADDING.y, FAINT);
        for (row, (key, verb)) in (1..).zip(&lines) {
            let left = (SCREEN.x - table) / 2;
            let top = rect.min.y + PADDING.y + row * ROW + 6;
            ui.font.draw_within(surface, key, Rect::new(left, top, keys, ROW), HIGHLIGHT);
            let room = Rect::new(left + keys + GAP, top, table - keys - GAP, ROW);
            ui.font.draw_within(surface, verb, room, ui.text_color);
        }
        if let Some(foot) = foot {
            centred(ui, surface, foot, rect.max.y - PADDING.y - ROW - 2, FAINT);
        }
    }
}
