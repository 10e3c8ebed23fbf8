//! One try at a stage: drifting circles, the magnets that swirl them, and the chain of blasts.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::base::Rng;
use crate::games::boomshine::level::{BoomshineStage, MAX_MAGNETS, Magnets};
use crate::sim::physics::crowd::{Crowd, bounce_within};
use crate::sim::physics::heading;
use crate::sim::physics::whirl::{self, Whirl};
use crate::sim::round::{ChecksumHasher, TICK_SECONDS};

/// Magnets keep this share of the field's shorter side from its walls, and their circles start within it.
const WHIRL_REACH: f32 = 0.19;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub centre: Vec2,
    /// The pond's tick at which it began.
    pub born: u32,
    /// An index into the stage's colours, or none for the player's own.
    pub colour: Option<u8>,
}

impl BoomshineStage {
    /// The radius of a blast that is `seconds` old. It is negative once the blast is gone.
    pub fn blast_radius_at(&self, seconds: f32) -> f32 {
        let shrinks_at = self.blast_radius / self.grow_speed + self.hold_seconds;
        (seconds * self.grow_speed).min(self.blast_radius - (seconds - shrinks_at).max(0.0) * self.shrink_speed)
    }
}

#[derive(Clone, Debug)]
pub struct Pond {
    pub stage: BoomshineStage,
    pub crowd: Crowd,
    pub whirls: ArrayVec<Whirl, MAX_MAGNETS>,
    pub ticks: u32,
    /// Every blast of this try, oldest first. All last equally long, so the live ones are the last.
    blasts: Vec<Blast>,
    first_live: usize,
    /// This tick's new blasts, which catch nothing until the next.
    new_blasts: Vec<Blast>,
}

impl Pond {
    pub fn with_capacity(circles: usize) -> Self {
        Self {
            stage: BoomshineStage::default(),
            crowd: Crowd::with_capacity(circles),
            whirls: ArrayVec::new(),
            ticks: 0,
            blasts: Vec::with_capacity(circles + 1),
            first_live: 0,
            new_blasts: Vec::with_capacity(circles),
        }
    }

    pub fn fill(&mut self, stage: &BoomshineStage, rng: &mut Rng) {
        (self.stage, self.whirls) = (stage.clone(), place_whirls(stage, rng));
        (self.ticks, self.first_live) = (0, 0);
        self.blasts.clear();
        let circles = (0..stage.circles as usize).map(|index| match self.whirls.len() {
            0 => loose_circle(stage, rng),
            count => whirling_circle(stage, &self.whirls[index % count], index % count, rng),
        });
        self.crowd.fill(stage.field, stage.radius, circles);
    }

    /// As `clone_from`, but it allocates nothing where there is room.
    pub fn copy(&mut self, other: &Self) {
        (self.stage, self.whirls) = (other.stage.clone(), other.whirls.clone());
        (self.ticks, self.first_live) = (other.ticks, other.first_live);
        self.crowd.clone_from(&other.crowd);
        self.blasts.clone_from(&other.blasts);
    }

    pub fn ignite(&mut self, centre: Vec2) {
        self.blasts.push(Blast { centre, born: self.ticks, colour: None });
    }

    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    pub fn live_blasts(&self) -> &[Blast] {
        &self.blasts[self.first_live..]
    }

    pub fn caught(&self) -> u32 {
        self.blasts.len().saturating_sub(1) as u32
    }

    pub fn step(&mut self) {
        self.ticks += 1;
        self.swirl();
        if self.stage.collide {
            self.crowd.collide();
        }
        self.crowd.drift(TICK_SECONDS);

        let Self { stage, ticks, .. } = self;
        let radius = |blast: &Blast| stage.blast_radius_at((*ticks - blast.born) as f32 * TICK_SECONDS);
        self.first_live += self.blasts[self.first_live..].partition_point(|blast| radius(blast) < 0.0);
        if self.first_live < self.blasts.len() {
            let discs = self.blasts[self.first_live..].iter().map(|blast| (blast.centre, radius(blast)));
            let born = *ticks;
            self.crowd
                .take_touching(discs, |centre, tag| self.new_blasts.push(Blast { centre, born, colour: Some(tag) }));
            self.blasts.append(&mut self.new_blasts);
        }
    }

    fn swirl(&mut self) {
        if self.whirls.is_empty() {
            return;
        }
        let (field, grip) = (self.stage.field, self.stage.magnet_strength * TICK_SECONDS);
        let margin = Vec2::splat(WHIRL_REACH * field.min_element());
        for whirl in &mut self.whirls {
            // One that was placed nearer to a wall must not jump.
            let (low, high) = (margin.min(whirl.position), (field - margin).max(whirl.position));
            let moved = whirl.position + whirl.velocity * TICK_SECONDS;
            (whirl.position, whirl.velocity) = bounce_within(moved, whirl.velocity, low, high);
        }
        self.crowd.steer(|positions, velocities| whirl::steer(&self.whirls, grip, positions, velocities));
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks).whole(self.caught()).points(self.crowd.positions()).points(self.crowd.velocities());
        for whirl in &self.whirls {
            hasher.point(whirl.position).point(whirl.velocity);
        }
        for blast in self.live_blasts() {
            hasher.point(blast.centre).whole(blast.born);
        }
    }
}

/// Neighbours turn opposite ways, so that streams run between them.
fn place_whirls(stage: &BoomshineStage, rng: &mut Rng) -> ArrayVec<Whirl, MAX_MAGNETS> {
    let places = match stage.magnets {
        Magnets::At(ref places) => places.clone(),
        Magnets::Spread(count) => {
            let (turn, half) = (rng.unit(), stage.field / 2.0 - WHIRL_REACH * stage.field.min_element());
            let outwards = |index: usize| heading((turn + index as f32 / count as f32) * TAU);
            (0..count).map(|index| stage.field / 2.0 + outwards(index) * half).collect()
        }
    };
    let whirl = |(index, position)| {
        // Roughly towards the middle, so that they soon meet.
        let inwards = (stage.field / 2.0 - position as Vec2).normalize_or(Vec2::X);
        let velocity = Vec2::from_angle(rng.between(-1.2, 1.2)).rotate(inwards) * stage.magnet_speed;
        Whirl { position, velocity, swirl: stage.magnet_swirl * if index % 2 == 0 { 1.0 } else { -1.0 } }
    };
    places.into_iter().enumerate().map(whirl).collect()
}

fn loose_circle(stage: &BoomshineStage, rng: &mut Rng) -> (Vec2, Vec2, u8) {
    let position = stage.radius + Vec2::new(rng.unit(), rng.unit()) * (stage.field - 2.0 * stage.radius);
    (position, heading(rng.unit() * TAU) * stage.speed, rng.below(stage.colours.len()) as u8)
}

/// On one of two spiral arms, each with a colour of its own. Faster circles lie further out, where they will stay.
fn whirling_circle(stage: &BoomshineStage, whirl: &Whirl, whirl_index: usize, rng: &mut Rng) -> (Vec2, Vec2, u8) {
    let (arm, along, way) = (rng.below(2), rng.unit(), whirl.swirl.signum());
    let outwards = heading((arm as f32 / 2.0 + way * 0.6 * along + 0.2 * (rng.unit() - rng.unit())) * TAU);
    let distance = WHIRL_REACH * stage.field.min_element() * (0.15 + 0.7 * along + 0.15 * rng.unit());
    let velocity = -outwards.perp() * way * stage.speed * (0.5 + 0.8 * along + 0.2 * rng.unit());
    (whirl.position + outwards * distance, velocity, ((2 * whirl_index + arm) % stage.colours.len()) as u8)
}
