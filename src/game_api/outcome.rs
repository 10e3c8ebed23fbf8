//! How a round ended, and what any screen that shows that can offer.

use std::ops::Range;
use std::time::Duration;

use super::{Driver, Launch, Reply, RoundReport, Route, Services};
use crate::base::{Rect, ease};
use crate::engine::audio::Effect;
use crate::engine::controls::{Edge, Key, UserInput};
use crate::sim::round::{Action, Status};
use crate::ui::{Act, Button, Grouped, Ui, short_text};

/// Fire does nothing on an end screen until it has been left alone for this long.
const HAMMERING_SECONDS: f32 = 0.9;

#[derive(Clone)]
pub struct Outcome {
    pub launch: Launch,
    pub status: Status,
    pub verdict: RoundReport,
    /// The replay's name, if the score is in the table.
    pub kept: Option<String>,
    /// How long it has been shown.
    pub seconds: f32,
    last_fired_at: f32,
}

impl Outcome {
    pub const COUNT_SECONDS: f32 = 0.9;

    pub fn new(launch: Launch, status: Status, verdict: RoundReport, kept: Option<String>) -> Self {
        Self { launch, status, verdict, kept, seconds: 0.0, last_fired_at: 0.0 }
    }

    /// Ticks while the score is counted up. Returns the seconds that have just been shown.
    pub fn advance(&mut self, elapsed: Duration, cx: &mut Services) -> Range<f32> {
        let span = self.seconds..self.seconds + elapsed.as_secs_f32();
        self.seconds = span.end;
        let is_counting = span.end < Self::COUNT_SECONDS && self.status.score != 0;
        if is_counting && (span.start * 16.0) as u32 != (span.end * 16.0) as u32 {
            cx.cues.play(Effect::new("ui/count").pitch(1.0 + 0.4 * span.end));
        }
        span
    }

    /// How much of `total` has been counted up, if its count waits for `earlier` others.
    pub fn counted(&self, total: i64, earlier: u8) -> i64 {
        let share = ease::out(self.seconds / Self::COUNT_SECONDS - f32::from(earlier));
        (total as f64 * f64::from(share)).round() as i64
    }

    /// From 0.
    pub fn rank(&self, cx: &Services) -> Option<usize> {
        self.launch.record(cx)?.rank_of(self.kept.as_ref()?)
    }

    pub fn is_record(&self, cx: &Services) -> bool {
        self.rank(cx) == Some(0) && self.status.score > 0
    }

    /// A line on where the score stands.
    pub fn standing(&self, cx: &Services) -> impl std::fmt::Display + use<> {
        let text = short_text;
        match (self.rank(cx), self.launch.record(cx).and_then(|record| record.scores.first())) {
            _ if self.is_record(cx) => text(format_args!("New best!")),
            (Some(rank @ 1..), Some(best)) => text(format_args!("Place {}, best {}", rank + 1, Grouped(best.score))),
            (_, Some(best)) => text(format_args!("Best {}", Grouped(best.score))),
            (_, None) => text(format_args!("{:.20}", self.launch.level.about().name)),
        }
    }

    pub fn retry_button(&self) -> Button<'static> {
        let is_replay = matches!(self.launch.driver, Driver::Tape(_));
        Button::new("retry", if is_replay { "Watch again" } else { self.verdict.again })
            .icon("icons/retry")
            .also("restart")
    }

    pub fn draw_ranking_buttons(&self, mut row: Rect, ui: &mut Ui, cx: &Services) {
        if self.kept.is_some() {
            let label = short_text(format_args!("Name: {}", cx.profile.player));
            ui.button(
                row.cut_left(row.size.x * 0.55, ui.theme.space.gap),
                Button::new("name", &label).icon("icons/design"),
            );
        }
        ui.button(row, Button::new("scores", "Top ten").icon("icons/trophy"));
    }

    /// Takes the restart key, and fire from someone who is still hammering it and would skip the screen unseen.
    pub fn input(&mut self, input: &UserInput, cx: &mut Services) -> bool {
        let is_late_shot = *input == UserInput::Key(Key::Action(Action::Fire), Edge::Down)
            && self.seconds - std::mem::replace(&mut self.last_fired_at, self.seconds) < HAMMERING_SECONDS;
        is_late_shot || retries(input, cx)
    }

    /// For the controls `name`, `scores`, `retry`, `retry-stage`, `next`, `leave` and `arcade`.
    pub fn act(&self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("name") => cx.go(Route::PlayerName(cx.profile.player.clone())),
            Some("scores") => self.launch.scores(self.kept.clone()).into_iter().for_each(|route| cx.go(route)),
            Some("back") => cx.close_with(Reply::Choice("leave")),
            Some(choice) => cx.close_with(Reply::Choice(choice)),
            None => {}
        }
    }

    /// Puts a name that has been entered on this score, and on those to come.
    pub fn reply(&self, reply: Reply, cx: &mut Services) {
        let (Reply::Text(name), Some(replay), Some((_, key))) =
            (reply, self.kept.clone(), self.launch.ranked_as.clone())
        else {
            return;
        };
        let game = self.launch.game.name();
        cx.change_profile(move |profile| {
            profile.player = name.trim().to_owned();
            for score in profile.level_mut(game, &key).scores.iter_mut().filter(|score| score.replay == replay) {
                score.name = name.trim().to_owned();
            }
        });
    }
}

/// The restart key also works in the dialogs over a round.
pub fn retries(input: &UserInput, cx: &mut Services) -> bool {
    let is_restart = *input == UserInput::Key(Key::Restart, Edge::Down);
    if is_restart {
        cx.close_with(Reply::Choice("retry"));
    }
    is_restart
}
