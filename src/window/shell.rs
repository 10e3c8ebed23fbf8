//! The event loop.
//!
//! Waiting for vsync happens at the end of a frame, in getting the next picture. The loop then takes in whatever
//! input came meanwhile, and only then simulates and draws. So input is read as late as it can be.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::{UVec2, uvec2};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::graphics::Graphics;
use super::mapping::InputMap;
use super::pacing::{FrameClock, Pace};
use super::{Show, WindowOptions, Wishes, frame, pads};
use crate::canvas::Canvas;
use crate::content::Content;
use crate::controls::{Signal, Tool};
use crate::laps::Lap;
use crate::perf::{Frame, Monitor, Setup};
use crate::profile::WindowSize;
use crate::render::GraphicsFailed;
use crate::ui::UserInput;

/// A size is saved once the window has kept it for this long.
const RESIZING_TIME: Duration = Duration::from_millis(600);
/// How often a show that rests is asked whether it still can.
const REST: Duration = Duration::from_millis(50);
/// A window that is hidden still gets frames for this long, in which its round pauses and is saved.
const HIDING_TIME: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no display to open a window on ({0}). These commands need none: sim, replay --verify, screenshot, export, \
     bench, check, import, rate, report, mod, info and completions"
)]
pub struct NoDisplay(String);

/// What other threads tell the loop.
enum Message {
    /// The program has been asked to end, as by Ctrl+C.
    Interrupted,
    Pad(Signal),
}

pub struct Display(EventLoop<Message>);

impl Display {
    pub fn connect() -> Result<Self, NoDisplay> {
        EventLoop::with_user_event().build().map(Self).map_err(|error| {
            // winit begins with the place in its own source.
            NoDisplay(error.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned())
        })
    }

    /// Opens a window and runs `show` in it until either is done.
    pub fn run(
        self,
        show: &mut dyn Show,
        monitor: &mut Monitor,
        content: Content,
        options: WindowOptions,
    ) -> Result<()> {
        let proxy = self.0.create_proxy();
        ctrlc::set_handler(move || drop(proxy.send_event(Message::Interrupted)))?;
        let proxy = self.0.create_proxy();
        pads::listen(move |signal| proxy.send_event(Message::Pad(signal)).is_ok());
        let (mut canvas, clock) = (Canvas::new(&content), FrameClock::new(Instant::now()));
        canvas.paint_in_background();
        let input = InputMap::default();
        let mut shell = Shell {
            show,
            monitor,
            content,
            options,
            canvas,
            clock,
            input,
            input_at: None,
            is_resting: false,
            open: None,
            outcome: Ok(()),
        };
        let ran = self.0.run_app(&mut shell);
        shell.finish();
        shell.outcome.and(ran.context("the window system failed"))
    }
}

struct Open {
    graphics: Graphics,
    window: Arc<Window>,
    /// Asking the window each frame would cost a round trip to the window system.
    size: UVec2,
    refresh_millihertz: Option<u32>,
    has_focus: bool,
    is_occluded: bool,
    hidden_since: Option<Instant>,
    resized_at: Option<Instant>,
    /// When the window system was last asked whether it is minimised, which most never tell.
    asked_at: Instant,
    /// What the window has been told.
    granted: Wishes,
}

impl Open {
    fn is_hidden(&mut self, now: Instant) -> bool {
        if self.has_focus && !self.is_occluded {
            self.hidden_since = None;
        } else if now - self.asked_at > HIDING_TIME / 4 {
            let is_hidden =
                self.is_occluded || self.size.min_element() == 0 || self.window.is_minimized() == Some(true);
            (self.hidden_since, self.asked_at) = (is_hidden.then(|| self.hidden_since.unwrap_or(now)), now);
        }
        self.hidden_since.is_some_and(|since| now - since > HIDING_TIME)
    }

    fn grant(&mut self, wishes: Wishes) {
        if wishes.subtitle != self.granted.subtitle {
            self.window.set_title(&frame::title(&wishes));
        }
        if wishes.fullscreen != self.granted.fullscreen {
            self.window.set_fullscreen(wishes.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if wishes.wants_text != self.granted.wants_text {
            self.window.set_ime_allowed(wishes.wants_text);
            let field = PhysicalPosition::new(self.size.x / 2, self.size.y / 3);
            self.window.set_ime_cursor_area(field, PhysicalSize::new(1, self.size.y / 20));
        }
        self.granted = wishes;
    }
}

fn refresh_millihertz(window: &Window) -> Option<u32> {
    window.current_monitor()?.refresh_rate_millihertz()
}

struct Shell<'a> {
    show: &'a mut dyn Show,
    monitor: &'a mut Monitor,
    content: Content,
    options: WindowOptions,
    canvas: Canvas,
    clock: FrameClock,
    input: InputMap,
    /// When the first input since the last frame came.
    input_at: Option<Instant>,
    is_resting: bool,
    open: Option<Open>,
    outcome: Result<()>,
}

impl Shell<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let wishes = Wishes { wants_text: false, ..self.show.wishes() };
        let attributes = frame::attributes(event_loop, &self.options, &wishes, &self.content);
        let window = Arc::new(event_loop.create_window(attributes).context("the window cannot be opened")?);
        let graphics = Graphics::new(window.clone(), self.options.gpu.clone(), self.content.clone(), &mut self.canvas)?;
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        self.open = Some(Open {
            graphics,
            size,
            refresh_millihertz: refresh_millihertz(&window),
            window,
            has_focus: false,
            is_occluded: false,
            hidden_since: None,
            resized_at: None,
            asked_at: Instant::now(),
            granted: wishes,
        });
        self.monitor.laps.restart();
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let outcome = self.draw_frame();
        let Some(open) = &mut self.open else { return outcome };
        match outcome {
            Err(error) if error.is::<GraphicsFailed>() && self.show.outlives_graphics() => open.graphics.lose(error)?,
            outcome => outcome?,
        }
        if open.graphics.recover(&mut self.canvas)? {
            self.clock = FrameClock::new(Instant::now());
            self.show.tell(Ok("The graphics device was lost, and has been started again.".to_owned()));
        }
        Ok(())
    }

    fn draw_frame(&mut self) -> Result<()> {
        let Self { open: Some(open), show, monitor, canvas, .. } = self else { return Ok(()) };
        let Some(screen) = &mut open.graphics.screen else {
            self.clock.skip(Instant::now());
            return Ok(());
        };
        let Some(size) = screen.acquire(open.size, open.granted.present_mode)? else {
            self.clock.skip(Instant::now());
            return Ok(());
        };
        let is_timed = open.granted.is_timed;
        monitor.begin_frame(is_timed);
        let elapsed = self.clock.begin(Instant::now(), Pace::of(&open.granted, open.refresh_millihertz));
        let activity = show.frame(elapsed, size, canvas, &screen.renderer, &mut monitor.laps);
        while let Some(tool) = show.take_tool() {
            match tool {
                Tool::Screenshot => show.keep_screenshot(screen.photograph(canvas)),
                Tool::Overlay => monitor.toggle_overlay(),
                Tool::Capture => monitor.toggle_capture(),
            }
        }
        monitor.decorate(canvas, &mut screen.renderer);
        screen.present(canvas, &mut monitor.laps, || open.window.pre_present_notify())?;
        // What comes as the window opens is not a player's waiting.
        let latency = self.input_at.take().filter(|_| !elapsed.is_zero()).map(|at| at.elapsed());
        show.presented(&screen.renderer)?;
        screen.acquire(open.size, show.wishes().present_mode)?;
        monitor.laps.end(Lap::Present);

        let (renderer, list) = (&screen.renderer, &canvas.list);
        let drawn = |setup: Setup| setup.drawn(renderer, list, Some(screen.present_mode()));
        let frame = Frame { activity, latency, ..Frame::default() };
        let frame = monitor.end_frame(frame, Some((renderer, list)), is_timed, || drawn(show.setup()));
        show.measured(&frame, &drawn, monitor);
        monitor.news.drain(..).for_each(|news| show.tell(news));
        for fault in self.options.faults.extract_if(.., |fault| !fault.wait(activity.ticks)) {
            fault.strike(screen)?;
        }
        open.grant(show.wishes());
        Ok(())
    }

    /// Says whether there is no frame to draw for now.
    fn rest(&mut self, now: Instant) -> bool {
        let Some(open) = &mut self.open else { return false };
        let is_hidden = open.is_hidden(now);
        if self.is_resting {
            self.show.rest(is_hidden);
            self.clock = FrameClock::new(now);
            self.monitor.laps.restart();
        }
        let is_needed =
            self.monitor.is_watched() || open.graphics.screen.as_ref().is_none_or(|screen| screen.renderer.is_busy());
        self.is_resting = !is_needed && self.show.can_rest(is_hidden);
        self.is_resting
    }

    fn remember_size(&mut self, waits: bool) {
        let Some(open) = &mut self.open else { return };
        let has_settled = open.resized_at.take_if(|at| !waits || at.elapsed() > RESIZING_TIME).is_some();
        // A size that an option gave is for this run only.
        let is_fullscreen = || open.granted.fullscreen || open.window.fullscreen().is_some();
        if has_settled && self.options.size.is_none() && !is_fullscreen() && open.size.min_element() > 0 {
            let size = PhysicalSize::new(open.size.x, open.size.y).to_logical(open.window.scale_factor());
            self.show.resized(WindowSize {
                width: size.width,
                height: size.height,
                maximised: open.window.is_maximized(),
            });
        }
    }

    fn send(&mut self, input: UserInput) {
        self.input_at.get_or_insert_with(Instant::now);
        self.show.input(input);
    }

    fn finish(&mut self) {
        self.monitor.finish();
        self.monitor.news.drain(..).for_each(|news| self.show.tell(news));
        self.show.finish();
    }

    fn stop_on_error(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        if outcome.is_err() && !event_loop.exiting() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let outcome = self.open(event_loop);
            self.stop_on_error(outcome, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::Focused(has_focus) => open.has_focus = has_focus,
            WindowEvent::Occluded(is_occluded) => open.is_occluded = is_occluded,
            _ => {}
        }
        match event {
            WindowEvent::CloseRequested => {
                self.remember_size(false);
                event_loop.exit();
            }
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) if uvec2(size.width, size.height) != open.size => {
                (open.size, open.resized_at) = (uvec2(size.width, size.height), Some(Instant::now()));
            }
            WindowEvent::Moved(_) => open.refresh_millihertz = refresh_millihertz(&open.window),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let outcome = self.redraw();
                self.stop_on_error(outcome, event_loop);
            }
            _ => self.input.map(&event, &open.granted, |input| {
                self.input_at.get_or_insert_with(Instant::now);
                self.show.input(input);
            }),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Interrupted => event_loop.exit(),
            Message::Pad(Signal::Button { .. } | Signal::Stick { .. }) if self.input.is_away => {}
            Message::Pad(signal) => self.send(UserInput::Signal(signal)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        self.remember_size(true);
        let rests = self.rest(now);
        let Some(open) = &self.open else { return };
        if open.granted.is_done {
            event_loop.exit();
        } else if rests {
            event_loop.set_control_flow(ControlFlow::WaitUntil(now + REST));
        } else if now < self.clock.due() {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.due()));
        } else {
            open.window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.finish();
        if self.outcome.is_ok() {
            self.show.ended_well();
        }
        self.open = None;
    }
}
