//! Writes a description in the form that a `.sheet.toml` has.

use super::description::{Clip, Description, Frame, Part};
use super::{Key, Scale};
use crate::math::{Dir, Point};

fn pair(Point { x, y }: Point) -> String {
    format!("[{x}, {y}]")
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

impl super::Reading {
    /// What `sheet --json` prints.
    pub fn to_json(&self) -> serde_json::Value {
        let key = self.key.map(|key| Key(Some(key)).to_string());
        let clips: Vec<&String> = self.description.clips.keys().collect();
        serde_json::json!({
            "layout": self.layout, "cell": self.figure.cell, "characters": self.characters, "key": key,
            "warnings": self.warnings, "clips": clips, "readings": self.readings, "unsure": self.is_unsure,
        })
    }
}

pub fn to_toml(description: &Description, scale: Scale, key: Option<Key>) -> String {
    let Description { cell, margin, spacing, block, feet, clips } = description;
    let mut text = format!("cell = {}\n", pair(*cell));
    for (name, value) in [("margin", *margin), ("spacing", *spacing), ("block", block.unwrap_or_default())] {
        if value != Point::ZERO {
            text += &format!("{name} = {}\n", pair(value));
        }
    }
    text += &format!("feet = {}\nscale = {scale}\n", pair(feet.unwrap_or(Point::new(cell.x / 2, cell.y))));
    if let Some(key) = key {
        text += &format!("key = \"{key}\"\n");
    }
    for (name, clip) in clips.iter().filter(|(_, clip)| !clip.is_empty()) {
        let is_bare = !name.is_empty()
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
        text += &format!("\n[clips.{}]\n", if is_bare { name.clone() } else { quoted(name) });
        let times = shared_times(clip);
        if let Some(times) = &times {
            text += &format!("ticks = {times:?}\n");
        } else if let Some(ticks) = clip.ticks {
            text += &format!("ticks = {ticks}\n");
        }
        for (dir, frames) in Dir::ALL.iter().zip(&clip.facings).filter(|(_, frames)| !frames.is_empty()) {
            let items: Vec<String> = frames.iter().map(|frame| item(frame, times.is_none())).collect();
            let line = format!("{} = [{}]\n", dir.name(), items.join(", "));
            text += &if line.len() <= 100 {
                line
            } else {
                format!("{} = [\n  {},\n]\n", dir.name(), items.join(",\n  "))
            };
        }
    }
    text
}

/// The frames' times, if any frame has its own and every direction has the same.
fn shared_times(clip: &Clip) -> Option<Vec<u32>> {
    let times =
        |frames: &Vec<Frame>| frames.iter().map(|own| own.ticks.or(clip.ticks)).collect::<Option<Vec<_>>>();
    let mut all = clip.facings.iter().filter(|frames| !frames.is_empty()).map(times);
    let first = all.next()?;
    let has_own = clip.facings.iter().flatten().any(|frame| frame.ticks.is_some());
    if has_own && all.all(|own| own == first) { first } else { None }
}

fn item(frame: &Frame, with_ticks: bool) -> String {
    let ticks = frame.ticks.filter(|_| with_ticks);
    let mut keys = Vec::new();
    if !frame.file.is_empty() {
        keys.push(format!("file = {}", quoted(&frame.file)));
    }
    if frame.page > 0 || frame.part == Part::Whole {
        keys.push(format!("frame = {}", frame.page));
    }
    match frame.part {
        Part::Whole => {}
        Part::Cell(cell) if keys.is_empty() && !frame.mirrored && ticks.is_none() => return pair(cell),
        Part::Cell(cell) => keys.push(format!("cell = {}", pair(cell))),
        Part::Area { area, at, turn } => {
            keys.push(format!(
                "area = [{}, {}, {}, {}]",
                area.min.x,
                area.min.y,
                area.size().x,
                area.size().y
            ));
            keys.push(format!("at = {}", pair(at)));
            if turn != 0 {
                keys.push(format!("turn = {}", 90 * u32::from(turn)));
            }
        }
    }
    if frame.mirrored {
        keys.push("mirror = true".to_owned());
    }
    keys.extend(ticks.map(|ticks| format!("ticks = {ticks}")));
    format!("{{ {} }}", keys.join(", "))
}
