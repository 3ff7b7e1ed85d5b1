//! The one place where events become knots of the story.

use crate::content::value::Value;
use crate::sim::event::Event;
use crate::sim::{Call, Fade, Sim, Who, travel};

/// Queues the knot of each event that has been reported. Call it before anything reads the queue of knots.
pub fn dispatch(sim: &mut Sim) {
    for index in 0..sim.events.len() {
        let event = sim.events[index];
        handle(sim, event);
    }
    sim.events.clear();
}

fn handle(sim: &mut Sim, event: Event) {
    match event {
        Event::Addressed(who) => queue(sim, who, "script", Who::Hero),
        Event::Touched(who) => queue(sim, who, "on_touch", Who::Hero),
        Event::Hit { target, by } => queue(sim, target, "on_hit", by),
        Event::Entered { trigger, by } => queue(sim, Who::Object(trigger), "script", by),
        Event::Left { trigger, by } => queue(sim, Who::Object(trigger), "on_leave", by),
        Event::Defeated { who, by } => defeated(sim, who, by),
        Event::SteppedOn(tile) => {
            let knot = sim.terrain().ground(tile).on_step.clone();
            sim.world.calls.extend(knot.map(|knot| Call { knot, this: Who::Hero, other: Some(Who::Hero) }));
        }
        Event::EnteredMap => {
            let knot = sim.map().custom.get("script").and_then(Value::as_name);
            sim.world.calls.extend(sim.world.here.due.drain(..));
            sim.world.calls.extend(knot.map(|knot| Call::of(knot, Who::Hero)));
        }
        Event::UsedItem(item) => {
            let knot = sim.content.items[item].knot.clone();
            sim.world.calls.extend(knot.map(|knot| Call::of(knot, Who::Hero)));
        }
    }
}

/// Queues the knot that a property names, if it names one.
fn queue(sim: &mut Sim, this: Who, property: &str, other: Who) {
    let knot = match (sim.characters().find(this), this) {
        (Some(id), _) => sim.properties(id).get(property).and_then(|value| value.as_name()),
        (None, Who::Object(object)) => sim.named_by(object, property),
        (None, _) => None,
    };
    sim.world.calls.extend(knot.map(|knot| Call { knot, this, other: Some(other) }));
}

fn defeated(sim: &mut Sim, who: Who, by: Option<Who>) {
    let Some((map, id)) = sim.world.find(who) else { return };
    let knot = sim.world.map(map).characters.get(id).properties.on_defeat.clone();
    let call = knot.filter(|_| sim.content.story.is_some()).map(|knot| Call { knot, this: who, other: by });
    if map != sim.world.current {
        // Its knot may speak of places on its own map, so it waits for the hero to come.
        let call = call.filter(|_| sim.world.rules.distant_defeats_count());
        sim.world.map_mut(map).due.extend(call);
    } else if who == Who::Hero && call.is_none() {
        travel::respawn(sim);
        sim.world.fade = Fade { level: Fade::BLACK, out: false };
    } else {
        sim.world.calls.extend(call);
    }
}
