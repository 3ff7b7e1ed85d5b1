//! How fishing plays. All of its state is in the story's variables, and all of its chance comes from `roll`.

use tilewalk::{Context, Error, Input, Value};

/// The ticks for which the float flies out, and for which a landed fish flies back.
pub const FLIGHT: i32 = 18;
/// The length of the bar, and how far the net reaches to each side of its middle.
pub const BAR: i32 = 1000;
pub const REACH: i32 = 150;
/// The fish is landed when `reeled` comes to this, and lost when it comes to 0.
pub const LANDED: i32 = 400;
/// A fish tries the bait once in so many ticks.
pub const NIBBLE: i32 = 36;

/// `>>> fish PLACE STRENGTH` runs once a tick, until `phase` says how it has ended.
pub fn fish(game: &mut Context) -> Result<(), Error> {
    let phase = game.variable("phase")?.to_string();
    let clock = number(game, "clock")? + 1;
    let is_held = game.held().contains(Input::ACTION);
    let next = match phase.as_str() {
        "cast" if clock == FLIGHT => "wait",
        // The key that cast the line may still be down at first.
        "wait" if is_held && clock > NIBBLE / 2 => "early",
        "wait" if clock % NIBBLE == 0 => nibble(game, clock)?,
        "bite" if is_held => "reel",
        "bite" if clock > 20 => "late",
        "reel" => reel(game, is_held)?,
        "leap" if clock == FLIGHT => "landed",
        "cast" | "wait" | "bite" | "leap" => &phase,
        _ => cast(game)?,
    };
    match next {
        _ if next == phase => {}
        "cast" | "bite" | "landed" => game.play_sound(next)?,
        "early" | "late" | "lost" => game.play_sound("lost")?,
        _ => {}
    }
    if !matches!(next, "landed" | "early" | "late" | "lost") {
        game.repeat();
    }
    game.set_variable("clock", if next == phase { clock } else { 0 })?;
    game.set_variable("phase", next)
}

/// `{weigh(STRENGTH)}` is a likely weight for such a fish, in grams.
pub fn weigh(game: &mut Context) -> Result<Value, Error> {
    let strength = game.argument(0).to_int().clamp(1, 3);
    Ok((strength.pow(3) * (120 + game.roll(60) as i32)).into())
}

fn cast(game: &mut Context) -> Result<&'static str, Error> {
    // A PLACE comes as two arguments.
    for (index, name) in ["float_x", "float_y", "strength"].into_iter().enumerate() {
        game.set_variable(name, game.argument(index))?;
    }
    for name in ["fish", "fish_goal", "net"] {
        game.set_variable(name, BAR / 2)?;
    }
    game.set_variable("net_speed", 0)?;
    game.set_variable("reeled", LANDED / 3)?;
    Ok("cast")
}

fn nibble(game: &mut Context, clock: i32) -> Result<&'static str, Error> {
    if clock > NIBBLE && game.roll(2) == 1 {
        return Ok("bite");
    }
    game.play_sound("nibble")?;
    Ok("wait")
}

/// The fish darts along the bar. The key pushes the net to the right, and it falls back to the left.
fn reel(game: &mut Context, is_held: bool) -> Result<&'static str, Error> {
    let strength = number(game, "strength")?;
    if game.roll(45 - 7 * strength as u32) == 1 {
        let goal = game.roll(BAR as u32) as i32;
        game.set_variable("fish_goal", goal)?;
    }
    let pace = 3 + 4 * strength;
    let mut fish = number(game, "fish")?;
    fish += (number(game, "fish_goal")? - fish).clamp(-pace, pace);

    let speed = (number(game, "net_speed")? + if is_held { 2 } else { -2 }).clamp(-22, 22);
    let unbounded = number(game, "net")? + speed;
    let net = unbounded.clamp(REACH, BAR - REACH);
    let reeled = number(game, "reeled")? + if (fish - net).abs() <= REACH { 2 } else { -3 };

    game.set_variable("fish", fish)?;
    game.set_variable("net", net)?;
    game.set_variable("net_speed", if net == unbounded { speed } else { 0 })?;
    game.set_variable("reeled", reeled.clamp(0, LANDED))?;
    Ok(match reeled {
        ..=0 => "lost",
        LANDED.. => "leap",
        _ => "reel",
    })
}

fn number(game: &Context, name: &str) -> Result<i32, Error> {
    Ok(game.variable(name)?.to_int())
}
