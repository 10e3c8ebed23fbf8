//! Every screen and dialog by name, and the presses that lead there. `screenshot` and the tests walk it.

use anyhow::{Result, ensure};

use super::headless::Headless;
use crate::games;
use crate::kit::{Driver, Entry, Launch, Route, library};
use crate::round::{Action, Phase};
use crate::ui::Key;

type Walk = fn(&mut Headless, &'static Entry) -> Result<()>;

/// Screens that are the same for every game.
const SHARED: [(&str, Walk); 8] = [
    ("arcade", |shell, _| {
        shell.wait(6.0);
        Ok(())
    }),
    ("settings", |shell, _| shell.click("settings")),
    ("settings-picture", |shell, _| click_all(shell, &["settings", "page-1"])),
    ("settings-sound", |shell, _| click_all(shell, &["settings", "page-2"])),
    ("about", |shell, _| shell.click("about")),
    ("pause", |shell, game| {
        begin(shell, game, Driver::Person)?;
        shell.action(Action::Back);
        Ok(())
    }),
    ("results", play_to_the_end),
    ("scores", |shell, game| play_to_the_end(shell, game).and_then(|()| shell.click("scores"))),
];

/// Each is named `GAME` and then this.
const OF_EACH_GAME: [(&str, Walk); 3] = [
    ("", |shell, game| begin(shell, game, Driver::Person)),
    ("-menu", |shell, game| shell.click(game.name())),
    ("-action", watch_the_busiest_moment),
];

const OF_EACH_WORKSHOP: [(&str, Walk); 6] = [
    ("-gallery", |shell, game| click_all(shell, &[game.name(), "start"])),
    ("-delete", |shell, game| {
        click_all(shell, &[game.name(), "start"])?;
        shell.key(Key::Delete);
        Ok(())
    }),
    ("-designer", design),
    ("-save", |shell, game| design(shell, game).and_then(|()| shell.click("save"))),
    ("-reset", |shell, game| design(shell, game).and_then(|()| shell.click("reset"))),
    ("-rate", |shell, game| design(shell, game).and_then(|()| shell.click("rate"))),
];

pub struct Stop {
    pub name: String,
    game: &'static Entry,
    walk: Walk,
}

impl Stop {
    /// Leads a fresh application here.
    pub fn visit(&self, shell: &mut Headless) -> Result<()> {
        shell.settle();
        (self.walk)(shell, self.game)
    }
}

pub fn stops() -> Vec<Stop> {
    let shared = SHARED.map(|(name, walk)| Stop { name: name.to_owned(), game: games::ALL[0], walk });
    let of_games = games::ALL.into_iter().flat_map(|game| {
        let walks = OF_EACH_GAME.into_iter().chain(OF_EACH_WORKSHOP.into_iter().filter(|_| game.workshop.is_some()));
        walks.map(move |(suffix, walk)| Stop { name: format!("{}{suffix}", game.name()), game, walk })
    });
    shared.into_iter().chain(of_games).collect()
}

fn click_all(shell: &mut Headless, controls: &[&str]) -> Result<()> {
    controls.iter().try_for_each(|control| shell.click(control))
}

fn showpiece(shell: &Headless, game: &'static Entry, driver: Driver) -> Result<Launch> {
    let levels = library::built_in(&shell.app.cx.content, game);
    let index = library::find(&levels, game.showpiece)?;
    Ok(Launch { seed: Some(1), driver, ..Launch::listed(game, &levels.into(), index)? })
}

fn begin(shell: &mut Headless, game: &'static Entry, driver: Driver) -> Result<()> {
    shell.app.start_in(game, Some(Route::Play(showpiece(shell, game, driver)?)));
    shell.wait(2.2);
    Ok(())
}

/// Plays as a person, with the moves that the bot would make.
fn play_to_the_end(shell: &mut Headless, game: &'static Entry) -> Result<()> {
    let launch = showpiece(shell, game, Driver::Person)?;
    let mut rehearsal = launch.level.start(1, Driver::Bot);
    rehearsal.run_to_end();
    shell.app.start_in(game, Some(Route::Play(launch)));
    shell.act_out(&rehearsal.replay())?;
    shell.wait(4.0);
    ensure!(shell.screen() == "results", "the round did not end");
    Ok(())
}

/// Stops just after the tick in which the bot makes the most happen.
fn watch_the_busiest_moment(shell: &mut Headless, game: &'static Entry) -> Result<()> {
    let mut rehearsal = showpiece(shell, game, Driver::Bot)?.level.start(1, Driver::Bot);
    let mut busiest = (0, 0);
    while !rehearsal.is_finished() {
        let before = rehearsal.events_seen();
        rehearsal.tick(&mut Default::default());
        if !rehearsal.is_finished() {
            busiest = busiest.max((rehearsal.events_seen() - before, rehearsal.ticks()));
        }
    }
    begin(shell, game, Driver::Bot)?;
    shell.play_until(busiest.1);
    shell.wait(0.27);
    Ok(())
}

/// Paints a small design with one pair left hanging.
fn design(shell: &mut Headless, game: &'static Entry) -> Result<()> {
    click_all(shell, &[game.name(), "design", "mirror"])?;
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
