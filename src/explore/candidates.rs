//! Lists the candidate moves: those that are worth trying at one node.

use super::analysis::{Analysis, MOST_PLACES};
use super::bot::Bot;
use super::edge_moves::edge_moves;
use super::features::{self, Features};
use super::moves::{Move, healing_item, rows};
use super::party_moves;
use super::region::{Region, is_in_a_doorway};
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::math::{Dir, Hasher, Tile};
use crate::pilot::{Phase, is_fixed, phase};
use crate::sim::{Body, Character, CharacterId, HERO, Purpose, Sim, Wait, Who};

/// The greatest distance, in tiles, from which a shot is tried.
const LONGEST_SHOT: i32 = 24;
/// Ticks to wait for what people do by themselves, and for a knot that has been started.
const SHORT_WAIT: u32 = 300;
const LONG_WAIT: u32 = 1800;
/// A foe with this much health is also fought with healing items from the bag.
const TOUGH_HEALTH: u16 = 4;

pub struct Candidate {
    pub action: Move,
    /// A hash of all that the move's outcome depends on, if that is known. A move that did nothing is not tried again
    /// in the same context.
    pub context: Option<u64>,
    /// A hash of the story's facts that the move's knots read, and of the weapon if it is an attack. Unlike `context`,
    /// it is only a hint that the move may do something new.
    pub circumstances: u64,
    /// The move changes no feature, so only random walks try it.
    pub is_for_walks_only: bool,
    /// The move is made only once in its context, whatever comes of it.
    pub is_once: bool,
}

impl Candidate {
    pub fn new(action: Move) -> Candidate {
        Candidate { action, context: None, circumstances: 0, is_for_walks_only: false, is_once: false }
    }
}

fn any_of_its_kind(who: Who) -> Who {
    if let Who::Spawned { kind, .. } = who { Who::Spawned { kind, number: 0 } } else { who }
}

/// The knot in a property of an object that is no character.
fn knot_of(sim: &Sim, object: ObjectRef, property: &str) -> Option<String> {
    let changed = sim.world.overrides.get(&(Who::Object(object), property.to_owned()));
    changed.or(sim.content.object(object).custom.get(property))?.as_name()
}

pub fn candidates(sim: &Sim, analysis: &Analysis, region: &Region, features: &Features) -> Vec<Candidate> {
    let mut list = CandidateList {
        sim,
        analysis,
        region,
        features,
        candidates: Vec::new(),
        near: Vec::new(),
        barriers: Vec::new(),
        self_contained: Vec::new(),
    };
    match phase(sim) {
        Phase::Choice => {
            for choice in super::moves::open_choices(sim) {
                list.add(choice);
            }
        }
        Phase::Menu => {
            for row in rows(sim) {
                list.add(Move::Pick(row));
            }
            list.add(Move::CloseMenu);
        }
        Phase::Battle => list.candidates = party_moves::in_battle(sim, analysis),
        Phase::Free => {
            if sim.world.hero().active && sim.properties(HERO).speed > 0 {
                list.add_characters();
                list.add_objects();
                list.add_exits();
                list.add_defeat();
                list.add_swing();
                list.candidates.extend(party_moves::on_the_map(sim, analysis, region, features));
            }
            list.add_items();
            list.add_waiting();
        }
        _ => {}
    }
    let weapon = sim.properties(HERO).attack.as_deref().unwrap_or_default();
    for attack in
        list.candidates.iter_mut().filter(|own| matches!(own.action, Move::Fight { .. } | Move::Shoot(..)))
    {
        attack.circumstances = Hasher::default().number(attack.circumstances).text(weapon).finish();
    }
    list.candidates
}

impl Bot<'_> {
    /// The candidates here, less those that only random walks try.
    pub fn moves_to_try(&self, features: &Features) -> Vec<Candidate> {
        let mut candidates = candidates(&self.sim, self.env.analysis, &self.region(), features);
        candidates.retain(|candidate| !candidate.is_for_walks_only);
        candidates
    }
}

struct CandidateList<'a> {
    sim: &'a Sim,
    analysis: &'a Analysis,
    region: &'a Region,
    features: &'a Features,
    candidates: Vec<Candidate>,
    /// The characters and objects that the hero can walk up to.
    near: Vec<Who>,
    /// The tiles of those among them who close a way, and whom a blast might remove.
    barriers: Vec<Tile>,
    /// One example of each sort of self-contained character that can be attacked.
    self_contained: Vec<ObjectRef>,
}

impl CandidateList<'_> {
    fn add(&mut self, action: Move) {
        self.candidates.push(Candidate::new(action));
    }

    /// Adds a move that does nothing but run some knots.
    fn add_call<'k>(&mut self, action: Move, knots: impl IntoIterator<Item = &'k String>) {
        let mut hasher = Hasher::default().number(action.id()).number(self.sim.world.current as u64);
        let mut is_known = true;
        let mut depends_on_world = false;
        for name in knots {
            let Some(knot) = self.analysis.knot(name) else { continue };
            hasher = knot.hash_reads(hasher.text(name), self.features);
            is_known &= !knot.needs_position || !matches!(action, Move::Use(_, None));
            // An order that changed nothing once may do so another time.
            depends_on_world |= knot.asks_world || knot.gives_orders;
        }
        let circumstances = hasher.finish();
        if depends_on_world {
            hasher =
                hasher.number(self.features.digest(|feature_id| !features::is_story_feature(feature_id)));
        }
        if !self.candidates.iter().any(|own| own.action == action) {
            self.candidates.push(Candidate {
                context: is_known.then(|| hasher.finish()),
                circumstances,
                ..Candidate::new(action)
            });
        }
    }

    fn add_characters(&mut self) {
        let sim = self.sim;
        let region = self.region;
        let here = &sim.world.here;
        for (id, (body, character)) in here.characters.npc_ids().zip(here.characters.npcs()) {
            let who = any_of_its_kind(character.who);
            let properties = &character.properties;
            let tile = body.tile;
            if !body.active || character.state.owner.is_some() || properties.behavior == Behavior::Fly {
                continue;
            }
            let is_across = |dir: Dir| {
                let between = tile.next(dir);
                let is_bar = !here.terrain.is_open(between) || (!body.on_grid() && !region.contains(between));
                is_bar
                    && here.terrain.sight_blockers(between).next().is_none()
                    && region.contains(between.next(dir))
            };
            let is_beside = region.contains(tile) || region.borders(tile);
            let is_in_earshot = is_beside || Dir::ALL.into_iter().any(is_across);
            if is_beside {
                self.near.push(who);
                if sim.can_be_hit(id) && self.closes_a_way(body, character) {
                    self.barriers.push(tile);
                }
            }
            if is_in_earshot && properties.script.is_some() {
                self.add_call(Move::Talk(who), &properties.script);
            }
            let is_exit = region.exits.iter().flatten().any(|&spot| spot == (sim.world.current, tile));
            if is_beside && properties.on_touch.is_some() && !is_exit {
                self.add_call(Move::Touch(who), &properties.on_touch);
            }
            if properties.pushable {
                let has_room = |dir: Dir| {
                    here.terrain.is_open(tile.next(dir)) && region.contains(tile.next(dir.opposite()))
                };
                for dir in Dir::ALL.into_iter().filter(|&dir| has_room(dir)) {
                    self.add(Move::Push(character.who, dir));
                }
            }
            if here.characters.get(HERO).properties.may_fire() && sim.can_be_hit(id) {
                let known = self.candidates.len();
                self.add_attacks(id, is_beside);
                if self.candidates.len() > known
                    && self.analysis.is_self_contained(character.who)
                    && !self.closes_a_way(body, character)
                {
                    self.merge_with_twins(character, known);
                }
            }
        }
    }

    fn closes_a_way(&self, body: &Body, character: &Character) -> bool {
        let terrain = &self.sim.world.here.terrain;
        let is_beyond = |tile| terrain.is_open(tile) && !self.region.contains(tile);
        let is_in_a_gap = Dir::ALL.into_iter().any(|dir| is_beyond(body.tile.next(dir)));
        !body.ghost && is_fixed(character) && (is_in_a_gap || is_in_a_doorway(self.sim, body.tile))
    }

    /// Of identical self-contained characters, such as bushes, the search attacks only the first. It does so once for
    /// each sum of money, since they may drop coins.
    fn merge_with_twins(&mut self, character: &Character, first_candidate: usize) {
        let Who::Object(object) = character.who else { return };
        let sort = |object| {
            let own = self.sim.content.object(object);
            (&own.properties, &own.custom)
        };
        let has_twin = self.self_contained.iter().any(|&other| sort(other) == sort(object));
        if !has_twin {
            self.self_contained.push(object);
        }
        let mut hasher =
            Hasher::default().text(self.sim.properties(HERO).attack.as_deref().unwrap_or_default());
        for knot in character.properties.knots().filter_map(|knot| self.analysis.knot(knot)) {
            hasher = knot.hash_reads(hasher, self.features);
        }
        for &cell in &self.analysis.purses {
            hasher = hasher.number(self.features.get(cell.into()));
        }
        for candidate in &mut self.candidates[first_candidate..] {
            candidate.is_for_walks_only |= has_twin;
            candidate.is_once = true;
            candidate.context = Some(hasher.number(candidate.action.id()).finish());
        }
    }

    fn add_attacks(&mut self, id: CharacterId, is_beside: bool) {
        let body = self.sim.body(id);
        let character = self.sim.character(id);
        let foe = any_of_its_kind(character.who);
        let properties = &character.properties;
        let is_minor = match character.who {
            Who::Object(object) => self.analysis.is_minor_foe(object),
            _ => !self.analysis.is_thorough && properties.is_hostile() && properties.knots().next().is_none(),
        };
        let fight = Move::Fight { foe, heals: false };
        match body.health {
            None if properties.on_hit.is_none() => {}
            _ if !is_beside && is_minor => {}
            _ if !is_beside => self.add_shots(foe, body.tile),
            None => self.add_call(fight, &properties.on_hit),
            Some(_) if self.candidates.iter().any(|own| own.action == fight) => {}
            Some(health) => {
                self.candidates.push(Candidate { is_for_walks_only: is_minor, ..Candidate::new(fight) });
                if health >= TOUGH_HEALTH
                    && properties.is_hostile()
                    && healing_item(self.sim, self.analysis).is_some()
                {
                    let healing = Candidate::new(Move::Fight { foe, heals: true });
                    self.candidates.push(Candidate { is_for_walks_only: is_minor, ..healing });
                }
            }
        }
    }

    fn add_shots(&mut self, who: Who, at: Tile) {
        let terrain = &self.sim.world.here.terrain;
        for dir in Dir::ALL {
            let line = std::iter::successors(Some(at.next(dir)), |tile| Some(tile.next(dir)));
            let mut clear = line
                .take(LONGEST_SHOT as usize)
                .take_while(|&tile| terrain.sight_blockers(tile).next().is_none());
            if let Some(tile) = clear.find(|&tile| self.region.contains(tile)) {
                self.add(Move::Shoot(who, (self.sim.world.current, tile), dir.opposite()));
            }
        }
    }

    fn add_objects(&mut self) {
        let sim = self.sim;
        for (index, (object, switch)) in sim.map().objects.iter().zip(&sim.world.here.objects).enumerate() {
            let at = ObjectRef { map: sim.world.current, index };
            if !switch.active || matches!(object.class, Class::Npc | Class::Start) {
                continue;
            }
            let who = Who::Object(at);
            let is_beside = self.analysis.tiles_of(at).iter().any(|&tile| self.region.borders(tile));
            if is_beside && (switch.solid || object.class != Class::Door) {
                self.near.push(who);
            }
            if is_beside
                && object.class == Class::Sign
                && let Some(knot) = knot_of(sim, at, "script")
            {
                self.add_call(Move::Talk(who), [&knot]);
            }
            if is_beside && switch.has_on_touch && switch.solid {
                self.add_call(Move::Touch(who), &knot_of(sim, at, "on_touch"));
            }
            if switch.has_on_hit && sim.properties(HERO).may_fire() {
                if is_beside {
                    self.add_call(Move::Fight { foe: who, heals: false }, &knot_of(sim, at, "on_hit"));
                } else {
                    self.add_shots(who, object.tile);
                }
            }
        }
    }

    fn add_exits(&mut self) {
        for exit in &self.region.exits {
            self.add(Move::Go(exit[0]));
        }
        for &(tile, dir) in &self.region.shut_edges {
            for action in edge_moves(self.sim, tile, dir) {
                self.add(action);
            }
        }
        for &(tile, dir) in &self.region.slides {
            self.add(Move::Slide((self.sim.world.current, tile), dir));
        }
    }

    /// A defeat runs a knot of its own, and may be the way out of a pit.
    fn add_defeat(&mut self) {
        let here = &self.sim.world.here;
        let is_danger = |&(body, character): &(&Body, &Character)| {
            let is_near = self.region.contains(body.tile) || self.region.borders(body.tile);
            body.active && character.properties.is_hostile() && !character.properties.is_fleeting() && is_near
        };
        let foes = here.characters.npcs().filter(is_danger);
        let foe = foes
            .max_by_key(|(_, character)| character.properties.damage)
            .map(|(_, character)| any_of_its_kind(character.who));
        if here.characters.body(HERO).health.is_some() && (foe.is_some() || self.region.harmful.is_some()) {
            let action = Move::LoseOnPurpose(foe.filter(|_| self.region.harmful.is_none()));
            let knot = here
                .characters
                .get(HERO)
                .properties
                .on_defeat
                .as_ref()
                .and_then(|knot| self.analysis.knot(knot));
            let mut hasher = Hasher::default().number(self.region.id);
            if let Some(knot) = knot {
                hasher = knot.hash_reads(hasher, self.features);
            }
            self.candidates.push(Candidate { context: Some(hasher.finish()), ..Candidate::new(action) });
        }
    }

    fn add_items(&mut self) {
        let sim = self.sim;
        for (index, entry) in sim.content.menu.iter().enumerate() {
            self.add_call(Move::OpenEntry(index), &Some(entry.knot.clone()));
        }
        for (index, item) in
            sim.content.items.iter().enumerate().filter(|(index, _)| sim.item_count(*index) > 0)
        {
            let Some(knot) = item.knot.as_ref().and_then(|knot| self.analysis.knot(knot)) else { continue };
            self.add_call(Move::Use(index, None), &item.knot);
            if !knot.needs_position {
                continue;
            }
            for who in self.near.clone() {
                self.add_call(Move::Use(index, Some(who)), &item.knot);
            }
            for tile in self.places_to_use_items() {
                self.add_call(Move::UseOn(index, (sim.world.current, tile)), &item.knot);
            }
        }
    }

    /// Every tile, or as a shortcut those two steps from a barrier: a solid bomb lands beside the hero, not under them.
    fn places_to_use_items(&self) -> Vec<Tile> {
        let region = self.region;
        if !self.sim.world.hero().active || self.sim.properties(HERO).speed == 0 {
            Vec::new()
        } else if self.analysis.is_thorough {
            let numbers = (0..region.size).step_by(region.size.div_ceil(MOST_PLACES).max(1));
            numbers.filter_map(|number| region.tile(number)).collect()
        } else {
            let around = self.barriers.iter().flat_map(|tile| Dir::ALL.map(|dir| tile.next(dir).next(dir)));
            around.filter(|&tile| region.contains(tile)).collect()
        }
    }

    /// An attack whose knots change something, as one that counts arrows does, can be wasted.
    fn add_swing(&mut self) {
        let hero = self.sim.properties(HERO);
        let content = &self.sim.content;
        let Some(kind) = hero.attack.as_ref().and_then(|name| content.kind_named(name).ok()) else { return };
        let mut knots = content.kind(kind).properties.knots().filter_map(|knot| self.analysis.knot(knot));
        if hero.may_fire() && knots.any(|knot| knot.has_side_effects) {
            self.add(Move::Swing);
        }
    }

    fn add_waiting(&mut self) {
        let world = &self.sim.world;
        let mut ticks = 0;
        let mut knots = Vec::new();
        for script in
            world.background.iter().flatten().filter(|own| !self.analysis.is_self_contained(own.call.this))
        {
            if script.call.this == Who::Hero
                && script.purpose == Purpose::Routine
                && self.analysis.is_cosmetic(&script.call.knot)
            {
                continue;
            }
            let left = if let Wait::Ticks(left) = script.wait { left.saturating_add(SHORT_WAIT) } else { 0 };
            ticks =
                ticks.max(left).max(if script.purpose == Purpose::Started { LONG_WAIT } else { SHORT_WAIT });
            knots.push(&script.call.knot);
        }
        let mut is_walking = false;
        for (_, character) in world.here.characters.iter().filter(|own| own.0.active) {
            // The hero's routine was counted above. As a shortcut, nobody waits for a pickup to vanish.
            if character.who == Who::Hero
                || self.analysis.is_self_contained(character.who)
                || !self.analysis.is_thorough
                    && character.properties.is_fleeting()
                    && character.properties.on_touch.is_some()
            {
                continue;
            }
            let properties = &character.properties;
            is_walking |= properties.behavior == Behavior::Target && !character.plan.route.is_empty();
            if is_walking
                || properties.routine.is_some()
                || (properties.lifetime > 0 && character.state.owner.is_none())
            {
                ticks = ticks.max(SHORT_WAIT).max(properties.lifetime.into());
                knots.extend(&properties.routine);
            }
        }
        knots.sort();
        knots.dedup();
        if is_walking || (ticks > 0 && knots.is_empty()) {
            self.add(Move::Wait(ticks));
        } else if ticks > 0 {
            self.add_call(Move::Wait(ticks), knots);
        }
    }
}
