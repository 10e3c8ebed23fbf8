//! The ways to the Night Run's screens.

use anyhow::{Result, ensure};
use serde_json::Value;

use super::Walk;
use crate::game_api::{Driver, Route};
use crate::games::night;
use crate::shell::headless::Headless;
use crate::sim::round::BotSkill;

const A_FULL_HAND: [&str; 12] = [
    "sparkler",
    "tuba",
    "plasma-globe",
    "storm-in-a-teacup",
    "storm-in-a-teacup",
    "megaphone",
    "popcorn",
    "sabre",
    "metronome",
    "dominoes",
    "house-of-cards",
    "hand-mirror",
];

pub const SCREENS: [(&str, Walk); 9] = [
    ("night-run", |shell, _| shell.click("night-run")),
    ("night-charms", |shell, _| ["night-run", "charms", "charm-18"].into_iter().try_for_each(|id| shell.click(id))),
    ("night-stalls", |shell, _| begin(shell, 6, 5, Driver::Person)),
    ("night-bosses", |shell, _| begin(shell, 8, 8, Driver::Person)),
    ("night-your-charms", |shell, _| begin(shell, 11, 12, Driver::Person).and_then(|()| shell.click("charms"))),
    ("night-round", |shell, _| watch(shell, 10, |run| run["round"]["ticks"].as_u64() > Some(900), 0.0)),
    ("night-round-won", |shell, _| watch(shell, 1, |run| run["phase"] == "result", 0.6)),
    ("night-take-a-charm", |shell, _| watch(shell, 1, |run| run["phase"] == "choosing-charm", 0.6)),
    ("night-results", |shell, _| {
        begin(shell, 11, 12, Driver::Person)?;
        ["pause", "leave"].into_iter().try_for_each(|id| shell.click(id))?;
        shell.click("give-up").map(|()| shell.wait(3.0))
    }),
];

/// Stands before the choices of `stop`, with so many charms.
fn begin(shell: &mut Headless, stop: usize, charms: usize, driver: Driver) -> Result<()> {
    let (launch, session) = night::staged(stop, &A_FULL_HAND[..charms], 2, driver);
    shell.app.play_options.teaches = false;
    shell.app.start_in(launch.game, Some(Route::PlayOn(launch, session)));
    shell.wait(0.7);
    ensure!(shell.session().summary().detail["phase"] == "choosing-round", "the stop has made no offers");
    Ok(())
}

/// The expert plays from `stop` until the run is as wanted, and this much longer.
fn watch(shell: &mut Headless, stop: usize, until: fn(&Value) -> bool, seconds: f32) -> Result<()> {
    begin(shell, stop, A_FULL_HAND.len(), Driver::SkilledBot(BotSkill::Expert))?;
    while !until(&shell.session().summary().detail) {
        ensure!(!shell.session().is_finished(), "the run ended too soon");
        shell.play_until(shell.session().ticks() + 24);
    }
    shell.wait(seconds);
    Ok(())
}
