//! The generic suite. Every test here runs over every game in the list, and most over every shipped level.

mod feats;
mod missions;
mod pier;
mod score_keys;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use glam::{uvec2, vec2};

use super::*;
use crate::base::jobs::Jobs;
use crate::base::{DataDir, Rng};
use crate::engine::content::Content;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::standard::check_standard;
use crate::game_api::{AnyLevel, Driver, Launch, Request, Route, SeekableReplay, Session, daily};
use crate::shell::headless::Headless;
use crate::sim::round::{
    Action, Axis, Control, InputTape, Phase, QUIT, Replay, RoundState, RoundStatus, TICKS_PER_SECOND, TimedInput,
};
use crate::testing::shell;

fn shipped(game: &GameDef) -> Vec<ListedLevel> {
    library::built_in(&Content::built_in(), game)
}

/// The slower tests go through the whole of each game's showpiece, its levels for two, and one in so many of its
/// classic levels and of its missions.
const WHOLE_EVERY: usize = 7;
/// Of any other level they go through this much.
const OPENING_SECONDS: u32 = 4;

/// A round whose state is larger than this has a crowd, whose ticks take thousands of times longer than others.
const CROWD_BYTES: usize = 50_000;
/// A round that begins with a larger state takes milliseconds over each tick.
const VAST_BYTES: usize = 10_000_000;
const SEED: u64 = 1;

/// The bot's round on a shipped level, up to its end or until it has had a crowd for a second.
struct BotRound {
    game: &'static GameDef,
    level: Arc<dyn AnyLevel>,
    replay: Replay,
    /// Whether the slower tests go through all of it.
    is_tested_whole: bool,
}

/// One round on every shipped level, which the tests share.
static ROUNDS: LazyLock<Vec<BotRound>> = LazyLock::new(|| {
    let rounds_of = |game: &'static GameDef| {
        let levels = shipped(game);
        let showpiece = levels[library::find(&levels, game.levels.showpiece).unwrap()].id.clone();
        let (missions, classic): (Vec<_>, Vec<_>) = levels.into_iter().partition(ListedLevel::is_mission);
        // The last missions have the most pieces.
        let numbered = classic.into_iter().enumerate().chain(missions.into_iter().rev().enumerate());
        numbered.map(move |(index, listed)| {
            let level = listed.level.unwrap();
            let (mut session, mut crowd_ticks) = (level.start(SEED, Driver::Bot), 0);
            while !session.is_finished() && crowd_ticks < TICKS_PER_SECOND {
                session.skip();
                crowd_ticks += u32::from(session.bytes() > CROWD_BYTES);
            }
            let is_tested_whole = index % WHOLE_EVERY == 0 || listed.id == showpiece || level.players() > 1;
            BotRound { game, is_tested_whole, level, replay: session.replay() }
        })
    };
    ALL.into_iter().flat_map(rounds_of).collect()
});

impl BotRound {
    fn name(&self) -> &str {
        &self.level.about().name
    }

    /// The ticks that the slower tests go through.
    fn tested_ticks(&self) -> u32 {
        self.replay.ending.ticks.min(if self.is_tested_whole { u32::MAX } else { OPENING_SECONDS * TICKS_PER_SECOND })
    }

    /// The replay of those ticks.
    fn tested_replay(&self) -> Replay {
        let (mut tape, ticks) = (self.replay.tape(), self.tested_ticks());
        tape.inputs.retain(|input| input.tick < ticks);
        played(&*self.level, SEED, Driver::Tape(InputTape { ticks, ..tape })).replay()
    }

    fn random_tape(&self, seed: u64) -> InputTape {
        random_tape(self.game, seed, if self.is_tested_whole { 30 } else { OPENING_SECONDS })
    }

    /// Opens a round on this level, in place of whatever `shell` shows. A new shell would paint every sprite again.
    fn show(&self, driver: Driver, shell: &mut Headless) {
        shell.app.cx.request(Request::Home);
        let launch = Launch { seed: Some(SEED), driver, ..Launch::unranked(self.game, self.level.clone()) };
        shell.app.start_at(Route::Play(launch));
    }
}

fn played(level: &dyn AnyLevel, seed: u64, driver: Driver) -> Box<dyn Session> {
    let mut session = level.start(seed, driver);
    session.run_to_end();
    session
}

/// Every kind of input, also from players and fingers that do not exist.
fn random_tape(game: &GameDef, seed: u64, seconds: u32) -> InputTape {
    let (mut rng, mut tape) = (Rng::new(seed, "monkey", 0), InputTape::default());
    while tape.ticks < seconds * TICKS_PER_SECOND {
        let reach = rng.pick(&[20.0, 20.0, 700.0, 1e9]);
        let at = vec2(rng.between(-0.2, 1.0), rng.between(-0.2, 1.0)) * reach;
        let control = match rng.below(8) {
            0..4 => {
                Control::Pointer { finger: rng.pick(&[0, 0, 0, 1, 255]), phase: rng.pick(Phase::ALL), at: at.into() }
            }
            4..6 => Control::Action { action: rng.pick(Action::ALL), down: rng.chance(0.5) },
            6 => Control::Axis { axis: rng.pick(Axis::ALL), value: rng.pick(&[0, 0, 400, i16::MIN, i16::MAX]) },
            _ => match rng.pick(game.rules.commands) {
                QUIT => Control::command("unheard-of", 1),
                name => Control::command(name, rng.pick(&[0, 1, 100, i32::MIN, i32::MAX])),
            },
        };
        tape.inputs.push(TimedInput { tick: tape.ticks, input: control.by(rng.pick(&[0, 0, 0, 0, 1, 255])) });
        tape.ticks += rng.below(6) as u32;
    }
    InputTape { ticks: tape.ticks + 1, ..tape }
}

fn showing(launch: Launch) -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(uvec2(1280, 720));
    shell.app.start_in(launch.game, Some(Route::Play(launch)));
    (shell, folder)
}

#[test]
fn every_shipped_level_loads_cleanly() {
    for game in ALL {
        let levels = shipped(game);
        assert!(
            game.levels.usual.iter().chain([&game.levels.showpiece]).all(|name| library::find(&levels, name).is_ok())
        );
        for (index, listed) in levels.iter().enumerate() {
            let level = listed.level.as_ref().unwrap_or_else(|problem| panic!("{problem}"));
            assert_eq!(listed.warnings, []);
            assert_eq!(library::find(&levels, listed.name()), Ok(index), "{} shares its name", listed.id);
            assert!(
                game.grid_editor.is_none_or(|grid_editor| grid_editor.hanging(&**level).is_empty()),
                "{}",
                listed.id
            );
        }
    }
}

#[test]
fn the_bot_finishes_every_shipped_level_with_a_score_that_its_tally_adds_up_to() {
    for listed in ALL.into_iter().flat_map(shipped) {
        let mut session = listed.level.unwrap().start(SEED, Driver::Bot);
        // The first stage must do for a vast round.
        let last_stage = if session.bytes() > VAST_BYTES { 1 } else { u32::MAX };
        while !session.is_finished() && session.status().stages_passed < last_stage {
            session.skip();
        }
        let (status, tally) = (session.status(), session.report().tally);
        // Outside missions, some tallies only count things, and give no points.
        let tallied: i64 = tally.iter().map(|line| line.points).sum();
        let only_counts = tallied == 0 && session.mission().is_none();
        assert!(only_counts || tallied == status.score, "{}: {tallied} of {}", listed.id, status.score);
        let has_ended = status.state != RoundState::Playing || status.stages_passed == last_stage;
        assert!(has_ended && status.score > 0, "{}: {status:?}", listed.id);
    }
}

#[test]
fn the_same_seed_gives_the_same_checksums_and_another_does_not() {
    for round in &*ROUNDS {
        let agrees = |seed| {
            let mut session = round.level.start(seed, Driver::Bot);
            (0..round.tested_ticks()).for_each(|_| session.skip());
            round.replay.agrees_so_far(&session.replay()).is_ok()
        };
        assert_eq!([agrees(SEED), agrees(SEED + 1)], [true, false], "{}", round.name());
    }
}

#[test]
fn a_round_that_is_recorded_saved_and_loaded_replays_the_same() {
    for round in &*ROUNDS {
        let random = played(&*round.level, u64::MAX, Driver::Tape(round.random_tape(1))).replay();
        for original in [&round.replay, &random] {
            let loaded = Replay::read(&original.write()).unwrap();
            let rerun = played(&*round.game.level_of(&loaded).unwrap(), loaded.seed, Driver::Tape(loaded.tape()));
            assert_eq!(loaded.agrees_with(&rerun.replay()), Ok(()), "{}", round.name());
            assert_eq!(rerun.replay(), *original);
        }
    }
}

#[test]
fn frame_rates_of_20_60_and_240_agree() {
    let (mut shell, _folder) = shell(uvec2(1280, 720));
    for round in &*ROUNDS {
        let unseen = round.tested_replay();
        for rate in [20, 60, 240] {
            round.show(if round.is_tested_whole { Driver::Bot } else { Driver::Tape(unseen.tape()) }, &mut shell);
            let (frame, mut frames) = (Duration::from_secs(1) / rate, 0);
            while !shell.session().is_finished() {
                // Drawing is the slow part, so only 20 frames a second are drawn.
                if frames % (rate / 20) == 0 {
                    shell.frame(frame);
                } else {
                    shell.app.advance(frame);
                }
                frames += 1;
            }
            assert_eq!(shell.session().replay(), unseen, "at {rate} frames a second");
        }
    }
}

#[test]
fn random_input_never_panics_rules_or_view() {
    let (mut shell, _folder) = shell(uvec2(1280, 720));
    let tries = ROUNDS.iter().flat_map(|round| std::iter::repeat_n(round, if round.is_tested_whole { 3 } else { 1 }));
    for (round, seed) in tries.zip(1..) {
        let tape = round.random_tape(seed);
        round.show(Driver::Tape(tape.clone()), &mut shell);
        shell.play_until(tape.ticks);
        let (session, name) = (shell.session(), round.name());
        assert!(session.is_finished() && (session.events_seen() > 0 || !round.is_tested_whole), "{name}, seed {seed}");
    }
}

#[test]
fn a_clone_taken_at_any_tick_plays_on_to_the_same_checksum() {
    for round in &*ROUNDS {
        let replay = round.tested_replay();
        let between_clones = replay.ending.ticks / if round.is_tested_whole { 12 } else { 3 };
        let mut original = round.level.start(SEED, Driver::Tape(replay.tape()));
        while !original.is_finished() {
            if original.ticks() % between_clones == 1 {
                let mut clone = original.fork(Driver::Tape(replay.tape()));
                clone.run_to_end();
                assert_eq!(clone.summary().ending, replay.ending, "{} at tick {}", round.name(), original.ticks());
            }
            original.tick(&mut Default::default());
        }
    }
}

fn run_through(game: &'static GameDef, replay: Replay) -> SeekableReplay {
    let mut jobs = Jobs::default();
    let mut seekable = SeekableReplay::new(&Launch::of_replay(game, &replay).unwrap(), replay.into(), true, &mut jobs);
    let first_bytes = seekable.snapshot_bytes();
    while !seekable.is_complete() {
        jobs.drain().for_each(|job| (job.run)(&DataDir::absent()));
        seekable.advance(&mut jobs);
        assert!(seekable.snapshot_bytes() < (25 * first_bytes).max(128_000_000));
    }
    seekable
}

#[test]
fn seeking_to_any_tick_gives_the_checksum_of_playing_up_to_it_and_play_goes_on_from_there() {
    for round @ BotRound { game, level, .. } in &*ROUNDS {
        let replay = round.tested_replay();
        let (seekable, mut rng) = (run_through(game, replay.clone()), Rng::new(1, "seek", 0));
        let mut straight = level.start(SEED, Driver::Tape(replay.tape()));
        assert_eq!(seekable.verdict, Some(Ok(())));
        loop {
            let tick = straight.ticks();
            // Every tick round a whole round's first snapshots and round any end, and some of the rest.
            if (round.is_tested_whole && tick < 310) || tick + 3 > replay.ending.ticks || rng.below(200) == 0 {
                let sought = seekable.seek_point(tick).unwrap().session();
                assert_eq!((sought.replay(), seekable.score_at(tick)), (straight.replay(), straight.status().score));
            }
            if straight.is_finished() {
                break;
            }
            straight.skip();
        }
        let mut resumed = seekable.seek_point(replay.ending.ticks / 2).unwrap().session();
        resumed.run_to_end();
        assert_eq!(resumed.replay(), replay);
    }
}

#[test]
fn snapshots_take_no_more_memory_than_they_say_and_are_thinned_to_fit() {
    let crowd = ALL[1].own_level("Crowd", "field = [4000, 4000]\nstage = [{ circles = 250000, goal = 1, radius = 1 }]");
    for level in ROUNDS.iter().map(|round| &round.level).chain([&crowd]) {
        let mut session = level.start(1, Driver::Bot);
        (0..300).for_each(|_| session.skip());
        let taken = allocation_counter::measure(|| drop(session.snapshot())).bytes_max as usize;
        assert!(taken <= session.bytes() + 1024, "{}: {taken} of {}", level.about().name, session.bytes());
    }
    let idle = played(&*crowd, 1, Driver::Tape(InputTape { inputs: Vec::new(), ticks: 32 * TICKS_PER_SECOND }));
    let seekable = run_through(ALL[1], idle.replay());
    assert!(32 * idle.bytes() > 128_000_000);
    assert_eq!(seekable.seek_point(idle.ticks()).unwrap().session().summary(), idle.summary());
}

#[test]
fn a_daily_round_is_standard_and_the_same_in_every_version() {
    let date = jiff::civil::date(2026, 12, 25);
    let checksums = ALL.map(|game| {
        let launch = daily::launch(game, date);
        let replay = played(&*launch.level, launch.seed.unwrap(), Driver::Bot).replay();
        assert!(check_standard(&launch, &replay).is_ok() && replay.ending.score > 0, "{}", game.title);
        assert!(check_standard(&launch, &Replay { seed: 7, ..replay }).is_err(), "{}", game.title);
        let mut session = launch.start(launch.seed.unwrap());
        (0..TICKS_PER_SECOND).for_each(|_| session.skip());
        session.summary().ending.checksum.to_string()
    });
    assert_eq!(
        checksums,
        ["227fba7d4e9d5b0d", "839066fe730b9ad2", "e9f8c9c304c4007a", "b78173a984b96f5f", "5605d2741a7cca15"]
    );
}

#[test]
fn a_steady_frame_allocates_nothing_and_takes_few_draw_calls() {
    let showpiece =
        |game: &'static GameDef| Launch::built_in(game, game.levels.showpiece, &Content::built_in()).unwrap();
    let last_mission =
        |game| Launch::unranked(game, shipped(game).into_iter().rfind(ListedLevel::is_mission).unwrap().level.unwrap());
    for Launch { game, level, .. } in ALL.into_iter().flat_map(|game| [showpiece(game), last_mission(game)]) {
        // A mission's display has pictures of bubbles, and a field that scrolls is clipped.
        let (name, most_calls) = (level.about().name.clone(), if level.mission().is_some() { 14 } else { 10 });
        let launch = Launch { seed: Some(1), driver: Driver::Bot, ..Launch::unranked(game, level) };
        let last_tick = played(&*launch.level, 1, Driver::Bot).ticks();
        // The first showing puts each picture, word and layout into its cache, where the second then finds it.
        let (mut first, _folder) = showing(launch.clone());
        let (mut second, _folder) = showing(launch);
        let play = |shell: &mut Headless| {
            while shell.session().ticks() + 10 < last_tick {
                shell.frame(Duration::from_secs(1) / 60);
                assert!(shell.canvas.list.batches.len() <= most_calls, "{name}: {}", shell.canvas.list.batches.len());
            }
        };
        play(&mut first);
        (second.canvas, second.app.interface) = (first.canvas, first.app.interface);
        second.app.cx.catalogue = first.app.cx.catalogue;
        second.wait(0.5);
        assert_eq!(allocation_counter::measure(|| play(&mut second)).count_total, 0, "{name}");
    }
}

#[test]
fn every_sound_and_picture_that_a_round_asks_for_exists() {
    let content = Content::built_in();
    let (sounds, tunes) = (content.list("assets/sounds"), content.list("assets/music"));
    let (mut shell, _folder) = shell(uvec2(1280, 720));
    for round in &*ROUNDS {
        round.show(Driver::Bot, &mut shell);
        let ending = round.replay.ending;
        let mut heard = BTreeSet::new();
        while shell.screen() == "play"
            && (ending.state != RoundState::Playing || shell.session().ticks() < ending.ticks)
        {
            shell.frame(Duration::from_millis(250));
            heard.extend(shell.app.cx.cues.effects().iter().map(|effect| format!("assets/sounds/{}.ogg", effect.name)));
        }
        let least = match (ending.ticks, round.is_tested_whole) {
            // A level that opens with a crowd is played for only a second, before its first click.
            (..=TICKS_PER_SECOND, _) => 1,
            (_, true) => 4,
            (_, false) => 3,
        };
        assert!(heard.len() >= least && heard.iter().all(|name| sounds.contains(name)), "{}: {heard:?}", round.name());
        assert!(tunes.contains(&format!("assets/music/{}.ogg", shell.app.cx.cues.music.unwrap())));
        assert_eq!(shell.app.take_errors(), [""; 0]);
    }
}
