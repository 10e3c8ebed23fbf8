//! A game's ways of making missions and of playing them with charms, with the game's types erased.

use std::sync::Arc;

use super::any_level::LevelOf;
use super::mission::share_done;
use super::typed_session::session_of_round;
use super::{AnyLevel, Driver, Game, Session, design_of};
use crate::base::Rng;
use crate::sim::generator::{self, Draft, GeneratedMission, MissionDifficulty};
use crate::sim::level::{GoalKind, Level, LevelInfo, Mission};
use crate::sim::round::charms::{Charm, Charmable};
use crate::sim::round::{Bot, BotSkill, Round, RoundState};

type MadeLevel = Arc<dyn AnyLevel>;
type Charms = Arc<[Charm]>;

/// Bots play in all of these but the last, so a screen calls them in a job. A level must be the game's own.
pub struct MissionMaker {
    /// Makes a mission for a round with this `seed`, which the bots have checked.
    pub generate: fn(seed: u64, MissionDifficulty, name: String) -> MadeLevel,
    /// See [`Draft`].
    pub open_goals: &'static [GoalKind],
    pub draft: fn(GoalKind, &mut Rng, MissionDifficulty, seed: u64, name: String) -> MadeLevel,
    pub with_mission: fn(&dyn AnyLevel, Mission, growth: f32) -> MadeLevel,
    /// See [`Charmable::charm_yield`].
    pub charm_yield: fn(GoalKind) -> f32,
    /// How much of the goal the expert does, which is 1 only if it wins. Each `hand` is another try at the same round.
    pub expert_share: fn(&dyn AnyLevel, seed: u64, Charms, hand: u32) -> f32,
    pub start_with_charms: fn(&dyn AnyLevel, seed: u64, Charms, Driver) -> Box<dyn Session>,
}

impl MissionMaker {
    pub const fn of<G: Game + Draft + Charmable>() -> Self {
        Self {
            generate: |seed, difficulty, name| {
                let GeneratedMission { design, stars } = generator::generate::<G>(seed, difficulty);
                erased::<G>(LevelInfo { name, stars: Some(stars), ..LevelInfo::default() }, design)
            },
            open_goals: G::OPEN_GOALS,
            draft: |kind, rng, difficulty, seed, name| {
                erased::<G>(LevelInfo { name, ..LevelInfo::default() }, G::draft_for(kind, rng, difficulty, seed))
            },
            with_mission: |level, mission, growth| {
                erased::<G>(level.about().clone(), G::with_mission(design_of::<G>(level).clone(), mission, growth))
            },
            charm_yield: G::charm_yield,
            expert_share: expert_share::<G>,
            start_with_charms: |level, seed, charms, driver| {
                let mut events = Vec::with_capacity(512);
                session_of_round(charmed_round::<G>(level, seed, charms, &mut events), driver, events)
            },
        }
    }
}

fn erased<G: Game>(about: LevelInfo, design: G::Design) -> MadeLevel {
    Arc::new(LevelOf::<G>(Level { about, design }))
}

fn charmed_round<G: Game + Charmable>(
    level: &dyn AnyLevel,
    seed: u64,
    charms: Charms,
    events: &mut Vec<G::Event>,
) -> Round<G> {
    let level = Level { about: level.about().clone(), design: design_of::<G>(level).clone() };
    Round::new(level, seed, events).with_charms(charms)
}

fn expert_share<G: Game + Charmable>(level: &dyn AnyLevel, seed: u64, charms: Charms, hand: u32) -> f32 {
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    let mut round = charmed_round::<G>(level, seed, charms, &mut events);
    let mut bot = G::Bot::new(seed.wrapping_add(hand.into()), 0, Some(BotSkill::Expert));
    while !round.has_ended() {
        // A bot that makes no errors plays alike each time, but a later start gives it other luck.
        if round.ticks() >= hand {
            bot.act(round.rules(), &mut inputs);
        }
        round.tick(&inputs, &mut events);
        inputs.clear();
        events.clear();
    }
    let share = round.rules().progress().map_or(0.0, share_done);
    if round.rules().status(0).state == RoundState::Won { 1.0 } else { share.min(0.99) }
}
