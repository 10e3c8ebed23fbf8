//! The lessons, and the controls.

use crate::base::Rect;
use crate::game_api::{Help, Lesson, LessonClip};

const POND: Rect = Rect::xywh(6.0, 4.0, 288.0, 192.0);

pub const HELP: Help = Help {
    lessons: [
        Lesson {
            heading: "One blast",
            words: "You have one blast a level. Put it anywhere, whenever you like.",
            skit: LessonClip {
                level: "field = [300, 200]
                    stage = [{ circles = 2, goal = 2, speed = 10 }]",
                script: Some("wait 0.8\ntap 150 100"),
                window: POND,
                seconds: 0.0..5.0,
            },
        },
        Lesson {
            heading: "Start a chain",
            words: "Each circle that it catches scores 1, and blasts in turn.",
            skit: LessonClip {
                level: "field = [300, 200]
                    stage = [{ circles = 14, goal = 14, blast_radius = 30, speed = 50 }]",
                script: Some("wait 0.8\ntap 150 100"),
                window: POND,
                seconds: 0.0..5.0,
            },
        },
        Lesson {
            heading: "Reach the goal",
            words: "Catch enough to go on. Fall short, and you simply try again.",
            skit: LessonClip {
                level: "field = [300, 200]
                    stage = [{ circles = 110, goal = 70, blast_radius = 17, radius = 3, speed = 40 }]",
                script: Some("wait 0.8\ntap 150 100"),
                window: POND,
                seconds: 0.0..5.0,
            },
        },
    ],
    more: "There is no clock. In Swarm, wait until the streams join, and blast where they are thick.",
    controls: &[
        ["Aim", "Point", "{left}{right}{up}{down}"],
        ["Blast", "Click", "{fire}"],
        ["Go on", "Click", "{confirm}"],
    ],
};
