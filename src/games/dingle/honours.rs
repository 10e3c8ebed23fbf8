//! The feats that count towards the achievements and the statistics.

use super::rules::{Dingle, DingleEvent};
use super::versus::{Versus, VersusEvent};
use crate::game_api::{Achievement, Feats, Honours, Measure};
use crate::sim::round::{RoundState, Rules};
use crate::ui::msg;

/// The balls that one shot has removed, and those of them that fell.
const REMOVED: &str = "removed";
const DROPPED: &str = "dropped";
const STREAK: &str = "streak";
/// The strength of a computer that has lost a match.
const RIVAL: &str = "rival";

pub const HONOURS: Honours = Honours {
    achievements: &[
        Achievement::new(
            "cloudburst",
            "dingle/grumble",
            [msg!("achievement-cloudburst"), msg!("achievement-cloudburst-task")],
            (Measure::Best(DROPPED), 25),
        ),
        Achievement::new(
            "on-a-roll",
            "dingle/rocket",
            [msg!("achievement-on-a-roll"), msg!("achievement-on-a-roll-task")],
            (Measure::Best(STREAK), 15),
        ),
        Achievement::new(
            "giant-killer",
            "dingle/robot-3-sad",
            [msg!("achievement-giant-killer"), msg!("achievement-giant-killer-task")],
            (Measure::Best(RIVAL), 3),
        ),
        Achievement::new(
            "hill-to-volcano",
            "dingle/cup",
            [msg!("achievement-hill-to-volcano"), msg!("achievement-hill-to-volcano-task")],
            (Measure::ClassicLevelsWon, 20),
        ),
        Achievement::new(
            "third-brother",
            "pier/stall-dingle",
            [msg!("achievement-third-brother"), msg!("achievement-third-brother-task")],
            (Measure::MissionsWithThreeStars, 10),
        ),
    ],
    statistics: &[
        (msg!("statistics-dingle-removed"), Measure::Total(REMOVED)),
        (msg!("statistics-dingle-drop"), Measure::Best(DROPPED)),
        (msg!("statistics-dingle-streak"), Measure::Best(STREAK)),
    ],
};

pub fn note_feats(dingle: &Dingle, events: &[DingleEvent], feats: &mut Feats) {
    // What the finale sets off is not the player's doing.
    if events.iter().any(|event| matches!(event, DingleEvent::Landed(..))) {
        let dropped = events.iter().filter(|event| matches!(event, DingleEvent::Dropped(_))).count();
        feats.note(REMOVED, dropped + events.iter().filter(|event| matches!(event, DingleEvent::Popped(_))).count());
        feats.note(DROPPED, dropped);
        feats.note(STREAK, dingle.field.streak);
    }
}

pub fn note_match(versus: &Versus, events: &[VersusEvent], feats: &mut Feats) {
    if events.iter().any(|event| matches!(event, VersusEvent::GameEnded)) && versus.status(0).state == RoundState::Won {
        feats.note(RIVAL, versus.bot_strength(1).unwrap_or(0));
    }
}
