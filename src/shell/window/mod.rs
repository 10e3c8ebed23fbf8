//! The only module that names winit: a thin shell that gives a [`WindowContent`] a window, input and time.

mod alert;
mod attributes;
mod event_loop;
mod fault;
mod graphics;
mod host;
mod keyboard;
mod mapping;
mod open_window;
pub mod pacing;
mod pads;
mod recovery;
mod refresh;
mod screen_reader;
mod shortcuts;
mod steadiness;
mod visibility;
mod workers;
mod xwayland;

use std::time::Duration;

use anyhow::Result;
use glam::UVec2;

pub use alert::alert;
pub use event_loop::Display;
pub use fault::{Fault, FaultKind};
pub use host::AppHost;
pub use xwayland::start_again_on_x11;

use crate::app::SpokenScreen;
use crate::base::Problem;
use crate::engine::canvas::Canvas;
use crate::engine::controls::{UserInput, WindowTool};
use crate::engine::frame_timer::FrameTimer;
use crate::engine::perf::{FrameActivity, FrameMonitor, FrameRecord, RunSetup};
use crate::engine::profile::WindowSize;
use crate::engine::render::{GpuChoice, GpuList, Image, PresentMode, Renderer};
use crate::ui::{Catalogue, Text};

pub struct WindowOptions {
    /// The window's size in pixels. Without it the window takes a size that suits the screen.
    pub size: Option<UVec2>,
    pub last_size: Option<WindowSize>,
    pub gpu: GpuChoice,
    pub faults: Vec<Fault>,
}

/// How a [`WindowContent`] wants its window now.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct WindowRequest {
    /// The text that follows `Popcade` in the title bar.
    pub subtitle: Option<&'static str>,
    pub fullscreen: bool,
    pub present_mode: PresentMode,
    /// The most frames a second.
    pub frame_cap: Option<u32>,
    /// Whether the loop may sleep where the display fails to hold it to its refresh rate.
    pub is_paced: bool,
    /// A menu is showing, which needs no more than about 60 frames a second.
    pub is_menu: bool,
    /// The frames belong in a log, as those of a warm-up do not.
    pub is_timed: bool,
    pub wants_text: bool,
    pub is_done: bool,
}

/// What runs in the window: the application, or a benchmark.
pub trait WindowContent {
    fn window_request(&self) -> WindowRequest;

    fn input(&mut self, input: UserInput);

    /// What has been asked of the window since the last frame.
    fn take_tool(&mut self) -> Option<WindowTool>;

    fn keep_screenshot(&mut self, _image: Result<Image>) {}

    /// The player has left the window at this size.
    fn resized(&mut self, _size: WindowSize) {}

    /// The name of the GPU to draw with, or empty for the best one.
    fn preferred_gpu(&self) -> &str {
        ""
    }

    /// Called whenever a graphics device has been opened.
    fn gpu_opened(&mut self, _gpus: GpuList) {}

    /// What is running, for a log's heading.
    fn setup(&self) -> RunSetup;

    /// Advances and draws one frame, and ends the timer's phases from input to draw list.
    fn frame(
        &mut self,
        elapsed: Duration,
        size: UVec2,
        canvas: &mut Canvas,
        renderer: &Renderer,
        frame_timer: &mut FrameTimer,
    ) -> FrameActivity;

    /// Acts on the waiting input while the window gives no picture to draw on. No time passes.
    fn frame_unseen(&mut self, _canvas: &mut Canvas) {}

    /// Called after each frame, which has taken `elapsed`. It gives what a screen reader is to know, if one is listening.
    fn spoken_screen(&mut self, _is_listening: bool, _elapsed: Duration) -> Option<SpokenScreen> {
        None
    }

    /// Called after each frame has been handed to the display.
    fn presented(&mut self, renderer: &Renderer) -> Result<()>;

    /// Called once each frame is over.
    fn measured(&mut self, _frame: &FrameRecord, _setup: &dyn Fn(RunSetup) -> RunSetup, _monitor: &mut FrameMonitor) {}

    /// Called before a log is closed, which then gets the replay of the round that is still open.
    fn log_may_end(&self, _monitor: &mut FrameMonitor) {}

    /// Whether the content can do without frames for now.
    fn can_idle(&self, _is_hidden: bool) -> bool {
        false
    }

    /// Whether the content must be run, with [`Self::frame_unseen`], even while the window gets no frames.
    fn is_live(&self) -> bool {
        false
    }

    /// Called now and then, in place of a frame.
    fn idle(&mut self, _is_hidden: bool) {}

    /// The GPU has been lost. Says whether the content can go on with another, as a measurement cannot.
    fn survives_gpu_loss(&mut self) -> bool {
        false
    }

    /// Tells the user what has become of a log, a capture or the graphics device.
    fn notify(&mut self, news: Result<Text, Problem>);

    /// Passes on whatever `monitor` has to tell.
    fn take_news_from(&mut self, monitor: &mut FrameMonitor) {
        for news in monitor.notices.drain(..) {
            self.notify(news.as_ref().map(Text::from).map_err(Problem::clone));
        }
    }

    /// The language of the performance overlay.
    fn catalogue(&self) -> &Catalogue;

    /// The window is going, and on some systems the process with it.
    fn finish(&mut self) {}

    /// Called after [`Self::finish`], unless a failure has ended the window.
    fn ended_well(&mut self) {}
}
