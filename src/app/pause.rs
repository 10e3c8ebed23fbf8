//! The dialog that holds a round still.

use glam::vec2;

use crate::kit::{Context, Entry, Reply, Route, Screen, retries};
use crate::ui::{Act, Button, Focus, Ui, UserInput};

pub struct Pause(pub &'static Entry);

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        let size = vec2(380.0, 470.0);
        let inside = ui.dialog(ui.view.centred(size, size), "Paused");
        let buttons = [
            Button::new("resume", "Resume").icon("icons/play").primary(),
            Button::new("retry", "Restart").icon("icons/retry"),
            Button::new("help", "How to play").icon("icons/help"),
            Button::new("settings", "Settings").icon("icons/settings"),
            Button::new("leave", "Leave").icon("icons/home"),
        ];
        for (index, button) in buttons.into_iter().enumerate() {
            ui.button(inside.cell(1, buttons.len(), ui.theme.space.gap, index), button);
        }
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Context) -> bool {
        retries(input, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act.pressed() {
            Some("resume" | "back") => cx.close(),
            Some("help") => cx.go(Route::Help(self.0)),
            Some("settings") => cx.go(Route::Settings),
            Some(choice) => cx.close_with(Reply::Choice(choice)),
            None => {}
        }
    }
}
