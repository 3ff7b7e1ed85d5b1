//! The page that `--report` writes. It holds its pictures and runs no script, so it can be sent on by itself.

use super::findings::{Finding, Findings, quote, source_lines};
use super::scope::DeadEndVerdict;
use crate::content::map::Map;
use crate::error::Result;
use crate::gfx::Surface;
use crate::html::{self, escape};
use crate::ink::Place;
use crate::math::Tile;
use crate::output;
use rayon::prelude::*;
use std::fmt::Write;

const STYLE: &str = include_str!("page.css");
/// The pixel budget for all the map pictures together. A map that does not fit is shown by its walls alone.
const MOST_PIXELS: i64 = 48 << 20;
const MOST_PIXELS_OF_A_MAP: i64 = 12 << 20;

fn data_url(image: &image::RgbaImage) -> Result<String> {
    Ok(html::data_url(&output::png(image)?))
}

fn picture(surface: &Surface) -> Result<String> {
    data_url(&output::image_of(surface))
}

/// Draws a map with one pixel for each tile, as a data URL.
fn cells(map: &Map, color: impl Fn(Tile) -> [u8; 4]) -> Result<String> {
    let width = map.bounds.width() as u32;
    let height = map.bounds.height() as u32;
    let pixel = |x: u32, y: u32| image::Rgba(color(map.bounds.min + Tile::new(x as i32, y as i32)));
    data_url(&image::RgbaImage::from_fn(width, height, pixel))
}

fn anchor(place: Place) -> String {
    format!("line-{}-{}", place.file, place.line)
}

impl Findings {
    /// `files` are as for [`Findings::text`].
    pub(crate) fn page(&self, files: &[String]) -> Result<String> {
        let content = &self.game.sim.content;
        let title = escape(&content.title);
        let mut body = String::new();
        let _ = write!(
            body,
            "<h1>{title}</h1><p class=\"summary\">{}; {}.</p>",
            escape(&self.verdict()),
            self.summary()
        );
        body += &self.scope_text();
        body += &self.unreached_text();

        let ending = self.ending().into_iter().map(|own| ("good", format!("Reached {}", own.text()), own));
        let errors = self.errors().iter().map(|own| ("bad", format!("Error: {}", own.text()), own));
        let dead_ends =
            self.dead_ends().iter().map(|own| ("bad", format!("Dead end after {}", own.text()), own));
        let all: Vec<_> = ending.chain(errors).chain(dead_ends).collect();
        let cards = all
            .par_iter()
            .enumerate()
            .map(|(index, (class, name, own))| self.card(class, name, own, files.get(index)));
        if !all.is_empty() {
            let _ = write!(
                body,
                "<h2>Findings</h2><div class=\"cards\">{}</div>",
                cards.collect::<Result<String>>()?
            );
        }

        body += "<h2>Maps</h2><p class=\"note\">Tiles that the hero never stood on are dimmed. The line is the way to the goal, \
                 a ring is an unreached object, and a cross is where the hero stood when an error or a dead end came about.</p>";
        let _ = write!(body, "<div class=\"cards\">{}</div>{}", self.maps()?, self.story_text());
        Ok(format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>tilewalk explore: {title}</title>\n<style>\n{STYLE}</style>\n{body}\n</html>\n"
        ))
    }

    fn scope_text(&self) -> String {
        let mut html = String::new();
        if let Some(assurance) = self.assurance() {
            let class = if self.dead_end_verdict() == DeadEndVerdict::Clear { "good" } else { "bad" };
            let _ = write!(html, "<p class=\"summary {class}\">{}.</p>", escape(&assurance));
        }
        let _ = write!(html, "<p class=\"note\">The explorer {}.", self.effort());
        if !self.not_tried().is_empty() {
            let _ = write!(html, " Not tried: {}.", escape(&self.not_tried().join("; ")));
        }
        html + "</p>"
    }

    fn unreached_text(&self) -> String {
        let mut html = String::new();
        let missed = self.story.iter().filter(|own| !own.1);
        let lines: String = missed.map(|(&place, _)| format!("<li>{}</li>", self.citation(place))).collect();
        if !lines.is_empty() {
            let _ = write!(html, "<h2>Unreached lines</h2><ul>{lines}</ul>");
        }
        for (what, names) in [("knots", self.unreached_knots()), ("objects", self.unreached_objects())] {
            let names: Vec<String> =
                names.iter().map(|name| format!("<code>{}</code>", escape(name))).collect();
            if !names.is_empty() {
                let _ = write!(html, "<h2>Unreached {what}</h2><p>{}</p>", names.join(" "));
            }
        }
        html
    }

    /// A link to a line of the story, and its words.
    fn citation(&self, place: Place) -> String {
        let words = self.game.sim.content.story.as_ref().and_then(|story| quote(story, place));
        format!(
            "<a href=\"#{}\">{}:{}</a> <code>{}</code>",
            anchor(place),
            escape(&self.files[place.file as usize]),
            place.line,
            escape(words.unwrap_or_default())
        )
    }

    fn card(&self, class: &str, name: &str, finding: &Finding, file: Option<&String>) -> Result<String> {
        let [x, y] = finding.tile();
        let map = finding.view.sim.world.current;
        let mut notes = vec![
            format!("at <a href=\"#map-{map}\">{x},{y} on {}</a>", escape(finding.map())),
            format!("replay of {}", finding.length()),
        ];
        notes.extend(file.map(|file| format!("<code>{}</code>", escape(file))));
        notes.extend(finding.help.as_deref().map(escape));
        let citation = finding.line.map(|place| self.citation(place) + "<br>").unwrap_or_default();
        Ok(format!(
            "<figure><figcaption><strong class=\"{class}\">{}</strong><br>{citation}<span class=\"note\">{}</span></figcaption>\
             <img alt=\"The game at that moment\" src=\"{}\"></figure>",
            escape(name),
            notes.join(" · "),
            picture(&finding.view.frame())?
        ))
    }

    fn maps(&self) -> Result<String> {
        let mut left = MOST_PIXELS;
        let mut maps = Vec::new();
        for map in &self.game.sim.content.maps {
            let pixels = i64::from(map.pixels().size().x) * i64::from(map.pixels().size().y);
            let is_drawn = pixels <= left.min(MOST_PIXELS_OF_A_MAP);
            if is_drawn {
                left -= pixels;
            }
            maps.push((map, is_drawn));
        }
        // Only about four maps are drawn at once, since each takes much memory.
        let figures = maps.par_iter().enumerate().with_min_len(maps.len().div_ceil(4));
        figures.map(|(index, &(map, is_drawn))| self.map(index, map, is_drawn)).collect()
    }

    fn map(&self, index: usize, map: &Map, is_drawn: bool) -> Result<String> {
        let was_on = |tile: Tile| {
            map.bounds.index(tile).is_some_and(|cell| self.tiles[index].get(cell) == Some(&true))
        };
        let art =
            match is_drawn.then(|| crate::view::whole_map(map, None)) {
                Some(Ok(surface)) => picture(&surface)?,
                _ => cells(map, |tile| {
                    if map.terrain.is_open(tile) { [200, 200, 190, 255] } else { [70, 66, 90, 255] }
                })?,
            };
        let shade = cells(map, |tile| [10, 8, 20, if was_on(tile) { 0 } else { 150 }])?;
        let Tile { x, y } = map.bounds.min;
        let width = map.bounds.width();
        let height = map.bounds.height();
        let mut marks = String::new();
        for url in [art, shade] {
            let _ = write!(
                marks,
                "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" href=\"{url}\"/>"
            );
        }
        marks += "<g transform=\"translate(.5 .5)\">";
        let route = self.ending().map_or(&[][..], |ending| &ending.route);
        for stretch in
            route.chunk_by(|a, b| a.0 == b.0 && a.1.steps_to(b.1) <= 2).filter(|own| own[0].0 == index)
        {
            let points: Vec<String> =
                stretch.iter().map(|(_, tile)| format!("{},{}", tile.x, tile.y)).collect();
            let _ = write!(marks, "<polyline points=\"{}\"/>", points.join(" "));
        }
        for object in self.missed.iter().filter(|own| own.map == index).map(|own| &map.objects[own.index]) {
            let Tile { x, y } = object.tile;
            let name = escape(&object.label());
            let _ = write!(marks, "<circle cx=\"{x}\" cy=\"{y}\" r=\".6\"><title>{name}</title></circle>");
        }
        for finding in self.errors().iter().chain(self.dead_ends()) {
            let world = &finding.view.sim.world;
            if world.current == index {
                let Tile { x, y } = world.hero().tile;
                let name = escape(finding.text());
                let _ =
                    write!(marks, "<path d=\"M{x} {y}m-.4-.4l.8.8m0-.8l-.8.8\"><title>{name}</title></path>");
            }
        }
        let name = escape(&map.name);
        let count = self.tiles[index].iter().filter(|&&own| own).count();
        let visited =
            if count == 0 { "never entered".to_owned() } else { format!("tiles stood on: {count}") };
        Ok(format!(
            "<figure id=\"map-{index}\"><figcaption><strong>{name}</strong> <span class=\"note\">{visited}</span></figcaption>\
             <svg viewBox=\"{x} {y} {width} {height}\" role=\"img\" aria-label=\"{name}\">{marks}</g></svg></figure>"
        ))
    }

    fn story_text(&self) -> String {
        let Some(story) = &self.game.sim.content.story else { return String::new() };
        let mut html = "<h2>Story</h2><p class=\"note\">Red lines were never reached, and orange ones are at fault in a finding.</p>".to_owned();
        let blamed: Vec<Place> =
            self.errors().iter().chain(self.dead_ends()).filter_map(|own| own.line).collect();
        for (file, name) in (0..).zip(&self.files) {
            let mut lines = String::new();
            let mut missed = 0;
            for (line, words) in (1..).zip(source_lines(story, file as usize)) {
                let class = match self.story.get(&Place { file, line }) {
                    _ if blamed.contains(&Place { file, line }) => " class=\"blamed\"",
                    Some(true) => "",
                    Some(false) => " class=\"missed\"",
                    None => " class=\"idle\"",
                };
                if self.story.get(&Place { file, line }) == Some(&false) {
                    missed += 1;
                }
                let _ = write!(
                    lines,
                    "<li id=\"{}\"{class}>{}</li>",
                    anchor(Place { file, line }),
                    escape(words)
                );
            }
            let open = if missed > 0 || story.texts.len() == 1 || blamed.iter().any(|own| own.file == file) {
                " open"
            } else {
                ""
            };
            let _ = write!(
                html,
                "<details{open}><summary><strong>{}</strong> <span class=\"note\">unreached lines: {missed}</span></summary><ol>{lines}</ol></details>",
                escape(name)
            );
        }
        html
    }
}
