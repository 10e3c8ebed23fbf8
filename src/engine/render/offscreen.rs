//! Drawing with no window, and reading the picture back.

use anyhow::{Result, ensure};
use glam::UVec2;

use super::resources::RenderTexture;
use super::{Gpu, GpuChoice, Image, Renderer};
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::engine::frame_timer::FrameTimer;

pub struct Offscreen {
    pub renderer: Renderer,
    target: RenderTexture,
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
        self.draw_timed(canvas, &mut FrameTimer::default())
    }

    pub fn draw_timed(&mut self, canvas: &mut Canvas, frame_timer: &mut FrameTimer) -> Result<()> {
        self.renderer.draw(canvas, &self.target.view, frame_timer)
    }

    /// Reads back what was last drawn.
    pub fn read(&self) -> Result<Image> {
        Image::read(&self.renderer.gpu, &self.target)
    }
}
