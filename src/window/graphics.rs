//! The window's hold on the GPU, which is taken anew when the device is lost.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::window::Window;

use crate::canvas::Canvas;
use crate::content::Content;
use crate::render::{GpuChoice, GraphicsFailed, Onscreen};

/// This many losses within a minute would only go on, as when a shader hangs the driver.
const MAX_LOSSES: usize = 4;
const LOSSES_REMEMBERED: Duration = Duration::from_secs(60);
/// A driver that is being reset is away for some seconds. Until then a slower adapter is not taken in its place.
const PATIENCE: Duration = Duration::from_secs(8);
const RETRY: Duration = Duration::from_millis(500);

pub struct Graphics {
    /// None while it is lost.
    pub screen: Option<Onscreen>,
    window: Arc<Window>,
    choice: GpuChoice,
    content: Content,
    adapter: String,
    losses: Vec<Instant>,
    next_try: Instant,
}

impl Graphics {
    pub fn new(window: Arc<Window>, choice: GpuChoice, content: Content, canvas: &mut Canvas) -> Result<Self> {
        let screen = Onscreen::new(window.clone(), &choice, content.clone())?;
        let (adapter, losses, next_try) = (String::new(), Vec::new(), Instant::now());
        let mut graphics = Self { screen: None, window, choice, content, adapter, losses, next_try };
        graphics.adopt(screen, canvas);
        Ok(graphics)
    }

    /// Lets go of a device that has failed with `error`, and passes that on if there is no use in another.
    pub fn lose(&mut self, error: anyhow::Error) -> Result<()> {
        self.screen = None;
        self.losses.retain(|at| at.elapsed() < LOSSES_REMEMBERED);
        self.losses.push(Instant::now());
        if self.losses.len() < MAX_LOSSES { Ok(()) } else { Err(error) }
    }

    /// Does nothing unless the device is lost. Says whether there is now a new one.
    pub fn recover(&mut self, canvas: &mut Canvas) -> Result<bool> {
        if self.screen.is_some() || Instant::now() < self.next_try {
            return Ok(false);
        }
        let is_patient = self.losses.last().is_some_and(|at| at.elapsed() < PATIENCE);
        match Onscreen::new(self.window.clone(), &self.choice, self.content.clone()) {
            Ok(screen) if !is_patient || screen.renderer.gpu.info.name == self.adapter => self.adopt(screen, canvas),
            Err(error) if !is_patient => return Err(GraphicsFailed(format!("the device was lost, and {error}")).into()),
            _ => self.next_try = Instant::now() + RETRY,
        }
        Ok(self.screen.is_some())
    }

    fn adopt(&mut self, screen: Onscreen, canvas: &mut Canvas) {
        canvas.atlas.restart(screen.renderer.gpu.max_side());
        self.adapter.clone_from(&screen.renderer.gpu.info.name);
        self.screen = Some(screen);
    }
}
