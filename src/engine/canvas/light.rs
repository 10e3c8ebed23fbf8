//! Crowds that are drawn as light. Their circles add up in any order, and the sum is then exposed like a photograph,
//! so that a dense place grows brighter and keeps its hue.

use std::f32::consts::PI;

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u8x16, u32x16};
use glam::{UVec2, Vec2};

use super::{Canvas, DiscInstance, DrawList, Light, Pen, Speck};
use crate::base::wide::{self, Floats, LANES, Points, low_bits, set_bits, widely};
use crate::base::{Colour, Rect, parallel};

/// A circle with a smaller radius than this, in pixels, is drawn as a speck.
const SMALLEST_DISC: f32 = 0.5;

/// Equal circles, as a simulation holds them.
#[derive(Clone, Copy)]
pub struct MovingCircles<'a> {
    pub positions: &'a [Vec2],
    pub velocities: &'a [Vec2],
    /// Indices into the light's palette.
    pub tags: &'a [u8],
    pub radius: f32,
    /// They are drawn where they would be after this long.
    pub seconds_ahead: f32,
    /// They are drawn with their x and y exchanged.
    pub is_transposed: bool,
}

/// Adds circles to one light. A circle of `brightness` 1 is exposed to about 70% of its colour.
pub struct LightBrush<'a> {
    /// It maps to pixels from the light's own corner.
    pen: Pen,
    size: UVec2,
    palette: [Colour; Light::COLOURS],
    speck_brightness: Option<f32>,
    list: &'a mut DrawList,
}

impl Canvas {
    /// Draws what `draw` adds as one light, which fills the pen's clip and has a glow.
    pub fn light(&mut self, palette: [Colour; Light::COLOURS], draw: impl FnOnce(&mut LightBrush)) {
        let [corner, far] = self.list.pixel_bounds(self.pen.clip);
        if corner.cmpge(far).any() {
            return;
        }
        let (first_speck, first_disc) = (self.list.speck_count, self.list.discs.len());
        let pen = Pen { origin: self.pen.origin - corner.as_vec2(), ..self.pen };
        let mut brush = LightBrush { pen, size: far - corner, palette, speck_brightness: None, list: &mut self.list };
        draw(&mut brush);
        let light = Light {
            speck_colours: palette
                .map(|colour| with_brightness(colour.to_bytes(), brush.speck_brightness.unwrap_or(0.0))),
            specks: first_speck..self.list.speck_count,
            discs: first_disc..self.list.discs.len(),
        };
        self.list.push_light(self.pen.clip, light);
    }
}

impl LightBrush<'_> {
    /// The path is chosen by the circles' size, and gives the same amount of light either way.
    pub fn crowd(&mut self, circles: MovingCircles, brightness: f32) {
        let (radius, brightness) = (circles.radius * self.pen.scale, brightness * self.opacity());
        // All of a light's specks are equally bright.
        if radius < SMALLEST_DISC && self.speck_brightness.is_none() && self.size.max_element() <= Speck::FARTHEST {
            self.speck_brightness = Some(brightness * PI * radius * radius);
            self.specks(circles);
        } else {
            self.visible_discs(circles, radius, brightness);
        }
    }

    /// Each circle is a centre, a radius, an index into `palette` and a brightness.
    pub fn circles<const N: usize>(
        &mut self,
        palette: [Colour; N],
        circles: impl Iterator<Item = (Vec2, f32, usize, f32)>,
    ) {
        let (pen, opacity, palette) = (self.pen, self.opacity(), palette.map(Colour::to_bytes));
        let area = Rect::new(Vec2::ZERO, self.size.as_vec2());
        self.list.discs.extend(circles.filter_map(|(centre, radius, colour, brightness)| {
            let (centre, radius) = (pen.to_pixels(centre), radius * pen.scale);
            area.grown(radius + 1.0)
                .contains(centre)
                .then(|| disc(centre, radius, palette[colour % N], brightness * opacity))
        }));
    }

    /// Exposure takes a square root, so this fades the picture as the pen would.
    fn opacity(&self) -> f32 {
        self.pen.opacity * self.pen.opacity
    }

    fn specks(&mut self, circles: MovingCircles) {
        let pen = self.pen;
        parallel::in_pieces_of_one(self.list.add_specks(circles.positions.len()), |first, specks| {
            let specks = bytemuck::cast_slice_mut::<Speck, u32>(specks).chunks_mut(LANES);
            widely!(simd => for (specks, first) in specks.zip((first..).step_by(LANES)) {
                let Points { x, y } = circles.pixels(simd, first, pen);
                let (is_before, far) = (x.min(y).simd_lt(0.0), Speck::FARTHEST as f32);
                let whole = |at: Floats<_>| at.clamp(0.0, far).to_int::<i32x16<_>>().cast_unsigned();
                let column = is_before.select(u32x16::splat(simd, Speck::FARTHEST), whole(x));
                let colour = circles.tags_at(simd, first) << (2 * Speck::SIDE_BITS);
                wide::store((column | whole(y) << Speck::SIDE_BITS | colour).to_array(), specks);
            })
        });
    }

    /// A crowd that is magnified lies mostly outside the picture.
    fn visible_discs(&mut self, circles: MovingCircles, radius: f32, brightness: f32) {
        let (pen, half) = (self.pen, self.size.as_vec2() / 2.0);
        let looks = self.palette.map(|colour| disc(Vec2::ZERO, radius, colour.to_bytes(), brightness));
        let discs = &mut self.list.discs;
        widely!(simd => for first in (0..circles.positions.len()).step_by(LANES) {
            let Points { x, y } = circles.pixels(simd, first, pen);
            let beyond = ((x - half.x).abs() - half.x).max((y - half.y).abs() - half.y);
            let count = LANES.min(circles.positions.len() - first);
            for lane in set_bits(beyond.simd_lt(radius + 1.0).to_bitmask() & low_bits(count)) {
                let look = looks[usize::from(circles.tags[first + lane]) % Light::COLOURS];
                discs.push(DiscInstance { centre: Vec2::new(x[lane], y[lane]), ..look });
            }
        })
    }
}

impl MovingCircles<'_> {
    /// Where the circles from number `first` on are drawn.
    #[inline(always)]
    fn pixels<S: Simd>(&self, simd: S, first: usize, pen: Pen) -> Points<S> {
        let at = Points::load(simd, &self.positions[first..])
            + Points::load(simd, &self.velocities[first..]) * self.seconds_ahead;
        let at = if self.is_transposed { Points { x: at.y, y: at.x } } else { at };
        Points::splat(simd, pen.origin) + at * pen.scale
    }

    #[inline(always)]
    fn tags_at<S: Simd>(&self, simd: S, first: usize) -> u32x16<S> {
        let (low, high) = u8x16::load_array(simd, wide::load(&self.tags[first..])).widen();
        let (low, high) = low.combine(high).widen();
        low.combine(high)
    }
}

/// A disc's soft edge covers a twelfth of π more than its area, and a tiny one is spread out so that it cannot fall
/// between pixels. Its brightness allows for both.
fn disc(centre: Vec2, radius: f32, colour: [u8; 4], brightness: f32) -> DiscInstance {
    let drawn = radius.max(SMALLEST_DISC);
    let share = radius * radius / (drawn * drawn + 1.0 / 12.0);
    DiscInstance { centre, radius: drawn, colour: with_brightness(colour, brightness * share) }
}

fn with_brightness([red, green, blue, _]: [u8; 4], brightness: f32) -> [u8; 4] {
    [red, green, blue, ((brightness / Light::BRIGHTEST).sqrt() * 255.0 + 0.5) as u8]
}
