//! How each kind of bubble looks.

use glam::{Vec2, vec2};

use super::NIGHT;
use crate::base::{Colour, ease};
use crate::engine::canvas::{BubbleKinds, BubbleLook, Canvas, PieceLayer, Shape, Sprite};
use crate::engine::profile::Settings;
use crate::games::hero::rules::{Bubble, BubbleKind, HeroShot};

pub const FIREFLY_LIGHT: Colour = Colour::hex(0xdcff6e);
pub const FROST: Colour = Colour::hex(0xc4ecff);

/// In the order of [`BubbleKind`]. The later kinds are sprites alone, so no mod's shader meets a kind that is new to it.
pub static BUBBLES: BubbleKinds = BubbleKinds {
    kinds: &[
        ("hero/bubble-blue", Colour::hex(0x1f5ce6)),
        ("hero/bubble-green", Colour::hex(0x22c873)),
        ("hero/bubble-yellow", Colour::hex(0xffd93a)),
        ("hero/bubble-red", Colour::hex(0xff3d5e)),
        ("hero/bubble-indestructible", Colour::hex(0x7f8ba8)),
        ("hero/bubble-lightning", Colour::hex(0x1c5a86)),
        ("hero/bubble-bomb", Colour::hex(0x7a3030)),
        ("hero/bubble-star", Colour::hex(0x59389e)),
        ("hero/bubble-magnet", Colour::hex(0x3f5470)),
    ],
    any: "hero/bubble",
    symbols: &["symbols/ring", "symbols/triangle", "symbols/diamond", "symbols/cross"],
    ..BubbleKinds::NONE
};

/// The colour of a kind's glass, or of its splinters.
pub fn glass(kind: BubbleKind) -> Colour {
    match kind {
        BubbleKind::Firefly => FIREFLY_LIGHT,
        BubbleKind::Repeller | BubbleKind::Hub | BubbleKind::OwnT | BubbleKind::OwnU | BubbleKind::OwnV => {
            Colour::hex(0xffb45c)
        }
        _ => BUBBLES.kinds[kind as usize].1,
    }
}

fn emblem(kind: BubbleKind) -> Option<&'static str> {
    match kind {
        BubbleKind::Blue | BubbleKind::Green | BubbleKind::Yellow | BubbleKind::Red => None,
        BubbleKind::OwnT | BubbleKind::OwnU | BubbleKind::OwnV => None,
        BubbleKind::Indestructible => Some("hero/indestructible"),
        BubbleKind::Lightning => Some("hero/lightning"),
        BubbleKind::Bomb => Some("hero/bomb"),
        BubbleKind::Star => Some("hero/star"),
        BubbleKind::Magnet => Some("hero/magnet"),
        BubbleKind::Firefly => Some("hero/cage"),
        BubbleKind::Repeller => Some("hero/repeller"),
        BubbleKind::Hub => Some("hero/hub"),
    }
}

/// Ice that takes so many more `hits`, round a bubble of diameter `size`.
pub fn ice_sprite(hits: u8, centre: Vec2, size: f32) -> Sprite {
    Sprite::square(if hits > 1 { "hero/ice" } else { "hero/ice-cracked" }, centre, size * 1.2)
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
    pub ice: u8,
    /// The time by which a caged firefly hovers, or none for an empty cage.
    pub firefly_seconds: Option<f32>,
    /// That of a level's own piece.
    pub picture: Option<&'static str>,
}

impl Piece {
    pub fn new(kind: BubbleKind, centre: Vec2) -> Self {
        Self {
            kind,
            centre,
            size: 1.0,
            swell: 1.0,
            turn: 0.0,
            opacity: 1.0,
            pop: 0.0,
            snaps: true,
            seed: 0,
            ice: 0,
            firefly_seconds: Some(0.0),
            picture: None,
        }
    }

    pub fn resting(bubble: Bubble) -> Self {
        let seed = (bubble.at.x * 74.0 + bubble.at.y * 167.0) as u32 as u8;
        Self { snaps: bubble.snapped, seed, ice: bubble.ice, ..Self::new(bubble.kind, bubble.at) }
    }

    pub fn shot(shot: HeroShot, centre: Vec2) -> Self {
        Self { snaps: shot.snaps, ..Self::new(shot.colour, centre) }
    }

    pub fn draw(self, canvas: &mut Canvas, layer: PieceLayer, settings: &Settings) {
        let Self { kind, centre, size, swell, turn, opacity, pop, snaps, seed, ice, .. } = self;
        let has_glass = (kind as usize) < BUBBLES.kinds.len();
        if layer == PieceLayer::Bubbles {
            if has_glass {
                let symbol = if kind.is_colour() { settings.symbol_strength() } else { 0.0 };
                let look =
                    BubbleLook { colour: glass(kind), opacity, kind: kind as u8, seed, symbol, snaps, pop, cover: 1.0 };
                canvas.bubble(centre, size * swell / 2.0, look);
            }
            return;
        }
        let tint = Colour::WHITE.faded(opacity * (1.0 - pop));
        let posed = |sprite: Sprite| sprite.turned(turn).scaled(swell * (1.0 + pop)).tinted(tint);
        if let Some(seconds) = self.firefly_seconds.filter(|_| kind == BubbleKind::Firefly) {
            let beat = seconds * 0.6 + f32::from(seed) / 255.0;
            let at = centre + vec2(0.03 * ease::wave(beat), 0.02 + 0.03 * ease::wave(beat * 2.0)) * size;
            canvas.shape(Shape::circle(centre, size * 0.44, NIGHT.faded(0.8 * opacity)));
            canvas.shape(Shape::glow(at, size * 0.85, FIREFLY_LIGHT.faded(opacity * (0.55 + 0.2 * ease::wave(beat)))));
            canvas.sprite(posed(Sprite::square("hero/firefly", at, size * 0.62)));
        }
        if let Some(name) = emblem(kind).filter(|_| !has_glass || !canvas.has_picture_for(kind as u8)) {
            canvas.sprite(posed(Sprite::square(name, centre, size * if has_glass { 1.0 } else { 1.05 })));
        }
        if kind.own_index().is_some() {
            canvas.shape(Shape::circle(centre, size * swell * 0.47, NIGHT.faded(0.8 * opacity * (1.0 - pop))));
            canvas.own_piece(self.picture, centre, size, posed);
        }
        if ice > 0 {
            canvas.sprite(posed(ice_sprite(ice, centre, size)));
        }
    }
}
