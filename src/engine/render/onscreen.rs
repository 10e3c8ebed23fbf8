//! Drawing in a window: its surface, and all the ways that a surface can go wrong.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::{UVec2, uvec2};
use serde::Serialize;
use wgpu::CurrentSurfaceTexture as Acquired;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};

use super::gpu::surface_format;
use super::{Gpu, GpuChoice, GpuPreference, GraphicsFailed, Image, Renderer};
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::engine::frame_timer::FrameTimer;

/// With this for a shader, the rest of a frame still fits into a sixtieth of a second on a GPU.
const SHADER_BUDGET: std::time::Duration = std::time::Duration::from_millis(9);

/// A surface that has refused for this long never will do.
const LONGEST_REFUSAL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PresentMode {
    /// Each frame waits for the display.
    #[default]
    Fifo,
    /// Each frame waits for the display, unless it is late.
    FifoRelaxed,
    /// The newest frame is shown, without tearing.
    Mailbox,
    /// Each frame is shown at once.
    Immediate,
}

impl PresentMode {
    /// The name that the command line, logs and JSON use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fifo => "fifo",
            Self::FifoRelaxed => "fifo-relaxed",
            Self::Mailbox => "mailbox",
            Self::Immediate => "immediate",
        }
    }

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

/// A renderer with a window's surface. The fields are in the order in which they must be dropped.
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
    /// Since when the surface has given only errors.
    refusing_since: Option<Instant>,
    /// Whether a picture that has been acquired is shown before the surface changes its size or mode. DirectX 12 counts
    /// a dropped picture as still waiting, and stalls for a second. Only Wayland forbids a picture of the old size.
    shows_every_picture: bool,
    frames_shown: u32,
}

impl Onscreen {
    pub fn new(
        window: Arc<dyn WindowHandle>,
        choice: &GpuChoice,
        preference: &GpuPreference,
        content: Content,
    ) -> Result<Self> {
        // GL cannot present unless its instance knows the display.
        let descriptor = || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
        let (gpu, surface) =
            Gpu::open(choice, preference, descriptor, |instance| Ok(Some(instance.create_surface(window.clone())?)))?;
        let surface = surface.context("the window has no surface")?;
        let capabilities = surface.get_capabilities(&gpu.adapter);
        let format = surface_format(&surface, &gpu.adapter).context("the window offers no format to draw in")?;
        let is_wayland = matches!(window.display_handle()?.as_raw(), RawDisplayHandle::Wayland(_));
        // GL has one context, which a frame could only wait for.
        let rebuilds_in_background = gpu.adapter.get_info().backend != wgpu::Backend::Gl;
        let mut renderer = Renderer::new(gpu, content, format);
        renderer.pipelines.rebuilds_in_background = rebuilds_in_background;
        renderer.shader_budget = Some(SHADER_BUDGET);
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
            shows_every_picture: !is_wayland,
            frames_shown: 0,
        })
    }

    /// The names of the adapters that could draw in this window, with the back ends that are open.
    pub fn adapter_names(&self) -> Vec<String> {
        let adapters = pollster::block_on(self.renderer.gpu.instance.enumerate_adapters(wgpu::Backends::all()));
        let usable = adapters.iter().filter(|adapter| surface_format(&self.surface, adapter).is_some());
        BTreeSet::from_iter(usable.map(|adapter| adapter.get_info().name)).into_iter().collect()
    }

    pub fn frames_shown(&self) -> u32 {
        self.frames_shown
    }

    /// The mode really in use.
    pub fn present_mode(&self) -> PresentMode {
        self.present_mode
    }

    /// Gets a picture to draw on, which is where vsync waits. Gives its size, or none if this frame must be skipped.
    /// The first picture after a resize may still have the old size.
    pub fn acquire(&mut self, window_size: UVec2, mode: PresentMode) -> Result<Option<UVec2>> {
        if window_size.min_element() == 0 {
            self.refusing_since = None;
            return Ok(None);
        }
        let size = window_size.min(UVec2::splat(self.renderer.gpu.max_side()));
        let mode = mode.among(&self.capabilities.present_modes);
        let keeps_picture = self.shows_every_picture && self.acquired.is_some();
        if (size, mode) != (self.size, self.present_mode) && !keeps_picture {
            (self.size, self.present_mode) = (size, mode);
            (self.acquired, self.configured, self.refusing_since) = (None, false, None);
        }
        if self.acquired.is_none() {
            self.acquired = self.next_texture()?;
        }
        Ok(self.acquired.as_ref().map(|frame| uvec2(frame.texture.width(), frame.texture.height())))
    }

    /// Draws on the acquired picture and shows it.
    pub fn present(
        &mut self,
        canvas: &mut Canvas,
        frame_timer: &mut FrameTimer,
        before_presenting: impl FnOnce(),
    ) -> Result<()> {
        let frame = self.acquired.take().context("no picture was acquired")?;
        self.renderer.draw(canvas, &frame.texture.create_view(&Default::default()), frame_timer)?;
        before_presenting();
        self.renderer.gpu.queue.present(frame);
        self.frames_shown = self.frames_shown.saturating_add(1);
        Ok(())
    }

    /// Draws the canvas once more, since a surface cannot be read everywhere.
    pub fn capture_image(&mut self, canvas: &mut Canvas) -> Result<Image> {
        let picture = self.renderer.picture("screenshot", canvas.list.size, self.format);
        self.renderer.draw(canvas, &picture.view, &mut FrameTimer::default())?;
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

    /// Makes the surface refuse every picture from now on, as it does for an adapter that cannot reach the display.
    pub fn break_surface(&mut self) {
        (self.acquired, self.configured, self.format) = (None, false, wgpu::TextureFormat::R8Uint);
    }

    fn next_texture(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        if !self.configured
            && let Some(refusal) = self.configure()
        {
            return self.refused(refusal);
        }
        let acquired = self.surface.get_current_texture();
        self.configured = matches!(acquired, Acquired::Success(_) | Acquired::Timeout | Acquired::Occluded);
        let frame = match acquired {
            Acquired::Success(frame) | Acquired::Suboptimal(frame) => Some(frame),
            Acquired::Timeout | Acquired::Occluded => None,
            Acquired::Outdated | Acquired::Validation => return self.refused("the window gives no picture to draw on"),
            Acquired::Lost => {
                self.renderer.gpu.finish()?;
                self.replace_surface()?;
                return self.refused("the window's surface is lost");
            }
        };
        self.refusing_since = None;
        Ok(frame)
    }

    /// Skips the frame, and fails if the surface has refused for too long.
    fn refused(&mut self, cause: impl ToString) -> Result<Option<wgpu::SurfaceTexture>> {
        self.renderer.gpu.finish()?;
        let has_timed_out = self.refusing_since.get_or_insert_with(Instant::now).elapsed() > LONGEST_REFUSAL;
        if has_timed_out { Err(GraphicsFailed(cause.to_string()).into()) } else { Ok(None) }
    }

    /// Configures the surface. That can fail while the window is changing or going, which a later frame will find out.
    fn configure(&mut self) -> Option<wgpu::Error> {
        let device = &self.renderer.gpu.device;
        let opaque = wgpu::CompositeAlphaMode::Opaque;
        // On a real GPU, asking to copy to the surface could cost the surface its compression.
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
            // With fewer than three frames, mailbox is capped at twice the refresh rate.
            desired_maximum_frame_latency: if self.present_mode == PresentMode::Mailbox { 3 } else { 2 },
            alpha_mode: if self.capabilities.alpha_modes.contains(&opaque) { opaque } else { Default::default() },
            view_formats: Vec::new(),
        };
        self.surface.configure(device, &configuration);
        pollster::block_on(scope.pop())
    }
}
