//! How a run stands between its rounds: its stop, its lives and its charms.

use std::sync::Arc;

use super::offer::{Offer, OfferPrize};
use super::terms::NightTerms;
use crate::base::Rng;
use crate::sim::round::charms::{Charm, CharmKind};
use crate::sim::round::{ChecksumHasher, RoundState};

pub const STOPS_AN_ACT: usize = 4;
pub const STOPS: usize = 3 * STOPS_AN_ACT;
/// Of rounds at a stop, and of charms after a win.
pub const CHOICES: usize = 3;
pub const PRIZE_TICKETS: u32 = 15;
/// A stop pays this for each act, and as much again for a limit that was not touched at all.
const STOP_POINTS: f32 = 1000.0;
const LIFE_POINTS: i64 = 3000;
const RARE_CHANCE: f32 = 0.12;

#[derive(Clone)]
pub struct Run {
    pub terms: Arc<NightTerms>,
    pub seed: u64,
    /// From 0. It is also how many have been won.
    pub stop: usize,
    pub lives: u8,
    /// Indices into the terms' charms, in the order in which they were taken.
    pub held: Vec<usize>,
    /// Those of the rounds that have been begun.
    pub games: Vec<&'static str>,
    pub score: i64,
    /// What prizes have paid.
    pub tickets: u32,
    pub has_quit: bool,
}

impl Run {
    pub fn new(terms: Arc<NightTerms>, seed: u64) -> Self {
        let (lives, (stop, held, games, score, tickets, has_quit)) = (terms.rules_of_night().lives, Default::default());
        Self { terms, seed, stop, lives, held, games, score, tickets, has_quit }
    }

    /// From 0.
    pub fn act(&self) -> usize {
        self.stop.min(STOPS - 1) / STOPS_AN_ACT
    }

    pub fn is_at_boss(&self) -> bool {
        (self.stop + 1).is_multiple_of(STOPS_AN_ACT)
    }

    pub fn state(&self) -> RoundState {
        match self.lives {
            _ if self.stop == STOPS => RoundState::Won,
            0 => RoundState::Lost,
            _ if self.has_quit => RoundState::Over,
            _ => RoundState::Playing,
        }
    }

    /// A stream that is another after each round.
    pub fn rng(&self, purpose: &str) -> Rng {
        Rng::new(self.seed, purpose, self.games.len() as u8)
    }

    pub fn charm(&self, index: usize) -> &Charm {
        &self.terms.charms[index]
    }

    /// Each charm that is held, once, with how many of it.
    pub fn distinct(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let firsts = self.held.iter().enumerate().filter(|&(place, index)| !self.held[..place].contains(index));
        firsts.map(|(_, &index)| (index, self.count_of(index)))
    }

    pub fn count_of(&self, charm: usize) -> usize {
        self.held.iter().filter(|&&held| held == charm).count()
    }

    /// What a round is played with: the charms that are held, and then its twist.
    pub fn charms_with(&self, twist: usize) -> Arc<[Charm]> {
        self.held.iter().chain([&twist]).map(|&index| self.charm(index).clone()).collect()
    }

    pub fn begin(&mut self, offer: &Offer) {
        self.games.push(offer.game.name());
    }

    /// Moves on after a round that has used this share of its limit.
    pub fn win(&mut self, prize: OfferPrize, share_used: f32) {
        self.score += (STOP_POINTS * (self.act() + 1) as f32 * (2.0 - share_used) / 10.0).round() as i64 * 10;
        self.stop += 1;
        match prize {
            OfferPrize::Tickets => self.tickets += PRIZE_TICKETS,
            OfferPrize::Life => self.lives = self.terms.rules_of_night().lives.min(self.lives + 1),
            OfferPrize::Rare | OfferPrize::Twin => {}
        }
        if self.stop == STOPS {
            self.score += LIFE_POINTS * i64::from(self.lives);
        }
    }

    /// The stop then makes new offers.
    pub fn lose(&mut self) {
        self.lives -= 1;
    }

    /// The charms to choose among after a win with this prize. No two are the same.
    pub fn draw_charms(&self, prize: OfferPrize) -> [usize; CHOICES] {
        let (mut rng, [mut common, mut rare]) =
            (self.rng("charms"), [CharmKind::Common, CharmKind::Rare].map(|kind| self.terms.of_kind(kind)));
        std::array::from_fn(|_| {
            let is_rare = (prize == OfferPrize::Rare || rng.chance(RARE_CHANCE)) && !rare.is_empty();
            let pool = if is_rare { &mut rare } else { &mut common };
            pool.remove(rng.below(pool.len()))
        })
    }

    pub fn take(&mut self, charm: usize, prize: OfferPrize) {
        self.held.extend(std::iter::repeat_n(charm, if prize == OfferPrize::Twin { 2 } else { 1 }));
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.stop as u32).whole(self.lives).whole(self.score).whole(self.tickets).whole(self.has_quit);
        self.held.iter().for_each(|&index| _ = hasher.whole(index as u32));
    }
}
