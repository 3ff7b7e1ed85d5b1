//! The documented values of a game.

use super::party_state;
use crate::content::show::{self, Weather};
use crate::content::speech::Layout;
use crate::content::value::Value;
use crate::sim::{CharacterId, Dialogue, Sim, Who};
use serde::Serialize;
use std::collections::BTreeMap;

pub(super) const CROWD: &str = "crowd";

/// What `--state` writes, for one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Fields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Fields {
    tick: u64,
    map: String,
    camera: [i32; 2],
    hash: String,
    #[serde(serialize_with = "actors")]
    actors: Vec<ActorState>,
    #[serde(serialize_with = "shot_fields")]
    shots: Vec<ShotState>,
    #[serde(serialize_with = "dialogue")]
    dialogue: Option<DialogueState>,
    menu: Option<MenuFields>,
    variables: BTreeMap<String, ValueField>,
    changes: Vec<ScriptChange>,
    ended: bool,
    lost: bool,
    tint: Option<String>,
    weather: Option<&'static str>,
    picture: Option<String>,
    party: Vec<party_state::MemberFields>,
    battle: Option<party_state::BattleFields>,
}

// The public types stay free of serde's traits.
fn actors<S: serde::Serializer>(actors: &[ActorState], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(actors.iter().map(|actor| &actor.0))
}

fn shot_fields<S: serde::Serializer>(shots: &[ShotState], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(shots.iter().map(|shot| &shot.0))
}

fn dialogue<S: serde::Serializer>(dialogue: &Option<DialogueState>, out: S) -> Result<S::Ok, S::Error> {
    dialogue.as_ref().map(|dialogue| &dialogue.0).serialize(out)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ValueField(pub Value);

impl Serialize for ValueField {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.to_json().serialize(out)
    }
}

/// One character in a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActorState(ActorFields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct ActorFields {
    name: String,
    position: [i32; 2],
    tile: [i32; 2],
    facing: &'static str,
    frame: u8,
    moving: bool,
    active: bool,
    health: Option<u16>,
    kind: Option<String>,
    clip: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    emote: Option<String>,
}

/// The open dialogue in a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DialogueState(DialogueFields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct DialogueFields {
    speaker: Option<String>,
    text: String,
    choices: Vec<String>,
    /// The indices of the choices that cannot be taken.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    disabled: Vec<usize>,
    /// `panel` or `credits`, if it is not in the box.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    portrait: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct MenuFields {
    kind: String,
    items: Vec<String>,
    cursor: usize,
    /// The name that the player has spelt so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

/// One shot in a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShotState(ShotFields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct ShotFields {
    position: [i32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(super) enum ScriptChange {
    Tile { map: String, layer: String, tile: [i32; 2], id: Option<String> },
    Property { map: Option<String>, object: String, property: String, value: ValueField },
}

pub(super) fn changes(sim: &Sim) -> impl Iterator<Item = ScriptChange> {
    let content = &sim.content;
    let tiles = content.maps.iter().zip(sim.world.maps()).flat_map(|(map, state)| {
        state.tiles.iter().map(|(&(layer, tile), placed)| ScriptChange::Tile {
            map: map.name.clone(),
            layer: map.layers[layer].name.clone(),
            tile: tile.into(),
            id: placed.as_ref().map(|placed| placed.name.clone()),
        })
    });
    tiles.chain(sim.world.overrides.iter().map(|((who, property), value)| {
        let map =
            if let Who::Object(object) = who { Some(content.maps[object.map].name.clone()) } else { None };
        let object = sim.name_of(*who);
        ScriptChange::Property { map, object, property: property.clone(), value: ValueField(value.clone()) }
    }))
}

pub(super) fn shots(sim: &Sim) -> impl Iterator<Item = [i32; 2]> {
    sim.world.shots.iter().map(|shot| shot.at.pixels(sim.map().tile_size()).into())
}

impl State {
    pub(super) fn of(sim: &Sim, hash: u64) -> State {
        let world = &sim.world;
        let characters = sim.characters();
        let first_of_crowd = characters.count() - characters.crowd().len();
        let actor = |id: CharacterId| {
            let body = sim.body(id);
            let named = characters.named(id);
            let crowd_name = || format!("{CROWD}{}", id.index() + 1 - first_of_crowd);
            ActorState(ActorFields {
                name: named.map_or_else(crowd_name, |character| character.name.clone()),
                position: sim.footprint(body.at).into(),
                tile: body.tile.into(),
                facing: body.facing.name(),
                frame: body.frame(),
                moving: body.is_moving(),
                active: body.active,
                health: body.health,
                kind: named
                    .and_then(|character| character.kind)
                    .map(|kind| sim.content.kind(kind).name.clone()),
                clip: sim.clip_of(id).to_owned(),
                emote: named.and_then(|character| Some(sim.emote_of(character.who)?.name.clone())),
            })
        };
        let dialogue = |dialogue: &Dialogue| {
            let speech = &dialogue.speech;
            DialogueState(DialogueFields {
                speaker: speech.speaker.clone(),
                text: speech.text.clone(),
                choices: dialogue.choices().to_vec(),
                disabled: (0..dialogue.offers().len())
                    .filter(|&index| dialogue.offers()[index].is_disabled)
                    .collect(),
                layout: match speech.layout {
                    Layout::Box => None,
                    Layout::Panel => Some("panel"),
                    Layout::Credits => Some("credits"),
                },
                portrait: sim.content.ui.portrait_of(speech).map(|(name, _)| name.clone()),
            })
        };
        State(Fields {
            tick: world.tick,
            map: sim.map().name.clone(),
            camera: sim.camera().into(),
            hash: format!("{hash:016x}"),
            actors: characters.ids().map(actor).collect(),
            shots: shots(sim).map(|position| ShotState(ShotFields { position })).collect(),
            dialogue: world.dialogue().map(dialogue),
            menu: world.menu.as_ref().map(|menu| MenuFields {
                kind: crate::content::key(menu.screen.as_list().title()),
                items: (0..menu.list.len)
                    .map(|row| menu.screen.as_list().row(sim, row).id.to_owned())
                    .collect(),
                cursor: menu.list.cursor,
                text: sim.spelling().map(|own| own.name.clone()),
            }),
            variables: sim.variables().map(|(name, value)| (name.clone(), ValueField(value))).collect(),
            changes: changes(sim).collect(),
            ended: world.ended,
            lost: world.is_lost,
            tint: sim.tint().map(show::hex),
            weather: Some(sim.weather()).filter(|own| *own != Weather::Clear).map(Weather::name),
            picture: world.effects.picture.clone(),
            party: party_state::party(sim),
            battle: party_state::battle(sim),
        })
    }

    /// Ticks since the game began.
    pub fn tick(&self) -> u64 {
        self.0.tick
    }

    /// The stem of the current map's file.
    pub fn map(&self) -> &str {
        &self.0.map
    }

    /// The map's pixel at the top left of the screen.
    pub fn camera(&self) -> [i32; 2] {
        self.0.camera
    }

    /// Sixteen hexadecimal digits that stand for the values which replays check. New art never changes them.
    pub fn hash(&self) -> &str {
        &self.0.hash
    }

    /// The characters on the current map, the hero first.
    pub fn actors(&self) -> &[ActorState] {
        &self.0.actors
    }

    /// The hero.
    pub fn hero(&self) -> &ActorState {
        &self.0.actors[crate::sim::HERO.index()]
    }

    /// The first character with this name, in any letter case.
    pub fn actor(&self, name: &str) -> Option<&ActorState> {
        self.0.actors.iter().find(|actor| crate::content::key(actor.name()) == crate::content::key(name))
    }

    /// The shots in flight.
    pub fn shots(&self) -> &[ShotState] {
        &self.0.shots
    }

    /// The open dialogue, if any.
    pub fn dialogue(&self) -> Option<&DialogueState> {
        self.0.dialogue.as_ref()
    }

    /// A story variable as it would be printed, such as `3`, `true` or `Wren`.
    pub fn variable(&self, name: &str) -> Option<String> {
        self.0.variables.get(name).map(|value| value.0.to_string())
    }

    /// Whether the game is over, by the order `end` or by a lost battle.
    pub fn ended(&self) -> bool {
        self.0.ended
    }

    /// Whether it has ended as a defeat, by the order `end lost` or by a lost battle.
    pub fn lost(&self) -> bool {
        self.0.lost
    }

    /// Every value as one line of JSON. That includes those which have no method here, such as the party and the battle.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("plain data with text keys")
    }
}

impl ActorState {
    /// Its name in Tiled, or `#` and its id if it has none. A crowd is `crowd1`, `crowd2` and so on.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The top left of its footprint, in pixels.
    pub fn position(&self) -> [i32; 2] {
        self.0.position
    }

    /// The tile that it holds, or for a free mover the one under its centre.
    pub fn tile(&self) -> [i32; 2] {
        self.0.tile
    }

    /// `north`, `east`, `south` or `west`.
    pub fn facing(&self) -> &str {
        self.0.facing
    }

    /// Its frame in the twelve-frame order.
    pub fn frame(&self) -> u32 {
        self.0.frame.into()
    }

    /// Whether it is between two tiles, or for a free mover whether it moved in the last tick.
    pub fn moving(&self) -> bool {
        self.0.moving
    }

    /// Whether it is drawn, moves and blocks.
    pub fn active(&self) -> bool {
        self.0.active
    }

    /// `None` for one that cannot be hurt.
    pub fn health(&self) -> Option<u32> {
        self.0.health.map(u32::from)
    }

    /// The kind that it was spawned or placed as, if any.
    pub fn kind(&self) -> Option<&str> {
        self.0.kind.as_deref()
    }

    /// The clip that is asked of it, such as `walk`, whatever its sheet has.
    pub fn clip(&self) -> &str {
        &self.0.clip
    }
}

impl DialogueState {
    /// The name before the colon, if the line has one.
    pub fn speaker(&self) -> Option<&str> {
        self.0.speaker.as_deref()
    }

    /// The whole line, however much of it has been typed out.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The choices on offer, which is none until the line has been shown to its end.
    pub fn choices(&self) -> &[String] {
        &self.0.choices
    }
}

impl ShotState {
    /// Its centre, in pixels.
    pub fn position(&self) -> [i32; 2] {
        self.0.position
    }
}
