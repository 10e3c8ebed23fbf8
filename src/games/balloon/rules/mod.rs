//! Pop the Balloon's rules.

mod balloon;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde_json::json;

pub use balloon::{Balloon, LENGTH};

use super::bot::BalloonBot;
use super::level::{BalloonDesign, MAX_BALLOONS};
use crate::base::Rng;
use crate::sim::round::{
    ChecksumHasher, Control, Cursor, Input, QUIT, RoundState, RoundStatus, Rules, TICK_SECONDS, TICKS_PER_SECOND,
    TURN_SPEED, tidy,
};

pub const POP_POINTS: i64 = 2;
pub const MISS_POINTS: i64 = -1;
/// Speeds and intervals vary by this share, either way.
const SPEED_SPREAD: f32 = 0.1;
const INTERVAL_SPREAD: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BalloonEvent {
    Rose,
    Popped(Balloon),
    Missed(Balloon),
    TappedNothing(Vec2),
}

#[derive(Clone, Debug)]
pub struct Sky {
    design: BalloonDesign,
    /// In the order they came, which is from back to front.
    balloons: Vec<Balloon>,
    ticks_left: u32,
    ticks_to_next: u32,
    popped: u32,
    missed: u32,
    cursor: Cursor,
    rng: Rng,
}

impl Sky {
    pub fn design(&self) -> &BalloonDesign {
        &self.design
    }

    pub fn balloons(&self) -> &[Balloon] {
        &self.balloons
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// As the timer shows them.
    pub fn seconds_left(&self) -> u32 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND)
    }

    pub fn popped(&self) -> u32 {
        self.popped
    }

    pub fn missed(&self) -> u32 {
        self.missed
    }

    fn spawned(&self) -> u32 {
        self.popped + self.missed + self.balloons.len() as u32
    }

    /// A balloon that shows under the tap comes before one whose margin does, so the eye is never cheated.
    fn tap(&mut self, at: Vec2, events: &mut Vec<BalloonEvent>) {
        let bottom = self.design.field.y;
        let foremost = |is_hit: fn(&Balloon, Vec2) -> bool| {
            self.balloons.iter().rposition(|balloon| balloon.y - balloon.radius < bottom && is_hit(balloon, at))
        };
        match foremost(Balloon::shows_at).or_else(|| foremost(Balloon::is_target_at)) {
            Some(index) => {
                self.popped += 1;
                events.push(BalloonEvent::Popped(self.balloons.remove(index)));
            }
            None => events.push(BalloonEvent::TappedNothing(at)),
        }
    }

    fn release(&mut self) {
        let BalloonDesign { field, seconds, radius: [least, most], .. } = self.design;
        let progress = 1.0 - self.ticks_left as f32 * TICK_SECONDS / seconds;
        let now = |[first, last]: [f32; 2]| first + (last - first) * progress;
        let (number, rng) = (self.spawned(), &mut self.rng);
        let (radius, sway) = (rng.between(least, most), self.design.sway * rng.between(0.5, 1.0));
        let speed = (field.y + radius) / now(self.design.crossing_seconds);
        self.balloons.push(Balloon {
            number,
            lane: rng.between(radius + sway, field.x - radius - sway),
            y: field.y + LENGTH * radius,
            radius,
            speed: speed * rng.between(1.0 - SPEED_SPREAD, 1.0 + SPEED_SPREAD),
            sway,
            phase: rng.unit(),
            colour: rng.below(self.design.colours.len()) as u8,
        });
        let interval = now(self.design.interval_seconds) * rng.between(1.0 - INTERVAL_SPREAD, 1.0 + INTERVAL_SPREAD);
        self.ticks_to_next = (interval / TICK_SECONDS).ceil() as u32;
    }
}

impl Rules for Sky {
    type Design = BalloonDesign;
    type Event = BalloonEvent;
    type Bot = BalloonBot;

    const VERSION: u32 = 1;
    const COMMANDS: &'static [&'static str] = &[TURN_SPEED, QUIT];

    fn start(design: &BalloonDesign, seed: u64, _events: &mut Vec<BalloonEvent>) -> Self {
        Self {
            design: design.clone(),
            balloons: Vec::with_capacity(MAX_BALLOONS),
            ticks_left: (design.seconds * TICKS_PER_SECOND as f32).round() as u32,
            ticks_to_next: 1,
            popped: 0,
            missed: 0,
            cursor: Cursor::new(design.field),
            rng: Rng::new(seed, "balloons", 0),
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<BalloonEvent>) {
        for control in inputs.iter().filter(|input| input.player == 0).map(|input| input.control) {
            if Control::is_command(control, QUIT) {
                self.ticks_left = 0;
                return;
            }
            if let Some(at) = self.cursor.apply_control(control) {
                self.tap(at, events);
            }
        }
        self.cursor.advance(self.design.field);
        self.balloons.retain_mut(|balloon| {
            *balloon = balloon.after(TICK_SECONDS);
            if balloon.has_left() {
                self.missed += 1;
                events.push(BalloonEvent::Missed(*balloon));
            }
            !balloon.has_left()
        });
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_to_next -= 1;
        if self.ticks_to_next == 0 {
            self.release();
            events.push(BalloonEvent::Rose);
        }
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let state = if self.ticks_left == 0 { RoundState::Over } else { RoundState::Playing };
        RoundStatus::new(state, POP_POINTS * i64::from(self.popped) + MISS_POINTS * i64::from(self.missed))
    }

    fn field(&self) -> Vec2 {
        self.design.field
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks_left).whole(self.ticks_to_next).whole(self.popped).whole(self.missed);
        self.cursor.hash(hasher.whole(self.rng.fingerprint()));
        for balloon in &self.balloons {
            hasher.point(balloon.centre()).real(balloon.radius).real(balloon.speed);
        }
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.balloons[..])
    }

    fn detail(&self) -> serde_json::Value {
        let balloons = self.balloons.iter().map(|balloon| {
            let Vec2 { x, y } = balloon.centre();
            json!({ "x": tidy(x), "y": tidy(y), "radius": tidy(balloon.radius), "speed": tidy(balloon.speed) })
        });
        json!({
            "seconds_left": f64::from(self.ticks_left) / f64::from(TICKS_PER_SECOND),
            "popped": self.popped,
            "missed": self.missed,
            "spawned": self.spawned(),
            "balloons": balloons.collect::<Vec<_>>(),
        })
    }
}
