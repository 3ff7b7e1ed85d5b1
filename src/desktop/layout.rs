//! Asks X11 what is printed on the keys. winit tells only of a key that has been pressed.

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::protocol::xproto::ConnectionExt;

/// X11 numbers a key by its Linux scancode plus this.
const FIRST_CODE: u8 = 8;
/// The keys that type something all have scancodes below this.
const COUNT: u8 = 128;

/// Each key's name, and what the first layout types with it.
pub fn printed_keys() -> Option<Vec<(String, char)>> {
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(FIRST_CODE, COUNT).ok()?.reply().ok()?;
    let printed = |(scancode, symbols): (u32, &[u32])| {
        let PhysicalKey::Code(key) = PhysicalKey::from_scancode(scancode) else { return None };
        Some((format!("{key:?}"), xkeysym::Keysym::new(symbols[0]).key_char()?))
    };
    let keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
    Some((0..).zip(keys).filter_map(printed).collect())
}
