//! What the gallery and the designer need from a game whose levels are grids.

use std::marker::PhantomData;
use std::sync::Arc;

use glam::Vec2;

use super::any_level::LevelOf;
use super::{AnyLevel, Game, design_of};
use crate::engine::canvas::{Canvas, PieceLayer};
use crate::engine::profile::Settings;
use crate::sim::level::{Grid, Level, LevelInfo};
use crate::ui::Text;

/// One entry of the designer's palette.
pub struct PaletteEntry {
    pub letter: char,
    pub name: Text<'static>,
    pub help: Text<'static>,
}

pub trait GridGame: Game<Design: Default> {
    const PALETTE: &'static [PaletteEntry];
    /// The letters that neither hang nor hold anything up.
    const FLOATING: &'static [char] = &[];

    fn grid(design: &Self::Design) -> &Grid;
    fn with_grid(design: &Self::Design, grid: Grid) -> Self::Design;
    fn generate(seed: u64) -> Self::Design;
    fn draw_piece(canvas: &mut Canvas, layer: PieceLayer, letter: char, centre: Vec2, settings: &Settings);
}

/// [`GridGame`] with its types erased. The levels given to it must be its own game's.
pub trait GridEditor: Sync {
    fn palette(&self) -> &'static [PaletteEntry];
    fn floating(&self) -> &'static [char];
    fn blank(&self, name: &str) -> Arc<dyn AnyLevel>;
    fn generate(&self, seed: u64, name: &str) -> Arc<dyn AnyLevel>;
    fn grid<'a>(&self, level: &'a dyn AnyLevel) -> &'a Grid;
    fn edited(&self, level: &dyn AnyLevel, about: LevelInfo, grid: Grid) -> Arc<dyn AnyLevel>;
    fn draw_piece(&self, canvas: &mut Canvas, layer: PieceLayer, letter: char, centre: Vec2, settings: &Settings);

    /// Draws in field units.
    fn draw_grid(&self, canvas: &mut Canvas, layer: PieceLayer, grid: &Grid, settings: &Settings) {
        for (cell, letter) in grid.filled() {
            self.draw_piece(canvas, layer, letter, grid.centre(cell), settings);
        }
    }
}

pub struct GridEditorFor<G>(pub PhantomData<fn() -> G>);

impl<G: GridGame> GridEditorFor<G> {
    fn level(name: &str, design: G::Design) -> Arc<dyn AnyLevel> {
        Arc::new(LevelOf::<G>(Level { about: LevelInfo { name: name.to_owned(), ..LevelInfo::default() }, design }))
    }
}

impl<G: GridGame> GridEditor for GridEditorFor<G> {
    fn palette(&self) -> &'static [PaletteEntry] {
        G::PALETTE
    }

    fn floating(&self) -> &'static [char] {
        G::FLOATING
    }

    fn blank(&self, name: &str) -> Arc<dyn AnyLevel> {
        Self::level(name, G::Design::default())
    }

    fn generate(&self, seed: u64, name: &str) -> Arc<dyn AnyLevel> {
        Self::level(name, G::generate(seed))
    }

    fn grid<'a>(&self, level: &'a dyn AnyLevel) -> &'a Grid {
        G::grid(design_of::<G>(level))
    }

    fn edited(&self, level: &dyn AnyLevel, about: LevelInfo, grid: Grid) -> Arc<dyn AnyLevel> {
        Arc::new(LevelOf::<G>(Level { about, design: G::with_grid(design_of::<G>(level), grid) }))
    }

    fn draw_piece(&self, canvas: &mut Canvas, layer: PieceLayer, letter: char, centre: Vec2, settings: &Settings) {
        G::draw_piece(canvas, layer, letter, centre, settings);
    }
}
