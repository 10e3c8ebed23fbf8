//! Finds the move that an [`Appraisal`] likes best, with a fixed budget of work.

use arrayvec::ArrayVec;

use super::appraisal::Appraisal;
use crate::base::Rng;
use crate::games::sushi::rules::{Block, BoardCell, CELLS, CellSet, LEAST_LINK, Link, Sushi};

/// How many of the best moves are followed one move further.
const SHORTLIST: usize = 14;
/// How much the next move counts. The blocks that have yet to drop in may offer a better one anyway.
const NEXT_MOVE_SHARE: f32 = 0.75;

/// How hard a player looks for a move.
#[derive(Clone, Copy)]
pub struct Attention {
    /// The share of the cells from which it tries to start a link.
    pub share: f32,
    pub longest: usize,
    /// How many cells it tries from each start.
    pub budget: u32,
    /// It misjudges a move's worth by up to this share.
    pub error: f32,
    pub looks_ahead: bool,
}

const NEXT_MOVE: Attention = Attention { share: 1.0, longest: CELLS, budget: 12, error: 0.0, looks_ahead: false };

/// A link, or the one cell of a special block.
#[derive(Clone, Default)]
struct RatedMove {
    cells: Link,
    worth: f32,
}

impl RatedMove {
    /// The cells that it takes, and the one in which it leaves a special block. Moves that agree in these are one move.
    fn outcome(&self) -> (CellSet, Option<&BoardCell>) {
        (self.cells.iter().copied().collect(), Block::earned_by(self.cells.len()).and(self.cells.last()))
    }
}

/// The move is empty if the player has overlooked every one, and it then looks again.
pub fn choose(sushi: &Sushi, attention: Attention, rng: &mut Rng) -> Link {
    let appraisal = Appraisal::new(sushi, &sushi.board, &sushi.covers, sushi.has_fever());
    let mut shortlist = best_moves(&appraisal, attention, rng);
    if attention.looks_ahead {
        for rated in &mut shortlist {
            rated.worth += NEXT_MOVE_SHARE * worth_after(sushi, &appraisal, &rated.cells, rng);
        }
    }
    shortlist.into_iter().max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap_or_default().cells
}

/// The best moves, with the best first.
fn best_moves(appraisal: &Appraisal, attention: Attention, rng: &mut Rng) -> ArrayVec<RatedMove, SHORTLIST> {
    let mut shortlist = ArrayVec::<RatedMove, SHORTLIST>::new();
    let mut offer = |mut rated: RatedMove, rng: &mut Rng| {
        rated.worth *= 1.0 + attention.error * rng.between(-1.0, 1.0);
        let place = shortlist.iter().take_while(|other| other.worth > rated.worth).count();
        let is_same = |other: &RatedMove| other.outcome() == rated.outcome();
        if place < SHORTLIST && !shortlist.iter().any(is_same) {
            shortlist.truncate(SHORTLIST - 1);
            shortlist.insert(place, rated);
        }
    };
    for kind in appraisal.sets.kinds {
        for start in kind {
            if !rng.chance(attention.share) {
                continue;
            }
            let (longest, budget) = (attention.longest, attention.budget);
            let mut search = GoalSearch { appraisal, kind, longest, budget, path: Link::new(), best: None };
            search.extend(start, CellSet::only(start));
            search.best.into_iter().for_each(|best| offer(best, rng));
        }
    }
    for special in appraisal.sets.specials {
        offer(RatedMove { cells: Link::from_iter([special]), worth: appraisal.special(CellSet::only(special)) }, rng);
    }
    shortlist
}

/// What the best move is worth among the blocks that `cells` leave. Those that drop in are unknown, and so left out.
fn worth_after(sushi: &Sushi, appraisal: &Appraisal, cells: &[BoardCell], rng: &mut Rng) -> f32 {
    let (set, is_link) = (cells.iter().copied().collect(), cells.len() > 1);
    let impact = if is_link { appraisal.sets.link_impact(set, sushi.has_fever()) } else { appraisal.sets.impact(set) };
    let (mut board, mut covers, mut fever, mut gone) = (sushi.board.clone(), sushi.covers, sushi.fever, impact.gone);
    covers.crack(gone);
    impact.dented.for_each(|cell| board.0[cell.index()] = Block::Crate);
    fever.iter_mut().filter(|_| is_link).for_each(|fever| _ = fever.note_link(cells.len()));
    if let Some((special, &last)) = Block::earned_by(cells.len()).zip(cells.last()) {
        (board.0[last.index()], gone) = (special, gone - CellSet::only(last));
    }
    // Nothing can be done with a hole, so holes stand in for the unknown blocks.
    board.collapse(gone, || Block::Hole);
    board.convey(&covers);
    if impact.crab_damage > 0
        && let Some((from, to)) = { appraisal.sets.crab }.next().zip(sushi.pieces.crab_heads_for)
    {
        (board.0[from.index()], board.0[to.index()]) = (Block::Crate, Block::Crab);
    }
    let next = Appraisal::new(sushi, &board, &covers, fever.is_some_and(|fever| fever.is_burning()));
    best_moves(&next, NEXT_MOVE, rng).first().map_or(0.0, |best| best.worth.max(0.0))
}

/// A depth-first search of the links from one cell. It rates only those that it cannot lengthen.
struct GoalSearch<'a> {
    appraisal: &'a Appraisal,
    kind: CellSet,
    longest: usize,
    budget: u32,
    path: Link,
    best: Option<RatedMove>,
}

impl GoalSearch<'_> {
    fn extend(&mut self, cell: BoardCell, used: CellSet) {
        self.budget = self.budget.saturating_sub(1);
        self.path.push(cell);
        let onward = (cell.neighbours() & self.kind) - used;
        if !onward.is_empty() && self.path.len() < self.longest {
            for next in onward {
                self.extend(next, used.with(next));
                if self.budget == 0 {
                    break;
                }
            }
        } else if self.path.len() >= LEAST_LINK {
            let worth = self.appraisal.link(used);
            if self.best.as_ref().is_none_or(|best| worth > best.worth) {
                self.best = Some(RatedMove { cells: self.path.clone(), worth });
            }
        }
        self.path.pop();
    }
}
