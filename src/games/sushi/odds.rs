//! How far the bot comes at each skill, with no props or pet, by simulation.

use super::bot::play_out;
use super::rules::Sushi;
use crate::game_api::{AnyLevel, design_of};
use crate::sim::round::{BotSkill, RoundState, Rules};

pub fn report(level: &dyn AnyLevel, rounds: u64) -> Box<dyn Iterator<Item = String> + '_> {
    let design = design_of::<Sushi>(level);
    let skills = [Some(BotSkill::Careless), Some(BotSkill::Ordinary), None, Some(BotSkill::Expert)];
    Box::new(skills.into_iter().map(move |skill| {
        let ends = Vec::from_iter((1..=rounds).map(|seed| play_out(design, skill, seed)));
        let spread = |figure: fn(&Sushi) -> i64| {
            let mut all = Vec::from_iter(ends.iter().map(figure));
            all.sort_unstable();
            format!("{} ({} to {})", all[all.len() / 2], all[0], all[all.len() - 1])
        };
        let wins = ends.iter().filter(|end| end.status(0).state == RoundState::Won).count();
        let stages = format!("; stages passed {}; won {wins} of {rounds}", spread(|end| end.stages_passed as i64));
        let (score, gold) = (spread(|end| end.score), spread(|end| end.gold().into()));
        let name = skill.map_or("usual", BotSkill::name);
        format!("{name}: median score {score}; gold {gold}{}", if design.seconds.is_none() { &stages } else { "" })
    }))
}
