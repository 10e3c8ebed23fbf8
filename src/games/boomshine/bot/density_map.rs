//! Choosing a click in a crowd, from what a person can see: wait until enough streams are joined, and click in them.

use glam::{UVec2, Vec2, uvec2};

use super::Aim;
use crate::games::boomshine::rules::Pond;
use crate::sim::round::{BotSkill, TICKS_PER_SECOND};

const MAX_PATCHES_A_SIDE: u32 = 96;
/// The work budget: one pass over the circles this often.
const TICKS_A_LOOK: u32 = TICKS_PER_SECOND / 5;
const FIRST_CLICK_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// A patch is this many blast radii wide, and carries a chain if it has this many circles.
const PATCH_BLASTS: f32 = 2.5;
const CARRYING_CIRCLES: u32 = 3;

pub struct DensityMap {
    /// The circles in each patch of the field, in reading order.
    counts: Vec<u32>,
    /// The carrying patches, each body of touching ones together.
    joined: Vec<(UVec2, u32)>,
    target: Option<Vec2>,
    /// The pond's tick at which it began to wait.
    since: u32,
    /// It wants this share of the circles that the goal can spare to be joined as well.
    caution: f32,
    patience_ticks: u32,
}

impl DensityMap {
    pub fn new(skill: Option<BotSkill>) -> Self {
        let (caution, patience_seconds) = match skill {
            Some(BotSkill::Careless) => (0.0, 1),
            Some(BotSkill::Ordinary) => (0.1, 8),
            None => (0.5, 15),
            Some(BotSkill::Expert) => (0.7, 45),
        };
        let (room, patience_ticks) = (MAX_PATCHES_A_SIDE.pow(2) as usize, patience_seconds * TICKS_PER_SECOND);
        let (counts, joined) = (Vec::with_capacity(room), Vec::with_capacity(room));
        Self { counts, joined, target: None, since: 0, caution, patience_ticks }
    }

    /// Begins to wait anew. In a run, that is from the start of the try.
    pub fn forget(&mut self, pond: &Pond) {
        let is_new_try = !pond.stage.is_wave && pond.chain.clicks == 0;
        (self.target, self.since) = (None, if is_new_try { 0 } else { pond.ticks });
    }

    pub(super) fn aim(&mut self, pond: &Pond, pointer: Vec2) -> Option<Aim> {
        if !pond.ticks.is_multiple_of(TICKS_A_LOOK) {
            return self.target.map(|at| Aim::new(at, false));
        }
        let stage = &pond.stage;
        let side = (PATCH_BLASTS * stage.blast_radius).max(stage.field.max_element() / MAX_PATCHES_A_SIDE as f32);
        let body = self.largest_body(pond, side);
        let (circles, thickest) = body.iter().fold((0, 0), |(sum, most), &(_, count)| (sum + count, count.max(most)));
        let thick = body.iter().filter(|&&(_, count)| 3 * count >= thickest);
        let at = thick
            .map(|(patch, _)| (patch.as_vec2() + 0.5) * side)
            .min_by(|a, b| a.distance_squared(pointer).total_cmp(&b.distance_squared(pointer)))
            .or(pond.crowd.positions().first().copied())
            .or(pond.specials.iter().find(|special| special.kind.item().is_some()).map(|special| special.at))?;
        self.target = Some(at);

        let is_enough = circles as f32 >= stage.goal as f32 + self.caution * (stage.circles - stage.goal) as f32;
        let waited = pond.ticks - self.since;
        let is_ready = is_enough && waited >= FIRST_CLICK_TICKS && pointer.distance(at) < 3.0 * side;
        let clicks = is_ready || waited >= self.patience_ticks;
        if clicks {
            self.since = pond.ticks;
        }
        Some(Aim::new(at, clicks))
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
