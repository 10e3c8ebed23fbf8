//! The course of a stage: how it begins, what a step and a tick cost, and how it ends.

use super::{
    BANNER_TICKS, DOOM_TICKS, OFFER_TICKS, Skill, Sushi, SushiBoard, SushiCovers, SushiEvent, SushiPhase, TutorialStep,
    lesson,
};
use crate::sim::level::Limit;
use crate::sim::round::{MissionProgress, RoundState, TICKS_PER_SECOND, charms};

const HINT_TICKS: u32 = 6 * TICKS_PER_SECOND;

impl Sushi {
    pub(super) fn enter(&mut self, phase: SushiPhase, ticks: u32) {
        (self.phase, self.phase_ticks) = (phase, ticks);
        self.hand.let_go();
        self.hint.clear();
    }

    pub(super) fn begin_stage(&mut self, events: &mut Vec<SushiEvent>) {
        let lesson = self.stage().lesson;
        (self.steps_left, self.target) = (self.stage().steps, self.stage().target_after(self.score));
        self.board = SushiBoard::deal(&self.design.stages[self.stage_index()], &mut self.dealer);
        self.covers = SushiCovers::of(self.stage());
        events.push(SushiEvent::Dealt);
        self.set_up_pieces(events);
        self.renew_board(events);
        if lesson == Some(TutorialStep::Pet) {
            self.loadout.pet.get_or_insert_default();
            self.loadout.eaten = self.loadout.appetite;
        }
    }

    pub(super) fn pass_stage(&mut self, events: &mut Vec<SushiEvent>) {
        self.stages_passed += 1;
        self.banked = (self.score, self.coins);
        events.push(SushiEvent::StagePassed);
        if self.stages_passed == self.design.stages.len() {
            self.enter(SushiPhase::Ended(RoundState::Won), 0);
        } else {
            self.enter(SushiPhase::Banner, BANNER_TICKS);
            self.begin_stage(events);
        }
    }

    pub(super) fn take_step(&mut self, done: TutorialStep, events: &mut Vec<SushiEvent>) {
        match self.stage().lesson {
            None => self.spend_step(events),
            Some(lesson) if lesson == done => self.pass_stage(events),
            // The board is laid out again, so that the lesson can always be followed.
            Some(_) => self.begin_stage(events),
        }
    }

    pub(super) fn spend_step(&mut self, events: &mut Vec<SushiEvent>) {
        match &mut self.progress {
            Some(progress) => progress.spend(Limit::Steps),
            None => self.steps_left -= u32::from(self.ticks_left.is_none()),
        }
        if !self.progress.as_ref().is_some_and(MissionProgress::is_met) {
            self.move_pieces(events);
        }
    }

    pub(super) fn learn(&mut self, done: TutorialStep, events: &mut Vec<SushiEvent>) {
        if self.stage().lesson.is_some() {
            self.take_step(done, events);
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        let has_allowance = match &self.progress {
            Some(progress) => progress.state() == RoundState::Playing,
            None => self.steps_left > 0 && self.ticks_left != Some(0),
        };
        self.phase == SushiPhase::Playing && has_allowance && !self.has_busy_charms()
    }

    pub(super) fn play_on(&mut self, events: &mut Vec<SushiEvent>) {
        self.advance_props(events);
        charms::act(self, events);
        self.combo = self.combo.and_then(|(steps, ticks)| Some((steps, ticks.checked_sub(1)?)));
        self.ticks_to_clock = self.ticks_to_clock.saturating_sub(1);
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        self.progress.iter_mut().for_each(MissionProgress::tick);
        let patience = if self.stage().lesson.is_some() { 1 } else { HINT_TICKS };
        self.idle_ticks += 1;
        if self.idle_ticks == patience {
            self.hint = lesson::hint(&self.board, self.stage().lesson);
        } else if self.idle_ticks < patience {
            self.hint.clear();
        }
        if self.takes_moves() || !self.bombs.is_empty() || self.has_busy_charms() {
            return;
        }
        if let Some(progress) = &self.progress {
            return self.judge_mission(progress.state(), events);
        }
        match self.ticks_left {
            Some(_) if self.loadout.has(Skill::DeathBomb) => self.enter(SushiPhase::Doom, DOOM_TICKS),
            Some(_) => self.enter(SushiPhase::Ended(RoundState::Over), 0),
            None if self.score >= self.target => self.pass_stage(events),
            None => self.enter(SushiPhase::Offer, OFFER_TICKS),
        }
    }
}
