//! Signs a macOS program ad hoc, as `codesign --sign -` does. Such a signature names nobody: it is a list of hashes.
//! The layouts are those of Apple's `mach-o/loader.h`, `mach-o/fat.h` and `kern/cs_blobs.h`.

use hmac_sha256::Hash;

pub const THIN_MAGIC: &[u8] = b"\xcf\xfa\xed\xfe";
pub const UNIVERSAL_MAGIC: &[u8] = b"\xca\xfe\xba\xbe";

/// Places in a program's header, which its load commands follow.
const COMMAND_COUNT: usize = 16;
const COMMANDS_SIZE: usize = 20;
const HEADER_SIZE: usize = 32;

const LC_SEGMENT_64: usize = 0x19;
/// Places in a segment's load command.
const SEGMENT_MEMORY_SIZE: usize = 32;
const SEGMENT_OFFSET: usize = 40;
const SEGMENT_SIZE: usize = 48;
const SEGMENT_SECTIONS: usize = 72;

const LC_CODE_SIGNATURE: usize = 0x1d;
/// Places in the signature's load command, and its size.
const SIGNATURE_OFFSET: usize = 8;
const SIGNATURE_SIZE: usize = 12;
const SIGNATURE_COMMAND_SIZE: usize = 16;

/// A signature has one hash for each 4 KiB of the program.
const HASHED_PAGE: usize = 1 << 12;
/// A page of memory on Apple silicon, which is also a whole number of Intel's pages.
const MEMORY_PAGE: usize = 1 << 14;

/// What a signature vouches for beside the program.
pub struct Seal<'a> {
    pub identifier: &'a str,
    pub info_plist: &'a [u8],
    pub code_resources: &'a [u8],
}

/// A program that is ready to be signed. A universal one has a slice for each processor.
pub struct MachO {
    slices: Vec<Slice>,
}

impl MachO {
    /// Gives `None` for a program that is damaged, or has no room in its header for a signature.
    pub fn parse(bytes: &[u8]) -> Option<MachO> {
        if !bytes.starts_with(UNIVERSAL_MAGIC) {
            return Some(MachO { slices: vec![Slice::parse(bytes)?] });
        }
        let big_endian = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        // No universal program has nearly so many slices.
        let count = big_endian(4).filter(|count| (1..=8).contains(count))?;
        let slices = (0..count).map(|index| {
            let entry = 8 + 20 * index;
            Slice::parse(bytes.get(big_endian(entry + 8)?..)?.get(..big_endian(entry + 12)?)?)
        });
        Some(MachO { slices: slices.collect::<Option<_>>()? })
    }

    pub fn signed(self, seal: &Seal) -> Vec<u8> {
        let mut slices: Vec<Vec<u8>> = self.slices.into_iter().map(|slice| slice.signed(seal)).collect();
        if slices.len() == 1 {
            return slices.remove(0);
        }
        let mut header = [UNIVERSAL_MAGIC, &words(&[slices.len()])].concat();
        let mut file = Vec::new();
        for slice in slices {
            file.resize(file.len().max(1).next_multiple_of(MEMORY_PAGE), 0);
            // The processor's type and subtype are as in the slice's own header, but big-endian.
            header.extend(slice[4..12].chunks(4).flat_map(|word| word.iter().rev()));
            header.extend(words(&[file.len(), slice.len(), MEMORY_PAGE.ilog2() as usize]));
            file.extend(slice);
        }
        file[..header.len()].copy_from_slice(&header);
        file
    }
}

/// The program for one processor.
struct Slice {
    /// All that comes before the signature.
    code: Vec<u8>,
    /// The places of two load commands in `code`.
    signature_command: usize,
    linkedit_command: usize,
    /// Where the last segment begins. The signature is its end.
    linkedit_offset: usize,
    text_size: usize,
}

impl Slice {
    fn parse(bytes: &[u8]) -> Option<Slice> {
        let number = |at| get(bytes, at);
        let commands = load_commands(bytes)?;
        let segment = |name: &[u8]| {
            let is_it = |at: &usize| number(*at) == Some(LC_SEGMENT_64) && bytes[at + 8..].starts_with(name);
            commands.iter().copied().find(is_it)
        };
        let text_command = segment(b"__TEXT\0")?;
        let linkedit_command = segment(b"__LINKEDIT\0")?;
        let linkedit_offset = number(linkedit_command + SEGMENT_OFFSET)?;
        let commands_end = HEADER_SIZE + number(COMMANDS_SIZE)?;
        let old_signature = commands.iter().copied().find(|at| number(*at) == Some(LC_CODE_SIGNATURE));
        let end = match old_signature {
            Some(command) => number(command + SIGNATURE_OFFSET)?,
            None => linkedit_offset + number(linkedit_command + SEGMENT_SIZE)?,
        };
        // With this, every field that signing writes lies within the code.
        if commands_end + SEGMENT_SECTIONS > linkedit_offset || linkedit_offset > end {
            return None;
        }
        let mut code = bytes.get(..end)?.to_vec();
        code.resize(end.next_multiple_of(16), 0);
        // A linker signs only for Apple silicon. For Intel it leaves room for the command, before the first section.
        if old_signature.is_none() {
            const SECTION_OFFSET: usize = 48;
            if commands_end + SIGNATURE_COMMAND_SIZE
                > number(text_command + SEGMENT_SECTIONS + SECTION_OFFSET)?
            {
                return None;
            }
            put(&mut code, commands_end, LC_CODE_SIGNATURE);
            put(&mut code, commands_end + 4, SIGNATURE_COMMAND_SIZE);
            put(&mut code, COMMAND_COUNT, commands.len() + 1);
            put(&mut code, COMMANDS_SIZE, commands_end + SIGNATURE_COMMAND_SIZE - HEADER_SIZE);
        }
        Some(Slice {
            code,
            signature_command: old_signature.unwrap_or(commands_end),
            linkedit_command,
            linkedit_offset,
            text_size: number(text_command + SEGMENT_SIZE)?,
        })
    }

    fn signed(mut self, seal: &Seal) -> Vec<u8> {
        // The header tells the signature's size, and is itself hashed. So a first signature is made only to be measured.
        let size = self.signature(seal).len();
        let offset = self.code.len();
        let linkedit_size = offset + size - self.linkedit_offset;
        put(&mut self.code, self.signature_command + SIGNATURE_OFFSET, offset);
        put(&mut self.code, self.signature_command + SIGNATURE_SIZE, size);
        put(&mut self.code, self.linkedit_command + SEGMENT_SIZE, linkedit_size);
        put(
            &mut self.code,
            self.linkedit_command + SEGMENT_MEMORY_SIZE,
            linkedit_size.next_multiple_of(MEMORY_PAGE),
        );
        let signature = self.signature(seal);
        self.code.extend(signature);
        self.code
    }

    /// Three blobs behind an index: the code directory, no requirements, and no certificate.
    fn signature(&self, seal: &Seal) -> Vec<u8> {
        const INDEX_SIZE: usize = 12 + 3 * 8;
        let requirements = blob(0xfade_0c01, &words(&[0]));
        let directory = self.code_directory(seal, &requirements);
        let certificate = blob(0xfade_0b01, &[]);
        let mut index = words(&[3]);
        let mut blobs = Vec::new();
        for (slot, blob) in [(0, directory), (2, requirements), (0x10000, certificate)] {
            index.extend(words(&[slot, INDEX_SIZE + blobs.len()]));
            blobs.extend(blob);
        }
        blob(0xfade_0cc0, &[index, blobs].concat())
    }

    fn code_directory(&self, seal: &Seal, requirements: &[u8]) -> Vec<u8> {
        const VERSION: usize = 0x20400;
        const FIELDS_SIZE: usize = 88;
        const AD_HOC: usize = 2;
        const SHA_256: u8 = 2;
        const HASH_SIZE: usize = 32;
        const MAIN_PROGRAM: u64 = 1;
        // These are slots -3, -2 and -1, which the program's first page follows.
        let special = [seal.code_resources, requirements, seal.info_plist];
        let pages = self.code.chunks(HASHED_PAGE);
        let first_page = FIELDS_SIZE + seal.identifier.len() + 1 + HASH_SIZE * special.len();
        let mut body =
            words(&[VERSION, AD_HOC, first_page, FIELDS_SIZE, special.len(), pages.len(), self.code.len()]);
        body.extend([HASH_SIZE as u8, SHA_256, 0, HASHED_PAGE.ilog2() as u8]);
        // There is no scatter list, team or 64-bit limit.
        body.extend([0; 24]);
        // The segment that may be run begins with the file.
        body.extend([0, self.text_size as u64, MAIN_PROGRAM].into_iter().flat_map(u64::to_be_bytes));
        body.extend(seal.identifier.bytes().chain([0]));
        body.extend(special.into_iter().chain(pages).flat_map(Hash::hash));
        blob(0xfade_0c02, &body)
    }
}

/// The offset of each load command.
fn load_commands(bytes: &[u8]) -> Option<Vec<usize>> {
    let number = |at| get(bytes, at);
    let end = HEADER_SIZE + number(COMMANDS_SIZE)?;
    let mut commands = Vec::new();
    let mut at = HEADER_SIZE;
    while at < end {
        commands.push(at);
        at += number(at + 4).filter(|size| *size >= 8)?;
    }
    (bytes.starts_with(THIN_MAGIC) && at == end).then_some(commands)
}

/// Reads a little-endian field.
fn get(code: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*code.get(at..)?.first_chunk()?) as usize)
}

/// Writes a little-endian field. A program is under 4 GiB, so the upper half of a 64-bit field stays 0.
fn put(code: &mut [u8], at: usize, value: usize) {
    code[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes());
}

/// Big-endian 32-bit fields.
fn words(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|value| (*value as u32).to_be_bytes()).collect()
}

fn blob(magic: usize, body: &[u8]) -> Vec<u8> {
    [&words(&[magic, 8 + body.len()]), body].concat()
}
