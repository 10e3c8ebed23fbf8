//! A game as a workload: the real application shows a recorded round, a sixtieth of a second to each frame.

use std::fmt;

use glam::UVec2;

use crate::app::App;
use crate::base::{DataDir, Problem};
use crate::engine::canvas::{Canvas, Quality};
use crate::engine::frame_timer::FrameTimer;
use crate::engine::mods::ModLibrary;
use crate::engine::perf::{FrameActivity, RoundMoment};
use crate::game_api::{Driver, Launch, Request, Route};
use crate::shell::headless::FRAME;
use crate::sim::round::{Checksum, Replay, TICKS_PER_SECOND};

pub const FRAMES_A_SECOND: u32 = 60;
/// A benchmark has one round, however often it plays that.
pub const ROUND_NUMBER: u32 = 1;
pub const TICKS_A_FRAME: u32 = TICKS_PER_SECOND / FRAMES_A_SECOND;

#[derive(Clone)]
pub struct BenchRound {
    /// The round's launch, whose driver is a tape.
    pub launch: Launch,
    pub replay: Replay,
    pub first_tick: u32,
}

impl BenchRound {
    /// Has the bot play for up to `ticks` beforehand, so that its thinking is not timed.
    pub fn of_bot(launch: Launch, seed: u64, first_tick: u32, ticks: u32) -> Self {
        let mut session = launch.level.start(seed, Driver::Bot);
        while !session.is_finished() && session.ticks() < first_tick.saturating_add(ticks) {
            session.skip();
        }
        let replay = session.replay();
        let driver = Driver::Tape(replay.tape());
        let launch = Launch { seed: Some(seed), driver, ..Launch::unranked(launch.game, launch.level) };
        Self { launch, replay, first_tick }
    }
}

impl fmt::Display for BenchRound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (level, seed) = (&self.launch.level.about().name, self.launch.seed.unwrap_or_default());
        write!(f, "{level} on seed {seed} from {} s", f64::from(self.first_tick) / f64::from(TICKS_PER_SECOND))
    }
}

pub struct Playback {
    app: App,
    launch: Launch,
}

impl Playback {
    /// Starts the round with the default settings, and past the countdown.
    pub fn new(recording: &BenchRound, mods: &ModLibrary) -> Self {
        let app = App::new(mods.clone(), &DataDir::absent(), 0.0);
        let mut playback = Self { app, launch: recording.launch.clone() };
        playback.begin(recording.first_tick);
        playback
    }

    /// Runs one frame. A round that has ended begins again.
    pub fn frame(
        &mut self,
        size: UVec2,
        quality: Quality,
        canvas: &mut Canvas,
        frame_timer: &mut FrameTimer,
    ) -> FrameActivity {
        if self.app.session().is_none_or(|session| session.is_finished()) {
            self.app.cx.request(Request::Home);
            self.begin(0);
        }
        self.app.suited_quality = quality;
        let ticks = self.app.frame(FRAME, size, canvas, frame_timer);
        self.app.cx.jobs.drain().for_each(drop);
        let activity = self.app.activity(ticks);
        FrameActivity { round: activity.round.map(|round| RoundMoment { number: ROUND_NUMBER, ..round }), ..activity }
    }

    /// The first error that the application has reported.
    pub fn take_error(&mut self) -> Option<Problem> {
        self.app.take_errors().into_iter().next().map(Problem::new)
    }

    pub fn checksum(&self) -> Option<Checksum> {
        self.app.session().map(|session| session.summary().ending.checksum)
    }

    fn begin(&mut self, first_tick: u32) {
        self.app.start_at(Route::Play(self.launch.clone()));
        let is_early =
            |session: &dyn crate::game_api::Session| session.intro_seconds_left() > 0.0 || session.ticks() < first_tick;
        while self.app.session().is_some_and(|session| !session.is_finished() && is_early(session)) {
            self.app.advance(FRAME);
            self.app.cx.cues.clear_effects();
        }
    }
}
