//! The lessons, and the controls.

use crate::base::Rect;
use crate::game_api::{Help, Lesson, LessonClip};

const BOARD: Rect = Rect::xywh(1.5, 0.0, 6.0, 4.0);

pub const HELP: Help = Help {
    lessons: [
        Lesson {
            heading: "Link three or more",
            words: "Draw through sushi of one kind, diagonals too. Longer links score far more.",
            skit: LessonClip {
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
            heading: "Take a run",
            words: "Press twice on a straight run of three or more to take it at once.",
            skit: LessonClip {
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
            heading: "Earn specials",
            words: "Seven or more leave a special block. Press it to set it off.",
            skit: LessonClip {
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
    more: "Leisure: reach each target within its steps. Challenge: score all you can in a minute.",
    controls: &[
        ["Link", "Slide", "{fire}{left}{right}{up}{down}"],
        ["Props", "Click", "{item1}{item2}{item3}{item4}"],
        ["Pet", "Click it", "{item5}"],
    ],
};
