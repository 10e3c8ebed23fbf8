//! A level with its game's type erased.

use std::any::Any;

use super::mission::ItemArt;
use super::{Driver, Game, Session};
use crate::sim::level::{Design, GoalKind, Level, LevelInfo, Mission};

pub trait AnyLevel: Any + Send + Sync {
    fn about(&self) -> &LevelInfo;
    fn players(&self) -> u8;
    fn is_versus(&self) -> bool {
        false
    }
    fn is_endless(&self) -> bool {
        false
    }
    fn is_battle(&self) -> bool {
        false
    }
    fn most_bodies(&self) -> u32 {
        0
    }
    /// Whether a person can take its replay over.
    fn can_be_taken_over(&self) -> bool {
        true
    }
    /// A level without a mission is a classic one.
    fn mission(&self) -> Option<&Mission>;
    /// The mission's goal, or else what the game's classic rules ask for.
    fn goal_kind(&self) -> GoalKind;
    /// The names of the pieces and mechanisms that the level uses.
    fn features(&self) -> Vec<&'static str>;
    fn item_art(&self) -> ItemArt;
    /// Equal for levels that play alike, however they look and whatever they are called.
    fn rules_hash(&self) -> u64;
    fn write(&self) -> String;
    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session>;

    /// The stars that a round with `score` earns. A mission gives at least one for a win, and none without.
    fn stars_for(&self, score: i64, is_won: bool) -> usize {
        let (about, is_mission) = (self.about(), self.mission().is_some());
        match about.stars {
            Some(_) if is_mission && is_won => about.stars_for(score).max(1),
            _ if is_mission => 0,
            _ => about.stars_for(score),
        }
    }
}

pub(super) struct LevelOf<G: Game>(pub Level<G::Design>);

impl<G: Game> AnyLevel for LevelOf<G> {
    fn about(&self) -> &LevelInfo {
        &self.0.about
    }

    fn players(&self) -> u8 {
        self.0.design.players()
    }

    fn is_versus(&self) -> bool {
        self.0.design.is_versus()
    }

    fn is_endless(&self) -> bool {
        self.0.design.is_endless()
    }

    fn is_battle(&self) -> bool {
        self.0.design.is_battle()
    }

    fn most_bodies(&self) -> u32 {
        self.0.design.most_bodies()
    }

    fn mission(&self) -> Option<&Mission> {
        self.0.design.mission()
    }

    fn goal_kind(&self) -> GoalKind {
        self.mission().map_or(G::Design::MISSIONS.classic_goal, |mission| mission.goal.kind())
    }

    fn features(&self) -> Vec<&'static str> {
        self.0.design.features()
    }

    fn item_art(&self) -> ItemArt {
        ItemArt::of::<G>()
    }

    fn rules_hash(&self) -> u64 {
        self.0.rules_hash()
    }

    fn write(&self) -> String {
        self.0.write()
    }

    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session> {
        G::session(self.0.clone(), seed, driver)
    }
}

/// `level` must be one of `G`'s.
pub fn design_of<G: Game>(level: &dyn AnyLevel) -> &G::Design {
    &(level as &dyn Any).downcast_ref::<LevelOf<G>>().expect("a game gets only its own levels").0.design
}
