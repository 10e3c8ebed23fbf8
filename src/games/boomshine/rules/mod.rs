//! Son of Boomshine's rules: a run of stages with one chain each, or a mission with many chains.

mod blast;
mod catfish;
mod chain;
mod charmed;
mod finale;
mod grip;
mod mission;
mod pond;
mod specials;
mod spirals;
mod stocking;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;
use serde_json::json;

pub use blast::{Blast, BlastSource};
pub use catfish::{Catfish, CatfishActivity};
pub use chain::{ChainTally, MAX_MULTIPLIER, STREAK_STEP};
use grip::MagnetGrip;
pub use mission::PondMission;
pub use pond::{FEW_CIRCLES, Pond, PondEvent};
pub use specials::{KNOCK_TICKS, SEED_TICKS, SpecialCircle, SpecialKind};
pub use stocking::SURFACING_TICKS;

use super::bot::BoomshineBot;
use super::level::{BoomshineDesign, BoomshineStage};
use crate::base::Rng;
use crate::sim::level::Limit;
use crate::sim::round::charms::{self, CharmRack};
use crate::sim::round::{
    Action, ChecksumHasher, Control, Cursor, Input, MissionProgress, QUIT, RoundState, RoundStatus, Rules, TURN_SPEED,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BoomshinePhase {
    Aiming,
    Chain,
    Passed,
    Repeat,
    End,
    /// A mission is won, and what was left over goes off.
    Finale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoomshineEvent {
    Began,
    Ignited(Vec2),
    /// One or more circles were.
    Caught,
    GoalReached,
    ChainEnded,
    Pond(PondEvent),
    /// A mission paid these points at this place.
    Paid(i64, Vec2),
    /// The multiplier of a mission's chain rose to this, by a catch at this place.
    Multiplied(u32, Vec2),
    /// In the finale, a click that was left over went off.
    Firework(Vec2),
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
    mission: Option<PondMission>,
    cursor: Cursor,
    grip: MagnetGrip,
    charms: Option<Box<CharmRack>>,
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

    pub fn mission(&self) -> Option<&PondMission> {
        self.mission.as_ref()
    }

    /// Whether a click would start a blast now.
    pub fn can_click(&self) -> bool {
        matches!(self.phase, BoomshinePhase::Aiming | BoomshinePhase::Chain)
            && self.pond.chain.clicks < self.pond.stage.chain_clicks
            && self.progress().is_none_or(|progress| progress.exhausted().is_none())
    }

    fn begin(&mut self, stage: usize, tries: u32, events: &mut Vec<BoomshineEvent>) {
        (self.stage, self.tries, self.phase) = (stage, tries, BoomshinePhase::Aiming);
        self.pond.fill(&self.stages[stage], &mut self.rng);
        events.push(BoomshineEvent::Began);
    }

    fn apply_control(&mut self, control: Control, events: &mut Vec<BoomshineEvent>) {
        let click = self.cursor.apply_control(control);
        let moves_on = click.is_some() || control == Control::Action { action: Action::Confirm, down: true };
        let has_magnet = self.pond.stage.herd_seconds > 0.0;
        let blast = self.grip.apply_control(control, click, has_magnet && self.can_click());
        match (self.phase, blast) {
            _ if control.is_command(QUIT) => self.phase = BoomshinePhase::End,
            (_, Some(at)) if self.can_click() => self.ignite(at.clamp(Vec2::ZERO, self.field()), events),
            (BoomshinePhase::Passed, _) if moves_on => self.begin(self.stage + 1, 1, events),
            (BoomshinePhase::Repeat, _) if moves_on => self.begin(self.stage, self.tries + 1, events),
            _ => {}
        }
    }

    fn ignite(&mut self, at: Vec2, events: &mut Vec<BoomshineEvent>) {
        self.pond.ignite(at);
        self.pond.lure =
            self.charms.as_mut().and_then(|rack| rack.attracts(at, self.pond.stage.blast_radius).then_some(at));
        events.push(BoomshineEvent::Ignited(at));
        match &mut self.mission {
            Some(mission) => {
                mission.progress.spend(Limit::Clicks);
                mission.chains += u32::from(self.phase == BoomshinePhase::Aiming);
            }
            None if self.pond.stage.goal == 0 && self.phase == BoomshinePhase::Aiming => {
                events.push(BoomshineEvent::GoalReached);
            }
            None => {}
        }
        self.phase = BoomshinePhase::Chain;
    }

    /// Follows a step of the pond in a run. `before` is the chain as it was before that step.
    fn judge_try(&mut self, before: ChainTally, events: &mut Vec<BoomshineEvent>) {
        if self.phase != BoomshinePhase::Chain {
            return;
        }
        let has_reached = before.caught() < self.pond.stage.goal && self.pond.has_passed();
        events.extend(has_reached.then_some(BoomshineEvent::GoalReached));
        if !self.pond.is_chain_alive() {
            self.end_try();
            events.push(BoomshineEvent::ChainEnded);
        }
    }

    fn end_try(&mut self) {
        if !self.pond.has_passed() {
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

    const VERSION: u32 = 2;
    const COMMANDS: &'static [&'static str] = &[TURN_SPEED, QUIT];

    fn start(
        BoomshineDesign { mission, stages }: &BoomshineDesign,
        seed: u64,
        events: &mut Vec<BoomshineEvent>,
    ) -> Self {
        let most_circles = stages.iter().map(|stage| stage.circles as usize).max().unwrap_or(0);
        let most_specials = stages.iter().map(BoomshineStage::most_specials).max().unwrap_or(0);
        let mut rules = Self {
            stages: stages.clone(),
            stage: 0,
            tries: 0,
            repeats: 0,
            passed: 0,
            total: 0,
            phase: BoomshinePhase::Aiming,
            pond: Pond::with_capacity(most_circles, most_specials),
            mission: mission.as_ref().map(PondMission::new),
            grip: MagnetGrip::default(),
            charms: None,
            cursor: Cursor::new(stages[0].field),
            rng: Rng::new(seed, "pond", 0),
        };
        rules.begin(0, 1, events);
        rules.report_items_left();
        rules
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<BoomshineEvent>) {
        for input in inputs.iter().filter(|input| input.player == 0) {
            self.apply_control(input.control, events);
        }
        self.cursor.advance(self.field());
        self.pond.magnet = (self.grip.is_held() && self.can_click()).then_some(self.cursor.at);
        let before = self.pond.chain;
        self.pond.step();
        if matches!(self.phase, BoomshinePhase::Aiming | BoomshinePhase::Chain) {
            self.note_catches(before);
            charms::act(self, events);
        }
        events.extend((self.pond.caught() > before.caught()).then_some(BoomshineEvent::Caught));
        match self.phase {
            BoomshinePhase::End => {}
            BoomshinePhase::Finale => self.advance_finale(before, events),
            _ if self.mission.is_some() => self.judge_mission(before, events),
            _ => self.judge_try(before, events),
        }
        events.extend(self.pond.events.iter().copied().map(BoomshineEvent::Pond));
    }

    fn status(&self, _player: u8) -> RoundStatus {
        if let Some(mission) = &self.mission {
            return mission.status(self.phase == BoomshinePhase::End);
        }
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
        if self.pond.stage.herd_seconds > 0.0 {
            self.grip.hash(hasher);
        }
        self.mission.iter().for_each(|mission| mission.hash(hasher));
    }

    fn charms(&self) -> Option<&CharmRack> {
        self.charms.as_deref()
    }

    fn progress(&self) -> Option<&MissionProgress> {
        self.mission.as_ref().map(|mission| &mission.progress)
    }

    fn heap_bytes(&self) -> usize {
        4096 + self.pond.bytes()
    }

    fn detail(&self) -> serde_json::Value {
        let mut detail = json!({
            "stage": self.stage + 1,
            "circles": self.pond.stage.circles,
            "goal": self.pond.stage.goal,
            "caught": self.pond.caught(),
            "tries": self.tries,
            "phase": self.phase,
        });
        if let Some(mission) = &self.mission {
            detail["goal"] = json!(null);
            detail["multiplier"] = json!(self.pond.chain.multiplier());
            detail["longest_chain"] = json!(mission.longest_chain);
            detail["boss_move"] = json!(self.pond.boss.as_ref().map(|boss| boss.next.name()));
        }
        if self.pond.stage.herd_seconds > 0.0 {
            detail["herding"] = json!(self.pond.pulling_magnet().is_some());
        }
        detail
    }
}
