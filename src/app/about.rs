//! What this is, and who is to be thanked.

use glam::vec2;

use crate::canvas::{Rect, Sprite};
use crate::kit::{Context, Screen};
use crate::ui::{Act, Button, Ui};

const INTRODUCTION: &str = concat!("Popcade ", env!("CARGO_PKG_VERSION"), ": a seaside arcade of popping games.");
const CREDITS: &str = "Free software, under the MIT or Apache-2.0 licence. Lettering in Noto Sans, by Google. \
    Instruments from the Fluid R3 sound font, by Frank Wen.";

pub struct About;

impl Screen for About {
    fn name(&self) -> &'static str {
        "about"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(600.0, 430.0), vec2(490.0, 470.0)), "About");
        ui.canvas.sprite(Sprite::new("arcade/logo", inside.cut_top(116.0, space.gap).fit(vec2(900.0, 260.0))));
        ui.canvas.paragraph(INTRODUCTION, inside.cut_top(ui.view.pick(28.0, 52.0), space.gap), theme.body().centred());
        let footer = inside.cut_bottom(space.control, space.gap);
        ui.canvas.paragraph(CREDITS, inside, theme.small().centred());
        ui.button(Rect::around(footer.centre(), vec2(220.0, space.control)), Button::new("back", "Done").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if act.pressed() == Some("back") {
            cx.close();
        }
    }
}
