//! Which frame of its sheet a character shows. A clip plays to its end here, long after play has moved on.

use crate::content::sheet::{ATTACK, DEFEAT, HURT, PUSH, Pose, Sheet};
use crate::sim::{Activity, Body, CharacterId, ClipTimer, Corpse, Rules, Sim, TimedClip};

/// Stored play of older rules is drawn as it was, with each clip cut short, so that its baselines still match.
fn plays_whole(sim: &Sim) -> bool {
    sim.world.rules >= Rules::Three
}

fn clip_of(timed: TimedClip) -> &'static str {
    match timed {
        TimedClip::Attack => ATTACK,
        TimedClip::Hurt => HURT,
        TimedClip::Fall => DEFEAT,
    }
}

pub(super) fn pose_of<'a>(sim: &Sim, sheet: &'a Sheet, id: CharacterId) -> &'a Pose {
    let body = sim.body(id);
    let character = sim.character(id);
    let timers = || {
        sim.world
            .clip_timers
            .of(character.who)
            .filter(|_| plays_whole(sim) && sim.characters().named(id).is_some())
    };
    let latest = |timed: TimedClip| timers().find(|timer| timer.clip == timed);
    // Attacks or hits that come faster than their clip lasts hurry it, so that each is still seen whole.
    let playing = |timed: TimedClip, age: u16| {
        let most = latest(timed).map_or(u32::MAX, |timer| timer.interval.into());
        sheet.playing_within(clip_of(timed), body.facing, age.into(), most)
    };
    let is_unfinished = |timer: &&ClipTimer| {
        let length = sheet.length(clip_of(timer.clip), body.facing).unwrap_or(0);
        timer.clip != TimedClip::Fall && u32::from(timer.age) < length.min(timer.interval.into())
    };
    let unfinished = || {
        let timer = timers().filter(is_unfinished).min_by_key(|timer| timer.age)?;
        playing(timer.clip, timer.age)
    };
    // A scene stops the count of an attack's cooldown, but not its clip.
    let age_of =
        |timed: TimedClip, counted: u16| latest(timed).map_or(counted, |timer| timer.age.max(counted));
    let own = match sim.activity(id) {
        Activity::Attacking(age) => {
            playing(TimedClip::Attack, age_of(TimedClip::Attack, age)).or_else(unfinished)
        }
        Activity::Hurt(age) => playing(TimedClip::Hurt, age_of(TimedClip::Hurt, age)).or_else(unfinished),
        Activity::Fallen => sheet.playing(
            DEFEAT,
            body.facing,
            latest(TimedClip::Fall).map_or(u64::MAX, |timer| timer.age.into()),
        ),
        Activity::Running => unfinished().or(body.stride().map(|walked| sheet.running(body.facing, walked))),
        Activity::Pushing => sheet.playing(PUSH, body.facing, sim.world.tick).or_else(unfinished),
        Activity::None => unfinished(),
    };
    let ordered = character
        .state
        .clip
        .as_ref()
        .and_then(|clip| sheet.playing(&clip.name, body.facing, clip.age.into()));
    // A spawned character starts at its first frame. The others are offset by their ids, so that they do not all
    // animate in step.
    let tick = if character.is_spawned() {
        character.state.age.into()
    } else {
        sim.world.tick + 7 * id.index() as u64
    };
    ordered.or(own).unwrap_or_else(|| sheet.pose(body.facing, body.stride(), tick))
}

/// A corpse plays its `defeat` clip, lies for what is left of a moment, and blinks before it goes.
pub(super) fn pose_of_corpse<'a>(sim: &Sim, sheet: &'a Sheet, corpse: &Corpse) -> Option<&'a Pose> {
    const LEAST_TICKS: u32 = 26;
    const BLINK_TICKS: u32 = 10;
    let most = if plays_whole(sim) { u32::from(Corpse::TICKS) - BLINK_TICKS } else { u32::MAX };
    let length = if plays_whole(sim) { sheet.length(DEFEAT, corpse.facing)? } else { 0 };
    let blinks_from = length.clamp(LEAST_TICKS, most);
    let age = u32::from(corpse.age);
    let shows = age < blinks_from || (age < blinks_from + BLINK_TICKS && age.is_multiple_of(2));
    sheet.playing_within(DEFEAT, corpse.facing, age, most).filter(|_| shows)
}

/// Whether a character shows its `defeat` clip, which the flash of the last hit would hide.
pub(super) fn is_falling(sim: &Sim, sheet: &Sheet, body: &Body) -> bool {
    body.health == Some(0) && plays_whole(sim) && sheet.length(DEFEAT, body.facing).is_some()
}
