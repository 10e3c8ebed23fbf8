//! A game's rules in three moving pictures, and its controls. It also comes up by itself on first play.

mod lesson_player;
mod pieces;

use std::time::Duration;

pub use lesson_player::LessonPlayer;
pub use pieces::{PiecesDialog, teach_new_pieces};

use crate::game_api::{GameDef, Route, Screen, ScreenInfo, Services};
use crate::ui::{Node, Ui, msg};

pub struct HelpDialog {
    game: &'static GameDef,
    players: Vec<LessonPlayer>,
    /// A round waits behind it.
    is_first_play: bool,
}

pub enum HelpAction {
    ChangeKeys,
    ShowPieces,
    Close,
}

/// Opens the help if the player has never been shown it for `game`.
pub fn teach_once(game: &'static GameDef, cx: &mut Services) {
    if !cx.profile.games.get(game.name()).is_some_and(|record| record.taught) {
        cx.change_profile(|profile| profile.game_mut(game.name()).taught = true);
        cx.open(HelpDialog::new(game, true));
    }
}

impl HelpDialog {
    pub fn new(game: &'static GameDef, is_first_play: bool) -> Self {
        let players = game.help.lessons.iter().map(|lesson| LessonPlayer::new(game, lesson)).collect();
        Self { game, players, is_first_play }
    }
}

impl Screen for HelpDialog {
    type Action = HelpAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("help")
    }

    fn view<'a>(&'a self, ui: Ui<'a, HelpAction>, cx: &'a Services) -> Node<'a> {
        let (theme, help) = (ui.theme, &self.game.help);
        let cards = self.players.iter().map(|player| player.card(&ui, cx));
        let done = match self.is_first_play {
            true => ui.back_button(HelpAction::Close, msg!("help-play")).icon("icons/play"),
            false => ui.back_button(HelpAction::Close, msg!("done")),
        };
        let change_keys = ui.button("controls", HelpAction::ChangeKeys, msg!("change-keys")).icon("icons/keyboard");
        // A newcomer meets the pieces one by one, in the levels that have them.
        let has_pieces = !help.pieces.is_empty() && !self.is_first_play;
        let pieces = ui.button("pieces", HelpAction::ShowPieces, msg!("pieces")).icon("icons/sparkle");
        let (count, width) = if has_pieces { (3, 684.0) } else { (2, 452.0) };
        let buttons = ui.grid(count).up_to_width(width).child(change_keys).child(pieces.shown(has_pieces));
        let content = ui
            .column()
            .child(ui.grid((3, 1)).gap((22.0, 8.0)).children(cards))
            .child(ui.paragraph(help.more, theme.small().centred()))
            .child(help.controls_table(&ui, (true, false)))
            .child(buttons.child(done.primary()));
        ui.dialog(msg!("how-to-play"), (1060.0, 500.0), content)
    }

    fn act(&mut self, action: HelpAction, cx: &mut Services) {
        match action {
            HelpAction::ChangeKeys => cx.go(Route::Controls),
            HelpAction::ShowPieces => cx.go(Route::Pieces(self.game)),
            HelpAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Services) {
        self.players.iter_mut().for_each(|player| player.advance(elapsed));
    }
}
