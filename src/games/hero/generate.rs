//! Random levels: a mirrored silhouette, filled with patches of colour and a few specials.

use glam::{Vec2, vec2};

use super::design::ROWS;
use super::rules::{FIELD, Kind, LATTICE};
use crate::canvas::ease::wave;
use crate::level::Grid;
use crate::physics::lattice::Cell;
use crate::round::Rng;

const FEWEST_BUBBLES: usize = 50;
/// About how many cells make a patch of one colour.
const PATCH_CELLS: usize = 5;

pub fn grid(seed: u64) -> Grid {
    let mut rng = Rng::new(seed, "level", 0);
    let mut grid = loop {
        let grid = silhouette(&mut rng);
        if grid.filled().count() >= FEWEST_BUBBLES {
            break grid;
        }
    };
    let left: Vec<_> = grid.filled().map(|(cell, _)| cell).filter(|cell| cell.centre().x <= FIELD.x / 2.0).collect();
    paint_patches(&mut grid, &left, &mut rng);
    let inner: Vec<_> = left.into_iter().filter(|cell| cell.row > 0).collect();
    let fixture = rng.pick(&[Kind::Magnet, Kind::Indestructible, Kind::Bomb]);
    for kind in [Kind::Bomb, rng.pick(&[Kind::Lightning, Kind::Star]), fixture] {
        set_mirrored(&mut grid, rng.pick(&inner), kind);
    }
    grid
}

fn set_mirrored(grid: &mut Grid, cell: Cell, kind: Kind) {
    grid.set(cell, Some(kind.letter()));
    grid.set(LATTICE.mirror(cell), Some(kind.letter()));
}

/// A wavy hem with a pair of windows in it, less whatever that leaves hanging.
fn silhouette(rng: &mut Rng) -> Grid {
    let (depth, swing) = (rng.between(4.5, 6.5), rng.between(1.4, 2.8));
    let (wavelength, phase) = (rng.pick(&[4.0, 6.0, 8.0, 12.0]), rng.pick(&[0.25, 0.75]));
    let (window, window_radius) =
        (vec2(rng.pick(&[0.0, 2.5, 3.0, 4.0]), rng.between(2.0, 3.8)), rng.pick(&[0.0, 1.1, 1.6]));
    let mut grid = Grid::empty(LATTICE, ROWS);
    for cell in grid.cells() {
        let at = vec2((cell.centre().x - FIELD.x / 2.0).abs(), cell.centre().y);
        if at.y < depth + swing * wave(at.x / wavelength + phase) && at.distance(window) >= window_radius {
            grid.set(cell, Some(Kind::Blue.letter()));
        }
    }
    for cell in grid.hanging() {
        grid.set(cell, None);
    }
    grid
}

fn paint_patches(grid: &mut Grid, cells: &[Cell], rng: &mut Rng) {
    let first = rng.below(Kind::COLOURS.len());
    let mut centres: Vec<Vec2> = vec![rng.pick(cells).centre()];
    let clearance =
        |centres: &[Vec2], at: Vec2| centres.iter().map(|centre| centre.distance(at)).fold(f32::MAX, f32::min);
    while centres.len() < cells.len() / PATCH_CELLS {
        // The most secluded of a few tries, which keeps patches of a like size.
        let tries = [(); 4].map(|()| rng.pick(cells).centre());
        centres.extend(tries.into_iter().max_by(|&a, &b| clearance(&centres, a).total_cmp(&clearance(&centres, b))));
    }
    for &cell in cells {
        let distance = |&patch: &usize| centres[patch].distance(cell.centre());
        let nearest = (0..centres.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        set_mirrored(grid, cell, Kind::COLOURS[(first + nearest) % Kind::COLOURS.len()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::touch;

    #[test]
    fn random_levels_have_shape_and_clusters_and_nothing_hanging() {
        let mut seen = std::collections::BTreeSet::new();
        for seed in 0..200 {
            let grid = grid(seed);
            assert_eq!(grid.hanging(), [], "seed {seed}");
            assert!(grid.filled().all(|(cell, letter)| grid.get(LATTICE.mirror(cell)) == Some(letter)), "seed {seed}");
            let coloured: Vec<_> = grid.filled().filter(|(_, letter)| "BGYR".contains(*letter)).collect();
            let has_company = |&&(cell, letter): &&(Cell, char)| {
                coloured
                    .iter()
                    .any(|&(other, same)| same == letter && other != cell && touch(cell.centre(), other.centre()))
            };
            assert!(coloured.iter().filter(has_company).count() * 100 >= coloured.len() * 85, "seed {seed}");
            assert!((FEWEST_BUBBLES..110).contains(&grid.filled().count()), "seed {seed}");
            assert!(seen.insert(grid.write()), "seed {seed} repeats a level");
        }
    }
}
