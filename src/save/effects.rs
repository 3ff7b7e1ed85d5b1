//! Saves and restores the visual effects.

use super::names::{Restorer, name_of};
use super::record::stage::{Emote, Span, Stage, Weather};
use crate::content::Content;
use crate::content::show::{self, HARDEST_SHAKE};
use crate::limits;
use crate::sim::effects as live;

pub fn capture(content: &Content, effects: &live::Effects) -> Stage {
    // A scroll from map to map is a scene, in which nothing is saved.
    let live::Effects {
        tint_behind: _,
        tint,
        weather,
        tint_here,
        weather_here,
        shake,
        flash,
        picture,
        emotes,
        hud_ages,
    } = effects;
    let span = |live::Span { began, ticks }| (began, ticks);
    let tinting = |live::Tinting { from, to, span: own }| (from, to, span(own));
    let sky = |weather| match weather {
        show::Weather::Clear => Weather::None,
        show::Weather::Rain => Weather::Rain,
        show::Weather::Snow => Weather::Snow,
    };
    // Nothing is saved during a line of dialogue, so `ForThisLine` need not be stored.
    let emote = |live::Emote { who, name, span: own, hold }: &live::Emote| Emote {
        who: name_of(content, *who),
        name: name.clone(),
        span: span(*own),
        awaits_line: *hold == live::Hold::ForNextLine,
    };
    Stage {
        tint: Some(tinting(*tint)),
        weather: sky(*weather),
        tint_here: tint_here.map(tinting),
        weather_here: weather_here.map(sky),
        shake: shake.map(|(own, pixels)| (span(own), pixels)),
        flash: flash.map(|(own, color)| (span(own), color)),
        picture: picture.clone(),
        emotes: emotes.iter().map(emote).collect(),
        hud_ages: hud_ages.clone(),
    }
}

impl Restorer<'_> {
    /// A picture or an emote that the game no longer has is left out.
    pub(super) fn effects(&mut self, saved: Stage) {
        let Stage { tint, weather, tint_here, weather_here, shake, flash, picture, emotes, hud_ages } = saved;
        let span =
            |(began, ticks): Span| live::Span { began, ticks: ticks.min(2 * limits::TICKS.most as u32) };
        let tinting = |(from, to, own)| live::Tinting { from, to, span: span(own) };
        let sky = |weather| match weather {
            Weather::None => show::Weather::Clear,
            Weather::Rain => show::Weather::Rain,
            Weather::Snow => show::Weather::Snow,
        };
        let emote = |Emote { who, name, span: own, awaits_line }| {
            self.content.emote_named(&name).ok()?;
            let hold = if awaits_line { live::Hold::ForNextLine } else { live::Hold::No };
            Some(live::Emote { who: self.who(&who)?, name, span: span(own), hold })
        };
        self.world.effects = live::Effects {
            tint: tint.map(tinting).unwrap_or_default(),
            weather: sky(weather),
            tint_here: tint_here.map(tinting),
            tint_behind: None,
            weather_here: weather_here.map(sky),
            shake: shake.map(|(own, pixels)| (span(own), pixels.min(HARDEST_SHAKE))),
            flash: flash.map(|(own, color)| (span(own), color)),
            picture: picture.filter(|name| self.content.picture_named(name).is_ok()),
            emotes: emotes.into_iter().filter_map(emote).take(live::MOST_EMOTES).collect(),
            hud_ages,
        };
    }
}
