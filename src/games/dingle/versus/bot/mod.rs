//! The computer as an opponent. It holds the keys that a person would, so its barrel turns no faster than theirs.

mod rivals;

pub use rivals::LADDER;
use rivals::RivalHabits;

use super::rules::Versus;
use crate::base::Rng;
use crate::games::dingle::bot::{DingleLanding, DingleSeat};
use crate::games::dingle::rules::COMPUTER;
use crate::sim::round::{
    Action, Bot, BotSkill, Control, Input, MAX_ANGLE, Rules, STRENGTHS, ShotSearch, TICKS_PER_SECOND,
};

/// The rivals that stand for the three skills.
const SKILLS: u8 = 3;
/// Between letting go of a direction and firing.
const SETTLING_TICKS: u32 = TICKS_PER_SECOND / 8;

enum BotTask {
    Looking { ticks_left: u32 },
    Turning { way: Action, to: f32 },
    Settling(u32),
}

pub struct VersusBot {
    player: u8,
    strength: u8,
    rng: Rng,
    task: Option<BotTask>,
    search: ShotSearch<DingleLanding>,
    /// The game and turn that its task is for.
    turn: Option<(u8, u32)>,
}

impl Bot<Versus> for VersusBot {
    /// The skills are the first three rivals. Without one, the stronger of two bots sits first.
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self::of_strength(seed, player, skill.map_or(SKILLS - player.min(1), |skill| skill as u8 + 1))
    }

    fn of_strength(seed: u64, player: u8, strength: u8) -> Self {
        Self {
            player,
            strength: strength.clamp(1, STRENGTHS),
            rng: Rng::new(seed, "bot", player),
            task: None,
            search: ShotSearch::FRESH,
            turn: None,
        }
    }

    fn act(&mut self, versus: &Versus, inputs: &mut Vec<Input>) {
        let (player, field) = (self.player, &versus.fields[usize::from(self.player)]);
        let (RivalHabits { seconds, degrees, taste }, barrel) = (RivalHabits::of(self.strength), &field.barrels[0]);
        if versus.bot_strength(player) != Some(self.strength) {
            inputs.push(Control::command(COMPUTER, self.strength.into()).by(player));
        }
        let mut send = |action, down| inputs.push(Control::Action { action, down }.by(player));
        // The fuse may have fired for it, or it may have taken over with a key down.
        if self.turn.replace((versus.game, field.turns)) != Some((versus.game, field.turns)) {
            [Action::Left, Action::Right]
                .into_iter()
                .filter(|_| barrel.cannon.is_held())
                .for_each(|way| send(way, false));
            let ticks_left = (seconds * self.rng.between(0.7, 1.3) * TICKS_PER_SECOND as f32) as u32;
            (self.task, self.search) = (Some(BotTask::Looking { ticks_left }), ShotSearch::FRESH);
        }
        match &mut self.task {
            None => {}
            Some(BotTask::Looking { .. }) if !versus.is_on() || barrel.flying().is_some() => {}
            Some(BotTask::Looking { ticks_left }) => {
                *ticks_left = ticks_left.saturating_sub(1);
                if let Some((item, best)) =
                    self.search.think(&DingleSeat { field, seat: 0, taste }).filter(|_| *ticks_left == 0)
                {
                    let to = (best + (self.rng.unit() - self.rng.unit()) * degrees.to_radians())
                        .clamp(-MAX_ANGLE, MAX_ANGLE);
                    let way = if to < barrel.cannon.angle { Action::Left } else { Action::Right };
                    item.into_iter().for_each(|key| [true, false].into_iter().for_each(|down| send(key, down)));
                    send(way, true);
                    self.task = Some(BotTask::Turning { way, to });
                }
            }
            &mut Some(BotTask::Turning { way, to }) => {
                let still_to_go = if way == Action::Left { barrel.cannon.angle - to } else { to - barrel.cannon.angle };
                if still_to_go < 0.4_f32.to_radians() {
                    send(way, false);
                    self.task = Some(BotTask::Settling(SETTLING_TICKS));
                }
            }
            Some(BotTask::Settling(ticks @ 1..)) => *ticks -= 1,
            Some(BotTask::Settling(_)) => {
                [true, false].into_iter().for_each(|down| send(Action::Fire, down));
                self.task = None;
            }
        }
    }
}
