//! What Son of Boomshine adds to a person's round: hurrying a chain, and going on with a resumed run.

use super::rules::{Boomshine, BoomshinePhase};
use crate::game_api::{RoundHooks, Session, rules_of};
use crate::sim::round::{Action, TICKS_PER_SECOND};

const HURRY_FACTOR: u32 = 4;
/// A chain cannot be hurried until it is this old, so that the click that starts it is not taken for a hold.
const CLICK_TICKS: u32 = TICKS_PER_SECOND / 3;

/// A vast chain can smoulder for seconds with too few blasts to see. It then hurries by itself.
const CIRCLES_A_SMOULDERING_BLAST: usize = 10_000;
const SMOULDERING_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct BoomshineHooks;

impl RoundHooks for BoomshineHooks {
    /// The run stands at the report of its last passed stage, which the player has already seen.
    fn resume(&mut self, session: &mut dyn Session) {
        session.press(Action::Confirm);
    }

    fn speed_factor(&self, session: &dyn Session, is_held: bool) -> u32 {
        let rules = rules_of::<Boomshine>(session);
        // While the chain may have another click, a press is for that.
        let is_only_waiting = rules.phase() == BoomshinePhase::Chain && !rules.can_click();
        let age = rules.pond().ticks - rules.pond().chain.clicked_at;
        let is_faint =
            rules.pond().live_blasts().len() * CIRCLES_A_SMOULDERING_BLAST < rules.pond().stage.circles as usize;
        let is_wanted = (is_held && age >= CLICK_TICKS) || (is_faint && age >= SMOULDERING_TICKS);
        if is_only_waiting && is_wanted { HURRY_FACTOR } else { 1 }
    }
}
