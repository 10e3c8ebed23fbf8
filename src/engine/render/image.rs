//! A picture that has been read back from the GPU.

use anyhow::Result;
use glam::UVec2;

use super::Gpu;
use super::resources::{RenderTexture, buffer, extent};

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
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }

    pub(super) fn read(gpu: &Gpu, picture: &RenderTexture) -> Result<Self> {
        /// Reading in bands keeps the buffer within every device's limit, however large the picture.
        const ROWS_AT_ONCE: u32 = 1024;
        let size = picture.size;
        let is_reversed = picture.texture.format().remove_srgb_suffix() == wgpu::TextureFormat::Bgra8Unorm;
        let order = if is_reversed { [2, 1, 0] } else { [0, 1, 2] };
        let stride = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for top in (0..size.y).step_by(ROWS_AT_ONCE as usize) {
            let band = size.with_y(ROWS_AT_ONCE.min(size.y - top));
            let buffer = buffer(gpu, "read-back", (stride * band.y).into(), wgpu::BufferUsages::MAP_READ);
            let origin = wgpu::Origin3d { x: 0, y: top, z: 0 };
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            encoder.copy_texture_to_buffer(
                wgpu::TexelCopyTextureInfo { origin, ..picture.texture.as_image_copy() },
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                extent(band),
            );
            gpu.queue.submit([encoder.finish()]);
            // A failure to map shows when the range is asked for.
            buffer.map_async(wgpu::MapMode::Read, .., drop);
            gpu.finish()?;
            for row in buffer.get_mapped_range(..)?.chunks_exact(stride as usize) {
                pixels.extend(
                    row.as_chunks::<4>()
                        .0
                        .iter()
                        .take(size.x as usize)
                        .map(|pixel| order.map(|channel| pixel[channel])),
                );
            }
        }
        Ok(Self { size, pixels })
    }
}
