//! A level with its game's type erased.

use std::any::Any;

use super::{Driver, Game, Session};
use crate::sim::level::{Design, Level, LevelInfo};

pub trait AnyLevel: Any + Send + Sync {
    fn about(&self) -> &LevelInfo;
    fn players(&self) -> u8;
    /// Equal for levels that play alike, however they look and whatever they are called.
    fn rules_hash(&self) -> u64;
    fn write(&self) -> String;
    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session>;
}

pub(super) struct LevelOf<G: Game>(pub Level<G::Design>);

impl<G: Game> AnyLevel for LevelOf<G> {
    fn about(&self) -> &LevelInfo {
        &self.0.about
    }

    fn players(&self) -> u8 {
        self.0.design.players()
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
