//! The end of a mission that is won: the clicks, seconds and special circles that are left go off for points.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Blast, BlastSource, Boomshine, BoomshineEvent, BoomshinePhase, ChainTally, Pond, SpecialKind};
use crate::sim::level::Limit;
use crate::sim::physics::heading;
use crate::sim::round::{ChecksumHasher, MissionProgress, TICKS_PER_SECOND};

/// A click that is left over pays more than most chains, so that it is better saved than spent.
const CLICK_POINTS: i64 = 1000;
const SECOND_POINTS: i64 = 20;
const CATCH_POINTS: i64 = 10;
/// Nothing goes off for this long, while the winning catch is shown.
const PAUSE_TICKS: u32 = 2 * TICKS_PER_SECOND / 5;
/// From then on, something goes off this often.
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 5;
const MAX_FIREWORKS: u32 = 8;
const FINALE_TICKS: u32 = 14 * TICKS_PER_SECOND / 5;
/// The golden angle, in turns, which spreads any number of fireworks evenly.
const FIREWORK_TURN: f32 = 0.381_966;

#[derive(Clone, Debug)]
pub struct PondFinale {
    /// Where the winning catch was made.
    pub place: Vec2,
    ticks: u32,
    /// The clicks that have yet to go off.
    clicks: u32,
    pub click_points: i64,
    pub second_points: i64,
    /// How many things the finale has caught.
    pub caught: u32,
}

impl PondFinale {
    /// The boss is beaten and the ducklings are safe, so they leave the `pond`.
    pub(super) fn begin(progress: &MissionProgress, pond: &mut Pond) -> Self {
        pond.specials.retain(|special| special.kind != SpecialKind::Duckling);
        let place = pond.boss.take().map_or(pond.chain.paid_at, |boss| boss.at());
        let clicks = progress.left(Limit::Clicks).unwrap_or(0);
        Self { place, ticks: 0, clicks, click_points: 0, second_points: 0, caught: 0 }
    }

    pub fn is_showing_the_win(&self) -> bool {
        self.ticks < PAUSE_TICKS
    }

    pub fn catch_points(&self) -> i64 {
        i64::from(self.caught) * CATCH_POINTS
    }

    pub(super) fn points(&self) -> i64 {
        self.click_points + self.second_points + self.catch_points()
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks).whole(self.clicks).whole(self.points());
    }

    /// Sets off this beat's share of the clicks, as one blast.
    fn launch_firework(&mut self, beat: u32, pond: &mut Pond, events: &mut Vec<BoomshineEvent>) {
        let clicks = self.clicks.div_ceil(MAX_FIREWORKS - beat);
        let outwards = heading(beat as f32 * FIREWORK_TURN * TAU) * if beat.is_multiple_of(2) { 0.28 } else { 0.34 };
        let (at, points) = (pond.stage.field * (0.5 + outwards), i64::from(clicks) * CLICK_POINTS);
        pond.blasts.push(Blast::new(BlastSource::Finale, at, pond.ticks));
        self.clicks -= clicks;
        self.click_points += points;
        events.extend([BoomshineEvent::Firework(at), BoomshineEvent::Paid(points, at)]);
    }
}

impl Boomshine {
    /// Follows a step of the pond in the finale. `before` is the chain as it was before that step.
    pub(super) fn advance_finale(&mut self, before: ChainTally, events: &mut Vec<BoomshineEvent>) {
        let Some(mission) = &mut self.mission else { return };
        let (Some(finale), pond) = (&mut mission.finale, &mut self.pond) else { return };
        finale.ticks += 1;
        let since_pause = finale.ticks.checked_sub(PAUSE_TICKS);
        if let Some(seconds) = mission.progress.left(Limit::Seconds).filter(|&left| left > 0 && since_pause == Some(0))
        {
            finale.second_points = i64::from(seconds) * SECOND_POINTS;
            events.push(BoomshineEvent::Paid(finale.second_points, pond.stage.field / 2.0));
        }
        let beat = since_pause.filter(|ticks| ticks.is_multiple_of(BEAT_TICKS)).map(|ticks| ticks / BEAT_TICKS);
        if let Some(beat) = beat.filter(|&beat| beat < MAX_FIREWORKS) {
            if finale.clicks > 0 {
                finale.launch_firework(beat, pond, events);
            }
            let is_explosive = |kind| matches!(kind, SpecialKind::Nova | SpecialKind::Splitter);
            if let Some(index) = pond.specials.iter().position(|special| is_explosive(special.kind)) {
                pond.special_contacts().0.touch(index, finale.place);
            }
        }
        finale.caught += pond.caught() - before.caught();
        if finale.ticks == FINALE_TICKS {
            self.phase = BoomshinePhase::End;
            events.push(BoomshineEvent::ChainEnded);
        }
    }
}
