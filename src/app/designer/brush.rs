//! The brush turns what the pointer and the keys do into strokes on the grid.

use glam::Vec2;

use super::history::EditHistory;
use super::row_window::RowWindow;
use crate::engine::audio::SoundEffect;
use crate::game_api::{CellContent, GridEditor, Services};
use crate::sim::level::Grid;
use crate::sim::physics::lattice::{Cell, LatticeLayout};
use crate::sim::round::{Action, Phase};

/// The corners of a hexagonal cell lie this far from its centre, and those of a square one this far.
const HEXAGON_REACH: f32 = 0.58;
const SQUARE_REACH: f32 = 0.71;
/// A drag is painted in steps this long, so that a fast one skips no cell.
const STROKE_STEP: f32 = 0.2;

pub enum BrushAction {
    /// `at` is in grid units, from the corner of the rows in view.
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
    /// By so many rows, downwards.
    ScrollBy(f32),
    ScrollToShare(f32),
    Lift,
}

/// What a stroke does to each cell that it crosses.
#[derive(Clone, Copy)]
enum Stroke {
    /// It holds a piece or a cover.
    Paint(CellContent),
    /// An erasing stroke that begins on a cover takes only covers.
    EraseCovers,
    EraseAll,
}

impl Stroke {
    fn applied_to(self, old: CellContent, editor: &dyn GridEditor) -> CellContent {
        match self {
            Self::Paint(paint) => painted(old, paint, editor),
            Self::EraseCovers => CellContent { cover: None, ..old },
            Self::EraseAll => CellContent::default(),
        }
    }
}

/// `old` with the piece or the cover of `paint`. A cover stays only on a piece that can have one.
pub fn painted(old: CellContent, paint: CellContent, editor: &dyn GridEditor) -> CellContent {
    let piece = paint.piece.or(old.piece);
    CellContent { piece, cover: paint.cover.or(old.cover).filter(|_| editor.can_cover(piece)) }
}

#[derive(Default)]
pub struct Brush {
    /// None is the eraser.
    pub paint: Option<CellContent>,
    pub fills: bool,
    pub mirrors: bool,
    pub window: RowWindow,
    /// The cell under the pointer, or the one that the keys are on. It is always in view.
    pub cursor: Option<Cell>,
    /// Where the pointer last was, as `BrushAction::Point` gives it.
    pointer: Option<Vec2>,
    stroke: Option<Stroke>,
}

impl Brush {
    pub fn new(paint: Option<CellContent>) -> Self {
        Self { paint, ..Self::default() }
    }

    fn cell_at(&self, grid: &Grid, point: Vec2) -> Option<Cell> {
        let (point, is_square) = (point + self.window.origin(grid), grid.lattice().layout == LatticeLayout::Square);
        let distance = |cell: &Cell| grid.centre(*cell).distance(point);
        let nearest = self.window.cells(grid).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|cell| distance(cell) <= if is_square { SQUARE_REACH } else { HEXAGON_REACH })
    }

    /// Keeps the cursor on a cell that is in view, after the grid has scrolled or changed its size.
    pub fn fit_cursor(&mut self, grid: &Grid) {
        self.window.scroll_by(0.0, grid);
        let rows = self.window.rows(grid);
        self.cursor = match self.pointer {
            Some(pointer) => self.cell_at(grid, pointer),
            None => self.cursor.map(|Cell { row, column }| {
                let row = row.clamp(rows.start, rows.end - 1);
                Cell { row, column: column.min(grid.lattice().row_length(row) - 1) }
            }),
        };
    }

    pub fn is_on_grid(&self) -> bool {
        self.cursor.is_some() || self.pointer.is_some()
    }

    /// The cell that keys work on. They begin in the top left corner.
    pub fn key_cursor(&self, grid: &Grid) -> Cell {
        self.cursor.unwrap_or(Cell { row: self.window.rows(grid).start, column: 0 })
    }

    /// The cell that an arrow key leads to. At the grid's edge there is none, so that the focus can leave, unless a
    /// stroke is under way.
    pub fn cell_towards(&self, direction: Action, grid: &Grid) -> Option<Cell> {
        let (Cell { row, column }, lattice) = (self.key_cursor(grid), grid.lattice());
        let in_row = |row: usize| Cell { row, column: column.min(lattice.row_length(row) - 1) };
        let next = match direction {
            Action::Left => column.checked_sub(1).map(|column| Cell { row, column }),
            Action::Right => (column + 1 < lattice.row_length(row)).then_some(Cell { row, column: column + 1 }),
            Action::Up => row.checked_sub(1).map(in_row),
            Action::Down => (row + 1 < grid.rows()).then(|| in_row(row + 1)),
            _ => return None,
        };
        next.or(self.stroke.map(|_| self.key_cursor(grid)))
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
                self.cursor = Some(self.key_cursor(history.grid()));
                self.press(erases, history, cx);
            }
            BrushAction::StepTo(cell) => {
                (self.cursor, self.pointer) = (Some(cell), None);
                self.window.show(cell.row, history.grid());
                if !self.fills {
                    self.apply(vec![cell], history, cx);
                }
            }
            BrushAction::ScrollBy(rows) => {
                self.window.scroll_by(rows, history.grid());
                self.fit_cursor(history.grid());
            }
            BrushAction::ScrollToShare(share) => {
                self.window.scroll_to(share * RowWindow::hidden_rows(history.grid()) as f32, history.grid());
                self.fit_cursor(history.grid());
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
        let (parts, pressed) = (history.parts(), history.parts().at(cell));
        self.stroke = Some(match self.paint.filter(|_| !erases) {
            Some(paint) => Stroke::Paint(paint),
            None if pressed.cover.is_some() => Stroke::EraseCovers,
            None => Stroke::EraseAll,
        });
        let cells = if self.fills { parts.grid.patch(cell, |other| parts.at(other) == pressed) } else { vec![cell] };
        self.apply(cells, history, cx);
    }

    fn move_pointer(&mut self, to: Vec2, history: &mut EditHistory, cx: &mut Services) {
        let from = self.pointer.replace(to).unwrap_or(to);
        self.cursor = self.cell_at(history.grid(), to);
        if self.stroke.is_some() && !self.fills {
            let steps = (from.distance(to) / STROKE_STEP).ceil().clamp(1.0, 500.0);
            let path = (1..=steps as usize)
                .filter_map(|step| self.cell_at(history.grid(), from.lerp(to, step as f32 / steps)));
            self.apply(path.collect(), history, cx);
        }
    }

    fn apply(&self, cells: Vec<Cell>, history: &mut EditHistory, cx: &mut Services) {
        let (Some(stroke), Some(&last)) = (self.stroke, cells.last()) else { return };
        let (editor, lattice) = (history.version().editor(), history.grid().lattice());
        let mirrored = cells.iter().filter(|_| self.mirrors).map(|&cell| lattice.mirror(cell));
        let changes = history.paint(|parts| {
            for cell in mirrored.chain(cells.iter().copied()) {
                parts.set(cell, stroke.applied_to(parts.at(cell), editor));
            }
        });
        if changes {
            let place = lattice.centre(last) / history.grid().size();
            let sound = SoundEffect::new(if matches!(stroke, Stroke::Paint(_)) { "ui/paint" } else { "ui/erase" });
            cx.cues.play(sound.pan(place.x - 0.5).pitch(1.25 - 0.4 * place.y));
        }
    }
}
