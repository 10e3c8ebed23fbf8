//! How often a random click and the bot's click pass each stage, by simulation.

use glam::vec2;

use super::bot::BoomshineBot;
use super::level::{BoomshineDesign, BoomshineStage};
use super::rules::{Boomshine, BoomshinePhase};
use crate::base::Rng;
use crate::game_api::{AnyLevel, design_of};
use crate::sim::round::{Bot, Control, Input, Rules, TICKS_PER_SECOND};

/// A random click falls anywhere in the field, at any moment this early.
const RANDOM_CLICK_TICKS: u32 = 8 * TICKS_PER_SECOND;

/// A line for each stage, worked out as it is asked for.
pub fn report(level: &dyn AnyLevel, rounds: u64) -> Box<dyn Iterator<Item = String> + '_> {
    let stages = design_of::<Boomshine>(level).stages.iter().zip(1..);
    Box::new(stages.map(move |(stage, number)| {
        let [random, chosen] = pass_percentages(stage, rounds);
        let BoomshineStage { circles, goal, .. } = stage;
        format!("stage {number}, {goal} of {circles}: a random click passes {random:.0}%, the bot's {chosen:.0}%")
    }))
}

/// Of random clicks and of the bot's, on seeds 1 to `rounds`.
pub fn pass_percentages(stage: &BoomshineStage, rounds: u64) -> [f32; 2] {
    let percentage = |passes: fn(&BoomshineStage, u64) -> bool| {
        100.0 * (1..=rounds).filter(|&seed| passes(stage, seed)).count() as f32 / rounds as f32
    };
    std::thread::scope(|scope| {
        let chosen = scope.spawn(|| percentage(chosen_click_passes));
        [percentage(random_click_passes), chosen.join().expect("rules do not panic")]
    })
}

pub fn random_click_passes(stage: &BoomshineStage, seed: u64) -> bool {
    let mut rng = Rng::new(seed, "random click", 0);
    let (moment, at) = (rng.below(RANDOM_CLICK_TICKS as usize) as u32, vec2(rng.unit(), rng.unit()) * stage.field);
    passes(stage, seed, |rules, inputs| {
        if rules.pond().ticks == moment {
            inputs.extend(Control::tap(at).map(|tap| tap.by(0)));
        }
    })
}

pub fn chosen_click_passes(stage: &BoomshineStage, seed: u64) -> bool {
    let mut bot = BoomshineBot::new(seed, 0, None);
    passes(stage, seed, |rules, inputs| bot.act(rules, inputs))
}

fn passes(stage: &BoomshineStage, seed: u64, mut act: impl FnMut(&Boomshine, &mut Vec<Input>)) -> bool {
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    let mut rules =
        Boomshine::start(&BoomshineDesign { mission: None, stages: [stage.clone()].into() }, seed, &mut events);
    // A chain that has reached the goal can still fail by touching a duckling.
    let is_safe = |rules: &Boomshine| rules.pond().has_passed() && stage.ducklings == 0;
    while matches!(rules.phase(), BoomshinePhase::Aiming | BoomshinePhase::Chain) && !is_safe(&rules) {
        inputs.clear();
        events.clear();
        act(&rules, &mut inputs);
        rules.tick(&inputs, &mut events);
    }
    rules.pond().has_passed()
}
