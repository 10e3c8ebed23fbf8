//! The ways to the screens of what play earns: prizes, achievements, statistics and medals.

use anyhow::Result;
use jiff::ToSpan;

use super::Walk;
use super::pier::win_levels;
use super::walks::{begin, click_all, play_to_the_end};
use crate::game_api::{Driver, GameDef, Request};
use crate::games;
use crate::shell::headless::Headless;

pub const SCREENS: [(&str, Walk); 12] = [
    ("prizes", |shell, _| visit_the_booth(shell, &["shelf-0", "prize-2"])),
    ("prizes-bought", |shell, _| visit_the_booth(shell, &["shelf-0", "prize-8", "take"]).map(|()| shell.wait(0.9))),
    ("prizes-bubbles", |shell, _| visit_the_booth(shell, &["shelf-1", "prize-7"])),
    ("prizes-backdrops", |shell, _| visit_the_booth(shell, &["shelf-2", "prize-2"])),
    ("prizes-fair", |shell, _| visit_the_booth(shell, &["shelf-3", "prize-7"])),
    ("arcade-prizes", |shell, _| {
        wear_every_prize(shell);
        shell.wait(6.0);
        Ok(())
    }),
    ("prizes-in-hero", |shell, _| begin_in_prizes(shell, "hero")),
    ("prizes-in-dingle", |shell, _| begin_in_prizes(shell, "dingle")),
    ("prizes-in-sushi", |shell, _| begin_in_prizes(shell, "sushi")),
    ("achievements", |shell, game| open_cabinet(shell, game).and_then(|()| shell.click("achievement-2"))),
    ("statistics", |shell, game| open_cabinet(shell, game).and_then(|()| shell.click("statistics"))),
    ("daily-medals", |shell, _| {
        win_medals(shell);
        shell.click("daily")
    }),
];

fn open_cabinet(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    win_levels(shell, 39)?;
    win_medals(shell);
    play_to_the_end(shell, game)?;
    shell.app.cx.request(Request::Home);
    shell.settle();
    shell.click("achievements").map(|()| shell.wait(3.5))
}

/// For today and the four days before it.
fn win_medals(shell: &mut Headless) {
    let today = shell.app.cx.now().date();
    shell.app.cx.change_profile(move |profile| {
        for (days_ago, medals) in
            (0..).zip([[3, 2, 0, 1, 3], [3, 3, 2, 3, 3], [1, 0, 0, 0, 0], [1, 2, 0, 2, 1], [2; 5]])
        {
            let date = today.saturating_sub(i32::days(days_ago)).to_string();
            games::ALL.into_iter().zip(medals).for_each(|(game, medal)| profile.win_medal(&date, game.name(), medal));
            profile.daily_dates.insert(date);
        }
    });
}

fn visit_the_booth(shell: &mut Headless, controls: &[&str]) -> Result<()> {
    shell.app.cx.change_profile(|profile| profile.earn_tickets(420));
    shell.click("prizes").and_then(|()| click_all(shell, controls))
}

/// Each slot is left with its last prize.
fn wear_every_prize(shell: &mut Headless) {
    for prize in shell.app.cx.prizes.prizes.clone() {
        shell.app.cx.change_profile(move |profile| {
            profile.buy_prize(prize.id, 0);
            prize.slot().into_iter().for_each(|slot| profile.tickets.wear(slot, Some(prize.id)));
        });
    }
}

fn begin_in_prizes(shell: &mut Headless, game: &str) -> Result<()> {
    wear_every_prize(shell);
    begin(shell, games::named(game)?, Driver::Bot)
}
