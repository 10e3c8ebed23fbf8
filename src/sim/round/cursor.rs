//! A point in the field that pointer, keys and stick all move, for games that are played by clicking.

use glam::{Vec2, vec2};

use super::{Action, Axis, ChecksumHasher, Control, Phase, Steering, TICK_SECONDS};

/// A held key's slowest and fastest speeds, in lengths of the field's longer side a second.
const SPEEDS: [f32; 2] = [0.35, 0.95];

#[derive(Clone, Debug)]
pub struct Cursor {
    pub at: Vec2,
    /// Whether keys or stick, and not a pointer, moved it last.
    pub is_steered: bool,
    across: Steering,
    down: Steering,
}

impl Cursor {
    pub fn new(field: Vec2) -> Self {
        Self {
            at: field / 2.0,
            is_steered: false,
            across: Steering::new([Action::Left, Action::Right], Axis::X),
            down: Steering::new([Action::Up, Action::Down], Axis::Y),
        }
    }

    /// Gives the place of a click. A press by any finger is one, and so is `fire`.
    pub fn apply_control(&mut self, control: Control) -> Option<Vec2> {
        self.across.apply_control(control);
        self.down.apply_control(control);
        match control {
            Control::Pointer { phase: phase @ (Phase::Move | Phase::Down), at, .. } => {
                (self.at, self.is_steered) = (at.position(), false);
                (phase == Phase::Down).then_some(self.at)
            }
            Control::Action { action: Action::Fire, down: true } => Some(self.at),
            _ => None,
        }
    }

    /// Moves by one tick's worth of keys and stick.
    pub fn advance(&mut self, field: Vec2) {
        let velocity = vec2(self.across.advance(SPEEDS), self.down.advance(SPEEDS));
        self.is_steered |= velocity != Vec2::ZERO;
        self.at = (self.at + velocity * field.max_element() * TICK_SECONDS).clamp(Vec2::ZERO, field);
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.point(self.at);
        self.across.hash(hasher);
        self.down.hash(hasher);
    }
}
