//! What the bot makes of a shot in Bubble Hero. It plays for points, or for a mission's goal.

mod moth;

use glam::{Vec2, vec2};

use super::rules::{
    Bubble, BubbleKind, ChainRemoval, Hero, HeroGun, HeroLanding, ICE, LOSING_Y, ShotOutcome, ShotTricks,
};
use crate::sim::level::GoalKind;
use crate::sim::round::{
    Action, Bot, BotSkill, Cannon, Input, Loads, MAX_ANGLE, MissionProgress, Rules, Shooter, ShooterBot,
};

const WINNING_WORTH: f32 = 1000.0;
const SET_UP_WORTH: f32 = 15.0;
const LOSING_WORTH: f32 = -1000.0;
/// The angles that are tried for the shot after next, and how much that shot counts for.
const ANGLES_AHEAD: usize = 54;
const SHARE_OF_NEXT_SHOT: f32 = 0.9;

pub struct HeroBot(ShooterBot<HeroLanding>);

impl Bot<Hero> for HeroBot {
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self(ShooterBot::new(seed, player, skill))
    }

    fn act(&mut self, hero: &Hero, inputs: &mut Vec<Input>) {
        self.0.act(&HeroSeat { hero, seat: self.0.player.into() }, inputs);
    }
}

/// The round as one player has it.
struct HeroSeat<'a> {
    hero: &'a Hero,
    seat: usize,
}

impl HeroSeat<'_> {
    fn gun(&self) -> &HeroGun {
        &self.hero.guns[self.seat]
    }
}

impl Shooter for HeroSeat<'_> {
    type Landing = HeroLanding;

    fn cannon(&self) -> &Cannon {
        &self.gun().cannon
    }

    fn is_loaded(&self) -> bool {
        self.hero.is_loaded(self.seat) && !self.hero.has_busy_charms()
    }

    fn loads(&self) -> Loads {
        let [next, after] = self.gun().waiting();
        let is_worth_swapping = !self.has_mission() || (self.hero.can_swap() && next != after);
        [None].into_iter().chain(is_worth_swapping.then_some(Some(Action::Swap))).collect()
    }

    fn landing(&self, load: Option<Action>, angle: f32, wait: u32) -> Option<HeroLanding> {
        let landing =
            self.hero.foresee(self.seat, self.gun().waiting()[usize::from(load.is_some())], angle, wait, |_, _| {})?;
        Some(if self.has_mission() { landing } else { HeroLanding { tricks: ShotTricks::default(), ..landing } })
    }

    fn same_landing(&self, _load: Option<Action>, loaded: HeroLanding) -> Option<HeroLanding> {
        let [next, after] = self.gun().waiting();
        (next.snaps == after.snaps)
            .then_some(HeroLanding { bubble: Bubble { kind: after.colour, ..loaded.bubble }, ..loaded })
    }

    fn place(&self, landing: HeroLanding) -> Vec2 {
        landing.bubble.at - vec2(0.0, self.hero.board().scroll())
    }

    fn worth(&self, _load: Option<Action>, landing: HeroLanding) -> f32 {
        let outcome = self.hero.outcome(landing);
        let partners = self.hero.guns.iter().enumerate().filter(|&(seat, _)| seat != self.seat);
        let is_gone = |at| outcome.removal.removed().any(|(index, _)| outcome.board.positions()[index] == at);
        let set_up = if partners.filter_map(|(_, gun)| gun.left_for_partner).any(is_gone) { SET_UP_WORTH } else { 0.0 };
        set_up
            + match self.hero.progress() {
                _ if outcome.counts.removed() == 0 && self.hero.board().is_over_the_line(landing.bubble.at) => {
                    LOSING_WORTH
                }
                Some(_) if outcome.wins => WINNING_WORTH + outcome.points as f32 / 10.0,
                Some(progress) => match self.hero.board().moth() {
                    Some(at) => moth::worth(&outcome, self.hero.board(), at),
                    None => worth_in_mission(&outcome, progress),
                },
                None if outcome.counts.removed() > 0 => outcome.points as f32 + if outcome.wins { 200.0 } else { 0.0 },
                None => {
                    let RestingPlace { company, buried } = RestingPlace::of(&outcome);
                    outcome.points as f32 + 8.0 * company - buried - 0.4 * self.place(landing).y
                }
            }
    }

    /// Only a puzzle shows enough of its shots for a plan to be worth the work.
    fn planned_worth(&self, load: Option<Action>, landing: HeroLanding) -> f32 {
        let worth = self.worth(load, landing);
        if !self.hero.is_puzzle() || worth.abs() >= WINNING_WORTH {
            return worth;
        }
        let next = self.hero.after(load.is_some(), landing);
        worth
            + if next.takes_shots() { SHARE_OF_NEXT_SHOT * best_worth(HeroSeat { hero: &next, seat: 0 }) } else { 0.0 }
    }

    fn has_mission(&self) -> bool {
        self.hero.mission().is_some() || self.hero.endless_pace().is_some()
    }
}

fn best_worth(hero: HeroSeat) -> f32 {
    let (mut best, mut last) = (LOSING_WORTH, None);
    for index in 0..ANGLES_AHEAD {
        let landing = hero.landing(None, MAX_ANGLE * (2.0 * index as f32 / (ANGLES_AHEAD - 1) as f32 - 1.0), 0);
        let Some(loaded) = landing.filter(|_| std::mem::replace(&mut last, landing) != landing) else { continue };
        for load in hero.loads() {
            let landing = if load.is_none() { Some(loaded) } else { hero.same_landing(load, loaded) };
            best = landing.map_or(best, |landing| best.max(hero.worth(load, landing)));
        }
    }
    best
}

/// What a shot that removes nothing rests against.
struct RestingPlace {
    /// How many of its own colour it joins.
    company: f32,
    /// How many other bubbles it covers.
    buried: f32,
}

impl RestingPlace {
    fn of(ShotOutcome { board, .. }: &ShotOutcome) -> Self {
        let (kinds, shot) = (board.kinds(), board.kinds().len() - 1);
        let buried = board.touching(shot).filter(|&other| kinds[other] != kinds[shot]).count();
        Self { company: (ChainRemoval::group_of(board, shot).len() - 1) as f32, buried: buried as f32 }
    }
}

fn worth_in_mission(outcome: &ShotOutcome, progress: &MissionProgress) -> f32 {
    let ShotOutcome { board, removal, counts, points, .. } = outcome;
    let goal = progress.mission().goal.kind();
    let wants_ice = progress.still_wanted(ICE) > 0;
    let wanted = BubbleKind::ALL.map(|kind| kind.item().is_some_and(|item| progress.still_wanted(item) > 0));
    let is_target =
        |bubble: &Bubble| (wants_ice && bubble.ice > 0) || (wanted[bubble.kind as usize] && !bubble.kind.is_colour());
    let worth_of = |bubble: Bubble| match goal {
        GoalKind::Clear | GoalKind::Score => 5.0,
        _ if is_target(&bubble) => 30.0,
        _ if wanted[bubble.kind as usize] => 8.0,
        // What lies near a target, and above all what lies over it, is what holds it up or hides it.
        _ => {
            let distance = |target: Bubble| target.at.distance(bubble.at) + (bubble.at.y - target.at.y).clamp(0.0, 1.0);
            2.0 + 8.0 / board.bubbles().filter(is_target).map(distance).fold(f32::MAX, f32::min)
        }
    };

    let ice: f32 = removal.ice_hits().map(|index| 1.0 + 0.4 * worth_of(board.bubble(index))).sum();
    if counts.removed() > 0 {
        let removed: f32 = removal.removed().map(|(index, _)| worth_of(board.bubble(index))).sum();
        return ice + removed + *points as f32 * if goal == GoalKind::Score { 0.3 } else { 0.02 };
    }
    let shot = board.bubble(board.kinds().len() - 1);
    let RestingPlace { company, buried } = RestingPlace::of(outcome);
    let danger = if board.hub().is_some() { 0.0 } else { (shot.at.y - board.scroll() - LOSING_Y + 3.0).max(0.0) };
    ice + (4.0 + worth_of(shot).min(8.0)) * company - buried - 4.0 * danger
}
