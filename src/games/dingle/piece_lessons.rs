//! A lesson for each piece and mechanism that a map can have.

use std::ops::Range;

use super::help::{BARREL, TOP};
use crate::base::Rect;
use crate::game_api::{Lesson, LessonClip, PieceLesson};
use crate::ui::msg;

const fn clip(level: &'static str, script: &'static str, window: Rect, seconds: Range<f32>) -> LessonClip {
    LessonClip { level, script: Some(script), window, seconds }
}

pub const PIECE_LESSONS: &[PieceLesson] = &[
    PieceLesson {
        feature: "swap",
        lesson: Lesson {
            heading: msg!("dingle-swap"),
            words: msg!("dingle-lesson-swap"),
            clip: clip(
                "difficulty = 'easy'
                swap = true
                shots = '1 3'
                grid = '1 2 3 4 1 2 3 4 1 2'",
                "wait 0.8\npress swap\nwait 1.2\npress swap",
                BARREL,
                0.0..3.2,
            ),
        },
    },
    PieceLesson {
        feature: "bumper",
        lesson: Lesson {
            heading: msg!("dingle-bumper"),
            words: msg!("dingle-lesson-bumper"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1'
                grid = '''
                3 3 4 4 2 2 3 1 1 4
                 . . . . . . . 1 1
                . . . . . . . . . .
                 . . . . . . . . .
                . . . . # . . . . .
                '''",
                "wait 0.8\ntap 5.38 4",
                TOP,
                0.0..3.2,
            ),
        },
    },
    PieceLesson {
        feature: "slider",
        lesson: Lesson {
            heading: msg!("dingle-sliders"),
            words: msg!("dingle-lesson-slider"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1 1'
                slider_speed = 3
                grid = '''
                3 3 4 4 1 1 2 2 3 3
                 . . . 2 1 4 . . .
                . . . . . . . . . .
                 . . . . . . . . .
                > . . . . . . . . .
                '''",
                "wait 1.1\npress fire\nwait 1.4\npress fire",
                TOP,
                0.0..4.4,
            ),
        },
    },
    PieceLesson {
        feature: "chick",
        lesson: Lesson {
            heading: msg!("dingle-chicks"),
            words: msg!("dingle-lesson-chick"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1'
                grid = '''
                3 3 4 2 1 1 2 4 3 3
                 . 4 . 1 . 1 . 4 .
                . . . @ . . @ . . .
                '''",
                "wait 0.8\npress fire",
                TOP,
                0.0..3.6,
            ),
        },
    },
    PieceLesson {
        feature: "changer",
        lesson: Lesson {
            heading: msg!("dingle-changers"),
            words: msg!("dingle-lesson-changer"),
            clip: clip(
                "difficulty = 'easy'
                shots = '3 3'
                grid = '''
                2 3 2 3 2 2 3 2 3 2
                 . . . . 3 . . . .
                . . . . 2 2 . . . .
                '''
                covers = '''
                .
                .
                . . . . ~ ~
                '''",
                "wait 0.6\ntap 2 1.4\nwait 1.6\ntap 5 1",
                TOP,
                0.0..4.2,
            ),
        },
    },
    PieceLesson {
        feature: "cloud",
        lesson: Lesson {
            heading: msg!("dingle-cloud-covers"),
            words: msg!("dingle-lesson-cloud"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1 1'
                grid = '''
                3 3 4 2 2 4 4 2 3 3
                 . 4 3 3 1 2 3 4 .
                . . 2 4 1 3 2 4 . .
                '''
                covers = '''
                . . C C C C C C
                 . . C C C C C
                . . . C C C C
                '''",
                "wait 0.6\npress fire\nwait 1.5\ntap 4.4 2.5",
                TOP,
                0.0..4.2,
            ),
        },
    },
    PieceLesson {
        feature: "lock",
        lesson: Lesson {
            heading: msg!("dingle-locks"),
            words: msg!("dingle-lesson-lock"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1'
                grid = '''
                3 3 4 4 1 1 2 2 3 3
                 . . . . 1 . . . .
                . . . . . . . 2 4 .
                 . . . . . . . 3 .
                '''
                covers = '''
                .
                 . . . . K
                . . . . . . . L L
                '''",
                "wait 0.8\npress fire",
                TOP,
                0.0..3.4,
            ),
        },
    },
    PieceLesson {
        feature: "lava",
        lesson: Lesson {
            heading: msg!("dingle-lava"),
            words: msg!("dingle-lesson-lava"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1'
                lava_seconds = 1
                grid = '''
                . . . . 3 2
                 . . . . 3
                . . . . 3 2
                 . . . . 3
                . . . . 2 2
                 . . . 1 1
                . . 3 4 . . . . . .
                 . 2 4 3
                '''",
                "wait 2.2\npress fire",
                Rect::xywh(0.0, 4.4, 10.0, 6.75),
                0.0..4.2,
            ),
        },
    },
    PieceLesson {
        feature: "dropping-ceiling",
        lesson: Lesson {
            heading: msg!("dingle-dropping-ceiling"),
            words: msg!("dingle-lesson-dropping-ceiling"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1 2'
                ceiling_drop_shots = 2
                grid = '''
                3 3 4 4 2 2 3 3 1 1
                 1 2 2 3 4 4 1 2 2
                '''",
                "wait 0.3\npress fire\nwait 1.6\npress fire",
                TOP,
                0.0..3.8,
            ),
        },
    },
    PieceLesson {
        feature: "new-rows",
        lesson: Lesson {
            heading: msg!("dingle-new-rows"),
            words: msg!("dingle-lesson-new-rows"),
            clip: clip(
                "difficulty = 'easy'
                new_row_seconds = 2
                grid = '''
                3 3 4 4 2 2 3 3 1 1
                 1 2 2 3 4 4 1 2 2
                '''",
                "wait 6",
                TOP,
                0.0..5.0,
            ),
        },
    },
    PieceLesson {
        feature: "grumble",
        lesson: Lesson {
            heading: msg!("dingle-grumble"),
            words: msg!("dingle-lesson-grumble"),
            clip: clip(
                "difficulty = 'easy'
                shots = '1'
                slider_speed = 1
                grid = '''
                3 3 4 4 2 1 1 1 3 3
                 . . . . . 4 2 . .
                . . . . . . . . . .
                 . . . . . . . . .
                . . . . . . . . G .
                '''",
                "wait 1.2\ntap 5.05 1.4",
                TOP,
                0.0..3.8,
            ),
        },
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dingle::level::DingleDesign;
    use crate::games::dingle::rules::{Ball, BallKind, Dingle, DingleEvent};
    use crate::sim::level::{Design, Level};
    use crate::sim::physics::flight::Bounce;
    use crate::sim::round::{InputSource, Round, Rules, TICKS_PER_SECOND, script};

    /// Whether `event` is one of the things that the lesson on `feature` is there to show.
    fn illustrates(feature: &str, event: DingleEvent) -> bool {
        match event {
            DingleEvent::Swapped => feature == "swap",
            DingleEvent::Bounced(Bounce { bumper: Some(_), .. }) => feature == "bumper" || feature == "slider",
            DingleEvent::Dropped(Ball { kind: BallKind::Plain, .. }) => feature == "lava",
            DingleEvent::Dropped(ball) | DingleEvent::Popped(ball) | DingleEvent::Uncovered(ball) => {
                feature == ball.kind.name()
            }
            DingleEvent::CeilingDropped => feature == "dropping-ceiling",
            DingleEvent::RowAdded => feature == "new-rows",
            DingleEvent::GrumbleHit(_) => feature == "grumble",
            _ => false,
        }
    }

    #[test]
    fn each_clip_shows_its_piece_at_work_in_a_round_that_goes_on() {
        let fails = |PieceLesson { feature, lesson: Lesson { clip, .. } }: &&PieceLesson| {
            let text = format!("format = 1\ngame = 'dingle'\nname = 'Lesson'\n{}", clip.level);
            let level = Level::<DingleDesign>::read(&text, &mut Vec::new()).unwrap();
            assert_eq!(level.design.features(), [*feature]);
            let mut player = InputSource::Tape(script::read(clip.script.unwrap(), Dingle::COMMANDS).unwrap());
            let (mut round, mut events) = (Round::<Dingle>::new(level, 1, &mut Vec::new()), Vec::new());
            for tick in 0..(clip.seconds.end * TICKS_PER_SECOND as f32) as u32 {
                let mut inputs = Vec::new();
                player.steer(tick, round.rules(), &mut inputs);
                round.tick(&inputs, &mut events);
            }
            let has_popped = events.iter().any(|event| matches!(event, DingleEvent::Popped(_)));
            let needs_no_pop = ["swap", "dropping-ceiling", "new-rows"].contains(feature);
            round.has_ended()
                || !(has_popped || needs_no_pop)
                || !events.iter().any(|&event| illustrates(feature, event))
        };
        assert_eq!(Vec::from_iter(PIECE_LESSONS.iter().filter(fails).map(|piece| piece.feature)), [""; 0]);
    }
}
