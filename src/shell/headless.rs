//! A shell with no window: the same application, stepped by its caller, with its jobs run on the spot.

use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use glam::{UVec2, Vec2};

use crate::app::App;
use crate::base::DataDir;
use crate::engine::canvas::Canvas;
use crate::engine::controls::{DeviceSignal, Key, KeyEdge, UserInput};
use crate::engine::frame_timer::FrameTimer;
use crate::engine::mods::ModLibrary;
use crate::sim::round::{Action, Control, InputTape, Phase};

/// A frame lasts a whole number of nanoseconds, and a little over two ticks.
pub const FRAME: Duration = Duration::from_nanos(16_666_667);

pub struct Headless {
    pub app: App,
    pub canvas: Canvas,
    pub data: DataDir,
    pub size: UVec2,
}

impl Headless {
    /// The clock starts at 0, so that seeds, and so pictures, are the same every time.
    pub fn new(mods: ModLibrary, data: DataDir, size: UVec2) -> Self {
        let (canvas, mut app) = (Canvas::new(mods.content()), App::new(mods, &data, 0.0));
        app.play_options.teaches = false;
        Self { canvas, app, data, size }
    }

    pub fn frame(&mut self, elapsed: Duration) {
        self.app.frame(elapsed, self.size, &mut self.canvas, &mut FrameTimer::default());
        self.run_jobs();
    }

    pub fn run_jobs(&mut self) {
        for job in self.app.cx.jobs.drain() {
            (job.run)(&self.data);
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.frame(FRAME));
    }

    /// Runs long enough for any fade, and for a job's answer to be taken up.
    pub fn settle(&mut self) {
        self.wait(0.3);
    }

    pub fn screen(&self) -> &'static str {
        self.app.screen_name()
    }

    pub fn session(&self) -> &dyn crate::game_api::Session {
        self.app.session().expect("a round is open")
    }

    /// Runs the open round to exactly this tick, or to its end.
    pub fn play_until(&mut self, tick: u32) {
        if !self.app.is_ready() {
            self.frame(Duration::ZERO);
        }
        while let Some(session) = self.app.session().filter(|session| !session.is_finished() && session.ticks() < tick)
        {
            // Frames are long while the goal is far, and then a tick at a time.
            self.frame(FRAME / 2 * (tick - session.ticks()).saturating_sub(1).clamp(1, 24));
        }
    }

    pub fn key(&mut self, key: Key) {
        self.app.input(UserInput::Key(key, KeyEdge::Down));
        self.app.input(UserInput::Key(key, KeyEdge::Up));
        self.settle();
    }

    pub fn action(&mut self, action: Action) {
        self.key(Key::Action(action));
    }

    /// Presses a button of the first pad.
    pub fn button(&mut self, name: &'static str) {
        [true, false]
            .into_iter()
            .for_each(|down| self.app.input(UserInput::Signal(DeviceSignal::Button { pad: 0, name, down })));
        self.settle();
    }

    pub fn point(&mut self, phase: Phase, pixel: Vec2) {
        self.app.input(UserInput::Pointer { finger: 0, phase, pixel });
    }

    /// The pixel that lies these fractions across and down the control called `id`.
    pub fn within(&self, id: &str, across: f32, down: f32) -> Result<Vec2> {
        let control = self.app.controls().map(|(control, _)| control).find(|control| control.id.to_string() == id);
        Ok(control
            .with_context(|| format!("the screen `{}` has no control `{id}`", self.screen()))?
            .visible
            .at(across, down))
    }

    pub fn click(&mut self, id: &str) -> Result<()> {
        let pixel = self.within(id, 0.5, 0.5)?;
        self.drag(pixel, pixel);
        self.settle();
        Ok(())
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(Phase::Down, from);
        self.point(Phase::Move, to);
        self.point(Phase::Up, to);
    }

    /// Gives the open round the pointer and key presses of `tape`, each at its tick, as a person would.
    pub fn act_out(&mut self, tape: &InputTape) -> Result<()> {
        for timed in &tape.inputs {
            self.play_until(timed.tick);
            self.app.input(match timed.input.control {
                Control::Pointer { finger, phase, at } => {
                    UserInput::Pointer { finger, phase, pixel: self.field_pixel(at.position())? }
                }
                Control::Action { action, down } => {
                    UserInput::Key(Key::Action(action), if down { KeyEdge::Down } else { KeyEdge::Up })
                }
                Control::Axis { .. } | Control::Command { .. } => bail!("`{timed}` cannot be acted out"),
            });
        }
        self.play_until(tape.ticks);
        Ok(())
    }

    pub fn field_pixel(&self, point: Vec2) -> Result<Vec2> {
        let session = self.app.session().context("no round is open")?;
        let field = self.app.field().context("the round has not been drawn")?;
        Ok(session.field_mapping(field).to_window(point))
    }
}
