//! The brush turns what the pointer and the keys do into strokes on the grid.

use glam::Vec2;

use super::history::EditHistory;
use crate::engine::audio::SoundEffect;
use crate::game_api::Services;
use crate::sim::level::Grid;
use crate::sim::physics::lattice::Cell;
use crate::sim::round::{Action, Phase};

/// The corners of a hexagonal cell lie this far from its centre.
const CELL_REACH: f32 = 0.58;
/// A drag is painted in steps this long, so that a fast one skips no cell.
const STROKE_STEP: f32 = 0.2;

pub enum BrushAction {
    /// `at` is in grid units.
    Point {
        phase: Phase,
        at: Vec2,
    },
    /// The pointer has moved off the grid.
    LeaveGrid,
    /// The right button erases.
    PressSecondary,
    PressKey {
        erases: bool,
    },
    StepTo(Cell),
    Lift,
}

pub struct Brush {
    /// None is the eraser.
    pub letter: Option<char>,
    pub fills: bool,
    pub mirrors: bool,
    /// The cell under the pointer, or the one that the keys are on.
    pub cursor: Option<Cell>,
    /// Where the pointer last was, in grid units.
    pointer: Option<Vec2>,
    /// What the stroke under way paints with.
    stroke: Option<Option<char>>,
}

fn cell_at(grid: &Grid, point: Vec2) -> Option<Cell> {
    let distance = |cell: &Cell| cell.centre().distance(point);
    grid.cells().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|cell| distance(cell) <= CELL_REACH)
}

impl Brush {
    pub fn new(letter: Option<char>) -> Self {
        Self { letter, fills: false, mirrors: false, cursor: None, pointer: None, stroke: None }
    }

    pub fn is_on_grid(&self) -> bool {
        self.cursor.is_some() || self.pointer.is_some()
    }

    /// The cell that keys work on. They begin in the top left corner.
    pub fn key_cursor(&self) -> Cell {
        self.cursor.unwrap_or(Cell { row: 0, column: 0 })
    }

    /// The cell that an arrow key leads to. At the grid's edge there is none, so that the focus can leave, unless a
    /// stroke is under way.
    pub fn cell_towards(&self, direction: Action, grid: &Grid) -> Option<Cell> {
        let (Cell { row, column }, lattice) = (self.key_cursor(), grid.lattice());
        let in_row = |row: usize| Cell { row, column: column.min(lattice.row_length(row) - 1) };
        let next = match direction {
            Action::Left => column.checked_sub(1).map(|column| Cell { row, column }),
            Action::Right => (column + 1 < lattice.row_length(row)).then_some(Cell { row, column: column + 1 }),
            Action::Up => row.checked_sub(1).map(in_row),
            Action::Down => (row + 1 < grid.rows()).then(|| in_row(row + 1)),
            _ => return None,
        };
        next.or(self.stroke.map(|_| self.key_cursor()))
    }

    /// Says whether `action` has ended a stroke that painted something.
    pub fn act(&mut self, action: BrushAction, history: &mut EditHistory, cx: &mut Services) -> bool {
        match action {
            BrushAction::Point { phase, at } => {
                self.move_pointer(at, history, cx);
                match phase {
                    Phase::Down => self.press(false, history, cx),
                    Phase::Up | Phase::Cancel => return self.lift(history),
                    Phase::Move => {}
                }
            }
            BrushAction::LeaveGrid => (self.cursor, self.pointer) = (None, None),
            BrushAction::PressSecondary => self.press(true, history, cx),
            BrushAction::PressKey { erases } => {
                self.cursor = Some(self.key_cursor());
                self.press(erases, history, cx);
            }
            BrushAction::StepTo(cell) => {
                self.cursor = Some(cell);
                if !self.fills {
                    self.apply(vec![cell], history, cx);
                }
            }
            BrushAction::Lift => return self.lift(history),
        }
        false
    }

    /// Ends the stroke, and says whether it painted anything.
    pub fn lift(&mut self, history: &mut EditHistory) -> bool {
        self.stroke = None;
        history.end_stroke()
    }

    /// Begins a stroke at the cursor.
    fn press(&mut self, erases: bool, history: &mut EditHistory, cx: &mut Services) {
        let Some(cell) = self.cursor else { return };
        self.stroke = Some(self.letter.filter(|_| !erases));
        let cells = if self.fills { history.grid().patch(cell) } else { vec![cell] };
        self.apply(cells, history, cx);
    }

    fn move_pointer(&mut self, to: Vec2, history: &mut EditHistory, cx: &mut Services) {
        let from = self.pointer.replace(to).unwrap_or(to);
        self.cursor = cell_at(history.grid(), to);
        if self.stroke.is_some() && !self.fills {
            let steps = (from.distance(to) / STROKE_STEP).ceil().clamp(1.0, 500.0);
            let path =
                (1..=steps as usize).filter_map(|step| cell_at(history.grid(), from.lerp(to, step as f32 / steps)));
            self.apply(path.collect(), history, cx);
        }
    }

    fn apply(&self, cells: Vec<Cell>, history: &mut EditHistory, cx: &mut Services) {
        let (Some(letter), Some(&last)) = (self.stroke, cells.last()) else { return };
        if history.paint(cells, letter, self.mirrors) {
            let place = last.centre() / history.grid().size();
            let sound = SoundEffect::new(if letter.is_some() { "ui/paint" } else { "ui/erase" });
            cx.cues.play(sound.pan(place.x - 0.5).pitch(1.25 - 0.4 * place.y));
        }
    }
}
