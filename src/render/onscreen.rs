//! Drawing in a window: its surface, and all the ways that a surface can go wrong.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::{UVec2, uvec2};
use serde::Serialize;
use wgpu::CurrentSurfaceTexture as Acquired;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use super::{Gpu, GpuChoice, GraphicsFailed, Image, Renderer};
use crate::canvas::Canvas;
use crate::content::Content;
use crate::laps::Laps;

/// A surface that has refused for this long never will do.
const LONGEST_REFUSAL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum PresentMode {
    /// Wait for the display
    #[value(alias = "vsync")]
    #[default]
    Fifo,
    /// Wait for the display, unless the frame is late
    FifoRelaxed,
    /// Show the newest frame, without tearing
    Mailbox,
    /// Show each frame at once
    Immediate,
}

impl PresentMode {
    /// The nearest mode that is `offered`. Fifo always is.
    fn among(self, offered: &[wgpu::PresentMode]) -> Self {
        let similar =
            if matches!(self, Self::Mailbox | Self::Immediate) { &[Self::Immediate, Self::Mailbox][..] } else { &[] };
        [self].iter().chain(similar).copied().find(|mode| offered.contains(&mode.to_wgpu())).unwrap_or(Self::Fifo)
    }

    fn to_wgpu(self) -> wgpu::PresentMode {
        match self {
            Self::Fifo => wgpu::PresentMode::Fifo,
            Self::FifoRelaxed => wgpu::PresentMode::FifoRelaxed,
            Self::Mailbox => wgpu::PresentMode::Mailbox,
            Self::Immediate => wgpu::PresentMode::Immediate,
        }
    }
}

pub trait WindowHandle: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static {}
impl<T: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static> WindowHandle for T {}

/// The fields are in the order in which they must be dropped.
pub struct Onscreen {
    acquired: Option<wgpu::SurfaceTexture>,
    surface: wgpu::Surface<'static>,
    pub renderer: Renderer,
    window: Arc<dyn WindowHandle>,
    capabilities: wgpu::SurfaceCapabilities,
    format: wgpu::TextureFormat,
    size: UVec2,
    present_mode: PresentMode,
    configured: bool,
    /// Since when the surface has refused to be configured.
    refusing_since: Option<Instant>,
}

impl Onscreen {
    pub fn new(window: Arc<dyn WindowHandle>, choice: &GpuChoice, content: Content) -> Result<Self> {
        // GL cannot present unless its instance knows the display.
        let descriptor = || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
        let (gpu, surface) =
            Gpu::open(choice, descriptor, |instance| Ok(Some(instance.create_surface(window.clone())?)))?;
        let surface = surface.context("the window has no surface")?;
        let capabilities = surface.get_capabilities(&gpu.adapter);
        use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};
        let format = [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb]
            .into_iter()
            .find(|format| capabilities.formats.contains(format))
            .context("the window offers no format with 8 bits a colour")?;
        // GL has one context, which a frame could only wait for.
        let rebuilds_in_background = gpu.adapter.get_info().backend != wgpu::Backend::Gl;
        let mut renderer = Renderer::new(gpu, content, format);
        renderer.pipelines.rebuilds_in_background = rebuilds_in_background;
        let (size, present_mode) = (UVec2::ZERO, PresentMode::Fifo);
        Ok(Self {
            acquired: None,
            surface,
            renderer,
            window,
            capabilities,
            format,
            size,
            present_mode,
            configured: false,
            refusing_since: None,
        })
    }

    /// The mode really in use.
    pub fn present_mode(&self) -> PresentMode {
        self.present_mode
    }

    /// Gets a picture to draw on, which is where vsync waits. Gives its size, or none if this frame must be skipped.
    pub fn acquire(&mut self, window_size: UVec2, mode: PresentMode) -> Result<Option<UVec2>> {
        if window_size.min_element() == 0 {
            self.refusing_since = None;
            return Ok(None);
        }
        let size = window_size.min(UVec2::splat(self.renderer.gpu.max_side()));
        let mode = mode.among(&self.capabilities.present_modes);
        if (size, mode) != (self.size, self.present_mode) {
            (self.size, self.present_mode, self.configured, self.acquired) = (size, mode, false, None);
        }
        if self.acquired.is_none() {
            self.acquired = self.next_texture()?;
        }
        Ok(self.acquired.as_ref().map(|frame| uvec2(frame.texture.width(), frame.texture.height())))
    }

    /// Draws on the acquired picture and shows it.
    pub fn present(&mut self, canvas: &mut Canvas, laps: &mut Laps, before_presenting: impl FnOnce()) -> Result<()> {
        let frame = self.acquired.take().context("no picture was acquired")?;
        self.renderer.draw(canvas, &frame.texture.create_view(&Default::default()), laps)?;
        before_presenting();
        self.renderer.gpu.queue.present(frame);
        Ok(())
    }

    /// Draws the canvas once more, since a surface cannot be read everywhere.
    pub fn photograph(&mut self, canvas: &mut Canvas) -> Result<Image> {
        let picture = self.renderer.picture("screenshot", canvas.list.size, self.format);
        self.renderer.draw(canvas, &picture.view, &mut Laps::default())?;
        Image::read(&self.renderer.gpu, &picture)
    }

    pub fn replace_surface(&mut self) -> Result<()> {
        (self.acquired, self.configured) = (None, false);
        self.surface = self
            .renderer
            .gpu
            .instance
            .create_surface(self.window.clone())
            .map_err(|error| GraphicsFailed(error.to_string()))?;
        Ok(())
    }

    fn next_texture(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        if !self.configured
            && let Some(refusal) = self.configure()
        {
            self.renderer.gpu.finish()?;
            let is_hopeless = self.refusing_since.get_or_insert_with(Instant::now).elapsed() > LONGEST_REFUSAL;
            return if is_hopeless { Err(GraphicsFailed(refusal.to_string()).into()) } else { Ok(None) };
        }
        (self.configured, self.refusing_since) = (true, None);
        match self.surface.get_current_texture() {
            Acquired::Success(frame) => return Ok(Some(frame)),
            Acquired::Suboptimal(frame) => {
                self.configured = false;
                return Ok(Some(frame));
            }
            Acquired::Timeout | Acquired::Occluded => {}
            Acquired::Outdated => self.configured = false,
            Acquired::Lost => {
                self.renderer.gpu.finish()?;
                self.replace_surface()?;
            }
            Acquired::Validation => {
                self.renderer.gpu.finish()?;
                self.configured = false;
            }
        }
        Ok(None)
    }

    /// It can fail while the window is changing or going, which a later frame will find out.
    fn configure(&mut self) -> Option<wgpu::Error> {
        let device = &self.renderer.gpu.device;
        let opaque = wgpu::CompositeAlphaMode::Opaque;
        // On a real GPU, asking for this could cost the surface its compression.
        let copying =
            if self.renderer.gpu.info.software { wgpu::TextureUsages::COPY_DST } else { wgpu::TextureUsages::empty() };
        let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | (copying & self.capabilities.usages),
            format: self.format,
            color_space: Default::default(),
            width: self.size.x,
            height: self.size.y,
            present_mode: self.present_mode.to_wgpu(),
            // With less, mailbox is capped at twice the refresh rate.
            desired_maximum_frame_latency: if self.present_mode == PresentMode::Mailbox { 3 } else { 2 },
            alpha_mode: if self.capabilities.alpha_modes.contains(&opaque) { opaque } else { Default::default() },
            view_formats: Vec::new(),
        };
        self.surface.configure(device, &configuration);
        pollster::block_on(scope.pop())
    }
}
