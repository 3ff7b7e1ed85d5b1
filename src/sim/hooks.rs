//! The one place where events become knots of the story.

use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::value::Value;
use crate::sim::event::Event;
use crate::sim::{Call, Character, Fade, Purpose, Script, Sim, Who, background, travel};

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
            sim.world
                .calls
                .extend(knot.map(|knot| Call { other: Some(Who::Hero), ..Call::of(knot, Who::Hero) }));
        }
        Event::EnteredMap => {
            let knot = sim.map().custom.get("script").and_then(Value::as_name);
            sim.world.calls.extend(sim.world.here.due.drain(..));
            sim.world.calls.extend(knot.map(|knot| Call::of(knot, Who::Hero)));
        }
        Event::ChoseEntry(entry) => {
            sim.world.calls.push_back(Call::of(sim.content.menu[entry].knot.clone(), Who::Hero));
        }
        Event::UsedItem(item) => {
            let knot = sim.content.items[item].knot.clone();
            sim.world.calls.extend(knot.map(|knot| Call::of(knot, Who::Hero)));
        }
    }
}

/// Queues the knot that a property names, if it names one.
fn queue(sim: &mut Sim, this: Who, hook: &'static str, other: Who) {
    let call = |knot| Call { other: Some(other), hook: Some(hook), ..Call::of(knot, this) };
    let call = owner(sim, this).and_then(|owner| owner.knot(sim, hook)).map(call);
    sim.world.calls.extend(call);
}

/// What has hooks.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Character { map: usize, character: &'a Character },
    Object(ObjectRef),
}

fn owner(sim: &Sim, who: Who) -> Option<Owner<'_>> {
    match who {
        Who::Object(object) if sim.content.object(object).class != Class::Npc => Some(Owner::Object(object)),
        _ => sim
            .world
            .find(who)
            .map(|(map, id)| Owner::Character { map, character: sim.world.map(map).characters.get(id) }),
    }
}

impl Owner<'_> {
    fn knot(self, sim: &Sim, hook: &str) -> Option<String> {
        match self {
            Owner::Character { character, .. } => character.properties.get(hook)?.as_name(),
            Owner::Object(object) => sim.named_by(object, hook),
        }
    }

    /// A defeat does not hide anyone, so the last blow still runs `on_hit`.
    fn is_hidden(self, sim: &Sim) -> bool {
        match self {
            Owner::Character { character, .. } => !character.properties.active,
            Owner::Object(object) => !sim.world.map(object.map).objects[object.index].active,
        }
    }

    fn map(self) -> usize {
        match self {
            Owner::Character { map, .. } | Owner::Object(ObjectRef { map, .. }) => map,
        }
    }
}

/// Takes the next knot that is due, as things stand now: the knots before it may have changed its owner, or moved the hero.
pub fn next_scene(sim: &mut Sim) -> Option<Script> {
    let rules = sim.world.rules;
    loop {
        let mut call = sim.world.calls.pop_front()?;
        let owner = owner(sim, call.this);
        if let Some((hook, owner)) = call.hook.zip(owner).filter(|_| rules.due_hooks_can_lapse()) {
            let Some(knot) = owner.knot(sim, hook).filter(|_| !owner.is_hidden(sim)) else { continue };
            call.knot = knot;
        }
        call.far_map =
            owner.map(Owner::map).filter(|&map| map != sim.world.current && rules.hooks_keep_their_map());
        let self_is_defeated = call.hook == Some("on_hit") && background::is_defeated_npc(sim, call.this);
        return Some(Script {
            due_before: sim.world.calls.len(),
            self_is_defeated,
            ..Script::new(call, Purpose::Called)
        });
    }
}

fn defeated(sim: &mut Sim, who: Who, by: Option<Who>) {
    let Some((map, id)) = sim.world.find(who) else { return };
    if let Some(trace) = sim.trace.as_mut().filter(|_| who == Who::Hero) {
        trace.defeated_at = Some(sim.world.tick);
    }
    if background::is_defeated_npc(sim, who) {
        background::stop_knots_of(sim, who);
    }
    // After a blow, the hooks that are due are those of the blows that led to it. After `set`, they come too late.
    if by.is_none() && who != Who::Hero && sim.world.rules.due_hooks_can_lapse() {
        sim.world.calls.retain(|call| call.this != who || call.hook.is_none());
    }
    let knot = sim.world.map(map).characters.get(id).properties.on_defeat.clone();
    let call =
        knot.filter(|_| sim.content.story.is_some()).map(|knot| Call { other: by, ..Call::of(knot, who) });
    if map != sim.world.current && by.is_none() {
        // Nobody has seen it fall, so its knot waits for the hero to come.
        let call = call.filter(|_| sim.world.rules.distant_defeats_count());
        sim.world.map_mut(map).due.extend(call);
    } else if who == Who::Hero && call.is_none() {
        travel::respawn(sim);
        sim.world.fade = Fade { level: Fade::BLACK, out: false };
    } else {
        sim.world.calls.extend(call);
    }
}
