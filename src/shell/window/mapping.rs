//! winit's events as [`UserInput`].

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;

use super::WindowRequest;
use super::keyboard::{Keystroke, typed};
use crate::engine::controls::UserInput;
use crate::sim::round::Phase;

const PIXELS_A_WHEEL_LINE: f32 = 60.0;
const MAX_FINGERS: usize = 10;

#[derive(Default)]
pub struct InputMap {
    modifiers: ModifiersState,
    mouse: Vec2,
    /// The system's numbers for the fingers that are down. A finger's own is its index plus 1.
    fingers: [Option<u64>; MAX_FINGERS],
    has_focus: bool,
    /// The window has had the focus, and lost it. Pads report to every program, so their input is then meant for
    /// another.
    pub is_away: bool,
}

fn pixel(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

impl InputMap {
    pub fn map(&mut self, event: &WindowEvent, request: &WindowRequest, mut send: impl FnMut(UserInput)) {
        match event {
            // Some systems repeat the position, which must not take the aim from the keys.
            WindowEvent::CursorMoved { position, .. } if pixel(*position) != self.mouse => {
                self.mouse = pixel(*position);
                send(UserInput::Pointer { finger: 0, phase: Phase::Move, pixel: self.mouse });
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let phase = if state.is_pressed() { Phase::Down } else { Phase::Up };
                send(UserInput::Pointer { finger: 0, phase, pixel: self.mouse });
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                send(UserInput::Secondary { down: state.is_pressed() });
            }
            WindowEvent::MouseWheel { delta, .. } => send(UserInput::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, lines) => -lines,
                MouseScrollDelta::PixelDelta(by) => -pixel(*by).y / PIXELS_A_WHEEL_LINE,
            })),
            WindowEvent::Touch(touch) => self.touch(touch).into_iter().for_each(send),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                Keystroke::of(event).map(self.modifiers, request, send)
            }
            WindowEvent::Ime(Ime::Commit(text)) => typed(text).for_each(send),
            WindowEvent::Ime(Ime::Preedit(text, _)) => send(UserInput::Composing(text.clone())),
            WindowEvent::DroppedFile(path) => send(UserInput::Dropped(path.clone())),
            // X11 says that a new window has lost the focus before it ever had it.
            WindowEvent::Focused(true) => (self.has_focus, self.is_away) = (true, false),
            WindowEvent::Focused(false) if self.has_focus => {
                (self.has_focus, self.is_away) = (false, true);
                send(UserInput::FocusLost);
            }
            _ => {}
        }
    }

    fn touch(&mut self, touch: &Touch) -> Option<UserInput> {
        let wanted = (touch.phase != TouchPhase::Started).then_some(touch.id);
        let slot = self.fingers.iter().position(|&finger| finger == wanted)?;
        let phase = match touch.phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.fingers[slot] = matches!(phase, Phase::Down | Phase::Move).then_some(touch.id);
        Some(UserInput::Pointer { finger: slot as u8 + 1, phase, pixel: pixel(touch.location) })
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    fn mapped(events: impl IntoIterator<Item = WindowEvent>) -> Vec<UserInput> {
        let (mut map, mut inputs) = (InputMap::default(), Vec::new());
        events.into_iter().for_each(|event| map.map(&event, &WindowRequest::default(), |input| inputs.push(input)));
        inputs
    }

    #[test]
    fn touches_become_small_finger_numbers_that_are_used_again() {
        use TouchPhase::{Cancelled, Ended, Moved, Started};
        let touch = |(id, phase)| {
            WindowEvent::Touch(Touch {
                device_id: DeviceId::dummy(),
                phase,
                location: (3.0, 4.0).into(),
                force: None,
                id,
            })
        };
        let inputs =
            mapped([(900, Started), (77, Started), (900, Ended), (5, Started), (77, Moved), (5, Cancelled)].map(touch));
        let expected = [
            (1, Phase::Down),
            (2, Phase::Down),
            (1, Phase::Up),
            (1, Phase::Down),
            (2, Phase::Move),
            (1, Phase::Cancel),
        ];
        assert_eq!(inputs, expected.map(|(finger, phase)| UserInput::Pointer { finger, phase, pixel: vec2(3.0, 4.0) }));
    }

    #[test]
    fn only_a_window_that_had_the_focus_loses_it() {
        assert_eq!(mapped([false, true, false, false].map(WindowEvent::Focused)), [UserInput::FocusLost]);
    }
}
