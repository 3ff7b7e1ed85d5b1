//! Reads the facts off a world.

use super::facts::{
    BLOCK, DISTANCE_BITS, FARTHEST, Fact, Facts, MILESTONES, PLACE, Slot, TALK, block_slot, is_block,
    mix_who, passing, worldly,
};
use super::lore::Lore;
use crate::content::properties::Behavior;
use crate::content::value::Value;
use crate::math::Hasher;
use crate::pilot::{Phase, phase};
use crate::sim::{Body, Character, Purpose, Sim, Who};

/// Properties that are read from the character itself; and those that change only looks, unless the story asks for them.
const IDLE_PROPERTIES: [&str; 3] = ["active", "health", "facing"];
const LOOKS: [&str; 3] = ["sheet", "light", "bar"];
/// More of one kind than this are all the same.
const MOST_SPAWNED: u64 = 4;

impl Facts {
    pub fn of(sim: &Sim, lore: &Lore, place: u64) -> Facts {
        let world = &sim.world;
        let mut facts = Vec::with_capacity(64);
        let mut talk = Hasher::default().number(world.ended.into());
        if let (Some(story), Some(relevance)) = (&sim.content.story, &lore.relevance) {
            relevance.readings(&story.program, &world.memory, |gauge, value| {
                facts.push((gauge.into(), value | 1 << 63));
                let passed = relevance.milestones(&story.program, &world.memory, gauge);
                if passed != 0 {
                    facts.push((MILESTONES | Slot::from(gauge), passed as u64));
                }
            });
            if let Some(script) = world.script.as_ref().filter(|_| phase(sim) != Phase::Scene) {
                talk = mix_who(talk.number(relevance.fingerprint(&script.flow)), script.call.this);
            }
        }
        note_maps(sim, lore, &mut facts);
        note_properties(sim, lore, &mut facts);
        for script in world.background.iter().flatten().filter(|own| own.purpose == Purpose::Started) {
            facts.push((worldly(mix_who(Hasher::default().text(&script.call.knot), script.call.this)), 1));
        }
        facts.push((PLACE, place));
        if phase(sim) != Phase::Free {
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
}

fn note_maps(sim: &Sim, lore: &Lore, facts: &mut Vec<Fact>) {
    for (map, state) in sim.world.maps().enumerate() {
        let on_map = Hasher::default().number(map as u64);
        for (index, (switch, object)) in state.objects.iter().zip(&sim.content.maps[map].objects).enumerate()
        {
            if switch.active != object.properties.active {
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
        for (body, character) in state.characters.npcs() {
            note_character(lore, map, body, character, facts);
        }
    }
    if !sim.world.hero().active {
        facts.push((worldly(Hasher::default()), 1));
    }
}

fn note_character(lore: &Lore, map: usize, body: &Body, character: &Character, facts: &mut Vec<Fact>) {
    let properties = &character.properties;
    let own = mix_who(Hasher::default(), character.who);
    let spot = Hasher::default().number(map as u64).pair(body.tile).finish() | 1;
    let Who::Object(object) = character.who else {
        let is_of_note =
            properties.knots().next().is_some() || !(properties.is_fleeting() || properties.is_hostile());
        if body.active && properties.pushable {
            facts.push((BLOCK | own.finish() >> 3, spot | FARTHEST));
        } else if body.active
            && is_of_note
            && character.state.owner.is_none()
            && properties.behavior != Behavior::Fly
        {
            let slot = if properties.is_fleeting() { passing } else { worldly };
            facts.push((slot(own.number(map as u64)), 1));
        }
        return;
    };
    if lore.is_minor_foe(object) || lore.is_extra(character.who) {
        return;
    }
    let first = lore.content.object(object);
    if body.active != first.properties.active {
        facts.push((worldly(own.number(1)), 1));
    }
    let has_moved = body.active && (body.tile != first.tile || map != object.map);
    let is_fixture = first.properties.behavior == Behavior::Still
        && properties.behavior == Behavior::Still
        && properties.routine.is_none()
        && character.walk.is_none()
        && body.health.is_none();
    if has_moved && properties.pushable {
        facts.push((
            block_slot(object),
            spot << DISTANCE_BITS | lore.steps_to_plate(map, body.tile).min(FARTHEST),
        ));
    } else if has_moved && is_fixture {
        facts.push((worldly(own.number(2)), spot));
    }
}

fn note_properties(sim: &Sim, lore: &Lore, facts: &mut Vec<Fact>) {
    let content = &sim.content;
    let widest = lore.relevance.as_ref().map_or(0, |relevance| relevance.widest);
    for ((who, name), value) in &sim.world.overrides {
        let is_for_show = (LOOKS.contains(&name.as_str()) && !lore.is_property_asked(name))
            || (*who == Who::Hero && name == "routine" && lore.is_for_show(&value.to_string()));
        if is_for_show || IDLE_PROPERTIES.contains(&name.as_str()) || lore.is_extra(*who) {
            continue;
        }
        let (properties, custom) = match who {
            Who::Hero => (&content.hero, &content.hero_custom),
            Who::Object(object) => (&content.object(*object).properties, &content.object(*object).custom),
            Who::Spawned { .. } => continue,
        };
        let matters = content.own_words.engine_property(name).is_some() || lore.is_property_asked(name);
        if matters && properties.get(name).as_ref().or(custom.get(name)) != Some(value) {
            let value = match value {
                Value::Bool(flag) => Hasher::default().number((*flag).into()),
                Value::Int(number) => {
                    Hasher::default().number(i64::from(*number).clamp(-widest, widest) as u64)
                }
                Value::Text(text) => Hasher::default().text(text),
            };
            let slot = if name == "routine" { passing } else { worldly };
            facts.push((slot(mix_who(Hasher::default(), *who).text(name)), value.finish() | 1));
        }
    }
}
