//! The commands.

mod alert;
mod args;
mod balance;
mod check;
mod explore;
mod export;
mod layers;
mod new;
mod render;
mod sheet;
mod test;
mod translate;
mod upgrade;

use crate::desktop::{self, Folders, Session};
use crate::error::{Error, Result, printable, tell};
use crate::game::{Options, Origin, Project, Run, built_in};
use crate::gfx::color;
use crate::import::files::{self, Disk};
use crate::import::{Loader, Severity};
use crate::output::{self, Guard, OutputKind};
use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command stopped short.
enum Stop {
    Error(Error),
    /// What failed has been printed as the result.
    Failed,
    /// Nobody is reading the result any more.
    PipeClosed,
    Interrupted,
}

type Outcome = std::result::Result<(), Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Error(error)
    }
}

/// Runs the command on the command line.
pub fn main() -> ExitCode {
    let cli = match parse() {
        Ok(cli) => cli,
        // The message quotes arguments, and a shell's `*` makes those of a game's file names.
        Err(error) if error.use_stderr() && has_control_codes_in_arguments() => {
            tell(error.render().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    let outcome = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play(&args).inspect_err(alert_player),
        Command::Render(args) => render::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Explore(args) => explore::run(&args),
        Command::Balance(args) => balance::run(&args),
        Command::Sheet(args) => sheet::run(&args),
        Command::Map(args) => map(&args).map_err(Stop::from),
        Command::Check { game, layers } => check::run(game.as_deref(), layers.named()),
        Command::Export(args) => export::run(&args),
        Command::New { dir, demo, from } => {
            new::run(&dir, from.as_deref().or(demo.then_some(built_in::FIRST)))
        }
        Command::Translate { game, language } => translate::run(&game, &language),
        Command::Upgrade { game } => upgrade::run(&game),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tilewalk", &mut script);
            print(String::from_utf8_lossy(&script).trim_end())
        }
    };
    ExitCode::from(match outcome {
        Ok(()) | Err(Stop::PipeClosed) => 0,
        Err(Stop::Failed) => 1,
        Err(Stop::Interrupted) => 130,
        Err(Stop::Error(error)) => {
            tell(format!("error: {error}"));
            if error.detail().usage { 2 } else { 1 }
        }
    })
}

/// An exported game is mostly started by its icon, where an error that is only printed would be lost.
fn alert_player(stop: &Stop) {
    if let Stop::Error(error) = stop
        && !std::io::stderr().is_terminal()
        && crate::export::own_game().is_some()
    {
        alert::show(&printable(&error.to_string()));
    }
}

/// In an exported program, its own game takes the place of the demo.
fn parse() -> std::result::Result<Cli, clap::Error> {
    let mut cli = Cli::try_parse()?;
    if let Some(game @ None) = cli.game() {
        *game = crate::export::own_game();
    }
    Ok(cli)
}

fn has_control_codes_in_arguments() -> bool {
    std::env::args_os().any(|argument| argument.to_string_lossy().contains(char::is_control))
}

/// One line of a command's result.
fn print(line: impl std::fmt::Display) -> Outcome {
    print_to(std::io::stdout(), printable(&line.to_string()))
}

fn print_to(mut out: impl Write, line: impl std::fmt::Display) -> Outcome {
    writeln!(out, "{line}").map_err(|cause| match cause.kind() {
        std::io::ErrorKind::BrokenPipe => Stop::PipeClosed,
        _ => Error::cannot_write(Path::new("standard output"), cause).into(),
    })
}

/// Prints a verdict. Its colour codes are kept for a terminal, so any text that it quotes must be [`printable`] already.
/// A closed pipe must not turn a failure into success.
fn conclude(text: &str, passed: bool) -> Outcome {
    match print_to(anstream::stdout(), text) {
        Ok(()) | Err(Stop::PipeClosed) if !passed => Err(Stop::Failed),
        printed => printed,
    }
}

fn warn_of(run: &Run) {
    const MOST: usize = 3;
    let project = &run.project;
    // Mere doubts about a game folder are for `check` to raise.
    let problems = project.problems.iter().filter(|(severity, error)| {
        *severity == Severity::Flaw || project.content.bare || error.detail().line.is_none()
    });
    let mut warnings: Vec<&Error> = run.warnings.iter().chain(problems.map(|(_, error)| error)).collect();
    // A warning about a whole file must not be crowded out by those about single lines.
    warnings.sort_by_key(|warning| warning.detail().line.is_some());
    for warning in warnings.iter().take(MOST) {
        tell(format!("warning: {warning}"));
    }
    if warnings.len() > MOST {
        tell(format!("warning: `tilewalk check` lists {} more", warnings.len() - MOST));
    }
}

/// A bare map is often a stranger's and only looked at, so nothing is written beside it.
fn keep_id_for_saves(project: &Project) {
    if !project.content.bare
        && let Err(error) = project.keep_id()
    {
        tell(format!("warning: {error}"));
    }
}

/// For a command that runs no single game: warns of each whole file that a game leaves out or may misread.
fn warn_of_files(project: &Project) {
    for (_, warning) in project.problems.iter().filter(|(_, error)| error.detail().line.is_none()) {
        tell(format!("warning: {warning}"));
    }
}

fn play(args: &args::Play) -> Outcome {
    let options = args.start.options();
    // With nothing asked for, the player chooses among the built-in games.
    let offers_all = args.start.game.is_none() && options == Options::new();
    let origin = if offers_all { Origin::BuiltIn(built_in::SECOND) } else { args.start.origin() };
    let project = origin.open_for_window()?;
    let run = Session::prepare(&project, &options)?;
    if !project.is_export {
        warn_of(&run);
    }
    crate::process::catch_interrupts();
    desktop::open(args.zoom, args.presenter, || {
        let mut session = Session::new(run, &options, Folders::of_user()?, args.mute)?;
        keep_id_for_saves(&project);
        if offers_all {
            session.app.offer(built_in::ALL.into_iter().map(Project::built_in).collect::<Result<_>>()?);
        }
        Ok(session)
    })?;
    if crate::process::interrupted() { Err(Stop::Interrupted) } else { Ok(()) }
}

/// Opens the stock window on a game, with its title screen, menus, saves and sound, and returns when it is closed.
/// Call it once, from the main thread. It needs the feature `cli`, which is on by default.
///
/// # Errors
/// If no window can be opened.
pub fn play_project(project: &Project) -> Result<()> {
    let options = Options::new();
    let run = Session::prepare(project, &options)?;
    if !project.is_export {
        warn_of(&run);
    }
    desktop::open(None, Default::default(), || Session::new(run, &options, Folders::of_user()?, false))
}

fn map(args: &args::Map) -> Result<()> {
    let mut loader = Loader::new(&Disk);
    let map = loader.read_map_for_picture(&args.map)?;
    for (_, warning) in loader.problems.iter().filter(|(severity, _)| *severity == Severity::Warning) {
        tell(format!("warning: {warning}"));
    }
    let mut guard = Guard::default();
    guard.protect(&loader.files.used);
    expect_extension(&args.output, &["png"])?;
    let picture = crate::view::whole_map(&map, args.background.map(color::pack))?;
    guard.check(&args.output, OutputKind::Picture)?;
    output::write_png(&args.output, &output::image_of(&picture))
}

/// A device, such as standard output, may have any name.
fn expect_extension(path: &Path, known: &[&str]) -> Result<()> {
    if known.contains(&files::extension(path).as_str())
        || path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
    {
        return Ok(());
    }
    Err(Error::new(format!("cannot tell what to write to `{}`", path.display()))
        .help(format!("end the name in .{}", known.join(" or .")))
        .usage())
}
