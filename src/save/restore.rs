//! Lays a save over a new game. What the game no longer has is left out, and what it has gained starts fresh.
//! It only sets values: no order is carried out again, and no script, defeat or sound comes of it.

use super::character::RestoredCharacter;
use super::convert::Convert;
use super::names::Restorer;
use super::record::{self, Property, Save, View};
use crate::content::order::TileName;
use crate::content::value::Value;
use crate::content::{Content, ObjectRef, key};
use crate::error::Result;
use crate::math::Tile;
use crate::sim::{Body, Call, Camera, Character, Corpse, HERO, InputState, PathSearch, Rng, Sim, Who, World};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// What scripts had set on each object, in alphabetical order.
type Changes = BTreeMap<Who, Vec<(String, Value)>>;

/// `new` is a new game of `content`.
pub fn restore(content: &Arc<Content>, save: Save, new: World) -> Result<Sim> {
    super::check::check(&save)?;
    #[rustfmt::skip]
    let Save {
        tilewalk_save: _, game: _, map, tick, dice, entry, pad, shots, puffs, search, camera, fade, music, ended, story,
        due, properties, mut hero, maps, mut more,
    } = save;
    let mut restorer = Restorer::new(content, new);
    let current = match content.map_named(&map) {
        Err(fault) if content.damaged_maps.contains_key(&key(&map)) => return Err(fault),
        found => found.ok(),
    };
    restorer.world.switch_map(current.unwrap_or(0));

    hero.life.hop = more.hop.take();
    let mut characters = vec![(restorer.world.current, hero)];
    let mut crowds = Vec::new();
    for (name, record::Map { characters: own, crowd, tiles, due }) in maps {
        let Ok(map) = content.map_named(&name) else { continue };
        restorer.tiles(map, tiles);
        restorer.world.map_mut(map).due = restorer.calls(due).collect();
        characters.extend(own.into_iter().map(|saved| (map, saved)));
        crowds.push((map, crowd));
    }
    restorer.characters(characters, properties);
    for (map, crowd) in crowds {
        let crowd: Vec<Body> = crowd.convert();
        let movement = crowd.first().map(|body| body.movement).unwrap_or_default();
        restorer.world.map_mut(map).characters.add_crowd(crowd, movement);
    }

    let record::More {
        stage,
        background,
        born,
        last_spawned,
        touching,
        held,
        others,
        hit_stop,
        grace,
        remains,
        pan,
        hop: _,
        bag,
        submenus,
        is_lost,
        party,
        fire_is_spent,
    } = more;
    restorer.effects(stage);
    restorer.scripts(background);
    restorer.drop_unwatched_walks();
    for (trigger, by) in held {
        if let Some(Who::Object(ObjectRef { map, index })) = restorer.who(&trigger) {
            restorer.world.map_mut(map).objects[index].held_by = Some(restorer.who(&by).unwrap_or_default());
        }
    }
    let mut touching: Vec<Who> = touching.iter().filter_map(|name| restorer.who(name)).collect();
    touching.sort_unstable();
    let mut others = others.into_iter();
    let mut calls = std::collections::VecDeque::new();
    for own in due {
        let other = others.next().and_then(|names| restorer.who(names.first()?));
        calls.extend(restorer.calls(vec![own]).map(|call| Call { other, ..call }));
    }
    let (from, ticks, elapsed) = pan.unwrap_or_default();
    let corpse = |record::life::Remains { at, facing, sheet, age }| Corpse {
        at: at.convert(),
        facing: facing.convert(),
        sheet,
        age,
    };
    let camera = match camera {
        View::Follow(name) => Camera::Follow(restorer.who(&name).unwrap_or_default()),
        View::Rest(to) => Camera::Pan { from: from.into(), to: to.into(), ticks, elapsed },
    };
    let mut world = restorer.world;
    if let Some((own, saved)) = content.story.as_ref().zip(story) {
        world.memory = own.program.restore(&saved);
    }
    let search: Option<PathSearch> = search.convert();
    let turn_ticks = std::mem::take(&mut world.here.characters.body_mut(HERO).pushed_ticks);
    let world = World {
        tick,
        rng: Rng(dice.s),
        respawn_point: entry.convert(),
        input: InputState { turn_ticks, ..pad.convert() },
        shots: shots.convert(),
        puffs: puffs.convert(),
        search: search.filter(|search| world.here.terrain.bounds.contains(search.request.from)),
        camera,
        fade: fade.convert(),
        calls,
        music,
        ended,
        spawn_counts: content.kinds.iter().map(|kind| born.get(&kind.name).copied().unwrap_or(0)).collect(),
        last_spawned: last_spawned.and_then(|(kind, number)| Some((content.kind_named(&kind).ok()?, number))),
        touching,
        hit_stop,
        grace,
        fire_is_spent,
        corpses: remains.into_iter().map(corpse).collect(),
        ..world
    };
    let mut sim = Sim::new(content.clone(), world);
    match current {
        Some(_) => sim.settle_after_load(),
        // With its map gone, the hero goes back to the start.
        None => sim.begin(0, content.maps[0].start),
    }
    sim.world.is_lost = is_lost;
    if let Some(party) = party {
        super::party::restore(&mut sim, party);
    }
    if let Some(cursor) = bag {
        let cursors = [cursor].into_iter().chain(submenus).map(|cursor| cursor as usize);
        sim.open_menu(&cursors.collect::<Vec<_>>());
    }
    Ok(sim)
}

impl Restorer<'_> {
    fn calls(&self, due: Vec<record::Call>) -> impl Iterator<Item = Call> {
        let still_there =
            |knot: &str| self.content.story.as_ref().is_some_and(|story| story.knots.named(knot).is_ok());
        let due = due.into_iter().filter(move |(knot, _)| still_there(knot));
        due.map(|(knot, name)| Call::of(knot, self.who(&name).unwrap_or_default()))
    }

    fn tiles(&mut self, map: usize, tiles: Vec<record::Tile>) {
        let own = &self.content.maps[map];
        let state = self.world.map_mut(map);
        for record::Tile { layer, at, tile } in tiles {
            let at = Tile::from(at);
            let tile = tile.as_deref().and_then(TileName::parse);
            // A layer, a cell or a tile that is gone leaves the map as it is.
            if let Ok(layer) = own.tile_layer_named(&layer)
                && own.bounds.contains(at)
                && let Ok(cells) = state.set_tile(own, layer, at, tile.as_ref())
            {
                for cell in cells {
                    state.update_cell(own, cell);
                }
            }
        }
    }

    /// Sets the saved properties. One that no longer makes sense, such as a sheet that is gone, is left out.
    fn properties(
        &mut self,
        properties: Vec<Property>,
        unplaced: &mut BTreeMap<Who, (Body, Character)>,
    ) -> Changes {
        let mut changes = Changes::new();
        for Property { object, name, value } in properties {
            let Some(who) = self.who(&object) else { continue };
            let value = value.convert();
            let applied = match (unplaced.get_mut(&who), who) {
                (Some((_, character)), _) => character.set(self.content, &name, &value),
                (None, Who::Object(ObjectRef { map, index })) => {
                    let own = &self.content.maps[map];
                    let state = self.world.map_mut(map);
                    state.set_on_object(self.content, ObjectRef { map, index }, &name, &value).map(|cells| {
                        for cell in cells {
                            state.update_cell(own, cell);
                        }
                    })
                }
                (None, _) => continue,
            };
            if applied.is_ok() {
                changes.entry(who).or_default().push((name.clone(), value.clone()));
                self.world.overrides.insert((who, name), value);
            }
        }
        changes
    }

    /// Puts each saved character on its map, in its saved order, after any that are new.
    fn characters(&mut self, saved: Vec<(usize, record::Character)>, properties: Vec<Property>) {
        let content = self.content;
        let mut unplaced =
            BTreeMap::from([(Who::Hero, (*self.world.hero(), self.world.here.characters.get(HERO).clone()))]);
        // On any other map, everyone stays as in a new game.
        let mut homes = BTreeSet::new();
        for name in saved.iter().map(|(_, own)| &own.object).chain(properties.iter().map(|own| &own.object)) {
            if let Some(Who::Object(object)) = self.who(name) {
                homes.insert(object.map);
            }
        }
        for map in homes {
            let state = self.world.map_mut(map);
            for (body, character) in state.characters.take_npcs() {
                unplaced.insert(character.who, (body, character));
            }
        }
        for (_, own) in &saved {
            if let Some(who @ Who::Spawned { kind, number }) = self.who(&own.object) {
                let character =
                    Character::spawned(content, kind, number, self.owner(&own.life), self.world.rules);
                unplaced.insert(who, (Body::new(&character.properties, own.body.tile.into()), character));
            }
        }
        let changes = self.properties(properties, &mut unplaced);
        let home_of = |who: Who| if let Who::Object(object) = who { object.map } else { self.world.current };

        let mut placed = Vec::new();
        for (map, mut saved) in saved {
            let Some((body, mut character)) = self.who(&saved.object).and_then(|who| unplaced.remove(&who))
            else {
                continue;
            };
            let (state, walk) = self.character_state(std::mem::take(&mut saved.life));
            character.state = state;
            character.walk = walk;
            let home = if character.is_spawned() { map } else { home_of(character.who) };
            let was_in_wall = saved.in_wall;
            let mut restored = RestoredCharacter {
                body,
                set: changes.get(&character.who).map_or(&[], Vec::as_slice),
                character,
            };
            let map =
                if restored.apply_saved(saved, map == home, content, self.world.rules) { map } else { home };
            let terrain = &self.world.map(map).terrain;
            restored
                .character
                .state
                .hop
                .take_if(|hop| !terrain.is_open(hop.to) || i32::from(hop.age) >= hop.ticks());
            if !was_in_wall && !terrain.is_open(restored.body.tile) && restored.character.who != Who::Hero {
                let origin = terrain.bounds.clamp(restored.body.tile);
                let open = terrain.bounds.outward_from(origin).find(|&tile| terrain.is_open(tile));
                restored.body.tile = open.unwrap_or(origin);
                restored.body.at = restored.body.tile.centre();
            }
            placed.push((map, restored.body, restored.character));
        }
        // One with no record is new, or was on a map that is gone.
        let unsaved = unplaced.into_values().map(|(mut body, character)| {
            for (name, value) in changes.get(&character.who).into_iter().flatten() {
                body.apply_property(&character, name, value);
            }
            body.movement = character.properties.way_of_moving();
            (home_of(character.who), body, character)
        });
        let everyone: Vec<_> = unsaved.chain(placed).collect();
        for (map, mut body, mut character) in everyone {
            body.sync_movement(&character);
            // A follower may have left the map where these named something.
            let _ = character.find_goals(content, map);
            if character.is_swing() {
                character.state.offset = body.knockback;
            }
            let characters = &mut self.world.map_mut(map).characters;
            if character.who == Who::Hero {
                characters.replace(HERO, body, character);
            } else {
                characters.push(body, character);
            }
        }
    }
}
