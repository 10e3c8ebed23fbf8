//! Putting circles into the pond: all at once as a stage begins, and anew between a mission's chains.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::spirals::Spirals;
use super::{Catfish, Pond, SpecialCircle, SpecialKind};
use crate::base::Rng;
use crate::games::boomshine::level::{BoomshineStage, MAGNET_MARGIN, MAX_MAGNETS, Magnets};
use crate::sim::physics::crowd::{Surroundings, bounce_within};
use crate::sim::physics::heading;
use crate::sim::physics::whirl::Whirl;
use crate::sim::round::TICKS_PER_SECOND;

/// New circles show for this long before they join in.
pub const SURFACING_TICKS: u32 = 3 * TICKS_PER_SECOND / 5;
/// The speeds of the special circles and of ducklings, as shares of the stage's.
const SPECIAL_PACE: f32 = 0.75;
const DUCKLING_PACE: f32 = 0.55;
/// The distance between ducklings, in their radii.
const DUCKLING_GAP: f32 = 2.3;

impl Pond {
    /// Begins a try at `stage`.
    pub(super) fn fill(&mut self, stage: &BoomshineStage, rng: &mut Rng) {
        (self.stage, self.whirls, self.ticks) = (stage.clone(), place_whirls(stage, rng), 0);
        self.forget_chain();
        self.surfacing.clear();
        self.crowd.fill(stage.field, stage.radius, new_circles(stage, &self.whirls, 0, rng));

        let bud = |&at| SpecialCircle { kind: SpecialKind::Bud, at, velocity: Vec2::ZERO, ready_at: 0 };
        self.specials.clear();
        self.specials.extend(stage.buds.iter().map(bud));
        self.add_missing_specials(0, rng);
        self.add_ducklings(rng);
        let start = self.boss.as_ref().map_or(stage.field / 2.0, |boss| boss.at().min(stage.field));
        self.boss = (!stage.boss_moves.is_empty()).then(|| Catfish::new(stage, start, 0, rng));
    }

    /// Lets as many circles surface as the pond lacks. Buds do not grow again.
    pub(super) fn refill(&mut self, rng: &mut Rng) {
        let present = self.crowd.positions().len() + self.surfacing.len();
        self.surfacing.extend(new_circles(&self.stage, &self.whirls, present, rng));
        self.surfaces_at = self.ticks + SURFACING_TICKS;
        self.add_missing_specials(self.surfaces_at, rng);
    }

    fn add_missing_specials(&mut self, ready_at: u32, rng: &mut Rng) {
        let BoomshineStage { pearls, novas, splitters, shells, .. } = self.stage;
        use SpecialKind::{Nova, Pearl, Shell, Splitter};
        for (kind, wanted) in [(Pearl, pearls), (Nova, novas), (Splitter, splitters), (Shell, shells)] {
            let present = self.specials.iter().filter(|special| special.kind.item() == kind.item()).count();
            for _ in present..wanted as usize {
                let (at, velocity) = loose_motion(&self.stage, self.stage.special_radius(), rng);
                self.specials.push(SpecialCircle { kind, at, velocity: velocity * SPECIAL_PACE, ready_at });
            }
        }
    }

    /// Each is further along one path than the last, so they swim in line.
    fn add_ducklings(&mut self, rng: &mut Rng) {
        if self.stage.ducklings == 0 {
            return;
        }
        let (stage, radius) = (&self.stage, self.stage.special_radius());
        let (mut at, mut way) = (loose_motion(stage, radius, rng).0, heading(rng.unit() * TAU));
        let walls = Surroundings { currents: &[], ..stage.surroundings() };
        for _ in 0..stage.ducklings {
            (0..16).for_each(|_| (at, way) = walls.advance_one(DUCKLING_GAP * radius / 16.0, radius, at, way));
            let velocity = way * stage.speed * DUCKLING_PACE;
            self.specials.push(SpecialCircle { kind: SpecialKind::Duckling, at, velocity, ready_at: 0 });
        }
    }
}

/// The circles that the stage lacks, if so many are `present`.
fn new_circles(
    stage: &BoomshineStage,
    whirls: &[Whirl],
    present: usize,
    rng: &mut Rng,
) -> impl Iterator<Item = (Vec2, Vec2, u8)> {
    let spirals = Spirals::of(stage, rng);
    (present..stage.circles as usize).map(move |index| match (&spirals, whirls.len()) {
        (Some(spirals), _) => spirals.circle(rng),
        (None, 0) => {
            let (position, velocity) = loose_motion(stage, stage.radius, rng);
            (position, velocity, rng.below(stage.colours.len()) as u8)
        }
        (None, count) => whirling_circle(stage, &whirls[index % count], index % count, rng),
    })
}

/// Neighbours turn opposite ways, so that streams run between them.
fn place_whirls(stage: &BoomshineStage, rng: &mut Rng) -> ArrayVec<Whirl, MAX_MAGNETS> {
    let places = match stage.magnets {
        Magnets::At(ref places) => places.clone(),
        Magnets::Spread(count) => {
            let (turn, half) = (rng.unit(), stage.field / 2.0 - MAGNET_MARGIN * stage.field.min_element());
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

/// A place anywhere in the field, and a velocity in any direction.
fn loose_motion(stage: &BoomshineStage, radius: f32, rng: &mut Rng) -> (Vec2, Vec2) {
    let position = radius + Vec2::new(rng.unit(), rng.unit()) * (stage.field - 2.0 * radius);
    (position, heading(rng.unit() * TAU) * stage.speed)
}

/// On one of two spiral arms, each with a colour of its own. Faster circles lie further out, where they will stay.
fn whirling_circle(stage: &BoomshineStage, whirl: &Whirl, whirl_index: usize, rng: &mut Rng) -> (Vec2, Vec2, u8) {
    let (arm, along, way) = (rng.below(2), rng.unit(), whirl.swirl.signum());
    let outwards = heading((arm as f32 / 2.0 + way * 0.6 * along + 0.2 * (rng.unit() - rng.unit())) * TAU);
    let distance = stage.magnet_spread * stage.field.min_element() * (0.15 + 0.7 * along + 0.15 * rng.unit());
    let velocity = -outwards.perp() * way * stage.speed * (0.5 + 0.8 * along + 0.2 * rng.unit());
    let mut place = whirl.position + outwards * distance;
    if stage.magnet_spread > MAGNET_MARGIN {
        // A wide spiral is folded back where it would cross a wall.
        place = bounce_within(place, velocity, Vec2::ZERO, stage.field).0;
    }
    (place, velocity, ((2 * whirl_index + arm) % stage.colours.len()) as u8)
}
