//! Godot's scenes and resources, of versions 3 and 4: `SpriteFrames`, or a sprite whose `frame` is animated.

use super::Sidecar;
use super::assemble::assemble;
use super::piece::{Piece, parse_pixels};
use crate::error::{Error, Result};
use crate::import::sheet::description::{Detection, ticks_of};
use crate::import::sheet::pictures::size_of;
use crate::import::sheet::runs::{self, AnimationRun};
use crate::import::sheet::words::Name;
use crate::limits;
use crate::math::{Point, Rect};
use std::collections::BTreeMap;

/// A scene with more is a level, and not a character.
const MOST_SECTIONS: usize = 4096;
const MOST_SPRITES: usize = 8;

/// A line such as `[node name="Sprite"]`, and the `key = value` pairs below it.
struct Section<'a> {
    head: &'a str,
    fields: BTreeMap<&'a str, &'a str>,
}

impl<'a> Section<'a> {
    fn read(text: &'a str) -> Section<'a> {
        let (head, body) = text.split_once('\n').unwrap_or((text, ""));
        let mut fields = BTreeMap::new();
        // A value may run over many lines, so this goes from the last line up.
        let mut start = body.len();
        let mut end = body.len();
        for line in body.split_inclusive('\n').rev() {
            start -= line.len();
            if let Some((key, _)) = line.split_once(" = ") {
                fields.insert(key, body[start + key.len() + 3..end].trim());
                end = start;
            }
        }
        Section { head, fields }
    }

    fn attribute(&self, name: &str) -> &'a str {
        let value = self.head.split_once(&format!(" {name}=")).map_or("", |(_, value)| value);
        if value.starts_with('"') { quoted(value) } else { value.split([' ', ']']).next().unwrap_or("") }
    }

    fn get(&self, key: &str) -> &'a str {
        self.fields.get(key).unwrap_or(&"")
    }
}

fn quoted(text: &str) -> &str {
    text.split('"').nth(1).unwrap_or("")
}

fn between<'a>(text: &'a str, start: &str, end: char) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or("")
}

fn number_after(text: &str, key: &str) -> Option<f64> {
    text.split_once(key)?.1.split([',', '}']).next()?.trim().parse().ok()
}

/// The id in `SubResource( 3 )` or `ExtResource("1_abc")`.
fn id<'a>(text: &'a str, kind: &str) -> &'a str {
    between(text, &format!("{kind}Resource("), ')').trim_matches([' ', '"'])
}

fn rect(text: &str) -> Result<Rect> {
    match between(text, "(", ')').split(',').map(parse_pixels).collect::<Result<Vec<_>>>()?[..] {
        [x, y, width, height] => Ok(Rect::new(x, y, width, height)),
        _ => Err(Error::new("a region is not four numbers")),
    }
}

struct GodotScene<'a> {
    sections: Vec<Section<'a>>,
    /// By id: the pictures that are here, and the indices of inner resources.
    files: BTreeMap<&'a str, String>,
    inner: BTreeMap<&'a str, usize>,
}

pub fn read(data: &mut Sidecar, character: u32) -> Result<Option<Detection>> {
    let sections: Vec<Section> = data.text.split("\n[").take(MOST_SECTIONS).map(Section::read).collect();
    let mut files = BTreeMap::new();
    let mut inner = BTreeMap::new();
    for (index, section) in sections.iter().enumerate() {
        if section.head.starts_with("sub_resource") {
            inner.insert(section.attribute("id"), index);
        } else if section.head.starts_with("ext_resource") && section.attribute("type").contains("Texture") {
            files.extend(data.picture(section.attribute("path")).map(|file| (section.attribute("id"), file)));
        }
    }
    let scene = GodotScene { sections, files, inner };
    let is_sprite = |section: &&Section| {
        ["animations", "hframes", "vframes"].iter().any(|key| section.fields.contains_key(key))
    };
    let mut sprites = Vec::new();
    for section in scene.sections.iter().filter(is_sprite).take(MOST_SPRITES) {
        let runs = match section.get("animations") {
            "" => scene.animated(section, data)?,
            list => scene.sprite_frames(list, data)?,
        };
        let files = runs.iter().flat_map(|run| &run.frames).map(|piece| piece.file.as_str());
        if data.concerns(files) && runs::characters(&runs).iter().any(|words| walks(&runs, words)) {
            sprites.push(runs);
        }
    }
    let characters = sprites.len() as u32;
    sprites.truncate((character as usize).saturating_add(1));
    let Some(runs) = sprites.pop() else { return Ok(None) };
    Ok(Some(Detection { characters, ..assemble("godot", runs, false, data.pictures)? }))
}

/// A scene that only stands its character somewhere tells less than the picture does.
fn walks(runs: &[AnimationRun<Piece>], words: &[String]) -> bool {
    runs.iter()
        .any(|AnimationRun { name, .. }| name.words == words && (name.is_gait() || name.action.is_none()))
}

impl GodotScene<'_> {
    /// A whole picture, or an `AtlasTexture`'s part of one.
    fn texture(&self, value: &str, data: &mut Sidecar) -> Result<Option<Piece>> {
        if let Some(&index) = self.inner.get(id(value, "Sub")) {
            let section = &self.sections[index];
            let Some(file) = self.files.get(id(section.get("atlas"), "Ext")) else { return Ok(None) };
            let mut piece = Piece::new(file, rect(section.get("region"))?);
            // The margin is where a trimmed frame lies, and how much was trimmed off it in all.
            if section.fields.contains_key("margin") {
                let margin = rect(section.get("margin"))?;
                piece.at = margin.min;
                piece.size = piece.size + margin.size();
            }
            return Ok(Some(piece));
        }
        let Some(file) = self.files.get(id(value, "Ext")) else { return Ok(None) };
        let size = size_of(&*data.pictures.first(file)?);
        Ok(Some(Piece::new(file, Rect::new(0, 0, size.x, size.y))))
    }

    fn sprite_frames(&self, list: &str, data: &mut Sidecar) -> Result<Vec<AnimationRun<Piece>>> {
        let mut runs = Vec::new();
        let mut count = 0;
        for animation in list.split("\"frames\":").skip(1) {
            let speed = number_after(animation, "\"speed\":");
            let mut frames = Vec::new();
            for value in animation.split_inclusive(')') {
                // Godot 4 writes each frame's `duration` before its texture, and Godot 3 has none.
                let duration = number_after(value, "\"duration\":").unwrap_or(1.0);
                let ticks = speed.and_then(|speed| ticks_of(1000.0 * duration / speed));
                frames.extend(self.texture(value, data)?.map(|piece| Piece { ticks, ..piece }));
                count += 1;
                limits::SHEET_FRAMES.check("the scene", count)?;
            }
            let name = Name::read(quoted(between(animation, "\"name\":", '\n')));
            if !frames.is_empty() {
                runs.push(AnimationRun { name, frames });
            }
        }
        Ok(runs)
    }

    /// The animations by the names under which they are played, with their ids.
    fn animations(&self) -> Vec<(&str, &str)> {
        let mut named = Vec::new();
        for (key, value) in self.sections.iter().flat_map(|section| &section.fields) {
            if let Some(name) = key.strip_prefix("anims/") {
                named.push((name, id(value, "Sub")));
            } else if *key == "_data" {
                named.extend(value.lines().map(|line| (quoted(line), id(line, "Sub"))));
            }
        }
        named.truncate(MOST_SECTIONS);
        named
    }

    fn animated(&self, sprite: &Section, data: &mut Sidecar) -> Result<Vec<AnimationRun<Piece>>> {
        let mut runs = Vec::new();
        let mut count = 0;
        let node = sprite.attribute("name");
        for (name, animation) in self.animations() {
            let Some(animation) = self.inner.get(animation).map(|&index| &self.sections[index]) else {
                continue;
            };
            let keys = |property: &str| track(animation, node, property);
            // An animation may change the picture and its grid too.
            let first = |property: &str| values(keys(property)).next().unwrap_or(sprite.get(property));
            let Some(mut whole) = self.texture(first("texture"), data)? else { continue };
            if sprite.get("region_enabled") == "true" {
                whole.area = rect(sprite.get("region_rect"))?;
            }
            let [columns, rows] =
                ["hframes", "vframes"].map(|key| parse_pixels(first(key)).unwrap_or(1).max(1));
            let cell = Point::new(whole.area.size().x / columns, whole.area.size().y / rows);
            let mut places = Vec::new();
            for value in values(keys("frame")) {
                let index = parse_pixels(value)?;
                places.push([index % columns, index / columns]);
            }
            for value in between(keys("frame_coords"), "\"values\": [", ']').split('(').skip(1) {
                places
                    .push([parse_pixels(between(value, "", ','))?, parse_pixels(between(value, ",", ')'))?]);
            }
            // A continuous track gives only the ends of a run.
            if let [[from, row], [to, last_row]] = places[..]
                && row == last_row
                && from < to
                && keys("frame").contains("\"update\": 0")
            {
                places = (from..=to).map(|column| [column, row]).collect();
            }
            count += places.len();
            limits::SHEET_FRAMES.check("the scene", count)?;
            let mirrored = first("flip_h") == "true";
            let piece = |(&[column, row], seconds): (&[i32; 2], f64)| {
                let area = Rect::new(column * cell.x, row * cell.y, cell.x, cell.y).shifted(whole.area.min);
                Piece { mirrored, ticks: ticks_of(1000.0 * seconds), ..Piece::new(&whole.file, area) }
            };
            let timed = if keys("frame").is_empty() { keys("frame_coords") } else { keys("frame") };
            let seconds =
                seconds_of_keys(timed, animation.get("length").parse().unwrap_or(1.0), places.len());
            if !places.is_empty() {
                let frames = places.iter().zip(seconds).map(piece).collect();
                runs.push(AnimationRun { name: Name::read(name), frames });
            }
        }
        Ok(runs)
    }
}

/// The keys of the track that changes a node's property, if there is one.
fn track<'a>(animation: &Section<'a>, node: &str, property: &str) -> &'a str {
    const MOST_TRACKS: usize = 64;
    let wanted = format!("{node}:{property}");
    let is_wanted = |index: &usize| {
        quoted(animation.get(&format!("tracks/{index}/path"))).rsplit('/').next() == Some(&wanted)
    };
    (0..MOST_TRACKS).find(is_wanted).map_or("", |index| animation.get(&format!("tracks/{index}/keys")))
}

fn values(keys: &str) -> impl Iterator<Item = &str> {
    between(keys, "\"values\": [", ']').split(',').map(str::trim).filter(|value| !value.is_empty())
}

/// How long each of `count` frames is shown. They share the animation's length evenly, unless each has a key with a time.
fn seconds_of_keys(keys: &str, length: f64, count: usize) -> Vec<f64> {
    let list = between(between(keys, "\"times\":", ')'), "(", ')');
    let mut times: Vec<f64> = list.split(',').filter_map(|time| time.trim().parse().ok()).collect();
    times.push(length);
    if times.len() != count + 1 || !times.is_sorted_by(|one, next| one < next) {
        return vec![length / count as f64; count];
    }
    times.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
