//! The values that every pass is given, in the terms of the picture that it draws.

use std::cell::Cell;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, vec2};

use super::Gpu;
use super::resources::{BindLayouts, bind, buffer, sampler};
use crate::base::Rect;
use crate::engine::canvas::{DrawList, Quality, ShownRound};

const FIRST_INTERVAL: f32 = 1.0 / 60.0;
const LONGEST_INTERVAL: f32 = 0.25;
/// So old that whatever fades with age has gone.
const NO_POP: [f32; 4] = [0.0, 0.0, 1000.0, 0.0];

/// `popcade_Frame` in `shaders/engine/common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FrameValues {
    size: Vec2,
    seconds: f32,
    quality: u32,
    pointer: [f32; 4],
    drag: [f32; 4],
    date: [f32; 4],
    standing: [f32; 4],
    field: [f32; 4],
    music: [f32; 4],
    pops: [[f32; 4]; ShownRound::POPS],
    number: i32,
    interval: f32,
    padding: [u32; 2],
}

/// The frame that is being drawn.
#[derive(Clone, Copy)]
pub struct FrameState<'a> {
    pub list: &'a DrawList,
    pub music_levels: [f32; 4],
}

impl FrameState<'_> {
    pub fn window(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.list.size.as_vec2())
    }
}

pub struct FrameBinding {
    values: wgpu::Buffer,
    pub binding: wgpu::BindGroup,
    /// The number and the time of the last frame that was written.
    last: Cell<Option<(i32, f32)>>,
}

impl FrameBinding {
    pub fn new(gpu: &Gpu, layouts: &BindLayouts) -> Self {
        let values = buffer(gpu, "frame", size_of::<FrameValues>() as u64, wgpu::BufferUsages::UNIFORM);
        let sampler = sampler(gpu, wgpu::AddressMode::ClampToEdge);
        let binding =
            bind(gpu, &layouts.frame, &[values.as_entire_binding(), wgpu::BindingResource::Sampler(&sampler)]);
        Self { values, binding, last: Cell::new(None) }
    }

    /// Writes the next frame's values for a picture of `size`, which is shown in `area` of the window.
    pub fn write(&self, gpu: &Gpu, FrameState { list, music_levels }: FrameState, area: Rect, size: UVec2) {
        let (live, scale) = (&list.live, size.as_vec2() / area.size);
        let place = |pixel: Vec2| vec2(pixel.x - area.min.x, area.max().y - pixel.y) * scale;
        let sign = |is_set: bool| if is_set { 1.0 } else { -1.0 };
        let drag = live.drag.map(|drag| drag.map(place)).map_or([0.0; 4], |[start, end]| {
            [end.x, end.y, start.x * sign(live.pointer_down), start.y * sign(live.is_newly_pressed)]
        });
        let (number, interval) = self.last.get().map_or((0, FIRST_INTERVAL), |(number, seconds)| {
            (number.saturating_add(1), (list.seconds - seconds).clamp(0.0, LONGEST_INTERVAL))
        });
        self.last.set(Some((number, list.seconds)));

        let (score, mood) = list.round.map(|round| (round.score, round.mood)).unwrap_or_default();
        let field = list.round.map_or(area, |round| round.field);
        let (corner, field_size, pointer) = (place(field.at(0.0, 1.0)), field.size * scale, place(live.pointer));
        let pops = list.round.filter(|_| !live.is_calm).map(|round| round.pops).unwrap_or_default();
        let values = FrameValues {
            size: size.as_vec2(),
            seconds: list.seconds,
            quality: (list.quality == Quality::High).into(),
            pointer: [pointer.x, pointer.y, live.pointer_down.into(), 0.0],
            drag,
            date: live.date,
            standing: [
                score as f32,
                mood.streak as f32,
                mood.seconds_left.unwrap_or(-1.0),
                mood.danger.clamp(0.0, 1.0),
            ],
            field: [corner.x, corner.y, field_size.x, field_size.y],
            music: music_levels,
            pops: pops.map(|pop| pop.map_or(NO_POP, |pop| [place(pop.at).x, place(pop.at).y, pop.age_seconds, 1.0])),
            number,
            interval,
            padding: [0; 2],
        };
        gpu.queue.write_buffer(&self.values, 0, bytemuck::bytes_of(&values));
    }
}
