//! Each sound format is played by its own rules. `tests/sounds/make` says what each file holds.

use super::*;
use std::f32::consts::{FRAC_1_SQRT_2, TAU};
use std::sync::Arc;
use symphonia::core::meta::{Tag, Value};

fn media(bytes: Vec<u8>) -> Media {
    Media { path: "sound".into(), bytes: Arc::new(bytes.into()) }
}

fn stored(name: &str) -> Media {
    media(std::fs::read(format!("tests/sounds/{name}")).unwrap())
}

/// A WAV of 16-bit samples. `extension` goes at the end of its format.
fn wav(tag: u16, channels: u16, rate: u32, extension: &[u8], samples: &[i16]) -> Media {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let words = [tag, channels, rate as u16, (rate >> 16) as u16, 0, 0, 2 * channels, 16];
    let format = [words.map(u16::to_le_bytes).as_flattened(), extension].concat();
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    media(chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat()))
}

fn left(samples: Samples) -> impl Iterator<Item = f32> {
    samples.step_by(2)
}

/// The farthest that any sample lies from the 441 Hz sine of the stored sounds.
fn distance_from_tone(samples: &[f32]) -> f32 {
    let tone = |frame: usize| 0.5 * (TAU * (frame % 100) as f32 / 100.0).sin();
    samples.iter().enumerate().map(|(frame, sample)| (sample - tone(frame)).abs()).fold(0.0, f32::max)
}

fn refusal(sound: &Media) -> String {
    decode(sound).err().unwrap().to_string()
}

#[test]
fn a_compressed_sound_loses_its_padding_and_so_loops_in_step() {
    for (name, frames) in [("tone.mp3", 30_000), ("short.ogg", 3000), ("ima.wav", 3000), ("ms.wav", 3000)] {
        assert_eq!(left(decode(&stored(name)).unwrap()).count(), frames, "{name}");
        let played: Vec<f32> = left(looped(&stored(name)).unwrap()).take(3 * frames).collect();
        // An encoder takes a few frames to catch up with a sudden start.
        let distance = distance_from_tone(&played[100..frames - 100]);
        assert!(distance < 0.03, "{name}: {distance}");
        assert!(played[..frames] == played[2 * frames..], "{name}");
    }
}

#[test]
fn an_mp3_with_no_header_plays_to_its_end() {
    assert!(left(decode(&stored("headless.mp3")).unwrap()).count() >= 60_000);
}

#[test]
fn an_ogg_loops_by_its_points_to_the_sample() {
    let whole: Vec<f32> = left(decode(&stored("loop.ogg")).unwrap()).collect();
    assert_eq!(whole.len(), 70_000);
    let round = &whole[30_011..50_034];
    let expected = [&whole[..50_034], round, round].concat();
    assert!(left(looped(&stored("loop.ogg")).unwrap()).take(expected.len()).eq(expected));
}

/// The sweep of 70,000 frames, with these comments in place of its own.
fn tagged(comments: &str) -> Track {
    let mut track = Track::open(&stored("loop.ogg"), 0).unwrap();
    let pairs = comments.split(',').filter_map(|comment| comment.split_once('='));
    track.tags = pairs.map(|(key, value)| Tag::new(None, key, Value::from(value))).collect();
    track
}

#[test]
fn loop_points_are_read_in_every_spelling_and_nonsense_repeats_the_whole_tune() {
    let whole: Vec<Frame> = tagged("").collect();
    let cases = [
        ("", 0..70_000, false),
        ("LoopStart=1, loopend= 9001 ", 1..9001, false),
        ("LOOP_START=69999", 69_999..70_000, false),
        ("LOOPSTART=40000,LOOPLENGTH=1", 40_000..40_001, false),
        ("LOOPLENGTH=500,LOOPEND=900", 0..500, false),
        ("LOOPSTART=0,LOOPLENGTH=0", 0..70_000, false),
        ("LOOPSTART=60000,LOOPLENGTH=18446744073709551615", 60_000..70_000, false),
        ("LOOPSTART=70000,LOOPLENGTH=5", 0..70_000, true),
        ("LOOPSTART=900,LOOPEND=500", 0..70_000, true),
        ("LOOPSTART=-1", 0..70_000, true),
        ("LOOPSTART=5,LOOPLENGTH=long", 0..70_000, true),
    ];
    for (comments, round, is_nonsense) in cases {
        assert_eq!(looping::points(&tagged(comments)).is_err(), is_nonsense, "{comments}");
        let expected = whole[..round.end].iter().chain(whole[round].iter().cycle()).copied().take(100_000);
        let played = looping::repeat(stored("loop.ogg"), tagged(comments)).take(100_000);
        assert!(played.eq(expected), "{comments}");
    }
}

#[test]
fn a_loop_at_another_rate_keeps_its_pitch_over_every_seam() {
    // 16,000 frames at 48 kHz are 147 periods of 441 Hz.
    let tone = |frame: i32| (16_384.0 * (TAU * (frame * 441 % 48_000) as f32 / 48_000.0).sin()) as i16;
    let sound = wav(1, 1, 48_000, &[], &(0..16_000).map(tone).collect::<Vec<_>>());
    assert_eq!(left(decode(&sound).unwrap()).count(), 14_700);
    let played: Vec<f32> = left(looped(&sound).unwrap()).take(100_000).collect();
    assert!(distance_from_tone(&played) < 0.001);
}

#[test]
fn a_sound_with_no_samples_ends_at_once() {
    assert_eq!(looped(&wav(1, 1, 8000, &[], &[])).unwrap().count(), 0);
}

const LEFT: Frame = [1.0, 0.0];
const RIGHT: Frame = [0.0, 1.0];
const CENTRE: Frame = [FRAC_1_SQRT_2; 2];
const BASS: Frame = [0.0; 2];
const BACK_LEFT: Frame = [FRAC_1_SQRT_2, 0.0];
const BACK_RIGHT: Frame = [0.0, FRAC_1_SQRT_2];

#[test]
fn each_speaker_of_a_wav_is_heard_on_its_own_side() {
    let layouts: [(Option<u32>, &[Frame]); 7] = [
        (None, &[[1.0; 2]]),
        (None, &[LEFT, RIGHT, CENTRE]),
        (None, &[LEFT, RIGHT, BACK_LEFT, BACK_RIGHT]),
        (None, &[LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT]),
        (Some(0), &[LEFT, RIGHT, CENTRE, BACK_LEFT, BACK_RIGHT]),
        (Some(0x107), &[LEFT, RIGHT, CENTRE, [0.5; 2]]),
        (Some(0x63f), &[LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT, BACK_LEFT, BACK_RIGHT]),
    ];
    for (mask, expected) in layouts {
        // Each channel has one frame to itself, at half of full scale.
        let count = expected.len();
        let samples: Vec<i16> =
            (0..count * count).map(|at| if at % (count + 1) == 0 { 16_384 } else { 0 }).collect();
        let pcm = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
        let extension = mask.map(|mask| [&[22, 0, 16, 0], &mask.to_le_bytes(), &pcm[..]].concat());
        let tag = if mask.is_some() { 0xfffe } else { 1 };
        let sound = wav(tag, count as u16, RATE, &extension.unwrap_or_default(), &samples);
        let heard: Vec<f32> = decode(&sound).unwrap().map(|sample| 2.0 * sample).collect();
        assert_eq!(heard, expected.as_flattened(), "{mask:?}");
    }
}

#[test]
fn each_speaker_of_an_ogg_is_heard_on_its_own_side() {
    let frames: Vec<Frame> = Track::open(&stored("surround.ogg"), 0).unwrap().collect();
    assert_eq!(frames.len(), 24_000);
    for (turn, expected) in frames.chunks(4000).zip([LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT]) {
        // The sine is at its peak of 0.5 in this frame.
        let heard = turn[2025].map(|sample| 2.0 * sample);
        assert!(
            [0, 1].iter().all(|side| (heard[*side] - expected[*side]).abs() < 0.1),
            "{heard:?} for {expected:?}"
        );
    }
}

#[test]
fn a_sound_that_cannot_be_played_is_named_for_its_cause() {
    let cases = [
        (wav(0x31, 1, 8000, &[], &[0; 65]), "compressed as GSM 6.10"),
        (wav(0x55, 1, 8000, &[], &[0; 65]), "compressed as MP3"),
        (wav(0x161, 1, 8000, &[], &[0; 65]), "format 0x0161"),
        (wav(0x11, 1, 8000, &[], &[0; 65]), "16-bit ADPCM"),
        (wav(1, 1, 4_000_000_000, &[], &[0; 65]), "4000000000 Hz"),
        (stored("opus.ogg"), "Opus"),
        (media(b"fLaC".to_vec()), "FLAC"),
        (media(stored("loop.ogg").as_ref()[..200].to_vec()), "cut short"),
        (media([b"text", stored("headless.mp3").as_ref()].concat()), "not a WAV, an Ogg or an MP3"),
    ];
    for (sound, cause) in cases {
        assert!(refusal(&sound).contains(cause), "{}", refusal(&sound));
    }
}

#[test]
fn a_sound_that_is_cut_off_anywhere_is_refused_or_plays_less() {
    for name in ["tone.mp3", "short.ogg", "ima.wav", "ms.wav"] {
        let whole = stored(name);
        let length = decode(&whole).unwrap().count();
        for end in (0..whole.as_ref().len()).step_by(211) {
            let played = decode(&media(whole.as_ref()[..end].to_vec())).map_or(0, Iterator::count);
            assert!(played < length, "{name} at {end}");
        }
    }
}
