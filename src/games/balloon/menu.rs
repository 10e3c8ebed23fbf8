//! The start screen: the title and a Start button, among rising balloons.

use glam::vec2;

use super::view::draw_drifting_balloons;
use crate::base::Rect;
use crate::game_api::{GameDef, Launch, Route, Screen, Services, menu};
use crate::ui::{Act, Button, Grouped, Ui};

pub struct BalloonMenu(pub &'static GameDef);

impl Screen for BalloonMenu {
    fn name(&self) -> &'static str {
        "balloon-menu"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.0)
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        (self.0.backdrop)(ui);
        draw_drifting_balloons(ui);
        let mut column = ui.view.centred(vec2(780.0, 540.0), vec2(510.0, 480.0));
        menu::draw_title(self.0, column.cut_top(ui.view.pick(350.0, 260.0), 36.0), ui);
        let place = Rect::around(column.cut_top(92.0, 0.0).centre(), vec2(330.0, 92.0));
        ui.with(ui.canvas.pen.inside(place, place.size.x / 1.4), |ui| {
            ui.button(
                Rect::new(glam::Vec2::ZERO, place.size / 1.4),
                Button::new("start", "Start").icon("icons/play").primary(),
            );
        });
        if let Some(best) = cx.profile.best_in(self.0.name()) {
            let plaque = Rect::around(place.at(0.5, 1.0) + vec2(0.0, 44.0), vec2(220.0, 48.0));
            ui.panel(plaque);
            ui.icon("icons/trophy", plaque.at(0.15, 0.5), 26.0, ui.theme.colours.accent);
            ui.canvas.text(
                format_args!("Best {}", Grouped(best)),
                plaque.at(0.58, 0.5),
                ui.theme.label().centred().within(160.0),
            );
        }
        menu::draw_top_row(&[menu::SETTINGS, menu::HELP, menu::LEVELS], ui);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("start") => cx.try_go(Launch::usual(self.0, &cx.content, &cx.view).map(Route::Play)),
            _ => menu::act(self.0, act, cx),
        }
    }
}
