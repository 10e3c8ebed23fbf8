//! The bot's choice in a classic level: the balloon that is nearest to escaping.

use super::PlannedTap;
use crate::games::balloon::rules::{Balloon, Sky};
use crate::sim::round::{BotSkill, Rules};

/// A reach takes longer by this many seconds for each field's length that it covers.
const SECONDS_A_FIELD: f32 = 0.34;
/// It leaves a balloon alone until it has risen this share of the field, which gives a watcher something to see.
const RISEN: f32 = 0.42;

pub fn choose(sky: &Sky, skill: Option<BotSkill>) -> Option<PlannedTap> {
    let (least_seconds, unsteadiness) = match skill {
        Some(BotSkill::Careless) => (0.26, 2.7),
        Some(BotSkill::Ordinary) => (0.31, 1.45),
        None => (0.26, 1.35),
        Some(BotSkill::Expert) => (0.17, 0.9),
    };
    let (from, field) = (sky.throwers()[0].cursor.at, sky.field());
    let plan = |balloon: &Balloon| {
        let seconds = least_seconds + SECONDS_A_FIELD * from.distance(balloon.centre()) / field.max_element();
        Some((balloon.after(seconds), seconds)).filter(|(then, _)| (0.0..field.y * (1.0 - RISEN)).contains(&then.y))
    };
    let (then, seconds) = sky.air().balloons.iter().filter_map(plan).min_by(|a, b| a.0.y.total_cmp(&b.0.y))?;
    Some(PlannedTap { at: then.centre(), radius: then.radius, seconds, unsteadiness })
}
