//! `popcade sim`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::play::RoundArgs;
use super::{SharedOptions, print_json};
use crate::base::output::OutputKind;
use crate::base::text::say;
use crate::engine::content::ContentSource;
use crate::engine::mods::ModLibrary;
use crate::game_api::library::LevelOrigin;
use crate::game_api::{Driver, Launch};
use crate::sim::round::script;

const USUAL_SEED: u64 = 1;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("player").required(true))]
pub struct SimArgs {
    #[command(flatten)]
    round: RoundArgs,
    /// What the player does, one step a line
    #[arg(long, group = "player", conflicts_with = "skill", value_name = "FILE")]
    script: Option<PathBuf>,
    /// Let the bot play
    #[arg(long, group = "player")]
    autoplay: bool,
}

pub fn run(SimArgs { round, script, .. }: &SimArgs, options: &SharedOptions) -> Result<()> {
    let seed = round.seed.unwrap_or(USUAL_SEED);
    let mods = options.named_mods()?;
    let mut outputs = options.outputs_protecting(&mods).reading(round.level.iter().chain(script));
    let record = outputs.claim_if_named("--record", round.record.as_deref(), OutputKind::Replay)?;
    let launch = round.launch(mods.content(), options, seed)?;
    refuse_substitute(&launch, &mods)?;
    let tape = script.as_ref().map(|path| script::open(path, round.game.rules.commands)).transpose()?;
    let mut session = Launch { driver: tape.map_or(Driver::bot(round.skill), Driver::Tape), ..launch.clone() }
        .start(launch.seed.unwrap_or(seed));
    session.run_to_end();
    if let Some(output) = record {
        output.write(session.replay().write())?;
    }
    print_json(&session.summary())
}

/// Where a mod's level is broken, the one below it has been loaded, and its round is not the one that was asked for.
fn refuse_substitute(launch: &Launch, mods: &ModLibrary) -> Result<()> {
    let problems = mods.content().take_problems();
    problems.iter().for_each(say);
    if let Some(LevelOrigin::Stack(name)) = &launch.origin
        && let Some(path) = mods.stack().iter().find(|pack| pack.has(name)).map(|pack| pack.path_of(name))
        && problems.iter().any(|problem| problem.file.as_ref() == Some(&path))
    {
        bail!("{path}: the level failed to load, so the result would not be of it");
    }
    Ok(())
}
