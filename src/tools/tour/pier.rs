//! The ways to the Pier's screens, at several points of a player's progress.

use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::Walk;
use super::walks::{act_as_the_bot, click_all, go_and_wait, seeded_to_end};
use crate::game_api::pack::{self, PIER, Pack};
use crate::game_api::{Driver, Launch};
use crate::games;
use crate::shell::headless::Headless;
use crate::sim::round::RoundState;

pub const SCREENS: [(&str, Walk); 9] = [
    ("story", |shell, _| shell.click("pier").map(|()| shell.wait(1.0))),
    ("map", |shell, _| open_map(shell, 0)),
    ("map-lit", |shell, _| open_map(shell, 39)),
    ("map-locked", |shell, _| open_map(shell, 3).and_then(|()| shell.click("later")).map(|()| shell.wait(0.5))),
    ("map-last", |shell, _| open_map(shell, 149)),
    ("story-ending", |shell, _| open_map(shell, 150).and_then(|()| click_all(shell, &["next", "next"]))),
    ("packs", |shell, _| open_map(shell, 39).and_then(|()| shell.click("packs"))),
    ("pier-level", |shell, _| {
        let launch = win_levels(shell, 25)?.launch(25, &shell.app.cx.profile)?;
        go_and_wait(shell, Launch { seed: Some(1), driver: Driver::Bot, ..launch }, 12.0)
    }),
    ("pier-won", |shell, _| {
        let launch = win_levels(shell, 0)?.launch(0, &shell.app.cx.profile)?;
        shell.click("pier").and_then(|()| shell.click("back"))?;
        act_as_the_bot(shell, seeded_to_end(launch, Driver::Bot, RoundState::Won)?)
    }),
];

/// Gives the player the first `count` levels, and the stories that come before them.
pub fn win_levels(shell: &mut Headless, count: usize) -> Result<Arc<Pack>> {
    let pier = pack::load(PIER, &shell.app.cx.content, &games::ALL).context("the Pier cannot be read")?;
    let pack = pier.clone();
    shell.app.cx.change_profile(move |profile| {
        let record = profile.pack_mut(PIER);
        for (level, stars) in pack.levels.iter().take(count).zip([3, 2, 3, 1, 3, 3, 2].into_iter().cycle()) {
            record.earn(&level.id, stars);
            record.last_level.clone_from(&level.id);
        }
        let reached = pack.stretches.iter().filter(|stretch| stretch.levels.start < count);
        record.stories_seen.extend(reached.map(|stretch| stretch.story.key.clone()));
    });
    Ok(pier)
}

fn open_map(shell: &mut Headless, levels_won: usize) -> Result<()> {
    win_levels(shell, levels_won)?;
    shell.click("pier")?;
    if levels_won == 0 && shell.screen() == "story" {
        shell.click("back")?;
    }
    shell.wait(1.0);
    Ok(())
}
