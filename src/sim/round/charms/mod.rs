//! Charms: small rules, written as data, that act alike in every game.
//!
//! A game tells its [`CharmRack`] of each move, and lets [`act`] run once a tick. It implements [`Charmable`] to say
//! what can be struck, and this module does the rest.

mod acting;
mod charm;
mod rack;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use acting::act;
pub use charm::{Charm, CharmDeed, CharmKind, CharmTrigger};
pub use rack::{CharmFiring, CharmRack, MAX_CHARMS, PlayerMove};

use super::{MissionProgress, Rules};
use crate::sim::level::GoalKind;

/// Something on the field that a charm can pop.
#[derive(Clone, Copy)]
pub struct CharmTarget {
    /// The game's own number for it.
    pub id: usize,
    /// In the units of pointer input.
    pub at: Vec2,
    /// Popping it would bring the goal nearer than popping others.
    pub is_wanted: bool,
}

/// Rules that charms can act on. They act only in missions.
pub trait Charmable: Rules {
    /// A move that pops this many or more is a big pop.
    const BIG_POP: u32;
    /// In a game with few moves, each spark or bolt takes several pieces.
    const PIECES_A_BOLT: usize = 1;

    fn rack_mut(&mut self) -> &mut Option<Box<CharmRack>>;
    fn progress_mut(&mut self) -> Option<&mut MissionProgress>;
    fn targets(&self) -> impl Iterator<Item = CharmTarget>;
    /// Pops the targets with these numbers, of which there is at least one, and plays out what follows.
    fn strike(&mut self, targets: &[usize], events: &mut Vec<Self::Event>);
    /// Gives the player one of the game's own explosives, in the place of `target` if it needs a place.
    fn give_special(&mut self, target: usize, events: &mut Vec<Self::Event>);

    /// How much charms do for such a goal, beside what they do elsewhere. A goal that must keep up with them grows by
    /// this power of what it otherwise would.
    fn charm_yield(_goal: GoalKind) -> f32 {
        1.0
    }

    /// The usual distance between two neighbouring targets.
    fn spacing(&self) -> f32 {
        1.0
    }
}
