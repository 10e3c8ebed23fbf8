use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const COMMANDS: &[&str] = &[QUIT, TURN_SPEED];
const FROZEN_REPLAY: &str = include_str!("../../../tests/formats/v1/hero/replay.json");

fn written(script: &str) -> Vec<String> {
    script::read(script, COMMANDS).unwrap().inputs.iter().map(TimedInput::to_string).collect()
}

#[test]
fn each_event_of_a_script_takes_one_tick() {
    let script =
        "wait 1.5 # seconds\n\n  MOVE 6 10.25\npointer-down\npointer-up\ntap 3.5 -2\ndrag 1 1 2 2 3 3\npress fire";
    assert_eq!(
        written(script),
        [
            "180 0 pointer move 0 60000 102500",
            "181 0 pointer down 0 60000 102500",
            "182 0 pointer up 0 60000 102500",
            "183 0 pointer down 0 35000 -20000",
            "184 0 pointer up 0 35000 -20000",
            "185 0 pointer down 0 10000 10000",
            "186 0 pointer move 0 20000 20000",
            "187 0 pointer up 0 30000 30000",
            "188 0 hold fire",
            "189 0 release fire",
        ]
    );
}

#[test]
fn a_script_can_speak_for_any_player_finger_axis_and_command() {
    let script =
        "move 1 2\nplayer 1\nfinger 2\npointer-down\naxis x -0.25\ncommand turn-speed 50\ncommand quit\nhold item3";
    assert_eq!(
        written(script)[1..],
        [
            "1 1 pointer down 2 0 0",
            "2 1 axis x -250",
            "3 1 command turn-speed 50",
            "4 1 command quit 1",
            "5 1 hold item3",
        ]
    );
}

#[test]
fn a_bad_script_is_refused_with_line_and_cause() {
    for (script, expected) in [
        ("wait 1\nwiat 2", "line 2: unknown step `wiat`; did you mean `wait`?"),
        ("press frie", "line 1: unknown action `frie`; did you mean `fire`?"),
        ("drag 1 2 3", "line 1: this step is written `drag X Y X Y ...`"),
        ("wait 1,5", "line 1: `1,5` is not a number from 0 to 21600; decimals take a point"),
        ("tap nan 1", "line 1: `nan` is not a number"),
        ("command dance", "line 1: unknown command `dance`; the choices are quit, turn-speed"),
        ("wait 20000\nwait 20000", "line 2: a script may last at most 6 hours"),
    ] {
        let problem = script::read(script, COMMANDS).unwrap_err().to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn a_damaged_replay_is_refused_with_its_cause() {
    for (text, expected) in [
        (FROZEN_REPLAY[..FROZEN_REPLAY.len() / 2].to_owned(), "not a whole replay: it is cut short"),
        (FROZEN_REPLAY.replace("\"format\": 1", "\"format\": 2, \"seed\": []"), "needs a newer Popcade"),
        (FROZEN_REPLAY.replacen("pointer down", "pointer sideways", 1), "is not an input"),
        (FROZEN_REPLAY.replace("\"inputs\": [", "\"inputs\": [\"900 0 hold up\","), "out of order"),
        (FROZEN_REPLAY.replace("\"checksums\": [", "\"checksums\": [\"0\","), "one checksum for each second"),
    ] {
        let problem = Replay::read(&text).unwrap_err().to_string();
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn a_minute_is_7200_ticks_at_any_frame_rate() {
    for hertz in [20.0, 59.94, 60.0, 75.0, 144.0, 240.0, 1000.0] {
        let (mut clock, minute) = (TickClock::default(), Duration::from_secs(60));
        let at = |frame: u32| Duration::from_secs_f64(f64::from(frame) / hertz).min(minute);
        let ticks: u64 = (0..70_000).map(|frame| clock.advance(at(frame + 1) - at(frame), 100)).sum();
        assert_eq!((ticks, clock.blend()), (7200, 0.0), "at {hertz} Hz");
    }
}

#[test]
fn a_stalls_extra_time_is_dropped_and_a_slow_game_gets_fewer_ticks() {
    assert_eq!(TickClock::default().advance(Duration::from_secs(60), 100), 30);
    assert_eq!(TickClock::default().advance(Duration::from_millis(200), 50), 12);
}

#[test]
fn random_streams_are_separate_by_purpose_and_player() {
    let first = |purpose, player| crate::base::Rng::new(1, purpose, player).fingerprint();
    assert!(first("a", 0) != first("b", 0) && first("a", 0) != first("a", 1));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_script_is_refused_or_gives_inputs_that_survive_a_replay_file(
        script in "((wait|move|tap|drag|press|hold|axis|player|finger|command|pointer-up|é)\
                   ( (-?[0-9]{1,3}(\\.[0-9])?|fire|x|quit|1e99|#)){0,4}\n){1,3}",
    ) {
        match script::read(&script, COMMANDS) {
            Ok(tape) => tape.inputs.iter().try_for_each(|input| {
                prop_assert_eq!(input.to_string().parse(), Ok(*input));
                Ok(())
            })?,
            Err(problem) => prop_assert!(problem.line.is_some_and(|line| line <= script.lines().count())),
        }
    }

    #[test]
    fn an_edited_replay_is_refused_or_reads_back_the_same(at in 0..FROZEN_REPLAY.len(), edit in "[ -~]{0,3}") {
        let mut text = FROZEN_REPLAY.to_owned();
        text.replace_range(at..=at, &edit);
        match Replay::read(&text) {
            Ok(replay) => prop_assert_eq!(Replay::read(&replay.write()), Ok(replay)),
            Err(problem) => prop_assert!(!problem.message.is_empty()),
        }
    }
}
