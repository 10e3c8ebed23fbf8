//! `popcade replay`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Options, print_json};
use crate::games;
use crate::kit::{Launch, Route, Session};
use crate::problem::Problem;
use crate::round::Replay;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Only run it again, print what `sim` prints, and fail if a checksum differs
    #[arg(long)]
    verify: bool,
}

pub fn open(path: &Path) -> Result<(Replay, Launch), Problem> {
    let replay = Replay::open(path)?;
    let launch = games::named(&replay.game).and_then(|game| Launch::of_replay(game, &replay));
    Ok((replay, launch.map_err(|problem| problem.in_file(path.display()))?))
}

/// The round as it goes now, and whether that is as it went.
pub fn rerun(replay: &Replay, launch: &Launch, file: &Path) -> (Box<dyn Session>, Result<(), Problem>) {
    let mut rerun = launch.level.start(replay.seed, launch.driver.clone());
    rerun.run_to_end();
    let verdict = replay
        .agrees_with(&rerun.replay())
        .map_err(|problem| Problem::new(format!("the replay does not verify: {problem}")).in_file(file.display()));
    (rerun, verdict)
}

pub fn run(Args { file, verify }: &Args, options: &Options) -> Result<()> {
    let (replay, launch) = open(file)?;
    let (rerun, verdict) = rerun(&replay, &launch, file);
    if *verify {
        print_json(&rerun.summary())?;
        return Ok(verdict?);
    }
    options.open_window(Some(file), |app| {
        verdict.unwrap_or_else(|problem| app.cx.complain(problem));
        app.start_in(launch.game, Some(Route::Play(launch)));
        Ok(())
    })
}
