//! The charms that a round is played with: what has set them off, and what they have added up to.

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::charm::MAX_EFFECTS;
use super::{Charm, CharmDeed, CharmTrigger};
use crate::base::Rng;
use crate::sim::level::Mission;
use crate::sim::round::ChecksumHasher;

pub const MAX_CHARMS: usize = 32;
/// A charm that another has set off can set off a third, and so on, this many times over.
const MAX_LINKS: u8 = 4;
const STREAK: u32 = 3;
/// What each [`CharmDeed`]'s figure stays within, so that every round ends and none is lost at its start.
const FIGURE_RANGES: [[i32; 2]; 7] = [[-60, 100], [-50, 900], [-30, 150], [0, 100], [-90, 400], [0, 90], [0, 10]];

/// What one shot, link, tap or stretch of a chain has done.
#[derive(Clone, Copy, Debug)]
pub struct PlayerMove {
    pub pops: u32,
    pub at: Vec2,
    /// It has set off one of the game's own explosives.
    pub has_special: bool,
}

/// A deed on the field that waits its turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct WaitingDeed {
    pub charm: usize,
    pub deed: CharmDeed,
    pub amount: usize,
    /// Where it was set off.
    pub at: Vec2,
    pub links: u8,
}

/// Something that a charm has done, for the picture.
#[derive(Clone, Debug)]
pub struct CharmFiring {
    /// An index into the rack's charms.
    pub charm: usize,
    pub deed: CharmDeed,
    /// What has been added to the deed's figure.
    pub amount: i32,
    pub at: Vec2,
    /// A blast's radius, or else the spacing of the field's pieces.
    pub size: f32,
    pub struck: ArrayVec<Vec2, 12>,
}

#[derive(Clone, Debug)]
pub struct CharmRack {
    charms: Arc<[Charm]>,
    /// As it was before any charm changed its limits.
    pub(super) mission: Mission,
    pub(super) rng: Rng,
    pub(super) moves: ArrayVec<PlayerMove, 8>,
    pub(super) waiting: ArrayVec<WaitingDeed, 48>,
    pub(super) ticks_to_next: u32,
    pub(super) has_started: bool,
    pub(super) has_run_out: bool,
    counts: [[u32; MAX_EFFECTS]; MAX_CHARMS],
    figures: [i32; CharmDeed::ALL.len()],
    streak: u32,
    latest: ArrayVec<CharmFiring, 48>,
    firings: usize,
}

impl CharmRack {
    pub fn new(charms: Arc<[Charm]>, mission: &Mission, seed: u64) -> Self {
        assert!(charms.len() <= MAX_CHARMS);
        Self {
            charms,
            mission: mission.clone(),
            rng: Rng::new(seed, "charms", 0),
            moves: ArrayVec::new(),
            waiting: ArrayVec::new(),
            ticks_to_next: 0,
            has_started: false,
            has_run_out: false,
            counts: Default::default(),
            figures: Default::default(),
            streak: 0,
            latest: ArrayVec::new(),
            firings: 0,
        }
    }

    pub fn note(&mut self, made: PlayerMove) {
        let _ = self.moves.try_push(made);
    }

    /// Whether charms have yet to act. A round is not lost meanwhile, since they may still win it.
    pub fn is_busy(&self) -> bool {
        !(self.moves.is_empty() && self.waiting.is_empty())
    }

    /// What the charms have added up to, for a deed that does not act on the field.
    pub fn figure(&self, deed: CharmDeed) -> i32 {
        self.figures[deed as usize]
    }

    /// Asks whether a move that a magnet could help, by drawing it to `at`, is helped.
    pub fn attracts(&mut self, at: Vec2, spacing: f32) -> bool {
        let attracts = self.figure(CharmDeed::Magnet) > 0 && self.happens(self.figure(CharmDeed::Magnet));
        if attracts {
            self.credit(CharmDeed::Magnet, at, spacing);
        }
        attracts
    }

    /// How many times charms have fired in this round.
    pub fn firings(&self) -> usize {
        self.firings
    }

    /// The firings after the first `seen`, as far as they are still known.
    pub fn firings_after(&self, seen: usize) -> &[CharmFiring] {
        &self.latest[self.latest.len().saturating_sub(self.firings - seen)..]
    }

    pub(super) fn follow_move(&mut self, made: PlayerMove, big_pop: u32, is_late: bool) {
        let has_popped = made.pops > 0;
        self.streak = if has_popped { self.streak + 1 } else { 0 };
        for (trigger, holds) in [
            (CharmTrigger::Move, true),
            (CharmTrigger::Miss, !has_popped),
            (CharmTrigger::Pop, has_popped),
            (CharmTrigger::BigPop, made.pops >= big_pop),
            (CharmTrigger::Streak, self.streak >= STREAK),
            (CharmTrigger::LatePop, has_popped && is_late),
            (CharmTrigger::Special, made.has_special),
        ] {
            if holds {
                self.set_off(trigger, made.at, None);
            }
        }
    }

    /// Sets off each effect that waits for `trigger`. `cause` is the deed that has led to it, if one has.
    pub(super) fn set_off(&mut self, trigger: CharmTrigger, at: Vec2, cause: Option<WaitingDeed>) {
        let links = cause.map_or(0, |cause| cause.links + 1);
        let charms = self.charms.clone();
        let others = charms.iter().enumerate().filter(|&(index, _)| cause.is_none_or(|cause| cause.charm != index));
        for (charm, Charm { effects, .. }) in others.filter(|_| links <= MAX_LINKS) {
            for (index, effect) in effects.iter().enumerate().filter(|(_, effect)| effect.when == trigger) {
                self.counts[charm][index] += 1;
                if !self.counts[charm][index].is_multiple_of(effect.every) || !self.is_lucky(effect.chance as i32, at) {
                    continue;
                }
                if !effect.does.acts_on_field() {
                    self.add_to_figure(charm, effect.does, effect.amount as i32, at);
                    continue;
                }
                let waiting = WaitingDeed { charm, deed: effect.does, amount: effect.amount as usize, at, links };
                let _ = self.waiting.try_push(waiting);
                if self.happens(self.figure(CharmDeed::Echo)) && self.waiting.try_push(waiting).is_ok() {
                    self.credit(CharmDeed::Echo, at, 0.0);
                }
            }
        }
    }

    fn happens(&mut self, percent: i32) -> bool {
        (self.rng.below(100) as i32) < percent
    }

    fn is_lucky(&mut self, percent: i32, at: Vec2) -> bool {
        let roll = self.rng.below(100) as i32;
        let is_lucky = percent == 100 || roll < percent * (100 + self.figure(CharmDeed::Luck)) / 100;
        if is_lucky && roll >= percent {
            self.credit(CharmDeed::Luck, at, 0.0);
        }
        is_lucky
    }

    fn add_to_figure(&mut self, charm: usize, deed: CharmDeed, amount: i32, at: Vec2) {
        let [least, most] = FIGURE_RANGES[deed as usize - CharmDeed::Time as usize];
        let amount = (self.figure(deed) + amount).clamp(least, most) - self.figure(deed);
        self.figures[deed as usize] += amount;
        if amount != 0 {
            self.show(CharmFiring { charm, deed, amount, at, size: 0.0, struck: ArrayVec::new() });
        }
    }

    /// Shows that the figure of `deed` has made a difference, on each charm that adds to it.
    pub(super) fn credit(&mut self, deed: CharmDeed, at: Vec2, size: f32) {
        for charm in 0..self.charms.len() {
            if self.charms[charm].effects.iter().any(|effect| effect.does == deed) {
                self.show(CharmFiring { charm, deed, amount: 0, at, size, struck: ArrayVec::new() });
            }
        }
    }

    pub(super) fn show(&mut self, firing: CharmFiring) {
        if self.latest.is_full() {
            self.latest.remove(0);
        }
        self.latest.push(firing);
        self.firings += 1;
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.rng.fingerprint()).whole(self.streak).whole(self.firings as u32).whole(self.ticks_to_next);
        self.figures.iter().for_each(|&figure| _ = hasher.whole(figure));
        self.waiting.iter().for_each(|waiting| _ = hasher.whole(waiting.charm as u32).point(waiting.at));
    }
}
