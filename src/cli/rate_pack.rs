//! `popcade rate --pack`: how hard and how long each level of a pack is for the bots.

use std::ops::Range;

use anyhow::Result;
use serde::Serialize;

use super::{on_every_core, print, print_json};
use crate::game_api::pack::{Pack, stars_for};
use crate::game_api::rating::{self, RatedRound};
use crate::game_api::{AnyLevel, GameDef};
use crate::sim::pack::MAX_STARS;
use crate::sim::round::{BotSkill, RoundState};

/// Each count is out of `rounds`.
#[derive(Serialize)]
struct LevelFigures {
    game: &'static str,
    level: String,
    name: String,
    /// From 1.
    stretch: usize,
    rounds: usize,
    idle_wins: usize,
    careless_wins: usize,
    ordinary_wins: usize,
    usual_wins: usize,
    expert_wins: usize,
    expert_three_stars: usize,
    /// The usual bot's time for each win, with its lost rounds included. It has none if it never wins.
    seconds_to_win: Option<f32>,
    /// The longest round of any bot.
    longest_seconds: f32,
}

impl LevelFigures {
    fn measure(pack: &Pack, index: usize, (game, level): (&GameDef, &dyn AnyLevel), seeds: Range<u64>) -> Self {
        let skills = [Some(BotSkill::Careless), Some(BotSkill::Ordinary), None, Some(BotSkill::Expert)];
        let played = skills.map(|skill| Vec::from_iter(seeds.clone().map(|seed| rating::play(level, seed, skill))));
        let [careless, ordinary, usual, expert] = &played;
        let idle = Vec::from_iter(seeds.map(|seed| rating::do_nothing(level, seed)));
        let earning = |rounds: &[RatedRound], stars| {
            let stars_of = |round: &&RatedRound| match round.status.state {
                RoundState::Playing => 0,
                state => stars_for(level, round.status.score, state == RoundState::Won),
            };
            rounds.iter().filter(|round| stars_of(round) >= stars).count()
        };
        let (usual_wins, usual_seconds) = (earning(usual, 1), usual.iter().map(|round| round.seconds).sum::<f32>());
        Self {
            game: game.name(),
            level: pack.level_name_in_commands(index),
            name: level.about().name.clone(),
            stretch: pack.trail.stops[index].stretch + 1,
            rounds: usual.len(),
            idle_wins: earning(&idle, 1),
            careless_wins: earning(careless, 1),
            ordinary_wins: earning(ordinary, 1),
            usual_wins,
            expert_wins: earning(expert, 1),
            expert_three_stars: earning(expert, MAX_STARS),
            seconds_to_win: (usual_wins > 0).then(|| usual_seconds / usual_wins as f32),
            longest_seconds: played.iter().flatten().map(|round| round.seconds).fold(0.0, f32::max),
        }
    }
}

pub fn run(pack: &Pack, seeds: Range<u64>, as_json: bool) -> Result<()> {
    pack.levels.iter().try_for_each(|entry| entry.loaded.as_ref().map(drop).map_err(Clone::clone))?;
    let figures = on_every_core(pack.levels.iter().enumerate(), |(index, entry)| {
        entry.level().map(|level| LevelFigures::measure(pack, index, level, seeds.clone()))
    });
    let figures = Vec::from_iter(figures.into_iter().flatten());
    if as_json { print_json(&figures) } else { print_table(pack, &figures) }
}

fn print_table(pack: &Pack, figures: &[LevelFigures]) -> Result<()> {
    print("idle  careless  ordinary  usual  expert  3 stars  to win  longest")?;
    for (number, stretch) in (1..).zip(&pack.stretches) {
        for index in stretch.levels.clone() {
            let LevelFigures { game, name, .. } = &figures[index];
            print_row(&figures[index..=index], &format!("{:3} {game:9} {name}", index + 1))?;
        }
        let name = stretch.name.as_ref().map_or(String::new(), |name| format!(", {name}"));
        print_row(&figures[stretch.levels.clone()], &format!("stretch {number}{name}"))?;
    }
    print_row(figures, &format!("all of {}", pack.name))
}

/// The shares of these levels' rounds that were won, and the time that winning them all takes.
fn print_row(levels: &[LevelFigures], label: &str) -> Result<()> {
    let total = |count: fn(&LevelFigures) -> usize| levels.iter().map(count).sum::<usize>() as f32;
    let share = |count| (100.0 * total(count) / total(|level| level.rounds)).round();
    let clock = |seconds: f32| format!("{}:{:02}", seconds.round() as u32 / 60, seconds.round() as u32 % 60);
    print(format_args!(
        "{:3}%  {:7}%  {:7}%  {:4}%  {:5}%  {:6}%  {:>6}  {:>7}  {label}",
        share(|level| level.idle_wins),
        share(|level| level.careless_wins),
        share(|level| level.ordinary_wins),
        share(|level| level.usual_wins),
        share(|level| level.expert_wins),
        share(|level| level.expert_three_stars),
        levels.iter().map(|level| level.seconds_to_win).sum::<Option<f32>>().map_or("never".to_owned(), clock),
        clock(levels.iter().map(|level| level.longest_seconds).fold(0.0, f32::max)),
    ))
}
