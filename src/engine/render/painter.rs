//! Paints a crowd on the processor, for an adapter that would only run shaders there anyway.
//!
//! A software rasteriser spends most of its time setting up each circle's two triangles. Here the circles are sorted
//! into bands of rows, and each band is painted in the cache, a row of a circle to an instruction.
//! `shaders/engine/discs.wgsl` does the same sums.

use std::cell::RefCell;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;
use glam::{UVec2, Vec2, Vec4};

use crate::base::parallel;
use crate::base::wide::{self, Floats, LANES, widely};
use crate::engine::canvas::{DiscInstance, Light, Speck};

const BAND_ROWS: usize = 16;
const SPECK_PARTS: usize = 8;

/// The discs that reach some rows, in the order in which they are drawn.
#[derive(Default)]
struct RowBand {
    top: usize,
    discs: Vec<DiscInstance>,
}

#[derive(Default)]
pub struct CrowdPainter {
    bands: Vec<RowBand>,
    /// The specks are sorted in parts, on several threads. Each part has a list for each band.
    speck_parts: [Vec<Vec<Speck>>; SPECK_PARTS],
    /// Premultiplied, with red in the lowest byte.
    pixels: Vec<u32>,
}

thread_local! {
    static SUMS: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

impl CrowdPainter {
    /// The picture of `discs`, each over those before it, in the area of `size` at `corner`.
    pub fn discs(&mut self, corner: UVec2, size: UVec2, discs: &[DiscInstance]) -> &[u8] {
        self.sort(corner.as_vec2(), size, discs);
        paint(&self.bands, &mut self.pixels, size, |band, mut sums: BandSums<false>, pixels| {
            widely!(simd => {
                for disc in &band.discs {
                    sums.blend(simd, disc, shares(disc.colour));
                }
                sums.write(simd, pixels);
            })
        })
    }

    /// The exposed picture of a light.
    pub fn light(&mut self, size: UVec2, light: &Light, discs: &[DiscInstance], specks: &[Speck]) -> &[u8] {
        self.sort(Vec2::ZERO, size, discs);
        self.sort_specks(size, specks);
        let energies = light.speck_colours.map(energy);
        paint(&self.bands, &mut self.pixels, size, |band, mut sums: BandSums<true>, pixels| {
            let specks = self.speck_parts.iter().flat_map(|part| &part[band.top / BAND_ROWS]);
            specks.for_each(|speck| sums.add(speck.pixel(), energies[speck.colour()]));
            widely!(simd => {
                for disc in &band.discs {
                    sums.blend(simd, disc, energy(disc.colour));
                }
                sums.write(simd, pixels);
            })
        })
    }

    fn sort(&mut self, corner: Vec2, size: UVec2, discs: &[DiscInstance]) {
        self.bands.resize_with((size.y as usize).div_ceil(BAND_ROWS), RowBand::default);
        for (band, top) in self.bands.iter_mut().zip((0..).step_by(BAND_ROWS)) {
            band.top = top;
            band.discs.clear();
        }
        for disc in discs.iter().map(|&disc| DiscInstance { centre: disc.centre - corner, ..disc }) {
            let [first, last] =
                [-disc.radius, disc.radius].map(|end| (disc.centre.y + end + 0.5 * end.signum()) as usize / BAND_ROWS);
            self.bands.iter_mut().take(last + 1).skip(first).for_each(|band| band.discs.push(disc));
        }
    }

    fn sort_specks(&mut self, size: UVec2, specks: &[Speck]) {
        let (mut chunks, bands) = (specks.chunks(specks.len() / SPECK_PARTS + 1), self.bands.len());
        let chunks = [(); SPECK_PARTS].map(|()| chunks.next().unwrap_or_default());
        parallel::each_with_chunk(&chunks, &mut self.speck_parts, 1, &|specks, parts| {
            parts[0].resize_with(bands, Vec::new);
            parts[0].iter_mut().for_each(Vec::clear);
            let lists = &mut parts[0][..];
            for &speck in specks.iter().filter(|speck| speck.pixel().cmplt(size).all()) {
                lists[speck.pixel().y as usize / BAND_ROWS].push(speck);
            }
        });
    }
}

/// Fills `pixels` with a picture of `size`, and gives their bytes.
fn paint<'a, const IS_LIGHT: bool>(
    bands: &[RowBand],
    pixels: &'a mut Vec<u32>,
    size: UVec2,
    paint_band: impl Fn(&RowBand, BandSums<IS_LIGHT>, &mut [u32]) + Sync,
) -> &'a [u8] {
    let width = size.x as usize;
    pixels.resize(width * size.y as usize, 0);
    parallel::each_with_chunk(bands, pixels, width * BAND_ROWS, &|band, pixels| {
        SUMS.with_borrow_mut(|values| {
            values.clear();
            values.resize(BAND_ROWS * 4 * (width + LANES), 0.0);
            paint_band(band, BandSums { values, top: band.top, width }, pixels);
        });
    });
    bytemuck::cast_slice(pixels)
}

#[inline(always)]
fn shares([red, green, blue, alpha]: [u8; 4]) -> Vec4 {
    Vec4::new(red.into(), green.into(), blue.into(), alpha.into()) * (1.0 / 255.0)
}

#[inline(always)]
fn energy(colour: [u8; 4]) -> Vec4 {
    let root = shares(colour) * shares(colour).w;
    (root * root * Light::BRIGHTEST).with_w(0.0)
}

#[inline(always)]
fn exposed<S: Simd>([red, green, blue, _]: [Floats<S>; 4]) -> [Floats<S>; 4] {
    let peak = red.max(green).max(blue);
    let (paleness, scale) = (peak * Light::PALEST / (peak + Light::HALF_PALE), (peak + 1.0).recip());
    let mut exposed = [red, green, blue, peak];
    for channel in &mut exposed {
        *channel = ((*channel + (peak - *channel) * paleness) * scale).sqrt();
    }
    exposed[3] *= Light::COVER;
    exposed
}

/// A band's rows, each as a line of red, green, blue and alpha. A line ends in padding for a vector to run over into.
struct BandSums<'a, const IS_LIGHT: bool> {
    values: &'a mut [f32],
    top: usize,
    width: usize,
}

impl<const IS_LIGHT: bool> BandSums<'_, IS_LIGHT> {
    #[inline(always)]
    fn index(&self, x: usize, row: usize, channel: usize) -> usize {
        (4 * row + channel) * (self.width + LANES) + x
    }

    #[inline(always)]
    fn add(&mut self, pixel: UVec2, energy: Vec4) {
        for channel in 0..3 {
            self.values[self.index(pixel.x as usize, pixel.y as usize - self.top, channel)] += energy[channel];
        }
    }

    /// Blends a premultiplied `colour` over what is there.
    #[inline(always)]
    fn blend<S: Simd>(&mut self, simd: S, disc: &DiscInstance, colour: Vec4) {
        // Pixels' centres are then at whole numbers.
        let (centre, reach) = (disc.centre - Vec2::new(0.5, self.top as f32 + 0.5), disc.radius + 0.5);
        let (first, end) = ((centre - reach + 1.0).as_uvec2(), (centre + reach + 1.0).as_uvec2());
        for x in (first.x as usize..self.width.min(end.x as usize)).step_by(LANES) {
            let across = Floats::from_fn(simd, |lane| lane as f32) + (x as f32 - centre.x);
            for row in first.y as usize..BAND_ROWS.min(end.y as usize) {
                let down = row as f32 - centre.y;
                let coverage = (-(across * across + down * down).sqrt() + reach).clamp(0.0, 1.0);
                let left = coverage * -colour.w + 1.0;
                for channel in 0..if IS_LIGHT { 3 } else { 4 } {
                    let at = self.index(x, row, channel);
                    let values = &mut self.values[at..at + LANES];
                    let sum = Floats::from_slice(simd, values) * left + coverage * colour[channel];
                    // Only a light, which has no alpha, may add up to more than a screen can show.
                    if IS_LIGHT { sum } else { sum.min(1.0) }.store_slice(values);
                }
            }
        }
    }

    #[inline(always)]
    fn write<S: Simd>(&self, simd: S, pixels: &mut [u32]) {
        for (row, pixels) in pixels.chunks_mut(self.width).enumerate() {
            for (pixels, x) in pixels.chunks_mut(LANES).zip((0..).step_by(LANES)) {
                let mut sums = [Floats::splat(simd, 0.0); 4];
                for (channel, sum) in sums.iter_mut().enumerate() {
                    *sum = Floats::from_slice(simd, &self.values[self.index(x, row, channel)..][..LANES]);
                }
                let mut packed = i32x16::splat(simd, 0);
                for share in if IS_LIGHT { exposed(sums) } else { sums }.into_iter().rev() {
                    packed = packed << 8 | (share.min(1.0) * 255.0 + 0.5).to_int::<i32x16<S>>();
                }
                wide::store(packed.cast_unsigned().to_array(), pixels);
            }
        }
    }
}
