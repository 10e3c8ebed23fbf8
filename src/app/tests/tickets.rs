//! Which rounds pay tickets.

use super::*;
use crate::game_api::library::ListedLevel;
use crate::game_api::pack::{self, PIER};
use crate::game_api::{Driver, GameDef, Launch, Route, daily};
use crate::games;
use crate::sim::round::RoundState;

impl Headless {
    /// Plays `launch` to its end with a press at each of its first seconds, and gives the tickets that it paid.
    fn tickets_for(&mut self, launch: Launch, presses: u32) -> u32 {
        let before = self.app.cx.profile.ticket_balance();
        self.app.start_in(launch.game, Some(Route::Play(Launch { seed: launch.seed.or(Some(1)), ..launch })));
        self.press_on(presses);
        self.app.cx.profile.ticket_balance() - before
    }

    fn press_on(&mut self, presses: u32) {
        for press in 1..=presses {
            self.play_until(press * 120);
            if self.screen() == "play" && !self.session().is_finished() {
                self.action(Action::Fire);
            }
        }
        self.play_until(u32::MAX);
        self.settle();
    }

    fn shipped(&self, game: &'static GameDef, name: &str) -> Launch {
        Launch::built_in(game, name, &self.app.cx.content).unwrap()
    }

    fn easy_round(&self) -> Launch {
        let listed = ListedLevel::open(games::ALL[0], &self.put_level("easy.toml", &easy_level("Easy")));
        Launch::listed(games::ALL[0], &[listed].into(), 0).unwrap()
    }
}

#[test]
fn every_game_and_mode_pays_and_the_tickets_outlast_a_kill() {
    let (mut shell, folder) = shell(WIDE);
    let levels = [
        ("hero", "mission-01-night-lights"),
        ("dingle", "01-stripes"),
        ("dingle", "versus"),
        ("sushi", "challenge"),
        ("boomshine", "mission-01-first-ripples"),
    ];
    let shipped = levels.map(|(game, level)| shell.shipped(games::named(game).unwrap(), level));
    let todays = daily::launch(games::named("balloon").unwrap(), shell.app.cx.now().date());
    let pier = pack::load(PIER, &shell.app.cx.content, &games::ALL).unwrap();
    let on_the_pier = pier.launch(0, &shell.app.cx.profile).unwrap();
    for launch in shipped.into_iter().chain([todays, on_the_pier]) {
        let name = launch.level.about().name.clone();
        assert!(shell.tickets_for(launch, 60) > 0, "{name}");
    }
    assert_eq!(shell_in(folder.path(), WIDE).app.cx.profile.tickets, shell.app.cx.profile.tickets);
}

#[test]
fn stars_pay_only_the_first_time() {
    let (mut shell, _folder) = shell(WIDE);
    let launch = Launch { seed: Some(1), ..shell.shipped(games::ALL[0], "mission-01-night-lights") };
    let mut rehearsal = launch.level.start(1, Driver::Bot);
    rehearsal.run_to_end();
    assert_eq!(rehearsal.status().state, RoundState::Won);
    let stars = launch.level.stars_for(rehearsal.status().score, true) as u32;
    let [first, both] = [(); 2].map(|()| {
        shell.app.start_in(launch.game, Some(Route::Play(launch.clone())));
        shell.act_out(&rehearsal.replay().tape()).unwrap();
        shell.settle();
        shell.app.cx.profile.ticket_balance()
    });
    assert!(stars > 0 && both > first);
    assert_eq!(first - (both - first), 5 * stars);
}

#[test]
fn bots_idlers_try_outs_and_trivial_levels_earn_nothing() {
    let (mut shell, _folder) = shell(WIDE);
    let balloons = shell.shipped(games::named("balloon").unwrap(), "mission-01-paper-chains");
    assert_eq!(shell.tickets_for(Launch { driver: Driver::Bot, ..balloons.clone() }, 0), 0);
    assert_eq!(shell.tickets_for(balloons.clone(), 0), 0);
    assert_eq!(shell.tickets_for(Launch { is_try_out: true, ranked_as: None, ..balloons }, 20), 0);
    assert_eq!(shell.tickets_for(shell.easy_round(), 1), 0);
    assert_eq!(shell.session().status().state, RoundState::Won);
}

#[test]
fn a_round_that_is_left_or_restarted_pays_nothing() {
    let (mut shell, _folder) = shell(WIDE);
    shell.app.start_in(games::ALL[0], Some(Route::Play(shell.shipped(games::ALL[0], "01-bunting"))));
    for way_out in ["pause retry", "pause leave"] {
        shell.play_until(1);
        shell.action(Action::Swap);
        shell.play_until(1300);
        shell.clicks(way_out);
    }
    assert_eq!((shell.app.session().is_none(), shell.app.cx.profile.ticket_balance()), (true, 0));
}
