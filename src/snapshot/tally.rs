//! What drew a whole film, with one checksum for each painter, art and file. It gives the causes of a film that fails
//! when no older copy of the game is at hand, though not the ticks at which each shows.

use super::art::{Kind, Legend, NONE};
use super::causes::{self, Cause, Causes, Place};
use super::draw_list::Lister;
use super::film::{Span, ticks_in};
use super::take::{Take, course};
use crate::math::Hasher;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    /// Where the hero and the camera go.
    Course,
    /// All that has no name.
    Effects,
    /// Where a painter's marks are and what they show, or for an art their pixels.
    Marks(Kind),
    File,
}

const WORDS: [(&str, Subject); 7] = [
    ("course", Subject::Course),
    ("effects", Subject::Effects),
    ("ui", Subject::Marks(Kind::Interface)),
    ("object", Subject::Marks(Kind::Object)),
    ("map", Subject::Marks(Kind::Map)),
    ("art", Subject::Marks(Kind::Art)),
    ("file", Subject::File),
];

#[derive(Default, PartialEq)]
pub struct Tally(BTreeMap<(Subject, String), u32>);

impl Tally {
    /// Gives `None` for a word that no tally has.
    pub fn insert(&mut self, word: &str, name: &str, checksum: u32) -> Option<()> {
        let (_, subject) = WORDS.iter().find(|(own, _)| *own == word)?;
        self.0.insert((*subject, name.to_owned()), checksum);
        Some(())
    }

    /// Each entry's word, name and checksum.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &str, u32)> {
        self.0.iter().filter_map(|((subject, name), checksum)| {
            Some((WORDS.iter().find(|(_, own)| own == subject)?.0, name.as_str(), *checksum))
        })
    }

    pub fn of(take: &Take) -> Tally {
        Count::of(take).tally
    }

    fn set(&mut self, subject: Subject, name: &str, checksum: u64) {
        self.0.insert((subject, one_line(name)), checksum as u32);
    }

    fn get(&self, subject: Subject, name: &str) -> Option<u32> {
        self.0.get(&(subject, one_line(name))).copied()
    }

    /// Compares this stored tally with a new take, whose frames differ in `spans`.
    pub fn causes(&self, take: &Take, spans: &[Span]) -> Causes {
        if self.0.is_empty() {
            return Causes::default();
        }
        let Count { tally: new, legend, uses } = Count::of(take);
        let differs = |subject, name: &str| self.get(subject, name) != new.get(subject, name);
        // Once play takes another course everything differs, and nothing can be singled out.
        if differs(Subject::Course, "") {
            return Causes::default();
        }
        let is_edited =
            |file: &&String| self.get(Subject::File, file).is_some() && differs(Subject::File, file);
        let has_new_effects = differs(Subject::Effects, "");
        let has_new_font = legend.files_of(legend.font).iter().any(|file| is_edited(&file));
        let mut is_complete = !has_new_effects;

        // Each suspect has the key by which its marks are found.
        let mut suspects: Vec<(Cause, u32)> = Vec::new();
        for (&painter, (kind, name)) in &legend.painters {
            let is_certain = match kind {
                Kind::Map => is_edited(&name) && !has_new_effects,
                Kind::Interface => !has_new_font,
                Kind::Object | Kind::Art => true,
            };
            if differs(Subject::Marks(*kind), name) {
                is_complete &= is_certain;
                suspects.extend(is_certain.then(|| (Cause { kind: *kind, name: name.clone() }, painter)));
            }
        }
        let mut known = BTreeMap::new();
        for (subject, name) in self.0.keys().filter(|key| !new.0.contains_key(key)) {
            if let Subject::Marks(kind @ (Kind::Object | Kind::Interface)) = *subject {
                known.insert(Cause { kind, name: name.clone() }, Place::default());
            }
        }
        let has_lost_painters = !known.is_empty();
        for (&art, files) in &legend.arts {
            if !differs(Subject::Marks(Kind::Art), &files[0]) {
                continue;
            }
            // An art's checksum also changes when something that it draws moves.
            let painters = uses
                .range((art, 0)..=(art, u32::MAX))
                .filter_map(|(_, painter)| legend.painters.get(painter));
            let moved = Vec::from_iter(painters.filter(|(kind, name)| differs(Subject::Marks(*kind), name)));
            match files.iter().find(is_edited) {
                // Whether the edit was to one of the tiles that show cannot be told if the map has changed too.
                Some(_) if moved.iter().any(|(kind, _)| *kind == Kind::Map) => is_complete = false,
                Some(file) => suspects.push((Cause { kind: Kind::Art, name: file.clone() }, art)),
                None => is_complete &= has_lost_painters || !moved.is_empty(),
            }
        }

        let hidden = hidden(take, spans, suspects.iter().map(|(_, key)| *key).collect());
        for (cause, key) in suspects {
            if hidden.contains(&key) {
                // Art that is hidden has no effect, but a thing that is hidden now may have been in sight before.
                is_complete &= cause.kind == Kind::Art;
            } else {
                known.insert(cause, Place::default());
            }
        }
        Causes { is_complete: is_complete && !known.is_empty(), known }
    }
}

/// A new tally, with what is needed to compare it.
struct Count {
    tally: Tally,
    legend: Legend,
    /// Each art, with each painter that has drawn with it.
    uses: BTreeSet<(u32, u32)>,
}

impl Count {
    fn of(take: &Take) -> Count {
        let mut playback = take.playback();
        let mut lister = Lister::new(playback.at(0));
        let mut way = Hasher::default();
        let mut painters: BTreeMap<u32, u64> = BTreeMap::new();
        let mut arts: BTreeMap<u32, u64> = BTreeMap::new();
        let mut uses = BTreeSet::new();
        let add = |sum: &mut u64, hasher: Hasher| *sum = sum.wrapping_add(hasher.finish());
        for tick in 0..take.checksums.len() {
            let game = playback.at(tick);
            let list = lister.list(game);
            let now = Hasher::default().number(tick as u64);
            way = way.number(course(game)).pair(list.camera);
            add(painters.entry(NONE).or_default(), now.number(list.script_tiles.into()));
            for run in list.marks.chunk_by(|one, next| (one.painter, one.art) == (next.painter, next.art)) {
                uses.insert((run[0].art, run[0].painter));
                let poses = painters.entry(run[0].painter).or_default();
                let pixels = arts.entry(run[0].art).or_default();
                for mark in run {
                    let painted = now.number(mark.paint.into()).pair(mark.rect.min);
                    add(
                        poses,
                        if mark.art == NONE {
                            painted
                        } else {
                            now.number(mark.look.into()).pair(mark.place)
                        },
                    );
                    add(pixels, painted);
                }
            }
        }

        let legend = lister.legend;
        let mut tally = Tally::default();
        tally.set(Subject::Course, "", way.finish());
        for (painter, sum) in painters {
            match legend.painters.get(&painter) {
                Some((kind, name)) => tally.set(Subject::Marks(*kind), name, sum),
                None => tally.set(Subject::Effects, "", sum),
            }
        }
        for (art, sum) in arts {
            if let Some(picture) = legend.files_of(art).first() {
                tally.set(Subject::Marks(Kind::Art), picture, sum);
            }
        }
        for (file, &checksum) in &legend.files {
            tally.set(Subject::File, file, checksum.into());
        }
        Count { tally, legend, uses }
    }
}

/// A name as a line of a film holds it.
fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ").trim().to_owned()
}

/// Gives those of some painters and arts that cannot be seen in any frame that differs.
fn hidden(take: &Take, spans: &[Span], mut keys: Vec<u32>) -> Vec<u32> {
    let mut playback = take.playback();
    let mut lister = Lister::new(playback.at(0));
    for tick in ticks_in(spans).take_while(|&tick| tick < take.checksums.len()) {
        if keys.is_empty() {
            break;
        }
        let game = playback.at(tick);
        if lister.list(game).marks.iter().any(|mark| keys.contains(&mark.painter) || keys.contains(&mark.art))
        {
            let (list, cover) = lister.list_with_cover(game);
            for (index, mark) in list.marks.iter().enumerate() {
                keys.retain(|&key| {
                    (key != mark.painter && key != mark.art) || !causes::shows(mark, index, &cover)
                });
            }
        }
    }
    keys
}
