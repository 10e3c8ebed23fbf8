//! What a mission adds to a field: its goal, its own way of scoring, and the finale of a win.

use super::board::ShotRemoval;
use super::shot::MAX_STREAK_FACTOR;
use super::{DingleEvent, Field, Item};
use crate::sim::level::{Goal, Limit};
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::round::{ChecksumHasher, MissionProgress, RoundState};

/// The name of the one goal item that is not a ball.
pub const BANK_SHOT: &str = "bank-shot";
const POP_POINTS: i64 = 10;
const DROP_POINTS: i64 = 20;
/// A bank shot multiplies its points by this.
const BANK_FACTOR: i64 = 2;
/// Every so many chain pops in a streak win an item.
pub const POPS_AN_ITEM: u32 = 4;
const ALL_CLEAR_POINTS: i64 = 1000;
/// The rows that come when the field is empty and the goal is not yet met.
const REFILL_ROWS: u32 = 4;
/// A mission that limits neither shots nor seconds is lost after this many turns, so that every mission ends.
const MAX_TURNS: u32 = 500;

/// In the finale, the balls that are left drop at this tick, and the first firework follows.
const FINALE_PAUSE_TICKS: u32 = 66;
const FIREWORK_TICKS: u32 = 13;
/// The most fireworks for a mission's limits, which keeps the finale under three seconds.
const MAX_LIMIT_FIREWORKS: u32 = 10;
/// The finale goes on for this long after its last firework.
const FINALE_TAIL_TICKS: u32 = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreSource {
    Pops,
    Drops,
    Streaks,
    BankShots,
    SetUps,
    AllClears,
    Fireworks,
}

impl ScoreSource {
    pub const ALL: [Self; 7] =
        [Self::Pops, Self::Drops, Self::Streaks, Self::BankShots, Self::SetUps, Self::AllClears, Self::Fireworks];
}

/// What a win has left over, and pays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    Limit(Limit),
    /// The free rows above the losing line, after surviving.
    Rows,
    Item(Item),
}

impl Leftover {
    /// A spare shot pays about what a good one would have scored, so that putting off a win gains nothing.
    fn points_each(self) -> i64 {
        match self {
            Self::Limit(Limit::Seconds) => 200,
            _ => 500,
        }
    }
}

/// The end of a won mission, in which what is left over goes off for points.
#[derive(Clone, Copy, Debug)]
pub struct Finale {
    ticks: u32,
    ends_at: u32,
    leftover: Leftover,
    /// How many of the leftover are still to go off, and how many one firework takes.
    count: u32,
    batch: u32,
}

impl Finale {
    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks).whole(self.ends_at).whole(self.count);
    }
}

/// The points for a shot in a mission. `streak` includes this shot.
pub fn mission_points(removal: &ShotRemoval, streak: u32, is_bank: bool) -> i64 {
    let points = POP_POINTS * removal.popped.len() as i64 + DROP_POINTS * removal.dropped.len() as i64;
    points * i64::from(streak.clamp(1, MAX_STREAK_FACTOR)) * if is_bank { BANK_FACTOR } else { 1 }
}

impl Field {
    pub(super) fn pay(&mut self, source: ScoreSource, count: u32, points: i64) {
        self.tally.add(source, count, points);
        self.score += points;
    }

    /// Pays [`mission_points`] part by part, and gives their sum.
    pub(super) fn pay_for_removal(&mut self, removal: &ShotRemoval, is_bank: bool) -> i64 {
        let [plain, in_streak, all] = [(1, false), (self.streak, false), (self.streak, is_bank)]
            .map(|(streak, is_bank)| mission_points(removal, streak, is_bank));
        let (popped, dropped) = (removal.popped.len() as u32, removal.dropped.len() as u32);
        self.pay(ScoreSource::Pops, popped, POP_POINTS * i64::from(popped));
        self.pay(ScoreSource::Drops, dropped, DROP_POINTS * i64::from(dropped));
        self.pay(ScoreSource::Streaks, u32::from(in_streak > plain), in_streak - plain);
        self.pay(ScoreSource::BankShots, is_bank.into(), all - in_streak);
        all
    }

    pub(super) fn report(&mut self, report: impl FnOnce(&mut MissionProgress)) {
        if let Some(progress) = &mut self.progress {
            report(progress);
        }
    }

    pub(super) fn report_totals(&mut self) {
        let (score, left) = (self.score, self.board.balls().len() as u32);
        self.report(|progress| {
            progress.set_score(score);
            progress.set_left_to_clear(left);
        });
    }

    pub(super) fn is_goal_met(&self) -> bool {
        self.progress.as_ref().is_some_and(MissionProgress::is_met)
    }

    pub fn is_survival(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.mission().goal == Goal::Survive)
    }

    /// Pays for an empty field in a mission, and fills it again unless the goal is met.
    pub(super) fn reward_all_clear(&mut self, events: &mut Vec<DingleEvent>) {
        self.pay(ScoreSource::AllClears, 1, ALL_CLEAR_POINTS);
        events.push(DingleEvent::AllClear(ALL_CLEAR_POINTS));
        self.lava.iter_mut().for_each(|lava| lava.drain());
        self.report_totals();
        if !self.is_goal_met() {
            for _ in 0..REFILL_ROWS.min(self.free_rows() / 2).max(1) {
                self.add_row(events);
            }
        }
    }

    /// The whole rows between the lowest ball, or else the ceiling, and the losing line.
    fn free_rows(&self) -> u32 {
        ((self.losing_y() - self.lowest_y().unwrap_or(self.ceiling().y)) / ROW_HEIGHT) as u32
    }

    /// Ends the round, or begins its finale, if the mission says so. No ball may be in the air.
    pub(super) fn judge_mission(&mut self, events: &mut Vec<DingleEvent>) {
        let Some(progress) = self.progress.as_ref().filter(|_| self.is_in_play()) else { return };
        let is_endless = [Limit::Shots, Limit::Seconds].iter().all(|&limit| progress.left(limit).is_none());
        match progress.state() {
            RoundState::Won => {
                let limit_left = progress.mission().limits().next().map(|(limit, _)| (limit, progress.left(limit)));
                let (leftover, count) = match limit_left {
                    Some((limit, Some(left))) if !self.is_survival() => (Leftover::Limit(limit), left),
                    _ => (Leftover::Rows, self.free_rows()),
                };
                let (ends_at, batch) = (FINALE_PAUSE_TICKS + FINALE_TAIL_TICKS, count.div_ceil(MAX_LIMIT_FIREWORKS));
                self.finale = Some(Finale { ticks: 0, ends_at, leftover, count, batch });
                self.items.armed = None;
                events.push(DingleEvent::GoalMet);
            }
            _ if self.has_busy_charms() => {}
            RoundState::Playing if !(is_endless && self.turns >= MAX_TURNS) => {}
            _ => self.state = RoundState::Lost,
        }
    }

    pub(super) fn tick_finale(&mut self, events: &mut Vec<DingleEvent>) {
        let Some(mut finale) = self.finale else { return };
        finale.ticks += 1;
        if finale.ticks == FINALE_PAUSE_TICKS {
            self.destroyed += self.board.balls().len();
            events.extend(self.board.take_all().into_iter().map(DingleEvent::Dropped));
        }
        let is_due = finale.ticks.checked_sub(FINALE_PAUSE_TICKS).is_some_and(|ticks| ticks % FIREWORK_TICKS == 0);
        if is_due && let Some((leftover, count)) = self.take_leftover(&mut finale) {
            let points = leftover.points_each() * i64::from(count);
            self.pay(ScoreSource::Fireworks, count, points);
            finale.ends_at = finale.ticks + FINALE_TAIL_TICKS;
            events.push(DingleEvent::Firework { leftover, points });
        }
        if finale.ticks == finale.ends_at {
            self.state = RoundState::Won;
        }
        self.finale = Some(finale);
    }

    fn take_leftover(&mut self, finale: &mut Finale) -> Option<(Leftover, u32)> {
        let count = finale.count.min(finale.batch);
        finale.count -= count;
        match count {
            0 => self.items.slots.iter_mut().find_map(Option::take).map(|item| (Leftover::Item(item), 1)),
            _ => Some((finale.leftover, count)),
        }
    }
}
