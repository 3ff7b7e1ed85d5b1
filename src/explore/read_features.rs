//! Reads the features of a world.

use super::analysis::Analysis;
use super::features::{
    DISTANCE_BITS, FARTHEST, Feature, FeatureId, Features, MILESTONES, PROMPT, REGION, block_feature,
    hash_who, is_block, transient_feature, world_feature, wound_feature,
};
use super::moves::rows;
use crate::content::properties::Behavior;
use crate::content::value::Value;
use crate::math::Hasher;
use crate::pilot::{Phase, phase};
use crate::sim::{Body, Character, HERO, Purpose, Sim, Who};

/// The overrides of `IDLE_PROPERTIES` are skipped, since the character itself holds those values. Those of `LOOKS` are
/// skipped unless the story reads them.
const IDLE_PROPERTIES: [&str; 3] = ["active", "health", "facing"];
const LOOKS: [&str; 3] = ["sheet", "light", "bar"];
/// Spawned characters of one kind are counted only up to this number.
const MOST_SPAWNED: u64 = 4;

impl Features {
    pub fn of(sim: &Sim, analysis: &Analysis, place: u64) -> Features {
        let world = &sim.world;
        let mut features = Vec::with_capacity(64);
        let mut prompt = Hasher::default().number(world.ended.into());
        if let (Some(story), Some(relevance)) = (&sim.content.story, &analysis.relevance) {
            relevance.each_change(&story.program, &world.memory, |cell, value| {
                if analysis.party.sums.is_some() && analysis.party.purse == Some(cell) {
                    return;
                }
                features.push((cell.into(), value | 1 << 63));
                let passed = relevance.milestones(&story.program, &world.memory, cell);
                if passed != 0 {
                    features.push((MILESTONES | FeatureId::from(cell), passed as u64));
                }
            });
            if let Some(script) = world.script.as_ref().filter(|_| phase(sim) != Phase::Scene) {
                prompt = hash_who(prompt.number(relevance.fingerprint(&script.flow)), script.call.this);
            }
            for caller in world.callers.iter().filter(|_| phase(sim) != Phase::Scene) {
                prompt = hash_who(prompt.number(relevance.fingerprint(&caller.flow)), caller.call.this);
            }
        }
        if let Some(own) = &world.battle {
            prompt = prompt.number(own.battle.troop as u64).number(own.battle.turn as u64);
            prompt = hash_who(prompt, own.character.unwrap_or_default());
        } else if let Some(menu) = &world.menu {
            prompt = rows(sim)
                .iter()
                .fold(prompt.text(menu.screen.as_list().title()), |prompt, &row| prompt.number(row));
        }
        note_maps(sim, analysis, &mut features);
        note_properties(sim, analysis, &mut features);
        super::party_features::note_party(sim, analysis, &mut features);
        for script in world.background.iter().flatten().filter(|own| own.purpose == Purpose::Started) {
            features.push((
                world_feature(hash_who(Hasher::default().text(&script.call.knot), script.call.this)),
                1,
            ));
        }
        features.push((REGION, place));
        if phase(sim) != Phase::Free {
            features.push((PROMPT, prompt.finish() | 1));
        }
        features.sort_unstable();
        // Spawned characters of one kind share a feature id, so their values are merged.
        features.dedup_by(|next, kept| {
            if next.0 == kept.0 && is_block(next.0) {
                kept.1 = kept.1.wrapping_add(next.1);
            } else if next.0 == kept.0 {
                kept.1 = kept.1.saturating_add(1).min(MOST_SPAWNED);
            }
            next.0 == kept.0
        });
        Features(features.into())
    }

    /// Adds the health of each wounded character that the search does not ignore.
    pub fn with_wounds(self, sim: &Sim, analysis: &Analysis) -> Features {
        let mut features = self.0.into_vec();
        for (body, character) in sim.world.maps().flat_map(|state| state.characters.npcs()) {
            if let (Who::Object(object), Some(health)) = (character.who, body.health)
                && body.active
                && body.health < character.properties.full_health()
                && !analysis.is_minor_foe(object)
                && !analysis.is_self_contained(character.who)
            {
                features.push((wound_feature(character.who), u64::from(health) + 1));
            }
        }
        features.sort_unstable();
        Features(features.into())
    }
}

fn note_maps(sim: &Sim, analysis: &Analysis, features: &mut Vec<Feature>) {
    for (map, state) in sim.world.maps().enumerate() {
        let on_map = Hasher::default().number(map as u64);
        for (index, (switch, object)) in state.objects.iter().zip(&sim.content.maps[map].objects).enumerate()
        {
            if switch.active != object.properties.active {
                features.push((world_feature(on_map.number(1).number(index as u64)), 1));
            }
        }
        for (&(layer, tile), placed) in &state.tiles {
            let name = placed.as_ref().map_or("", |placed| &placed.name);
            features.push((
                world_feature(on_map.number(2).number(layer as u64).pair(tile)),
                on_map.text(name).finish() | 1,
            ));
        }
        for (body, character) in state.characters.npcs() {
            note_character(sim, analysis, map, body, character, features);
        }
    }
    if !sim.world.hero().active {
        features.push((world_feature(Hasher::default()), 1));
    }
}

fn note_character(
    sim: &Sim,
    analysis: &Analysis,
    map: usize,
    body: &Body,
    character: &Character,
    features: &mut Vec<Feature>,
) {
    let properties = &character.properties;
    let own = hash_who(Hasher::default(), character.who);
    let spot = Hasher::default().number(map as u64).pair(body.tile).finish() | 1;
    let Who::Object(object) = character.who else {
        let is_of_note =
            properties.knots().next().is_some() || !(properties.is_fleeting() || properties.is_hostile());
        if body.active && properties.pushable {
            features.push((block_feature(character.who), spot | FARTHEST));
        } else if body.active
            && is_of_note
            && character.state.owner.is_none()
            && properties.behavior != Behavior::Fly
        {
            let feature_id = if properties.is_fleeting() { transient_feature } else { world_feature };
            features.push((feature_id(own.number(map as u64)), 1));
        }
        return;
    };
    if analysis.is_minor_foe(object) || analysis.is_self_contained(character.who) {
        return;
    }
    let first = analysis.content.object(object);
    if body.active != first.properties.active {
        features.push((world_feature(own.number(1)), 1));
    }
    // A wound counts only if the hero's own attack cannot give it again, since it may have cost the last bomb.
    let is_hard_to_wound = || !sim.properties(HERO).may_fire() || properties.armor > 0;
    if let Some(health) = body.health.filter(|_| analysis.is_thorough && body.active && is_hard_to_wound())
        && body.health != first.properties.full_health()
    {
        features.push((world_feature(own.number(3)), u64::from(health) + 1));
    }
    let has_moved = body.active && (body.tile != first.tile || map != object.map);
    let is_fixture = first.properties.behavior == Behavior::Still
        && properties.behavior == Behavior::Still
        && properties.routine.is_none()
        && character.walk.is_none()
        && body.health.is_none();
    if has_moved && properties.pushable {
        features.push((
            block_feature(character.who),
            spot << DISTANCE_BITS | analysis.steps_to_plate(map, body.tile).min(FARTHEST),
        ));
    } else if has_moved && is_fixture {
        features.push((world_feature(own.number(2)), spot));
    }
}

fn note_properties(sim: &Sim, analysis: &Analysis, features: &mut Vec<Feature>) {
    let content = &sim.content;
    let widest = analysis.relevance.as_ref().map_or(0, |relevance| relevance.widest);
    for ((who, name), value) in &sim.world.overrides {
        let is_cosmetic = (LOOKS.contains(&name.as_str()) && !analysis.is_property_asked(name))
            || (*who == Who::Hero && name == "routine" && analysis.is_cosmetic(&value.to_string()));
        if is_cosmetic || IDLE_PROPERTIES.contains(&name.as_str()) || analysis.is_self_contained(*who) {
            continue;
        }
        let (properties, custom) = match who {
            Who::Hero => (&content.hero, &content.hero_custom),
            Who::Object(object) => (&content.object(*object).properties, &content.object(*object).custom),
            Who::Spawned { .. } => continue,
        };
        let matters = content.own_words.engine_property(name).is_some() || analysis.is_property_asked(name);
        if matters && properties.get(name).as_ref().or(custom.get(name)) != Some(value) {
            let value = match value {
                Value::Bool(flag) => Hasher::default().number((*flag).into()),
                Value::Int(number) => {
                    Hasher::default().number(i64::from(*number).clamp(-widest, widest) as u64)
                }
                Value::Fraction(_) | Value::Text(_) => Hasher::default().text(&value.to_string()),
            };
            let feature_id = if name == "routine" { transient_feature } else { world_feature };
            features.push((feature_id(hash_who(Hasher::default(), *who).text(name)), value.finish() | 1));
        }
    }
}
