//! The planks that join the stalls, and the bulbs along them.

use glam::{Vec2, vec2};

use super::layout::Waypoint;
use crate::base::{Colour, ease};
use crate::engine::canvas::Shape;
use crate::ui::Painter;

/// In shares of a stall's side.
const WIDTH: f32 = 0.3;
const PLANK_PITCH: f32 = 0.095;
const PLANKS_A_BULB: usize = 3;
const PLANKS_A_PILE: usize = 5;
const LIT_WOOD: [Colour; 2] = [Colour::hex(0xe0a263), Colour::hex(0xc98a52)];
const DARK_WOOD: [Colour; 2] = [Colour::hex(0x5b4d78), Colour::hex(0x4e426b)];
const BULBS: [Colour; 4] = [Colour::hex(0xffd977), Colour::hex(0xff8fb8), Colour::hex(0xffd977), Colour::hex(0x6fe8d8)];

/// The boardwalk between two stalls.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: Waypoint,
    pub to: Waypoint,
    /// The share of its length that light has run along.
    pub lit: f32,
}

struct Plank {
    index: usize,
    centre: Vec2,
    /// From its centre to one end.
    half: Vec2,
    is_lit: bool,
}

impl Span {
    /// A curve that leaves and arrives along the trail's rows.
    fn point(&self, share: f32) -> Vec2 {
        let (from, to) = (self.from.at, self.to.at);
        let reach = if self.from.heading == self.to.heading { (to.x - from.x).abs() } else { to.y - from.y } * 0.5;
        let [out, into] = [from + Vec2::X * reach * self.from.heading, to - Vec2::X * reach * self.to.heading];
        let [first, middle, last] = [from.lerp(out, share), out.lerp(into, share), into.lerp(to, share)];
        first.lerp(middle, share).lerp(middle.lerp(last, share), share)
    }

    fn planks(self, stall_side: f32) -> impl Iterator<Item = Plank> {
        let mut next = 0.0;
        let shares = std::iter::from_fn(move || {
            let (share, step) = (next, self.point(next + 0.01) - self.point(next));
            next += (0.01 * PLANK_PITCH * stall_side / step.length()).clamp(0.004, 0.2);
            (share < 1.0).then_some((share, step.normalize_or(Vec2::X)))
        });
        shares.enumerate().map(move |(index, (share, along))| Plank {
            index,
            centre: self.point(share),
            half: along.perp() * stall_side * WIDTH / 2.0,
            is_lit: share < self.lit,
        })
    }
}

/// Each layer is drawn for all spans before the next, so that they join cleanly at a fork.
pub fn draw(spans: impl Iterator<Item = Span> + Clone, stall_side: f32, painter: &mut Painter) {
    let planks = spans.flat_map(|span| span.planks(stall_side));
    let (ink, pitch, seconds) = (painter.theme.colours.ink, stall_side * PLANK_PITCH, painter.seconds);
    let canvas = &mut *painter.canvas;
    for Plank { index, centre, half, .. } in planks.clone() {
        let (drop, near_edge) = (vec2(0.0, pitch * 0.45), centre + half * half.y.signum());
        if index % PLANKS_A_PILE == 2 {
            canvas.shape(Shape::line(near_edge, near_edge + drop * 4.5, pitch * 0.8, ink));
        }
        canvas.shape(Shape::line(centre - half + drop * 0.5, centre + half + drop * 0.5, pitch * 1.9, ink));
    }
    for Plank { index, centre, half, is_lit } in planks.clone() {
        let wood = if is_lit { LIT_WOOD } else { DARK_WOOD }[index % 2];
        canvas.shape(Shape::line(centre - half, centre + half, pitch * 0.86, wood));
    }
    for Plank { index, centre, half, is_lit } in planks.filter(|plank| plank.index % PLANKS_A_BULB == 1) {
        for (side, at) in [centre - half * 1.2, centre + half * 1.2].into_iter().enumerate() {
            let colour = BULBS[(index / PLANKS_A_BULB + side) % BULBS.len()];
            let twinkle = 0.6 + 0.25 * ease::wave(seconds * 0.6 - at.x * 0.004);
            if is_lit {
                canvas.shape(Shape::glow(at, pitch * 2.2, colour.faded(twinkle)));
            }
            let glass = if is_lit { colour.mix(Colour::WHITE, twinkle * 0.7) } else { DARK_WOOD[0] };
            canvas.shape(Shape::circle(at, pitch * 0.36, glass));
        }
    }
}
