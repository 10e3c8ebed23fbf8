//! How hard a map is, by the bot's play.

use crate::game_api::{AnyLevel, rating};
use crate::sim::round::RoundState;

pub struct Odds {
    pub wins: u64,
    /// In all rounds, won or lost.
    pub turns: u64,
}

impl Odds {
    /// On seeds 1 to `rounds`.
    pub fn of(level: &dyn AnyLevel, rounds: u64) -> Self {
        (1..=rounds).map(|seed| rating::play(level, seed, None).status).fold(
            Self { wins: 0, turns: 0 },
            |sum, status| Self {
                wins: sum.wins + u64::from(status.state == RoundState::Won),
                turns: sum.turns + u64::from(status.turns.unwrap_or(0)),
            },
        )
    }

    /// Both a long map and one that is often lost raise it.
    pub fn turns_a_win(&self) -> f64 {
        self.turns as f64 / self.wins as f64
    }
}

pub fn report(level: &dyn AnyLevel, rounds: u64) -> Box<dyn Iterator<Item = String> + '_> {
    if level.is_versus() {
        return Box::new(super::versus::odds::report(level, rounds));
    }
    let odds = Odds::of(level, rounds);
    let cost = if odds.wins == 0 { String::new() } else { format!("; {:.1} turns a win", odds.turns_a_win()) };
    Box::new(std::iter::once(format!("cleared {} of {rounds}{cost}", odds.wins)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::content::Content;
    use crate::game_api::{design_of, library};
    use crate::games::dingle::GAME_DEF;
    use crate::games::dingle::level::{Difficulty, colour_of};
    use crate::games::dingle::rules::Dingle;

    #[test]
    fn rule_7_each_difficulty_has_its_colours_and_five_maps_that_the_bot_wins_with_ever_more_turns() {
        let levels = Vec::from_iter(
            library::built_in(&Content::built_in(), &GAME_DEF)
                .into_iter()
                .map(|map| map.level.unwrap())
                .filter(|level| level.players() == 1 && !level.is_endless() && level.mission().is_none()),
        );
        let layouts = BTreeSet::from_iter(levels.iter().map(|level| design_of::<Dingle>(&**level).grid.write()));
        assert_eq!(layouts.len(), 20);
        for (maps, difficulty) in levels.chunks(5).zip(Difficulty::ALL) {
            for design in maps.iter().map(|level| design_of::<Dingle>(&**level)) {
                let colours = BTreeSet::from_iter(design.grid.filled().filter_map(|(_, letter)| colour_of(letter)));
                assert_eq!((design.difficulty, colours.len()), (difficulty, 4 + difficulty as usize));
            }
            let costs = Vec::from_iter(maps.iter().map(|level| Odds::of(&**level, 24).turns_a_win()));
            assert!(costs.is_sorted() && costs[4].is_finite(), "{difficulty:?}: {costs:?}");
        }
    }
}
