//! Screens that show a list for the player to choose from, such as the bag and shops.
//!
//! A screen says what its rows are and what choosing one does. The cursor, the keys and the drawing are the same for all.

pub mod bag;
pub mod shop;

use crate::gfx::Sprite;
use crate::list::List;
use crate::sim::screens::bag::Bag;
use crate::sim::screens::shop::Shop;
use crate::sim::{Input, Sim};

/// The screen that is open, with its cursor.
#[derive(Clone)]
pub struct Menu {
    pub screen: Screen,
    pub list: List,
}

#[derive(Clone)]
pub enum Screen {
    Bag(Bag),
    Shop(Shop),
}

impl Screen {
    pub fn as_list(&self) -> &dyn ListScreen {
        match self {
            Screen::Bag(bag) => bag,
            Screen::Shop(shop) => shop,
        }
    }
}

pub trait ListScreen {
    /// The title in English. `[words]` translates it, and the state has it in small letters as the menu's `kind`.
    fn title(&self) -> &'static str;

    fn count_rows(&self) -> usize;

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a>;

    /// Does what the row is for, and says whether the screen stays open.
    fn choose(&self, sim: &mut Sim, index: usize) -> bool;

    /// A name and an amount to show beside the title, such as the player's money.
    fn balance<'a>(&'a self, _sim: &'a Sim) -> Option<(&'a str, i32)> {
        None
    }
}

#[derive(Default)]
pub struct Row<'a> {
    /// The name under which the state lists this row.
    pub id: &'a str,
    pub title: &'a str,
    pub icon: Option<&'a Sprite>,
    /// The description that is shown under the list while the cursor is on this row.
    pub text: &'a str,
    /// A number at the right end, with a sign to put before it.
    pub number: Option<(&'static str, i32)>,
    /// How many the player has already, for a row that would give more.
    pub held: Option<i32>,
    pub is_too_expensive: bool,
}

impl<'a> Row<'a> {
    fn of_item(sim: &'a Sim, item: usize) -> Row<'a> {
        let item = &sim.content.items[item];
        Row {
            id: &item.variable,
            title: &item.title,
            icon: item.icon.as_ref(),
            text: &item.text,
            ..Row::default()
        }
    }
}

impl Menu {
    pub fn new(screen: Screen, cursor: usize) -> Menu {
        Menu { list: List::new(screen.as_list().count_rows(), cursor), screen }
    }

    pub fn is_bag(&self) -> bool {
        matches!(self.screen, Screen::Bag(_))
    }

    /// The game's items that the rows stand for, if this is the bag or a shop.
    pub fn items(&self) -> &[usize] {
        if let Screen::Bag(Bag { items }) = &self.screen {
            items
        } else if let Screen::Shop(Shop { items, .. }) = &self.screen {
            items
        } else {
            &[]
        }
    }
}

/// Gives the open screen, if there is one, the buttons that have just gone down.
pub fn handle_input(sim: &mut Sim, pressed: Input) {
    let Some(mut menu) = sim.world.menu.take() else { return };
    sim.world.waits_without_input = 0;
    if pressed.contains(Input::BAG) || pressed.contains(Input::FIRE) {
        let stays_spent = sim.world.fire_is_spent && sim.world.rules.the_bag_only_pauses();
        sim.world.fire_is_spent = stays_spent || pressed.contains(Input::FIRE);
        return sim.play_sound("bag");
    }
    let mut stays_open = true;
    if menu.list.len > 0 {
        menu.list.step(pressed.rows_down());
        if pressed.contains(Input::ACTION) {
            stays_open = menu.screen.as_list().choose(sim, menu.list.cursor);
        }
        if pressed.rows_down() != 0 {
            sim.play_sound("choice");
        }
    }
    sim.world.menu = stays_open.then_some(menu);
}

impl Sim {
    /// The button that moves the cursor of the choices or of the open screen toward a row. There is none once it is there.
    pub fn button_toward_row(&self, row: usize) -> Option<Input> {
        let cursor = match self.world.dialogue() {
            Some(dialogue) => dialogue.cursor,
            None => self.world.menu.as_ref()?.list.cursor,
        };
        (row != cursor).then_some(if row < cursor { Input::UP } else { Input::DOWN })
    }
}
