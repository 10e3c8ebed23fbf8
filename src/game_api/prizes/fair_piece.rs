//! A prize for the front door: square pictures, one over another, each of which may move.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Sprite};

pub(super) const MAX_LAYERS: usize = 4;

#[derive(Clone)]
pub struct FairPiece {
    /// It drifts in the sky. Any other piece stands on the bottom edge of its pictures.
    pub flies: bool,
    /// From back to front.
    pub(super) layers: ArrayVec<FairLayer, MAX_LAYERS>,
}

#[derive(Clone, Copy)]
pub(super) struct FairLayer {
    pub picture: &'static str,
    pub motion: FairMotion,
    /// What it turns or swells about, in fractions of the picture.
    pub pivot: Vec2,
    /// How long its motion takes to repeat. A negative time runs it the other way.
    pub seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FairMotion {
    Still,
    Spin,
    Sway,
    Bob,
    Glow,
    Burst,
}

impl FairMotion {
    pub const ALL: [Self; 6] = [Self::Still, Self::Spin, Self::Sway, Self::Bob, Self::Glow, Self::Burst];

    pub fn name(self) -> &'static str {
        ["still", "spin", "sway", "bob", "glow", "burst"][self as usize]
    }
}

impl FairPiece {
    /// At 0 seconds, where reduced motion holds it, every layer shows.
    pub fn draw(&self, canvas: &mut Canvas, square: Rect, seconds: f32) {
        let drift = vec2(ease::wave(seconds * 0.07), ease::wave(seconds * 0.16)) * square.size * 0.035;
        let square = if self.flies { square.moved(drift) } else { square };
        for layer in &self.layers {
            let turns = seconds / layer.seconds;
            let placed = |area: Rect| Sprite::new(layer.picture, area).about(area.at(layer.pivot.x, layer.pivot.y));
            let sprite = placed(square);
            canvas.sprite(match layer.motion {
                FairMotion::Still => sprite,
                FairMotion::Spin => sprite.turned(turns.fract() * TAU),
                FairMotion::Sway => sprite.turned(0.2 * ease::wave(turns)),
                FairMotion::Bob => placed(square.moved(vec2(0.0, 0.028 * square.size.y * ease::wave(turns)))),
                FairMotion::Glow => sprite.tinted(Colour::WHITE.faded(0.7 + 0.3 * ease::wave(turns + 0.25))),
                FairMotion::Burst => {
                    let age = (turns + 0.55).rem_euclid(1.0);
                    sprite.scaled(ease::out(age * 1.6)).tinted(Colour::WHITE.faded(((1.0 - age) * 3.0).min(1.0)))
                }
            });
        }
    }
}
