//! The pieces that the player can paint with, and what the chosen one does.

use glam::{Vec2, vec2};

use super::{Designer, DesignerAction};
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::{PaletteEntry, Services};
use crate::ui::{Align, Builder, Node, Painter, Role, Text, Ui, msg};

/// The share of a swatch's shorter side that its piece takes.
const PIECE_SHARE: f32 = 0.76;

pub fn view<'a>(designer: &'a Designer, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
    let entries = designer.grid_editor.palette();
    let swatches = (0..=entries.len()).map(|index| swatch(designer, index, ui, cx));
    let swatches = ui.grid((2, 5)).gap(6.0).padding(10.0).height((440.0, 134.0)).panel().children(swatches);
    let chosen = entries.iter().find(|entry| Some(entry.letter) == designer.brush.letter);
    ui.column().gap(12.0).child(swatches).child(description(chosen, &ui).panel())
}

/// The swatch after the palette's last entry is the eraser.
fn swatch<'a>(designer: &'a Designer, index: usize, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
    let entry = designer.grid_editor.palette().get(index);
    let is_chosen = entry.map(|entry| entry.letter) == designer.brush.letter;
    let face = ui.scene(move |painter, area| paint_swatch(index, is_chosen, painter, area));
    let face = match entry {
        Some(entry) => face.paint_pieces(move |painter, area, layer| {
            let pen = painter.canvas.pen.moved(area.centre()).scaled(area.size.min_element() * PIECE_SHARE);
            painter.canvas.with(pen, |canvas| {
                designer.grid_editor.draw_piece(canvas, layer, entry.letter, Vec2::ZERO, &cx.settings);
            });
        }),
        None => face.paint(|painter, area| {
            let side = area.size.min_element() * PIECE_SHARE * 0.8;
            painter.icon("icons/eraser", area.centre(), side, painter.theme.colours.text);
        }),
    };
    let swatch = ui.pressable(face, ("paint", index), DesignerAction::ChoosePaint(index), name_of(entry));
    ui.with_value(swatch.role(Role::Tab), if is_chosen { msg!("on") } else { msg!("off") })
}

fn paint_swatch(index: usize, is_chosen: bool, painter: &mut Painter, area: Rect) {
    let (theme, colours) = (painter.theme, &painter.theme.colours);
    painter.focus_ring(area.grown(-2.0), 12.0);
    painter.well(area);
    if is_chosen {
        painter.canvas.shape(Shape::rounded(area, 14.0, colours.button[0]).down_to(colours.button[1]));
        painter.canvas.shape(Shape::rounded(area, 14.0, colours.accent).outline(3.0));
    } else if painter.state.is_hovered {
        painter.canvas.shape(Shape::rounded(area, 14.0, Colour::WHITE.faded(0.14)));
    }
    let digit_key = (index + 1) % 10;
    painter.text(digit_key, area.min + vec2(6.0, 12.0), theme.small().scaled(0.85).outlined(colours.ink));
}

fn name_of(entry: Option<&PaletteEntry>) -> Text<'static> {
    entry.map_or(msg!("designer-eraser"), |entry| entry.name)
}

/// A card in a wide window, and one line in a tall one.
fn description<'a>(entry: Option<&PaletteEntry>, ui: &Builder<'a>) -> Node<'a> {
    let (theme, name, help) = (ui.theme, name_of(entry), entry.map_or(msg!("designer-eraser-help"), |it| it.help));
    if !ui.viewport.is_wide {
        let line = msg!("designer-paint-description", name = name, help = help);
        let line = ui.readout(line, theme.small().coloured(theme.colours.text).centred());
        return ui.column().height(34.0).padding_xy(12.0, 0.0).justify(Align::Centre).child(line);
    }
    // The help covers the room that is left, so that a long text shrinks and does not move the swatches.
    let help = ui.column().grow().child(ui.paragraph(help, theme.body().centred()).cover());
    let name = ui.readout(name, theme.label().coloured(theme.colours.accent).centred());
    ui.column().grow().gap(4.0).padding(14.0).child(name).child(help)
}
