//! What this is, and who is to be thanked.

use glam::vec2;

use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{Screen, Services};
use crate::games;
use crate::ui::{Act, Button, Ui};

const INTRODUCTION: &str = concat!("Popcade ", env!("CARGO_PKG_VERSION"), ": a seaside arcade of popping games.");
const CREDITS: [(&str, &str); 3] = [
    ("Free software", "Under MIT or Apache-2.0"),
    ("Lettering", "Noto Sans, by Google"),
    ("Instruments", "Fluid R3, by Frank Wen"),
];

pub struct AboutDialog;

impl Screen for AboutDialog {
    fn name(&self) -> &'static str {
        "about"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(860.0, 620.0), vec2(500.0, 800.0)), "About");
        let logo = inside.cut_top(ui.view.pick(170.0, 140.0), 0.0).fit(vec2(900.0, 260.0));
        ui.canvas.shape(Shape::glow(logo.centre(), 200.0, theme.colours.accent.faded(0.2)));
        ui.canvas.sprite(Sprite::new("arcade/logo", logo));
        ui.canvas.paragraph(INTRODUCTION, inside.cut_top(ui.view.pick(30.0, 54.0), 4.0), theme.body().centred());
        let footer = inside.cut_bottom(space.control, space.gap);
        let credits = inside.cut_bottom(ui.view.pick(96.0, 190.0), space.gap);
        let columns = ui.view.pick(games::ALL.len(), 3);
        let pitch = inside.cell(columns, games::ALL.len().div_ceil(columns), 0.0, 0).size;
        for (row, games) in games::ALL.chunks(columns).enumerate() {
            for (column, game) in games.iter().enumerate() {
                let place = vec2(column as f32 - (games.len() - 1) as f32 / 2.0, row as f32 + 0.5);
                let bob = vec2(0.0, 4.0 * ease::wave(ui.seconds * 0.3 + place.x * 0.2));
                let area = Rect::around(inside.at(0.5, 0.0) + pitch * place + bob, pitch - 8.0);
                ui.canvas.sprite(Sprite::new(game.title_sprite, area.fit(vec2(20.0, 9.0))));
            }
        }
        for (index, (heading, words)) in CREDITS.into_iter().enumerate() {
            let card = if ui.view.is_wide { credits.cell(3, 1, 8.0, index) } else { credits.cell(1, 3, 6.0, index) };
            ui.well(card);
            ui.canvas.text(heading, card.at(0.5, 0.32), theme.body().coloured(theme.colours.accent).centred());
            ui.canvas.text(words, card.at(0.5, 0.7), theme.small().centred().within(card.size.x - 14.0));
        }
        ui.button(Rect::around(footer.centre(), vec2(220.0, space.control)), Button::new("back", "Done").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if act.pressed() == Some("back") {
            cx.close();
        }
    }
}
