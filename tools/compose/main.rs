//! Plays the games' scores into their music and sound files.
//!
//! Its first argument is the `assets` folder. With a second, such as `demo-2`, it plays that game alone.
//! Ogg files need `oggenc` (vorbis-tools).

mod instrument;
mod mix;
mod score;

use score::Score;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Samples a second.
const RATE: f64 = 44_100.0;
/// On oggenc's scale, from -1 to 10.
const EFFECT_QUALITY: f64 = 3.0;

struct Game {
    /// Its folder in `assets`.
    name: &'static str,
    /// The folder of `effects.txt` and of a score for each tune.
    scores: &'static str,
    tunes: &'static [&'static str],
    tune_quality: f64,
}

const GAMES: &[Game] = &[
    Game {
        name: "demo",
        scores: "scores",
        tunes: &["village", "wood", "cave", "boss", "ending"],
        tune_quality: 2.0,
    },
    Game {
        name: "demo-2",
        scores: "scores/saltwick",
        tunes: &["town", "shore", "marsh", "tower", "boss", "ending"],
        // A web page carries all six, so they are kept under 1.5 MB.
        tune_quality: -0.1,
    },
    // It borrows its other tunes.
    Game { name: "demo-3", scores: "scores/tockwell", tunes: &["battle", "cuckoo"], tune_quality: -0.1 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let assets = std::env::args_os().nth(1).map_or(PathBuf::from("assets"), PathBuf::from);
    match std::env::args().nth(2) {
        Some(name) => {
            let game = GAMES.iter().find(|game| game.name == name);
            compose(game.ok_or(format!("no game is called {name}"))?, &assets)
        }
        None => GAMES.iter().try_for_each(|game| compose(game, &assets)),
    }
}

fn compose(game: &Game, assets: &Path) -> Result<(), Box<dyn Error>> {
    let music = assets.join(game.name).join("music");
    let sounds = assets.join(game.name).join("sounds");
    std::fs::create_dir_all(&music)?;
    std::fs::create_dir_all(&sounds)?;

    for block in read_score(game, "effects")?.split("\n@").skip(1) {
        let (name, text) = block.split_once('\n').ok_or("an effect has no score")?;
        let score = Score::parse(text).map_err(|error| format!("{name}: {error}"))?;
        let wav = sounds.join(name).with_extension("wav");
        write_wav(&wav, &[mix::effect(&score)])?;
        if name.ends_with(".ogg") {
            replace_with_ogg(&wav, EFFECT_QUALITY)?;
        }
    }
    for name in game.tunes {
        let score = Score::parse(&read_score(game, name)?).map_err(|error| format!("{name}: {error}"))?;
        let wav = music.join(name).with_extension("wav");
        write_wav(&wav, &mix::music(&score))?;
        replace_with_ogg(&wav, game.tune_quality)?;
    }
    Ok(())
}

fn read_score(game: &Game, name: &str) -> Result<String, String> {
    let path = format!("{}/compose/{}/{name}.txt", env!("CARGO_MANIFEST_DIR"), game.scores);
    std::fs::read_to_string(&path).map_err(|error| format!("cannot read {path}: {error}"))
}

fn replace_with_ogg(wav: &Path, quality: f64) -> Result<(), Box<dyn Error>> {
    let quality = format!("--quality={quality}");
    // A fixed serial number makes the same score give the same file.
    let status = Command::new("oggenc").args(["--quiet", &quality, "--serial=1"]).arg(wav).status();
    std::fs::remove_file(wav)?;
    if !status.map_err(|error| format!("cannot run oggenc: {error}"))?.success() {
        return Err(format!("oggenc could not encode {}", wav.display()).into());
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
