//! The part of a game that shows and sounds. It reads the rules and their events, and can change nothing.

use glam::Vec2;

use crate::base::Rect;
use crate::engine::audio::Cues;
use crate::engine::canvas::Canvas;
use crate::engine::profile::Settings;
use crate::sim::level::LevelInfo;
use crate::sim::round::{Rules, State};
use crate::ui::{Ui, Viewport};

/// The instant being drawn, and who it is drawn for.
pub struct DrawContext<'a> {
    /// On the view's clock, which also runs before and after the round.
    pub seconds: f32,
    /// How far this is from the tick before last to the last, from 0 to 1.
    pub blend: f32,
    /// Until the round begins; negative once it has.
    pub intro_seconds_left: f32,
    /// The newest position of a pointer that is aiming, in field units. The rules may not have had it yet.
    pub pointer: Option<Vec2>,
    /// How many times its own height the field is shown. It is 1 unless [`GameView::frame`] stretches it.
    pub stretch: f32,
    pub is_person: bool,
    pub settings: &'a Settings,
    pub level: &'a LevelInfo,
    pub best: Option<i64>,
}

impl DrawContext<'_> {
    /// For what only decorates, and so stands still under reduced motion.
    pub fn decoration_seconds(&self) -> f32 {
        if self.settings.reduced_motion { 0.0 } else { self.seconds }
    }
}

/// Where a game's layout puts the things that the play screen handles, in interface units.
pub struct Places {
    pub field: Rect,
    pub pause_button: Rect,
    /// The middle of the tag that says that a bot or a replay is playing.
    pub tag: Vec2,
}

impl Places {
    /// With the tag in the field's bottom left corner.
    pub fn new(field: Rect, pause_button: Rect) -> Self {
        Self { field, pause_button, tag: field.at(0.0, 1.0) + Vec2::new(70.0, -25.0) }
    }
}

/// One line of how a score adds up.
#[derive(Clone)]
pub struct TallyLine {
    pub label: &'static str,
    pub count: i64,
    pub points: i64,
}

/// What is said of a round once it has ended.
#[derive(Clone)]
pub struct RoundReport {
    pub headline: &'static str,
    pub tally: Vec<TallyLine>,
    /// The label of the button that begins it again.
    pub again: &'static str,
}

impl RoundReport {
    pub fn headline_for(state: State) -> &'static str {
        match state {
            State::Won => "Cleared!",
            State::Lost => "Game over",
            State::Over => "Time's up!",
            State::Playing => "The end",
        }
    }
}

pub trait GameView<R: Rules>: Send + 'static {
    /// Whether banners call "Ready" and "Go" before the round, and its end after it.
    const HAS_BANNERS: bool = true;
    const HAS_AIM_GUIDE: bool = false;

    fn new(rules: &R, seed: u64) -> Self;

    /// Called once a tick, with that tick's events.
    fn react(&mut self, rules: &R, events: &[R::Event], seconds: f32, cues: &mut Cues);

    /// Where a field of size `field` goes in `area`.
    fn frame(area: Rect, field: Vec2) -> Rect {
        area.fit(field)
    }

    fn places(view: &Viewport, field: Vec2) -> Places;

    /// Fills the window.
    fn draw_backdrop(rules: &R, ui: &mut Ui);

    /// Draws in field units.
    fn draw_field(&self, rules: &R, canvas: &mut Canvas, moment: &DrawContext);

    /// Draws what stands round the field. A control named after an action sends that action.
    fn draw_interface(&self, rules: &R, ui: &mut Ui, moment: &DrawContext);

    fn verdict(rules: &R) -> RoundReport;
}
