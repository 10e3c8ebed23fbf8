//! The feats that count towards the achievements and the statistics.

use super::rules::{Boomshine, BoomshineEvent};
use crate::game_api::{Achievement, Feats, Honours, Measure};
use crate::ui::msg;

/// The circles that one chain has caught.
const CHAIN: &str = "chain";
/// The circles of a run's stage, where one click has left at most one.
const SWEEP: &str = "sweep";
/// The stages that a run has passed before its first repeat.
const FIRST_TRIES: &str = "first-tries";
const MULTIPLIER: &str = "multiplier";

pub const HONOURS: Honours = Honours {
    achievements: &[
        Achievement::new(
            "clean-sweep",
            "boomshine/lotus",
            [msg!("achievement-clean-sweep"), msg!("achievement-clean-sweep-task")],
            (Measure::Best(SWEEP), 30),
        ),
        Achievement::new(
            "still-water",
            "boomshine/duckling",
            [msg!("achievement-still-water"), msg!("achievement-still-water-task")],
            (Measure::Best(FIRST_TRIES), 8),
        ),
        Achievement::new(
            "wildfire",
            "boomshine/nova",
            [msg!("achievement-wildfire"), msg!("achievement-wildfire-task")],
            (Measure::Best(MULTIPLIER), 8),
        ),
        Achievement::new(
            "galaxy",
            "boomshine/magnet",
            [msg!("achievement-galaxy"), msg!("achievement-galaxy-task")],
            (Measure::Best(CHAIN), 10_000),
        ),
        Achievement::new(
            "pond-keeper",
            "pier/stall-boomshine",
            [msg!("achievement-pond-keeper"), msg!("achievement-pond-keeper-task")],
            (Measure::MissionsWithThreeStars, 10),
        ),
    ],
    statistics: &[
        (msg!("statistics-boomshine-caught"), Measure::Total(CHAIN)),
        (msg!("statistics-boomshine-chain"), Measure::Best(CHAIN)),
        (msg!("statistics-boomshine-multiplier"), Measure::Best(MULTIPLIER)),
    ],
};

pub fn note_feats(rules: &Boomshine, events: &[BoomshineEvent], feats: &mut Feats) {
    let (caught, circles, is_run) = (rules.pond().caught(), rules.pond().stage.circles, rules.mission().is_none());
    for event in events {
        match *event {
            BoomshineEvent::ChainEnded => {
                feats.note(CHAIN, caught);
                feats.note(SWEEP, if is_run && caught + 1 >= circles { circles } else { 0 });
                feats.note(FIRST_TRIES, if is_run && rules.repeats() == 0 { rules.stage_index() + 1 } else { 0 });
            }
            BoomshineEvent::Multiplied(multiplier, _) => feats.note(MULTIPLIER, multiplier),
            _ => {}
        }
    }
}
