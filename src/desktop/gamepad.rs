//! Gamepads, which may come and go at any time.

use crate::app::{Device, Pads};
use crate::sim::Input;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};

const DEAD_ZONE: f32 = 0.4;

pub struct Gamepads(Option<Gilrs>);

impl Pads {
    fn press(&mut self, button: Button) {
        match button {
            Button::DPadUp => self.input |= Input::UP,
            Button::DPadDown => self.input |= Input::DOWN,
            Button::DPadLeft => self.input |= Input::LEFT,
            Button::DPadRight => self.input |= Input::RIGHT,
            Button::South => self.input |= Input::ACTION,
            Button::West | Button::RightTrigger => self.input |= Input::FIRE,
            Button::East => self.input |= Input::RUN,
            Button::North | Button::Select => self.input |= Input::BAG,
            Button::Start => self.menu = true,
            Button::LeftTrigger => self.rewind = true,
            _ => {}
        }
    }

    fn lean(&mut self, x: f32, y: f32) {
        let leans = [(x, Input::RIGHT), (-x, Input::LEFT), (y, Input::UP), (-y, Input::DOWN)];
        for (lean, button) in leans {
            if lean > DEAD_ZONE {
                self.input |= button;
            }
        }
    }
}

fn device_of(pad: Gamepad) -> Device {
    Device::Gamepad(pad.vendor_id().unwrap_or(0))
}

impl Gamepads {
    pub fn open() -> Gamepads {
        Gamepads(Gilrs::new().ok())
    }

    /// Asks only the pads that are connected now, so one that is unplugged lets go of everything.
    pub fn poll(&mut self) -> Pads {
        use Button::*;
        let mut pads = Pads::default();
        let Some(gilrs) = &mut self.0 else { return pads };
        while let Some(event) = gilrs.next_event() {
            // A tap between two ticks still counts.
            if let EventType::ButtonPressed(button, _) = event.event {
                pads.press(button);
                pads.device = device_of(gilrs.gamepad(event.id));
            }
        }
        for (_, pad) in gilrs.gamepads() {
            let before = pads.input;
            let buttons = [
                DPadUp,
                DPadDown,
                DPadLeft,
                DPadRight,
                South,
                West,
                East,
                North,
                Select,
                Start,
                LeftTrigger,
                RightTrigger,
            ];
            for button in buttons {
                if pad.is_pressed(button) {
                    pads.press(button);
                }
            }
            pads.lean(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
            if pads.input != before {
                pads.device = device_of(pad);
            }
        }
        pads
    }
}
