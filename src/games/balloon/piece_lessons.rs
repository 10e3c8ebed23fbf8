//! A lesson for each piece and mechanism.

use crate::base::Rect;
use crate::game_api::{Lesson, LessonClip, PieceLesson};
use crate::ui::{Text, msg};

/// A small, still field for the level's `keys`.
macro_rules! small_sky {
    ($keys:literal) => {
        concat!("field = [9, 6]\nradius = [0.52, 0.52]\nsway = 0\n", $keys)
    };
}

const fn lesson(
    feature: &'static str,
    [heading, words]: [Text<'static>; 2],
    level: &'static str,
    script: &'static str,
    seconds: f32,
) -> PieceLesson {
    let clip =
        LessonClip { level, script: Some(script), window: Rect::xywh(0.0, 0.0, 9.0, 6.0), seconds: 0.5..seconds };
    PieceLesson { feature, lesson: Lesson { heading, words, clip } }
}

pub const PIECE_LESSONS: [PieceLesson; 14] = [
    lesson(
        "chain-pops",
        [msg!("balloon-piece-chain-pops-heading"), msg!("balloon-piece-chain-pops")],
        small_sky!(
            "chains = true
            wave = [{ after = 20, crossing_seconds = 4, across = [0.5, 0.5], balloons = 'R R Y . R / . R R R R / Y R . G G' }]"
        ),
        "move 2 4.5\nwait 2.4\nmove 4.5 3.7\nwait 0.4\ntap 4.5 3.4\nwait 4",
        4.8,
    ),
    lesson(
        "streaks",
        [msg!("balloon-piece-streaks-heading"), msg!("balloon-piece-streaks")],
        small_sky!(
            "streaks = true
            wave = [{ after = 20, crossing_seconds = 6, across = [0.5, 0.5], spacing = [1.6, 1], balloons = 'V Y V G V / G V Y V Y' }]"
        ),
        "wait 1.8\ntap 1.3 4.8\nwait 0.7\ntap 2.9 5.1\nwait 0.7\ntap 4.5 3.4\nwait 0.7\ntap 6.1 3.7\nwait 0.7\ntap 7.7 2\nwait 3",
        6.0,
    ),
    lesson(
        "darts",
        [msg!("balloon-piece-darts-heading"), msg!("balloon-piece-darts")],
        small_sky!(
            "darts = 3
            reload_seconds = 2
            wave = [{ after = 20, crossing_seconds = 6, across = [0.5, 0.5], spacing = [1.6, 1], balloons = 'R Y G V O' }]"
        ),
        "wait 2\ntap 1.3 4.6\nwait 0.4\ntap 2.9 4.2\nwait 0.4\ntap 4.5 3.8\nwait 0.4\ntap 6.1 3.4\nwait 1.1\ntap 6.1 2.3\nwait 3",
        5.6,
    ),
    lesson(
        "escapes",
        [msg!("balloon-piece-escapes-heading"), msg!("balloon-piece-escapes")],
        small_sky!(
            "escapes_miss = true
            wave = [{ after = 20, crossing_seconds = 3.5, across = [0.5, 0.5], spacing = [2.5, 1], balloons = 'R G V' }]"
        ),
        "wait 2\ntap 2 3.2\nwait 0.8\ntap 4.5 1.8\nwait 4",
        5.4,
    ),
    lesson(
        "armoured",
        [msg!("balloon-piece-armoured-heading"), msg!("balloon-piece-armoured")],
        small_sky!(
            "chains = true
            wave = [{ after = 20, crossing_seconds = 5, across = [0.5, 0.5], balloons = 'G+ G+ G+ G+ G+ / G G G G G' }]"
        ),
        "wait 2.6\ntap 4.5 4.5\nwait 1.2\ntap 4.5 2\nwait 3",
        5.2,
    ),
    lesson(
        "splitting",
        [msg!("balloon-piece-splitting-heading"), msg!("balloon-piece-splitting")],
        small_sky!(
            "chains = true
            wave = [{ after = 20, crossing_seconds = 5, across = [0.6, 0.6], balloons = 'O* . . . V* V' }]"
        ),
        "wait 2\ntap 2.3 4.2\nwait 1.5\ntap 7.3 2.4\nwait 3",
        5.0,
    ),
    lesson(
        "golden",
        [msg!("balloon-piece-golden-heading"), msg!("balloon-piece-golden")],
        small_sky!("wave = [{ after = 20, crossing_seconds = 4, across = [0.5, 0.5], spacing = [3, 1], balloons = '$ $' }]"),
        "wait 1.4\ntap 3 4.5\nwait 1.4\nmove 6 1.1\nwait 0.9\ntap 6 1.1\nwait 3",
        5.0,
    ),
    lesson(
        "freezing",
        [msg!("balloon-piece-freezing-heading"), msg!("balloon-piece-freezing")],
        small_sky!("wave = [{ after = 20, crossing_seconds = 3, across = [0.5, 0.5], spacing = [1.6, 1.3], balloons = 'R Y G V O / . . F' }]"),
        "wait 2.3\ntap 4.5 3.4\nwait 0.8\ntap 1.3 2\nwait 0.6\ntap 2.9 2\nwait 0.6\ntap 4.5 2\nwait 0.6\ntap 6.1 2\nwait 0.6\ntap 7.7 2\nwait 3",
        6.8,
    ),
    lesson(
        "forbidden",
        [msg!("balloon-piece-forbidden-heading"), msg!("balloon-piece-forbidden")],
        small_sky!("wave = [{ after = 20, crossing_seconds = 5, across = [0.5, 0.5], spacing = [1.6, 1], balloons = 'X G X V X' }]"),
        "wait 1.8\ntap 2.9 4.4\nwait 0.8\ntap 6.1 3.5\nwait 0.9\ntap 4.5 2.4\nwait 3",
        5.0,
    ),
    lesson(
        "bomb",
        [msg!("balloon-piece-bomb-heading"), msg!("balloon-piece-bomb")],
        small_sky!(
            "wave = [
                { after = 20, crossing_seconds = 7, across = [0.5, 0.5], balloons = 'R Y G+ V / G V R Y' },
                { after = 2.4, crossing_seconds = 2.4, across = [0.5, 0.5], balloons = 'B' },
            ]"
        ),
        "move 4.5 3.9\nwait 3.5\ntap 4.5 3.9\nwait 3",
        5.0,
    ),
    lesson(
        "bunches",
        [msg!("balloon-piece-bunches-heading"), msg!("balloon-piece-bunches")],
        small_sky!(
            "wave = [{ after = 20, crossing_seconds = 4, across = [0.5, 0.5], tied = true, staggered = true, balloons = 'R Y G / V O' }]"
        ),
        "move 6.5 4\nwait 2.8\nmove 4.5 4.7\nwait 0.4\ntap 4.5 4.5\nwait 3",
        4.6,
    ),
    lesson(
        "passengers",
        [msg!("balloon-piece-passengers-heading"), msg!("balloon-piece-passengers")],
        small_sky!("wave = [{ after = 20, crossing_seconds = 3.5, across = [0.5, 0.5], carries = 'teddy', balloons = 'R Y G' }]"),
        "wait 2.4\ntap 3.5 2.5\nwait 0.8\ntap 5.5 1.1\nwait 4",
        5.4,
    ),
    lesson(
        "wind",
        [msg!("balloon-piece-wind-heading"), msg!("balloon-piece-wind")],
        small_sky!(
            "chains = true
            wind = [{ between = [2, 4.8] }]
            wave = [{ after = 20, crossing_seconds = 4, across = [0.5, 0.5], spacing = [1.9, 1], balloons = 'R R R R R' }]"
        ),
        "move 4.5 1.5\nwait 3.4\ntap 4.5 1.5\nwait 3",
        4.8,
    ),
    PieceLesson {
        feature: "boss",
        lesson: Lesson {
            heading: msg!("balloon-piece-boss-heading"),
            words: msg!("balloon-piece-boss"),
            clip: LessonClip {
                level: "field = [15, 10]
                    chains = true
                    mission = { goal = 'boss', health = 50, seconds = 60 }
                    phase = [{ moves = ['swoop'], seconds = 5 }]
                    wave = [{ after = 20, crossing_seconds = 4.5, across = [0.5, 0.5], balloons = 'R R R R / . R R' }]",
                script: Some("move 7 5\nwait 3.3\ntap 7 4.6\nwait 4"),
                window: Rect::xywh(0.75, -0.5, 13.5, 9.0),
                seconds: 1.0..6.4,
            },
        },
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::balloon::level::BalloonKind;
    use crate::games::balloon::rules::{BalloonEvent, HitEffect, Sky};
    use crate::sim::level::Design;
    use crate::sim::round::{RulesHarness, TICKS_PER_SECOND};

    fn shows(feature: &str, event: &BalloonEvent) -> bool {
        match (feature, *event) {
            ("chain-pops", BalloonEvent::Chained { pops, .. }) => pops == 8,
            ("bomb", BalloonEvent::Chained { pops, .. }) => pops == 9,
            ("wind" | "bunches", BalloonEvent::Chained { pops, .. }) => pops == 5,
            ("streaks", BalloonEvent::StreakChanged { multiplier, .. }) => multiplier == 5,
            ("armoured", BalloonEvent::Hit { hit, .. }) => hit.effect == HitEffect::Stripped,
            ("splitting", BalloonEvent::Hit { hit, .. }) => hit.effect == HitEffect::PoppedInside,
            ("golden", BalloonEvent::Hit { points, .. }) => points == 300,
            ("forbidden", BalloonEvent::Hit { hit, .. }) => hit.balloon.kind == BalloonKind::Forbidden,
            ("darts", BalloonEvent::NoDart(_))
            | ("escapes", BalloonEvent::Missed { .. })
            | ("freezing", BalloonEvent::Thawed)
            | ("passengers", BalloonEvent::Rescued { .. })
            | ("boss", BalloonEvent::BaronHurt { .. }) => true,
            _ => false,
        }
    }

    #[test]
    fn each_clip_shows_its_piece_at_work_and_no_tap_goes_astray() {
        for PieceLesson { feature, lesson: Lesson { clip, .. } } in &PIECE_LESSONS {
            let start = RulesHarness::<Sky>::new(clip.level, 1);
            let (taps, _) = clip.script.unwrap().rsplit_once("wait").unwrap();
            let last_tick = start.rules.ticks_left() - (clip.seconds.end * TICKS_PER_SECOND as f32) as u32;
            let table = start.play(taps).until(|sky| sky.ticks_left() <= last_tick);
            assert!(table.rules.design().features().contains(feature), "{feature}");
            assert!(table.events.iter().any(|event| shows(feature, event)), "{feature}");
            assert!(!table.events.iter().any(|event| matches!(event, BalloonEvent::TappedNothing(_))), "{feature}");
        }
    }
}
