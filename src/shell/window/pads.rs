//! The only file that names gilrs. Pads are read on a thread of their own, so a press wakes a window that is idle.

use gilrs::{Button, EventType, Gamepad, GilrsBuilder};

use crate::engine::controls::{DeviceSignal, PadBrand};
use crate::sim::round::Axis;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Reads until `send` says that nobody listens. Where pads cannot be read at all, the game has none.
pub fn listen(send: impl Fn(DeviceSignal) -> bool + Send + 'static) {
    let read = move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut is_heard = pads.gamepads().all(|(_, pad)| send(plugged(pad, false)));
        while is_heard {
            let Some(event) = pads.next_event_blocking(None) else {
                // The wait also ends when a signal interrupts it, or for good if the system's service has gone.
                std::thread::sleep(std::time::Duration::from_millis(4));
                continue;
            };
            let pad = usize::from(event.id);
            let signal = match event.event {
                EventType::ButtonPressed(button, _) => press(pad, button, true),
                EventType::ButtonReleased(button, _) => press(pad, button, false),
                EventType::AxisChanged(axis, tilt, _) => push(pad, axis, tilt),
                EventType::Connected => Some(plugged(pads.gamepad(event.id), true)),
                EventType::Disconnected => Some(DeviceSignal::Unplugged { pad }),
                _ => None,
            };
            is_heard = signal.is_none_or(&send);
        }
    };
    let _ = std::thread::Builder::new().name("pads".into()).spawn(read);
}

fn plugged(pad: Gamepad, is_newly_connected: bool) -> DeviceSignal {
    let brand = match pad.vendor_id() {
        Some(SONY) => PadBrand::PlayStation,
        Some(NINTENDO) => PadBrand::Nintendo,
        _ => PadBrand::Xbox,
    };
    DeviceSignal::Plugged { pad: pad.id().into(), brand, is_newly_connected }
}

fn press(pad: usize, button: Button, down: bool) -> Option<DeviceSignal> {
    let name = match button {
        Button::South => "south",
        Button::East => "east",
        Button::North => "north",
        Button::West => "west",
        Button::LeftTrigger => "left-bumper",
        Button::RightTrigger => "right-bumper",
        Button::LeftTrigger2 => "left-trigger",
        Button::RightTrigger2 => "right-trigger",
        Button::LeftThumb => "left-stick",
        Button::RightThumb => "right-stick",
        Button::Start => "start",
        Button::Select => "select",
        Button::DPadLeft => "left",
        Button::DPadRight => "right",
        Button::DPadUp => "up",
        Button::DPadDown => "down",
        Button::C => "C",
        Button::Z => "Z",
        Button::Mode | Button::Unknown => return None,
    };
    Some(DeviceSignal::Button { pad, name, down })
}

fn push(pad: usize, axis: gilrs::Axis, tilt: f32) -> Option<DeviceSignal> {
    match axis {
        gilrs::Axis::LeftStickX => Some(DeviceSignal::Stick { pad, axis: Axis::X, tilt }),
        gilrs::Axis::LeftStickY => Some(DeviceSignal::Stick { pad, axis: Axis::Y, tilt: -tilt }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::controls::{BINDABLE_ACTIONS, Hardware};

    #[test]
    fn every_usual_button_can_be_pressed_and_up_is_negative() {
        use Button::*;
        let faces = [South, East, North, West, Start, Select, RightThumb];
        let others = [LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, DPadLeft, DPadRight, DPadUp, DPadDown];
        let signals = Vec::from_iter(faces.into_iter().chain(others).filter_map(|button| press(0, button, true)));
        for &name in BINDABLE_ACTIONS.iter().flat_map(|bindable| bindable.usual(Hardware::Pad)) {
            assert!(signals.contains(&DeviceSignal::Button { pad: 0, name, down: true }), "{name}");
        }
        assert_eq!(
            push(0, gilrs::Axis::LeftStickY, 1.0),
            Some(DeviceSignal::Stick { pad: 0, axis: Axis::Y, tilt: -1.0 })
        );
    }
}
