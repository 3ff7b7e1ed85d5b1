//! Which skills and items a careful party has had, and which of them it has found a use for.

use super::Arrival;
use super::measure::Figures;
use crate::battle::Ability;
use crate::content::Content;
use crate::content::rpg::{ATTACK, Rpg};
use crate::pilot::care::gain_from;
use std::collections::{BTreeMap, BTreeSet};

/// Equipment is counted as a [`Ability::Item`] too.
#[derive(Default)]
pub struct Usage {
    /// Healing and equipping between battles count, as they do on a route.
    counts_the_way: bool,
    /// All that a party could ever have. It is empty unless a whole route is measured.
    all: BTreeSet<Ability>,
    /// Each thing that has been had, and whether it was worth using.
    had: BTreeMap<Ability, bool>,
    /// The mean uses of each skill and item against each troop for which the party had it.
    uses: BTreeMap<Ability, Vec<f64>>,
}

fn name_of(content: &Content, ability: Ability) -> String {
    match (ability, &content.rpg) {
        (Ability::Skill(skill), Some(rpg)) => rpg.skills[skill].id.clone(),
        (Ability::Item(item), _) => content.items[item].name.clone(),
        (Ability::Flee, _) => "flee".to_owned(),
        _ => "guard".to_owned(),
    }
}

impl Usage {
    pub fn in_battle() -> Usage {
        Usage::default()
    }

    pub fn on_the_way(rpg: &Rpg) -> Usage {
        let skills =
            rpg.members.iter().flat_map(|member| &member.skills).map(|(skill, _)| Ability::Skill(*skill));
        let items = (0..rpg.gear.len()).filter(|&item| rpg.gear[item].is_for_the_party()).map(Ability::Item);
        Usage { counts_the_way: true, all: skills.chain(items).collect(), ..Usage::default() }
    }

    pub fn note(&mut self, arrival: &Arrival, careful: &Figures) {
        let battle = arrival.battle();
        let abilities: BTreeSet<Ability> =
            (0..battle.party.len()).flat_map(|member| battle.abilities_of(member)).collect();
        for ability in abilities {
            self.uses
                .entry(ability)
                .or_default()
                .push(careful.abilities.get(&ability).copied().unwrap_or(0.0));
            *self.had.entry(ability).or_default() |= ability == Ability::Skill(ATTACK)
                || careful.abilities.contains_key(&ability)
                || (self.counts_the_way && careful.remedies.contains(&ability));
        }
        let rpg = &arrival.rpg;
        for item in (0..rpg.gear.len()).filter(|&item| self.counts_the_way && rpg.gear[item].slot.is_some()) {
            let party = &arrival.sim.world.party;
            // What a member starts in has had its use, even if it is replaced before the first battle.
            let is_worn = party.joined().any(|member| {
                member.equipment.contains(&Some(item))
                    || rpg.members[member.fighter.definition].equipment.contains(&item)
            });
            if is_worn || arrival.sim.item_count(item) > 0 {
                *self.had.entry(Ability::Item(item)).or_default() |=
                    is_worn || party.joined().any(|member| gain_from(rpg, member, item) > 0);
            }
        }
    }

    pub fn never_worth_using(&self, content: &Content) -> Vec<String> {
        self.had
            .iter()
            .filter(|(_, is_used)| !**is_used)
            .map(|(&ability, _)| name_of(content, ability))
            .collect()
    }

    pub fn uses(&self, content: &Content) -> Vec<(String, f64)> {
        let mean = |uses: &[f64]| uses.iter().sum::<f64>() / uses.len() as f64;
        self.uses.iter().map(|(&ability, uses)| (name_of(content, ability), mean(uses))).collect()
    }

    pub fn never_had(&self, content: &Content) -> Vec<String> {
        self.all
            .iter()
            .filter(|ability| !self.had.contains_key(ability))
            .map(|&ability| name_of(content, ability))
            .collect()
    }
}
