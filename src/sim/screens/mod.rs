//! Screens that show a list for the player to choose from, such as the bag and shops.
//!
//! A screen says what its rows are and what choosing one does. The cursor, the keys and the drawing are the same for all.

pub mod bag;
pub mod commands;
pub mod main_menu;
pub mod party;
pub mod sale;
pub mod shop;
pub mod spelling;

pub use spelling::Spelling;

use crate::content::rpg::Rpg;
use crate::gfx::Sprite;
use crate::list::List;
use crate::sim::screens::bag::Bag;
use crate::sim::screens::commands::CommandMenu;
use crate::sim::screens::main_menu::MainMenu;
use crate::sim::screens::party::PartyScreen;
use crate::sim::screens::sale::Sale;
use crate::sim::screens::shop::Shop;
use crate::sim::{Input, Sim};

/// The screen that is open, with its cursor.
#[derive(Clone)]
pub struct Menu {
    pub screen: Screen,
    pub list: List,
    /// The screen that it was opened from, to which `fire` goes back.
    pub parent: Option<Box<Menu>>,
}

#[derive(Clone)]
pub enum Screen {
    Bag(Bag),
    Shop(Shop),
    Sale(Sale),
    Main(MainMenu),
    Spelling(Spelling),
    Party(PartyScreen),
    Commands(CommandMenu),
}

impl Screen {
    pub fn as_list(&self) -> &dyn ListScreen {
        match self {
            Screen::Bag(bag) => bag,
            Screen::Shop(shop) => shop,
            Screen::Sale(sale) => sale,
            Screen::Main(main) => main,
            Screen::Spelling(spelling) => spelling,
            Screen::Party(party) => party,
            Screen::Commands(commands) => commands,
        }
    }

    fn as_list_mut(&mut self) -> &mut dyn ListScreen {
        match self {
            Screen::Bag(bag) => bag,
            Screen::Shop(shop) => shop,
            Screen::Sale(sale) => sale,
            Screen::Main(main) => main,
            Screen::Spelling(spelling) => spelling,
            Screen::Party(party) => party,
            Screen::Commands(commands) => commands,
        }
    }
}

/// What becomes of a screen once a row has been chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum After {
    Stay,
    /// It gives way to the screen that it was opened from.
    Back,
    Close,
}

pub trait ListScreen {
    /// The title in English. `[words]` translates it, and the state has it in small letters as the menu's `kind`.
    fn title(&self) -> &'static str;

    fn count_rows(&self) -> usize;

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a>;

    /// Does what the row is for.
    fn choose(&mut self, sim: &mut Sim, index: usize) -> After;

    /// The screen that a row opens, in place of being chosen.
    fn submenu(&self, _sim: &Sim, _index: usize) -> Option<Screen> {
        None
    }

    /// Takes a press of `fire` or `bag`, if the screen has another use for them than to close.
    fn stays_on(&mut self, _sim: &mut Sim, _pressed: Input, _cursor: &mut usize) -> bool {
        false
    }

    /// Where these buttons take the cursor.
    fn moved(&self, cursor: usize, pressed: Input) -> usize {
        let mut list = List::new(self.count_rows(), cursor);
        list.step(pressed.rows_down());
        list.cursor
    }

    /// The button that takes the cursor toward another row.
    fn toward(&self, cursor: usize, row: usize) -> Input {
        up_or_down(cursor, row)
    }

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
    /// The description that is shown under the list while the cursor is on this row. It may have tags and braces.
    pub text: &'a str,
    /// A number at the right end, with a sign to put before it.
    pub number: Option<(&'static str, i32)>,
    /// How many the player has already, for a row that would give more.
    pub held: Option<i32>,
    pub is_too_expensive: bool,
    /// It is shown grey.
    pub is_disabled: bool,
}

impl<'a> Row<'a> {
    fn of_skill(sim: &'a Sim, rpg: &'a Rpg, skill: usize) -> Row<'a> {
        let skill = &rpg.skills[skill];
        let number = Some(("", skill.cost)).filter(|_| skill.cost > 0);
        let title = if skill.title.is_empty() { sim.content.words.of("Attack") } else { &skill.title };
        Row { id: &skill.id, title, text: &skill.text, number, ..Row::default() }
    }

    /// An item's row, with how many of it the hero has.
    fn of_held_item(sim: &'a Sim, item: usize) -> Row<'a> {
        Row { number: Some(("×", sim.item_count(item))), ..Row::of_item(sim, item) }
    }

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
        Menu { list: List::new(screen.as_list().count_rows(), cursor), screen, parent: None }
    }

    fn leading_to(self, screen: Screen, cursor: usize) -> Menu {
        Menu { parent: Some(Box::new(self)), ..Menu::new(screen, cursor) }
    }

    /// The cursor of each screen down to this one, as [`Sim::open_menu`] takes them.
    pub fn cursors(&self) -> Vec<usize> {
        let mut cursors = self.parent.as_ref().map(|parent| parent.cursors()).unwrap_or_default();
        cursors.push(self.list.cursor);
        cursors
    }

    pub fn is_bag(&self) -> bool {
        matches!(self.screen, Screen::Bag(_))
    }

    /// The game's items that the rows stand for, if this is the bag or a shop.
    pub fn items(&self) -> &[usize] {
        match &self.screen {
            Screen::Bag(Bag { items })
            | Screen::Shop(Shop { items, .. })
            | Screen::Sale(Sale { items, .. }) => items,
            _ => &[],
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
        if menu.screen.as_list_mut().stays_on(sim, pressed, &mut menu.list.cursor) {
            sim.world.menu = Some(menu);
            return;
        }
        if !pressed.contains(Input::BAG) {
            go_back(sim, menu);
        }
        return sim.play_sound("bag");
    }
    let mut after = After::Stay;
    if menu.list.len > 0 {
        let before = menu.list.cursor;
        menu.list.cursor = menu.screen.as_list().moved(before, pressed);
        let has_moved = pressed.rows_down() != 0 || menu.list.cursor != before;
        if pressed.contains(Input::ACTION) {
            match menu.screen.as_list().submenu(sim, menu.list.cursor) {
                Some(screen) => menu = menu.leading_to(screen, 0),
                None => after = menu.screen.as_list_mut().choose(sim, menu.list.cursor),
            }
        }
        if has_moved {
            sim.play_sound("choice");
        }
    }
    match after {
        After::Stay => sim.world.menu = Some(menu),
        After::Back => go_back(sim, menu),
        After::Close => {}
    }
}

fn go_back(sim: &mut Sim, menu: Menu) {
    match menu.parent {
        // The player's own screens are listed afresh, since an item may have been used up or worn.
        Some(parent) if sim.world.battle.is_none() => sim.open_menu(&parent.cursors()),
        parent => sim.world.menu = parent.map(|parent| *parent),
    }
}

impl Sim {
    /// Opens the player's menu, and goes down its screens by the cursor of each, as far as those still lead.
    pub fn open_menu(&mut self, cursors: &[usize]) {
        let mut menu = Menu::new(MainMenu::of(self), cursors.first().copied().unwrap_or(0));
        for &cursor in cursors.iter().skip(1) {
            let submenu = (menu.list.len > 0).then(|| menu.screen.as_list().submenu(self, menu.list.cursor));
            let Some(screen) = submenu.flatten() else { break };
            menu = menu.leading_to(screen, cursor);
        }
        self.world.menu = Some(menu);
    }

    /// The button that moves the cursor of the choices or of the open screen toward a row. There is none once it is there.
    pub fn button_toward_row(&self, row: usize) -> Option<Input> {
        if let Some(dialogue) = self.world.dialogue() {
            return (row != dialogue.cursor).then(|| up_or_down(dialogue.cursor, row));
        }
        let menu = self.world.menu.as_ref()?;
        (row != menu.list.cursor).then(|| menu.screen.as_list().toward(menu.list.cursor, row))
    }
}

fn up_or_down(cursor: usize, row: usize) -> Input {
    if row < cursor { Input::UP } else { Input::DOWN }
}
