//! The lessons, and the controls.

use super::piece_lessons::PIECE_LESSONS;
use crate::base::Rect;
use crate::game_api::{ControlHelp, Help, Lesson, LessonClip};
use crate::ui::{Text, msg};

pub const TOP: Rect = Rect::xywh(2.0, 0.0, 8.0, 5.4);

pub const HELP: Help = Help {
    lessons: &[
        Lesson {
            heading: msg!("hero-lesson-match-heading"),
            words: msg!("hero-lesson-match"),
            clip: LessonClip {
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
            heading: msg!("hero-lesson-drop-heading"),
            words: msg!("hero-lesson-drop"),
            clip: LessonClip {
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
            heading: msg!("hero-lesson-specials-heading"),
            words: msg!("hero-lesson-specials"),
            clip: LessonClip {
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
    more: msg!("hero-help-more"),
    pieces: PIECE_LESSONS,
    controls: &[
        ControlHelp {
            what: msg!("help-aim"),
            by_pointer: Some(msg!("help-point")),
            by_keys: Text::Verbatim("<left><right>"),
        },
        ControlHelp {
            what: msg!("hero-help-fire"),
            by_pointer: Some(msg!("hero-help-drag")),
            by_keys: Text::Verbatim("<fire>"),
        },
        ControlHelp {
            what: msg!("hero-swap"),
            by_pointer: Some(msg!("hero-help-right-click")),
            by_keys: Text::Verbatim("<swap>"),
        },
    ],
};
