//! The blitter alone: draws some discs, clipped at the edges, and prints the result as text.

use tilewalk::{Error, Sprite, Surface};

fn main() -> Result<(), Error> {
    let pixel = |index: i32| {
        let x = index % 9 - 4;
        let y = index / 9 - 4;
        if x * x + y * y <= 18 { [255, 200, 0, 255] } else { [0; 4] }
    };
    let disc = Sprite::from_rgba(9, 9, &(0..81).flat_map(pixel).collect::<Vec<u8>>())?;

    let mut surface = Surface::new(40, 12);
    for step in 0..4 {
        surface.blit(&disc, step * 12 - 3, step * 3 - 3);
    }
    for y in 0..surface.height() {
        println!(
            "{}",
            (0..surface.width())
                .map(|x| if surface.pixel(x, y) == Some(0) { '.' } else { '#' })
                .collect::<String>()
        );
    }
    Ok(())
}
