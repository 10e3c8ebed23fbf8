//! Every screen and dialog by name, and the presses that lead there. `screenshot` and the tests walk it.

mod benchmark;
mod night_run;
mod pier;
mod rewards;
mod rooms;
mod walks;

use std::time::Duration;

use anyhow::{Result, ensure};
#[cfg(test)]
pub use rooms::NICKNAMES;
use walks::{
    act_as_the_bot, begin, click_all, design, design_last_mission, enter, go, go_and_wait, last_mission, meet_pieces,
    missions, play_to_the_end, seeded_to_end, watch, watch_a_winning_moment, watch_the_busiest_moment,
};

use crate::engine::controls::Key;
use crate::game_api::{Driver, GameDef, Launch, Route, ScreenshotRecipe, daily};
use crate::games;
use crate::shell::headless::Headless;
use crate::sim::round::{Action, BotSkill, InputTape, MAX_TICKS, RoundState, TICKS_PER_SECOND, script};

type Walk = fn(&mut Headless, &'static GameDef) -> Result<()>;

/// Some screens show a date, and a headless clock starts in 1970.
const AN_AFTERNOON: f64 = 1_798_209_600.0;

/// Screens that are the same for every game.
const SHARED: [(&str, Walk); 38] = [
    ("arcade", |shell, _| {
        shell.wait(6.0);
        Ok(())
    }),
    ("settings", |shell, _| shell.click("settings")),
    ("settings-picture", |shell, _| click_all(shell, &["settings", "page-1"])),
    ("settings-sound", |shell, _| click_all(shell, &["settings", "page-2"])),
    ("settings-access", |shell, _| click_all(shell, &["settings", "page-3", "bold-symbols"])),
    ("language", |shell, _| click_all(shell, &["settings", "language"])),
    ("benchmark", |shell, _| click_all(shell, &["settings", "benchmark"])),
    ("benchmark-running", |shell, _| benchmark::run(shell, "suite", 5)),
    ("benchmark-results", |shell, _| benchmark::run(shell, "suite", 60)),
    ("benchmark-stress", |shell, _| benchmark::run(shell, "stress", 0).and_then(|()| shell.click("back"))),
    ("controls", |shell, _| click_all(shell, &["settings", "controls"])),
    ("listening", |shell, _| click_all(shell, &["settings", "controls", "key-4"])),
    ("arcade-played", |shell, game| {
        play_to_the_end(shell, game)?;
        ["east", "east", "right"].into_iter().for_each(|button| shell.button(button));
        Ok(())
    }),
    ("attract", |shell, _| {
        (0..124).for_each(|_| shell.frame(Duration::from_millis(250)));
        Ok(())
    }),
    ("controls-others", |shell, _| click_all(shell, &["settings", "controls", "page-2"])),
    ("controls-versus", |shell, _| click_all(shell, &["settings", "controls", "page-3"])),
    ("daily", |shell, _| shell.click("daily")),
    ("daily-played", |shell, game| {
        let launch = daily::launch(game, shell.app.cx.now().date());
        shell.click("daily")?;
        act_as_the_bot(shell, launch)?;
        shell.click("leave")
    }),
    ("theatre", |shell, _| shell.click("replays")),
    ("theatre-best", |shell, game| {
        play_to_the_end(shell, game)?;
        click_all(shell, &["leave", "back", "replays", "tab-1"])
    }),
    ("replay", |shell, game| watch(shell, game).and_then(|()| shell.click("timeline"))),
    ("ghost", |shell, game| {
        watch(shell, game)?;
        shell.click("race")?;
        shell.wait(6.0);
        Ok(())
    }),
    ("mods", |shell, _| shell.click("mods")),
    ("preview", |shell, _| click_all(shell, &["mods", "preview"]).map(|()| shell.wait(2.8))),
    ("about", |shell, _| shell.click("about")),
    ("pause", |shell, game| {
        begin(shell, game, Driver::Person)?;
        shell.action(Action::Back);
        Ok(())
    }),
    ("results", play_to_the_end),
    ("scores", |shell, game| play_to_the_end(shell, game).and_then(|()| shell.click("scores"))),
    ("designer-tall", |shell, game| {
        design(shell, game)?;
        click_all(shell, &["rules", "rows", "rows", "back", "goal", "rescue", "back"])
    }),
    ("rate-mission", |shell, game| {
        design(shell, game)?;
        click_all(shell, &["goal", "collect", "back", "rate"])
    }),
    ("lucky-dip", |shell, game| {
        go(shell, game, Route::Missions(game))?;
        shell.key(Key::End);
        shell.click("random")
    }),
    ("new-piece", |shell, game| meet_pieces(shell, game, missions(shell, game)?.remove(0))),
    ("new-pieces", |shell, game| meet_pieces(shell, game, last_mission(shell, game)?)),
    ("mission-goal", |shell, game| go_and_wait(shell, last_mission(shell, game)?, 1.0)),
    ("mission-pause", |shell, game| {
        go_and_wait(shell, last_mission(shell, game)?, 9.0)?;
        shell.action(Action::Back);
        Ok(())
    }),
    ("mission-close-up", watch_a_winning_moment),
    ("mission-won", |shell, game| {
        shell.app.start_in(game, None);
        act_as_the_bot(shell, seeded_to_end(missions(shell, game)?.remove(0), Driver::Bot, RoundState::Won)?)
    }),
    ("mission-lost", |shell, game| {
        let driver = Driver::SkilledBot(BotSkill::Careless);
        let launch = seeded_to_end(last_mission(shell, game)?, driver.clone(), RoundState::Lost)?;
        go_and_wait(shell, Launch { driver, ..launch }, 0.0)?;
        shell.play_until(MAX_TICKS);
        shell.wait(4.0);
        Ok(())
    }),
];

/// Screens that every game has. Each is named `GAME` and then this suffix.
const OF_EACH_GAME: [(&str, Walk); 8] = [
    ("", |shell, game| begin(shell, game, Driver::Person)),
    ("-menu", enter),
    ("-help", |shell, game| enter(shell, game).and_then(|()| shell.click("help")).map(|()| shell.wait(1.7))),
    ("-first-play", |shell, game| {
        shell.button("up");
        shell.app.play_options.teaches = true;
        begin(shell, game, Driver::Person)
    }),
    ("-action", watch_the_busiest_moment),
    ("-results", play_to_the_end),
    ("-missions", |shell, game| go(shell, game, Route::Missions(game))),
    ("-pieces", |shell, game| {
        enter(shell, game)?;
        click_all(shell, &["help", "pieces"]).map(|()| shell.wait(1.7))
    }),
];

/// Screens of a game whose classic levels are all drawn by hand.
const OF_EACH_DRAWN_GAME: [(&str, Walk); 5] = [
    ("-gallery", |shell, game| go(shell, game, Route::Gallery(game))),
    ("-delete", |shell, game| {
        go(shell, game, Route::Gallery(game))?;
        shell.key(Key::Delete);
        Ok(())
    }),
    ("-save", |shell, game| design(shell, game).and_then(|()| shell.click("save"))),
    ("-reset", |shell, game| design(shell, game).and_then(|()| shell.click("reset"))),
    ("-rate", |shell, game| design(shell, game).and_then(|()| shell.click("rate"))),
];

const OF_EACH_GRID_EDITOR: [(&str, Walk); 4] = [
    ("-designer", design),
    ("-designer-mission", design_last_mission),
    ("-goal", |shell, game| {
        design_last_mission(shell, game)?;
        click_all(shell, &["goal", "collect", "item-1", "item-2", "item-3"])
    }),
    ("-rules", |shell, game| design_last_mission(shell, game).and_then(|()| shell.click("rules"))),
];

enum TourRoute {
    Walk(Walk),
    Recipe(&'static ScreenshotRecipe),
}

pub struct TourScreen {
    pub name: String,
    game: &'static GameDef,
    route: TourRoute,
}

impl TourScreen {
    /// Leads a fresh application to this screen.
    pub fn visit(&self, shell: &mut Headless) -> Result<()> {
        shell.app.cx.host.unix_time = AN_AFTERNOON;
        shell.settle();
        match self.route {
            TourRoute::Walk(walk) => walk(shell, self.game),
            TourRoute::Recipe(recipe) => follow_recipe(recipe, shell, self.game),
        }
    }
}

pub fn screens() -> Vec<TourScreen> {
    let shared = SHARED
        .into_iter()
        .chain(pier::SCREENS)
        .chain(rewards::SCREENS)
        .chain(night_run::SCREENS)
        .chain(rooms::SCREENS)
        .map(|(name, walk)| TourScreen { name: name.to_owned(), game: games::ALL[0], route: TourRoute::Walk(walk) });
    let of_games = games::ALL.into_iter().flat_map(|game| {
        let walks = (OF_EACH_GAME.into_iter())
            .chain(OF_EACH_DRAWN_GAME.into_iter().filter(|_| game.grid_editor.is_some_and(|it| !it.deals())))
            .chain(OF_EACH_GRID_EDITOR.into_iter().filter(|_| game.grid_editor.is_some()));
        let walks = walks.map(|(suffix, walk)| (suffix.to_owned(), TourRoute::Walk(walk)));
        let recipes =
            game.tools.screenshots.iter().map(|(name, recipe)| (format!("-{name}"), TourRoute::Recipe(recipe)));
        walks.chain(recipes).map(move |(suffix, route)| TourScreen {
            name: format!("{}{suffix}", game.name()),
            game,
            route,
        })
    });
    shared.chain(of_games).collect()
}

fn follow_recipe(recipe: &ScreenshotRecipe, shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    match *recipe {
        ScreenshotRecipe::Watch { level, until, seconds } => {
            let launch = Launch::built_in(game, level, &shell.app.cx.content)?;
            shell.app.start_in(game, Some(Route::Play(Launch { seed: Some(1), driver: Driver::Bot, ..launch })));
            while !until(&shell.session().summary()) {
                ensure!(!shell.session().is_finished(), "the round ended too soon");
                shell.play_until(shell.session().ticks() + TICKS_PER_SECOND / 5);
            }
            shell.wait(seconds);
        }
        ScreenshotRecipe::Script { level, steps } => {
            let (tape, launch) =
                (script::read(steps, game.rules.commands)?, Launch::built_in(game, level, &shell.app.cx.content)?);
            // A tape that had run out would end the round.
            let driver = Driver::Tape(InputTape { ticks: MAX_TICKS, ..tape.clone() });
            shell.app.start_in(game, Some(Route::Play(Launch { seed: Some(1), driver, ..launch })));
            shell.play_until(tape.ticks);
            shell.wait(if shell.session().is_finished() { 3.0 } else { 0.0 });
        }
        ScreenshotRecipe::Clicks { controls, seconds } => {
            enter(shell, game)?;
            click_all(shell, controls)?;
            shell.wait(seconds);
        }
        ScreenshotRecipe::AfterRound(controls) => {
            play_to_the_end(shell, game).and_then(|()| click_all(shell, controls))?
        }
    }
    Ok(())
}
