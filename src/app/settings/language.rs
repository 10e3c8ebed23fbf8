//! The list of languages, each in its own name. Choosing one switches at once.

use crate::engine::content::{ContentChanges, FileKind};
use crate::game_api::{Screen, ScreenInfo, Services};
use crate::ui::{Catalogue, Language, Node, Text, Ui, msg};

pub struct LanguageDialog(Vec<(Language, String)>);

pub enum LanguageAction {
    /// A tag, or nothing for the system's language.
    Choose(&'static str),
    Close,
}

impl LanguageDialog {
    pub fn new(cx: &Services) -> Self {
        let named = |language| (language, Catalogue::own_name(language, &cx.content));
        Self(Language::all(&cx.content).into_iter().map(named).collect())
    }
}

impl Screen for LanguageDialog {
    type Action = LanguageAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("language")
    }

    fn view<'a>(&'a self, ui: Ui<'a, LanguageAction>, cx: &'a Services) -> Node<'a> {
        let (follows_system, shown) = (cx.settings.language.is_empty(), cx.catalogue.language());
        let choices = self.0.iter().map(|(language, name)| {
            let (tag, is_chosen) = (language.tag(), *language == shown && !follows_system);
            ui.tab(tag, LanguageAction::Choose(tag), Text::Verbatim(name), is_chosen).focused_first(is_chosen)
        });
        let system = ui.tab("system", LanguageAction::Choose(""), msg!("language-of-system"), follows_system);
        let content = ui
            .column()
            .child(system.icon("icons/globe"))
            .child(ui.grid((3, 2)).gap(8.0).children(choices))
            .child(ui.paragraph(msg!("language-note"), ui.theme.small().centred()))
            .child(ui.back_button(LanguageAction::Close, msg!("done")).icon("icons/check"));
        ui.dialog(msg!("language"), (800.0, 500.0), content)
    }

    fn act(&mut self, action: LanguageAction, cx: &mut Services) {
        match action {
            LanguageAction::Choose(tag) => cx.change_settings(move |settings| settings.language = tag.to_owned()),
            LanguageAction::Close => cx.close(),
        }
    }

    fn reload(&mut self, changes: &ContentChanges, cx: &mut Services) {
        if changes.has_kind(FileKind::Text) {
            *self = Self::new(cx);
        }
    }
}
