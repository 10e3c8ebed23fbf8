//! What the application tells a frame log of each frame.

use super::App;
use crate::engine::content::Revision;
use crate::engine::perf::{FrameActivity, FrameMarkers, RoundMoment};
use crate::sim::round::Replay;

/// How things stood at the last frame.
#[derive(Default)]
pub(super) struct ActivityWatch(Option<(&'static str, Revision)>);

impl App {
    /// Call it once after each frame, with the ticks that the frame has run.
    pub fn activity(&mut self, ticks: u32) -> FrameActivity {
        let now = (self.screen_name(), self.cx.content.revision());
        let (screen, revision) = self.activity_watch.0.replace(now).unwrap_or(now);
        let markers = FrameMarkers {
            reload: revision != now.1 || self.reloading.is_behind(&self.cx),
            screen: (screen != now.0).then_some(now.0),
            ..FrameMarkers::default()
        };
        let round = self.stack.full_screen().info().round_number.zip(self.session());
        let round = round.map(|(number, session)| RoundMoment { number, tick: session.ticks() });
        FrameActivity { ticks, round, markers, ..FrameActivity::default() }
    }

    /// The number of each round that is open, topmost first, and its replay so far.
    pub fn open_rounds(&self) -> impl Iterator<Item = (u32, Replay)> {
        self.stack.top_down().filter_map(|open| Some((open.info().round_number?, open.screen.session()?.replay())))
    }
}
