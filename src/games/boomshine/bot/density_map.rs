//! Choosing a click in a crowd, from what a person can see: wait until enough streams are joined, and click in them.

use glam::{UVec2, Vec2, uvec2};

use super::Aim;
use crate::games::boomshine::rules::Pond;
use crate::sim::round::TICKS_PER_SECOND;

const MAX_PATCHES_A_SIDE: u32 = 96;
/// The work budget: one pass over the circles this often.
const TICKS_A_LOOK: u32 = TICKS_PER_SECOND / 5;
const FIRST_CLICK_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
const PATIENCE_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// A patch is this many blast radii wide, and carries a chain if it has this many circles.
const PATCH_BLASTS: f32 = 2.5;
const CARRYING_CIRCLES: u32 = 3;
/// It wants this share of the circles that the goal can spare to be joined as well.
const CAUTION: f32 = 0.5;

pub struct DensityMap {
    /// The circles in each patch of the field, in reading order.
    counts: Vec<u32>,
    /// The carrying patches, each body of touching ones together.
    joined: Vec<(UVec2, u32)>,
    target: Option<Vec2>,
}

impl Default for DensityMap {
    fn default() -> Self {
        let room = MAX_PATCHES_A_SIDE.pow(2) as usize;
        Self { counts: Vec::with_capacity(room), joined: Vec::with_capacity(room), target: None }
    }
}

impl DensityMap {
    pub fn forget(&mut self) {
        self.target = None;
    }

    pub(super) fn aim(&mut self, pond: &Pond, pointer: Vec2) -> Option<Aim> {
        if !pond.ticks.is_multiple_of(TICKS_A_LOOK) {
            return self.target.map(|at| Aim { at, clicks: false });
        }
        let stage = &pond.stage;
        let side = (PATCH_BLASTS * stage.blast_radius).max(stage.field.max_element() / MAX_PATCHES_A_SIDE as f32);
        let body = self.largest_body(pond, side);
        let (circles, thickest) = body.iter().fold((0, 0), |(sum, most), &(_, count)| (sum + count, count.max(most)));
        let thick = body.iter().filter(|&&(_, count)| 3 * count >= thickest);
        let at = thick
            .map(|(patch, _)| (patch.as_vec2() + 0.5) * side)
            .min_by(|a, b| a.distance_squared(pointer).total_cmp(&b.distance_squared(pointer)))
            .unwrap_or(pond.crowd.positions()[0]);
        self.target = Some(at);

        let is_enough = circles as f32 >= stage.goal as f32 + CAUTION * (stage.circles - stage.goal) as f32;
        let is_ready = is_enough && pond.ticks >= FIRST_CLICK_TICKS && pointer.distance(at) < 3.0 * side;
        Some(Aim { at, clicks: is_ready || pond.ticks >= PATIENCE_TICKS })
    }

    /// The touching patches that together hold the most circles, each with its count.
    fn largest_body(&mut self, pond: &Pond, side: f32) -> &[(UVec2, u32)] {
        let size = (pond.stage.field / side).ceil().as_uvec2().min(UVec2::splat(MAX_PATCHES_A_SIDE));
        let index = |patch: UVec2| (patch.y * size.x + patch.x) as usize;
        self.counts.clear();
        self.counts.resize(size.element_product() as usize, 0);
        for position in pond.crowd.positions() {
            self.counts[index((position / side).as_uvec2().min(size - 1))] += 1;
        }

        self.joined.clear();
        let mut claim = |patch: UVec2, joined: &mut Vec<_>| {
            if patch.cmplt(size).all() && self.counts[index(patch)] >= CARRYING_CIRCLES {
                joined.push((patch, std::mem::take(&mut self.counts[index(patch)])));
            }
        };
        let mut largest = (0, 0..0);
        for seed in (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y))) {
            let (first, mut circles) = (self.joined.len(), 0);
            claim(seed, &mut self.joined);
            for member in first.. {
                let Some(&(patch, count)) = self.joined.get(member) else { break };
                circles += count;
                for step in [UVec2::X, UVec2::Y] {
                    claim(patch + step, &mut self.joined);
                    claim(patch.wrapping_sub(step), &mut self.joined);
                }
            }
            if circles > largest.0 {
                largest = (circles, first..self.joined.len());
            }
        }
        &self.joined[largest.1]
    }
}
