//! A player with one hand, a person's pace and an imperfect aim.

mod classic;
mod planner;
#[cfg(test)]
mod tests;
mod worth;

use glam::{Vec2, vec2};

use planner::TapPlanner;

use super::rules::Sky;
use crate::base::{Rng, ease};
use crate::sim::round::{Bot, BotSkill, Control, Input, Rules, TICK_SECONDS};

const TICKS_A_MOVE: u32 = 2;

/// A tap that the bot has decided on.
struct PlannedTap {
    /// Where its target will be, and how large that is.
    at: Vec2,
    radius: f32,
    /// How long the hand will take to get there.
    seconds: f32,
    /// The most that the tap is off by on each axis, in radii.
    unsteadiness: f32,
}

struct HandMove {
    from: Vec2,
    to: Vec2,
    ticks: u32,
    ticks_needed: u32,
}

pub struct BalloonBot {
    player: u8,
    skill: Option<BotSkill>,
    hand: Rng,
    reach: Option<HandMove>,
    planner: TapPlanner,
}

impl BalloonBot {
    fn choose(&mut self, sky: &Sky) -> Option<HandMove> {
        let tap = if sky.design().is_classic() { classic::choose(sky, self.skill) } else { self.planner.choose(sky) }?;
        let mut error = || (self.hand.unit() - self.hand.unit()) * tap.unsteadiness * tap.radius;
        let to = (tap.at + vec2(error(), error())).clamp(Vec2::splat(0.01), sky.field() - 0.01);
        Some(HandMove {
            from: sky.throwers()[usize::from(self.player)].cursor.at,
            to,
            ticks: 0,
            ticks_needed: (tap.seconds / TICK_SECONDS) as u32,
        })
    }
}

impl Bot<Sky> for BalloonBot {
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        let planner = TapPlanner::new(player.into(), skill, Rng::new(seed, "bot-judgement", player));
        Self { player, skill, hand: Rng::new(seed, "bot", player), reach: None, planner }
    }

    fn act(&mut self, sky: &Sky, inputs: &mut Vec<Input>) {
        let Some(reach) = &mut self.reach else {
            self.reach = self.choose(sky);
            return;
        };
        reach.ticks += 1;
        if reach.ticks == reach.ticks_needed {
            inputs.extend(Control::tap(reach.to).map(|tap| tap.by(self.player)));
            self.reach = None;
        } else if reach.ticks % TICKS_A_MOVE == 0 {
            let progress = ease::out(reach.ticks as f32 / reach.ticks_needed as f32);
            inputs.push(Control::move_to(reach.from.lerp(reach.to, progress)).by(self.player));
        }
    }
}
