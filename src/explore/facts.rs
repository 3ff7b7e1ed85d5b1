//! What tells one point of a game from another. Time, luck, health and the exact places of people do not.

use super::lore::Lore;
use crate::content::ObjectRef;
use crate::content::property::Property;
use crate::content::traits::Behavior;
use crate::content::value::Value;
use crate::math::Mix;
use crate::pilot::{Stage, stage};
use crate::sim::{Actor, HERO, Purpose, Role, Sim, Who};

/// What a fact is about. The low numbers are the story's gauges.
pub type Slot = u64;
/// A value is never 0, which stands for "as at the game's start".
pub type Fact = (Slot, u64);

const WORLDLY: Slot = 1 << 61;
/// What will soon be over by itself, and so is no progress.
const PASSING: Slot = 3 << 60;
const BLOCK: Slot = 1 << 62;
/// Where the hero can walk without setting anything off.
pub const PLACE: Slot = u64::MAX - 1;
/// The choice or the shop that waits for the player.
pub const TALK: Slot = u64::MAX;

/// The end of a block's value is how far it is from a plate.
const DISTANCE_BITS: u32 = 12;
const FARTHEST: u64 = (1 << DISTANCE_BITS) - 1;

/// Properties that are read from the character itself; and those that change only looks, unless the story asks for them.
const IDLE_PROPERTIES: [&str; 3] = ["active", "health", "facing"];
const LOOKS: [&str; 3] = ["sheet", "light", "bar"];
const MILESTONES: Slot = 1 << 32;
/// More of one kind than this are all the same.
const MOST_SPAWNED: u64 = 4;

/// In the order of their slots.
#[derive(Clone, Default, PartialEq)]
pub struct Facts(pub Box<[Fact]>);

pub fn is_of_story(slot: Slot) -> bool {
    slot < WORLDLY
}

pub fn is_passing(slot: Slot) -> bool {
    (PASSING..BLOCK).contains(&slot)
}

pub fn is_block(slot: Slot) -> bool {
    (BLOCK..PLACE).contains(&slot)
}

/// Whether a block has come nearer to a plate. Any first move may have.
pub fn nears_a_plate((slot, value): Fact, before: &Facts) -> bool {
    let distance = |value: u64| if value == 0 { FARTHEST } else { value & FARTHEST };
    is_block(slot) && distance(value) < distance(before.get(slot))
}

pub fn block_slot(object: ObjectRef) -> Slot {
    BLOCK | mix_who(Mix::default(), Who::Object(object)).finish() >> 3
}

fn worldly(mix: Mix) -> Slot {
    WORLDLY | mix.finish() >> 4
}

fn passing(mix: Mix) -> Slot {
    PASSING | mix.finish() >> 4
}

pub fn mix_who(mix: Mix, who: Who) -> Mix {
    match who {
        Who::Hero => mix.number(0),
        Who::Object(object) => mix.number(1).number(object.map as u64).number(object.index as u64),
        Who::Spawned { kind, .. } => mix.number(2).number(kind.into()),
    }
}

impl Facts {
    pub fn of(sim: &Sim, lore: &Lore, place: u64) -> Facts {
        let (world, mut facts) = (&sim.world, Vec::with_capacity(64));
        let mut talk = Mix::default().number(world.ended.into());
        if let (Some(story), Some(gauges)) = (&sim.content.story, &lore.gauges) {
            gauges.readings(&story.program, &world.memory, |gauge, value| {
                facts.push((gauge.into(), value | 1 << 63));
                let passed = gauges.milestones(&story.program, &world.memory, gauge);
                if passed != 0 {
                    facts.push((MILESTONES | Slot::from(gauge), passed as u64));
                }
            });
            if let Some(script) = world.script.as_ref().filter(|_| stage(sim) != Stage::Scene) {
                talk = mix_who(talk.number(gauges.fingerprint(&script.flow)), script.call.this);
            }
        }
        note_maps(sim, lore, &mut facts);
        note_properties(sim, lore, &mut facts);
        for script in world.background.iter().flatten().filter(|own| own.purpose == Purpose::Started) {
            facts.push((worldly(mix_who(Mix::default().text(&script.call.knot), script.call.this)), 1));
        }
        facts.push((PLACE, place));
        if stage(sim) != Stage::Free {
            facts.push((TALK, talk.finish() | 1));
        }
        facts.sort_unstable();
        // Things of one kind add up.
        facts.dedup_by(|next, kept| {
            if next.0 == kept.0 && is_block(next.0) {
                kept.1 = kept.1.wrapping_add(next.1);
            } else if next.0 == kept.0 {
                kept.1 = kept.1.saturating_add(1).min(MOST_SPAWNED);
            }
            next.0 == kept.0
        });
        Facts(facts.into())
    }

    pub fn get(&self, slot: Slot) -> u64 {
        self.0.binary_search_by_key(&slot, |fact| fact.0).map_or(0, |index| self.0[index].1)
    }

    /// A number that stands for the facts of some slots.
    pub fn digest(&self, counts: impl Fn(Slot) -> bool) -> u64 {
        let facts = self.0.iter().filter(|fact| counts(fact.0));
        facts.fold(Mix::default(), |mix, fact| mix.number(fact.0).number(fact.1)).finish()
    }

    pub fn key(&self) -> u64 {
        self.digest(|_| true)
    }

    /// How much has changed since the start. A counter counts once and for each number that it has passed, and a block not at all.
    pub fn progress(&self) -> u32 {
        let lasting = self.0.iter().take_while(|fact| fact.0 < PASSING);
        lasting
            .map(
                |&(slot, value)| {
                    if (MILESTONES..WORLDLY).contains(&slot) { (value as i64).max(1) as u32 } else { 1 }
                },
            )
            .sum()
    }

    /// The facts in which these differ from earlier ones, with 0 for one that is gone.
    pub fn changes_since(&self, before: &Facts) -> Vec<Fact> {
        let gone = before.0.iter().filter(|fact| self.get(fact.0) == 0).map(|fact| (fact.0, 0));
        self.0.iter().copied().filter(|fact| before.get(fact.0) != fact.1).chain(gone).collect()
    }
}

fn note_maps(sim: &Sim, lore: &Lore, facts: &mut Vec<Fact>) {
    for (map, state) in sim.world.maps().enumerate() {
        let on_map = Mix::default().number(map as u64);
        for (index, (switch, object)) in state.switches.iter().zip(&sim.content.maps[map].objects).enumerate()
        {
            if switch.active != object.traits.active {
                facts.push((worldly(on_map.number(1).number(index as u64)), 1));
            }
        }
        for (&(layer, tile), placed) in &state.tiles {
            let name = placed.as_ref().map_or("", |placed| &placed.name);
            facts.push((
                worldly(on_map.number(2).number(layer as u64).pair(tile)),
                on_map.text(name).finish() | 1,
            ));
        }
        for (actor, role) in state.actors.iter().zip(&state.roles).skip(HERO + 1) {
            note_character(lore, map, actor, role, facts);
        }
    }
    if !sim.world.hero().active {
        facts.push((worldly(Mix::default()), 1));
    }
}

fn note_character(lore: &Lore, map: usize, actor: &Actor, role: &Role, facts: &mut Vec<Fact>) {
    let (traits, own) = (&role.traits, mix_who(Mix::default(), role.who));
    let spot = Mix::default().number(map as u64).pair(actor.tile).finish() | 1;
    let Who::Object(object) = role.who else {
        let is_of_note = traits.knots().next().is_some() || !(traits.is_fleeting() || traits.is_hostile());
        if actor.active && traits.pushable {
            facts.push((BLOCK | own.finish() >> 3, spot | FARTHEST));
        } else if actor.active && is_of_note && role.life.owner.is_none() && traits.behavior != Behavior::Fly
        {
            let slot = if traits.is_fleeting() { passing } else { worldly };
            facts.push((slot(own.number(map as u64)), 1));
        }
        return;
    };
    if lore.is_minor_foe(object) || lore.is_extra(role.who) {
        return;
    }
    let first = lore.content.object(object);
    if actor.active != first.traits.active {
        facts.push((worldly(own.number(1)), 1));
    }
    let has_moved = actor.active && (actor.tile != first.tile || map != object.map);
    let is_fixture = first.traits.behavior == Behavior::Still
        && traits.behavior == Behavior::Still
        && traits.routine.is_none()
        && role.walk.is_none()
        && actor.health.is_none();
    if has_moved && traits.pushable {
        facts.push((
            block_slot(object),
            spot << DISTANCE_BITS | lore.steps_to_plate(map, actor.tile).min(FARTHEST),
        ));
    } else if has_moved && is_fixture {
        facts.push((worldly(own.number(2)), spot));
    }
}

fn note_properties(sim: &Sim, lore: &Lore, facts: &mut Vec<Fact>) {
    let (content, widest) = (&sim.content, lore.gauges.as_ref().map_or(0, |gauges| gauges.widest));
    for ((who, name), value) in &sim.world.props {
        let is_for_show = (LOOKS.contains(&name.as_str()) && !lore.is_property_asked(name))
            || (*who == Who::Hero && name == "routine" && lore.is_for_show(&value.to_string()));
        if is_for_show || IDLE_PROPERTIES.contains(&name.as_str()) || lore.is_extra(*who) {
            continue;
        }
        let (traits, props) = match who {
            Who::Hero => (&content.hero, &content.hero_props),
            Who::Object(object) => (&content.object(*object).traits, &content.object(*object).props),
            Who::Spawned { .. } => continue,
        };
        let matters = Property::named(name, content.format).is_some() || lore.is_property_asked(name);
        if matters && traits.get(name).as_ref().or(props.get(name)) != Some(value) {
            let value = match value {
                Value::Bool(flag) => Mix::default().number((*flag).into()),
                Value::Int(number) => Mix::default().number(i64::from(*number).clamp(-widest, widest) as u64),
                Value::Text(text) => Mix::default().text(text),
            };
            let slot = if name == "routine" { passing } else { worldly };
            facts.push((slot(mix_who(Mix::default(), *who).text(name)), value.finish() | 1));
        }
    }
}
