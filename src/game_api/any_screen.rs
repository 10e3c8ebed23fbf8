//! A screen with the type of its actions erased, as the screen stack holds it.

use std::time::Duration;

use super::{Reply, Screen, ScreenInfo, Services, Session};
use crate::engine::canvas::Canvas;
use crate::engine::content::ContentChanges;
use crate::engine::controls::UserInput;
use crate::ui::{Focus, Interface, Response};

/// What running a screen's description takes.
pub struct ScreenRunner<'a> {
    pub interface: &'a mut Interface,
    pub canvas: &'a mut Canvas,
    pub focus: &'a mut Focus,
    /// For decoration.
    pub seconds: f32,
}

pub trait AnyScreen {
    fn info(&self) -> ScreenInfo;
    fn session(&self) -> Option<&dyn Session>;
    fn draw(&self, runner: ScreenRunner, cx: &Services);
    fn take_input(&mut self, input: &UserInput, runner: ScreenRunner, cx: &mut Services);
    /// Lets a press of the pointer grow longer.
    fn hold(&mut self, elapsed: Duration, runner: ScreenRunner, cx: &mut Services);
    fn take_reply(&mut self, reply: Reply, cx: &mut Services);
    fn update(&mut self, elapsed: Duration, cx: &mut Services);
    fn idle(&mut self, elapsed: Duration, cx: &mut Services);
    fn reload(&mut self, changes: &ContentChanges, cx: &mut Services);
    fn close(&mut self, cx: &mut Services);
}

pub fn boxed_screen(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(ErasedScreen(screen))
}

struct ErasedScreen<S>(S);

impl<S: Screen> ErasedScreen<S> {
    fn carry_out(&mut self, Response { action, sound }: Response<S::Action>, cx: &mut Services) {
        sound.into_iter().for_each(|sound| cx.sound(sound));
        action.into_iter().for_each(|action| self.0.act(action, cx));
    }
}

impl<S: Screen> AnyScreen for ErasedScreen<S> {
    fn info(&self) -> ScreenInfo {
        self.0.info()
    }

    fn session(&self) -> Option<&dyn Session> {
        self.0.session()
    }

    fn draw(&self, ScreenRunner { interface, canvas, focus, seconds }: ScreenRunner, cx: &Services) {
        interface.draw(canvas, focus, cx.environment(seconds), |ui| self.0.view(ui, cx));
    }

    fn take_input(&mut self, input: &UserInput, runner: ScreenRunner, cx: &mut Services) {
        let ScreenRunner { interface, canvas, focus, seconds } = runner;
        let response = interface.respond(input, canvas, focus, cx.environment(seconds), |ui| self.0.view(ui, cx));
        self.carry_out(response, cx);
    }

    fn hold(&mut self, elapsed: Duration, runner: ScreenRunner, cx: &mut Services) {
        let (ScreenRunner { interface, canvas, focus, seconds }, held) = (runner, elapsed.as_secs_f32());
        let response = interface.advance(held, canvas, focus, cx.environment(seconds), |ui| self.0.view(ui, cx));
        self.carry_out(response, cx);
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Services) {
        // A dropped file can put another screen under a dialog, and the reply is then for nobody.
        if let Ok(action) = reply.0.downcast() {
            self.0.act(*action, cx);
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.0.update(elapsed, cx);
    }

    fn idle(&mut self, elapsed: Duration, cx: &mut Services) {
        self.0.idle(elapsed, cx);
    }

    fn reload(&mut self, changes: &ContentChanges, cx: &mut Services) {
        self.0.reload(changes, cx);
    }

    fn close(&mut self, cx: &mut Services) {
        self.0.close(cx);
    }
}
