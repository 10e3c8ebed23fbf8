//! Who has come where.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use serde_json::json;

use super::{MAX_PLAYERS, MatchTerms};
use crate::sim::round::RoundState;

/// Why a field no longer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    WrongChecksum,
    IgnoredAttacks,
    RanSlow,
}

impl Foul {
    pub const ALL: [Self; 3] = [Self::WrongChecksum, Self::IgnoredAttacks, Self::RanSlow];

    pub fn name(self) -> &'static str {
        ["wrong-checksum", "ignored-attacks", "ran-slow"][self as usize]
    }
}

/// How far one field has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatResult {
    pub ticks: u32,
    pub state: RoundState,
    pub score: i64,
    /// The player left before their round was over.
    pub has_left: bool,
    pub foul: Option<Foul>,
}

impl SeatResult {
    pub fn counts(&self) -> bool {
        !self.has_left && self.foul.is_none()
    }

    /// Whether its round could go on, if there is time.
    pub fn is_in(&self) -> bool {
        self.counts() && self.state == RoundState::Playing
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub seat: usize,
    /// From 1. Those who are level share a place, and so does a team.
    pub place: usize,
}

impl Standing {
    /// As the commands print it.
    pub fn to_json(self, terms: &MatchTerms, results: &[SeatResult]) -> serde_json::Value {
        let (entrant, result) = (&terms.entrants[self.seat], results[self.seat]);
        json!({
            "name": entrant.name,
            "place": self.place,
            "score": result.score,
            "left": result.has_left,
            "foul": result.foul.map(Foul::name),
            "team": (entrant.team > 0).then_some(entrant.team),
        })
    }
}

/// The best first.
pub type Standings = ArrayVec<Standing, MAX_PLAYERS>;

/// The greater is the better.
type Merit = [i64; 3];

/// A race goes to whoever has won the level, then to the higher score, then to the quicker win. A team has the mean of
/// its players' figures, so its size gives no advantage.
fn race_merit(side: impl Iterator<Item = SeatResult> + Clone) -> Merit {
    let size = side.clone().count() as i64;
    let mean = |figure: fn(SeatResult) -> i64| {
        side.clone().filter(|result| result.foul.is_none()).map(figure).fold(0, i64::saturating_add) / size
    };
    let wins = mean(|result| 1000 * i64::from(result.state == RoundState::Won));
    let time = mean(|result| if result.state == RoundState::Won { result.ticks.into() } else { 0 });
    [wins, mean(|result| result.score), -time]
}

/// A battle goes to whoever has stood longest, and then to the higher score. A team stands while any of its players does.
fn battle_merit(side: impl Iterator<Item = SeatResult> + Clone) -> Merit {
    let stood = |result: SeatResult| if result.is_in() { i64::MAX } else { result.ticks.into() };
    [side.clone().filter(SeatResult::counts).map(stood).max().unwrap_or(0), race_merit(side)[1], 0]
}

/// Whoever has left comes after all who stayed, and whoever has fouled comes last.
pub fn standings(terms: &MatchTerms, results: &[SeatResult]) -> Standings {
    let merit = |seat: usize, has_allies: bool| {
        let side =
            (0..results.len()).filter(move |&other| other == seat || (has_allies && terms.are_allies(seat, other)));
        let side = side.map(|other| results[other]);
        if terms.level.is_battle() { battle_merit(side) } else { race_merit(side) }
    };
    let of_side = ArrayVec::<_, MAX_PLAYERS>::from_iter(
        results
            .iter()
            .enumerate()
            .map(|(seat, result)| (result.foul.is_none(), !result.has_left, merit(seat, result.counts()))),
    );
    let mut standings = places(&of_side);
    standings.sort_unstable_by_key(|&Standing { seat, place }| (place, Reverse(merit(seat, false)), seat));
    standings
}

/// The standings of those who have these `merits`, of which the greater is the better.
pub fn places<T: Ord>(merits: &[T]) -> Standings {
    let place = |seat: usize| 1 + merits.iter().filter(|&other| *other > merits[seat]).count();
    let mut standings = Standings::from_iter((0..merits.len()).map(|seat| Standing { seat, place: place(seat) }));
    standings.sort_unstable_by_key(|standing| (standing.place, standing.seat));
    standings
}
