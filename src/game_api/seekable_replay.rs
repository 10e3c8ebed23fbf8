//! A replay as it is run through in the background: checked, its scores noted, and snapshots taken to seek from.

use std::sync::Arc;

use super::{Launch, Session, Snapshot};
use crate::base::Problem;
use crate::base::jobs::{self, Jobs, Pending};
use crate::engine::audio::Cues;
use crate::sim::round::{Replay, TICKS_PER_SECOND};

/// It leaves room, within 128 MB, for the stretch that is being run.
const MAX_SNAPSHOT_BYTES: usize = 112_000_000;
/// A job ends once its ticks have gone over this many bytes of state, so that a seek never waits long behind it.
const WORK_A_STRETCH: usize = 250_000_000;
/// The view sees this much before a moment that is sought, so that what was in the air then shows.
const RUN_UP_TICKS: u32 = TICKS_PER_SECOND / 2;

/// A tick of a replay, and the way there.
#[derive(Clone)]
pub struct SeekPoint {
    from: Arc<dyn Snapshot>,
    replay: Arc<Replay>,
    tick: u32,
}

impl SeekPoint {
    /// Where `session`, which is playing `replay`, now stands.
    pub fn of(session: &dyn Session, replay: Arc<Replay>) -> Self {
        Self { from: session.snapshot(), replay, tick: session.ticks() }
    }

    pub fn session(&self) -> Box<dyn Session> {
        let mut session = self.from.resume(&self.replay);
        if session.ticks() + RUN_UP_TICKS < self.tick {
            while session.ticks() + RUN_UP_TICKS < self.tick && !session.is_finished() {
                session.skip();
            }
            session = session.snapshot().resume(&self.replay);
        }
        while session.ticks() < self.tick && !session.is_finished() {
            session.tick(&mut Cues::default());
        }
        session
    }
}

struct ReplaySegment {
    session: Box<dyn Session>,
    snapshots: Vec<Arc<dyn Snapshot>>,
    scores: Vec<(u32, i64)>,
    agreement: Result<(), Problem>,
}

pub struct SeekableReplay {
    pub replay: Arc<Replay>,
    /// How far it has been run.
    pub reached: u32,
    /// None until it has been run to its end, or has gone another way than was recorded.
    pub verdict: Option<Result<(), Problem>>,
    /// Each new score, and its tick.
    scores: Vec<(u32, i64)>,
    snapshots: Vec<Arc<dyn Snapshot>>,
    ticks_a_snapshot: u32,
    running: Option<Pending<ReplaySegment>>,
}

impl SeekableReplay {
    /// `launch` plays `replay`.
    pub fn new(launch: &Launch, replay: Arc<Replay>, is_for_seeking: bool, jobs: &mut Jobs) -> Self {
        let session = launch.start(replay.seed);
        let mut reel = Self {
            replay,
            reached: 0,
            verdict: None,
            scores: Vec::new(),
            snapshots: vec![session.snapshot()],
            ticks_a_snapshot: if is_for_seeking { TICKS_PER_SECOND } else { u32::MAX },
            running: None,
        };
        reel.run_on(session, jobs);
        reel
    }

    pub fn advance(&mut self, jobs: &mut Jobs) {
        let Some(ReplaySegment { session, snapshots, scores, agreement }) = jobs::collect(&mut self.running) else {
            return;
        };
        self.snapshots.extend(snapshots);
        self.scores.extend(scores);
        while self.snapshot_bytes() > MAX_SNAPSHOT_BYTES && self.snapshots.len() > 1 {
            self.ticks_a_snapshot = self.ticks_a_snapshot.saturating_mul(2);
            self.snapshots.retain(|snapshot| snapshot.ticks().is_multiple_of(self.ticks_a_snapshot));
        }
        self.reached = session.ticks();
        if self.verdict.is_none() && (agreement.is_err() || session.is_finished()) {
            self.verdict = Some(agreement);
        }
        if !session.is_finished() {
            self.run_on(session, jobs);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.running.is_none()
    }

    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.iter().map(|snapshot| snapshot.bytes()).sum()
    }

    pub fn score_at(&self, tick: u32) -> i64 {
        self.scores[..self.scores.partition_point(|&(at, _)| at <= tick)].last().map_or(0, |&(_, score)| score)
    }

    /// None while the run has not got so far.
    pub fn spot(&self, tick: u32) -> Option<SeekPoint> {
        let earlier = self.snapshots.partition_point(|snapshot| snapshot.ticks() + RUN_UP_TICKS <= tick);
        let from = self.snapshots[earlier.saturating_sub(1)].clone();
        (tick <= self.reached || self.is_whole()).then(|| SeekPoint { from, replay: self.replay.clone(), tick })
    }

    fn run_on(&mut self, mut session: Box<dyn Session>, jobs: &mut Jobs) {
        let (replay, interval) = (self.replay.clone(), self.ticks_a_snapshot);
        self.running = Some(jobs.compute(move || {
            let (mut snapshots, mut scores, mut work) = (Vec::new(), Vec::new(), 0);
            while work < WORK_A_STRETCH && !session.is_finished() {
                let before = session.status().score;
                session.skip();
                work += session.bytes().max(4096);
                scores.extend(Some((session.ticks(), session.status().score)).filter(|&(_, score)| score != before));
                snapshots.extend(session.ticks().is_multiple_of(interval).then(|| session.snapshot()));
            }
            let rerun = session.replay();
            let agreement =
                if session.is_finished() { replay.agrees_with(&rerun) } else { replay.agrees_so_far(&rerun) };
            ReplaySegment { session, snapshots, scores, agreement }
        }));
    }
}
