//! The film file: a checksum of every frame of a play, and a tally of what drew them.

use super::tally::Tally;
use crate::content::key;
use crate::error::{Error, Result, excerpt};
use crate::import::files::{Disk, Files};
use crate::import::toml_file::check_format;
use crate::limits;
use crate::sim::TICKS_PER_SECOND;
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use std::fmt::Write;
use std::path::Path;

const HEADER: &str = "tilewalk film";
const FORMAT: u64 = 1;
/// A film leaves its tally out rather than be larger than this.
const MOST_BYTES_A_FRAME: usize = 12;

/// The first and the last tick of a stretch.
pub type Span = [usize; 2];

#[derive(Default, PartialEq)]
pub struct Film {
    /// The first is of the frame before any input.
    pub checksums: Vec<u32>,
    pub tally: Tally,
}

impl Film {
    pub fn read(path: &Path) -> Result<Film> {
        Film::parse(&Files::new(&Disk).text(path)?).map_err(|error| error.in_file(path))
    }

    /// Whether a file begins as a film does, however damaged the rest is.
    pub fn is_in(path: &Path) -> bool {
        Files::new(&Disk).text(path).is_ok_and(|text| key(&text).starts_with(HEADER))
    }

    fn parse(text: &str) -> Result<Film> {
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let format = lines.next().and_then(|(_, line)| key(line).strip_prefix(HEADER)?.trim().parse().ok());
        let no_film =
            || Error::new(format!("this is not a film: it does not begin with `{HEADER}` and a number"));
        check_format("film", format.ok_or_else(no_film)?, FORMAT)?;
        let mut film = Film::default();
        for (number, line) in lines {
            film.read_line(line).map_err(|error| error.on_line(number))?;
        }
        Ok(film)
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let unreadable = || Error::new(format!("cannot read `{}`", excerpt(line)));
        let (first, rest) = line.split_once(char::is_whitespace).ok_or_else(unreadable)?;
        let Ok(tick) = first.parse::<usize>() else {
            let rest = rest.trim();
            let (checksum, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            let checksum = decode(checksum).ok_or_else(unreadable)?;
            return self.tally.insert(first, name.trim(), checksum).ok_or_else(unreadable);
        };
        if tick != self.checksums.len() {
            return Err(Error::new(format!(
                "this line begins at tick {tick}, and not at {}",
                self.checksums.len()
            )));
        }
        for word in rest.split_whitespace() {
            let (checksum, count) = word.split_once('*').unwrap_or((word, "1"));
            let count: usize = count.parse().map_err(|_| unreadable())?;
            let length = count.saturating_add(self.checksums.len());
            limits::TICKS.check("the film", length.saturating_sub(1))?;
            self.checksums.resize(length, decode(checksum).ok_or_else(unreadable)?);
        }
        Ok(())
    }

    /// Each line is one second, so that a change to one stretch of a play changes only its lines.
    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADER} {FORMAT}\n");
        for (second, checksums) in self.checksums.chunks(TICKS_PER_SECOND as usize).enumerate() {
            text += &(second * TICKS_PER_SECOND as usize).to_string();
            for run in checksums.chunk_by(u32::eq) {
                let _ = write!(text, " {}", encode(run[0]));
                if run.len() > 1 {
                    let _ = write!(text, "*{}", run.len());
                }
            }
            text.push('\n');
        }
        let mut tally = String::new();
        for (word, name, checksum) in self.tally.entries() {
            let _ = writeln!(tally, "{}", format!("{word} {} {name}", encode(checksum)).trim_end());
        }
        if text.len() + tally.len() <= MOST_BYTES_A_FRAME * self.checksums.len() {
            text + &tally
        } else {
            text
        }
    }
}

fn encode(checksum: u32) -> String {
    BASE64.encode(checksum.to_be_bytes())
}

fn decode(word: &str) -> Option<u32> {
    Some(u32::from_be_bytes(BASE64.decode(word).ok()?.try_into().ok()?))
}

/// The stretches in which two films differ. A frame that only one of them has differs too.
pub fn differing(old: &[u32], new: &[u32]) -> Vec<Span> {
    let mut spans = Vec::new();
    for tick in (0..old.len().max(new.len())).filter(|&tick| old.get(tick) != new.get(tick)) {
        extend(&mut spans, tick);
    }
    spans
}

/// Adds a tick that lies after all of `spans`.
pub fn extend(spans: &mut Vec<Span>, tick: usize) {
    match spans.last_mut() {
        Some([_, last]) if *last + 1 == tick => *last = tick,
        _ => spans.push([tick, tick]),
    }
}

pub fn ticks_in(spans: &[Span]) -> impl Iterator<Item = usize> {
    spans.iter().flat_map(|&[first, last]| first..=last)
}

/// Lists the first few stretches, as in `ticks 4-9, 12`.
pub fn in_words(spans: &[Span]) -> String {
    const MOST: usize = 8;
    let span =
        |&[first, last]: &Span| if first == last { first.to_string() } else { format!("{first}-{last}") };
    let listed = Vec::from_iter(spans.iter().take(MOST).map(span)).join(", ");
    match spans {
        [[first, last]] if first == last => format!("tick {listed}"),
        _ if spans.len() > MOST => format!("ticks {listed} and {} more runs", spans.len() - MOST),
        _ => format!("ticks {listed}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_film_is_read_back_as_it_was_written_and_as_people_save_it() {
        let film =
            Film { checksums: (0..100).map(|tick| tick / 3 * 77_777_777).collect(), ..Film::default() };
        let text = film.to_text();
        assert!(Film::parse(&text).unwrap() == film);
        let retyped =
            format!("# Mine.\n\n{}", text.replace(' ', " \t").replace('\n', " \n\n").replacen(" \t", " ", 1));
        assert!(Film::parse(&retyped).unwrap() == film);
    }

    #[test]
    fn a_damaged_film_is_refused() {
        for (text, why) in [
            ("", "not a film"),
            ("tilewalk film 2", "format"),
            ("tilewalk film 1\n<<<<<<< HEAD", "cannot read `<<<<<<< HEAD`"),
            ("tilewalk film 1\n0 AAAAAA\n30 AAAAAA", "begins at tick 30, and not at 1"),
            ("tilewalk film 1\n0 AAAA", "cannot read"),
            ("tilewalk film 1\n0 AAAAAA*99999999999", "past the limit"),
        ] {
            let error = Film::parse(text).err().unwrap().to_string();
            assert!(error.contains(why), "{error}");
        }
    }

    #[test]
    fn frames_past_the_end_of_one_film_differ() {
        assert_eq!(differing(&[1, 2, 3, 4], &[1, 9, 3, 9, 5, 6]), [[1, 1], [3, 5]]);
    }
}
