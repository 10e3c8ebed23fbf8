//! A mission's part of the rules: what its goal counts, the streak, and the finale after a win.

use super::{Block, BoardCell, ClearCause, KINDS, Sushi, SushiEvent, SushiPhase};
use crate::sim::level::{GoalKind, Limit};
use crate::sim::round::{ChecksumHasher, Quota, RoundState, TICKS_PER_SECOND};

/// The names of the items that a goal can count. Those of the sushi are in the order of their kinds.
pub const SUSHI_NAMES: [&str; KINDS as usize] = ["salmon", "maki", "onigiri", "tamago", "temaki", "octopus"];
pub const SPECIAL: &str = "special";
pub const ICE: &str = "ice";
pub const CRATE: &str = "crate";
pub const WASABI: &str = "wasabi";
pub const DISH: &str = "dish";

/// A link of this length raises the streak, and a shorter one ends it.
pub const STREAK_LINK: usize = 5;
/// Each step of a streak adds a fifth to the points, up to double.
pub const MAX_STREAK: u32 = 5;

/// The winning move plays out for this long before the finale's first payment.
const WINNING_TICKS: u32 = TICKS_PER_SECOND / 2;
const FINALE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// What is left over is paid in up to this many parts, each of which also makes a bomb.
const PAYMENTS: u32 = 8;
const PAYMENT_TICKS: u32 = 10;
const BLAST_TICKS: u32 = 20;
/// The board has this long to come to rest after the last blast.
const RESTING_TICKS: u32 = 50;
const SPARE_STEP_POINTS: i64 = 1000;
const SPARE_SECOND_POINTS: i64 = 300;

/// The end of a won mission, in which the spare steps or seconds and the special blocks go off for points.
#[derive(Clone, Copy, Debug, Default)]
pub struct SushiFinale {
    /// The steps or seconds that have not been paid for yet.
    spare: u32,
    payments_left: u32,
    ticks_to_next: u32,
}

impl SushiFinale {
    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.spare).whole(self.payments_left).whole(self.ticks_to_next);
    }
}

impl Block {
    /// The item that removing the block collects.
    pub fn item(self) -> Option<&'static str> {
        match self {
            Self::Sushi(kind) | Self::Clock(kind) => Some(SUSHI_NAMES[usize::from(kind)]),
            Self::Bomb | Self::Chopsticks | Self::Plate => Some(SPECIAL),
            Self::Crate | Self::StrongCrate => Some(CRATE),
            Self::Wasabi => Some(WASABI),
            Self::Dish => Some(DISH),
            Self::Hole | Self::Crab => None,
        }
    }
}

impl Sushi {
    /// How many more of `item` the mission wants.
    pub fn still_wanted(&self, item: &str) -> u32 {
        self.progress.as_ref().map_or(0, |progress| progress.still_wanted(item))
    }

    pub fn goal(&self) -> Option<GoalKind> {
        self.design.mission.as_ref().map(|mission| mission.goal.kind())
    }

    /// The crab's health, where it is a mission's boss.
    pub fn boss_quota(&self) -> Option<Quota> {
        self.progress.as_ref().filter(|_| self.goal() == Some(GoalKind::Boss)).map(|progress| progress.quotas()[0])
    }

    /// How much of one of the mission's limits is left.
    pub fn left(&self, limit: Limit) -> Option<u32> {
        self.progress.as_ref()?.left(limit)
    }

    /// The steps that are left, or the seconds where steps are not limited, and what a win pays for each.
    pub fn spare(&self) -> (u32, i64) {
        let seconds = (self.left(Limit::Seconds).unwrap_or(0), SPARE_SECOND_POINTS);
        self.left(Limit::Steps).map_or(seconds, |steps| (steps, SPARE_STEP_POINTS))
    }

    /// Whether the move that has won the mission is still playing out.
    pub fn is_winning_moment(&self) -> bool {
        self.phase == SushiPhase::Finale && self.phase_ticks > FINALE_TICKS - WINNING_TICKS * 4 / 5
    }

    pub(super) fn collect(&mut self, item: &str) {
        self.progress.iter_mut().for_each(|progress| progress.count(item, 1));
    }

    /// Tells the mission of the score, and of the crates, wasabi and ice that are left.
    pub(super) fn report_board(&mut self) {
        let Some(progress) = self.progress.as_mut().filter(|_| self.phase == SushiPhase::Playing) else { return };
        let sets = self.board.sets();
        progress.set_score(self.score);
        progress.set_left_to_clear(((sets.crates | sets.wasabi).size() + self.covers.ice().size()) as u32);
    }

    pub(super) fn judge_mission(&mut self, state: RoundState, events: &mut Vec<SushiEvent>) {
        if state != RoundState::Won {
            return self.enter(SushiPhase::Ended(state), 0);
        }
        let (spare, _) = self.spare();
        self.finale = SushiFinale { spare, payments_left: spare.min(PAYMENTS), ticks_to_next: WINNING_TICKS };
        (self.streak, self.slice_ticks) = (0, 0);
        self.enter(SushiPhase::Finale, FINALE_TICKS);
        events.push(SushiEvent::GoalMet);
    }

    pub(super) fn play_finale(&mut self, events: &mut Vec<SushiEvent>) {
        self.phase_ticks -= 1;
        self.finale.ticks_to_next -= 1;
        if self.finale.ticks_to_next > 0 {
            return;
        }
        let specials = self.board.specials();
        if self.finale.payments_left > 0 {
            self.pay_for_spare(events);
            self.finale.ticks_to_next = PAYMENT_TICKS;
        } else if specials.is_empty() {
            self.enter(SushiPhase::Ended(RoundState::Won), 0);
        } else {
            // The blasts come one by one while there is time, and then all together.
            let has_time = self.phase_ticks >= BLAST_TICKS + RESTING_TICKS;
            let fired = if has_time { specials.take(1).collect() } else { specials };
            self.clear(fired, ClearCause::Blast, events);
            self.finale.ticks_to_next = if self.board.specials().is_empty() { RESTING_TICKS } else { BLAST_TICKS };
        }
    }

    fn pay_for_spare(&mut self, events: &mut Vec<SushiEvent>) {
        let part = self.finale.spare / self.finale.payments_left;
        self.finale.spare -= part;
        self.finale.payments_left -= 1;
        let cell = self.luck_picks(self.board.sushi());
        cell.inspect(|cell| self.board.0[cell.index()] = Block::Bomb);
        let (_, each) = self.spare();
        self.score += each * i64::from(part);
        events.push(SushiEvent::SparePaid(each * i64::from(part), cell.unwrap_or(BoardCell::MIDDLE)));
    }
}
