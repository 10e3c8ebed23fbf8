//! Seeded random numbers. The mapping to ranges is ours, so no crate's update can change a replay.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use xxhash_rust::xxh64::xxh64;

#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// A stream of its own for each `purpose` and player, so that drawing from one never shifts another.
    pub fn new(seed: u64, purpose: &str, player: u8) -> Self {
        Self(Pcg32::new(xxh64(purpose.as_bytes(), seed), player.into()))
    }

    /// A whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A number from 0 up to, but never, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A number that stands for the stream's state in a checksum.
    pub fn fingerprint(&self) -> u32 {
        self.0.clone().next_u32()
    }
}
