//! Adds what was earned and spent in a standby file to the wallet of a profile that has been mended.

use std::collections::BTreeMap;

use super::{Price, Shop, Wallet};
use crate::engine::content::Content;
use crate::engine::profile::ProfileSection;

impl ProfileSection for Wallet {
    fn merge(&mut self, mut base: Self, mut theirs: Self) {
        let (shop, now) = (Shop::load(&Content::built_in()), self.clock.max(theirs.clock));
        // After this, neither a new player's gift nor strength that came back by itself counts as earned.
        for wallet in [&mut *self, &mut base, &mut theirs] {
            wallet.catch_up(&shop, now);
        }

        // What was bought on both sides is had once, and paid for once.
        let mut refunds = Vec::new();
        for (&pet, &level) in &theirs.pets {
            let prices = std::iter::once(shop.pets[&pet].price).chain(shop.pets[&pet].upgrades);
            refunds.extend(raise(&mut self.pets, &base.pets, pet, level, prices));
        }
        for (&prop, &level) in &theirs.prop_upgrades {
            refunds.extend(raise(
                &mut self.prop_upgrades,
                &base.prop_upgrades,
                prop,
                level,
                shop.props[&prop].upgrades,
            ));
        }
        self.skills.retain(|skill| theirs.skills.contains(skill) || !base.skills.contains(skill));
        let twice = theirs.skills.difference(&base.skills).filter(|&&skill| !self.skills.insert(skill));
        refunds.extend(twice.map(|skill| shop.skills[skill]));
        refunds.into_iter().for_each(|price| self.receive(price));

        self.gold = sum(self.gold, base.gold, theirs.gold);
        self.diamonds = sum(self.diamonds, base.diamonds, theirs.diamonds);
        self.strength = sum(self.strength, base.strength, theirs.strength);
        self.resurrections = sum(self.resurrections, base.resurrections, theirs.resurrections);
        for &prop in theirs.props.keys() {
            self.props.insert(prop, sum(self.stock(prop), base.stock(prop), theirs.stock(prop)));
        }

        self.rested_seconds = self.rested_seconds.max(theirs.rested_seconds);
        self.furthest = self.furthest.max(theirs.furthest);
        self.tutorial_seen |= theirs.tutorial_seen;
        if theirs.pet != base.pet {
            self.pet = theirs.pet;
        }
        let run = |wallet: &Self| (wallet.run_is_paid, wallet.run_gold, wallet.run_is_unplayed);
        (self.run_is_paid, self.run_gold, self.run_is_unplayed) = match [run(self), run(&base), run(&theirs)] {
            [ours, base, theirs] if theirs == base => ours,
            [ours, base, theirs] if ours == base => theirs,
            // Either side's run may be the one that stays, so the terms are those that short-change neither.
            [ours, _, theirs] => (ours.0 || theirs.0, ours.1.min(theirs.1), ours.2 || theirs.2),
        };
    }
}

/// `ours`, plus what `theirs` has gained since `base`. What both sides have spent is forgiven below 0.
fn sum(ours: u32, base: u32, theirs: u32) -> u32 {
    (i64::from(ours) + i64::from(theirs) - i64::from(base)).clamp(0, u32::MAX.into()) as u32
}

/// Raises our level of `ware` to `theirs`. Gives the prices of the levels that both sides have bought since `base`.
fn raise<K: Ord>(
    ours: &mut BTreeMap<K, u8>,
    base: &BTreeMap<K, u8>,
    ware: K,
    theirs: u8,
    prices: impl IntoIterator<Item = Price>,
) -> Vec<Price> {
    let (start, level) = (base.get(&ware).copied().unwrap_or(0), ours.entry(ware).or_default());
    let both = theirs.min(*level);
    *level = theirs.max(*level);
    prices.into_iter().take(both.into()).skip(start.into()).collect()
}
