//! The lessons, and the controls.

use crate::base::Rect;
use crate::game_api::{Help, Lesson, LessonClip};

const SKY: Rect = Rect::xywh(0.0, 0.0, 7.5, 5.0);

pub const HELP: Help = Help {
    lessons: [
        Lesson {
            heading: "Pop them",
            words: "Every balloon that you pop is worth 2 points.",
            skit: LessonClip {
                level: "field = [7.5, 5]
                    crossing_seconds = [3.5, 3.5]
                    interval_seconds = [1.0, 1.0]",
                script: None,
                window: SKY,
                seconds: 1.5..7.5,
            },
        },
        Lesson {
            heading: "Let none by",
            words: "Each that gets away costs 1. A miss costs nothing.",
            skit: LessonClip {
                level: "field = [7.5, 5]
                    crossing_seconds = [3.0, 3.0]
                    interval_seconds = [1.4, 1.4]",
                script: Some("wait 9"),
                window: SKY,
                seconds: 1.5..7.5,
            },
        },
        Lesson {
            heading: "Keep up",
            words: "They come faster as the two minutes run down.",
            skit: LessonClip {
                level: "field = [7.5, 5]
                    crossing_seconds = [2.2, 2.2]
                    interval_seconds = [0.4, 0.4]",
                script: None,
                window: SKY,
                seconds: 1.5..7.5,
            },
        },
    ],
    more: "On a touch screen, use as many fingers as you like.",
    controls: &[["Aim", "Point", "{left}{right}{up}{down}"], ["Pop", "Tap or click", "{fire}"]],
};
