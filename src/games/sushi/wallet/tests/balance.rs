//! The simulation by which the props are priced. `docs/sushi-gone.md` gives its method and its figures.

use super::*;
use crate::games::sushi::bot::SushiBot;
use crate::games::sushi::level::SushiDesign;
use crate::sim::round::{Bot, Control, RoundState, Rules, TICKS_PER_SECOND};

/// What a diamond counts for beside gold.
const GOLD_A_DIAMOND: u32 = 60;
/// By now the combo has reached its top.
const USED_FROM_TICK: u32 = 25 * TICKS_PER_SECOND;

/// The score of a Challenge in which `prop` is used once, straight after a move.
fn score(prop: Option<Prop>, skill: Option<BotSkill>, seed: u64) -> i64 {
    let (mut bot, mut inputs, mut events) = (SushiBot::new(seed, 0, skill), Vec::new(), Vec::new());
    let (mut sushi, mut unused, mut has_just_scored) =
        (Sushi::start(&SushiDesign::default(), seed, &mut events), prop, false);
    for tick in 0.. {
        inputs.clear();
        match unused.take_if(|_| tick >= USED_FROM_TICK && has_just_scored) {
            Some(prop) => {
                inputs.push(Control::command(prop.name(), 1).by(0));
                inputs.extend(Control::press(prop.key()).map(|control| control.by(0)));
            }
            None => bot.act(&sushi, &mut inputs),
        }
        let before = sushi.score;
        sushi.tick(&inputs, &mut events);
        events.clear();
        has_just_scored = sushi.score > before;
        if sushi.status(0).state != RoundState::Playing {
            break;
        }
    }
    sushi.score
}

/// The mean of what one use of each prop adds to a score, and the standard error of that mean.
fn gains(skill: Option<BotSkill>, seeds: u64) -> [(f64, f64); Prop::ALL.len()] {
    let plain = Vec::from_iter((1..=seeds).map(|seed| score(None, skill, seed)));
    Prop::ALL.map(|prop| {
        let gains =
            Vec::from_iter((1..).zip(&plain).map(|(seed, plain)| (score(Some(prop), skill, seed) - plain) as f64));
        let mean = gains.iter().sum::<f64>() / seeds as f64;
        let variance = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (seeds - 1) as f64;
        (mean, (variance / seeds as f64).sqrt())
    })
}

/// Prints what each prop adds, and gives its points for each gold of its price.
fn points_for_gold(skill: Option<BotSkill>, seeds: u64) -> [f64; Prop::ALL.len()] {
    let ((_, shop), gains) = (new_player(), gains(skill, seeds));
    Prop::ALL.map(|prop| {
        let (Price { gold, diamonds }, (gain, error)) = (shop.props[&prop].price, gains[prop as usize]);
        let (player, rate) =
            (skill.map_or("usual", BotSkill::name), gain / f64::from(gold + diamonds * GOLD_A_DIAMOND));
        println!("{player}, {}: {gain:.0} ± {error:.0} points, {rate:.0} for each gold", prop.name());
        rate
    })
}

/// The usual bot's scores vary so much that it is measured only on request, over many seeds.
#[test]
fn rule_13_no_prop_adds_half_again_as_many_points_for_its_price_as_another() {
    let many_seeds = std::env::var("POPCADE_BALANCE_SEEDS").ok().map(|seeds| seeds.parse().unwrap());
    many_seeds.inspect(|&seeds| _ = points_for_gold(None, seeds));
    let rates = points_for_gold(Some(BotSkill::Ordinary), many_seeds.unwrap_or(12));
    assert!(rates.iter().all(|rate| rates.iter().all(|other| *rate < 1.5 * other)), "{rates:?}");
}
