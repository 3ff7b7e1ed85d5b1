//! The way that the hero has lately come, along which the companions walk in file. They block nobody.

use crate::content::rpg::MOST_MEMBERS;
use crate::math::{Dir, ONE, TILE, Tile, Vec2};
use crate::sim::Body;

/// The least distance between two points of the trail.
const SPACING: i32 = 4 * ONE;
const MOST_POINTS: usize = MOST_MEMBERS * (TILE / SPACING) as usize;

/// The newest point comes first.
#[derive(Clone, Default)]
pub struct Trail(pub Vec<Vec2>);

impl Trail {
    pub fn follow(&mut self, hero: Vec2) {
        let gap = self.0.first().map(|&last| hero - last);
        // A hero who has been put elsewhere takes the companions along.
        if gap.is_some_and(|gap| !gap.shorter_than(3 * TILE)) {
            self.0.clear();
        }
        if gap.is_none_or(|gap| !gap.shorter_than(SPACING)) {
            self.0.truncate(MOST_POINTS - 1);
            self.0.insert(0, hero);
        }
    }

    /// Adds tiles at the far end until so many companions have a place each, or there is no room. It goes straight
    /// back from the hero where it can, and otherwise turns.
    pub fn lengthen(&mut self, hero: &Body, companions: usize, may_step: impl Fn(Tile, Dir) -> bool) {
        self.follow(hero.at);
        while self.length_from(hero.at) < companions as i64 * i64::from(TILE) {
            let (end, facing) = self.place(hero.at, companions);
            let back = facing.unwrap_or(hero.facing).opposite();
            let is_open = |&dir: &Dir| may_step(end.tile(), dir) && end.tile().next(dir) != hero.tile;
            let Some(dir) = [back].into_iter().chain(back.sides()).find(is_open) else { return };
            self.0.push(end.tile().next(dir).centre());
        }
    }

    fn length_from(&self, hero: Vec2) -> i64 {
        let starts = [hero].into_iter().chain(self.0.iter().copied());
        starts.zip(&self.0).map(|(from, &to)| i64::from((to - from).length())).sum()
    }

    /// Where the companion stands who is so many places behind the hero, and which way they face. There is no direction
    /// while they are still on the hero's own place.
    pub fn place(&self, hero: Vec2, behind: usize) -> (Vec2, Option<Dir>) {
        let mut left = behind as i32 * TILE;
        let mut at = hero;
        let mut facing = None;
        for &point in self.0.iter().take_while(|&&point| (point - hero).shorter_than(8 * TILE)) {
            let way = point - at;
            if way != Vec2::ZERO && left > 0 {
                facing = Some(Dir::toward(at - point).0);
                at = at + way.at_most(left);
                left -= way.length();
            }
        }
        (at, facing)
    }
}
