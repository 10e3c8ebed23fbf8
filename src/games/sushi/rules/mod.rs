//! Sushi Gone's rules: links on a board, for steps in Leisure, against the clock in Challenge, and for a goal in a
//! mission.

mod block;
mod board;
mod cells;
mod charmed;
mod clearing;
mod controls;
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
mod stages;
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
use hand::Hand;
pub use impact::{BlockSets, ClearImpact};
pub use lesson::TutorialStep;
pub use loadout::{Loadout, MAX_STOCK, PET, Pet, Prop, RESURRECTIONS, Skill};
use mission::SushiFinale;
pub use mission::{CRATE, DISH, ICE, MAX_STREAK, SPECIAL, STREAK_LINK, SUSHI_NAMES, WASABI};
use pieces::PieceState;

use super::bot::SushiBot;
use super::level::{SushiDesign, SushiStage};
use crate::base::Rng;
use crate::sim::round::charms::CharmRack;
use crate::sim::round::{
    ChecksumHasher, Input, KEEP_OFFERS, MissionProgress, QUIT, RoundState, RoundStatus, Rules, TICKS_PER_SECOND,
};

pub const BANNER_TICKS: u32 = 2 * TICKS_PER_SECOND;
pub const OFFER_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub const DOOM_TICKS: u32 = 3 * TICKS_PER_SECOND / 4;
pub const RESURRECTION_STEPS: u32 = 5;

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
