//! A lesson for each piece and mechanism.

use super::help::TOP;
use crate::base::Rect;
use crate::game_api::{Lesson, LessonClip, PieceLesson};
use crate::ui::msg;

const DEEP: Rect = Rect::xywh(0.0, 0.0, 12.0, 8.1);

pub const PIECE_LESSONS: &[PieceLesson] = &[
    PieceLesson {
        feature: "ice",
        lesson: Lesson {
            heading: msg!("hero-lesson-ice-heading"),
            words: msg!("hero-lesson-ice"),
            clip: LessonClip {
                level: "shots = 'R R B'
                    covers = '''
                    .
                     . . . . . I
                    '''
                    grid = '''
                    G G Y Y G B B G Y Y G G
                     G Y Y . . B . . Y Y G
                    '''",
                script: Some("drag 6 17 5.3 2.2\nwait 1.2\ndrag 6 17 4.9 1.8\nwait 1.2\ndrag 6 17 6.8 1.8"),
                window: TOP,
                seconds: 0.3..4.6,
            },
        },
    },
    PieceLesson {
        feature: "firefly",
        lesson: Lesson {
            heading: msg!("hero-lesson-firefly-heading"),
            words: msg!("hero-lesson-firefly"),
            clip: LessonClip {
                level: "shots = 'Y'
                    grid = '''
                    G G B B . Y Y . B B G G
                     G B . . Y . Y . . B G
                    . . . . F . . F . . . .
                    '''",
                script: Some("wait 0.6\npress fire"),
                window: TOP,
                seconds: 0.0..3.0,
            },
        },
    },
    PieceLesson {
        feature: "portal",
        lesson: Lesson {
            heading: msg!("hero-lesson-portal-heading"),
            words: msg!("hero-lesson-portal"),
            clip: LessonClip {
                level: "shots = 'R'
                    grid = '''
                    G R R R G X Y Y B B G G
                     X . . . X Y Y B B G G
                    X . . . . X . . . . . .
                     X . 1 . X . . . . . .
                    . X . . X . . . . . . .
                     . X X X . . . . . . .
                    . . . . . . . . . . . .
                     . . . . . 1 . . . . .
                    '''",
                script: Some("wait 0.6\npress fire"),
                window: DEEP,
                seconds: 0.0..3.0,
            },
        },
    },
    PieceLesson {
        feature: "repeller",
        lesson: Lesson {
            heading: msg!("hero-lesson-repeller-heading"),
            words: msg!("hero-lesson-repeller"),
            clip: LessonClip {
                level: "shots = 'R'
                    grid = '''
                    B B G R R G G X Y Y B B
                     . . . . . . X . . . .
                    . . . . . . . X . . . .
                     . . . . . . . X . . .
                    . . . . . . . X . . . .
                     . . . . . . . X . . .
                    . . . . . . . N . . . .
                    '''",
                script: Some("wait 0.6\npress fire"),
                window: DEEP,
                seconds: 0.0..3.0,
            },
        },
    },
    PieceLesson {
        feature: "moving-magnet",
        lesson: Lesson {
            heading: msg!("hero-lesson-moving-magnet-heading"),
            words: msg!("hero-lesson-moving-magnet"),
            clip: LessonClip {
                level: "shots = 'R B'
                    magnet_speed = 3
                    grid = '''
                    Y Y G R R G G B B G Y Y
                    .
                    .
                    .
                    .
                    .
                    . . W
                    '''",
                script: Some("press fire\nwait 1.7\npress fire"),
                window: DEEP,
                seconds: 0.0..3.8,
            },
        },
    },
    PieceLesson {
        feature: "hub",
        lesson: Lesson {
            heading: msg!("hero-lesson-hub-heading"),
            words: msg!("hero-lesson-hub"),
            clip: LessonClip {
                level: "shots = 'Y G'
                    grid = '''
                    .
                    .
                    .
                     . . . . R B B . . . .
                    . . . . R R B G . . . .
                     . . . Y Y H G G . . .
                    . . . . Y B R R . . . .
                     . . . . B B R . . . .
                    '''",
                script: Some("drag 6 17 7.7 6.6\nwait 1.6\ndrag 6 17 4 6"),
                window: Rect::xywh(0.0, 0.7, 12.0, 8.2),
                seconds: 0.0..3.8,
            },
        },
    },
    PieceLesson {
        feature: "tall-field",
        lesson: Lesson {
            heading: msg!("hero-lesson-tall-field-heading"),
            words: msg!("hero-lesson-tall-field"),
            clip: LessonClip {
                level: "shots = 'R'
                    rows = 16
                    grid = '''
                    B B Y Y G G G G Y Y B B
                     B Y Y G . . . G Y Y B
                    G G B B Y Y Y Y B B G G
                     G B B Y . . . Y B B G
                    B B Y Y G G G G Y Y B B
                     B Y Y G . . . G Y Y B
                    G G B B Y Y Y Y B B G G
                     G B B Y . . . Y B B G
                    B B Y Y G G G G Y Y B B
                     B Y Y G . . . G Y Y B
                    . . . . Y R R Y . . . .
                     . . . . . R . . . . .
                    . . . . . R R . . . . .
                     . . . . R . R . . . .
                    . . . B B . . G G . . .
                     . . B B . . . G G . .
                    '''",
                script: Some("wait 0.8\npress fire"),
                window: Rect::xywh(0.0, 0.0, 12.0, 9.0),
                seconds: 0.0..3.4,
            },
        },
    },
    PieceLesson {
        feature: "fixed-shots",
        lesson: Lesson {
            heading: msg!("hero-lesson-fixed-shots-heading"),
            words: msg!("hero-lesson-fixed-shots"),
            clip: LessonClip {
                level: "shots = 'R B Y'
                    mission = { goal = 'clear', shots = 3 }
                    grid = '''
                    . . . . . Y Y . . . . .
                     . . . . . Y . . . . .
                    . . . . . Y Y . . . . .
                     . . . . . B . . . . .
                    . . . . . B B . . . . .
                     . . . . . B . . . . .
                    . . . . . B B . . . . .
                     . . . . . R . . . . .
                    . . . . . R R . . . . .
                    '''",
                script: Some("wait 0.5\npress fire\nwait 1\npress fire\nwait 1.2\npress fire"),
                window: Rect::xywh(0.0, 0.0, 12.0, 16.0),
                seconds: 0.0..4.4,
            },
        },
    },
    PieceLesson {
        feature: "moth",
        lesson: Lesson {
            heading: msg!("hero-moth"),
            words: msg!("hero-lesson-moth"),
            clip: LessonClip {
                level: "shots = 'G R B'
                    mission = { goal = 'boss', health = 20, shots = 9 }
                    phase = [{ moves = ['spin'], every = 1, strength = 3, cocoon = 3 }]
                    grid = '''
                    B B Y Y G R R G Y Y B B
                     . . . . . . . . . . .
                    . . . . . . . . . . . .
                     . . . A . . . . P . .
                    '''",
                script: Some("wait 0.6\ndrag 6 17 7.6 1\nwait 2.2\ndrag 6 17 -2.1 2.2"),
                window: DEEP,
                seconds: 0.0..6.0,
            },
        },
    },
];
