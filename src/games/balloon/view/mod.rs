//! Pop the Balloon's picture and sound.

mod backdrop;
mod baron;
mod field;
mod hud;
mod mission_hud;
mod piece;
mod reaction;
mod surroundings;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use backdrop::{backdrop, draw_drifting_balloons};
use baron::BaronView;

use super::level::COLOURS;
use super::rules::{Balloon, BalloonEvent, Bunch, MAX_PIECES, PointSource, Sky};
use crate::base::{Colour, Rect};
use crate::engine::audio::SoundCues;
use crate::engine::canvas::RoundMood;
use crate::engine::canvas::effects::ParticleEffects;
use crate::engine::canvas::{BubbleKinds, Canvas};
use crate::engine::profile::Settings;
use crate::game_api::shooting::danger_with;
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, RoundStyle, TallyLine, draw_mods_frame};
use crate::sim::round::TICK_SECONDS;
use crate::sim::round::{Action, Rules};
use crate::ui::{Node, Painter, Text, Ui, msg};

/// A balloon's kind is its colour's place in the level's list.
pub static BUBBLES: BubbleKinds = BubbleKinds {
    kinds: &[
        ("balloon/bubble-1", Colour::hex(COLOURS[0])),
        ("balloon/bubble-2", Colour::hex(COLOURS[1])),
        ("balloon/bubble-3", Colour::hex(COLOURS[2])),
        ("balloon/bubble-4", Colour::hex(COLOURS[3])),
        ("balloon/bubble-5", Colour::hex(COLOURS[4])),
        ("balloon/bubble-6", Colour::hex(COLOURS[5])),
    ],
    any: "balloon/bubble",
    has_crowds: false,
    // From its crown to the end of its knot.
    frame: Rect::xywh(-1.1, -1.0, 2.2, 2.2),
    symbols: &[],
};

const POPPED: Colour = Colour::hex(0x7dff9b);
const MISSED: Colour = Colour::hex(0xff8d85);
const GOLD: Colour = Colour::hex(0xffd84a);
const ICE: Colour = Colour::hex(0xbdf0ff);
const INK: Colour = Colour::hex(0x150f33);
/// The timer ticks aloud, and turns red, for this many seconds.
const HURRY_SECONDS: u32 = 10;
/// How long a string, or a passenger, stays in the picture after the rules have removed it.
const GONE_SECONDS: f32 = 1.2;
const CALLOUT_SECONDS: f32 = 1.0;
const WINNING_SECONDS: f32 = 0.4;

/// A balloon as it was when it popped or got away.
#[derive(Clone, Copy)]
struct GoneBalloon {
    balloon: Balloon,
    at: f32,
    was_popped: bool,
}

/// A bunch as it was when its passenger landed, fell or was carried off.
#[derive(Clone, Copy)]
struct GonePassenger {
    bunch: Bunch,
    at: f32,
}

/// A few words that come up in the field.
#[derive(Clone, Copy)]
struct SkyCallout {
    text: Text<'static>,
    place: Vec2,
    colour: Colour,
    at: f32,
}

pub struct SkyView {
    effects: ParticleEffects,
    gone: ArrayVec<GoneBalloon, 96>,
    gone_passengers: ArrayVec<GonePassenger, 8>,
    /// The rules settle a whole burst in one tick. Its later steps wait here, each with the time at which it shows.
    waiting: ArrayVec<(f32, BalloonEvent), { 2 * MAX_PIECES }>,
    /// There is one of each at a time, so that no words cover others: about a chain, and about the streak.
    callouts: [Option<SkyCallout>; 2],
    baron: BaronView,
    /// When the last balloon was popped, and when one was last missed.
    counted_at: [f32; 2],
    streak_changed_at: f32,
    /// When a tap last found no dart.
    refused_at: f32,
    /// The score as it is shown, which counts up to the real one.
    shown_score: f32,
    /// The time that the sky has not been frozen, for what must stand still with it.
    wind_seconds: f32,
    seconds_left: u32,
    now: f32,
    won: Option<(f32, Vec2)>,
    ended_at: Option<f32>,
}

impl GameView<Sky> for SkyView {
    const STYLE: RoundStyle = RoundStyle { lies_on_backdrop: true, ..RoundStyle::USUAL };

    fn new(sky: &Sky, seed: u64) -> Self {
        Self {
            effects: ParticleEffects::new(seed),
            gone: ArrayVec::new(),
            gone_passengers: ArrayVec::new(),
            waiting: ArrayVec::new(),
            callouts: [None; 2],
            baron: BaronView::default(),
            counted_at: [f32::MIN; 2],
            streak_changed_at: f32::MIN,
            refused_at: f32::MIN,
            shown_score: sky.status(0).score as f32,
            wind_seconds: 0.0,
            seconds_left: sky.seconds_left(),
            now: 0.0,
            won: None,
            ended_at: None,
        }
    }

    fn react(&mut self, sky: &Sky, events: &[BalloonEvent], now: f32, cues: &mut SoundCues) {
        self.follow(sky, events, now, cues);
    }

    fn mood(sky: &Sky) -> RoundMood {
        let seconds_left =
            (sky.escapes_left().is_none() && sky.progress().is_none()).then(|| sky.ticks_left() as f32 * TICK_SECONDS);
        let danger = sky.escapes_left().map_or(0.0, |left| danger_with(left as f32 - 1.0));
        RoundMood { streak: sky.streak().multiplier - 1, seconds_left, danger }
    }

    fn pops(_sky: &Sky, events: &[BalloonEvent], mut note: impl FnMut(Vec2)) {
        for event in events {
            if let BalloonEvent::Hit { hit, .. } = event {
                note(hit.at);
            }
        }
    }

    /// A classic field always reaches from the bottom edge to the top. Where that is taller than its shape, balloons
    /// keep theirs and cover more ground.
    fn frame(area: Rect, field: Vec2) -> Rect {
        Rect::around(area.centre(), vec2(area.fit(field).size.x, area.size.y))
    }

    fn draw_backdrop(_rules: &Sky, painter: &mut Painter) {
        backdrop(painter);
    }

    fn draw_field(&self, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
        field::draw(self, sky, canvas, context);
        draw_mods_frame(canvas, "balloon/frame", sky.field() * vec2(1.0, context.stretch));
    }

    fn interface<'a>(
        &'a self,
        sky: &'a Sky,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        let view = if sky.design().is_classic() { hud::view } else { mission_hud::view };
        view(self, sky, &ui, context, parts)
    }

    fn draw_item(item: &str, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        piece::draw_item(item, canvas, area, settings);
    }

    fn item_name(item: &str) -> Text<'static> {
        piece::item_name(item)
    }

    fn winning_moment(&self, _rules: &Sky) -> Option<Vec2> {
        self.won.filter(|(at, _)| self.now < at + WINNING_SECONDS).map(|(_, place)| place)
    }

    fn report(sky: &Sky) -> RoundReport {
        let (is_classic, tally) = (sky.design().is_classic(), sky.tally());
        let label = |source| match source {
            PointSource::Pops if is_classic => msg!("balloon-tally-popped"),
            PointSource::Misses if is_classic => msg!("balloon-tally-missed"),
            PointSource::Pops => msg!("balloon-popped"),
            PointSource::Chains => msg!("balloon-tally-chains"),
            PointSource::Streaks => msg!("balloon-tally-streaks"),
            PointSource::Rescues => msg!("balloon-tally-rescues"),
            PointSource::Boss => msg!("balloon-tally-boss"),
            PointSource::Misses => msg!("balloon-tally-misses"),
            PointSource::Leftovers => msg!("balloon-tally-leftovers"),
        };
        let shown = tally.lines().filter(|&(source, count, _)| {
            count > 0 || source == PointSource::Pops || (is_classic && source == PointSource::Misses)
        });
        let lines = shown.map(|(source, count, points)| TallyLine::new(label(source), count, points));
        let report = RoundReport::new(sky.status(0).state, lines.collect());
        if sky.progress().is_some() { report } else { RoundReport { again: msg!("balloon-play-again"), ..report } }
    }
}
