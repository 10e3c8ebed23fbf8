//! A dialog that asks for a name, and replies with it once it is acceptable.

use glam::vec2;

use crate::engine::controls::{Edge, Key, UserInput};
use crate::engine::profile::MAX_NAME_CHARACTERS;
use crate::game_api::{Reply, Screen, Services};
use crate::ui::{Act, Button, Focus, Keyboard, TextField, Ui};

type Objection = Box<dyn Fn(&str) -> Option<&'static str>>;

pub struct NameEntry {
    title: &'static str,
    field: TextField,
    keyboard: Keyboard,
    objection_to: Objection,
    objection: Option<&'static str>,
}

impl NameEntry {
    pub fn new(
        title: &'static str,
        offer: String,
        max_characters: usize,
        objection_to: impl Fn(&str) -> Option<&'static str> + 'static,
    ) -> Self {
        let objection = objection_to(&offer);
        Self {
            title,
            field: TextField::new(offer, max_characters),
            keyboard: Keyboard::default(),
            objection_to: Box::new(objection_to),
            objection,
        }
    }

    pub fn of_player(offer: String) -> Self {
        let objection = |name: &str| name.trim().is_empty().then_some("Type a name.");
        Self::new("Your name", offer, MAX_NAME_CHARACTERS, objection)
    }

    fn edit(&mut self, input: &UserInput) -> bool {
        let is_typing = self.field.input(input);
        if is_typing {
            self.objection = (self.objection_to)(&self.field.text);
        }
        is_typing
    }
}

impl Screen for NameEntry {
    fn name(&self) -> &'static str {
        "name"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn wants_text(&self) -> bool {
        true
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        if *input == UserInput::Key(Key::Pause, Edge::Down) {
            self.act(Act::Press("accept".into()), cx);
        }
        let is_typing = self.edit(input);
        // Enter after typing must save, wherever an arrow key has strayed.
        if is_typing && !cx.prompts().is_pad() {
            cx.wanted_focus = Some("accept".into());
        }
        is_typing
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (theme, colours, space) = (ui.theme, &ui.theme.colours, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(720.0, 610.0), vec2(510.0, 620.0)), self.title);
        self.field.draw(inside.cut_top(64.0, 0.0), ui);
        let [cancel, accept] = inside.cut_bottom(space.control, space.margin * 0.75).columns(space.gap);
        let (line, style) = (inside.cut_top(44.0, 0.0), theme.body().centred().within(inside.size.x));
        match self.objection {
            Some(objection) => ui.canvas.text(objection, line.centre(), style.coloured(colours.warning)),
            None if ui.prompts.is_pad() => {
                ui.hint("{confirm} types, {erase} erases, {pause} saves", line.centre(), style.scaled(0.85))
            }
            None => ui.canvas.text("Type, or pick the letters.", line.centre(), theme.small().centred()),
        }
        self.keyboard.draw(inside, ui);
        ui.button(cancel, Button::new("back", "Cancel"));
        ui.button(accept, Button::new("accept", "Save").icon("icons/check").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("accept") if self.objection.is_none() => cx.close_with(Reply::Text(self.field.text.clone())),
            Some("accept") => cx.sound("ui/denied"),
            Some("back") => cx.close(),
            _ => {
                if let Act::Press(id) = act
                    && let Some(input) = self.keyboard.press(id)
                {
                    self.edit(&input);
                }
            }
        }
    }
}
