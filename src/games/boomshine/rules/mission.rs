//! A mission: chain after chain in a pond that refills, through waves that share the goal.

use super::finale::PondFinale;
use super::{Boomshine, BoomshineEvent, BoomshinePhase, ChainTally, SpecialKind};
use crate::games::boomshine::level::{BoomshineStage, PondItem};
use crate::sim::level::{GoalKind, Limit, Mission};
use crate::sim::round::{ChecksumHasher, MissionProgress, RoundState, RoundStatus};

#[derive(Clone, Debug)]
pub struct PondMission {
    pub progress: MissionProgress,
    /// What the chains have paid, up to the win.
    pub chain_points: i64,
    pub chains: u32,
    pub longest_chain: u32,
    pub finale: Option<PondFinale>,
}

impl PondMission {
    pub(super) fn new(mission: &Mission) -> Self {
        Self { progress: MissionProgress::new(mission), chain_points: 0, chains: 0, longest_chain: 0, finale: None }
    }

    pub(super) fn status(&self, has_ended: bool) -> RoundStatus {
        let state = match (has_ended, &self.finale, self.progress.exhausted()) {
            (false, ..) => RoundState::Playing,
            (true, Some(_), _) => RoundState::Won,
            (true, None, Some(_)) => RoundState::Lost,
            (true, None, None) => RoundState::Over,
        };
        let score = self.chain_points + self.finale.as_ref().map_or(0, PondFinale::points);
        RoundStatus { may_rank: !has_ended || state == RoundState::Won, ..RoundStatus::new(state, score) }
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.chain_points).whole(self.chains).whole(self.longest_chain);
        self.finale.iter().for_each(|finale| finale.hash(hasher));
    }

    /// Counts what the chain did in one tick.
    fn record(&mut self, before: &ChainTally, after: &ChainTally, events: &mut Vec<BoomshineEvent>) {
        if after.has_missed && !before.has_missed {
            self.progress.spend(Limit::Misses);
        }
        if after.points == before.points {
            return;
        }
        for item in PondItem::ALL {
            self.progress.count(item.name(), after.count_of(item) - before.count_of(item));
        }
        self.progress.hit_boss(after.damage - before.damage);
        self.chain_points += after.points - before.points;
        self.progress.set_score(self.chain_points);
        self.longest_chain = self.longest_chain.max(after.caught());
        events.push(BoomshineEvent::Paid(after.points - before.points, after.paid_at));
        if after.multiplier() > before.multiplier() {
            events.push(BoomshineEvent::Multiplied(after.multiplier(), after.paid_at));
        }
    }

    /// Whether at least `waves` in every `of` parts of the goal are done.
    fn has_done(&self, waves: usize, of: usize) -> bool {
        let quotas = self.progress.quotas().iter();
        let (done, wanted) = quotas
            .fold((0, 0), |(done, wanted), quota| (done + u64::from(quota.done), wanted + u64::from(quota.wanted)));
        done * of as u64 >= wanted * waves as u64
    }

    fn wants_any_of(&self, stage: &BoomshineStage) -> bool {
        PondItem::ALL.into_iter().any(|item| stage.count_of(item) > 0 && self.progress.still_wanted(item.name()) > 0)
    }
}

impl Boomshine {
    /// Follows a step of the pond in a mission. `before` is the chain as it was before that step.
    pub(super) fn judge_mission(&mut self, before: ChainTally, events: &mut Vec<BoomshineEvent>) {
        if self.pond.caught() > before.caught() {
            self.report_items_left();
        }
        let Some(mission) = &mut self.mission else { return };
        mission.progress.tick();
        mission.record(&before, &self.pond.chain, events);
        let is_out_of_misses = mission.progress.left(Limit::Misses) == Some(0);
        if mission.progress.is_met() && !is_out_of_misses {
            mission.finale = Some(PondFinale::begin(&mission.progress, &mut self.pond));
            self.phase = BoomshinePhase::Finale;
            return events.push(BoomshineEvent::GoalReached);
        }

        // The last chain plays out, since it may yet win.
        let is_still = !self.pond.is_chain_alive() && !self.charms.as_ref().is_some_and(|rack| rack.is_busy());
        if is_out_of_misses || (is_still && mission.progress.exhausted().is_some()) {
            self.phase = BoomshinePhase::End;
            return events.push(BoomshineEvent::ChainEnded);
        }
        let has_boss_moved = self.pond.rouse_boss(&mut self.rng);
        if is_still && self.phase == BoomshinePhase::Chain {
            events.push(BoomshineEvent::ChainEnded);
            self.note_end_of_chain();
            self.prepare_next_chain(events);
        } else if is_still && has_boss_moved {
            self.pond.refill(&mut self.rng);
        }
    }

    /// Tells a goal of "clear" what is left in this wave and in those to come.
    pub(super) fn report_items_left(&mut self) {
        if let Some(mission) = &mut self.mission {
            let to_come: u32 = self.stages[self.stage + 1..].iter().map(BoomshineStage::item_count).sum();
            mission.progress.set_left_to_clear(self.pond.items_left() + to_come);
        }
    }

    fn prepare_next_chain(&mut self, events: &mut Vec<BoomshineEvent>) {
        let Some(mission) = &self.mission else { return };
        let (goal, waves) = (mission.progress.mission().goal.kind(), self.stages.len());
        let is_wave_over = match goal {
            GoalKind::Clear => self.pond.items_left() == 0,
            GoalKind::Rescue if !self.pond.specials.iter().any(|special| special.kind == SpecialKind::Bud) => true,
            GoalKind::Collect if !mission.wants_any_of(&self.pond.stage) => true,
            _ => mission.has_done(self.stage + 1, waves),
        };
        if is_wave_over {
            // Only an earlier wave may have the items that are still wanted.
            return self.begin((self.stage + 1) % waves, 1, events);
        }
        self.phase = BoomshinePhase::Aiming;
        self.pond.forget_chain();
        if goal != GoalKind::Clear {
            self.pond.refill(&mut self.rng);
        }
    }
}
