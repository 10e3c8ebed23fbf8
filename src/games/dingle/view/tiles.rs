//! The tiles that hide the picture, and fall away where balls are destroyed.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::art::PLUM;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape};

pub const ROWS: usize = 11;
const GOING_SECONDS: f32 = 0.45;

pub struct CoverTiles {
    columns: usize,
    /// When each tile went, in reading order.
    gone_at: ArrayVec<Option<f32>, { 16 * ROWS }>,
    destroyed: usize,
}

impl CoverTiles {
    pub fn new(columns: usize) -> Self {
        Self { columns, gone_at: (0..columns * ROWS).map(|_| None).collect(), destroyed: 0 }
    }

    /// For a round that is under way. Where its balls went is not known, so the picture opens from the middle.
    pub fn after(columns: usize, destroyed: usize, left: usize) -> Self {
        let mut tiles = Self { destroyed: destroyed.saturating_sub(1), ..Self::new(columns) };
        if destroyed > 0 {
            tiles.uncover(vec2(columns as f32 / 2.0, ROWS as f32 * 0.6), left, super::LONG_AGO);
        }
        tiles
    }

    /// Notes a ball that was destroyed `at`, with `left` still to go. The last takes the last tile.
    pub fn uncover(&mut self, at: Vec2, left: usize, now: f32) {
        self.destroyed += 1;
        let covered = self.gone_at.iter().filter(|gone_at| gone_at.is_none()).count();
        for delay in 0..covered.saturating_sub(self.gone_at.len() * left / (left + self.destroyed)) {
            let distance = |&tile: &usize| self.centre(tile).distance_squared(at).to_bits();
            if let Some(nearest) =
                (0..self.gone_at.len()).filter(|&tile| self.gone_at[tile].is_none()).min_by_key(distance)
            {
                self.gone_at[nearest] = Some(now + 0.02 * delay as f32);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, colour: Colour, now: f32) {
        for (tile, gone_at) in self.gone_at.iter().enumerate() {
            let left = 1.0 - gone_at.map_or(0.0, |gone_at| ease::out((now - gone_at) / GOING_SECONDS));
            if left > 0.0 {
                let whole = Rect::around(self.centre(tile), Vec2::splat(1.03 * left));
                let face = colour.mix(
                    Colour::WHITE,
                    0.035 * ((tile / self.columns + tile % self.columns) % 2) as f32 + 0.7 * (1.0 - left),
                );
                canvas.shape(Shape::rounded(whole, 0.05, colour.mix(PLUM, 0.6)));
                canvas.shape(Shape::rounded(whole.grown(-0.045 * left), 0.13, face).down_to(face.mix(PLUM, 0.2)));
            }
        }
    }

    fn centre(&self, tile: usize) -> Vec2 {
        vec2((tile % self.columns) as f32, (tile / self.columns) as f32) + 0.5
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_8_the_picture_is_uncovered_bit_by_bit_from_where_balls_go_and_wholly_by_the_last() {
        let mut tiles = CoverTiles::new(10);
        let covered = Vec::from_iter((0..5).rev().map(|left| {
            tiles.uncover(vec2(0.5, 0.5), left, 0.0);
            assert!(tiles.gone_at[0].is_some() && tiles.gone_at[109].is_some() == (left == 0));
            tiles.gone_at.iter().filter(|gone_at| gone_at.is_none()).count()
        }));
        assert_eq!(covered, [88, 66, 44, 22, 0]);
    }
}
