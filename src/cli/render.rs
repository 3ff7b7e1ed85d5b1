//! `tilewalk render`: a game with no window.

use super::{Outcome, Stop, args, expect_extension, keep_id_for_saves, print, warn_of};
use crate::desktop::Gif;
use crate::error::{Error, Result, printable};
use crate::game::{Game, Run};
use crate::import::files::extension;
use crate::output::{self, Draft, Guard, OutputKind};
use crate::save;
use crate::sim::{Input, SCREEN};
use crate::tools::Framing;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::path::Path;

/// Where lines of JSON go.
enum JsonOutput {
    Printed,
    File(Draft),
}

impl JsonOutput {
    fn open(path: &Path, guard: &mut Guard) -> Result<JsonOutput> {
        if path == "-" {
            Ok(JsonOutput::Printed)
        } else {
            guard.claim(path, OutputKind::States).and_then(|()| Draft::create(path)).map(JsonOutput::File)
        }
    }

    fn write(&mut self, game: &Game) -> Outcome {
        let line = game.state().to_json();
        match self {
            JsonOutput::Printed => print(line),
            // The file may be the terminal.
            JsonOutput::File(draft) => {
                Ok(writeln!(draft, "{}", printable(&line)).map_err(|cause| draft.failed(cause))?)
            }
        }
    }

    fn finish(self) -> Result<()> {
        if let JsonOutput::File(draft) = self { draft.finish() } else { Ok(()) }
    }
}

pub fn run(args: &args::Render) -> Outcome {
    let options = args.start.options();
    if let Some(path) = &args.output {
        expect_extension(path, &["png", "gif"])?;
    }
    let project = args.start.origin().open()?;
    // Freeing a large game takes a tenth as long as loading it, and the process is about to end anyway.
    std::mem::forget(project.clone());
    let mut run = Run::new(&project, &options)?;
    warn_of(&run);
    run.game.art_overrides.hides_hud = args.no_hud;
    let framing = Framing { crop: args.crop.unwrap_or(SCREEN), zoom: args.zoom.unwrap_or(1) };
    let size = framing.size();

    // Every output is checked before any is written.
    let mut guard = Run::guard(&project, &options);
    if let Some(path) = &args.save {
        if options.load.as_deref().map(output::real) != Some(output::real(path)) {
            guard.claim(path, OutputKind::Save)?;
        }
        guard.claim(&save::backup_of(path), OutputKind::Save)?;
    }
    if let Some(path) = &args.output {
        guard.claim(
            path,
            if extension(path) == "gif" { OutputKind::Picture } else { OutputKind::Frame(size) },
        )?;
    }
    crate::process::catch_interrupts();
    let mut trace = args.trace.as_deref().map(|path| JsonOutput::open(path, &mut guard)).transpose()?;
    let state = args.state.as_deref().map(|path| JsonOutput::open(path, &mut guard)).transpose()?;
    let animated = args.output.as_deref().filter(|path| extension(path) == "gif");
    let mut gif = animated.map(|path| Gif::create(path, size)).transpose()?;
    let still = args.output.as_deref().filter(|_| gif.is_none()).map(Draft::create).transpose()?;
    run.record_if_asked(&options, &mut guard)?;

    let has_other_work = [&args.output, &args.state, &args.save, &options.record, &options.replay]
        .iter()
        .any(|path| path.is_some());
    let style = |template| ProgressStyle::with_template(template).map_err(Error::new);
    let bar = match run.length() {
        _ if gif.is_none() => ProgressBar::hidden(),
        Some(ticks) => {
            ProgressBar::new(ticks as u64 + 1).with_style(style("{wide_bar} {pos}/{len} frames, {eta} left")?)
        }
        None => ProgressBar::no_length().with_style(style("{pos} frames")?),
    };
    let played = run.play_out(|game| {
        if let Some(gif) = &mut gif {
            gif.push(framing.frame(game))?;
            bar.inc(1);
        }
        if let Some(lines) = &mut trace {
            match lines.write(game) {
                Err(Stop::PipeClosed) if has_other_work => trace = None,
                written => written?,
            }
        }
        if crate::process::interrupted() { Err(Stop::Interrupted) } else { Ok(()) }
    });
    bar.finish_and_clear();
    // A trace that ends at a divergence, a script's failure or an unmet goal is the very one that is wanted.
    if let Some(trace) = trace
        && (run.has_failed || played.is_ok())
    {
        trace.finish()?;
    }
    played?;

    if let Some(gif) = gif {
        gif.finish()?;
    }
    if let Some(draft) = still {
        draft.finish_with(&output::png(&output::image_of(&framing.frame(&run.game)))?)?;
    }
    // A state that cannot be printed does not cost the save.
    let mut printed = Ok(());
    if let Some(mut state) = state {
        printed = state.write(&run.game);
        if printed.is_ok() {
            state.finish()?;
        }
    }
    if let Some(path) = &args.save {
        save_when_free(&mut run.game, path)?;
        keep_id_for_saves(&project);
    }
    if !has_other_work && args.trace.is_none() {
        crate::error::tell(format!(
            "ran {} ticks; add -o FILE.png or --state - to see the result",
            run.played
        ));
    }
    printed
}

/// Lets a scene play to its end first. A dialogue would wait for ever, and is an error.
fn save_when_free(game: &mut Game, path: &Path) -> Result<()> {
    for _ in 0..crate::limits::TICKS.most {
        if !game.sim.world.is_in_scene() || game.sim.world.dialogue().is_some() {
            break;
        }
        game.try_tick(Input::NONE)?;
    }
    game.save(path).map_err(|error| error.in_file(path))
}
