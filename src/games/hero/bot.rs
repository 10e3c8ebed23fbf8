//! A player that looks one shot ahead, at a person's pace and with a slightly unsteady hand.

use glam::Vec2;

use super::rules::{Bubble, CANNON, Hero, LOSING_Y, MAX_ANGLE, Removal};
use crate::physics::{groups, heading, touch};
use crate::round::{Action, Bot, Control, Input, Phase, Rng};

/// The angles tried for each of the two waiting shots.
const ANGLES: usize = 108;
/// The work budget: flights tried in one tick.
const TRIES_A_TICK: usize = 4;
const AIMING_TICKS: u32 = 36;
/// The most that the aim is off by, either way.
const UNSTEADINESS: f32 = 0.9_f32.to_radians();

pub struct HeroBot {
    player: u8,
    hand: Rng,
    doing: Task,
}

enum Task {
    Thinking(Search),
    Aiming { from: f32, to: f32, ticks: u32 },
}

#[derive(Clone, Copy, Default)]
struct Search {
    tried: usize,
    /// The run of neighbouring angles now being tried, which all land in one place.
    run: Option<Choice>,
    best: Option<Choice>,
}

#[derive(Clone, Copy)]
struct Choice {
    slot: usize,
    first_angle: f32,
    last_angle: f32,
    landing: Option<Bubble>,
    worth: f32,
}

impl Choice {
    /// A narrow window is easily missed, so it is worth less.
    fn appeal(&self) -> f32 {
        let width = (self.last_angle - self.first_angle).to_degrees().min(3.0);
        self.worth - (3.0 - width) * (0.3 + 0.08 * self.worth.abs())
    }
}

impl Search {
    fn try_next(&mut self, hero: &Hero) {
        let slot = self.tried / ANGLES;
        let angle = MAX_ANGLE * (2.0 * (self.tried % ANGLES) as f32 / (ANGLES - 1) as f32 - 1.0);
        self.tried += 1;
        let landing = hero.foresee(hero.waiting()[slot], angle, |_| {});
        let run = match self.run {
            Some(run) if run.slot == slot && run.landing == landing => Choice { last_angle: angle, ..run },
            _ => {
                let worth = landing.map_or(-5.0, |bubble| worth(hero, bubble));
                Choice { slot, first_angle: angle, last_angle: angle, landing, worth }
            }
        };
        self.run = Some(run);
        if self.best.is_none_or(|best| run.appeal() > best.appeal()) {
            self.best = Some(run);
        }
    }
}

/// Roughly the points that landing `bubble` brings, now or soon.
fn worth(hero: &Hero, bubble: Bubble) -> f32 {
    let mut board = hero.board().clone();
    let shot = board.add(bubble);
    let removal = Removal::of(&board, shot);
    let points: i64 = removal.removed().map(|(_, cause)| cause.points()).sum();
    if points > 0 {
        let mut left = board.kinds().iter().enumerate().filter(|&(index, _)| removal.cause(index).is_none());
        return points as f32 + if left.all(|(_, kind)| kind.is_fixture()) { 200.0 } else { 0.0 };
    }
    if bubble.at.y > LOSING_Y {
        return -1000.0;
    }
    let company = groups::spread(board.positions(), [shot], |index| board.kinds()[index] == bubble.kind).len() - 1;
    let buried = board.bubbles().filter(|other| other.kind != bubble.kind && touch(other.at, bubble.at)).count();
    8.0 * company as f32 - buried as f32 - 0.4 * bubble.at.y
}

impl HeroBot {
    fn point(&self, phase: Phase, at: Vec2) -> Input {
        Control::Pointer { finger: 0, phase, at: at.into() }.by(self.player)
    }
}

impl Bot<Hero> for HeroBot {
    fn new(seed: u64, player: u8) -> Self {
        Self { player, hand: Rng::new(seed, "bot", player), doing: Task::Thinking(Search::default()) }
    }

    fn act(&mut self, hero: &Hero, inputs: &mut Vec<Input>) {
        match &mut self.doing {
            Task::Thinking(_) if hero.flying().is_some() => {}
            Task::Thinking(Search { tried, best: Some(best), .. }) if *tried >= 2 * ANGLES => {
                if best.slot == 1 {
                    inputs.extend(
                        [true, false].map(|down| Control::Action { action: Action::Swap, down }.by(self.player)),
                    );
                }
                let error = (self.hand.unit() - self.hand.unit()) * UNSTEADINESS;
                let to = (best.first_angle + best.last_angle) / 2.0 + error;
                self.doing = Task::Aiming { from: hero.angle(), to, ticks: 0 };
                inputs.push(self.point(Phase::Down, CANNON + heading(hero.angle()) * 2.0));
            }
            Task::Thinking(search) => (0..TRIES_A_TICK).for_each(|_| search.try_next(hero)),
            Task::Aiming { from, to, ticks } => {
                *ticks += 1;
                let progress = *ticks as f32 / AIMING_TICKS as f32;
                let at = CANNON + heading(*from + (*to - *from) * progress * (2.0 - progress)) * 5.0;
                let arrived = *ticks == AIMING_TICKS;
                inputs.push(self.point(if arrived { Phase::Up } else { Phase::Move }, at));
                if arrived {
                    self.doing = Task::Thinking(Search::default());
                }
            }
        }
    }
}
