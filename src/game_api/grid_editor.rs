//! What the gallery and the designer need from a game whose levels are grids.

use std::marker::PhantomData;
use std::sync::Arc;

use glam::Vec2;

use super::any_level::LevelOf;
use super::design_parts::{CellContent, DesignParts, LevelOption, OptionInfo, PaletteEntry};
use super::{AnyLevel, Game, design_of};
use crate::base::Rng;
use crate::engine::canvas::{Canvas, PieceLayer};
use crate::engine::profile::Settings;
use crate::sim::level::{Design, Grid, Level, LevelInfo, Mission};
use crate::sim::physics::lattice::Cell;
use crate::ui::Text;

pub trait GridGame: Game<Design: Default> {
    /// The first nine have the digit keys.
    const PALETTE: &'static [PaletteEntry];
    const OPTIONS: &'static [LevelOption<Self::Design>];
    /// The letters that neither hang nor hold anything up.
    const FLOATING: &'static [char] = &[];
    /// The letters that the game deals into empty cells, if it fills them.
    const DEALT: &'static [char] = &[];
    /// The points and the boss's health that a new goal begins with.
    const USUAL_POINTS: u32;
    const USUAL_HEALTH: u32 = 10;
    /// Makes a classic level from a seed.
    const GENERATE: Option<fn(u64) -> Self::Design> = None;

    /// What a new design begins as.
    fn blank() -> Self::Design {
        Self::Design::default()
    }

    /// A grid of the size that the design's options ask for.
    fn empty_grid(design: &Self::Design) -> Grid;
    fn grid(design: &Self::Design) -> &Grid;
    fn covers(design: &Self::Design) -> Option<&Grid>;
    /// Both drawings have the size of [`Self::empty_grid`].
    fn set_drawings(design: &mut Self::Design, grid: Grid, covers: Grid);
    fn set_mission(design: &mut Self::Design, mission: Option<Mission>);
    /// Whether a cell that holds `piece` can have a cover.
    fn can_cover(piece: Option<char>) -> bool;

    /// The cells whose pieces fall as a round begins. The reader may yet refuse `design`.
    fn hanging(_design: &Self::Design) -> Vec<Cell> {
        Vec::new()
    }

    /// Points out something that the reader accepts, but that is probably a mistake.
    fn warning(_design: &Self::Design) -> Option<Text<'static>> {
        None
    }

    /// The palette draws a cover with no piece beneath it.
    fn draw_cell(canvas: &mut Canvas, layer: PieceLayer, content: CellContent, centre: Vec2, settings: &Settings);
}

/// [`GridGame`] with its types erased. The levels given to it must be its own game's.
pub trait GridEditor: Sync {
    fn palette(&self) -> &'static [PaletteEntry];
    fn options(&self) -> Vec<&'static OptionInfo>;
    fn usual_points(&self) -> u32;
    fn usual_health(&self) -> u32;
    /// Whether the game fills empty cells itself.
    fn deals(&self) -> bool;
    fn generates(&self) -> bool;
    fn generate(&self, seed: u64, name: &str) -> Option<Arc<dyn AnyLevel>>;
    fn blank(&self, name: &str) -> Arc<dyn AnyLevel>;
    fn grid<'a>(&self, level: &'a dyn AnyLevel) -> &'a Grid;
    fn parts(&self, level: &dyn AnyLevel) -> DesignParts;
    /// `level` with these parts, whose drawings are cut or extended to the size that the options ask for. Nothing is
    /// checked, so the result must pass the game's reader before it is played or saved.
    fn with_parts(&self, level: &dyn AnyLevel, about: LevelInfo, parts: &DesignParts) -> Arc<dyn AnyLevel>;
    fn can_cover(&self, piece: Option<char>) -> bool;
    fn hanging(&self, level: &dyn AnyLevel) -> Vec<Cell>;
    /// Whether there would be nothing to play with once the hanging pieces have fallen.
    fn is_bare(&self, level: &dyn AnyLevel) -> bool;
    fn warning(&self, level: &dyn AnyLevel) -> Option<Text<'static>>;
    fn draw_cell(&self, canvas: &mut Canvas, layer: PieceLayer, content: CellContent, at: Vec2, settings: &Settings);
    /// Draws the pieces and their covers in field units, with an example of what the game would deal.
    fn draw_level(&self, canvas: &mut Canvas, layer: PieceLayer, level: &dyn AnyLevel, settings: &Settings);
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

    fn options(&self) -> Vec<&'static OptionInfo> {
        G::OPTIONS.iter().map(|option| &option.info).collect()
    }

    fn usual_points(&self) -> u32 {
        G::USUAL_POINTS
    }

    fn usual_health(&self) -> u32 {
        G::USUAL_HEALTH
    }

    fn deals(&self) -> bool {
        !G::DEALT.is_empty()
    }

    fn generates(&self) -> bool {
        G::GENERATE.is_some()
    }

    fn generate(&self, seed: u64, name: &str) -> Option<Arc<dyn AnyLevel>> {
        G::GENERATE.map(|generate| Self::level(name, generate(seed)))
    }

    fn blank(&self, name: &str) -> Arc<dyn AnyLevel> {
        Self::level(name, G::blank())
    }

    fn grid<'a>(&self, level: &'a dyn AnyLevel) -> &'a Grid {
        G::grid(design_of::<G>(level))
    }

    fn parts(&self, level: &dyn AnyLevel) -> DesignParts {
        let design = design_of::<G>(level);
        DesignParts {
            grid: G::grid(design).clone(),
            covers: G::covers(design).cloned().unwrap_or_else(|| G::empty_grid(design)),
            mission: design.mission().cloned(),
            options: G::OPTIONS.iter().map(|option| (option.get)(design)).collect(),
        }
    }

    fn with_parts(&self, level: &dyn AnyLevel, about: LevelInfo, parts: &DesignParts) -> Arc<dyn AnyLevel> {
        // Only what differs is set, since a file can say more than the parts do, such as a fraction of a second.
        let (mut design, old) = (design_of::<G>(level).clone(), self.parts(level));
        if parts.mission != old.mission {
            G::set_mission(&mut design, parts.mission.clone());
        }
        for ((option, &new), old) in G::OPTIONS.iter().zip(&parts.options).zip(old.options) {
            if new != old {
                (option.set)(&mut design, new);
            }
        }
        let [grid, covers] = [&parts.grid, &parts.covers].map(|drawing| G::empty_grid(&design).overlaid(drawing));
        if grid != old.grid || covers != old.covers {
            G::set_drawings(&mut design, grid, covers);
        }
        Arc::new(LevelOf::<G>(Level { about, design }))
    }

    fn can_cover(&self, piece: Option<char>) -> bool {
        G::can_cover(piece)
    }

    fn hanging(&self, level: &dyn AnyLevel) -> Vec<Cell> {
        G::hanging(design_of::<G>(level))
    }

    fn is_bare(&self, level: &dyn AnyLevel) -> bool {
        let heavy = self.grid(level).filled().filter(|(_, letter)| !G::FLOATING.contains(letter));
        !self.deals() && heavy.count() <= self.hanging(level).len()
    }

    fn warning(&self, level: &dyn AnyLevel) -> Option<Text<'static>> {
        G::warning(design_of::<G>(level))
    }

    fn draw_cell(&self, canvas: &mut Canvas, layer: PieceLayer, content: CellContent, at: Vec2, settings: &Settings) {
        G::draw_cell(canvas, layer, content, at, settings);
    }

    fn draw_level(&self, canvas: &mut Canvas, layer: PieceLayer, level: &dyn AnyLevel, settings: &Settings) {
        let (design, mut rng) = (design_of::<G>(level), Rng::new(0, "example", 0));
        let (grid, covers) = (G::grid(design), G::covers(design));
        for cell in grid.cells() {
            let piece = grid.get(cell).or_else(|| self.deals().then(|| rng.pick(G::DEALT)));
            let cover = covers.and_then(|covers| covers.get(cell)).filter(|_| G::can_cover(piece));
            G::draw_cell(canvas, layer, CellContent { piece, cover }, grid.centre(cell), settings);
        }
    }
}
