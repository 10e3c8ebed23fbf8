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
const DEMANDS: [f32; STOPS] = [0.75, 0.85, 1.0, 1.15, 1.6, 2.2, 3.0, 4.0, 9.0, 11.5, 13.5, 15.0];
/// A round is this much longer than a daily one.
const LENGTH: f32 = 1.6;
/// The expert gets so many tries at one draft, and so many drafts are tried. Only a mod's charms could need them all.
pub const TRIES: u32 = 10;
const DRAFTS: u32 = 5;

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
    // The last act must be got through with the lives that are left.
    prizes.extend((night.mends && run.lives < night.lives && run.act() < 2).then_some(OfferPrize::Life));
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
        let mut rng = Rng::new(self.seed.into(), "night-draft", 0);
        let mut drafts = std::iter::repeat_with(|| self.draft(run, &mut rng));
        let level = drafts.by_ref().take(DRAFTS as usize).find_map(|draft| self.winnable(&*draft, run));
        let level = level.or_else(|| drafts.next()).expect("drafts never run out");
        Offer { game: self.game, twist: self.twist, prize: self.prize, seed: self.seed, level }
    }

    /// The draft at the stop's size, or else eased by as little as lets the expert win it with the player's charms.
    fn winnable(self, draft: &dyn AnyLevel, run: &Run) -> Option<Arc<dyn AnyLevel>> {
        let (mut demand, charms) = (self.demand(run, draft.goal_kind()), run.charms_with(self.twist));
        (1..=TRIES).find_map(|hand| {
            let level = self.sized(draft, demand);
            let share = (self.game.missions().expert_share)(&*level, self.seed.into(), charms.clone(), hand);
            demand *= share.clamp(0.3, 0.97).sqrt();
            (share == 1.0).then_some(level)
        })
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
        libm::powf(DEMANDS[run.stop], (self.game.missions().charm_yield)(goal))
            * night.goals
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
