//! When each frame of a picture shows.

use std::sync::Arc;

/// The time at which each frame ends. A still picture has none.
#[derive(Clone, Debug, Default)]
pub struct Timeline(Option<Arc<[f32]>>);

impl Timeline {
    pub fn of(seconds_of_frames: impl Iterator<Item = f32>) -> Self {
        let ends = seconds_of_frames.scan(0.0, |end, seconds| {
            *end += seconds;
            Some(*end)
        });
        Self(Some(ends.collect()))
    }

    pub fn frames(&self) -> u32 {
        self.0.as_ref().map_or(1, |ends| ends.len() as u32)
    }

    /// Every animation repeats for ever.
    pub fn frame_at(&self, seconds: f32) -> u32 {
        let Some(ends @ [.., last]) = self.0.as_deref() else { return 0 };
        ends.partition_point(|&end| end <= seconds.rem_euclid(*last)).min(ends.len() - 1) as u32
    }
}
