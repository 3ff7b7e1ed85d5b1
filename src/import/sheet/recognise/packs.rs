//! Where popular packs put their frames. A picture of a pack's size gets that reading as one more candidate.

use super::super::description::{Description, Detection, Frame};
use super::board::{Board, Facings};
use super::grid;
use crate::math::{Dir, Point};
use PackFlow::{Columns, Rows, Runs};
use image::RgbaImage;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
enum PackFlow {
    /// A row for each direction.
    Rows,
    Columns,
    /// One direction after another along a row.
    Runs,
}

/// A clip's name, its directions in order (`-` passes one over), its first cell, and at most how many frames it has.
type PackClip = (&'static str, &'static str, PackFlow, [i32; 2], i32);

struct Pack {
    layout: &'static str,
    widths: RangeInclusive<i32>,
    heights: RangeInclusive<i32>,
    cell: [i32; 2],
    clips: &'static [PackClip],
}

const fn pack(layout: &'static str, size: [i32; 2], cell: [i32; 2], clips: &'static [PackClip]) -> Pack {
    Pack { layout, widths: size[0]..=size[0], heights: size[1]..=size[1], cell, clips }
}

#[rustfmt::skip]
const THREE_WAYS: &[PackClip] = &[("idle", "SEN", Rows, [0, 0], 6), ("walk", "SEN", Rows, [0, 3], 6), ("attack", "SEN", Rows, [0, 6], 4)];
#[rustfmt::skip]
const ONE_SIDE: &[PackClip] = &[("idle", "E", Rows, [0, 0], 8), ("walk", "E", Rows, [0, 1], 8)];
const CLOCKWISE: &[PackClip] = &[("walk", "SENW", Rows, [0, 0], 4)];
#[rustfmt::skip]
const LIMEZU: &[PackClip] = &[("idle", "ENWS", Runs, [0, 1], 6), ("walk", "ENWS", Runs, [0, 2], 6)];
const KENNEY: &[PackClip] = &[("walk", "WSNE", Columns, [23, 0], 3)];

#[rustfmt::skip]
const PACKS: &[Pack] = &[
    pack("ninja-adventure", [64, 112], [16, 16], &[("walk", "SNWE", Columns, [0, 0], 4), ("attack", "SNWE", Columns, [0, 4], 1)]),
    Pack { heights: 32..=64, ..pack("ninja-adventure", [64, 0], [16, 16], &[("walk", "SNWE", Columns, [0, 0], 4)]) },
    pack("sprout-lands", [192, 192], [48, 48], &[("idle", "SNWE", Rows, [0, 0], 2), ("walk", "SNWE", Rows, [2, 0], 2)]),
    pack("sprout-lands", [96, 192], [48, 48], &[("walk", "SNWE", Rows, [0, 0], 2)]),
    pack("sprout-lands", [384, 1152], [48, 48], &[
        ("idle", "SNWE", Rows, [0, 0], 8), ("walk", "SNEW", Rows, [0, 4], 8), ("run", "SNEW", Rows, [0, 8], 8),
    ]),
    Pack { heights: 480..=624, ..pack("mystic-woods", [288, 0], [48, 48], THREE_WAYS) },
    pack("mystic-woods", [224, 416], [32, 32], THREE_WAYS),
    pack("mystic-woods", [288, 240], [48, 48], ONE_SIDE),
    pack("mystic-woods", [224, 160], [32, 32], ONE_SIDE),
    Pack { heights: 320..=704, ..pack("cute-fantasy", [192, 0], [32, 32], THREE_WAYS) },
    pack("pixelserial", [128, 256], [32, 32], &[("idle", "SWEN", Rows, [0, 0], 4), ("walk", "SWEN", Rows, [0, 4], 4)]),
    pack("zelda-like", [272, 256], [16, 32], CLOCKWISE),
    pack("zelda-like", [192, 128], [32, 32], &[("walk", "SNEW", Rows, [0, 0], 4)]),
    Pack { heights: 128..=1024, ..pack("stardew", [64, 0], [16, 32], CLOCKWISE) },
    Pack { widths: 896..=927, heights: 640..=656, ..pack("limezu", [0, 0], [16, 32], LIMEZU) },
    pack("limezu", [384, 224], [16, 32], LIMEZU),
    pack("limezu", [384, 32], [16, 32], &[("walk", "ENWS", Runs, [0, 0], 6)]),
    pack("limezu", [832, 24], [16, 24], &[("idle", "ENWS", Runs, [0, 0], 6), ("walk", "ENWS", Runs, [24, 0], 6)]),
    pack("heartbeast", [3840, 64], [64, 64], &[("walk", "ENWS", Runs, [0, 0], 6), ("attack", "ENWS", Runs, [24, 0], 4)]),
    pack("mana-seed", [512, 512], [64, 64], &[("idle", "SNEW", Rows, [0, 0], 1), ("walk", "SNEW", Rows, [0, 4], 6)]),
    pack("mana-seed-farmer", [1024, 1024], [64, 64], &[
        ("idle", "SNE", Rows, [0, 0], 1), ("walk", "S", Rows, [0, 3], 3), ("walk", "N", Rows, [4, 3], 3), ("walk", "E", Rows, [0, 4], 6),
    ]),
    pack("browserquest", [160, 288], [32, 32], &[
        ("attack", "E--N--S", Rows, [0, 0], 5), ("walk", "E--N--S", Rows, [0, 1], 4), ("idle", "E--N--S", Rows, [0, 2], 2),
    ]),
    pack("adventurer", [384, 384], [48, 64], &[("walk", "SW-N-E", Rows, [0, 0], 8)]),
    pack("axulart", [128, 288], [16, 24], &[("walk", "N-E-S-W", Columns, [0, 1], 3)]),
    pack("kenney-urban", [432, 288], [16, 16], KENNEY),
    pack("kenney-urban", [458, 305], [16, 16], KENNEY),
    pack("gb-studio", [96, 16], [16, 16], &[("walk", "SNE", Runs, [0, 0], 2)]),
    pack("gb-studio", [48, 16], [16, 16], &[("walk", "SNE", Runs, [0, 0], 1)]),
    pack("metrocity", [112, 96], [16, 32], &[("idle", "SNE", Rows, [1, 0], 1), ("walk", "SNE", Rows, [0, 0], 3)]),
    pack("metrocity", [768, 32], [32, 32], &[("walk", "SENW", Runs, [0, 0], 6)]),
    Pack { widths: 768..=928, ..pack("puny", [0, 256], [32, 32], &[("idle", "S-E-N-W", Rows, [0, 0], 2), ("walk", "S-E-N-W", Rows, [2, 0], 2)]) },
    Pack { widths: 1152..=1536, heights: 576..=1536, ..pack("tiny-swords", [0, 0], [192, 192], ONE_SIDE) },
    Pack { widths: 800..=2400, heights: 500..=1200, ..pack("tiny-rpg", [0, 0], [100, 100], ONE_SIDE) },
];

/// Gives the reading of each pack that has this picture's size, also when enlarged, with the points that the match earns.
pub fn matching(image: &RgbaImage) -> Vec<(i64, Detection)> {
    let size = grid::whole(image).size();
    let mut all = Vec::new();
    for times in (1..=8).filter(|times| size.x % times == 0 && size.y % times == 0) {
        let small = Point::new(size.x / times, size.y / times);
        let fits = |pack: &&Pack| pack.widths.contains(&small.x) && pack.heights.contains(&small.y);
        for pack in PACKS.iter().filter(fits) {
            // An enlarged picture's pixels come in stretches of one colour.
            let mut stretches = image.as_chunks::<4>().0.chunks(times as usize);
            let is_blocky = stretches.all(|own| own.iter().all(|pixel| *pixel == own[0]));
            let points = 380
                + 150 * i64::from(times == 1)
                + 70 * i64::from(is_blocky)
                + 300 * i64::from(pack.cell[0] > 64);
            all.extend(pack.read(image, small, times).map(|found| (points, found)));
        }
    }
    all
}

impl Pack {
    /// Finds the frames of a clip, or gives `None` if any direction lacks them.
    fn facings(&self, board: &Board, name: &str) -> Option<Facings> {
        let mut facings = Facings::default();
        for &(_, order, flow, [x, y], frames) in self.clips.iter().filter(|clip| clip.0 == name) {
            for (index, letter) in (0..).zip(order.chars()) {
                let Some(dir) = "SNEW".find(letter) else { continue };
                let [first, step] = match flow {
                    Rows => [[x, y + index], [1, 0]],
                    Columns => [[x + index, y], [0, 1]],
                    Runs => [[x + index * frames, y], [1, 0]],
                };
                facings[dir] = board.line(first.into(), step.into(), frames);
                if (facings[dir].len() as i32) < frames.min(2) {
                    return None;
                }
            }
        }
        facings.iter().any(|run| !run.is_empty()).then_some(facings)
    }

    fn read(&self, image: &RgbaImage, size: Point, times: i32) -> Option<Detection> {
        let [width, height] = self.cell;
        let mut description = Description::of_cell(Point::new(width * times, height * times));
        let is_even = size.x % width == 0 && size.y % height == 0;
        if !is_even && self.layout != "limezu" {
            description.spacing = (self.layout == "kenney-urban").then_some(Point::new(times, times))?;
        }
        let board = Board::of_grid(image, &description);
        self.facings(&board, "walk")?;
        for &(name, ..) in self.clips {
            let facings = self.facings(&board, name).unwrap_or_default();
            for (dir, run) in Dir::ALL.into_iter().zip(facings).filter(|(_, run)| !run.is_empty()) {
                description.set(name, dir, self.cycle(name, dir, board.frames(&run)));
            }
        }
        description.block = (self.layout == "kenney-urban").then_some(Point::new(27, 3));
        let characters = description.characters_in(board.size())[1];
        Some(Detection { layout: self.layout, description, characters, ..Detection::default() })
    }

    /// Some packs draw only a part of the walk, and play it again.
    fn cycle(&self, name: &str, dir: Dir, frames: Vec<Frame>) -> Vec<Frame> {
        match (self.layout, name, &frames[..]) {
            ("kenney-urban", _, [stand, left, right]) => [stand, left, stand, right].map(Frame::clone).into(),
            ("metrocity" | "axulart", "walk", [a, stand, b]) => [stand, b, stand, a].map(Frame::clone).into(),
            ("mana-seed-farmer", "walk", _) if dir != Dir::East => {
                frames.iter().cloned().chain(frames.iter().map(Frame::mirror)).collect()
            }
            _ => frames,
        }
    }
}

pub fn pack_names() -> impl Iterator<Item = &'static str> {
    PACKS.iter().map(|pack| pack.layout)
}
