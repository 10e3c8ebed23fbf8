//! Lessons on a game's pieces, a few to a page. They come up by themselves before a level whose pieces are new.

use std::time::Duration;

use super::LessonPlayer;
use crate::game_api::{AnyLevel, GameDef, PieceLesson, Screen, ScreenInfo, Services};
use crate::ui::{Node, Ui, cycled, msg};

const LESSONS_A_PAGE: usize = 3;

pub struct PiecesDialog {
    game: &'static GameDef,
    pieces: Vec<&'static PieceLesson>,
    page: usize,
    /// Those of the present page.
    players: Vec<LessonPlayer>,
    /// The pieces are new to the player, and a round waits behind the dialog.
    is_teaching: bool,
}

pub enum PiecesAction {
    /// By -1 or 1.
    TurnPage(i32),
    Close,
}

/// Opens the lessons on those of `level`'s pieces that the player has not met, if there are any.
pub fn teach_new_pieces(game: &'static GameDef, level: &dyn AnyLevel, cx: &mut Services) {
    let mut pieces = game.help.lessons_on(&level.features());
    pieces.retain(|piece| !cx.profile.has_met(game.name(), piece.feature));
    if !pieces.is_empty() {
        cx.open(PiecesDialog { is_teaching: true, ..PiecesDialog::new(game, pieces) });
    }
}

impl PiecesDialog {
    pub fn new(game: &'static GameDef, pieces: Vec<&'static PieceLesson>) -> Self {
        let mut dialog = Self { game, pieces, page: 0, players: Vec::new(), is_teaching: false };
        dialog.turn_to(0);
        dialog
    }

    fn pages(&self) -> usize {
        self.pieces.len().div_ceil(LESSONS_A_PAGE)
    }

    fn shown(&self) -> &[&'static PieceLesson] {
        self.pieces.chunks(LESSONS_A_PAGE).nth(self.page).unwrap_or_default()
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.players = self.shown().iter().map(|piece| LessonPlayer::new(self.game, &piece.lesson)).collect();
    }

    /// A lesson that has the dialog to itself gets a large picture.
    fn only_lesson<'a>(player: &'a LessonPlayer, ui: Ui<'a, PiecesAction>, cx: &'a Services) -> Node<'a> {
        let theme = ui.theme;
        ui.column()
            .gap(6.0)
            .child(player.picture(&ui, cx).height((330.0, 300.0)).up_to_width(480.0))
            .child(ui.label(player.lesson.heading, theme.gilded(theme.sizes.heading).centred()))
            .child(ui.paragraph(player.lesson.words, theme.body().centred()))
    }

    fn buttons<'a>(&self, ui: Ui<'a, PiecesAction>) -> Node<'a> {
        let buttons = ui.grid(2).up_to_width(452.0);
        match (self.is_teaching, self.pages()) {
            (true, pages) if self.page + 1 < pages => {
                let next = ui.button("next", PiecesAction::TurnPage(1), msg!("pieces-next")).icon("icons/next");
                buttons.child(ui.back_button(PiecesAction::Close, msg!("pieces-skip"))).child(next.primary())
            }
            (true, _) => {
                let play = ui.back_button(PiecesAction::Close, msg!("help-play")).icon("icons/play");
                play.primary().min_width(220.0).centred()
            }
            (false, ..=1) => ui.done_button(PiecesAction::Close),
            (false, pages) => {
                let page = msg!("pieces-page-of", page = self.page + 1, pages = pages);
                let pager = ui.stepper("page", msg!("pieces-page"), page, PiecesAction::TurnPage);
                // Left and right cannot pass a stepper, so the way out lies below it.
                ui.column()
                    .child(pager.up_to_width(300.0).focused_first(true))
                    .child(ui.done_button(PiecesAction::Close))
            }
        }
    }
}

impl Screen for PiecesDialog {
    type Action = PiecesAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog(if self.is_teaching { "new-pieces" } else { "pieces" })
    }

    fn view<'a>(&'a self, ui: Ui<'a, PiecesAction>, cx: &'a Services) -> Node<'a> {
        // A page that is not full keeps the size of the others, so that the buttons stay under the pointer.
        let places = self.pieces.len().min(LESSONS_A_PAGE);
        let cards = (0..places).map(|place| self.players.get(place).map_or_else(|| ui.column(), |it| it.card(&ui, cx)));
        let lessons = match &self.players[..] {
            [player] if places == 1 => Self::only_lesson(player, ui, cx),
            _ => ui.grid((places, 1)).gap((22.0, 10.0)).min_height((340.0, 165.0 * places as f32)).children(cards),
        };
        let title = if self.is_teaching { msg!("pieces-new", count = self.pieces.len()) } else { msg!("pieces") };
        let width = [600.0, 730.0, 1060.0][places.max(1) - 1];
        ui.dialog(title, (width, 500.0), ui.column().child(lessons).child(self.buttons(ui)))
    }

    fn act(&mut self, action: PiecesAction, cx: &mut Services) {
        match action {
            PiecesAction::TurnPage(by) => {
                self.turn_to(cycled(self.page, by, self.pages()));
                if self.is_teaching && self.page + 1 == self.pages() {
                    cx.focus("back");
                }
            }
            PiecesAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.players.iter_mut().for_each(|player| player.advance(elapsed));
        // Only a lesson that has been on the screen counts as met. One that is looked up in the help comes again.
        let game = self.game.name();
        for piece in self.shown().iter().filter(|_| self.is_teaching).map(|piece| piece.feature) {
            if !cx.profile.has_met(game, piece) {
                cx.change_profile(move |profile| _ = profile.game_mut(game).pieces_met.insert(piece.to_owned()));
            }
        }
    }
}
