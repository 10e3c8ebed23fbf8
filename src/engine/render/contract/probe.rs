//! Tries a modder's shader on a few pixels before it draws them all, since an endless loop in every pixel hangs a GPU.

use anyhow::Result;
use glam::{UVec2, uvec2};

use super::LoopOverrun;
use crate::engine::render::Gpu;
use crate::engine::render::frame::FrameBinding;
use crate::engine::render::resources::{BindLayouts, FramePasses, RenderTexture, buffer, extent};

/// The probe has so few pixels that a GPU runs them all at once. A row has the 256 bytes that a copy to a buffer needs.
const SIZE: UVec2 = uvec2(64, 36);
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct LoopProbe {
    target: RenderTexture,
    readable: wgpu::Buffer,
}

impl LoopProbe {
    pub fn new(gpu: &Gpu, layouts: &BindLayouts) -> Self {
        let length = 4 * u64::from(SIZE.element_product());
        Self {
            target: RenderTexture::new(gpu, layouts, "loop probe", SIZE, FORMAT),
            readable: buffer(gpu, "loop probe", length, wgpu::BufferUsages::MAP_READ),
        }
    }

    /// Submits the passes so far, which the shader may read, and waits for what `draw` makes of a probe's pipeline.
    pub fn run(
        &self,
        gpu: &Gpu,
        passes: &mut FramePasses,
        frame: &FrameBinding,
        draw: impl FnOnce(&mut wgpu::RenderPass),
    ) -> Result<Option<LoopOverrun>> {
        draw(&mut passes.begin("loop probe", &self.target.view, frame));
        let mut encoder =
            std::mem::replace(&mut passes.encoder, gpu.device.create_command_encoder(&Default::default()));
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIZE.x), ..Default::default() };
        let into = wgpu::TexelCopyBufferInfo { buffer: &self.readable, layout };
        encoder.copy_texture_to_buffer(self.target.texture.as_image_copy(), into, extent(SIZE));
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        self.readable.map_async(wgpu::MapMode::Read, .., drop);
        gpu.finish()?;
        let pixels = self.readable.get_mapped_range(..)?;
        // The channels are those of `popcade_verdict` in `shaders/engine/contract.wgsl`.
        let is_marked = |channel: &usize| pixels.iter().skip(*channel).step_by(4).any(|&value| value > 0);
        let overrun = (0..2).find(is_marked).map(|channel| [LoopOverrun::OurLimit, LoopOverrun::DriversLimit][channel]);
        drop(pixels);
        self.readable.unmap();
        Ok(overrun)
    }
}
