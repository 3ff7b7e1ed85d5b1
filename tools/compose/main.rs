//! Plays the demo's scores into its music and sound files.
//!
//! Its argument is the `assets` folder. The music needs `oggenc` (vorbis-tools).

mod instrument;
mod mix;
mod score;

use score::Score;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Samples a second.
const RATE: f64 = 44_100.0;

const MUSIC: &[(&str, &str)] = &[
    ("village", include_str!("scores/village.txt")),
    ("wood", include_str!("scores/wood.txt")),
    ("cave", include_str!("scores/cave.txt")),
    ("boss", include_str!("scores/boss.txt")),
    ("ending", include_str!("scores/ending.txt")),
];

fn main() -> Result<(), Box<dyn Error>> {
    let assets = std::env::args_os().nth(1).map_or(PathBuf::from("assets"), PathBuf::from);
    let (music, sounds) = (assets.join("demo/music"), assets.join("demo/sounds"));
    std::fs::create_dir_all(&music)?;
    std::fs::create_dir_all(&sounds)?;

    for block in include_str!("scores/effects.txt").split("\n@").skip(1) {
        let (name, text) = block.split_once('\n').ok_or("an effect has no score")?;
        let score = Score::parse(text).map_err(|error| format!("{name}: {error}"))?;
        write_wav(&sounds.join(name).with_extension("wav"), &[mix::effect(&score)])?;
    }
    for (name, text) in MUSIC {
        let score = Score::parse(text).map_err(|error| format!("{name}: {error}"))?;
        let wav = music.join(name).with_extension("wav");
        write_wav(&wav, &mix::music(&score))?;
        // A fixed serial number makes the same score give the same file.
        let status = Command::new("oggenc").args(["--quiet", "--quality=2", "--serial=1"]).arg(&wav).status();
        std::fs::remove_file(&wav)?;
        if !status.map_err(|error| format!("cannot run oggenc: {error}"))?.success() {
            return Err(format!("oggenc could not encode {name}").into());
        }
    }
    Ok(())
}

fn write_wav(path: &Path, channels: &[Vec<f64>]) -> hound::Result<()> {
    let spec = hound::WavSpec {
        channels: channels.len() as u16,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(path, spec)?;
    for i in 0..channels[0].len() {
        for channel in channels {
            writer.write_sample((channel[i] * f64::from(i16::MAX)).round() as i16)?;
        }
    }
    writer.finalize()
}
