//! The layouts of the shooters' generated missions: a mirrored silhouette, filled with small clumps of colour.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::base::Rng;
use crate::sim::level::Grid;
use crate::sim::physics::lattice::{Cell, ROW_HEIGHT};
use crate::sim::physics::touch;

/// It stands in a cell of the silhouette until that cell gets its colour.
const UNPAINTED: char = '?';

#[derive(Clone, Copy)]
enum Silhouette {
    Chandelier,
    Arch,
    Scallops,
    Pillars,
    Windows,
    Lanterns,
}

impl Silhouette {
    const ALL: [Self; 6] = [Self::Chandelier, Self::Arch, Self::Scallops, Self::Pillars, Self::Windows, Self::Lanterns];

    /// Whether a ball lies `across` from the middle, in the row `row` of a shape that has `rows`.
    fn holds(self, across: f32, row: f32, rows: f32) -> bool {
        let near = |x: f32, y: f32, radius: f32| vec2(across - x, (row - y) * ROW_HEIGHT).length() < radius;
        row < rows
            && match self {
                Self::Chandelier => row < rows + 1.0 - 0.9 * across,
                Self::Arch => !near(0.0, rows, 3.1),
                Self::Scallops => row < rows - 1.0 + 1.3 * libm::cosf(across / 4.0 * TAU),
                Self::Pillars => row < rows - 4.0 || !(1.2..2.8).contains(&across),
                Self::Windows => !near(2.5, rows - 4.0, 1.05) && !near(0.0, rows - 0.5, 1.3),
                Self::Lanterns => row < rows - 3.0 || near(0.0, rows - 2.0, 1.4) || near(3.7, rows - 2.0, 1.4),
            }
    }
}

/// Fills the top `rows` of the `empty` grid with the letters of `colours`, and leaves nothing hanging.
pub fn under_ceiling(empty: &Grid, rows: usize, colours: &[char], rng: &mut Rng) -> Grid {
    let silhouette = rng.pick(&Silhouette::ALL);
    let mut grid = painted(empty, |across, row| silhouette.holds(across, row, rows as f32), colours, rng);
    for cell in grid.hanging() {
        grid.set(cell, None);
    }
    grid
}

/// Fills the cells of the `empty` grid that `holds` accepts, which is given their distance from the middle and their row.
pub fn painted(empty: &Grid, holds: impl Fn(f32, f32) -> bool, colours: &[char], rng: &mut Rng) -> Grid {
    let mut grid = empty.clone();
    for cell in empty.cells() {
        if holds((cell.centre().x - empty.size().x / 2.0).abs(), cell.row as f32) {
            grid.set(cell, Some(UNPAINTED));
        }
    }
    for cell in grid.left_half() {
        if grid.get(cell) == Some(UNPAINTED) {
            paint_clump(&mut grid, cell, colours, rng);
        }
    }
    grid
}

/// Paints two or three cells from `start`, in the rarest colour that none of their neighbours has.
fn paint_clump(grid: &mut Grid, start: Cell, colours: &[char], rng: &mut Rng) {
    let mut clump = vec![start];
    let touches = |clump: &[Cell], cell: Cell| clump.iter().any(|member| touch(member.centre(), cell.centre()));
    for _ in 0..rng.pick(&[1, 1, 2]) {
        let mut free = grid.left_half();
        free.retain(|&cell| grid.get(cell) == Some(UNPAINTED) && !clump.contains(&cell) && touches(&clump, cell));
        clump.extend((!free.is_empty()).then(|| rng.pick(&free)));
    }
    let commonness = |colour: char| {
        let painted = grid.filled().filter(|&(_, letter)| letter == colour);
        painted.map(|(cell, _)| if touches(&clump, cell) { 100 } else { 1 }).sum::<usize>()
    };
    let scored = colours.iter().map(|&colour| (commonness(colour) + rng.below(6), colour));
    let colour = scored.min().map_or(colours[0], |(_, colour)| colour);
    clump.into_iter().for_each(|cell| grid.set_mirrored(cell, colour));
}

/// Up to `count` of the `candidates`, each as far from the others and from the middle as a few tries can find.
pub fn spread_out(candidates: &[Cell], count: usize, middle_x: f32, rng: &mut Rng) -> Vec<Cell> {
    let mut chosen: Vec<Cell> = Vec::new();
    for _ in 0..count.min(candidates.len()) {
        // A cell beside the middle would touch its own mirror image.
        let clearance =
            |at: Vec2| chosen.iter().map(|cell| cell.centre().distance(at)).fold(2.0 * (middle_x - at.x), f32::min);
        let tries = [(); 4].map(|()| rng.pick(candidates));
        chosen.extend(tries.into_iter().max_by_key(|cell| clearance(cell.centre()).to_bits()));
    }
    chosen
}
