//! What the playground's scripts can ask, as JSON, and the answers. Pixels and files go back as bytes beside an answer.

use super::Playground;
use super::dropped::{self, DroppedFile};
use super::sheet_files::Download;
use crate::app::Page;
use crate::error::{Error, Result};
use crate::export::{self, PageParts};
use crate::gfx::Surface;
use crate::import::archive::Archive;
use crate::import::files::tidy;
use crate::import::{MANIFEST, Severity};
use crate::math::Point;
use crate::sim::SCREEN;
use crate::tools::inspector::{self, Section};
use crate::tools::{Preview, ScreenOutcome, SheetScreen, personalise};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::path::Path;

/// The folder that the starter is zipped in, which also gives it its title.
const STARTER_NAME: &str = "my-game";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The paths and sizes of a drop's files.
    Weigh(Vec<(String, u64)>),
    /// The paths of the files that have been staged.
    Drop(Vec<String>),
    Status,
    HeroSheet,
    /// The name of one of the game's sheets, or nothing for the hero.
    Wearer(String),
    /// A reading and a character.
    ReadAs(u32, u32),
    TakeOff,
    Readings,
    /// A frame of a clip or of a reading: its index, and the tick.
    ClipFrame(usize, u32),
    ReadingFrame(usize, u32),
    Download(Download),
    /// The starter's zip has been staged.
    Starter,
    Export(PageParts),
    Correct,
    /// The correction screen's picture, after so many ticks.
    ScreenFrame(u32),
    ScreenKey(String, Option<char>, bool),
    /// Where the pointer is, and whether its button has gone down or up.
    ScreenPointer(i32, i32, Option<bool>),
    ScreenWheel(i32, i32),
    Inspect(Section, String),
    Run(String),
    Overlay(bool),
    NewGame,
    ReleaseKeys,
}

impl Playground {
    /// Takes the bytes of a file, for the next request to name.
    pub fn stage(&mut self, bytes: Vec<u8>) {
        self.staged.push(bytes);
    }

    /// The pixels or the file that came with the last answer.
    pub fn attachment(&self) -> &[u8] {
        &self.attachment
    }

    /// Answers a request. Both are JSON.
    pub fn ask(&mut self, page: &mut Page, request: &str) -> Result<String> {
        self.attachment.clear();
        let request = serde_json::from_str(request).map_err(Error::new);
        let answer = request.and_then(|request| self.answer(page, request));
        self.staged.clear();
        answer.map(|answer| answer.to_string())
    }

    fn answer(&mut self, page: &mut Page, request: Request) -> Result<Json> {
        let app = &mut page.app;
        match request {
            Request::Weigh(files) => dropped::check_sizes(&files)?,
            Request::Drop(paths) => {
                let name = |(path, bytes): (String, Vec<u8>)| DroppedFile {
                    path: tidy(Path::new(&path)),
                    bytes: bytes.into(),
                };
                let files: Vec<_> = paths.into_iter().zip(self.staged.drain(..)).map(name).collect();
                let report = self.take(app, &files)?;
                return Ok(
                    json!({ "kind": report.kind, "message": report.message, "hasFailed": report.has_failed }),
                );
            }
            Request::Status => return Ok(self.status()),
            Request::HeroSheet => return Ok(self.sheet_of_hero().reading.to_json()),
            Request::Wearer(name) => {
                self.wearer = name;
                self.swap_art(app);
            }
            Request::ReadAs(reading, character) => {
                let mut source = self.shown_sheet().source.clone();
                source.spec.reading = reading;
                source.spec.character = Some(character);
                self.wear(app, source.load()?);
            }
            Request::TakeOff => {
                self.worn = None;
                self.swap_art(app);
            }
            Request::Readings => return Ok(self.worn.as_mut().unwrap_or(&mut self.own).read_others().into()),
            Request::ClipFrame(index, tick) => {
                let frame = self.shown_sheet().clips.get(index).map(|(_, clip)| clip.looped(tick));
                return Ok(self.attach_frame(frame));
            }
            Request::ReadingFrame(index, tick) => {
                let preview = self.shown_sheet().readings.get(index).and_then(Option::as_ref);
                let frame = preview.map(|own: &Preview| own.looped(tick));
                return Ok(self.attach_frame(frame));
            }
            Request::Download(kind) => {
                let (name, bytes) = self.shown_sheet().download(kind)?;
                self.attachment = bytes;
                return Ok(name.into());
            }
            Request::Starter => return self.starter(app.platform.fresh_number()),
            Request::Export(parts) => return self.export(&parts),
            Request::Correct => {
                let source = &self.shown_sheet().source;
                self.screen = Some(SheetScreen::correct(source.corrected_files(), source.spec.clone())?);
            }
            Request::ScreenFrame(ticks) => {
                let screen = self.screen()?;
                let mut surface = Surface::new(SCREEN.x as u32, SCREEN.y as u32);
                (0..ticks).for_each(|_| screen.tick());
                screen.draw(&mut surface);
                return Ok(self.attach_frame(Some(surface)));
            }
            Request::ScreenKey(key, symbol, repeats) => {
                let outcome = self.screen()?.type_key(&key, symbol, repeats);
                return self.end_screen(page, outcome);
            }
            Request::ScreenPointer(x, y, button) => {
                let screen = self.screen()?;
                screen.point(Point::new(x, y));
                let outcome = button.and_then(|is_down| screen.click(is_down));
                return self.end_screen(page, outcome);
            }
            Request::ScreenWheel(x, y) => self.screen()?.scroll(Point::new(x, y)),
            Request::Inspect(section, search) => return Ok(json!(inspector::rows(app, section, &search))),
            Request::Run(line) => return inspector::run(app, &line).map(Json::from),
            Request::Overlay(is_shown) => page.shows_overlay = is_shown,
            Request::NewGame => app.new_game(),
            Request::ReleaseKeys => app.release_all(),
        }
        Ok(Json::Null)
    }

    fn status(&self) -> Json {
        let loaded = self.shown_sheet();
        let content = &self.project.content;
        let of_hero = content.hero.sheet.as_deref().unwrap_or(crate::content::HERO);
        let wearers: Vec<&String> = content.sheets.keys().filter(|name| *name != of_hero).collect();
        let clips: Vec<&String> = loaded.clips.iter().map(|(name, _)| name).collect();
        json!({
            "title": content.title, "findings": self.latest().findings(),
            "waiting": self.waiting.as_ref().map(|own| &own.home),
            "wearers": wearers, "wearer": self.wearer, "isWorn": self.worn.is_some(),
            "name": loaded.name(), "sheet": loaded.reading.to_json(), "clips": clips,
            "reading": loaded.source.spec.reading, "character": loaded.source.spec.character(),
        })
    }

    fn attach_frame(&mut self, frame: Option<Surface>) -> Json {
        let Some(frame) = frame else { return Json::Null };
        self.attachment = frame.to_rgba();
        json!([frame.width(), frame.height()])
    }

    fn screen(&mut self) -> Result<&mut SheetScreen> {
        self.screen.as_mut().ok_or_else(|| Error::new("the correction screen is not open"))
    }

    /// Gives null while the screen stays open, and then whether a correction was kept.
    fn end_screen(&mut self, page: &mut Page, outcome: Option<ScreenOutcome>) -> Result<Json> {
        let Some(outcome) = outcome else { return Ok(Json::Null) };
        let ScreenOutcome::Keep(kept) = outcome else { return Ok(false.into()) };
        let loaded = self.shown_sheet().source.corrected(*kept).load()?;
        self.wear(&mut page.app, loaded);
        Ok(true.into())
    }

    /// Each download has an id of its own, so that no two authors' games share their saves.
    fn starter(&mut self, random: u64) -> Result<Json> {
        let mut files = Archive::unpack(&self.staged.concat())?.files;
        let manifest = String::from_utf8_lossy(files.get(Path::new(MANIFEST)).map_or(&[], |own| own));
        let manifest = personalise(&manifest, STARTER_NAME, random, false);
        files.insert(Path::new(MANIFEST), manifest.into_bytes().into());
        let names: Vec<String> =
            files.paths().map(|path| format!("{STARTER_NAME}/{}", export::name_of(path))).collect();
        let contents = files.paths().filter_map(|path| files.get(path)).map(|bytes| bytes.as_slice());
        self.attachment = export::zip(names.iter().map(String::as_str).zip(contents), "")?;
        Ok(format!("{STARTER_NAME}.zip").into())
    }

    fn export(&mut self, parts: &PageParts) -> Result<Json> {
        let has_errors = self.playing.problems.iter().any(|(severity, _)| *severity != Severity::Warning);
        if has_errors || self.waiting.is_some() {
            return Err(
                Error::new("the game has errors").help("mend them first, so that no player meets them")
            );
        }
        if let Some(worn) = &self.worn {
            let cause = format!(
                "`{}` is worn only in the playground, so the exported game would look different",
                worn.name()
            );
            return Err(Error::new(cause)
                .help("to keep it, put it and its Description in the game's folder; then choose Take it off in the Sheet tab"));
        }
        let content = &self.project.content;
        self.attachment = parts.fill(content, &export::gather(&self.project)?.archive, &[]).into_bytes();
        let title = export::title_of(content);
        Ok(format!("{}.html", if title.trim().is_empty() { "game" } else { title.trim() }).into())
    }
}
