//! The page that `--report` writes. It holds its pictures and runs no script, so it can be sent on by itself.

use super::findings::{Finding, Findings};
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
        let _ = write!(body, "<p class=\"note\">The explorer {}.</p>", self.effort().join("; "));

        let ending = self.ending().into_iter().map(|own| ("good", format!("Reached {}", own.text()), own));
        let errors = self.errors().iter().map(|own| ("bad", format!("Error: {}", own.text()), own));
        let dead_ends =
            self.dead_ends().iter().map(|own| ("bad", format!("Dead end after {}", own.text()), own));
        let all: Vec<_> = ending.chain(errors).chain(dead_ends).collect();
        let cards = all
            .par_iter()
            .enumerate()
            .map(|(index, (class, name, own))| card(class, name, own, files.get(index)));
        if !all.is_empty() {
            let _ = write!(
                body,
                "<h2>Findings</h2><div class=\"cards\">{}</div>",
                cards.collect::<Result<String>>()?
            );
        }

        for (what, names) in [("knots", self.unreached_knots()), ("objects", self.unreached_objects())] {
            let names: Vec<String> =
                names.iter().map(|name| format!("<code>{}</code>", escape(name))).collect();
            if !names.is_empty() {
                let _ = write!(body, "<h2>Unreached {what}</h2><p>{}</p>", names.join(" "));
            }
        }
        body += "<h2>Maps</h2><p class=\"note\">Tiles that the hero never stood on are dimmed. The line is the way to the goal, \
                 a ring is an unreached object, and a cross is where an error or a dead end came.</p>";
        let _ = write!(body, "<div class=\"cards\">{}</div>{}", self.maps()?, self.story_text());
        Ok(format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>tilewalk explore: {title}</title>\n<style>\n{STYLE}</style>\n{body}\n</html>\n"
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
            let world = &finding.game().sim.world;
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
            "<figure><figcaption><strong>{name}</strong> <span class=\"note\">{visited}</span></figcaption>\
             <svg viewBox=\"{x} {y} {width} {height}\" role=\"img\" aria-label=\"{name}\">{marks}</g></svg></figure>"
        ))
    }

    fn story_text(&self) -> String {
        let Some(story) = &self.game.sim.content.story else { return String::new() };
        let mut html = "<h2>Story</h2><p class=\"note\">Marked lines were never reached.</p>".to_owned();
        for (file, (text, name)) in (0..).zip(story.texts.iter().zip(&self.files)) {
            let mut lines = String::new();
            let mut missed = 0;
            for (line, words) in (1..).zip(text.replace("\r\n", "\n").trim_end().split(['\n', '\r'])) {
                let class = match self.story.get(&Place { file, line }) {
                    Some(true) => "",
                    Some(false) => " class=\"missed\"",
                    None => " class=\"idle\"",
                };
                if self.story.get(&Place { file, line }) == Some(&false) {
                    missed += 1;
                }
                let _ = write!(lines, "<li{class}>{}</li>", escape(words));
            }
            let open = if missed > 0 || story.texts.len() == 1 { " open" } else { "" };
            let _ = write!(
                html,
                "<details{open}><summary><strong>{}</strong> <span class=\"note\">unreached lines: {missed}</span></summary><ol>{lines}</ol></details>",
                escape(name)
            );
        }
        html
    }
}

fn card(class: &str, name: &str, finding: &Finding, file: Option<&String>) -> Result<String> {
    let mut notes = vec![format!("after {}", finding.length())];
    notes.extend(file.map(|file| format!("<code>{}</code>", escape(file))));
    notes.extend(finding.help.as_deref().map(escape));
    Ok(format!(
        "<figure><figcaption><strong class=\"{class}\">{}</strong><br><span class=\"note\">{}</span></figcaption>\
         <img alt=\"The game at that point\" src=\"{}\"></figure>",
        escape(name),
        notes.join(" · "),
        picture(&finding.view.frame())?
    ))
}
