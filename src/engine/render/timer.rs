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
const MAX_PASSES: u32 = 64;

/// What the GPU's time is booked to. One of these may take several of wgpu's passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GpuPass {
    /// Background shaders, with their buffers.
    Background,
    /// Crowds that are drawn as a picture of their own, with their glow and their shaders.
    Crowds,
    /// Shapes, sprites, text and bubbles.
    #[default]
    Scene,
    /// Shaders that change the field.
    Field,
    /// The blur that a post or field shader is given.
    Glow,
    Post,
    Overlay,
}

pub const PASS_COUNT: usize = 7;

impl GpuPass {
    pub const ALL: [Self; PASS_COUNT] =
        [Self::Background, Self::Crowds, Self::Scene, Self::Field, Self::Glow, Self::Post, Self::Overlay];

    /// The pass's name in logs, JSON and reports.
    pub fn key(self) -> &'static str {
        ["background", "crowds", "scene", "field", "glow", "post", "overlay"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GpuTimes {
    /// From the start of the frame's first pass to the end of its last.
    pub whole: Duration,
    pub passes: [Duration; PASS_COUNT],
}

struct TimerSlot {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    /// The frame that the slot is in use for.
    frame: Option<u64>,
    passes: ArrayVec<GpuPass, { MAX_PASSES as usize }>,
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
    /// What the passes that are begun now are booked to.
    pub account: GpuPass,
    /// The frames whose times came during the last, by number.
    pub times: ArrayVec<(u64, GpuTimes), SLOTS>,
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
            (slot.frame, slot.passes) = (Some(self.frames), ArrayVec::new());
        }
    }

    /// The number of the current frame, if it is timed.
    pub fn frame(&self) -> Option<u64> {
        self.current.map(|_| self.frames)
    }

    pub fn next_pass(&mut self) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let slot = &mut self.slots[self.current?];
        let first = 2 * slot.passes.len() as u32;
        slot.passes.try_push(self.account).ok()?;
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &slot.queries,
            beginning_of_pass_write_index: Some(first),
            end_of_pass_write_index: Some(first + 1),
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
            passes: ArrayVec::new(),
            is_drawn: Arc::default(),
            is_answered: Arc::default(),
        }
    }

    fn resolve(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.resolve_query_set(&self.queries, 0..2 * self.passes.len() as u32, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
        let is_answered = self.is_answered.clone();
        encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., move |_| {
            is_answered.store(true, Ordering::Release)
        });
    }

    fn read(&self, gpu: &Gpu) -> Option<GpuTimes> {
        let bytes = self.readable.get_mapped_range(..).ok()?;
        let stamps = bytes.as_chunks().0.as_chunks::<2>().0.iter().map(|pair| pair.map(u64::from_ne_bytes));
        let times = times_of(self.passes.iter().copied().zip(stamps), gpu.queue.get_timestamp_period());
        drop(bytes);
        self.readable.unmap();
        times
    }
}

/// A GPU may begin a pass before the last has ended. Each is then booked only the time by which it ends later, so that
/// the passes never add up to more than the whole.
fn times_of(passes: impl Iterator<Item = (GpuPass, [u64; 2])>, nanoseconds_a_tick: f32) -> Option<GpuTimes> {
    let length = |ticks: u64| Duration::from_nanos((ticks as f64 * f64::from(nanoseconds_a_tick)) as u64);
    let (mut times, mut first, mut last) = (GpuTimes::default(), u64::MAX, 0);
    // Some drivers leave a stamp at 0 where a pass did nothing, and Metal marks a failed one with all bits set.
    for (pass, [begin, end]) in passes.filter(|(_, stamps)| !stamps.contains(&0) && !stamps.contains(&u64::MAX)) {
        times.passes[pass as usize] += length(end.saturating_sub(begin.max(last)));
        (first, last) = (first.min(begin), last.max(end));
    }
    Some(GpuTimes { whole: length(last.checked_sub(first)?), ..times })
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use crate::engine::canvas::Canvas;
    use crate::engine::content::Content;
    use crate::engine::render::{GpuChoice, Offscreen};

    #[test]
    fn passes_that_overlap_or_have_no_stamp_are_not_counted_twice() {
        use super::GpuPass::{Glow, Post, Scene};
        let passes = [(Scene, [10, 40]), (Glow, [0, 45]), (Post, [30, 50]), (Scene, [60, 65])];
        let times = super::times_of(passes.into_iter(), 2.0).unwrap();
        let nanoseconds = [Scene, Glow, Post].map(|pass| times.passes[pass as usize].as_nanos());
        assert_eq!((times.whole.as_nanos(), nanoseconds), (110, [70, 0, 20]));
    }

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
