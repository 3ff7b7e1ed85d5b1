//! Moves a disc among obstacles: it stops flush, slides along them, and never tunnels.

use crate::math::{Area, Dir, ONE, TILE, Vec2};

/// How far to the side a mover is eased to get round a corner or into a doorway.
pub const EASE_REACH: i32 = 16 * ONE;
const LONGEST_SUBSTEP: i32 = 4 * ONE;
const PUSHES: usize = 4;
/// Rounding can leave a slanted push this much short.
const ROUNDING: i32 = 3;

/// An area with a margin round it. A round body is a point whose margin is its radius.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub area: Area,
    pub margin: i32,
    pub is_wall: bool,
}

impl Obstacle {
    fn touches(&self, at: Vec2, radius: i32) -> bool {
        self.area.gap_to(at).shorter_than(radius + self.margin)
    }
}

pub fn fits(obstacles: &[Obstacle], at: Vec2, radius: i32) -> bool {
    !obstacles.iter().any(|obstacle| obstacle.touches(at, radius))
}

/// Where a disc ends up after trying to move by `way`.
pub fn slide(obstacles: &[Obstacle], from: Vec2, radius: i32, way: Vec2) -> Vec2 {
    if obstacles.is_empty() {
        return from + way;
    }
    // No substep is long enough to carry the centre into an obstacle.
    let substeps = (way.length() - 1) / LONGEST_SUBSTEP.min(radius / 2) + 1;
    if substeps == 1 {
        return substep(obstacles, from, radius, way);
    }
    let up_to = |step: i32| way.scaled(step, substeps);
    (0..substeps).fold(from, |at, step| substep(obstacles, at, radius, up_to(step + 1) - up_to(step)))
}

fn substep(obstacles: &[Obstacle], from: Vec2, radius: i32, way: Vec2) -> Vec2 {
    if fits(obstacles, from + way, radius) {
        return from + way;
    }
    let pushed = push_out(obstacles, from + way, radius);
    pushed
        .filter(|&to| (to - from).shorter_than(way.length() + 2 * ROUNDING) && (to - from).dot(way) >= 0)
        .unwrap_or_else(|| {
            // The disc is wedged between two things, so a binary search finds how far it can go.
            let mut near = 0;
            let mut far = LONGEST_SUBSTEP;
            while far - near > 1 {
                let middle = (near + far) / 2;
                if fits(obstacles, from + way.scaled(middle, LONGEST_SUBSTEP), radius) {
                    near = middle;
                } else {
                    far = middle;
                }
            }
            from + way.scaled(near, LONGEST_SUBSTEP)
        })
}

/// The nearest place that fits. The deepest overlap goes first, so the seam between two tiles catches nothing.
pub fn push_out(obstacles: &[Obstacle], mut at: Vec2, radius: i32) -> Option<Vec2> {
    for _ in 0..PUSHES {
        let touching = obstacles.iter().filter(|obstacle| obstacle.touches(at, radius));
        let gaps = touching.map(|obstacle| (obstacle.area.gap_to(at), radius + obstacle.margin));
        let square_on = |gap: Vec2| gap.x == 0 || gap.y == 0;
        let Some((gap, needed)) = gaps.max_by_key(|&(gap, needed)| (needed - gap.length(), square_on(gap)))
        else {
            return Some(at);
        };
        at = at - gap + gap.with_length(if square_on(gap) { needed } else { needed + ROUNDING });
    }
    fits(obstacles, at, radius).then_some(at)
}

/// If a wall is just ahead and there is a way past it near by, moves the disc toward that by up to `spare`.
pub fn ease(obstacles: &[Obstacle], at: Vec2, radius: i32, dir: Dir, spare: i32) -> Vec2 {
    let walled = |at: Vec2| obstacles.iter().any(|obstacle| obstacle.is_wall && obstacle.touches(at, radius));
    if spare <= 0 || !walled(at + dir.times(ONE)) {
        return at;
    }
    // A doorway just as wide as the body is entered only on its centre line.
    let to_centre = |side: Dir| ((at.tile().centre() - at).dot(side.times(1)) as i32).rem_euclid(TILE);
    let shifts = (1..=EASE_REACH / ONE).flat_map(|pixels| dir.sides().map(|side| (side, pixels * ONE)));
    let mut shifts = shifts
        .chain(dir.sides().map(|side| (side, to_centre(side))))
        .filter(|&(_, shift)| shift <= EASE_REACH);
    let clears = |&(side, shift): &(Dir, i32)| {
        [0, radius / 2, radius].iter().all(|&ahead| !walled(at + side.times(shift) + dir.times(ahead)))
    };
    shifts.find(clears).map_or(at, |(side, shift)| slide(obstacles, at, radius, side.times(shift.min(spare))))
}
