//! The terms on which a round begins.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::library::{self, LevelFilter, LevelOrigin, ListedLevel};
use super::pack::PackPlace;
use super::{AnyLevel, BotSeat, Driver, GameDef, Route, Scenery, SeekPoint, Services, Session};
use crate::base::Problem;
use crate::base::jobs::Pending;
use crate::engine::content::Content;
use crate::engine::profile::LevelRecord;
use crate::sim::generator::MissionDifficulty;
use crate::sim::round::Replay;
use crate::ui::{Catalogue, Viewport, msg};

/// All that it takes to begin a round.
#[derive(Clone)]
pub struct Launch {
    pub game: &'static GameDef,
    pub level: Arc<dyn AnyLevel>,
    /// The file to follow, so that a change to it restarts the round.
    pub origin: Option<LevelOrigin>,
    /// The level's id and score key, if a person's scores on it are kept.
    pub ranked_as: Option<(String, String)>,
    /// Without one, each try gets a new seed.
    pub seed: Option<u64>,
    pub driver: Driver,
    pub sequel: NextLevel,
    /// The level was chosen by the window's shape, and is chosen again for each try.
    pub suits_window: bool,
    /// It is the first stage of a lost round again, and no new game.
    pub is_second_try: bool,
    /// In a game that has stakes, it is played for none.
    pub is_practice: bool,
    /// It is played from the designer, and pays no tickets.
    pub is_try_out: bool,
    /// The seats that bots take, in a level for several players.
    pub bots: Vec<BotSeat>,
    /// It is the daily round of this date.
    pub daily: Option<Date>,
    /// It takes a replay over from here.
    pub head_start: Option<SeekPoint>,
    /// The replay to race. Without one, the best that there is on this level and seed is looked for.
    pub ghost: Option<Arc<Replay>>,
    /// It takes the place of the game's own backdrop.
    pub scenery: Option<Scenery>,
    /// The file of the unfinished round that it goes on with.
    pub kept_in: Option<PathBuf>,
}

/// What Next level leads to.
#[derive(Clone)]
pub enum NextLevel {
    None,
    /// The level at this index.
    Listed(Arc<[ListedLevel]>, usize),
    Generated,
    /// Another mission of this difficulty. Making one takes a job, so [`Launch::next`] does not give it.
    GeneratedMission(MissionDifficulty),
    /// The round is this level of a pack. What follows depends on the profile, so [`PackPlace::next`] gives it.
    InPack(PackPlace),
}

impl Launch {
    /// A person's round that keeps no score and leads nowhere.
    pub fn unranked(game: &'static GameDef, level: Arc<dyn AnyLevel>) -> Self {
        Self {
            game,
            level,
            origin: None,
            ranked_as: None,
            seed: None,
            driver: Driver::Person,
            sequel: NextLevel::None,
            suits_window: false,
            is_second_try: false,
            is_practice: false,
            is_try_out: false,
            bots: Vec::new(),
            daily: None,
            head_start: None,
            ghost: None,
            scenery: None,
            kept_in: None,
        }
    }

    pub fn listed(game: &'static GameDef, levels: &Arc<[ListedLevel]>, index: usize) -> Result<Self, Problem> {
        let listed = &levels[index];
        let is_ranked = |index: &usize| levels[*index].level.as_ref().is_ok_and(|level| !level.is_versus());
        let can_be_won =
            |index: &usize| is_ranked(index) && levels[*index].level.as_ref().is_ok_and(|level| !level.is_endless());
        let is_of_same_kind = |other: &usize| LevelFilter::of(&levels[*other]) == LevelFilter::of(listed);
        let next = (index + 1..levels.len()).filter(is_of_same_kind).find(can_be_won).filter(|_| can_be_won(&index));
        Ok(Self {
            origin: Some(listed.origin.clone()),
            ranked_as: is_ranked(&index).then(|| (listed.id.clone(), listed.score_key.clone())),
            sequel: next.map_or(NextLevel::None, |next| NextLevel::Listed(levels.clone(), next)),
            ..Self::unranked(game, listed.level.clone()?)
        })
    }

    /// A person's round on a built-in level, leading nowhere.
    pub fn built_in(game: &'static GameDef, name: &str, content: &Content) -> Result<Self, Problem> {
        let levels = library::built_in(content, game);
        let index = library::find_shipped(&levels, name)?;
        Ok(Self { sequel: NextLevel::None, ..Self::listed(game, &levels.into(), index)? })
    }

    pub fn usual(game: &'static GameDef, content: &Content, view: &Viewport) -> Result<Self, Problem> {
        let [wide, tall] = game.levels.usual;
        Ok(Self { suits_window: true, ..Self::built_in(game, view.unenlarged().pick(wide, tall), content)? })
    }

    /// The level that the bot shows off, in the shape that suits the window.
    pub fn showpiece(game: &'static GameDef, content: &Content, view: &Viewport) -> Result<Self, Problem> {
        match game.levels.usual {
            [wide, _] if wide == game.levels.showpiece => Self::usual(game, content, view),
            _ => Self::built_in(game, game.levels.showpiece, content),
        }
    }

    pub fn start(&self, seed: u64) -> Box<dyn Session> {
        let mut session = match &self.head_start {
            Some(point) => point.session().fork(self.driver.clone()),
            None => self.level.start(seed, self.driver.clone()),
        };
        self.bots.iter().for_each(|&seat| session.seat_bot(seat));
        session
    }

    /// Whether the player's own belongings come into it, and it may pay.
    pub fn has_stakes(&self) -> bool {
        let is_for_everyone_alike = self.daily.is_some() || self.pack_place().is_some();
        self.driver == Driver::Person && !is_for_everyone_alike && self.head_start.is_none() && self.ghost.is_none()
    }

    pub fn pack_place(&self) -> Option<&PackPlace> {
        if let NextLevel::InPack(place) = &self.sequel { Some(place) } else { None }
    }

    pub fn record<'a>(&self, cx: &'a Services) -> Option<&'a LevelRecord> {
        cx.profile.level(self.game.name(), &self.ranked_as.as_ref()?.1)
    }

    /// The replay of the unfinished run that is being played on its level.
    pub fn current_run(&self, cx: &Services) -> Option<String> {
        Some(self.record(cx)?.resume.as_ref()?.replay.clone())
    }

    pub fn best(&self, cx: &Services) -> Option<i64> {
        Some(self.record(cx)?.scores.first()?.score)
    }

    /// The way to its top ten, if it has one.
    pub fn scores(&self, highlighted: Option<String>) -> Option<Route> {
        let (title, (_, key)) = (self.level.about().name.clone(), self.ranked_as.clone()?);
        Some(Route::Scores { game: self.game, title, key, highlighted })
    }

    pub fn again(&self, cx: &Services) -> Self {
        let suited = self.suits_window.then(|| Self::usual(self.game, &cx.content, &cx.viewport()).ok()).flatten();
        suited.map_or_else(
            || Self { is_second_try: false, kept_in: None, ..self.clone() },
            |suited| Self { seed: self.seed, driver: self.driver.clone(), ..suited },
        )
    }

    /// The lucky dip among a game's classic levels.
    pub fn generated(game: &'static GameDef, seed: u64, catalogue: &Catalogue) -> Option<Self> {
        let level = game.grid_editor?.generate(seed, &catalogue.string(msg!("gallery-random")))?;
        Some(Self { sequel: NextLevel::Generated, ..Self::unranked(game, level) })
    }

    /// Starts a job that makes a lucky dip mission. It is played with `seed`, which is what the bots check it for.
    pub fn generate_mission(
        game: &'static GameDef,
        seed: u64,
        difficulty: MissionDifficulty,
        cx: &mut Services,
    ) -> Pending<Self> {
        let name = cx.catalogue.string(msg!("gallery-random"));
        cx.jobs.compute(move || Self {
            seed: Some(seed),
            sequel: NextLevel::GeneratedMission(difficulty),
            ..Self::unranked(game, (game.missions().generate)(seed, difficulty, name))
        })
    }

    pub fn of_replay(game: &'static GameDef, replay: &Replay) -> Result<Self, Problem> {
        let driver = Driver::Tape(replay.tape());
        Ok(Self { seed: Some(replay.seed), driver, ..Self::unranked(game, game.level_of(replay)?) })
    }

    pub fn next(&self, fresh_seed: u64, catalogue: &Catalogue) -> Option<Self> {
        let next = match &self.sequel {
            NextLevel::None | NextLevel::GeneratedMission(_) | NextLevel::InPack(_) => None,
            NextLevel::Listed(levels, index) => Self::listed(self.game, levels, *index).ok(),
            NextLevel::Generated => Self::generated(self.game, fresh_seed, catalogue),
        };
        next.map(|next| Self { seed: self.seed, driver: self.driver.clone(), ..next })
    }
}
