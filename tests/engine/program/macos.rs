//! The application that `export` makes for macOS, checked as macOS checks a signature.

use super::expect;
use crate::kit::Kit;
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

/// Where the load commands of [`unsigned`] put `__LINKEDIT` and the signature.
const LINKEDIT: usize = 32 + 152;
const SIGNATURE: usize = LINKEDIT + 72;

/// A program with two segments, whose one section begins at `section`.
fn unsigned(processor: u32, section: u32) -> Vec<u8> {
    let mut file = vec![0; 9001];
    let header = [(0, 0xfeed_facf), (4, processor), (16, 2), (20, 152 + 72)];
    let text = [(32, 0x19), (36, 152), (80, 8192), (96, 1), (152, section)];
    let linkedit = [(LINKEDIT, 0x19), (LINKEDIT + 4, 72), (LINKEDIT + 40, 8192), (LINKEDIT + 48, 809)];
    for (at, value) in [&header[..], &text, &linkedit].concat() {
        file[at..at + 4].copy_from_slice(&value.to_le_bytes());
    }
    for (at, name) in [(40, "__TEXT"), (LINKEDIT + 8, "__LINKEDIT"), (5000, "a tilewalk game")] {
        file[at..at + name.len()].copy_from_slice(name.as_bytes());
    }
    file
}

fn little(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize
}

fn big(bytes: &[u8], at: usize) -> usize {
    u32::from_be_bytes(*bytes[at..].first_chunk().unwrap()) as usize
}

fn part(kit: &Kit, name: &str) -> Vec<u8> {
    std::fs::read(kit.path(&format!("Quest.app/Contents/{name}"))).unwrap()
}

fn exported(player: &[u8]) -> Kit {
    let kit = Kit::game("@.", &[], "");
    kit.write("player", player);
    expect(&kit, "export . -o Quest --player player", 0, &["Quest.app"]);
    kit
}

fn assert_sealed(kit: &Kit, program: &[u8]) {
    assert_eq!([little(program, 16), little(program, SIGNATURE)], [3, 0x1d]);
    let (code, signature) = program.split_at(little(program, SIGNATURE + 8));
    assert_eq!([little(program, SIGNATURE + 12), big(signature, 4)], [signature.len(); 2]);
    assert_eq!(little(program, LINKEDIT + 40) + little(program, LINKEDIT + 48), program.len());

    let directory = &signature[big(signature, 16)..big(signature, 24)];
    let requirements = &signature[big(signature, 24)..big(signature, 32)];
    assert_eq!([0, 24, 28, 32].map(|at| big(directory, at)), [0xfade_0c02, 3, 3, code.len()]);
    assert!(directory[big(directory, 20)..].starts_with(b"game.tilewalk."));
    let resources = part(kit, "_CodeSignature/CodeResources");
    let info = part(kit, "Info.plist");
    let hashed = [&resources, requirements, &info].into_iter().chain(code.chunks(4096));
    assert_eq!(directory[big(directory, 16) - 3 * 32..], hashed.flat_map(Hash::hash).collect::<Vec<u8>>());

    let game = BASE64_STANDARD.encode(Hash::hash(&part(kit, "Resources/game.tilewalk")));
    assert!(String::from_utf8(resources).unwrap().contains(&game));
}

#[test]
fn an_application_is_sealed_and_an_old_signature_is_replaced() {
    let kit = exported(&unsigned(7, 4096));
    expect(&kit, "check Quest.app/Contents/Resources/game.tilewalk", 0, &[]);
    let program = part(&kit, "MacOS/game");
    assert_sealed(&kit, &program);
    let again = exported(&program);
    assert_sealed(&again, &part(&again, "MacOS/game"));
}

#[test]
fn each_slice_of_a_universal_program_is_sealed() {
    let header = [0xcafe_babe, 2, 7, 0, 48, 9001, 0, 12, 0, 9049, 9001, 0].map(u32::to_be_bytes);
    let kit = exported(&[header.concat(), unsigned(7, 4096), unsigned(12, 4096)].concat());
    let program = part(&kit, "MacOS/game");
    for (entry, processor) in [(8, 7), (28, 12)] {
        let slice = &program[big(&program, entry + 8)..][..big(&program, entry + 12)];
        assert_eq!([big(&program, entry), little(slice, 4)], [processor; 2]);
        assert_eq!(big(&program, entry + 8) % (1 << big(&program, entry + 16)), 0);
        assert_sealed(&kit, slice);
    }
}

#[test]
fn a_program_that_cannot_be_signed_is_refused() {
    let kit = Kit::game("@.", &[], "");
    for player in [&unsigned(7, 4096)[..8500], &unsigned(7, 260), b"\xcf\xfa\xed\xfea tilewalk game"] {
        kit.write("player", player);
        expect(&kit, "export . -o Quest --player player", 1, &["damaged, or has no room"]);
    }
}
