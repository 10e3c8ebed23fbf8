//! The way of an input from the queue to the top screen.

use std::time::Duration;

use arrayvec::ArrayVec;

use super::{App, notices_environment};
use crate::engine::canvas::Canvas;
use crate::engine::controls::{DeviceSignal, Hardware, InputDevice, InputMode, Key, KeyEdge, PhysicalInput, UserInput};
use crate::game_api::{AnyScreen, ScreenInput, ScreenRunner, Services};
use crate::sim::round::Phase;
use crate::ui::msg;

impl App {
    pub(super) fn take_inputs(&mut self, elapsed: Duration, canvas: &mut Canvas) {
        let mode = self.input_mode();
        self.mapper.advance(elapsed.as_secs_f32(), mode, &mut |input| self.inputs.push_back(input));
        // A stall must not count as time in which nobody was there.
        self.cx.host.idle_seconds += elapsed.as_secs_f32().min(0.25);
        while self.stack.top().is_drawn
            && let Some(input) = self.inputs.pop_front()
        {
            self.take_input(&input, canvas);
            self.carry_out_requests();
        }
        self.run_top_screen(canvas, |screen, runner, cx| screen.hold(elapsed, runner, cx));
    }

    /// Deals with the inputs that are the application's own, and gives the rest to the top screen.
    pub(super) fn take_input(&mut self, input: &UserInput, canvas: &mut Canvas) {
        match *input {
            UserInput::Signal(ref signal) => self.map_signal(signal, canvas),
            // The file's screen would cover the room, which would then stand still.
            UserInput::Dropped(_) if self.is_live() => self.cx.complain(msg!("rooms-no-dropping")),
            UserInput::Dropped(ref path) => self.open_dropped_file(path.clone(), canvas),
            UserInput::Key(Key::Fullscreen, KeyEdge::Down) => {
                let fullscreen = !self.cx.settings.fullscreen;
                self.cx.change_settings(move |settings| settings.fullscreen = fullscreen);
            }
            UserInput::Key(Key::ToggleMods, KeyEdge::Down) => self.mods_set_aside.toggle(&self.mods, &mut self.cx),
            UserInput::Key(Key::DismissNotices, KeyEdge::Down) => self.notices.withdraw(|_| true),
            UserInput::Key(Key::Tool(tool), KeyEdge::Down) => self.for_shell.tools.push(tool),
            UserInput::Key(Key::Fullscreen | Key::ToggleMods | Key::DismissNotices | Key::Tool(_), _) => {}
            _ => {
                self.note_player(input);
                let (top, environment) = (self.stack.top_mut(), notices_environment(&self.cx, 0.0));
                let is_taken = self.notices.take_pointer(input, canvas, &mut self.interface, environment)
                    || top.magnifier.take_input(input, &top.focus);
                if !is_taken {
                    self.run_top_screen(canvas, |screen, runner, cx| screen.take_input(input, runner, cx));
                }
            }
        }
    }

    fn run_top_screen(
        &mut self,
        canvas: &mut Canvas,
        run: impl FnOnce(&mut dyn AnyScreen, ScreenRunner, &mut Services),
    ) {
        let (seconds, top) = (self.decoration_seconds(), self.stack.top_mut());
        self.cx.host.viewport = top.viewport(self.cx.viewport().pen.clip.size.as_uvec2(), &self.cx);
        let runner = ScreenRunner { interface: &mut self.interface, canvas, focus: &mut top.focus, seconds };
        run(&mut *top.screen, runner, &mut self.cx);
    }

    /// Keeps track of whether the player is there, and of which device they hold.
    fn note_player(&mut self, input: &UserInput) {
        let host = &mut self.cx.host;
        match *input {
            UserInput::Key(_, KeyEdge::Down) => {
                host.is_unattended = false;
                if self.mapper.device == InputDevice::Pointer {
                    self.mapper.device = InputDevice::Keyboard;
                }
            }
            UserInput::Pointer { phase, pixel, .. } => {
                host.is_unattended &= phase != Phase::Up;
                self.mapper.device = InputDevice::Pointer;
                self.live.point(pixel, phase == Phase::Down || (phase == Phase::Move && self.live.pointer_down));
            }
            UserInput::FocusLost => {
                host.is_unattended = true;
                self.mapper.forget_presses();
                self.live.keys.held = Default::default();
            }
            _ => {}
        }
        (host.device, host.pad_brand, host.idle_seconds) = (self.mapper.device, self.mapper.brand(), 0.0);
    }

    fn input_mode(&self) -> InputMode {
        match self.stack.top().info().input {
            ScreenInput::Menu | ScreenInput::Typing => InputMode::Menu,
            ScreenInput::Playing { people: ..=1 } => InputMode::Play,
            ScreenInput::Playing { people: 2 } => InputMode::SharedKeyboard,
            ScreenInput::Playing { people } => InputMode::Party(people),
            ScreenInput::Listening => InputMode::Listening,
        }
    }

    /// Puts what a key, button or stick is bound to at the front of the queue.
    fn map_signal(&mut self, signal: &DeviceSignal, canvas: &mut Canvas) {
        let mode = self.input_mode();
        if let DeviceSignal::Key { name, edge, .. } = *signal {
            self.live.keys.set(&name, edge != KeyEdge::Up);
        }
        match *signal {
            DeviceSignal::Key { name, legend: Some(typed), edge: KeyEdge::Down } => {
                let (bindings, key) =
                    (&self.cx.settings.controls, PhysicalInput { hardware: Hardware::Keyboard, name });
                let is_bound = bindings.action_of(key, mode == InputMode::SharedKeyboard).is_some();
                if let Some(legend) =
                    bindings.correction(&name, typed).filter(|_| is_bound || mode == InputMode::Listening)
                {
                    self.cx.change_settings(move |settings| {
                        _ = settings.controls.legends.insert(name.to_string(), legend)
                    });
                }
            }
            DeviceSignal::Plugged { is_newly_connected: true, .. } => self.cx.announce(msg!("notice-pad-ready")),
            DeviceSignal::Unplugged { .. } => {
                self.cx.announce(msg!("notice-pad-gone"));
                if matches!(self.mapper.device, InputDevice::Pad(_)) {
                    self.run_top_screen(canvas, |screen, runner, cx| {
                        screen.take_input(&UserInput::FocusLost, runner, cx)
                    });
                }
            }
            _ => {}
        }
        let mut inputs = ArrayVec::<_, 32>::new();
        self.mapper.map(signal, &self.cx.settings.controls, mode, &mut |input| _ = inputs.try_push(input));
        if let Some(seat) = self.mapper.newly_seated.take() {
            self.cx.announce(msg!("together-pad-joined", player = seat + 1));
        }
        inputs.into_iter().rev().for_each(|input| self.inputs.push_front(input));
        (self.cx.host.device, self.cx.host.pad_brand) = (self.mapper.device, self.mapper.brand());
    }
}
