//! Arithmetic on many circles at once, in the widest vectors that the processor turns out to have.
//!
//! Rules may use only operations that are exact lane by lane: no fused multiply-add and no approximate reciprocal. So
//! every instruction set gives the same bits.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x16};
use glam::Vec2;

/// A narrower processor works on several vectors side by side, which hides how long each instruction takes.
pub const LANES: usize = 16;

pub type Floats<S> = f32x16<S>;

/// Runs an expression that is compiled once for each instruction set. Whatever it calls with the token must be
/// `#[inline(always)]`, or that would be compiled for the oldest set alone.
macro_rules! widely {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!($crate::base::wide::instruction_set(), $simd => $work)
    };
}

pub(crate) use widely;

pub fn instruction_set() -> Level {
    #[cfg(test)]
    if let Some(level) = TESTED_SET.get() {
        return level;
    }
    Level::new()
}

#[cfg(test)]
thread_local! {
    static TESTED_SET: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
}

/// The results of `work` with each instruction set that this processor has, on 1, 2 and 5 threads by turns.
#[cfg(test)]
pub fn on_every_machine<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    let levels = [Level::baseline(), Level::new(), Level::new()].into_iter();
    #[cfg(target_arch = "x86_64")]
    let levels =
        levels.chain(Level::new().as_sse4_2().map(Level::Sse4_2)).chain(Level::new().as_avx2().map(Level::Avx2));
    let run = |(level, threads)| {
        let pool = rayon_core::ThreadPoolBuilder::new().num_threads(threads);
        pool.start_handler(move |_| TESTED_SET.set(Some(level))).build().unwrap().install(&work)
    };
    levels.zip([1, 2, 5].into_iter().cycle()).map(run).collect()
}

/// [`LANES`] points, with their x in one vector and their y in another.
#[derive(Clone, Copy)]
pub struct Points<S: Simd> {
    pub x: Floats<S>,
    pub y: Floats<S>,
}

impl<S: Simd> Points<S> {
    #[inline(always)]
    pub fn splat(simd: S, point: Vec2) -> Self {
        Self { x: Floats::splat(simd, point.x), y: Floats::splat(simd, point.y) }
    }

    #[inline(always)]
    pub fn load(simd: S, points: &[Vec2]) -> Self {
        let points = load(points);
        let (low, high) = bytemuck::cast_slice::<Vec2, f32>(&points).split_at(LANES);
        let (x, y) = Floats::from_slice(simd, low).deinterleave(Floats::from_slice(simd, high));
        Self { x, y }
    }

    /// Writes as many lanes as there are `points`.
    #[inline(always)]
    pub fn store(self, points: &mut [Vec2]) {
        let (low, high) = self.x.interleave(self.y);
        store(bytemuck::cast([low.to_array(), high.to_array()]), points);
    }

    #[inline(always)]
    pub fn length_squared(self) -> Floats<S> {
        self.x * self.x + self.y * self.y
    }

    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> Floats<S> {
        self.x * other.y - self.y * other.x
    }

    /// These vectors at the lengths of `others`. The tiny term stands in for a test of a zero length.
    #[inline(always)]
    pub fn as_long_as(self, others: Self) -> Self {
        self * (others.length_squared() / (self.length_squared() + 1e-20)).sqrt()
    }
}

/// The first [`LANES`] of `items`. If there are fewer, the other lanes repeat the first.
#[inline(always)]
pub fn load<T: Copy>(items: &[T]) -> [T; LANES] {
    match items.first_chunk() {
        Some(&lanes) => lanes,
        None => load_some(items),
    }
}

#[cold]
fn load_some<T: Copy>(items: &[T]) -> [T; LANES] {
    std::array::from_fn(|lane| *items.get(lane).unwrap_or(&items[0]))
}

/// A mask of the first `count` lanes, of up to 64.
#[inline(always)]
pub fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// The lanes that are set in `mask`, in order.
#[inline(always)]
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// Writes as many `lanes` as there are `items`.
#[inline(always)]
pub fn store<T: Copy>(lanes: [T; LANES], items: &mut [T]) {
    match items.first_chunk_mut() {
        Some(items) => *items = lanes,
        None => store_some(lanes, items),
    }
}

/// Inlined, this would make every store a call to copy memory.
#[cold]
#[inline(never)]
fn store_some<T: Copy>(lanes: [T; LANES], items: &mut [T]) {
    items.copy_from_slice(&lanes[..items.len()]);
}

impl<S: Simd> Add for Points<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Points<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// By one number, or by one for each lane.
impl<S: Simd, Factor: SimdInto<Floats<S>, S>> Mul<Factor> for Points<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Factor) -> Self {
        let factor: Floats<S> = factor.simd_into(self.x.simd);
        Self { x: self.x * factor, y: self.y * factor }
    }
}
