//! The end screen's look for a mission, and in a game that brings none: stars, the score, and how it adds up.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::shortfall::Shortfall;
use crate::base::{Colour, Rect, ease};
use crate::engine::audio::SoundEffect;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{EndingButtons, EndingStyle, Outcome, Services};
use crate::sim::round::{MissionProgress, RoundState};
use crate::ui::{Align, Builder, Node, Painter, Ui, msg};

/// When each star lands, and how many semitones up it rings.
const STARS: [(f32, f32); 3] = [(0.45, 0.0), (0.75, 4.0), (1.05, 7.0)];
const STAR_SIDE: f32 = 92.0;
const SPARKLE_UNIT: f32 = 40.0;

pub struct TallyStyle {
    /// Placed from the middle star, in units of `SPARKLE_UNIT`.
    sparkles: ParticleEffects,
    /// A mission that was not won shows this in place of the tally.
    shortfall: Option<Shortfall>,
}

impl Default for TallyStyle {
    fn default() -> Self {
        Self { sparkles: ParticleEffects::new(0), shortfall: None }
    }
}

fn star_offset(index: usize) -> Vec2 {
    vec2((index as f32 - 1.0) * (STAR_SIDE + 14.0), if index == 1 { -8.0 } else { 4.0 })
}

impl TallyStyle {
    pub fn of_mission(progress: &MissionProgress, outcome: &Outcome, cx: &Services) -> Self {
        let shortfall = (outcome.status.state != RoundState::Won).then(|| Shortfall::new(progress, cx));
        Self { shortfall, ..Self::default() }
    }

    /// The level's stars, or a cup if it has none.
    fn paint_award(&self, outcome: &Outcome, painter: &mut Painter, area: Rect) {
        let (theme, colours) = (painter.theme, &painter.theme.colours);
        let glory = outcome.stars() as f32 + f32::from(outcome.is_record());
        let beams = colours.accent.faded(0.11 * glory * ease::out(outcome.seconds - STARS[0].0));
        painter.rays(area.at(0.5, 0.58), painter.viewport.pick(380.0, 300.0), beams);
        let Some(thresholds) = outcome.launch.level.about().stars else {
            let is_proud = outcome.status.state == RoundState::Won || outcome.is_record();
            let tint = if is_proud { colours.accent } else { colours.muted.faded(0.4) };
            return painter.icon("icons/trophy", area.centre(), STAR_SIDE, tint);
        };
        for (index, (lands_at, _)) in STARS.into_iter().enumerate() {
            let (centre, turn) = (area.at(0.5, 0.42) + star_offset(index), (index as f32 - 1.0) * 0.16);
            painter.canvas.sprite(Sprite::square("icons/star-empty", centre, STAR_SIDE).turned(turn));
            if index < outcome.stars() {
                let swell = ease::overshoot((outcome.seconds - lands_at) / 0.25);
                painter.canvas.sprite(Sprite::square("icons/star", centre, STAR_SIDE).turned(turn).scaled(swell));
            }
            let style = theme.small().outlined(colours.ink).centred();
            let is_for_win = index == 0 && outcome.launch.level.mission().is_some();
            let condition = if is_for_win { msg!("mission-star-for-win") } else { thresholds[index].into() };
            painter.text(condition, centre + vec2(0.0, STAR_SIDE * 0.62), style);
        }
        let pen = painter.canvas.pen.moved(area.at(0.5, 0.42)).scaled(SPARKLE_UNIT);
        painter.with(pen, |painter| self.sparkles.draw(painter.canvas, outcome.seconds, false, painter.catalogue));
    }

    fn summary<'a>(&'a self, ui: &Builder<'a>, outcome: &'a Outcome) -> Node<'a> {
        let (theme, award) =
            (ui.theme, ui.scene(|painter, area| self.paint_award(outcome, painter, area)).height(124.0));
        let standing = match outcome.is_record() {
            true => ui
                .readout(outcome.standing(), theme.label().coloured(theme.colours.focus).centred())
                .scaled(1.15 * ease::overshoot((outcome.seconds - self.options().record_seconds) / 0.25)),
            false => ui.readout(outcome.standing(), theme.label().coloured(theme.colours.muted).centred()),
        };
        let figures = theme.gilded(theme.sizes.huge * ui.viewport.pick(1.45, 1.15)).centred();
        ui.column()
            .gap(0.0)
            .width((370.0, 0.0))
            .justify(Align::Centre)
            .child(if outcome.stars() > 0 {
                ui.spoken_as(award, msg!("map-stars", stars = outcome.stars()))
            } else {
                award
            })
            .child(ui.readout(outcome.counted_score(), figures).height((124.0, 84.0)))
            .child(standing)
    }
}

/// How the score adds up. The lines' bars come in one after another.
fn tally<'a>(ui: &Builder<'a>, outcome: &Outcome) -> Node<'a> {
    let (theme, colours, lines) = (ui.theme, &ui.theme.colours, &outcome.report.tally);
    let largest = lines.iter().map(|line| line.points.abs()).max().unwrap_or(0).max(1);
    let rows = lines.iter().enumerate().map(|(index, line)| {
        let comes_at = Outcome::COUNT_SECONDS * index as f32 / lines.len() as f32;
        let share = ease::out((outcome.seconds - comes_at) / 0.3) * line.points.abs() as f32 / largest as f32;
        let tint = [colours.warning, colours.muted, colours.accent][(line.points.signum() + 1) as usize];
        // A line that only counts something would seem to have been short-changed by a 0.
        let points = ui.label(line.points, theme.body().coloured(tint).right()).shown(line.points != 0);
        ui.row()
            .grow()
            .min_height((40.0, 35.0))
            .paint(move |painter, row| {
                let size = vec2((row.size.x + 16.0) * share, (row.size.y - 5.0).min(44.0));
                let bar = Rect::around(row.at(0.0, 0.5) + vec2(size.x / 2.0 - 8.0, 0.0), size);
                painter.canvas.shape(Shape::rounded(bar, 8.0, colours.button[1].faded(0.6)));
            })
            .child(ui.label(line.label, theme.body()).grow())
            .child(ui.label(msg!("times", count = line.count), theme.body().coloured(colours.muted).right()))
            .child(ui.column().justify(Align::Centre).min_width(94.0).child(points))
    });
    let total = ui
        .row()
        .min_height(42.0)
        .paint(|painter, row| {
            painter.canvas.shape(Shape::line(row.min, row.at(1.0, 0.0), 1.5, colours.accent.faded(0.5)))
        })
        .child(ui.label(msg!("ending-total"), theme.label()))
        .child(ui.readout(outcome.counted_score(), theme.label().coloured(colours.accent).right()).grow());
    ui.column().well().gap(0.0).padding_xy(16.0, 6.0).min_height(160.0).grow().children(rows).child(total)
}

impl EndingStyle for TallyStyle {
    fn update(&mut self, span: Range<f32>, outcome: &Outcome, cx: &mut Services) {
        for (index, (lands_at, semitones)) in STARS.into_iter().enumerate().take(outcome.stars()) {
            if span.contains(&lands_at) {
                cx.cues.play(SoundEffect::new("ui/star").pitch(libm::exp2f(semitones / 12.0)));
                let at = star_offset(index) / SPARKLE_UNIT;
                let sparkle = Particle::new(ParticleLook::Twinkle, lands_at, at, Colour::hex(0xffe9a8));
                self.sparkles.burst(Particle { size: 0.6, lifetime: 0.8, ..sparkle }, 10, 2.0);
            }
        }
    }

    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a> {
        let (space, EndingButtons { ranking, restart, next, leave, .. }) = (ui.theme.space, buttons);
        let figures = self.shortfall.as_ref().map_or_else(|| tally(&ui, outcome), |it| it.view(&ui, outcome));
        let details = ui.column().grow().child(figures).child(ranking);
        let result = ui.along().gap((space.margin, space.gap)).child(self.summary(&ui, outcome)).child(details);
        let ways_on = ui.along().child(ui.grid(2).grow().child(leave).child(restart)).child(next.min_width(250.0));
        ui.dialog(outcome.report.headline, (860.0, 490.0), ui.column().gap(space.margin).child(result).child(ways_on))
    }
}
