//! Zooming in on a field, as with a magnifying glass.
//!
//! The picture grows round the place that is pointed at. So the pointer means the same place at every zoom, the whole
//! field stays within its reach, and the rules and replays know nothing of it.

use std::time::Duration;

use glam::Vec2;

use super::PAUSE_BUTTON_SIZE;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::sim::round::Action;
use crate::ui::{Node, Ui, msg};

/// Zoom is counted in doublings.
const MOST_DOUBLINGS: f32 = 5.0;
const DOUBLINGS_A_WHEEL_LINE: f32 = 0.5;
/// How quickly the picture follows, as the rate of an exponential.
const FOLLOW_RATE: f32 = 12.0;
const ZOOM_OUT: Key = Key::Action(Action::Item1);
const ZOOM_IN: Key = Key::Action(Action::Item2);

#[derive(Clone, Copy, Default)]
pub struct Lens {
    wanted: f32,
    doublings: f32,
    /// The place that stays where it is, in field units.
    pub focus: Vec2,
}

impl Lens {
    /// The doublings that `input` asks for.
    pub fn change_asked_by(input: &UserInput) -> Option<f32> {
        match *input {
            UserInput::Wheel(lines) => Some(-lines * DOUBLINGS_A_WHEEL_LINE),
            UserInput::Key(ZOOM_IN, KeyEdge::Down | KeyEdge::Repeat) => Some(1.0),
            UserInput::Key(ZOOM_OUT, KeyEdge::Down | KeyEdge::Repeat) => Some(-1.0),
            _ => None,
        }
    }

    /// Its two buttons, in the bottom right corner of their parent. `action` is given the doublings.
    pub fn buttons<'a, A>(ui: Ui<'a, A>, action: impl Fn(f32) -> A) -> Node<'a> {
        let out = ui.icon_button("zoom-out", action(-1.0), msg!("zoom-out"), "icons/zoom-out").shortcut(ZOOM_OUT);
        let closer = ui.icon_button("zoom-in", action(1.0), msg!("zoom-in"), "icons/zoom-in").shortcut(ZOOM_IN);
        let buttons = [out, closer].map(|button| button.size(PAUSE_BUTTON_SIZE * 0.85).pointer_only());
        ui.row().gap(8.0).children(buttons).margin(14.0).inside(1.0, 1.0).on_top()
    }

    pub fn change(&mut self, doublings: f32) {
        self.wanted = (self.wanted + doublings).clamp(0.0, MOST_DOUBLINGS);
    }

    /// Call it once a frame, with the place that is pointed at.
    pub fn advance(&mut self, pointed_at: Vec2, elapsed: Duration) {
        let share = 1.0 - libm::expf(-FOLLOW_RATE * elapsed.as_secs_f32());
        self.focus = if self.doublings == 0.0 { pointed_at } else { self.focus.lerp(pointed_at, share) };
        let gap = self.wanted - self.doublings;
        self.doublings += if gap.abs() < 0.002 { gap } else { gap * share };
    }

    /// How many times its usual size the field is drawn.
    pub fn zoom(self) -> f32 {
        libm::exp2f(self.doublings)
    }
}
