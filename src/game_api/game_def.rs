//! A game as the arcade sees it, with its types erased.

use std::any::Any;
use std::sync::Arc;

use super::standard::NotStandard;
use super::{Driver, GameView, GridEditor, Help, Launch, Outcome, RoundHooks, Screen, Services, Session, session_of};
use crate::base::Problem;
use crate::engine::canvas::Scene;
use crate::engine::profile::SectionFormat;
use crate::sim::level::{Design, Level, LevelInfo};
use crate::sim::round::{Action, Replay, Rules, Summary};
use crate::ui::Ui;

/// Rules that can be watched.
pub trait Game: Rules {
    type View: GameView<Self>;

    /// A game may have other rules for some of its levels.
    fn session(level: Level<Self::Design>, seed: u64, driver: Driver) -> Box<dyn Session> {
        session_of::<Self>(level, seed, driver)
    }
}

/// A level of any game.
pub trait AnyLevel: Any + Send + Sync {
    fn about(&self) -> &LevelInfo;
    fn players(&self) -> u8;
    /// Equal for levels that play alike, however they look and whatever they are called.
    fn rules_hash(&self) -> u64;
    fn write(&self) -> String;
    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session>;
}

pub(super) struct LevelOf<G: Game>(pub Level<G::Design>);

impl<G: Game> AnyLevel for LevelOf<G> {
    fn about(&self) -> &LevelInfo {
        &self.0.about
    }

    fn players(&self) -> u8 {
        self.0.design.players()
    }

    fn rules_hash(&self) -> u64 {
        self.0.rules_hash()
    }

    fn write(&self) -> String {
        self.0.write()
    }

    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session> {
        G::session(self.0.clone(), seed, driver)
    }
}

/// `level` must be one of `G`'s.
pub fn design_of<G: Game>(level: &dyn AnyLevel) -> &G::Design {
    &(level as &dyn Any).downcast_ref::<LevelOf<G>>().expect("a game gets only its own levels").0.design
}

type Read = Result<Arc<dyn AnyLevel>, Problem>;

pub fn read_level<G: Game>(text: &str, warnings: &mut Vec<Problem>) -> Read {
    Ok(Arc::new(LevelOf::<G>(Level::read(text, warnings)?)))
}

/// Another game's level format.
pub struct Import {
    /// For messages.
    pub format: &'static str,
    pub recognises: fn(text: &str) -> bool,
    /// Gives a level called `name`, or a set of that name.
    pub convert: fn(text: &str, name: &str) -> Result<Vec<Converted>, Problem>,
}

pub struct Converted {
    /// What its file's name ends in, so that a set's files sort in order.
    pub suffix: String,
    pub text: String,
}

/// The way to one of a game's own screens or moments, for `screenshot` and the tests.
pub enum ScreenshotRecipe {
    /// The bot plays this level until its state is as wanted, and this much longer.
    Watch { level: &'static str, until: fn(&Summary) -> bool, seconds: f32 },
    /// This level is played by a script, to the script's end.
    Script { level: &'static str, steps: &'static str },
    /// These controls are clicked, from the game's menu on, and then this long passes.
    Clicks { controls: &'static [&'static str], seconds: f32 },
    /// These are clicked once a person has finished the showpiece.
    AfterRound(&'static [&'static str]),
}

/// Says what is wrong with a TOML file that is no level.
pub type DataReader = fn(text: &str, warnings: &mut Vec<Problem>) -> Result<(), Problem>;
type EndScreen = fn(Outcome, &Services) -> Box<dyn Screen>;
type NewSteward = fn(&Launch, &dyn Session, &mut Services) -> Box<dyn RoundHooks>;
type PriceScreen = fn(&Launch, &Services) -> Option<Box<dyn Screen>>;
type CheckReplay = fn(&dyn AnyLevel, &Replay) -> Result<(), NotStandard>;
type OddsReport = fn(level: &dyn AnyLevel, rounds: u64) -> Box<dyn Iterator<Item = String> + '_>;

/// A game's one entry in `games.rs`.
pub struct GameDef {
    /// Its name is also the game's on the command line, in files, and for its tune.
    pub scene: Scene,
    pub title: &'static str,
    /// Its lettering, 20 wide to 9 high.
    pub title_sprite: &'static str,
    pub rules_version: u32,
    pub commands: &'static [&'static str],
    pub read_level: fn(text: &str, warnings: &mut Vec<Problem>) -> Read,
    /// For `assets/GAME.toml`, if it has such a file.
    pub read_data: Option<DataReader>,
    /// Fills the window with the game's place.
    pub backdrop: fn(&mut Ui),
    pub menu: fn(&'static GameDef, &Services) -> Box<dyn Screen>,
    /// What ends a round, where it is not the shared results dialog.
    pub end_screen: Option<EndScreen>,
    /// The type of its own section of the profile, if it has one.
    pub section: Option<SectionFormat>,
    pub steward: Option<NewSteward>,
    /// The screen that a stall's Continue opens in place of a new round that costs something to begin.
    pub price_screen: Option<PriceScreen>,
    /// Where play has a tune other than the menus'.
    pub play_tune: Option<&'static str>,
    pub pause_keys: &'static [Action],
    pub help: Help,
    /// The built-in level that is played where none is named: in a wide window, and in a tall one.
    pub usual_level: [&'static str; 2],
    /// The built-in level that the bot shows off at the game's stall.
    pub showpiece: &'static str,
    /// How many seconds into it the stall begins, for a game that opens on an empty field. Launch waits for them.
    pub showpiece_from: f32,
    /// The keys of the daily round's level. Without them, the workshop makes one from the date.
    pub daily: Option<&'static str>,
    /// What this game requires of a standard replay, beyond what all games do.
    pub check_replay: Option<CheckReplay>,
    /// Each is named `GAME-NAME`.
    pub sights: &'static [(&'static str, ScreenshotRecipe)],
    /// What `rate` prints, where stars mean nothing.
    pub odds: Option<OddsReport>,
    pub grid_editor: Option<&'static dyn GridEditor>,
    pub import: Option<Import>,
}

impl GameDef {
    pub fn name(&self) -> &'static str {
        self.scene.name
    }

    /// A level from keys that are written in the program.
    pub fn own_level(&self, name: &str, keys: &str) -> Arc<dyn AnyLevel> {
        let text = format!("format = 1\ngame = '{}'\nname = '{name}'\n{keys}", self.name());
        (self.read_level)(&text, &mut Vec::new()).expect("the tests read every such level")
    }

    /// The level that `replay` holds, if this version can play it as it was played.
    pub fn level_of(&self, replay: &Replay) -> Read {
        if replay.rules > self.rules_version {
            let (needed, known) = (replay.rules, self.rules_version);
            return Err(Problem::new(format!(
                "it has rules version {needed} and needs a newer Popcade; this one has {known}"
            )));
        }
        (self.read_level)(&replay.level, &mut Vec::new())
            .map_err(|problem| Problem::new(format!("in its level, {problem}")))
    }
}
