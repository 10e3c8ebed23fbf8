//! The grid that the player paints on, and the line beneath it that tells the state of the design.

use glam::{Vec2, vec2};

use super::Designer;
use super::brush::{Brush, BrushAction};
use super::history::EditHistory;
use crate::base::Rect;
use crate::engine::canvas::{PieceLayer, Shape};
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::engine::profile::Settings;
use crate::game_api::Services;
use crate::sim::level::Grid;
use crate::sim::physics::lattice::Cell;
use crate::sim::round::{Action, Phase};
use crate::ui::{Align, Builder, ControlId, Gesture, Node, Painter, Role, Ui, msg};

const GRID: ControlId = ControlId { name: "grid", index: None };

pub fn view<'a>(designer: &'a Designer, ui: Ui<'a, BrushAction>, cx: &'a Services) -> Node<'a> {
    let (brush, grid) = (&designer.brush, designer.history.grid());
    ui.on_focus(|_| Some(BrushAction::Lift));
    ui.on_input(|input| match *input {
        UserInput::Secondary { down: true } => Some(BrushAction::PressSecondary),
        UserInput::Secondary { down: false } | UserInput::FocusLost => Some(BrushAction::Lift),
        UserInput::Key(key, edge) if ui.focused == Some(GRID) => key_action(key, edge, brush, grid),
        _ => None,
    });
    ui.sized(move |board| {
        let canvas = ui.sized(move |area| {
            canvas(designer, area, ui, cx).paint(move |painter, _| painter.focus_ring(board, ui.theme.space.corner))
        });
        let room = ui.column().grow().child(canvas.fit(grid.size()));
        let panel = ui.column().panel().gap(0.0).padding_edges([12.0, 12.0, 12.0, 8.0]);
        panel.child(room).child(status(&designer.history, &ui))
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
    let marks = ui.scene(move |painter, area| in_grid_units(painter, area, grid, |it| paint_marks(designer, it)));
    let canvas = ui
        .scene(move |painter, area| {
            in_grid_units(painter, area, grid, |painter| paint_empty_cells(brush, grid, painter));
        })
        .paint_pieces(move |painter, area, layer| {
            in_grid_units(painter, area, grid, |painter| paint_pieces(designer, layer, &cx.settings, painter));
        })
        .child(marks.cover().on_top());
    let canvas = ui.control(canvas, GRID, Role::Canvas, msg!("designer-grid"), |gesture| match gesture {
        Gesture::Point { phase, at } => Some(BrushAction::Point { phase, at: at * grid.size() }),
        _ => None,
    });
    canvas.focused_first(true)
}

fn in_grid_units(painter: &mut Painter, area: Rect, grid: &Grid, paint: impl FnOnce(&mut Painter)) {
    painter.with(painter.canvas.pen.inside(area, grid.size().x), paint);
}

/// The cells that a press would paint: the one under the cursor, and perhaps its mirror image.
fn cursors(brush: &Brush, grid: &Grid, painter: &Painter) -> impl Iterator<Item = Cell> + use<> {
    let cursor = if painter.state.is_focused { Some(brush.key_cursor()) } else { brush.cursor };
    let cursor = cursor.filter(|_| painter.state.is_lit());
    cursor.into_iter().chain(cursor.filter(|_| brush.mirrors).map(|cell| grid.lattice().mirror(cell)))
}

fn paint_empty_cells(brush: &Brush, grid: &Grid, painter: &mut Painter) {
    let colours = &painter.theme.colours;
    for cell in grid.cells().filter(|&cell| grid.get(cell).is_none()) {
        let hollow = Shape::circle(cell.centre(), 0.45, colours.well.faded(0.85));
        painter.canvas.shape(hollow.down_to(colours.well.faded(0.35)));
    }
    if brush.mirrors {
        let top = vec2(grid.size().x / 2.0, 0.0);
        painter.canvas.shape(Shape::line(top, top.with_y(grid.size().y), 0.04, colours.focus.faded(0.5)));
    }
}

/// The design's pieces, and faint ones where a press would add them.
fn paint_pieces(designer: &Designer, layer: PieceLayer, settings: &Settings, painter: &mut Painter) {
    let (editor, brush, grid) = (designer.grid_editor, &designer.brush, designer.history.grid());
    editor.draw_grid(painter.canvas, layer, grid, settings);
    let Some(letter) = brush.letter else { return };
    for cell in cursors(brush, grid, painter).filter(|&cell| grid.get(cell).is_none()) {
        let faint = painter.canvas.pen.faded(0.45);
        painter.canvas.with(faint, |canvas| editor.draw_piece(canvas, layer, letter, cell.centre(), settings));
    }
}

/// A warning on each piece that would fall, and a ring round each cursor.
fn paint_marks(designer: &Designer, painter: &mut Painter) {
    let colours = &painter.theme.colours;
    for cell in designer.history.hanging() {
        let badge = cell.centre() + Vec2::splat(0.22);
        painter.canvas.shape(Shape::circle(cell.centre(), 0.5, colours.well.faded(0.35)));
        painter.canvas.shape(Shape::circle(badge, 0.27, colours.ink));
        painter.icon("icons/warning", badge - vec2(0.0, 0.02), 0.38, colours.accent);
    }
    for cell in cursors(&designer.brush, designer.history.grid(), painter) {
        painter.canvas.shape(Shape::circle(cell.centre(), 0.55, colours.focus).outline(0.07));
    }
}

fn status<'a>(history: &EditHistory, ui: &Builder<'a>) -> Node<'a> {
    let (style, count, hanging) = (ui.theme.small(), history.grid().filled().count(), history.hanging().len());
    let summary = match (count, hanging) {
        (0, _) => ui.hint(ui.prompts.pick(msg!("designer-hint-pointer"), msg!("designer-hint-keys")), style),
        (_, 0) => ui.readout(msg!("designer-pieces", count = count), style),
        _ => {
            let warning = msg!("designer-would-fall", falling = hanging, count = count);
            ui.readout(warning, style.coloured(ui.theme.colours.accent))
        }
    };
    let stars = history.version().level.about().stars.filter(|_| hanging == 0).map(|[one, two, three]| {
        ui.label(msg!("designer-stars", one = one, two = two, three = three), style.centred())
    });
    // The stars stand in the middle of the board, between two equal shares.
    let unsaved = ui.row().justify(Align::End).share(f32::from(stars.is_some()));
    let unsaved = unsaved.child(ui.label(msg!("designer-unsaved"), style.right()).shown(history.is_unsaved()));
    let line = ui.row().height(26.0).padding_xy(4.0, 0.0).align(Align::Centre);
    line.child(summary.share(1.0)).children(stars).child(unsaved)
}
