//! Luna's part of a level file: where she perches, and how she acts in each phase.

use super::{CoverLetters, HeroArena, HeroDesign, ROWS, drawn};
use crate::base::Problem;
use crate::games::hero::rules::{BubbleKind, FIELD, HeroBoard, LATTICE, MAX_MARKS, MAX_PERCHES};
use crate::sim::level::syntax::{ListOf, OneOf, Optional};
use crate::sim::level::{FieldReader, Goal, Grid, keys, play};

/// The letters of Luna herself, and of each other place that she can fly to.
pub const MOTH: char = 'A';
pub const PERCH: char = 'P';
const MAX_PHASES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MothMove {
    Fly,
    Spin,
    Dust,
    Steal,
}

impl MothMove {
    pub const ALL: [Self; 4] = [Self::Fly, Self::Spin, Self::Dust, Self::Steal];

    pub fn name(self) -> &'static str {
        ["fly", "spin", "dust", "steal"][self as usize]
    }
}

keys! {
    /// How Luna acts while she loses one of the equal shares of her health.
    pub struct MothPhase {
        /// She makes them in order, over and over.
        moves: Vec<MothMove> = vec![MothMove::Spin, MothMove::Fly]
            => play(ListOf(16, OneOf(&MothMove::ALL, MothMove::name))),
        /// She moves after so many shots that do not hurt her.
        every: u32 = 3 => play(1..=20),
        /// How many bubbles a move spins, ices or steals from.
        strength: usize = 4 => play(1..=MAX_MARKS),
        /// How many bubbles she hides behind wherever she lands.
        cocoon: usize = 3 => play(0..=7),
        /// It takes the place of all that is on the field when the phase begins.
        grid: Option<Grid> = None => play(Optional(drawn(ROWS))),
        covers: Grid = Grid::empty(LATTICE, ROWS) => play(CoverLetters(ROWS)),
    }
    checked by Self::check;
}

impl MothPhase {
    pub fn arena(&self) -> Option<HeroArena<'_>> {
        self.grid.as_ref().map(|grid| HeroArena { grid, covers: &self.covers })
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        if self.moves.is_empty() {
            return Err(fields.problem("moves", "`moves` must name at least one move"));
        }
        let Some(arena) = self.arena() else {
            let has_ice = self.covers.filled().next().is_some();
            return if has_ice {
                Err(fields.problem("covers", "a phase's `covers` need its own `grid`"))
            } else {
                Ok(())
            };
        };
        arena.check(fields)?;
        check_perches(arena, fields)?;
        // The designer shows what hangs in a level's own grid, but nothing would show it here.
        let board = HeroBoard::of_arena(arena, Default::default());
        let loose = board.unsupported().first().map(|&index| board.positions()[index]);
        arena.grid.cells().find(|cell| Some(cell.centre()) == loose).map_or(Ok(()), |cell| {
            let (row, column) = (cell.row + 1, cell.column + 1);
            let message = format!("the bubble in row {row}, column {column} is held by nothing, or is in Luna's place");
            Err(fields.problem("grid", message))
        })
    }
}

pub fn check(design: &HeroDesign, fields: &FieldReader) -> Result<(), Problem> {
    let (arena, phases) = (design.arena(), design.phases());
    if !matches!(design.mission.as_ref().map(|mission| &mission.goal), Some(Goal::Boss { .. })) {
        return if arena.perches().next().is_some() {
            Err(fields.problem("grid", "Luna and her perches need a mission whose goal is \"boss\""))
        } else if !phases.is_empty() {
            Err(fields.problem("phase", "a `phase` needs a mission whose goal is \"boss\""))
        } else {
            Ok(())
        };
    }
    check_perches(arena, fields)?;
    if arena.grid.filled().any(|(cell, _)| cell.row >= ROWS) {
        return Err(fields.problem("grid", format!("a grid with Luna may have at most {ROWS} rows")));
    }
    if phases.len() > MAX_PHASES {
        return Err(fields.problem("phase", format!("a level can have up to {MAX_PHASES} of `[[phase]]`")));
    }
    if phases.first().is_some_and(|phase| phase.grid.is_some()) {
        return Err(
            fields.problem("phase", "the first `phase` is played on the level's `grid`, and cannot have its own")
        );
    }
    Ok(())
}

fn check_perches(arena: HeroArena, fields: &FieldReader) -> Result<(), Problem> {
    let is_cramped = |at: glam::Vec2| at.y < 1.0 || at.x < 1.5 || at.x > FIELD.x - 1.5;
    let message = match arena.count(|letter| letter == MOTH) {
        0 => format!("a goal of \"boss\" needs Luna, `{MOTH}`, in the grid"),
        2.. => format!("the grid may have only one Luna, `{MOTH}`; her other perches are `{PERCH}`"),
        _ if arena.has(BubbleKind::Hub) => "a grid with Luna cannot have a hub".to_owned(),
        _ if arena.perches().count() > MAX_PERCHES => format!("Luna may have at most {MAX_PERCHES} perches in all"),
        _ => match arena.perches().find(|cell| is_cramped(cell.centre())) {
            Some(cell) => format!("Luna has no room in row {}; keep a cell between her and each edge", cell.row + 1),
            None => return Ok(()),
        },
    };
    Err(fields.problem("grid", message))
}
