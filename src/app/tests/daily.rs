//! The daily round and its streak.

use super::*;
use crate::game_api::standard::check_standard;
use crate::game_api::{Driver, Route, daily};
use crate::sim::round::BotSkill;
use crate::testing::write_files;

const DAY: f64 = 86_400.0;

impl Headless {
    fn finish_todays_balloons(&mut self) {
        self.clicks("daily round-4");
        self.play_until(u32::MAX);
        self.wait(2.5);
        self.clicks("leave back");
    }

    fn streak(&self) -> usize {
        self.app.cx.profile.streak(self.app.cx.now().date())
    }
}

#[test]
fn a_streak_grows_by_the_day_outlasts_a_restart_and_ends_when_a_whole_day_is_missed() {
    let (mut shell, folder) = shell(WIDE);
    let streaks = [0.5, 0.0, 1.0, 1.0, 2.0].map(|days| {
        shell.app.cx.host.unix_time += days * DAY;
        let before = shell.streak();
        shell.finish_todays_balloons();
        [before, shell.streak()]
    });
    assert_eq!(streaks, [[0, 1], [1, 1], [1, 2], [2, 3], [0, 1]]);
    assert_eq!(shell_in(folder.path(), WIDE).app.cx.profile.daily_dates.len(), 4);
}

#[test]
fn a_round_that_runs_past_midnight_counts_but_another_days_round_does_not() {
    let (mut shell, _folder) = shell(WIDE);
    shell.app.cx.host.unix_time = DAY - 20.0;
    shell.finish_todays_balloons();
    shell.app.start_at(Route::Play(daily::launch(crate::games::ALL[4], jiff::civil::date(1970, 1, 3))));
    shell.play_until(u32::MAX);
    shell.settle();
    assert_eq!(Vec::from_iter(&shell.app.cx.profile.daily_dates), ["1970-01-01"]);
}

#[test]
fn it_ignores_mods_and_the_wallet() {
    let (plain, modded) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let quick = "format = 1\ngame = 'sushi'\nname = 'Challenge'\nmode = 'challenge'\nseconds = 5";
    write_files(&modded.path().join("mods/mine"), &[("levels/sushi/challenge.toml", quick)]);
    write_files(modded.path(), &[("profile.toml", include_str!("../../../tests/formats/v1/profile.toml"))]);
    let [plain, modded] = [&plain, &modded].map(|folder| {
        let mut shell = shell_in(folder.path(), TALL);
        let wallet = |shell: &Headless| shell.app.cx.profile.games.get("sushi").map(|game| game.own.clone());
        let before = wallet(&shell).unwrap_or_default();
        shell.clicks("daily round-2");
        shell.play_until(120);
        shell.clicks("item2");
        shell.play_until(u32::MAX);
        shell.settle();
        let launch = daily::launch(crate::games::ALL[2], shell.app.cx.now().date());
        assert_eq!(check_standard(&launch, &shell.session().replay()), Ok(()));
        assert_eq!(wallet(&shell), Some(before));
        (shell.session().replay().level, shell.session().status().score)
    });
    assert!(plain == modded && plain.1 > 0);
}

#[test]
fn a_round_that_is_paused_over_midnight_counts_and_one_that_is_left_keeps_nothing() {
    let (mut shell, _folder) = shell(WIDE);
    shell.app.cx.host.unix_time = DAY - 20.0;
    shell.clicks("daily round-1");
    shell.play_until(240);
    shell.clicks("pause leave back");
    assert!(shell.app.cx.profile.daily_dates.is_empty());
    shell.clicks("daily round-4");
    shell.play_until(240);
    shell.clicks("pause");
    shell.app.cx.host.unix_time += 3600.0;
    shell.clicks("resume");
    shell.play_until(u32::MAX);
    shell.settle();
    assert_eq!(Vec::from_iter(&shell.app.cx.profile.daily_dates), ["1970-01-01"]);
}

#[test]
fn a_win_on_its_own_date_earns_a_medal_and_the_days_result_can_be_copied() {
    let (mut shell, folder) = shell(WIDE);
    let date = daily::FIRST_MISSION_DATE;
    let noon = (date - jiff::civil::date(1970, 1, 1)).get_days() as f64 * DAY + DAY / 2.0;
    let launch = daily::launch(crate::games::ALL[2], date);
    let mut expert = launch.level.start(launch.seed.unwrap(), Driver::SkilledBot(BotSkill::Expert));
    expert.run_to_end();
    let medals = [noon - DAY, noon].map(|time| {
        shell.app.cx.host.unix_time = time;
        shell.app.start_in(launch.game, Some(Route::Play(launch.clone())));
        shell.act_out(&expert.replay().tape()).unwrap();
        shell.settle();
        shell.app.cx.profile.medal(date, "sushi")
    });
    assert_eq!(medals, [0, 3]);

    let mut shell = shell_in(folder.path(), WIDE);
    shell.app.cx.host.unix_time = noon;
    shell.app.cx.change_profile(|profile| profile.win_medal("2027-01-01", "hero", 1));
    shell.clicks("daily copy");
    assert_eq!(shell.app.for_shell.text_to_copy.as_deref(), Some("Popcade 2027-01-01 🥉⚫🥇⚫⚫ 4/15"));
}
