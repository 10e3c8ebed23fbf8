//! XXH64, with seed 0, over logical fields as little-endian bytes. Stored replays depend on every bit of this.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::Xxh64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Checksum(pub u64);

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Checksum> for String {
    fn from(checksum: Checksum) -> Self {
        checksum.to_string()
    }
}

impl TryFrom<String> for Checksum {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| format!("`{text:.20}` is not a checksum"))
    }
}

#[derive(Default)]
pub struct ChecksumHasher(Xxh64);

impl ChecksumHasher {
    /// Adds a whole number. It is widened to 64 bits, so that a field's type can change without changing the hash.
    pub fn whole(&mut self, value: impl Into<i64>) -> &mut Self {
        self.0.update(&value.into().to_le_bytes());
        self
    }

    pub fn real(&mut self, value: f32) -> &mut Self {
        self.0.update(&value.to_le_bytes());
        self
    }

    pub fn point(&mut self, value: Vec2) -> &mut Self {
        self.real(value.x).real(value.y)
    }

    /// The same as [`Self::point`] for each, and many times as fast.
    pub fn points(&mut self, values: &[Vec2]) -> &mut Self {
        const { assert!(cfg!(target_endian = "little")) };
        self.0.update(bytemuck::cast_slice(values));
        self
    }

    pub fn finish(&self) -> Checksum {
        Checksum(self.0.digest())
    }
}
