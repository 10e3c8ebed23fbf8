//! The feats that count towards the achievements and the statistics.

use super::level::BalloonKind;
use super::rules::{BalloonEvent, HitEffect};
use crate::game_api::{Achievement, Feats, Honours, Measure};
use crate::ui::msg;

const POPPED: &str = "popped";
/// The balloons that one tap has popped.
const CHAIN: &str = "chain";
const MULTIPLIER: &str = "multiplier";
const RESCUED: &str = "rescued";
const GOLDEN: &str = "golden";

pub const HONOURS: Honours = Honours {
    achievements: &[
        Achievement::new(
            "one-dart",
            "balloon/dart",
            [msg!("achievement-one-dart"), msg!("achievement-one-dart-task")],
            (Measure::Best(CHAIN), 20),
        ),
        Achievement::new(
            "true-colours",
            "balloon/bow",
            [msg!("achievement-true-colours"), msg!("achievement-true-colours-task")],
            (Measure::Best(MULTIPLIER), 5),
        ),
        Achievement::new(
            "happy-landings",
            "balloon/teddy",
            [msg!("achievement-happy-landings"), msg!("achievement-happy-landings-task")],
            (Measure::Total(RESCUED), 25),
        ),
        Achievement::new(
            "magpie",
            "balloon/golden",
            [msg!("achievement-magpie"), msg!("achievement-magpie-task")],
            (Measure::Total(GOLDEN), 50),
        ),
        Achievement::new(
            "sky-marshal",
            "pier/stall-balloon",
            [msg!("achievement-sky-marshal"), msg!("achievement-sky-marshal-task")],
            (Measure::MissionsWithThreeStars, 10),
        ),
    ],
    statistics: &[
        (msg!("statistics-balloon-popped"), Measure::Total(POPPED)),
        (msg!("statistics-balloon-chain"), Measure::Best(CHAIN)),
        (msg!("statistics-balloon-rescued"), Measure::Total(RESCUED)),
    ],
};

pub fn note_feats(events: &[BalloonEvent], feats: &mut Feats) {
    for event in events {
        match *event {
            BalloonEvent::Hit { hit, .. } if hit.effect != HitEffect::Stripped => {
                feats.note(POPPED, 1);
                feats.note(GOLDEN, hit.balloon.kind == BalloonKind::Golden);
            }
            BalloonEvent::Chained { pops, .. } => feats.note(CHAIN, pops),
            BalloonEvent::StreakChanged { multiplier, .. } => feats.note(MULTIPLIER, multiplier),
            BalloonEvent::Rescued { .. } => feats.note(RESCUED, 1),
            _ => {}
        }
    }
}
