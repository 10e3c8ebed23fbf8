//! The lessons, and the controls.

use super::piece_lessons::PIECE_LESSONS;
use crate::base::Rect;
use crate::game_api::{ControlHelp, Help, Lesson, LessonClip};
use crate::ui::{Text, msg};

pub const TOP: Rect = Rect::xywh(1.0, 0.0, 8.0, 5.4);
pub const BARREL: Rect = Rect::xywh(2.0, 9.4, 6.0, 4.1);

pub const HELP: Help = Help {
    lessons: &[
        Lesson {
            heading: msg!("dingle-pop-heading"),
            words: msg!("dingle-lesson-pop"),
            clip: LessonClip {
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
            heading: msg!("dingle-lesson-fuse-heading"),
            words: msg!("dingle-lesson-fuse"),
            clip: LessonClip {
                level: "difficulty = 'easy'
                    grid = '1 2 3 4 1 2 3 4 1 2'",
                script: Some("wait 9"),
                window: BARREL,
                seconds: 4.6..8.0,
            },
        },
        Lesson {
            heading: msg!("dingle-lesson-items-heading"),
            words: msg!("dingle-lesson-items"),
            clip: LessonClip {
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
    more: msg!("dingle-help-more"),
    pieces: PIECE_LESSONS,
    controls: &[
        ControlHelp {
            what: msg!("help-aim"),
            by_pointer: Some(msg!("help-point")),
            by_keys: Text::Verbatim("<left><right>"),
        },
        ControlHelp {
            what: msg!("dingle-help-shoot"),
            by_pointer: Some(msg!("dingle-help-click")),
            by_keys: Text::Verbatim("<up><fire>"),
        },
        ControlHelp {
            what: msg!("dingle-help-arm"),
            by_pointer: None,
            by_keys: Text::Verbatim("<item1><item2><item3><item4><item5>"),
        },
    ],
};
