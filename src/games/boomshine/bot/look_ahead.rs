//! Choosing a click among few plain circles, by playing several out exactly on a copy of the pond.

use glam::Vec2;

use super::Aim;
use crate::base::Rng;
use crate::games::boomshine::rules::{FEW_CIRCLES, Pond};
use crate::sim::round::{BotSkill, FieldPoint, TICKS_PER_SECOND};

/// It thinks, then moves the pointer, and clicks at the moment it has been thinking of.
const THINKING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
const POINTING_TICKS: u32 = TICKS_PER_SECOND / 2;
/// The work budget, in steps of the copy a tick: until it has found a place that passes, and after.
const STEPS_A_TICK: [u32; 2] = [300, 40];
/// Each place tried is where some circle will be this long after the click.
const LEAD_SECONDS: f32 = 0.7;
/// An expert lets up to this many moments pass, where it has found no place that passes.
const EXPERT_WAITS: u32 = 4;

pub struct LookAhead {
    rng: Rng,
    /// The pond's tick for the click, once that is chosen.
    moment: Option<u32>,
    /// The pond as it will be then.
    ahead: Pond,
    trial: Pond,
    tried_place: Option<Vec2>,
    /// The most caught so far, and from where.
    best: Option<(u32, Vec2)>,
    waits: u32,
    most_waits: u32,
}

impl LookAhead {
    pub fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        let [ahead, trial] = [FEW_CIRCLES; 2].map(|circles| Pond::with_capacity(circles, 0));
        let most_waits = if skill == Some(BotSkill::Expert) { EXPERT_WAITS } else { 0 };
        Self {
            rng: Rng::new(seed, "bot", player),
            moment: None,
            ahead,
            trial,
            tried_place: None,
            best: None,
            waits: 0,
            most_waits,
        }
    }

    pub fn forget(&mut self) {
        (self.moment, self.tried_place, self.best, self.waits) = (None, None, None, 0);
    }

    pub(super) fn aim(&mut self, pond: &Pond) -> Option<Aim> {
        let moment = *self.moment.get_or_insert_with(|| {
            self.ahead.copy(pond);
            pond.ticks + THINKING_TICKS + POINTING_TICKS
        });
        let is_content = self.best.is_some_and(|(caught, _)| caught >= pond.stage.goal);
        if pond.ticks + POINTING_TICKS < moment {
            (0..STEPS_A_TICK[usize::from(is_content)]).for_each(|_| self.think(moment));
            return None;
        }
        if !is_content && self.waits < self.most_waits {
            (self.moment, self.tried_place, self.best, self.waits) = (None, None, None, self.waits + 1);
            return None;
        }
        // A chain that outlasts all thought is a good one.
        let at = self.best.map(|(_, place)| place).or(self.tried_place)?;
        Some(Aim::new(at, pond.ticks >= moment))
    }

    fn think(&mut self, moment: u32) {
        match self.tried_place {
            _ if self.ahead.ticks < moment => self.ahead.step(),
            Some(_) if !self.trial.live_blasts().is_empty() => self.trial.step(),
            finished => {
                let outcome = finished.map(|place| (self.trial.caught(), place));
                self.best = outcome.into_iter().chain(self.best).max_by_key(|&(caught, _)| caught);
                self.begin_trial();
            }
        }
    }

    fn begin_trial(&mut self) {
        let crowd = &self.ahead.crowd;
        let circle = self.rng.below(crowd.positions().len());
        let place = crowd.positions()[circle] + crowd.velocities()[circle] * LEAD_SECONDS;
        // Exactly as the click will come through the input door.
        let place = FieldPoint::from(place.clamp(Vec2::ZERO, self.ahead.stage.field)).position();
        self.trial.copy(&self.ahead);
        self.trial.ignite(place);
        self.tried_place = Some(place);
    }
}
