//! A coarse map of a crowd, as a person sees it: which streams are joined, and where the gaps between them are.

use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};

use crate::games::boomshine::rules::Pond;

const MAX_PATCHES_A_SIDE: u32 = 96;
/// A square that is this many blast radii wide carries a chain if it has this many circles.
const CARRYING_BLASTS: f32 = 2.5;
const CARRYING_CIRCLES: f32 = 3.0;
/// A magnet joins the bodies that come within this share of its reach.
const JOINING_SHARE: f32 = 0.62;
/// Only the largest bodies are worth joining.
const BODIES_JOINED: usize = 8;

/// Patches that carry a chain and touch one another.
#[derive(Clone, Copy, Default)]
struct CircleBody {
    circles: u32,
    /// Its patches' range in the list.
    first: usize,
    end: usize,
}

pub struct DensityMap {
    /// The width of a patch, in field units.
    pub side: f32,
    size: UVec2,
    /// The circles in each patch of the field, in reading order.
    counts: Vec<u32>,
    /// The carrying patches and their counts, each body's together.
    patches: Vec<(UVec2, u32)>,
    /// The largest comes first.
    bodies: Vec<CircleBody>,
}

impl DensityMap {
    pub fn new() -> Self {
        let room = MAX_PATCHES_A_SIDE.pow(2) as usize;
        let (counts, patches, bodies) = (Vec::with_capacity(room), Vec::with_capacity(room), Vec::with_capacity(room));
        Self { side: 1.0, size: UVec2::ONE, counts, patches, bodies }
    }

    pub fn survey(&mut self, pond: &Pond) {
        let carrying_side = CARRYING_BLASTS * pond.stage.blast_radius;
        self.side = carrying_side.max(pond.stage.field.max_element() / MAX_PATCHES_A_SIDE as f32);
        self.size = (pond.stage.field / self.side).ceil().as_uvec2().min(UVec2::splat(MAX_PATCHES_A_SIDE));
        self.counts.clear();
        self.counts.resize(self.size.element_product() as usize, 0);
        let (per_unit, last) = (1.0 / self.side, self.size - 1);
        for position in pond.crowd.positions() {
            let patch = (position * per_unit).as_uvec2().min(last);
            self.counts[(patch.y * self.size.x + patch.x) as usize] += 1;
        }
        let widening = self.side / carrying_side;
        self.find_bodies((CARRYING_CIRCLES * widening * widening) as u32);
    }

    /// How many circles the largest body holds.
    pub fn most_joined(&self) -> u32 {
        self.bodies.first().map_or(0, |body| body.circles)
    }

    /// The place nearest to `pointer` where the largest body is thick.
    pub fn thick_place(&self, pointer: Vec2) -> Option<Vec2> {
        let patches = self.patches_of(self.bodies.first()?);
        let thickest = patches.iter().map(|&(_, count)| count).max()?;
        let thick =
            patches.iter().filter(|&&(_, count)| 3 * count >= thickest).map(|&(patch, _)| self.centre_of(patch));
        thick.min_by(|a, b| a.distance_squared(pointer).total_cmp(&b.distance_squared(pointer)))
    }

    /// Whether `place` lies in the largest body.
    pub fn is_joined(&self, place: Vec2) -> bool {
        let wanted = (place / self.side).as_uvec2();
        self.bodies.first().is_some_and(|body| self.patches_of(body).iter().any(|&(patch, _)| patch == wanted))
    }

    /// Where a magnet of this `reach` would join `wanted` circles, or else the most, and be nearest to them.
    pub fn gap_to_bridge(&self, reach: f32, wanted: u32) -> Option<Vec2> {
        let patches_away = JOINING_SHARE * reach / self.side;
        let merit = |place: IVec2| {
            let (mut circles, mut furthest) = (0, 0);
            for body in self.bodies.iter().take(BODIES_JOINED) {
                let nearest =
                    self.patches_of(body).iter().map(|(patch, _)| patch.as_ivec2().distance_squared(place)).min();
                let Some(square) = nearest.filter(|&square| square as f32 <= patches_away * patches_away) else {
                    continue;
                };
                if circles < wanted {
                    (circles, furthest) = (circles + body.circles, furthest.max(square));
                }
            }
            (circles.min(wanted), -furthest)
        };
        let size = self.size.as_ivec2();
        let places = (0..size.y).step_by(2).flat_map(|y| (0..size.x).step_by(2).map(move |x| ivec2(x, y)));
        let best = places.max_by_key(|&place| merit(place))?;
        (merit(best).0 > self.most_joined()).then(|| self.centre_of(best.as_uvec2()))
    }

    fn patches_of(&self, body: &CircleBody) -> &[(UVec2, u32)] {
        &self.patches[body.first..body.end]
    }

    fn centre_of(&self, patch: UVec2) -> Vec2 {
        (patch.as_vec2() + 0.5) * self.side
    }

    /// It empties the count of each patch that has `carrying` circles or more.
    fn find_bodies(&mut self, carrying: u32) {
        let Self { size, counts, patches, bodies, .. } = self;
        patches.clear();
        bodies.clear();
        let mut claim = |patch: UVec2, patches: &mut Vec<_>| {
            let index = patch.cmplt(*size).all().then(|| (patch.y * size.x + patch.x) as usize);
            if let Some(index) = index.filter(|&index| counts[index] >= carrying) {
                patches.push((patch, std::mem::take(&mut counts[index])));
            }
        };
        for seed in (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y))) {
            let (first, mut circles) = (patches.len(), 0);
            claim(seed, patches);
            for member in first.. {
                let Some(&(patch, count)) = patches.get(member) else { break };
                circles += count;
                for step in [UVec2::X, UVec2::Y] {
                    claim(patch + step, patches);
                    claim(patch.wrapping_sub(step), patches);
                }
            }
            bodies.extend((circles > 0).then_some(CircleBody { circles, first, end: patches.len() }));
        }
        bodies.sort_unstable_by_key(|body| (std::cmp::Reverse(body.circles), body.first));
    }
}
