//! Finds the place where notices hide the least of the screen beneath.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::ui::Outline;

pub const USUAL: Vec2 = vec2(0.5, 0.0);
/// How much it matters that a pixel of each kind is hidden.
const HEADING_WEIGHT: f32 = 200.0;
const BUTTON_WEIGHT: f32 = 40.0;
const LARGE_CONTROL_WEIGHT: f32 = 4.0;
const TEXT_WEIGHT: f32 = 3.0;
const FIELD_WEIGHT: f32 = 1.0;
/// A control that is thicker than this share of the window, such as a stall, can be known and pressed while partly hidden.
const LARGE_CONTROL_SHARE: f32 = 0.15;
/// Notices stay where they are unless another place hides less than this share as much.
const WORTH_MOVING: f32 = 0.7;
const HEIGHTS: usize = 21;

/// A place is in fractions of the room that a block of `size` leaves in `window`. Sizes are in pixels.
pub fn clearest(present: Vec2, size: Vec2, window: Rect, screen: &Outline) -> Vec2 {
    let weight = |control: Rect| match control.size.min_element() > LARGE_CONTROL_SHARE * window.size.min_element() {
        true => LARGE_CONTROL_WEIGHT,
        false => BUTTON_WEIGHT,
    };
    let cost = |place: Vec2| {
        let block = Rect::new(window.min + (window.size - size) * place, size);
        let hidden = |area: &Rect| block.intersection(*area).size.element_product();
        HEADING_WEIGHT * screen.headings.iter().map(hidden).sum::<f32>()
            + screen.controls.iter().map(|control| weight(control.area) * hidden(&control.visible)).sum::<f32>()
            + TEXT_WEIGHT * screen.texts.iter().map(hidden).sum::<f32>()
            + FIELD_WEIGHT * screen.field.iter().map(hidden).sum::<f32>()
            // The middle of a screen is where its pictures are.
            + 2.0 * size.element_product() * place.y.min(1.0 - place.y)
    };
    let heights = (0..HEIGHTS).map(|step| step as f32 / (HEIGHTS - 1) as f32);
    let places = heights.flat_map(|down| [0.5, 1.0, 0.0].map(|across| vec2(across, down)));
    let best = places.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(present);
    if cost(best) < WORTH_MOVING * cost(present) { best } else { present }
}
