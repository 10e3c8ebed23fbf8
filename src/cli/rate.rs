//! `popcade rate`: the designer's Rate button, for files.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{print, progress_bar};
use crate::kit::library::Listed;
use crate::kit::rating::{self, ROUNDS, Rating};
use crate::profile::write_atomically;
use crate::{games, level};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Put the proposed stars into each file
    #[arg(long)]
    write: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let bar = progress_bar(args.files.len() * ROUNDS as usize);
    for path in &args.files {
        let text = level::LIMIT.read(path)?;
        let level =
            Listed::open(games::of_level(&text).map_err(|problem| problem.in_file(path.display()))?, path).level?;
        let mut rating = Rating::default();
        for seed in 1..=ROUNDS {
            rating.add(rating::play(&*level, seed));
            bar.inc(1);
        }
        let ([lowest, median, highest], stars, wins) = (rating.spread(), rating.stars(), rating.wins);
        let scores = format!("lowest {lowest}, median {median}, highest {highest}");
        bar.suspend(|| {
            print(format_args!("{}: cleared {wins} of {ROUNDS}; {scores}; stars = {stars:?}", path.display()))
        })?;
        if args.write {
            write_atomically(path, level::rewrite(&text, None, Some(stars))?.as_bytes())
                .with_context(|| format!("{}: cannot be written", path.display()))?;
        }
    }
    Ok(())
}
