//! How one balloon looks, in the field and as an item of a goal.

use glam::{Vec2, vec2};

use super::{BUBBLES, INK};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{BubbleLook, Canvas, Shape, Sprite};
use crate::engine::profile::Settings;
use crate::games::balloon::level::{BalloonKind, BalloonPiece, COLOUR_NAMES, Passenger};
use crate::games::balloon::rules::{Balloon, LENGTH};
use crate::ui::{Text, msg};

const SYMBOLS: [&str; COLOUR_NAMES.len()] = [
    "balloon/symbol-red",
    "balloon/symbol-orange",
    "balloon/symbol-yellow",
    "balloon/symbol-green",
    "balloon/symbol-violet",
    "balloon/symbol-pink",
];
/// The side of a sprite that is a balloon or lies over one, in the balloon's radii.
const SPRITE_RADII: f32 = 2.6;
/// The middles of the three windows of a splitting balloon, in radii.
const WINDOWS: [Vec2; 3] = [vec2(0.0, -0.45), vec2(-0.34, 0.15), vec2(0.34, 0.15)];
const STRING_RADII: f32 = 2.1;
const STRING_PIECES: usize = 10;

/// The sprite that lies over a coloured balloon of this kind, or that is the whole of one without a colour.
pub fn sprite_of(kind: BalloonKind) -> Option<&'static str> {
    match kind {
        BalloonKind::Plain => None,
        BalloonKind::Armoured => Some("balloon/armour"),
        BalloonKind::Splitting => Some("balloon/splitting"),
        BalloonKind::Golden => Some("balloon/golden"),
        BalloonKind::Freezing => Some("balloon/freezing"),
        BalloonKind::Forbidden => Some("balloon/forbidden"),
        BalloonKind::Bomb => Some("balloon/bomb"),
    }
}

pub fn passenger_sprite(passenger: Passenger) -> &'static str {
    match passenger {
        Passenger::Teddy => "balloon/teddy",
        Passenger::Elephant => "balloon/elephant",
    }
}

pub fn symbol_sprite(colour: u8) -> &'static str {
    SYMBOLS[usize::from(colour)]
}

/// A balloon at the place and in the state in which it is drawn.
#[derive(Clone, Copy)]
pub struct ShownBalloon {
    pub balloon: Balloon,
    pub at: Vec2,
    /// From 0 while it is whole to 1 when it has burst.
    pub pop: f32,
    pub opacity: f32,
}

impl ShownBalloon {
    /// A whole balloon that fills the square `area`.
    pub fn filling(piece: BalloonPiece, area: Rect) -> Self {
        let balloon =
            Balloon::new(piece, Vec2::ZERO, area.size.x * if piece.kind.has_colour() { 0.44 } else { 0.39 }, 0.0);
        Self { balloon, at: area.at(0.5, if piece.kind.has_colour() { 0.46 } else { 0.52 }), pop: 0.0, opacity: 1.0 }
    }

    pub fn draw_rubber(&self, canvas: &mut Canvas, palette: &[Colour]) {
        let Self { balloon, at, pop, opacity } = *self;
        let look = BubbleLook::plain(palette[usize::from(balloon.colour)], balloon.colour);
        let seed = balloon.number.wrapping_mul(157) as u8;
        canvas.bubble(at, balloon.radius, BubbleLook { seed, pop, opacity, ..look });
    }

    /// Draws its kind's sprite and its colour's symbol. `exposed` is 0 where another balloon covers its middle.
    pub fn draw_markings(&self, canvas: &mut Canvas, settings: &Settings, seconds: f32, exposed: f32) {
        let Self { balloon: Balloon { kind, radius, number, .. }, at, pop, opacity } = *self;
        let own_seconds = seconds + number as f32 * 0.37;
        let (turn, swell) = match kind {
            BalloonKind::Golden => (0.14 * ease::wave(own_seconds * 0.6), 1.08),
            BalloonKind::Forbidden => (0.07 * ease::wave(own_seconds * 2.5), 1.0),
            BalloonKind::Bomb => (0.0, 1.02 + 0.035 * ease::wave(own_seconds * 2.0)),
            BalloonKind::Freezing => (0.08 * ease::wave(own_seconds * 0.35), 1.0),
            BalloonKind::Splitting => (0.04 * ease::wave(own_seconds * 1.7), 1.0),
            BalloonKind::Plain | BalloonKind::Armoured => (0.0, 1.0),
        };
        let tint = Colour::WHITE.faded(opacity * (1.0 - pop) * (1.0 - pop));
        if let Some(name) = sprite_of(kind) {
            let sprite = Sprite::square(name, at, SPRITE_RADII * radius).turned(turn);
            canvas.sprite(sprite.scaled(swell + 0.5 * pop).tinted(tint));
        }
        let Some(colour) = self.balloon.own_colour() else { return };
        // Colour decides play here, so even the faint symbol must be easy to read.
        let tint = tint.faded(exposed * (0.55 + 0.45 * settings.symbol_strength()));
        let (places, side): (&[Vec2], _) = match kind {
            BalloonKind::Splitting => (&WINDOWS, 0.44),
            BalloonKind::Armoured => (&[const { vec2(0.0, 0.3) }], 0.72),
            _ => (&[Vec2::ZERO], if settings.bold_symbols { 1.1 } else { 0.86 }),
        };
        for place in places {
            let symbol = Sprite::square(symbol_sprite(colour), at + *place * radius, radius);
            canvas.sprite(symbol.scaled(side).tinted(tint));
        }
    }

    /// Its loose string, which trails the sway while a ripple runs down it.
    pub fn draw_string(&self, canvas: &mut Canvas, length: f32) {
        let balloon = &self.balloon;
        let top = if balloon.kind == BalloonKind::Golden { 0.8 } else { LENGTH - 0.06 };
        let point = |piece: usize| {
            let along = length * piece as f32 / STRING_PIECES as f32;
            let trail = balloon.after(-0.45 * along).centre().x - balloon.centre().x;
            let ripple = 0.11 * along * ease::wave(along * 1.3 - balloon.phase * 2.6);
            self.at + vec2(trail, 0.0) + vec2(ripple, top + STRING_RADII * along) * balloon.radius
        };
        let points: [Vec2; STRING_PIECES + 1] = std::array::from_fn(point);
        self.draw_cord(canvas, &points);
    }

    /// A string through `points`, as thick as suits this balloon.
    pub fn draw_cord(&self, canvas: &mut Canvas, points: &[Vec2]) {
        for (width, colour) in [(0.062, Colour::hex(0x3f74b8)), (0.034, Colour::WHITE)] {
            let (width, colour) = (width * self.balloon.radius, colour.faded(self.opacity));
            points.windows(2).for_each(|ends| canvas.shape(Shape::line(ends[0], ends[1], width, colour)));
        }
    }
}

/// A little bridge between two balloons that a chain would pass through.
pub fn draw_link(canvas: &mut Canvas, [one, other]: [&ShownBalloon; 2]) {
    let (way, radius) = ((other.at - one.at).normalize_or_zero(), one.balloon.radius.min(other.balloon.radius));
    let middle = one.at.lerp(other.at, one.balloon.radius / (one.balloon.radius + other.balloon.radius));
    let (ends, opacity) =
        ([middle - way * 0.26 * radius, middle + way * 0.26 * radius], one.opacity.min(other.opacity));
    for (width, colour) in [(0.3, INK.faded(0.55)), (0.19, Colour::WHITE)] {
        canvas.shape(Shape::line(ends[0], ends[1], width * radius, colour.faded(opacity)));
    }
}

pub fn draw_item(item: &str, canvas: &mut Canvas, area: Rect, settings: &Settings) {
    let passenger = Passenger::ALL.into_iter().find(|passenger| passenger.name() == item);
    let piece = match COLOUR_NAMES.iter().position(|&name| name == item) {
        Some(colour) => BalloonPiece { kind: BalloonKind::Plain, colour: colour as u8 },
        None if item == BalloonKind::Golden.name() => BalloonPiece { kind: BalloonKind::Golden, colour: 0 },
        None => return canvas.sprite(Sprite::new(passenger.map_or("balloon/baron", passenger_sprite), area)),
    };
    let shown = ShownBalloon::filling(piece, area);
    if piece.kind.has_colour() {
        let palette: [_; COLOUR_NAMES.len()] = std::array::from_fn(|colour| BUBBLES.kinds[colour].1);
        shown.draw_rubber(canvas, &palette);
    }
    shown.draw_markings(canvas, settings, 0.0, 1.0);
}

pub fn item_name(item: &str) -> Text<'static> {
    match item {
        "red" => msg!("balloon-item-red"),
        "orange" => msg!("balloon-item-orange"),
        "yellow" => msg!("balloon-item-yellow"),
        "green" => msg!("balloon-item-green"),
        "violet" => msg!("balloon-item-violet"),
        "pink" => msg!("balloon-item-pink"),
        "golden" => msg!("balloon-item-golden"),
        "teddy" => msg!("balloon-item-teddy"),
        "elephant" => msg!("balloon-item-elephant"),
        _ => msg!("balloon-item-boss"),
    }
}
