//! The window once it is open, with all that belongs to it.

use std::sync::Arc;
use std::time::Instant;

use glam::{UVec2, uvec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::window::{Fullscreen, Window};

use super::graphics::Graphics;
use super::refresh::RefreshRate;
use super::screen_reader::ScreenReader;
use super::visibility::Visibility;
use super::{WindowRequest, attributes};

pub struct OpenWindow {
    pub graphics: Graphics,
    pub reader: ScreenReader,
    pub window: Arc<Window>,
    /// The size is kept, since asking the window each frame would cost a round trip to the window system.
    pub size: UVec2,
    pub refresh_rate: RefreshRate,
    pub visibility: Visibility,
    pub resized_at: Option<Instant>,
    /// The request that was last applied to the window.
    pub applied: WindowRequest,
}

impl OpenWindow {
    pub fn new(window: Arc<Window>, graphics: Graphics, reader: ScreenReader, applied: WindowRequest) -> Self {
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        let refresh_rate = RefreshRate::new(window.outer_position().is_ok());
        Self {
            graphics,
            reader,
            window,
            size,
            refresh_rate,
            visibility: Visibility::default(),
            resized_at: None,
            applied,
        }
    }

    /// Notes what `event` says of the window itself.
    pub fn follow(&mut self, event: &WindowEvent) {
        self.reader.follow_window(&self.window, event);
        match *event {
            WindowEvent::Focused(has_focus) => self.visibility.has_focus = has_focus,
            WindowEvent::Occluded(is_occluded) => self.visibility.is_occluded = is_occluded,
            WindowEvent::Resized(size) if uvec2(size.width, size.height) != self.size => {
                (self.size, self.resized_at) = (uvec2(size.width, size.height), Some(Instant::now()));
            }
            _ => {}
        }
        if matches!(event, WindowEvent::Focused(_) | WindowEvent::Moved(_) | WindowEvent::Resized(_)) {
            self.refresh_rate.invalidate();
        }
    }

    pub fn apply(&mut self, request: WindowRequest) {
        if request.subtitle != self.applied.subtitle {
            self.window.set_title(&attributes::title(&request));
        }
        if request.fullscreen != self.applied.fullscreen {
            self.window.set_fullscreen(request.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if request.wants_text != self.applied.wants_text {
            self.window.set_ime_allowed(request.wants_text);
            let field = PhysicalPosition::new(self.size.x / 2, self.size.y / 3);
            self.window.set_ime_cursor_area(field, PhysicalSize::new(1, self.size.y / 20));
        }
        self.applied = request;
    }
}
