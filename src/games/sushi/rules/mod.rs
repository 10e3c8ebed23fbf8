//! Sushi Gone's rules: links on a board, for steps in Leisure, against the clock in Challenge, and for a goal in a
//! mission.

mod block;
mod board;
mod cells;
mod charmed;
mod clearing;
mod covers;
mod detail;
mod events;
mod fever;
mod hand;
mod impact;
mod lesson;
mod loadout;
mod mission;
mod pieces;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use block::{Block, KINDS};
pub use board::{LEAST_LINK, Link, SushiBoard};
pub use cells::{BoardCell, CELLS, COLUMNS, CellSet, ROWS};
pub use clearing::{SLICE_TICKS, clear_points};
pub use covers::{SushiCover, SushiCovers};
pub use events::{ClearCause, SushiEvent};
pub use fever::{FEVER_LINKS, FeverMeter};
use hand::{Hand, HandTarget};
pub use impact::{BlockSets, ClearImpact};
pub use lesson::TutorialStep;
pub use loadout::{Loadout, MAX_STOCK, PET, Pet, Prop, RESURRECTIONS, Skill};
use mission::SushiFinale;
pub use mission::{CRATE, DISH, ICE, MAX_STREAK, SPECIAL, STREAK_LINK, SUSHI_NAMES, WASABI};
use pieces::PieceState;

use super::bot::SushiBot;
use super::level::{SushiDesign, SushiStage};
use crate::base::Rng;
use crate::sim::level::Limit;
use crate::sim::round::charms::{self, CharmRack};
use crate::sim::round::{
    Action, ChecksumHasher, Control, Input, KEEP_OFFERS, MissionProgress, QUIT, RoundState, RoundStatus, Rules,
    TICKS_PER_SECOND,
};

pub const BANNER_TICKS: u32 = 2 * TICKS_PER_SECOND;
pub const OFFER_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub const DOOM_TICKS: u32 = 3 * TICKS_PER_SECOND / 4;
pub const RESURRECTION_STEPS: u32 = 5;
const HINT_TICKS: u32 = 6 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SushiPhase {
    Playing,
    /// The next stage is being announced.
    Banner,
    /// Resurrection is on offer.
    Offer,
    /// The Death Bomb is falling.
    Doom,
    /// A mission has been won, and what is left over goes off for points.
    Finale,
    Ended(RoundState),
}

#[derive(Clone, Debug)]
pub struct Sushi {
    pub design: SushiDesign,
    pub board: SushiBoard,
    pub covers: SushiCovers,
    pub pieces: PieceState,
    pub fever: Option<FeverMeter>,
    pub progress: Option<MissionProgress>,
    /// How many long links in a row a mission has had.
    pub streak: u32,
    finale: SushiFinale,
    pub hand: Hand,
    pub loadout: Loadout,
    pub phase: SushiPhase,
    /// What is left of a phase that ends by itself.
    pub phase_ticks: u32,
    pub keeps_offers: bool,
    pub stages_passed: usize,
    /// Leisure's steps. A mission's are in its `progress`.
    pub steps_left: u32,
    pub target: i64,
    /// A Challenge's clock. A mission's is in its `progress`.
    pub ticks_left: Option<u32>,
    pub score: i64,
    /// What Gold Finger has collected.
    coins: u32,
    /// The score and the coins as the stage began, which is what a player who quits is left with.
    banked: (i64, u32),
    /// The combo's steps, and the ticks that it has left.
    pub combo: Option<(u32, u32)>,
    pub slice_ticks: u32,
    /// Each bomb's cell, and the ticks until it goes off.
    pub bombs: ArrayVec<(BoardCell, u32), 3>,
    pub hint: Link,
    idle_ticks: u32,
    ticks_to_clock: u32,
    has_quit: bool,
    charms: Option<Box<CharmRack>>,
    dealer: Rng,
    luck: Rng,
}

impl Sushi {
    /// Stages are counted from 0.
    pub fn stage_index(&self) -> usize {
        self.stages_passed.min(self.design.stages.len() - 1)
    }

    pub fn stage(&self) -> &SushiStage {
        &self.design.stages[self.stage_index()]
    }

    pub fn banked_score(&self) -> i64 {
        self.banked.0
    }

    /// What the round is worth as it stands. A mission pays nothing.
    pub fn gold(&self) -> u32 {
        if self.progress.is_some() {
            return 0;
        }
        (self.score / i64::from(self.design.points_a_gold)).min(u32::MAX.into()) as u32 + self.coins
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn has_fever(&self) -> bool {
        self.fever.is_some_and(FeverMeter::is_burning)
    }

    pub fn combo_ticks(&self) -> u32 {
        if self.loadout.has(Skill::EasyCombo) { 7 * TICKS_PER_SECOND / 2 } else { 2 * TICKS_PER_SECOND }
    }

    /// Draws no random number if there is no cell to pick.
    fn luck_picks(&mut self, mut cells: CellSet) -> Option<BoardCell> {
        if cells.is_empty() { None } else { cells.nth(self.luck.below(cells.size())) }
    }

    fn enter(&mut self, phase: SushiPhase, ticks: u32) {
        (self.phase, self.phase_ticks) = (phase, ticks);
        self.hand.let_go();
        self.hint.clear();
    }

    fn begin_stage(&mut self, events: &mut Vec<SushiEvent>) {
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

    fn pass_stage(&mut self, events: &mut Vec<SushiEvent>) {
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

    fn take_step(&mut self, done: TutorialStep, events: &mut Vec<SushiEvent>) {
        match self.stage().lesson {
            None => self.spend_step(events),
            Some(lesson) if lesson == done => self.pass_stage(events),
            // The board is laid out again, so that the lesson can always be followed.
            Some(_) => self.begin_stage(events),
        }
    }

    fn spend_step(&mut self, events: &mut Vec<SushiEvent>) {
        match &mut self.progress {
            Some(progress) => progress.spend(Limit::Steps),
            None => self.steps_left -= u32::from(self.ticks_left.is_none()),
        }
        if !self.progress.as_ref().is_some_and(MissionProgress::is_met) {
            self.move_pieces(events);
        }
    }

    fn learn(&mut self, done: TutorialStep, events: &mut Vec<SushiEvent>) {
        if self.stage().lesson.is_some() {
            self.take_step(done, events);
        }
    }

    fn takes_moves(&self) -> bool {
        let has_allowance = match &self.progress {
            Some(progress) => progress.state() == RoundState::Playing,
            None => self.steps_left > 0 && self.ticks_left != Some(0),
        };
        self.phase == SushiPhase::Playing && has_allowance && !self.has_busy_charms()
    }

    fn apply_control(&mut self, control: Control, events: &mut Vec<SushiEvent>) {
        // A mission is played with what its level gives, and nothing can be brought to it.
        if self.progress.is_none() {
            self.loadout.apply_control(control);
        }
        match control {
            Control::Command { name, value } if &name == KEEP_OFFERS => self.keeps_offers = value != 0,
            _ if control.is_command(QUIT) => {
                (self.score, self.coins) = self.banked;
                self.has_quit = true;
                self.enter(SushiPhase::Ended(RoundState::Over), 0);
            }
            Control::Action { action: Action::Confirm, down: true } if self.phase == SushiPhase::Offer => {
                if self.loadout.resurrections.draw() {
                    self.steps_left = RESURRECTION_STEPS;
                    self.enter(SushiPhase::Playing, 0);
                }
                events.push(if self.steps_left > 0 { SushiEvent::Revived } else { SushiEvent::Refused });
            }
            Control::Action { action: Action::Back, down: true } if self.phase == SushiPhase::Offer => {
                self.enter(SushiPhase::Ended(RoundState::Lost), 0);
            }
            Control::Action { action: Action::Item5, down: true } if self.takes_moves() => self.use_pet(events),
            _ => match Prop::ALL.into_iter().find(|prop| control == Control::Action { action: prop.key(), down: true })
            {
                Some(prop) if self.takes_moves() => self.use_prop(prop, events),
                _ => self.handle(events, |hand, surface| hand.apply_control(control, surface)),
            },
        }
    }

    /// The hand always follows, so that it is never stuck, but what it does counts only while moves are taken.
    fn handle(
        &mut self,
        events: &mut Vec<SushiEvent>,
        act: impl FnOnce(&mut Hand, &mut HandTarget) -> Option<hand::HandGesture>,
    ) {
        let before = events.len();
        let gesture =
            act(&mut self.hand, &mut HandTarget { board: &self.board, has_knife: self.slice_ticks > 0, events });
        if !self.takes_moves() {
            events.truncate(before);
            self.hand.let_go();
        } else if let Some(gesture) = gesture {
            self.perform(gesture, events);
        }
    }

    fn play_on(&mut self, events: &mut Vec<SushiEvent>) {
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

impl Rules for Sushi {
    type Design = SushiDesign;
    type Event = SushiEvent;
    type Bot = SushiBot;

    const VERSION: u32 = 2;
    const COMMANDS: &'static [&'static str] = &[
        Prop::Slice.name(),
        Prop::Picky.name(),
        Prop::Bang.name(),
        Prop::GoldFinger.name(),
        Prop::Slice.cooldown_command(),
        Prop::Picky.cooldown_command(),
        Prop::Bang.cooldown_command(),
        Prop::GoldFinger.cooldown_command(),
        Skill::ScoreUp.name(),
        Skill::TimeReverse.name(),
        Skill::EasyCombo.name(),
        Skill::DeathBomb.name(),
        PET[0],
        PET[1],
        PET[2],
        PET[3],
        RESURRECTIONS,
        KEEP_OFFERS,
        QUIT,
    ];

    fn start(design: &SushiDesign, seed: u64, events: &mut Vec<SushiEvent>) -> Self {
        let mut sushi = Self {
            design: design.clone(),
            board: SushiBoard([Block::Hole; CELLS]),
            covers: SushiCovers::default(),
            pieces: PieceState::default(),
            fever: design.fever.map(FeverMeter::new),
            progress: design.mission.as_ref().map(MissionProgress::new),
            streak: 0,
            finale: SushiFinale::default(),
            hand: Hand::default(),
            loadout: Loadout::new(design),
            phase: SushiPhase::Playing,
            phase_ticks: 0,
            keeps_offers: false,
            stages_passed: 0,
            steps_left: 0,
            target: 0,
            ticks_left: design.seconds.map(|seconds| (seconds * TICKS_PER_SECOND as f32).round() as u32),
            score: 0,
            coins: 0,
            banked: (0, 0),
            combo: None,
            slice_ticks: 0,
            bombs: ArrayVec::new(),
            hint: Link::new(),
            idle_ticks: 0,
            ticks_to_clock: clearing::CLOCK_INTERVAL_TICKS / 4,
            has_quit: false,
            charms: None,
            dealer: Rng::new(seed, "dealer", 0),
            luck: Rng::new(seed, "luck", 0),
        };
        sushi.begin_stage(events);
        sushi
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<SushiEvent>) {
        for input in inputs.iter().filter(|input| input.player == 0) {
            self.apply_control(input.control, events);
            if matches!(self.phase, SushiPhase::Ended(_)) {
                return;
            }
        }
        self.handle(events, Hand::advance);
        match self.phase {
            SushiPhase::Playing => self.play_on(events),
            SushiPhase::Finale => self.play_finale(events),
            SushiPhase::Ended(_) => {}
            SushiPhase::Offer if self.keeps_offers => {}
            _ if self.phase_ticks > 1 => self.phase_ticks -= 1,
            SushiPhase::Banner => self.enter(SushiPhase::Playing, 0),
            SushiPhase::Offer => self.enter(SushiPhase::Ended(RoundState::Lost), 0),
            SushiPhase::Doom => {
                self.drop_death_bomb(events);
                self.enter(SushiPhase::Ended(RoundState::Over), 0);
            }
        }
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let state = if let SushiPhase::Ended(state) = self.phase { state } else { RoundState::Playing };
        let may_rank = match self.progress {
            Some(_) => state == RoundState::Won,
            // A run that has passed no level has no point to go on from, and each try would take another place.
            None => self.score > 0 && (self.ticks_left.is_some() || self.stages_passed > 0),
        };
        RoundStatus { stages_passed: self.stages_passed as u32, may_rank, ..RoundStatus::new(state, self.score) }
    }

    fn field(&self) -> Vec2 {
        vec2(COLUMNS as f32, ROWS as f32)
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        for block in self.board.0 {
            hasher.whole(u32::from(block.letter())).whole(matches!(block, Block::Clock(_)));
        }
        hasher.whole(self.status(0).state as u8).whole(self.phase_ticks).whole(self.keeps_offers);
        hasher.whole(self.stages_passed as u32).whole(self.steps_left).whole(self.target).whole(self.score);
        hasher.whole(self.ticks_left.unwrap_or(0)).whole(self.coins).whole(self.slice_ticks).whole(self.ticks_to_clock);
        for (first, second) in
            self.combo.into_iter().chain(self.bombs.iter().map(|&(cell, ticks)| (cell.0.into(), ticks)))
        {
            hasher.whole(first).whole(second);
        }
        self.hand.hash(hasher.whole(self.dealer.fingerprint()).whole(self.luck.fingerprint()));
        self.loadout.hash(hasher);
        // What follows adds nothing for a level that has no pieces and no mission.
        self.covers.hash(hasher);
        self.pieces.hash(hasher);
        self.fever.inspect(|fever| _ = hasher.whole(fever.charge).whole(fever.links_left));
        if self.progress.is_some() {
            self.finale.hash(hasher.whole(self.streak));
        }
    }

    fn charms(&self) -> Option<&CharmRack> {
        self.charms.as_deref()
    }

    fn progress(&self) -> Option<&MissionProgress> {
        self.progress.as_ref()
    }

    fn detail(&self) -> serde_json::Value {
        detail::of(self)
    }
}
