//! The wait for the key or button that is to be bound. It gives up by itself, so that even Esc can be chosen.

use std::time::Duration;

use glam::vec2;

use super::controls::refuse;
use crate::base::Rect;
use crate::engine::controls::{BindableAction, Hardware, UserInput};
use crate::game_api::{Screen, Services};
use crate::ui::{Act, Button, Focus, Ui};

const WAITING_SECONDS: f32 = 5.0;

pub struct Listening {
    deed: &'static BindableAction,
    hardware: Hardware,
    slot: usize,
    seconds_left: f32,
}

impl Listening {
    pub fn new((deed, hardware, slot): (&'static BindableAction, Hardware, usize)) -> Self {
        Self { deed, hardware, slot, seconds_left: WAITING_SECONDS }
    }
}

impl Screen for Listening {
    fn name(&self) -> &'static str {
        "listening"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_listening(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.seconds_left -= elapsed.as_secs_f32();
        if self.seconds_left <= 0.0 {
            cx.close();
        }
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        let UserInput::Switch(switch) = *input else { return false };
        let Self { deed, slot, .. } = *self;
        // A press on the other device cancels.
        match (switch.hardware == self.hardware).then(|| cx.settings.controls.clone().bind(deed, slot, switch)) {
            None => cx.sound("ui/back"),
            Some(Err(refusal)) => refuse(refusal, cx),
            Some(Ok(other)) => {
                cx.sound("ui/press");
                cx.change_settings(move |settings| _ = settings.controls.bind(deed, slot, switch));
                if let Some(other) = other {
                    cx.announce(format_args!("{} had that, and has been changed too.", other.label));
                }
            }
        }
        cx.close();
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (theme, space, size) = (ui.theme, ui.theme.space, vec2(480.0, 370.0));
        let mut inside = ui.dialog(ui.view.centred(size, size), self.deed.label);
        let (icon, words) = match self.hardware {
            Hardware::Keyboard => ("icons/keyboard", "Press the key that you want"),
            Hardware::Pad => ("icons/pad", "Press the button that you want"),
        };
        ui.icon(icon, inside.cut_top(104.0, 0.0).centre(), 88.0, theme.colours.accent);
        ui.canvas.text(words, inside.cut_top(36.0, space.gap).centre(), theme.label().centred());
        ui.meter(inside.cut_top(10.0, 0.0), self.seconds_left / WAITING_SECONDS);
        let cancel = Rect::around(inside.cut_bottom(space.control, 0.0).centre(), vec2(220.0, space.control));
        ui.button(cancel, Button::new("cancel", "Cancel").pointer_only());
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if act.pressed().is_some() {
            cx.close();
        }
    }
}
