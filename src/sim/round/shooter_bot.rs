//! The bot of both shooters. It looks one shot ahead, and its skill sets its pace, its aim and what it notices.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::cannon::MAX_ANGLE;
use super::{Action, BotSkill, Cannon, Control, Input, Phase};
use crate::base::Rng;
use crate::sim::physics::heading;

/// The most flights that are tried in one tick.
const TRIES_A_TICK: usize = 4;
/// The angles that an expert tries for each load, which are more than any other skill does.
const MOST_ANGLES: usize = 161;
const AIMING_TICKS: u32 = 36;
const LOST_SHOT_WORTH: f32 = -5.0;
/// This is less than any game's worst shot is worth.
const UNNOTICED_SHOT_WORTH: f32 = -1e6;
/// A shot that lands further than this from the barrel's line has banked off something, or has been bent.
const BANK_DISTANCE: f32 = 1.5;

/// What could be fired next, each by the key that loads it. None is what is loaded now.
pub type Loads = ArrayVec<Option<Action>, 4>;

/// What the bot needs to know of a game.
pub trait Shooter {
    /// Neighbouring angles whose landings are equal count as one shot.
    type Landing: Copy + PartialEq + Send;

    fn cannon(&self) -> &Cannon;
    fn is_loaded(&self) -> bool;
    fn loads(&self) -> Loads;
    /// Where a shot at `angle` would land, or none if it would be lost. `wait` whole ticks pass before the one that
    /// fires it, so 0 means that the next tick does.
    fn landing(&self, load: Option<Action>, angle: f32, wait: u32) -> Option<Self::Landing>;
    /// Where `load` would land, if it flies just as the loaded shot does that lands at `loaded`. This spares a flight.
    fn same_landing(&self, _load: Option<Action>, _loaded: Self::Landing) -> Option<Self::Landing> {
        None
    }

    /// The point of the field at which a landing lies.
    fn place(&self, landing: Self::Landing) -> Vec2;
    /// The value of a shot: roughly 5 for each thing that it removes, now or soon.
    fn worth(&self, load: Option<Action>, landing: Self::Landing) -> f32;

    /// The value of a shot together with what it prepares, in a game that can tell. A bot asks when it plans ahead.
    fn planned_worth(&self, load: Option<Action>, landing: Self::Landing) -> f32 {
        self.worth(load, landing)
    }

    /// In a mission the usual bot stops to think, as a person does whose shots are counted.
    fn has_mission(&self) -> bool {
        false
    }
}

/// What a skill means in a shooter.
#[derive(Clone, Copy)]
struct ShooterHabits {
    /// About how many ticks the bot waits before it looks for a shot.
    pause_ticks: u32,
    sight: ShotSight,
    /// The most degrees that its aim is off by, either way.
    aim_error: f32,
    /// The most ticks by which it fires later than it meant to.
    lateness: u32,
    /// The chance that it overlooks any one shot.
    overlooks: f32,
    /// The chance that it does not think of bank shots in a turn.
    forgets_banks: f32,
    /// The chance that it does not plan ahead in a turn.
    forgets_to_plan: f32,
}

impl ShooterHabits {
    fn of(skill: Option<BotSkill>, has_mission: bool) -> Self {
        let sight = ShotSight::USUAL;
        let usual = Self {
            pause_ticks: 0,
            sight,
            aim_error: 0.9,
            lateness: 0,
            overlooks: 0.0,
            forgets_banks: 0.0,
            forgets_to_plan: 0.0,
        };
        match skill {
            None => Self { pause_ticks: if has_mission { 110 } else { 0 }, ..usual },
            Some(BotSkill::Careless) => Self {
                pause_ticks: 20,
                sight: ShotSight { angles: 54, loads: 1, safe_degrees: 0.0, ..sight },
                aim_error: 5.0,
                lateness: 60,
                overlooks: 0.45,
                forgets_banks: 1.0,
                forgets_to_plan: 1.0,
            },
            Some(BotSkill::Ordinary) => Self {
                pause_ticks: 190,
                sight: ShotSight { angles: 80, ..sight },
                aim_error: 2.2,
                lateness: 16,
                overlooks: 0.2,
                forgets_banks: 0.5,
                forgets_to_plan: 0.3,
            },
            Some(BotSkill::Expert) => {
                Self { sight: ShotSight { angles: MOST_ANGLES, safe_degrees: 0.5, ..sight }, aim_error: 0.0, ..usual }
            }
        }
    }

    /// A search with this turn's oversights. Like every habit, they draw no random number where there are none.
    fn search<L: Copy + PartialEq>(&self, rng: &mut Rng) -> ShotSearch<L> {
        let mut happens = |chance: f32| chance > 0.0 && rng.chance(chance);
        let overlooked = (0..u64::BITS).fold(0, |bits, _| bits << 1 | u64::from(happens(self.overlooks)));
        let sight = ShotSight {
            overlooked,
            sees_banks: !happens(self.forgets_banks),
            plans: !happens(self.forgets_to_plan),
            ..self.sight
        };
        ShotSearch { sight, ..ShotSearch::FRESH }
    }
}

/// Which shots a search considers.
#[derive(Clone, Copy)]
struct ShotSight {
    /// How many angles are tried for each load, and how many of the loads.
    angles: usize,
    loads: usize,
    /// A shot whose range of angles is narrower than this is easily missed, and so is worth less.
    safe_degrees: f32,
    sees_banks: bool,
    plans: bool,
    /// Each new shot takes the next bit, and is overlooked if that is set.
    overlooked: u64,
}

impl ShotSight {
    const USUAL: Self =
        Self { angles: 108, loads: usize::MAX, safe_degrees: 3.0, sees_banks: true, plans: true, overlooked: 0 };
}

/// `L` is its game's [`Shooter::Landing`].
pub struct ShooterBot<L> {
    pub player: u8,
    skill: Option<BotSkill>,
    rng: Rng,
    task: ShooterTask<L>,
}

enum ShooterTask<L> {
    AwaitingTurn,
    Thinking { search: ShotSearch<L>, pause_ticks: u32 },
    Aiming { from: f32, to: f32, ticks: u32, duration: u32 },
}

/// The search for the best shot, which does a little work each tick.
pub struct ShotSearch<L> {
    sight: ShotSight,
    tried: usize,
    /// Where the loaded shot lands at each angle.
    loaded: [Option<L>; MOST_ANGLES],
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
    fn value(&self, safe_degrees: f32) -> f32 {
        let width = (self.last_angle - self.first_angle).to_degrees().min(safe_degrees);
        self.worth - (safe_degrees - width) * (0.3 + 0.08 * self.worth.abs())
    }
}

impl<L: Copy + PartialEq> ShotSearch<L> {
    pub const FRESH: Self =
        Self { sight: ShotSight::USUAL, tried: 0, loaded: [None; MOST_ANGLES], run: None, best: None };

    /// Does a tick's work. Once there is none left, it gives what to load and the angle to fire at.
    pub fn think(&mut self, game: &impl Shooter<Landing = L>) -> Option<(Option<Action>, f32)> {
        let loads = game.loads();
        let untried = (loads.len().min(self.sight.loads) * self.sight.angles).saturating_sub(self.tried);
        let best = self.best.filter(|_| untried == 0);
        let wait = untried.div_ceil(TRIES_A_TICK) as u32 + AIMING_TICKS;
        for _ in 0..untried.min(TRIES_A_TICK) {
            self.try_next(game, loads[self.tried / self.sight.angles], wait);
        }
        best.map(|best| (best.load, (best.first_angle + best.last_angle) / 2.0))
    }

    fn try_next(&mut self, game: &impl Shooter<Landing = L>, load: Option<Action>, wait: u32) {
        let ShotSight { angles, safe_degrees, .. } = self.sight;
        let index = self.tried % angles;
        let angle = MAX_ANGLE * (2.0 * index as f32 / (angles - 1) as f32 - 1.0);
        self.tried += 1;
        let known = self.loaded[index].and_then(|loaded| game.same_landing(load, loaded));
        let landing = known.or_else(|| game.landing(load, angle, wait));
        if load.is_none() {
            self.loaded[index] = landing;
        }
        let run = match self.run {
            Some(run) if run.load == load && run.landing == landing => ShotChoice { last_angle: angle, ..run },
            _ => {
                let worth = match landing {
                    None => LOST_SHOT_WORTH,
                    Some(landing) if !self.notices(game, angle, landing) => UNNOTICED_SHOT_WORTH,
                    Some(landing) if self.sight.plans => game.planned_worth(load, landing),
                    Some(landing) => game.worth(load, landing),
                };
                ShotChoice { load, first_angle: angle, last_angle: angle, landing, worth }
            }
        };
        self.run = Some(run);
        if self.best.is_none_or(|best| run.value(safe_degrees) > best.value(safe_degrees)) {
            self.best = Some(run);
        }
    }

    fn notices(&mut self, game: &impl Shooter<Landing = L>, angle: f32, landing: L) -> bool {
        self.sight.overlooked = self.sight.overlooked.rotate_right(1);
        let is_bank = || heading(angle).perp_dot(game.place(landing) - game.cannon().pivot).abs() > BANK_DISTANCE;
        self.sight.overlooked & 1 == 0 && (self.sight.sees_banks || !is_bank())
    }
}

impl<L: Copy + PartialEq> ShooterBot<L> {
    pub fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self { player, skill, rng: Rng::new(seed, "bot", player), task: ShooterTask::AwaitingTurn }
    }

    /// `game` is the round as this bot's own player has it.
    pub fn act(&mut self, game: &impl Shooter<Landing = L>, inputs: &mut Vec<Input>) {
        let (player, &Cannon { pivot, angle, .. }) = (self.player, game.cannon());
        let point = |phase, at: Vec2| Control::Pointer { finger: 0, phase, at: at.into() }.by(player);
        let habits = ShooterHabits::of(self.skill, game.has_mission());
        let up_to = |most: u32, rng: &mut Rng| if most == 0 { 0 } else { rng.below(most as usize) as u32 };
        if matches!(self.task, ShooterTask::AwaitingTurn) && game.is_loaded() {
            let pause_ticks = habits.pause_ticks / 2 + up_to(habits.pause_ticks, &mut self.rng);
            self.task = ShooterTask::Thinking { search: habits.search(&mut self.rng), pause_ticks };
        }
        match &mut self.task {
            ShooterTask::AwaitingTurn => {}
            ShooterTask::Thinking { .. } if !game.is_loaded() => {}
            ShooterTask::Thinking { pause_ticks: ticks @ 1.., .. } => *ticks -= 1,
            ShooterTask::Thinking { search, .. } => {
                let Some((load, best)) = search.think(game) else { return };
                if let Some(action) = load {
                    inputs.extend(Control::press(action).map(|control| control.by(player)));
                }
                let error = (self.rng.unit() - self.rng.unit()) * habits.aim_error.to_radians();
                let duration = AIMING_TICKS + up_to(habits.lateness, &mut self.rng);
                self.task = ShooterTask::Aiming { from: angle, to: best + error, ticks: 0, duration };
                inputs.push(point(Phase::Down, pivot + heading(angle) * 2.0));
            }
            ShooterTask::Aiming { from, to, ticks, duration } => {
                *ticks += 1;
                let progress = *ticks as f32 / *duration as f32;
                let at = pivot + heading(*from + (*to - *from) * progress * (2.0 - progress)) * 5.0;
                let arrived = ticks == duration;
                inputs.push(point(if arrived { Phase::Up } else { Phase::Move }, at));
                if arrived {
                    self.task = ShooterTask::AwaitingTurn;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    /// A game whose one good shot lies between 20 and 30 degrees.
    struct ShootingRange {
        cannon: Cannon,
        is_bank: bool,
        tick: Cell<u32>,
        /// The tick in which each shot that the bot considered was to be fired.
        promised: RefCell<Vec<u32>>,
    }

    impl Shooter for ShootingRange {
        type Landing = i32;

        fn cannon(&self) -> &Cannon {
            &self.cannon
        }

        fn is_loaded(&self) -> bool {
            true
        }

        fn loads(&self) -> Loads {
            [None, Some(Action::Swap)].into_iter().collect()
        }

        fn landing(&self, _load: Option<Action>, angle: f32, wait: u32) -> Option<i32> {
            self.promised.borrow_mut().push(self.tick.get() + wait);
            Some((angle.to_degrees() / 10.0).floor() as i32)
        }

        fn place(&self, landing: i32) -> Vec2 {
            let degrees = if landing == 2 && self.is_bank { -60.0 } else { 10.0 * landing as f32 + 5.0 };
            heading(f32::to_radians(degrees)) * 8.0
        }

        fn worth(&self, _load: Option<Action>, landing: i32) -> f32 {
            if landing == 2 { 50.0 } else { 0.0 }
        }
    }

    /// Plays one shot, and returns the range with the tick and the angle that it was fired at.
    fn shoot(skill: Option<BotSkill>, seed: u64, is_bank: bool) -> ShootingRange {
        let cannon = Cannon::new(Vec2::ZERO, false);
        let mut range = ShootingRange { cannon, is_bank, tick: Cell::new(0), promised: RefCell::default() };
        let (mut bot, mut inputs) = (ShooterBot::new(seed, 0, skill), Vec::new());
        loop {
            bot.act(&range, &mut inputs);
            inputs.drain(..).for_each(|input| _ = range.cannon.apply_control(input.control));
            if range.cannon.take_pull().is_some() {
                return range;
            }
            range.tick.set(range.tick.get() + 1);
        }
    }

    #[test]
    fn a_steady_bot_fires_in_the_tick_that_it_foresaw_every_shot_for() {
        for skill in [None, Some(BotSkill::Expert)] {
            let range = shoot(skill, 1, false);
            let promised = range.promised.into_inner();
            assert!(promised.len() > 100 && promised.iter().all(|&tick| tick == range.tick.get()), "{skill:?}");
        }
    }

    #[test]
    fn a_better_bot_finds_the_good_shot_more_often_and_a_careless_one_never_banks() {
        let hits = |skill, is_bank| {
            let is_good = |&seed: &u64| (20.0..30.0).contains(&shoot(skill, seed, is_bank).cannon.angle.to_degrees());
            (0..100).filter(is_good).count()
        };
        let [careless, ordinary, expert] = BotSkill::ALL.map(|skill| [false, true].map(|bank| hits(Some(skill), bank)));
        assert!(30 < careless[0] && careless[0] < ordinary[0], "{careless:?} {ordinary:?}");
        assert!(careless[1] < 5 && 20 < ordinary[1] && ordinary[1] < 70, "{careless:?} {ordinary:?}");
        assert_eq!(expert, [100, 100]);
    }
}
