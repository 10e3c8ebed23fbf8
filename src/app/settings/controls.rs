//! The table of what each key and button does.

use glam::vec2;

use super::action_labels::{action_label, group_label};
use super::listening::ListeningDialog;
use super::{TAB_GAP, TAB_HEIGHT, paged_dialog};
use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::engine::controls::{ActionGroup, BINDABLE_ACTIONS, BindableAction, BindingRefusal, Hardware};
use crate::game_api::{Screen, ScreenInfo, Services};
use crate::ui::{Builder, Gesture, Node, Role, Text, Ui, msg};

const GROUPS: [ActionGroup; 4] =
    [ActionGroup::Basics, ActionGroup::Items, ActionGroup::Others, ActionGroup::TwoPlayers];
/// A page with fewer actions is filled up with empty rows, so that its rows are no higher.
const LEAST_ROWS: usize = 7;
const CAP_HEIGHT: f32 = 28.0;

pub struct ControlsDialog {
    group: ActionGroup,
}

impl Default for ControlsDialog {
    fn default() -> Self {
        Self { group: ActionGroup::Basics }
    }
}

pub enum ControlsAction {
    ShowGroup(ActionGroup),
    Rebind(BindingSlot),
    Clear(BindingSlot),
    Reset,
    Close,
}

/// One of the keys or buttons that an action can have.
#[derive(Clone, Copy)]
pub struct BindingSlot {
    pub action: &'static BindableAction,
    pub hardware: Hardware,
    pub index: usize,
}

#[derive(Clone, Copy)]
enum BindingColumn {
    Key,
    OtherKey,
    Button,
}

impl BindingColumn {
    const ALL: [Self; 3] = [Self::Key, Self::OtherKey, Self::Button];

    fn heading(self) -> Text<'static> {
        match self {
            Self::Key => msg!("settings-column-key"),
            Self::OtherKey => msg!("settings-column-other-key"),
            Self::Button => msg!("settings-column-button"),
        }
    }

    /// The control in this column for the action at `action_index` of [`BINDABLE_ACTIONS`].
    fn cell<'a>(self, ui: Ui<'a, ControlsAction>, action_index: usize, cx: &'a Services) -> Node<'a> {
        let action = &BINDABLE_ACTIONS[action_index];
        let name = ui.resolve(action_label(action));
        let (id, hardware, index, label) = match self {
            Self::Key => ("key", Hardware::Keyboard, 0, msg!("settings-slot-key", action = name)),
            Self::OtherKey => ("other-key", Hardware::Keyboard, 1, msg!("settings-slot-other-key", action = name)),
            Self::Button => ("button", Hardware::Pad, 0, msg!("settings-slot-button", action = name)),
        };
        // Each of two players has a pad of their own, with the usual buttons.
        if hardware == Hardware::Pad && !action.applies(false) {
            return ui.readout(msg!("settings-slot-usual"), ui.theme.small().centred());
        }
        let bound = cx.settings.controls.of(action, hardware).get(index).copied();
        let face = ui.scene(move |painter, area| {
            let (colours, light) = (&painter.theme.colours, if painter.state.is_lit() { 1.0 } else { 0.45 });
            painter.canvas.shape(Shape::rounded(area, 10.0, colours.button[1].faded(light)));
            painter.focus_ring(area.grown(-3.0), 7.0);
            let Some(input) = bound else {
                let dash = Rect::around(area.centre(), vec2(14.0, 3.0));
                return painter.canvas.shape(Shape::rounded(dash, 2.0, colours.muted.faded(0.5)));
            };
            let cap = painter.prompts.cap_of(hardware, input, cx.host.pad_brand);
            let height = CAP_HEIGHT * ((area.size.x - 12.0) / painter.cap_width(cap, CAP_HEIGHT)).min(1.0);
            painter.cap(cap, area.centre(), height);
        });
        let slot = BindingSlot { action, hardware, index };
        let cell = ui.control(face, (id, action_index), Role::Tile, label, |gesture| match gesture {
            Gesture::Press => Some(ControlsAction::Rebind(slot)),
            Gesture::Hold => Some(ControlsAction::Clear(slot)),
            _ => None,
        });
        // Scripts get the name that the settings file has, and a listener the words on the key.
        let spoken = |input| ui.cap_name(ui.prompts.cap_of(hardware, input, cx.host.pad_brand));
        let value = bound.map(|input| if ui.has_screen_reader { spoken(input) } else { input });
        ui.with_value(cell, value.map_or(msg!("key-not-set"), Text::Verbatim))
    }
}

fn table_row<'a>(ui: &Builder<'a>, name: Node<'a>, cells: [Node<'a>; 3]) -> Node<'a> {
    let cells = ui.grid(cells.len()).gap(6.0).width((502.0, 285.0)).children(cells);
    ui.row().gap(6.0).padding_edges([14.0, 4.0, 4.0, 4.0]).child(name.grow()).child(cells)
}

pub(super) fn explain_refusal(BindingRefusal(action): BindingRefusal, cx: &mut Services) {
    cx.sound("ui/denied");
    cx.complain(msg!("settings-binding-refused", action = &cx.catalogue.string(action_label(action))));
}

impl ControlsDialog {
    fn table<'a>(&self, ui: Ui<'a, ControlsAction>, cx: &'a Services) -> Node<'a> {
        let theme = ui.theme;
        let heading_style = theme.small().coloured(theme.colours.accent).centred();
        let headings = BindingColumn::ALL.map(|column| ui.readout(column.heading(), heading_style));
        let actions = BINDABLE_ACTIONS.iter().enumerate().filter(|(_, action)| action.group == self.group);
        let empty_rows = (actions.clone().count()..LEAST_ROWS).map(|_| ui.column());
        let rows = actions.map(|(index, action)| {
            let cells = BindingColumn::ALL.map(|column| column.cell(ui, index, cx));
            table_row(&ui, ui.readout(action_label(action), theme.body()), cells).well()
        });
        ui.column()
            .gap(0.0)
            .child(table_row(&ui, ui.column(), headings))
            .child(ui.grid(1).gap(3.0).grow().children(rows).children(empty_rows))
    }
}

impl Screen for ControlsDialog {
    type Action = ControlsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("controls")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ControlsAction>, cx: &'a Services) -> Node<'a> {
        use ControlsAction::{Close, Reset, ShowGroup};
        let tabs = GROUPS.into_iter().enumerate().map(|(index, group)| {
            ui.tab(("page", index), ShowGroup(group), group_label(group), group == self.group).height(TAB_HEIGHT)
        });
        let hint = ui.prompts.pick(msg!("settings-binding-pointer-hint"), msg!("settings-binding-keys-hint"));
        let reset = ui.button("reset", Reset, msg!("settings-reset-controls")).icon("icons/undo");
        let buttons =
            [reset.enabled(!cx.settings.controls.is_usual()), ui.back_button(Close, msg!("done")).icon("icons/check")];
        let content = ui
            .column()
            .gap(6.0)
            .child(ui.grid(GROUPS.len()).gap(TAB_GAP).children(tabs))
            .child(self.table(ui, cx).grow())
            .child(ui.hint(hint, ui.theme.small().centred()).min_height(28.0))
            .child(ui.grid(buttons.len()).children(buttons));
        paged_dialog(&ui, msg!("settings-controls"), content)
    }

    fn act(&mut self, action: ControlsAction, cx: &mut Services) {
        match action {
            ControlsAction::ShowGroup(group) => self.group = group,
            ControlsAction::Rebind(slot) => cx.open(ListeningDialog::new(slot)),
            ControlsAction::Clear(BindingSlot { action, hardware, index }) => {
                match cx.settings.controls.clone().clear(action, index, hardware) {
                    Ok(()) => cx.change_settings(move |settings| _ = settings.controls.clear(action, index, hardware)),
                    Err(refusal) => explain_refusal(refusal, cx),
                }
            }
            ControlsAction::Reset => cx.change_settings(|settings| settings.controls.reset()),
            ControlsAction::Close => cx.close(),
        }
    }
}
