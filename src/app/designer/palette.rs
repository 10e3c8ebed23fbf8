//! The pieces that the player can paint with, and what the chosen one does.

use glam::{Vec2, vec2};

use super::{Designer, DesignerAction};
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::{PaletteEntry, Services};
use crate::ui::{Align, Builder, Node, Painter, Role, Text, Ui, cycled, msg};

/// The share of a swatch's shorter side that its piece takes.
const PIECE_SHARE: f32 = 0.76;

/// Entries are numbered as their digit keys stand on the keyboard. The eraser has the last of those keys, so the
/// entries after the ninth are numbered from 10.
const ERASER: usize = 9;
const COLUMNS: (usize, usize) = (3, 7);

/// The entry with this number. The eraser has none.
pub fn entry(palette: &'static [PaletteEntry], number: usize) -> Option<&'static PaletteEntry> {
    palette.get(number - usize::from(number > ERASER)).filter(|_| number != ERASER)
}

/// The numbers in the order of the swatches, which ends with the eraser.
fn numbers(palette: &[PaletteEntry]) -> impl Iterator<Item = usize> + Clone + use<> {
    (0..palette.len()).map(|index| index + usize::from(index >= ERASER)).chain([ERASER])
}

/// The number of the swatch that is `by` places after the chosen one.
pub fn number_beside_chosen(designer: &Designer, by: i32) -> usize {
    let palette = designer.grid_editor.palette();
    let place = numbers(palette).position(|number| is_chosen(designer, number)).unwrap_or(0);
    numbers(palette).nth(cycled(place, by, palette.len() + 1)).unwrap_or(ERASER)
}

fn is_chosen(designer: &Designer, number: usize) -> bool {
    entry(designer.grid_editor.palette(), number).map(|entry| entry.content) == designer.brush.paint
}

pub fn view<'a>(designer: &'a Designer, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
    let entries = designer.grid_editor.palette();
    let swatches = numbers(entries).map(|number| swatch(designer, number, ui, cx).height((60.0, 52.0)));
    let swatches = ui.grid(COLUMNS).gap(5.0).padding(9.0).panel().children(swatches);
    let chosen = entries.iter().find(|entry| Some(entry.content) == designer.brush.paint);
    ui.column().gap((12.0, 8.0)).child(swatches).child(description(chosen, &ui).panel())
}

fn swatch<'a>(designer: &'a Designer, number: usize, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
    let (entry, is_chosen) = (entry(designer.grid_editor.palette(), number), is_chosen(designer, number));
    let digit_key = ui.scene(move |painter, area| {
        let style = painter.theme.small().scaled(0.8).outlined(painter.theme.colours.ink);
        painter.text((number + 1) % 10, area.min + vec2(4.0, 11.0), style);
    });
    let face = ui.scene(move |painter, area| paint_swatch(is_chosen, painter, area));
    let face = face.child(digit_key.cover().on_top().shown(number <= ERASER));
    let face = match entry {
        Some(entry) => face.paint_pieces(move |painter, area, layer| {
            let pen = painter.canvas.pen.moved(area.centre()).scaled(area.size.min_element() * PIECE_SHARE);
            painter.canvas.with(pen, |canvas| {
                designer.grid_editor.draw_cell(canvas, layer, entry.content, Vec2::ZERO, &cx.settings);
            });
        }),
        None => face.paint(|painter, area| {
            let side = area.size.min_element() * PIECE_SHARE * 0.8;
            painter.icon("icons/eraser", area.centre(), side, painter.theme.colours.text);
        }),
    };
    let swatch = ui.pressable(face, ("paint", number), DesignerAction::ChoosePaint(number), name_of(entry));
    ui.with_value(swatch.role(Role::Tab), if is_chosen { msg!("on") } else { msg!("off") })
}

/// The hollow that a picture which can be chosen lies in.
pub fn paint_swatch(is_chosen: bool, painter: &mut Painter, area: Rect) {
    let colours = &painter.theme.colours;
    painter.focus_ring(area.grown(-2.0), 12.0);
    painter.well(area);
    if is_chosen {
        painter.canvas.shape(Shape::rounded(area, 14.0, colours.button[0]).down_to(colours.button[1]));
        painter.canvas.shape(Shape::rounded(area, 14.0, colours.accent).outline(3.0));
    } else if painter.state.is_hovered {
        painter.canvas.shape(Shape::rounded(area, 14.0, Colour::WHITE.faded(0.14)));
    }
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
    let help =
        ui.column().grow().child(ui.paragraph(help, theme.small().coloured(theme.colours.text).centred()).cover());
    let name = ui.readout(name, theme.label().coloured(theme.colours.accent).centred());
    ui.column().grow().gap(2.0).padding(10.0).child(name).child(help)
}
