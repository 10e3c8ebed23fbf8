//! The end of a match.

use std::time::Duration;

use glam::vec2;

use super::cast::Player;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::{Outcome, Screen, Services, design_of};
use crate::games::dingle::rules::Dingle;
use crate::games::dingle::view::{BrotherMood, PLUM, Place, draw_number};
use crate::sim::round::{Action, State};
use crate::ui::{Act, Button, Focus, Grouped, Ui};

pub struct MatchEnding {
    outcome: Outcome,
    players: [Player; 2],
}

impl MatchEnding {
    pub fn new(outcome: Outcome) -> Self {
        Self { players: Player::pair(outcome.launch.computer), outcome }
    }
}

impl Screen for MatchEnding {
    fn name(&self) -> &'static str {
        "dingle-match"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Services) {
        self.outcome.seconds += elapsed.as_secs_f32();
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (theme, space, view, outcome) = (ui.theme, ui.theme.space, ui.view, &self.outcome);
        Place::of(design_of::<Dingle>(&*outcome.launch.level).difficulty).draw(ui);
        ui.canvas.shape(Shape::rounded(view.area.grown(4.0), 0.0, PLUM.faded(0.6)).down_to(PLUM.faded(0.2)));
        let winner = [State::Won, State::Lost].iter().position(|&state| state == outcome.status.state);
        let panel = Rect::around(view.area.at(0.5, 1.0) - vec2(0.0, 160.0), vec2(490.0, 276.0));
        for (index, player) in self.players.into_iter().enumerate() {
            let (side, height) = (2.0 * index as f32 - 1.0, view.pick(330.0, 250.0));
            let feet = view
                .pick(panel.at(0.5, 1.0) + vec2(side * 395.0, -10.0), panel.at(0.5, 0.0) + vec2(side * 135.0, -8.0));
            if winner == Some(index) {
                ui.rays(feet - vec2(0.0, height / 2.0), height * 1.9, theme.colours.accent.faded(0.8));
            }
            let mood = winner.map_or(BrotherMood::Idle, |winner| {
                if winner == index { BrotherMood::Cheering } else { BrotherMood::Sad }
            });
            player.draw(mood, feet, height, ui.seconds, ui.canvas);
        }
        let prize = Rect::around(view.area.at(0.5, view.pick(0.39, 0.27)), vec2(200.0, 234.0));
        let sprite = if winner.is_some() { "dingle/cup" } else { "dingle/versus" };
        ui.canvas.sprite(Sprite::new(sprite, prize).contained().turned(0.05 * ease::wave(ui.seconds * 0.7)));
        let (at, style) = (
            view.area.at(0.5, 0.09),
            theme.gilded(theme.sizes.huge * 1.2 * ease::overshoot(outcome.seconds / 0.35 + 0.1)),
        );
        match winner {
            Some(winner) => ui.canvas.text(
                format_args!("{} wins!", self.players[winner].name()),
                at,
                style.centred().within(view.area.size.x - 30.0),
            ),
            None => ui.canvas.text(outcome.verdict.headline, at, style.centred()),
        }

        ui.panel(panel);
        let mut inside = panel.grown(-16.0);
        for (well, line) in inside.cut_top(118.0, space.gap).columns::<2>(8.0).into_iter().zip(&outcome.verdict.tally) {
            ui.well(well);
            ui.canvas.text(line.label, well.at(0.5, 0.17), theme.label().coloured(Colour::WHITE).centred());
            draw_number(ui.canvas, line.count, Rect::around(well.at(0.5, 0.52), vec2(100.0, 52.0)), 0.5);
            ui.canvas.text(
                format_args!("{} points", Grouped(line.points)),
                well.at(0.5, 0.87),
                theme.small().centred(),
            );
        }
        ui.button(inside.cut_top(space.control, space.gap), outcome.retry_button().primary());
        let [leave, arcade] = inside.columns(space.gap);
        ui.button(leave, Button::new("leave", "Leave").icon("icons/back"));
        ui.button(arcade, Button::new("arcade", "Arcade").icon("icons/home"));
    }

    /// The second player fires with Confirm's key, and may still be hammering it.
    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        let fire = UserInput::Key(Key::Action(Action::Fire), Edge::Down);
        let is_confirm = *input == UserInput::Key(Key::Action(Action::Confirm), Edge::Down);
        self.outcome.input(if is_confirm { &fire } else { input }, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        self.outcome.act(act, cx);
    }
}
