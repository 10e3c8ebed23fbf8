//! The end of a won mission, in which the specials, shots and seconds that are left go off for points.

use super::{ChainRemoval, Hero, HeroBoard, HeroBonus, HeroEvent, HeroMission, RemovalCounts};
use crate::sim::level::Limit;
use crate::sim::round::{ChecksumHasher, RoundState};

pub const POINTS_A_SHOT_LEFT: i64 = 150;
pub const POINTS_A_SECOND_LEFT: i64 = 20;
/// The winning shot's own pops get this long before the finale starts, and the last step as long after it.
const PAUSE_TICKS: u32 = 50;
/// The steps share this many ticks, and none takes more than the longest.
const STEPS_TICKS: u32 = 240;
const LONGEST_STEP_TICKS: u32 = 26;
/// Shots or seconds beyond so many go off several at a time.
const MAX_ROCKETS: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct HeroFinale {
    ticks_to_next: u32,
    ticks_a_step: u32,
    /// The shots and the seconds that are still to be paid for, and how many of each go at a time.
    unpaid: [u32; 2],
    at_a_time: [u32; 2],
}

impl HeroFinale {
    pub fn new(mission: &HeroMission, board: &HeroBoard) -> Self {
        let unpaid = [Limit::Shots, Limit::Seconds].map(|limit| mission.progress.left(limit).unwrap_or(0));
        let steps = unpaid.iter().map(|&left| left.min(MAX_ROCKETS)).sum::<u32>()
            + board.kinds().iter().filter(|kind| kind.is_special()).count() as u32;
        let ticks_a_step = (STEPS_TICKS / steps.max(1)).min(LONGEST_STEP_TICKS);
        Self {
            ticks_to_next: PAUSE_TICKS,
            ticks_a_step,
            unpaid,
            at_a_time: unpaid.map(|left| left.div_ceil(MAX_ROCKETS)),
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks_to_next).whole(self.unpaid[0]).whole(self.unpaid[1]);
    }
}

impl Hero {
    /// Plays a tick of the finale, or all the rest of it for a player who is leaving.
    pub(super) fn play_finale(&mut self, mut finale: HeroFinale, is_leaving: bool, events: &mut Vec<HeroEvent>) {
        finale.ticks_to_next = finale.ticks_to_next.saturating_sub(1);
        while finale.ticks_to_next == 0 || is_leaving {
            if let Some(special) = self.next_special() {
                let removal = ChainRemoval::of_special(&self.board, special, self.waiting()[0].colour);
                events.push(HeroEvent::WentOff(self.board.positions()[special]));
                self.carry_out(&removal, &RemovalCounts::of(&removal, &self.board), &mut |event| events.push(event));
            } else if let Some(index) = finale.unpaid.iter().position(|&unpaid| unpaid > 0) {
                let count = finale.at_a_time[index].min(finale.unpaid[index]);
                finale.unpaid[index] -= count;
                let (bonus, each) =
                    [(HeroBonus::ShotsLeft, POINTS_A_SHOT_LEFT), (HeroBonus::SecondsLeft, POINTS_A_SECOND_LEFT)][index];
                let points = each * i64::from(count);
                self.mission.iter_mut().for_each(|mission| mission.pay(bonus, count, points));
                events.push(HeroEvent::Earned(bonus, points));
            } else {
                self.state = RoundState::Won;
                break;
            }
            let is_last = finale.unpaid == [0; 2] && self.next_special().is_none();
            finale.ticks_to_next = if is_last { PAUSE_TICKS } else { finale.ticks_a_step };
        }
        self.finale = Some(finale);
    }

    /// The newest special that is in view and not in ice.
    fn next_special(&self) -> Option<usize> {
        (0..self.board.kinds().len()).rev().find(|&index| {
            let bubble = self.board.bubble(index);
            bubble.kind.is_special() && bubble.ice == 0 && bubble.at.y > self.board.scroll()
        })
    }
}
