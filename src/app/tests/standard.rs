//! Which replays are standard: all that a person or the bot can record on a shipped level, and no others.

use super::*;
use crate::base::Rng;
use crate::engine::content::Content;
use crate::game_api::standard::check_standard;
use crate::game_api::{Driver, Launch, Route, daily};
use crate::games;
use crate::sim::round::{Axis, Control, InputTape, Replay, TICKS_PER_SECOND, TimedInput, script};

/// `level` is a game and one of its built-in levels or `daily`, such as `sushi/leisure`.
fn launch_of(level: &str) -> Launch {
    let (game, level) = level.split_once('/').unwrap();
    let game = games::named(game).unwrap();
    match level {
        "daily" => daily::launch(game, jiff::civil::date(2026, 12, 25)),
        _ => Launch::built_in(game, level, &Content::built_in()).unwrap(),
    }
}

fn recorded(launch: &Launch, tape: InputTape) -> Replay {
    let mut session = launch.level.start(launch.seed.unwrap_or(1), Driver::Tape(tape));
    session.run_to_end();
    session.replay()
}

/// The steps of the script are parted by semicolons.
fn scripted(level: &str, steps: &str) -> Replay {
    let launch = launch_of(level);
    recorded(&launch, script::read(&steps.replace(';', "\n"), launch.game.rules.commands).unwrap())
}

/// `standard`, or the reason why not. Either way the replay must survive being saved, and verify.
pub(super) fn judgement(replay: &Replay) -> String {
    let replay = Replay::read(&replay.write()).unwrap();
    let launch = Launch::of_replay(games::named(&replay.game).unwrap(), &replay).unwrap();
    assert_eq!(replay.agrees_with(&recorded(&launch, replay.tape())), Ok(()));
    check_standard(&launch, &replay).map_or_else(|reason| reason.to_string(), |()| "standard".to_owned())
}

fn assert_judged(cases: &[(&str, &str, &str)]) {
    for (level, steps, expected) in cases {
        let found = judgement(&scripted(level, steps));
        assert!(found.contains(expected), "{level}, `{steps}`: {found}");
    }
}

#[test]
fn a_loadout_must_be_one_that_the_mall_sells_and_the_mode_allows() {
    let mixed_pets = "command pet 3; command pet-appetite 20; command pet 2; command pet-power 11; command pet 1";
    let fugu = |appetite, power| {
        format!("command pet 3; command pet-favourite 1; command pet-appetite {appetite}; command pet-power {power}")
    };
    assert_judged(&[
        ("sushi/challenge", "command slice-cooldown 27; command pet 1; command pet-power 1; press item1", "standard"),
        ("sushi/challenge", "command keep-offers; command score-up; command picky 9999; press item2", "standard"),
        ("sushi/leisure", &fugu(20, 3), "standard"),
        ("sushi/leisure", &fugu(20, 4), "no level of Fugu has favourite 1, appetite 20 and power 4"),
        ("sushi/challenge", mixed_pets, "no level of Miso has favourite 0, appetite 20 and power 11"),
        ("sushi/challenge", "command pet 2", "no level of Yuzu"),
        ("sushi/tutorial", "command pet-power 60", "no level of Miso"),
        ("sushi/challenge", "command pet 4", "the Mall does not offer `pet` with a value of 4"),
        ("sushi/challenge", "command slice-cooldown 1", "the Mall does not offer `slice-cooldown` with a value of 1"),
        ("sushi/challenge", "command picky 10000", "the Mall does not offer `picky` with a value of 10,000"),
        ("sushi/leisure", "command score-up; command picky 5; press item2", "skills are only for a Challenge"),
        ("sushi/tutorial", "command bang 1", "a level that provides its own"),
        ("sushi/tutorial", "command resurrections 1", "a level that provides its own"),
        ("sushi/daily", "command pet 1", "into a daily round"),
    ]);
}

#[test]
fn a_command_must_come_when_the_game_would_send_it() {
    let seated = |steps| format!("player 1; command computer 3; {steps}");
    assert_judged(&[
        ("sushi/challenge", "command picky 1; press item2; command picky 1", "in the middle of play"),
        ("sushi/challenge", "wait 59; command death-bomb", "at 0:59, the loadout changes in the middle of play"),
        ("sushi/leisure", "wait 1; command resurrections 1", "in the middle of play"),
        ("hero/bunting", "wait 1; command turn-speed 200; command click-to-fire; command quit", "standard"),
        ("hero/bunting", "command turn-speed 400", "never sends `turn-speed 400`"),
        ("hero/bunting", "command click-to-fire 2", "never sends `click-to-fire 2`"),
        ("dingle/stripes", "command computer 1", "a level for one"),
        ("dingle/versus", "player 1; command turn-speed 50; axis x 1; press item1", "standard"),
        ("dingle/versus", "player 1; command quit", "never sends `quit 1`"),
        ("dingle/versus", "player 1; command computer 9", "a strength that the game does not offer"),
        ("dingle/versus", "wait 1; player 1; command computer 3", "after the match has begun"),
        ("dingle/versus", &seated("command turn-speed 50"), "an input that it never sends"),
    ]);
}

#[test]
fn a_pointer_must_be_where_a_window_can_have_it() {
    assert_judged(&[
        ("balloon/wide", "tap 1 12; tap -40 0; drag 5 5 5 30 5 40", "standard"),
        ("balloon/wide", "wait 2; tap 1 13.5", "at 0:02, the pointer is at (1, 13.5), which is outside every window"),
        ("balloon/wide", "tap 1 -0.1", "outside every window"),
        ("balloon/tall", "tap 1 13.5", "standard"),
        ("balloon/daily", "move 1 12.5", "outside every window"),
        ("balloon/wide", "finger 1; move 5 5; pointer-down; finger 0; tap 1 13.5", "outside every window"),
        ("hero/bunting", "tap 500 5; tap 5 -500", "standard"),
        ("hero/bunting", "tap 500 -500", "outside every window"),
        ("boomshine/short", "tap 9000 9000", "outside every window"),
        ("hero/bunting", "pointer-down; pointer-down", "already down"),
        ("hero/bunting", "pointer-down; pointer-cancel; pointer-up", "not down"),
        ("hero/bunting", "finger 10; tap 5 5", "standard"),
        ("hero/bunting", "finger 11; tap 5 5", "finger 11"),
        ("hero/bunting", "player 1; press fire", "input for player 2"),
        ("dingle/versus", "player 2; press fire", "input for player 3"),
        ("dingle/versus", "player 1; tap 15 5", "standard"),
    ]);
}

#[test]
fn an_edited_replay_is_judged_by_its_versions_its_names_and_inputs_that_no_script_can_send() {
    let replay = scripted("balloon/wide", "wait 1");
    let with_level = |from, to| Replay { level: replay.level.replace(from, to), ..replay.clone() };
    let with_input = |control: Control| {
        recorded(
            &launch_of("balloon/wide"),
            InputTape { inputs: vec![TimedInput { tick: 0, input: control.by(0) }], ticks: 9 },
        )
    };
    for (edited, expected) in [
        (Replay { format: 0, ..replay.clone() }, "no version of Popcade writes format 0"),
        (Replay { rules: 0, ..replay.clone() }, "no version of Popcade has rules version 0"),
        (Replay { game: "BALLOON".to_owned(), ..replay.clone() }, "Popcade spells the name of its game `balloon`"),
        (with_level("\"Wide\"", "\"Tall\""), "its level is “Wide” under another name"),
        (with_input(Control::Axis { axis: Axis::X, value: i16::MIN }), "at 0:00, a stick is pushed beyond full tilt"),
        (with_input(Control::command("pet", 1)), "at 0:00, Pop the Balloon has no command `pet`"),
    ] {
        assert_eq!(judgement(&edited), expected);
    }
    let own = Launch::unranked(games::ALL[0], games::ALL[0].own_level("Bunting", "grid = 'RR'"));
    assert_eq!(judgement(&recorded(&own, replay.tape())), "its level is not shipped");
}

const LEVELS: [&str; 8] = [
    "hero/bunting",
    "boomshine/short",
    "sushi/challenge",
    "sushi/tutorial",
    "dingle/stripes",
    "dingle/versus",
    "balloon/wide",
    "balloon/tall",
];

#[test]
fn the_bots_play_is_standard() {
    for level in LEVELS {
        let mut session = launch_of(level).level.start(1, Driver::Bot);
        (0..8 * TICKS_PER_SECOND).for_each(|_| session.skip());
        assert!(!session.replay().inputs.is_empty());
        assert_eq!(judgement(&session.replay()), "standard", "{level}");
    }
}

/// A new layout that fails this would make a person's replays not standard.
#[test]
fn every_corner_of_every_window_shape_is_within_reach() {
    let sides = [1, 90, 333, 540, 720, 900, 1120, 1280, 2160, 7680];
    let (mut shell, _folder) = shell(WIDE);
    // Only the layout matters, so no sprite is painted at each of these sizes.
    shell.canvas.paint_in_background();
    for level in LEVELS {
        let launch = launch_of(level);
        shell.app.start_at(Route::Play(launch.clone()));
        shell.size = WIDE;
        shell.play_until(2);
        let mut inputs = Vec::new();
        for size in sides.into_iter().flat_map(|width| sides.map(|height| uvec2(width, height))) {
            shell.size = size;
            shell.frame(Duration::ZERO);
            let mapping = shell.session().field_mapping(shell.app.field().unwrap());
            for corner in [vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 0.0), vec2(1.0, 1.0)] {
                let point = mapping.to_field(corner * size.as_vec2());
                inputs.push(TimedInput { tick: 0, input: Control::move_to(point).by(0) });
            }
        }
        assert_eq!(judgement(&recorded(&launch, InputTape { inputs, ticks: 1 })), "standard", "{level}");
    }
}

#[test]
fn whatever_a_person_does_with_fingers_in_and_round_a_changing_window_is_standard() {
    for (level, seed) in LEVELS.into_iter().zip(0..) {
        let ((mut shell, _folder), mut rng) = (shell(WIDE), Rng::new(seed, "person", 0));
        shell.app.start_at(Route::Play(launch_of(level)));
        for _ in 0..40 {
            shell.size = rng.pick(&[WIDE, TALL, uvec2(2000, 200), uvec2(200, 2000)]);
            for _ in 0..8 {
                let pixel = vec2(rng.between(-0.5, 1.5), rng.between(-0.5, 1.5)) * shell.size.as_vec2();
                let (finger, phase) = (rng.pick(&[0, 0, 10]), rng.pick(Phase::ALL));
                shell.app.input(UserInput::Pointer { finger, phase, pixel });
            }
            shell.app.input(UserInput::Key(Key::Action(Action::Fire), rng.pick(&[KeyEdge::Down, KeyEdge::Up])));
            shell.frame(Duration::from_millis(20));
        }
        let replay = shell.session().replay();
        assert!(replay.inputs.len() > 20, "{level}");
        assert_eq!(judgement(&replay), "standard", "{level}");
    }
}

#[test]
fn the_theatre_says_why_a_replay_is_not_standard_and_plays_it_as_recorded() {
    let (mut shell, _folder) = shell(WIDE);
    let replay = scripted("sushi/leisure", "command score-up; command picky 5; press item2; wait 1");
    shell.app.start_at(Route::Watch(Launch::of_replay(games::ALL[2], &replay).unwrap(), replay.clone().into()));
    shell.wait(1.5);
    assert!(shell.notices().contains("not standard: at 0:00, it brings `score-up` to Leisure"), "{}", shell.notices());
    assert!(shell.session().summary().ending == replay.ending && replay.ending.score > 0);
}

#[test]
fn a_race_borrows_the_whole_loadout_that_a_script_sent_over_several_ticks() {
    let (mut shell, _folder) = shell(WIDE);
    let steps = "command pet 2; command pet-favourite 3; command pet-appetite 32; command pet-power 6; command bang 2";
    let replay = scripted("sushi/challenge", steps);
    shell.app.start_at(Route::Watch(Launch::of_replay(games::ALL[2], &replay).unwrap(), replay.into()));
    shell.settle();
    shell.clicks("race");
    assert_eq!((shell.detail("props")["bang"].as_u64(), &*judgement(&shell.session().replay())), (Some(2), "standard"));
}
