//! `popcade sim`.

use std::path::PathBuf;

use anyhow::Result;

use super::play::RoundChoice;
use super::{Options, print_json, report_problems};
use crate::kit::{Driver, Launch};
use crate::problem::Problem;
use crate::profile::write_atomically;
use crate::round::script;

const USUAL_SEED: u64 = 1;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("player").required(true))]
pub struct Args {
    #[command(flatten)]
    round: RoundChoice,
    /// What the player does, one step a line
    #[arg(long, group = "player", value_name = "FILE")]
    script: Option<PathBuf>,
    /// Let the bot play
    #[arg(long, group = "player")]
    autoplay: bool,
}

pub fn run(Args { round, script, .. }: &Args, options: &Options) -> Result<()> {
    round.check_record(script.as_ref())?;
    let seed = round.seed.unwrap_or(USUAL_SEED);
    let mods = options.named_mods()?;
    let launch = round.launch(mods.content(), options, seed)?;
    report_problems(mods.content());
    let tape = script.as_ref().map(|path| script::open(path, round.game.commands)).transpose()?;
    let mut session =
        Launch { driver: tape.map_or(Driver::Bot, Driver::Tape), ..launch.clone() }.start(launch.seed.unwrap_or(seed));
    session.run_to_end();
    if let Some(path) = &round.record {
        write_atomically(path, session.replay().write().as_bytes())
            .map_err(|error| Problem::unwritable(path, error))?;
    }
    print_json(&session.summary())
}
