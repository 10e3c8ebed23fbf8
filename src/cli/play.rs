//! `popcade play`, and the choice of a round that it shares with `sim`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Options, WrongUsage, refuse_overwriting};
use crate::content::Content;
use crate::games;
use crate::kit::library::{self, Listed};
use crate::kit::{Driver, Entry, Launch, Route};
use crate::problem::Problem;
use crate::ui::Viewport;

#[derive(clap::Args)]
pub struct RoundChoice {
    /// hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    pub game: &'static Entry,
    /// A level's name, `random`, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<PathBuf>,
    /// The same seed gives the same round
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the round's replay here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl RoundChoice {
    /// A person's round on the chosen level, or else the usual one. `random_seed` shapes a random one.
    pub fn launch(&self, content: &Content, options: &Options, random_seed: u64) -> Result<Launch> {
        let (levels, index) = match &self.level {
            None => {
                let usual = Launch::usual(self.game, content, &Viewport::new(options.fixed_size()))?;
                return Ok(Launch { seed: self.seed, ..usual });
            }
            Some(path) if is_meant_as_file(path) => (vec![Listed::open(self.game, path)], 0),
            Some(name) => {
                if name.as_os_str() == "random"
                    && let Some(launch) = Launch::generated(self.game, random_seed)
                {
                    return Ok(Launch { seed: self.seed, ..launch });
                }
                self.find(&name.to_string_lossy(), content, options)?
            }
        };
        levels[index].warnings.iter().for_each(|warning| eprintln!("popcade: warning: {warning}"));
        Ok(Launch { seed: self.seed, ..Launch::listed(self.game, &levels.into(), index)? })
    }

    /// Refuses to record over a file that the round is read from.
    pub fn check_record(&self, script: Option<&PathBuf>) -> Result<(), WrongUsage> {
        refuse_overwriting([("--record", self.record.as_ref())], self.level.iter().chain(script))
    }

    fn find(&self, name: &str, content: &Content, options: &Options) -> Result<(Vec<Listed>, usize), Problem> {
        let mut levels = library::built_in(content, self.game);
        levels.extend(options.data().into_iter().flat_map(|data| library::own(&data, self.game, &[])));
        library::find(&levels, name).map(|index| (levels, index))
    }
}

fn is_meant_as_file(path: &Path) -> bool {
    path.is_file() || path.components().count() > 1 || library::is_level_file(path)
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    round: RoundChoice,
    /// Watch the bot play
    #[arg(long)]
    autoplay: bool,
}

pub fn run(Args { round, autoplay }: &Args, options: &Options) -> Result<()> {
    round.check_record(None)?;
    options.open_window(round.level.as_deref().filter(|path| is_meant_as_file(path)), |app| {
        app.cx.recording = round.record.clone().map(|path| (path, 0));
        app.cx.fixed_seed = round.seed;
        let mut route = None;
        if *autoplay || round.level.is_some() {
            app.cx.teaches = false;
            let seed = app.cx.fresh_seed();
            let driver = if *autoplay { Driver::Bot } else { Driver::Person };
            route = Some(Route::Play(Launch { driver, ..round.launch(&app.cx.content, options, seed)? }));
        }
        app.start_in(round.game, route);
        Ok(())
    })
}
