//! Drawing with no window, and reading the picture back.

use anyhow::{Result, ensure};
use glam::UVec2;

use super::resources::{Picture, buffer, extent};
use super::{Gpu, GpuChoice, Renderer};
use crate::canvas::Canvas;
use crate::content::Content;
use crate::laps::Laps;

pub struct Offscreen {
    pub renderer: Renderer,
    target: Picture,
}

/// Opaque sRGB pixels, from the top left.
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}

impl Offscreen {
    pub fn new(choice: &GpuChoice, content: Content, size: UVec2) -> Result<Self> {
        Self::in_format(choice, content, size, wgpu::TextureFormat::Rgba8Unorm)
    }

    pub(super) fn in_format(
        choice: &GpuChoice,
        content: Content,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> Result<Self> {
        let gpu = Gpu::offscreen(choice)?;
        ensure!(size.max_element() <= gpu.max_side(), "this adapter draws at most {} pixels a side", gpu.max_side());
        let renderer = Renderer::new(gpu, content, format);
        Ok(Self { target: renderer.picture("target", size, format), renderer })
    }

    pub fn draw(&mut self, canvas: &mut Canvas) -> Result<()> {
        self.draw_timed(canvas, &mut Laps::default())
    }

    pub fn draw_timed(&mut self, canvas: &mut Canvas, laps: &mut Laps) -> Result<()> {
        self.renderer.draw(canvas, &self.target.view, laps)
    }

    /// What was last drawn.
    pub fn read(&self) -> Result<Image> {
        /// Keeps the buffer within every device's limit, however large the picture.
        const ROWS_AT_ONCE: u32 = 1024;
        let (gpu, size) = (&self.renderer.gpu, self.target.size);
        let stride = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for top in (0..size.y).step_by(ROWS_AT_ONCE as usize) {
            let band = size.with_y(ROWS_AT_ONCE.min(size.y - top));
            let buffer = buffer(gpu, "read-back", (stride * band.y).into(), wgpu::BufferUsages::MAP_READ);
            let origin = wgpu::Origin3d { x: 0, y: top, z: 0 };
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            encoder.copy_texture_to_buffer(
                wgpu::TexelCopyTextureInfo { origin, ..self.target.texture.as_image_copy() },
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                extent(band),
            );
            gpu.queue.submit([encoder.finish()]);
            // A failure to map shows when the range is asked for.
            buffer.map_async(wgpu::MapMode::Read, .., drop);
            gpu.finish()?;
            for row in buffer.get_mapped_range(..)?.chunks_exact(stride as usize) {
                pixels.extend(row.chunks_exact(4).take(size.x as usize).map(|pixel| [pixel[0], pixel[1], pixel[2]]));
            }
        }
        Ok(Image { size, pixels })
    }
}
