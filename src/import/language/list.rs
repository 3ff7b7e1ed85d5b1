//! Finds a game's languages, and reads what `game.toml` says of them.

use crate::content::language::{LanguageName, base_of, code_key};
use crate::error::{Error, Result};
use crate::gfx::typeface::Typeface;
use crate::import::files::{Files, extension, file_name};
use crate::import::manifest::ManifestReader;
use crate::import::problems::{Problems, Severity};
use crate::import::show::Presentation;
use crate::import::toml_file::TomlEntry;
use crate::limits;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const FOLDER: &str = "lang";
const KEYS: [&str; 3] = ["name", "font", "font_size"];

/// What languages call themselves.
#[rustfmt::skip]
const NAMES: [(&str, &str); 44] = [
    ("ar", "العربية"), ("be", "Беларуская"), ("bg", "Български"), ("ca", "Català"), ("cs", "Čeština"), ("cy", "Cymraeg"),
    ("da", "Dansk"), ("de", "Deutsch"), ("el", "Ελληνικά"), ("en", "English"), ("eo", "Esperanto"), ("es", "Español"),
    ("et", "Eesti"), ("eu", "Euskara"), ("fi", "Suomi"), ("fr", "Français"), ("ga", "Gaeilge"), ("gl", "Galego"),
    ("he", "עברית"), ("hr", "Hrvatski"), ("hu", "Magyar"), ("id", "Bahasa Indonesia"), ("is", "Íslenska"),
    ("it", "Italiano"), ("ja", "日本語"), ("ko", "한국어"), ("lt", "Lietuvių"), ("lv", "Latviešu"), ("nb", "Norsk bokmål"),
    ("nl", "Nederlands"), ("no", "Norsk"), ("pl", "Polski"), ("pt", "Português"), ("ro", "Română"), ("ru", "Русский"),
    ("sk", "Slovenčina"), ("sl", "Slovenščina"), ("sr", "Српски"), ("sv", "Svenska"), ("th", "ไทย"), ("tr", "Türkçe"),
    ("uk", "Українська"), ("vi", "Tiếng Việt"), ("zh", "中文"),
];

/// The keys `language` and `[languages]`.
#[derive(Default)]
pub struct LanguageSettings {
    /// The language that the game is written in, and the place of that key.
    pub(super) own: Option<(String, (PathBuf, usize))>,
    /// By [`code_key`].
    tables: BTreeMap<String, LanguageTable>,
}

#[derive(Default)]
struct LanguageTable {
    place: (PathBuf, usize),
    name: Option<String>,
    presentation: Presentation,
}

/// The game's folder of translations, in whatever letter case it has.
pub(super) fn folder_of(files: &Files, game: &Path) -> PathBuf {
    let found = files.look_for(&game.join(FOLDER), FOLDER).ok().flatten();
    found.unwrap_or_else(|| game.join(FOLDER))
}

/// The PO files by their codes. All count as used, so that they are watched and exported.
pub(super) fn find_files(files: &mut Files, game: &Path) -> Result<Vec<(String, PathBuf)>> {
    let folder = folder_of(files, game);
    let mut found: Vec<(String, PathBuf)> = Vec::new();
    let mut entries = files.source.list(&folder);
    entries.sort();
    for (path, is_folder) in entries {
        let code = file_name(&path.with_extension(""));
        // Editors and archivers leave hidden files and copies such as `de.old.po`.
        if is_folder || extension(&path) != "po" || code.contains('.') {
            continue;
        }
        if let Some((_, other)) = found.iter().find(|(own, _)| code_key(own) == code_key(&code)) {
            let error = Error::new(format!("this is the same language as `{}`", file_name(other)));
            return Err(error.help("remove one").in_file(&path));
        }
        limits::LANGUAGES.check("this", found.len() + 1).map_err(|error| error.in_file(&path))?;
        files.used.insert(path.clone());
        found.push((code, path));
    }
    Ok(found)
}

impl ManifestReader<'_> {
    /// Reads a table of `[languages]`.
    pub(in crate::import) fn language_entry(
        &mut self,
        entry: &TomlEntry,
        home: &Path,
        settings: &mut LanguageSettings,
    ) -> Result<()> {
        let mut table = LanguageTable { place: entry.file_and_line(), ..LanguageTable::default() };
        let entries = entry.table()?;
        self.check_pair(&entries, "font_size", "font");
        self.each(&entries, |reader, own| match own.key().as_str() {
            "name" => own.value().map(|name| table.name = name.as_name()),
            "font" | "font_size" => reader.presentation_entry(own, home, &mut table.presentation),
            _ => Err(own.unknown(&KEYS)),
        });
        self.files.used.extend(table.presentation.font.clone());
        settings.tables.insert(code_key(&entry.name), table);
        Ok(())
    }
}

impl LanguageSettings {
    /// Reads the key `language`.
    pub(in crate::import) fn read_own(&mut self, entry: &TomlEntry) -> Result<()> {
        let code = entry.get::<String>()?.trim().to_owned();
        if !(2..=3).contains(&base_of(&code).len()) {
            return Err(Error::new("`language` must be a language's code")
                .help("write one such as \"de\" or \"pt_BR\""));
        }
        self.own = Some((code, entry.file_and_line()));
        Ok(())
    }

    /// The game's own language, and then those of its files.
    pub(super) fn names(&self, files: &[(String, PathBuf)], problems: &mut Problems) -> Vec<LanguageName> {
        let own = self.own.as_ref().map_or("en", |(code, _)| code);
        let is_taken = files.iter().any(|(code, _)| code_key(code) == code_key(own));
        let own = if is_taken { "original" } else { own };
        let codes: Vec<&str> = [own].into_iter().chain(files.iter().map(|(code, _)| code.as_str())).collect();
        for (code, LanguageTable { place: (path, line), presentation, .. }) in &self.tables {
            let error = if *code == code_key(own) && presentation.font.is_some() {
                Error::new("this `font` is never used").help("the game's own language has the `font` of [ui]")
            } else if codes.iter().all(|known| code_key(known) != *code) {
                Error::new(format!("there is no {FOLDER}/{code}.po"))
                    .help(format!("write it with `tilewalk translate GAME {code}`"))
            } else {
                continue;
            };
            problems.report(Severity::Warning, error.at(path, *line));
        }
        let name = |code: &str| {
            let base = base_of(code);
            let has_relative = codes.iter().filter(|own| base_of(own) == base).count() > 1;
            let usual = NAMES.iter().find(|(own, _)| *own == base).map(|(_, name)| {
                match code.split_once(['_', '-', '@']) {
                    Some((_, variety)) if has_relative => format!("{name} ({variety})"),
                    _ => (*name).to_owned(),
                }
            });
            let given = self.tables.get(&code_key(code)).and_then(|table| table.name.clone());
            LanguageName { code: code.to_owned(), name: given.or(usual).unwrap_or_else(|| code.to_owned()) }
        };
        codes.iter().map(|code| name(code)).collect()
    }

    /// Reads a language's font, if it has one of its own.
    pub(super) fn font_of(&self, code: &str, files: &mut Files) -> Option<Result<Typeface>> {
        self.tables.get(&code_key(code))?.presentation.read_font(files)
    }
}
