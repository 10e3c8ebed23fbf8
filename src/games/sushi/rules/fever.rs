//! The fever meter. Long links fill it, and a full one makes the next few links burst wide.

use super::LEAST_LINK;

pub const FEVER_LINKS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FeverMeter {
    pub capacity: u32,
    pub charge: u32,
    /// How many more links the fever lasts for.
    pub links_left: u32,
}

impl FeverMeter {
    pub fn new(capacity: u32) -> Self {
        Self { capacity, charge: 0, links_left: 0 }
    }

    pub fn is_burning(self) -> bool {
        self.links_left > 0
    }

    /// A link charges the meter by each block after its third.
    pub fn charge_of(length: usize) -> u32 {
        length.saturating_sub(LEAST_LINK) as u32
    }

    /// Takes note of a link or run, and says whether it has begun a fever.
    pub fn note_link(&mut self, length: usize) -> bool {
        if self.is_burning() {
            self.links_left -= 1;
            return false;
        }
        self.charge += Self::charge_of(length);
        if self.charge >= self.capacity {
            (self.charge, self.links_left) = (0, FEVER_LINKS);
        }
        self.is_burning()
    }
}
