//! The lessons, and the controls.

use crate::base::Rect;
use crate::game_api::{Help, Lesson, LessonClip};

const TOP: Rect = Rect::xywh(2.0, 0.0, 8.0, 5.4);

pub const HELP: Help = Help {
    lessons: [
        Lesson {
            heading: "Match three",
            words: "Shoot a bubble into two or more of its colour to pop them all.",
            skit: LessonClip {
                level: "shots = 'R'
                    grid = '''
                    B B G G Y R R Y G G B B
                     B G G Y R R R Y G G B
                    . . B B Y . . Y B B . .
                    '''",
                script: Some("wait 1\npress fire"),
                window: TOP,
                seconds: 0.0..3.2,
            },
        },
        Lesson {
            heading: "Cut them loose",
            words: "Whatever is left hanging falls, and scores more.",
            skit: LessonClip {
                level: "shots = 'Y'
                    grid = '''
                    G G B . . Y Y . . B G G
                     G B . . Y Y Y . . B G
                    . . . . R . . B . . . .
                     . . R R . . . B B . .
                    '''",
                script: Some("wait 1\npress fire"),
                window: TOP,
                seconds: 0.0..3.2,
            },
        },
        Lesson {
            heading: "Set off specials",
            words: "Hit a bomb, a star or lightning. One can set off the next.",
            skit: LessonClip {
                level: "shots = 'B'
                    grid = '''
                    B G Y R B G Y R B G Y R
                     Y R B G Y R B G Y R B
                    B G Y R B L Y R B G Y R
                     . . . G Y O B G . . .
                    '''",
                script: Some("wait 1\npress fire"),
                window: TOP,
                seconds: 0.0..3.2,
            },
        },
    ],
    more: "Clear the sky before the time is up for a bonus, and stay above the line. Magnets bend your shots.",
    controls: &[
        ["Aim", "Point", "{left}{right}"],
        ["Fire", "Drag and let go", "{fire}"],
        ["Swap", "Right click", "{swap}"],
    ],
};
