//! The orders that change only what is seen and heard.

use crate::content::order::Argument;
use crate::content::show::{Rgb, WHITE, Weather};
use crate::content::speech::{Layout, Speech};
use crate::content::text::Text;
use crate::error::Result;
use crate::sim::effects::{Span, Tinting};
use crate::sim::orders::call::OrderCall;
use crate::sim::{Camera, Dialogue, Wait, effects};

pub fn camera_follows(call: &mut OrderCall) -> Result<Wait> {
    // This refuses an object that is not on the map.
    call.tile(0)?;
    call.sim.world.camera = Camera::Follow(call.who(0)?);
    Ok(Wait::Nothing)
}

pub fn camera_pans(call: &mut OrderCall) -> Result<Wait> {
    let ticks = call.order.ticks(1);
    call.sim.world.camera = Camera::Pan { from: call.sim.camera(), to: call.tile(0)?, ticks, elapsed: 0 };
    if call.sim.world.rules.pans_replace_pans() {
        call.script.pending.retain(|wait| !matches!(wait, Wait::Camera));
    }
    Ok(if ticks == 0 { Wait::Nothing } else { Wait::Camera })
}

pub fn fade(call: &mut OrderCall) -> Result<Wait> {
    call.sim.world.fade.out = call.order.name(0) == "out";
    Ok(Wait::Fade)
}

pub fn emote(call: &mut OrderCall) -> Result<Wait> {
    let who = call.sim.character(call.actor(0)?).who;
    let name = call.order.optional_name(1).map(str::to_owned);
    let ticks = call.order.optional_number(2).map(i32::unsigned_abs);
    effects::show_emote(call.sim, who, name, ticks)?;
    Ok(Wait::for_ticks(ticks.unwrap_or(0)))
}

pub fn picture(call: &mut OrderCall) -> Result<Wait> {
    let name = call.order.optional_name(0);
    if let Some(name) = name {
        call.sim.content.picture_named(name)?;
    }
    call.sim.world.effects.picture = name.map(str::to_owned);
    Ok(Wait::Nothing)
}

pub fn tint(call: &mut OrderCall) -> Result<Wait> {
    let span = span(call, 1);
    let tinting = Tinting { from: call.sim.tint().unwrap_or(WHITE), to: color(call, 0), span };
    match call.sim.map().ambience.tint {
        Some(_) => call.sim.world.effects.tint_here = Some(tinting),
        None => call.sim.world.effects.tint = tinting,
    }
    Ok(Wait::for_ticks(span.ticks))
}

pub fn shake(call: &mut OrderCall) -> Result<Wait> {
    const USUAL_PIXELS: i32 = 6;
    let span = span(call, 0);
    call.sim.world.effects.shake = Some((span, call.order.optional_number(1).unwrap_or(USUAL_PIXELS) as u8));
    Ok(Wait::for_ticks(span.ticks))
}

pub fn flash(call: &mut OrderCall) -> Result<Wait> {
    let span = span(call, 1);
    call.sim.world.effects.flash = Some((span, color(call, 0)));
    Ok(Wait::for_ticks(span.ticks))
}

pub fn weather(call: &mut OrderCall) -> Result<Wait> {
    let weather = Weather::parse(call.order.name(0))?;
    match call.sim.map().ambience.weather {
        Some(_) => call.sim.world.effects.weather_here = Some(weather),
        None => call.sim.world.effects.weather = weather,
    }
    Ok(Wait::Nothing)
}

pub fn sound(call: &mut OrderCall) -> Result<Wait> {
    call.sim.sounds.push(call.order.name(0).to_owned().into());
    Ok(Wait::Nothing)
}

pub fn music(call: &mut OrderCall) -> Result<Wait> {
    call.sim.world.music = call.order.optional_name(0).map(str::to_owned);
    call.sim.world.music_fade = call.order.ticks(1);
    Ok(Wait::for_ticks(call.order.ticks(1)))
}

pub fn panel(call: &mut OrderCall) -> Result<Wait> {
    Ok(empty_page(call, Layout::Panel))
}

pub fn credits(call: &mut OrderCall) -> Result<Wait> {
    Ok(empty_page(call, Layout::Credits))
}

/// The script fills it with the lines that follow.
fn empty_page(call: &OrderCall, layout: Layout) -> Wait {
    let words: Vec<&str> = (0..call.order.arguments.len()).map(|index| call.order.name(index)).collect();
    let written = words.join(" ");
    let title = Some(Text::new(&call.sim.content.language.phrases.translate(&written), true).plain())
        .filter(|title| !title.is_empty());
    Wait::Dialogue(Dialogue::new(Speech::page(layout, title, Vec::new()).into()))
}

/// The ticks that an argument gives, counted from now.
fn span(call: &OrderCall, index: usize) -> Span {
    Span { began: call.sim.world.tick, ticks: call.order.ticks(index) }
}

/// The colour that an argument gives, or white if it was left out.
fn color(call: &OrderCall, index: usize) -> Rgb {
    if let Argument::Color(color) = call.order.argument(index) { *color } else { WHITE }
}
