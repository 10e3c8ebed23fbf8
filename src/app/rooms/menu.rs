//! The dialog that Pause opens in a match. The match goes on beneath it.

use super::emotes;
use crate::engine::controls::Key;
use crate::game_api::{GameDef, Reply, Route, Screen, ScreenInfo, Services};
use crate::room::messages::Emote;
use crate::ui::{Node, Tone, Ui, msg};

pub struct MatchMenu {
    pub game: &'static GameDef,
    pub reply: fn(MatchChoice) -> Reply,
}

#[derive(Clone, Copy)]
pub enum MatchChoice {
    Emote(Emote),
    Leave,
}

pub enum MatchMenuAction {
    Choose(MatchChoice),
    Help,
    Settings,
    Close,
}

impl Screen for MatchMenu {
    type Action = MatchMenuAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("room-menu")
    }

    fn view<'a>(&'a self, ui: Ui<'a, MatchMenuAction>, _cx: &'a Services) -> Node<'a> {
        use MatchMenuAction::{Choose, Close, Help, Settings};
        ui.on_key(Key::Pause, Close);
        let others = [
            ui.button("help", Help, msg!("how-to-play")).icon("icons/help"),
            ui.button("settings", Settings, msg!("settings")).icon("icons/settings"),
        ];
        let content = ui
            .column()
            .child(ui.back_button(Close, msg!("rooms-back-to-match")).icon("icons/play").primary().height(68.0))
            .child(emotes::bar(ui.map(|emote| Choose(MatchChoice::Emote(emote))), 66.0).centred())
            .child(ui.grid(2).children(others))
            .child(
                ui.button("leave", Choose(MatchChoice::Leave), msg!("rooms-leave"))
                    .icon("icons/home")
                    .tone(Tone::Danger),
            );
        ui.dialog(msg!("rooms-match-goes-on"), (560.0, 490.0), content)
    }

    fn act(&mut self, action: MatchMenuAction, cx: &mut Services) {
        match action {
            MatchMenuAction::Choose(choice) => cx.close_with((self.reply)(choice)),
            MatchMenuAction::Help => cx.go(Route::Help(self.game)),
            MatchMenuAction::Settings => cx.go(Route::Settings),
            MatchMenuAction::Close => cx.close(),
        }
    }
}
