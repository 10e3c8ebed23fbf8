//! The dialog in which the bots play a design many times, in the background, and propose its stars.

use std::sync::Arc;
use std::time::Duration;

use glam::vec2;

use crate::base::Rect;
use crate::base::jobs::Pending;
use crate::engine::canvas::Shape;
use crate::game_api::rating::{self, ROUNDS, RatedRound, Rating};
use crate::game_api::{AnyLevel, Reply, Screen, ScreenInfo, Services};
use crate::sim::round::BotSkill;
use crate::ui::{Align, Builder, Node, Painter, Text, Ui, msg};

const BARS: usize = 24;
const BAR_GAP: f32 = 3.0;
/// The room above the histogram that the lines from the stars' labels cross.
const LEADER_HEIGHT: f32 = 26.0;

pub struct RatingDialog {
    /// Closing the dialog drops these, which cancels the rounds not yet played.
    rounds: Vec<(Option<BotSkill>, Pending<RatedRound>)>,
    /// The usual bot plays only a classic level.
    usual: Option<Rating>,
    of_skills: [Rating; BotSkill::ALL.len()],
    reply: fn([i64; 3]) -> Reply,
}

pub enum RatingAction {
    Accept,
    Close,
}

impl RatingDialog {
    /// `reply` is given the star thresholds, if the player accepts them.
    pub fn new(level: &Arc<dyn AnyLevel>, reply: fn([i64; 3]) -> Reply, cx: &mut Services) -> Self {
        let usual = level.mission().is_none().then(Rating::default);
        let bots = usual.iter().map(|_| None).chain(BotSkill::ALL.into_iter().rev().map(Some));
        let rounds = bots.flat_map(|skill| (1..=ROUNDS).map(move |seed| (skill, seed))).map(|(skill, seed)| {
            let level = level.clone();
            (skill, cx.jobs.compute(move || rating::play(&*level, seed, skill)))
        });
        Self { rounds: rounds.collect(), usual, of_skills: Default::default(), reply }
    }

    /// The rating that the stars come from, which in a mission is the expert's.
    fn rating(&self) -> &Rating {
        self.usual.as_ref().unwrap_or(&self.of_skills[BotSkill::Expert as usize])
    }

    /// There are none until that rating is complete, and none for a mission that the expert never won.
    fn stars(&self) -> Option<[i64; 3]> {
        let rating = Some(self.rating()).filter(|rating| rating.scores.len() as u64 == ROUNDS)?;
        if self.usual.is_some() { Some(rating.stars()) } else { rating.mission_stars() }
    }

    fn is_done(&self) -> bool {
        self.rounds.is_empty()
    }

    /// The round number at which the histogram's axis ends.
    fn axis_end(&self) -> f32 {
        let ([.., highest], [.., three]) = (self.rating().spread(), self.stars().unwrap_or_default());
        (highest.max(three) as f32 * 1.08 / 50.0).ceil().max(1.0) * 50.0
    }

    /// How often each skill has won so far.
    fn wins<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let names =
            [msg!("designer-rating-careless"), msg!("designer-rating-ordinary"), msg!("designer-rating-expert")];
        ui.grid(3).children(names.into_iter().zip(&self.of_skills).map(|(name, rating)| {
            let (wins, rounds) = (rating.wins(), rating.scores.len());
            let meter = ui.scene(move |painter, area| painter.meter(area, wins as f32 / ROUNDS as f32)).height(10.0);
            let count =
                ui.readout(msg!("designer-rating-wins", wins = wins, rounds = rounds), ui.theme.small().centred());
            let name = ui.readout(name, ui.theme.body().centred());
            ui.column().well().gap(6.0).padding_xy(12.0, 8.0).child(name).child(meter).child(count)
        }))
    }

    fn caption(&self) -> Text<'static> {
        match (&self.usual, self.stars()) {
            (Some(_), _) => msg!("designer-rating-of-usual"),
            (None, None) if self.is_done() => msg!("designer-rating-never-won"),
            (None, _) => msg!("designer-rating-of-expert"),
        }
    }

    /// A histogram of the scores from 0 up, with the proposed stars marked on it.
    fn chart<'a>(&'a self, ui: &Builder<'a>) -> Node<'a> {
        let (theme, small) = (ui.theme, ui.theme.small());
        let thresholds = self.stars().unwrap_or_default().into_iter().zip(1..).map(|(threshold, count)| {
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
            .height((250.0, 310.0))
            .child(ui.readout(self.caption(), small.coloured(theme.colours.text).centred()))
            .child(ui.grid(3).gap(0.0).children(thresholds).faded(f32::from(self.stars().is_some())))
            .child(ui.scene(|painter, area| self.paint_histogram(painter, area)).grow())
            .child(ui.grid(3).children(axis))
    }

    fn paint_histogram(&self, painter: &mut Painter, area: Rect) {
        let (colours, end, leaders) = (&painter.theme.colours, self.axis_end(), vec2(0.0, LEADER_HEIGHT));
        let plot = Rect::new(area.min + leaders, area.size - leaders);
        let mut counts = [0_u8; BARS];
        for &score in &self.rating().scores {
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
        for (index, threshold) in self.stars().into_iter().flatten().enumerate() {
            // Thresholds can lie close together, so each label has a third of the width, and a line to its place.
            let (label, across) = (area.at((index as f32 + 0.5) / 3.0, 0.0), threshold as f32 / end);
            painter.canvas.shape(Shape::line(plot.at(across, 0.0), plot.at(across, 1.0), 2.0, colours.accent));
            painter.canvas.shape(Shape::line(label, plot.at(across, 0.0), 1.5, colours.accent.faded(0.5)));
        }
    }

    fn spread<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let labels = [msg!("designer-rating-lowest"), msg!("designer-rating-median"), msg!("designer-rating-highest")];
        ui.grid(3).children(labels.into_iter().zip(self.rating().spread()).map(|(label, score)| {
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
            ui.button("accept", RatingAction::Accept, msg!("designer-rating-accept"))
                .primary()
                .enabled(self.stars().is_some()),
        ];
        let content = ui
            .column()
            .child(self.wins(&ui))
            .child(self.chart(&ui))
            .child(self.spread(&ui))
            .child(ui.grid(2).margin_top(ui.theme.space.gap).children(buttons));
        ui.dialog(msg!("designer-rating-title"), (680.0, 490.0), content)
    }

    fn act(&mut self, action: RatingAction, cx: &mut Services) {
        match action {
            RatingAction::Accept => self.stars().into_iter().for_each(|stars| cx.close_with((self.reply)(stars))),
            RatingAction::Close => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        let had_stars = self.stars().is_some();
        self.rounds.retain(|(skill, round)| {
            let Some(round) = round.take() else { return true };
            match skill {
                Some(skill) => self.of_skills[*skill as usize].add(round),
                None => self.usual.get_or_insert_default().add(round),
            }
            false
        });
        if self.stars().is_some() && !had_stars {
            cx.sound("ui/star");
            cx.focus("accept");
        }
    }
}
