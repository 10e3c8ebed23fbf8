//! `popcade play`, and the choice of a round that it shares with `sim`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::Date;

use super::{SharedOptions, WrongUsage, choices};
use crate::base::text::say;
use crate::engine::content::Content;
use crate::engine::profile::Profile;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{BotSeat, Driver, GameDef, Launch, Route, daily};
use crate::games::{self, night};
use crate::sim::generator::MissionDifficulty;
use crate::sim::round::{BotSkill, STRENGTHS};
use crate::ui::{Catalogue, Language, Viewport};

#[derive(clap::Args)]
pub struct RoundArgs {
    /// hero, boomshine, sushi, dingle, balloon or night-run
    #[arg(value_parser = games::playable_named)]
    pub game: &'static GameDef,
    /// A level's name, PACK/NAME, `random`, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<PathBuf>,
    /// The same seed gives the same round
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// That date's daily round, which is the same for everyone
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["level", "seed"], value_parser = parse_date)]
    pub daily: Option<Date>,
    /// A generated mission of this difficulty, from 1 to 5
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "daily"], value_parser = choices::difficulty)]
    pub difficulty: Option<MissionDifficulty>,
    /// How well the bot plays
    #[arg(long, ignore_case = true, requires = "autoplay", value_parser = choices::skill())]
    pub skill: Option<BotSkill>,
    /// In a level for two, the computer plays second as the rival with this number, from 1 to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(STRENGTHS)))]
    pub computer: Option<u8>,
    /// Write the round's replay here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() >= 1000);
    date.ok_or("it must be a day of the calendar, written like 2026-12-25")
}

impl RoundArgs {
    pub fn on(game: &'static GameDef, level: Option<PathBuf>) -> Self {
        Self { game, level, seed: None, daily: None, difficulty: None, skill: None, computer: None, record: None }
    }

    /// A person's round as chosen, or else on the usual level. `random_seed` shapes a random one.
    pub fn launch(&self, content: &Content, options: &SharedOptions, random_seed: u64) -> Result<Launch> {
        let launch = match (self.daily, self.difficulty) {
            _ if self.game.rules.maker.is_none() => self.night_run(content)?,
            (Some(date), _) => daily::launch(self.game, date),
            (None, Some(difficulty)) => {
                let level = (self.game.missions().generate)(random_seed, difficulty, format!("Mission {random_seed}"));
                Launch { seed: Some(random_seed), ..Launch::unranked(self.game, level) }
            }
            (None, None) => self.on_level(content, options, random_seed)?,
        };
        if self.computer.is_some() && launch.level.players() == 1 {
            return Err(WrongUsage("--computer needs a level for two, such as dingle's `versus`".to_owned()).into());
        }
        let bots = self.computer.map(|strength| BotSeat { player: 1, strength }).into_iter().collect();
        Ok(Launch { bots, ..launch })
    }

    /// It has every charm open, so that a seed gives the same run for everyone.
    fn night_run(&self, content: &Content) -> Result<Launch> {
        let (written, last) =
            (self.level.as_ref().map_or("1".into(), |level| level.to_string_lossy()), night::NIGHTS.len());
        let number = written.parse().ok().filter(|number| (1..=last).contains(number) && self.difficulty.is_none());
        let number = number
            .ok_or_else(|| WrongUsage(format!("a Night Run's night is chosen with --level, from 1 to {last}")))?;
        Ok(self.daily.map_or_else(
            || Launch { seed: self.seed, ..night::launch(number, u32::MAX, content) },
            night::daily_launch,
        ))
    }

    /// Whether the arguments ask for one round, and not merely for the game.
    fn names_a_round(&self) -> bool {
        self.level.is_some() || self.daily.is_some() || self.difficulty.is_some() || self.computer.is_some()
    }

    fn on_level(&self, content: &Content, options: &SharedOptions, random_seed: u64) -> Result<Launch> {
        if let Some(launch) = self.in_pack(content, options)? {
            return Ok(Launch { seed: self.seed, ..launch });
        }
        let (levels, index) = match &self.level {
            None => {
                let usual = Launch::usual(self.game, content, &Viewport::new(options.fixed_size()))?;
                return Ok(Launch { seed: self.seed, ..usual });
            }
            Some(path) if is_meant_as_file(path) => (vec![ListedLevel::open(self.game, path)], 0),
            Some(name) => {
                if name.as_os_str() == "random"
                    && let Some(launch) = Launch::generated(self.game, random_seed, &Catalogue::new(Language::ENGLISH))
                {
                    return Ok(Launch { seed: self.seed, ..launch });
                }
                let levels = options.levels(content, self.game);
                library::find(&levels, &name.to_string_lossy()).map(|index| (levels, index))?
            }
        };
        levels[index].warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
        Ok(Launch { seed: self.seed, ..Launch::listed(self.game, &levels.into(), index)? })
    }

    /// The round on `PACK/NAME`, unless there is a file of that path or no pack of that name.
    fn in_pack(&self, content: &Content, options: &SharedOptions) -> Result<Option<Launch>> {
        let written = self.level.as_ref().filter(|path| !path.is_file()).map(|path| path.to_string_lossy());
        let written = written.unwrap_or_default();
        let Some((pack, wanted)) = written.split_once('/') else { return Ok(None) };
        let Some(pack) = options.pack(pack, content, Some(self.game)) else { return Ok(None) };
        let launch = pack.launch(pack.find(wanted)?, &Profile::default())?;
        if launch.game.name() != self.game.name() {
            return Err(WrongUsage(format!("`{written}` is a level of `{}`", launch.game.name())).into());
        }
        Ok(Some(launch))
    }
}

fn is_meant_as_file(path: &Path) -> bool {
    path.is_file() || path.components().count() > 1 || library::is_level_file(path)
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    round: RoundArgs,
    /// Watch the bot play
    #[arg(long)]
    autoplay: bool,
}

pub fn run(PlayArgs { round, autoplay }: &PlayArgs, options: &SharedOptions) -> Result<()> {
    let file = round.level.as_deref().filter(|path| is_meant_as_file(path));
    options.open_recorded_window(file, round.record.as_deref(), |app| {
        app.cx.host.fixed_seed = round.seed;
        let mut route = None;
        if *autoplay || round.names_a_round() {
            app.play_options.teaches = false;
            let seed = app.cx.fresh_seed();
            let driver = if *autoplay { Driver::bot(round.skill) } else { Driver::Person };
            route = Some(Route::Play(Launch { driver, ..round.launch(&app.cx.content, options, seed)? }));
        }
        app.start_in(round.game, route);
        Ok(())
    })
}
