//! A game as the arcade sees it: one value, with the game's types erased.

use std::sync::Arc;

use super::any_level::LevelOf;
use super::prizes::Dressing;
use super::standard::NotStandard;
use super::{
    AnyLevel, AnyScreen, Driver, EndingStyle, Feats, GameView, GridEditor, Help, Honours, Launch, MissionMaker,
    Outcome, Request, RoundHooks, Services, Session, session_of,
};
use crate::base::{Problem, ProblemKind};
use crate::engine::canvas::Scene;
use crate::engine::profile::SectionFormat;
use crate::sim::generator::Draft;
use crate::sim::level::{Design, Level, MissionVocabulary};
use crate::sim::round::charms::Charmable;
use crate::sim::round::{Action, Replay, RoundSummary, Rules};
use crate::ui::Painter;
use crate::ui::Text;

/// Rules that can be watched.
pub trait Game: Rules {
    type View: GameView<Self>;

    /// Notes what the player has done in a tick that had these events. The rules are as that tick has left them.
    fn note_feats(&self, events: &[Self::Event], feats: &mut Feats);

    /// A game may have other rules for some of its levels.
    fn session(level: Level<Self::Design>, seed: u64, driver: Driver) -> Box<dyn Session> {
        session_of::<Self>(level, seed, driver)
    }
}

/// A game's one entry in the list of games.
pub struct GameDef {
    /// Its name is also the game's on the command line, in files, and for its tune.
    pub scene: Scene,
    /// For the command line and for logs.
    pub title: &'static str,
    /// For players.
    pub shown_title: Text<'static>,
    pub rules: RulesDef,
    pub levels: FeaturedLevels,
    pub look: GameLook,
    /// A match has none, and the list of replays stands in for it.
    pub menu: Option<NewMenu>,
    pub help: Help,
    pub honours: Honours,
    pub play: PlayDef,
    pub tools: GameTools,
    /// A game whose levels are grids gets the designer, thumbnails and random levels through this.
    pub grid_editor: Option<&'static dyn GridEditor>,
}

type NewMenu = fn(&'static GameDef, &Services) -> Box<dyn AnyScreen>;
type LevelResult = Result<Arc<dyn AnyLevel>, Problem>;

pub struct RulesDef {
    pub version: u32,
    pub commands: &'static [&'static str],
    pub missions: MissionVocabulary,
    pub read_level: fn(text: &str, warnings: &mut Vec<Problem>) -> LevelResult,
    /// Every game that has a stall makes missions.
    pub maker: Option<MissionMaker>,
}

impl RulesDef {
    pub const fn of<G: Game + Draft + Charmable>() -> Self {
        let read_level = |text: &str, warnings: &mut Vec<Problem>| -> LevelResult {
            Ok(Arc::new(LevelOf::<G>(Level::read(text, warnings)?)))
        };
        let maker = Some(MissionMaker::of::<G>());
        Self { version: G::VERSION, commands: G::COMMANDS, missions: G::Design::MISSIONS, read_level, maker }
    }
}

pub struct FeaturedLevels {
    /// The built-in level that is played where none is named: in a wide window, and in a tall one.
    pub usual: [&'static str; 2],
    /// The built-in level that the bot shows off at the game's stall.
    pub showpiece: &'static str,
    /// How many seconds into it the stall begins, for a game that opens on an empty field. Launch waits for them.
    pub showpiece_from: f32,
    /// How many seconds into a mission its picture in the gallery is taken. The pieces must have come into view by then.
    pub mission_pictured_at: f32,
    /// The keys of the daily round's level on the dates before missions. Without them, the grid editor makes one from the date.
    pub daily: Option<&'static str>,
}

impl FeaturedLevels {
    /// For a game that has no level files.
    pub const NONE: Self =
        Self { usual: [""; 2], showpiece: "", showpiece_from: 0.0, mission_pictured_at: 0.0, daily: None };
}

pub struct GameLook {
    /// Its lettering, 20 wide to 9 high.
    pub title_sprite: &'static str,
    /// A title that is words, and not a name, is written on this blank sign in other languages.
    pub title_sign: Option<&'static str>,
    /// The small stall that stands for each of its levels on a pack's map.
    pub map_stall: &'static str,
    /// Fills the viewport with the game's place.
    pub backdrop: fn(&mut Painter),
    /// Where play has a tune other than the menus'.
    pub play_tune: Option<&'static str>,
    /// What prizes can replace.
    pub dressing: Dressing,
}

/// What a game adds to the shared way of playing a round. Most need nothing but [`PlayDef::USUAL`].
pub struct PlayDef {
    /// The actions that pause, and so never reach the rules.
    pub pause_keys: &'static [Action],
    /// The type of its own section of the profile.
    pub section: Option<SectionFormat>,
    /// Called as a person's round begins or goes on. It may send the round its first commands.
    pub hooks: Option<NewHooks>,
    /// For classic levels. Every game's missions end on the shared tally.
    pub ending_style: Option<NewEndingStyle>,
    /// Gives what a stall, or the end screen's Next, leads to in place of a new round, if the player must see something
    /// first.
    pub before_new_round: Option<BeforeNewRound>,
    /// A person's round is kept on disk as it is played, until it ends. See [`unfinished`](super::unfinished).
    pub keeps_unfinished: bool,
}

type NewHooks = fn(&Launch, &mut dyn Session, &mut Services) -> Box<dyn RoundHooks>;
type NewEndingStyle = fn(&Outcome, &dyn Session, &Services) -> Box<dyn EndingStyle>;
type BeforeNewRound = fn(&Launch, &mut Services) -> Option<Request>;

impl PlayDef {
    pub const USUAL: Self = Self {
        pause_keys: &[Action::Back],
        section: None,
        hooks: None,
        ending_style: None,
        before_new_round: None,
        keeps_unfinished: false,
    };
}

/// What a game gives the commands.
pub struct GameTools {
    /// Reads `assets/GAME.toml` for `check`, if the game has such a file.
    pub read_data: Option<DataReader>,
    /// What the game requires of a standard replay, beyond what all games do.
    pub check_replay: Option<ReplayCheck>,
    /// Whether a replay's level is one that the program makes, in a game that has no level files.
    pub is_shipped: Option<fn(&dyn AnyLevel, &Replay) -> bool>,
    /// Each is a name that a built-in level had in a release, and the name that it has now. Its replays stay standard.
    pub renamed_levels: &'static [(&'static str, &'static str)],
    /// The game's own screens for `screenshot`, which names each `GAME-NAME`.
    pub screenshots: &'static [(&'static str, ScreenshotRecipe)],
    /// What `rate` prints, where stars mean nothing.
    pub odds: Option<OddsReport>,
    pub import: Option<Import>,
}

impl GameTools {
    pub const NONE: Self = Self {
        read_data: None,
        check_replay: None,
        is_shipped: None,
        renamed_levels: &[],
        screenshots: &[],
        odds: None,
        import: None,
    };
}

/// Says what is wrong with a TOML file that is no level.
pub type DataReader = fn(text: &str, warnings: &mut Vec<Problem>) -> Result<(), Problem>;
type ReplayCheck = fn(&dyn AnyLevel, &Replay) -> Result<(), NotStandard>;
type OddsReport = fn(level: &dyn AnyLevel, rounds: u64) -> Box<dyn Iterator<Item = String> + '_>;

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
    Watch { level: &'static str, until: fn(&RoundSummary) -> bool, seconds: f32 },
    /// This level is played by a script, to the script's end.
    Script { level: &'static str, steps: &'static str },
    /// These controls are clicked, from the game's menu on, and then this long passes.
    Clicks { controls: &'static [&'static str], seconds: f32 },
    /// These are clicked once a person has finished the showpiece.
    AfterRound(&'static [&'static str]),
}

impl GameDef {
    pub fn name(&self) -> &'static str {
        self.scene.name
    }

    pub fn missions(&self) -> &MissionMaker {
        self.rules.maker.as_ref().expect("only games with a stall are asked for missions")
    }

    /// A level from keys that are written in the program.
    pub fn own_level(&self, name: &str, keys: &str) -> Arc<dyn AnyLevel> {
        let text = format!("format = 1\ngame = '{}'\nname = '{name}'\n{keys}", self.name());
        (self.rules.read_level)(&text, &mut Vec::new()).expect("the tests read every such level")
    }

    /// The level that `replay` holds, if this version can play it as it was played.
    pub fn level_of(&self, replay: &Replay) -> LevelResult {
        if replay.rules > self.rules.version {
            let (needed, known) = (replay.rules, self.rules.version);
            let message = format!("it has rules version {needed} and needs a newer Popcade; this one has {known}");
            return Err(Problem::new(message).of_kind(ProblemKind::TooNew));
        }
        (self.rules.read_level)(&replay.level, &mut Vec::new())
            .map_err(|problem| Problem::new(format!("in its level, {problem}")).of_kind(ProblemKind::Replay))
    }
}
