//! Decodes PNG, BMP, GIF, JPEG and WebP, known by their content and not by their name.

use super::files::refuse_lfs_pointer;
#[cfg(any(feature = "cli", feature = "page"))]
use crate::content::Media;
use crate::error::{Error, Result};
use crate::gfx::{Sprite, magnify};
use crate::limits;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;
use std::ops::Range;
use std::time::Duration;

pub const MAGENTA: [u8; 3] = [255, 0, 255];

pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    pixels(open(bytes)?)
}

/// Decodes every frame of a GIF. Any other picture gives one frame.
pub fn animation(bytes: &[u8]) -> Result<Vec<RgbaImage>> {
    Ok(timed_animation(bytes)?.into_iter().map(|(image, _)| image).collect())
}

/// The same, with each frame's milliseconds. A still picture has 0.
pub fn timed_animation(bytes: &[u8]) -> Result<Vec<(RgbaImage, f64)>> {
    let still = open(bytes)?;
    if image::guess_format(bytes).ok() != Some(ImageFormat::Gif) {
        return Ok(vec![(pixels(still)?, 0.0)]);
    }
    let mut frames = Vec::new();
    let (width, height) = still.dimensions();
    for frame in GifDecoder::new(Cursor::new(bytes)).map_err(broken)?.into_frames() {
        limits::SHEET_FRAMES.check("the animation", frames.len() + 1)?;
        limits::IMAGE_PIXELS.check("the animation", u64::from(width * height) * (frames.len() as u64 + 1))?;
        let frame = frame.map_err(broken)?;
        let delay = Duration::from(frame.delay()).as_millis();
        // Browsers show a frame of no more than a hundredth of a second for a tenth.
        frames.push((frame.into_buffer(), if delay <= 10 { 100.0 } else { delay as f64 }));
    }
    Ok(frames)
}

/// Whether the picture's compression has changed its colours, so that a key colour cannot be matched exactly.
pub fn is_lossy(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) => true,
        Ok(ImageFormat::WebP) => has_lossy_chunk(bytes.get(12..).unwrap_or_default()),
        _ => false,
    }
}

/// Goes through a WebP's chunks to the first that holds pixels, since a profile or other metadata may come before it.
fn has_lossy_chunk(mut chunks: &[u8]) -> bool {
    /// A frame of an animation has its place and its time, and then chunks of its own.
    const FRAME_HEADER: usize = 16;
    while let Some((&[a, b, c, d, size @ ..], rest)) = chunks.split_first_chunk::<8>() {
        let size = u32::from_le_bytes(size) as usize;
        let skipped = match &[a, b, c, d] {
            b"VP8 " => return true,
            b"VP8L" => return false,
            b"ANMF" => FRAME_HEADER,
            _ => size.saturating_add(size % 2),
        };
        chunks = rest.get(skipped..).unwrap_or_default();
    }
    false
}

/// Copies as much of `[left, top, width, height]` as the picture has. `image`'s own way is slow, going a pixel at a time.
pub fn crop(image: &RgbaImage, [x, y, width, height]: [u32; 4]) -> RgbaImage {
    let [x, y] = [x.min(image.width()), y.min(image.height())];
    let mut part = RgbaImage::new(width.min(image.width() - x), height.min(image.height() - y));
    let length = part.width().max(1) as usize;
    for (y, row) in (y..).zip(part.as_chunks_mut::<4>().0.chunks_exact_mut(length)) {
        row.copy_from_slice(&image.as_chunks().0[(y * image.width() + x) as usize..][..length]);
    }
    part
}

/// Cuts out `[left, top, width, height]`. `whose` says whose `area` that is, for the error.
pub fn area_of(image: &RgbaImage, [x, y, width, height]: [u32; 4], whose: &str) -> Result<RgbaImage> {
    let part = crop(image, [x, y, width, height]);
    if part.dimensions() != (width, height) || part.is_empty() {
        let cause = format!("{whose} `area` is not within its {}x{}", image.width(), image.height());
        return Err(Error::new(cause).help("write [left, top, width, height]"));
    }
    Ok(part)
}

fn broken(cause: ImageError) -> Error {
    let cause = match cause {
        ImageError::Unsupported(_) => "this is not a PNG, BMP, GIF, JPEG or WebP picture".to_owned(),
        ImageError::Limits(_) => "the picture is past the limit of 16,384 pixels a side".to_owned(),
        cause => format!("the picture is damaged: {cause}"),
    };
    Error::new(cause).help("save it again from your editor, as a PNG")
}

/// Reads a picture's header, and checks its size against the limits before any pixel is decoded.
pub(super) fn open(bytes: &[u8]) -> Result<impl ImageDecoder> {
    refuse_lfs_pointer(bytes)?;
    let reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|cause| broken(cause.into()))?;
    let decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    limits::check_image(width.into(), height.into())?;
    if width == 0 || height == 0 {
        return Err(Error::new("the picture has no pixels"));
    }
    Ok(decoder)
}

pub(super) fn pixels(decoder: impl ImageDecoder) -> Result<RgbaImage> {
    Ok(match DynamicImage::from_decoder(decoder).map_err(broken)? {
        DynamicImage::ImageRgba8(image) => image,
        // `to` is generic, and so is optimised here. `into_rgba8` is not: see the profiles in Cargo.toml.
        other => other.to(),
    })
}

pub fn key_out(image: &mut RgbaImage, key: [u8; 3]) {
    for pixel in image.pixels_mut() {
        if pixel.0[..3] == key {
            pixel.0 = [0; 4];
        }
    }
}

/// In a picture with no transparency, magenta stands for it.
pub fn key_out_magenta(image: &mut RgbaImage) {
    if is_opaque(image) {
        key_out(image, MAGENTA);
    }
}

pub fn is_opaque(image: &RgbaImage) -> bool {
    // Within a block there is no branch, so this becomes vector code.
    let is_opaque = |block: &[[u8; 4]]| {
        block.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel)) >> 24 == 255
    };
    image.as_chunks().0.chunks(256).all(is_opaque)
}

/// Averages an area's pixels, each weighted by its alpha.
pub fn mean(image: &RgbaImage, columns: Range<u32>, rows: Range<u32>) -> [u8; 4] {
    let mut sums = [0_u64; 3];
    let mut alpha = 0;
    let mut count = 0;
    for row in rows {
        for column in columns.clone() {
            let pixel = image.get_pixel(column, row).0.map(u64::from);
            for (sum, channel) in sums.iter_mut().zip(pixel) {
                *sum += channel * pixel[3];
            }
            alpha += pixel[3];
            count += 1;
        }
    }
    let [red, green, blue] = sums.map(|sum| (sum / alpha.max(1)) as u8);
    [red, green, blue, (alpha / count) as u8]
}

#[cfg(any(feature = "cli", feature = "page"))]
pub fn whole_sprite(media: &Media) -> Result<Sprite> {
    decode(&media.bytes)
        .map(|image| sprite(&image, 0, image.width(), 1))
        .map_err(|error| error.in_file(&media.path))
}

/// Makes a sprite of some columns of a picture, magnified `scale` times.
pub fn sprite(image: &RgbaImage, left: u32, width: u32, scale: u32) -> Sprite {
    Sprite::from_runs(width * scale, image.height() * scale, |x, y, run| {
        magnify(&image.as_chunks().0[(y / scale * image.width() + left) as usize..], scale, x, run);
    })
}
