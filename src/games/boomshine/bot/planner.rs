//! Choosing a move among pieces, by imagining a few on a rough copy of the pond. A skill says how many and how roughly.

use glam::{Vec2, vec2};

use super::Aim;
use super::appraisal::ChainAppraisal;
use crate::base::Rng;
use crate::games::boomshine::rules::{Boomshine, BoomshinePhase, FEW_CIRCLES, Pond, SpecialKind};
use crate::sim::round::{BotSkill, TICK_SECONDS, TICKS_PER_SECOND};

/// The most special circles that any stage can hold.
const MAX_SPECIALS: usize = 256;
/// The work budget, in steps of the copy a tick.
const STEPS_A_TICK: u32 = 60;
const POINTING_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A blast is aimed at where a circle will be this long after the click.
const LEAD_SECONDS: f32 = 0.3;
/// The magnet is held no longer than this, and dragged no faster than this share of the circles' speed.
const MAX_HERD_TICKS: u32 = 4 * TICKS_PER_SECOND;
const DRAG_PACE: f32 = 0.9;
/// How far a variation lies from its move, in the stage's units.
const VARIATION: f32 = 24.0;

/// How well a player judges and carries out a move.
#[derive(Clone, Copy)]
struct PlannerSkill {
    /// How many moves it imagines in one look. With none, it clicks on the first circle that it sees.
    moves: u32,
    /// The ticks in one imagined step, and how far beyond the click it imagines.
    stride: u32,
    horizon: u32,
    thinking_ticks: u32,
    /// How many looks it takes at most before it settles for a poor move.
    looks: u32,
    /// It hopes for this many times what a click must gain on average.
    ambition: f32,
    /// How far its click may be off, in the stage's units and in ticks.
    aim_error: f32,
    timing_error: usize,
}

impl PlannerSkill {
    fn of(skill: Option<BotSkill>) -> Self {
        let (moves, stride, horizon, thinking_ticks, looks, ambition, aim_error, timing_error) = match skill {
            Some(BotSkill::Careless) => (0, 30, 0, 60, 1, 0.0, 26.0, 40),
            Some(BotSkill::Ordinary) => (5, 24, 400, 170, 2, 1.2, 10.0, 20),
            None => (10, 14, 640, 170, 3, 1.5, 2.0, 3),
            Some(BotSkill::Expert) => (26, 8, 800, 110, 5, 2.0, 0.0, 0),
        };
        Self { moves, stride, horizon, thinking_ticks, looks, ambition, aim_error, timing_error }
    }
}

/// The pointer goes down at `from` and comes up at `to`. Without the magnet, both are one place at one moment.
#[derive(Clone, Copy)]
struct PlannedMove {
    from: Vec2,
    to: Vec2,
    press_at: u32,
    release_at: u32,
}

impl PlannedMove {
    fn place_at(self, ticks: u32) -> Vec2 {
        let held = (self.release_at - self.press_at).max(1);
        self.from.lerp(self.to, (ticks.saturating_sub(self.press_at) as f32 / held as f32).min(1.0))
    }
}

/// One look at the pond, for a move that would begin at the tick `moment`.
struct PlannerLook {
    moment: u32,
    appraisal: ChainAppraisal,
    /// What the chain will be worth with no further click, once that is known.
    baseline: Option<f32>,
    moves_left: u32,
    /// The move that is being imagined, and whether its click has been made.
    imagined: Option<(PlannedMove, bool)>,
    best: Option<(f32, PlannedMove)>,
}

pub struct MovePlanner {
    skill: PlannerSkill,
    rng: Rng,
    /// The pond as it will be at the look's moment, and as it would be after a move.
    ahead: Pond,
    trial: Pond,
    look: Option<PlannerLook>,
    looks_taken: u32,
    chosen: Option<PlannedMove>,
}

impl MovePlanner {
    pub fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        let [ahead, trial] = [FEW_CIRCLES; 2].map(|circles| Pond::with_capacity(circles, MAX_SPECIALS));
        let (skill, rng) = (PlannerSkill::of(skill), Rng::new(seed, "planner", player));
        Self { skill, rng, ahead, trial, look: None, looks_taken: 0, chosen: None }
    }

    pub fn forget(&mut self) {
        (self.look, self.chosen, self.looks_taken) = (None, None, 0);
    }

    pub(super) fn aim(&mut self, rules: &Boomshine) -> Option<Aim> {
        let now = rules.pond().ticks;
        if let Some(chosen) = self.chosen {
            let clicks = now >= chosen.release_at;
            if clicks {
                self.forget();
            }
            return Some(Aim { at: chosen.place_at(now), herds: !clicks && now >= chosen.press_at, clicks });
        }
        let mut look = self.look.take().unwrap_or_else(|| self.begin_look(rules));
        if now + POINTING_TICKS < look.moment {
            for _ in 0..STEPS_A_TICK {
                if !self.think(&mut look) {
                    break;
                }
            }
            self.look = Some(look);
        } else {
            self.looks_taken += 1;
            self.chosen = self.decide(&look, rules).map(|chosen| self.fumbled(chosen));
        }
        None
    }

    fn begin_look(&mut self, rules: &Boomshine) -> PlannerLook {
        let is_in_chain = rules.phase() == BoomshinePhase::Chain;
        self.ahead.copy(rules.pond());
        self.ahead.magnet = None;
        self.trial.copy(&self.ahead);
        // A chain does not wait, and a second look finds the pond familiar.
        let thinking_ticks = self.skill.thinking_ticks / if is_in_chain || self.looks_taken > 0 { 2 } else { 1 };
        PlannerLook {
            moment: rules.pond().ticks + thinking_ticks + POINTING_TICKS,
            appraisal: ChainAppraisal::of(rules, self.skill.ambition),
            baseline: (!is_in_chain).then_some(0.0),
            moves_left: self.skill.moves.div_ceil(if is_in_chain { 2 } else { 1 }),
            imagined: None,
            best: None,
        }
    }

    /// Does one step of work, and says whether there is more.
    fn think(&mut self, look: &mut PlannerLook) -> bool {
        let PlannerSkill { stride, horizon, .. } = self.skill;
        let goes_on = |pond: &Pond, clicked_at: u32| pond.is_chain_alive() && pond.ticks < clicked_at + horizon;
        match (look.baseline, look.imagined) {
            _ if self.ahead.ticks < look.moment => self.ahead.advance(stride.min(look.moment - self.ahead.ticks)),
            (None, _) if goes_on(&self.trial, look.moment) => self.trial.advance(stride),
            (None, _) => {
                look.baseline = Some(look.appraisal.worth(&self.trial));
                // A chain that will be over by then cannot be helped.
                look.moves_left *= u32::from(self.ahead.is_chain_alive());
            }
            (_, None) if look.moves_left == 0 => return false,
            (_, None) => {
                look.moves_left -= 1;
                // The last few moves are variations on the best.
                let planned = match look.best {
                    Some((_, best)) if look.moves_left < self.skill.moves / 4 => self.shifted(best, VARIATION),
                    _ => self.invent_move(look),
                };
                look.imagined = Some((planned, false));
                self.trial.copy(&self.ahead);
            }
            (_, Some((planned, false))) if self.trial.ticks < planned.release_at => {
                self.trial.magnet = Some(planned.place_at(self.trial.ticks + stride / 2));
                self.trial.advance(stride.min(planned.release_at - self.trial.ticks));
            }
            (_, Some((planned, false))) => {
                self.trial.magnet = None;
                self.trial.ignite(planned.to);
                look.imagined = Some((planned, true));
            }
            (_, Some((planned, true))) if goes_on(&self.trial, planned.release_at) => self.trial.advance(stride),
            (Some(baseline), Some((planned, true))) => {
                let gain = look.appraisal.worth(&self.trial) - baseline;
                look.best = look.best.filter(|&(best, _)| best >= gain).or(Some((gain, planned)));
                look.imagined = None;
            }
        }
        true
    }

    /// A move aimed at something in the pond. Half of them go for what the goal wants, or for the boss.
    fn invent_move(&mut self, look: &PlannerLook) -> PlannedMove {
        let (pond, rng) = (&self.ahead, &mut self.rng);
        let (stage, circles) = (&pond.stage, pond.crowd.positions().len());
        let herds = pond.charge > 0 && !pond.is_chain_alive() && self.skill.moves > 0 && rng.chance(0.85);
        let herd_ticks = if herds { pond.charge.min(MAX_HERD_TICKS) * (2 + rng.below(2) as u32) / 3 } else { 0 };
        let seconds = herd_ticks as f32 * TICK_SECONDS;
        let circle = |index: usize| pond.crowd.positions()[index] + pond.crowd.velocities()[index] * LEAD_SECONDS;

        let is_target = |kind: SpecialKind| kind.item().is_some() && (circles == 0 || look.appraisal.favours(kind));
        let targets = pond.specials.iter().filter(|special| is_target(special.kind));
        let targets = targets.map(|special| special.at + special.velocity * LEAD_SECONDS);
        let mut targets = targets.chain(pond.boss.iter().flat_map(|boss| [boss.at(), boss.post]));
        let count = targets.clone().count();
        let target = (count > 0 && (circles == 0 || rng.chance(0.55))).then(|| targets.nth(rng.below(count))).flatten();
        let aside = vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0));
        let to = match target {
            Some(target) => {
                let nearest = (0..circles).map(circle).min_by(|a, b| a.distance(target).total_cmp(&b.distance(target)));
                let towards = nearest.map_or(Vec2::ZERO, |nearest| nearest - target);
                target + (towards * 0.7).clamp_length_max(1.5 * stage.blast_radius) + aside * 0.3 * stage.blast_radius
            }
            None if circles == 0 => stage.field / 2.0,
            None => {
                // Between a circle and its nearest neighbour, where one blast may catch both.
                let one = circle(rng.below(circles));
                let others = (0..circles).map(circle).filter(|&other| other != one);
                let other = others.min_by(|a, b| a.distance(one).total_cmp(&b.distance(one))).unwrap_or(one);
                one + ((other - one) / 2.0).clamp_length_max(0.8 * stage.blast_radius)
            }
        };
        let from = to + aside.clamp_length_max(1.0) * DRAG_PACE * stage.speed * seconds;
        let [from, to] = [from, to].map(|place| place.clamp(Vec2::ZERO, stage.field));
        PlannedMove { from, to, press_at: look.moment, release_at: look.moment + herd_ticks }
    }

    /// The move to make, unless it is better to wait and look again.
    fn decide(&mut self, look: &PlannerLook, rules: &Boomshine) -> Option<PlannedMove> {
        let is_in_chain = rules.phase() == BoomshinePhase::Chain;
        if self.skill.moves == 0 {
            return (!is_in_chain).then(|| self.invent_move(look));
        }
        let (gain, best) = look.best?;
        let looks = self.skill.looks.min(look.appraisal.spare_seconds / 2);
        let is_worth_it = match is_in_chain {
            true => gain >= look.appraisal.worth_of_extra_click,
            // A move that does nothing, or harm, is worth waiting out for longer.
            false => {
                gain >= look.appraisal.needed || self.looks_taken >= if gain > 0.0 { looks } else { 2 * looks + 2 }
            }
        };
        is_worth_it.then_some(best)
    }

    fn fumbled(&mut self, planned: PlannedMove) -> PlannedMove {
        let late = self.rng.below(self.skill.timing_error + 1) as u32;
        let (press_at, release_at) = (planned.press_at + late, planned.release_at + late);
        PlannedMove { press_at, release_at, ..self.shifted(planned, self.skill.aim_error) }
    }

    /// The same move, up to `units` away along each axis.
    fn shifted(&mut self, planned: PlannedMove, units: f32) -> PlannedMove {
        let stage = &self.ahead.stage;
        let shift = vec2(self.rng.between(-units, units), self.rng.between(-units, units)) * stage.unit();
        let [from, to] = [planned.from, planned.to].map(|place| (place + shift).clamp(Vec2::ZERO, stage.field));
        PlannedMove { from, to, ..planned }
    }
}
