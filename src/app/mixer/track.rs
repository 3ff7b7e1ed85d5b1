//! Decodes a sound a packet at a time, into stereo frames at its own rate.

use super::container::{Container, OPEN_END, explain, unplayable};
use super::{Frame, downmix};
use crate::catch_panic::catch_panic;
use crate::content::Media;
use crate::error::Result;
use crate::import::files::refuse_lfs_pointer;
use std::collections::VecDeque;
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{Decoder, DecoderOptions};
use symphonia::core::errors::Error as SymphoniaError;
use symphonia::core::formats::Packet;
use symphonia::core::meta::Tag;

/// Above this, resampling would hold up the device.
const HIGHEST_RATE: u32 = 768_000;
/// A Vorbis packet overlaps the one before it, so decoding begins this many frames early. No block is longer.
const LEAD_IN: u64 = 8192;

pub struct Track {
    /// Frames a second.
    pub rate: u32,
    /// In frames, if the file tells it.
    pub length: Option<u64>,
    pub tags: Vec<Tag>,
    container: Container,
    decoder: Box<dyn Decoder>,
    /// The frames of all the packets that have been read.
    position: u64,
    ready: VecDeque<Frame>,
    /// What was wrong with the last packet that could not be decoded.
    damage: Option<SymphoniaError>,
}

impl Track {
    /// Plays from the frame `start` on.
    pub fn open(sound: &Media, start: u64) -> Result<Track> {
        refuse_lfs_pointer(sound.as_ref())
            .and_then(|()| {
                catch_panic(|| Track::start(Container::open(sound)?, start)).map_err(unplayable)?
            })
            .map_err(|error| error.in_file(&sound.path))
    }

    fn start(mut container: Container, start: u64) -> Result<Track> {
        let rate = container.codec.sample_rate.unwrap_or(0);
        if !(1..=HIGHEST_RATE).contains(&rate) {
            return Err(unplayable(format!("its sample rate is {rate} Hz")));
        }
        let decoder = symphonia::default::get_codecs()
            .make(&container.codec, &DecoderOptions::default())
            .map_err(explain)?;
        let audible = &mut container.audible;
        let length = (audible.end != OPEN_END).then(|| audible.end.saturating_sub(audible.start));
        audible.start = audible.start.saturating_add(start);
        let tags = container.reader.metadata().current().map(|own| own.tags().to_vec()).unwrap_or_default();
        let mut track = Track {
            rate,
            length,
            tags,
            container,
            decoder,
            position: 0,
            ready: VecDeque::new(),
            damage: None,
        };
        track.refill();
        match track.damage.take() {
            Some(damage) if track.ready.is_empty() => Err(explain(damage)),
            _ => Ok(track),
        }
    }

    /// Reads on until there are frames to give, or the sound is over. A damaged packet is passed over.
    fn refill(&mut self) {
        while self.ready.is_empty() && self.position < self.container.audible.end {
            let Ok(packet) = self.container.reader.next_packet() else { return };
            if packet.track_id() != self.container.track_id {
                continue;
            }
            self.position += packet.dur;
            // Reading packets without decoding them is quick, and counting their frames is exact where a seek is not.
            if self.position + LEAD_IN > self.container.audible.start
                && let Err(damage) = self.decode(&packet)
            {
                self.damage = Some(damage);
            }
        }
    }

    fn decode(&mut self, packet: &Packet) -> std::result::Result<(), SymphoniaError> {
        let decoded = self.decoder.decode(packet)?;
        if decoded.frames() == 0 {
            return Ok(());
        }
        let gains = downmix::gains(self.container.layout.unwrap_or(decoded.spec().channels));
        let first = self.position.saturating_sub(decoded.frames() as u64);
        let mut samples = SampleBuffer::<f32>::new(decoded.frames() as u64, *decoded.spec());
        samples.copy_interleaved_ref(decoded);
        for (frame, channels) in (first..).zip(samples.samples().chunks_exact(gains.len())) {
            if self.container.audible.contains(&frame) {
                self.ready.push_back(downmix::mix(channels, &gains));
            }
        }
        Ok(())
    }
}

impl Iterator for Track {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.refill();
        self.ready.pop_front()
    }
}
