//! Random levels: a patchwork with a few specials.

use super::level::ROWS;
use super::rules::{BubbleKind, LATTICE};
use crate::base::Rng;
use crate::sim::level::{Grid, patchwork};

pub fn grid(seed: u64) -> Grid {
    let mut rng = Rng::new(seed, "level", 0);
    let mut grid = patchwork(&Grid::empty(LATTICE, ROWS), &BubbleKind::COLOURS.map(BubbleKind::letter), &mut rng);
    let inner: Vec<_> = grid.left_half().into_iter().filter(|cell| cell.row > 0).collect();
    let fixture = rng.pick(&[BubbleKind::Magnet, BubbleKind::Indestructible, BubbleKind::Bomb]);
    for kind in [BubbleKind::Bomb, rng.pick(&[BubbleKind::Lightning, BubbleKind::Star]), fixture] {
        grid.set_mirrored(rng.pick(&inner), kind.letter());
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::physics::lattice::Cell;
    use crate::sim::physics::touch;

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
            assert!((49..110).contains(&grid.filled().count()), "seed {seed}");
            assert!(seen.insert(grid.write()), "seed {seed} repeats a level");
        }
    }
}
