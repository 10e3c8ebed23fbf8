//! The rules turn a hub and scroll a tall level in one tick. This lets the picture follow over time.

use glam::Vec2;

use super::LONG_AGO;
use crate::game_api::DrawContext;
use crate::games::hero::rules::{HeroBoard, HeroGun};

/// The picture has all but caught up before the next shot can arrive.
const MOVE_SECONDS: f32 = 0.65;

/// How far the picture is behind the rules in one measure.
#[derive(Clone, Copy)]
pub struct PictureLag {
    amount: f32,
    since: f32,
}

impl PictureLag {
    const NONE: Self = Self { amount: 0.0, since: LONG_AGO };

    pub fn add(&mut self, amount: f32, now: f32) {
        *self = Self { amount: self.left(now) + amount, since: now };
    }

    pub fn left(self, now: f32) -> f32 {
        self.amount * (1.0 - gently((now - self.since) / MOVE_SECONDS))
    }
}

fn gently(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

pub struct BoardMotion {
    pub turn: PictureLag,
    pub scroll: PictureLag,
}

impl BoardMotion {
    pub const STILL: Self = Self { turn: PictureLag::NONE, scroll: PictureLag::NONE };

    /// How far the hub seems to have turned.
    pub fn angle(&self, board: &HeroBoard, now: f32) -> f32 {
        board.hub().map_or(0.0, |hub| hub.angle - self.turn.left(now))
    }

    /// Gives the function that says where a resting bubble seems to be.
    pub fn placing(&self, board: &HeroBoard, now: f32) -> impl Fn(Vec2) -> Vec2 + Copy + use<> {
        let turning = board.hub().map(|hub| hub.turning(-self.turn.left(now)));
        move |at| turning.map_or(at, |turned| turned(at))
    }

    /// How far the level seems to have scrolled. Before the round, the picture runs down the whole of it.
    pub fn shown_scroll(&self, board: &HeroBoard, context: &DrawContext) -> f32 {
        let (now, intro_left) = (context.seconds, context.intro_seconds_left);
        let is_touring = intro_left > 0.0 && !context.settings.reduced_motion;
        (board.scroll() + self.scroll.left(now)) * if is_touring { gently(now / (now + intro_left)) } else { 1.0 }
    }
}

/// One player's cannon and shot.
pub struct GunMotion {
    /// After the tick before last and after the last, for drawing between them.
    pub angles: [f32; 2],
    pub flight: [Vec2; 2],
    pub fired_at: f32,
    pub swapped_at: f32,
}

impl GunMotion {
    pub fn of(gun: &HeroGun) -> Self {
        let flight = [gun.flying().map_or(gun.cannon.pivot, |(_, at)| at); 2];
        Self { angles: [gun.cannon.angle; 2], flight, fired_at: LONG_AGO, swapped_at: LONG_AGO }
    }

    pub fn follow(&mut self, gun: &HeroGun) {
        self.angles = [self.angles[1], gun.cannon.angle];
        self.flight = [self.flight[1], gun.flying().map_or(self.flight[1], |(_, at)| at)];
    }
}
