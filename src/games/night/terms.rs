//! A run's level: which night it is, and which charms can be offered. In a replay it also has every offer that was made.

use std::any::Any;
use std::sync::Arc;

use jiff::civil::Date;

use super::GAME_DEF;
use super::catalogue::{self, BUILT_IN};
use super::offer::{Offer, OfferPrize};
use super::run::{CHOICES, Run};
use super::session::NightSession;
use crate::base::Problem;
use crate::engine::content::Content;
use crate::game_api::mission::ItemArt;
use crate::game_api::{AnyLevel, Driver, Launch, Session, daily};
use crate::games::of_level;
use crate::sim::level::syntax::{AnyText, Flag, OneOf, Stages};
use crate::sim::level::{
    Design, FieldReader, GoalKind, KeyScope, Keys, Level, LevelInfo, Mission, MissionVocabulary, Syntax, WritePurpose,
    WrittenValue, keys, looks, play,
};
use crate::sim::round::Replay;
use crate::sim::round::charms::{Charm, CharmKind};

/// What makes one night harder than another.
pub struct Night {
    /// These multiply every goal, and a boss's health besides.
    pub goals: f32,
    pub bosses: f32,
    pub lives: u8,
    /// Whether a prize can give a life back, before the last act.
    pub mends: bool,
}

pub const NIGHTS: [Night; 6] = [
    Night { goals: 1.0, bosses: 1.0, lives: 3, mends: true },
    Night { goals: 1.15, bosses: 1.0, lives: 3, mends: true },
    Night { goals: 1.15, bosses: 1.3, lives: 3, mends: true },
    Night { goals: 1.15, bosses: 1.3, lives: 3, mends: false },
    Night { goals: 1.35, bosses: 1.3, lives: 3, mends: false },
    Night { goals: 1.35, bosses: 1.3, lives: 2, mends: false },
];

keys! {
    pub struct NightTerms {
        /// From 1.
        night: usize = 1 => play(1..=NIGHTS.len()),
        /// The seed is the date.
        daily: bool = false => play(Flag),
        /// With the twists.
        charms as "charm": Arc<[Charm]> = Arc::from([]) => play(AnyNumberOf).required(),
        offers as "offer": Arc<[StoredOffer]> = Arc::from([]) => looks(AnyNumberOf),
    }
    checked by Self::check;
}

keys! {
    pub struct StoredOffer {
        /// An index into the charms.
        twist: usize = 0 => play(0..=100_000).required(),
        prize: OfferPrize = OfferPrize::Tickets => play(OneOf(&OfferPrize::ALL, OfferPrize::name)).required(),
        seed: u32 = 0 => play(0..=u32::MAX).required(),
        /// A whole level file of another game.
        level: String = String::new() => play(AnyText).required(),
    }
}

impl NightTerms {
    pub fn rules_of_night(&self) -> &'static Night {
        &NIGHTS[self.night - 1]
    }

    /// The indices of the charms of this kind.
    pub fn of_kind(&self, kind: CharmKind) -> Vec<usize> {
        (0..self.charms.len()).filter(|&index| self.charms[index].kind == kind).collect()
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        if self.offers.iter().any(|offer| offer.twist >= self.charms.len())
            || !self.offers.len().is_multiple_of(CHOICES)
        {
            return Err(
                fields.problem("offer", format!("each stop has {CHOICES} of `offer`, whose `twist` must be listed"))
            );
        }
        Ok(())
    }

    fn has_only_built_in_charms(&self) -> bool {
        self.charms.iter().all(|charm| BUILT_IN.contains(charm))
    }
}

impl Design for NightTerms {
    const GAME: &'static str = "night-run";
    const MISSIONS: MissionVocabulary = MissionVocabulary::NONE;

    fn mission(&self) -> Option<&Mission> {
        None
    }

    fn features(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// `[[key]]` tables, with no bound but the size of the file.
struct AnyNumberOf;

impl<T: Keys> Syntax<Arc<[T]>> for AnyNumberOf {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Arc<[T]>>, Problem> {
        Ok(fields.tables(key, |fields| T::read(fields, KeyScope::All, None))?.map(Arc::from))
    }

    fn write(&self, tables: &Arc<[T]>, purpose: WritePurpose) -> WrittenValue {
        Stages::Separate.write(tables, purpose)
    }
}

#[derive(Clone)]
pub struct NightLevel {
    pub about: LevelInfo,
    /// Without their offers.
    pub terms: Arc<NightTerms>,
    /// Only a tape is given these. Anyone else may choose otherwise, and so needs offers of their own.
    pub recorded: Arc<[Offer]>,
}

impl NightLevel {
    /// `level` must be a Night Run's.
    pub fn of(level: &dyn AnyLevel) -> &Self {
        (level as &dyn Any).downcast_ref().expect("a game gets only its own levels")
    }

    pub fn write_with<'a>(&self, offers: impl Iterator<Item = &'a Offer>) -> String {
        let stored =
            |&Offer { twist, prize, seed, ref level, .. }| StoredOffer { twist, prize, seed, level: level.write() };
        let design = NightTerms { offers: offers.map(stored).collect(), ..NightTerms::clone(&self.terms) };
        Level { about: self.about.clone(), design }.write()
    }

    /// A person's run on this level. Charms from mods have tables of their own.
    pub fn launch(self, seed: Option<u64>) -> Launch {
        let seed = seed.filter(|_| self.terms.daily);
        let id = match seed.and_then(daily::date_of) {
            Some(date) => format!("daily-{date}"),
            None => night_id(self.terms.night),
        };
        let key = if self.terms.has_only_built_in_charms() { id.clone() } else { format!("{id}@modded") };
        Launch { ranked_as: Some((id, key)), seed, ..Launch::unranked(&GAME_DEF, Arc::new(self)) }
    }
}

pub fn night_id(night: usize) -> String {
    format!("night-{night}")
}

impl AnyLevel for NightLevel {
    fn about(&self) -> &LevelInfo {
        &self.about
    }

    fn players(&self) -> u8 {
        1
    }

    fn mission(&self) -> Option<&Mission> {
        None
    }

    fn goal_kind(&self) -> GoalKind {
        NightTerms::MISSIONS.classic_goal
    }

    fn features(&self) -> Vec<&'static str> {
        self.terms.features()
    }

    fn item_art(&self) -> ItemArt {
        ItemArt::NONE
    }

    fn rules_hash(&self) -> u64 {
        Level { about: LevelInfo::default(), design: NightTerms::clone(&self.terms) }.rules_hash()
    }

    fn write(&self) -> String {
        self.write_with(self.recorded.iter())
    }

    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session> {
        Box::new(NightSession::new(self.clone(), Run::new(self.terms.clone(), seed), driver))
    }
}

pub fn read_level(text: &str, warnings: &mut Vec<Problem>) -> Result<Arc<dyn AnyLevel>, Problem> {
    let Level { about, design } = Level::<NightTerms>::read(text, warnings)?;
    let offer = |&StoredOffer { twist, prize, seed, ref level }| {
        let game = of_level(level)?;
        let level = (game.rules.read_level)(level, &mut Vec::new())?;
        let is_fit = level.mission().is_some() && level.players() == 1;
        is_fit
            .then_some(Offer { game, twist, prize, seed, level })
            .ok_or_else(|| Problem::new("it is no mission for one"))
    };
    let recorded = design.offers.iter().map(offer).collect::<Result<_, _>>();
    let recorded = recorded.map_err(|problem| Problem::new(format!("in an `offer`, {problem}")))?;
    let kinds = [CharmKind::Common, CharmKind::Twist].map(|kind| design.of_kind(kind).len());
    if kinds[0] < CHOICES || kinds[1] == 0 {
        return Err(Problem::new(format!("a run needs {CHOICES} common charms and a twist")));
    }
    Ok(Arc::new(NightLevel { about, terms: Arc::new(NightTerms { offers: Arc::from([]), ..design }), recorded }))
}

fn level(name: String, night: usize, daily: bool, charms: Arc<[Charm]>) -> NightLevel {
    let terms = Arc::new(NightTerms { night, daily, charms, ..NightTerms::default() });
    NightLevel { about: LevelInfo { name, ..LevelInfo::default() }, terms, recorded: Arc::from([]) }
}

/// A person's run on `night`, from 1, with the charms that are open after so many stops have been won.
pub fn launch(night: usize, stops_won: u32, content: &Content) -> Launch {
    let open = |charms: &[Charm]| Vec::from_iter(charms.iter().filter(|charm| charm.opens_at <= stops_won).cloned());
    let mut charms = open(&catalogue::load(content));
    // A mod could leave too few of a kind to choose among.
    for kind in [CharmKind::Common, CharmKind::Twist] {
        if charms.iter().filter(|charm| charm.kind == kind).count() < CHOICES {
            charms.extend(open(&BUILT_IN).into_iter().filter(|charm| charm.kind == kind));
        }
    }
    level(format!("Night {night}"), night, false, charms.into()).launch(None)
}

/// The run that is the same for everyone on `date`: the first night, with every built-in charm.
pub fn daily_launch(date: Date) -> Launch {
    level(format!("Daily {date}"), 1, true, BUILT_IN.clone()).launch(Some(daily::seed_of(date)))
}

/// Whether the charms are those that play opens, and the offers those that this program makes from the seed.
pub fn is_shipped(level: &dyn AnyLevel, replay: &Replay) -> bool {
    let recorded = NightLevel::of(level);
    let stops_won = recorded.terms.charms.iter().map(|charm| charm.opens_at).max().unwrap_or(0);
    let shipped = match daily::date_of(replay.seed).filter(|_| recorded.terms.daily) {
        Some(date) => daily_launch(date),
        None => launch(recorded.terms.night, stops_won, &Content::built_in()),
    };
    let mut rerun = shipped.level.start(replay.seed, Driver::Tape(replay.tape()));
    rerun.run_to_end();
    rerun.replay().level == replay.level
}

/// For pictures: a run that stands at `stop`, from 1, with the charms of these ids. It keeps no score.
pub fn staged(stop: usize, charms: &[&str], seed: u64, driver: Driver) -> (Launch, Box<dyn Session>) {
    let level = level("Night 1".to_owned(), 1, false, BUILT_IN.clone());
    let held = charms.iter().filter_map(|&id| BUILT_IN.iter().position(|charm| charm.id == id)).collect();
    let run = Run { stop: stop - 1, held, score: 2150 * (stop as i64 - 1), ..Run::new(level.terms.clone(), seed) };
    let launch = Launch { driver: driver.clone(), ..Launch::unranked(&GAME_DEF, Arc::new(level.clone())) };
    (launch, Box::new(NightSession::new(level, run, driver)))
}
