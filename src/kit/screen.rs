//! Screens, and how one leads to another.

use std::sync::Arc;
use std::time::Duration;

use super::library::{self, Listed, Origin};
use super::{AnyLevel, Context, Driver, Entry, Session};
use crate::content::{Changes, Content};
use crate::problem::Problem;
use crate::profile::{LevelRecord, ResumePoint};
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

    /// Whether keys and sticks steer a round here, and do not move among controls.
    fn takes_play(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&dyn Session> {
        None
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

/// All that it takes to begin a round.
#[derive(Clone)]
pub struct Launch {
    pub game: &'static Entry,
    pub level: Arc<dyn AnyLevel>,
    /// The file to follow, so that a change to it restarts the round.
    pub origin: Option<Origin>,
    /// The level's id and score key, if a person's scores on it are kept.
    pub ranked_as: Option<(String, String)>,
    /// Without one, each try gets a new seed.
    pub seed: Option<u64>,
    pub driver: Driver,
    pub sequel: Sequel,
    /// The level was chosen by the window's shape, and is chosen again for each try.
    pub suits_window: bool,
    /// It is the first stage of a lost round again, and no new game.
    pub is_second_try: bool,
    /// In a game that has stakes, it is played for none.
    pub is_practice: bool,
}

/// What Next level leads to.
#[derive(Clone)]
pub enum Sequel {
    None,
    /// The level at this index.
    Listed(Arc<[Listed]>, usize),
    Generated,
}

impl Launch {
    /// A person's round that keeps no score and leads nowhere.
    pub fn unranked(game: &'static Entry, level: Arc<dyn AnyLevel>) -> Self {
        Self {
            game,
            level,
            origin: None,
            ranked_as: None,
            seed: None,
            driver: Driver::Person,
            sequel: Sequel::None,
            suits_window: false,
            is_second_try: false,
            is_practice: false,
        }
    }

    pub fn listed(game: &'static Entry, levels: &Arc<[Listed]>, index: usize) -> Result<Self, Problem> {
        let listed = &levels[index];
        let next = (index + 1..levels.len()).find(|&next| levels[next].level.is_ok());
        Ok(Self {
            origin: Some(listed.origin.clone()),
            ranked_as: Some((listed.id.clone(), listed.score_key.clone())),
            sequel: next.map_or(Sequel::None, |next| Sequel::Listed(levels.clone(), next)),
            ..Self::unranked(game, listed.level.clone()?)
        })
    }

    /// A person's round on a built-in level, leading nowhere.
    pub fn built_in(game: &'static Entry, name: &str, content: &Content) -> Result<Self, Problem> {
        let levels = library::built_in(content, game);
        let index = library::find(&levels, name)?;
        Ok(Self { sequel: Sequel::None, ..Self::listed(game, &levels.into(), index)? })
    }

    pub fn usual(game: &'static Entry, content: &Content, view: &Viewport) -> Result<Self, Problem> {
        let [wide, tall] = game.usual_level;
        Ok(Self { suits_window: true, ..Self::built_in(game, view.pick(wide, tall), content)? })
    }

    /// The level that the bot shows off, in the shape that suits the window.
    pub fn showpiece(game: &'static Entry, content: &Content, view: &Viewport) -> Result<Self, Problem> {
        match game.usual_level {
            [wide, _] if wide == game.showpiece => Self::usual(game, content, view),
            _ => Self::built_in(game, game.showpiece, content),
        }
    }

    pub fn record<'a>(&self, cx: &'a Context) -> Option<&'a LevelRecord> {
        cx.profile.level(self.game.name(), &self.ranked_as.as_ref()?.1)
    }

    pub fn best(&self, cx: &Context) -> Option<i64> {
        Some(self.record(cx)?.scores.first()?.score)
    }

    /// The way to its top ten, if it has one.
    pub fn scores(&self, highlighted: Option<String>) -> Option<Route> {
        let (title, (_, key)) = (self.level.about().name.clone(), self.ranked_as.clone()?);
        Some(Route::Scores { game: self.game, title, key, highlighted })
    }

    pub fn again(&self, cx: &Context) -> Self {
        let suited = self.suits_window.then(|| Self::usual(self.game, &cx.content, &cx.view).ok()).flatten();
        suited.map_or_else(
            || Self { is_second_try: false, ..self.clone() },
            |suited| Self { seed: self.seed, driver: self.driver.clone(), ..suited },
        )
    }

    pub fn generated(game: &'static Entry, seed: u64) -> Option<Self> {
        Some(Self { sequel: Sequel::Generated, ..Self::unranked(game, game.workshop?.generate(seed)) })
    }

    pub fn of_replay(game: &'static Entry, replay: &Replay) -> Result<Self, Problem> {
        let driver = Driver::Tape(replay.tape());
        Ok(Self { seed: Some(replay.seed), driver, ..Self::unranked(game, game.level_of(replay)?) })
    }

    pub fn next(&self, fresh_seed: u64) -> Option<Self> {
        let next = match &self.sequel {
            Sequel::None => None,
            Sequel::Listed(levels, index) => Self::listed(self.game, levels, *index).ok(),
            Sequel::Generated => Self::generated(self.game, fresh_seed),
        };
        next.map(|next| Self { seed: self.seed, driver: self.driver.clone(), ..next })
    }
}
