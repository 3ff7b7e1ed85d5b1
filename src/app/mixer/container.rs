//! Opens a sound file, known by its content and not by its name, and finds which of its frames are the sound.

use super::wav;
use crate::content::Media;
use crate::error::{Error, Result};
use crate::import::without_id3;
use std::io::{Cursor, ErrorKind};
use std::ops::Range;
use symphonia::core::audio::Channels;
use symphonia::core::codecs::{self, CodecParameters};
use symphonia::core::errors::Error as SymphoniaError;
use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::formats::{MpaReader, OggReader, WavReader};

/// The end of a range of frames that runs for as long as the file does.
pub const OPEN_END: u64 = u64::MAX;

pub struct Container {
    pub reader: Box<dyn FormatReader>,
    pub track_id: u32,
    pub codec: CodecParameters,
    /// The decoded frames that are the sound. An encoder pads it at both ends, which would be a gap in a loop.
    pub audible: Range<u64>,
    /// The speakers, if they are not those that the decoder reports.
    pub layout: Option<Channels>,
}

/// A file from the end of its ID3 tags on.
#[derive(Clone)]
struct Untagged {
    sound: Media,
    start: usize,
}

impl Untagged {
    fn of(sound: &Media) -> Untagged {
        let start = sound.bytes.len() - without_id3(&sound.bytes).len();
        Untagged { sound: sound.clone(), start }
    }
}

impl AsRef<[u8]> for Untagged {
    fn as_ref(&self) -> &[u8] {
        &self.sound.as_ref()[self.start..]
    }
}

pub fn unplayable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot play this: {cause}"))
        .help("export it as Ogg Vorbis, MP3 or a WAV of 16-bit PCM")
}

pub fn explain(error: SymphoniaError) -> Error {
    match error {
        SymphoniaError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
            unplayable("the file is cut short")
        }
        error => unplayable(error),
    }
}

impl Container {
    pub fn open(sound: &Media) -> Result<Container> {
        let body = Untagged::of(sound);
        // symphonia's own probe searches far into a file, and would find an MP3's two-byte mark in almost anything.
        match body.as_ref() {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => Container::wav(&body),
            [b'O', b'g', b'g', b'S', ..] => Container::ogg(&body),
            [b'f', b'L', b'a', b'C', ..] => Err(unplayable("it is FLAC")),
            [b'M', b'T', b'h', b'd', ..] => Err(unplayable("it is MIDI")),
            [b'F', b'O', b'R', b'M', ..] => Err(unplayable("it is AIFF")),
            [b'R', b'I', b'F', b'X', ..] => Err(unplayable("it is a big-endian WAV")),
            [b'R', b'F', b'6', b'4', ..] => Err(unplayable("it is a 64-bit WAV (RF64)")),
            [_, _, _, _, b'f', b't', b'y', b'p', ..] | [0xff, 0xf0 | 0xf1 | 0xf8 | 0xf9, ..] => {
                Err(unplayable("it is AAC or MP4"))
            }
            // Some taggers leave other bytes before an MP3's first frame, which its reader passes over.
            bytes if body.start > 0 || bytes.iter().find(|byte| **byte != 0) == Some(&0xff) => {
                Container::mp3(&body)
            }
            _ => Err(unplayable("it is not a WAV, an Ogg or an MP3")),
        }
    }

    /// symphonia's gapless mode stays off. It cuts an MP3 with no header at a guessed length, and leaves a short Ogg its padding.
    fn read<Reader: FormatReader + 'static>(body: &Untagged) -> Result<Container> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(body.clone())), Default::default());
        let reader = Reader::try_new(stream, &FormatOptions::default()).map_err(explain)?;
        let track = reader.tracks().first().cloned().ok_or_else(|| unplayable("it holds no Vorbis sound"))?;
        Ok(Container {
            reader: Box::new(reader),
            track_id: track.id,
            codec: track.codec_params,
            audible: 0..OPEN_END,
            layout: None,
        })
    }

    fn wav(body: &Untagged) -> Result<Container> {
        if let Some(codec) = wav::unplayable_codec(body.as_ref()) {
            return Err(unplayable(format!("the WAV is compressed as {codec}")));
        }
        let mut container = Container::read::<WavReader>(body)?;
        container.layout = wav::usual_layout(body.as_ref());
        // Only a length that ends within the last block is believed, since some editors leave a stale one.
        if let Some(length) = wav::true_length(body.as_ref())
            && let Some(padding) = container.codec.n_frames.and_then(|all| all.checked_sub(length))
            && container.codec.frames_per_block.is_some_and(|block| padding < block)
        {
            container.audible.end = length;
        }
        Ok(container)
    }

    fn ogg(body: &Untagged) -> Result<Container> {
        let mut container = Container::read::<OggReader>(body)?;
        match container.codec.codec {
            codecs::CODEC_TYPE_VORBIS => {}
            codecs::CODEC_TYPE_OPUS => return Err(unplayable("the Ogg holds Opus, not Vorbis")),
            _ => return Err(unplayable("it holds no Vorbis sound")),
        }
        // If all the sound is on one page, symphonia takes the padding for a delay, and so finds no padding.
        if container.codec.padding.is_none() && container.codec.n_frames.is_some() {
            container.codec.padding = container.codec.delay.take();
        }
        container.trim();
        Ok(container)
    }

    fn mp3(body: &Untagged) -> Result<Container> {
        let mut container = Container::read::<MpaReader>(body)?;
        if container.codec.codec != codecs::CODEC_TYPE_MP3 {
            return Err(unplayable("it is MP1 or MP2, not MP3"));
        }
        // Only a LAME header tells the delay and the padding. Without one, even the length may be a guess.
        if container.codec.delay.is_some() {
            container.trim();
        }
        Ok(container)
    }

    fn trim(&mut self) {
        let padding = self.codec.padding.unwrap_or(0).into();
        let end =
            self.codec.n_frames.filter(|all| *all > 0).map_or(OPEN_END, |all| all.saturating_sub(padding));
        self.audible = self.codec.delay.unwrap_or(0).into()..end;
    }
}
