//! A lesson for each piece. In its clip the bot plays a small mission that the piece decides.

use crate::base::Rect;
use crate::game_api::{Lesson, LessonClip, PieceLesson};
use crate::ui::msg;

/// `keys` are those of the mission's one stage.
macro_rules! lesson {
    ($feature:literal, $heading:expr, $words:expr, $goal:literal, $keys:literal, $seconds:expr) => {
        PieceLesson {
            feature: $feature,
            lesson: Lesson {
                heading: $heading,
                words: $words,
                clip: LessonClip {
                    level: concat!(
                        "field = [330, 220]\nspeed = 36\nblast_radius = 30\ngrow_speed = 70\nhold_seconds = 1\n",
                        "mission = { clicks = 99, goal = ",
                        $goal,
                        " }\n",
                        "stage = [{ ",
                        $keys,
                        " }]"
                    ),
                    script: None,
                    window: Rect::xywh(0.0, 0.0, 330.0, 220.0),
                    seconds: $seconds,
                },
            },
        }
    };
}

pub const PIECE_LESSONS: &[PieceLesson] = &[
    lesson!(
        "pearl",
        msg!("boomshine-piece-pearl-heading"),
        msg!("boomshine-piece-pearl"),
        "'collect', items = { pearl = 99 }",
        "circles = 10, pearls = 4",
        1.8..7.2
    ),
    lesson!(
        "extra-clicks",
        msg!("boomshine-piece-extra-clicks-heading"),
        msg!("boomshine-piece-extra-clicks"),
        "'score', points = 999",
        "circles = 13, chain_clicks = 3",
        0.8..7.0
    ),
    lesson!(
        "wall",
        msg!("boomshine-piece-wall-heading"),
        msg!("boomshine-piece-wall"),
        "'score', points = 999",
        "circles = 22, walls = [[165, 0, 165, 220]]",
        0.8..6.5
    ),
    lesson!(
        "nova",
        msg!("boomshine-piece-nova-heading"),
        msg!("boomshine-piece-nova"),
        "'collect', items = { nova = 99 }",
        "circles = 10, novas = 1",
        0.8..6.0
    ),
    lesson!(
        "current",
        msg!("boomshine-piece-current-heading"),
        msg!("boomshine-piece-current"),
        "'score', points = 999",
        "circles = 18, currents = [[10, 110, 300, 110]], current_width = 120, current_speed = 45",
        1.8..7.8
    ),
    lesson!(
        "magnet",
        msg!("boomshine-piece-magnet-heading"),
        msg!("boomshine-piece-magnet"),
        "'score', points = 999",
        "circles = 10, herd_seconds = 2.5, herd_reach = 100",
        1.2..7.0
    ),
    lesson!(
        "bud",
        msg!("boomshine-piece-bud-heading"),
        msg!("boomshine-piece-bud"),
        "'rescue', items = { firefly = 4 }",
        "circles = 8, buds = [[120, 120], [200, 110], [30, 190], [300, 30]]",
        0.8..6.0
    ),
    lesson!(
        "splitter",
        msg!("boomshine-piece-splitter-heading"),
        msg!("boomshine-piece-splitter"),
        "'score', points = 999",
        "circles = 6, splitters = 2",
        0.8..6.0
    ),
    lesson!(
        "shell",
        msg!("boomshine-piece-shell-heading"),
        msg!("boomshine-piece-shell"),
        "'collect', items = { shell = 99 }",
        "circles = 9, shells = 2, chain_clicks = 2",
        0.8..7.0
    ),
    lesson!(
        "duckling",
        msg!("boomshine-piece-duckling-heading"),
        msg!("boomshine-piece-duckling"),
        "'score', points = 999",
        "circles = 20, ducklings = 5",
        0.8..6.5
    ),
    lesson!(
        "boss",
        msg!("boomshine-piece-boss-heading"),
        msg!("boomshine-piece-boss"),
        "'boss', health = 99",
        "circles = 14, radius = 6, boss_moves = ['gulp', 'splash'], boss_seconds = 1",
        0.5..8.6
    ),
];
