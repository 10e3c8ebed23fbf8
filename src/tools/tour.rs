//! Every screen and dialog by name, and the presses that lead there. `screenshot` and the tests walk it.

mod pier;

use std::time::Duration;

use anyhow::{Context as _, Result, ensure};

use crate::engine::controls::Key;
use crate::game_api::library::LevelFilter;
use crate::game_api::{Driver, GameDef, Launch, LevelList, Route, ScreenshotRecipe, daily};
use crate::games;
use crate::shell::headless::Headless;
use crate::sim::round::{Action, BotSkill, InputTape, MAX_TICKS, Phase, Replay, RoundState, TICKS_PER_SECOND, script};

type Walk = fn(&mut Headless, &'static GameDef) -> Result<()>;

/// Some screens show a date, and a headless clock starts in 1970.
const AN_AFTERNOON: f64 = 1_798_209_600.0;

/// Screens that are the same for every game.
const SHARED: [(&str, Walk); 42] = [
    ("arcade", |shell, _| {
        shell.wait(6.0);
        Ok(())
    }),
    ("settings", |shell, _| shell.click("settings")),
    ("settings-picture", |shell, _| click_all(shell, &["settings", "page-1"])),
    ("settings-sound", |shell, _| click_all(shell, &["settings", "page-2"])),
    ("settings-access", |shell, _| click_all(shell, &["settings", "page-3", "bold-symbols"])),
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
    let shared = SHARED.into_iter().chain(pier::SCREENS).map(|(name, walk)| TourScreen {
        name: name.to_owned(),
        game: games::ALL[0],
        route: TourRoute::Walk(walk),
    });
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

/// Goes to the game's menu, past any intro.
fn enter(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    shell.click(game.name())?;
    if !shell.screen().ends_with("menu") {
        shell.action(Action::Confirm);
    }
    Ok(())
}

fn go(shell: &mut Headless, game: &'static GameDef, route: Route) -> Result<()> {
    shell.app.start_in(game, Some(route));
    shell.settle();
    Ok(())
}

fn click_all(shell: &mut Headless, controls: &[&str]) -> Result<()> {
    controls.iter().try_for_each(|control| shell.click(control))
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

fn showpiece(shell: &Headless, game: &'static GameDef, driver: Driver) -> Result<Launch> {
    let launch = Launch::showpiece(game, &shell.app.cx.content, &shell.app.cx.viewport())?;
    Ok(Launch { seed: Some(1), driver, ..launch })
}

fn begin(shell: &mut Headless, game: &'static GameDef, driver: Driver) -> Result<()> {
    shell.app.start_in(game, Some(Route::Play(showpiece(shell, game, driver)?)));
    shell.wait(2.2);
    Ok(())
}

fn bot_replay(launch: &Launch) -> Replay {
    let mut bot_round = launch.level.start(launch.seed.unwrap_or(1), Driver::Bot);
    bot_round.run_to_end();
    bot_round.replay()
}

fn watch(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let replay = bot_replay(&showpiece(shell, game, Driver::Bot)?);
    go(shell, game, Route::Watch(Launch::of_replay(game, &replay)?, replay.into()))
}

fn play_to_the_end(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    shell.app.start_in(game, None);
    act_as_the_bot(shell, showpiece(shell, game, Driver::Person)?)
}

/// Plays as a person, with the moves that the bot would make.
fn act_as_the_bot(shell: &mut Headless, launch: Launch) -> Result<()> {
    let bot_round = bot_replay(&launch);
    shell.app.start_at(Route::Play(launch));
    shell.act_out(&bot_round.tape())?;
    shell.wait(4.0);
    ensure!(shell.screen() != "play", "the round did not end");
    Ok(())
}

/// Stops just after a tick in which the bot makes the most happen, late in the round if there are several.
fn watch_the_busiest_moment(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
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
fn missions(shell: &Headless, game: &'static GameDef) -> Result<Vec<Launch>> {
    let levels = LevelList::filtered(game, LevelFilter::Missions, &shell.app.cx).built_in().clone();
    ensure!(!levels.is_empty(), "{} has no missions", game.title);
    (0..levels.len()).map(|index| Ok(Launch { seed: Some(1), ..Launch::listed(game, &levels, index)? })).collect()
}

/// The last mission is the hardest, and combines several pieces.
fn last_mission(shell: &Headless, game: &'static GameDef) -> Result<Launch> {
    missions(shell, game)?.pop().context("there is no mission")
}

/// `launch`, with the first seed on which `driver` brings it to `state`.
fn seeded_to_end(launch: Launch, driver: Driver, state: RoundState) -> Result<Launch> {
    let ends_so = |&seed: &u64| {
        let mut round = launch.level.start(seed, driver.clone());
        round.run_to_end();
        round.status().state == state
    };
    let seed = (1..=20).find(ends_so).with_context(|| format!("no round of the mission ends as {state:?}"))?;
    Ok(Launch { seed: Some(seed), ..launch })
}

fn go_and_wait(shell: &mut Headless, launch: Launch, seconds: f32) -> Result<()> {
    shell.app.start_in(launch.game, Some(Route::Play(launch)));
    shell.wait(seconds);
    Ok(())
}

fn meet_pieces(shell: &mut Headless, game: &'static GameDef, launch: Launch) -> Result<()> {
    shell.app.cx.change_profile(|profile| profile.game_mut(game.name()).taught = true);
    shell.app.play_options.teaches = true;
    go_and_wait(shell, launch, 1.7)
}

fn watch_a_winning_moment(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let launch = seeded_to_end(missions(shell, game)?.remove(0), Driver::Bot, RoundState::Won)?;
    go_and_wait(shell, Launch { driver: Driver::Bot, ..launch }, 0.0)?;
    while shell.session().winning_moment().is_none() {
        ensure!(!shell.session().is_finished(), "the round had no winning moment");
        shell.play_until(shell.session().ticks() + TICKS_PER_SECOND / 10);
    }
    shell.wait(0.5);
    Ok(())
}

fn design_last_mission(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
    let levels = LevelList::filtered(game, LevelFilter::Missions, &shell.app.cx).built_in().clone();
    go(shell, game, Route::Designer(game, Some(levels.last().context("there is no mission")?.clone())))
}

/// Paints a small design with one pair left hanging.
fn design(shell: &mut Headless, game: &'static GameDef) -> Result<()> {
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
