//! What a WAV's header says that symphonia does not pass on.

use symphonia::core::audio::Channels;

/// The format tag of a header that has a channel mask, and its real tag further on.
const EXTENSIBLE: u16 = 0xfffe;

fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = file.get(12..)?;
    loop {
        let length = u32::from_le_bytes(field(rest, 4)?) as usize;
        let body = &rest[8..];
        if rest.starts_with(name) {
            return body.get(..length);
        }
        rest = body.get(length.checked_next_multiple_of(2)?..)?;
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

/// The name of the file's compression, if it is one that cannot be played.
pub fn unplayable_codec(file: &[u8]) -> Option<String> {
    let format = chunk(file, b"fmt ")?;
    let outer = u16::from_le_bytes(field(format, 0)?);
    let tag = if outer == EXTENSIBLE { u16::from_le_bytes(field(format, 24)?) } else { outer };
    let bits = u16::from_le_bytes(field(format, 14)?);
    // The numbers are those of RFC 2361.
    Some(match tag {
        // PCM, floating point, A-law and mu-law.
        0x01 | 0x03 | 0x06 | 0x07 => return None,
        0x02 | 0x11 if outer == EXTENSIBLE => "ADPCM with an extensible header".to_owned(),
        0x02 | 0x11 if bits == 4 => return None,
        0x02 | 0x11 => format!("{bits}-bit ADPCM"),
        0x20 => "Yamaha ADPCM".to_owned(),
        0x31 => "GSM 6.10".to_owned(),
        0x50 => "MP2".to_owned(),
        0x55 => "MP3".to_owned(),
        _ => format!("format {tag:#06x}"),
    })
}

/// The frames of a compressed file, without the padding of its last block.
pub fn true_length(file: &[u8]) -> Option<u64> {
    Some(u32::from_le_bytes(field(chunk(file, b"fact")?, 0)?).into())
}

/// The speakers of a file that names none, where the usual ones are not simply the first of the list.
/// For example, four channels are the four corners, and not left, right, centre and bass.
pub fn usual_layout(file: &[u8]) -> Option<Channels> {
    let format = chunk(file, b"fmt ")?;
    if u16::from_le_bytes(field(format, 0)?) == EXTENSIBLE && u32::from_le_bytes(field(format, 20)?) != 0 {
        return None;
    }
    let front = Channels::FRONT_LEFT | Channels::FRONT_RIGHT;
    let rear = Channels::REAR_LEFT | Channels::REAR_RIGHT;
    let sides = Channels::SIDE_LEFT | Channels::SIDE_RIGHT;
    let middle = Channels::FRONT_CENTRE | Channels::LFE1;
    match u16::from_le_bytes(field(format, 2)?) {
        4 => Some(front | rear),
        5 => Some(front | Channels::FRONT_CENTRE | rear),
        7 => Some(front | middle | Channels::REAR_CENTRE | sides),
        8 => Some(front | middle | rear | sides),
        _ => None,
    }
}
