//! The boss: a catfish that swims to a place, warns of its move there, and makes it.

use glam::{Vec2, vec2};

use super::{Blast, BlastSource, Pond, PondEvent};
use crate::base::Rng;
use crate::games::boomshine::level::{BoomshineStage, BossMove};
use crate::sim::physics::crowd::HeldMagnet;
use crate::sim::round::{ChecksumHasher, TICKS_PER_SECOND};

/// These lengths are in the stage's units.
const RADIUS: f32 = 40.0;
/// A gulp and a splash reach this far.
const REACH: f32 = 165.0;
/// A charge puts out the blasts whose centres are this near.
const WAKE: f32 = 66.0;
const GULP_STRENGTH: f32 = 260.0;
const WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// How long each [`BossMove`] takes.
const MOVE_TICKS: [u32; 4] = [300, 120, 72, 360];
const NOVA_DAMAGE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatfishActivity {
    Swimming,
    Warning,
    Moving,
    /// It has made its move, and has yet to choose the next.
    Resting,
}

/// All of one move is chosen as the swim to it begins, so what the catfish does follows from `elapsed` alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Catfish {
    pub next: BossMove,
    /// It swims from `start` to `post` and warns there. A charge or a dive then takes it to `end`.
    pub start: Vec2,
    pub post: Vec2,
    pub end: Vec2,
    elapsed: u32,
    swim_ticks: u32,
    moves_made: usize,
    unit: f32,
}

impl Catfish {
    /// A catfish at `start` that has chosen the stage's move of this number.
    pub(super) fn new(stage: &BoomshineStage, start: Vec2, moves_made: usize, rng: &mut Rng) -> Self {
        let next = stage.boss_moves[moves_made % stage.boss_moves.len()];
        let mut share = || vec2(rng.between(0.16, 0.84), rng.between(0.2, 0.8));
        let (post, other) = (share(), share());
        // A charge or a dive goes to the other half of the pond.
        let across = vec2(if post.x < 0.5 { 0.84 } else { 0.16 }, other.y);
        let end = if matches!(next, BossMove::Charge | BossMove::Dive) { across } else { post };
        let (post, end) = (post * stage.field, end * stage.field);
        let swim_ticks = (stage.boss_seconds * TICKS_PER_SECOND as f32) as u32;
        Self { next, start, post, end, elapsed: 0, swim_ticks, moves_made, unit: stage.unit() }
    }

    /// What it is doing, and how far it has come with that, from 0 to 1.
    pub fn activity(&self) -> (CatfishActivity, f32) {
        use CatfishActivity::{Moving, Resting, Swimming, Warning};
        let mut elapsed = self.elapsed;
        for (activity, ticks) in
            [(Swimming, self.swim_ticks), (Warning, WARNING_TICKS), (Moving, MOVE_TICKS[self.next as usize])]
        {
            if elapsed < ticks {
                return (activity, elapsed as f32 / ticks as f32);
            }
            elapsed -= ticks;
        }
        (Resting, 0.0)
    }

    pub fn at(&self) -> Vec2 {
        let (activity, progress) = self.activity();
        let eased = progress * progress * (3.0 - 2.0 * progress);
        match activity {
            CatfishActivity::Swimming => self.start.lerp(self.post, eased),
            CatfishActivity::Warning => self.post,
            CatfishActivity::Moving => self.post.lerp(self.end, eased),
            CatfishActivity::Resting => self.end,
        }
    }

    pub fn is_making(&self, boss_move: BossMove) -> bool {
        self.next == boss_move && self.activity().0 == CatfishActivity::Moving
    }

    pub fn radius(&self) -> f32 {
        RADIUS * self.unit
    }

    /// How far from the catfish its next move acts.
    pub fn reach(&self) -> f32 {
        [REACH, WAKE, REACH, RADIUS][self.next as usize] * self.unit
    }

    pub(super) fn suction(&self) -> Option<HeldMagnet> {
        let suction = HeldMagnet {
            position: self.post,
            reach: self.reach(),
            strength: GULP_STRENGTH * self.unit,
            is_soft: false,
        };
        self.is_making(BossMove::Gulp).then_some(suction)
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.point(self.start).point(self.post).point(self.end).whole(self.elapsed).whole(self.moves_made as u32);
    }

    fn damage_from(&self, blast: &Blast) -> u32 {
        let damage = match blast.source {
            BlastSource::Click | BlastSource::Finale => 0,
            BlastSource::Nova => NOVA_DAMAGE,
            _ => 1,
        };
        if self.is_making(BossMove::Dive) { 0 } else { damage * (1 + u32::from(self.is_making(BossMove::Gulp))) }
    }
}

impl Pond {
    /// Lets a boss that has made its move choose the next, and says whether it did. A step never does so itself, and
    /// so a copy of the pond can be played on without learning what the player is not yet shown.
    pub(super) fn rouse_boss(&mut self, rng: &mut Rng) -> bool {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.activity().0 == CatfishActivity::Resting) else {
            return false;
        };
        *boss = Catfish::new(&self.stage, boss.end, boss.moves_made + 1, rng);
        true
    }

    pub(super) fn advance_boss(&mut self, ticks: u32) {
        let Some(boss) = &mut self.boss else { return };
        let before = boss.activity().0;
        boss.elapsed += ticks;
        let (activity, at, reach) = (boss.activity().0, boss.at(), boss.reach());
        match activity {
            CatfishActivity::Warning if activity != before => self.events.push(PondEvent::BossWarned(at)),
            CatfishActivity::Moving if activity != before => self.events.push(PondEvent::BossMoved(boss.next, at)),
            _ => {}
        }

        let splashes = boss.is_making(BossMove::Splash) && activity != before;
        if splashes {
            self.crowd.steer(|positions, velocities| {
                for (position, velocity) in
                    positions.iter().zip(velocities).filter(|(near, _)| near.distance(at) < reach)
                {
                    *velocity = (*position - at).normalize_or(Vec2::X) * velocity.length();
                }
            });
        }
        if boss.is_making(BossMove::Gulp) || boss.is_making(BossMove::Charge) {
            let mut eaten = None;
            self.crowd
                .take_touching_in_order([(at, 0.6 * boss.radius())].into_iter(), |centre, _| eaten = Some(centre));
            self.events.extend(eaten.map(PondEvent::Eaten));
        }

        let (puts_out, mut damage) = (splashes || boss.is_making(BossMove::Charge), 0);
        let mut put_out = None;
        for blast in self.blasts[self.first_live..].iter_mut().filter(|blast| !blast.is_out) {
            let distance = blast.centre.distance(at);
            if puts_out && distance < reach {
                (blast.is_out, put_out) = (true, Some(blast.centre));
            } else if !blast.has_hit && distance <= blast.radius_at(blast.age(self.ticks), &self.stage) + boss.radius()
            {
                blast.has_hit = boss.damage_from(blast) > 0;
                damage += boss.damage_from(blast);
            }
        }
        self.events.extend(put_out.map(PondEvent::PutOut));
        if damage > 0 {
            self.chain.hit_boss(damage, at);
            self.events.push(PondEvent::BossHit(at));
        }
    }
}
