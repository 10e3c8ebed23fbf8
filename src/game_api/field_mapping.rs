//! How the points and directions of a window correspond to those of a round's field.

use glam::{Vec2, Vec2Swizzles};

use crate::base::Rect;
use crate::sim::round::{Action, Axis};

#[derive(Clone, Copy)]
pub struct FieldMapping {
    /// Where the field is shown.
    place: Rect,
    /// In field units.
    size: Vec2,
    /// The field's x runs down the window, and its y across.
    pub is_transposed: bool,
}

impl FieldMapping {
    /// A field that can be transposed is so in a tall `place` if it is wide, and in a wide one if it is tall.
    pub(super) fn new(place: Rect, size: Vec2, can_transpose: bool) -> Self {
        let is_crosswise = (place.size.x - place.size.y) * (size.x - size.y) < 0.0;
        Self { place, size, is_transposed: can_transpose && is_crosswise }
    }

    /// The field's width and height as it is shown, in field units.
    pub fn shown_size(self) -> Vec2 {
        self.oriented(self.size)
    }

    pub fn to_field(self, point: Vec2) -> Vec2 {
        self.oriented((point - self.place.min) / self.place.size) * self.size
    }

    pub fn to_window(self, point: Vec2) -> Vec2 {
        self.place.min + self.oriented(point / self.size) * self.place.size
    }

    /// The action that moves in the field as `action` should seem to move in the window.
    pub fn action(self, action: Action) -> Action {
        match (self.is_transposed, action) {
            (true, Action::Left) => Action::Up,
            (true, Action::Up) => Action::Left,
            (true, Action::Right) => Action::Down,
            (true, Action::Down) => Action::Right,
            _ => action,
        }
    }

    pub fn axis(self, axis: Axis) -> Axis {
        match (self.is_transposed, axis) {
            (true, Axis::X) => Axis::Y,
            (true, Axis::Y) => Axis::X,
            _ => axis,
        }
    }

    fn oriented(self, vector: Vec2) -> Vec2 {
        if self.is_transposed { vector.yx() } else { vector }
    }
}
