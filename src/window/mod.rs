//! The only room that names winit: a thin shell that gives a [`Show`] a window, input and time.

mod frames;
mod host;
mod keys;
mod mapping;
mod shell;
mod workers;

use std::time::Duration;

use anyhow::Result;
use glam::UVec2;

pub use host::Host;
pub use shell::Display;

use crate::canvas::Canvas;
use crate::render::{GpuChoice, PresentMode, Renderer};
use crate::ui::UserInput;

pub struct WindowOptions {
    /// In pixels. Without it the window takes a size that suits the screen.
    pub size: Option<UVec2>,
    pub gpu: GpuChoice,
}

/// How a show wants its window now.
#[derive(Clone, Copy, PartialEq)]
pub struct Wishes {
    /// It follows `Popcade` in the title bar.
    pub subtitle: Option<&'static str>,
    pub fullscreen: bool,
    pub present_mode: PresentMode,
    /// Frames a second.
    pub frame_cap: Option<u32>,
    /// Whether the loop may sleep where the display fails to hold it to its refresh rate.
    pub is_paced: bool,
    pub wants_text: bool,
    pub is_done: bool,
}

/// What runs in the window: the application, or a benchmark.
pub trait Show {
    fn wishes(&self) -> Wishes;

    fn input(&mut self, input: UserInput);

    fn frame(&mut self, elapsed: Duration, size: UVec2, canvas: &mut Canvas, renderer: &Renderer);

    /// Called after each frame has been handed to the display.
    fn presented(&mut self, _renderer: &Renderer, _mode: PresentMode) -> Result<()> {
        Ok(())
    }

    /// The window is going, and on some systems the process with it.
    fn finish(&mut self) {}
}
