//! The dialog that holds a round still.

use std::time::Duration;

use glam::vec2;

use super::help::PiecesDialog;
use crate::engine::content::ContentChanges;
use crate::engine::controls::Key;
use crate::game_api::{
    AnyLevel, GameDef, PieceLesson, Reply, RoundChoice, Route, Screen, ScreenInfo, ScreenKind, Services, menu,
};
use crate::ui::{Align, Node, Text, Ui, msg};

pub struct Pause {
    game: &'static GameDef,
    level_name: String,
    tip: String,
    /// The lessons on this level's pieces.
    pieces: Vec<&'static PieceLesson>,
    score: i64,
    reply: fn(RoundChoice) -> Reply,
    /// It has shrunk to one button, since a file was saved in another window and the round is what the player wants to
    /// see.
    is_aside: bool,
}

pub enum PauseAction {
    Resume,
    Help,
    Pieces,
    Settings,
    Choose(RoundChoice),
}

impl Pause {
    pub fn new(game: &'static GameDef, level: &dyn AnyLevel, score: i64, reply: fn(RoundChoice) -> Reply) -> Self {
        let pieces = game.help.lessons_on(&level.features());
        let (level_name, tip) = (level.about().name.clone(), level.about().tip.clone());
        Self { game, level_name, tip, pieces, score, reply, is_aside: false }
    }
}

impl Screen for Pause {
    type Action = PauseAction;

    fn info(&self) -> ScreenInfo {
        let kind = if self.is_aside { ScreenKind::Dialog } else { ScreenKind::PausingDialog };
        ScreenInfo { kind, ..ScreenInfo::dialog("pause") }
    }

    fn view<'a>(&'a self, ui: Ui<'a, PauseAction>, cx: &'a Services) -> Node<'a> {
        use PauseAction::{Choose, Help, Pieces, Resume, Settings};
        let (theme, space) = (ui.theme, ui.theme.space);
        ui.on_back(Resume);
        ui.on_key(Key::Pause, Resume);
        let resume = ui.button("resume", Resume, msg!("pause-resume")).icon("icons/play").primary();
        if self.is_aside {
            // Games keep their figures in the corners.
            return ui.column().child(resume.without_caption().margin(space.gap).inside(1.0, 0.7));
        }
        let picture = ui.picture("arcade/deckchair", vec2(360.0, 300.0)).size((vec2(360.0, 0.0), vec2(0.0, 290.0)));
        let figures = ui
            .column()
            .gap(0.0)
            .grow()
            .justify(Align::Centre)
            .child(ui.readout(Text::Authored(&self.level_name), theme.body().centred()))
            .child(ui.readout(self.score, theme.gilded(theme.sizes.heading).centred()));
        let standing = ui.row().well().padding(10.0).min_height(92.0);
        let others = [
            ui.button("retry", Choose(RoundChoice::Restart), msg!("restart"))
                .icon("icons/retry")
                .shortcut(Key::Restart),
            ui.button("help", Help, msg!("how-to-play")).icon("icons/help"),
            ui.button("settings", Settings, msg!("settings")).icon("icons/settings"),
            ui.button("leave", Choose(RoundChoice::Leave), msg!("leave")).icon("icons/home"),
        ];
        let pieces = ui.button("pieces", Pieces, msg!("pieces-of-level")).icon("icons/sparkle");
        let choices = ui
            .column()
            .grow()
            .child(standing.child(menu::title(&ui, self.game).width(150.0)).child(figures))
            .child(resume.height(76.0).margin_top(6.0))
            .child(pieces.shown(!self.pieces.is_empty()))
            .child(ui.grid(2).children(others.map(|button| button.min_height(62.0))));
        let glow = ui.column().cover().glow(210.0, theme.colours.accent.faded(0.2));
        // A round may have no room to enlarge its tip, so a player who needs it larger reads it here.
        let picture = match cx.settings.text_percent {
            ..=100 => ui.column().child(glow).child(picture.grow()),
            _ => ui
                .paragraph(Text::Authored(&self.tip), theme.body().centred())
                .max_width((360.0, 440.0))
                .shown(!self.tip.is_empty()),
        };
        ui.dialog(
            msg!("pause-title"),
            (840.0, 480.0),
            ui.along().gap((space.margin, space.gap)).child(picture).child(choices),
        )
    }

    fn act(&mut self, action: PauseAction, cx: &mut Services) {
        match action {
            PauseAction::Resume => cx.close(),
            PauseAction::Help => cx.go(Route::Help(self.game)),
            PauseAction::Pieces => cx.open(PiecesDialog::new(self.game, self.pieces.clone())),
            PauseAction::Settings => cx.go(Route::Settings),
            PauseAction::Choose(choice) => cx.close_with((self.reply)(choice)),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.is_aside &= cx.host.is_unattended;
    }

    fn reload(&mut self, _changes: &ContentChanges, cx: &mut Services) {
        self.is_aside = cx.host.is_unattended;
    }
}
