//! The event loop.
//!
//! Waiting for vsync happens at the end of a frame, in getting the next picture. The loop then takes in whatever
//! input came meanwhile, and only then simulates and draws. So input is read as late as it can be.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use glam::{UVec2, uvec2};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::frames::{self, FrameClock};
use super::mapping::InputMap;
use super::{Show, WindowOptions, Wishes};
use crate::canvas::Canvas;
use crate::content::Content;
use crate::render::Onscreen;

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no display to open a window on. These commands need none: sim, replay --verify, screenshot, bench, \
     check, import, rate, mod and info"
)]
pub struct NoDisplay;

/// The program has been asked to end, as by Ctrl+C.
struct Interrupted;

pub struct Display(EventLoop<Interrupted>);

impl Display {
    pub fn connect() -> Result<Self, NoDisplay> {
        EventLoop::with_user_event().build().map(Self).map_err(|_| NoDisplay)
    }

    /// Opens a window and runs `show` in it until either is done.
    pub fn run(self, show: &mut dyn Show, content: Content, options: WindowOptions) -> Result<()> {
        let proxy = self.0.create_proxy();
        ctrlc::set_handler(move || drop(proxy.send_event(Interrupted)))?;
        let (mut canvas, clock) = (Canvas::new(&content), FrameClock::new(Instant::now()));
        canvas.paint_in_background();
        let mut shell =
            Shell { show, content, options, canvas, clock, input: InputMap::default(), open: None, outcome: Ok(()) };
        let ran = self.0.run_app(&mut shell);
        shell.show.finish();
        shell.outcome.and(ran.context("the window system failed"))
    }
}

struct Open {
    screen: Onscreen,
    window: Arc<Window>,
    /// Asking the window each frame would cost a round trip to the window system.
    size: UVec2,
    refresh_millihertz: Option<u32>,
    /// What the window has been told.
    granted: Wishes,
}

impl Open {
    fn grant(&mut self, wishes: Wishes) {
        if wishes.subtitle != self.granted.subtitle {
            self.window.set_title(&title(&wishes));
        }
        if wishes.fullscreen != self.granted.fullscreen {
            self.window.set_fullscreen(wishes.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if wishes.wants_text != self.granted.wants_text {
            self.window.set_ime_allowed(wishes.wants_text);
        }
        self.granted = wishes;
    }
}

fn title(wishes: &Wishes) -> String {
    wishes.subtitle.map_or_else(|| "Popcade".to_owned(), |subtitle| format!("Popcade: {subtitle}"))
}

fn refresh_millihertz(window: &Window) -> Option<u32> {
    window.current_monitor()?.refresh_rate_millihertz()
}

struct Shell<'a> {
    show: &'a mut dyn Show,
    content: Content,
    options: WindowOptions,
    canvas: Canvas,
    clock: FrameClock,
    input: InputMap,
    open: Option<Open>,
    outcome: Result<()>,
}

impl Shell<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let wishes = Wishes { wants_text: false, ..self.show.wishes() };
        let size: Size = match self.options.size {
            Some(size) => PhysicalSize::new(size.x, size.y).into(),
            None => {
                let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
                let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
                let share =
                    room.map_or(1.0, |room| (room.width / USUAL_SIZE.width).min(0.9 * room.height / USUAL_SIZE.height));
                let share = share.clamp(0.5, 1.0);
                LogicalSize::new(USUAL_SIZE.width * share, USUAL_SIZE.height * share).into()
            }
        };
        let attributes = Window::default_attributes()
            .with_title(title(&wishes))
            .with_inner_size(size)
            .with_fullscreen(wishes.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(event_loop.create_window(attributes).context("the window cannot be opened")?);
        let screen = Onscreen::new(window.clone(), &self.options.gpu, self.content.clone())?;
        self.canvas.atlas.restart(screen.renderer.gpu.max_side());
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        self.open =
            Some(Open { screen, size, refresh_millihertz: refresh_millihertz(&window), window, granted: wishes });
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(open) = &mut self.open else { return Ok(()) };
        let Some(size) = open.screen.acquire(open.size, open.granted.present_mode)? else {
            self.clock.skip(Instant::now());
            return Ok(());
        };
        let elapsed = self.clock.begin(Instant::now(), frames::period(&open.granted, open.refresh_millihertz));
        self.show.frame(elapsed, size, &mut self.canvas, &open.screen.renderer);
        open.screen.present(&mut self.canvas, || open.window.pre_present_notify())?;
        self.show.presented(&open.screen.renderer, open.screen.present_mode())?;
        open.grant(self.show.wishes());
        open.screen.acquire(open.size, open.granted.present_mode).map(drop)
    }

    fn stop_on_error(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        if outcome.is_err() && !event_loop.exiting() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Interrupted> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let outcome = self.open(event_loop);
            self.stop_on_error(outcome, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => open.size = uvec2(size.width, size.height),
            WindowEvent::Moved(_) => open.refresh_millihertz = refresh_millihertz(&open.window),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let outcome = self.redraw();
                self.stop_on_error(outcome, event_loop);
            }
            _ => self.input.map(&event, open.granted.wants_text, |input| self.show.input(input)),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, _: Interrupted) {
        event_loop.exit();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &self.open else { return };
        if open.granted.is_done {
            event_loop.exit();
        } else if Instant::now() < self.clock.due() {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.due()));
        } else {
            open.window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.show.finish();
        self.open = None;
    }
}
