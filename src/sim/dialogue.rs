//! What the story has on the screen for the player to read: a line, a panel or the credits, and any choices with it.

use crate::content::has_key;
use crate::content::speech::{Layout, PANEL_ROWS, Speech, TICKS_PER_CREDIT};
use crate::content::text::Text;
use crate::error::{Error, Result};
use crate::list::List;
use crate::sim::Input;
use std::sync::Arc;

#[derive(Clone)]
pub struct Dialogue {
    pub speech: Arc<Speech>,
    pub page: usize,
    /// Letters of the page shown so far.
    pub typed: usize,
    /// Ticks for which the page has been typed, or the credits have rolled.
    pub age: u32,
    /// Ticks since the page was complete.
    idle: u32,
    /// The words of each choice, with no tags.
    words: Arc<[String]>,
    offers: Arc<[Offer]>,
    pub cursor: usize,
}

/// One choice.
pub struct Offer {
    pub text: Text,
    /// Its words as the story has them, in whatever language it is shown. They have no tags.
    pub original: String,
    /// `fire` takes it.
    pub is_cancel: bool,
    pub is_disabled: bool,
}

/// What one tick of reading has come to.
#[derive(Default)]
pub struct Reaction {
    pub is_done: bool,
    pub moved_cursor: bool,
    pub was_refused: bool,
    pub clicks: bool,
}

impl Offer {
    /// `tags` are ink's, which follow a `#`.
    pub fn new(original: &str, shown: &str, tags: &[String], has_tags: bool) -> Offer {
        let has = |name| has_tags && tags.iter().any(|tag| has_key(tag, name));
        Offer {
            text: Text::new(shown, has_tags),
            original: Text::new(original, has_tags).plain(),
            is_cancel: has("cancel"),
            is_disabled: has("disabled"),
        }
    }
}

impl Dialogue {
    pub(super) fn new(speech: Arc<Speech>) -> Dialogue {
        Dialogue {
            speech,
            page: 0,
            typed: 0,
            age: 0,
            idle: 0,
            words: Arc::default(),
            offers: Arc::default(),
            cursor: 0,
        }
    }

    /// A speech that has been read already, and stays up for the choices that follow it.
    pub(super) fn at_end(speech: Arc<Speech>) -> Dialogue {
        let page = speech.pages() - 1;
        Dialogue { page, typed: speech.letters(page), age: speech.rolling_ticks(), ..Dialogue::new(speech) }
    }

    pub(super) fn offer(&mut self, offers: Arc<[Offer]>) -> Result<()> {
        let first = offers.iter().position(|offer| !offer.is_disabled);
        if first.is_none() && !offers.is_empty() {
            return Err(Error::new("every choice is disabled, so the player could never go on")
                .help("add one that can always be taken, such as `+ [Leave] # cancel`"));
        }
        self.cursor = first.unwrap_or(0);
        self.words = offers.iter().map(|offer| offer.text.plain()).collect();
        self.offers = offers;
        Ok(())
    }

    pub fn is_typed(&self) -> bool {
        self.typed >= self.speech.letters(self.page) && self.age >= self.speech.rolling_ticks()
    }

    pub fn on_last_page(&self) -> bool {
        self.page + 1 >= self.speech.pages()
    }

    pub fn is_shown_whole(&self) -> bool {
        self.on_last_page() && self.is_typed()
    }

    /// The words of the choices on offer, which is none until the whole line has been shown.
    pub fn choices(&self) -> &[String] {
        if self.is_shown_whole() { &self.words } else { &[] }
    }

    /// The same choices, with their tags.
    pub fn offers(&self) -> &[Offer] {
        if self.is_shown_whole() { &self.offers } else { &[] }
    }

    /// Runs one tick, with the buttons that have just gone down. If it is done, the cursor is on the choice that is taken.
    pub(super) fn read(&mut self, pressed: Input) -> Reaction {
        if !self.offers().is_empty() {
            return self.choose(pressed);
        }
        match self.speech.layout {
            Layout::Box => self.read_box(pressed),
            Layout::Panel => self.read_panel(pressed),
            Layout::Credits => self.roll(pressed),
        }
    }

    fn choose(&mut self, pressed: Input) -> Reaction {
        let mut list = List::new(self.offers.len(), self.cursor);
        list.step(pressed.rows_down());
        let cancel = self.offers.iter().position(|offer| offer.is_cancel && !offer.is_disabled);
        let cancel = cancel.filter(|_| pressed.contains(Input::FIRE));
        self.cursor = cancel.unwrap_or(list.cursor);
        let is_taken = cancel.is_some() || pressed.contains(Input::ACTION);
        let is_disabled = self.offers[self.cursor].is_disabled;
        Reaction {
            is_done: is_taken && !is_disabled,
            was_refused: is_taken && is_disabled,
            moved_cursor: pressed.rows_down() != 0,
            clicks: false,
        }
    }

    fn read_box(&mut self, pressed: Input) -> Reaction {
        const LETTERS_PER_CLICK: usize = 6;
        let mut reaction = Reaction::default();
        let is_pressed = pressed.contains(Input::ACTION);
        if !self.is_typed() {
            let before = self.typed;
            self.age += 1;
            self.typed = if is_pressed {
                self.speech.letters(self.page)
            } else {
                self.speech.typed(self.page, self.age)
            };
            reaction.clicks = !is_pressed && before.next_multiple_of(LETTERS_PER_CLICK) < self.typed;
            return reaction;
        }
        self.idle = self.idle.saturating_add(1);
        if is_pressed || self.speech.auto.is_some_and(|ticks| self.idle >= ticks) {
            reaction.is_done = self.on_last_page();
            if !reaction.is_done {
                self.page += 1;
                self.typed = 0;
                self.age = 0;
                self.idle = 0;
            }
        }
        reaction
    }

    /// `action` turns a screenful and at the end closes it, and `fire` goes straight to the end.
    fn read_panel(&mut self, pressed: Input) -> Reaction {
        let last = self.speech.pages() - 1;
        let before = self.page;
        let leaves = pressed.contains(Input::FIRE) || pressed.contains(Input::BAG);
        let rows =
            if pressed.contains(Input::ACTION) { PANEL_ROWS as isize - 1 } else { pressed.rows_down() };
        self.page = if leaves { last } else { self.page.saturating_add_signed(rows).min(last) };
        let is_done = leaves || (pressed.contains(Input::ACTION) && before == last);
        Reaction { is_done, moved_cursor: self.page != before, ..Reaction::default() }
    }

    fn roll(&mut self, pressed: Input) -> Reaction {
        const ROWS_PER_PRESS: u32 = 4;
        let is_done = self.is_typed();
        let ticks = if pressed.contains(Input::ACTION) { ROWS_PER_PRESS * TICKS_PER_CREDIT } else { 1 };
        self.age = (self.age + ticks).min(self.speech.rolling_ticks());
        Reaction { is_done, ..Reaction::default() }
    }
}
