//! The end of a won mission, in which the balloons in the air and whatever is left of the limits go off for points.

use super::score::POP_POINTS;
use super::{Balloon, BalloonEvent, BalloonHit, HitEffect, PointSource, Sky};
use crate::games::balloon::level::BalloonKind;
use crate::sim::level::Limit;
use crate::sim::round::{MissionProgress, TICK_SECONDS};

/// The winning burst plays out, then come the volleys, and then the last of them fades.
const WAIT_TICKS: u32 = 66;
pub const VOLLEYS: u32 = 10;
const VOLLEY_TICKS: u32 = 15;
const FADE_TICKS: u32 = 84;
const FINALE_TICKS: u32 = WAIT_TICKS + VOLLEYS * VOLLEY_TICKS + FADE_TICKS;
/// What each one that is left of a limit pays.
const LEFTOVER_POINTS: [(Limit, i64); 3] = [(Limit::Seconds, 30), (Limit::Clicks, 100), (Limit::Misses, 100)];
/// What a golden, freezing or bomb balloon pays.
const SPECIAL_POINTS: i64 = 50;

#[derive(Clone, Copy, Debug)]
pub struct SkyFinale {
    pub(super) ticks: u32,
    /// The points for the limits that have yet to be paid.
    pub(super) unpaid: i64,
}

impl SkyFinale {
    pub fn new(progress: &MissionProgress) -> Self {
        let worth = LEFTOVER_POINTS.map(|(limit, each)| each * i64::from(progress.left(limit).unwrap_or(0)));
        Self { ticks: 0, unpaid: worth.iter().sum() }
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= FINALE_TICKS
    }
}

impl Sky {
    pub(super) fn tick_finale(&mut self, events: &mut Vec<BalloonEvent>) {
        let Some(finale) = &mut self.finale else { return };
        finale.ticks += 1;
        self.air.advance(TICK_SECONDS, &self.design);
        let Some(since) = finale.ticks.checked_sub(WAIT_TICKS) else { return };
        let volley = since / VOLLEY_TICKS;
        if since % VOLLEY_TICKS != 0 || volley >= VOLLEYS {
            return;
        }
        let volleys_left = VOLLEYS - volley;
        let points = finale.unpaid / 10 / i64::from(volleys_left) * 10;
        finale.unpaid -= points;
        if points > 0 {
            self.tally.add(PointSource::Leftovers, 1, points);
            events.push(BalloonEvent::Firework { volley, points });
        }
        for _ in 0..self.leftover_balloons().count().div_ceil(volleys_left as usize) {
            let Some(balloon) = self.leftover_balloons().min_by(|a, b| a.y.total_cmp(&b.y)) else { break };
            let points = if balloon.kind.has_colour() { POP_POINTS } else { SPECIAL_POINTS };
            self.air.remove(balloon.number);
            self.tally.add(PointSource::Leftovers, 1, points);
            let hit = BalloonHit { balloon, at: balloon.centre(), step: 0, effect: HitEffect::Popped };
            events.push(BalloonEvent::Hit { hit, points });
        }
    }

    /// The finale spares forbidden balloons, and those that hold a passenger up.
    fn leftover_balloons(&self) -> impl Iterator<Item = Balloon> {
        self.air.balloons.iter().copied().filter(|balloon| {
            let carries = self.air.bunch(balloon.bunch).is_some_and(|bunch| bunch.passenger.is_some());
            balloon.is_in_field(self.design.field) && balloon.kind != BalloonKind::Forbidden && !carries
        })
    }
}
