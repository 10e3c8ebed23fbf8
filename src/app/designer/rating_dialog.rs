//! The dialog in which the bot plays a design many times, in the background, and proposes its stars.

use std::sync::Arc;
use std::time::Duration;

use glam::vec2;

use crate::base::Rect;
use crate::base::jobs::Pending;
use crate::engine::canvas::Shape;
use crate::game_api::rating::{self, ROUNDS, RatedRound, Rating};
use crate::game_api::{AnyLevel, Reply, Screen, ScreenInfo, Services};
use crate::ui::{Align, Builder, Node, Painter, Ui, msg};

const BARS: usize = 24;
const BAR_GAP: f32 = 3.0;
/// The room above the histogram that the lines from the stars' labels cross.
const LEADER_HEIGHT: f32 = 26.0;

pub struct RatingDialog {
    /// Closing the dialog drops these, which cancels the rounds not yet played.
    rounds: Vec<Pending<RatedRound>>,
    rating: Rating,
    reply: fn([i64; 3]) -> Reply,
}

pub enum RatingAction {
    Accept,
    Close,
}

impl RatingDialog {
    /// `reply` is given the star thresholds, if the player accepts them.
    pub fn new(level: &Arc<dyn AnyLevel>, reply: fn([i64; 3]) -> Reply, cx: &mut Services) -> Self {
        let play = |seed| {
            let level = level.clone();
            cx.jobs.compute(move || rating::play(&*level, seed, None))
        };
        Self { rounds: (1..=ROUNDS).map(play).collect(), rating: Rating::default(), reply }
    }

    fn is_done(&self) -> bool {
        self.rounds.is_empty()
    }

    /// The round number at which the histogram's axis ends.
    fn axis_end(&self) -> f32 {
        let [.., highest] = self.rating.spread();
        (highest.max(self.rating.stars()[2]) as f32 * 1.08 / 50.0).ceil().max(1.0) * 50.0
    }

    /// A meter while the bot plays, and then how often it won.
    fn progress<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let played = self.rating.scores.len();
        let progress = if self.is_done() {
            ui.label(
                msg!("designer-rating-wins", wins = self.rating.wins(), rounds = played),
                ui.theme.body().centred(),
            )
        } else {
            ui.scene(move |painter, area| painter.meter(area, played as f32 / ROUNDS as f32)).height(12.0)
        };
        ui.column().min_height(28.0).justify(Align::Centre).child(progress)
    }

    /// A histogram of the scores from 0 up, with the proposed stars marked on it.
    fn chart<'a>(&'a self, ui: &Builder<'a>) -> Node<'a> {
        let (theme, small) = (ui.theme, ui.theme.small());
        let thresholds = self.rating.stars().into_iter().zip(1..).map(|(threshold, count)| {
            let stars = ui.scene(move |painter, area| painter.stars(area.centre(), 20.0, count)).width(60.0);
            let score = ui.readout(threshold, theme.body().coloured(theme.colours.accent));
            ui.row().gap(6.0).child(ui.row().share(1.2).justify(Align::End).child(stars)).child(score.share(1.0))
        });
        let axis = [
            ui.readout(0, small),
            ui.readout(msg!("designer-rating-axis"), small.centred()),
            ui.readout(self.axis_end() as i64, small.right()),
        ];
        ui.column()
            .well()
            .gap(4.0)
            .padding_xy(18.0, 14.0)
            .height((270.0, 310.0))
            .child(ui.grid(3).gap(0.0).children(thresholds).faded(f32::from(self.is_done())))
            .child(ui.scene(|painter, area| self.paint_histogram(painter, area)).grow())
            .child(ui.grid(3).children(axis))
    }

    fn paint_histogram(&self, painter: &mut Painter, area: Rect) {
        let (colours, end, leaders) = (&painter.theme.colours, self.axis_end(), vec2(0.0, LEADER_HEIGHT));
        let plot = Rect::new(area.min + leaders, area.size - leaders);
        let mut counts = [0_u8; BARS];
        for &score in &self.rating.scores {
            counts[((score as f32 / end * BARS as f32) as usize).min(BARS - 1)] += 1;
        }
        let tallest = f32::from(counts.into_iter().max().unwrap_or(0).max(6));
        for (index, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            let size = vec2(plot.size.x / BARS as f32 - BAR_GAP, plot.size.y * f32::from(count) / tallest);
            let foot = plot.at((index as f32 + 0.5) / BARS as f32, 1.0);
            let bar = Rect::new(foot - size * vec2(0.5, 1.0), size);
            painter.canvas.shape(Shape::rounded(bar, 4.0, colours.focus).down_to(colours.button[0]));
        }
        painter.canvas.shape(Shape::line(plot.at(0.0, 1.0), plot.max(), 2.0, colours.muted));
        for (index, threshold) in self.rating.stars().into_iter().enumerate().filter(|_| self.is_done()) {
            // Thresholds can lie close together, so each label has a third of the width, and a line to its place.
            let (label, across) = (area.at((index as f32 + 0.5) / 3.0, 0.0), threshold as f32 / end);
            painter.canvas.shape(Shape::line(plot.at(across, 0.0), plot.at(across, 1.0), 2.0, colours.accent));
            painter.canvas.shape(Shape::line(label, plot.at(across, 0.0), 1.5, colours.accent.faded(0.5)));
        }
    }

    fn spread<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let labels = [msg!("designer-rating-lowest"), msg!("designer-rating-median"), msg!("designer-rating-highest")];
        ui.grid(3).children(labels.into_iter().zip(self.rating.spread()).map(|(label, score)| {
            let score = ui.readout(score, ui.theme.gilded(ui.theme.sizes.heading).centred());
            ui.column().gap(0.0).child(score).child(ui.label(label, ui.theme.small().centred()))
        }))
    }
}

impl Screen for RatingDialog {
    type Action = RatingAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("rate")
    }

    fn view<'a>(&'a self, ui: Ui<'a, RatingAction>, _cx: &'a Services) -> Node<'a> {
        let buttons = [
            ui.back_button(RatingAction::Close, msg!("designer-rating-close")),
            ui.button("accept", RatingAction::Accept, msg!("designer-rating-accept")).primary().enabled(self.is_done()),
        ];
        let content = ui
            .column()
            .child(self.progress(&ui))
            .child(self.chart(&ui))
            .child(self.spread(&ui))
            .child(ui.grid(2).margin_top(ui.theme.space.gap).children(buttons));
        ui.dialog(msg!("designer-rating-title"), (680.0, 490.0), content)
    }

    fn act(&mut self, action: RatingAction, cx: &mut Services) {
        match action {
            RatingAction::Accept => cx.close_with((self.reply)(self.rating.stars())),
            RatingAction::Close => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        let was_done = self.is_done();
        self.rounds.retain(|round| round.take().map(|status| self.rating.add(status)).is_none());
        if self.is_done() && !was_done {
            cx.sound("ui/star");
            cx.focus("accept");
        }
    }
}
