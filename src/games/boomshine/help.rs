//! The lessons, and the controls.

use super::lessons::PIECE_LESSONS;
use crate::base::Rect;
use crate::game_api::{ControlHelp, Help, Lesson, LessonClip};
use crate::ui::{Text, msg};

const WINDOW: Rect = Rect::xywh(6.0, 4.0, 288.0, 192.0);

pub const HELP: Help = Help {
    lessons: &[
        Lesson {
            heading: msg!("boomshine-lesson-blast-heading"),
            words: msg!("boomshine-lesson-blast"),
            clip: LessonClip {
                level: "field = [300, 200]
                    stage = [{ circles = 2, goal = 2, speed = 10 }]",
                script: Some("wait 0.8\ntap 150 100"),
                window: WINDOW,
                seconds: 0.0..5.0,
            },
        },
        Lesson {
            heading: msg!("boomshine-lesson-chain-heading"),
            words: msg!("boomshine-lesson-chain"),
            clip: LessonClip {
                level: "field = [300, 200]
                    stage = [{ circles = 14, goal = 14, blast_radius = 30, speed = 50 }]",
                script: Some("wait 0.8\ntap 150 100"),
                window: WINDOW,
                seconds: 0.0..5.0,
            },
        },
        Lesson {
            heading: msg!("boomshine-lesson-goal-heading"),
            words: msg!("boomshine-lesson-goal"),
            clip: LessonClip {
                level: "field = [300, 200]
                    stage = [{ circles = 110, goal = 70, blast_radius = 17, radius = 3, speed = 40 }]",
                script: Some("wait 0.8\ntap 150 100"),
                window: WINDOW,
                seconds: 0.0..5.0,
            },
        },
    ],
    more: msg!("boomshine-help-more"),
    pieces: PIECE_LESSONS,
    controls: &[
        ControlHelp {
            what: msg!("help-aim"),
            by_pointer: Some(msg!("help-point")),
            by_keys: Text::Verbatim("<left><right><up><down>"),
        },
        ControlHelp {
            what: msg!("boomshine-help-blast"),
            by_pointer: Some(msg!("boomshine-help-click")),
            by_keys: Text::Verbatim("<fire>"),
        },
        ControlHelp {
            what: msg!("boomshine-help-magnet"),
            by_pointer: Some(msg!("boomshine-help-hold")),
            by_keys: Text::Verbatim("<swap>"),
        },
        ControlHelp {
            what: msg!("boomshine-help-go-on"),
            by_pointer: Some(msg!("boomshine-help-click")),
            by_keys: Text::Verbatim("<confirm>"),
        },
    ],
};
