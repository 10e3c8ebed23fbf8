//! A dialog that asks for a name, and replies with it once it is acceptable.

use glam::vec2;

use crate::kit::{Context, Reply, Screen};
use crate::profile::MAX_NAME_CHARACTERS;
use crate::ui::{Act, Button, Focus, TextField, Ui, UserInput};

type Objection = Box<dyn Fn(&str) -> Option<&'static str>>;

pub struct NameEntry {
    title: &'static str,
    field: TextField,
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
        Self { title, field: TextField::new(offer, max_characters), objection_to: Box::new(objection_to), objection }
    }

    pub fn of_player(cx: &Context) -> Self {
        let objection = |name: &str| name.trim().is_empty().then_some("Type a name.");
        Self::new("Your name", cx.profile.player.clone(), MAX_NAME_CHARACTERS, objection)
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

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Context) -> bool {
        if !self.field.input(input) {
            return false;
        }
        self.objection = (self.objection_to)(&self.field.text);
        // Enter after typing must save, wherever an arrow key has strayed.
        cx.wanted_focus = Some("accept".into());
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        let (theme, colours, space) = (ui.theme, &ui.theme.colours, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(540.0, 290.0), vec2(490.0, 290.0)), self.title);
        self.field.draw(inside.cut_top(64.0, 0.0), ui);
        let [cancel, accept] = inside.cut_bottom(space.control, 0.0).columns(space.gap);
        ui.canvas.text(
            self.objection.unwrap_or_default(),
            inside.centre(),
            theme.body().coloured(colours.warning).centred(),
        );
        ui.button(cancel, Button::new("back", "Cancel"));
        ui.button(accept, Button::new("accept", "Save").icon("icons/check").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act.pressed() {
            Some("accept") if self.objection.is_none() => cx.close_with(Reply::Text(self.field.text.clone())),
            Some("accept") => cx.sound("ui/denied"),
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
