//! Son of Boomshine's picture and sound.

mod field;
mod hud;
mod scenery;

use glam::Vec2;

pub use field::BUBBLES;
pub use scenery::backdrop;

use super::rules::{Boomshine, BoomshineEvent, BoomshinePhase};
use crate::base::Colour;
use crate::engine::audio::{Cues, Effect};
use crate::engine::canvas::effects::{Effects, Particle, ParticleLook};
use crate::engine::canvas::{Canvas, TextStyle};
use crate::game_api::{DrawContext, GameView, Places, RoundReport, TallyLine};
use crate::sim::round::{Rules, State, TICK_SECONDS};
use crate::ui::{Ui, Viewport};

pub const PALE: Colour = Colour::hex(0xf2f7ff);
pub const SHINE: Colour = Colour::hex(0x8fe0ff);
const INK: Colour = Colour::hex(0x04101c);

/// Pale lettering that stays legible over blasts.
pub fn lettering(size: f32) -> TextStyle {
    TextStyle::new(size, PALE).outlined(INK).centred()
}

/// How a chain went. It is kept while its words fade, when the rules have already moved on.
#[derive(Clone, Copy)]
struct StageReport {
    caught: u32,
    goal: u32,
    at: f32,
}

/// The times are on the view's clock. Those of the try in hand are none until they have come.
pub struct BoomshineView {
    effects: Effects,
    began_at: f32,
    ignited_at: Option<f32>,
    flared_at: Option<f32>,
    ended_at: Option<f32>,
    report: Option<StageReport>,
    /// It counts up to the real one.
    shown_total: f32,
}

impl BoomshineView {
    /// Of the whole run, in seconds.
    fn since_the_end(&self, rules: &Boomshine, now: f32) -> Option<f32> {
        self.ended_at.filter(|_| rules.phase() == BoomshinePhase::End).map(|ended_at| now - ended_at)
    }
}

impl GameView<Boomshine> for BoomshineView {
    const HAS_BANNERS: bool = false;

    fn new(rules: &Boomshine, seed: u64) -> Self {
        let (pond, is_between) =
            (rules.pond(), matches!(rules.phase(), BoomshinePhase::Passed | BoomshinePhase::Repeat));
        Self {
            effects: Effects::new(seed),
            began_at: if is_between { 0.0 } else { -(pond.ticks as f32) * TICK_SECONDS },
            ignited_at: (rules.phase() == BoomshinePhase::Chain).then_some(-1.0),
            flared_at: None,
            ended_at: is_between.then_some(0.0),
            report: is_between.then_some(StageReport { caught: pond.caught(), goal: pond.stage.goal, at: 0.0 }),
            shown_total: rules.status(0).score as f32,
        }
    }

    fn react(&mut self, rules: &Boomshine, events: &[BoomshineEvent], now: f32, cues: &mut Cues) {
        let pond = rules.pond();
        for &event in events {
            match event {
                BoomshineEvent::Began => {
                    (self.began_at, self.ignited_at, self.flared_at, self.ended_at) = (now, None, None, None);
                    cues.play(Effect::new("boomshine/begin"));
                }
                BoomshineEvent::Ignited(at) => {
                    self.ignited_at = Some(now);
                    for ripple in 0..3 {
                        let ring = Particle::new(ParticleLook::Ring, now + 0.14 * ripple as f32, at, SHINE.faded(0.4));
                        self.effects.add(Particle { lifetime: 1.3, size: rules.field().y * 0.17, ..ring });
                    }
                    let pitch = self.effects.rng.between(0.96, 1.04);
                    cues.play(Effect::new("boomshine/drop").pan(at.x / rules.field().x - 0.5).pitch(pitch));
                }
                BoomshineEvent::Caught => {}
                BoomshineEvent::GoalReached => {
                    self.flared_at = Some(now);
                    cues.play(Effect::new("boomshine/goal"));
                }
                BoomshineEvent::ChainEnded => {
                    self.ended_at = Some(now);
                    self.report = Some(StageReport { caught: pond.caught(), goal: pond.stage.goal, at: now });
                    if rules.phase() == BoomshinePhase::Repeat {
                        cues.play(Effect::new("boomshine/repeat"));
                    }
                }
            }
        }
        self.effects.expire(now);
        let behind = rules.status(0).score as f32 - self.shown_total;
        self.shown_total += behind.min((behind * 5.0 + 12.0) * TICK_SECONDS);
    }

    fn places(view: &Viewport, field: Vec2) -> Places {
        let hud::BoomshineLayout { field, pause_button, .. } = hud::BoomshineLayout::new(view, field);
        Places::new(field, pause_button)
    }

    fn draw_backdrop(_rules: &Boomshine, ui: &mut Ui) {
        backdrop(ui);
    }

    fn draw_field(&self, rules: &Boomshine, canvas: &mut Canvas, moment: &DrawContext) {
        field::draw(self, rules, canvas, moment);
    }

    fn draw_interface(&self, rules: &Boomshine, ui: &mut Ui, moment: &DrawContext) {
        hud::draw(self, rules, ui, moment);
    }

    fn verdict(rules: &Boomshine) -> RoundReport {
        let status = rules.status(0);
        let passed = &rules.stages()[..status.stages_passed as usize];
        let needed: i64 = passed.iter().map(|stage| i64::from(stage.goal)).sum();
        let line = |label, count, points| TallyLine { label, count, points };
        let tally = vec![
            line("needed", needed, needed),
            line("beyond the goals", status.score - needed, status.score - needed),
            line("repeats", rules.repeats().into(), 0),
        ];
        RoundReport {
            headline: if status.state == State::Won { "Run complete" } else { "Game over" },
            tally,
            again: "Play again",
        }
    }
}
