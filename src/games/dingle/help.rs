//! The lessons, and the controls.

use crate::base::Rect;
use crate::game_api::{Help, Lesson, LessonClip};

const TOP: Rect = Rect::xywh(1.0, 0.0, 8.0, 5.4);
const BARREL: Rect = Rect::xywh(2.0, 9.4, 6.0, 4.1);

pub const HELP: Help = Help {
    lessons: [
        Lesson {
            heading: "Pop",
            words: "Join three or more of a colour. What is left hanging drops.",
            skit: LessonClip {
                level: "difficulty = 'easy'
                    shots = '1'
                    grid = '''
                    3 3 4 . 1 1 . 4 3 3
                     3 . . 1 1 1 . . 3
                    . . . 2 . . 2 . . .
                     . 2 2 . . . 2 2 .
                    '''",
                script: Some("wait 1\npress fire"),
                window: TOP,
                seconds: 0.0..3.4,
            },
        },
        Lesson {
            heading: "Beat the fuse",
            words: "Shoot within seven seconds, or the bomb does it for you.",
            skit: LessonClip {
                level: "difficulty = 'easy'
                    grid = '1 2 3 4 1 2 3 4 1 2'",
                script: Some("wait 9"),
                window: BARREL,
                seconds: 4.6..8.0,
            },
        },
        Lesson {
            heading: "Use your items",
            words: "Popping shots win items. Arm one, and the next shot carries it.",
            skit: LessonClip {
                level: "difficulty = 'easy'
                    items = ['flame']
                    grid = '''
                    1 2 3 4 1 2 3 4 1 2
                     3 4 1 2 3 4 1 2 3
                    1 2 3 4 . . 3 4 1 2
                     3 4 1 . . . 1 2 3
                    '''",
                script: Some("press item1\nwait 1\npress fire"),
                window: TOP,
                seconds: 0.0..3.4,
            },
        },
    ],
    more: "Clear the field in as few turns as you can, and stay above the line. A streak of pops multiplies your points.",
    controls: &[
        ["Aim", "Point", "{left}{right}"],
        ["Shoot", "Click", "{up}{fire}"],
        ["Arm an item", "", "{item1}{item2}{item3}{item4}{item5}"],
    ],
};
