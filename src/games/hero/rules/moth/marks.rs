//! Which cells and bubbles Luna's cocoon and her moves take.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::MOTH_REACH;
use crate::games::hero::level::MothMove;
use crate::games::hero::rules::{Bubble, BubbleKind, CANNON, HeroBoard, LATTICE};
use crate::sim::physics::lattice::Cell;
use crate::sim::physics::{overlap, touch, touches_ceiling};

pub const MAX_MARKS: usize = 12;
/// She holds up the bubbles that are this near and no higher than she is, which is seven cells.
const CRADLE_REACH: f32 = 2.05;
/// She spins in so many rows, and so never over the losing line.
const SPINNING_ROWS: usize = 14;

pub type MothMarks = ArrayVec<Vec2, MAX_MARKS>;

pub fn is_in_cradle(at: Vec2, moth: Vec2) -> bool {
    at.y > moth.y - 0.1 && (MOTH_REACH..=CRADLE_REACH).contains(&at.distance(moth))
}

/// The `count` cells of her cradle that face the cannon most squarely, from left to right.
pub fn cocoon_cells(moth: Vec2, count: usize) -> MothMarks {
    let mut cells: MothMarks = cells().filter(|&at| is_in_cradle(at, moth)).collect();
    let facing = |at: &Vec2| (at - moth).normalize().dot(CANNON - moth);
    cells.sort_unstable_by(|a, b| facing(b).total_cmp(&facing(a)).then(a.x.total_cmp(&b.x)));
    cells.truncate(count);
    cells.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
    cells
}

/// The places of up to `count` bubbles that `next` would spin, ice or steal from.
pub fn choose(next: MothMove, count: usize, board: &HeroBoard, moth: Vec2) -> MothMarks {
    let front = moth + (CANNON - moth).normalize() * CRADLE_REACH;
    let nearer = |a: &Vec2, b: &Vec2| a.distance_squared(front).total_cmp(&b.distance_squared(front));
    let mut marks = MothMarks::new();
    for _ in 0..count {
        let stolen = marks.first().and_then(|&at| board.index_at(at)).map(|index| board.kinds()[index]);
        let suits = |bubble: &Bubble| next == MothMove::Dust || stolen.is_none_or(|colour| colour == bubble.kind);
        let mark = match next {
            MothMove::Fly => None,
            MothMove::Spin => cells()
                .filter(|&at| !marks.contains(&at) && is_free(at, board))
                .filter(|&at| is_held(at, board) || marks.iter().any(|&mark| touch(mark, at)))
                .min_by(nearer),
            MothMove::Dust | MothMove::Steal => {
                let bubbles = board.bubbles().filter(|bubble| is_bare_colour(*bubble)).filter(suits);
                bubbles.map(|bubble| bubble.at).filter(|at| !marks.contains(at)).min_by(nearer)
            }
        };
        marks.extend(mark);
    }
    marks
}

/// Whether `next` can still be made at `mark`. The player may have popped its bubble, or filled its cell.
pub fn stands(next: MothMove, mark: Vec2, board: &HeroBoard) -> bool {
    match next {
        MothMove::Spin => is_free(mark, board),
        _ => board.index_at(mark).is_some_and(|index| is_bare_colour(board.bubble(index))),
    }
}

pub fn is_free(at: Vec2, board: &HeroBoard) -> bool {
    !board.is_under_moth(at) && !board.positions().iter().any(|&body| overlap(body, at))
}

pub fn is_held(at: Vec2, board: &HeroBoard) -> bool {
    touches_ceiling(at)
        || board.moth().is_some_and(|moth| is_in_cradle(at, moth))
        || board.positions().iter().any(|&body| touch(body, at))
}

fn is_bare_colour(bubble: Bubble) -> bool {
    BubbleKind::is_colour(bubble.kind) && bubble.ice == 0
}

fn cells() -> impl Iterator<Item = Vec2> {
    LATTICE.cells(0..SPINNING_ROWS).map(Cell::centre)
}
