//! What the story shows at once: a line of dialogue cut into pages, a panel, or the credits.

use super::key;
use super::text::{STAND_IN, Text};
use std::ops::Range;

pub const COLUMNS: usize = 50;
pub const ROWS: usize = 3;
pub const PANEL_ROWS: usize = 11;
/// The credits rise by one row in so many ticks, and the screen is so many of their rows high.
pub const TICKS_PER_CREDIT: u32 = 16;
pub const CREDITS_ON_SCREEN: usize = 15;
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Box,
    Panel,
    Credits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    pub layout: Layout,
    /// For a panel or the credits, this is the title.
    pub speaker: Option<String>,
    /// The words with no tags.
    pub text: String,
    /// The [`key`]s of the portraits that would suit it, the best first.
    pub portraits: Vec<String>,
    /// The ticks after which a page that has been typed goes on by itself.
    pub auto: Option<u32>,
    /// The box has one line at most.
    lines: Vec<Text>,
    /// Each row is a part of one line.
    rows: Vec<(usize, Range<usize>)>,
}

/// How a line is read. Only a stored replay, or an escaped colon, turns any of these off.
#[derive(Clone, Copy)]
pub struct SpeechOptions {
    pub wide_letters: bool,
    pub has_tags: bool,
    pub may_name_speaker: bool,
}

impl SpeechOptions {
    pub const USUAL: SpeechOptions =
        SpeechOptions { wide_letters: true, has_tags: true, may_name_speaker: true };
}

impl Speech {
    /// `Name: words` is speech, and anything else is narration. `tags` are ink's, which follow a `#`.
    pub fn new(line: &str, tags: &[String], options: SpeechOptions) -> Speech {
        let wide_letters = options.wide_letters;
        let is_name = |name: &str| {
            let short =
                name.chars().count() <= LONGEST_NAME && (1..=4).contains(&name.split_whitespace().count());
            let is_sentence = wide_letters && name.contains(['、', '。', '，', '「', '『']);
            short && !name.contains([',', '"', '“', STAND_IN]) && !is_sentence
        };
        let mut line = Text::new(line, options.has_tags);
        let colons: &[char] = if wide_letters { &[':', '：'] } else { &[':'] };
        let split = line.letters.split_once(colons).filter(|(name, words)| {
            // `10:30` and `https://` are not speech.
            options.may_name_speaker
                && is_name(name)
                && words.starts_with(|first: char| !first.is_ascii_digit() && first != '/')
        });
        let speaker = split.map(|(name, _)| name.trim().to_owned());
        line.cut_off(split.map_or(0, |(_, words)| line.letters.len() - words.trim_start().len()));
        let mut portraits = Vec::from_iter(tags.iter().rev().find_map(|tag| portrait_in(tag)));
        if portraits == ["none"] {
            portraits.clear();
        } else {
            portraits.extend(speaker.as_deref().map(key));
        }
        let auto = tags.iter().rev().find_map(|tag| value_of_tag(tag, "auto")?.parse().ok());
        Speech {
            layout: Layout::Box,
            speaker,
            text: line.plain(),
            portraits,
            auto: auto.filter(|_| options.has_tags),
            rows: line.rows_by(COLUMNS, wide_letters).map(|row| (0, row)).collect(),
            lines: vec![line],
        }
    }

    /// A panel or the credits, in which a colon names nobody.
    pub fn page(layout: Layout, title: Option<String>, lines: Vec<Text>) -> Speech {
        let rows = lines
            .iter()
            .enumerate()
            .flat_map(|(index, line)| line.rows(COLUMNS).map(move |row| (index, row)));
        Speech {
            layout,
            speaker: title,
            text: lines.iter().map(Text::plain).collect::<Vec<_>>().join("\n"),
            rows: rows.collect(),
            lines,
            ..Speech::default()
        }
    }

    pub fn count_rows(&self) -> usize {
        self.rows.len()
    }

    /// A panel has a page for each row that can be its top one.
    pub fn pages(&self) -> usize {
        match self.layout {
            Layout::Box => self.rows.len().div_ceil(ROWS).max(1),
            Layout::Panel => self.rows.len().saturating_sub(PANEL_ROWS) + 1,
            Layout::Credits => 1,
        }
    }

    pub fn rows(&self, page: usize) -> impl Iterator<Item = (&Text, Range<usize>)> {
        let (first, count) = match self.layout {
            Layout::Box => (page * ROWS, ROWS),
            Layout::Panel => (page, PANEL_ROWS),
            Layout::Credits => (0, usize::MAX),
        };
        self.rows.iter().skip(first).take(count).map(|(line, row)| (&self.lines[*line], row.clone()))
    }

    /// The letters of a page that are typed one by one, which only those in the box are.
    pub fn letters(&self, page: usize) -> usize {
        let rows = self.rows(page).take_while(|_| self.layout == Layout::Box);
        rows.map(|(line, row)| line.letters[row].chars().count()).sum()
    }

    /// How many of those have been typed after so many ticks.
    pub fn typed(&self, page: usize, ticks: u32) -> usize {
        let from = self.rows.get((page * ROWS).wrapping_sub(1)).map_or(0, |(_, row)| row.end);
        let rows = self.rows(page).map(|(_, row)| row);
        self.lines.first().map_or(0, |line| line.typed(from, rows, ticks))
    }

    /// The ticks until the last of the credits has left the screen. A title takes two rows.
    pub fn rolling_ticks(&self) -> u32 {
        let rows = self.rows.len() + CREDITS_ON_SCREEN + if self.speaker.is_some() { 2 } else { 0 };
        if self.layout == Layout::Credits { rows as u32 * TICKS_PER_CREDIT } else { 0 }
    }
}

/// The [`key`] of the name in a tag `portrait: NAME`.
pub fn portrait_in(tag: &str) -> Option<String> {
    value_of_tag(tag, "portrait")
}

/// The [`key`] of the value in one of ink's tags, such as `auto: 30`, if the tag has this name.
pub fn value_of_tag(tag: &str, name: &str) -> Option<String> {
    let tag = key(tag);
    let is_gap = |letter: char| letter.is_whitespace() || [':', '：', '='].contains(&letter);
    Some(tag.strip_prefix(name)?.strip_prefix(is_gap)?.trim_start_matches(is_gap).to_owned())
}
