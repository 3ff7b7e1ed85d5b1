//! Takes an edited game into play, or another game. Whoever calls this has read the files.

use crate::app::App;
use crate::error::Result;
use crate::game::{Project, Start};
use crate::save::Edit;

/// A game as it is after an edit, made ready to take the place of the one in play. That can be done on any thread.
pub struct Reload {
    project: Project,
    edit: Edit,
}

impl Reload {
    pub fn new(old: &Project, project: Project) -> Reload {
        Reload { edit: Edit::new(&old.content, &project.content), project }
    }

    /// Play goes on from where it was. This gives what is left of the old game, which may be slow to free.
    pub fn apply(self, app: &mut App) -> Result<Box<dyn Send>> {
        let Reload { project, edit } = self;
        let old_maps = app.run.game.sim.world.away.clone();
        if project.content.plays_like(&app.run.game.sim.content) {
            app.run.game.sim.swap_art(project.content.clone());
        } else {
            // A scene cannot go on in a changed game, and half of one must not stay in the world.
            let now = &app.run.game.sim;
            let earlier = if now.world.is_in_scene() { app.before_the_scene().ok() } else { None };
            // Play goes on from a save, so that a case written later still starts where it should.
            let (text, sim) = edit.carry_over(earlier.as_ref().unwrap_or(now))?;
            let start = Start { layers: project.reading.named.clone(), ..app.start_from(Some(text)) };
            let saved = app.saver().write_pending();
            app.report(saved);
            app.restart(start, sim);
            if earlier.is_some() {
                app.notices.say("The game has changed, so play goes on from just before the scene");
            }
        }
        let new_problem = project
            .problems
            .iter()
            .find(|(_, new)| app.project.problems.iter().all(|(_, old)| old.detail() != new.detail()));
        if let Some((_, error)) = new_problem {
            app.notices.show_error(error);
        }
        Ok(Box::new((std::mem::replace(&mut app.project, project), old_maps, edit)))
    }
}

/// Starts another game. The hero keeps a sheet that has been swapped in.
pub fn open_game(app: &mut App, project: Project) -> Result<()> {
    app.saver().autosave_before_replacing(None)?;
    app.games.clear();
    app.project = project;
    app.run.art.named.clear();
    app.run.game.art_overrides.named.clear();
    app.notices.reload_error = None;
    app.log = Default::default();
    app.new_game();
    Ok(())
}
