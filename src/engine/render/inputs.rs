//! What a mod gives its own shaders: its values, and its textures.

use glam::UVec2;

use super::Gpu;
use super::contract::BUFFERS;
use super::programs::ProgramBuilder;
use super::resources::{RenderTexture, bind, buffer, sampler};
use crate::base::Rng;
use crate::engine::canvas::{Artwork, Fit};
use crate::engine::content::{Channel, ChannelSource, ChosenValues, ContentSource, FoundFile, ShaderInputs};

/// A larger texture is scaled down to this side.
const MAX_CHANNEL_SIDE: u32 = 4096;
/// In Shadertoy's noise, green and alpha are red and blue moved by so many texels, and its noise functions count on it.
const NOISE_SHIFT: UVec2 = UVec2::new(37, 17);

/// A shader's buffers, and then what it drew last.
pub type History<'a> = [Option<&'a RenderTexture>; BUFFERS.len() + 1];

/// `popcade_Inputs` in `shaders/engine/contract.wgsl`, with its sampler and textures.
pub struct ShaderBindings {
    declared: ShaderInputs,
    values: wgpu::Buffer,
    sampler: wgpu::Sampler,
    channels: [Option<RenderTexture>; ShaderInputs::MAX_CHANNELS],
}

impl ShaderBindings {
    /// A texture that is missing or broken is one clear pixel.
    pub fn new(builder: &ProgramBuilder, source: &dyn ContentSource, channels: &[Channel]) -> Self {
        let channels = std::array::from_fn(|index| match &channels.get(index)?.source {
            ChannelSource::Picture(name) if source.has(name) => picture(builder, &FoundFile { name, source }),
            &ChannelSource::Noise(side) => Some(noise(builder, side)),
            _ => None,
        });
        let size = |channel: &Option<RenderTexture>| channel.as_ref().map_or(UVec2::ONE, |channel| channel.size);
        let sizes = channels.each_ref().map(size).map(|size| [size.x as f32, size.y as f32, 1.0, 0.0]);
        let (gpu, values_length) = (&builder.gpu, size_of::<[f32; ShaderInputs::MAX_VALUES]>() as u64);
        let values = buffer(gpu, "inputs", values_length + size_of_val(&sizes) as u64, wgpu::BufferUsages::UNIFORM);
        gpu.queue.write_buffer(&values, values_length, bytemuck::bytes_of(&sizes));
        let sampler = sampler(gpu, wgpu::AddressMode::Repeat);
        Self { declared: source.shader_inputs().clone(), values, sampler, channels }
    }

    pub fn bind(&self, builder: &ProgramBuilder, history: History) -> wgpu::BindGroup {
        let live = &builder.live;
        let textures = self.channels.iter().map(Option::as_ref).chain([Some(&live.music), Some(&live.keyboard)]);
        let views = textures.chain(history).map(|texture| &texture.unwrap_or(&live.clear).view);
        let mut resources = vec![self.values.as_entire_binding(), wgpu::BindingResource::Sampler(&self.sampler)];
        resources.extend(views.map(wgpu::BindingResource::TextureView));
        bind(&builder.gpu, &builder.layouts.inputs, &resources)
    }

    pub fn set_values(&self, gpu: &Gpu, chosen: &ChosenValues) {
        let ShaderInputs { owner, values, .. } = &self.declared;
        let numbers: [f32; ShaderInputs::MAX_VALUES] =
            std::array::from_fn(|index| values.get(index).map_or(0.0, |value| value.value(owner, chosen)));
        gpu.queue.write_buffer(&self.values, 0, bytemuck::bytes_of(&numbers));
    }
}

fn picture(builder: &ProgramBuilder, file: &FoundFile) -> Option<RenderTexture> {
    let content = &builder.content;
    let artwork = content.load_found(file, &mut |file, bytes| Artwork::load(content, file, bytes))?;
    let size = shrunk(artwork.size, MAX_CHANNEL_SIDE.min(builder.gpu.max_side()));
    Some(texture(builder, size, artwork.paint(size, Fit::Stretched)))
}

fn noise(builder: &ProgramBuilder, side: u32) -> RenderTexture {
    let mut rng = Rng::new(0, "noise", 0);
    let random = Vec::from_iter((0..side * side).map(|_| [(); 2].map(|()| rng.below(256) as u8)));
    // Rows are stored from the top, and y points up.
    let at = |x: u32, row: u32| random[(row % side * side + x % side) as usize];
    let texels = (0..side * side).flat_map(|index| {
        let (x, row) = (index % side, index / side);
        let ([red, blue], [green, alpha]) = (at(x, row), at(x + side - NOISE_SHIFT.x, row + NOISE_SHIFT.y));
        [red, green, blue, alpha]
    });
    texture(builder, UVec2::splat(side), texels.collect())
}

/// A texture with every smaller level, for `textureLod`.
fn texture(
    ProgramBuilder { gpu, layouts, .. }: &ProgramBuilder,
    mut size: UVec2,
    mut pixels: Vec<u8>,
) -> RenderTexture {
    let levels = size.max_element().ilog2() + 1;
    let texture = RenderTexture::with_levels(gpu, layouts, "channel", (size, levels), wgpu::TextureFormat::Rgba8Unorm);
    for level in 0..levels {
        texture.write_level(gpu, level, size, &pixels);
        let (half, image) = ((size / 2).max(UVec2::ONE), image::RgbaImage::from_raw(size.x, size.y, pixels));
        let Some(image) = image else { break };
        (size, pixels) = (half, image::imageops::thumbnail(&image, half.x, half.y).into_raw());
    }
    texture
}

/// `size` in its own shape, with no side over `largest`.
fn shrunk(size: UVec2, largest: u32) -> UVec2 {
    let scale = (f64::from(largest) / f64::from(size.max_element())).min(1.0);
    (size.as_dvec2() * scale).round().as_uvec2().max(UVec2::ONE)
}
