//! How a bot chooses between rounds. It leaves much to chance, as a player does who has yet to learn the charms.

use super::offer::{OfferPlan, OfferPrize};
use super::run::{CHOICES, Run};
use crate::sim::round::BotSkill;
use crate::sim::round::charms::CharmKind;

/// Any bot but the careless takes a life back when it can.
pub fn choose_offer(run: &Run, plans: &[OfferPlan; CHOICES], skill: Option<BotSkill>) -> usize {
    let mending = plans.iter().position(|plan| plan.prize == OfferPrize::Life);
    mending.filter(|_| skill != Some(BotSkill::Careless)).unwrap_or_else(|| run.rng("bot-offer").below(CHOICES))
}

/// Any bot but the careless takes a rare charm before a common one.
pub fn choose_charm(run: &Run, charms: &[usize; CHOICES], skill: Option<BotSkill>) -> usize {
    let rare = charms.iter().position(|&index| run.charm(index).kind == CharmKind::Rare);
    rare.filter(|_| skill != Some(BotSkill::Careless)).unwrap_or_else(|| run.rng("bot-charm").below(CHOICES))
}
