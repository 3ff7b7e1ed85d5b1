//! What `check` and `export` make of a game's sound files.

use super::expect;
use crate::kit::Kit;

fn with_tune(bytes: impl AsRef<[u8]>) -> Kit {
    let kit = Kit::game("@.", &[], "");
    kit.write("game.toml", kit.read("game.toml") + "\n[music]\ntune = 'tune'\n");
    kit.write("tune", bytes);
    kit
}

#[test]
fn an_mp3_an_adpcm_wav_and_a_looping_ogg_pass_check_and_are_exported() {
    for name in ["tone.mp3", "ima.wav", "loop.ogg"] {
        let kit = with_tune(std::fs::read(format!("tests/sounds/{name}")).unwrap());
        expect(&kit, "export . -o out.tilewalk", 0, &[]);
        expect(&kit, "check out.tilewalk", 0, &["no problems found"]);
    }
}

#[test]
fn check_warns_of_a_loop_that_starts_after_the_tune_ends() {
    let kit = with_tune(include_bytes!("../../sounds/late-loop.ogg"));
    expect(&kit, "check .", 0, &["LOOPSTART is 5000", "sample 3000", "whole tune repeats", "1 warning"]);
}
