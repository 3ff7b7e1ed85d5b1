//! The commands, run as a user would run them.

mod balance;
mod built_in;
mod causes;
mod daily;
mod export;
mod export_privacy;
mod films;
mod guard;
mod hopeless;
mod kinds;
mod layers;
mod macos;
mod meaning;
mod neighbours;
mod outputs;
mod rules;
mod snapshots;
mod sounds;
mod strangers;
mod tools;
mod translate;
mod upgrade;

use crate::kit::Kit;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(kit: &Kit, args: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilewalk"));
    command.current_dir(kit.dir()).args(args.split(' '));
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "UPDATE_SNAPSHOTS",
        "UPDATE_CAUSES",
        "GITHUB_ACTIONS",
    ] {
        command.env_remove(name);
    }
    command
}

/// Runs the program in the kit's folder. Arguments are split at spaces.
pub fn run(kit: &Kit, args: &str) -> Ran {
    let output = command(kit, args).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

#[track_caller]
pub fn expect(kit: &Kit, args: &str, code: i32, words: &[&str]) -> Ran {
    let ran = run(kit, args);
    assert_eq!(ran.code, code, "{args}\n{}{}", ran.out, ran.err);
    crate::kit::assert_mentions(&format!("{}{}", ran.out, ran.err), words);
    ran
}
