//! How the designer is laid out and drawn.

use glam::{Vec2, vec2};

use super::Designer;
use crate::base::{Colour, Rect};
use crate::engine::canvas::{Pen, Shape};
use crate::game_api::{PieceLayer, Services};
use crate::sim::level::Grid;
use crate::ui::{Behaviour, Button, Id, Ui, Viewport};

const GAP: f32 = 12.0;

pub struct DesignerLayout {
    header: Rect,
    board: Rect,
    palette: Rect,
    palette_columns: usize,
    /// What the chosen paint does.
    caption: Rect,
    tools: Rect,
    files: Rect,
    /// How many tools, and file buttons, stand side by side.
    button_columns: usize,
}

impl DesignerLayout {
    pub fn new(view: &Viewport) -> Self {
        let mut area = view.centred(vec2(1090.0, 690.0), vec2(516.0, 880.0));
        let header = area.cut_top(56.0, GAP + 4.0);
        if view.is_wide {
            let (mut left, mut right) = (area.cut_left(180.0, 18.0), area.cut_right(180.0, 18.0));
            let (palette, tools) = (left.cut_top(440.0, GAP), right.cut_top(260.0, 0.0));
            let files = right.cut_bottom(260.0, 0.0);
            return Self {
                header,
                board: area,
                palette,
                palette_columns: 2,
                caption: left,
                tools,
                files,
                button_columns: 1,
            };
        }
        let (files, tools) = (area.cut_bottom(54.0, GAP), area.cut_bottom(54.0, GAP));
        let (caption, palette) = (area.cut_bottom(34.0, 8.0), area.cut_bottom(134.0, GAP));
        Self { header, board: area, palette, palette_columns: 5, caption, tools, files, button_columns: 4 }
    }

    fn grid_area(&self, grid: &Grid) -> Rect {
        let mut inside = self.board.grown(-12.0);
        inside.cut_bottom(22.0, 0.0);
        inside.fit(grid.size())
    }

    pub fn grid_pen(&self, pen: Pen, grid: &Grid) -> Pen {
        pen.inside(self.grid_area(grid), grid.size().x)
    }
}

pub fn draw(designer: &Designer, ui: &mut Ui, cx: &Services) {
    (designer.game.look.backdrop)(ui);
    let (layout, sketch, brush) = (DesignerLayout::new(&ui.view), &designer.sketch, &designer.brush);
    draw_board(designer, &layout, ui, cx);
    draw_palette(designer, &layout, ui, cx);

    let tools = [
        Button::new("fill", "Fill").icon("icons/fill").chosen(brush.fills),
        Button::new("mirror", "Mirror").icon("icons/mirror").chosen(brush.mirrors),
        Button::new("undo", "Undo").icon("icons/undo").enabled(sketch.can_undo()),
        Button::new("redo", "Redo").icon("icons/redo").enabled(sketch.can_redo()),
    ];
    let files = [
        Button::new("rate", "Rate").icon("icons/rate").enabled(sketch.is_playable()),
        Button::new("save", "Save").icon("icons/save").enabled(sketch.is_playable()),
        Button::new("load", "Load").icon("icons/load"),
        Button::new("reset", "Reset").icon("icons/trash").enabled(sketch.grid().filled().next().is_some()),
    ];
    for (area, buttons) in [(layout.tools, tools), (layout.files, files)] {
        for (index, button) in buttons.into_iter().enumerate() {
            ui.button(area.cell(layout.button_columns, buttons.len() / layout.button_columns, GAP, index), button);
        }
    }

    let (mut header, side) = (layout.header, ui.view.pick(180.0, 120.0));
    ui.button(header.cut_left(side, GAP), Button::new("back", "Back").icon("icons/back"));
    let start = Button::new("start", "Start").icon("icons/play").chosen(true).enabled(sketch.is_playable());
    ui.button(header.cut_right(side, GAP), start);
    let size = ui.view.pick(ui.theme.sizes.title, ui.theme.sizes.heading);
    ui.canvas.text(
        &sketch.version().level.about().name,
        header.centre(),
        ui.theme.gilded(size).centred().within(header.size.x),
    );
}

fn draw_board(designer: &Designer, layout: &DesignerLayout, ui: &mut Ui, cx: &Services) {
    let (sketch, brush, colours) = (&designer.sketch, &designer.brush, &ui.theme.colours);
    let grid = sketch.grid();
    let mood = ui.control("grid", layout.grid_area(grid), Behaviour::FirstButton);
    ui.focus_ring(layout.board, ui.theme.space.corner, mood);
    ui.panel(layout.board);
    let cursor = brush.cursor.filter(|_| mood.hovered || mood.focused);
    let cursors = cursor.into_iter().chain(cursor.filter(|_| brush.mirrors).map(|cell| grid.lattice().mirror(cell)));

    ui.with(layout.grid_pen(ui.canvas.pen, grid), |ui| {
        for cell in grid.cells().filter(|&cell| grid.get(cell).is_none()) {
            ui.canvas
                .shape(Shape::circle(cell.centre(), 0.45, colours.well.faded(0.85)).down_to(colours.well.faded(0.35)));
        }
        if brush.mirrors {
            let top = vec2(grid.size().x / 2.0, 0.0);
            ui.canvas.shape(Shape::line(top, top.with_y(grid.size().y), 0.04, colours.focus.faded(0.5)));
        }
        for layer in PieceLayer::ALL {
            designer.grid_editor.draw_grid(ui.canvas, layer, grid, &cx.settings);
            for (cell, letter) in
                cursors.clone().filter(|&cell| grid.get(cell).is_none()).filter_map(|cell| Some((cell, brush.letter?)))
            {
                ui.canvas.with(ui.canvas.pen.faded(0.45), |canvas| {
                    designer.grid_editor.draw_piece(canvas, layer, letter, cell.centre(), &cx.settings);
                });
            }
        }
        for cell in sketch.hanging() {
            let badge = cell.centre() + Vec2::splat(0.22);
            ui.canvas.shape(Shape::circle(cell.centre(), 0.5, colours.well.faded(0.35)));
            ui.canvas.shape(Shape::circle(badge, 0.27, colours.ink));
            ui.icon("icons/warning", badge - vec2(0.0, 0.02), 0.38, colours.accent);
        }
        for cell in cursors {
            ui.canvas.shape(Shape::circle(cell.centre(), 0.55, colours.focus).outline(0.07));
        }
    });

    let status = layout.board.grown(-16.0).cut_bottom(12.0, 0.0);
    let (style, count) = (ui.theme.small(), grid.filled().count());
    match sketch.hanging().len() {
        0 if count == 0 => {
            let how = ui.prompts.pick("Drag to paint. The right button erases.", "{fire} paints, and {erase} erases");
            ui.hint(how, status.at(0.0, 0.5), style);
        }
        0 => ui.canvas.text(format_args!("Pieces: {count}"), status.at(0.0, 0.5), style),
        hanging => {
            let warning = format_args!("{hanging} of {count} would fall at the start");
            ui.canvas.text(warning, status.at(0.0, 0.5), style.coloured(colours.accent));
        }
    }
    if let Some([one, two, three]) = sketch.version().level.about().stars.filter(|_| sketch.hanging().is_empty()) {
        ui.canvas.text(
            format_args!("Stars at {one}, {two}, {three}"),
            status.centre(),
            style.centred().within(status.size.x / 2.0),
        );
    }
    if sketch.is_unsaved() {
        ui.canvas.text("Not saved", status.at(1.0, 0.5), style.right());
    }
}

fn draw_palette(designer: &Designer, layout: &DesignerLayout, ui: &mut Ui, cx: &Services) {
    let (theme, colours, paints) = (ui.theme, &ui.theme.colours, designer.grid_editor.palette());
    let rows = (paints.len() + 1).div_ceil(layout.palette_columns);
    let pot = |index| layout.palette.grown(-10.0).cell(layout.palette_columns, rows, 6.0, index);
    let diameter = pot(0).size.min_element() * 0.76;
    ui.panel(layout.palette);
    for (index, letter) in paints.iter().map(|paint| Some(paint.letter)).chain([None]).enumerate() {
        let mood = ui.control(Id::nth("paint", index), pot(index), Behaviour::Button);
        ui.focus_ring(pot(index).grown(-2.0), 12.0, mood);
        ui.well(pot(index));
        if letter == designer.brush.letter {
            ui.canvas.shape(Shape::rounded(pot(index), 14.0, colours.button[0]).down_to(colours.button[1]));
            ui.canvas.shape(Shape::rounded(pot(index), 14.0, colours.accent).outline(3.0));
        } else if mood.hovered {
            ui.canvas.shape(Shape::rounded(pot(index), 14.0, Colour::WHITE.faded(0.14)));
        }
        ui.canvas.text(
            (index + 1) % 10,
            pot(index).min + vec2(6.0, 12.0),
            theme.small().scaled(0.85).outlined(colours.ink),
        );
    }
    ui.icon("icons/eraser", pot(paints.len()).centre(), diameter * 0.8, colours.text);
    for layer in PieceLayer::ALL {
        for (index, paint) in paints.iter().enumerate() {
            ui.canvas.with(ui.canvas.pen.moved(pot(index).centre()).scaled(diameter), |canvas| {
                designer.grid_editor.draw_piece(canvas, layer, paint.letter, Vec2::ZERO, &cx.settings);
            });
        }
    }

    let chosen = paints.iter().find(|paint| Some(paint.letter) == designer.brush.letter);
    let (name, help) =
        chosen.map_or(("Eraser", "Empties a cell, as the right button does."), |paint| (paint.name, paint.help));
    ui.panel(layout.caption);
    if ui.view.is_wide {
        let mut inside = layout.caption.grown(-14.0);
        let heading = inside.cut_top(32.0, 4.0);
        ui.canvas.text(name, heading.centre(), theme.label().coloured(colours.accent).centred().within(heading.size.x));
        ui.canvas.paragraph(help, inside, theme.body().centred());
    } else {
        let style = theme.small().coloured(colours.text).centred().within(layout.caption.size.x - 24.0);
        ui.canvas.text(format_args!("{name}: {help}"), layout.caption.centre(), style);
    }
}
