//! A person's Night Run: what is saved, what is opened, and what a mod can add.

use super::*;
use crate::game_api::Driver;
use crate::sim::round::BotSkill;
use crate::testing::write_files;

impl Headless {
    fn begin_run(&mut self, button: &str) {
        self.app.cx.host.fixed_seed = Some(2);
        self.app.play_options.teaches = false;
        self.clicks(&format!("night-run {button}"));
        self.wait(1.0);
    }

    fn wait_for_phase(&mut self, phase: &str) {
        while self.detail("phase") != phase {
            assert!(!self.session().is_finished());
            self.play_until(self.session().ticks() + 24);
        }
    }

    /// The same folder in a program that has just been started, with its run taken up again.
    fn after_a_kill(&self) -> Self {
        let mut shell = shell_in(self.data.root(), WIDE);
        shell.clicks("night-run");
        shell.wait(0.2);
        shell.clicks("continue");
        shell
    }
}

#[test]
fn a_kill_undoes_neither_a_round_that_is_going_badly_nor_a_lost_one() {
    let (mut shell, _folder) = shell(WIDE);
    shell.begin_run("start");
    shell.action(Action::Item2);
    shell.wait(9.0);
    let mut again = shell.after_a_kill();
    assert_eq!((again.detail("phase"), again.detail("games")), ("playing".into(), shell.detail("games")));
    assert!(shell.session().ticks() - again.session().ticks() < 130);

    drop(shell);
    if again.screen() == "pause" {
        again.clicks("resume");
    }
    while again.detail("phase") == "playing" {
        again.action(Action::Fire);
        again.play_until(again.session().ticks() + 120);
    }
    assert_eq!(again.detail("lives"), 2);
    again.wait(0.1);
    assert_eq!(again.after_a_kill().detail("lives"), 2);
}

#[test]
fn a_won_stop_is_on_disk_at_once_and_gives_the_charm_that_is_chosen() {
    let (mut shell, folder) = shell(WIDE);
    let launch = crate::games::night::launch(1, 0, &shell.app.cx.content);
    let mut session = launch.level.start(2, Driver::SkilledBot(BotSkill::Expert));
    // The expert plays all but the last moment of the first round.
    while session.summary().detail["stop"] == 1 {
        (0..120).for_each(|_| session.skip());
    }
    let mut before = launch.level.start(2, Driver::Tape(session.replay().tape()));
    let mut last = before.fork(Driver::Person);
    while before.status().score == 0 {
        if session.ticks() - before.ticks() <= 121 {
            last = before.fork(Driver::Person);
        }
        before.skip();
    }
    shell.app.play_options.teaches = false;
    shell.app.start_in(launch.game, Some(crate::game_api::Route::PlayOn(launch, last)));
    shell.wait_for_phase("choosing-charm");
    assert!(fs::read_to_string(folder.path().join("profile.toml")).unwrap().contains("stops_won = 1"));
    let third = shell.detail("choices")[2]["charm"].clone();
    shell.action(Action::Item3);
    shell.wait(0.2);
    assert_eq!((shell.detail("charms")[0].clone(), shell.detail("phase")), (third, "choosing-round".into()));
}

#[test]
fn giving_up_ends_a_run_but_leaving_keeps_it() {
    let (mut shell, _folder) = shell(WIDE);
    shell.begin_run("start");
    let choices = shell.detail("choices");
    shell.clicks("pause leave suspend");
    shell.wait(0.3);
    assert!(!shell.controls().contains(&"start".to_owned()));
    shell.clicks("continue");
    assert_eq!(shell.detail("choices"), choices);
    shell.clicks(if shell.screen() == "pause" { "leave give-up" } else { "pause leave give-up" });
    shell.wait(3.0);
    assert_eq!(fs::read_dir(shell.data.root().join("unfinished")).unwrap().count(), 0);
}

#[test]
fn the_daily_run_is_the_same_for_everyone_whatever_their_mods() {
    let run_with = |files: &[(&str, &str)], button| {
        let folder = tempfile::tempdir().unwrap();
        write_files(folder.path(), files);
        let mut shell = shell_in(folder.path(), WIDE);
        shell.begin_run(button);
        assert_eq!(shell.app.take_errors(), [""; 0]);
        shell.session().replay().level
    };
    let charms = include_str!("../../../tests/formats/v1/charms.toml");
    let the_mod = [("mods/mine/mod.toml", "name = 'Mine'"), ("mods/mine/assets/charms.toml", charms)];
    assert_eq!(run_with(&the_mod, "daily"), run_with(&[], "daily"));
    let modded = run_with(&the_mod, "start");
    assert!(["Frozen Charm", "Frozen Twist", "Catherine Wheel"].iter().all(|name| modded.contains(name)));
}
