//! The few kinds of GPU object that the renderer is built from.

use bytemuck::Pod;
use glam::UVec2;

use super::Gpu;
use super::built::BuiltProgram;
use super::frame::FrameBinding;
use super::programs::BUFFER_FORMAT;
use super::timer::{GpuPass, GpuTimer};

/// Every pipeline binds the frame's values first, then up to two pictures, and last a mod's inputs.
#[derive(Clone)]
pub struct BindLayouts {
    pub frame: wgpu::BindGroupLayout,
    pub picture: wgpu::BindGroupLayout,
    pub inputs: wgpu::BindGroupLayout,
}

impl BindLayouts {
    pub fn new(device: &wgpu::Device) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let uniform = wgpu::BufferBindingType::Uniform;
        let values = wgpu::BindingType::Buffer { ty: uniform, has_dynamic_offset: false, min_binding_size: None };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let texture = |filterable| wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        Self {
            frame: layout(&[values, sampler]),
            picture: layout(&[texture(true)]),
            // The channels, the music and the keyboard, and then the history, which not every adapter can filter.
            inputs: layout(&[&[values, sampler][..], &[texture(true); 6], &[texture(false); 5]].concat()),
        }
    }
}

pub fn sampler(gpu: &Gpu, beyond_edges: wgpu::AddressMode) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: beyond_edges,
        address_mode_v: beyond_edges,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        ..Default::default()
    })
}

pub fn bind(gpu: &Gpu, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
    let entries: Vec<_> = resources
        .iter()
        .cloned()
        .zip(0..)
        .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

pub fn buffer(gpu: &Gpu, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    gpu.device.create_buffer(&wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false })
}

pub fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

/// A texture that can be drawn to, sampled and copied.
pub struct RenderTexture {
    pub size: UVec2,
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    /// A shader's buffer has none.
    pub binding: Option<wgpu::BindGroup>,
}

impl RenderTexture {
    pub fn new(gpu: &Gpu, layouts: &BindLayouts, label: &str, size: UVec2, format: wgpu::TextureFormat) -> Self {
        Self::with_levels(gpu, layouts, label, (size, 1), format)
    }

    /// Each level has half the size of the one before.
    pub fn with_levels(
        gpu: &Gpu,
        layouts: &BindLayouts,
        label: &str,
        (size, levels): (UVec2, u32),
        format: wgpu::TextureFormat,
    ) -> Self {
        use wgpu::TextureUsages as Usages;
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: extent(size),
            mip_level_count: levels,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: Usages::RENDER_ATTACHMENT | Usages::TEXTURE_BINDING | Usages::COPY_SRC | Usages::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let view = texture.create_view(&Default::default());
        let can_be_filtered = format != BUFFER_FORMAT;
        let binding =
            can_be_filtered.then(|| bind(gpu, &layouts.picture, &[wgpu::BindingResource::TextureView(&view)]));
        Self { size, texture, view, binding }
    }

    /// `pixels` are four bytes each, for a rectangle of `size` at `origin`.
    pub fn write(&self, gpu: &Gpu, origin: UVec2, size: UVec2, pixels: &[u8]) {
        write_pixels(gpu, self.at(origin), size, pixels);
    }

    pub fn write_level(&self, gpu: &Gpu, mip_level: u32, size: UVec2, pixels: &[u8]) {
        write_pixels(gpu, wgpu::TexelCopyTextureInfo { mip_level, ..self.at(UVec2::ZERO) }, size, pixels);
    }

    /// The place for a copy to start from or go to.
    pub fn at(&self, origin: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
        let origin = wgpu::Origin3d { x: origin.x, y: origin.y, z: 0 };
        wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() }
    }
}

fn write_pixels(gpu: &Gpu, place: wgpu::TexelCopyTextureInfo, size: UVec2, pixels: &[u8]) {
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..Default::default() };
    gpu.queue.write_texture(place, pixels, layout, extent(size));
}

/// A vertex buffer that grows to the largest frame so far.
pub struct InstanceBuffer(pub wgpu::Buffer);

impl InstanceBuffer {
    pub fn new(gpu: &Gpu) -> Self {
        Self(buffer(gpu, "instances", 1 << 16, wgpu::BufferUsages::VERTEX))
    }

    pub fn write<T: Pod>(&mut self, gpu: &Gpu, instances: &[T]) {
        let size = size_of_val(instances) as u64;
        if size > self.0.size() {
            self.0 = buffer(gpu, "instances", size.next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        if size > 0 {
            gpu.queue.write_buffer(&self.0, 0, bytemuck::cast_slice(instances));
        }
    }
}

/// A frame's passes as they are recorded.
pub struct FramePasses<'a> {
    pub encoder: wgpu::CommandEncoder,
    pub timer: &'a mut GpuTimer,
}

impl FramePasses<'_> {
    /// Sends the passes so far to the GPU, and waits until they are drawn.
    pub fn flush(&mut self, gpu: &Gpu) -> anyhow::Result<()> {
        let encoder = std::mem::replace(&mut self.encoder, gpu.device.create_command_encoder(&Default::default()));
        gpu.queue.submit([encoder.finish()]);
        gpu.finish()
    }

    /// The GPU's time in the passes from now on is booked to `account`.
    pub fn booked_to(&mut self, account: GpuPass) -> &mut Self {
        self.timer.account = account;
        self
    }

    /// A pass that starts from black.
    pub fn begin(&mut self, label: &str, target: &wgpu::TextureView, frame: &FrameBinding) -> wgpu::RenderPass<'_> {
        self.begin_with(wgpu::LoadOp::Clear(wgpu::Color::BLACK), label, target, frame)
    }

    pub fn begin_with(
        &mut self,
        load: wgpu::LoadOp<wgpu::Color>,
        label: &str,
        target: &wgpu::TextureView,
        frame: &FrameBinding,
    ) -> wgpu::RenderPass<'_> {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let mut pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &[Some(attachment)],
            timestamp_writes: self.timer.next_pass(),
            ..Default::default()
        });
        pass.set_bind_group(0, &frame.binding, &[]);
        pass
    }
}

/// Covers the pass's whole target with `pipeline`, which reads `sources`.
pub fn fill(mut pass: wgpu::RenderPass, pipeline: &BuiltProgram, sources: &[&RenderTexture]) {
    pipeline.set_on(&mut pass);
    cover(&mut pass, sources);
}

/// Like [`fill`], with the pipeline that is already set.
pub fn cover(pass: &mut wgpu::RenderPass, sources: &[&RenderTexture]) {
    for (source, group) in sources.iter().zip(1..) {
        pass.set_bind_group(group, &source.binding, &[]);
    }
    pass.draw(0..4, 0..1);
}
