//! The pop-up that counts up score and pay, and offers the ways on.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::widgets::{draw_board, draw_dish};
use crate::base::{Colour, Rect};
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::{Driver, Outcome, Reply, Screen, Services};
use crate::games::sushi::cashier::{DIAMONDS, GOLD, is_built_in_mode, new_game_question};
use crate::games::sushi::rules::Pet;
use crate::games::sushi::view::PetPose;
use crate::games::sushi::wallet::Wallet;
use crate::sim::round::State;
use crate::ui::{Act, Button, Focus, Grouped, Ui};

pub struct SushiResults {
    outcome: Outcome,
    pet: Pet,
}

impl SushiResults {
    pub fn new(outcome: Outcome, cx: &Services) -> Self {
        Self { pet: cx.profile.own::<Wallet>(outcome.launch.game.name()).pet, outcome }
    }

    /// Asks first if a new game would end a run that can still go on, and returns whether it has asked. The question
    /// opens over this screen, so that Cancel leads back here.
    fn ask_before_new_game(&self, cx: &mut Services) -> bool {
        let launch = &self.outcome.launch;
        let point = launch.record(cx).and_then(|record| record.resume.as_ref());
        let Some(point) = point.filter(|_| launch.driver == Driver::Person) else { return false };
        cx.go(new_game_question(point.stages_passed, is_built_in_mode(launch, cx) && !launch.is_practice));
        true
    }
}

impl Screen for SushiResults {
    fn name(&self) -> &'static str {
        "results"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        // The score is counted first, and the pay after it.
        let span = self.outcome.advance(elapsed, cx);
        if span.contains(&Outcome::COUNT_SECONDS) && self.outcome.verdict.tally.iter().any(|line| line.label == GOLD) {
            cx.sound("sushi/coins");
        }
        if span.contains(&(2.0 * Outcome::COUNT_SECONDS)) && self.outcome.is_record(cx) {
            cx.sound("ui/record");
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space, outcome) = (ui.theme, ui.theme.space, &self.outcome);
        let (tally, is_ranked) = (&outcome.verdict.tally, outcome.launch.ranked_as.is_some());
        let can_restart_level =
            outcome.status.state == State::Lost && outcome.launch.driver == Driver::Person && is_ranked;
        let extras = [(!tally.is_empty(), 92.0), (is_ranked, 60.0), (can_restart_level, 68.0)];
        let size =
            vec2(490.0, 350.0 + extras.into_iter().filter_map(|(has, height)| has.then_some(height)).sum::<f32>());
        let mut inside = draw_board(ui.view.centred(size, size), outcome.verdict.headline, ui);

        let mut summary = inside.cut_top(164.0, space.gap);
        let pose = if outcome.status.state == State::Lost { PetPose::Sad } else { PetPose::Happy };
        let seat = summary.cut_left(170.0, 0.0);
        ui.rays(
            seat.centre(),
            230.0,
            theme.colours.accent.faded(if matches!(pose, PetPose::Happy) { 0.4 } else { 0.0 }),
        );
        self.pet.draw(pose, seat, ui.seconds, ui.canvas);
        ui.canvas.text(
            Grouped(outcome.counted(outcome.status.score, 0)),
            summary.at(0.5, 0.42),
            theme.gilded(theme.sizes.huge).centred().within(summary.size.x),
        );
        let tint = if outcome.is_record(cx) { theme.colours.focus } else { theme.colours.muted };
        ui.canvas.text(
            outcome.standing(cx),
            summary.at(0.5, 0.76),
            theme.label().coloured(tint).centred().within(summary.size.x),
        );

        let row = if tally.is_empty() { Rect::default() } else { inside.cut_top(80.0, space.gap) };
        for (index, line) in tally.iter().enumerate() {
            let well = row.cell(tally.len(), 1, 8.0, index);
            draw_dish(well, ui);
            let sprite = match line.label {
                GOLD => "sushi/coin",
                DIAMONDS => "sushi/diamond",
                _ => "icons/star",
            };
            ui.icon(sprite, well.at(0.5, 0.38) - Vec2::X * 40.0, 40.0, Colour::WHITE);
            ui.canvas.text(
                outcome.counted(line.count, 1),
                well.at(0.5, 0.38) - Vec2::X * 14.0,
                theme.gilded(theme.sizes.heading).within(well.size.x / 2.0 + 8.0),
            );
            ui.canvas.text(line.label, well.at(0.5, 0.8), theme.small().centred());
        }
        if is_ranked {
            outcome.draw_ranking_buttons(inside.cut_top(48.0, space.gap), ui, cx);
        }
        if can_restart_level {
            ui.button(
                inside.cut_top(space.control, space.gap),
                Button::new("retry-stage", "Restart level, for free").icon("icons/undo").primary(),
            );
        }
        let [leave, again] = inside.cut_top(space.control, 0.0).columns(space.gap);
        let (done, retry) = (Button::new("leave", "Leave").icon("icons/home"), outcome.retry_button());
        let (is_finished, leads) = (outcome.status.state == State::Won, !can_restart_level);
        ui.button(leave, if leads && is_finished { done.primary() } else { done });
        ui.button(again, if leads && !is_finished { retry.primary() } else { retry });
        // A paid round has a receipt, and the next costs as much.
        if tally.iter().any(|line| line.label == GOLD) {
            ui.icon("sushi/strength", again.at(1.0, 0.0) + vec2(-8.0, 4.0), 34.0, Colour::WHITE);
        }
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        let is_restart = *input == UserInput::Key(Key::Restart, Edge::Down);
        (is_restart && self.ask_before_new_game(cx)) || self.outcome.input(input, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if !(act.pressed() == Some("retry") && self.ask_before_new_game(cx)) {
            self.outcome.act(act, cx);
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        match reply {
            Reply::Choice("retry-anyway") => cx.close_with(reply),
            _ => self.outcome.reply(reply, cx),
        }
    }
}
