//! Where a galaxy's circles start: in a core, in arms with their strands and clusters, and in a thin halo.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::base::Rng;
use crate::games::boomshine::level::{BoomshineStage, MAX_GALAXIES};
use crate::sim::physics::galaxy::Galaxy;
use crate::sim::physics::heading;

/// The shares of a galaxy's circles that lie in each part. The rest lie in the arms.
const CORE_SHARE: f32 = 0.07;
const DISC_SHARE: f32 = 0.14;
const CLUSTER_SHARE: f32 = 0.11;
/// The halo is too thin to carry a chain, so it fills the sky and leaves the gaps open.
const HALO_SHARE: f32 = 0.012;
/// How far the halo reaches, in the galaxy's radii.
const HALO_REACH: f32 = 1.9;
const CLUSTERS: usize = 260;
const STRANDS: f32 = 6.0;

/// A galaxy takes the next four of the stage's colours, for these parts.
#[derive(Clone, Copy)]
enum GalaxyColour {
    Core,
    Inner,
    Outer,
    Cluster,
}

struct Spiral {
    galaxy: Galaxy,
    arms: usize,
    /// In turns: where the first arm leaves the core, and how far each winds.
    start: f32,
    winding: f32,
    /// The sum of its squared radius and those of the galaxies before it.
    area_so_far: f32,
}

/// A stage's galaxies, as the seed has shaped them. Each holds circles in proportion to its area.
pub struct Spirals<'a> {
    stage: &'a BoomshineStage,
    spirals: ArrayVec<Spiral, MAX_GALAXIES>,
    area: f32,
}

impl<'a> Spirals<'a> {
    /// Gives none for a stage without galaxies.
    pub fn of(stage: &'a BoomshineStage, rng: &mut Rng) -> Option<Self> {
        let mut area = 0.0;
        let spirals = ArrayVec::from_iter(stage.galaxies.iter().map(|&galaxy| {
            area += galaxy.radius * galaxy.radius;
            let (arms, start) = (rng.pick(&[2, 2, 3, 3, 4]), rng.unit());
            Spiral { galaxy, arms, start, winding: rng.between(1.9, 2.4) / (arms as f32).sqrt(), area_so_far: area }
        }));
        (!spirals.is_empty()).then_some(Self { stage, spirals, area })
    }

    /// A position within the field, its velocity and its colour.
    pub fn circle(&self, rng: &mut Rng) -> (Vec2, Vec2, u8) {
        loop {
            let chosen = rng.unit() * self.area;
            let index = self.spirals.iter().filter(|spiral| spiral.area_so_far < chosen).count();
            let (galaxy, (offset, colour)) = (self.spirals[index].galaxy, self.spirals[index].place(rng));
            let position = galaxy.centre + offset * galaxy.radius;
            if position.cmpge(Vec2::ZERO).all() && position.cmple(self.stage.field).all() {
                let velocity = galaxy.orbiting(offset * galaxy.radius, self.stage.galaxy_seconds);
                return (position, velocity, ((4 * index + colour as usize) % self.stage.colours.len()) as u8);
            }
        }
    }
}

impl Spiral {
    /// An offset from the centre, in the galaxy's radii.
    fn place(&self, rng: &mut Rng) -> (Vec2, GalaxyColour) {
        let part = rng.unit();
        let (out, turns) = if part < CLUSTER_SHARE {
            return self.in_cluster(rng);
        } else if part < CLUSTER_SHARE + CORE_SHARE {
            (0.28 * rng.unit() * rng.unit().sqrt(), rng.unit())
        } else if part < CLUSTER_SHARE + CORE_SHARE + DISC_SHARE {
            ((rng.unit() * rng.unit()).sqrt(), rng.unit())
        } else if part < CLUSTER_SHARE + CORE_SHARE + DISC_SHARE + HALO_SHARE {
            (rng.between(0.7, HALO_REACH), rng.unit())
        } else {
            // An arm is sharp on its inner side, and trails off in fainter strands.
            let out = (rng.between(0.1, 0.86) + 0.17 * bell(rng)).abs();
            let strand = (rng.unit() * rng.unit() * STRANDS).floor();
            let across = (strand * 0.115 + bell(rng) * (0.045 + 0.03 / (out + 0.1))) / self.arms as f32;
            (out, self.spine(rng.below(self.arms), out) + self.galaxy.spin * across)
        };
        let colour = match out * (1.0 + 0.7 * bell(rng)) {
            ..0.2 => GalaxyColour::Core,
            ..0.55 => GalaxyColour::Inner,
            _ => GalaxyColour::Outer,
        };
        (heading(turns * TAU) * out, colour)
    }

    /// Clusters lie along the arms, in an even but irregular scatter that needs no table.
    fn in_cluster(&self, rng: &mut Rng) -> (Vec2, GalaxyColour) {
        let cluster = rng.below(CLUSTERS);
        let [along, across, size] =
            [0.819_172, 0.671_044, 0.549_7].map(|step| (self.start + cluster as f32 * step).fract());
        let out = 0.22 + 0.76 * along;
        let turns = self.spine(cluster % self.arms, out)
            + self.galaxy.spin * (0.45 * across * across - 0.03) / self.arms as f32;
        let scatter = vec2(bell(rng), bell(rng)) * rng.unit() * (0.018 + 0.1 * size * size);
        let colour = match (size, out) {
            (..0.4, _) => GalaxyColour::Cluster,
            (_, ..0.5) => GalaxyColour::Inner,
            _ => GalaxyColour::Outer,
        };
        (heading(turns * TAU) * out + scatter, colour)
    }

    /// The bearing of an arm at `out` radii from the centre, in turns.
    fn spine(&self, arm: usize, out: f32) -> f32 {
        self.start + arm as f32 / self.arms as f32 + self.galaxy.spin * self.winding * out.sqrt()
    }
}

/// A number from -1 to 1, which is most often near 0.
fn bell(rng: &mut Rng) -> f32 {
    rng.unit() - rng.unit()
}
