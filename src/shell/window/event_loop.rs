//! The event loop.
//!
//! Waiting for vsync happens at the end of a frame, in getting the next picture. The loop then takes in whatever
//! input came meanwhile, and only then simulates and draws. So input is read as late as it can be.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::graphics::Graphics;
use super::mapping::InputMap;
use super::open_window::OpenWindow;
use super::pacing::{FrameClock, Pace};
use super::screen_reader::ScreenReader;
use super::{WindowContent, WindowOptions, WindowRequest, attributes, pads};
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::engine::controls::{DeviceSignal, UserInput, WindowTool};
use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{FrameMonitor, FrameRecord, RunSetup};
use crate::engine::profile::WindowSize;
use crate::engine::render::GraphicsFailed;

/// A size is saved once the window has kept it for this long.
const RESIZING_TIME: Duration = Duration::from_millis(600);
/// How often idle content is asked whether it can stay idle.
const IDLE_INTERVAL: Duration = Duration::from_millis(50);
/// Input that no frame has taken for this long is acted on without one. A hidden window gets no frames on Windows, macOS
/// and Wayland, and its round must still pause. A room is run this often too.
const LONGEST_INPUT_WAIT: Duration = Duration::from_millis(120);

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no display to open a window on ({0}). These commands need none: sim, replay --verify, screenshot, export, \
     bench, room --no-window, check, import, rate, report, mod, info and completions"
)]
pub struct NoDisplay(String);

/// What other threads tell the loop.
enum LoopMessage {
    /// The program has been asked to end, as by Ctrl+C.
    Interrupted,
    Pad(DeviceSignal),
    ScreenReader(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for LoopMessage {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

pub struct Display(EventLoop<LoopMessage>);

impl Display {
    pub fn connect() -> Result<Self, NoDisplay> {
        EventLoop::with_user_event().build().map(Self).map_err(|error| {
            // winit begins with the place in its own source.
            NoDisplay(error.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned())
        })
    }

    /// Opens a window and runs `client` in it until either is done.
    pub fn run(
        self,
        client: &mut dyn WindowContent,
        monitor: &mut FrameMonitor,
        content: Content,
        options: WindowOptions,
    ) -> Result<()> {
        let proxy = self.0.create_proxy();
        ctrlc::set_handler(move || drop(proxy.send_event(LoopMessage::Interrupted)))?;
        let proxy = self.0.create_proxy();
        pads::listen(move |signal| proxy.send_event(LoopMessage::Pad(signal)).is_ok());
        let (mut canvas, clock) = (Canvas::new(&content), FrameClock::new(Instant::now()));
        canvas.paint_in_background();
        let input = InputMap::default();
        let mut shell = WindowLoop {
            proxy: self.0.create_proxy(),
            client,
            monitor,
            content,
            options,
            canvas,
            clock,
            input,
            input_at: None,
            run_at: Instant::now(),
            is_idle: false,
            open: None,
            outcome: Ok(()),
        };
        let ran = self.0.run_app(&mut shell);
        shell.finish();
        shell.outcome.and(ran.context("the window system failed"))
    }
}

struct WindowLoop<'a> {
    proxy: EventLoopProxy<LoopMessage>,
    client: &'a mut dyn WindowContent,
    monitor: &'a mut FrameMonitor,
    content: Content,
    options: WindowOptions,
    canvas: Canvas,
    clock: FrameClock,
    input: InputMap,
    /// When the first input since the last frame came.
    input_at: Option<Instant>,
    /// When the content last had a frame, seen or not.
    run_at: Instant,
    is_idle: bool,
    open: Option<OpenWindow>,
    outcome: Result<()>,
}

impl WindowLoop<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let request = WindowRequest { wants_text: false, ..self.client.window_request() };
        let attributes = attributes::initial(event_loop, &self.options, &request, &self.content);
        let window =
            Arc::new(event_loop.create_window(attributes.with_visible(false)).context("the window cannot be opened")?);
        // AccessKit must be there before the window is first shown.
        let reader =
            ScreenReader::new(accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, self.proxy.clone()));
        window.set_visible(true);
        let (choice, preferred) = (self.options.gpu.clone(), self.client.preferred_gpu());
        let graphics = Graphics::new(window.clone(), choice, preferred, self.content.clone(), &mut self.canvas)?;
        self.open = Some(OpenWindow::new(window, graphics, reader, request));
        self.announce_device();
        Ok(())
    }

    fn announce_device(&mut self) {
        let Some(open) = &self.open else { return };
        self.client.gpu_opened(open.graphics.list());
        open.graphics.news().into_iter().for_each(|news| self.client.notify(Ok(news)));
        self.clock = FrameClock::new(Instant::now());
        self.monitor.restart();
    }

    fn redraw(&mut self) -> Result<()> {
        let outcome = self.draw_frame();
        let Some(open) = &mut self.open else { return outcome };
        if let Err(error) = outcome {
            let failure = error.downcast::<GraphicsFailed>()?;
            // Until a frame has been shown, even a measurement can move to another adapter.
            if open.graphics.has_shown_a_frame() && !self.client.survives_gpu_loss() {
                return Err(failure.into());
            }
            open.graphics.fail(failure)?;
            self.input_at.get_or_insert_with(Instant::now);
        }
        open.graphics.prefer(self.client.preferred_gpu());
        if open.graphics.reopen(&mut self.canvas)? {
            self.announce_device();
        }
        Ok(())
    }

    fn draw_frame(&mut self) -> Result<()> {
        let Self { open: Some(open), client, monitor, canvas, .. } = self else { return Ok(()) };
        let Some(onscreen) = &mut open.graphics.onscreen else {
            self.clock.skip(Instant::now());
            return Ok(());
        };
        let Some(size) = onscreen.acquire(open.size, open.applied.present_mode)? else {
            self.clock.skip(Instant::now());
            return Ok(());
        };
        let is_timed = open.applied.is_timed;
        monitor.begin_frame(is_timed);
        let now = Instant::now();
        let millihertz = open.refresh_rate.millihertz(now, || open.window.current_monitor()?.refresh_rate_millihertz());
        let elapsed = self.clock.begin(now, Pace::of(&open.applied, millihertz));
        let mut activity = client.frame(elapsed, size, canvas, &onscreen.renderer, &mut monitor.frame_timer);
        while let Some(tool) = client.take_tool() {
            match tool {
                WindowTool::Screenshot => {
                    client.keep_screenshot(onscreen.capture_image(canvas));
                    // Its time is nearly all spent waiting for the GPU.
                    monitor.frame_timer.end(FramePhase::Present);
                    activity.markers.screenshot = true;
                }
                WindowTool::Overlay => monitor.toggle_overlay(),
                WindowTool::Capture => {
                    client.log_may_end(monitor);
                    monitor.toggle_capture();
                }
            }
        }
        monitor.draw_overlay(canvas, &mut onscreen.renderer, client.catalogue());
        onscreen.present(canvas, &mut monitor.frame_timer, || open.window.pre_present_notify())?;
        // Input that comes as the window opens does not count as latency.
        let latency = self.input_at.take().filter(|_| !elapsed.is_zero()).map(|at| at.elapsed());
        client.presented(&onscreen.renderer)?;
        client.spoken_screen(open.reader.is_listening, elapsed).into_iter().for_each(|screen| open.reader.tell(screen));
        if onscreen.acquire(open.size, client.window_request().present_mode)?.is_some_and(|next| next != size) {
            // Idle content would otherwise be left on the screen at its old size.
            open.window.request_redraw();
        }
        monitor.frame_timer.end(FramePhase::Present);

        let (renderer, list) = (&onscreen.renderer, &canvas.list);
        let drawn = |setup: RunSetup| setup.drawn(renderer, list, Some(onscreen.present_mode()));
        let frame = FrameRecord { activity, latency, ..FrameRecord::default() };
        let frame = monitor.end_frame(frame, Some((renderer, list)), is_timed, || drawn(client.setup()));
        client.measured(&frame, &drawn, monitor);
        client.take_news_from(monitor);
        for fault in self.options.faults.extract_if(.., |fault| !fault.wait(activity.ticks)) {
            fault.trigger(onscreen, &mut open.size)?;
        }
        open.apply(client.window_request());
        self.run_at = Instant::now();
        Ok(())
    }

    /// A window that becomes hidden may keep the focus, and its round must pause all the same.
    fn watch_visibility(&mut self, now: Instant) {
        let Some(open) = self.open.as_mut().filter(|open| open.graphics.has_shown_a_frame()) else { return };
        open.visibility.is_empty = open.size.min_element() == 0;
        if open.visibility.update(now, || open.window.is_minimized() == Some(true)) {
            self.send(UserInput::FocusLost);
        }
    }

    /// When the content must be run next, even if no frame has come by then.
    fn unseen_frame_due(&self) -> Option<Instant> {
        let waiting_since = self.input_at.into_iter().chain(self.client.is_live().then_some(self.run_at));
        waiting_since.min().map(|since| since + LONGEST_INPUT_WAIT)
    }

    fn run_if_overdue(&mut self, now: Instant) {
        if self.unseen_frame_due().is_none_or(|due| now < due) {
            return;
        }
        (self.input_at, self.run_at) = (None, now);
        if let Some(open) = self.open.as_mut().filter(|_| self.canvas.list.size != UVec2::ZERO) {
            self.client.frame_unseen(&mut self.canvas);
            open.apply(self.client.window_request());
        }
    }

    /// Says whether there is no frame to draw for now.
    fn idle(&mut self, now: Instant) -> bool {
        let Some(open) = &self.open else { return false };
        let is_hidden = open.visibility.has_stayed_hidden(now);
        if self.is_idle {
            self.client.idle(is_hidden);
            self.clock = FrameClock::new(now);
            self.monitor.restart();
        }
        let is_needed = self.monitor.is_measuring()
            || open.reader.is_waiting()
            || open.graphics.onscreen.as_ref().is_none_or(|onscreen| onscreen.renderer.is_busy());
        self.is_idle = !is_needed && self.client.can_idle(is_hidden);
        self.is_idle
    }

    fn remember_size(&mut self, waits: bool) {
        let Some(open) = &mut self.open else { return };
        let has_settled = open.resized_at.take_if(|at| !waits || at.elapsed() > RESIZING_TIME).is_some();
        // A size that an option gave is for this run only.
        let is_fullscreen = || open.applied.fullscreen || open.window.fullscreen().is_some();
        if has_settled && self.options.size.is_none() && !is_fullscreen() && open.size.min_element() > 0 {
            let size = PhysicalSize::new(open.size.x, open.size.y).to_logical(open.window.scale_factor());
            self.client.resized(WindowSize {
                width: size.width,
                height: size.height,
                maximised: open.window.is_maximized(),
            });
        }
    }

    fn send(&mut self, input: UserInput) {
        self.input_at.get_or_insert_with(Instant::now);
        self.client.input(input);
    }

    fn finish(&mut self) {
        self.client.log_may_end(self.monitor);
        self.monitor.finish();
        self.client.take_news_from(self.monitor);
        self.client.finish();
    }

    fn stop_on_error(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        if outcome.is_err() && !event_loop.exiting() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<LoopMessage> for WindowLoop<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let outcome = self.open(event_loop);
            self.stop_on_error(outcome, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        open.follow(&event);
        match event {
            WindowEvent::CloseRequested => {
                self.remember_size(false);
                event_loop.exit();
            }
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let outcome = self.redraw();
                self.stop_on_error(outcome, event_loop);
            }
            _ => self.input.map(&event, &open.applied, |input| {
                self.input_at.get_or_insert_with(Instant::now);
                self.client.input(input);
            }),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: LoopMessage) {
        match message {
            LoopMessage::Interrupted => event_loop.exit(),
            LoopMessage::Pad(DeviceSignal::Button { .. } | DeviceSignal::Stick { .. }) if self.input.is_away => {}
            LoopMessage::Pad(signal) => self.send(UserInput::Signal(signal)),
            LoopMessage::ScreenReader(event) => {
                let input = self.open.as_mut().and_then(|open| open.reader.take_event(event));
                input.into_iter().for_each(|input| self.send(input));
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        self.remember_size(true);
        self.watch_visibility(now);
        self.run_if_overdue(now);
        let should_idle = self.idle(now);
        let Some(open) = &self.open else { return };
        if open.applied.is_done {
            event_loop.exit();
        } else if should_idle {
            event_loop.set_control_flow(ControlFlow::WaitUntil(now + IDLE_INTERVAL));
        } else if now < self.clock.due() {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.due()));
        } else {
            open.window.request_redraw();
            // Wayland holds a redraw back for as long as the window is hidden.
            event_loop.set_control_flow(self.unseen_frame_due().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.finish();
        if self.outcome.is_ok() {
            self.client.ended_well();
        }
        self.open = None;
    }
}
