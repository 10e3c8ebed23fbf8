//! New rows from above: whenever the field runs low, and in an endless round by the clock too.

use glam::Vec2;

use super::{Bubble, BubbleKind, Hero, HeroEvent, LOSING_Y};
use crate::base::Rng;
use crate::games::hero::level::HeroDesign;
use crate::sim::level::Design;
use crate::sim::round::{ChecksumHasher, EndlessPace, TICKS_PER_SECOND};

/// A field with fewer bubbles than this gets a row, if it has so much room above the line.
const FEW_BUBBLES: u32 = 44;
const ROOM: f32 = 5.0;
/// A row waits for so long after a pop or another row, so that the two can be told apart.
const CALM_TICKS: u32 = 2 * TICKS_PER_SECOND / 5;
/// The chance that a bubble has the colour of the one before it.
const PAIR_CHANCE: f32 = 0.45;
/// The pieces of an endless round, each with the row in which it first comes and its chance.
const PIECES: [(BubbleKind, u32, f32); 6] = [
    (BubbleKind::Bomb, 0, 0.02),
    (BubbleKind::Lightning, 4, 0.008),
    (BubbleKind::Star, 8, 0.004),
    (BubbleKind::Indestructible, 14, 0.025),
    (BubbleKind::Magnet, 20, 0.008),
    (BubbleKind::Repeller, 28, 0.008),
];

#[derive(Clone, Debug)]
pub struct RowSupply {
    pub endless: Option<EndlessPace>,
    ticks_to_calm: u32,
    rng: Rng,
}

impl RowSupply {
    pub fn new(design: &HeroDesign, seed: u64) -> Option<Self> {
        let endless = design.endless.then(|| EndlessPace::new(design.players()));
        (design.refill || design.endless).then(|| Self { endless, ticks_to_calm: 0, rng: Rng::new(seed, "rows", 0) })
    }

    pub fn note_removal(&mut self) {
        self.ticks_to_calm = CALM_TICKS;
    }

    /// `last` is the colour of the bubble before it.
    fn bubble(&mut self, at: Vec2, last: &mut Option<BubbleKind>) -> Bubble {
        let repeated = last.filter(|_| self.rng.chance(PAIR_CHANCE));
        let colour = *last.insert(repeated.unwrap_or_else(|| self.rng.pick(&BubbleKind::COLOURS)));
        let Some(pace) = self.endless else { return Bubble::new(colour, at) };
        match PIECES.into_iter().find(|&(_, first, chance)| self.rng.chance(pace.chance_of(first, chance))) {
            Some((piece, ..)) => Bubble::new(piece, at),
            None => Bubble { ice: self.rng.chance(pace.chance_of(9, 0.06)).into(), ..Bubble::new(colour, at) },
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks_to_calm).whole(self.rng.fingerprint());
        self.endless.iter().for_each(|pace| pace.hash(hasher));
    }
}

impl Hero {
    pub fn has_new_rows(&self) -> bool {
        self.rows.is_some()
    }

    /// How the rows of an endless round come.
    pub fn endless_pace(&self) -> Option<EndlessPace> {
        self.rows.as_ref()?.endless
    }

    /// A row that is due waits for the shots in the air.
    pub(super) fn tick_rows(&mut self, events: &mut Vec<HeroEvent>) {
        let is_still = !self.has_shot_in_air();
        let Some(rows) = &mut self.rows else { return };
        rows.endless.iter_mut().for_each(EndlessPace::tick);
        rows.ticks_to_calm = rows.ticks_to_calm.saturating_sub(1);
        let is_low = || self.board.left_to_clear() < FEW_BUBBLES && self.board.lowest_y() < LOSING_Y - ROOM;
        let is_due = rows.endless.is_some_and(|pace| pace.ticks_left == 0);
        if !is_still || !(is_due || (rows.ticks_to_calm == 0 && is_low())) {
            return;
        }
        let mut last = None;
        self.board.add_row(|at| rows.bubble(at, &mut last));
        rows.endless.iter_mut().for_each(EndlessPace::note_row);
        rows.ticks_to_calm = CALM_TICKS;
        self.guns.iter_mut().for_each(|gun| gun.left_for_partner = None);
        events.push(HeroEvent::RowAdded);
        self.floating.open_portals(&self.board);
        self.judge_board();
    }
}
