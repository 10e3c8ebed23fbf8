//! Numbers the rounds that screens open, and collects their replays while a frame log wants them.

use crate::sim::round::Replay;

#[derive(Default)]
pub struct RoundJournal {
    pub wants_replays: bool,
    /// The rounds that have been left, for the shell to take.
    pub left: Vec<(u32, Replay)>,
    opened: u32,
}

impl RoundJournal {
    /// Gives the new round's number, which its screen puts in its [`ScreenInfo`](super::ScreenInfo).
    pub fn open(&mut self) -> u32 {
        self.opened += 1;
        self.opened
    }

    pub fn leave(&mut self, number: u32, replay: impl FnOnce() -> Replay) {
        self.left.extend(self.wants_replays.then(|| (number, replay())));
    }
}
