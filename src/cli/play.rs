//! `popcade play`, and the choice of a round that it shares with `sim`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::Date;

use super::{SharedOptions, WrongUsage};
use crate::base::Problem;
use crate::base::text::say;
use crate::engine::content::Content;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{BotSeat, Driver, GameDef, Launch, Route, daily};
use crate::games;
use crate::sim::round::STRENGTHS;
use crate::ui::Viewport;

#[derive(clap::Args)]
pub struct RoundArgs {
    /// hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    pub game: &'static GameDef,
    /// A level's name, `random`, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<PathBuf>,
    /// The same seed gives the same round
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// That date's daily round, which is the same for everyone
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["level", "seed"], value_parser = parse_date)]
    pub daily: Option<Date>,
    /// In a level for two, the computer plays second at this strength, from 1 to 3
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
    /// A person's round as chosen, or else on the usual level. `random_seed` shapes a random one.
    pub fn launch(&self, content: &Content, options: &SharedOptions, random_seed: u64) -> Result<Launch> {
        let launch = match self.daily {
            Some(date) => daily::launch(self.game, date),
            None => self.on_level(content, options, random_seed)?,
        };
        if self.computer.is_some() && launch.level.players() == 1 {
            return Err(WrongUsage("--computer needs a level for two, such as dingle's `versus`".to_owned()).into());
        }
        let bots = self.computer.map(|strength| BotSeat { player: 1, strength }).into_iter().collect();
        Ok(Launch { bots, ..launch })
    }

    fn on_level(&self, content: &Content, options: &SharedOptions, random_seed: u64) -> Result<Launch> {
        let (levels, index) = match &self.level {
            None => {
                let usual = Launch::usual(self.game, content, &Viewport::new(options.fixed_size()))?;
                return Ok(Launch { seed: self.seed, ..usual });
            }
            Some(path) if is_meant_as_file(path) => (vec![ListedLevel::open(self.game, path)], 0),
            Some(name) => {
                if name.as_os_str() == "random"
                    && let Some(launch) = Launch::generated(self.game, random_seed)
                {
                    return Ok(Launch { seed: self.seed, ..launch });
                }
                self.find(&name.to_string_lossy(), content, options)?
            }
        };
        levels[index].warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
        Ok(Launch { seed: self.seed, ..Launch::listed(self.game, &levels.into(), index)? })
    }

    fn find(
        &self,
        name: &str,
        content: &Content,
        options: &SharedOptions,
    ) -> Result<(Vec<ListedLevel>, usize), Problem> {
        let mut levels = library::built_in(content, self.game);
        levels.extend(options.data().into_iter().flat_map(|data| library::own(&data, self.game, &[])));
        library::find(&levels, name).map(|index| (levels, index))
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
        if *autoplay || round.level.is_some() || round.daily.is_some() || round.computer.is_some() {
            app.play_options.teaches = false;
            let seed = app.cx.fresh_seed();
            let driver = if *autoplay { Driver::Bot } else { Driver::Person };
            route = Some(Route::Play(Launch { driver, ..round.launch(&app.cx.content, options, seed)? }));
        }
        app.start_in(round.game, route);
        Ok(())
    })
}
