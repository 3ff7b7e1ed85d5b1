//! The author's tools in a page. This decides what a drop is, and keeps its files in memory. The page's scripts are in
//! `export/playground`, and reach it through `requests`.

mod dropped;
mod requests;
mod sheet_files;
mod workspace;

use crate::app::{App, Browser, Page};
use crate::content::map::stem;
use crate::error::{Error, Result};
use crate::game::Project;
use crate::import::files::file_name;
use crate::tools::{self, Reload, SheetScreen};
use dropped::DroppedFile;
use sheet_files::{Choices, LoadedSheet, SheetFiles};
use workspace::Workspace;

/// The playground's state, beside the [`Page`] that plays its game.
pub struct Playground {
    /// The game in play, in the language that it is written in, and its files.
    project: Project,
    playing: Workspace,
    /// A later game or edit, which cannot start until something more is dropped.
    waiting: Option<Workspace>,
    /// The sheet that the game gives its hero, and the one that has been dropped.
    own: LoadedSheet,
    worn: Option<LoadedSheet>,
    /// A later sheet, which cannot be read until something more is dropped.
    waiting_sheet: Option<SheetFiles>,
    choices: Choices,
    /// The game's sheet that the dropped one stands in for. The empty name is the hero's.
    wearer: String,
    screen: Option<SheetScreen>,
    staged: Vec<Vec<u8>>,
    attachment: Vec<u8>,
}

/// What came of a drop. Its files are kept even if it has failed, since a later drop or save may mend it.
struct DropReport {
    /// One of `game`, `edit` and `sheet`.
    kind: &'static str,
    message: String,
    has_failed: bool,
}

impl DropReport {
    fn of(kind: &'static str, result: Result<String>) -> DropReport {
        DropReport {
            kind,
            has_failed: result.is_err(),
            message: result.unwrap_or_else(|error| error.to_string()),
        }
    }
}

impl Playground {
    /// Opens the bytes of a `.tilewalk` file, and starts a new game of it.
    pub fn open(archive: &[u8], browser: Browser) -> Result<(Page, Playground)> {
        let mut playing = Workspace::of_archive(archive)?;
        playing.is_built_in = true;
        let project = playing.load()?;
        let mut page = Page::of(&project, browser, true)?;
        page.app.new_game();
        let playground = Playground {
            own: SheetFiles::of_hero(&project, &playing.files)?.load()?,
            project,
            playing,
            waiting: None,
            worn: None,
            waiting_sheet: None,
            choices: Choices::default(),
            wearer: String::new(),
            screen: None,
            staged: Vec::new(),
            attachment: Vec::new(),
        };
        Ok((page, playground))
    }

    fn latest(&self) -> &Workspace {
        self.waiting.as_ref().unwrap_or(&self.playing)
    }

    /// The sheet that is shown beside the game.
    fn shown_sheet(&self) -> &LoadedSheet {
        self.worn.as_ref().unwrap_or(&self.own)
    }

    fn sheet_of_hero(&self) -> &LoadedSheet {
        if self.wearer.is_empty() { self.shown_sheet() } else { &self.own }
    }

    fn last_sheet(&self) -> Option<&SheetFiles> {
        self.waiting_sheet.as_ref().or(self.worn.as_ref().map(|worn| &worn.source))
    }

    fn take(&mut self, app: &mut App, dropped: &[DroppedFile]) -> Result<DropReport> {
        if dropped.is_empty() {
            return Err(Error::new("there are no files in that").help("drop a sheet, a map or a game"));
        }
        if let Some(game) = Workspace::of_whole_game(dropped)? {
            return Ok(DropReport::of("game", self.play(app, game)));
        }
        if self.last_sheet().is_some_and(|sheet| sheet.misses(dropped) || sheet.uses(dropped)) {
            return Ok(DropReport::of("sheet", self.take_sheet(app, dropped)));
        }
        let is_edit = |game: &&Workspace| game.uses(dropped) || game.misses(dropped);
        let edited = self.waiting.iter().chain([&self.playing]).find(is_edit);
        if let Some(game) = edited {
            let edited = game.with(dropped)?;
            let played =
                self.play(app, edited).and_then(|message| self.show_map(app, dropped).map(|()| message));
            return Ok(DropReport::of("edit", played));
        }
        Ok(match Workspace::of_parts(dropped, &self.latest().home) {
            Some(game) => DropReport::of("game", self.play(app, game)),
            None => DropReport::of("sheet", self.take_sheet(app, dropped)),
        })
    }

    /// Play keeps its place if this is the same game. If it cannot start, the old one plays on.
    fn play(&mut self, app: &mut App, mut game: Workspace) -> Result<String> {
        game.inherit_spares(self.latest());
        let loaded = game.load();
        let first_problem = game.problems.first().map(|(_, error)| error.clone());
        let game = self.waiting.insert(game);
        let project = loaded.map_err(|error| first_problem.unwrap_or(error))?;
        let own = SheetFiles::of_hero(&project, &game.files)?.load()?;
        let is_in_play = app.menu.as_ref().is_none_or(|menu| !menu.is_on_title());
        let is_reloaded = is_in_play && project.content.id == app.project.content.id && {
            let translated = project.in_language(app.project.content.language.code());
            Reload::new(&app.project, translated.unwrap_or_else(|_| project.clone())).apply(app).is_ok()
        };
        if !is_reloaded {
            tools::open_game(app, project.clone())?;
        }
        let mut message =
            format!("{} {}.", if is_reloaded { "Reloaded" } else { "Playing" }, project.content.title);
        if let Some(worn) = self.worn.take() {
            let name = worn.name();
            match self.carry_over(worn, &project, &own.source) {
                Ok(worn) => {
                    self.worn = Some(worn);
                    message += &format!(" {name} stays on until you choose Take it off in the Sheet tab.");
                }
                Err(error) => {
                    message += &format!(" Your changes to {name} were dropped: {}.", error.detail().cause);
                }
            }
        }
        self.playing = self.waiting.take().unwrap_or_default();
        self.project = project;
        self.own = own;
        self.swap_art(app);
        Ok(message)
    }

    /// Gives the sheet to wear in a game that has just been loaded, whose hero has the sheet `own`. A correction of the
    /// game's own hero follows each edit of that game, and any other sheet stays as it is.
    fn carry_over(&self, mut worn: LoadedSheet, project: &Project, own: &SheetFiles) -> Result<LoadedSheet> {
        worn.source.is_of_game &=
            project.content.id == self.project.content.id && worn.source.spec.file == own.spec.file;
        if !worn.source.is_of_game {
            return Ok(worn);
        }
        let reloaded = worn.source.reloaded(&self.own.source, own);
        reloaded.ok_or_else(|| Error::new("its description in the game has changed"))?.load()
    }

    /// Whoever drops a map of the page's own game has not played their way to it, and so is taken there.
    fn show_map(&self, app: &mut App, dropped: &[DroppedFile]) -> Result<()> {
        let Some(file) = dropped.iter().find(|file| self.playing.is_built_in && file.is_a_map()) else {
            return Ok(());
        };
        let content = app.project.content.clone();
        let map = content.map_named(stem(&file.path.to_string_lossy()))?;
        if map == app.run.game.sim.world.current || app.run.game.sim.world.is_in_scene() {
            return Ok(());
        }
        app.change_play(&|sim| {
            sim.move_to(map, content.maps[map].start);
            Ok(())
        })
    }

    fn take_sheet(&mut self, app: &mut App, dropped: &[DroppedFile]) -> Result<String> {
        let mut first_failure = None;
        for mut way in SheetFiles::ways_to_take(dropped, self.last_sheet(), &self.choices)? {
            match way.load() {
                Ok(loaded) => {
                    let cell = loaded.reading.figure.cell;
                    let mut message = format!(
                        "Read {} as {}, {}x{}.",
                        loaded.name(),
                        loaded.reading.layout,
                        cell.x,
                        cell.y
                    );
                    if let Some(other) = loaded.source.passed_over(dropped) {
                        message += &format!(
                            " One sheet is worn at a time, so drop {} by itself to see it.",
                            file_name(&other.path)
                        );
                    }
                    self.wear(app, loaded);
                    return Ok(message);
                }
                Err(error) => first_failure = first_failure.or(Some((way, error))),
            }
        }
        let (way, error) = first_failure.ok_or_else(|| Error::new("there is no sheet in that"))?;
        self.waiting_sheet = Some(way);
        Err(error)
    }

    fn wear(&mut self, app: &mut App, loaded: LoadedSheet) {
        self.choices.keep(&loaded.source);
        self.worn = Some(loaded);
        self.waiting_sheet = None;
        self.swap_art(app);
        if app.menu.as_ref().is_some_and(|menu| menu.is_on_title()) {
            app.new_game();
        }
    }

    /// Puts the dropped sheet on its wearer, and on nobody else.
    fn swap_art(&mut self, app: &mut App) {
        if !self.project.content.sheets.contains_key(&self.wearer) {
            self.wearer.clear();
        }
        let sheet = self.worn.as_ref().map(|worn| worn.sheet.clone());
        let art = &mut app.run.game.art_overrides;
        art.hero = sheet.clone().filter(|_| self.wearer.is_empty());
        art.named = sheet
            .filter(|_| !self.wearer.is_empty())
            .map(|own| (self.wearer.clone(), own))
            .into_iter()
            .collect();
    }
}
