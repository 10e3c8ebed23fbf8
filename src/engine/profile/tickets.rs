//! The tickets that play has paid, and the prizes that they have bought.
//!
//! No balance is stored. It follows from totals that only grow, so two histories merge by adding what each has gained.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge::take_changed_keys;
use super::records::Profile;

/// What each stored round, and each stored win on top of that, is worth in a profile from before there were tickets.
const CREDIT_EACH: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tickets {
    /// For the rounds that were played before there were tickets. It is fixed by the first payment or purchase.
    #[serde(skip_serializing_if = "Option::is_none")]
    credit: Option<u32>,
    /// All that rounds have paid.
    earned: u32,
    /// The price that was paid for each prize, by its id. A prize stays here even if no list has it any more.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    bought: BTreeMap<String, u32>,
    /// The id of the prize in each slot, such as `skin`. A slot that is absent has the plain look.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    worn: BTreeMap<String, String>,
}

impl Tickets {
    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub fn owns(&self, prize: &str) -> bool {
        self.bought.contains_key(prize)
    }

    pub fn worn_in(&self, slot: &str) -> Option<&str> {
        self.worn.get(slot).map(String::as_str).filter(|prize| self.owns(prize))
    }

    /// Puts `prize` in `slot` if it is owned. With no prize, the slot gets its plain look again.
    pub fn wear(&mut self, slot: &str, prize: Option<&str>) {
        match prize {
            Some(prize) if self.owns(prize) => _ = self.worn.insert(slot.to_owned(), prize.to_owned()),
            Some(_) => {}
            None => _ = self.worn.remove(slot),
        }
    }

    fn spent(&self) -> u32 {
        self.bought.values().copied().fold(0, u32::saturating_add)
    }
}

impl Profile {
    /// The tickets that are left to spend.
    pub fn ticket_balance(&self) -> u32 {
        self.tickets.earned.saturating_add(self.credit()).saturating_sub(self.tickets.spent())
    }

    /// Call it before the round is counted in its level's record, or the round would also earn credit.
    pub fn earn_tickets(&mut self, tickets: u32) {
        self.tickets.credit = Some(self.credit());
        self.tickets.earned = self.tickets.earned.saturating_add(tickets);
    }

    /// Does nothing if the prize is owned or too dear, as it may be once another copy of the program has been shopping.
    pub fn buy_prize(&mut self, prize: &str, price: u32) {
        if !self.tickets.owns(prize) && price <= self.ticket_balance() {
            self.tickets.credit = Some(self.credit());
            self.tickets.bought.insert(prize.to_owned(), price);
        }
    }

    fn credit(&self) -> u32 {
        self.tickets.credit.unwrap_or_else(|| {
            let levels = self.games.values().flat_map(|game| game.levels.values());
            levels.flat_map(|level| [level.rounds, level.wins]).fold(0, u32::saturating_add).saturating_mul(CREDIT_EACH)
        })
    }
}

/// Adds what `theirs` has earned and bought since `base`. Call it before their rounds are merged, since those are paid.
pub(super) fn merge(profile: &mut Profile, base: &Tickets, theirs: &Tickets) {
    if theirs.is_unused() {
        return;
    }
    // People mend a file by deleting the broken lines, so what it lacks is taken from the base.
    profile.tickets.credit = profile.tickets.credit.or(base.credit);
    let credit = profile.credit().max(theirs.credit.unwrap_or(0));
    let ours = &mut profile.tickets;
    ours.credit = Some(credit);
    ours.earned = ours.earned.max(base.earned).saturating_add(theirs.earned.saturating_sub(base.earned));
    for (prize, &price) in &theirs.bought {
        ours.bought.entry(prize.clone()).or_insert(price);
    }
    ours.worn = take_changed_keys(&ours.worn, &base.worn, &theirs.worn);
    // Both sides may have spent the same tickets. The player keeps the prizes, and owes nothing.
    ours.earned = ours.earned.max(ours.spent().saturating_sub(credit));
}
