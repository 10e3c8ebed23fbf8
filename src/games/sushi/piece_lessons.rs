//! A lesson for each piece.

use super::level::{CONVEYOR, CRAB, FEVER, ORDERS, SHAPED_BOARD};
use super::rules::{CRATE, DISH, ICE, WASABI};
use crate::base::Rect;
use crate::game_api::{Lesson, LessonClip, PieceLesson};
use crate::ui::msg;

const TOP: Rect = Rect::xywh(1.5, 0.0, 6.0, 4.0);
const BOTTOM: Rect = Rect::xywh(1.5, 3.4, 6.0, 4.0);

/// The script of a pause and then a slow slide through these points.
macro_rules! slide {
    ($first:literal $(, $next:literal)+) => {
        concat!("wait 1.1\nmove ", $first, "\npointer-down\n", $("wait 0.2\nmove ", $next, "\n",)+ "wait 0.4\npointer-up\n")
    };
}

pub const PIECE_LESSONS: &[PieceLesson] = &[
    PieceLesson {
        feature: ORDERS,
        lesson: Lesson {
            heading: msg!("sushi-piece-orders-heading"),
            words: msg!("sushi-piece-orders"),
            clip: LessonClip {
                level: "mission = { goal = 'collect', items = { salmon = 20 }, steps = 9 }
                grid = '''
                D E D E D E D E D
                B C A A B A B C B
                D E D E A E A E D
                B C B C B C B C B
                '''",
                script: Some(slide!("2.5 1.5", "3.5 1.5", "4.5 2.5", "5.5 1.5", "6.5 2.5")),
                window: TOP,
                seconds: 0.0..3.8,
            },
        },
    },
    PieceLesson {
        feature: SHAPED_BOARD,
        lesson: Lesson {
            heading: msg!("sushi-piece-shaped-board-heading"),
            words: msg!("sushi-piece-shaped-board"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                D E B E D E B E D
                B C D # # # D C B
                D E B # # # B E D
                B C A A A A A C B
                '''",
                script: Some(slide!("2.5 3.5", "3.5 3.5", "4.5 3.5", "5.5 3.5", "6.5 3.5")),
                window: TOP,
                seconds: 0.0..3.8,
            },
        },
    },
    PieceLesson {
        feature: ICE,
        lesson: Lesson {
            heading: msg!("sushi-piece-ice-heading"),
            words: msg!("sushi-piece-ice"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                D E D E D E D E D
                B C B B B B B C B
                D E A A A A A E D
                B C D C D C D C B
                '''
                covers = '''
                .
                .
                . . . I J I . . .
                '''",
                script: Some(concat!(
                    slide!("2.5 2.5", "3.5 2.5", "4.5 2.5", "5.5 2.5", "6.5 2.5"),
                    slide!("2.5 2.5", "3.5 2.5", "4.5 2.5", "5.5 2.5", "6.5 2.5")
                )),
                window: TOP,
                seconds: 0.0..5.8,
            },
        },
    },
    PieceLesson {
        feature: CRATE,
        lesson: Lesson {
            heading: msg!("sushi-piece-crate-heading"),
            words: msg!("sushi-piece-crate"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                D E D E D E D E D
                B C B B B B B C B
                D E A A A A A E D
                B C D X Y X D C B
                '''",
                script: Some(concat!(
                    slide!("2.5 2.5", "3.5 2.5", "4.5 2.5", "5.5 2.5", "6.5 2.5"),
                    slide!("2.5 2.5", "3.5 2.5", "4.5 2.5", "5.5 2.5", "6.5 2.5")
                )),
                window: TOP,
                seconds: 0.0..5.8,
            },
        },
    },
    PieceLesson {
        feature: DISH,
        lesson: Lesson {
            heading: msg!("sushi-piece-dish-heading"),
            words: msg!("sushi-piece-dish"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                .
                .
                .
                D E D E O E D E D
                B C B C A C B C B
                D E D E A E D E D
                B C B C A C B C B
                '''",
                script: Some(slide!("4.5 4.5", "4.5 5.5", "4.5 6.5")),
                window: BOTTOM,
                seconds: 0.0..4.0,
            },
        },
    },
    PieceLesson {
        feature: CONVEYOR,
        lesson: Lesson {
            heading: msg!("sushi-piece-conveyor-heading"),
            words: msg!("sushi-piece-conveyor"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                D E A A A E D E D
                B C D C B B B C D
                D E D X E A E C D
                B C B C B C B C B
                '''
                covers = '''
                .
                .
                . . > > > > > . .
                '''",
                script: Some(concat!(slide!("2.5 0.5", "3.5 0.5", "4.5 0.5"), slide!("4.5 1.5", "5.5 1.5", "6.5 1.5"))),
                window: TOP,
                seconds: 0.0..5.2,
            },
        },
    },
    PieceLesson {
        feature: WASABI,
        lesson: Lesson {
            heading: msg!("sushi-piece-wasabi-heading"),
            words: msg!("sushi-piece-wasabi"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                D E A A A E D E D
                B C D C D C D C B
                D E D C E B B E D
                B C W W W W B C B
                '''",
                script: Some(concat!(slide!("5.5 2.5", "6.5 2.5", "6.5 3.5"), slide!("2.5 0.5", "3.5 0.5", "4.5 0.5"))),
                window: TOP,
                seconds: 0.0..5.2,
            },
        },
    },
    PieceLesson {
        feature: FEVER,
        lesson: Lesson {
            heading: msg!("sushi-piece-fever-heading"),
            words: msg!("sushi-piece-fever"),
            clip: LessonClip {
                level: "mode = 'challenge'
                fever = 2
                grid = '''
                D E A A A A A E D
                B C D C D C D C B
                D E C B B B C E D
                B C D E D C D C B
                '''",
                script: Some(concat!(
                    slide!("2.5 0.5", "3.5 0.5", "4.5 0.5", "5.5 0.5", "6.5 0.5"),
                    slide!("3.5 2.5", "4.5 2.5", "5.5 2.5")
                )),
                window: TOP,
                seconds: 0.0..5.6,
            },
        },
    },
    PieceLesson {
        feature: CRAB,
        lesson: Lesson {
            heading: msg!("sushi-piece-crab-heading"),
            words: msg!("sushi-piece-crab"),
            clip: LessonClip {
                level: "mode = 'challenge'
                grid = '''
                # # D E D E B # #
                # # C A A A C # #
                # # D A K A D # #
                # # B C D C B # #
                # # # # # # # # #
                # # # # # # # # #
                # # # # # # # # #
                '''",
                script: Some(slide!("3.5 2.5", "3.5 1.5", "4.5 1.5", "5.5 1.5", "5.5 2.5")),
                window: TOP,
                seconds: 0.0..4.6,
            },
        },
    },
];
