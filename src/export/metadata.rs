//! Takes out of a picture or a sound what the game does not read. Editors and cameras store names, paths and places there.
//!
//! The pixels and samples are copied as they are, and never encoded again. An Ogg keeps its comments, which hold its loop points.

use crate::import::{sheet, without_id3};

/// The file without its metadata, or `None` if it is of another kind or its parts do not add up.
pub fn stripped(bytes: &[u8]) -> Option<Vec<u8>> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png(bytes),
        [0xff, 0xd8, ..] => jpeg(bytes),
        [b'G', b'I', b'F', b'8', ..] => gif(bytes),
        [b'R', b'I', b'F', b'F', ..] => riff(bytes),
        [b'I', b'D', b'3', ..] if without_id3(bytes).starts_with(b"RIFF") => riff(without_id3(bytes)),
        [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => Some(tagged_sound(bytes)),
        _ => sheet::aseprite_without_hidden_parts(bytes),
    }
}

fn png(mut rest: &[u8]) -> Option<Vec<u8>> {
    /// A chunk's length, its kind and its checksum.
    const FRAMING: usize = 12;
    let mut kept = rest.split_off(..8)?.to_vec();
    while !rest.is_empty() {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk = rest.split_off(..length.checked_add(FRAMING)?)?;
        match &chunk[4..8] {
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" => kept.extend(chunk),
            b"IEND" => return Some([&kept, chunk].concat()),
            _ => {}
        }
    }
    Some(kept)
}

fn jpeg(mut rest: &[u8]) -> Option<Vec<u8>> {
    const END: u8 = 0xd9;
    const SCAN: u8 = 0xda;
    const COMMENT: u8 = 0xfe;
    let mut kept = rest.split_off(..2)?.to_vec();
    loop {
        match *rest {
            [] => return Some(kept),
            // A phone appends further pictures and films after the end.
            [0xff, END, ..] => return Some([&kept, &rest[..2]].concat()),
            [0xff, marker @ 1..=0xfe, high, low, ..] => {
                let segment = rest.split_off(..2 + usize::from(u16::from_be_bytes([high, low])))?;
                // Of the segments for applications, only JFIF's (e0) and Adobe's (ee) say how to read the colours.
                if !matches!(marker, 0xe1..=0xed | 0xef | COMMENT) {
                    kept.extend(segment);
                }
                if marker == SCAN {
                    // Within a scan, ff is followed only by a stuffed zero or a restart marker.
                    let is_marker =
                        |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
                    let length = rest.windows(2).position(is_marker).unwrap_or(rest.len());
                    kept.extend(rest.split_off(..length)?);
                }
            }
            // Decoders pass over padding and stray bytes between segments.
            _ => rest = &rest[1..],
        }
    }
}

fn gif(mut rest: &[u8]) -> Option<Vec<u8>> {
    const EXTENSION: u8 = b'!';
    const IMAGE: u8 = b',';
    const END: u8 = b';';
    /// The extension that has a frame's delay and its transparent colour.
    const CONTROL: u8 = 0xf9;
    let palette_length = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6_usize << (flags & 7) };
    let mut kept = rest.split_off(..13 + palette_length(*rest.get(10)?))?.to_vec();
    loop {
        let (mut length, is_kept) = match *rest {
            [] | [END, ..] => return Some([&kept[..], &[END]].concat()),
            [EXTENSION, label, ..] => (2, label == CONTROL),
            [IMAGE, ..] => (11 + palette_length(*rest.get(9)?), true),
            _ => return None,
        };
        // Each piece of a block begins with its length, and an empty piece ends the block.
        while *rest.get(length)? != 0 {
            length += 1 + usize::from(rest[length]);
        }
        let block = rest.split_off(..=length)?;
        if is_kept {
            kept.extend(block);
        }
    }
}

/// A WAV or a WebP.
fn riff(mut rest: &[u8]) -> Option<Vec<u8>> {
    const NEEDED: [&[u8]; 9] =
        [b"fmt ", b"fact", b"data", b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF"];
    /// The flags by which a WebP promises a colour profile, Exif and XMP.
    const PROMISES: u8 = 0x2c;
    let mut kept = rest.split_off(..12)?.to_vec();
    while let Some(&[_, _, _, _, size @ ..]) = rest.first_chunk::<8>() {
        let length = (u32::from_le_bytes(size) as usize).saturating_add(8);
        let is_needed = NEEDED.contains(&&rest[..4]);
        let Some(chunk) = rest.split_off(..length) else {
            // A WAV that was written to a pipe or cut short declares more than it has, and plays only with those sizes.
            if is_needed {
                return Some([&kept, rest].concat());
            }
            break;
        };
        // A chunk is padded to an even length, though some programs leave the last one as it is.
        rest = rest.get(length % 2..).unwrap_or_default();
        if is_needed {
            kept.extend(chunk);
            kept.resize(kept.len().next_multiple_of(2), 0);
        }
    }
    if kept.get(12..16)? == b"VP8X" {
        *kept.get_mut(20)? &= !PROMISES;
    }
    let size = u32::try_from(kept.len() - 8).ok()?;
    kept[4..8].copy_from_slice(&size.to_le_bytes());
    Some(kept)
}

/// An MP3, or an Ogg to which a tagger has added ID3.
fn tagged_sound(bytes: &[u8]) -> Vec<u8> {
    /// An MP3 whose first frame comes after other bytes is known only by having a tag.
    const EMPTY_TAG: &[u8] = b"ID3\x04\0\0\0\0\0\0";
    const OLD_TAG_LENGTH: usize = 128;
    let mut body = without_id3(bytes);
    if let Some((before, [b'T', b'A', b'G', ..])) = body.split_last_chunk::<OLD_TAG_LENGTH>() {
        body = before;
    }
    body = before_ape_tag(body).unwrap_or(body);
    if body.starts_with(&[0xff]) { body.to_vec() } else { [EMPTY_TAG, body].concat() }
}

/// An APE tag ends with a footer, whose size counts the items and itself, but not the header that it may have.
fn before_ape_tag(bytes: &[u8]) -> Option<&[u8]> {
    const HEADER_LENGTH: usize = 32;
    let fields = bytes.last_chunk::<HEADER_LENGTH>()?.strip_prefix(b"APETAGEX")?;
    let [_version, size, _count, flags, ..] = *fields.as_chunks().0 else { return None };
    let header = if u32::from_le_bytes(flags) >> 31 == 1 { HEADER_LENGTH } else { 0 };
    bytes.get(..bytes.len().checked_sub(u32::from_le_bytes(size) as usize)?.checked_sub(header)?)
}
