//! Races the blitter against other software blitters, from a draw list to 32-bit pixels, with one call a sprite.

#[cfg(feature = "pixman")]
mod pixman;
mod scene;
mod sdl;

use scene::{Art, Scene};
use std::time::Instant;
use tilewalk::{Sprite, Surface};

const ROUNDS: usize = 201;

/// Another library, set up in one way to draw one scene.
trait Rival {
    fn name(&self) -> String;
    fn draw(&mut self, scene: &Scene);
    /// The screen's bytes: blue, green, red and one spare.
    fn screen(&mut self) -> Vec<u8>;
}

/// The largest difference in any channel between a rival's picture and ours.
fn difference(bgrx: &[u8], rgba: &[u8]) -> u8 {
    let pixels = bgrx.chunks(4).zip(rgba.chunks(4));
    pixels
        .flat_map(|(bgrx, rgba)| [0, 1, 2].map(|channel| bgrx[2 - channel].abs_diff(rgba[channel])))
        .max()
        .unwrap()
}

fn rivals(scene: &Scene) -> Vec<Box<dyn Rival>> {
    let rivals = sdl::rivals(scene).into_iter();
    #[cfg(feature = "pixman")]
    let rivals = rivals.chain(pixman::rivals(scene));
    rivals.collect()
}

fn race(art: Art, characters: usize) {
    let scene = Scene::new(art, characters);
    let sprites: Vec<Sprite> = scene
        .pictures
        .iter()
        .map(|picture| Sprite::from_rgba(picture.width(), picture.height(), picture).unwrap())
        .collect();
    let mut surface = Surface::new(640, 480);
    let mut rgba = vec![0; 640 * 480 * 4];
    let mut rivals = rivals(&scene);
    let mut times = vec![Vec::new(); 1 + rivals.len()];
    for turn in (0..times.len()).cycle().take(times.len() * ROUNDS) {
        // Each is timed on its second frame in a row, with its own data in the cache, as in a game.
        let mut draw = || match turn {
            0 => {
                for &(picture, x, y) in &scene.list {
                    surface.blit(&sprites[picture], x, y);
                }
                surface.write_rgba(std::hint::black_box(&mut rgba));
            }
            rival => rivals[rival - 1].draw(&scene),
        };
        draw();
        let began = Instant::now();
        draw();
        times[turn].push(began.elapsed());
    }
    // Sixteen bits round each channel, and each blend rounds again.
    let tolerance = if art == Art::Blended { 32 } else { 12 };
    let medians: Vec<f64> =
        times.iter_mut().map(|times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1e6).collect();
    let ours = medians[0];
    let agreeing: Vec<bool> =
        rivals.iter_mut().map(|rival| difference(&rival.screen(), &rgba) <= tolerance).collect();
    assert!(agreeing.contains(&true), "no rival draws our picture");
    let counted = medians[1..].iter().zip(&agreeing).filter(|(_, agrees)| **agrees);
    let best = counted.map(|(median, _)| *median).fold(f64::INFINITY, f64::min);
    println!(
        "{art:?} art, {characters} characters: {ours:.0} µs, {:.2}x the best rival's speed",
        best / ours
    );
    for ((rival, median), agrees) in rivals.iter().zip(&medians[1..]).zip(agreeing) {
        let remark = if agrees { "" } else { ", which draws another picture and does not count" };
        println!("  {median:6.0} µs  {}{remark}", rival.name());
    }
}

fn main() {
    for art in [Art::Plain, Art::Demo, Art::Blended] {
        for characters in [30, 1000] {
            race(art, characters);
        }
    }
}
