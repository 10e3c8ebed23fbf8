//! The designer's layout, its buttons and its shortcuts.

use super::{Designer, DesignerAction, board, palette};
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::{Services, menu};
use crate::ui::{Align, Node, Text, Ui, msg};

/// The width of the columns beside the board in a wide window.
const SIDE_WIDTH: f32 = 180.0;
const GAP: f32 = 12.0;

pub fn designer<'a>(designer: &'a Designer, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
    ui.on_input(shortcut);
    let palette = || palette::view(designer, ui, cx).width((SIDE_WIDTH, 0.0));
    let body = ui
        .along()
        .gap((18.0, GAP))
        .grow()
        .child(palette().wide_only())
        .child(board::view(designer, ui.map(DesignerAction::Brush), cx).share(1.0))
        .child(palette().tall_only())
        .child(buttons(designer, ui));
    let page = ui.column().gap(16.0).grow().max_height((690.0, 880.0)).up_to_width((1090.0, 516.0));
    menu::backdrop(&ui, designer.game).justify(Align::Centre).child(page.child(header(designer, ui)).child(body))
}

fn shortcut(input: &UserInput) -> Option<DesignerAction> {
    Some(match *input {
        // The digits follow the keyboard's top row, where 0 comes last.
        UserInput::Typed(digit @ '0'..='9') => DesignerAction::ChoosePaint((digit as usize - '0' as usize + 9) % 10),
        UserInput::Typed('f' | 'F') => DesignerAction::ToggleFill,
        UserInput::Typed('m' | 'M') => DesignerAction::ToggleMirror,
        UserInput::Key(Key::Undo, KeyEdge::Down | KeyEdge::Repeat) => DesignerAction::Undo,
        UserInput::Key(Key::Redo, KeyEdge::Down | KeyEdge::Repeat) => DesignerAction::Redo,
        UserInput::Key(Key::Save, KeyEdge::Down) => DesignerAction::AskToSave,
        _ => return None,
    })
}

fn header<'a>(designer: &'a Designer, ui: Ui<'a, DesignerAction>) -> Node<'a> {
    let (history, sizes) = (&designer.history, &ui.theme.sizes);
    let name = Text::Verbatim(&history.version().level.about().name);
    let title = ui.readout(name, ui.theme.gilded(ui.viewport.pick(sizes.title, sizes.heading)).centred());
    let back = ui.back_button(DesignerAction::Back, msg!("designer-back")).icon("icons/back");
    let start = ui.button("start", DesignerAction::Start, msg!("start")).icon("icons/play").chosen(true);
    ui.row()
        .child(back.width((SIDE_WIDTH, 120.0)))
        .child(title.share(1.0).centred().heading())
        .child(start.enabled(history.is_playable()).width((SIDE_WIDTH, 120.0)))
}

fn buttons<'a>(designer: &Designer, ui: Ui<'a, DesignerAction>) -> Node<'a> {
    use DesignerAction::{AskToReset, AskToSave, Load, Rate, Redo, ToggleFill, ToggleMirror, Undo};
    let Designer { history, brush, .. } = designer;
    let (is_playable, has_pieces) = (history.is_playable(), history.grid().filled().next().is_some());
    let tools = [
        ui.toggle_button("fill", ToggleFill, msg!("designer-fill"), brush.fills).icon("icons/fill"),
        ui.toggle_button("mirror", ToggleMirror, msg!("designer-mirror"), brush.mirrors).icon("icons/mirror"),
        ui.button("undo", Undo, msg!("designer-undo")).icon("icons/undo").enabled(history.can_undo()),
        ui.button("redo", Redo, msg!("designer-redo")).icon("icons/redo").enabled(history.can_redo()),
    ];
    let files = [
        ui.button("rate", Rate, msg!("designer-rate")).icon("icons/rate").enabled(is_playable),
        ui.button("save", AskToSave, msg!("save")).icon("icons/save").enabled(is_playable),
        ui.button("load", Load, msg!("designer-load")).icon("icons/load"),
        ui.button("reset", AskToReset, msg!("designer-reset")).icon("icons/trash").enabled(has_pieces),
    ];
    let groups = [tools, files].map(|buttons| ui.grid((1, 4)).gap(GAP).children(buttons));
    ui.column().gap(GAP).width((SIDE_WIDTH, 0.0)).justify(Align::Fill).children(groups)
}
