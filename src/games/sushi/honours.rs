//! The feats that count towards the achievements and the statistics.

use super::rules::{ClearCause, Sushi, SushiEvent};
use crate::game_api::{Achievement, Feats, Honours, Measure};
use crate::ui::msg;

/// The blocks that have gone at once: for any cause, by a link, and by special blocks.
const EATEN: &str = "eaten";
const LINK: &str = "link";
const BLAST: &str = "blast";
const FEVER: &str = "fever";
/// The stages that a round has passed.
const STAGES: &str = "stages";

pub const HONOURS: Honours = Honours {
    achievements: &[
        Achievement::new(
            "long-lunch",
            "sushi/salmon-happy",
            [msg!("achievement-long-lunch"), msg!("achievement-long-lunch-task")],
            (Measure::Best(LINK), 15),
        ),
        Achievement::new(
            "too-hot",
            "sushi/wasabi",
            [msg!("achievement-too-hot"), msg!("achievement-too-hot-task")],
            (Measure::Best(BLAST), 30),
        ),
        Achievement::new(
            "feeding-frenzy",
            "sushi/fever",
            [msg!("achievement-feeding-frenzy"), msg!("achievement-feeding-frenzy-task")],
            (Measure::Total(FEVER), 10),
        ),
        Achievement::new(
            "regular",
            "sushi/leisure",
            [msg!("achievement-regular"), msg!("achievement-regular-task")],
            (Measure::Best(STAGES), 8),
        ),
        Achievement::new(
            "head-chef",
            "pier/stall-sushi",
            [msg!("achievement-head-chef"), msg!("achievement-head-chef-task")],
            (Measure::MissionsWithThreeStars, 10),
        ),
    ],
    statistics: &[
        (msg!("statistics-sushi-eaten"), Measure::Total(EATEN)),
        (msg!("statistics-sushi-link"), Measure::Best(LINK)),
        (msg!("statistics-sushi-blast"), Measure::Best(BLAST)),
    ],
};

pub fn note_feats(sushi: &Sushi, events: &[SushiEvent], feats: &mut Feats) {
    let count = |is_counted: fn(ClearCause) -> bool| {
        events.iter().filter(|event| matches!(**event, SushiEvent::Removed { cause, .. } if is_counted(cause))).count()
    };
    feats.note(EATEN, count(|_| true));
    feats.note(LINK, count(|cause| cause == ClearCause::Match));
    feats.note(BLAST, count(|cause| cause == ClearCause::Blast));
    for event in events {
        match event {
            SushiEvent::FeverBegan => feats.note(FEVER, 1),
            SushiEvent::StagePassed => feats.note(STAGES, sushi.stages_passed),
            _ => {}
        }
    }
}
