//! Finds what in a picture is no figure: a backdrop, ruled lines and captions.

use super::super::description::Description;
use super::grid::{self, shows};
use super::pose::bin;
use crate::math::Rect;
use image::RgbaImage;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

/// Pixels that are joined to each other.
pub struct Blob {
    pub area: Rect,
    pub ink: usize,
    /// Up to three of its colours.
    colours: Vec<[u8; 3]>,
    /// Its stretches of pixels, as indices of the picture's.
    spans: Vec<std::ops::Range<usize>>,
}

/// Lists the blobs of a picture in reading order.
pub fn blobs(image: &RgbaImage) -> Vec<Blob> {
    let width = image.width() as usize;
    let pixels = image.as_chunks::<4>().0;
    let mut open: Vec<bool> = pixels.iter().map(shows).collect();
    let mut blobs = Vec::new();
    for first in 0..open.len() {
        if !open[first] {
            continue;
        }
        let area = Rect::new((first % width) as i32, (first / width) as i32, 1, 1);
        let mut blob = Blob { area, ink: 0, colours: Vec::new(), spans: Vec::new() };
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            let row = at / width * width;
            let Some(start) = (row..=at).rev().take_while(|&at| open[at]).last() else { continue };
            let end = (at..row + width).find(|&at| !open[at]).unwrap_or(row + width);
            open[start..end].fill(false);
            let near = start.max(row + 1) - 1..(end + 1).min(row + width);
            let near = near.flat_map(|at| [at.wrapping_sub(width), at + width]);
            waiting.extend(near.filter(|&next| open.get(next) == Some(&true)));
            for &[r, g, b, _] in &pixels[start..end] {
                if blob.colours.len() < 3 && !blob.colours.contains(&[r, g, b]) {
                    blob.colours.push([r, g, b]);
                }
            }
            let span = Rect::new((start - row) as i32, (at / width) as i32, (end - start) as i32, 1);
            blob.area = blob.area.union(span);
            blob.ink += end - start;
            blob.spans.push(start..end);
        }
        blobs.push(blob);
    }
    blobs
}

/// Finds the colour that fills most of a picture behind its figures, if at least `least` percent of it is opaque.
pub fn backdrop(image: &RgbaImage, least: usize) -> Option<[u8; 3]> {
    let pixels = image.as_chunks::<4>().0;
    let mut opaque: Vec<[u8; 4]> = pixels.iter().step_by(pixels.len() / 4000 * 2 + 1).copied().collect();
    let all = opaque.len();
    opaque.retain(|pixel| pixel[3] == u8::MAX);
    opaque.sort_unstable();
    let commonest = opaque.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
    let colours: BTreeSet<usize> = opaque.iter().map(|pixel| bin(*pixel)).collect();
    let is_behind = (all * 2 / 5..all * 49 / 50).contains(&commonest.len()) && colours.len() > 4;
    (is_behind && opaque.len() * 100 >= all * least).then(|| [0, 1, 2].map(|index| commonest[0][index]))
}

/// Erases the lines that run right across and down a picture, and gives the grid between them if it is even.
pub fn erase_lines(image: &mut Cow<RgbaImage>) -> Option<Description> {
    let lines = |count: u32, length: u32, pixel: &dyn Fn(u32, u32) -> [u8; 4]| -> Vec<bool> {
        let is_line = |at| shows(&pixel(at, 0)) && (1..length).all(|on| pixel(at, on) == pixel(at, 0));
        (0..count).map(is_line).collect()
    };
    let columns = lines(image.width(), image.height(), &|x, y| image.get_pixel(x, y).0);
    let rows = lines(image.height(), image.width(), &|y, x| image.get_pixel(x, y).0);
    let cells = |lines: &[bool]| {
        let margin = lines.iter().position(|is_line| !is_line).filter(|_| lines.contains(&true))?;
        let lengths: Vec<usize> = lines[margin..].chunk_by(|a, b| a == b).map(<[bool]>::len).collect();
        let is_even = lengths[..lengths.len() - 1].windows(3).all(|three| three[0] == three[2]);
        is_even.then(|| [margin, lengths[0], *lengths.get(1).unwrap_or(&0)].map(|length| length as i32))
    };
    let found = grid::of_sides([cells(&columns)?, cells(&rows)?]);
    let cells = found.cells_in(grid::whole(image).size());
    if cells.x * cells.y < 3 || found.cell.x.min(found.cell.y) < 8.max(found.spacing.x.max(found.spacing.y)) {
        return None;
    }
    let pixels = image.to_mut().enumerate_pixels_mut();
    pixels.filter(|(x, y, _)| columns[*x as usize] || rows[*y as usize]).for_each(|own| own.2.0 = [0; 4]);
    Some(found)
}

/// Erases the blobs of one or two colours from among figures of more, if they are far larger or are letters.
/// Letters are small, and most of one colour lie far from any figure, as the pieces of a sword's arc do not.
pub fn erase_captions(image: &mut Cow<RgbaImage>) {
    const MOST_BLOBS: usize = 4000;
    let blobs = blobs(image);
    let mut figures = Vec::from_iter(blobs.iter().filter(|blob| blob.colours.len() > 2 && blob.ink >= 40));
    if figures.len() < 4 || blobs.len() > MOST_BLOBS {
        return;
    }
    figures.sort_by_key(|blob| blob.ink);
    let usual = figures[figures.len() / 2];
    let near = Vec::from_iter(figures.iter().map(|figure| figure.area.grown(figure.area.size().y * 2 / 3)));
    let plain = || blobs.iter().filter(|blob| blob.colours.len() <= 2);
    let is_small = |blob: &Blob| blob.ink * 2 < usual.ink;
    let mut votes = BTreeMap::new();
    for blob in plain().filter(|blob| is_small(blob)) {
        let is_near = near.iter().any(|near| near.union(blob.area) == *near);
        *votes.entry(&blob.colours).or_insert(0) += if is_near { -1 } else { 1 };
    }
    for blob in plain() {
        let is_large = blob.ink > 2 * usual.ink || blob.area.size().x > 3 * usual.area.size().x;
        if is_large || (is_small(blob) && votes[&blob.colours] >= 3) {
            let pixels = image.to_mut().as_chunks_mut::<4>().0;
            blob.spans.iter().for_each(|span| pixels[span.clone()].fill([0; 4]));
        }
    }
}
