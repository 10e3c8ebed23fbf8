//! What a tap does.

use glam::Vec2;

use super::score::{CLASSIC_POP_POINTS, DAMAGE_POINTS, FORBIDDEN_POINTS};
use super::{
    Airspace, BalloonEvent, BalloonHit, Baron, BurstTracer, ColourStreak, FREEZE_TICKS, HitEffect, PointSource, Sky,
    TapTarget, chain_points, own_points,
};
use crate::games::balloon::level::BalloonKind;
use crate::sim::level::Limit;

impl Sky {
    pub(super) fn tap_classic(&mut self, at: Vec2, events: &mut Vec<BalloonEvent>) {
        let Some(TapTarget::Balloon(index)) = self.air.target_at(at, self.design.field) else {
            return events.push(BalloonEvent::TappedNothing(at));
        };
        let balloon = self.air.balloons.remove(index);
        self.tally.add(PointSource::Pops, 1, CLASSIC_POP_POINTS);
        let hit = BalloonHit { balloon, at: balloon.centre(), step: 0, effect: HitEffect::Popped };
        events.push(BalloonEvent::Hit { hit, points: CLASSIC_POP_POINTS });
    }

    pub(super) fn throw_dart(&mut self, seat: usize, at: Vec2, events: &mut Vec<BalloonEvent>) {
        let target = self.air.target_at(at, self.design.field);
        // A press beside the field, as on the display, is no throw.
        if target.is_none() && at.clamp(Vec2::ZERO, self.design.field) != at {
            return;
        }
        let has_click = self.progress.as_ref().is_none_or(|progress| progress.left(Limit::Clicks) != Some(0));
        if !(has_click && self.throwers[seat].quiver.as_mut().is_none_or(|quiver| quiver.take())) {
            return events.push(BalloonEvent::NoDart(at));
        }
        self.report(|progress| progress.spend(Limit::Clicks));
        let Some(target) = target.or_else(|| self.attracted(at)) else {
            self.note_move(at, &[]);
            events.push(BalloonEvent::TappedNothing(at));
            return self.set_streak(ColourStreak::NONE, at, events);
        };
        if let TapTarget::Bow(number) = target {
            events.extend(self.air.bunch(Some(number)).map(|bunch| BalloonEvent::BowPulled(bunch.knot)));
        }
        self.last_action_at = at;
        self.set_streak(self.streak_after(&self.air, target), at, events);
        let hits = BurstTracer::new(&self.air, &self.design).into_hits(target);
        self.note_move(at, &hits);
        self.apply_burst(&hits, at, events);
        if hits.iter().any(|hit| hit.balloon.kind == BalloonKind::Forbidden) {
            self.throwers[seat].quiver.iter_mut().for_each(|quiver| quiver.empty());
        }
    }

    /// The streak once `target` of `air` has been tapped. Taking armour off neither adds to a streak nor ends it.
    pub fn streak_after(&self, air: &Airspace, target: TapTarget) -> ColourStreak {
        match target {
            TapTarget::Balloon(index) if self.design.streaks && air.balloons[index].kind != BalloonKind::Armoured => {
                self.streak.after(air.balloons[index].own_colour())
            }
            _ => self.streak,
        }
    }

    fn set_streak(&mut self, streak: ColourStreak, at: Vec2, events: &mut Vec<BalloonEvent>) {
        let before = std::mem::replace(&mut self.streak, streak).multiplier;
        if streak.multiplier != before {
            events.push(BalloonEvent::StreakChanged { at, multiplier: streak.multiplier });
        }
    }

    pub(super) fn apply_burst(&mut self, hits: &[BalloonHit], at: Vec2, events: &mut Vec<BalloonEvent>) {
        let (mut pops, mut has_forbidden) = (0, false);
        let bunches_before = self.air.bunches.clone();
        for &hit in hits {
            let points = if hit.effect == HitEffect::Stripped {
                let stripped = self.air.balloons.iter_mut().filter(|balloon| balloon.number == hit.balloon.number);
                stripped.for_each(|balloon| balloon.kind = BalloonKind::Plain);
                0
            } else if hit.balloon.kind == BalloonKind::Forbidden {
                has_forbidden = true;
                self.air.remove(hit.balloon.number);
                self.miss(1, FORBIDDEN_POINTS)
            } else {
                pops += 1;
                self.pop(&hit, pops - 1)
            };
            events.push(BalloonEvent::Hit { hit, points });
            self.hurt_baron(&hit, events);
        }
        if pops > 1 {
            self.tally.add(PointSource::Chains, 1, 0);
            events.push(BalloonEvent::Chained { at, pops });
        }
        self.tally.add(PointSource::Streaks, u32::from(pops > 0 && self.streak.multiplier > 1), 0);
        if has_forbidden {
            self.set_streak(ColourStreak::NONE, at, events);
        }
        for before in bunches_before.iter().filter(|bunch| bunch.passenger.is_some()) {
            let after =
                self.air.bunch(Some(before.number)).filter(|after| after.lift().signum() != before.lift().signum());
            events.extend(after.map(|&bunch| BalloonEvent::LiftLost(bunch)));
        }
    }

    /// Pops a balloon after `earlier` others of its burst, and returns its points.
    fn pop(&mut self, BalloonHit { balloon, effect, .. }: &BalloonHit, earlier: u32) -> i64 {
        if *effect != HitEffect::PoppedInside {
            self.air.remove(balloon.number);
        }
        if *effect == HitEffect::Split && self.air.has_room_for(3) {
            balloon.inner().into_iter().for_each(|inner| self.air.add(inner));
        }
        if balloon.kind == BalloonKind::Freezing {
            self.frozen_ticks = FREEZE_TICKS;
        }
        self.report(|progress| progress.count(balloon.piece().item(), 1));
        let (own, chain) = (own_points(balloon, self.design.field.y), chain_points(earlier));
        let streak = (own + chain) * i64::from(self.streak.multiplier - 1);
        self.tally.add(PointSource::Pops, 1, own);
        self.tally.add(PointSource::Chains, 0, chain);
        self.tally.add(PointSource::Streaks, 0, streak);
        own + chain + streak
    }

    fn hurt_baron(&mut self, hit: &BalloonHit, events: &mut Vec<BalloonEvent>) {
        let (Some(baron), Some(progress)) = (&mut self.baron, &mut self.progress) else { return };
        let damage = Baron::damage(baron.at, hit).min(progress.quotas()[0].left());
        if damage > 0 {
            progress.hit_boss(damage);
            self.tally.add(PointSource::Boss, damage, DAMAGE_POINTS * i64::from(damage));
            self.last_action_at = baron.at;
            events.push(BalloonEvent::BaronHurt { step: hit.step, damage });
            if baron.follow_health(progress.quotas()[0], &self.design) {
                events.push(BalloonEvent::BaronAngered);
            }
        }
    }
}
