//! A player with one hand, a person's pace and an imperfect aim, who goes for the balloon nearest to escaping.

use glam::{Vec2, vec2};

use super::rules::{Balloon, Sky};
use crate::base::{Rng, ease};
use crate::sim::round::{Bot, Control, Input, Rules, TICK_SECONDS};

/// A reach takes this long, and longer by the second for each field's length that it covers.
const LEAST_REACH_SECONDS: f32 = 0.26;
const SECONDS_A_FIELD: f32 = 0.34;
/// The most that a tap is off by on each axis, in the balloon's radii.
const UNSTEADINESS: f32 = 1.35;
/// It leaves a balloon alone until it has risen this share of the field, which gives a watcher something to see.
const RISEN: f32 = 0.42;
const TICKS_A_MOVE: u32 = 2;

struct HandMove {
    from: Vec2,
    to: Vec2,
    ticks: u32,
    ticks_needed: u32,
}

pub struct BalloonBot {
    player: u8,
    hand: Rng,
    reach: Option<HandMove>,
}

impl BalloonBot {
    fn choose(&mut self, sky: &Sky) -> Option<HandMove> {
        let (from, field) = (sky.cursor().at, sky.field());
        let plan = |balloon: &Balloon| {
            let seconds = LEAST_REACH_SECONDS + SECONDS_A_FIELD * from.distance(balloon.centre()) / field.max_element();
            Some((balloon.after(seconds), seconds)).filter(|(then, _)| (0.0..field.y * (1.0 - RISEN)).contains(&then.y))
        };
        let (then, seconds) = sky.balloons().iter().filter_map(plan).min_by(|a, b| a.0.y.total_cmp(&b.0.y))?;
        let mut error = || (self.hand.unit() - self.hand.unit()) * UNSTEADINESS * then.radius;
        let to = (then.centre() + vec2(error(), error())).clamp(Vec2::splat(0.01), field - 0.01);
        Some(HandMove { from, to, ticks: 0, ticks_needed: (seconds / TICK_SECONDS) as u32 })
    }
}

impl Bot<Sky> for BalloonBot {
    fn new(seed: u64, player: u8) -> Self {
        Self { player, hand: Rng::new(seed, "bot", player), reach: None }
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
