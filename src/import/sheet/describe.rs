//! Writes a description in the form that a `.sheet.toml` has.

use super::description::{Description, Frame, Part};
use super::{Key, Scale};
use crate::math::{Dir, Point};

fn pair(Point { x, y }: Point) -> String {
    format!("[{x}, {y}]")
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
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
    for (name, clip) in clips.iter().filter(|(_, clip)| clip.facings.iter().any(|frames| !frames.is_empty()))
    {
        let is_bare = !name.is_empty()
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
        text += &format!("\n[clips.{}]\n", if is_bare { name.clone() } else { quoted(name) });
        if let Some(ticks) = clip.ticks {
            text += &format!("ticks = {}\n", ticks.clamp(1, u16::MAX.into()));
        }
        for (dir, frames) in Dir::ALL.iter().zip(&clip.facings).filter(|(_, frames)| !frames.is_empty()) {
            let items: Vec<String> = frames.iter().map(item).collect();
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

fn item(frame: &Frame) -> String {
    let mut keys = Vec::new();
    if !frame.file.is_empty() {
        keys.push(format!("file = {}", quoted(&frame.file)));
    }
    if frame.page > 0 || frame.part == Part::Whole {
        keys.push(format!("frame = {}", frame.page));
    }
    match frame.part {
        Part::Whole => {}
        Part::Cell(cell) if keys.is_empty() && !frame.mirrored => return pair(cell),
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
    format!("{{ {} }}", keys.join(", "))
}
