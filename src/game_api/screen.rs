//! Screens, and how one leads to another.

use std::sync::Arc;
use std::time::Duration;

use super::library::ListedLevel;
use super::{GameDef, Launch, Services, Session};
use crate::engine::content::Changes;
use crate::engine::controls::UserInput;
use crate::engine::profile::ResumePoint;
use crate::sim::round::Replay;
use crate::ui::{Act, Focus, Tone, Ui, Viewport};

pub trait Screen {
    /// As `--state-log` and `screenshot` spell it.
    fn name(&self) -> &'static str;

    /// The game whose shaders and tune it has. A dialog has those of the screen beneath.
    fn game(&self) -> Option<&'static GameDef> {
        None
    }

    /// Where it has one other than its game's.
    fn tune(&self) -> Option<&'static str> {
        None
    }

    /// Whether the screen beneath shows through.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Whether nothing moves beneath this dialog, so that no frames need be drawn. On top, it also silences the tune.
    fn stops_time(&self) -> bool {
        false
    }

    /// It may run twice in a frame, so it changes nothing.
    fn draw(&self, ui: &mut Ui, cx: &Services);

    fn act(&mut self, act: Act, cx: &mut Services);

    /// Sees each input before the widget kit does, and says whether it has used it up.
    fn input(&mut self, _input: &UserInput, _focus: &Focus, _cx: &mut Services) -> bool {
        false
    }

    /// Only the top screen's time passes.
    fn update(&mut self, _elapsed: Duration, _cx: &mut Services) {}

    /// Time that passes while it shows through a dialog, for what only decorates.
    fn idle(&mut self, _elapsed: Duration, _cx: &mut Services) {}

    /// Files have changed. Every open screen hears of it.
    fn reload(&mut self, _changes: &Changes, _cx: &mut Services) {}

    /// What a screen that it opened has closed with.
    fn reply(&mut self, _reply: Reply, _cx: &mut Services) {}

    /// Its last chance to save, however it is left.
    fn close(&mut self, _cx: &mut Services) {}

    fn wants_text(&self) -> bool {
        false
    }

    /// Whether it wants the next key or button for itself, whatever that is bound to.
    fn is_listening(&self) -> bool {
        false
    }

    fn ghost_score(&self) -> Option<i64> {
        None
    }

    /// How many people's keys and sticks steer a round here. With none, they move among the controls.
    fn people_playing(&self) -> u8 {
        0
    }

    fn session(&self) -> Option<&dyn Session> {
        None
    }

    /// The part of the window that its round has.
    fn stage(&self, window: &Viewport) -> Viewport {
        *window
    }
}

/// A button's name, its label, and its tone.
pub type Answer = (&'static str, &'static str, Tone);

pub enum Reply {
    /// The name of the button that was pressed.
    Choice(&'static str),
    Text(String),
    Level(ListedLevel),
    Stars([i64; 3]),
}

/// The shared screens, which games open without knowing them.
pub enum Route {
    Menu(&'static GameDef),
    Gallery(&'static GameDef),
    /// The gallery without the built-in levels.
    OwnLevels(&'static GameDef),
    Designer(&'static GameDef, Option<ListedLevel>),
    Play(Launch),
    Resume(Launch, ResumePoint),
    /// A replay, and the launch that plays it.
    Watch(Launch, Arc<Replay>),
    Theatre,
    Daily,
    Help(&'static GameDef),
    /// The top ten under a score key, perhaps with one replay's score picked out.
    Scores {
        game: &'static GameDef,
        title: String,
        key: String,
        highlighted: Option<String>,
    },
    /// It replies with the chosen answer, unless it is cancelled.
    Question {
        title: &'static str,
        text: String,
        answers: &'static [Answer],
    },
    /// It offers this name, and replies with the one that is entered.
    PlayerName(String),
    Settings,
    Controls,
    Mods,
    /// Of one game, or of everything in turn.
    Preview(Option<&'static GameDef>),
    About,
}

pub enum Move {
    Open(Box<dyn Screen>),
    Go(Route),
    Close(Option<Reply>),
    CloseDialogs,
    /// Closes everything down to the front door.
    Home,
    Quit,
}

impl Route {
    pub fn scores(game: &'static GameDef, listed: &ListedLevel) -> Self {
        Self::Scores { game, title: listed.name().to_owned(), key: listed.score_key.clone(), highlighted: None }
    }
}
