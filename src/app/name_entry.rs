//! The dialog that asks for a name, a player's or a level's, and replies with it once it is acceptable.

use crate::engine::controls::{Key, UserInput};
use crate::engine::profile::MAX_NAME_CHARACTERS;
use crate::game_api::{NameBackdrop, Reply, Screen, ScreenInfo, ScreenInput, Services};
use crate::ui::{Align, Keyboard, KeyboardAction, Node, Text, TextField, Ui, msg};

/// What is asked for.
pub struct NameRequest {
    pub screen_name: &'static str,
    pub title: Text<'static>,
    /// It stands in the field until typing starts.
    pub offer: String,
    pub max_characters: usize,
    /// Whether a name may hold this character.
    pub allows: fn(char) -> bool,
    pub objection_to: NameObjection,
    pub reply: fn(String) -> Reply,
}

/// Says why a name is not acceptable, if it is not.
type NameObjection = Box<dyn Fn(&str) -> Option<Text<'static>>>;

impl NameRequest {
    pub fn for_player(offer: String, reply: fn(String) -> Reply) -> Self {
        Self {
            screen_name: "name",
            title: msg!("name-of-player"),
            offer,
            max_characters: MAX_NAME_CHARACTERS,
            allows: |_| true,
            objection_to: Box::new(|name| name.trim().is_empty().then_some(msg!("name-is-empty"))),
            reply,
        }
    }
}

pub struct NameEntry {
    request: NameRequest,
    field: TextField,
    keyboard: Keyboard,
    objection: Option<Text<'static>>,
    backdrop: Option<NameBackdrop>,
}

pub enum NameEntryAction {
    Type(UserInput),
    Press(KeyboardAction),
    Accept,
    Cancel,
}

impl NameEntry {
    pub fn new(request: NameRequest) -> Self {
        Self {
            field: TextField::new(request.offer.clone(), request.max_characters),
            keyboard: Keyboard::new(request.allows),
            objection: (request.objection_to)(&request.offer),
            request,
            backdrop: None,
        }
    }

    /// A backdrop hides the screen beneath.
    pub fn with_backdrop(self, backdrop: Option<NameBackdrop>) -> Self {
        Self { backdrop, ..self }
    }

    fn edit(&mut self, input: &UserInput) {
        self.field.edit(input);
        self.objection = (self.request.objection_to)(&self.field.text);
    }
}

impl Screen for NameEntry {
    type Action = NameEntryAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo { input: ScreenInput::Typing, ..ScreenInfo::dialog(self.request.screen_name) }
    }

    fn view<'a>(&'a self, ui: Ui<'a, NameEntryAction>, _cx: &'a Services) -> Node<'a> {
        use NameEntryAction::{Accept, Cancel, Press, Type};
        ui.on_input(|input| TextField::is_typing(input).then(|| Type(input.clone())));
        ui.on_key(Key::Pause, Accept);
        let (theme, style) = (ui.theme, ui.theme.body().centred());
        let advice = match self.objection {
            Some(objection) => ui.label(objection, style.coloured(theme.colours.warning)),
            None if ui.prompts.is_pad() => ui.hint(msg!("name-pad-hint"), style.scaled(0.85)),
            None => ui.label(msg!("name-hint"), theme.small().centred()),
        };
        let buttons = [
            ui.back_button(Cancel, msg!("cancel")),
            ui.button("accept", Accept, msg!("save")).icon("icons/check").primary(),
        ];
        let content = ui
            .column()
            .gap(0.0)
            .child(self.field.view(&ui, self.request.title))
            .child(ui.column().height(44.0).justify(Align::Centre).child(advice))
            .child(self.keyboard.view(ui.map(Press)))
            .child(ui.grid(2).margin_top(theme.space.margin * 0.75).children(buttons));
        ui.dialog(self.request.title, (720.0, 510.0), content)
            .paint(|painter, _| self.backdrop.iter().for_each(|paint| paint(painter)))
    }

    fn act(&mut self, action: NameEntryAction, cx: &mut Services) {
        match action {
            NameEntryAction::Type(input) => {
                self.edit(&input);
                // Enter after typing must save, wherever an arrow key has strayed.
                if !cx.prompts().is_pad() {
                    cx.focus("accept");
                }
            }
            NameEntryAction::Press(key) => self.keyboard.press(key).into_iter().for_each(|input| self.edit(&input)),
            NameEntryAction::Accept if self.objection.is_some() => cx.sound("ui/denied"),
            NameEntryAction::Accept => cx.close_with((self.request.reply)(self.field.text.clone())),
            NameEntryAction::Cancel => cx.close(),
        }
    }
}
