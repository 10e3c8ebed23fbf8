//! How a round went, and where to go from it.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::audio::Effect;
use crate::engine::canvas::effects::{Effects, Particle, ParticleLook};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::UserInput;
use crate::game_api::{NextLevel, Outcome, Reply, Screen, Services};
use crate::sim::round::State;
use crate::ui::{Act, Button, Focus, Grouped, Ui};

/// When each star lands, and how many semitones up it rings.
const STARS: [(f32, f32); 3] = [(0.45, 0.0), (0.75, 4.0), (1.05, 7.0)];
const RECORD_AT_SECONDS: f32 = 1.4;
const STAR_SIDE: f32 = 92.0;
const SPARKLE_UNIT: f32 = 40.0;

pub struct Results {
    outcome: Outcome,
    /// Placed from the middle star, in units of `SPARKLE_UNIT`.
    sparkles: Effects,
}

impl Results {
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, sparkles: Effects::new(0) }
    }

    fn earned(&self) -> usize {
        self.outcome.launch.level.about().stars_for(self.outcome.status.score)
    }

    fn star_offset(index: usize) -> Vec2 {
        vec2((index as f32 - 1.0) * (STAR_SIDE + 14.0), if index == 1 { -8.0 } else { 4.0 })
    }

    fn draw_stars(&self, area: Rect, thresholds: [i64; 3], ui: &mut Ui) {
        for (index, (lands_at, _)) in STARS.into_iter().enumerate() {
            let (centre, turn) = (area.at(0.5, 0.42) + Self::star_offset(index), (index as f32 - 1.0) * 0.16);
            ui.canvas.sprite(Sprite::square("icons/star-empty", centre, STAR_SIDE).turned(turn));
            if index < self.earned() {
                let swell = ease::overshoot((self.outcome.seconds - lands_at) / 0.25);
                ui.canvas.sprite(Sprite::square("icons/star", centre, STAR_SIDE).turned(turn).swollen(swell));
            }
            ui.canvas.text(
                thresholds[index],
                centre + vec2(0.0, STAR_SIDE * 0.62),
                ui.theme.small().outlined(ui.theme.colours.ink).centred(),
            );
        }
        ui.canvas.with(ui.canvas.pen.moved(area.at(0.5, 0.42)).scaled(SPARKLE_UNIT), |canvas| {
            self.sparkles.draw(canvas, self.outcome.seconds, false);
        });
    }

    /// A receipt, whose lines come in one after another.
    fn draw_tally(&self, area: Rect, ui: &mut Ui) {
        let (theme, colours, tally) = (ui.theme, &ui.theme.colours, &self.outcome.verdict.tally);
        ui.well(area);
        let mut inside = Rect::around(area.centre(), area.size - vec2(32.0, 12.0));
        let total = inside.cut_bottom(42.0, 0.0);
        ui.canvas.shape(Shape::line(total.min, total.at(1.0, 0.0), 1.5, colours.accent.faded(0.5)));
        ui.canvas.text("Total", total.at(0.0, 0.55), theme.label());
        ui.canvas.text(Grouped(self.counted()), total.at(1.0, 0.55), theme.label().coloured(colours.accent).right());
        let largest = tally.iter().map(|line| line.points.abs()).max().unwrap_or(0).max(1);
        for (index, line) in tally.iter().enumerate() {
            let row = inside.cell(1, tally.len(), 0.0, index);
            let comes_at = Outcome::COUNT_SECONDS * index as f32 / tally.len() as f32;
            let shown = ease::out((self.outcome.seconds - comes_at) / 0.3);
            let tint = [colours.warning, colours.muted, colours.accent][(line.points.signum() + 1) as usize];
            let length = (row.size.x + 16.0) * shown * line.points.abs() as f32 / largest as f32;
            let bar = Rect::around(
                row.at(0.0, 0.5) + vec2(length / 2.0 - 8.0, 0.0),
                vec2(length, (row.size.y - 5.0).min(44.0)),
            );
            ui.canvas.shape(Shape::rounded(bar, 8.0, colours.button[1].faded(0.6)));
            ui.canvas.text(line.label, row.at(0.0, 0.5), theme.body());
            ui.canvas.text(
                format_args!("× {}", line.count),
                row.at(0.72, 0.5),
                theme.body().coloured(colours.muted).right(),
            );
            ui.canvas.text(Grouped(line.points), row.at(1.0, 0.5), theme.body().coloured(tint).right());
        }
    }

    fn counted(&self) -> i64 {
        self.outcome.counted(self.outcome.status.score, 0)
    }

    fn draw_standing(&self, area: Rect, ui: &mut Ui, cx: &Services) {
        let colours = &ui.theme.colours;
        let style = ui.theme.label().coloured(colours.muted).centred().within(area.size.x);
        let swell = ease::overshoot((self.outcome.seconds - RECORD_AT_SECONDS) / 0.25);
        let style = if self.outcome.is_record(cx) { style.coloured(colours.focus).scaled(swell * 1.15) } else { style };
        ui.canvas.text(self.outcome.standing(cx), area.centre(), style);
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let span = self.outcome.advance(elapsed, cx);
        for (index, (lands_at, semitones)) in STARS.into_iter().enumerate().take(self.earned()) {
            if span.contains(&lands_at) {
                cx.cues.play(Effect::new("ui/star").pitch(libm::exp2f(semitones / 12.0)));
                let sparkle = Particle::new(
                    ParticleLook::Twinkle,
                    lands_at,
                    Self::star_offset(index) / SPARKLE_UNIT,
                    Colour::hex(0xffe9a8),
                );
                self.sparkles.burst(Particle { size: 0.6, lifetime: 0.8, ..sparkle }, 10, 2.0);
            }
        }
        if self.outcome.is_record(cx) && span.contains(&RECORD_AT_SECONDS) {
            cx.sound("ui/record");
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let has_next = !matches!(self.outcome.launch.sequel, NextLevel::None);
        let lines = self.outcome.verdict.tally.len().clamp(3, 6) as f32;
        let sizes = [vec2(860.0, 440.0 + 20.0 * lines), vec2(490.0, 570.0 + 36.0 * lines + 66.0 * f32::from(has_next))];
        let mut inside = ui.dialog(ui.view.centred(sizes[0], sizes[1]), self.outcome.verdict.headline);
        let mut footer =
            inside.cut_bottom(ui.view.pick(1.0, if has_next { 2.2 } else { 1.0 }) * space.control, space.margin);
        let mut summary =
            if ui.view.is_wide { inside.cut_left(370.0, space.margin) } else { inside.cut_top(240.0, space.gap) };

        let glory = self.earned() as f32 + f32::from(self.outcome.is_record(cx));
        let beams = theme.colours.accent.faded(0.11 * glory * ease::out(self.outcome.seconds - STARS[0].0));
        ui.rays(summary.at(0.5, 0.3), ui.view.pick(380.0, 300.0), beams);
        summary.cut_top(ui.view.pick(26.0, 0.0), 0.0);
        summary.cut_bottom(ui.view.pick(16.0, 0.0), 0.0);
        match self.outcome.launch.level.about().stars {
            Some(thresholds) => self.draw_stars(summary.cut_top(124.0, 0.0), thresholds, ui),
            None => {
                let is_proud = self.outcome.status.state == State::Won || self.outcome.is_record(cx);
                let tint = if is_proud { theme.colours.accent } else { theme.colours.muted.faded(0.4) };
                ui.icon("icons/trophy", summary.cut_top(124.0, 0.0).centre(), STAR_SIDE, tint);
            }
        }
        self.draw_standing(summary.cut_bottom(36.0, 0.0), ui, cx);
        let figures = theme.gilded(theme.sizes.huge * ui.view.pick(1.45, 1.15)).centred().within(summary.size.x);
        ui.canvas.text(Grouped(self.counted()), summary.centre(), figures);

        let standing = self.outcome.launch.ranked_as.as_ref().map(|_| inside.cut_bottom(48.0, space.gap));
        self.draw_tally(inside, ui);
        standing.into_iter().for_each(|row| self.outcome.draw_ranking_buttons(row, ui, cx));

        let (retry, next) = (self.outcome.retry_button(), Button::new("next", "Next level").icon("icons/next"));
        let leads_on = has_next && (self.outcome.status.state == State::Won || self.earned() > 0);
        if has_next {
            let area = if ui.view.is_wide {
                footer.cut_right(250.0, space.gap)
            } else {
                footer.cut_top(space.control, space.gap)
            };
            ui.button(area, if leads_on { next.primary() } else { next });
        }
        let [leave_area, retry_area] = footer.columns(space.gap);
        ui.button(leave_area, Button::new("leave", "Leave").icon("icons/home"));
        ui.button(retry_area, if leads_on { retry } else { retry.primary() });
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        self.outcome.input(input, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        self.outcome.act(act, cx);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        self.outcome.reply(reply, cx);
    }
}
