//! The lessons, and the controls.

use super::piece_lessons::PIECE_LESSONS;
use crate::base::Rect;
use crate::game_api::{ControlHelp, Help, Lesson, LessonClip};
use crate::ui::{Text, msg};

const SKY: Rect = Rect::xywh(0.0, 0.0, 7.5, 5.0);

pub const HELP: Help = Help {
    lessons: &[
        Lesson {
            heading: msg!("balloon-lesson-pop-heading"),
            words: msg!("balloon-lesson-pop"),
            clip: LessonClip {
                level: "field = [7.5, 5]
                    crossing_seconds = [3.5, 3.5]
                    interval_seconds = [1.0, 1.0]",
                script: None,
                window: SKY,
                seconds: 1.5..7.5,
            },
        },
        Lesson {
            heading: msg!("balloon-lesson-escape-heading"),
            words: msg!("balloon-lesson-escape"),
            clip: LessonClip {
                level: "field = [7.5, 5]
                    crossing_seconds = [3.0, 3.0]
                    interval_seconds = [1.4, 1.4]",
                script: Some("wait 9"),
                window: SKY,
                seconds: 1.5..7.5,
            },
        },
        Lesson {
            heading: msg!("balloon-lesson-pace-heading"),
            words: msg!("balloon-lesson-pace"),
            clip: LessonClip {
                level: "field = [7.5, 5]
                    crossing_seconds = [2.2, 2.2]
                    interval_seconds = [0.4, 0.4]",
                script: None,
                window: SKY,
                seconds: 1.5..7.5,
            },
        },
    ],
    more: msg!("balloon-help-more"),
    pieces: &PIECE_LESSONS,
    controls: &[
        ControlHelp {
            what: msg!("help-aim"),
            by_pointer: Some(msg!("help-point")),
            by_keys: Text::Verbatim("<left><right><up><down>"),
        },
        ControlHelp {
            what: msg!("balloon-help-pop"),
            by_pointer: Some(msg!("balloon-help-tap")),
            by_keys: Text::Verbatim("<fire>"),
        },
    ],
};
