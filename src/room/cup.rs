//! A cup: one round in each game, with points for each place.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::messages::{Lineup, MemberId};
use super::{MatchOutcome, RoomMode, RoomPlan, has_battles};
use crate::game_api::GameDef;
use crate::games;
use crate::games::matches::{MAX_PLAYERS, MatchLevel, Standing, Standings, places};

pub const CUP_ROUNDS: u8 = games::ALL.len() as u8;
/// Races are cut to this, so that a cup takes about a quarter of an hour at most.
const RACE_SECONDS: u32 = 90;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cup {
    /// The round that has begun last, from 1.
    pub round: u8,
    points: BTreeMap<MemberId, u32>,
}

impl Cup {
    /// A cup opens with a race and ends with a battle. The other battles come second, and then the other races.
    fn round(round: u8) -> (RoomMode, &'static GameDef) {
        let races = games::ALL.into_iter().filter(|game| !has_battles(game)).map(|game| (RoomMode::Race, game));
        let mut battles = games::ALL.into_iter().filter(|game| has_battles(game)).map(|game| (RoomMode::Battle, game));
        let last = battles.next_back();
        let mut rounds = races.clone().take(1).chain(battles).chain(races.skip(1)).chain(last);
        rounds.nth(usize::from(round - 1)).expect("a cup has a round for each game")
    }

    pub fn game_of_round(round: u8) -> &'static GameDef {
        Self::round(round).1
    }

    pub fn level_of_round(round: u8) -> MatchLevel {
        let (mode, game) = Self::round(round);
        RoomPlan::usual(mode, game).expect("the tests play every round of a cup").level
    }

    pub fn seconds_for(level: &MatchLevel) -> u32 {
        if level.is_battle() { level.usual_seconds() } else { RACE_SECONDS }
    }

    /// The cup that `lineup` is a round of. Points that this machine has counted itself are not taken from the host.
    pub fn entering(lineup: &Lineup, so_far: Option<Self>) -> Option<Self> {
        let round = lineup.cup_round?;
        let told = || lineup.seats.iter().filter(|_| round > 1).map(|seat| (seat.member, seat.cup_points)).collect();
        Some(Self { round, points: so_far.filter(|cup| cup.round + 1 == round).map_or_else(told, |cup| cup.points) })
    }

    /// A round gives a player a point for everyone who is not ahead of them, themselves included.
    pub fn points_for(standing: Standing, outcome: &MatchOutcome) -> u32 {
        if outcome.results[standing.seat].counts() { (outcome.results.len() + 1 - standing.place) as u32 } else { 0 }
    }

    pub fn add(&mut self, outcome: &MatchOutcome) {
        for &standing in &outcome.standings {
            let points = self.points.entry(outcome.members[standing.seat]).or_default();
            *points = points.saturating_add(Self::points_for(standing, outcome));
        }
    }

    pub fn points_of(&self, member: MemberId) -> u32 {
        self.points.get(&member).copied().unwrap_or(0)
    }

    pub fn is_final(&self) -> bool {
        self.round == CUP_ROUNDS
    }

    /// Of those who played the `last` round. That round settles a tie.
    pub fn standings(&self, last: &MatchOutcome) -> Standings {
        let mut merits =
            ArrayVec::<_, MAX_PLAYERS>::from_iter(last.members.iter().map(|&member| (self.points_of(member), 0)));
        last.standings.iter().for_each(|&standing| merits[standing.seat].1 = Self::points_for(standing, last));
        places(&merits)
    }
}
