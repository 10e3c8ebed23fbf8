//! The designer's layout, its buttons and its shortcuts.

use super::history::DesignStatus;
use super::{Designer, DesignerAction, board, palette};
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::mission::words;
use crate::game_api::{Services, menu};
use crate::ui::{Align, Node, Text, Ui, msg};

/// The width of the columns beside the board in a wide window.
const SIDE_WIDTH: f32 = 212.0;
const GAP: f32 = 8.0;

pub fn designer<'a>(designer: &'a Designer, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
    ui.on_input(|input| shortcut(designer, input));
    let palette = || palette::view(designer, ui, cx).width((SIDE_WIDTH, 0.0));
    let body = ui
        .along()
        .gap((18.0, GAP))
        .grow()
        .child(palette().wide_only())
        .child(board::view(designer, ui.map(DesignerAction::Brush), cx).share(1.0))
        .child(palette().tall_only())
        .child(buttons(designer, ui));
    let page = ui.column().gap((16.0, 10.0)).grow().max_height((690.0, 936.0)).up_to_width((1150.0, 516.0));
    menu::backdrop(&ui, designer.game).justify(Align::Centre).child(page.child(header(designer, ui)).child(body))
}

fn shortcut(designer: &Designer, input: &UserInput) -> Option<DesignerAction> {
    Some(match *input {
        // The digits follow the keyboard's top row, where 0 comes last.
        UserInput::Typed(digit @ '0'..='9') => DesignerAction::ChoosePaint((digit as usize - '0' as usize + 9) % 10),
        UserInput::Typed('[') => DesignerAction::ChoosePaint(palette::number_beside_chosen(designer, -1)),
        UserInput::Typed(']') => DesignerAction::ChoosePaint(palette::number_beside_chosen(designer, 1)),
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
    let name = Text::Verbatim(&history.version().about().name);
    let title = ui.readout(name, ui.theme.gilded(ui.viewport.pick(sizes.title, sizes.heading)).centred());
    let back = ui.back_button(DesignerAction::Back, msg!("designer-back")).icon("icons/back");
    let start = ui.button("start", DesignerAction::Start, msg!("start")).icon("icons/play").chosen(true);
    ui.row()
        .child(back.width((SIDE_WIDTH, 120.0)))
        .child(title.share(1.0).centred().heading())
        .child(start.enabled(history.status().is_playable).width((SIDE_WIDTH, 120.0)))
}

fn buttons<'a>(designer: &Designer, ui: Ui<'a, DesignerAction>) -> Node<'a> {
    use DesignerAction::{
        AskToReset, AskToSave, EditGoal, EditOptions, Load, Rate, Redo, ToggleFill, ToggleMirror, Undo,
    };
    let Designer { history, brush, .. } = designer;
    let DesignStatus { is_playable, is_blank, .. } = *history.status();
    let kind = history.parts().mission.as_ref().map(|mission| mission.goal.kind());
    let goal = ui.button("goal", EditGoal, msg!("designer-goal")).icon(kind.map_or("icons/flag", words::goal_icon));
    let goal = ui.with_value(goal.chosen(kind.is_some()), kind.map_or(msg!("designer-goal-classic"), words::goal_name));
    let rules = ui.button("rules", EditOptions, msg!("designer-rules")).icon("icons/settings");
    let fill = ui.toggle_button("fill", ToggleFill, msg!("designer-fill"), brush.fills).icon("icons/fill");
    let mirror = ui.toggle_button("mirror", ToggleMirror, msg!("designer-mirror"), brush.mirrors).icon("icons/mirror");
    let undo = ui.icon_button("undo", Undo, msg!("designer-undo"), "icons/undo").enabled(history.can_undo());
    let redo = ui.icon_button("redo", Redo, msg!("designer-redo"), "icons/redo").enabled(history.can_redo());
    let steps = ui.grid(2).gap(GAP).child(undo).child(redo);
    let files = [
        ui.button("rate", Rate, msg!("designer-rate")).icon("icons/rate").enabled(is_playable),
        ui.button("save", AskToSave, msg!("save")).icon("icons/save").enabled(is_playable),
        ui.button("load", Load, msg!("designer-load")).icon("icons/load"),
        ui.button("reset", AskToReset, msg!("designer-reset")).icon("icons/trash").enabled(!is_blank),
    ];
    let (all, files) = (ui.column().gap(GAP), ui.grid((1, 4)).gap(GAP).children(files));
    if !ui.viewport.is_wide {
        let tools = [goal, rules, fill, mirror].map(|button| button.share(1.0));
        return all.child(ui.row().gap(GAP).children(tools).child(steps.width(104.0))).child(files);
    }
    let (level, tools) = (ui.column().gap(GAP).children([goal, rules]), ui.column().gap(GAP));
    all.width(SIDE_WIDTH).justify(Align::Fill).child(level).child(tools.children([fill, mirror, steps])).child(files)
}
