//! The grid that the player paints on, and the line beneath it that tells the state of the design.

use glam::{Vec2, vec2};

use super::Designer;
use super::brush::{self, Brush, BrushAction};
use super::row_window::{RowWindow, SHOWN_ROWS};
use crate::base::{Colour, Rect};
use crate::engine::canvas::{PieceLayer, Shape};
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::engine::profile::Settings;
use crate::game_api::{CellContent, Services};
use crate::sim::level::Grid;
use crate::sim::physics::lattice::{Cell, LatticeLayout};
use crate::sim::round::{Action, Phase};
use crate::ui::{Align, Builder, ControlId, Gesture, Node, Painter, Role, Ui, msg};

const GRID: ControlId = ControlId { name: "grid", index: None };
/// How far the wheel or a drag must go to scroll by one row, in interface units.
const SCROLL_PER_ROW: f32 = 45.0;
const SCROLLBAR_ROOM: f32 = 18.0;

pub fn view<'a>(designer: &'a Designer, ui: Ui<'a, BrushAction>, cx: &'a Services) -> Node<'a> {
    let (brush, grid) = (&designer.brush, designer.history.grid());
    ui.on_focus(|_| Some(BrushAction::Lift));
    ui.on_scroll(|distance| BrushAction::ScrollBy(distance / SCROLL_PER_ROW));
    ui.on_input(|input| match *input {
        UserInput::Key(key @ (Key::PageUp | Key::PageDown), KeyEdge::Down | KeyEdge::Repeat) => {
            Some(BrushAction::ScrollBy(if key == Key::PageUp { -0.5 } else { 0.5 } * SHOWN_ROWS as f32))
        }
        UserInput::Secondary { down: true } => Some(BrushAction::PressSecondary),
        UserInput::Secondary { down: false } | UserInput::FocusLost => Some(BrushAction::Lift),
        UserInput::Key(key, edge) if ui.focused == Some(GRID) => key_action(key, edge, brush, grid),
        _ => None,
    });
    ui.sized(move |board| {
        let canvas = ui.sized(move |area| {
            canvas(designer, area, ui, cx).paint(move |painter, _| painter.focus_ring(board, ui.theme.space.corner))
        });
        let [above, hidden] = [brush.window.rows(grid).start, RowWindow::hidden_rows(grid)]
            .map(|rows| rows as f32 * board.size.y / SHOWN_ROWS as f32);
        let side = if hidden > 0.0 { SCROLLBAR_ROOM } else { 0.0 };
        let canvas =
            canvas.place(move |room| Rect::new(room.min, room.size - vec2(side, 0.0)).fit(RowWindow::size(grid)));
        let scrollbar = ui.scrollbar(msg!("designer-scroll"), above, hidden, BrushAction::ScrollToShare);
        let room = ui.column().grow().child(canvas).child(scrollbar);
        let panel = ui.column().panel().gap(0.0).padding_edges([12.0, 12.0, 12.0, 4.0]);
        panel.child(room).child(status(designer, &ui))
    })
}

fn key_action(key: Key, edge: KeyEdge, brush: &Brush, grid: &Grid) -> Option<BrushAction> {
    match (key, edge) {
        (Key::Action(Action::Fire | Action::Confirm), KeyEdge::Down) => Some(BrushAction::PressKey { erases: false }),
        (Key::Delete | Key::Backspace, KeyEdge::Down) => Some(BrushAction::PressKey { erases: true }),
        (Key::Action(Action::Fire | Action::Confirm) | Key::Delete | Key::Backspace, KeyEdge::Up) => {
            Some(BrushAction::Lift)
        }
        (Key::Action(direction), KeyEdge::Down | KeyEdge::Repeat) => {
            brush.cell_towards(direction, grid).map(BrushAction::StepTo)
        }
        _ => None,
    }
}

fn canvas<'a>(designer: &'a Designer, area: Rect, ui: Ui<'a, BrushAction>, cx: &'a Services) -> Node<'a> {
    let (brush, grid) = (&designer.brush, designer.history.grid());
    ui.on_input(|input| {
        let UserInput::Pointer { phase: Phase::Move, pixel, .. } = *input else { return None };
        (brush.is_on_grid() && !area.contains(ui.viewport.pen.to_units(pixel))).then_some(BrushAction::LeaveGrid)
    });
    let window = brush.window;
    let in_grid_units = move |painter: &mut Painter, area: Rect, paint: &dyn Fn(&mut Painter)| {
        painter.with(painter.canvas.pen.inside(area, grid.size().x).moved(-window.origin(grid)), paint);
    };
    let marks = ui.scene(move |painter, area| in_grid_units(painter, area, &|it| paint_marks(designer, it)));
    let canvas = ui
        .scene(move |painter, area| in_grid_units(painter, area, &|painter| paint_hollows(brush, grid, painter)))
        .paint_pieces(move |painter, area, layer| {
            in_grid_units(painter, area, &|painter| paint_pieces(designer, layer, &cx.settings, painter));
        })
        .child(marks.cover().on_top());
    let canvas = ui.control(canvas, GRID, Role::Canvas, msg!("designer-grid"), |gesture| match gesture {
        Gesture::Point { phase, at } => Some(BrushAction::Point { phase, at: at * RowWindow::size(grid) }),
        _ => None,
    });
    canvas.focused_first(true)
}

/// The cells that a press would paint: the one under the cursor, and perhaps its mirror image.
fn cursors(brush: &Brush, grid: &Grid, painter: &Painter) -> impl Iterator<Item = Cell> + use<> {
    let cursor = if painter.state.is_focused { Some(brush.key_cursor(grid)) } else { brush.cursor };
    let cursor = cursor.filter(|_| painter.state.is_lit());
    cursor.into_iter().chain(cursor.filter(|_| brush.mirrors).map(|cell| grid.lattice().mirror(cell)))
}

/// The outline of `cell`, which reaches so far from its centre.
fn cell_shape(grid: &Grid, cell: Cell, reach: f32, colour: Colour) -> Shape {
    match grid.lattice().layout {
        LatticeLayout::Staggered => Shape::circle(grid.centre(cell), reach, colour),
        LatticeLayout::Square => {
            Shape::rounded(Rect::around(grid.centre(cell), Vec2::splat(2.0 * reach)), 0.16, colour)
        }
    }
}

/// A bubble hides its hollow, but a piece of a square board does not fill its own.
fn paint_hollows(brush: &Brush, grid: &Grid, painter: &mut Painter) {
    let (colours, is_square) = (&painter.theme.colours, grid.lattice().layout == LatticeLayout::Square);
    for cell in brush.window.cells(grid).filter(|&cell| is_square || grid.get(cell).is_none()) {
        let hollow = cell_shape(grid, cell, 0.45, colours.well.faded(0.85));
        painter.canvas.shape(hollow.down_to(colours.well.faded(0.35)));
    }
    if brush.mirrors {
        let (top, size) = (brush.window.origin(grid), RowWindow::size(grid));
        let ends = [0.0, 1.0].map(|down| top + size * vec2(0.5, down));
        painter.canvas.shape(Shape::line(ends[0], ends[1], 0.04, colours.focus.faded(0.5)));
    }
}

/// The design's pieces and covers, and faint ones where a press would add them.
fn paint_pieces(designer: &Designer, layer: PieceLayer, settings: &Settings, painter: &mut Painter) {
    let (editor, brush, parts) = (designer.grid_editor, &designer.brush, designer.history.parts());
    for cell in brush.window.cells(&parts.grid) {
        editor.draw_cell(painter.canvas, layer, parts.at(cell), parts.grid.centre(cell), settings);
    }
    let Some(paint) = brush.paint else { return };
    for cell in cursors(brush, &parts.grid, painter) {
        let (old, faint) = (parts.at(cell), painter.canvas.pen.faded(0.45));
        let new = brush::painted(old, paint, editor);
        if new != old && (old.piece.is_none() || paint.cover.is_some()) {
            painter
                .canvas
                .with(faint, |canvas| editor.draw_cell(canvas, layer, new, parts.grid.centre(cell), settings));
        }
    }
}

/// A warning on each piece that would fall, and a ring round each cursor.
fn paint_marks(designer: &Designer, painter: &mut Painter) {
    let (colours, grid) = (&painter.theme.colours, designer.history.grid());
    let rows = designer.brush.window.rows(grid);
    for &cell in designer.history.status().hanging.iter().filter(|cell| rows.contains(&cell.row)) {
        let badge = grid.centre(cell) + Vec2::splat(0.22);
        painter.canvas.shape(cell_shape(grid, cell, 0.5, colours.well.faded(0.35)));
        painter.canvas.shape(Shape::circle(badge, 0.27, colours.ink));
        painter.icon("icons/warning", badge - vec2(0.0, 0.02), 0.38, colours.accent);
    }
    for cell in cursors(&designer.brush, grid, painter) {
        painter.canvas.shape(cell_shape(grid, cell, 0.55, colours.focus).outline(0.07));
    }
}

fn status<'a>(designer: &Designer, ui: &Builder<'a>) -> Node<'a> {
    let (version, status, grid) = (designer.history.version(), designer.history.status(), designer.history.grid());
    let (style, accent) = (ui.theme.small(), ui.theme.colours.accent);
    let line = ui.row().height(40.0).padding_xy(4.0, 0.0).align(Align::Centre);
    let unsaved = ui.label(msg!("designer-unsaved"), style.right()).shown(status.is_unsaved);
    let (count, falling) = (grid.filled().count(), status.hanging.len());
    let would_fall = (falling > 0).then(|| msg!("designer-would-fall", falling = falling, count = count));
    let fault = version.fault.as_ref().map(|fault| msg!("designer-fault", reason = fault));
    if let Some(trouble) = fault.or(would_fall).or(status.warning) {
        let text = ui.paragraph(trouble, style.coloured(accent)).share(1.0);
        return line.gap(8.0).child(ui.icon("icons/warning", 22.0, accent)).child(text).child(unsaved);
    }
    let rows = designer.brush.window.rows(grid);
    let summary = if RowWindow::hidden_rows(grid) > 0 {
        ui.readout(msg!("designer-rows", first = rows.start + 1, last = rows.end, rows = grid.rows()), style)
    } else if grid.cells().any(|cell| version.parts.at(cell) != CellContent::default()) {
        ui.readout(msg!("designer-pieces", count = count + version.parts.covers.filled().count()), style)
    } else if designer.grid_editor.deals() {
        ui.readout(msg!("designer-hint-dealt"), style)
    } else {
        ui.hint(ui.prompts.pick(msg!("designer-hint-pointer"), msg!("designer-hint-keys")), style)
    };
    let stars = version.about().stars.map(|[one, two, three]| {
        ui.label(msg!("designer-stars", one = one, two = two, three = three), style.centred())
    });
    // The stars stand in the middle of the board, between two equal shares.
    let unsaved = ui.row().justify(Align::End).share(f32::from(stars.is_some())).child(unsaved);
    line.child(summary.share(1.0)).children(stars).child(unsaved)
}
