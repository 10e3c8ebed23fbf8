//! A dialog that asks before something is lost. It replies with the name of the chosen button.

use glam::vec2;

use crate::game_api::{Answer, Reply, Screen, Services};
use crate::ui::{Act, Button, Tone, Ui};

pub struct Question {
    title: &'static str,
    text: String,
    way_out: &'static str,
    answers: Vec<Answer>,
}

impl Question {
    /// Cancel comes first and has the focus, unless an answer is primary.
    pub fn new(title: &'static str, text: String, answers: &[Answer]) -> Self {
        Self { title, text, way_out: "Cancel", answers: answers.to_vec() }
    }

    pub fn or_else(self, way_out: &'static str) -> Self {
        Self { way_out, ..self }
    }
}

impl Screen for Question {
    fn name(&self) -> &'static str {
        "question"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (space, style, width) = (ui.theme.space, ui.theme.body().centred(), ui.view.pick(560.0, 490.0));
        let text_height = ui.canvas.paragraph_height(&self.text, width - 2.0 * space.margin, style).min(300.0);
        let size = vec2(width, text_height + 2.0 * space.control + 3.0 * space.margin + space.gap);
        let mut inside = ui.dialog(ui.view.centred(size, size), self.title);
        let footer = inside.cut_bottom(space.control, space.margin);
        ui.canvas.paragraph(&self.text, inside, style);
        let answers = [("back", self.way_out, Tone::Plain)].into_iter().chain(self.answers.iter().copied());
        for (index, (name, label, tone)) in answers.enumerate() {
            ui.button(footer.cell(self.answers.len() + 1, 1, space.gap, index), Button::new(name, label).tone(tone));
        }
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if let Some(choice) = act.pressed() {
            cx.close_with(Reply::Choice(choice));
        }
    }
}
