//! Son of Boomshine's rules: one click a stage, and a run of stages.

mod pond;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;
use serde_json::json;

pub use pond::{Blast, Pond};

use super::bot::BoomshineBot;
use super::level::{BoomshineDesign, BoomshineStage};
use crate::base::Rng;
use crate::sim::round::{
    Action, ChecksumHasher, Control, Cursor, Input, QUIT, RoundState, RoundStatus, Rules, TURN_SPEED,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BoomshinePhase {
    Aiming,
    Chain,
    Passed,
    Repeat,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoomshineEvent {
    Began,
    Ignited(Vec2),
    /// One or more circles were.
    Caught,
    GoalReached,
    ChainEnded,
}

#[derive(Clone, Debug)]
pub struct Boomshine {
    stages: Arc<[BoomshineStage]>,
    /// From 0.
    stage: usize,
    /// Which try at this stage it is, from 1.
    tries: u32,
    repeats: u32,
    passed: u32,
    total: i64,
    phase: BoomshinePhase,
    pond: Pond,
    cursor: Cursor,
    rng: Rng,
}

impl Boomshine {
    pub fn pond(&self) -> &Pond {
        &self.pond
    }

    pub fn phase(&self) -> BoomshinePhase {
        self.phase
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn stages(&self) -> &[BoomshineStage] {
        &self.stages
    }

    pub fn stage_index(&self) -> usize {
        self.stage
    }

    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// In the whole run.
    pub fn repeats(&self) -> u32 {
        self.repeats
    }

    fn begin(&mut self, stage: usize, tries: u32, events: &mut Vec<BoomshineEvent>) {
        (self.stage, self.tries, self.phase) = (stage, tries, BoomshinePhase::Aiming);
        self.pond.fill(&self.stages[stage], &mut self.rng);
        events.push(BoomshineEvent::Began);
    }

    fn apply_control(&mut self, control: Control, events: &mut Vec<BoomshineEvent>) {
        let click = self.cursor.apply_control(control);
        let moves_on = click.is_some() || control == Control::Action { action: Action::Confirm, down: true };
        match (self.phase, click) {
            _ if control.is_command(QUIT) => self.phase = BoomshinePhase::End,
            (BoomshinePhase::Aiming, Some(at)) => {
                let at = at.clamp(Vec2::ZERO, self.field());
                self.pond.ignite(at);
                self.phase = BoomshinePhase::Chain;
                events.push(BoomshineEvent::Ignited(at));
                events.extend((self.pond.stage.goal == 0).then_some(BoomshineEvent::GoalReached));
            }
            (BoomshinePhase::Passed, _) if moves_on => self.begin(self.stage + 1, 1, events),
            (BoomshinePhase::Repeat, _) if moves_on => self.begin(self.stage, self.tries + 1, events),
            _ => {}
        }
    }

    fn end_chain(&mut self) {
        if self.pond.caught() < self.pond.stage.goal {
            self.repeats += 1;
            self.phase = BoomshinePhase::Repeat;
        } else {
            self.passed += 1;
            self.total += i64::from(self.pond.caught());
            self.phase =
                if self.passed as usize == self.stages.len() { BoomshinePhase::End } else { BoomshinePhase::Passed };
        }
    }
}

impl Rules for Boomshine {
    type Design = BoomshineDesign;
    type Event = BoomshineEvent;
    type Bot = BoomshineBot;

    const VERSION: u32 = 1;
    const COMMANDS: &'static [&'static str] = &[TURN_SPEED, QUIT];

    fn start(BoomshineDesign { stages }: &BoomshineDesign, seed: u64, events: &mut Vec<BoomshineEvent>) -> Self {
        let most_circles = stages.iter().map(|stage| stage.circles as usize).max().unwrap_or(0);
        let mut rules = Self {
            stages: stages.clone(),
            stage: 0,
            tries: 0,
            repeats: 0,
            passed: 0,
            total: 0,
            phase: BoomshinePhase::Aiming,
            pond: Pond::with_capacity(most_circles),
            cursor: Cursor::new(stages[0].field),
            rng: Rng::new(seed, "pond", 0),
        };
        rules.begin(0, 1, events);
        rules
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<BoomshineEvent>) {
        for input in inputs.iter().filter(|input| input.player == 0) {
            self.apply_control(input.control, events);
        }
        self.cursor.advance(self.field());
        let before = self.pond.caught();
        self.pond.step();
        if self.phase != BoomshinePhase::Chain {
            return;
        }
        events.extend((self.pond.caught() > before).then_some(BoomshineEvent::Caught));
        events.extend(
            (before + 1..=self.pond.caught()).contains(&self.pond.stage.goal).then_some(BoomshineEvent::GoalReached),
        );
        if self.pond.live_blasts().is_empty() {
            self.end_chain();
            events.push(BoomshineEvent::ChainEnded);
        }
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let state = match self.phase {
            BoomshinePhase::End if self.passed as usize == self.stages.len() => RoundState::Won,
            BoomshinePhase::End => RoundState::Over,
            _ => RoundState::Playing,
        };
        RoundStatus { stages_passed: self.passed, ..RoundStatus::new(state, self.total) }
    }

    fn field(&self) -> Vec2 {
        self.pond.stage.field
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.phase as u8).whole(self.stage as u32).whole(self.tries).whole(self.repeats);
        hasher.whole(self.total).whole(self.rng.fingerprint());
        self.cursor.hash(hasher);
        self.pond.hash(hasher);
    }

    fn heap_bytes(&self) -> usize {
        /// Its place, speed and colour, its blast, and the room that its crowd is sorted in.
        const BYTES_A_CIRCLE: usize = 72;
        4096 + BYTES_A_CIRCLE * self.pond.stage.circles as usize
    }

    fn detail(&self) -> serde_json::Value {
        json!({
            "stage": self.stage + 1,
            "circles": self.pond.stage.circles,
            "goal": self.pond.stage.goal,
            "caught": self.pond.caught(),
            "tries": self.tries,
            "phase": self.phase,
        })
    }
}
