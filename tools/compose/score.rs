//! Reads a score.
//!
//! | Line | Meaning |
//! |---|---|
//! | `bar 2.0` | seconds in a bar |
//! | `peak 0.45` | the loudest sample, as a part of full scale |
//! | `echo 0.3 0.4` | the echo's delay in seconds, and its strength |
//! | `drive 2` | how hard an effect's peaks are squashed, which gives it body |
//! | `transpose -2` | semitones added to every pitch |
//! | `chord G G2 D3 B3` | names a voicing |
//! | `changes G, C D` | adds bars to the harmony |
//! | `voice flute 0.8 -0.2` | starts a voice: instrument, volume, and pan from -1 to 1 |
//! | `# text` | a comment |
//!
//! Any other line adds bars to the voice. Commas part the bars, and a bar's words share its time equally.
//! A word is a pitch (`F#4`), a slide (`C5>C4`), the number of a note in the current chord (`1`), several
//! of those at once (`3+4+5`), `-` to hold, or `.` to rest. A voice shorter than the harmony repeats.

use crate::instrument::Instrument;
use std::collections::HashMap;

/// Times are in seconds and pitches in hertz.
pub struct Note {
    pub start: f64,
    pub length: f64,
    pub from: f64,
    pub to: f64,
}

pub struct Voice {
    pub instrument: Instrument,
    pub volume: f64,
    pub pan: f64,
    pub notes: Vec<Note>,
}

#[derive(Default)]
pub struct Score {
    /// The length of the harmony, which is the length of a loop.
    pub seconds: f64,
    pub peak: f64,
    pub echo_delay: f64,
    pub echo_strength: f64,
    pub drive: f64,
    pub voices: Vec<Voice>,
}

type Bar<'a> = Vec<&'a str>;

#[derive(Default)]
struct Harmony<'a> {
    bar_seconds: f64,
    transposition: f64,
    chords: HashMap<&'a str, Vec<&'a str>>,
    changes: Vec<Bar<'a>>,
}

impl Score {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut score = Self::default();
        let mut harmony = Harmony::default();
        let mut parts: Vec<Vec<Bar>> = Vec::new();
        for line in text.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] | ["#", ..] => {}
                ["bar", seconds] => harmony.bar_seconds = number(seconds)?,
                ["peak", peak] => score.peak = number(peak)?,
                ["drive", drive] => score.drive = number(drive)?,
                ["transpose", semitones] => harmony.transposition = number(semitones)?,
                ["echo", delay, strength] => {
                    (score.echo_delay, score.echo_strength) = (number(delay)?, number(strength)?);
                }
                ["chord", name, ref pitches @ ..] => _ = harmony.chords.insert(name, pitches.to_vec()),
                ["changes", ..] => harmony.changes.extend(bars(line.trim().trim_start_matches("changes"))),
                ["voice", name, volume, pan] => {
                    let instrument =
                        Instrument::named(name).ok_or(format!("no instrument is called {name}"))?;
                    let volume = number(volume)?;
                    let pan = number(pan)?;
                    score.voices.push(Voice { instrument, volume, pan, notes: Vec::new() });
                    parts.push(Vec::new());
                }
                _ => parts.last_mut().ok_or(format!("{line:?} is in no voice"))?.extend(bars(line)),
            }
        }
        score.seconds = harmony.bar_seconds * harmony.changes.len() as f64;
        for (voice, part) in score.voices.iter_mut().zip(&parts) {
            voice.notes = harmony.notes(part)?;
        }
        Ok(score)
    }
}

impl Harmony<'_> {
    fn notes(&self, part: &[Bar]) -> Result<Vec<Note>, String> {
        if !self.changes.len().is_multiple_of(part.len()) {
            return Err(format!("a voice of {} bars does not fit the harmony", part.len()));
        }
        let mut notes: Vec<Note> = Vec::new();
        let mut first_sounding = 0;
        for (bar, words) in part.iter().cycle().take(part.len().max(self.changes.len())).enumerate() {
            let length = self.bar_seconds / words.len() as f64;
            for (step, &word) in words.iter().enumerate() {
                if word == "-" {
                    notes[first_sounding..].iter_mut().for_each(|note| note.length += length);
                    continue;
                }
                first_sounding = notes.len();
                let start = bar as f64 * self.bar_seconds + step as f64 * length;
                let chord = self.changes.get(bar).map(|names| names[step * names.len() / words.len()]);
                for name in word.split('+').filter(|&name| name != ".") {
                    let (from, to) = name.split_once('>').unwrap_or((name, name));
                    let from = self.pitch(from, chord)?;
                    let to = self.pitch(to, chord)?;
                    notes.push(Note { start, length, from, to });
                }
            }
        }
        Ok(notes)
    }

    fn pitch(&self, word: &str, chord: Option<&str>) -> Result<f64, String> {
        let name = match word.parse::<usize>() {
            Ok(place) => chord.and_then(|chord| self.chords.get(chord)?.get(place.checked_sub(1)?).copied()),
            Err(_) => Some(word),
        };
        name.and_then(hertz)
            .map(|hertz| hertz * (self.transposition / 12.0).exp2())
            .ok_or_else(|| format!("{word:?} is no pitch over {}", chord.unwrap_or("silence")))
    }
}

fn bars(line: &str) -> impl Iterator<Item = Bar<'_>> {
    line.split(',').map(|bar| bar.split_whitespace().collect::<Bar>()).filter(|bar| !bar.is_empty())
}

fn number(word: &str) -> Result<f64, String> {
    word.parse().map_err(|_| format!("{word:?} is not a number"))
}

fn hertz(name: &str) -> Option<f64> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i32;
    let accidental = i32::from(rest.starts_with('#')) - i32::from(rest.starts_with('b'));
    let octave: i32 = rest.trim_start_matches(['#', 'b']).parse().ok()?;
    let above_a4 = 12 * (octave - 4) + natural + accidental - 9;
    Some(440.0 * (f64::from(above_a4) / 12.0).exp2())
}
