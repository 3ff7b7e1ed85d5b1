//! The rows of the Options page. A new one is one entry of [`OPTIONS`], its label in `content/words.rs`, and its field of the settings.

use super::App;
use super::settings::{Fill, LOUDEST, TEXT_SPEEDS};

/// How the player has asked for a value to change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    Left,
    Right,
    /// The row was chosen. That is as `Right`, but the last value leads to the first.
    Cycle,
}

pub struct OptionRow {
    /// In English.
    pub label: &'static str,
    pub is_offered: fn(&App) -> bool,
    pub value: fn(&App) -> String,
    pub change: fn(&mut App, Adjustment),
}

const FILLS: [(&str, Fill); 3] =
    [("off", Fill::Never), ("in full screen", Fill::FullScreen), ("on", Fill::Always)];

pub const OPTIONS: &[OptionRow] = &[
    OptionRow {
        label: "Language",
        is_offered: |app| app.project.content.language.all.len() > 1,
        value: App::language_name,
        change: App::adjust_language,
    },
    OptionRow {
        label: "Music",
        is_offered: |app| !app.project.content.music.is_empty(),
        value: |app| format!("{} / {LOUDEST}", app.settings.music),
        change: |app, adjustment| {
            let volume = adjustment.volume(app.settings.music);
            app.change_settings(|settings| settings.music = volume);
        },
    },
    OptionRow {
        label: "Sound",
        is_offered: |_| true,
        value: |app| format!("{} / {LOUDEST}", app.settings.sound),
        change: |app, adjustment| {
            let volume = adjustment.volume(app.settings.sound);
            app.change_settings(|settings| settings.sound = volume);
        },
    },
    OptionRow {
        label: "Text speed",
        is_offered: |_| true,
        value: |app| name_of(app, &TEXT_SPEEDS, app.settings.text_speed),
        change: |app, adjustment| {
            let speed = adjustment.among(&TEXT_SPEEDS, app.settings.text_speed);
            app.change_settings(|settings| settings.text_speed = speed);
        },
    },
    OptionRow {
        label: "Always run",
        is_offered: |_| true,
        value: |app| on_or_off(app, app.settings.always_run),
        change: |app, _| {
            let always_run = !app.settings.always_run;
            app.change_settings(|settings| settings.always_run = always_run);
        },
    },
    OptionRow {
        label: "Less flashing and shaking",
        is_offered: |_| true,
        value: |app| on_or_off(app, app.reduces_motion()),
        change: |app, _| {
            let reduces_motion = !app.reduces_motion();
            app.change_settings(|settings| settings.reduce_motion = Some(reduces_motion));
        },
    },
    OptionRow {
        label: "Full screen",
        is_offered: |_| true,
        value: |app| on_or_off(app, app.settings.full_screen),
        change: |app, _| app.toggle_full_screen(),
    },
    OptionRow {
        label: "Stretch",
        // A page always fills its frame.
        is_offered: |app| !app.environment.is_page,
        value: |app| name_of(app, &FILLS, app.settings.fill),
        change: |app, adjustment| {
            let fill = adjustment.among(&FILLS, app.settings.fill);
            app.change_settings(|settings| settings.fill = fill);
        },
    },
];

impl Adjustment {
    /// The next of `count` values.
    pub fn index(self, index: usize, count: usize) -> usize {
        match self {
            Adjustment::Left => index.saturating_sub(1),
            Adjustment::Right => (index + 1).min(count - 1),
            Adjustment::Cycle => (index + 1) % count,
        }
    }

    fn volume(self, volume: u8) -> u8 {
        self.index(volume.into(), usize::from(LOUDEST) + 1) as u8
    }

    fn among<T: Copy + PartialEq>(self, values: &[(&str, T)], value: T) -> T {
        values[self.index(index_of(values, value), values.len())].1
    }
}

fn index_of<T: PartialEq>(values: &[(&str, T)], value: T) -> usize {
    values.iter().position(|(_, own)| *own == value).unwrap_or(0)
}

fn name_of<T: PartialEq>(app: &App, values: &[(&str, T)], value: T) -> String {
    app.project.content.words.of(values[index_of(values, value)].0).to_owned()
}

fn on_or_off(app: &App, is_on: bool) -> String {
    name_of(app, &[("off", false), ("on", true)], is_on)
}

impl App {
    /// Until the player has chosen, this follows their system.
    pub(super) fn reduces_motion(&self) -> bool {
        self.settings.reduce_motion.unwrap_or(self.environment.reduces_motion)
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let full_screen = !self.settings.full_screen;
        self.change_settings(|settings| settings.full_screen = full_screen);
    }
}
