//! Reads `game.toml`.

use super::files::Files;
use super::format1::Age;
use super::language::{LanguageSettings, Room, Translator};
use super::problems::{Problems, Severity};
use super::sheet::SheetSpec;
use super::toml_file::{self, TomlEntry};
use super::{interface, show};
use crate::content::hud::Hud;
use crate::content::item::Item;
use crate::content::kind::Kind;
use crate::content::properties::Properties;
use crate::content::property::{Owner, Property, property_key, same_property};
use crate::content::value::CustomProperties;
use crate::content::words::Words;
use crate::content::{MenuEntry, key, keyword};
use crate::error::{Error, Result};
use crate::gfx::color;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

pub const MANIFEST: &str = "game.toml";
const FORMAT: u64 = 2;
const MOST_PUSH_DELAY: u8 = 30;
#[rustfmt::skip]
const KEYS: &[&str] = &[
    "format", "id", "title", "start", "story", "hero", "ui", "sheets", "sounds", "music", "rewind", "kinds", "items", "words",
    "saving", "pictures", "portraits", "own_words", "upgraded_from", "menu", "language", "languages",
    "party", "skills", "states", "foes", "troops", "battle", "push_delay",
];
const UI_KEYS: [&str; 7] = ["box", "hearts", "shot", "foe_shot", "puff", "title", "text_color"];

/// What `game.toml` says, with each file in it found.
#[derive(Default)]
pub struct Manifest {
    pub age: Age,
    pub id: Option<String>,
    pub title: Option<String>,
    pub start: Option<PathBuf>,
    pub story: Option<PathBuf>,
    pub hero: Properties,
    pub hero_custom: CustomProperties,
    pub kinds: Vec<Kind>,
    pub items: Vec<Item>,
    pub ui_pictures: BTreeMap<String, PathBuf>,
    /// The file of each item's icon, by the item's name.
    pub icon_files: BTreeMap<String, PathBuf>,
    pub text_color: Option<u16>,
    pub hud: Hud,
    pub rpg: Option<std::sync::Arc<crate::content::rpg::Rpg>>,
    pub menu: Vec<MenuEntry>,
    pub letters: Option<std::sync::Arc<[String]>>,
    pub words: Words,
    pub languages: LanguageSettings,
    /// Each text that the menus will show, with its line, so that `check` can try it against the font.
    pub shown: Vec<(String, usize)>,
    pub saves_by_script: bool,
    pub push_delay: u8,
    pub allows_rewind: bool,
    pub presentation: show::Presentation,
    /// A sheet whose entry is faulty is kept as `None`, so that the characters which use it are not reported too.
    pub sheets: BTreeMap<String, Option<(PathBuf, SheetSpec)>>,
    pub sounds: BTreeMap<String, PathBuf>,
    pub music: BTreeMap<String, PathBuf>,
    /// The line of each key. Those of `[hero]` and `[ui]` are under their own names, and the others under such names as
    /// `kinds.bat.speed`.
    pub lines: BTreeMap<String, usize>,
}

pub struct ManifestReader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    pub translator: &'a mut Translator,
}

impl ManifestReader<'_> {
    /// Reads the manifest at `path`. A `replacement` is read in place of the file's own text.
    pub fn read(&mut self, path: &Path, replacement: Option<String>) -> Result<Manifest> {
        let on_disk = self.files.text(path)?;
        let text = replacement.unwrap_or(on_disk);
        let entries = toml_file::parse(&text, path)?;
        let mut manifest =
            Manifest { age: Age::of(&entries), hero: Properties::of_character(), ..Manifest::default() };
        // A later format may have keys that we lack, so its number is the thing to report.
        if let Some(format) = entries.iter().find(|entry| entry.key() == "format") {
            let number = format.get()?;
            toml_file::check_format("game", number, FORMAT).map_err(|error| format.place(error))?;
            manifest.age.format = Some(number);
        }

        self.each(&entries, |reader, entry| reader.top_entry(entry, path, &mut manifest));
        let found = self.hero_sheet_file(path, &mut manifest);
        self.problems.ok_or_report(found);
        let read = self.rpg(&entries, path, &mut manifest);
        self.problems.ok_or_report(read);
        if !entries.iter().any(|entry| entry.key() == "start") {
            let error =
                Error::new("`start` is missing").help("name the first map: start = \"maps/village.tmx\"");
            self.problems.report(Severity::Fatal, error.at(path, 1));
        }
        Ok(manifest)
    }

    /// Reads every entry of a table, and reports those that fail without stopping at them.
    pub(super) fn each(
        &mut self,
        entries: &[TomlEntry],
        mut read: impl FnMut(&mut Self, &TomlEntry) -> Result<()>,
    ) {
        let mut seen = BTreeMap::new();
        for entry in entries {
            let result = match seen.insert(entry.key(), &entry.name) {
                Some(twin) => Err(entry.same_key_as(twin)),
                None => read(self, entry).map_err(|error| entry.place(error)),
            };
            self.problems.ok_or_report(result);
        }
    }

    /// Warns if a table has the key `dependent`, but lacks the one that it says something of.
    pub(super) fn check_pair(&mut self, entries: &[TomlEntry], dependent: &str, needed: &str) {
        let find = |wanted: &str| entries.iter().find(|entry| entry.key() == wanted);
        if let Some(entry) = find(dependent).filter(|_| find(needed).is_none()) {
            let error = Error::new(format!("`{dependent}` does nothing here, since there is no `{needed}`"))
                .help(format!("add `{needed}` to this table, or remove `{dependent}`"));
            self.problems.report(Severity::Warning, entry.place(error));
        }
    }

    /// Warns of a property that is given in both of its spellings.
    pub(super) fn check_spellings(&mut self, entries: &[TomlEntry]) {
        let mut seen: BTreeMap<String, &TomlEntry> = BTreeMap::new();
        for entry in entries {
            if let Some(twin) =
                seen.insert(property_key(&entry.name), entry).filter(|twin| twin.key() != entry.key())
            {
                self.problems.report(Severity::Warning, entry.place(same_property(&twin.name, &entry.name)));
            }
        }
    }

    /// Reads a text that players see, notes it for `tilewalk translate`, and gives it in the language that is being loaded.
    /// `about` tells the translator what it is, as in "The name of an item", and `check` holds the translation to `room`.
    pub(super) fn shown_text(&mut self, entry: &TomlEntry, about: &str, room: Room) -> Result<String> {
        Ok(self.translator.setting(one_line(entry)?, entry, about, room))
    }

    fn file(&mut self, entry: &TomlEntry, manifest: &Path) -> Result<PathBuf> {
        self.files.find(manifest, &entry.get::<String>()?)
    }

    fn top_entry(&mut self, entry: &TomlEntry, path: &Path, manifest: &mut Manifest) -> Result<()> {
        match entry.key().as_str() {
            "format" => {}
            table if super::rpg::TABLES.contains(&table) => {}
            "own_words" => manifest.age.read_own_words(entry)?,
            "upgraded_from" => manifest.age.is_upgraded = entry.get::<u64>()? == 1,
            "id" => manifest.id = entry.value()?.as_name(),
            "title" => {
                let translate = |title| self.translator.setting(title, entry, "The game's title", Room::Row);
                manifest.title = entry.value()?.as_name().map(translate);
            }
            "language" => manifest.languages.read_own(entry)?,
            "languages" => self.each(&entry.table()?, |reader, entry| {
                reader.language_entry(entry, path, &mut manifest.languages)
            }),
            "rewind" => manifest.allows_rewind = entry.get()?,
            "push_delay" => manifest.push_delay = entry.within(0..=MOST_PUSH_DELAY, "ticks")?,
            "start" => manifest.start = Some(self.file(entry, path)?),
            "story" => manifest.story = Some(self.file(entry, path)?),
            "hero" => {
                let entries = entry.table()?;
                self.check_spellings(&entries);
                self.each(&entries, |_, entry| hero_entry(entry, manifest));
            }
            "ui" => {
                let entries = entry.table()?;
                self.each(&entries, |reader, entry| reader.ui_entry(entry, path, manifest));
                self.check_pair(&entries, "font_size", "font");
            }
            "sheets" => self.each(&entry.table()?, |reader, entry| {
                let sheet = manifest.sheets.entry(entry.key()).or_default();
                let spec = sheet_spec(entry)?;
                *sheet = Some((reader.files.find(path, &spec.file)?, spec));
                Ok(())
            }),
            table @ ("sounds" | "music") => self.each(&entry.table()?, |reader, entry| {
                let files = if table == "sounds" { &mut manifest.sounds } else { &mut manifest.music };
                files.insert(entry.key(), reader.file(entry, path)?);
                Ok(())
            }),
            table @ ("pictures" | "portraits") => self.each(&entry.table()?, |reader, entry| {
                reader.picture_entry(table, entry, path, &mut manifest.presentation)
            }),
            "kinds" => self.each(&entry.table()?, |reader, entry| reader.kind_entry(entry, manifest)),
            "items" => self.each(&entry.table()?, |reader, entry| reader.item_entry(entry, path, manifest)),
            "words" => self.each(&entry.table()?, |reader, entry| reader.word_entry(entry, manifest)),
            "menu" => self.each(&entry.table()?, |reader, entry| {
                interface::menu_entry(entry, manifest, reader.translator)
            }),
            "saving" => {
                let ways = [("anywhere", false), ("script", true)];
                manifest.saves_by_script = keyword("way of saving", &entry.get::<String>()?, &ways)?;
            }
            _ => return Err(entry.unknown(KEYS)),
        }
        Ok(())
    }

    /// The hero's `sheet` may be a file, if no entry of `[sheets]` has that name.
    fn hero_sheet_file(&mut self, path: &Path, manifest: &mut Manifest) -> Result<()> {
        let Some(written) = manifest.hero_custom.get("sheet").map(ToString::to_string) else { return Ok(()) };
        self.declare_sheet_file(&written, path, manifest)
            .map_err(|error| error.at(path, manifest.lines["sheet"]))
    }

    /// Makes a file that stands where a sheet's name could into an entry of `[sheets]`.
    pub(super) fn declare_sheet_file(
        &mut self,
        written: &str,
        path: &Path,
        manifest: &mut Manifest,
    ) -> Result<()> {
        let spec = SheetSpec::from_file(written);
        if spec.names_a_file() && !manifest.sheets.contains_key(&key(written)) {
            let sheet = manifest.sheets.entry(key(written)).or_default();
            *sheet = Some((self.files.find(path, &spec.file)?, spec));
        }
        Ok(())
    }

    /// A key that the engine does not know is the author's own, as it is on an NPC.
    fn kind_entry(&mut self, entry: &TomlEntry, manifest: &mut Manifest) -> Result<()> {
        crate::limits::KINDS.check("this", manifest.kinds.len() + 1)?;
        let mut kind = Kind::new(entry.key());
        if ["", "hero", "start", "npc", "door", "sign", "trigger"].contains(&&*kind.name)
            || kind.name.contains([':', ' '])
        {
            return Err(Error::new(format!("a kind cannot be called `{}`", entry.name))
                .help("give it one word that is none of the engine's classes"));
        }
        let entries = entry.table()?;
        self.check_spellings(&entries);
        self.each(&entries, |_, own| {
            let name = property_key(&own.name);
            let value = own.value()?;
            kind.properties
                .set(&name, &value)
                .map_err(|error| error.about(format!("kind `{}`", kind.name)))?;
            manifest.lines.insert(format!("kinds.{}.{name}", kind.name), own.line);
            kind.custom.insert(name, value);
            Ok(())
        });
        manifest.kinds.push(kind);
        Ok(())
    }

    fn ui_entry(&mut self, entry: &TomlEntry, path: &Path, manifest: &mut Manifest) -> Result<()> {
        manifest.lines.insert(entry.key(), entry.line);
        match entry.key().as_str() {
            own if interface::UI_KEYS.contains(&own) => {
                interface::ui_entry(entry, manifest, self.translator)?
            }
            look if show::UI_KEYS.contains(&look) => {
                self.presentation_entry(entry, path, &mut manifest.presentation)?
            }
            "text_color" => {
                let rgb = color::parse(&entry.get::<String>()?);
                let refuse =
                    || Error::new("`text_color` is not a colour").help("use RRGGBB, such as \"ffeecc\"");
                manifest.text_color = Some(color::pack(rgb.ok_or_else(refuse)?));
            }
            picture if UI_KEYS.contains(&picture) => {
                manifest.ui_pictures.insert(entry.key(), self.file(entry, path)?);
            }
            _ => return Err(entry.unknown(&[&UI_KEYS[..], &interface::UI_KEYS, &show::UI_KEYS].concat())),
        }
        Ok(())
    }
}

/// Text that is typed over several lines is wrapped afresh.
pub(super) fn one_line(entry: &TomlEntry) -> Result<String> {
    let text: String = entry.value()?.to_string().nfc().collect();
    Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

fn hero_entry(entry: &TomlEntry, manifest: &mut Manifest) -> Result<()> {
    let name = property_key(&entry.name);
    let value = entry.value()?;

    if !Property::named(&name).is_some_and(|property| property.is_read_on(Owner::Hero)) {
        let known = Property::all().filter(|property| property.owners.contains(&Owner::Hero));
        let known: Vec<&str> = known.map(|property| property.name).collect();
        if Property::named(&name).is_some() {
            return Err(entry.unknown(&known));
        }
        entry.refuse_slip(&known)?;
    }
    manifest.hero.set(&name, &value).map_err(|error| error.about("the hero"))?;
    manifest.lines.insert(name.clone(), entry.line);
    manifest.hero_custom.insert(name, value);
    Ok(())
}

fn sheet_spec(entry: &TomlEntry) -> Result<SheetSpec> {
    if !entry.is_table() {
        return Ok(SheetSpec::from_file(&entry.get::<String>()?));
    }
    let spec = SheetSpec::from_entries(&entry.table()?, false)?;
    if spec.file.is_empty() {
        return Err(Error::new(format!("sheet `{}`: missing field `file`", entry.name))
            .help("add `file = \"NAME.png\"`"));
    }
    Ok(spec.with_number_split_off())
}
