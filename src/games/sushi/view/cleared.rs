//! Blocks that the rules have removed and the eye has not. Each way of going has its own look.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::art::Face;
use super::falling::{fall_height, fall_seconds};
use crate::base::{Colour, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::games::sushi::rules::{Block, CELLS, ClearCause};

/// The side of a block, in cells.
pub const SIDE: f32 = 0.94;
/// What the goal wants flies here, towards the goal's display.
const GOAL_CORNER: Vec2 = vec2(-0.1, -0.3);

#[derive(Clone, Copy)]
pub struct ClearedBlock {
    pub block: Block,
    pub cause: ClearCause,
    pub at: Vec2,
    /// Where what removed it came from, or where a served dish falls from.
    pub origin: Vec2,
    pub goes_at: f32,
    pub is_wanted: bool,
}

impl ClearedBlock {
    pub fn seconds(&self) -> f32 {
        match self.cause {
            _ if self.is_wanted => 0.65,
            ClearCause::Match => 0.24,
            ClearCause::Gold | ClearCause::Serving => 1.0,
            _ => 0.6,
        }
    }

    fn draw(&self, canvas: &mut Canvas, now: f32) {
        let (age, at) = ((now - self.goes_at).max(0.0), self.at);
        let progress = (age / self.seconds()).min(1.0);
        let fading = Colour::WHITE.faded(((1.0 - progress) * 3.0).min(1.0));
        let sprite = |centre| Sprite::square(self.block.sprite(Face::Happy), centre, SIDE).tinted(fading);
        let thrown = |push: Vec2| at + push * age + vec2(0.0, 13.0 * age * age);
        match self.cause {
            _ if self.is_wanted => {
                let flown = progress * progress;
                canvas.sprite(sprite(at.lerp(GOAL_CORNER, flown)).scaled(1.0 + 0.8 * progress - 1.3 * flown));
            }
            ClearCause::Serving if age == 0.0 => {
                let fall = self.origin - at;
                let fallen = fall_height((fall_seconds(fall.length()) - (self.goes_at - now)).max(0.0));
                canvas.sprite(sprite(self.origin - fall.normalize_or_zero() * fallen));
            }
            ClearCause::Serving => {
                let flown = ((age - 0.4) / 0.6).max(0.0);
                let flown = flown * flown;
                let swell = 1.0 + 0.6 * ease::overshoot(age / 0.25) - 1.1 * flown;
                canvas.sprite(sprite(at.lerp(GOAL_CORNER, flown)).scaled(swell));
            }
            // A crate flies apart as splinters, and wasabi as drops.
            _ if matches!(self.block, Block::Crate | Block::Wasabi) => {
                canvas.sprite(sprite(at).scaled(1.0 - ease::out(age / 0.2)));
            }
            ClearCause::Match => canvas.sprite(sprite(at).scaled(1.15 * ease::overshoot(1.0 - progress))),
            ClearCause::Slice => {
                for side in [-1.0, 1.0] {
                    canvas.sprite(sprite(thrown(vec2(side * 1.9, -2.4))).scaled(0.62).turned(side * age * 8.0));
                }
                let (reach, gleam) = (vec2(0.6, -0.45), Colour::WHITE.faded((1.0 - age * 5.0).max(0.0)));
                canvas.shape(Shape::line(at - reach, at + reach, 0.09, gleam));
            }
            ClearCause::Picky => {
                let (lift, reach) = (((age - 0.18) / 0.42).max(0.0), 1.0 - ease::out(age / 0.18));
                let held = at - vec2(0.0, 3.0 * lift * lift);
                canvas.sprite(sprite(held));
                for (side, (width, colour)) in [-1.0, 1.0]
                    .into_iter()
                    .flat_map(|side| [(0.14, 0x2a1744), (0.08, 0xe8413c)].map(|coat| (side, coat)))
                {
                    let tip = held + vec2(side * (0.36 + 0.2 * reach), -0.9 * reach);
                    canvas.shape(Shape::line(
                        tip,
                        tip + vec2(0.25 - side * 0.22, -1.15),
                        width,
                        Colour::hex(colour).faded((1.0 - lift).min(age * 20.0)),
                    ));
                }
            }
            ClearCause::Gold if age == 0.0 => canvas.sprite(sprite(at)),
            ClearCause::Gold => {
                let flown = ((age - 0.35) / 0.65).max(0.0);
                let coin = Sprite::square("sushi/coin", at.lerp(vec2(4.5, -1.6), flown * flown), SIDE).tinted(fading);
                canvas.sprite(coin.scaled(0.85 * ease::overshoot(age / 0.2) * (1.0 - 0.5 * flown)).turned(age * 5.0));
            }
            ClearCause::Pet => canvas.sprite(sprite(thrown(vec2(9.0, -5.0))).turned(age * 9.0)),
            ClearCause::Blast | ClearCause::Bang | ClearCause::Doom => {
                let push = (at - self.origin).normalize_or_zero() * 3.2 - vec2(0.0, 3.5);
                canvas.sprite(sprite(thrown(push)).turned(push.x * age * 2.5).scaled(1.0 - 0.4 * progress));
            }
        }
    }
}

#[derive(Default)]
pub struct ClearedBlocks(ArrayVec<ClearedBlock, { 3 * CELLS }>);

impl ClearedBlocks {
    pub fn add(&mut self, block: ClearedBlock) {
        let _ = self.0.try_push(block);
    }

    pub fn expire(&mut self, now: f32) {
        self.0.retain(|block| now < block.goes_at + block.seconds());
    }

    pub fn draw(&self, canvas: &mut Canvas, now: f32) {
        self.0.iter().for_each(|block| block.draw(canvas, now));
    }
}
