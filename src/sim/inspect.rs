//! What the inspector asks of a world, in an author's words, and the order that it gives from outside the story.

use crate::content::map::Class;
use crate::content::order::Effect;
use crate::content::properties::Behavior;
use crate::content::property::{Owner, Property};
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::ink;
use crate::math::{Dir, Tile};
use crate::sim::ai::navigation;
use crate::sim::orders::names;
use crate::sim::passage::{self, Arrival};
use crate::sim::scripts::lines::give_order;
use crate::sim::{Call, CharacterId, HERO, Mode, Next, Purpose, Routine, Script, Sim, Wait, Who, properties};
use std::collections::BTreeSet;

/// What a character is doing, and why.
pub struct Occupation {
    pub doing: String,
    pub reason: String,
}

fn occupation(doing: impl Into<String>, reason: impl Into<String>) -> Occupation {
    Occupation { doing: doing.into(), reason: reason.into() }
}

fn stands(reason: impl Into<String>) -> Occupation {
    occupation("stands", reason)
}

impl Sim {
    /// A name that an order would take for this object and no other, if there is one.
    pub fn own_name_of(&self, who: Who) -> Option<String> {
        let call = Call::of(String::new(), Who::Hero);
        let id = if let Who::Object(object) = who { Some(self.content.object(object).id) } else { None };
        let mut candidates = [self.name_of(who)].into_iter().chain(id.map(|id| format!("#{id}")));
        candidates.find(|name| names::who(self, &call, name).is_ok_and(|found| found == who))
    }

    /// Every property that an object has, with its value: the author's own first, and then the engine's.
    pub fn properties_of(&self, who: Who) -> impl Iterator<Item = (String, Value)> {
        let character = self.characters().find(who).map(|id| self.character(id));
        let kind = character.and_then(|character| character.kind).map(|kind| self.content.kind(kind));
        let mut custom: BTreeSet<&String> = kind.iter().flat_map(|kind| kind.custom.keys()).collect();
        custom.extend(self.world.overrides_of(who).map(|(name, _)| name));
        let owner = match who {
            Who::Hero => {
                custom.extend(self.content.hero_custom.keys());
                Owner::Hero
            }
            Who::Object(object) => {
                custom.extend(self.content.object(object).custom.keys());
                Owner::Object(self.content.object(object).class)
            }
            Who::Spawned { .. } => Owner::Object(Class::Npc),
        };
        let mut usual = if character.is_some() { properties::PLACE_PROPERTIES.to_vec() } else { Vec::new() };
        usual.extend(Property::all().filter(|property| property.is_for(owner)).map(|property| property.name));
        custom.retain(|name| !usual.contains(&name.as_str()));
        let names = custom.into_iter().map(String::as_str).chain(usual);
        names.map(move |name| (name.to_owned(), properties::get(self, who, name.to_owned())))
    }

    /// This asks in the order in which `ai/behavior.rs` chooses.
    pub fn occupation_of(&self, id: CharacterId) -> Occupation {
        let body = self.body(id);
        let character = self.character(id);
        let is_in_scene = self.world.is_in_scene();
        match self.world.mode() {
            _ if body.health == Some(0) => return occupation("is defeated", "its `health` is 0"),
            _ if !body.active => return occupation("is hidden", "`active` is false"),
            Mode::Ended => return stands("the game has ended"),
            Mode::Bag => return stands("the player's menu is open"),
            _ if self.world.battle.is_some() => return stands("a battle is on"),
            _ if body.knockback_ticks > 0 => return occupation("is thrown", "a blow or a `dash`"),
            _ => {}
        }
        if let Some(walk) = character.walk.filter(|walk| walk.in_scene == is_in_scene) {
            return self.on_the_way(id, format!("walks to {}", spell(walk.goal)), "a `walk` order");
        }
        if let Some(scene) = &self.world.script {
            return stands(format!("the scene `{}` is running", scene.call.knot));
        }
        if is_in_scene {
            return stands("the map is changing");
        }
        if id == HERO {
            return occupation(if body.is_moving() { "walks" } else { "stands" }, "the player's buttons");
        }
        let mut found = self.by_behavior(id);
        if let Some(knot) = &character.properties.routine {
            let has_failed = character.state.routine == Routine::Failed;
            found.reason +=
                &format!("; its routine `{knot}` {}", if has_failed { "has failed" } else { "runs" });
        }
        found
    }

    fn by_behavior(&self, id: CharacterId) -> Occupation {
        let body = self.body(id);
        let character = self.character(id);
        let properties = &character.properties;
        let behavior = format!("`behavior` is {}", Behavior::NAMES[properties.behavior as usize]);
        match properties.behavior {
            Behavior::Still => stands(behavior),
            _ if properties.speed == 0 => stands("its `speed` is 0"),
            Behavior::Fly => occupation("flies", behavior),
            _ if character.plan.giving_way => occupation("steps aside", "it was in someone's way"),
            Behavior::Guard if character.state.clip.is_some() => {
                stands("a guard waits while it plays a clip")
            }
            Behavior::Chase | Behavior::Guard if body.alert > 0 => {
                self.on_the_way(id, "chases the hero".to_owned(), &behavior)
            }
            Behavior::Flee if body.alert > 0 => self.on_the_way(id, "flees the hero".to_owned(), &behavior),
            Behavior::Chase | Behavior::Flee => self.strolling(id, "it sees no hero within its `range`"),
            Behavior::Guard if character.path.is_none() => self.strolling(id, &behavior),
            Behavior::Wander => self.strolling(id, &behavior),
            Behavior::Follow => self.on_the_way(id, "follows the hero".to_owned(), &behavior),
            Behavior::Target => match character.target.and_then(|who| Some((who, self.position_of(who)?))) {
                None => stands("its `target` names nothing on this map"),
                Some((_, at)) if at.tile().centre() == body.at => stands("it has reached its `target`"),
                Some((who, _)) => self.on_the_way(id, format!("walks to {}", self.name_of(who)), &behavior),
            },
            Behavior::Patrol | Behavior::Guard => {
                match character.path.filter(|path| path.map == self.world.current) {
                    None => stands("its `path` names no polygon or polyline on this map"),
                    Some(path) => {
                        self.on_the_way(id, format!("patrols {}", self.name_of(Who::Object(path))), &behavior)
                    }
                }
            }
        }
    }

    fn strolling(&self, id: CharacterId, reason: &str) -> Occupation {
        let body = self.body(id);
        let is_open = |dir: Dir| passage::may_enter(self, id, body.tile.next(dir), Arrival::Stroll);
        if body.is_moving() {
            occupation("strolls", reason)
        } else if Dir::ALL.into_iter().any(is_open) {
            occupation("rests", format!("{reason}; it sets off on 1 tick in {}", self.properties(id).odds))
        } else {
            stands("no tile beside it is free to stroll to")
        }
    }

    /// Whatever hinders a character who has somewhere to go is more telling than the `reason` for going.
    fn on_the_way(&self, id: CharacterId, doing: String, reason: &str) -> Occupation {
        let plan = &self.character(id).plan;
        let reason = match plan.goal {
            _ if self.properties(id).speed == 0 => "but its `speed` is 0".to_owned(),
            _ if self.world.search.as_ref().is_some_and(|search| search.character == id) => {
                "it is looking for a route".to_owned()
            }
            Some(goal) if plan.falls_short => format!("but no route leads to {}", spell(goal)),
            _ if self.body(id).blocked_ticks == 0 => reason.to_owned(),
            _ => match navigation::blocker(self, id) {
                Some((other, _)) if self.characters().named(other).is_some() => {
                    format!("but {} is in the way", self.character(other).name)
                }
                _ => "but its way is blocked".to_owned(),
            },
        };
        occupation(doing, reason)
    }

    /// What a running knot waits for.
    pub fn wait_of(&self, script: &Script) -> String {
        match &script.wait {
            _ if script.is_background && self.world.is_in_scene() => "waits for the scene".to_owned(),
            Wait::Nothing if script.held.is_some() => "waits for the hero's return".to_owned(),
            Wait::Nothing => "runs".to_owned(),
            Wait::Ticks(ticks) => format!("waits {ticks} ticks"),
            Wait::Dialogue(_) | Wait::Menu => "waits for the player".to_owned(),
            Wait::Walk(who) => format!("waits for {} to arrive", self.name_of(*who)),
            Wait::Camera => "waits for the camera".to_owned(),
            Wait::Fade => "waits for a fade".to_owned(),
            Wait::Battle => "waits for a battle".to_owned(),
            Wait::All => "waits for its orders".to_owned(),
        }
    }

    /// A line of the story as `FILE:LINE`, or nothing.
    pub fn name_of_place(&self, place: Option<ink::Place>) -> String {
        let known = self.content.story.as_ref().zip(place);
        known.map(|(story, place)| story.program.name_of_place(place)).unwrap_or_default()
    }

    /// Gives an order with the hero as its `self`. One that takes time becomes the scene.
    /// After an error the world may be half changed, so call this on a copy.
    pub fn give_typed_order(&mut self, text: &str) -> Result<()> {
        // No knot follows it, so there is nothing for `&` to let go on.
        let text = text.trim_end().trim_end_matches('&');
        let syntax = self.content.vocabulary.parse(text)?.syntax;
        let mode = self.world.mode();
        let is_busy = || Error::new(format!("`{}` must wait until the player can walk again", syntax.verb));
        let leaves_the_map = matches!(syntax.effect, Effect::Warps) || syntax.verb == "respawn";
        if mode == Mode::Ended {
            return Err(Error::new("the game has ended"));
        }
        if leaves_the_map && (self.world.transition.is_some() || self.world.scene_has_walk()) {
            return Err(is_busy());
        }
        let call = Call::of("inspector".to_owned(), Who::Hero);
        let mut script = Script { next: Next::End, ..Script::new(call, Purpose::Called) };
        give_order(self, text, &mut script)?;
        match script.wait {
            Wait::Nothing => {}
            Wait::Dialogue(_) => {
                return Err(
                    Error::new(format!("`{}` shows the lines of a knot", syntax.verb)).help("run that knot")
                );
            }
            _ if mode == Mode::Play => self.world.script = Some(script),
            _ => return Err(is_busy()),
        }
        Ok(())
    }
}

fn spell(tile: Tile) -> String {
    format!("{},{}", tile.x, tile.y)
}
