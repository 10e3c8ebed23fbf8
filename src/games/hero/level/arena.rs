//! A grid and its ice. A level has one such pair, and each of Luna's phases can bring another.

use super::{MOTH, PERCH};
use crate::base::Problem;
use crate::games::hero::rules::{Bubble, BubbleKind, FloatingKind, ICE_LETTERS, MAX_FLOATING};
use crate::sim::level::{FieldReader, Grid};
use crate::sim::physics::lattice::Cell;

#[derive(Clone, Copy)]
pub struct HeroArena<'a> {
    pub grid: &'a Grid,
    pub covers: &'a Grid,
}

impl HeroArena<'_> {
    /// The bubbles of the grid. Ice counts only where it has a bubble to cover, and never on the hub.
    pub fn bubbles(self) -> impl Iterator<Item = Bubble> {
        self.grid.filled().filter_map(move |(cell, letter)| {
            let kind = BubbleKind::from_letter(letter)?;
            let cover =
                (cell.row < self.covers.rows() && kind != BubbleKind::Hub).then(|| self.covers.get(cell)).flatten();
            let ice = ICE_LETTERS.iter().position(|&ice| Some(ice) == cover).map_or(0, |index| index as u8 + 1);
            Some(Bubble { ice, ..Bubble::new(kind, cell.centre()) })
        })
    }

    /// Where Luna begins.
    pub fn moth(self) -> Option<Cell> {
        self.grid.filled().find(|&(_, letter)| letter == MOTH).map(|(cell, _)| cell)
    }

    /// All of Luna's places, in reading order.
    pub fn perches(self) -> impl Iterator<Item = Cell> {
        self.grid.filled().filter(|(_, letter)| [MOTH, PERCH].contains(letter)).map(|(cell, _)| cell)
    }

    pub fn has(self, kind: BubbleKind) -> bool {
        self.count(|letter| letter == kind.letter()) > 0
    }

    pub fn count(self, counts: impl Fn(char) -> bool) -> usize {
        self.grid.filled().filter(|&(_, letter)| counts(letter)).count()
    }

    pub fn floating_count(self, counts: impl Fn(FloatingKind) -> bool) -> usize {
        self.count(|letter| FloatingKind::from_letter(letter).is_some_and(&counts))
    }

    pub(super) fn check(self, fields: &FieldReader) -> Result<(), Problem> {
        for (what, count, most) in [
            ("hubs", self.count(|letter| letter == BubbleKind::Hub.letter()), 1),
            ("portals", self.floating_count(FloatingKind::is_portal), MAX_FLOATING),
            ("moving magnets", self.floating_count(|kind| !kind.is_portal()), MAX_FLOATING),
        ] {
            if count > most {
                return Err(fields.problem("grid", format!("the grid has {count} {what}, but may have at most {most}")));
            }
        }
        Ok(())
    }
}
