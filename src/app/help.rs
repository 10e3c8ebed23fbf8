//! A game's rules in brief, and its controls.

use glam::vec2;

use crate::canvas::{Rect, Shape};
use crate::kit::{Context, Entry, Screen};
use crate::ui::{Act, Button, Ui};

const COMMON_CONTROLS: [(&str, &str); 3] = [("Pause", "Esc"), ("Restart", "R"), ("Full screen", "F11, or Alt+Enter")];
const CONTROL_HEIGHT: f32 = 36.0;

pub struct HelpDialog(pub &'static Entry);

impl Screen for HelpDialog {
    fn name(&self) -> &'static str {
        "help"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        let (theme, space, help) = (ui.theme, ui.theme.space, &self.0.help);
        let mut inside = ui.dialog(ui.view.centred(vec2(960.0, 530.0), vec2(490.0, 850.0)), "How to play");
        let footer = inside.cut_bottom(space.control, space.margin * 0.75);
        let rows = help.controls.len() + COMMON_CONTROLS.len();
        let table = if ui.view.is_wide {
            inside.cut_right(400.0, space.margin)
        } else {
            inside.cut_bottom(rows as f32 * CONTROL_HEIGHT + 20.0, space.gap)
        };

        for (index, rule) in help.rules.iter().enumerate() {
            let mut row = inside.cell(1, help.rules.len(), 4.0, index);
            let badge = row.cut_left(40.0, space.gap).centre();
            ui.canvas.shape(Shape::circle(badge, 18.0, theme.colours.primary[0]).down_to(theme.colours.primary[1]));
            ui.canvas.text(index + 1, badge, theme.label().coloured(theme.colours.ink).centred());
            let height = ui.canvas.paragraph_height(rule, row.size.x, theme.body()).min(row.size.y);
            ui.canvas.paragraph(rule, Rect::around(row.centre(), vec2(row.size.x, height + 1.0)), theme.body());
        }
        ui.well(table);
        for (index, (deed, how)) in help.controls.iter().chain(&COMMON_CONTROLS).enumerate() {
            let row = table.grown(-10.0).cell(1, rows, 0.0, index);
            ui.canvas.text(deed, row.at(0.02, 0.5), theme.body().coloured(theme.colours.accent));
            ui.canvas.text(how, row.at(0.98, 0.5), theme.body().right().within(row.size.x * 0.68));
        }
        ui.button(Rect::around(footer.centre(), vec2(220.0, space.control)), Button::new("back", "Done").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if act.pressed() == Some("back") {
            cx.close();
        }
    }
}
