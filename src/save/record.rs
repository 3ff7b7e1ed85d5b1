//! What a save holds. Its names are a stored format: add to them, but never change one.

use crate::content::Content;
use crate::content::story::SavedStory;
use crate::content::value::{Props, Value};
use crate::math::{Mix, Tile};
use crate::sim::{Actor, Camera, Dice, Entry, Fade, MapState, Pad, Plan, Puff, Search, Shot, Sim, Who};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value as Json;
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub tilewalk_save: u64,
    pub game: String,
    pub map: String,
    pub tick: u64,
    pub dice: Dice,
    pub entry: Entry,
    pub pad: Pad,
    pub shots: Vec<Shot>,
    pub puffs: Vec<Puff>,
    pub search: Option<Search>,
    pub camera: View,
    pub fade: Fade,
    pub music: Option<String>,
    pub ended: bool,
    pub story: Option<SavedStory>,
    pub due: Vec<(String, Name)>,
    pub properties: Vec<Property>,
    pub hero: Character,
    pub maps: BTreeMap<String, MapRecord>,
}

/// An object, by its map and Tiled id; `null` is the hero.
pub type Name = Option<(String, u32)>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Follow(Name),
    Rest(Tile),
}

#[derive(Serialize, Deserialize)]
pub struct Property {
    pub object: Name,
    pub name: String,
    pub value: Value,
}

#[derive(Serialize, Deserialize)]
pub struct MapRecord {
    pub characters: Vec<Character>,
    pub crowd: Vec<Body>,
    pub tiles: Vec<TileRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct Character {
    pub object: Name,
    /// Of how the author had set it up. If that has changed, the author's version wins.
    pub design: u64,
    pub full_health: Option<u16>,
    pub body: Body,
    pub plan: Plan,
}

#[derive(Serialize, Deserialize)]
pub struct TileRecord {
    pub layer: String,
    pub at: Tile,
    pub tile: Option<String>,
}

/// An actor, written without the fields that are at their defaults, since a crowd may be a million.
#[derive(Deserialize)]
pub struct Body(pub Actor);

impl Serialize for Body {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        static USUAL: std::sync::LazyLock<Json> =
            std::sync::LazyLock::new(|| serde_json::json!(Actor::default()));
        let own = serde_json::json!(self.0);
        out.collect_map(
            own.as_object()
                .into_iter()
                .flatten()
                .filter(|(name, value)| USUAL[name] != **value)
                .collect::<BTreeMap<_, _>>(),
        )
    }
}

pub fn name_of(content: &Content, who: Who) -> Name {
    let Who::Object(object) = who else { return None };
    Some((content.maps[object.map].name.clone(), content.object(object).id))
}

pub fn design_of(content: &Content, who: Who) -> u64 {
    let mix = |start: Mix, props: &Props| {
        let shaping = props.iter().filter(|(name, _)| {
            ["health", "max_health", "movement", "radius", "active", "behavior"].contains(&name.as_str())
        });
        shaping.fold(start, |mix, (name, value)| mix.text(name).text(&value.to_string())).finish()
    };
    match who {
        Who::Hero => mix(Mix::default(), &content.hero_props),
        Who::Object(object) => {
            mix(Mix::default().pair(content.object(object).tile), &content.object(object).props)
        }
    }
}

impl Save {
    pub fn of(sim: &Sim) -> Save {
        let (content, world) = (&*sim.content, &sim.world);
        let character = |state: &MapState, index: usize| {
            let role = &state.roles[index];
            Character {
                object: name_of(content, role.who),
                design: design_of(content, role.who),
                full_health: role.traits.health,
                body: Body(state.actors[index]),
                plan: role.plan.clone(),
            }
        };
        let maps = content.maps.iter().zip(world.maps()).map(|(map, state)| {
            let tiles = state.tiles.iter().map(|(&(layer, at), placed)| TileRecord {
                layer: map.layers[layer].name.clone(),
                at,
                tile: placed.as_ref().map(|placed| placed.name.clone()),
            });
            let record = MapRecord {
                characters: (1..state.roles.len()).map(|index| character(state, index)).collect(),
                crowd: state.actors[state.roles.len()..].iter().copied().map(Body).collect(),
                tiles: tiles.collect(),
            };
            (map.name.clone(), record)
        });
        let property = |((who, name), value): (&(Who, String), &Value)| Property {
            object: name_of(content, *who),
            name: name.clone(),
            value: value.clone(),
        };
        Save {
            tilewalk_save: super::FORMAT,
            game: content.id.clone(),
            map: sim.map().name.clone(),
            tick: world.tick,
            dice: world.dice.clone(),
            entry: world.entry,
            pad: world.pad,
            shots: world.shots.clone(),
            puffs: world.puffs.clone(),
            search: world.search.clone(),
            camera: match world.camera {
                Camera::Follow(who) => View::Follow(name_of(content, who)),
                Camera::Pan { to, .. } => View::Rest(to),
            },
            fade: world.fade,
            music: world.music.clone(),
            ended: world.ended,
            story: content.story.as_ref().map(|story| story.save(&world.memory)),
            due: world.due_scripts().map(|(knot, who)| (knot.to_owned(), name_of(content, who))).collect(),
            properties: world.props.iter().map(property).collect(),
            hero: character(&world.here, crate::sim::HERO),
            maps: maps.collect(),
        }
    }
}
