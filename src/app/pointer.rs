//! What a mouse and a finger do. Points are pixels of the frame, and may lie beyond its edge.

use super::App;
use super::devices::Device;
use super::hints::Shortcut;
use super::menu::MenuAction;
use super::options::Adjustment;
use super::screens::MenuLayout;
use super::steering::{self, Steering};
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::pilot::{Phase, phase};
use crate::sim::{Input, SCREEN, TICKS_PER_SECOND};
use crate::view::interface::NIGHT;
use crate::view::pointer::rows_on_screen;

const FRAME: Rect = Rect::new(0, 0, SCREEN.x, SCREEN.y);
/// For how long after it was last used the pointer and its hints show.
const AWAKE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A press that lasts so long leads the hero straight toward the pointer, once it has moved or its walk is over.
const HOLD_TICKS: u32 = 10;
/// How far a finger slides to move a cursor by a row, and a held press to begin leading.
const SWIPE: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Down,
    Moved,
    Up,
    Cancelled,
}

/// A press on the map that has not ended.
#[derive(Clone, Copy)]
struct Press {
    from: Point,
    ticks: u32,
}

#[derive(Default)]
pub struct Pointer {
    /// Where the mouse is, or the finger while it is down.
    at: Option<Point>,
    awake_ticks: u32,
    hold: Option<Press>,
    /// The height at which a finger came down or last moved a cursor, and whether lifting it will be a tap.
    finger: Option<(i32, bool)>,
    /// The row that the mouse last came onto, and where that was then.
    hovered: Option<(usize, Rect)>,
}

impl Pointer {
    pub fn is_awake(&self) -> bool {
        self.awake_ticks > 0
    }

    pub fn is_in(&self, rect: Rect) -> bool {
        self.is_awake() && self.at.is_some_and(|at| rect.contains(at))
    }

    pub(super) fn age(&mut self) {
        self.awake_ticks = self.awake_ticks.saturating_sub(1);
    }

    /// Forgets a press whose release will not come, or no longer matters.
    pub(super) fn let_go(&mut self) {
        self.hold = None;
        self.finger = None;
        self.hovered = None;
    }

    fn wake(&mut self, at: Point) {
        self.at = Some(at);
        self.awake_ticks = AWAKE_TICKS;
    }
}

impl App {
    /// The left button of the mouse goes down or comes up, or the mouse moves.
    pub fn mouse(&mut self, contact: Contact, at: Point) {
        // A system may report a move when only what lies under the pointer has changed.
        if contact == Contact::Moved && self.pointer.at == Some(at) {
            return;
        }
        self.pointer.wake(at);
        match contact {
            Contact::Moved => self.hover(at),
            Contact::Down => {
                self.use_device(Device::Keyboard);
                if self.click(at, false) {
                    self.pointer.hold = Some(Press { from: at, ticks: 0 });
                }
            }
            Contact::Up | Contact::Cancelled => self.pointer.hold = None,
        }
    }

    /// A finger taps when it lifts, since until then it may be the start of a swipe.
    pub fn touch(&mut self, contact: Contact, at: Point) {
        if contact == Contact::Down {
            self.pointer.finger = Some((at.y, true));
            self.pointer.hold =
                (self.is_on_map() && FRAME.contains(at)).then_some(Press { from: at, ticks: 0 });
        }
        let Some((height, is_tap)) = self.pointer.finger else { return };
        self.pointer.wake(at);
        let rows = (height - at.y) / SWIPE;
        match contact {
            Contact::Moved if rows != 0 && self.pointer.hold.is_none() => {
                self.pointer.finger = Some((height - rows * SWIPE, false));
                self.scroll(rows);
            }
            Contact::Down | Contact::Moved => {}
            Contact::Up | Contact::Cancelled => {
                if contact == Contact::Up && is_tap {
                    self.click(at, true);
                }
                self.pointer.let_go();
                self.pointer.at = None;
            }
        }
    }

    /// The right button of the mouse, or its back button.
    pub fn right_click(&mut self) {
        self.use_device(Device::Keyboard);
        if !self.dismiss() {
            self.take_shortcut(Shortcut::Back);
        }
    }

    /// The wheel has turned by some rows, which are negative for up.
    pub fn scroll(&mut self, rows: i32) {
        self.pointer.hovered = None;
        let button = if rows < 0 { Input::UP } else { Input::DOWN };
        for _ in 0..rows.unsigned_abs().min(8) {
            if let Some(menu) = &self.menu {
                self.point_at_item(menu.cursor().saturating_add_signed(button.rows_down()));
            } else if !self.is_halted() && phase(&self.run.game.sim) != Phase::Free {
                self.steering.tap(button);
            }
        }
    }

    /// In full screen, a pointer that is not being used is hidden.
    pub fn hides_pointer(&self) -> bool {
        self.settings.full_screen && !self.pointer.is_awake()
    }

    /// The rows of the game's own screen or choices, as the player sees them.
    pub(super) fn rows_on_screen(&self) -> Vec<(usize, Rect)> {
        let sim = &self.run.game.sim;
        if self.pace.most_letters(sim).is_some() { Vec::new() } else { rows_on_screen(sim) }
    }

    fn row_at(&self, at: Point) -> Option<(usize, Rect)> {
        self.rows_on_screen().into_iter().find(|(_, place)| place.contains(at))
    }

    fn is_on_map(&self) -> bool {
        self.menu.is_none() && !self.is_halted() && phase(&self.run.game.sim) == Phase::Free
    }

    fn hover(&mut self, at: Point) {
        if let Some(menu) = &self.menu {
            if let Some((row, _)) = MenuLayout::of(self, menu).row_at(at) {
                self.point_at_item(row);
            }
            return;
        }
        let hovered = self.row_at(at).filter(|_| !self.is_halted());
        if hovered.map(|(_, place)| place) == self.pointer.hovered.map(|(_, place)| place) {
            return;
        }
        self.pointer.hovered = hovered;
        // A row that would scroll away from under the pointer is only lit.
        if let Some((row, place)) = hovered
            && self.steering.gives_way()
            && steering::stays_in_place(&self.run.game.sim, row, place)
        {
            self.steering = Steering::to_row(row, false);
        }
    }

    /// A list scrolls when a row is chosen. Until the mouse moves on, it still means that row, so that two clicks buy two of one item.
    fn row_under_mouse(&self, at: Point) -> Option<(usize, Rect)> {
        let is_kept = |(row, place): &(usize, Rect)| {
            place.contains(at) && self.run.game.sim.button_toward_row(*row).is_none()
        };
        let (row, place) = self.row_at(at)?;
        Some((self.pointer.hovered.filter(is_kept).map_or(row, |(row, _)| row), place))
    }

    /// Says whether the click was on the map.
    fn click(&mut self, at: Point, is_finger: bool) -> bool {
        if self.dismiss() {
            return false;
        }
        let hint = self.placed_hints().into_iter().find(|(_, place)| place.contains(at));
        if let Some(shortcut) = hint.and_then(|(hint, _)| hint.shortcut) {
            self.take_shortcut(shortcut);
        } else if self.menu.is_some() {
            self.click_menu(at);
        } else if self.is_on_map() {
            if FRAME.contains(at) {
                self.walk_to(at);
                return true;
            }
        } else if self.debounce.filter(Input::ACTION) == Input::ACTION {
            self.click_screen(at, is_finger);
        }
        false
    }

    fn walk_to(&mut self, at: Point) {
        self.steering = Steering::to_point(&self.run.game.sim, at, self.settings.always_run);
    }

    fn click_screen(&mut self, at: Point, is_finger: bool) {
        if self.rows_on_screen().is_empty() {
            self.steering = Steering::Idle;
            return self.steering.tap(Input::ACTION);
        }
        let Some((row, place)) = self.row_under_mouse(at) else { return };
        let sim = &self.run.game.sim;
        // A finger cannot hover, so its first tap only shows an item's description.
        let has_items = sim.world.menu.as_ref().is_some_and(|menu| !menu.items().is_empty());
        let only_selects = is_finger && has_items && sim.button_toward_row(row).is_some();
        self.steering = Steering::to_row(row, !only_selects);
        self.pointer.hovered = Some((row, place));
    }

    fn click_menu(&mut self, at: Point) {
        let Some(menu) = &self.menu else { return };
        let layout = MenuLayout::of(self, menu);
        let Some((row, place)) = layout.row_at(at) else { return };
        let is_option = matches!(menu.items[row].action, MenuAction::Change(_));
        self.point_at_item(row);
        let button = match layout.adjustment_at(place, at) {
            Adjustment::Left if is_option => Input::LEFT,
            Adjustment::Right if is_option => Input::RIGHT,
            _ => self.debounce.filter(Input::ACTION),
        };
        self.navigate_menu(button);
    }

    fn take_shortcut(&mut self, shortcut: Shortcut) {
        match shortcut {
            Shortcut::Back if self.menu.is_some() => self.navigate_menu(Input::FIRE),
            Shortcut::Back => self.steering.tap(Input::FIRE),
            Shortcut::Bag => self.steering.tap(Input::BAG),
            Shortcut::Hotkey(hotkey) => {
                self.run_hotkey(hotkey);
            }
        }
    }

    /// The buttons that the pointer gives for this tick. A press of the player's own takes over from it.
    pub(super) fn pointer_input(&mut self, own: Input) -> Input {
        if own.without(Input::RUN) != Input::NONE {
            self.steering = Steering::Idle;
            self.pointer.hovered = None;
        }
        if self.pointer.hovered.is_some() && self.rows_on_screen().is_empty() {
            self.pointer.hovered = None;
        }
        match self.lead() {
            Some(at) => {
                self.steering = Steering::Idle;
                steering::toward(&self.run.game.sim, at)
            }
            None => self.steering.next(&self.run.game.sim),
        }
    }

    /// Runs a tick of a held press, and gives the point that it leads the hero toward, if it does.
    fn lead(&mut self) -> Option<Point> {
        let mut hold = self.pointer.hold.take().filter(|_| self.is_on_map())?;
        hold.ticks += 1;
        self.pointer.hold = Some(hold);
        let at = self.pointer.at.filter(|_| hold.ticks >= HOLD_TICKS)?;
        // A slow tap counts as a click does, and so is no tap when it lifts.
        if let Some((height, true)) = self.pointer.finger {
            self.pointer.finger = Some((height, false));
            self.walk_to(hold.from);
        }
        let has_moved = !Rect::new(hold.from.x, hold.from.y, 1, 1).grown(SWIPE).contains(at);
        (has_moved || matches!(self.steering, Steering::Idle)).then_some(at)
    }

    /// Marks where the hero has been sent, and the row that a click would choose if the cursor is not on it.
    pub(super) fn draw_pointing(&self, surface: &mut Surface) {
        let sim = &self.run.game.sim;
        if let Some(tile) = self.steering.marked_tile(sim) {
            surface.shade(tile.grown(-3), NIGHT, 70);
            surface.shade(tile.grown(-6), color::WHITE, 130);
        }
        if let Some((row, place)) = self.pointer.at.and_then(|at| self.row_under_mouse(at))
            && self.pointer.hovered.is_some_and(|(_, own)| own == place)
            && sim.button_toward_row(row).is_some()
        {
            surface.shade(place, color::WHITE, 40);
        }
    }
}
