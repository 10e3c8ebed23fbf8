//! The question after a crash with mods on. They are off until it is answered.

use super::switch;
use crate::engine::mods::{Mod, ModLibrary};
use crate::game_api::{Screen, ScreenInfo, Services};
use crate::ui::{Node, Ui, msg};

const MAX_TITLES: usize = 6;

pub struct CrashQuestion {
    library: ModLibrary,
    /// The mods that were on.
    suspects: Vec<Mod>,
    titles: String,
}

impl CrashQuestion {
    /// There is none unless the last run died with mods on.
    pub fn new(library: &ModLibrary) -> Option<Self> {
        let suspects = library.suspects();
        let titles = Vec::from_iter(suspects.iter().take(MAX_TITLES).map(Mod::title)).join(", ");
        (!suspects.is_empty()).then(|| Self { library: library.clone(), suspects, titles })
    }
}

impl Screen for CrashQuestion {
    /// Whether the mods are to be on.
    type Action = bool;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("crash-offer")
    }

    fn view<'a>(&'a self, ui: Ui<'a, bool>, _cx: &'a Services) -> Node<'a> {
        let others = self.suspects.len().saturating_sub(MAX_TITLES);
        let text = msg!("mods-crash-question", mods = &self.titles, others = others);
        let answers = [
            ui.back_button(false, msg!("mods-crash-leave-off")),
            ui.button("switch-on", true, msg!("mods-crash-switch-on")),
        ];
        let content = ui
            .column()
            .gap(ui.theme.space.margin)
            .child(ui.paragraph(text, ui.theme.body().centred()).max_height(300.0))
            .child(ui.row().wrap().children(answers.map(|answer| answer.share(1.0))));
        ui.dialog(msg!("mods-crash-title"), (560.0, 490.0), content)
    }

    fn act(&mut self, are_on: bool, cx: &mut Services) {
        self.suspects.iter().for_each(|suspect| switch(&self.library, suspect, are_on, cx));
        cx.close();
    }
}
