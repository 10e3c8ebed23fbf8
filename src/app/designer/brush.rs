//! Painting: what pointer and keys do to the grid.

use glam::Vec2;

use super::history::EditHistory;
use crate::engine::audio::Effect;
use crate::game_api::Services;
use crate::sim::level::Grid;
use crate::sim::physics::lattice::Cell;
use crate::sim::round::Action;

/// The corners of a hexagonal cell lie this far from its centre.
const CELL_REACH: f32 = 0.58;
/// A drag is painted in steps this long, so that a fast one skips no cell.
const STROKE_STEP: f32 = 0.2;

pub struct Brush {
    /// None is the eraser.
    pub letter: Option<char>,
    pub fills: bool,
    pub mirrors: bool,
    /// The cell under the pointer, or the one that the keys are on.
    pub cursor: Option<Cell>,
    /// Where the pointer last was, in grid units.
    pointer: Vec2,
    /// What the stroke under way paints with.
    stroke: Option<Option<char>>,
}

fn cell_at(grid: &Grid, point: Vec2) -> Option<Cell> {
    let distance = |cell: &Cell| cell.centre().distance(point);
    grid.cells().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|cell| distance(cell) <= CELL_REACH)
}

impl Brush {
    pub fn new(letter: Option<char>) -> Self {
        Self { letter, fills: false, mirrors: false, cursor: None, pointer: Vec2::NEG_ONE, stroke: None }
    }

    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke at the cursor.
    pub fn press(&mut self, erases: bool, sketch: &mut EditHistory, cx: &mut Services) {
        let Some(cell) = self.cursor else { return };
        self.stroke = Some(self.letter.filter(|_| !erases));
        let cells = if self.fills { sketch.grid().patch(cell) } else { vec![cell] };
        self.apply(cells, sketch, cx);
    }

    /// Says whether the stroke painted anything.
    pub fn lift(&mut self, sketch: &mut EditHistory) -> bool {
        self.stroke = None;
        sketch.end_stroke()
    }

    pub fn move_pointer(&mut self, to: Vec2, sketch: &mut EditHistory, cx: &mut Services) {
        let from = std::mem::replace(&mut self.pointer, to);
        self.cursor = cell_at(sketch.grid(), to);
        if self.is_down() && !self.fills {
            let steps = (from.distance(to) / STROKE_STEP).ceil().clamp(1.0, 500.0);
            let path =
                (1..=steps as usize).filter_map(|step| cell_at(sketch.grid(), from.lerp(to, step as f32 / steps)));
            self.apply(path.collect(), sketch, cx);
        }
    }

    /// Moves the cursor by a key. At the grid's edge it says no, and the focus may leave.
    pub fn step(&mut self, direction: Action, sketch: &mut EditHistory, cx: &mut Services) -> bool {
        let (Cell { row, column }, lattice) =
            (self.cursor.unwrap_or(Cell { row: 0, column: 0 }), sketch.grid().lattice());
        let in_row = |row: usize| Cell { row, column: column.min(lattice.row_length(row) - 1) };
        let next = match direction {
            Action::Left => column.checked_sub(1).map(|column| Cell { row, column }),
            Action::Right => (column + 1 < lattice.row_length(row)).then_some(Cell { row, column: column + 1 }),
            Action::Up => row.checked_sub(1).map(in_row),
            Action::Down => (row + 1 < sketch.grid().rows()).then(|| in_row(row + 1)),
            _ => None,
        };
        let Some(next) = next else { return self.is_down() };
        self.cursor = Some(next);
        if !self.fills {
            self.apply(vec![next], sketch, cx);
        }
        true
    }

    fn apply(&self, cells: Vec<Cell>, sketch: &mut EditHistory, cx: &mut Services) {
        let (Some(letter), Some(&last)) = (self.stroke, cells.last()) else { return };
        if sketch.paint(cells, letter, self.mirrors) {
            let place = last.centre() / sketch.grid().size();
            let sound = Effect::new(if letter.is_some() { "ui/paint" } else { "ui/erase" });
            cx.cues.play(sound.pan(place.x - 0.5).pitch(1.25 - 0.4 * place.y));
        }
    }
}
