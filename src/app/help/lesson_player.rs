//! A lesson's clip, as it plays.

use std::sync::Arc;
use std::time::Duration;

use crate::app::miniature::{cued, draw_through};
use crate::base::{Problem, Rect};
use crate::engine::audio::SoundCues;
use crate::engine::canvas::Shape;
use crate::game_api::{AnyLevel, Driver, GameDef, LessonClip, Services, Session};
use crate::sim::round::{InputTape, MAX_TICKS, TICK_SECONDS, TickClock, script};
use crate::ui::Painter;

/// It dips to dark for this long at either end, so that starting again is no jump.
const DIP_SECONDS: f32 = 0.2;

pub struct LessonPlayer {
    game: &'static GameDef,
    clip: &'static LessonClip,
    level: Arc<dyn AnyLevel>,
    driver: Driver,
    session: Box<dyn Session>,
    clock: TickClock,
    /// On the round's clock.
    seconds: f32,
    has_looped: bool,
}

impl LessonPlayer {
    pub fn new(game: &'static GameDef, clip: &'static LessonClip) -> Result<Self, Problem> {
        let level = game.own_level("Lesson", clip.level);
        let tape = clip.script.map(|steps| script::read(steps, game.rules.commands)).transpose()?;
        let driver = tape.map_or(Driver::Bot, |tape| Driver::Tape(InputTape { ticks: MAX_TICKS, ..tape }));
        let (session, clock) = (cued(&*level, driver.clone(), clip.seconds.start), TickClock::default());
        Ok(Self { game, clip, level, driver, session, clock, seconds: clip.seconds.start, has_looped: false })
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed, 100) {
            self.session.tick(&mut SoundCues::default());
            self.seconds += TICK_SECONDS;
        }
        if self.seconds > self.clip.seconds.end {
            self.session = cued(&*self.level, self.driver.clone(), self.clip.seconds.start);
            (self.seconds, self.has_looped) = (self.clip.seconds.start, true);
        }
    }

    pub fn draw(&self, frame: Rect, painter: &mut Painter, cx: &Services) {
        let window = self.clip.window;
        let scale = (frame.size / window.size).max_element();
        let field = Rect::new(frame.centre() - window.centre() * scale, self.session.field_size() * scale);
        draw_through(frame, field, (self.game, &*self.session, &self.clock), painter, cx);
        let since_start = if self.has_looped { self.seconds - self.clip.seconds.start } else { DIP_SECONDS };
        let dip = (1.0 - since_start.min(self.clip.seconds.end - self.seconds) / DIP_SECONDS).clamp(0.0, 1.0);
        let colours = &painter.theme.colours;
        painter.canvas.shape(Shape::rounded(frame, 0.0, colours.well.faded(dip)));
        // The frame is wide enough to hide the picture's square corners.
        painter.canvas.shape(Shape::rounded(frame.grown(5.0), 16.0, colours.well).outline(7.0));
        painter.canvas.shape(Shape::rounded(frame.grown(-1.0), 10.0, colours.accent.faded(0.6)).outline(1.5));
    }
}
