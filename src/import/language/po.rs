//! Reads and writes gettext's PO files.

use crate::error::{Error, Result, excerpt};
use crate::limits;
use ferrocat_po::{PoFile, PoItem};
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

pub const FUZZY: &str = "fuzzy";

#[derive(Default)]
pub struct Catalog {
    pub file: PoFile,
    /// The line of each item's `msgstr`.
    lines: Vec<usize>,
    /// Each item by its context and its [`comparable`] original.
    index: HashMap<(Option<String>, String), usize>,
}

/// An editor may join accents to their letters, or part them.
fn comparable(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

pub fn translation_of(item: &PoItem) -> &str {
    item.msgstr.first().filter(|text| !text.trim().is_empty()).unwrap_or_default()
}

pub fn is_fuzzy(item: &PoItem) -> bool {
    item.flags.iter().any(|flag| flag == FUZZY)
}

impl Catalog {
    /// An error has its line, but no file.
    pub fn read(text: &str) -> Result<Catalog> {
        limits::CATALOG_BYTES.check("the file", text.len())?;
        let (text, mut lines) = checked(text)?;
        let file =
            ferrocat_po::parse_po(&text).map_err(|cause| Error::new(format!("broken PO file: {cause}")))?;
        // Only the header has an empty `msgid`, and it is no item.
        match lines.len().checked_sub(file.items.len()) {
            Some(header @ (0 | 1)) => lines = lines.split_off(header),
            _ => return Err(Error::new("broken PO file: a message has an empty `msgid`").help("remove it")),
        }
        let mut catalog = Catalog { file, lines, index: HashMap::new() };
        for entry in 0..catalog.lines.len() {
            catalog.add_to_index(entry).map_err(|error| error.on_line(catalog.lines[entry]))?;
        }
        Ok(catalog)
    }

    fn add_to_index(&mut self, entry: usize) -> Result<()> {
        let item = &self.file.items[entry];
        limits::TRANSLATION_BYTES.check("this", translation_of(item).len())?;
        let known = self.index.entry((item.msgctxt.clone(), comparable(&item.msgid))).or_insert(entry);
        let other = &self.file.items[*known];
        let worth = |own: &PoItem| (!translation_of(own).is_empty(), !own.obsolete, !is_fuzzy(own));
        if worth(item) == worth(other) && !item.obsolete && translation_of(item) != translation_of(other) {
            let cause =
                format!("`{}` has another translation on line {}", excerpt(&item.msgid), self.lines[*known]);
            return Err(Error::new(cause).help("remove one, or give one the `msgctxt` of its knot"));
        }
        if worth(item) > worth(other) {
            *known = entry;
        }
        Ok(())
    }

    /// The index of a message's item, whatever state that is in.
    pub fn find(&self, context: Option<&str>, text: &str) -> Option<usize> {
        self.index.get(&(context.map(str::to_owned), comparable(text))).copied()
    }

    /// An item's translation on one line, if it is done.
    pub fn done(&self, entry: usize) -> Option<String> {
        let item = &self.file.items[entry];
        let text = translation_of(item);
        let is_done = !item.obsolete && !is_fuzzy(item) && !text.is_empty();
        is_done.then(|| comparable(text.trim_matches(['\r', '\n'])).replace(['\r', '\n'], " "))
    }

    pub fn line(&self, entry: usize) -> usize {
        self.lines[entry]
    }
}

/// Holds a text to gettext's grammar, and gives what the crate should read of it, with the line of each `msgstr`.
/// The crate takes a line with a lost quote for an empty one, and trusts the number of a plural form.
fn checked(text: &str) -> Result<(String, Vec<usize>)> {
    let mut kept = String::with_capacity(text.len());
    let mut lines = Vec::new();
    let mut last = "";
    let mut number = 0;
    let lacks_translation =
        || Error::new("broken PO file: a message has no `msgstr`").help("add `msgstr \"\"`");
    for written in text.lines() {
        number += 1;
        let written = written.trim();
        let line = written.strip_prefix("#~").map_or(written, str::trim_start);
        let keyword = &line[..line
            .find(|letter: char| !letter.is_ascii_alphabetic() && letter != '_')
            .unwrap_or(line.len())];
        let refuse = |cause: &str, help: &str| {
            Err(Error::new(format!("broken PO file: {cause}")).help(help).on_line(number))
        };
        match (last, keyword) {
            _ if line.is_empty() => continue,
            ("" | "msgstr", "") if line.starts_with(['#', '|']) => {
                // What a message was before an edit is for an editor to show.
                if !line.trim_start_matches('#').starts_with('|') {
                    kept.extend([line, "\n"]);
                }
                last = "";
                continue;
            }
            ("" | "msgstr", "msgctxt" | "msgid") | ("msgctxt", "msgid") => last = keyword,
            ("msgid", "msgstr") => {
                lines.push(number);
                last = keyword;
            }
            (_, "") if line.starts_with('"') && !last.is_empty() => {}
            (_, "msgid_plural") => {
                return refuse(
                    "there are no plural forms here",
                    "write a condition, as in `{n == 1: coin|coins}`",
                );
            }
            ("msgid", _) if keyword.starts_with("msg") || line.starts_with('#') => {
                return Err(lacks_translation().on_line(number));
            }
            _ => {
                let help =
                    "a message is `msgid \"...\"` and then `msgstr \"...\"`, and a comment begins with `#`";
                return refuse(&format!("cannot read `{}`", excerpt(line)), help);
            }
        }
        let string = line[keyword.len()..].trim_start();
        if let Err((cause, help)) = check_string(string) {
            return refuse(cause, help);
        }
        let mark = if written.starts_with("#~") { "#~ " } else { "" };
        kept.extend([mark, keyword, if keyword.is_empty() { "" } else { " " }, string, "\n"]);
    }
    if ["msgctxt", "msgid"].contains(&last) {
        return Err(lacks_translation().on_line(number));
    }
    Ok((kept, lines))
}

fn check_string(string: &str) -> std::result::Result<(), (&'static str, &'static str)> {
    const UNQUOTED: (&str, &str) = ("this text is not in quotes", "put a straight `\"` at each of its ends");
    let mut letters = string.strip_prefix('"').ok_or(UNQUOTED)?.chars();
    loop {
        match letters.next().ok_or(UNQUOTED)? {
            '"' if letters.as_str().is_empty() => return Ok(()),
            '"' => return Err(("the text ends before the line does", "write a quote in it as `\\\"`")),
            '\\' if !letters.next().is_some_and(|letter| "abfnrtv\"\\".contains(letter)) => {
                return Err(("this `\\` escapes nothing", "write ink's own `\\` twice, as in `\\\\#`"));
            }
            _ => {}
        }
    }
}

#[cfg(any(test, feature = "cli", feature = "page"))]
pub fn write(file: &PoFile) -> String {
    let options = ferrocat_po::SerializeOptions::default().with_fold_length(0);
    // The comments of an obsolete message are plain ones in gettext's own files.
    ferrocat_po::stringify_po(file, &options).replace("\n#~ #", "\n#")
}

/// A PO file with only what players need. Its comments, its header and its unfinished work are the translators' own.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn without_notes(text: &str) -> Result<String> {
    let catalog = Catalog::read(text)?;
    let done = catalog.file.items.iter().enumerate().filter(|(entry, _)| catalog.done(*entry).is_some());
    let bare = |(_, item): (usize, &PoItem)| PoItem {
        msgctxt: item.msgctxt.clone(),
        msgid: item.msgid.clone(),
        msgstr: item.msgstr.clone(),
        ..PoItem::default()
    };
    Ok(write(&PoFile { items: done.map(bare).collect(), ..PoFile::default() }))
}
