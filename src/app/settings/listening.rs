//! The dialog that waits for the key or button that is to be bound. It closes by itself, so that even Esc can be chosen.

use std::time::Duration;

use super::action_labels::action_label;
use super::controls::{BindingSlot, explain_refusal};
use crate::engine::controls::{Hardware, PhysicalInput, UserInput};
use crate::game_api::{Screen, ScreenInfo, ScreenInput, Services};
use crate::ui::{Node, Ui, msg};

const WAITING_SECONDS: f32 = 5.0;

pub struct ListeningDialog {
    slot: BindingSlot,
    seconds_left: f32,
}

pub enum ListeningAction {
    Pressed(PhysicalInput),
    Cancel,
}

impl ListeningDialog {
    pub fn new(slot: BindingSlot) -> Self {
        Self { slot, seconds_left: WAITING_SECONDS }
    }

    fn bind(&self, input: PhysicalInput, cx: &mut Services) {
        let BindingSlot { action, index, .. } = self.slot;
        match cx.settings.controls.clone().bind(action, index, input) {
            Err(refusal) => explain_refusal(refusal, cx),
            Ok(previous_owner) => {
                cx.sound("ui/press");
                cx.change_settings(move |settings| _ = settings.controls.bind(action, index, input));
                if let Some(owner) = previous_owner {
                    cx.announce(msg!("settings-binding-taken", action = &cx.catalogue.string(action_label(owner))));
                }
            }
        }
    }
}

impl Screen for ListeningDialog {
    type Action = ListeningAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo { input: ScreenInput::Listening, ..ScreenInfo::dialog("listening") }
    }

    fn view<'a>(&'a self, ui: Ui<'a, ListeningAction>, _cx: &'a Services) -> Node<'a> {
        ui.on_back(ListeningAction::Cancel);
        ui.on_input(|input| match *input {
            UserInput::Physical(pressed) => Some(ListeningAction::Pressed(pressed)),
            _ => None,
        });
        let (icon, request) = match self.slot.hardware {
            Hardware::Keyboard => ("icons/keyboard", msg!("settings-press-key")),
            Hardware::Pad => ("icons/pad", msg!("settings-press-button")),
        };
        let cancel = ui.button("cancel", ListeningAction::Cancel, msg!("cancel")).pointer_only();
        let content = ui
            .column()
            .child(ui.icon(icon, 88.0, ui.theme.colours.accent).margin(6.0))
            .child(ui.paragraph(request, ui.theme.label().centred()))
            .child(ui.scene(|painter, area| painter.meter(area, self.seconds_left / WAITING_SECONDS)).height(10.0))
            .child(cancel.min_width(220.0).centred().margin_top(20.0));
        ui.dialog(action_label(self.slot.action), 480.0, content)
    }

    fn act(&mut self, action: ListeningAction, cx: &mut Services) {
        match action {
            ListeningAction::Pressed(input) if input.hardware == self.slot.hardware => self.bind(input, cx),
            // A press on the other device cancels.
            ListeningAction::Pressed(_) => cx.sound("ui/back"),
            ListeningAction::Cancel => {}
        }
        cx.close();
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.seconds_left -= elapsed.as_secs_f32();
        if self.seconds_left <= 0.0 {
            cx.close();
        }
    }
}
