//! The way of an input from the queue to the top screen.

use std::sync::Arc;
use std::time::Duration;

use arrayvec::ArrayVec;

use super::{App, mods, settings};
use crate::engine::controls::{Device, DeviceSignal, Edge, Hardware, InputMode, Key, PhysicalInput, UserInput};
use crate::engine::render::GpuList;
use crate::sim::round::Phase;
use crate::ui::Act;

impl App {
    /// Tells the settings screen, if it is open, which GPUs the player can choose among.
    pub fn list_gpus(&mut self, gpus: &Arc<GpuList>) {
        if self.stack.top().screen.name() == settings::NAME {
            self.offer(&UserInput::Gpus(gpus.clone()));
        }
    }

    pub(super) fn take_inputs(&mut self, elapsed: Duration) {
        let mode = self.mode();
        self.mapper.advance(elapsed.as_secs_f32(), mode, &mut |input| self.inputs.push_back(input));
        // Input for a screen that has not drawn its controls yet waits for the next frame.
        while self.stack.top().is_drawn
            && let Some(input) = self.inputs.pop_front()
        {
            self.take(&input);
            self.make_moves();
        }
    }

    pub(super) fn take(&mut self, input: &UserInput) {
        match *input {
            UserInput::Signal(ref signal) => return self.map(signal),
            UserInput::Key(Key::Fullscreen, Edge::Down) => {
                let fullscreen = !self.cx.settings.fullscreen;
                return self.cx.change_settings(move |settings| settings.fullscreen = fullscreen);
            }
            UserInput::Key(Key::ToggleMods, Edge::Down) => return self.bypass.toggle(&mut self.cx),
            UserInput::Key(Key::Tool(tool), Edge::Down) => return self.tools.push(tool),
            UserInput::Key(Key::Fullscreen | Key::ToggleMods | Key::Tool(_), _) => return,
            UserInput::Dropped(ref path) if crate::engine::mods::is_zip(path) => {
                self.take(&UserInput::FocusLost);
                return mods::install(path.clone(), &mut self.cx);
            }
            UserInput::Dropped(ref path) => return self.open_dropped(path.clone()),
            UserInput::Key(_, Edge::Down) if self.mapper.device == Device::Pointer => {
                self.mapper.device = Device::Keyboard;
            }
            UserInput::Pointer { phase, pixel, .. } => {
                self.mapper.device = Device::Pointer;
                self.pointer = (pixel, phase == Phase::Down || (phase == Phase::Move && self.pointer.1));
            }
            UserInput::FocusLost => self.mapper.forget_presses(),
            _ => {}
        }
        self.cx.device = (self.mapper.device, self.mapper.brand());
        self.offer(input);
    }

    fn offer(&mut self, input: &UserInput) {
        let top = self.stack.top_mut();
        if top.screen.input(input, &top.focus, &mut self.cx) {
            return;
        }
        let Some(act) = top.focus.input(input, &self.cx.view) else { return };
        match act {
            _ if act.pressed() == Some("back") => self.cx.sound("ui/back"),
            Act::Press(_) | Act::Step(..) => self.cx.sound("ui/press"),
            Act::Focused(_) => self.cx.sound("ui/move"),
            _ => {}
        }
        top.screen.act(act, &mut self.cx);
    }

    fn mode(&self) -> InputMode {
        match &self.stack.top().screen {
            screen if screen.is_listening() => InputMode::Listening,
            screen => {
                [InputMode::Menu, InputMode::Play, InputMode::SharedKeyboard][usize::from(screen.people_playing())]
            }
        }
    }

    fn map(&mut self, signal: &DeviceSignal) {
        let mode = self.mode();
        match *signal {
            DeviceSignal::Key { name, legend: Some(typed), edge: Edge::Down } => {
                let bindings = &self.cx.settings.controls;
                let is_bound = bindings
                    .action_of(PhysicalInput { hardware: Hardware::Keyboard, name }, mode == InputMode::SharedKeyboard)
                    .is_some();
                if let Some(legend) =
                    bindings.correction(&name, typed).filter(|_| is_bound || mode == InputMode::Listening)
                {
                    self.cx.change_settings(move |settings| {
                        _ = settings.controls.legends.insert(name.to_string(), legend)
                    });
                }
            }
            DeviceSignal::Plugged { is_news: true, .. } => self.cx.announce("A gamepad is ready."),
            DeviceSignal::Unplugged { .. } => {
                self.cx.announce("A gamepad has gone.");
                if matches!(self.mapper.device, Device::Pad(_)) {
                    self.offer(&UserInput::FocusLost);
                }
            }
            _ => {}
        }
        let mut inputs = ArrayVec::<_, 32>::new();
        self.mapper.map(signal, &self.cx.settings.controls, mode, &mut |input| _ = inputs.try_push(input));
        inputs.into_iter().rev().for_each(|input| self.inputs.push_front(input));
        self.cx.device = (self.mapper.device, self.mapper.brand());
    }
}
