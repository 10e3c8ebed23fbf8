//! What the window is like as it opens: its size, title and icon.

use glam::UVec2;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::{WindowOptions, WindowRequest};
use crate::engine::canvas::{Artwork, Fit};
use crate::engine::content::{Content, FileKind};
use crate::engine::profile::WindowSize;

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
const ICON_SIDE: u32 = 128;

pub fn initial(
    event_loop: &ActiveEventLoop,
    options: &WindowOptions,
    request: &WindowRequest,
    content: &Content,
) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let screen_size = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let size: Size = match options.size {
        Some(size) => PhysicalSize::new(size.x, size.y).into(),
        None => fitted(options.last_size, screen_size).into(),
    };
    let attributes = Window::default_attributes()
        .with_title(title(request))
        .with_window_icon(icon(content))
        .with_inner_size(size)
        .with_maximized(options.size.is_none() && options.last_size.is_some_and(|last| last.maximised))
        .with_fullscreen(request.fullscreen.then_some(Fullscreen::Borderless(None)));
    // Wayland takes the icon from the desktop file of this name.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "popcade", "popcade");
    attributes
}

pub fn title(request: &WindowRequest) -> String {
    request.subtitle.map_or_else(|| "Popcade".to_owned(), |subtitle| format!("Popcade: {subtitle}"))
}

/// The window's size, shrunk to fit a screen that may be smaller than it was last time.
fn fitted(last: Option<WindowSize>, screen_size: Option<LogicalSize<f64>>) -> LogicalSize<f64> {
    let wanted = last.map_or(USUAL_SIZE, |last| LogicalSize::new(last.width, last.height).cast());
    let height_share = if last.is_some() { 1.0 } else { 0.9 };
    let screen_size = screen_size.filter(|screen_size| screen_size.width >= 320.0);
    let share = screen_size.map_or(1.0, |screen_size| {
        (screen_size.width / wanted.width).min(height_share * screen_size.height / wanted.height)
    });
    LogicalSize::new(wanted.width * share.min(1.0), wanted.height * share.min(1.0))
}

fn icon(content: &Content) -> Option<Icon> {
    let artwork =
        content.load(&FileKind::Image.names("assets/sprites/arcade/icon"), |_, bytes| Artwork::read(bytes))?;
    let mut pixels = artwork.paint(UVec2::splat(ICON_SIDE), Fit::Contained);
    // Icons are not premultiplied.
    for pixel in pixels.as_chunks_mut::<4>().0 {
        let alpha = u16::from(pixel[3]).max(1);
        pixel[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * 255 / alpha).min(255) as u8);
    }
    Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_size_is_kept_unless_the_screen_has_shrunk() {
        let last = Some(WindowSize { width: 1600, height: 1000, maximised: false });
        assert_eq!(fitted(last, Some(LogicalSize::new(1920.0, 1080.0))), LogicalSize::new(1600.0, 1000.0));
        assert_eq!(fitted(last, Some(LogicalSize::new(800.0, 600.0))), LogicalSize::new(800.0, 500.0));
    }
}
