//! The dialog that holds a round still.

use glam::vec2;

use crate::canvas::Rect;
use crate::content::Changes;
use crate::kit::{Context, Entry, Reply, Route, Screen, retries};
use crate::round::Phase;
use crate::ui::{Act, Button, Edge, Focus, Ui, UserInput};

pub struct Pause {
    game: &'static Entry,
    /// The player is in another window.
    is_unattended: bool,
    /// It has shrunk to one button, since a file was saved there and the round is what they want to see.
    is_aside: bool,
}

impl Pause {
    pub fn new(game: &'static Entry, is_unattended: bool) -> Self {
        Self { game, is_unattended, is_aside: false }
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn stops_time(&self) -> bool {
        !self.is_aside
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        if self.is_aside {
            // Notices hang from the top, and games keep their figures in the corners.
            let (area, side) = (ui.view.area.grown(-ui.theme.space.gap), ui.theme.space.control);
            let corner = Rect::around(area.at(1.0, 0.7) - vec2(side / 2.0, 0.0), vec2(side, side));
            return ui.button(corner, Button::new("resume", "").icon("icons/play").primary());
        }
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
        match input {
            UserInput::FocusLost => self.is_unattended = true,
            UserInput::Key(_, Edge::Down) | UserInput::Pointer { phase: Phase::Up, .. } => {
                (self.is_unattended, self.is_aside) = (false, false);
            }
            _ => {}
        }
        retries(input, cx)
    }

    fn reload(&mut self, _changes: &Changes, _cx: &mut Context) {
        self.is_aside = self.is_unattended;
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act.pressed() {
            Some("resume" | "back") => cx.close(),
            Some("help") => cx.go(Route::Help(self.game)),
            Some("settings") => cx.go(Route::Settings),
            Some(choice) => cx.close_with(Reply::Choice(choice)),
            None => {}
        }
    }
}
