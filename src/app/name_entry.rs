//! A dialog that asks for a name, and replies with it once it is acceptable.

use glam::vec2;
use unicode_normalization::UnicodeNormalization;

use crate::canvas::{Rect, Shape, ease};
use crate::kit::{Context, Reply, Screen};
use crate::ui::{Act, Button, Edge, Focus, Key, Ui, UserInput};

const MAX_PLAYER_CHARACTERS: usize = 16;

type Objection = Box<dyn Fn(&str) -> Option<&'static str>>;

pub struct NameEntry {
    title: &'static str,
    text: String,
    /// The offered name goes as a whole when typing starts.
    is_offer: bool,
    max_characters: usize,
    objection_to: Objection,
    objection: Option<&'static str>,
}

impl NameEntry {
    /// With an `offer` that is acceptable as it is, the dialog needs no keyboard.
    pub fn new(
        title: &'static str,
        offer: String,
        max_characters: usize,
        objection_to: impl Fn(&str) -> Option<&'static str> + 'static,
    ) -> Self {
        let objection = objection_to(&offer);
        Self { title, text: offer, is_offer: true, max_characters, objection_to: Box::new(objection_to), objection }
    }

    pub fn of_player(cx: &Context) -> Self {
        let objection = |name: &str| name.trim().is_empty().then_some("Type a name.");
        Self::new("Your name", cx.profile.player.clone(), MAX_PLAYER_CHARACTERS, objection)
    }

    fn edit(&mut self, edit: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
        edit(&mut self.text);
        self.text = self.text.nfc().take(self.max_characters).collect();
        self.objection = (self.objection_to)(&self.text);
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
        match *input {
            UserInput::Typed(c) => self.edit(|text| text.push(c)),
            UserInput::Key(Key::Backspace | Key::Delete, Edge::Down | Edge::Repeat) => self.edit(|text| _ = text.pop()),
            _ => return false,
        }
        // Enter after typing must save, wherever an arrow key has strayed.
        cx.wanted_focus = Some("accept".into());
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Context) {
        let (theme, colours, space) = (ui.theme, &ui.theme.colours, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(540.0, 290.0), vec2(490.0, 290.0)), self.title);
        let field = inside.cut_top(64.0, 0.0);
        ui.well(field);
        ui.canvas.shape(Shape::rounded(field, 14.0, colours.accent.faded(0.7)).outline(2.0));
        let style = theme.label().scaled(theme.sizes.heading / theme.sizes.label).centred().within(field.size.x - 40.0);
        let lettering = Rect::around(field.centre(), vec2(ui.canvas.text_width(&self.text, style) + 6.0, 38.0));
        if self.is_offer {
            ui.canvas.shape(Shape::rounded(lettering.grown(3.0), 6.0, colours.button[1]));
        } else {
            let blink = (0.8 + ease::wave(ui.seconds)).clamp(0.0, 1.0);
            ui.canvas.shape(Shape::line(
                lettering.at(1.0, 0.1),
                lettering.at(1.0, 0.9),
                3.0,
                colours.focus.faded(blink),
            ));
        }
        ui.canvas.text(&self.text, field.centre(), style);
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
            Some("accept") if self.objection.is_none() => cx.close_with(Reply::Text(self.text.clone())),
            Some("accept") => cx.sound("ui/denied"),
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
