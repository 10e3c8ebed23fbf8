//! `popcade replay`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::{SharedOptions, parse_seconds, print_json, whole_ticks};
use crate::app::theatre;
use crate::base::Problem;
use crate::base::text::say;
use crate::game_api::standard::check_standard;
use crate::game_api::{Launch, Session};
use crate::sim::round::Replay;

#[derive(clap::Args)]
pub struct ReplayArgs {
    file: PathBuf,
    /// Only run it again, print what `sim` prints, and fail if a checksum differs
    #[arg(long)]
    verify: bool,
    /// Begin this far into the round
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, conflicts_with = "verify")]
    from: Option<Duration>,
}

/// Plays the replay again. Gives the new round, and whether it went as the recorded one did.
pub fn rerun(replay: &Replay, launch: &Launch, file: &Path) -> (Box<dyn Session>, Result<(), Problem>) {
    let mut rerun = launch.level.start(replay.seed, launch.driver.clone());
    rerun.run_to_end();
    let verdict = replay
        .agrees_with(&rerun.replay())
        .map_err(|problem| Problem::new(format!("the replay does not verify: {problem}")).in_file(file.display()));
    (rerun, verdict)
}

pub fn run(ReplayArgs { file, verify, from }: &ReplayArgs, options: &SharedOptions) -> Result<()> {
    let (replay, launch) = theatre::open(file)?;
    if !verify {
        return options.open_window(Some(file), |app| {
            app.start_in_replay(launch, replay, whole_ticks(from.unwrap_or_default()));
            Ok(())
        });
    }
    let (rerun, verdict) = rerun(&replay, &launch, file);
    print_json(&rerun.summary())?;
    verdict?;
    match check_standard(&launch, &replay) {
        Ok(()) => say(format_args!("{}: verified, standard", file.display())),
        Err(reason) => say(format_args!("{}: verified, not standard: {reason}", file.display())),
    }
    Ok(())
}
