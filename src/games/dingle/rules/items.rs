//! The three items, and the five slots that hold them.

use crate::base::Rng;
use crate::sim::round::{Action, ChecksumHasher};

pub const SLOTS: usize = 5;
pub const SLOT_KEYS: [Action; SLOTS] = [Action::Item1, Action::Item2, Action::Item3, Action::Item4, Action::Item5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Chameleon,
    Burst,
    Flame,
}

impl Item {
    pub const ALL: [Self; 3] = [Self::Chameleon, Self::Burst, Self::Flame];

    pub fn name(self) -> &'static str {
        ["chameleon", "burst", "flame"][self as usize]
    }

    pub fn replaces_the_chain(self) -> bool {
        self != Self::Chameleon
    }
}

/// An item keeps its slot until it is used, so a key never changes its meaning under the player's finger.
#[derive(Clone, Debug)]
pub struct ItemSlots {
    pub slots: [Option<Item>; SLOTS],
    pub armed: Option<usize>,
    /// Where two share the slots, the player whose next shot takes the armed item.
    pub armed_by: usize,
    rng: Rng,
}

impl ItemSlots {
    pub fn new(items: &[Item], seed: u64, player: u8) -> Self {
        let slots = std::array::from_fn(|slot| items.get(slot).copied());
        Self { slots, armed: None, armed_by: 0, rng: Rng::new(seed, "items", player) }
    }

    pub fn armed_item(&self) -> Option<Item> {
        self.slots[self.armed?]
    }

    /// Arms the item in `slot`, or puts it back if it is armed. Says whether there is one.
    pub fn toggle(&mut self, slot: usize) -> bool {
        if self.slots[slot].is_some() {
            self.armed = (self.armed != Some(slot)).then_some(slot);
        }
        self.slots[slot].is_some()
    }

    /// Arms the next item, or puts the last one back. Says whether there is any.
    pub fn arm_next(&mut self) -> bool {
        self.armed = (self.armed.map_or(0, |slot| slot + 1)..SLOTS).find(|&slot| self.slots[slot].is_some());
        self.slots.iter().any(Option::is_some)
    }

    pub fn spend(&mut self, seat: usize) -> Option<Item> {
        self.slots[self.armed.take_if(|_| self.armed_by == seat)?].take()
    }

    /// Gives the slot of a new item, if one is won and there is room.
    pub fn roll_for_item(&mut self, chance: f32) -> Option<usize> {
        if self.rng.chance(chance) { self.win_item() } else { None }
    }

    /// Gives the slot of a new item of any kind, if there is room.
    pub fn win_item(&mut self) -> Option<usize> {
        let item = self.rng.pick(&Item::ALL);
        let slot = self.slots.iter().position(Option::is_none)?;
        self.slots[slot] = Some(item);
        Some(slot)
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for slot in self.slots {
            hasher.whole(slot.map_or(-1, |item| item as i8));
        }
        hasher.whole(self.armed.map_or(-1, |slot| slot as i8)).whole(self.rng.fingerprint());
    }
}
