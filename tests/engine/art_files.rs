//! Aseprite's files, indexed sheets, and what stands in for a picture.

use crate::kit::{GRASS, Kit, assert_mentions, seen};
use crate::sheets::in_rows;
use image::RgbaImage;
use tilewalk::{Game, Options};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn sized(body: Vec<u8>) -> Vec<u8> {
    [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat()
}

pub fn layer(flags: u16, kind: u16, level: u16, mode: u16, opacity: u16) -> Vec<u8> {
    sized(words(&[0x2004, flags, kind, level, 0, 0, mode, opacity, 0, 0, 0, 0]))
}

pub fn plain() -> Vec<u8> {
    layer(1, 0, 0, 0, 255)
}

fn cel_of(layer: u16, kind: u16, z: i16, content: Vec<u8>) -> Vec<u8> {
    sized([words(&[0x2005, layer, 0, 0]), vec![255], words(&[kind, z as u16]), vec![0; 5], content].concat())
}

fn filled(layer: u16, z: i16, pixel: &[u8]) -> Vec<u8> {
    cel_of(layer, 0, z, [words(&[32, 32]), pixel.repeat(32 * 32)].concat())
}

pub fn cel(layer: u16, z: i16, [r, g, b]: [u8; 3]) -> Vec<u8> {
    filled(layer, z, &[r, g, b, 255])
}

fn palette(size: u16, first: u16, last: u16, [r, g, b]: [u8; 3]) -> Vec<u8> {
    let entries = [0, 0, r, g, b, 255].repeat(usize::from(last - first) + 1);
    sized([words(&[0x2019, size, 0, first, 0, last, 0, 0, 0, 0, 0]), entries].concat())
}

pub fn tag(name: &str, first: u16, last: u16, direction: u16) -> Vec<u8> {
    let fields = words(&[0x2018, 1, 0, 0, 0, 0, first, last, direction, 0, 0, 0, 0, 0]);
    sized([fields, vec![0], words(&[name.len() as u16]), name.into()].concat())
}

pub fn aseprite(side: u16, depth: u16, flags: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xA5E0, frames.len() as u16, side, side, depth, flags]);
    bytes.resize(128, 0);
    for chunks in frames {
        bytes.extend(sized([words(&[0xF1FA, chunks.len() as u16, 100, 0, 0, 0]), chunks.concat()].concat()));
    }
    bytes
}

fn wear(bytes: &[u8], options: Options) -> Result<Game, tilewalk::Error> {
    let kit = Kit::game("@", &[], "");
    kit.write("sheet", bytes);
    Game::with(&kit.project(), &options.hero(kit.path("sheet")))
}

fn color(bytes: &[u8]) -> [u8; 3] {
    seen(&wear(bytes, Options::new()).unwrap(), 16, 16)
}

#[test]
fn aseprite_layers_stack_as_its_specification_says() {
    let group = |mode, opacity| layer(1, 1, 0, mode, opacity);
    let inner = || layer(1, 0, 1, 0, 255);
    let grouped = |group| vec![plain(), group, inner(), cel(0, 0, RED), cel(2, 0, BLUE)];
    let two = |upper, z: [i16; 2]| vec![plain(), upper, cel(0, z[0], RED), cel(1, z[1], BLUE)];
    for (what, flags, chunks, right) in [
        ("order", 1, two(plain(), [0, 0]), BLUE),
        ("reference", 1, two(layer(65, 0, 0, 0, 255), [0, 0]), RED),
        ("raised", 1, two(plain(), [1, 0]), RED),
        ("lowered", 1, two(plain(), [0, -1]), RED),
        ("multiply", 1, two(layer(1, 0, 0, 1, 255), [0, 0]), [0; 3]),
        ("no opacity in old files", 0, two(layer(1, 0, 0, 0, 0), [0, 0]), BLUE),
        ("hidden tilemap", 1, two(layer(0, 2, 0, 0, 255), [0, 0]), RED),
        ("hidden group", 1, grouped(layer(0, 1, 0, 0, 255)), RED),
        ("a group's opacity with no flag", 1, grouped(group(0, 0)), BLUE),
        ("a group's opacity", 3, grouped(group(0, 0)), RED),
        ("a group's mode", 3, grouped(group(1, 255)), [0; 3]),
        ("large palette", 1, vec![palette(300, 0, 299, BLUE), plain(), cel(0, 0, RED)], RED),
    ] {
        assert_eq!(color(&aseprite(32, 32, flags, &[chunks])), right, "{what}");
    }
}

#[test]
fn a_group_fades_as_one_picture() {
    let inner = || layer(1, 0, 1, 0, 255);
    let group = vec![layer(1, 1, 0, 0, 128), inner(), inner(), cel(1, 0, RED), cel(2, 0, BLUE)];
    let alone = vec![layer(1, 0, 0, 0, 128), cel(0, 0, BLUE)];
    assert_eq!(color(&aseprite(32, 32, 3, &[group])), color(&aseprite(32, 32, 3, &[alone])));
}

#[test]
fn a_linked_cel_takes_the_palette_of_its_own_frame() {
    let frames = |shown| {
        let first =
            vec![palette(300, 0, 299, RED), plain(), tag("walk", shown, shown, 0), filled(0, 0, &[5])];
        aseprite(32, 8, 1, &[first, vec![palette(300, 5, 5, BLUE), cel_of(0, 1, 0, words(&[0]))]])
    };
    assert_eq!([color(&frames(0)), color(&frames(1))], [RED, BLUE]);
}

#[test]
fn a_key_applies_to_an_aseprite_file() {
    let bytes = aseprite(32, 32, 1, &[vec![plain(), cel(0, 0, RED)]]);
    assert_eq!(seen(&wear(&bytes, Options::new().key("ff0000")).unwrap(), 16, 16), GRASS);
}

#[test]
fn what_cannot_be_drawn_is_refused_by_name() {
    let one = |chunks: Vec<Vec<u8>>| aseprite(32, 32, 1, &[chunks]);
    let whole = one(vec![plain(), cel(0, 0, RED)]);
    let pointer = format!("version https://git-lfs.github.com/spec/v1\noid sha256:{:064}\nsize 99\n", 7);
    let mut long_walk = vec![vec![]; 16];
    long_walk[0] = vec![tag("walk", 0, 15, 2)];
    for (bytes, cause) in [
        (one(vec![layer(1, 2, 0, 0, 255)]), "tilemap layer"),
        (one(vec![layer(1, 0, 0, 99, 255), cel(0, 0, RED)]), "unknown blend mode"),
        (one(vec![plain(), cel_of(0, 1, 0, words(&[0]))]), "has no picture"),
        (one(vec![plain(), cel_of(0, 2, 0, words(&[16_000, 16_000]))]), "64 million pixels"),
        (aseprite(2048, 32, 1, &long_walk), "the character is past the limit"),
        (whole[..whole.len() - 9].to_vec(), "cut short"),
        (pointer.clone().into_bytes(), "Git LFS pointer"),
    ] {
        assert_mentions(&wear(&bytes, Options::new()).unwrap_err().to_string(), &[cause]);
    }
    let kit = Kit::game("@", &[], "");
    kit.write("tiles.png", pointer);
    assert_mentions(&kit.refusal(), &["tiles.png", "Git LFS pointer", "git lfs pull"]);
}

fn png_chunk(name: &[u8], data: &[u8]) -> Vec<u8> {
    let mut checksum = flate2::Crc::new();
    checksum.update(&[name, data].concat());
    [&(data.len() as u32).to_be_bytes(), name, data, &checksum.sum().to_be_bytes()].concat()
}

/// A picture as a PNG and as a BMP with this palette.
fn indexed(image: &RgbaImage, palette: &[[u8; 3]], indices: &[u8]) -> [Vec<u8>; 2] {
    use std::io::Write;
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    for row in indices.chunks(image.width() as usize) {
        packer.write_all(&[&[0], row].concat()).unwrap();
    }
    let header = [&image.width().to_be_bytes()[..], &image.height().to_be_bytes(), &[8, 3, 0, 0, 0]].concat();
    let png = [
        b"\x89PNG\r\n\x1a\n".to_vec(),
        png_chunk(b"IHDR", &header),
        png_chunk(b"PLTE", palette.as_flattened()),
        png_chunk(b"IDAT", &packer.finish().unwrap()),
        png_chunk(b"IEND", &[]),
    ];
    let mut bmp = Vec::new();
    image::codecs::bmp::BmpEncoder::new(&mut bmp)
        .encode_with_palette(
            indices,
            image.width(),
            image.height(),
            image::ExtendedColorType::L8,
            Some(palette),
        )
        .unwrap();
    [png.concat(), bmp]
}

#[test]
fn an_indexed_rpg_maker_2000_sheet_keys_on_its_first_entry_if_that_is_its_background() {
    const TEAL: [u8; 3] = [0, 147, 146];
    const BODY: [u8; 3] = [200, 60, 90];
    let clean = in_rows([24, 32], [12, 8], "NESW", 3);
    let mut clean_png = std::io::Cursor::new(Vec::new());
    clean.write_to(&mut clean_png, image::ImageFormat::Png).unwrap();
    let expected = wear(clean_png.get_ref(), Options::new()).unwrap().frame();
    // A painted corner; and a palette that some tool has sorted.
    for mut palette in [vec![TEAL, BODY], vec![BODY, TEAL]] {
        let mut indices = Vec::new();
        for &image::Rgba([r, g, b, alpha]) in clean.pixels() {
            let color = if alpha == 0 { TEAL } else { [r, g, b] };
            if !palette.contains(&color) {
                palette.push(color);
            }
            indices.push(palette.iter().position(|own| *own == color).unwrap() as u8);
        }
        indices[0] = 1;
        for bytes in indexed(&clean, &palette, &indices) {
            assert!(wear(&bytes, Options::new()).unwrap().frame() == expected, "{:?}", palette[0]);
        }
    }
}
