//! The dialog that holds a round still.

use glam::vec2;

use crate::base::Rect;
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::content::Changes;
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::{GameDef, Launch, Reply, Route, Screen, Services, retries};
use crate::sim::round::Phase;
use crate::ui::{Act, Button, Focus, Grouped, Ui};

pub struct Pause {
    game: &'static GameDef,
    level_name: String,
    score: i64,
    /// The player is in another window.
    is_unattended: bool,
    /// It has shrunk to one button, since a file was saved there and the round is what they want to see.
    is_aside: bool,
}

impl Pause {
    pub fn new(launch: &Launch, score: i64, is_unattended: bool) -> Self {
        Self { game: launch.game, level_name: launch.level.about().name.clone(), score, is_unattended, is_aside: false }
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

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        if self.is_aside {
            // Notices hang from the top, and games keep their figures in the corners.
            let (area, side) = (ui.view.area.grown(-ui.theme.space.gap), ui.theme.space.control);
            let corner = Rect::around(area.at(1.0, 0.7) - vec2(side / 2.0, 0.0), vec2(side, side));
            return ui.button(corner, Button::new("resume", "").icon("icons/play").primary());
        }
        let (theme, space, is_wide) = (ui.theme, ui.theme.space, ui.view.is_wide);
        let mut inside = ui.dialog(ui.view.centred(vec2(840.0, 450.0), vec2(480.0, 740.0)), "Paused");
        let picture = if is_wide { inside.cut_left(360.0, space.margin) } else { inside.cut_top(290.0, space.gap) };
        ui.canvas.shape(Shape::glow(picture.centre(), 210.0, theme.colours.accent.faded(0.2)));
        ui.canvas.sprite(Sprite::new("arcade/deckchair", picture.fit(vec2(360.0, 300.0))));

        let mut standing = inside.cut_top(92.0, space.margin * 0.75);
        ui.well(standing);
        let title = standing.cut_left(170.0, 0.0).grown(-10.0).fit(vec2(20.0, 9.0));
        ui.canvas.sprite(Sprite::new(self.game.title_sprite, title));
        let room = standing.size.x - 20.0;
        ui.canvas.text(&self.level_name, standing.at(0.5, 0.27), theme.body().centred().within(room));
        ui.canvas.text(
            Grouped(self.score),
            standing.at(0.5, 0.66),
            theme.gilded(theme.sizes.heading).centred().within(room),
        );
        ui.button(inside.cut_top(76.0, space.gap), Button::new("resume", "Resume").icon("icons/play").primary());
        let buttons = [
            Button::new("retry", "Restart").icon("icons/retry").also("restart"),
            Button::new("help", "How to play").icon("icons/help"),
            Button::new("settings", "Settings").icon("icons/settings"),
            Button::new("leave", "Leave").icon("icons/home"),
        ];
        for (index, button) in buttons.into_iter().enumerate() {
            ui.button(inside.cell(2, 2, space.gap, index), button);
        }
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        match input {
            UserInput::Key(Key::Pause, Edge::Down) => cx.close(),
            UserInput::FocusLost => self.is_unattended = true,
            UserInput::Key(_, Edge::Down) | UserInput::Pointer { phase: Phase::Up, .. } => {
                (self.is_unattended, self.is_aside) = (false, false);
            }
            _ => {}
        }
        retries(input, cx)
    }

    fn reload(&mut self, _changes: &Changes, _cx: &mut Services) {
        self.is_aside = self.is_unattended;
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("resume" | "back") => cx.close(),
            Some("help") => cx.go(Route::Help(self.game)),
            Some("settings") => cx.go(Route::Settings),
            Some(choice) => cx.close_with(Reply::Choice(choice)),
            None => {}
        }
    }
}
