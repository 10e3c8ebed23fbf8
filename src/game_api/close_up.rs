//! The winning moment of a mission, in which time slows and the picture closes in.

use std::time::Duration;

use glam::Vec2;

use crate::base::{Colour, Rect};
use crate::engine::canvas::{Canvas, Shape};

const ZOOM: f32 = 1.6;
const SLOWEST_PERCENT: f32 = 28.0;
/// These times are the player's, and not the round's.
const CLOSING_SECONDS: f32 = 0.35;
const OPENING_SECONDS: f32 = 0.55;
/// However long a game says that the moment lasts, the round goes on at its own speed after this.
const LONGEST_SECONDS: f32 = 1.8;
/// Games draw a case round their field, which reaches about this far outside it.
const CASE_WIDTH: f32 = 9.0;
const GOLD: Colour = Colour::hex(0xffc857);
const SHADE: Colour = Colour::hex(0x0d0a2a);

/// It changes how fast ticks come and how the field is drawn, and never what a tick does.
#[derive(Clone, Copy, Default)]
pub struct CloseUp {
    /// In field units.
    at: Vec2,
    /// From 0 to 1.
    progress: f32,
    /// How long the present moment has lasted.
    seconds: f32,
}

impl CloseUp {
    /// Call it once a frame, with the game's winning moment. It says whether a close-up has just begun.
    pub fn advance(&mut self, moment: Option<Vec2>, elapsed: Duration) -> bool {
        let (seconds, was_idle) = (elapsed.as_secs_f32(), !self.is_showing());
        self.seconds = if moment.is_some() { self.seconds + seconds } else { 0.0 };
        match moment.filter(|_| self.seconds < LONGEST_SECONDS) {
            Some(at) => {
                // The place may follow a shot or jump, and the picture must not jump with it.
                self.at = if was_idle { at } else { self.at.lerp(at, (seconds * 8.0).min(1.0)) };
                self.progress = (self.progress + seconds / CLOSING_SECONDS).min(1.0);
            }
            None => self.progress = (self.progress - seconds / OPENING_SECONDS).max(0.0),
        }
        was_idle && self.is_showing()
    }

    /// What is left of a speed of `percent`.
    pub fn slowed(self, percent: u32) -> u32 {
        // Time slows faster than the picture moves, or most of the moment would pass at full speed.
        let slowing = (self.progress * 2.5).min(1.0);
        (percent as f32 * (1.0 - slowing * (1.0 - SLOWEST_PERCENT / 100.0))).round() as u32
    }

    pub fn is_showing(self) -> bool {
        self.progress > 0.0
    }

    pub(super) fn place(self) -> Option<Vec2> {
        self.is_showing().then_some(self.at)
    }

    /// Draws the field at `place` with `draw`, closed in on the point `focus` of the window.
    pub(super) fn draw(self, canvas: &mut Canvas, place: Rect, focus: Vec2, draw: impl FnOnce(&mut Canvas)) {
        let (amount, pen) = (self.progress * self.progress * (3.0 - 2.0 * self.progress), canvas.pen);
        // About this pivot the focus comes as near to the middle as it can while the field still covers its place.
        let pivot = ((focus * ZOOM - place.centre()) / (ZOOM - 1.0)).clamp(place.min, place.max());
        let frame = place.grown(CASE_WIDTH);
        canvas.with(pen.clipped(frame), |canvas| {
            canvas.with(canvas.pen.moved(pivot).scaled(1.0 + (ZOOM - 1.0) * amount).moved(-pivot), draw);
            let shade = Shape::rounded(frame.grown(40.0), 90.0, SHADE.faded(0.75 * amount));
            canvas.shape(shade.outline(70.0).blurred(36.0));
            // The field's own case has moved out of sight, so a frame takes its place.
            let opacity = (self.progress * 5.0).min(1.0);
            canvas.shape(Shape::rounded(frame.grown(4.0), 16.0, SHADE.faded(opacity)).outline(13.0));
            canvas.shape(Shape::rounded(frame.grown(-2.0), 10.0, GOLD.faded(opacity)).outline(5.0));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The speed in each tenth of a second, where the game gives a moment in the first `tenths`.
    fn speeds(tenths: usize) -> Vec<u32> {
        let mut close_up = CloseUp::default();
        Vec::from_iter((0..40).map(|tenth| {
            close_up.advance((tenth < tenths).then_some(Vec2::ONE), Duration::from_millis(100));
            close_up.slowed(100)
        }))
    }

    #[test]
    fn time_slows_only_for_the_moment_and_recovers_even_if_that_never_ends() {
        assert_eq!(speeds(0), [100; 40]);
        let (brief, endless) = (speeds(10), speeds(40));
        assert_eq!((brief[5], &brief[16..]), (28, &[100; 24][..]));
        assert_eq!((endless[15], &endless[24..]), (28, &[100; 16][..]));
    }
}
