//! How each kind of bubble looks.

use glam::Vec2;

use crate::canvas::{BubbleLook, Canvas, Colour, Sprite};
use crate::games::hero::rules::{Bubble, Kind, Shot};
use crate::kit::Layer;
use crate::profile::Settings;

/// The colour of a kind's glass.
pub fn glass(kind: Kind) -> Colour {
    Colour::hex(match kind {
        Kind::Blue => 0x3d8bff,
        Kind::Green => 0x25cf78,
        Kind::Yellow => 0xffcb2e,
        Kind::Red => 0xff3d5e,
        Kind::Indestructible => 0x7f8ba8,
        Kind::Lightning => 0x1c5a86,
        Kind::Bomb => 0x7a3030,
        Kind::Star => 0x59389e,
        Kind::Magnet => 0x3f5470,
    })
}

fn emblem(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Blue | Kind::Green | Kind::Yellow | Kind::Red => None,
        Kind::Indestructible => Some("hero/indestructible"),
        Kind::Lightning => Some("hero/lightning"),
        Kind::Bomb => Some("hero/bomb"),
        Kind::Star => Some("hero/star"),
        Kind::Magnet => Some("hero/magnet"),
    }
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub kind: Kind,
    pub centre: Vec2,
    /// Its diameter at rest.
    pub size: f32,
    pub swell: f32,
    pub turn: f32,
    pub opacity: f32,
    pub pop: f32,
    pub snaps: bool,
    pub seed: u8,
}

impl Piece {
    pub fn new(kind: Kind, centre: Vec2) -> Self {
        Self { kind, centre, size: 1.0, swell: 1.0, turn: 0.0, opacity: 1.0, pop: 0.0, snaps: true, seed: 0 }
    }

    pub fn resting(bubble: Bubble) -> Self {
        let seed = (bubble.at.x * 74.0 + bubble.at.y * 167.0) as u32 as u8;
        Self { snaps: bubble.snapped, seed, ..Self::new(bubble.kind, bubble.at) }
    }

    pub fn shot(shot: Shot, centre: Vec2) -> Self {
        Self { snaps: shot.snaps, ..Self::new(shot.colour, centre) }
    }

    pub fn draw(self, canvas: &mut Canvas, layer: Layer, settings: &Settings) {
        let Self { kind, centre, size, swell, turn, opacity, pop, snaps, seed } = self;
        match (layer, emblem(kind)) {
            (Layer::Bubbles, _) => {
                let symbol = if kind.is_colour() { settings.symbol_strength() } else { 0.0 };
                let look =
                    BubbleLook { colour: glass(kind), opacity, kind: kind as u8, seed, symbol, snaps, pop, cover: 1.0 };
                canvas.bubble(centre, size * swell / 2.0, look);
            }
            (Layer::Emblems, Some(name)) => {
                let sprite = Sprite::square(name, centre, size).turned(turn).swollen(swell * (1.0 + pop));
                canvas.sprite(sprite.tinted(Colour::WHITE.faded(opacity * (1.0 - pop))));
            }
            (Layer::Emblems, None) => {}
        }
    }
}
