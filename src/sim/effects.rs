//! Visual effects: tint, weather, shakes, flashes, pictures and emotes. They affect no rule of play, and use no random
//! numbers.

use crate::content::show::{Rgb, WHITE, Weather};
use crate::error::Result;
use crate::math::Point;
use crate::sim::{Sim, Who};

const EMOTE_TICKS: u32 = 40;
/// Beyond this many emotes at once, the oldest is removed.
pub const MOST_EMOTES: usize = 256;

#[derive(Clone, Default)]
pub struct Effects {
    /// The story's tint and weather, which hold on every map that has none of its own.
    pub tint: Tinting,
    pub weather: Weather,
    /// The tint and weather that orders have put in place of this map's own, until the hero leaves it.
    pub tint_here: Option<Tinting>,
    pub weather_here: Option<Weather>,
    /// The tint of the map that the screen is scrolling away from.
    pub tint_behind: Option<Rgb>,
    /// A shake of the screen, with its strength in pixels.
    pub shake: Option<(Span, u8)>,
    pub flash: Option<(Span, Rgb)>,
    pub picture: Option<String>,
    /// The oldest emote comes first.
    pub emotes: Vec<Emote>,
    /// For each line of a HUD that has fading ones: a hash of its variables, and the ticks that it has been on show since
    /// they changed.
    pub hud_ages: Vec<(u64, u32)>,
}

/// A stretch of the world's ticks. Those go on through a scene or a hit-stop, so no effect freezes halfway.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub began: u64,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
pub struct Tinting {
    pub from: Rgb,
    pub to: Rgb,
    pub span: Span,
}

#[derive(Clone)]
pub struct Emote {
    pub who: Who,
    pub name: String,
    pub span: Span,
    pub hold: Hold,
}

/// An emote that is given no ticks stays up for as long as the line of dialogue that follows it.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    ForNextLine,
    ForThisLine,
    No,
}

impl Span {
    pub fn age(self, tick: u64) -> u64 {
        tick.saturating_sub(self.began)
    }

    /// The ticks that are left of it.
    pub fn left(self, tick: u64) -> u32 {
        u64::from(self.ticks).saturating_sub(self.age(tick)) as u32
    }
}

impl Default for Tinting {
    fn default() -> Tinting {
        Tinting { from: WHITE, to: WHITE, span: Span::default() }
    }
}

impl Tinting {
    fn at(self, tick: u64) -> Rgb {
        between(self.from, self.to, self.span.left(tick).into(), self.span.ticks.max(1).into())
    }
}

/// The colour with `left` of `whole` still to go on the way to `to`.
fn between(from: Rgb, to: Rgb, left: i64, whole: i64) -> Rgb {
    std::array::from_fn(|channel| {
        let from = i64::from(from[channel]);
        let to = i64::from(to[channel]);
        (to + (from - to) * left / whole) as u8
    })
}

impl Effects {
    pub fn enter_map(&mut self) {
        self.tint_here = None;
        self.weather_here = None;
    }

    pub fn begin_line(&mut self) {
        for emote in &mut self.emotes {
            emote.hold = if emote.hold == Hold::ForNextLine { Hold::ForThisLine } else { Hold::No };
        }
    }
}

impl Sim {
    /// What the map's colours are multiplied by now, if anything.
    pub fn tint(&self) -> Option<Rgb> {
        let effects = &self.world.effects;
        let tick = self.world.tick;
        let mut color = match self.map().ambience.tint {
            Some(own) => effects.tint_here.map_or(own, |ordered| ordered.at(tick)),
            None => effects.tint.at(tick),
        };
        if let Some(scroll) = self.scroll() {
            let left = scroll.left_of(Point::new(256, 0)).x;
            color = between(effects.tint_behind.unwrap_or(WHITE), color, left.into(), 256);
        }
        (color != WHITE).then_some(color)
    }

    pub fn weather(&self) -> Weather {
        match self.map().ambience.weather {
            Some(own) => self.world.effects.weather_here.unwrap_or(own),
            None => self.world.effects.weather,
        }
    }

    pub fn emote_of(&self, who: Who) -> Option<&Emote> {
        self.world.effects.emotes.iter().find(|emote| emote.who == who)
    }
}

pub fn show_emote(sim: &mut Sim, who: Who, name: Option<String>, ticks: Option<u32>) -> Result<()> {
    if let Some(name) = &name {
        sim.content.emote_named(name)?;
    }
    let mut span = Span { began: sim.world.tick, ticks: ticks.unwrap_or(EMOTE_TICKS) };
    // A routine may ask for the same emote on every tick. The emote is then extended, so that it does not keep popping
    // up.
    if let Some(old) = sim.emote_of(who).filter(|old| Some(&old.name) == name.as_ref()) {
        let age = old.span.age(span.began).min(EMOTE_TICKS.into());
        span = Span { began: span.began - age, ticks: span.ticks + age as u32 };
    }
    let emotes = &mut sim.world.effects.emotes;
    emotes.retain(|emote| emote.who != who);
    let Some(name) = name else { return Ok(()) };
    if emotes.len() >= MOST_EMOTES {
        emotes.remove(0);
    }
    emotes.push(Emote { who, name, span, hold: if ticks.is_some() { Hold::No } else { Hold::ForNextLine } });
    Ok(())
}

/// Ends the emotes whose time is up.
pub fn age_emotes(sim: &mut Sim) {
    let tick = sim.world.tick;
    let is_speaking = sim.world.dialogue().is_some();
    let is_held = |emote: &Emote| is_speaking && emote.hold == Hold::ForThisLine;
    sim.world.effects.emotes.retain(|emote| emote.span.left(tick) > 0 || is_held(emote));
}
