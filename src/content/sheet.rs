//! A character's pictures, whatever form they came in: clips, each with frames for the four directions.

use crate::gfx::Sprite;
use crate::math::{Dir, Point, TILE};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The clips that the engine plays by itself.
pub const IDLE: &str = "idle";
pub const WALK: &str = "walk";
pub const RUN: &str = "run";
pub const PUSH: &str = "push";
pub const ATTACK: &str = "attack";
pub const HURT: &str = "hurt";
pub const DEFEAT: &str = "defeat";

pub struct Sheet {
    /// The idle and walk clips are not in the map, since a crowd needs them every frame.
    idle: Clip,
    walk: Clip,
    others: BTreeMap<String, Clip>,
    /// These are made when the first of them is drawn.
    poses: LazyLock<Vec<Pose>, MakePoses>,
    /// The furthest that any frame reaches from its feet.
    pub reach: i32,
}

pub type MakePoses = Box<dyn FnOnce() -> Vec<Pose> + Send>;

/// In a sheet, a frame is an index of its poses.
#[derive(Clone)]
pub struct Clip<T = usize> {
    /// The frames of each direction, in the order of [`Dir`]. No direction is empty.
    pub facings: [Vec<T>; 4],
    /// The tick at which each of those frames ends. A walk and a run go by the distance instead.
    pub ends: [Vec<u32>; 4],
}

pub struct Pose {
    pub sprite: Sprite,
    /// The point of it that stands on the tile's bottom centre.
    pub feet: Point,
}

/// Whether a clip plays once and holds its last frame. The others go round.
pub fn plays_once(clip: &str) -> bool {
    [ATTACK, HURT, DEFEAT].contains(&clip)
}

impl<T> Clip<T> {
    /// How many ticks it takes to play once.
    pub fn length(&self, dir: Dir) -> u32 {
        self.ends[dir as usize].last().map_or(1, |&end| end.max(1))
    }
}

impl Clip {
    /// A short cycle takes a tile and a long one two, so that no frame is skipped.
    fn after_distance(&self, dir: Dir, walked: i32) -> usize {
        let frames = &self.facings[dir as usize];
        let period = if frames.len() > 4 { 2 * TILE } else { TILE };
        frames[walked.rem_euclid(period) as usize * frames.len() / period as usize]
    }

    fn after_ticks(&self, dir: Dir, ticks: u64, loops: bool) -> usize {
        let frames = &self.facings[dir as usize];
        if let [only] = frames[..] {
            return only;
        }
        let length = u64::from(self.length(dir));
        let tick = if loops { ticks % length } else { ticks.min(length - 1) };
        frames[self.ends[dir as usize].partition_point(|&end| u64::from(end) <= tick)]
    }
}

impl Sheet {
    /// `clips` must have an idle and a walk.
    pub fn new(mut clips: BTreeMap<String, Clip>, reach: i32, make_poses: MakePoses) -> Sheet {
        let [idle, walk] =
            [IDLE, WALK].map(|name| clips.remove(name).expect("every figure stands and walks"));
        Sheet { idle, walk, others: clips, poses: LazyLock::new(make_poses), reach }
    }

    /// Gives the idle pose, or the pose of the walk after the distance `walked`.
    pub fn pose(&self, dir: Dir, walked: Option<i32>, tick: u64) -> &Pose {
        let index = match walked {
            Some(walked) => self.walk.after_distance(dir, walked),
            None => self.idle.after_ticks(dir, tick, true),
        };
        &self.poses[index]
    }

    pub fn running(&self, dir: Dir, walked: i32) -> &Pose {
        &self.poses[self.others.get(RUN).unwrap_or(&self.walk).after_distance(dir, walked)]
    }

    fn clip(&self, name: &str) -> Option<&Clip> {
        match name {
            IDLE => Some(&self.idle),
            WALK => Some(&self.walk),
            _ => self.others.get(name),
        }
    }

    /// A frame of any clip, `age` ticks into it, if the sheet has it.
    pub fn playing(&self, name: &str, dir: Dir, age: u64) -> Option<&Pose> {
        let index = self.clip(name)?.after_ticks(dir, age, !plays_once(name));
        Some(&self.poses[index])
    }

    /// The same for a clip that plays once, hurried if it would otherwise take more than `most` ticks.
    pub fn playing_within(&self, name: &str, dir: Dir, age: u32, most: u32) -> Option<&Pose> {
        let length = self.length(name, dir)?;
        if length <= most {
            return self.playing(name, dir, age.into());
        }
        // The last tick that there is time for shows the last frame.
        self.playing(name, dir, u64::from(age) * u64::from(length - 1) / u64::from(most.max(2) - 1))
    }

    /// How many ticks a clip takes to play once, if the sheet has it.
    pub fn length(&self, name: &str, dir: Dir) -> Option<u32> {
        Some(self.clip(name)?.length(dir))
    }
}
