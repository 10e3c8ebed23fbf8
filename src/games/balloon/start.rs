//! The start screen: the title and a Start button.

use glam::vec2;

use crate::canvas::Rect;
use crate::kit::{Context, Entry, Launch, Route, Screen, menu};
use crate::ui::{Act, Button, Ui};

pub struct Start(pub &'static Entry);

impl Screen for Start {
    fn name(&self) -> &'static str {
        "balloon-menu"
    }

    fn game(&self) -> Option<&'static Entry> {
        Some(self.0)
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        (self.0.backdrop)(ui);
        let mut column = ui.view.centred(vec2(780.0, 540.0), vec2(510.0, 480.0));
        menu::draw_title(self.0, column.cut_top(ui.view.pick(350.0, 260.0), 36.0), ui);
        let place = Rect::around(column.cut_top(92.0, 0.0).centre(), vec2(330.0, 92.0));
        ui.with(ui.canvas.pen.inside(place, place.size.x / 1.4), |ui| {
            ui.button(
                Rect::new(glam::Vec2::ZERO, place.size / 1.4),
                Button::new("start", "Start").icon("icons/play").primary(),
            );
        });
        menu::draw_top_row(&[menu::SETTINGS, menu::HELP, menu::LEVELS], ui);
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act.pressed() {
            Some("start") => cx.try_go(Launch::usual(self.0, &cx.content, &cx.view).map(Route::Play)),
            _ => menu::act(self.0, act, cx),
        }
    }
}
