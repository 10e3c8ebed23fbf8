//! What a screen asks of the application. Requests are carried out in order, once the screen has returned.

use std::path::PathBuf;
use std::sync::Arc;

use super::library::ListedLevel;
use super::pack::Pack;
use super::{AnyScreen, GameDef, Launch, Question, Reply, Session};
use crate::base::{Problem, ProblemKind};
use crate::engine::profile::ResumePoint;
use crate::sim::round::Replay;
use crate::ui::ControlId;

pub enum Request {
    Open(Box<dyn AnyScreen>),
    Go(Route),
    Close(Option<Reply>),
    CloseDialogs,
    /// Closes everything down to the front door.
    Home,
    Quit,
    /// Moves the top screen's focus.
    Focus(ControlId),
    Notify(Notice),
    /// Takes down the notices about this file.
    WithdrawNotices(String),
    /// Opens the system's file manager.
    ShowFolder(PathBuf),
    /// Puts this on the clipboard.
    Copy(String),
    /// Asks for the clipboard's text, which comes as an input.
    Paste,
    /// The profile has gained something that may earn an achievement.
    ReviewAchievements,
}

/// The shared screens, which games open without knowing them.
pub enum Route {
    Menu(&'static GameDef),
    Gallery(&'static GameDef),
    /// The gallery without the built-in levels.
    OwnLevels(&'static GameDef),
    /// The gallery of the game's missions.
    Missions(&'static GameDef),
    /// The gallery of the game's levels for several players.
    Together(&'static GameDef),
    Designer(&'static GameDef, Option<ListedLevel>),
    /// It asks first if the level has an unfinished run, which a new one would end.
    Play(Launch),
    /// As `Play`, for when the player has already chosen to end such a run.
    NewRun(Launch),
    Resume(Launch, Box<ResumePoint>),
    /// A person goes on with this round, which has been played again up to where they left it.
    PlayOn(Launch, Box<dyn Session>),
    /// A replay, and the launch that plays it.
    Watch(Launch, Arc<Replay>),
    /// A pack's map.
    Pack(Arc<Pack>),
    /// The list of all packs and sets.
    Packs,
    /// Where rooms are hosted and joined.
    Rooms,
    Theatre,
    Achievements,
    Daily,
    Prizes,
    Help(&'static GameDef),
    /// The lessons on all the game's pieces.
    Pieces(&'static GameDef),
    /// The top ten under a score key, perhaps with one replay's score picked out.
    Scores {
        game: &'static GameDef,
        title: String,
        key: String,
        highlighted: Option<String>,
    },
    Question(Box<Question<Reply>>),
    Settings,
    Controls,
    Mods,
    Benchmark,
    /// Of one game, or of everything in turn.
    Preview(Option<&'static GameDef>),
    About,
}

impl Route {
    pub fn scores(game: &'static GameDef, listed: &ListedLevel) -> Self {
        Self::Scores { game, title: listed.name().to_owned(), key: listed.score_key.clone(), highlighted: None }
    }
}

/// A message that shows over every screen.
pub struct Notice {
    pub text: String,
    /// If it has one, `text` is a cause in English, and shows beneath the catalogue's words for this kind.
    pub problem: Option<ProblemKind>,
    pub kind: NoticeKind,
    /// The file that it finds fault with. The notice goes when that file is saved again.
    pub file: Option<String>,
    /// The line that it finds fault with.
    pub quotation: Option<String>,
}

impl Notice {
    /// `text` is already in the player's language.
    pub fn new(text: String, kind: NoticeKind) -> Self {
        Self { text, problem: None, kind, file: None, quotation: None }
    }

    pub fn of_problem(problem: &Problem, kind: NoticeKind) -> Self {
        let quotation = problem.quotation().map(|(line, _)| line);
        Self { text: problem.to_string(), problem: Some(problem.kind), kind, file: problem.file.clone(), quotation }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeKind {
    News,
    /// News that files have been reloaded, which the next such news replaces.
    Reloaded,
    Trouble,
    /// Trouble that shows until its file is saved again or the player dismisses it.
    LastingTrouble,
}
