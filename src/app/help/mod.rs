//! A game's rules in three moving pictures, and its controls. It also comes up by itself on first play.

mod lesson_player;

use std::time::Duration;

use glam::vec2;

use lesson_player::LessonPlayer;

use crate::game_api::{GameDef, Lesson, Route, Screen, ScreenInfo, Services};
use crate::ui::{Node, Ui, msg};

pub struct HelpDialog {
    game: &'static GameDef,
    players: Vec<LessonPlayer>,
    /// A round waits behind it.
    is_first_play: bool,
}

pub enum HelpAction {
    ChangeKeys,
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
        let player = |lesson: &'static Lesson| LessonPlayer::new(game, &lesson.clip).expect("lessons are built in");
        Self { game, players: game.help.lessons.iter().map(player).collect(), is_first_play }
    }
}

impl Screen for HelpDialog {
    type Action = HelpAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("help")
    }

    fn view<'a>(&'a self, ui: Ui<'a, HelpAction>, cx: &'a Services) -> Node<'a> {
        let (theme, help) = (ui.theme, &self.game.help);
        let (heading, words) = (theme.label().coloured(theme.colours.accent), theme.body());
        let (heading, words) = ui.viewport.pick((heading.centred(), words.centred()), (heading, words.scaled(0.9)));
        let cards = help.lessons.iter().zip(&self.players).map(|(lesson, player)| {
            let picture = ui.scene(move |painter, area| player.draw(area.grown(-5.0), painter, cx));
            let text = ui.column().gap(2.0).share((0.0, 1.0)).child(ui.label(lesson.heading, heading));
            ui.across()
                .gap((6.0, theme.space.gap))
                .min_height(140.0)
                .child(picture.size((vec2(0.0, 222.0), vec2(196.0, 0.0))))
                .child(text.child(ui.paragraph(lesson.words, words)))
        });
        let done = match self.is_first_play {
            true => ui.back_button(HelpAction::Close, msg!("help-play")).icon("icons/play"),
            false => ui.back_button(HelpAction::Close, msg!("done")),
        };
        let change_keys = ui.button("controls", HelpAction::ChangeKeys, msg!("change-keys")).icon("icons/keyboard");
        let content = ui
            .column()
            .child(ui.grid((3, 1)).gap((22.0, 8.0)).children(cards))
            .child(ui.paragraph(help.more, theme.small().centred()))
            .child(help.controls_table(&ui, (true, false)))
            .child(ui.grid(2).up_to_width(452.0).child(change_keys).child(done.primary()));
        ui.dialog(msg!("how-to-play"), (1060.0, 500.0), content)
    }

    fn act(&mut self, action: HelpAction, cx: &mut Services) {
        match action {
            HelpAction::ChangeKeys => cx.go(Route::Controls),
            HelpAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Services) {
        self.players.iter_mut().for_each(|player| player.advance(elapsed));
    }
}
