//! What the player owns. It is this game's section of the profile, and no round's rules ever see it.

mod access;
mod merge;
mod shop;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use access::WalletAccess;
pub use shop::{Price, Shop, TOP_LEVEL};

use super::rules::{MAX_STOCK, Pet, Prop, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Prop(Prop),
    Resurrection,
    Strength,
    Skill(Skill),
    PropUpgrade(Prop),
    /// The pet itself, or its next level if it is owned.
    Pet(Pet),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wallet {
    /// Whether the wallet has been given what a new player has.
    is_opened: bool,
    pub gold: u32,
    pub diamonds: u32,
    pub strength: u32,
    /// Seconds towards the next strength, as of `clock`, which is in seconds since 1970.
    rested_seconds: u32,
    clock: i64,
    pub props: BTreeMap<Prop, u32>,
    pub resurrections: u32,
    /// Skills stay until a Challenge has been played to its end with them.
    pub skills: BTreeSet<Skill>,
    /// Upgrades bought.
    prop_upgrades: BTreeMap<Prop, u8>,
    /// The level of each pet that is owned.
    pets: BTreeMap<Pet, u8>,
    pub pet: Pet,
    /// The most Leisure levels ever passed for pay.
    pub furthest: u32,
    /// Whether the Leisure run that can be continued is for pay.
    pub run_is_paid: bool,
    /// The gold that this run has been paid, so that each gold is paid once however often a stage is played.
    pub run_gold: u32,
    /// The run is paid for, and its first level is neither passed nor lost, so it can be begun again for nothing.
    pub run_is_unplayed: bool,
    pub tutorial_seen: bool,
}

impl Wallet {
    /// Brings the wallet up to `now`. Time that runs backwards counts as none, and strength goes on returning from there.
    /// Says whether strength has returned or the clock was set back.
    pub fn catch_up(&mut self, shop: &Shop, now: i64) -> bool {
        if !std::mem::replace(&mut self.is_opened, true) {
            // An edited file may have lost `is_opened` and still hold a fortune.
            self.gold = self.gold.max(shop.start.gold);
            self.diamonds = self.diamonds.max(shop.start.diamonds);
            self.strength = self.strength.max(shop.strength.most);
            self.pets.entry(Pet::default()).or_insert(1);
        }
        let (strength_before, was_set_back) = (self.strength, now < self.clock);
        let rested = now
            .saturating_sub(std::mem::replace(&mut self.clock, now))
            .max(0)
            .saturating_add(self.rested_seconds.into());
        let (each, missing) = (i64::from(seconds_each(shop)), shop.strength.most.saturating_sub(self.strength));
        self.strength += (rested / each).min(missing.into()) as u32;
        self.rested_seconds = if self.strength < shop.strength.most { (rested % each) as u32 } else { 0 };
        was_set_back || self.strength > strength_before
    }

    /// None while strength is full.
    pub fn seconds_to_strength(&self, shop: &Shop, now: i64) -> Option<u32> {
        let waited = i64::from(self.rested_seconds) + now.saturating_sub(self.clock).max(0);
        (self.strength < shop.strength.most).then(|| (i64::from(seconds_each(shop)) - waited).max(0) as u32)
    }

    pub fn stock(&self, prop: Prop) -> u32 {
        self.props.get(&prop).copied().unwrap_or(0)
    }

    pub fn prop_level(&self, prop: Prop) -> usize {
        (1 + usize::from(self.prop_upgrades.get(&prop).copied().unwrap_or(0))).min(TOP_LEVEL)
    }

    /// A pet that is not owned has level 0.
    pub fn pet_level(&self, pet: Pet) -> usize {
        usize::from(self.pets.get(&pet).copied().unwrap_or(0)).min(TOP_LEVEL)
    }

    /// None if no more of `ware` can be had.
    pub fn price(&self, ware: Ware, shop: &Shop) -> Option<Price> {
        match ware {
            Ware::Prop(prop) => (self.stock(prop) < MAX_STOCK).then_some(shop.props[&prop].price),
            Ware::Resurrection => (self.resurrections < MAX_STOCK).then_some(shop.resurrection),
            Ware::Strength => Some(shop.strength.price),
            Ware::Skill(skill) => (!self.skills.contains(&skill)).then_some(shop.skills[&skill]),
            Ware::PropUpgrade(prop) => shop.props[&prop].upgrades.get(self.prop_level(prop) - 1).copied(),
            Ware::Pet(pet) => match self.pet_level(pet) {
                0 => Some(shop.pets[&pet].price),
                level => shop.pets[&pet].upgrades.get(level - 1).copied(),
            },
        }
    }

    pub fn can_buy(&self, ware: Ware, shop: &Shop) -> bool {
        self.price(ware, shop).is_some_and(|price| price.gold <= self.gold && price.diamonds <= self.diamonds)
    }

    /// Pays and receives, or does neither.
    pub fn buy(&mut self, ware: Ware, shop: &Shop) {
        let Some(price) = self.price(ware, shop).filter(|_| self.can_buy(ware, shop)) else { return };
        (self.gold, self.diamonds) = (self.gold - price.gold, self.diamonds - price.diamonds);
        match ware {
            Ware::Prop(prop) => *self.props.entry(prop).or_default() += 1,
            Ware::Resurrection => self.resurrections += 1,
            Ware::Strength => self.strength = self.strength.saturating_add(1),
            Ware::Skill(skill) => _ = self.skills.insert(skill),
            Ware::PropUpgrade(prop) => *self.prop_upgrades.entry(prop).or_default() += 1,
            Ware::Pet(pet) => *self.pets.entry(pet).or_default() += 1,
        }
    }

    pub fn receive(&mut self, reward: Price) {
        (self.gold, self.diamonds) =
            (self.gold.saturating_add(reward.gold), self.diamonds.saturating_add(reward.diamonds));
    }

    /// What a paid Leisure run is owed, now that it has passed `stages` and is worth `gold`.
    pub fn owed_for_run(&self, stages: u32, gold: u32, shop: &Shop) -> Price {
        let diamonds = stages.saturating_sub(self.furthest).saturating_mul(shop.diamonds.first_clear);
        Price { gold: gold.saturating_sub(self.run_gold), diamonds }
    }

    /// Doing this twice pays once.
    pub fn settle_run(&mut self, stages: u32, gold: u32, shop: &Shop) {
        self.receive(self.owed_for_run(stages, gold, shop));
        (self.furthest, self.run_gold) = (self.furthest.max(stages), self.run_gold.max(gold));
    }
}

fn seconds_each(shop: &Shop) -> u32 {
    60 * u32::from(shop.strength.minutes_each.get())
}
