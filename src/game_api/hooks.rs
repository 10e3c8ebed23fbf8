//! A game's own go-between for a person's round and the profile, where the shared keeping of scores is not enough.

use super::{Services, Session, TallyLine};
use crate::engine::profile::Profile;
use crate::sim::round::Control;
use crate::ui::Ui;

/// What a passed stage or a finished round does to the game's own section of the profile.
pub struct Settlement {
    /// It is saved in one write with the score or the point to resume from.
    pub change: Box<dyn Fn(&mut Profile) + Send>,
    /// For the end screen.
    pub receipt: Vec<TallyLine>,
}

impl Default for Settlement {
    fn default() -> Self {
        Self { change: Box::new(|_| {}), receipt: Vec::new() }
    }
}

/// Bots and replays never have one.
pub trait RoundHooks {
    /// The commands that the round begins, or goes on, with.
    fn loadout(&self) -> Vec<Control>;

    /// Called once a frame.
    fn watch(&mut self, session: &dyn Session, cx: &mut Services);

    fn settle(&mut self, _session: &dyn Session, _cx: &mut Services) -> Settlement {
        Settlement::default()
    }

    /// Sees each action, control and choice by name before the play screen does, and says whether it has used it up.
    fn press(&mut self, name: &str, session: &mut dyn Session, cx: &mut Services) -> bool;

    /// What the player has paid for this round and would lose by abandoning it, such as "1 strength".
    fn entry_fee(&self) -> Option<&'static str> {
        None
    }

    fn draw(&self, session: &dyn Session, ui: &mut Ui);
}
