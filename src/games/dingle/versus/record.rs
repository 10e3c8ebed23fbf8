//! The saved record of matches, and the rungs of the ladder that it opens.

use super::bot::LADDER;
use super::rules::Versus;
use crate::game_api::{Launch, ProfileUpdate, RoundHooks, Services, Session, rules_of};
use crate::games::dingle::GAME_DEF;
use crate::games::dingle::screens::{DingleProfile, MatchRecord};
use crate::sim::round::{RoundState, Rules};

/// These need no win to open them.
const OPEN_FROM_THE_START: [u8; 3] = [1, 2, 3];

fn key_of(rival: Option<u8>) -> String {
    rival.map_or("friend".to_owned(), |number| format!("rival-{number}"))
}

/// Against a rival, or else between two people.
pub fn record_against(own: &DingleProfile, rival: Option<u8>) -> MatchRecord {
    own.matches.get(&key_of(rival)).copied().unwrap_or_default()
}

/// The rival on the rung below `rival`, if that must still be beaten first.
pub fn in_the_way(own: &DingleProfile, rival: u8) -> Option<u8> {
    let below = LADDER[LADDER.iter().position(|&number| number == rival)?.checked_sub(1)?];
    (!OPEN_FROM_THE_START.contains(&rival) && record_against(own, Some(below)).won == 0).then_some(below)
}

pub struct MatchHooks {
    is_match: bool,
}

impl MatchHooks {
    pub fn new(launch: &Launch) -> Self {
        Self { is_match: launch.level.is_versus() && !launch.is_try_out }
    }
}

impl RoundHooks for MatchHooks {
    fn save(&mut self, session: &dyn Session, _cx: &mut Services) -> ProfileUpdate {
        let state = session.status().state;
        if !self.is_match || !matches!(state, RoundState::Won | RoundState::Lost) {
            return ProfileUpdate::default();
        }
        let key = key_of(rules_of::<Versus>(session).bot_strength(1));
        let count = move |own: &mut DingleProfile| {
            let record = own.matches.entry(key.clone()).or_default();
            let count = if state == RoundState::Won { &mut record.won } else { &mut record.lost };
            *count = count.saturating_add(1);
        };
        ProfileUpdate {
            change: Box::new(move |profile| profile.change_own(GAME_DEF.name(), &count)),
            rewards: Vec::new(),
        }
    }
}
