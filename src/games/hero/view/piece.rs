//! How each kind of bubble looks.

use glam::Vec2;

use crate::base::Colour;
use crate::engine::canvas::{BubbleKinds, BubbleLook, Canvas, PieceLayer, Sprite};
use crate::engine::profile::Settings;
use crate::games::hero::rules::{Bubble, BubbleKind, HeroShot};

/// In the order of [`BubbleKind`].
pub static BUBBLES: BubbleKinds = BubbleKinds {
    kinds: &[
        ("hero/bubble-blue", Colour::hex(0x3d8bff)),
        ("hero/bubble-green", Colour::hex(0x25cf78)),
        ("hero/bubble-yellow", Colour::hex(0xffcb2e)),
        ("hero/bubble-red", Colour::hex(0xff3d5e)),
        ("hero/bubble-indestructible", Colour::hex(0x7f8ba8)),
        ("hero/bubble-lightning", Colour::hex(0x1c5a86)),
        ("hero/bubble-bomb", Colour::hex(0x7a3030)),
        ("hero/bubble-star", Colour::hex(0x59389e)),
        ("hero/bubble-magnet", Colour::hex(0x3f5470)),
    ],
    any: "hero/bubble",
    ..BubbleKinds::NONE
};

/// The colour of a kind's glass.
pub fn glass(kind: BubbleKind) -> Colour {
    BUBBLES.kinds[(kind as usize).min(8)].1
}

fn emblem(kind: BubbleKind) -> Option<&'static str> {
    match kind {
        BubbleKind::Blue | BubbleKind::Green | BubbleKind::Yellow | BubbleKind::Red => None,
        BubbleKind::Indestructible => Some("hero/indestructible"),
        BubbleKind::Lightning => Some("hero/lightning"),
        BubbleKind::Bomb => Some("hero/bomb"),
        BubbleKind::Star => Some("hero/star"),
        _ => Some("hero/magnet"),
    }
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub kind: BubbleKind,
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
    pub fn new(kind: BubbleKind, centre: Vec2) -> Self {
        Self { kind, centre, size: 1.0, swell: 1.0, turn: 0.0, opacity: 1.0, pop: 0.0, snaps: true, seed: 0 }
    }

    pub fn resting(bubble: Bubble) -> Self {
        let seed = (bubble.at.x * 74.0 + bubble.at.y * 167.0) as u32 as u8;
        Self { snaps: bubble.snapped, seed, ..Self::new(bubble.kind, bubble.at) }
    }

    pub fn shot(shot: HeroShot, centre: Vec2) -> Self {
        Self { snaps: shot.snaps, ..Self::new(shot.colour, centre) }
    }

    pub fn draw(self, canvas: &mut Canvas, layer: PieceLayer, settings: &Settings) {
        let Self { kind, centre, size, swell, turn, opacity, pop, snaps, seed } = self;
        match (layer, emblem(kind)) {
            (PieceLayer::Bubbles, _) => {
                let symbol = if kind.is_colour() { settings.symbol_strength() } else { 0.0 };
                let look =
                    BubbleLook { colour: glass(kind), opacity, kind: kind as u8, seed, symbol, snaps, pop, cover: 1.0 };
                canvas.bubble(centre, size * swell / 2.0, look);
            }
            (PieceLayer::Emblems, Some(name)) if !canvas.has_picture_for(kind as u8) => {
                let sprite = Sprite::square(name, centre, size).turned(turn).scaled(swell * (1.0 + pop));
                canvas.sprite(sprite.tinted(Colour::WHITE.faded(opacity * (1.0 - pop))));
            }
            (PieceLayer::Emblems, _) => {}
        }
    }
}
