//! Shows a menu or a dialog at the player's text size, and scrolls it where it is then larger than the window.

use glam::{UVec2, Vec2, vec2};

use crate::base::Rect;
use crate::engine::canvas::{Canvas, Shape};
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::sim::round::{Action, Phase};
use crate::ui::{ControlId, Focus, Role, Theme, Viewport};

/// In interface units: the room round a dialog's contents or the focus, a bar's width, and how near the edge it is grabbed.
const MARGIN: f32 = 34.0;
const BAR: f32 = 8.0;
const GRIP: f32 = 16.0;
/// Shares of the window, for a line of the wheel and for a key.
const WHEEL_STEP: f32 = 0.15;
const KEY_STEP: f32 = 0.5;

/// All lengths are in pixels. Without enlargement, there is nothing to scroll.
#[derive(Default)]
pub struct Magnifier {
    scroll: Vec2,
    /// The least and the most that `scroll` may be.
    range: [Vec2; 2],
    window: Vec2,
    scale: f32,
    followed: Option<ControlId>,
    was_by_keys: bool,
    /// The axis whose bar is being dragged.
    dragged: Option<usize>,
}

impl Magnifier {
    pub fn viewport(&self, window: UVec2, factor: f32) -> Viewport {
        Viewport::enlarged(window, factor, self.scroll)
    }

    /// Takes the layout that has just been drawn in `viewport`, and brings the focus into view when it moves or shows.
    pub fn follow(&mut self, viewport: Viewport, focus: &Focus, is_dialog: bool) {
        let (outline, margin) = (focus.outline(), MARGIN * viewport.pen.scale);
        let page = Rect::new(Vec2::ZERO, viewport.area.size * viewport.pen.scale);
        let is_resized = std::mem::replace(&mut self.scale, viewport.pen.scale) != viewport.pen.scale;
        let shift = -viewport.pen.to_pixels(Vec2::ZERO);
        let on_page = |area: Rect| area.moved(shift).grown(margin).intersection(page);
        let parts =
            outline.controls.iter().map(|control| control.area).chain(outline.headings.iter().copied()).map(on_page);
        let corners = parts.map(|part| [part.min, part.max()]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        self.window = viewport.pen.clip.size;
        let [min, max] = corners.filter(|_| is_dialog).unwrap_or([page.min, page.max()]);
        // A dialog that fits stays in the middle.
        let middle = ((min + max - self.window) / 2.0).min(page.size - self.window).max(Vec2::ZERO);
        self.range = [min.min(middle).round(), (max - self.window).max(middle).round()];

        let before = std::mem::replace(&mut self.followed, focus.focused());
        let has_moved = before.is_some() && (is_resized || before != self.followed);
        // Someone with a pointer sees no ring, and so begins at the top.
        let has_gained_ring = !std::mem::replace(&mut self.was_by_keys, focus.is_by_keys()) && self.was_by_keys;
        let moved_to = self.followed.filter(|_| has_moved || has_gained_ring);
        if let Some(area) = moved_to.and_then(|id| outline.control(id)).map(|control| on_page(control.area)) {
            self.scroll = self.scroll.max(area.max() - self.window).min(area.min).round();
        }
        self.scroll_by(Vec2::ZERO);
    }

    /// Says whether that has moved anything.
    fn scroll_by(&mut self, by: Vec2) -> bool {
        let before = self.scroll;
        self.scroll = (before + by).round().clamp(self.range[0], self.range[1]);
        self.scroll != before
    }

    fn reach(&self) -> Vec2 {
        self.range[1] - self.range[0]
    }

    /// Says whether `input` has scrolled the screen, which then does not get it.
    pub fn take_input(&mut self, input: &UserInput, focus: &Focus) -> bool {
        match *input {
            UserInput::Wheel(lines) => self.scroll_by(vec2(0.0, lines * WHEEL_STEP) * self.window),
            UserInput::Pointer { phase, pixel, .. } => self.drag(phase, pixel),
            UserInput::Key(key, KeyEdge::Down | KeyEdge::Repeat) => {
                let way = match key {
                    Key::PageUp => Vec2::NEG_Y,
                    Key::PageDown => Vec2::Y,
                    Key::Action(action) => way_beyond_the_controls(action, focus),
                    _ => Vec2::ZERO,
                };
                self.scroll_by(way * KEY_STEP * self.window)
            }
            _ => false,
        }
    }

    fn drag(&mut self, phase: Phase, pixel: Vec2) -> bool {
        if phase == Phase::Down {
            let is_on_bar = |axis: &usize| pixel[1 - axis] > self.window[1 - axis] - GRIP * self.scale;
            self.dragged = [1, 0].into_iter().filter(|&axis| self.reach()[axis] > 0.0).find(is_on_bar);
        }
        let Some(axis) = self.dragged else { return false };
        let length = self.window[axis] + self.reach()[axis];
        let wanted = self.range[0][axis] + pixel[axis] / self.window[axis] * length - self.window[axis] / 2.0;
        self.scroll_by(Vec2::AXES[axis] * (wanted - self.scroll[axis]));
        self.dragged.take_if(|_| matches!(phase, Phase::Up | Phase::Cancel));
        true
    }

    /// Draws a bar along the right edge and the bottom one, where there is more to see. The canvas's pen is in pixels.
    pub fn draw_bars(&self, canvas: &mut Canvas, theme: &Theme) {
        for axis in (0..2).filter(|&axis| self.reach()[axis] > 0.0) {
            let (along, across, width) = (Vec2::AXES[axis], Vec2::AXES[1 - axis], BAR * self.scale);
            let share = self.window[axis] / (self.window[axis] + self.reach()[axis]);
            let start = across * (self.window - 1.5 * width) + along * (self.scroll - self.range[0]) * share;
            let bar = Rect::new(start, across * width + along * self.window * share);
            canvas.shape(Shape::rounded(bar.grown(width / 4.0), width, theme.colours.ink));
            canvas.shape(Shape::rounded(bar, width, theme.colours.accent));
        }
    }
}

/// The way of a direction key, if no control lies that way. Text beyond the last control can then be reached by a pad too.
fn way_beyond_the_controls(action: Action, focus: &Focus) -> Vec2 {
    let along = |back, forth| f32::from(action == forth) - f32::from(action == back);
    let (way, outline) = (vec2(along(Action::Left, Action::Right), along(Action::Up, Action::Down)), focus.outline());
    let Some(current) = focus.focused().and_then(|id| outline.control(id)) else { return way };
    let lies_beyond = |other: Rect| (other.centre() - current.area.centre()).dot(way) > 1.0;
    let has_more = outline.controls.iter().any(|other| other.takes_focus() && lies_beyond(other.area));
    if has_more || current.role == Role::Canvas || (current.adjusts() && way.x != 0.0) { Vec2::ZERO } else { way }
}
