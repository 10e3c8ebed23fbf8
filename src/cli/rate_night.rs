//! `popcade rate --night`: how often the bots win a Night Run, and what each charm is worth to them.

use std::ops::Range;

use anyhow::Result;
use serde::Serialize;

use super::{on_every_core, print, print_json};
use crate::game_api::AnyLevel;
use crate::games::night::balance::{self, CharmPace, RunFigures};
use crate::sim::round::BotSkill;

#[derive(Serialize)]
struct SkillFigures {
    skill: &'static str,
    runs: Vec<RunFigures>,
}

/// Without a `skill`, each of the three plays.
pub fn runs(level: &dyn AnyLevel, seeds: Range<u64>, skill: Option<BotSkill>, as_json: bool) -> Result<()> {
    let skills = BotSkill::ALL.into_iter().filter(|&each| skill.is_none_or(|only| only == each));
    let figures = Vec::from_iter(skills.map(|skill| SkillFigures {
        skill: skill.name(),
        runs: on_every_core(seeds.clone(), |seed| balance::play_run(level, seed, Some(skill))),
    }));
    if as_json {
        return print_json(&figures);
    }
    figures.iter().try_for_each(|SkillFigures { skill, runs }| {
        let (wins, rounds) = (runs.iter().filter(|run| run.won).count(), runs.iter().flat_map(|run| &run.rounds));
        let stops = rounds.clone().filter(|round| round.won).count() as f32 / runs.len() as f32;
        let minutes = rounds.map(|round| round.seconds).sum::<f32>() / 60.0 / runs.len() as f32;
        print(format_args!("{skill} won {wins} of {}; {stops:.1} stops and {minutes:.0} minutes a run", runs.len()))
    })
}

#[derive(Serialize)]
struct CharmFigures {
    charm: &'static str,
    kind: &'static str,
    /// The mean of its pace over that of the round's median charm, in percent.
    pace: f32,
    /// How often it would be the best of three charms, with the other two drawn by chance from its own kind, in percent.
    best_of_three: f32,
}

pub fn charms(level: &dyn AnyLevel, seeds: Range<u64>, skill: Option<BotSkill>, as_json: bool) -> Result<()> {
    let trials = on_every_core(seeds, |seed| balance::try_charms(level, seed, skill));
    let mean = |of: &dyn Fn(&[CharmPace]) -> f32| {
        (100.0 * trials.iter().map(|trial| of(trial)).sum::<f32>() / trials.len() as f32).round()
    };
    let figures = Vec::from_iter(trials[0].iter().enumerate().map(|(index, &(charm, kind, _))| {
        let pace = mean(&|trial| {
            let mut paces = Vec::from_iter(trial.iter().map(|&(.., pace)| pace));
            paces.sort_by(f32::total_cmp);
            trial[index].2 / paces[paces.len() / 2].max(0.01)
        });
        let best_of_three = mean(&|trial| {
            let others = trial.iter().filter(|&&(other, of_kind, _)| other != charm && of_kind == kind);
            let beaten = others.clone().filter(|&&(.., pace)| pace < trial[index].2).count() as f32;
            let share = beaten / others.count().max(1) as f32;
            share * share
        });
        CharmFigures { charm, kind, pace, best_of_three }
    }));
    if as_json {
        return print_json(&figures);
    }
    print("pace  best of three")?;
    figures.iter().try_for_each(|CharmFigures { charm, kind, pace, best_of_three }| {
        print(format_args!("{pace:3}%  {best_of_three:12}%  {charm}, {kind}"))
    })
}
