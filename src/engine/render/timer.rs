//! How long the GPU takes over a frame, by timestamps round its passes. They are read frames later, with no waiting.
//!
//! A frame's timestamps are resolved by a later frame, once the GPU has finished the first. Metal does not order a
//! resolve after the passes that were submitted with it, and would give zeros or an earlier frame's values.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use arrayvec::ArrayVec;

use super::Gpu;
use super::resources::buffer;
use crate::base::crash;

/// A frame that finds all in use is not timed.
const SLOTS: usize = 8;
const MAX_PASSES: u32 = 32;

struct TimerSlot {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    /// The frame that the slot is in use for.
    frame: Option<u64>,
    passes: u32,
    /// The GPU has finished the frame, so its timestamps can be resolved.
    is_drawn: Arc<AtomicBool>,
    /// The timestamps can be read.
    is_answered: Arc<AtomicBool>,
}

#[derive(Default)]
pub struct GpuTimer {
    /// The slots are made when first wanted.
    slots: ArrayVec<TimerSlot, SLOTS>,
    current: Option<usize>,
    frames: u64,
    /// The frames whose times came during the last, by number.
    pub times: ArrayVec<(u64, Duration), SLOTS>,
}

impl GpuTimer {
    pub fn begin_frame(&mut self, gpu: &Gpu, is_wanted: bool) {
        self.times.clear();
        if self.slots.iter().any(|slot| slot.frame.is_some()) {
            // This runs the callbacks a frame sooner than submitting would. wgpu panics if the device is lost meanwhile.
            crash::catch_expected_panic(|| gpu.device.poll(wgpu::PollType::Poll));
        }
        for slot in self.slots.iter_mut().filter(|slot| slot.is_answered.swap(false, Ordering::Acquire)) {
            self.times.extend(slot.frame.take().zip(slot.read(gpu)));
        }
        (self.current, self.frames) = (None, self.frames + 1);
        if !is_wanted || !gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY) {
            return;
        }
        if self.slots.is_empty() {
            self.slots.extend((0..SLOTS).map(|_| TimerSlot::new(gpu)));
        }
        self.current = self.slots.iter().position(|slot| slot.frame.is_none());
        if let Some(slot) = self.current.map(|index| &mut self.slots[index]) {
            (slot.frame, slot.passes) = (Some(self.frames), 0);
        }
    }

    /// The number of the current frame, if it is timed.
    pub fn frame(&self) -> Option<u64> {
        self.current.map(|_| self.frames)
    }

    pub fn next_pass(&mut self) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let slot = Some(&mut self.slots[self.current?]).filter(|slot| slot.passes < MAX_PASSES)?;
        slot.passes += 1;
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &slot.queries,
            beginning_of_pass_write_index: Some(2 * slot.passes - 2),
            end_of_pass_write_index: Some(2 * slot.passes - 1),
        })
    }

    /// Resolves the timestamps of finished frames. Call it after the frame's last pass.
    pub fn end_frame(&self, encoder: &mut wgpu::CommandEncoder) {
        for slot in self.slots.iter().filter(|slot| slot.is_drawn.swap(false, Ordering::Acquire)) {
            slot.resolve(encoder);
        }
        if let Some(is_drawn) = self.current.map(|index| self.slots[index].is_drawn.clone()) {
            encoder.on_submitted_work_done(move || is_drawn.store(true, Ordering::Release));
        }
    }
}

impl TimerSlot {
    fn new(gpu: &Gpu) -> Self {
        use wgpu::BufferUsages as Usages;
        let (count, label) = (2 * MAX_PASSES, "timestamps");
        let size = u64::from(count * wgpu::QUERY_SIZE);
        Self {
            queries: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some(label),
                ty: wgpu::QueryType::Timestamp,
                count,
            }),
            resolved: buffer(gpu, label, size, Usages::QUERY_RESOLVE | Usages::COPY_SRC),
            readable: buffer(gpu, label, size, Usages::MAP_READ),
            frame: None,
            passes: 0,
            is_drawn: Arc::default(),
            is_answered: Arc::default(),
        }
    }

    fn resolve(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.resolve_query_set(&self.queries, 0..2 * self.passes, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
        let is_answered = self.is_answered.clone();
        encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., move |_| {
            is_answered.store(true, Ordering::Release)
        });
    }

    fn read(&self, gpu: &Gpu) -> Option<Duration> {
        let bytes = self.readable.get_mapped_range(..).ok()?;
        let stamps = bytes.as_chunks().0.iter().take(2 * self.passes as usize).copied().map(u64::from_ne_bytes);
        // Some drivers leave a stamp at 0 where a pass did nothing, and Metal marks a failed one with all bits set.
        let stamps = stamps.filter(|&stamp| stamp != 0 && stamp != u64::MAX);
        let ticks = stamps.clone().max().zip(stamps.min()).map(|(last, first)| last - first);
        drop(bytes);
        self.readable.unmap();
        Some(Duration::from_nanos((ticks? as f64 * f64::from(gpu.queue.get_timestamp_period())) as u64))
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use crate::engine::canvas::Canvas;
    use crate::engine::content::Content;
    use crate::engine::render::{GpuChoice, Offscreen};

    #[test]
    fn a_frames_timestamps_are_resolved_by_the_next_frame_and_read_by_the_one_after() {
        let (content, size) = (Content::default(), UVec2::splat(16));
        let mut offscreen = Offscreen::new(&GpuChoice::default(), content.clone(), size).unwrap();
        let mut canvas = Canvas::new(&content);
        let has_timestamps = offscreen.renderer.gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        offscreen.renderer.times_passes = true;
        // There are more frames than slots, so that each slot is used again.
        for frame in 1..=2 * super::SLOTS as u64 {
            canvas.frame(size, |_| {});
            offscreen.draw(&mut canvas).unwrap();
            offscreen.renderer.gpu.finish().unwrap();
            let timed = Vec::from_iter(offscreen.renderer.gpu_times().iter().map(|&(number, _)| number));
            assert_eq!(timed, Vec::from_iter((has_timestamps && frame > 2).then(|| frame - 2)));
        }
    }
}
