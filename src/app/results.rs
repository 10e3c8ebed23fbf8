//! How a round went, and where to go from it.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::audio::Effect;
use crate::canvas::effects::{Effects, Look, Particle};
use crate::canvas::{Colour, Rect, Sprite, ease};
use crate::kit::{Context, Outcome, Reply, Screen, Sequel};
use crate::round::State;
use crate::ui::{Act, Button, Focus, Ui, UserInput, short_text};

const COUNT_SECONDS: f32 = 0.9;
/// When each star lands, and how many semitones up it rings.
const STARS: [(f32, f32); 3] = [(0.45, 0.0), (0.75, 4.0), (1.05, 7.0)];
const RECORD_AT_SECONDS: f32 = 1.4;
const STAR_SIDE: f32 = 84.0;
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
            ui.canvas.text(thresholds[index], centre + vec2(0.0, STAR_SIDE * 0.62), ui.theme.small().centred());
        }
        ui.canvas.with(ui.canvas.pen.moved(area.at(0.5, 0.42)).scaled(SPARKLE_UNIT), |canvas| {
            self.sparkles.draw(canvas, self.outcome.seconds, false);
        });
    }

    fn draw_tally(&self, area: Rect, ui: &mut Ui) {
        let theme = ui.theme;
        ui.well(area);
        for (index, line) in self.outcome.verdict.tally.iter().enumerate() {
            let row = Rect::around(
                area.centre(),
                (area.size - 24.0).min(vec2(f32::MAX, 56.0 * self.outcome.verdict.tally.len() as f32)),
            )
            .cell(1, self.outcome.verdict.tally.len(), 0.0, index);
            let style = if line.points == 0 { theme.body().coloured(theme.colours.muted) } else { theme.body() };
            ui.canvas.text(line.label, row.at(0.02, 0.5), style);
            ui.canvas.text(
                format_args!("× {}", line.count),
                row.at(0.7, 0.5),
                style.coloured(theme.colours.muted).right(),
            );
            let points = match line.points {
                ..0 => style.coloured(theme.colours.warning),
                0 => style,
                1.. => style.coloured(theme.colours.accent),
            };
            ui.canvas.text(line.points, row.at(0.98, 0.5), points.right());
        }
    }

    fn draw_standing(&self, area: Rect, ui: &mut Ui, cx: &Context) {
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

    fn update(&mut self, elapsed: Duration, cx: &mut Context) {
        let span = self.outcome.seconds..self.outcome.seconds + elapsed.as_secs_f32();
        self.outcome.seconds = span.end;
        if span.end < COUNT_SECONDS
            && self.outcome.status.score != 0
            && (span.start * 16.0) as u32 != (span.end * 16.0) as u32
        {
            cx.cues.play(Effect::new("ui/count").pitch(1.0 + 0.4 * span.end));
        }
        for (index, (lands_at, semitones)) in STARS.into_iter().enumerate().take(self.earned()) {
            if span.contains(&lands_at) {
                cx.cues.play(Effect::new("ui/star").pitch(libm::exp2f(semitones / 12.0)));
                let sparkle = Particle::new(
                    Look::Twinkle,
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

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside =
            ui.dialog(ui.view.centred(vec2(780.0, 480.0), vec2(480.0, 800.0)), self.outcome.verdict.headline);
        let has_next = !matches!(self.outcome.launch.sequel, Sequel::None);
        let mut footer =
            inside.cut_bottom(ui.view.pick(1.0, if has_next { 2.2 } else { 1.0 }) * space.control, space.margin);
        let mut summary =
            if ui.view.is_wide { inside.cut_left(340.0, space.margin) } else { inside.cut_top(240.0, space.gap) };

        match self.outcome.launch.level.about().stars {
            Some(thresholds) => self.draw_stars(summary.cut_top(124.0, 0.0), thresholds, ui),
            None => {
                let is_proud = self.outcome.status.state == State::Won || self.outcome.is_record(cx);
                let tint = if is_proud { theme.colours.accent } else { theme.colours.muted.faded(0.4) };
                ui.icon("icons/trophy", summary.cut_top(124.0, 0.0).centre(), STAR_SIDE, tint);
            }
        }
        self.draw_standing(summary.cut_bottom(36.0, 0.0), ui, cx);
        let counted =
            (self.outcome.status.score as f64 * f64::from(ease::out(self.outcome.seconds / COUNT_SECONDS))).round();
        ui.canvas.text(counted as i64, summary.centre(), theme.gilded(theme.sizes.huge * 1.2).centred());

        let mut standing = self.outcome.launch.ranked_as.as_ref().map(|_| inside.cut_bottom(48.0, space.gap));
        self.draw_tally(inside, ui);
        if let Some(row) = &mut standing {
            if self.outcome.kept.is_some() {
                let label = short_text(format_args!("Name: {}", cx.profile.player));
                ui.button(row.cut_left(row.size.x * 0.55, space.gap), Button::new("name", &label).icon("icons/design"));
            }
            ui.button(*row, Button::new("scores", "Top ten").icon("icons/trophy"));
        }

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

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Context) -> bool {
        self.outcome.input(input, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        self.outcome.act(act, cx);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        self.outcome.reply(reply, cx);
    }
}
