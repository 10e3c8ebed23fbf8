//! Runs a replay through in the background, to check it, note its scores, and take snapshots to seek from.

use std::sync::Arc;

use super::{Launch, Session, Snapshot};
use crate::base::Problem;
use crate::base::jobs::{self, Jobs, Pending};
use crate::engine::audio::SoundCues;
use crate::sim::round::{Replay, TICKS_PER_SECOND};

/// This limit leaves room, within 128 MB, for the segment that is being run.
const MAX_SNAPSHOT_BYTES: usize = 112_000_000;
/// A vast crowd would have too few snapshots within that limit, and gets room for this many, up to a higher one.
const CROWD_SNAPSHOTS: usize = 24;
const MAX_CROWD_BYTES: usize = 420_000_000;
/// A job ends once its ticks have gone over this many bytes of state, so that a seek never waits long behind it.
const BYTES_PER_SEGMENT: usize = 250_000_000;
/// The view sees this much before a tick that is sought, so that what was in the air then shows.
const RUN_UP_TICKS: u32 = TICKS_PER_SECOND / 2;

/// A tick of a replay, and an earlier snapshot from which that tick can be reached.
#[derive(Clone)]
pub struct SeekPoint {
    snapshot: Arc<dyn Snapshot>,
    replay: Arc<Replay>,
    tick: u32,
}

impl SeekPoint {
    /// Where `session`, which is playing `replay`, now stands.
    pub fn of(session: &dyn Session, replay: Arc<Replay>) -> Self {
        Self { snapshot: session.snapshot(), replay, tick: session.ticks() }
    }

    pub fn session(&self) -> Box<dyn Session> {
        let mut session = self.snapshot.resume(&self.replay);
        if session.ticks() + RUN_UP_TICKS < self.tick {
            while session.ticks() + RUN_UP_TICKS < self.tick && !session.is_finished() {
                session.skip();
            }
            session = session.snapshot().resume(&self.replay);
        }
        while session.ticks() < self.tick && !session.is_finished() {
            session.tick(&mut SoundCues::default());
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
    /// How far the replay has been run.
    pub checked_ticks: u32,
    /// None until the replay has been run to its end, or has gone another way than was recorded.
    pub verdict: Option<Result<(), Problem>>,
    /// Each new score, and its tick.
    scores: Vec<(u32, i64)>,
    snapshots: Vec<Arc<dyn Snapshot>>,
    snapshot_interval: u32,
    next_segment: Option<Pending<ReplaySegment>>,
}

impl SeekableReplay {
    /// `launch` plays `replay`.
    pub fn new(launch: &Launch, replay: Arc<Replay>, is_for_seeking: bool, jobs: &mut Jobs) -> Self {
        let session = launch.start(replay.seed);
        let mut seekable = Self {
            replay,
            checked_ticks: 0,
            verdict: None,
            scores: Vec::new(),
            snapshots: vec![session.snapshot()],
            snapshot_interval: if is_for_seeking { TICKS_PER_SECOND } else { u32::MAX },
            next_segment: None,
        };
        seekable.start_segment(session, jobs);
        seekable
    }

    pub fn advance(&mut self, jobs: &mut Jobs) {
        let Some(ReplaySegment { session, snapshots, scores, agreement }) = jobs::collect(&mut self.next_segment)
        else {
            return;
        };
        self.snapshots.extend(snapshots);
        self.scores.extend(scores);
        let room = (CROWD_SNAPSHOTS * self.snapshots[0].bytes()).clamp(MAX_SNAPSHOT_BYTES, MAX_CROWD_BYTES);
        while self.snapshot_bytes() > room && self.snapshots.len() > 1 {
            self.snapshot_interval = self.snapshot_interval.saturating_mul(2);
            self.snapshots.retain(|snapshot| snapshot.ticks().is_multiple_of(self.snapshot_interval));
        }
        self.checked_ticks = session.ticks();
        if self.verdict.is_none() && (agreement.is_err() || session.is_finished()) {
            self.verdict = Some(agreement);
        }
        if !session.is_finished() {
            self.start_segment(session, jobs);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.next_segment.is_none()
    }

    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.iter().map(|snapshot| snapshot.bytes()).sum()
    }

    pub fn score_at(&self, tick: u32) -> i64 {
        self.scores[..self.scores.partition_point(|&(at, _)| at <= tick)].last().map_or(0, |&(_, score)| score)
    }

    /// Gives none while the replay has not been run as far as `tick`.
    pub fn seek_point(&self, tick: u32) -> Option<SeekPoint> {
        let earlier = self.snapshots.partition_point(|snapshot| snapshot.ticks() + RUN_UP_TICKS <= tick);
        let snapshot = self.snapshots[earlier.saturating_sub(1)].clone();
        (tick <= self.checked_ticks || self.is_complete()).then(|| SeekPoint {
            snapshot,
            replay: self.replay.clone(),
            tick,
        })
    }

    fn start_segment(&mut self, mut session: Box<dyn Session>, jobs: &mut Jobs) {
        let (replay, interval) = (self.replay.clone(), self.snapshot_interval);
        self.next_segment = Some(jobs.compute(move || {
            let (mut snapshots, mut scores, mut work) = (Vec::new(), Vec::new(), 0);
            while work < BYTES_PER_SEGMENT && !session.is_finished() {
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
