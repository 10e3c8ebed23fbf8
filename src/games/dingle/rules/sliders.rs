//! The bumpers that move: sliders, and the Grumble. Their rails are fixed to the walls, so they keep their height in
//! the field when the ceiling or new rows push the balls down.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::DingleBoard;
use super::ball::{GRUMBLE, SLIDERS};
use crate::games::dingle::level::DingleDesign;
use crate::sim::round::{ChecksumHasher, TICKS_PER_SECOND};

/// The most sliders in a map, with the Grumble counted as one.
pub const MAX_SLIDERS: usize = 8;
/// Places along a rail are whole numbers, so that a place at any later tick can be worked out exactly.
const STEPS_A_DIAMETER: f32 = 1200.0;
/// The Grumble is hit by the balls that leave the board above him, this far to either side of his centre.
pub const GRUMBLE_REACH: f32 = 1.6;
/// The Grumble stands still for this long after he is hit.
const DAZED_TICKS: u32 = TICKS_PER_SECOND;

fn steps(diameters: f32) -> i32 {
    (diameters * STEPS_A_DIAMETER).round() as i32
}

#[derive(Clone, Copy, Debug)]
pub struct SlidingBumper {
    pub is_grumble: bool,
    y: f32,
    /// The places that its centre could reach if no ball were in its row.
    rail: [i32; 2],
    /// The part of the rail that is free now.
    run: [i32; 2],
    /// How far it has come on its way from the left end of its run to the right end and back.
    phase: i32,
    /// In steps a tick.
    speed: i32,
    dazed_ticks: u32,
}

impl SlidingBumper {
    fn half_width(&self) -> f32 {
        if self.is_grumble { 1.0 } else { 0.5 }
    }

    fn span(&self) -> i32 {
        self.run[1] - self.run[0]
    }

    fn phase_after(&self, ticks: u32) -> i32 {
        (self.phase + self.speed * ticks.saturating_sub(self.dazed_ticks) as i32) % (2 * self.span()).max(1)
    }

    fn steps_after(&self, ticks: u32) -> i32 {
        self.run[1] - (self.phase_after(ticks) - self.span()).abs()
    }

    /// Where in the field its centre will be after so many more ticks, unless a ball lands in its row first.
    pub fn centre_after(&self, ticks: u32) -> Vec2 {
        vec2(self.steps_after(ticks) as f32 / STEPS_A_DIAMETER, self.y)
    }

    pub fn centre(&self) -> Vec2 {
        self.centre_after(0)
    }

    pub fn is_going_left(&self) -> bool {
        self.phase >= self.span()
    }

    pub fn is_dazed(&self) -> bool {
        self.dazed_ticks > 0
    }

    /// The places in the field at which it turns round.
    pub fn turning_points(&self) -> [Vec2; 2] {
        self.run.map(|end| vec2(end as f32 / STEPS_A_DIAMETER, self.y))
    }

    /// The centres of the circles that shots bounce off. The Grumble is two, side by side.
    fn circles_after(&self, ticks: u32) -> impl Iterator<Item = Vec2> + use<> {
        let (centre, offsets) = (self.centre_after(ticks), if self.is_grumble { &[-0.5, 0.5][..] } else { &[0.0] });
        offsets.iter().map(move |&offset| centre + vec2(offset, 0.0))
    }

    /// Puts it as near to `x` as `run` allows. With no room at all, it stays at `x`.
    fn place(&mut self, x: i32, run: [i32; 2], is_going_left: bool) {
        self.run = if run[0] <= run[1] { run } else { [x; 2] };
        let along = x.clamp(self.run[0], self.run[1]) - self.run[0];
        self.phase = if is_going_left { 2 * self.span() - along } else { along };
        self.phase = self.phase_after(0);
    }

    /// Shortens or lengthens its run to the nearest `obstacles` in its row.
    fn fit_between(&mut self, obstacles: impl Iterator<Item = Vec2>) {
        let (x, clearance, mut run) = (self.steps_after(0), steps(self.half_width() + 0.5), self.rail);
        for obstacle in obstacles.filter(|at| (at.y - self.y).abs() < 0.1).map(|at| steps(at.x)) {
            if obstacle <= x {
                run[0] = run[0].max(obstacle + clearance);
            } else {
                run[1] = run[1].min(obstacle - clearance);
            }
        }
        if run != self.run {
            self.place(x, run, self.is_going_left());
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sliders(ArrayVec<SlidingBumper, MAX_SLIDERS>);

impl Sliders {
    pub fn new(design: &DingleDesign, board: &DingleBoard) -> Self {
        let drawn = design.grid.filled().filter(|(_, letter)| SLIDERS.contains(letter) || *letter == GRUMBLE);
        let drawn: ArrayVec<_, MAX_SLIDERS> =
            drawn.map(|(cell, letter)| (cell.centre(), letter)).take(MAX_SLIDERS).collect();
        let slider = |&(at, letter): &(Vec2, char)| {
            // Sliders in one row share it, and each turns halfway to the other's starting place.
            let borders = drawn.iter().filter(|(other, _)| other.y == at.y).map(|(other, _)| (other.x + at.x) / 2.0);
            let left = borders.clone().filter(|&x| x < at.x).fold(0.0, f32::max);
            let right = borders.filter(|&x| x > at.x).fold(board.columns() as f32, f32::min);
            let (is_grumble, speed) = (letter == GRUMBLE, steps(design.slider_speed / TICKS_PER_SECOND as f32));
            let mut slider =
                SlidingBumper { is_grumble, y: at.y, rail: [0; 2], run: [0; 2], phase: 0, speed, dazed_ticks: 0 };
            slider.rail = [left + slider.half_width(), right - slider.half_width()].map(steps);
            slider.place(steps(at.x), slider.rail, letter == SLIDERS[0]);
            slider
        };
        let mut sliders = Self(drawn.iter().map(slider).collect());
        sliders.follow(board, Vec2::ZERO);
        sliders
    }

    pub fn all(&self) -> &[SlidingBumper] {
        &self.0
    }

    pub fn grumble(&self) -> Option<&SlidingBumper> {
        self.0.iter().find(|slider| slider.is_grumble)
    }

    pub fn daze_grumble(&mut self) {
        self.0.iter_mut().filter(|slider| slider.is_grumble).for_each(|grumble| grumble.dazed_ticks = DAZED_TICKS);
    }

    /// Adds so many diameters a second to his speed.
    pub fn hasten_grumble(&mut self, speed: f32) {
        let more = steps(speed / TICKS_PER_SECOND as f32);
        self.0.iter_mut().filter(|slider| slider.is_grumble).for_each(|grumble| grumble.speed += more);
    }

    /// The centres of the circles that will be within `reach` of a `point` of the field after so many more ticks.
    pub fn circles_near(&self, point: Vec2, reach: f32, ticks: u32) -> impl Iterator<Item = Vec2> {
        let level_with_it = self.0.iter().filter(move |slider| (slider.y - point.y).abs() <= reach);
        let circles = level_with_it.flat_map(move |slider| slider.circles_after(ticks));
        circles.filter(move |centre| centre.distance_squared(point) <= reach * reach)
    }

    pub fn tick(&mut self) {
        for slider in &mut self.0 {
            (slider.phase, slider.dazed_ticks) = (slider.phase_after(1), slider.dazed_ticks.saturating_sub(1));
        }
    }

    /// Makes each slider turn at the balls and bumpers that are now in its row.
    pub fn follow(&mut self, board: &DingleBoard, ceiling: Vec2) {
        for slider in &mut self.0 {
            slider.fit_between(board.positions().iter().chain(board.bumpers()).map(|at| at + ceiling));
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for slider in &self.0 {
            hasher.whole(slider.run[0]).whole(slider.run[1]).whole(slider.phase).whole(slider.dazed_ticks);
        }
    }
}

/// Whether a ball at `ball` is above a Grumble whose centre is at `grumble`.
pub fn is_above_grumble(ball: Vec2, grumble: Vec2) -> bool {
    ball.y < grumble.y && (ball.x - grumble.x).abs() <= GRUMBLE_REACH
}
