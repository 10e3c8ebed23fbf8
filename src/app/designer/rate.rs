//! The dialog in which the bot plays a design many times, in the background, and proposes its stars.

use std::sync::Arc;
use std::time::Duration;

use glam::vec2;

use crate::base::Rect;
use crate::base::jobs::Pending;
use crate::engine::canvas::Shape;
use crate::game_api::rating::{self, ROUNDS, Rating};
use crate::game_api::{AnyLevel, Reply, Screen, Services};
use crate::sim::round::Status;
use crate::ui::{Act, Button, Ui};

const BARS: usize = 24;

pub struct RatingDialog {
    /// Closing the dialog drops these, which cancels the rounds not yet played.
    rounds: Vec<Pending<Status>>,
    rating: Rating,
}

impl RatingDialog {
    pub fn new(level: &Arc<dyn AnyLevel>, cx: &mut Services) -> Self {
        let play = |seed| {
            let level = level.clone();
            cx.jobs.compute(move || rating::play(&*level, seed))
        };
        Self { rounds: (1..=ROUNDS).map(play).collect(), rating: Rating::default() }
    }

    /// A histogram of the scores from 0 up, with the proposed stars marked on it.
    fn draw_spread(&self, area: Rect, ui: &mut Ui) {
        let (theme, colours) = (ui.theme, &ui.theme.colours);
        ui.well(area);
        let mut plot = area.grown(-18.0);
        let (marks, axis) = (plot.cut_top(52.0, 6.0), plot.cut_bottom(14.0, 6.0));
        let top = (self.rating.spread()[2].max(self.rating.stars()[2]) as f32 * 1.08 / 50.0).ceil().max(1.0) * 50.0;
        let mut counts = [0_u8; BARS];
        for &score in &self.rating.scores {
            counts[((score as f32 / top * BARS as f32) as usize).min(BARS - 1)] += 1;
        }
        let tallest = f32::from(counts.into_iter().max().unwrap_or(0).max(6));
        for (index, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            let bar = plot.cell(BARS, 1, 3.0, index).cut_bottom(plot.size.y * f32::from(count) / tallest, 0.0);
            ui.canvas.shape(Shape::rounded(bar, 4.0, colours.focus).down_to(colours.button[0]));
        }
        ui.canvas.shape(Shape::line(plot.at(0.0, 1.0), plot.max(), 2.0, colours.muted));
        ui.canvas.text(0, axis.at(0.0, 0.6), theme.small());
        ui.canvas.text("score", axis.at(0.5, 0.6), theme.small().centred());
        ui.canvas.text(top, axis.at(1.0, 0.6), theme.small().right());
        for (threshold, count) in self.rating.stars().into_iter().zip(1..).filter(|_| self.rounds.is_empty()) {
            let across = threshold as f32 / top;
            ui.canvas.shape(Shape::line(plot.at(across, 0.0), plot.at(across, 1.0), 2.0, colours.accent));
            // Thresholds can lie close together, so each label has a third of the width, and a line to its place.
            let label = marks.cell(3, 1, 0.0, count - 1);
            ui.canvas.shape(Shape::line(label.at(0.5, 0.62), plot.at(across, 0.0), 1.5, colours.accent.faded(0.5)));
            ui.stars(label.at(0.5, 0.22) - vec2(32.0, 0.0), 20.0, count);
            ui.canvas.text(threshold, label.at(0.5, 0.22) + vec2(4.0, 0.0), theme.body().coloured(colours.accent));
        }
    }
}

impl Screen for RatingDialog {
    fn name(&self) -> &'static str {
        "rate"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        let was_busy = !self.rounds.is_empty();
        self.rounds.retain(|round| round.take().map(|status| self.rating.add(status)).is_none());
        if was_busy && self.rounds.is_empty() {
            cx.sound("ui/star");
            cx.wanted_focus = Some("accept".into());
        }
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(680.0, 560.0), vec2(490.0, 600.0)), "The bot's rating");
        let [close, accept] = inside.cut_bottom(space.control, space.margin).columns(space.gap);
        let (played, progress) = (self.rating.scores.len(), inside.cut_top(24.0, space.gap));
        if self.rounds.is_empty() {
            let summary = format_args!("It cleared the level in {} of {played} rounds.", self.rating.wins);
            ui.canvas.text(summary, progress.centre(), theme.body().centred());
        } else {
            ui.meter(Rect::around(progress.centre(), vec2(progress.size.x, 12.0)), played as f32 / ROUNDS as f32);
        }
        let figures = inside.cut_bottom(58.0, space.gap).columns::<3>(0.0);
        for ((area, label), value) in figures.into_iter().zip(["Lowest", "Median", "Highest"]).zip(self.rating.spread())
        {
            ui.canvas.text(value, area.at(0.5, 0.35), theme.gilded(theme.sizes.heading).centred());
            ui.canvas.text(label, area.at(0.5, 0.88), theme.small().centred());
        }
        self.draw_spread(inside, ui);
        ui.button(close, Button::new("back", "Close"));
        ui.button(accept, Button::new("accept", "Use these stars").primary().enabled(self.rounds.is_empty()));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("accept") => cx.close_with(Reply::Stars(self.rating.stars())),
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
