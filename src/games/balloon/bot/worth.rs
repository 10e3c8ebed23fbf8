//! What a tap is worth to the level's goal. In a level that is played for points, the unit is one point.

use glam::Vec2;

use crate::games::balloon::level::{BalloonKind, COLOUR_NAMES};
use crate::games::balloon::rules::{
    Airspace, Balloon, BalloonHit, Baron, Bunch, ColourStreak, HitEffect, MAX_MULTIPLIER, Sky, TapTarget, chain_points,
    own_points,
};
use crate::sim::level::{GoalKind, Limit};
use crate::sim::round::Rules;

/// One balloon that is collected or kept from escaping, or one point of the boss's health.
const STEP_WORTH: f32 = 100.0;
const RESCUE_WORTH: f32 = 600.0;
const MISS_WORTH: f32 = -700.0;
/// Taking armour off is worth this share of a pop.
const STRIP_SHARE: f32 = 0.45;
/// What each step of a streak adds to the taps that follow: in a level without chains, and in one with them.
const STREAK_WORTH: [f32; 2] = [20.0, 110.0];
/// What a point is worth where the goal is something else.
const SIDE_POINT_WORTH: f32 = 0.04;

fn goal(sky: &Sky) -> GoalKind {
    sky.progress().map_or(GoalKind::Score, |progress| progress.mission().goal.kind())
}

/// What each click that is left should be worth for the goal to be reached, where clicks are limited.
pub fn needed_of_a_click(sky: &Sky) -> Option<f32> {
    let progress = sky.progress()?;
    let left: f32 = progress.quotas().iter().map(|quota| quota.left() as f32).sum();
    let each = match goal(sky) {
        // The first taps of a streak cannot bring what the later ones will.
        GoalKind::Score if sky.design().streaks => sky.streak().multiplier as f32 / MAX_MULTIPLIER as f32,
        GoalKind::Score => 1.0,
        _ => STEP_WORTH,
    };
    let clicks = progress.left(Limit::Clicks)?.max(1) as f32;
    // The margin shrinks with the clicks, and the last one need only be enough.
    Some(left * each / clicks * (1.15 - 0.16 / clicks))
}

/// Whether `target` is, at a glance, something that the goal wants popped.
pub fn looks_useful(sky: &Sky, air: &Airspace, target: TapTarget) -> bool {
    let TapTarget::Balloon(index) = target else { return true };
    let balloon = &air.balloons[index];
    match goal(sky) {
        _ if balloon.kind == BalloonKind::Forbidden => false,
        GoalKind::Collect if balloon.kind.has_colour() => demand(sky, balloon) > 0.0,
        GoalKind::Rescue => air.bunch(balloon.bunch).is_some_and(|bunch| bunch.lift() > 0),
        _ => true,
    }
}

/// How much a goal to collect wants `balloon`: about 1, but more of the item that lags and less of one that leads.
fn demand(sky: &Sky, balloon: &Balloon) -> f32 {
    let Some(progress) = sky.progress() else { return 0.0 };
    let (wanted, quotas) = (progress.still_wanted(balloon.piece().item()) as f32, progress.quotas());
    let open = || quotas.iter().map(|quota| quota.left() as f32).filter(|&left| left > 0.0);
    if wanted == 0.0 { 0.0 } else { (wanted * open().count() as f32 / open().sum::<f32>()).max(0.4) }
}

/// A moment that the bot foresees.
pub struct ForeseenSky<'a> {
    pub sky: &'a Sky,
    pub air: &'a Airspace,
    pub baron_at: Option<Vec2>,
    /// How far ahead it is. Urgency is judged by where things are now, or waiting would always seem to pay.
    pub seconds: f32,
}

impl ForeseenSky<'_> {
    pub fn worth(&self, target: TapTarget, hits: &[BalloonHit]) -> f32 {
        let streak = self.sky.streak_after(self.air, target);
        let point_worth = if goal(self.sky) == GoalKind::Score { 1.0 } else { SIDE_POINT_WORTH };
        let passengers = self.air.bunches.iter().filter(|bunch| bunch.passenger.is_some());
        self.points(hits, streak) * point_worth
            + hits.iter().map(|hit| self.hit_worth(hit)).sum::<f32>()
            + passengers.map(|bunch| self.passenger_worth(bunch, hits)).sum::<f32>()
    }

    /// The burst's points, with what it adds to later ones or takes from them.
    fn points(&self, hits: &[BalloonHit], streak: ColourStreak) -> f32 {
        let (mut pops, mut points) = (0, 0.0);
        for hit in hits.iter().filter(|hit| hit.balloon.kind != BalloonKind::Forbidden) {
            let share = if hit.effect == HitEffect::Stripped { STRIP_SHARE } else { 1.0 };
            points += share * (own_points(&hit.balloon, self.sky.field().y) + chain_points(pops)) as f32;
            pops += 1;
        }
        let steps = streak.multiplier as f32 - self.sky.streak().multiplier as f32;
        points * streak.multiplier as f32 + STREAK_WORTH[usize::from(self.sky.design().chains)] * steps
    }

    fn hit_worth(&self, hit: &BalloonHit) -> f32 {
        let (sky, balloon) = (self.sky, &hit.balloon);
        let share = match hit.effect {
            HitEffect::Stripped => STRIP_SHARE,
            HitEffect::Split => 0.5,
            HitEffect::Popped | HitEffect::PoppedInside => 1.0,
        };
        let risen = (1.0 - balloon.after(-self.seconds).y / sky.field().y).clamp(0.0, 1.0);
        let threat =
            if sky.design().escapes_miss && balloon.kind.has_colour() { 0.6 + 1.2 * risen * risen } else { 0.0 };
        let damage = self.baron_at.map_or(0, |at| Baron::damage(at, &BalloonHit { effect: HitEffect::Popped, ..*hit }));
        match balloon.kind {
            BalloonKind::Forbidden => MISS_WORTH,
            BalloonKind::Freezing if sky.frozen_ticks() > 0 => 0.0,
            BalloonKind::Freezing => 20.0 * self.air.balloons.len() as f32,
            _ => STEP_WORTH * share * (demand(sky, balloon) + threat + damage as f32),
        }
    }

    fn passenger_worth(&self, bunch: &Bunch, hits: &[BalloonHit]) -> f32 {
        let own_hits = || hits.iter().filter(|hit| hit.balloon.bunch == Some(bunch.number));
        let pops = own_hits().filter(|hit| hit.effect != HitEffect::Stripped).count() as i32;
        let urgency = 2.0 - ((bunch.knot.y + bunch.speed() * self.seconds) / self.sky.field().y).clamp(0.0, 1.0);
        match bunch.lift() - pops {
            _ if own_hits().next().is_none() || bunch.lift() < 0 => 0.0,
            ..0 => 2.0 * MISS_WORTH,
            0 => RESCUE_WORTH * urgency,
            lift if !self.can_shed(bunch, hits, lift) => MISS_WORTH,
            lift => RESCUE_WORTH * urgency * 0.6 * (pops as f32 + STRIP_SHARE) / (pops + lift) as f32,
        }
    }

    /// Whether exactly `lift` more balloons can be popped after `hits`, if each colour of the bunch goes as one chain.
    fn can_shed(&self, bunch: &Bunch, hits: &[BalloonHit], lift: i32) -> bool {
        let is_popped =
            |number| hits.iter().any(|hit| hit.balloon.number == number && hit.effect != HitEffect::Stripped);
        let left = self.air.balloons.iter().filter(|balloon| balloon.bunch == Some(bunch.number));
        // Bit N is set where some choice of taps pops N balloons.
        let (mut sums, mut of_colour) = (1_u128, [0; COLOUR_NAMES.len()]);
        for balloon in left.filter(|balloon| !is_popped(balloon.number) && balloon.kind != BalloonKind::Forbidden) {
            match balloon.own_colour().filter(|_| self.sky.design().chains) {
                Some(colour) => of_colour[usize::from(colour)] += 1,
                None => sums |= sums << 1,
            }
        }
        of_colour.iter().fold(sums, |sums, count| sums | sums << count) >> lift & 1 == 1
    }
}
