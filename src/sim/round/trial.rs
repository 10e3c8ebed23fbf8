//! A round that is played out at once, with no view and no record, to learn how it ends.

use super::{Bot, BotSkill, RoundState, RoundStatus, Rules, TICKS_PER_SECOND};

/// Who plays a trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialPlayer {
    /// No input is sent at all.
    Nobody,
    /// The bot, at this skill or at its usual one.
    Bot(Option<BotSkill>),
}

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub status: RoundStatus,
    pub seconds: f32,
}

/// Plays until the round ends, or until `is_enough` says so of the round and its ticks. Gives those two.
pub fn play_until<R: Rules>(
    design: &R::Design,
    seed: u64,
    player: TrialPlayer,
    is_enough: impl Fn(&R, u32) -> bool,
) -> (R, u32) {
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    let mut rules = R::start(design, seed, &mut events);
    let mut bot = match player {
        TrialPlayer::Nobody => None,
        TrialPlayer::Bot(skill) => Some(R::Bot::new(seed, 0, skill)),
    };
    let mut ticks = 0;
    while rules.status(0).state == RoundState::Playing && !is_enough(&rules, ticks) {
        inputs.clear();
        events.clear();
        bot.iter_mut().for_each(|bot| bot.act(&rules, &mut inputs));
        rules.tick(&inputs, &mut events);
        ticks += 1;
    }
    (rules, ticks)
}

impl Trial {
    /// Plays until the round ends, or for `most_seconds`.
    pub fn play<R: Rules>(design: &R::Design, seed: u64, player: TrialPlayer, most_seconds: u32) -> Self {
        let (rules, ticks) = play_until::<R>(design, seed, player, |_, ticks| ticks == most_seconds * TICKS_PER_SECOND);
        Self { status: rules.status(0), seconds: ticks as f32 / TICKS_PER_SECOND as f32 }
    }

    pub fn is_won(&self) -> bool {
        self.status.state == RoundState::Won
    }
}
