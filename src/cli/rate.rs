//! `popcade rate`: the designer's Rate button, for files.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::ProgressBar;

use super::{SharedOptions, choices, print, progress_bar, rate_night, rate_pack, report_problems};
use crate::base::text::{decode, say};
use crate::base::{Problem, write_atomically};
use crate::game_api::library::ListedLevel;
use crate::game_api::rating::{self, ROUNDS, Rating};
use crate::game_api::{AnyLevel, GameDef};
use crate::games;
use crate::games::night::{self, NIGHTS};
use crate::sim::level::{self, rewrite};
use crate::sim::round::BotSkill;

#[derive(clap::Args)]
pub struct RateArgs {
    #[arg(required_unless_present_any = ["pack", "night"], value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Measure how hard and how long every level of this pack or set is, in place of files
    #[arg(long, value_name = "NAME", conflicts_with_all = ["files", "write", "skill"])]
    pack: Option<String>,
    /// Measure whole Night Runs on this night, from 1 to 6, in place of files
    #[arg(long, value_name = "N", conflicts_with_all = ["files", "write", "pack"], value_parser = clap::value_parser!(u8).range(1..=NIGHTS.len() as i64))]
    night: Option<u8>,
    /// With --night, measure what each charm adds to a round
    #[arg(long, requires = "night")]
    charms: bool,
    /// Print a pack's or a night's figures as an array of objects
    #[arg(long, conflicts_with = "files")]
    json: bool,
    /// Put the proposed stars into each file
    #[arg(long)]
    write: bool,
    /// How many rounds each bot plays
    #[arg(long, value_name = "N", default_value_t = ROUNDS, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: u64,
    /// The seed of the first round; each later round has the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Play at this skill alone, and propose no stars
    #[arg(long, ignore_case = true, conflicts_with = "write", value_parser = choices::skill())]
    skill: Option<BotSkill>,
}

pub fn run(args: &RateArgs, options: &SharedOptions) -> Result<()> {
    if let Some(name) = &args.pack {
        let mods = options.named_mods()?;
        let pack = options.named_pack(name, mods.content(), None);
        report_problems(mods.content());
        return rate_pack::run(&*pack?, args.seeds(), args.json);
    }
    if let Some(number) = args.night {
        let mods = options.named_mods()?;
        let level = night::launch(number.into(), u32::MAX, mods.content()).level;
        report_problems(mods.content());
        let rate = if args.charms { rate_night::charms } else { rate_night::runs };
        return rate(&*level, args.seeds(), args.skill, args.json);
    }
    let bar = progress_bar(args.files.len());
    for path in &args.files {
        let text = level::LIMIT.read(path)?;
        let game = games::of_level(&text).map_err(|problem| problem.in_file(path.display()))?;
        let level = ListedLevel::open(game, path).level?;
        let stars = args.rate(game, &*level, &bar, |line| print(format_args!("{}: {line}", path.display())))?;
        match stars.filter(|_| args.write) {
            Some(stars) => {
                write_stars(game, path, &*level, stars).map_err(|problem| problem.in_file(path.display()))?
            }
            None if args.write => bar.suspend(|| say(format_args!("{}: there are no stars to write", path.display()))),
            None => {}
        }
        bar.inc(1);
    }
    Ok(())
}

impl RateArgs {
    fn seeds(&self) -> Range<u64> {
        self.seed.into()..u64::from(self.seed) + self.rounds
    }

    /// Reports on `level` line by line, and gives the stars that it proposes, if any.
    fn rate(
        &self,
        game: &GameDef,
        level: &dyn AnyLevel,
        bar: &ProgressBar,
        print_line: impl Fn(String) -> Result<()>,
    ) -> Result<Option<[i64; 3]>> {
        let report = |line| bar.suspend(|| print_line(line));
        let rating_at = |skill| {
            let mut rating = Rating::default();
            for seed in self.seeds() {
                bar.set_message(format!("seed {seed}"));
                rating.add(rating::play(level, seed, skill));
            }
            rating
        };
        let report_skill = |skill: BotSkill| {
            let rating = rating_at(Some(skill));
            let seconds = rating.seconds / self.rounds as f32;
            report(format!("{} {}; {seconds:.0} s a round", skill.name(), describe(&rating))).map(|()| rating)
        };
        if let Some(skill) = self.skill {
            report_skill(skill).map(|_| None)
        } else if level.mission().is_some() {
            let [_, _, expert] =
                [report_skill(BotSkill::Careless)?, report_skill(BotSkill::Ordinary)?, report_skill(BotSkill::Expert)?];
            let stars = expert.mission_stars();
            stars.map_or(Ok(()), |stars| report(format!("stars = {stars:?}"))).map(|()| stars)
        } else {
            match game.tools.odds {
                // A game's own report always begins at seed 1.
                Some(odds) if self.seed == 1 => odds(level, self.rounds).try_for_each(report).map(|()| None),
                Some(_) => report(describe(&rating_at(None))).map(|()| None),
                None => {
                    let rating = rating_at(None);
                    let stars = rating.stars();
                    report(format!("{}; stars = {stars:?}", describe(&rating))).map(|()| Some(stars))
                }
            }
        }
    }
}

fn describe(rating: &Rating) -> String {
    let ([lowest, median, highest], wins, rounds) = (rating.spread(), rating.wins(), rating.scores.len());
    format!("cleared {wins} of {rounds}; lowest {lowest}, median {median}, highest {highest}")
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
