//! The WebAssembly exports that `runtime.js` calls. They are a crate of their own because `no_mangle` and the imports
//! need `unsafe`, which the library forbids.
//!
//! Bytes go in through one buffer, which `inbox` sizes, and come out through another, so no pointer is ever followed here.

#![allow(unsafe_code)]

use std::cell::RefCell;
use tilewalk::{__Browser as Browser, __Page as Page, __Playground as Playground};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Puts the stored text of that name in the inbox, and says whether there is any.
    safe fn read(name: *const u8, length: usize) -> bool;
    safe fn write(name: *const u8, length: usize, text: *const u8, text_length: usize) -> bool;
    safe fn now() -> f64;
    safe fn random() -> u32;
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static PLAYGROUND: RefCell<Option<Playground>> = const { RefCell::new(None) };
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTBOX: RefCell<String> = const { RefCell::new(String::new()) };
}

fn text_in() -> String {
    String::from_utf8_lossy(&INBOX.take()).into_owned()
}

fn with_page<T>(work: impl FnOnce(&mut Page) -> T) -> T {
    PAGE.with_borrow_mut(|page| work(page.as_mut().expect("the script opens a game first")))
}

/// Says whether all went well, and otherwise leaves the message in the outbox.
fn report(result: Result<(), tilewalk::Error>) -> bool {
    result.map_err(|error| OUTBOX.set(error.to_string())).is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn outbox() -> *const u8 {
    OUTBOX.with_borrow(|text| text.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn outbox_length() -> usize {
    OUTBOX.with_borrow(String::len)
}

const BROWSER: Browser = Browser {
    read: |name| read(name.as_ptr(), name.len()).then(text_in),
    write: |name, text| write(name.as_ptr(), name.len(), text.as_ptr(), text.len()),
    now: || now() as u64,
    random: || random(),
};

#[unsafe(no_mangle)]
extern "C" fn open_game() -> bool {
    report(Page::open(&INBOX.take(), BROWSER).map(|page| PAGE.set(Some(page))))
}

/// `symbol` is the code point that the key types, or 0.
#[unsafe(no_mangle)]
extern "C" fn press(repeats: bool, symbol: u32) -> bool {
    with_page(|page| page.press(&text_in(), char::from_u32(symbol).filter(|_| symbol != 0), repeats))
}

#[unsafe(no_mangle)]
extern "C" fn release() {
    with_page(|page| page.release(&text_in()));
}

#[unsafe(no_mangle)]
extern "C" fn learn_key(symbol: u32) {
    with_page(|page| page.learn_key(&text_in(), char::from_u32(symbol).unwrap_or_default()));
}

#[unsafe(no_mangle)]
extern "C" fn point(is_finger: bool, contact: usize, x: i32, y: i32) {
    with_page(|page| page.point(is_finger, contact, x, y));
}

#[unsafe(no_mangle)]
extern "C" fn right_click() {
    with_page(Page::right_click);
}

#[unsafe(no_mangle)]
extern "C" fn scroll(rows: i32) {
    with_page(|page| page.scroll(rows));
}

#[unsafe(no_mangle)]
extern "C" fn note_touch() {
    with_page(Page::note_touch);
}

#[unsafe(no_mangle)]
extern "C" fn set_reduced_motion(is_reduced: bool) {
    with_page(|page| page.set_reduced_motion(is_reduced));
}

#[unsafe(no_mangle)]
extern "C" fn set_languages() {
    with_page(|page| page.set_languages(&text_in()));
}

#[unsafe(no_mangle)]
extern "C" fn translate() {
    OUTBOX.set(with_page(|page| page.translate(&text_in())));
}

#[unsafe(no_mangle)]
extern "C" fn surroundings() {
    OUTBOX.set(with_page(|page| page.surroundings()));
}

#[unsafe(no_mangle)]
extern "C" fn set_away(is_away: bool) {
    with_page(|page| page.set_away(is_away));
}

/// `vendor` is negative for the touch screen.
#[unsafe(no_mangle)]
extern "C" fn tick(pads: u32, vendor: i32) {
    with_page(|page| page.tick(pads, vendor.try_into().ok()));
}

#[unsafe(no_mangle)]
extern "C" fn frame() -> *const u8 {
    with_page(|page| page.frame().as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn samples(frames: usize) -> *const f32 {
    with_page(|page| page.samples(frames).as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn state() {
    OUTBOX.set(with_page(|page| page.state()));
}

#[unsafe(no_mangle)]
extern "C" fn replay() -> bool {
    report(with_page(|page| page.replay(&text_in())))
}

#[unsafe(no_mangle)]
extern "C" fn wants_full_screen() -> bool {
    with_page(|page| page.wants_full_screen())
}

#[unsafe(no_mangle)]
extern "C" fn set_full_screen(has_it: bool) {
    with_page(|page| page.set_full_screen(has_it));
}

#[unsafe(no_mangle)]
extern "C" fn refuse_full_screen(is_allowed: bool) {
    with_page(|page| page.refuse_full_screen(is_allowed));
}

#[unsafe(no_mangle)]
extern "C" fn leave() {
    with_page(Page::leave);
}

fn with_playground<T>(work: impl FnOnce(&mut Playground) -> T) -> T {
    PLAYGROUND.with_borrow_mut(|own| work(own.as_mut().expect("the script opens the playground first")))
}

#[unsafe(no_mangle)]
extern "C" fn open_playground() -> bool {
    report(Playground::open(&INBOX.take(), BROWSER).map(|(page, playground)| {
        PAGE.set(Some(page));
        PLAYGROUND.set(Some(playground));
    }))
}

#[unsafe(no_mangle)]
extern "C" fn stage() {
    with_playground(|playground| playground.stage(INBOX.take()));
}

#[unsafe(no_mangle)]
extern "C" fn ask() -> bool {
    let request = text_in();
    let answer = with_page(|page| with_playground(|playground| playground.ask(page, &request)));
    report(answer.map(|answer| OUTBOX.set(answer)))
}

#[unsafe(no_mangle)]
extern "C" fn attachment() -> *const u8 {
    with_playground(|playground| playground.attachment().as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn attachment_length() -> usize {
    with_playground(|playground| playground.attachment().len())
}
