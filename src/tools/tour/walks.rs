//! The steps that the ways to many screens share.

use anyhow::{Context as _, Result, ensure};

use crate::game_api::library::LevelFilter;
use crate::game_api::{Driver, GameDef, Launch, LevelList, Route};
use crate::shell::headless::Headless;
use crate::sim::round::{Action, Phase, Replay, RoundState, TICKS_PER_SECOND};

/// Goes to the game's menu, past any intro.
pub fn enter(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    shell.click(game.name())?;
    if !shell.screen().ends_with("menu") {
        shell.action(Action::Confirm);
    }
    Ok(())
}

pub fn go(shell: &mut Headless, game: &'static GameDef, route: Route) -> Result<()> {
    shell.app.start_in(game, Some(route));
    shell.settle();
    Ok(())
}

pub fn click_all(shell: &mut Headless, controls: &[&str]) -> Result<()> {
    controls.iter().try_for_each(|control| shell.click(control))
}

fn showpiece(shell: &Headless, game: &'static GameDef, driver: Driver) -> Result<Launch> {
    let launch = Launch::showpiece(game, &shell.app.cx.content, &shell.app.cx.viewport())?;
    Ok(Launch { seed: Some(1), driver, ..launch })
}

pub fn begin(shell: &mut Headless, game: &'static GameDef, driver: Driver) -> Result<()> {
    shell.app.start_in(game, Some(Route::Play(showpiece(shell, game, driver)?)));
    shell.wait(2.2);
    Ok(())
}

fn bot_replay(launch: &Launch) -> Replay {
    let mut bot_round = launch.level.start(launch.seed.unwrap_or(1), Driver::Bot);
    bot_round.run_to_end();
    bot_round.replay()
}

pub fn watch(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let replay = bot_replay(&showpiece(shell, game, Driver::Bot)?);
    go(shell, game, Route::Watch(Launch::of_replay(game, &replay)?, replay.into()))
}

pub fn play_to_the_end(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    shell.app.start_in(game, None);
    act_as_the_bot(shell, showpiece(shell, game, Driver::Person)?)
}

/// Plays as a person, with the moves that the bot would make.
pub fn act_as_the_bot(shell: &mut Headless, launch: Launch) -> Result<()> {
    let bot_round = bot_replay(&launch);
    shell.app.start_at(Route::Play(launch));
    shell.act_out(&bot_round.tape())?;
    shell.wait(4.0);
    ensure!(shell.screen() != "play", "the round did not end");
    Ok(())
}

/// Stops just after a tick in which the bot makes the most happen, late in the round if there are several.
pub fn watch_the_busiest_moment(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let mut bot_round = showpiece(shell, game, Driver::Bot)?.level.start(1, Driver::Bot);
    let mut counts = Vec::new();
    while !bot_round.is_finished() {
        let before = bot_round.events_seen();
        bot_round.tick(&mut Default::default());
        counts.push((bot_round.events_seen() - before, bot_round.ticks()));
    }
    let (_, busiest) = counts[..counts.len() * 7 / 8].iter().max().copied().unwrap_or_default();
    begin(shell, game, Driver::Bot)?;
    shell.play_until(busiest);
    shell.wait(0.2);
    Ok(())
}

/// The game's missions, each as a person's round.
pub fn missions(shell: &Headless, game: &'static GameDef) -> Result<Vec<Launch>> {
    let levels = LevelList::filtered(game, LevelFilter::Missions, &shell.app.cx).built_in().clone();
    ensure!(!levels.is_empty(), "{} has no missions", game.title);
    (0..levels.len()).map(|index| Ok(Launch { seed: Some(1), ..Launch::listed(game, &levels, index)? })).collect()
}

/// The last mission is the hardest, and combines several pieces.
pub fn last_mission(shell: &Headless, game: &'static GameDef) -> Result<Launch> {
    missions(shell, game)?.pop().context("there is no mission")
}

/// `launch`, with the first seed on which `driver` brings it to `state`.
pub fn seeded_to_end(launch: Launch, driver: Driver, state: RoundState) -> Result<Launch> {
    let ends_so = |&seed: &u64| {
        let mut round = launch.level.start(seed, driver.clone());
        round.run_to_end();
        round.status().state == state
    };
    let seed = (1..=20).find(ends_so).with_context(|| format!("no round of the mission ends as {state:?}"))?;
    Ok(Launch { seed: Some(seed), ..launch })
}

pub fn go_and_wait(shell: &mut Headless, launch: Launch, seconds: f32) -> Result<()> {
    shell.app.start_in(launch.game, Some(Route::Play(launch)));
    shell.wait(seconds);
    Ok(())
}

pub fn meet_pieces(shell: &mut Headless, game: &'static GameDef, launch: Launch) -> Result<()> {
    shell.app.cx.change_profile(|profile| profile.game_mut(game.name()).taught = true);
    shell.app.play_options.teaches = true;
    go_and_wait(shell, launch, 1.7)
}

pub fn watch_a_winning_moment(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let launch = seeded_to_end(missions(shell, game)?.remove(0), Driver::Bot, RoundState::Won)?;
    go_and_wait(shell, Launch { driver: Driver::Bot, ..launch }, 0.0)?;
    while shell.session().winning_moment().is_none() {
        ensure!(!shell.session().is_finished(), "the round had no winning moment");
        shell.play_until(shell.session().ticks() + TICKS_PER_SECOND / 10);
    }
    shell.wait(0.5);
    Ok(())
}

pub fn design_last_mission(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let levels = LevelList::filtered(game, LevelFilter::Missions, &shell.app.cx).built_in().clone();
    go(shell, game, Route::Designer(game, Some(levels.last().context("there is no mission")?.clone())))
}

/// Paints a small design with one pair left hanging.
pub fn design(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    enter(shell, game)?;
    click_all(shell, &["design", "mirror"])?;
    let strokes = [
        (0, [0.04, 0.05, 0.46, 0.05]),
        (1, [0.08, 0.13, 0.25, 0.46]),
        (3, [0.17, 0.13, 0.5, 0.13]),
        (2, [0.29, 0.21, 0.46, 0.54]),
        (2, [0.21, 0.21, 0.42, 0.62]),
        (6, [0.5, 0.29, 0.5, 0.29]),
        (7, [0.46, 0.21, 0.46, 0.21]),
        (8, [0.5, 0.62, 0.5, 0.62]),
        (5, [0.08, 0.79, 0.08, 0.79]),
    ];
    for (paint, [x0, y0, x1, y1]) in strokes {
        shell.click(&format!("paint-{paint}"))?;
        shell.drag(shell.within("grid", x0, y0)?, shell.within("grid", x1, y1)?);
    }
    shell.point(Phase::Move, shell.within("grid", 0.25, 0.62)?);
    shell.settle();
    Ok(())
}
