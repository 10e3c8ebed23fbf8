//! What a screen implements.

use std::any::Any;
use std::time::Duration;

use super::{GameDef, Question, Route, Services, Session};
use crate::engine::content::ContentChanges;
use crate::ui::{Node, Ui};

/// A screen describes what it holds, and answers the actions of its controls. Every input, and every answer from a
/// dialog that it has opened, reaches it as one action.
pub trait Screen: Sized + 'static {
    type Action: Send + 'static;

    fn info(&self) -> ScreenInfo;

    /// It is called for each frame and each input, so it allocates nothing.
    fn view<'a>(&'a self, ui: Ui<'a, Self::Action>, cx: &'a Services) -> Node<'a>;

    fn act(&mut self, action: Self::Action, cx: &mut Services);

    /// Called once a frame while it is the top screen.
    fn update(&mut self, _elapsed: Duration, _cx: &mut Services) {}

    /// Called once a frame while it shows through a dialog, for what only decorates.
    fn idle(&mut self, _elapsed: Duration, _cx: &mut Services) {}

    /// Called on every open screen when files have changed.
    fn reload(&mut self, _changes: &ContentChanges, _cx: &mut Services) {}

    /// Its last chance to save, however it is left.
    fn close(&mut self, _cx: &mut Services) {}

    /// The round that it shows.
    fn session(&self) -> Option<&dyn Session> {
        None
    }

    /// What a dialog that this screen opens closes with, to give this screen `action`.
    fn reply(action: Self::Action) -> Reply {
        Reply(Box::new(action))
    }

    /// Opens `question`. The chosen answer comes back as an action.
    fn ask(question: Question<Self::Action>, cx: &mut Services) {
        cx.go(Route::Question(question.map(Self::reply).into()));
    }
}

/// An action on its way from a dialog to the screen beneath. [`Screen::reply`] makes one.
pub struct Reply(pub(super) Box<dyn Any + Send>);

/// What the application must know of a screen besides its tree.
#[derive(Clone, Copy)]
pub struct ScreenInfo {
    /// As `--state-log` and `screenshot` spell it.
    pub name: &'static str,
    pub kind: ScreenKind,
    /// The game whose shaders and tune it has. A dialog has those of the screen beneath.
    pub game: Option<&'static GameDef>,
    /// Where it has a tune other than its game's.
    pub tune: Option<&'static str>,
    pub input: ScreenInput,
    /// The score of the ghost that its round races.
    pub ghost_score: Option<i64>,
    /// What the frame log calls its round.
    pub round_number: Option<u32>,
    /// A screen that waits for other processes takes this in place of the setting, and runs even while it is hidden.
    pub frame_cap: Option<u32>,
    /// Other machines depend on it, so it needs frames even while the window is hidden.
    pub is_live: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScreenKind {
    Full,
    /// The screen beneath shows through.
    Dialog,
    /// A dialog under which nothing moves, so that no frames need be drawn. On top, it also silences the tune.
    PausingDialog,
}

/// What keys and pads are for on a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScreenInput {
    /// They move among its controls.
    Menu,
    /// As in a menu, and text is typed, perhaps through an input method.
    Typing,
    /// They steer a round for this many people.
    Playing { people: u8 },
    /// It wants the next key or button, whatever that is bound to.
    Listening,
}

impl ScreenInfo {
    /// A screen of the arcade's own, which fills the window.
    pub const fn full(name: &'static str) -> Self {
        Self {
            name,
            kind: ScreenKind::Full,
            game: None,
            tune: None,
            input: ScreenInput::Menu,
            ghost_score: None,
            round_number: None,
            frame_cap: None,
            is_live: false,
        }
    }

    pub const fn of_game(name: &'static str, game: &'static GameDef) -> Self {
        Self { game: Some(game), ..Self::full(name) }
    }

    /// For a screen that shows `session`, which is one of `game`'s.
    pub fn of_round(name: &'static str, game: &'static GameDef, session: &dyn Session) -> Self {
        match session.stage() {
            Some(stage) => Self { game: stage.round.map(|(game, _)| game), tune: Some(stage.tune), ..Self::full(name) },
            None => Self { tune: game.look.play_tune, ..Self::of_game(name, game) },
        }
    }

    pub const fn dialog(name: &'static str) -> Self {
        Self { kind: ScreenKind::Dialog, ..Self::full(name) }
    }

    pub fn is_dialog(&self) -> bool {
        self.kind != ScreenKind::Full
    }
}
