//! What the gallery and the designer need from a game whose levels are grids.

use std::marker::PhantomData;
use std::sync::Arc;

use glam::Vec2;

use super::entry::LevelOf;
use super::{AnyLevel, Game, design_of};
use crate::canvas::Canvas;
use crate::level::{About, Grid, Level};
use crate::profile::Settings;

/// One entry of the designer's palette.
pub struct Paint {
    pub letter: char,
    pub name: &'static str,
    pub help: &'static str,
}

/// Pieces are drawn a layer at a time, which keeps a screen full of them to two draw calls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Bubbles,
    Emblems,
}

impl Layer {
    pub const ALL: [Self; 2] = [Self::Bubbles, Self::Emblems];
}

pub trait GridGame: Game<Design: Default> {
    const PALETTE: &'static [Paint];
    /// The letters that neither hang nor hold anything up.
    const FLOATING: &'static [char] = &[];

    fn grid(design: &Self::Design) -> &Grid;
    fn with_grid(design: &Self::Design, grid: Grid) -> Self::Design;
    fn generate(seed: u64) -> Self::Design;
    fn draw_piece(canvas: &mut Canvas, layer: Layer, letter: char, centre: Vec2, settings: &Settings);
}

/// [`GridGame`] with its types erased. The levels given to it must be its own game's.
pub trait Workshop: Sync {
    fn palette(&self) -> &'static [Paint];
    fn floating(&self) -> &'static [char];
    fn blank(&self) -> Arc<dyn AnyLevel>;
    fn generate(&self, seed: u64) -> Arc<dyn AnyLevel>;
    fn grid<'a>(&self, level: &'a dyn AnyLevel) -> &'a Grid;
    fn edited(&self, level: &dyn AnyLevel, about: About, grid: Grid) -> Arc<dyn AnyLevel>;
    fn draw_piece(&self, canvas: &mut Canvas, layer: Layer, letter: char, centre: Vec2, settings: &Settings);

    /// Draws in field units.
    fn draw_grid(&self, canvas: &mut Canvas, layer: Layer, grid: &Grid, settings: &Settings) {
        for (cell, letter) in grid.filled() {
            self.draw_piece(canvas, layer, letter, cell.centre(), settings);
        }
    }
}

pub struct WorkshopFor<G>(pub PhantomData<fn() -> G>);

impl<G: GridGame> WorkshopFor<G> {
    fn level(name: &str, design: G::Design) -> Arc<dyn AnyLevel> {
        Arc::new(LevelOf::<G>(Level { about: About { name: name.to_owned(), ..About::default() }, design }))
    }
}

impl<G: GridGame> Workshop for WorkshopFor<G> {
    fn palette(&self) -> &'static [Paint] {
        G::PALETTE
    }

    fn floating(&self) -> &'static [char] {
        G::FLOATING
    }

    fn blank(&self) -> Arc<dyn AnyLevel> {
        Self::level("New design", G::Design::default())
    }

    fn generate(&self, seed: u64) -> Arc<dyn AnyLevel> {
        Self::level("Lucky dip", G::generate(seed))
    }

    fn grid<'a>(&self, level: &'a dyn AnyLevel) -> &'a Grid {
        G::grid(design_of::<G>(level))
    }

    fn edited(&self, level: &dyn AnyLevel, about: About, grid: Grid) -> Arc<dyn AnyLevel> {
        Arc::new(LevelOf::<G>(Level { about, design: G::with_grid(design_of::<G>(level), grid) }))
    }

    fn draw_piece(&self, canvas: &mut Canvas, layer: Layer, letter: char, centre: Vec2, settings: &Settings) {
        G::draw_piece(canvas, layer, letter, centre, settings);
    }
}
