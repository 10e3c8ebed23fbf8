//! The window's graphics device, which is opened again when it fails or the player chooses another GPU.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::window::Window;

use super::recovery::{DeviceRecovery, RecoveryAction};
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::engine::render::{GpuChoice, GpuList, GpuPreference, GraphicsFailed, Onscreen};
use crate::ui::{Text, msg};

const RETRY: Duration = Duration::from_millis(500);

enum CloseReason {
    Chosen,
    Lost(GraphicsFailed),
    RuledOut(GraphicsFailed),
}

pub struct Graphics {
    /// The renderer and its surface, or none while there is no device.
    pub onscreen: Option<Onscreen>,
    window: Arc<Window>,
    choice: GpuChoice,
    preference: GpuPreference,
    content: Content,
    recovery: DeviceRecovery,
    /// The name of the adapter that was last in use.
    adapter: String,
    /// Why the last device was closed.
    close_reason: Option<CloseReason>,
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
        let onscreen = Onscreen::new(window.clone(), &choice, &preference, content.clone())?;
        let mut graphics = Self {
            onscreen: None,
            window,
            choice,
            preference,
            content,
            recovery: DeviceRecovery::default(),
            adapter: String::new(),
            close_reason: None,
            next_try: Instant::now(),
        };
        graphics.adopt(onscreen, canvas);
        Ok(graphics)
    }

    pub fn list(&self) -> GpuList {
        GpuList {
            names: self.onscreen.as_ref().map(Onscreen::adapter_names).unwrap_or_default(),
            in_use: self.adapter.clone(),
            is_fixed: self.choice.adapter.is_some(),
        }
    }

    /// What the player should know about the device that has just been opened.
    pub fn news(&self) -> Option<Text<'_>> {
        let (adapter, preferred) = (&self.adapter, &self.preference.name);
        if self.choice.adapter.is_none() && !preferred.is_empty() && preferred != adapter {
            return Some(msg!("gpu-preferred-unusable", preferred = preferred, name = adapter));
        }
        self.close_reason.as_ref().map(|close_reason| match close_reason {
            CloseReason::Chosen => msg!("gpu-chosen", name = adapter),
            CloseReason::Lost(_) => msg!("gpu-restarted"),
            CloseReason::RuledOut(_) => msg!("gpu-replaced", name = adapter),
        })
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.onscreen.as_ref().is_some_and(|onscreen| onscreen.frames_shown() > 0)
    }

    /// Closes the device if the preferred GPU has changed. Adapters that have failed then get another chance.
    pub fn prefer(&mut self, name: &str) {
        if name != self.preference.name && self.choice.adapter.is_none() {
            self.preference = GpuPreference { name: name.to_owned(), ruled_out: Vec::new() };
            (self.onscreen, self.close_reason, self.recovery) =
                (None, Some(CloseReason::Chosen), DeviceRecovery::default());
        }
    }

    /// Closes a device that has failed, and passes the failure on if there is no use in another.
    pub fn fail(&mut self, failure: GraphicsFailed) -> Result<()> {
        let Some(onscreen) = self.onscreen.take() else { return Err(failure.into()) };
        let now = Instant::now();
        self.close_reason = Some(match self.recovery.after_failure(onscreen.frames_shown(), now) {
            RecoveryAction::SameAdapter => CloseReason::Lost(failure),
            RecoveryAction::NextAdapter => {
                self.preference.ruled_out.push(onscreen.renderer.gpu.id());
                CloseReason::RuledOut(failure)
            }
            RecoveryAction::GiveUp => return Err(failure.into()),
        });
        Ok(())
    }

    /// Opens a device if there is none. Says whether there is now a new one.
    pub fn reopen(&mut self, canvas: &mut Canvas) -> Result<bool> {
        let now = Instant::now();
        if self.onscreen.is_some() || now < self.next_try {
            return Ok(false);
        }
        let awaits_reset = self.recovery.awaits_reset(now);
        self.next_try = if awaits_reset { now + RETRY } else { now };
        match Onscreen::new(self.window.clone(), &self.choice, &self.preference, self.content.clone()) {
            Ok(onscreen) if !awaits_reset || onscreen.renderer.gpu.info.name == self.adapter => {
                self.adopt(onscreen, canvas)
            }
            Err(error) if !awaits_reset => {
                let cause = match &self.close_reason {
                    Some(CloseReason::Lost(failure) | CloseReason::RuledOut(failure)) => &failure.0,
                    _ => "the GPU was changed",
                };
                return Err(GraphicsFailed(format!("{cause}, and {error}")).into());
            }
            _ => {}
        }
        Ok(self.onscreen.is_some())
    }

    fn adopt(&mut self, onscreen: Onscreen, canvas: &mut Canvas) {
        canvas.atlas.restart(onscreen.renderer.gpu.max_side());
        self.adapter.clone_from(&onscreen.renderer.gpu.info.name);
        self.onscreen = Some(onscreen);
    }
}
