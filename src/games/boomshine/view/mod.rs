//! Son of Boomshine's picture and sound.

mod aim;
mod boss;
mod feedback;
mod field;
mod hud;
mod messages;
mod mission_hud;
mod scenery;
mod specials;
mod starlight;
mod terrain;

use glam::{Vec2, Vec2Swizzles};

use feedback::PondFeedback;
pub use field::BUBBLES;
pub use scenery::backdrop;

use super::rules::{Boomshine, BoomshineEvent, BoomshinePhase, Pond, PondMission};
use crate::base::{Colour, Rect, Rng};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::{Canvas, RoundMood, TextStyle};
use crate::engine::profile::Settings;
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, RoundStyle, TallyLine, draw_mods_frame};
use crate::sim::level::Limit;
use crate::sim::round::{Action, RoundState, Rules, TICK_SECONDS};
use crate::ui::{Node, Painter, Text, Ui, msg};

pub const PALE: Colour = Colour::hex(0xf2f7ff);
pub const SHINE: Colour = Colour::hex(0x8fe0ff);
const MINT: Colour = Colour::hex(0x9dffcf);
const INK: Colour = Colour::hex(0x04101c);
const FADE_SECONDS: f32 = 0.45;
/// With more circles than this, the bubble shader's detail would be lost.
const MAX_SHADED: u32 = 1500;

/// Whether the level has a crowd, and so is drawn as stars throughout.
fn is_starlit(rules: &Boomshine) -> bool {
    rules.stages().iter().any(|stage| stage.circles > MAX_SHADED)
}

/// Pale lettering that stays legible over blasts.
pub fn lettering(size: f32) -> TextStyle {
    TextStyle::new(size, PALE).outlined(INK).centred()
}

/// Where a point of the field is drawn.
fn shown(point: Vec2, context: &DrawContext) -> Vec2 {
    if context.is_transposed { point.yx() } else { point }
}

/// How a chain went. It is kept while its words fade, when the rules have already moved on.
#[derive(Clone, Copy)]
struct StageReport {
    caught: u32,
    goal: u32,
    has_passed: bool,
    has_missed: bool,
    at: f32,
}

impl StageReport {
    fn of(pond: &Pond, at: f32) -> Self {
        let (has_passed, has_missed) = (pond.has_passed(), pond.chain.has_missed);
        Self { caught: pond.caught(), goal: pond.stage.goal, has_passed, has_missed, at }
    }
}

/// The times are on the view's clock. Those of the present try are `None` until they have come.
pub struct BoomshineView {
    is_starlit: bool,
    pitches: Rng,
    feedback: PondFeedback,
    began_at: f32,
    ignited_at: Option<f32>,
    /// When and where the player last started a chain, which ripples the water.
    ripples: Option<(f32, Vec2)>,
    flared_at: Option<f32>,
    ended_at: Option<f32>,
    report: Option<StageReport>,
    /// The total as it is shown, which counts up to the real one.
    shown_total: f32,
}

impl BoomshineView {
    /// The seconds since the whole run ended, if it has.
    fn since_the_end(&self, rules: &Boomshine, now: f32) -> Option<f32> {
        self.ended_at.filter(|_| rules.phase() == BoomshinePhase::End).map(|ended_at| now - ended_at)
    }
}

impl GameView<Boomshine> for BoomshineView {
    const STYLE: RoundStyle =
        RoundStyle { has_banners: false, can_transpose: true, lies_on_backdrop: true, ..RoundStyle::USUAL };

    fn new(rules: &Boomshine, seed: u64) -> Self {
        let (pond, is_between) =
            (rules.pond(), matches!(rules.phase(), BoomshinePhase::Passed | BoomshinePhase::Repeat));
        Self {
            is_starlit: is_starlit(rules),
            pitches: Rng::new(seed, "pitches", 0),
            feedback: PondFeedback::new(seed),
            ripples: None,
            began_at: if is_between { 0.0 } else { -(pond.ticks as f32) * TICK_SECONDS },
            ignited_at: (rules.phase() == BoomshinePhase::Chain).then_some(-1.0),
            flared_at: None,
            ended_at: is_between.then_some(0.0),
            report: is_between.then_some(StageReport::of(pond, 0.0)),
            shown_total: rules.status(0).score as f32,
        }
    }

    fn react(&mut self, rules: &Boomshine, events: &[BoomshineEvent], now: f32, cues: &mut SoundCues) {
        let pond = rules.pond();
        for &event in events {
            match event {
                BoomshineEvent::Began => {
                    (self.began_at, self.ignited_at, self.flared_at, self.ended_at) = (now, None, None, None);
                    cues.play(SoundEffect::new("boomshine/begin"));
                }
                BoomshineEvent::Ignited(at) => {
                    (self.ignited_at, self.ripples) = (self.ignited_at.or(Some(now)), Some((now, at)));
                    let pitch = self.pitches.between(0.96, 1.04);
                    cues.play(SoundEffect::new("boomshine/drop").pan(self.feedback.pan(at, pond)).pitch(pitch));
                }
                BoomshineEvent::GoalReached => {
                    self.flared_at = Some(now);
                    cues.play(SoundEffect::new("boomshine/goal"));
                }
                // Between a mission's chains, play simply goes on.
                BoomshineEvent::ChainEnded if rules.mission().is_none() || rules.phase() == BoomshinePhase::End => {
                    self.ended_at = Some(now);
                    self.report = Some(StageReport::of(pond, now));
                    if rules.phase() == BoomshinePhase::Repeat {
                        cues.play(SoundEffect::new("boomshine/repeat"));
                    }
                }
                _ => {}
            }
        }
        self.feedback.react(rules, events, now, cues);
        let behind = rules.status(0).score as f32 - self.shown_total;
        self.shown_total += behind.min((behind * 5.0 + 12.0) * TICK_SECONDS);
    }

    fn mood(rules: &Boomshine) -> RoundMood {
        RoundMood { streak: rules.pond().chain.streak, ..RoundMood::default() }
    }

    /// A great chain starts thousands of blasts in a tick, and only the last is told.
    fn pops(rules: &Boomshine, events: &[BoomshineEvent], note: impl FnMut(Vec2)) {
        let has_popped =
            events.iter().any(|event| matches!(event, BoomshineEvent::Ignited(_) | BoomshineEvent::Caught));
        rules.pond().blasts().last().filter(|_| has_popped).map(|blast| blast.centre).into_iter().for_each(note);
    }

    fn draw_backdrop(rules: &Boomshine, painter: &mut Painter) {
        if is_starlit(rules) { painter.canvas.background(painter.viewport.area) } else { backdrop(painter) }
    }

    fn draw_field(&self, rules: &Boomshine, canvas: &mut Canvas, context: &DrawContext) {
        field::draw(self, rules, canvas, context);
        draw_mods_frame(canvas, "boomshine/frame", shown(rules.pond().stage.field, context));
    }

    fn interface<'a>(
        &'a self,
        rules: &'a Boomshine,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        hud::view(self, rules, &ui, context, parts)
    }

    fn draw_item(item: &str, canvas: &mut Canvas, area: Rect, _settings: &Settings) {
        specials::draw_item(item, canvas, area);
    }

    fn item_name(item: &str) -> Text<'static> {
        specials::item_name(item)
    }

    fn winning_moment(&self, rules: &Boomshine) -> Option<Vec2> {
        let finale = rules.mission()?.finale.as_ref()?;
        (rules.phase() == BoomshinePhase::Finale && finale.is_showing_the_win()).then_some(finale.place)
    }

    fn zoom_focus(rules: &Boomshine) -> Option<Vec2> {
        is_starlit(rules).then_some(rules.cursor().at)
    }

    fn report(rules: &Boomshine) -> RoundReport {
        let status = rules.status(0);
        if let Some(mission) = rules.mission() {
            return RoundReport::new(status.state, mission_tally(mission));
        }
        let passed = &rules.stages()[..status.stages_passed as usize];
        let needed: i64 = passed.iter().map(|stage| i64::from(stage.goal)).sum();
        let tally = vec![
            TallyLine::new(msg!("boomshine-tally-needed"), needed, needed),
            TallyLine::new(msg!("boomshine-tally-beyond"), status.score - needed, status.score - needed),
            TallyLine::new(msg!("boomshine-tally-repeats"), rules.repeats(), 0),
        ];
        RoundReport {
            headline: if status.state == RoundState::Won {
                msg!("boomshine-run-complete")
            } else {
                msg!("ending-lost")
            },
            again: msg!("boomshine-play-again"),
            ..RoundReport::new(status.state, tally)
        }
    }
}

fn mission_tally(mission: &PondMission) -> Vec<TallyLine> {
    let left = |limit| mission.progress.left(limit);
    let mut tally = vec![
        TallyLine::new(msg!("boomshine-tally-chains"), mission.chains, mission.chain_points),
        TallyLine::new(msg!("boomshine-tally-longest"), mission.longest_chain, 0),
    ];
    if let Some(finale) = &mission.finale {
        let clicks =
            left(Limit::Clicks).map(|left| TallyLine::new(msg!("boomshine-tally-clicks"), left, finale.click_points));
        let seconds = left(Limit::Seconds)
            .map(|left| TallyLine::new(msg!("boomshine-tally-seconds"), left, finale.second_points));
        let caught = TallyLine::new(msg!("boomshine-tally-finale"), finale.caught, finale.catch_points());
        tally.extend(clicks.into_iter().chain(seconds).chain([caught]));
    }
    tally
}
