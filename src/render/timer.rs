//! How long the GPU takes over a frame, by timestamps round its passes. They are read frames later, with no waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use arrayvec::ArrayVec;

use super::Gpu;
use super::resources::buffer;

/// A frame that finds all in use is not timed.
const SLOTS: usize = 6;
const MAX_PASSES: u32 = 32;

struct Slot {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    /// The frame that it is in use for.
    frame: Option<u64>,
    passes: u32,
    is_answered: Arc<AtomicBool>,
}

#[derive(Default)]
pub struct Timer {
    /// Made when first wanted.
    slots: ArrayVec<Slot, SLOTS>,
    current: Option<usize>,
    frames: u64,
    /// The frames whose times came during the last, by number.
    pub times: ArrayVec<(u64, Duration), SLOTS>,
}

impl Timer {
    pub fn begin_frame(&mut self, gpu: &Gpu, is_wanted: bool) {
        self.times.clear();
        for slot in self.slots.iter_mut().filter(|slot| slot.is_answered.swap(false, Ordering::Acquire)) {
            self.times.extend(slot.frame.take().zip(slot.read(gpu)));
        }
        (self.current, self.frames) = (None, self.frames + 1);
        if !is_wanted || !gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY) {
            return;
        }
        if self.slots.is_empty() {
            self.slots.extend((0..SLOTS).map(|_| Slot::new(gpu)));
        }
        self.current = self.slots.iter().position(|slot| slot.frame.is_none());
        if let Some(slot) = self.current.map(|index| &mut self.slots[index]) {
            (slot.frame, slot.passes) = (Some(self.frames), 0);
        }
    }

    /// The number of the frame in hand, if it is timed.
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

    /// After the frame's last pass.
    pub fn end_frame(&self, encoder: &mut wgpu::CommandEncoder) {
        let Some(slot) = self.current.map(|index| &self.slots[index]) else { return };
        encoder.resolve_query_set(&slot.queries, 0..2 * slot.passes, &slot.resolved, 0);
        encoder.copy_buffer_to_buffer(&slot.resolved, 0, &slot.readable, 0, None);
        let is_answered = slot.is_answered.clone();
        encoder.map_buffer_on_submit(&slot.readable, wgpu::MapMode::Read, .., move |_| {
            is_answered.store(true, Ordering::Release)
        });
    }
}

impl Slot {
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
            is_answered: Arc::default(),
        }
    }

    fn read(&self, gpu: &Gpu) -> Option<Duration> {
        let bytes = self.readable.get_mapped_range(..).ok()?;
        let stamps = bytes.chunks_exact(8).take(2 * self.passes as usize).map(bytemuck::pod_read_unaligned::<u64>);
        // Some drivers leave a stamp at 0 where a pass did nothing.
        let stamps = stamps.filter(|&stamp| stamp != 0);
        let ticks = stamps.clone().max().zip(stamps.min()).map(|(last, first)| last - first);
        drop(bytes);
        self.readable.unmap();
        Some(Duration::from_nanos((ticks? as f64 * f64::from(gpu.queue.get_timestamp_period())) as u64))
    }
}
