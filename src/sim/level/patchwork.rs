//! Random grids: a mirrored silhouette, filled with patches of colour.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::Grid;
use crate::base::Rng;

/// The fewest cells that are filled, for each of the grid's columns.
const LEAST_DEPTH: usize = 4;
/// About how many cells make a patch of one colour.
const PATCH_CELLS: usize = 5;

/// A grid of the shape of `empty`, in the letters of `colours`, with nothing hanging.
pub fn patchwork(empty: &Grid, colours: &[char], rng: &mut Rng) -> Grid {
    let mut grid = loop {
        let grid = silhouette(empty.clone(), colours[0], rng);
        if grid.filled().count() > LEAST_DEPTH * grid.lattice().columns {
            break grid;
        }
    };
    let (cells, first) = (grid.left_half(), rng.below(colours.len()));
    let mut centres: Vec<Vec2> = vec![rng.pick(&cells).centre()];
    let clearance =
        |centres: &[Vec2], at: Vec2| centres.iter().map(|centre| centre.distance(at)).fold(f32::MAX, f32::min);
    while centres.len() < cells.len() / PATCH_CELLS {
        // Taking the try that is furthest from the other centres keeps patches of a like size.
        let tries = [(); 4].map(|()| rng.pick(&cells).centre());
        centres.extend(tries.into_iter().max_by(|&a, &b| clearance(&centres, a).total_cmp(&clearance(&centres, b))));
    }
    for cell in cells {
        let distance = |&patch: &usize| centres[patch].distance(cell.centre());
        let nearest = (0..centres.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        grid.set_mirrored(cell, colours[(first + nearest) % colours.len()]);
    }
    grid
}

/// A shape with a wavy lower edge and a pair of holes, less whatever that leaves hanging.
fn silhouette(mut grid: Grid, letter: char, rng: &mut Rng) -> Grid {
    let (depth, swing) = (rng.between(4.5, 6.5), rng.between(1.4, 2.8));
    let (wavelength, phase) = (rng.pick(&[4.0, 6.0, 8.0, 12.0]), rng.pick(&[0.25, 0.75]));
    let (hole, hole_radius) =
        (vec2(rng.pick(&[0.0, 2.5, 3.0, 4.0]), rng.between(2.0, 3.8)), rng.pick(&[0.0, 1.1, 1.6]));
    for cell in grid.cells() {
        let at = vec2((cell.centre().x - grid.size().x / 2.0).abs(), cell.centre().y);
        if at.y < depth + swing * libm::sinf((at.x / wavelength + phase) * TAU) && at.distance(hole) >= hole_radius {
            grid.set(cell, Some(letter));
        }
    }
    for cell in grid.hanging() {
        grid.set(cell, None);
    }
    grid
}
