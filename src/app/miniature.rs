//! A game that the bot plays over and over, silently, in a small frame.

use std::sync::Arc;
use std::time::Duration;

use crate::base::Rect;
use crate::engine::audio::SoundCues;
use crate::engine::canvas::Shape;
use crate::engine::content::{FileKind, Revision};
use crate::game_api::{AnyLevel, Driver, GameDef, Launch, Services, Session, ViewerState};
use crate::sim::round::{TICKS_PER_SECOND, TickClock};
use crate::ui::{Builder, Node, Painter};

pub struct Miniature {
    pub game: &'static GameDef,
    level: Arc<dyn AnyLevel>,
    session: Box<dyn Session>,
    revision: Revision,
    seed: u64,
    ticks_since_end: u32,
    clock: TickClock,
    unheard: SoundCues,
}

impl Miniature {
    pub fn of_showpiece(game: &'static GameDef, cx: &Services) -> Option<Self> {
        let level = Launch::built_in(game, game.levels.showpiece, &cx.content).ok()?.level;
        let session = cued(&*level, Driver::Bot, game.levels.showpiece_from);
        Some(Self { revision: cx.content.revision(), ..Self::of_session(game, level, session) })
    }

    pub fn new(game: &'static GameDef, level: Arc<dyn AnyLevel>) -> Self {
        let session = level.start(1, Driver::Bot);
        Self::of_session(game, level, session)
    }

    fn of_session(game: &'static GameDef, level: Arc<dyn AnyLevel>, session: Box<dyn Session>) -> Self {
        Self {
            game,
            session,
            level,
            revision: Revision::default(),
            seed: 1,
            ticks_since_end: 0,
            clock: TickClock::default(),
            unheard: SoundCues::default(),
        }
    }

    /// Begins again if its level has changed. It is asked only while it shows, so that no round waits for the reading.
    pub fn follow_level(&mut self, cx: &Services) {
        let has_changed =
            cx.content.changes(&mut self.revision).is_some_and(|changes| changes.has_kind(FileKind::Level));
        let fresh = has_changed.then(|| Self::of_showpiece(self.game, cx)).flatten();
        if let Some(fresh) = fresh.filter(|fresh| fresh.level.write() != self.level.write()) {
            *self = fresh;
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed, 100) {
            self.session.tick(&mut self.unheard);
            self.ticks_since_end += u32::from(self.session.is_finished());
            if self.ticks_since_end > 2 * TICKS_PER_SECOND {
                (self.seed, self.ticks_since_end) = (self.seed + 1, 0);
                self.session = self.level.start(self.seed, Driver::Bot);
            }
        }
        self.unheard.clear_effects();
    }

    pub fn draw(&self, frame: Rect, painter: &mut Painter, cx: &Services) {
        let field = self.session.frame(frame.grown(-2.0));
        self.session.draw_through(frame, field, self.game, ViewerState::watching(self.clock.blend(), cx), painter);
    }
}

/// A node that shows `miniature` within a gold edge.
pub fn framed<'a>(miniature: Option<&'a Miniature>, ui: &Builder<'a>, cx: &'a Services) -> Node<'a> {
    ui.scene(move |painter, area| {
        miniature.iter().for_each(|miniature| miniature.draw(area.grown(-2.0), painter, cx));
        painter.canvas.shape(Shape::rounded(area.grown(1.0), 8.0, painter.theme.colours.accent).outline(4.0));
    })
}

/// A round that has been played, unheard, to `seconds` on its own clock.
pub fn cued(level: &dyn AnyLevel, driver: Driver, seconds: f32) -> Box<dyn Session> {
    let mut session = level.start(1, driver);
    while -session.intro_seconds_left() < seconds {
        session.tick(&mut SoundCues::default());
    }
    session
}
