//! A lesson, as its clip plays.

use std::sync::Arc;
use std::time::Duration;

use glam::vec2;

use crate::app::miniature::cued;
use crate::base::Rect;
use crate::engine::audio::SoundCues;
use crate::engine::canvas::Shape;
use crate::game_api::{AnyLevel, Driver, GameDef, Lesson, Services, Session, ViewerState};
use crate::sim::round::{InputTape, MAX_TICKS, TICK_SECONDS, TickClock, script};
use crate::ui::{Builder, Node, Painter};

/// It dips to dark for this long at either end, so that starting again is no jump.
const DIP_SECONDS: f32 = 0.2;

pub struct LessonPlayer {
    game: &'static GameDef,
    pub lesson: &'static Lesson,
    level: Arc<dyn AnyLevel>,
    driver: Driver,
    session: Box<dyn Session>,
    clock: TickClock,
    /// On the round's clock.
    seconds: f32,
    has_looped: bool,
}

impl LessonPlayer {
    pub fn new(game: &'static GameDef, lesson: &'static Lesson) -> Self {
        let (clip, level) = (&lesson.clip, game.own_level("Lesson", lesson.clip.level));
        let tape =
            clip.script.map(|steps| script::read(steps, game.rules.commands).expect("the tests read every lesson"));
        let driver = tape.map_or(Driver::Bot, |tape| Driver::Tape(InputTape { ticks: MAX_TICKS, ..tape }));
        let (session, clock) = (cued(&*level, driver.clone(), clip.seconds.start), TickClock::default());
        Self { game, lesson, level, driver, session, clock, seconds: clip.seconds.start, has_looped: false }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed, 100) {
            self.session.tick(&mut SoundCues::default());
            self.seconds += TICK_SECONDS;
        }
        if self.seconds > self.lesson.clip.seconds.end {
            self.session = cued(&*self.level, self.driver.clone(), self.lesson.clip.seconds.start);
            (self.seconds, self.has_looped) = (self.lesson.clip.seconds.start, true);
        }
    }

    /// The clip with its heading and words: under it in a wide window, and beside it in a tall one.
    pub fn card<'a>(&'a self, ui: &Builder<'a>, cx: &'a Services) -> Node<'a> {
        let theme = ui.theme;
        let (heading, words) = (theme.label().coloured(theme.colours.accent), theme.body());
        let (heading, words) = ui.viewport.pick((heading.centred(), words.centred()), (heading, words.scaled(0.9)));
        let text = ui.column().gap(2.0).share((0.0, 1.0)).child(ui.label(self.lesson.heading, heading));
        ui.across()
            .gap((6.0, theme.space.gap))
            .min_height(140.0)
            .child(self.picture(ui, cx).size((vec2(0.0, 222.0), vec2(196.0, 0.0))))
            .child(text.child(ui.paragraph(self.lesson.words, words)))
    }

    pub fn picture<'a>(&'a self, ui: &Builder<'a>, cx: &'a Services) -> Node<'a> {
        ui.scene(move |painter, area| self.draw(area.grown(-5.0), painter, cx))
    }

    fn draw(&self, frame: Rect, painter: &mut Painter, cx: &Services) {
        let window = self.lesson.clip.window;
        let scale = (frame.size / window.size).max_element();
        let field = Rect::new(frame.centre() - window.centre() * scale, self.session.field_size() * scale);
        self.session.draw_through(frame, field, self.game, ViewerState::watching(self.clock.blend(), cx), painter);
        let since_start = if self.has_looped { self.seconds - self.lesson.clip.seconds.start } else { DIP_SECONDS };
        let dip = (1.0 - since_start.min(self.lesson.clip.seconds.end - self.seconds) / DIP_SECONDS).clamp(0.0, 1.0);
        let colours = &painter.theme.colours;
        painter.canvas.shape(Shape::rounded(frame, 0.0, colours.well.faded(dip)));
        // The frame is wide enough to hide the picture's square corners.
        painter.canvas.shape(Shape::rounded(frame.grown(5.0), 16.0, colours.well).outline(7.0));
        painter.canvas.shape(Shape::rounded(frame.grown(-1.0), 10.0, colours.accent.faded(0.6)).outline(1.5));
    }
}
