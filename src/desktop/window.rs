//! The window and its event loop, which sleeps between ticks.

use super::Session;
use super::clock::Clock;
use super::present::{Presenter, WindowSurface};
use super::scaling::{Fit, first_zoom};
use crate::app::{Contact, keys};
use crate::catch_panic::catch_panic;
use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::math::Point;
use crate::sim::SCREEN;
use std::sync::Arc;
use std::time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize, Size};
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

struct Driver<'a> {
    session: &'a mut Session,
    zoom: Option<u32>,
    presenter: Presenter,
    /// The surface comes first, because it must be dropped before its window.
    open: Option<(WindowSurface, Arc<Window>)>,
    /// What the window shows.
    frame: Surface,
    next_frame: Surface,
    /// For how many ticks the game has waited for a player who does nothing.
    idle_ticks: u32,
    /// How `frame` was last fitted to the window.
    fit: Fit,
    clock: Clock,
    modifiers: ModifiersState,
    hidden: bool,
    /// It is `None` until the window first has the focus, which with no window manager may be never.
    has_focus: Option<bool>,
    /// What the window was last told.
    shown: WindowState,
    /// Turns of the wheel that have not yet made a whole one.
    wheel: [f64; 2],
    /// The pixel of the frame that the mouse is on.
    mouse: Point,
    /// The first finger that is down. Any other is ignored.
    finger: Option<u64>,
    result: Result<()>,
}

#[derive(Default)]
struct WindowState {
    is_full_screen: bool,
    hides_pointer: bool,
    /// The title changes with a pause, and with the game.
    title: String,
}

impl WindowState {
    fn of(session: &Session) -> WindowState {
        let is_full_screen = session.app.settings.full_screen;
        WindowState {
            is_full_screen,
            hides_pointer: session.app.hides_pointer() && !session.needs_pointer(),
            title: session.title(),
        }
    }
}

fn no_window(cause: impl std::fmt::Display) -> Error {
    // winit's message begins with a place in its own source.
    let cause = cause.to_string();
    let cause =
        cause.strip_prefix("os error at ").and_then(|rest| Some(rest.split_once(": ")?.1)).unwrap_or(&cause);
    let advice = match is_on_wayland() {
        true => "; on Wayland, see that the compositor which WAYLAND_DISPLAY names is running",
        false if cfg!(target_os = "linux") => {
            "; on a Linux desktop, install libxkbcommon-x11-0, libxcursor1 and libxi6"
        }
        false => "",
    };
    Error::new(format!("cannot open a window: {}", cause.lines().next().unwrap_or_default()))
        .help(format!("with no display, use `tilewalk render -o frame.png`{advice}"))
}

/// This reads the same variables as winit does to choose Wayland.
fn is_on_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn fit_of(window: &Window, session: &Session) -> Fit {
    let size = window.inner_size();
    Fit { window: Point::new(size.width as i32, size.height as i32), fills: session.fills() }
}

/// Desktops group windows and find their icons by this name. It serves X11 as well as Wayland.
#[cfg(target_os = "linux")]
fn with_app_id(attributes: WindowAttributes) -> WindowAttributes {
    winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "tilewalk", "tilewalk")
}

#[cfg(not(target_os = "linux"))]
fn with_app_id(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

/// Plays until the window is closed. `start` is called once there is a display to play on.
pub fn open(zoom: Option<u32>, presenter: Presenter, start: impl FnOnce() -> Result<Session>) -> Result<()> {
    // A missing library makes winit panic.
    let events = catch_panic(EventLoop::new).map_err(no_window)?.map_err(no_window)?;
    let mut session = start()?;
    // winit delivers no dropped files there.
    session.app.environment.takes_drops &= !is_on_wayland();
    #[cfg(target_os = "linux")]
    if !is_on_wayland() {
        for (key, symbol) in super::layout::printed_keys().unwrap_or_default() {
            session.app.learn_key(&key, symbol);
        }
    }
    let mut app = Driver {
        session: &mut session,
        zoom,
        presenter,
        open: None,
        frame: Surface::new(SCREEN.x as u32, SCREEN.y as u32),
        next_frame: Surface::new(SCREEN.x as u32, SCREEN.y as u32),
        idle_ticks: 0,
        fit: Fit::default(),
        clock: Clock::new(Instant::now()),
        modifiers: ModifiersState::empty(),
        hidden: false,
        has_focus: None,
        shown: WindowState::default(),
        wheel: [0.0; 2],
        mouse: Point::new(-1, -1),
        finger: None,
        result: Ok(()),
    };
    let ran = events
        .run_app(&mut app)
        .map_err(|cause| Error::new(format!("the display has gone: {cause}")))
        .and(app.result);
    // A loop that fails may not have called `exiting`.
    ran.and(session.app.close())
}

impl Driver<'_> {
    fn create(&mut self, events: &ActiveEventLoop) -> Result<()> {
        // Wayland has no primary display.
        let display = events.primary_monitor().or_else(|| events.available_monitors().next());
        let factor = display.as_ref().map_or(1.0, |display| display.scale_factor());
        let room =
            display.map_or(SCREEN, |own| Point::new(own.size().width as i32, own.size().height as i32));
        let zoom = self.zoom.unwrap_or(first_zoom(room, factor) as u32);
        // Physical pixels and a whole scale keep the picture sharp on a 125% display.
        // A Wayland window does not know its scale until it is shown, and would take them for logical ones.
        let size = PhysicalSize::new(SCREEN.x as u32 * zoom, SCREEN.y as u32 * zoom);
        let size: Size = if is_on_wayland() { size.to_logical::<f64>(factor).into() } else { size.into() };
        let attributes =
            with_app_id(Window::default_attributes().with_title(self.session.title()).with_inner_size(size));
        let window = Arc::new(
            catch_panic(|| events.create_window(attributes)).map_err(no_window)?.map_err(no_window)?,
        );
        self.open = Some((WindowSurface::open(&window, self.presenter)?, window));
        self.session.draw(&mut self.frame);
        self.clock = Clock::new(Instant::now());
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some((surface, window)) = &mut self.open else { return Ok(()) };
        self.fit = fit_of(window, self.session);
        window.pre_present_notify();
        match surface.show(&self.frame, self.fit) {
            Err(error) if matches!(surface, WindowSurface::Gpu(..)) => {
                crate::error::tell(format!(
                    "warning: pixels failed, so softbuffer is used: {}",
                    error.detail().cause
                ));
                let window = window.clone();
                self.open = None;
                window.request_redraw();
                self.open = Some((WindowSurface::cpu(&window)?, window));
                Ok(())
            }
            result => result,
        }
    }

    fn request_redraw(&self) {
        if let Some((_, window)) = self.open.as_ref().filter(|_| !self.hidden) {
            window.request_redraw();
        }
    }

    fn note_presence(&mut self) {
        let is_minimised = self.open.as_ref().is_some_and(|(_, window)| window.is_minimized() == Some(true));
        self.session.app.set_away(self.hidden || self.has_focus == Some(false) || is_minimised);
    }

    fn run_ticks(&mut self) -> Result<()> {
        let due = self.clock.due(Instant::now());
        if due > 0 {
            self.note_presence();
        }
        let Some((_, window)) = &self.open else { return Ok(()) };
        for _ in 0..due {
            self.session.tick()?;
            self.idle_ticks = if self.session.is_idle() { self.idle_ticks.wrapping_add(1) } else { 0 };
        }
        let wanted = WindowState::of(self.session);
        if self.shown.is_full_screen != wanted.is_full_screen {
            window.set_fullscreen(wanted.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if self.shown.hides_pointer != wanted.hides_pointer {
            window.set_cursor_visible(!wanted.hides_pointer);
        }
        if self.shown.title != wanted.title {
            window.set_title(&wanted.title);
        }
        self.shown = wanted;
        // A game that waits is drawn less often, to spare a battery.
        let is_skipped = self.idle_ticks > 15 && !self.idle_ticks.is_multiple_of(5);
        if due > 0 && !self.hidden && !is_skipped {
            // Presenting costs many times what drawing does, so a picture that has not changed is left as it is.
            self.session.draw(&mut self.next_frame);
            if self.next_frame != self.frame || self.fit.fills != self.session.fills() {
                std::mem::swap(&mut self.frame, &mut self.next_frame);
                self.idle_ticks = 0;
                window.request_redraw();
            }
        }
        Ok(())
    }

    fn take_key(&mut self, events: &ActiveEventLoop, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let symbol = match &event.logical_key {
            Key::Character(text) => text.chars().next(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        if !event.state.is_pressed() {
            self.session.release(key);
        } else if self.modifiers.control_key() && keys::shortcut(&format!("{key:?}"), symbol) == "KeyQ" {
            events.exit();
        } else if !self.modifiers.alt_key() && !self.modifiers.super_key() {
            // Alt+Tab and the like are the desktop's.
            self.session.type_key(key, symbol, event.repeat);
        }
    }

    fn turn_wheel(&mut self, delta: MouseScrollDelta) {
        const PIXELS_A_TURN: f64 = 48.0;
        let by = match delta {
            MouseScrollDelta::LineDelta(x, y) => [x.into(), y.into()],
            MouseScrollDelta::PixelDelta(by) => [by.x / PIXELS_A_TURN, by.y / PIXELS_A_TURN],
        };
        let turned = [0, 1].map(|axis| (self.wheel[axis] - by[axis]).clamp(-99.0, 99.0));
        self.wheel = turned.map(f64::fract);
        if self.session.needs_pointer() {
            self.session.scroll(Point::new(turned[0] as i32, turned[1] as i32));
        } else {
            self.session.app.scroll(turned[1] as i32);
        }
    }

    fn frame_point(&self, position: PhysicalPosition<f64>) -> Point {
        let fit = self.open.as_ref().map(|(_, window)| fit_of(window, self.session));
        fit.map_or(self.mouse, |fit| fit.frame_point(position.x, position.y))
    }

    fn take_mouse(&mut self, contact: Contact) {
        match contact {
            _ if !self.session.needs_pointer() => self.session.app.mouse(contact, self.mouse),
            Contact::Moved => self.session.point(self.mouse),
            _ => {
                self.session.point(self.mouse);
                self.session.click(contact == Contact::Down);
            }
        }
    }

    fn take_touch(&mut self, touch: Touch) {
        if *self.finger.get_or_insert(touch.id) != touch.id {
            return;
        }
        let contact = match touch.phase {
            TouchPhase::Started => Contact::Down,
            TouchPhase::Moved => Contact::Moved,
            TouchPhase::Ended => Contact::Up,
            TouchPhase::Cancelled => Contact::Cancelled,
        };
        self.finger.take_if(|_| matches!(contact, Contact::Up | Contact::Cancelled));
        if !self.session.needs_pointer() {
            self.session.app.touch(contact, self.frame_point(touch.location));
        }
    }

    fn check(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        self.result = self.result.clone().and(result);
        if self.result.is_err() || self.session.app.is_over() || crate::process::interrupted() {
            events.exit();
        }
    }
}

impl ApplicationHandler for Driver<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            let created = self.create(events);
            self.check(events, created);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.idle_ticks = 0;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(has_focus) => {
                self.has_focus = if has_focus { Some(true) } else { self.has_focus.and(Some(false)) };
                self.note_presence();
            }
            WindowEvent::Occluded(hidden) => {
                self.hidden = hidden;
                self.request_redraw();
            }
            WindowEvent::Resized(_) => self.request_redraw(),
            WindowEvent::DroppedFile(path) => self.session.drop_file(&path),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = self.frame_point(position);
                self.take_mouse(Contact::Moved);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.take_mouse(if state.is_pressed() { Contact::Down } else { Contact::Up })
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right | MouseButton::Back, .. }
                if state.is_pressed() && !self.session.needs_pointer() =>
            {
                self.session.app.right_click()
            }
            WindowEvent::Touch(touch) => self.take_touch(touch),
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            // A synthetic press was meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } if event.state.is_pressed() => {}
            WindowEvent::KeyboardInput { event, .. } => self.take_key(events, &event),
            WindowEvent::RedrawRequested if !events.exiting() => {
                let drawn = self.redraw();
                self.check(events, drawn);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if !events.exiting() {
            let ran = self.run_ticks();
            self.check(events, ran);
            events.set_control_flow(ControlFlow::WaitUntil(self.clock.next()));
        }
    }

    /// After Cmd+Q on macOS, this is the last of our code to run, so it prints its own failure.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Err(error) = self.session.app.close() {
            crate::error::tell(format!("error: {error}"));
            self.result = self.result.clone().and(Err(Error::new("a save or the recording was not written")));
        }
        self.open = None;
    }
}
