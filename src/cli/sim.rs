//! `popcade sim`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::play::RoundChoice;
use super::{Options, print_json};
use crate::content::Source;
use crate::kit::library::Origin;
use crate::kit::{Driver, Launch};
use crate::mods::Shelf;
use crate::output::OutputKind;
use crate::round::script;
use crate::text::say;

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
    let seed = round.seed.unwrap_or(USUAL_SEED);
    let mods = options.named_mods()?;
    let mut outputs = options.outputs_beside(&mods).reading(round.level.iter().chain(script));
    let record = outputs.claim_if_named("--record", round.record.as_deref(), OutputKind::Replay)?;
    let launch = round.launch(mods.content(), options, seed)?;
    refuse_substitute(&launch, &mods)?;
    let tape = script.as_ref().map(|path| script::open(path, round.game.commands)).transpose()?;
    let mut session =
        Launch { driver: tape.map_or(Driver::Bot, Driver::Tape), ..launch.clone() }.start(launch.seed.unwrap_or(seed));
    session.run_to_end();
    if let Some(output) = record {
        output.write(session.replay().write())?;
    }
    print_json(&session.summary())
}

/// Where a mod's level is broken, the one below it has been loaded, and its round is not the one that was asked for.
fn refuse_substitute(launch: &Launch, mods: &Shelf) -> Result<()> {
    let problems = mods.content().take_problems();
    problems.iter().for_each(say);
    if let Some(Origin::Stack(name)) = &launch.origin
        && let Some(path) = mods.stack().iter().find(|pack| pack.has(name)).map(|pack| pack.path_of(name))
        && problems.iter().any(|problem| problem.file.as_ref() == Some(&path))
    {
        bail!("{path}: the level failed to load, so the result would not be of it");
    }
    Ok(())
}
