//! Makes missions from a seed. A game drafts them, and the bots play each draft before it is accepted.
//!
//! Daily rounds come from here. Once released, a change to a game's drafts or bots changes the rounds of past dates.

pub mod cluster;
mod rehearsal;

use std::ops::RangeInclusive;

pub use rehearsal::{OUT_OF_REACH, reached_goal, rehearse};

use crate::base::Rng;
use crate::sim::level::{GoalKind, Mission};
use crate::sim::round::{BotSkill, Rules, Trial, TrialPlayer};

/// How long the usual bot may take to win a generated mission.
pub const SECONDS: RangeInclusive<f32> = 30.0..=150.0;
/// A draft that takes any player longer than this is cut short.
const TRIAL_SECONDS: u32 = 240;
/// After so many drafts, the one with the fewest faults is taken.
const MAX_DRAFTS: u32 = 40;

/// From 1, which a careless player often wins, to 5, which an ordinary one seldom does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MissionDifficulty(u8);

impl MissionDifficulty {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const GENTLE: Self = Self(2);
    pub const MIDDLE: Self = Self(3);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The value that lies as far from `easiest` to `hardest` as this difficulty does.
    pub fn between(self, easiest: f32, hardest: f32) -> f32 {
        easiest + (hardest - easiest) * f32::from(self.0 - 1) / 4.0
    }
}

/// Rules whose game can make missions.
pub trait Draft: Rules {
    /// The goals whose numbers can grow without bound, since the field never runs out of what they ask for, and
    /// which charms can keep up with.
    const OPEN_GOALS: &'static [GoalKind];

    fn pick_goal(rng: &mut Rng, difficulty: MissionDifficulty) -> GoalKind;
    /// A level with a goal of this kind, which will be played with `seed`. All its choices come from `rng`.
    fn draft_for(kind: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> Self::Design;
    /// A draft with another mission, whose goal is of the same kind and must be met `growth` times as fast.
    fn with_mission(design: Self::Design, mission: Mission, growth: f32) -> Self::Design;

    fn draft(rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> Self::Design {
        Self::draft_for(Self::pick_goal(rng, difficulty), rng, difficulty, seed)
    }
}

pub struct GeneratedMission<D> {
    pub design: D,
    /// Any win earns the first, and the others ask for nearly the scores of the usual bot and the best one.
    pub stars: [i64; 3],
}

/// What is wrong with a draft, from the gravest fault to the slightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DraftFault {
    NotWon,
    WrongLength,
    WinsItself,
    WrongDifficulty,
}

/// A mission that has been checked for a round with this same `seed`.
pub fn generate<R: Draft>(seed: u64, difficulty: MissionDifficulty) -> GeneratedMission<R::Design> {
    let mut rng = Rng::new(seed, "generator", difficulty.0);
    let mut best: Option<(Option<DraftFault>, _, _)> = None;
    for _ in 0..MAX_DRAFTS {
        let design = R::draft(&mut rng, difficulty, seed);
        let play = |player| Trial::play::<R>(&design, seed, player, TRIAL_SECONDS);
        let usual = play(TrialPlayer::Bot(None));
        let fault = fault_of(usual, difficulty, play);
        if best.as_ref().is_none_or(|&(best_fault, ..)| fault.is_none() || fault > best_fault) {
            best = Some((fault, design, usual));
        }
        if fault.is_none() {
            break;
        }
    }
    let (_, design, usual) = best.expect("there is at least one draft");
    let expert = Trial::play::<R>(&design, seed, TrialPlayer::Bot(Some(BotSkill::Expert)), TRIAL_SECONDS);
    let best_score = usual.status.score.max(if expert.is_won() { expert.status.score } else { 0 }).max(0);
    GeneratedMission { design, stars: [0, usual.status.score.max(0) * 7 / 100 * 10, best_score * 9 / 100 * 10] }
}

fn fault_of(usual: Trial, difficulty: MissionDifficulty, play: impl Fn(TrialPlayer) -> Trial) -> Option<DraftFault> {
    let wins = |skill| play(TrialPlayer::Bot(Some(skill))).is_won();
    let suits_difficulty = || match difficulty.0 {
        1 | 2 => wins(BotSkill::Ordinary),
        3 | 4 => !wins(BotSkill::Careless),
        _ => !wins(BotSkill::Ordinary),
    };
    if !usual.is_won() {
        Some(DraftFault::NotWon)
    } else if !SECONDS.contains(&usual.seconds) {
        Some(DraftFault::WrongLength)
    } else if play(TrialPlayer::Nobody).is_won() {
        Some(DraftFault::WinsItself)
    } else {
        (!suits_difficulty()).then_some(DraftFault::WrongDifficulty)
    }
}
