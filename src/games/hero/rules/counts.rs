//! How much a shot, or a whole round, has removed and freed.

use super::{BubbleKind, ChainRemoval, HeroBoard, RemovalCause};

const ICE_HIT_POINTS: i64 = 10;
const FIREFLY_POINTS: i64 = 50;
pub const DAMAGE_POINTS: i64 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RemovalCounts {
    pub by_cause: [u32; RemovalCause::ALL.len()],
    pub by_kind: [u32; BubbleKind::ALL.len()],
    pub ice_hits: u32,
    /// How many bubbles lost the last of their ice, or fell with it.
    pub ice_broken: u32,
    /// To Luna.
    pub damage: u32,
}

impl RemovalCounts {
    /// What `removal` will do to `board`.
    pub fn of(removal: &ChainRemoval, board: &HeroBoard) -> Self {
        let mut counts = Self::default();
        for (index, cause) in removal.removed() {
            counts.by_cause[cause as usize] += 1;
            counts.by_kind[board.kinds()[index] as usize] += 1;
            counts.ice_broken += u32::from(board.is_frozen(index));
        }
        for index in removal.ice_hits() {
            counts.ice_hits += 1;
            counts.ice_broken += u32::from(board.bubble(index).ice == 1);
        }
        counts
    }

    pub fn add(&mut self, more: &Self) {
        self.by_cause.iter_mut().zip(more.by_cause).for_each(|(count, more)| *count += more);
        self.by_kind.iter_mut().zip(more.by_kind).for_each(|(count, more)| *count += more);
        self.ice_hits += more.ice_hits;
        self.ice_broken += more.ice_broken;
        self.damage += more.damage;
    }

    pub fn removed(&self) -> u32 {
        self.by_cause.iter().sum()
    }

    pub fn fireflies(&self) -> u32 {
        self.by_kind[BubbleKind::Firefly as usize]
    }

    pub fn points(&self) -> i64 {
        let bubbles =
            RemovalCause::ALL.iter().zip(self.by_cause).map(|(cause, count)| cause.points() * i64::from(count));
        bubbles.sum::<i64>()
            + ICE_HIT_POINTS * i64::from(self.ice_hits)
            + FIREFLY_POINTS * i64::from(self.fireflies())
            + DAMAGE_POINTS * i64::from(self.damage)
    }
}
