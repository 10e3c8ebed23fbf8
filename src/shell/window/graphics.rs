//! The window's graphics device, which is opened again when it fails or the player chooses another GPU.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::window::Window;

use super::recovery::{Recovery, Remedy};
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::engine::render::{GpuChoice, GpuList, GpuPreference, GraphicsFailed, Onscreen};

const RETRY: Duration = Duration::from_millis(500);

enum Closure {
    Chosen,
    Lost(GraphicsFailed),
    RuledOut(GraphicsFailed),
}

pub struct Graphics {
    /// The renderer and its surface, or none while there is no device.
    pub screen: Option<Onscreen>,
    window: Arc<Window>,
    choice: GpuChoice,
    preference: GpuPreference,
    content: Content,
    recovery: Recovery,
    /// The name of the adapter that was last in use.
    adapter: String,
    /// Why the last device was closed.
    closure: Option<Closure>,
    next_try: Instant,
}

impl Graphics {
    /// `preferred` is the name of the GPU to try first, or empty for the best one.
    pub fn new(
        window: Arc<Window>,
        choice: GpuChoice,
        preferred: &str,
        content: Content,
        canvas: &mut Canvas,
    ) -> Result<Self> {
        let preference = GpuPreference { name: preferred.to_owned(), ruled_out: Vec::new() };
        let screen = Onscreen::new(window.clone(), &choice, &preference, content.clone())?;
        let mut graphics = Self {
            screen: None,
            window,
            choice,
            preference,
            content,
            recovery: Recovery::default(),
            adapter: String::new(),
            closure: None,
            next_try: Instant::now(),
        };
        graphics.adopt(screen, canvas);
        Ok(graphics)
    }

    pub fn list(&self) -> GpuList {
        GpuList {
            names: self.screen.as_ref().map(Onscreen::adapter_names).unwrap_or_default(),
            in_use: self.adapter.clone(),
            is_fixed: self.choice.adapter.is_some(),
        }
    }

    /// What the player should know about the device that has just been opened.
    pub fn news(&self) -> Option<String> {
        let (adapter, preferred) = (&self.adapter, &self.preference.name);
        if self.choice.adapter.is_none() && !preferred.is_empty() && preferred != adapter {
            return Some(format!("The GPU “{preferred}” cannot be used, so “{adapter}” draws in its place."));
        }
        self.closure.as_ref().map(|closure| match closure {
            Closure::Chosen => format!("The GPU “{adapter}” now draws."),
            Closure::Lost(_) => "The graphics device was lost, and has been started again.".to_owned(),
            Closure::RuledOut(_) => format!("A GPU could not show its picture, so “{adapter}” draws in its place."),
        })
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.frames_shown() > 0)
    }

    /// Closes the device if the preferred GPU has changed. Adapters that have failed then get another chance.
    pub fn prefer(&mut self, name: &str) {
        if name != self.preference.name && self.choice.adapter.is_none() {
            self.preference = GpuPreference { name: name.to_owned(), ruled_out: Vec::new() };
            (self.screen, self.closure, self.recovery) = (None, Some(Closure::Chosen), Recovery::default());
        }
    }

    /// Closes a device that has failed, and passes the failure on if there is no use in another.
    pub fn fail(&mut self, failure: GraphicsFailed) -> Result<()> {
        let Some(screen) = self.screen.take() else { return Err(failure.into()) };
        let now = Instant::now();
        self.closure = Some(match self.recovery.after_failure(screen.frames_shown(), now) {
            Remedy::SameAdapter => Closure::Lost(failure),
            Remedy::NextAdapter => {
                self.preference.ruled_out.push(screen.renderer.gpu.id());
                Closure::RuledOut(failure)
            }
            Remedy::GiveUp => return Err(failure.into()),
        });
        Ok(())
    }

    /// Opens a device if there is none. Says whether there is now a new one.
    pub fn reopen(&mut self, canvas: &mut Canvas) -> Result<bool> {
        let now = Instant::now();
        if self.screen.is_some() || now < self.next_try {
            return Ok(false);
        }
        let awaits_reset = self.recovery.awaits_reset(now);
        self.next_try = if awaits_reset { now + RETRY } else { now };
        match Onscreen::new(self.window.clone(), &self.choice, &self.preference, self.content.clone()) {
            Ok(screen) if !awaits_reset || screen.renderer.gpu.info.name == self.adapter => self.adopt(screen, canvas),
            Err(error) if !awaits_reset => {
                let cause = match &self.closure {
                    Some(Closure::Lost(failure) | Closure::RuledOut(failure)) => &failure.0,
                    _ => "the GPU was changed",
                };
                return Err(GraphicsFailed(format!("{cause}, and {error}")).into());
            }
            _ => {}
        }
        Ok(self.screen.is_some())
    }

    fn adopt(&mut self, screen: Onscreen, canvas: &mut Canvas) {
        canvas.atlas.restart(screen.renderer.gpu.max_side());
        self.adapter.clone_from(&screen.renderer.gpu.info.name);
        self.screen = Some(screen);
    }
}
