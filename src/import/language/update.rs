//! Brings a PO file up to date with its game. No translation is ever dropped: one whose text is gone stays as an obsolete message.

use super::po::{self, Catalog, FUZZY, is_fuzzy, translation_of};
use super::{Message, Translator};
use ferrocat_po::{Header, MsgStr, PoFile, PoItem};
use std::collections::{BTreeSet, HashMap};

/// Begins the comment that says what a stale translation was made for.
const WAS: &str = "Before an edit: ";
const BY_A_MODEL: &str = "Model-translated, and built into the engine; change it as you see fit";

#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct Updated {
    pub text: String,
    pub done: usize,
    pub stale: usize,
    pub missing: usize,
    /// The translations whose texts have left the game since the last update.
    pub retired: usize,
}

impl Translator {
    /// The PO file as it should now be. Call this after a load in its language.
    pub fn updated(&self) -> Updated {
        let no_catalog = Catalog::default();
        let old = &self.catalog.as_ref().unwrap_or(&no_catalog).file;
        let mut messages: Vec<&Message> = self.messages.iter().collect();
        messages.sort_by_key(|message| (message.places.is_empty(), message.places.first()));
        let mut items: Vec<PoItem> = messages.iter().map(|message| self.item_of(message, old)).collect();
        let used: BTreeSet<usize> = messages.iter().filter_map(|message| message.entry).collect();
        let unused = (0..old.items.len()).filter(|entry| !used.contains(entry));
        let unused: Vec<usize> = unused.filter(|&entry| is_worth_keeping(&old.items[entry])).collect();

        for (index, entry) in find_edits(&messages, &items, old, &unused) {
            let before = &old.items[entry];
            let item = &mut items[index];
            item.msgstr = before.msgstr.clone();
            item.comments = before.comments.clone();
            item.flags.push(FUZZY.to_owned());
            let first =
                before.extracted_comments.iter().find(|note| note.starts_with(WAS) && is_fuzzy(before));
            item.extracted_comments
                .push(first.cloned().unwrap_or_else(|| one_line(&format!("{WAS}{}", before.msgid))));
        }
        let needed =
            items.iter().zip(&messages).filter(|(_, message)| !message.is_optional).map(|(item, _)| item);
        let (missing, present): (Vec<&PoItem>, Vec<&PoItem>) =
            needed.partition(|item| translation_of(item).is_empty());
        let stale = present.iter().filter(|item| is_fuzzy(item)).count();
        let retired = unused.iter().filter(|&&entry| !old.items[entry].obsolete).count();
        let counts = Updated {
            text: String::new(),
            done: present.len() - stale,
            stale,
            missing: missing.len(),
            retired,
        };

        retire(&mut items, unused.iter().map(|&entry| &old.items[entry]));
        let file = PoFile {
            headers: self.headers(old),
            items,
            comments: old.comments.clone(),
            extracted_comments: old.extracted_comments.clone(),
        };
        Updated { text: po::write(&file), ..counts }
    }

    fn headers(&self, old: &PoFile) -> Vec<Header> {
        let mut headers = old.headers.clone();
        // The file is written as UTF-8, whatever it has said of itself.
        let wanted = [
            ("Language", self.wanted.as_deref().unwrap_or_default()),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=UTF-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ];
        for (key, value) in wanted {
            match headers.iter_mut().find(|header| header.key.eq_ignore_ascii_case(key)) {
                Some(header) if key == "Content-Type" => header.value = value.to_owned(),
                Some(_) => {}
                None => headers.push(Header { key: key.to_owned(), value: value.to_owned() }),
            }
        }
        headers
    }

    fn item_of(&self, message: &Message, old: &PoFile) -> PoItem {
        let before = message.entry.map(|entry| old.items[entry].clone()).unwrap_or_default();
        let mut notes: Vec<String> = message.notes.iter().map(|note| one_line(note)).collect();
        notes.extend(
            before
                .extracted_comments
                .iter()
                .filter(|note| note.starts_with(WAS) && is_fuzzy(&before))
                .cloned(),
        );
        let translation = match (translation_of(&before), &message.built_in) {
            ("", Some(built_in)) => built_in.as_str(),
            (own, _) => own,
        };
        if message.built_in.as_deref() == Some(translation) && translation != message.text {
            notes.push(BY_A_MODEL.to_owned());
        }
        let reference = |(path, line): &(std::path::PathBuf, usize)| {
            let path = path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
            // These marks are gettext's way to keep a name with spaces in one piece.
            one_line(&if path.contains(' ') {
                format!("\u{2068}{path}\u{2069}:{line}")
            } else {
                format!("{path}:{line}")
            })
        };
        PoItem {
            msgctxt: message.context.clone(),
            msgid: message.text.clone(),
            msgstr: MsgStr::Singular(translation.to_owned()),
            references: message.places.iter().map(reference).collect(),
            extracted_comments: notes.into(),
            obsolete: false,
            ..before
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\r', '\n'], " ").trim().to_owned()
}

fn is_worth_keeping(item: &PoItem) -> bool {
    !translation_of(item).is_empty() || !item.comments.is_empty()
}

/// Adds these as obsolete messages. gettext allows each text only once, so a second translation of one becomes a comment.
fn retire<'a>(items: &mut Vec<PoItem>, unused: impl Iterator<Item = &'a PoItem>) {
    let name = |item: &PoItem| (item.msgctxt.clone(), item.msgid.clone());
    let mut known: HashMap<_, usize> = items.iter().map(name).zip(0..).collect();
    for item in unused {
        let index = *known.entry(name(item)).or_insert(items.len());
        match items.get_mut(index) {
            Some(first) => {
                first.comments.extend(item.comments.iter().cloned());
                if ![translation_of(first), ""].contains(&translation_of(item)) {
                    first.comments.push(one_line(&format!("Also translated as: {}", translation_of(item))));
                }
            }
            None => items.push(PoItem {
                obsolete: true,
                references: Default::default(),
                extracted_comments: Default::default(),
                ..item.clone()
            }),
        }
    }
}

/// Pairs new messages with the unused entries that they were before an edit. Each pair has an index of `messages` and an entry.
fn find_edits(
    messages: &[&Message],
    items: &[PoItem],
    old: &PoFile,
    unused: &[usize],
) -> Vec<(usize, usize)> {
    /// A message is compared with so many entries on each side of where it would have stood.
    const REACH: usize = 32;
    /// Likeness runs from 0 to 1, and standing on the same line of the same file counts as this much too.
    const ENOUGH: f64 = 0.5;
    let mut pairs = Vec::new();
    let mut anchor = 0;
    for (index, (message, item)) in messages.iter().zip(items).enumerate() {
        anchor = message.entry.filter(|&entry| !old.items[entry].obsolete).unwrap_or(anchor);
        if message.entry.is_some() || message.built_in.is_some() {
            continue;
        }
        let middle = unused.partition_point(|&entry| entry < anchor);
        for &entry in &unused[middle.saturating_sub(REACH)..unused.len().min(middle + REACH)] {
            let before = &old.items[entry];
            let is_in_place = before.references.iter().any(|own| item.references.contains(own));
            let likeness = strsim::sorensen_dice(&before.msgid.to_lowercase(), &item.msgid.to_lowercase());
            let score = likeness + if is_in_place { ENOUGH } else { 0.0 };
            if score >= ENOUGH && before.msgctxt == item.msgctxt && !translation_of(before).is_empty() {
                // An edit elsewhere moves lines, so a close likeness counts for more than a place.
                pairs.push((score.min(likeness * 2.0 + 0.1), index, entry));
            }
        }
    }
    pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut matched = BTreeSet::new();
    let mut taken = BTreeSet::new();
    let mut edits = Vec::new();
    for (_, index, entry) in pairs {
        if !matched.contains(&index) && taken.insert(entry) {
            matched.insert(index);
            edits.push((index, entry));
        }
    }
    edits
}
