//! The lessons, and the controls.

use crate::base::Rect;
use crate::game_api::{ControlHelp, Help, Lesson, LessonClip};
use crate::ui::{Text, msg};

const BOARD: Rect = Rect::xywh(1.5, 0.0, 6.0, 4.0);

pub const HELP: Help = Help {
    lessons: &[
        Lesson {
            heading: msg!("sushi-lesson-link-heading"),
            words: msg!("sushi-lesson-link"),
            clip: LessonClip {
                level: "mode = 'challenge'
                    grid = '''
                    D E D E D E D E D
                    B C A A B A B C B
                    D E D E A E A E D
                    B C B C B C B C B
                    B C B C B C B C B
                    D E D E D E D E D
                    B C B C B C B C B
                    '''",
                script: Some(
                    "wait 0.6\nmove 2.5 1.5\npointer-down\nwait 0.25\nmove 3.5 1.5\nwait 0.25\nmove 4.5 2.5\nwait 0.25\nmove 5.5 1.5\nwait 0.25\nmove 6.5 2.5\nwait 0.4\npointer-up",
                ),
                window: BOARD,
                seconds: 0.0..3.6,
            },
        },
        Lesson {
            heading: msg!("sushi-lesson-run-heading"),
            words: msg!("sushi-lesson-run"),
            clip: LessonClip {
                level: "mode = 'challenge'
                    grid = '''
                    A C A C A C A C A
                    D E D E D E D E D
                    A C B B B B B C A
                    D E D E D E D E D
                    B C B C B C B C B
                    D E D E D E D E D
                    B C B C B C B C B
                    '''",
                script: Some("wait 1.2\ntap 4.5 2.5\nwait 0.2\ntap 4.5 2.5"),
                window: BOARD,
                seconds: 0.0..3.6,
            },
        },
        Lesson {
            heading: msg!("sushi-lesson-specials-heading"),
            words: msg!("sushi-lesson-specials"),
            clip: LessonClip {
                level: "mode = 'challenge'
                    grid = '''
                    A C A C A C A C A
                    B E B E B E B E B
                    A C A C * C A C A
                    D E D E D E D E D
                    B C B C B C B C B
                    D E D E D E D E D
                    B C B C B C B C B
                    '''",
                script: Some("wait 1.4\ntap 4.5 2.5"),
                window: BOARD,
                seconds: 0.0..3.6,
            },
        },
    ],
    more: msg!("sushi-help-more"),
    pieces: super::piece_lessons::PIECE_LESSONS,
    controls: &[
        ControlHelp {
            what: msg!("sushi-help-link"),
            by_pointer: Some(msg!("sushi-help-slide")),
            by_keys: Text::Verbatim("<fire><left><right><up><down>"),
        },
        ControlHelp {
            what: msg!("sushi-help-props"),
            by_pointer: Some(msg!("sushi-help-click")),
            by_keys: Text::Verbatim("<item1><item2><item3><item4>"),
        },
        ControlHelp {
            what: msg!("sushi-help-pet"),
            by_pointer: Some(msg!("sushi-help-click-pet")),
            by_keys: Text::Verbatim("<item5>"),
        },
    ],
};
