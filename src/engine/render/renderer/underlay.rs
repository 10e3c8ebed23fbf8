//! Which of a frame's first quads stand still, so that they can be drawn once and then copied.
//!
//! A weak adapter spends most of a frame blending scenery and panels, layer on layer, to the same result as last time.

use crate::engine::canvas::{Batch, DrawList, Material, Quad};

/// The quads must have stood still for this many frames, so that what only rests between moves is not taken in.
const MIN_WAIT_FRAMES: u32 = 8;
/// Each time that held quads move, the wait doubles, up to this many frames.
const MAX_WAIT_FRAMES: u32 = 512;

#[derive(Default)]
pub struct Underlay {
    /// The last frame's quads, as far as they could be held.
    quads: Vec<Quad>,
    batches: Vec<Batch>,
    /// How many quads the picture has.
    pub held: usize,
    /// The fewest quads that have stood still in any of the last `frames`.
    steady: usize,
    frames: u32,
    wait_frames: u32,
}

impl Underlay {
    /// Forgets the last frame, since what its quads show has changed.
    pub fn forget(&mut self) {
        self.batches.clear();
    }

    /// Compares `list` with the last frame, and says whether the picture must be drawn again.
    pub fn follow(&mut self, list: &DrawList) -> bool {
        let (same, before) = (self.count_same(list), self.held);
        // Small things gain nothing, and are the likeliest to change.
        let worth_holding = |count: usize| {
            list.quads[..count].chunks(1).rposition(|quad| list.are_large(quad)).map_or(0, |last| last + 1)
        };
        (self.steady, self.frames) = (self.steady.min(same), self.frames + 1);
        if same < self.held {
            self.held = worth_holding(same);
            self.wait_frames =
                if same == 0 { 0 } else { (2 * self.wait_frames.max(MIN_WAIT_FRAMES)).min(MAX_WAIT_FRAMES) };
        }
        if self.frames >= self.wait_frames.max(MIN_WAIT_FRAMES) {
            self.held = self.held.max(worth_holding(self.steady));
            (self.steady, self.frames) = (usize::MAX, 0);
        }
        self.batches.clear();
        let is_plain = |batch: &&Batch| matches!(batch.material, Material::Quads | Material::Background(..));
        self.batches.extend(list.layers().0.iter().take_while(is_plain).cloned());
        self.quads.clear();
        self.quads.extend(&list.quads[..self.batches.last().map_or(0, |batch| batch.instances.end as usize)]);
        self.held != before && self.held > 0
    }

    fn count_same(&self, list: &DrawList) -> usize {
        let mut end = 0;
        for (old, new) in self.batches.iter().zip(list.layers().0) {
            if (old.material, old.clip, old.instances.start) != (new.material, new.clip, new.instances.start) {
                break;
            }
            end = old.instances.end.min(new.instances.end) as usize;
        }
        let pairs = self.quads[..end].iter().zip(&list.quads);
        pairs.take_while(|(old, new)| bytemuck::bytes_of(*old) == bytemuck::bytes_of(*new)).count()
    }
}
