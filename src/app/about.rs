//! What this is, how it is played, and who is to be thanked.

use glam::vec2;

use crate::canvas::Rect;
use crate::kit::{Context, Screen};
use crate::ui::{Act, Button, Ui};

const CONTROLS: [(&str, &str); 6] = [
    ("Aim", "Pointer, or Left and Right"),
    ("Fire", "Drag and let go, or Space"),
    ("Swap", "Right button, Down or X"),
    ("Pause", "Esc"),
    ("Restart", "R"),
    ("Full screen", "F11, or Alt+Enter"),
];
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
        let mut inside = ui.dialog(ui.view.centred(vec2(600.0, 540.0), vec2(490.0, 580.0)), "About");
        ui.canvas.paragraph(INTRODUCTION, inside.cut_top(ui.view.pick(28.0, 52.0), space.gap), theme.body().centred());
        let footer = inside.cut_bottom(space.control, space.gap);
        ui.canvas.paragraph(CREDITS, inside.cut_bottom(ui.view.pick(44.0, 62.0), space.gap), theme.small().centred());
        ui.well(inside);
        for (index, (deed, how)) in CONTROLS.into_iter().enumerate() {
            let row = inside.grown(-14.0).cell(1, CONTROLS.len(), 0.0, index);
            ui.canvas.text(deed, row.at(0.01, 0.5), theme.body().coloured(theme.colours.accent));
            ui.canvas.text(how, row.at(0.99, 0.5), theme.body().right());
        }
        ui.button(Rect::around(footer.centre(), vec2(220.0, space.control)), Button::new("back", "Done").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if act.pressed() == Some("back") {
            cx.close();
        }
    }
}
