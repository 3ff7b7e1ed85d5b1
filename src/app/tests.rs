//! The app as a player meets it, driven with no window and no browser.

mod away;
mod battles;
mod game_over;
mod hints;
mod language;
mod options;
mod pointing;
mod screens;

use super::menu::MenuPage;
use super::pointer::Contact;
use super::screens::MenuLayout;
use super::{App, Device, Environment, Pads, Platform};
use crate::error::Result;
use crate::game::{Options, Run};
use crate::math::{Point, Rect, Tile};
use crate::sim::Input;
use crate::tests::kit::Kit;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

/// Files in memory, which copies of it share.
#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<String, String>>>);

impl Platform for Memory {
    fn read(&self, name: &str) -> Result<Option<String>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        self.0.borrow_mut().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn back_up(&self, name: &str) -> Result<()> {
        self.write(&super::platform::backup_of(name), &self.read(name)?.unwrap_or_default())
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        self.0.borrow().get(name).map(|_| 1)
    }

    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn fresh_number(&self) -> u64 {
        1
    }

    fn has_key(&self, _: &str) -> bool {
        true
    }
}

fn open(kit: &Kit, memory: &Memory, environment: Environment) -> App {
    let run = Run::new(&kit.project(), &Options::new()).unwrap();
    App::new(run, &Options::new(), Box::new(memory.clone()), environment).unwrap()
}

fn on_title(kit: &Kit) -> App {
    open(kit, &Memory::default(), Environment::default())
}

fn in_play(kit: &Kit, settings: &str) -> App {
    let memory = Memory::default();
    memory.write(super::settings::FILE, settings).unwrap();
    let mut app = open(kit, &memory, Environment::default());
    app.new_game();
    app.idle(1);
    app
}

/// A village with someone who asks a question, and someone who sells twelve wares.
fn village() -> Kit {
    let wares: Vec<String> = (0..12).map(|index| format!("ware{index}")).collect();
    let story = format!(
        "VAR gold = 50\nVAR answer = 0\n=== ask\nAnn: Good morning to you, and a fine one it is.\nWhich way?\n\
         + [North]\n~ answer = 1\n+ [South]\n~ answer = 2\n+ [West]\n~ answer = 3\n- -> END\n\
         === sell\n>>> shop gold {}\n-> END",
        wares.join(" ")
    );
    let kit = Kit::game(
        "@.#...\n..#.A.\n......\nS.....",
        &["A npc script=ask behavior=still", "S npc script=sell behavior=still"],
        &story,
    );
    let items: String =
        wares.iter().map(|ware| format!("{ware} = {{ price = 1, text = \"Useful.\" }}\n")).collect();
    kit.write("game.toml", kit.read("game.toml") + "[items]\n" + &items);
    kit
}

fn middle(rect: Rect) -> Point {
    Point::new((rect.min.x + rect.max.x) / 2, (rect.min.y + rect.max.y) / 2)
}

impl App {
    fn idle(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick(Pads::default()).unwrap();
        }
    }

    fn type_keys(&mut self, keys: &[&str]) {
        for key in keys {
            self.press(key, None, false);
            self.idle(1);
            self.release(key);
            self.idle(1);
        }
    }

    fn push_pad(&mut self, input: Input, device: Device) {
        self.tick(Pads { input, device, ..Pads::default() }).unwrap();
        self.idle(1);
    }

    fn click_at(&mut self, at: Point) {
        for contact in [Contact::Moved, Contact::Down, Contact::Up] {
            self.mouse(contact, at);
        }
        self.idle(2);
    }

    fn tap_at(&mut self, at: Point) {
        self.touch(Contact::Down, at);
        self.touch(Contact::Up, at);
        self.idle(2);
    }

    fn place_of_item(&self, label: &str) -> Rect {
        let menu = self.menu.as_ref().unwrap();
        MenuLayout::of(self, menu).rows.iter().find(|(row, _)| menu.items[*row].label == label).unwrap().1
    }

    fn click_items(&mut self, labels: &[&str]) {
        for label in labels {
            self.click_at(self.place_of_item(label).min + Point::new(30, 10));
        }
    }

    fn click_hint(&mut self, verb: &str) {
        let place = self.placed_hints().iter().find(|(hint, _)| hint.verb == verb).unwrap().1;
        self.click_at(middle(place));
    }

    fn on_tile(&self, x: i32, y: i32) -> Point {
        let sim = &self.run.game.sim;
        sim.footprint(Tile::new(x, y).centre()) - sim.camera() + Point::new(16, 16)
    }

    fn on_row(&self, row: usize) -> Point {
        middle(self.rows_on_screen().iter().find(|(own, _)| *own == row).unwrap().1)
    }

    /// Clicks on someone, and waits until they have spoken.
    fn visit(&mut self, x: i32, y: i32) {
        self.click_at(self.on_tile(x, y));
        self.idle(150);
    }

    fn number(&self, variable: &str) -> i32 {
        self.run.game.state().variable(variable).unwrap().to_string().parse().unwrap()
    }

    fn hero_tile(&self) -> [i32; 2] {
        self.run.game.sim.hero().tile.into()
    }

    fn menu_page(&self) -> Option<MenuPage> {
        self.menu.as_ref().map(|menu| menu.page())
    }

    fn labels(&self) -> Vec<&str> {
        self.menu.as_ref().unwrap().items.iter().map(|item| item.label.as_str()).collect()
    }

    fn hint_texts(&self) -> Vec<String> {
        self.placed_hints().iter().map(|(hint, _)| format!("{} {}", hint.key, hint.verb)).collect()
    }

    /// Whether the input that was kept, played on a game with no app round it, gives the same world.
    fn replays_alike(&self) -> bool {
        let history = self.run.history.clone().unwrap();
        let mut again = Run::of_replay(&self.project, &Options::new(), history).unwrap();
        again.play_to_end().unwrap();
        again.game.hash() == self.run.game.hash()
    }
}
