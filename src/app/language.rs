//! Which of a game's languages the player gets: the one that they have chosen, or else their system's.

use super::App;
use super::checkpoint::is_saveable;
use super::options::Adjustment;
use crate::error::Result;
use crate::game::{Options, Start};
use crate::pilot::{Phase, phase};
use crate::save;

#[derive(Default)]
pub struct LanguagePreference {
    /// The system's languages, the best first.
    system: Vec<String>,
    /// The command line has settled the language, until the player chooses another.
    is_given: bool,
}

impl LanguagePreference {
    /// Play that is scripted or recorded is the same on every system.
    pub fn new(options: &Options) -> LanguagePreference {
        let is_scripted = options.input.is_some() || options.replay.is_some() || options.record.is_some();
        LanguagePreference { system: Vec::new(), is_given: is_scripted || options.language.is_some() }
    }
}

impl App {
    pub fn set_system_languages(&mut self, codes: Vec<String>) {
        self.language.system = codes;
        self.follow_language();
    }

    fn wanted_language(&self) -> usize {
        let language = &self.project.content.language;
        if self.language.is_given {
            return language.chosen;
        }
        let mut preferred = self.settings.language.iter().chain(&self.language.system);
        preferred.find_map(|code| language.nearest(code)).unwrap_or(0)
    }

    /// The value of the row in Options.
    pub(super) fn language_name(&self) -> String {
        let content = &self.project.content;
        let own = &content.language.all[self.wanted_language()];
        let can_show = own.name.chars().all(|letter| content.ui.font.has(letter));
        if can_show { own.name.clone() } else { own.code.clone() }
    }

    pub(super) fn adjust_language(&mut self, adjustment: Adjustment) {
        let all = &self.project.content.language.all;
        let code = all[adjustment.index(self.wanted_language(), all.len())].code.clone();
        self.language.is_given = false;
        self.change_settings(|settings| settings.language = Some(code.clone()));
        self.follow_language();
    }

    /// Puts the menus into the language that is wanted, and the game in play as soon as it can be.
    pub(super) fn follow_language(&mut self) {
        let read = self.project.in_language(self.project.content.language.code_of(self.wanted_language()));
        let Some(project) = self.report(read) else { return };
        self.project = project;
        self.bring_play_into_language();
        self.name_buttons();
        self.refresh_menu();
    }

    /// A replay has one language from its start to its end, so play goes on from a save. A scene cannot be saved, and so is
    /// played out in the language that it began in.
    pub(super) fn bring_play_into_language(&mut self) {
        let sim = &self.run.game.sim;
        if sim.content.language.code() == self.project.content.language.code()
            || sim.content.id != self.project.content.id
        {
            return;
        }
        if self.run.played == 0 || (is_saveable(&sim.world) && phase(sim) == Phase::Free && !self.is_scripted)
        {
            let restarted = self.restart_in_language();
            self.report(restarted);
        }
    }

    fn restart_in_language(&mut self) -> Result<()> {
        let start = match self.run.history.as_ref().filter(|_| self.run.played == 0) {
            Some(history) => Start { language: None, ..history.start.clone() },
            None => self.start_from(Some(save::to_text(&self.run.game.sim)?)),
        };
        let sim = start.sim(&self.project)?;
        self.restart(start, sim);
        Ok(())
    }
}
