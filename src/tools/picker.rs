//! Shows the best readings of a sheet walking side by side, so that one click keeps one.

use super::paint::{self, ALARM, BACKGROUND, COLORS, FAINT, KEY_CAP, centred, scale_to_fit, within};
use super::preview::in_order;
use super::sheet_editor::SheetEditor;
use super::sheet_screen::{Keystroke, OpenScreen, ScreenOutcome, Transition};
use super::sheet_source::SheetSource;
use crate::content::sheet::{Sheet, WALK};
use crate::content::text;
use crate::error::Result;
use crate::gfx::font::{CELL, SMALL};
use crate::gfx::{Surface, color};
use crate::import::files::file_name;
use crate::import::sheet::{Key, Reading, Scale};
use crate::math::{Dir, Point, Rect};
use crate::view::interface::{HIGHLIGHT, outline};

const MOST_CARDS: u32 = 4;
const CARD: Point = Point::new(308, 178);
/// The grass of one direction.
const STAGE: Point = Point::new(74, 128);
const CORRECT: Rect = Rect::new(356, 446, 160, 24);
const LEAVE: Rect = Rect::new(522, 446, 110, 24);

struct Card {
    reading: Reading,
    /// Its figure as large as a stage allows, and where the feet of that go.
    sheet: Sheet,
    ground: Point,
}

pub struct Picker {
    source: SheetSource,
    cards: Vec<Card>,
    chosen: usize,
    pointer: Point,
    fault: Option<String>,
    tick: u32,
}

impl Card {
    fn new(reading: Reading) -> Result<Card> {
        let mut figure = reading.figure.clone();
        figure.set_scale(Scale::ONE)?;
        let size = figure.extent(WALK).unwrap_or_default().size();
        figure
            .set_scale(
                scale_to_fit(size, STAGE - Point::new(4, 16)).min(reading.scale.max(Scale::ratio(4, 1))),
            )
            .or_else(|_| figure.set_scale(reading.scale))?;
        let Rect { min, max } = figure.extent(WALK).unwrap_or_default();
        let ground = Point::new((STAGE.x - min.x - max.x) / 2, (STAGE.y - min.y - max.y) / 2);
        Ok(Card { sheet: figure.sheet(), reading, ground })
    }
}

impl Picker {
    pub fn open(source: SheetSource, key: Option<Key>) -> Result<Picker> {
        let best = source.read_afresh(0, key)?;
        // Another reading may lack the character that was asked for.
        let others =
            (1..best.readings.min(MOST_CARDS)).filter_map(|number| source.read_afresh(number, key).ok());
        let cards = [best].into_iter().chain(others).map(Card::new).collect::<Result<_>>()?;
        Ok(Picker { source, cards, chosen: 0, pointer: Point::ZERO, fault: None, tick: 0 })
    }

    /// Two go abreast, and the whole is centred.
    fn place(&self, index: usize) -> Rect {
        let columns = self.cards.len().min(2) as i32;
        let rows = self.cards.len().div_ceil(2) as i32;
        let step = CARD + Point::new(8, 8);
        let first = Point::new(324 - columns * step.x / 2, 258 - rows * step.y / 2);
        Rect::new(index as i32 % 2 * step.x, index as i32 / 2 * step.y, CARD.x, CARD.y).shifted(first)
    }

    fn pointed_card(&self) -> Option<usize> {
        (0..self.cards.len()).find(|&index| self.place(index).contains(self.pointer))
    }

    pub fn tick(&mut self) {
        self.tick = self.tick.wrapping_add(1);
    }

    pub fn point(&mut self, at: Point) {
        self.pointer = at;
        self.chosen = self.pointed_card().unwrap_or(self.chosen);
    }

    pub fn press(&mut self) -> Transition {
        match self.pointed_card() {
            Some(index) => self.keep(index),
            None if CORRECT.contains(self.pointer) => self.correct(self.chosen, false),
            None if LEAVE.contains(self.pointer) => Transition::End(ScreenOutcome::Leave),
            None => Transition::Stay,
        }
    }

    pub fn type_key(&mut self, key: &Keystroke) -> Transition {
        let count = self.cards.len();
        let digit = key.place.strip_prefix("Digit").or(key.place.strip_prefix("Numpad"));
        let numbered = digit.and_then(|digit| digit.parse::<usize>().ok()?.checked_sub(1));
        match key.place {
            "ArrowRight" | "Tab" => self.chosen = (self.chosen + 1) % count,
            "ArrowLeft" => self.chosen = (self.chosen + count - 1) % count,
            "ArrowUp" | "ArrowDown" => self.chosen = (self.chosen ^ 2).min(count - 1),
            _ if key.repeats => {}
            "Enter" | "NumpadEnter" => return self.keep(self.chosen),
            "F7" => return self.correct(self.chosen, false),
            "Escape" => return Transition::End(ScreenOutcome::Leave),
            _ => {
                return numbered
                    .filter(|&index| index < count)
                    .map_or(Transition::Stay, |index| self.keep(index));
            }
        }
        Transition::Stay
    }

    fn keep(&mut self, index: usize) -> Transition {
        if self.source.has_description() {
            return self.correct(index, true);
        }
        let Reading { description, scale, asked_key, .. } = &self.cards[index].reading;
        let correction =
            self.source.correction(description, *scale, *asked_key, self.source.spec.character());
        Transition::End(ScreenOutcome::Keep(Box::new(correction)))
    }

    /// Opens a reading on the correction screen, which may begin by asking whether to replace the description.
    fn correct(&mut self, index: usize, is_confirming: bool) -> Transition {
        match SheetEditor::open(self.source.clone(), &self.cards[index].reading) {
            Ok(mut editor) => {
                editor.is_confirming = is_confirming;
                Transition::Show(OpenScreen::Editor(Box::new(editor)))
            }
            Err(error) => {
                self.fault = Some(error.detail().cause.clone());
                Transition::Stay
            }
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        const COLUMNS: usize = 104;
        surface.fill(surface.bounds(), BACKGROUND);
        let best = &self.cards[0].reading;
        let name = self.source.name();
        let heading = match best.is_unsure {
            true => format!("tilewalk is not sure how to read {name}."),
            false => format!("How tilewalk can read {name}"),
        };
        SMALL.draw(surface, &heading, Point::new(8, 7), color::WHITE);
        let which = if self.cards.len() > 1 {
            "Click the one that walks rightly"
        } else {
            "If it walks rightly, click it"
        };
        let task = format!("{which}, to keep it in {}.", file_name(&self.source.target));
        SMALL.draw(surface, &task, Point::new(8, 23), HIGHLIGHT);
        // What follows the semicolon is advice for someone at a terminal.
        let doubt = best.warnings.first().and_then(|warning| warning.split(';').next());
        let (note, color) = match &self.fault {
            Some(fault) => (fault.clone(), ALARM),
            None => (doubt.map(|doubt| format!("The doubt: {doubt}.")).unwrap_or_default(), FAINT),
        };
        for (row, range) in (0..2).zip(text::wrap(&note, COLUMNS)) {
            SMALL.draw(surface, &note[range], Point::new(8, 39 + row * CELL.y), color);
        }
        for index in 0..self.cards.len() {
            within(surface, self.place(index), |own| self.draw_card(own, index));
        }
        let correct = format!("Correct number {} (F7)", self.chosen + 1);
        for (label, rect) in [(&correct[..], CORRECT), ("Not now (Esc)", LEAVE)] {
            paint::button(surface, label, rect, rect.contains(self.pointer));
        }
    }

    fn draw_card(&self, surface: &mut Surface, index: usize) {
        let Card { reading, sheet, ground } = &self.cards[index];
        surface.fill(surface.bounds(), KEY_CAP);
        let cell = reading.figure.cell;
        let title = format!("{}.  {}, {}x{}", index + 1, reading.layout, cell.x, cell.y);
        SMALL.draw(surface, &title, Point::new(6, 3), color::WHITE);
        for (place, dir) in (0..).zip(Dir::ALL) {
            let stage = Rect::new(3 + place * (STAGE.x + 2), 18, STAGE.x, STAGE.y);
            within(surface, stage, |own| paint::stage(own, sheet, WALK, dir, self.tick, *ground));
            centred(
                surface,
                dir.name(),
                Rect::new(stage.min.x, stage.max.y, STAGE.x, 15),
                COLORS[dir as usize],
            );
        }
        let clips = in_order(reading.description.clips.keys().map(String::as_str));
        SMALL.draw(surface, &clips.join(", "), Point::new(6, CARD.y - 17), FAINT);
        if index == self.chosen {
            outline(surface, surface.bounds(), 2, HIGHLIGHT);
        }
    }
}
