//! `popcade rate`: the designer's Rate button, for files.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{print, progress_bar};
use crate::base::text::{decode, say};
use crate::base::{Problem, write_atomically};
use crate::game_api::library::ListedLevel;
use crate::game_api::rating::{self, ROUNDS, Rating};
use crate::game_api::{AnyLevel, GameDef};
use crate::games;
use crate::sim::level::{self, rewrite};

#[derive(clap::Args)]
pub struct RateArgs {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Put the proposed stars into each file
    #[arg(long)]
    write: bool,
    /// How many rounds to play, on seeds from 1
    #[arg(long, value_name = "N", default_value_t = ROUNDS, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: u64,
}

pub fn run(args: &RateArgs) -> Result<()> {
    let (rounds, bar) = (args.rounds, progress_bar(args.files.len() * args.rounds as usize));
    for path in &args.files {
        let text = level::LIMIT.read(path)?;
        let game = games::of_level(&text).map_err(|problem| problem.in_file(path.display()))?;
        let level = ListedLevel::open(game, path).level?;
        if let Some(odds) = game.tools.odds {
            if args.write {
                bar.suspend(|| say(format_args!("{}: {} has no stars to write", path.display(), game.title)));
            }
            for line in odds(&*level, rounds) {
                bar.suspend(|| print(format_args!("{}: {line}", path.display())))?;
            }
            bar.inc(rounds);
            continue;
        }
        let mut rating = Rating::default();
        for seed in 1..=rounds {
            rating.add(rating::play(&*level, seed));
            bar.inc(1);
        }
        let ([lowest, median, highest], stars, wins) = (rating.spread(), rating.stars(), rating.wins);
        let scores = format!("lowest {lowest}, median {median}, highest {highest}");
        bar.suspend(|| {
            print(format_args!("{}: cleared {wins} of {rounds}; {scores}; stars = {stars:?}", path.display()))
        })?;
        if args.write {
            write_stars(game, path, &*level, stars).map_err(|problem| problem.in_file(path.display()))?;
        }
    }
    Ok(())
}

/// The file is read again, since it may have been edited while the bot played.
fn write_stars(game: &GameDef, path: &Path, rated: &dyn AnyLevel, stars: [i64; 3]) -> Result<(), Problem> {
    let old = level::LIMIT.read_bytes(path)?;
    let now = (game.rules.read_level)(&decode(&old), &mut Vec::new())?;
    if now.rules_hash() != rated.rules_hash() {
        return Err(Problem::new("it was changed while it was being rated, so no stars were written"));
    }
    if now.about().stars != Some(stars) {
        write_atomically(path, &rewrite::with_stars(&old, stars)?).map_err(|error| Problem::unwritable(path, error))?;
    }
    Ok(())
}
