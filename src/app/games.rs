//! The screen on which the player chooses among several games. Each is shown by the top of its title picture.

use super::App;
use super::hints::STRIP;
use super::menu::{MenuPage, SystemMenu};
use crate::error::Result;
use crate::game::Project;
use crate::gfx::{Sprite, Surface};
use crate::import::picture;
use crate::list::Rows;
use crate::math::Rect;
use crate::sim::SCREEN;
use crate::view::interface::{HIGHLIGHT, NIGHT, outline};

pub const ROOM: Rect = Rect::new(0, 0, SCREEN.x, STRIP.min.y);
const FRAME: i32 = 4;
/// How much the games that are not under the cursor are darkened.
const DIM: u16 = 110;

impl App {
    /// Opens the choice of games, which each one's title screen then leads back to.
    #[cfg(feature = "cli")]
    pub fn offer(&mut self, games: Vec<Project>) {
        self.games = games;
        self.show_games();
    }

    pub(super) fn show_games(&mut self) {
        let banners = self.games.iter().map(title_picture).collect();
        let banners = self.report(banners).unwrap_or_default();
        let present = self.games.iter().position(|game| game.content.id == self.project.content.id);
        self.open_menu(MenuPage::Games);
        if let Some(menu) = &mut self.menu {
            menu.banners = banners;
            menu.move_to(present.unwrap_or(0));
        }
    }

    pub(super) fn switch_game(&mut self, index: usize) {
        self.project = self.games[index].clone();
        self.new_game();
        self.open_menu(MenuPage::Title);
    }
}

pub fn rows(menu: &SystemMenu) -> Rows {
    let count = menu.items.len();
    menu.list().rows(Rect::new(0, 0, SCREEN.x, ROOM.size().y / count as i32), count)
}

pub fn draw(menu: &SystemMenu, surface: &mut Surface) {
    for ((row, place), banner) in rows(menu).iter().zip(&menu.banners) {
        if let Some(banner) = banner {
            surface.blit(banner, 0, place.min.y);
        }
        surface.fill(Rect::new(0, place.max.y, SCREEN.x, SCREEN.y), NIGHT);
        let is_chosen = row == menu.cursor();
        if !is_chosen {
            surface.shade(place, NIGHT, DIM);
        }
        outline(surface, place.grown(-2), FRAME, NIGHT);
        outline(surface, place, FRAME, if is_chosen { HIGHLIGHT } else { NIGHT });
    }
}

pub fn title_picture(game: &Project) -> Result<Option<Sprite>> {
    game.content.ui.title.as_ref().map(picture::whole_sprite).transpose()
}
