//! Screens, and how one leads to another.

use std::sync::Arc;
use std::time::Duration;

use super::library::Listed;
use super::{Context, Entry, Launch, Session};
use crate::content::Changes;
use crate::profile::ResumePoint;
use crate::round::Replay;
use crate::ui::{Act, Focus, Tone, Ui, UserInput, Viewport};

pub trait Screen {
    /// As `--state-log` and `screenshot` spell it.
    fn name(&self) -> &'static str;

    /// The game whose shaders and tune it has. A dialog has those of the screen beneath.
    fn game(&self) -> Option<&'static Entry> {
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
    fn draw(&self, ui: &mut Ui, cx: &Context);

    fn act(&mut self, act: Act, cx: &mut Context);

    /// Sees each input before the widget kit does, and says whether it has used it up.
    fn input(&mut self, _input: &UserInput, _focus: &Focus, _cx: &mut Context) -> bool {
        false
    }

    /// Only the top screen's time passes.
    fn update(&mut self, _elapsed: Duration, _cx: &mut Context) {}

    /// Time that passes while it shows through a dialog, for what only decorates.
    fn idle(&mut self, _elapsed: Duration, _cx: &mut Context) {}

    /// Files have changed. Every open screen hears of it.
    fn reload(&mut self, _changes: &Changes, _cx: &mut Context) {}

    /// What a screen that it opened has closed with.
    fn reply(&mut self, _reply: Reply, _cx: &mut Context) {}

    /// Its last chance to save, however it is left.
    fn close(&mut self, _cx: &mut Context) {}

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
    Level(Listed),
    Stars([i64; 3]),
}

/// The shared screens, which games open without knowing them.
pub enum Route {
    Menu(&'static Entry),
    Gallery(&'static Entry),
    /// The gallery without the built-in levels.
    OwnLevels(&'static Entry),
    Designer(&'static Entry, Option<Listed>),
    Play(Launch),
    Resume(Launch, ResumePoint),
    /// A replay, and the launch that plays it.
    Watch(Launch, Arc<Replay>),
    Theatre,
    Daily,
    Help(&'static Entry),
    /// The top ten under a score key, perhaps with one replay's score picked out.
    Scores {
        game: &'static Entry,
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
    Preview(Option<&'static Entry>),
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
    pub fn scores(game: &'static Entry, listed: &Listed) -> Self {
        Self::Scores { game, title: listed.name().to_owned(), key: listed.score_key.clone(), highlighted: None }
    }
}
