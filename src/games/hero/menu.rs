//! Bubble Hero's own menu.

use glam::vec2;

use super::rules::BubbleKind;
use super::view::Piece;
use crate::base::{Rect, ease};
use crate::game_api::{GameDef, PieceLayer, Route, Screen, Services, menu};
use crate::ui::{Act, Button, Ui};

const DRIFTING_BUBBLES: usize = 14;

pub struct HeroMenu(pub &'static GameDef);

impl Screen for HeroMenu {
    fn name(&self) -> &'static str {
        "hero-menu"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.0)
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        (self.0.backdrop)(ui);
        draw_drifting_bubbles(ui, cx);
        let space = ui.theme.space;
        let mut column = ui.view.centred(vec2(640.0, 620.0), vec2(510.0, 700.0));
        menu::draw_title(self.0, column.cut_top(300.0, ui.view.pick(40.0, 70.0)), ui);

        let mut buttons = Rect::around(column.centre(), vec2(380.0, column.size.y));
        ui.button(
            buttons.cut_top(76.0, space.margin * 0.75),
            Button::new("start", "Start").icon("icons/play").primary(),
        );
        ui.button(buttons.cut_top(64.0, space.margin * 0.75), Button::new("design", "Design").icon("icons/design"));
        let [settings, about] = buttons.cut_top(space.control, 0.0).columns(space.margin * 0.75);
        ui.button(settings, Button::new("settings", "Settings").icon("icons/settings"));
        ui.button(about, Button::new("about", "About").icon("icons/about"));
        menu::draw_top_row(&[menu::HELP], ui);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("start") => cx.go(Route::Gallery(self.0)),
            Some("design") => cx.go(Route::Designer(self.0, None)),
            Some("about") => cx.go(Route::About),
            _ => menu::act(self.0, act, cx),
        }
    }
}

/// They rise along both sides, clear of the buttons.
fn draw_drifting_bubbles(ui: &mut Ui, cx: &Services) {
    let (area, band) = (ui.view.area.grown(40.0), ui.view.pick(0.24, 0.09));
    for layer in PieceLayer::ALL {
        for index in 0..DRIFTING_BUBBLES {
            let scatter = |step: f32| (index as f32 * step).fract();
            let rise = (scatter(0.383) + ui.seconds * (0.012 + 0.016 * scatter(0.71))).fract();
            let across = 0.05 + band * scatter(0.618) + 0.008 * ease::wave(ui.seconds * 0.15 + scatter(0.29));
            let centre = area.at(if index % 2 == 0 { across } else { 1.0 - across }, 1.0 - rise);
            let kind = [
                BubbleKind::Blue,
                BubbleKind::Red,
                BubbleKind::Yellow,
                BubbleKind::Star,
                BubbleKind::Green,
                BubbleKind::Blue,
                BubbleKind::Bomb,
            ][index % 7];
            Piece { size: 30.0 + 42.0 * scatter(0.71), ..Piece::new(kind, centre) }.draw(
                ui.canvas,
                layer,
                &cx.settings,
            );
        }
    }
}
