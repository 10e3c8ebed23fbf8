//! The bot of both shooters. It looks one shot ahead, at a person's pace and with a slightly unsteady hand.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::cannon::MAX_ANGLE;
use super::{Action, Bot, Cannon, Control, Input, Phase};
use crate::base::Rng;
use crate::sim::physics::heading;

/// The angles tried for each load.
const ANGLES: usize = 108;
/// The most flights that are tried in one tick.
const TRIES_A_TICK: usize = 4;
const AIMING_TICKS: u32 = 36;
/// The most that the aim is off by, either way.
const MAX_AIM_ERROR: f32 = 0.9_f32.to_radians();
const LOST_SHOT_WORTH: f32 = -5.0;

/// What could be fired next, each by the key that loads it. None is what is loaded now.
pub type Loads = ArrayVec<Option<Action>, 4>;

/// What the bot needs to know of a game.
pub trait Shooter {
    type Landing: Copy + PartialEq + Send;

    fn cannon(&self) -> &Cannon;
    fn is_loaded(&self) -> bool;
    fn loads(&self) -> Loads;
    /// Where a shot at `angle` would land, or none if it would be lost.
    fn landing(&self, load: Option<Action>, angle: f32) -> Option<Self::Landing>;
    /// The value of a shot: roughly 5 for each thing that it removes, now or soon.
    fn worth(&self, load: Option<Action>, landing: Self::Landing) -> f32;
}

pub struct ShooterBot<S: Shooter> {
    player: u8,
    rng: Rng,
    task: ShooterTask<S::Landing>,
}

enum ShooterTask<L> {
    Thinking(ShotSearch<L>),
    Aiming { from: f32, to: f32, ticks: u32 },
}

/// The search for the best shot, which does a little work each tick.
pub struct ShotSearch<L> {
    tried: usize,
    /// The run of neighbouring angles now being tried, which all land in one place.
    run: Option<ShotChoice<L>>,
    best: Option<ShotChoice<L>>,
}

#[derive(Clone, Copy)]
struct ShotChoice<L> {
    load: Option<Action>,
    first_angle: f32,
    last_angle: f32,
    landing: Option<L>,
    worth: f32,
}

impl<L> ShotChoice<L> {
    /// The choice's value to the bot, which is less where its range of angles is narrow and so easily missed.
    fn value(&self) -> f32 {
        let width = (self.last_angle - self.first_angle).to_degrees().min(3.0);
        self.worth - (3.0 - width) * (0.3 + 0.08 * self.worth.abs())
    }
}

impl<L: Copy + PartialEq> ShotSearch<L> {
    pub const FRESH: Self = Self { tried: 0, run: None, best: None };

    /// Does a tick's work. Once there is none left, it gives what to load and the angle to fire at.
    pub fn think(&mut self, game: &impl Shooter<Landing = L>) -> Option<(Option<Action>, f32)> {
        let best = self.best.filter(|_| self.tried >= game.loads().len() * ANGLES);
        (0..TRIES_A_TICK).for_each(|_| self.try_next(game));
        best.map(|best| (best.load, (best.first_angle + best.last_angle) / 2.0))
    }

    fn try_next(&mut self, game: &impl Shooter<Landing = L>) {
        let Some(&load) = game.loads().get(self.tried / ANGLES) else { return };
        let angle = MAX_ANGLE * (2.0 * (self.tried % ANGLES) as f32 / (ANGLES - 1) as f32 - 1.0);
        self.tried += 1;
        let landing = game.landing(load, angle);
        let run = match self.run {
            Some(run) if run.load == load && run.landing == landing => ShotChoice { last_angle: angle, ..run },
            _ => {
                let worth = landing.map_or(LOST_SHOT_WORTH, |landing| game.worth(load, landing));
                ShotChoice { load, first_angle: angle, last_angle: angle, landing, worth }
            }
        };
        self.run = Some(run);
        if self.best.is_none_or(|best| run.value() > best.value()) {
            self.best = Some(run);
        }
    }
}

impl<S: Shooter> Bot<S> for ShooterBot<S> {
    fn new(seed: u64, player: u8) -> Self {
        Self { player, rng: Rng::new(seed, "bot", player), task: ShooterTask::Thinking(ShotSearch::FRESH) }
    }

    fn act(&mut self, game: &S, inputs: &mut Vec<Input>) {
        let (player, &Cannon { pivot, angle, .. }) = (self.player, game.cannon());
        let point = |phase, at: Vec2| Control::Pointer { finger: 0, phase, at: at.into() }.by(player);
        match &mut self.task {
            ShooterTask::Thinking(_) if !game.is_loaded() => {}
            ShooterTask::Thinking(search) => {
                let Some((load, best)) = search.think(game) else { return };
                if let Some(action) = load {
                    inputs.extend(Control::press(action).map(|control| control.by(player)));
                }
                let error = (self.rng.unit() - self.rng.unit()) * MAX_AIM_ERROR;
                self.task = ShooterTask::Aiming { from: angle, to: best + error, ticks: 0 };
                inputs.push(point(Phase::Down, pivot + heading(angle) * 2.0));
            }
            ShooterTask::Aiming { from, to, ticks } => {
                *ticks += 1;
                let progress = *ticks as f32 / AIMING_TICKS as f32;
                let at = pivot + heading(*from + (*to - *from) * progress * (2.0 - progress)) * 5.0;
                let arrived = *ticks == AIMING_TICKS;
                inputs.push(point(if arrived { Phase::Up } else { Phase::Move }, at));
                if arrived {
                    self.task = ShooterTask::Thinking(ShotSearch::FRESH);
                }
            }
        }
    }
}
