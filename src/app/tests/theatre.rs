//! Replays: their lists, the viewer, taking over and ghosts.

use super::*;
use crate::app::theatre;
use crate::game_api::{Driver, Launch, Route};
use crate::games;
use crate::sim::round::{Replay, RoundState};

fn bots_replay(shell: &Headless, game: &str, level: &str, seed: u64) -> Replay {
    let launch = Launch::built_in(games::named(game).unwrap(), level, &shell.app.cx.content).unwrap();
    let mut session = launch.level.start(seed, Driver::Bot);
    session.run_to_end();
    session.replay()
}

fn watching(game: &str, level: &str) -> (Headless, Replay, tempfile::TempDir) {
    let (mut shell, folder) = shell(WIDE);
    let replay = bots_replay(&shell, game, level, 1);
    shell.drop_file("from a friend.replay", &replay.write());
    (shell, replay, folder)
}

impl Headless {
    fn drop_file(&mut self, name: &str, text: &str) {
        let path = self.data.root().join(name);
        fs::write(&path, text).unwrap();
        self.app.input(UserInput::Dropped(path));
        self.settle();
    }

    fn replays_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.data.replays().join(folder)).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    fn ticks_in_a_second(&mut self) -> u32 {
        let before = self.session().ticks();
        self.wait(1.0);
        self.session().ticks() - before
    }
}

#[test]
fn every_round_is_recorded_and_only_the_last_fifty_and_those_kept_stay() {
    let (mut shell, _folder) = shell(WIDE);
    let own = shell.data.replays().join("recent/named by hand.json");
    shell.data.write(&own, &bots_replay(&shell, "hero", "bunting", 1).write()).unwrap();
    let play = |shell: &mut Headless| {
        shell.clicks("continue-4");
        shell.wait(1.2);
        shell.clicks("pause leave back");
    };
    play(&mut shell);
    let first = shell.replays_in("recent").into_iter().find(|path| *path != own).unwrap();
    let text = fs::read_to_string(&first).unwrap();
    shell.clicks("replays replay-1 keep keep back back");
    (0..50).for_each(|_| play(&mut shell));

    assert_eq!((shell.replays_in("recent").len(), first.exists(), own.exists()), (51, false, true));
    assert_eq!(Vec::from_iter(shell.replays_in("kept").iter().map(|path| fs::read_to_string(path).unwrap())), [text]);
    shell.clicks("replays tab-2");
    shell.app.stack.top_mut().focus.set(("replay", 0).into());
    shell.strike("Delete");
    shell.clicks("delete");
    assert_eq!(shell.replays_in("kept").len(), 0);
}

#[test]
fn the_viewer_pauses_steps_seeks_and_plays_from_a_quarter_speed_to_eight_times() {
    let (mut shell, replay, _folder) = watching("balloon", "wide");
    shell.wait(1.5);
    shell.clicks("slower slower slower");
    let speeds = [30, 60, 120, 240, 480, 960, 960].map(|wanted: u32| {
        let ticks = shell.ticks_in_a_second();
        shell.clicks("faster");
        ticks.abs_diff(wanted) <= 1
    });
    assert_eq!(speeds, [true; 7]);

    shell.clicks("play");
    let paused_at = shell.session().ticks();
    shell.clicks("step step step-back");
    assert_eq!((shell.ticks_in_a_second(), shell.session().ticks()), (0, paused_at + 1));
    shell.clicks("timeline");
    assert!(shell.session().ticks().abs_diff(replay.ending.ticks / 2) < 20);
    shell.key(Key::End);
    assert_eq!(shell.session().summary().ending, replay.ending);
    shell.clicks("play");
    assert!((1..400).contains(&shell.session().ticks()));
}

#[test]
fn a_round_that_is_taken_over_is_unranked_pays_nothing_and_has_a_whole_replay_of_its_own() {
    for game in games::ALL {
        let (mut shell, replay, _folder) = watching(game.name(), game.levels.showpiece);
        shell.clicks("play timeline");
        let (so_far, profile) = (shell.session().replay(), (*shell.app.cx.profile).clone());
        shell.clicks("take-over");
        assert!(
            shell.screen() == "play" && shell.session().ticks().abs_diff(so_far.ending.ticks) < 40,
            "{}",
            game.title
        );
        shell.wait(1.5);
        shell.tap_field(shell.session().field_size() / 2.0);
        shell.wait(2.0);
        shell.app.shut_down();
        shell.run_jobs();

        let (own, launch) = theatre::open(&shell.replays_in("recent")[0]).unwrap();
        let mut rerun = launch.start(replay.seed);
        rerun.run_to_end();
        assert_eq!(own.agrees_with(&rerun.replay()), Ok(()), "{}", game.title);
        assert!(own.inputs.starts_with(&so_far.inputs) && own.ending.ticks > so_far.ending.ticks);
        assert!(*shell.app.cx.profile == profile, "{}", game.title);
    }
}

#[test]
fn a_dropped_replay_that_is_cut_short_forged_or_newer_gets_a_clear_message() {
    let (_, replay, _) = watching("hero", "bunting");
    let text = replay.write();
    for (text, screen, cause) in [
        (text[..text.len() / 2].to_owned(), "arcade", "it is cut short"),
        (text.replace("\"format\": 1", "\"format\": 2"), "arcade", "needs a newer Popcade"),
        (text.replace("\"rules\": 2", "\"rules\": 3"), "arcade", "needs a newer Popcade"),
        (text.replace("\"seed\": \"1\"", "\"seed\": \"2\""), "replay", "does not verify: the checksum at second 1"),
    ] {
        let (mut shell, _folder) = shell(WIDE);
        shell.drop_file("friend.json", &text);
        assert!(shell.screen() == screen && shell.notices().contains(cause), "{}", shell.notices());
        let _ = shell.click("take-over");
        assert_eq!(shell.screen(), screen);
    }
}

#[test]
fn the_best_replay_on_the_same_level_and_seed_runs_beside_a_round_as_its_ghost() {
    let (mut shell, _folder) = shell(WIDE);
    let replays =
        [("wide", 1), ("wide", 2), ("tall", 3)].map(|(level, seed)| bots_replay(&shell, "balloon", level, seed));
    for (index, replay) in replays.iter().enumerate() {
        shell.data.write(&shell.data.replays().join(format!("kept/{index}.json")), &replay.write()).unwrap();
    }
    for (seed, ghost) in [(2, Some(&replays[1])), (3, None)] {
        let launch = Launch::built_in(games::named("balloon").unwrap(), "wide", &shell.app.cx.content).unwrap();
        shell.app.start_at(Route::Play(Launch { seed: Some(seed), ..launch.clone() }));
        shell.play_until(2400);
        let score = ghost.map(|replay| {
            let mut rerun = launch.level.start(seed, Driver::Tape(replay.tape()));
            (0..2400).for_each(|_| rerun.skip());
            assert!(rerun.status().score > 0 && rerun.status().state == RoundState::Playing);
            rerun.status().score
        });
        assert_eq!(shell.app.state()["ghost"].as_i64(), score);
    }
}

#[test]
fn finding_a_ghost_and_listing_replays_ask_nothing_of_the_thread_that_saves() {
    let (mut shell, _folder) = shell(WIDE);
    let launch = Launch::built_in(games::named("balloon").unwrap(), "wide", &shell.app.cx.content).unwrap();
    for route in [Route::Theatre, Route::Play(Launch { seed: Some(1), ..launch })] {
        shell.app.start_at(route);
        shell.app.advance(Duration::ZERO);
        assert_eq!(Vec::from_iter(shell.app.cx.jobs.drain().map(|job| job.lane)), [crate::base::jobs::Lane::Read]);
    }
}
