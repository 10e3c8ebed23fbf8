//! What a mod gives its own shaders: the values of its sliders, and its textures.

use glam::UVec2;

use super::Gpu;
use super::resources::{BindLayouts, RenderTexture, bind, buffer, sampler};
use crate::engine::canvas::{Artwork, Fit};
use crate::engine::content::{Content, ContentSource, FoundFile, ShaderInputs, SliderValues};

/// A larger texture is scaled down to this side.
const MAX_CHANNEL_SIDE: u32 = 4096;

/// `popcade_Inputs` in `shaders/engine/contract.wgsl`, with its sampler and textures.
pub struct ShaderBindings {
    pub binding: wgpu::BindGroup,
    declared: ShaderInputs,
    values: wgpu::Buffer,
}

impl ShaderBindings {
    /// A texture that is missing or broken is one clear pixel.
    pub fn new(gpu: &Gpu, layouts: &BindLayouts, content: &Content, source: &dyn ContentSource) -> Self {
        let declared = source.shader_inputs().clone();
        let channels: [RenderTexture; ShaderInputs::MAX_CHANNELS] = std::array::from_fn(|index| {
            let file =
                declared.channels.get(index).filter(|name| source.has(name)).map(|name| FoundFile { name, source });
            let artwork =
                file.and_then(|file| content.load_found(&file, &mut |file, bytes| Artwork::load(content, file, bytes)));
            let largest = MAX_CHANNEL_SIDE.min(gpu.max_side());
            let size = artwork.as_ref().map_or(UVec2::ONE, |artwork| shrunk(artwork.size, largest));
            let picture = RenderTexture::new(gpu, layouts, "channel", size, wgpu::TextureFormat::Rgba8Unorm);
            picture.write(gpu, UVec2::ZERO, size, &artwork.map_or(vec![0; 4], |art| art.paint(size, Fit::Stretched)));
            picture
        });
        let sizes = channels.each_ref().map(|channel| [channel.size.x as f32, channel.size.y as f32, 1.0, 0.0]);
        let sliders_length = size_of::<[f32; ShaderInputs::MAX_SLIDERS]>() as u64;
        let values = buffer(gpu, "inputs", sliders_length + size_of_val(&sizes) as u64, wgpu::BufferUsages::UNIFORM);
        gpu.queue.write_buffer(&values, sliders_length, bytemuck::bytes_of(&sizes));
        let sampler = sampler(gpu, wgpu::AddressMode::Repeat);
        let mut resources = vec![values.as_entire_binding(), wgpu::BindingResource::Sampler(&sampler)];
        resources.extend(channels.iter().map(|channel| wgpu::BindingResource::TextureView(&channel.view)));
        Self { binding: bind(gpu, &layouts.inputs, &resources), declared, values }
    }

    pub fn set_sliders(&self, gpu: &Gpu, chosen: &SliderValues) {
        let ShaderInputs { owner, sliders, .. } = &self.declared;
        let values: [f32; ShaderInputs::MAX_SLIDERS] =
            std::array::from_fn(|index| sliders.get(index).map_or(0.0, |slider| slider.value(owner, chosen)));
        gpu.queue.write_buffer(&self.values, 0, bytemuck::bytes_of(&values));
    }
}

/// `size` in its own shape, with no side over `largest`.
fn shrunk(size: UVec2, largest: u32) -> UVec2 {
    let scale = (f64::from(largest) / f64::from(size.max_element())).min(1.0);
    (size.as_dvec2() * scale).round().as_uvec2().max(UVec2::ONE)
}
