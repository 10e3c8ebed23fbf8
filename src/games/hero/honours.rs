//! The feats that count towards the achievements and the statistics.

use super::rules::{BubbleKind, Hero, HeroEvent, RemovalCause};
use crate::game_api::{Achievement, Feats, Honours, Measure};
use crate::ui::msg;

/// The bubbles that one shot has removed, and those of them that fell.
const REMOVED: &str = "removed";
const DROPPED: &str = "dropped";
/// The special bubbles that one shot has set off.
const SET_OFF: &str = "set-off";
const STREAK: &str = "streak";

pub const HONOURS: Honours = Honours {
    achievements: &[
        Achievement::new(
            "avalanche",
            "hero/bomb",
            [msg!("achievement-avalanche"), msg!("achievement-avalanche-task")],
            (Measure::Best(DROPPED), 30),
        ),
        Achievement::new(
            "chain-lightning",
            "hero/lightning",
            [msg!("achievement-chain-lightning"), msg!("achievement-chain-lightning-task")],
            (Measure::Best(SET_OFF), 6),
        ),
        Achievement::new(
            "sure-shot",
            "hero/bank",
            [msg!("achievement-sure-shot"), msg!("achievement-sure-shot-task")],
            (Measure::Best(STREAK), 20),
        ),
        Achievement::new(
            "clear-skies",
            "hero/star",
            [msg!("achievement-clear-skies"), msg!("achievement-clear-skies-task")],
            (Measure::ClassicLevelsWon, 27),
        ),
        Achievement::new(
            "master-gunner",
            "pier/stall-hero",
            [msg!("achievement-master-gunner"), msg!("achievement-master-gunner-task")],
            (Measure::MissionsWithThreeStars, 10),
        ),
    ],
    statistics: &[
        (msg!("statistics-hero-removed"), Measure::Total(REMOVED)),
        (msg!("statistics-hero-shot"), Measure::Best(REMOVED)),
        (msg!("statistics-hero-drop"), Measure::Best(DROPPED)),
    ],
};

pub fn note_feats(hero: &Hero, events: &[HeroEvent], feats: &mut Feats) {
    // What the finale sets off is not the player's doing.
    if !events.iter().any(|event| matches!(event, HeroEvent::Landed(_))) {
        return;
    }
    let count = |is_counted: fn(BubbleKind, RemovalCause) -> bool| {
        events
            .iter()
            .filter(|event| matches!(**event, HeroEvent::Removed(bubble, cause) if is_counted(bubble.kind, cause)))
            .count()
    };
    feats.note(REMOVED, count(|_, _| true));
    feats.note(DROPPED, count(|_, cause| cause == RemovalCause::Fall));
    feats.note(SET_OFF, count(|kind, cause| kind.is_special() && cause != RemovalCause::Fall));
    feats.note(STREAK, hero.mission().map_or(0, |mission| mission.streak()));
}
