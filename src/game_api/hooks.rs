//! Where a game takes part in a person's round, beyond its rules and its view.

use super::{Question, Services, Session, TallyLine};
use crate::engine::profile::Profile;
use crate::sim::round::Action;
use crate::ui::{Node, Tone, Ui, msg};

/// Rounds that a bot or a replay plays never have hooks.
pub trait RoundHooks {
    /// Called when an unfinished run has been played up to the end of its last passed stage, and the player has asked
    /// to go on.
    fn resume(&mut self, _session: &mut dyn Session) {}

    /// How many times faster than usual the round runs in this frame. `is_held` says whether the player is holding the
    /// pointer, Fire or Confirm. The ticks are the same ones, so this changes no replay and marks no score.
    fn speed_factor(&self, _session: &dyn Session, _is_held: bool) -> u32 {
        1
    }

    /// Called once a frame, after the round's ticks.
    fn update(&mut self, _session: &dyn Session, _cx: &mut Services) {}

    /// Called when a stage is passed and when the round ends.
    fn save(&mut self, _session: &dyn Session, _cx: &mut Services) -> ProfileUpdate {
        ProfileUpdate::default()
    }

    /// Sees each press of an action before the round does, and says whether it has used it up.
    fn intercept(&mut self, _action: Action, _session: &mut dyn Session, _cx: &mut Services) -> bool {
        false
    }

    /// What to ask before the player leaves or restarts, if anything. `loss` is a sentence on the progress that would
    /// be lost. A round that has finished has no such loss, but the hooks are still asked.
    fn exit_question(
        &self,
        exit: Exit,
        loss: Option<String>,
        _session: &dyn Session,
        _cx: &Services,
    ) -> Option<Question<RoundChoice>> {
        loss.map(|loss| exit.question(loss))
    }

    /// A node for the game's view to place, which gets it in [`RoundParts`](super::RoundParts).
    fn view<'a>(&'a self, _ui: Ui<'a, Action>, _session: &'a dyn Session) -> Option<Node<'a>> {
        None
    }
}

/// What a passed stage or a finished round does to the game's own section of the profile.
pub struct ProfileUpdate {
    /// It is saved in one write with the score or the point to resume from.
    pub change: Box<dyn Fn(&mut Profile) + Send>,
    /// For the end screen.
    pub rewards: Vec<TallyLine>,
}

impl Default for ProfileUpdate {
    fn default() -> Self {
        Self { change: Box::new(|_| {}), rewards: Vec::new() }
    }
}

impl ProfileUpdate {
    /// Makes `first` as well, in the same write.
    pub fn preceded_by(self, first: Option<impl Fn(&mut Profile) + Send + 'static>) -> Self {
        let rest = self.change;
        let change = move |profile: &mut Profile| {
            first.iter().for_each(|first| first(profile));
            rest(profile);
        };
        Self { change: Box::new(change), rewards: self.rewards }
    }
}

/// The two ways out of a round that may lose something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Leave,
    Restart,
}

impl Exit {
    /// The usual question before this way out.
    pub fn question(self, text: String) -> Question<RoundChoice> {
        let (title, id, label) = match self {
            Self::Leave => (msg!("exit-leave-title"), "leave-anyway", msg!("leave")),
            Self::Restart => (msg!("restart"), "retry-anyway", msg!("restart")),
        };
        Question::new(title, text).answer(id, RoundChoice::Confirmed(self), label, Tone::Danger)
    }
}

/// What the player can choose in a dialog over a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoundChoice {
    /// It asks first if something would be lost, as `Restart` does.
    Leave,
    Restart,
    Confirmed(Exit),
    /// Goes on with a lost run from its last passed stage.
    RestartStage,
    Next,
    /// Leaves for the front door.
    Home,
    /// Ends the round where it is, and shows its end screen.
    GiveUp,
    /// Leaves the round without ending it, so that its run can be continued.
    Suspend,
}
