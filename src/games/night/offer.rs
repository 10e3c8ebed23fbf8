//! The rounds that a stop offers. Each is drafted by its game, sized for the stop, and won by a bot before it is offered.

use std::sync::Arc;

use super::run::{CHOICES, Run, STOPS};
use crate::base::Rng;
use crate::game_api::{AnyLevel, Driver, GameDef, Session};
use crate::games::ALL;
use crate::sim::generator::MissionDifficulty;
use crate::sim::level::{GoalKind, Limit, Mission};
use crate::sim::round::charms::{Charm, CharmKind};

/// Each stop's goal, as a multiple of what the usual bot does in such a round without charms.
const DEMANDS: [f32; STOPS] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.4, 1.55, 1.7, 1.95, 2.2, 2.45, 2.7];
/// A round is this much longer than a daily one.
const LENGTH: f32 = 1.6;
/// The expert gets so many tries at a round. If it wins none, the goal is eased by this factor.
const TRIES: u64 = 3;
const EASING: f32 = 0.8;
const MAX_EASINGS: i32 = 8;

/// What a win brings, besides a charm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferPrize {
    Tickets,
    /// The charms to choose among are rare ones.
    Rare,
    /// The charm that is taken comes twice.
    Twin,
    Life,
}

impl OfferPrize {
    pub const ALL: [Self; 4] = [Self::Tickets, Self::Rare, Self::Twin, Self::Life];

    pub fn name(self) -> &'static str {
        ["tickets", "rare", "twin", "life"][self as usize]
    }

    /// How much more a round asks for that has this prize.
    fn demand(self) -> f32 {
        [0.9, 1.05, 1.2, 1.05][self as usize]
    }
}

/// All that chance says of an offer. Drawing one takes no time, unlike making its round.
#[derive(Clone, Copy)]
pub struct OfferPlan {
    pub game: &'static GameDef,
    /// An index into the terms' charms.
    pub twist: usize,
    pub prize: OfferPrize,
    pub seed: u32,
}

#[derive(Clone)]
pub struct Offer {
    pub game: &'static GameDef,
    pub twist: usize,
    pub prize: OfferPrize,
    pub seed: u32,
    pub level: Arc<dyn AnyLevel>,
}

/// The choices at the stop that `run` has come to. Each is of another game, and has another prize.
pub fn plans(run: &Run) -> [OfferPlan; CHOICES] {
    let mut rng = run.rng("offers");
    let suits_stop = |game: &&GameDef| !run.is_at_boss() || game.missions().open_goals.contains(&GoalKind::Boss);
    let mut games = Vec::from_iter(ALL.into_iter().filter(suits_stop));
    // The last game is left out where there is room, so that a run keeps moving about the fair.
    if games.len() > CHOICES {
        games.retain(|game| run.games.last() != Some(&game.name()));
    }
    let night = run.terms.rules_of_night();
    let mut prizes = match run.stop + 1 {
        STOPS => vec![OfferPrize::Tickets; CHOICES],
        _ => vec![OfferPrize::Tickets, OfferPrize::Tickets, OfferPrize::Rare, OfferPrize::Twin],
    };
    prizes.extend((night.mends && run.lives < night.lives && run.stop + 1 < STOPS).then_some(OfferPrize::Life));
    let twists = run.terms.of_kind(CharmKind::Twist);
    std::array::from_fn(|_| OfferPlan {
        game: games.remove(rng.below(games.len())),
        twist: rng.pick(&twists),
        prize: prizes.remove(rng.below(prizes.len())),
        seed: rng.below(u32::MAX as usize) as u32,
    })
}

/// Makes the rounds of all the choices, side by side.
pub fn make_all(run: &Run) -> [Offer; CHOICES] {
    let [first, second, third] = plans(run).map(|plan| move || plan.make(run));
    let (first, (second, third)) = rayon_core::join(first, || rayon_core::join(second, third));
    [first, second, third]
}

impl OfferPlan {
    pub fn make(self, run: &Run) -> Offer {
        let (maker, charms) = (self.game.missions(), run.charms_with(self.twist));
        let mut rng = Rng::new(self.seed.into(), "night-draft", 0);
        loop {
            let draft = self.draft(run, &mut rng);
            let mut sizes = (0..MAX_EASINGS).map(|easings| {
                self.sized(&*draft, self.demand(run, draft.goal_kind()) * libm::powf(EASING, easings as f32))
            });
            let is_winnable = |level: &Arc<dyn AnyLevel>| {
                if std::env::var("TUNE").is_ok() {
                    return true;
                } // TEMP
                (1..=TRIES).any(|hand| (maker.expert_wins)(&**level, self.seed.into(), charms.clone(), hand))
            };
            // Charms from a mod may be so harmful that no round can be won with them.
            let is_hopeless = rng.below(20) == 0;
            if let Some(level) = sizes.find(is_winnable).or_else(|| is_hopeless.then_some(draft.clone())) {
                return Offer { game: self.game, twist: self.twist, prize: self.prize, seed: self.seed, level };
            }
        }
    }

    fn draft(self, run: &Run, rng: &mut Rng) -> Arc<dyn AnyLevel> {
        let maker = self.game.missions();
        // Without many charms a round need not grow, so it may also be one that the field itself limits.
        let kinds = if run.act() == 0 { self.game.rules.missions.goals } else { maker.open_goals };
        let kinds =
            Vec::from_iter(kinds.iter().copied().filter(|kind| ![GoalKind::Survive, GoalKind::Boss].contains(kind)));
        let kind = if run.is_at_boss() { GoalKind::Boss } else { rng.pick(&kinds) };
        (maker.draft)(kind, rng, MissionDifficulty::ALL[1 + run.act()], self.seed.into(), self.game.title.to_owned())
    }

    fn demand(self, run: &Run, goal: GoalKind) -> f32 {
        let night = run.terms.rules_of_night();
        let (of_twist, of_boss) =
            (run.terms.charms[self.twist].goal as f32 / 100.0, if run.is_at_boss() { night.bosses } else { 1.0 });
        libm::powf(
            std::env::var("DEM").map_or(DEMANDS[run.stop], |d| d.split(',').nth(run.stop).unwrap().parse().unwrap()),
            (self.game.missions().charm_yield)(goal),
        ) * night.goals
            * of_boss
            * of_twist
            * self.prize.demand()
    }

    /// The draft with a goal of `demand` times its own, or with tighter limits where the field has no more to give.
    fn sized(self, draft: &dyn AnyLevel, demand: f32) -> Arc<dyn AnyLevel> {
        let (maker, mission) = (self.game.missions(), draft.mission().expect("a draft has a mission"));
        // Charms would make misses that the player could not help.
        let mission = mission.clone().with_limit(Limit::Misses, None);
        let goal = mission.goal.clone().scaled(demand * LENGTH, [100, 1, 1]);
        let grown = (maker.with_mission)(draft, mission.clone().with_goal(goal).with_scaled_limits(LENGTH), demand);
        let grown = (self.game.rules.read_level)(&grown.write(), &mut Vec::new()).ok();
        grown
            .filter(|_| maker.open_goals.contains(&mission.goal.kind()))
            .unwrap_or_else(|| (maker.with_mission)(draft, mission.with_scaled_limits(1.0 / demand), 1.0))
    }
}

impl Offer {
    pub fn plan(&self) -> OfferPlan {
        OfferPlan { game: self.game, twist: self.twist, prize: self.prize, seed: self.seed }
    }

    pub fn mission(&self) -> &Mission {
        self.level.mission().expect("an offer is a mission")
    }

    pub fn start(&self, charms: Arc<[Charm]>, driver: Driver) -> Box<dyn Session> {
        (self.game.missions().start_with_charms)(&*self.level, self.seed.into(), charms, driver)
    }
}
