//! The Night Run's menu: the choice of a night, the run that waits, and the daily run.

use std::path::PathBuf;
use std::time::Duration;

use super::collection::CharmCollection;
use crate::base::jobs::{self, Pending};
use crate::base::{DataDir, Problem};
use crate::game_api::menu::{self, MenuLink};
use crate::game_api::{Driver, Launch, Route, Screen, ScreenInfo, Services, Session, unfinished};
use crate::games::night::record::NightRecord;
use crate::games::night::session::NightSession;
use crate::games::night::terms::{self, NightLevel, night_id};
use crate::games::night::view::{TUNES, charm_icon, route};
use crate::games::night::{GAME_DEF, NIGHTS};
use crate::sim::round::Replay;
use crate::ui::{Align, Node, Text, Ui, cycled, msg};

/// What each night adds to the one before it.
const HARDSHIPS: [Text; NIGHTS.len()] =
    [msg!("night-1"), msg!("night-2"), msg!("night-3"), msg!("night-4"), msg!("night-5"), msg!("night-6")];

/// A run that was left, played again up to there.
struct WaitingRun {
    launch: Launch,
    session: Box<dyn Session>,
}

/// A file of the folder `unfinished`, and what it holds.
type KeptRun = (PathBuf, Result<Replay, Problem>);

pub struct NightLobby {
    /// From 0.
    night: usize,
    record: NightRecord,
    waiting: Option<WaitingRun>,
    /// A run has been begun from here, so what waits must be looked for again.
    is_stale: bool,
    finding: Option<Pending<Option<KeptRun>>>,
    resuming: Option<Pending<Result<WaitingRun, Problem>>>,
}

pub enum NightLobbyAction {
    StepNight(i32),
    Start,
    Daily,
    Continue,
    Scores,
    Charms,
    Follow(MenuLink),
}

fn resume(path: PathBuf, replay: Result<Replay, Problem>) -> Result<WaitingRun, Problem> {
    let resumed = replay.and_then(|replay| {
        let level = GAME_DEF.level_of(&replay)?;
        let mut session = level.start(replay.seed, Driver::Tape(replay.tape()));
        session.run_to_end();
        replay.agrees_with(&session.replay())?;
        let launch =
            Launch { kept_in: Some(path.clone()), ..NightLevel::of(&*level).clone().launch(Some(replay.seed)) };
        Ok(WaitingRun { launch, session: session.fork(Driver::Person) })
    });
    resumed.map_err(|problem| problem.in_file(path.display()))
}

impl NightLobby {
    pub fn new(cx: &Services) -> Self {
        let record = NightRecord::of(&cx.profile);
        Self {
            night: record.best_night.min(NIGHTS.len() - 1),
            record,
            waiting: None,
            is_stale: true,
            finding: None,
            resuming: None,
        }
    }

    fn begin(&mut self, route: Route, cx: &mut Services) {
        (self.is_stale, self.waiting) = (true, None);
        cx.go(route);
    }

    /// A night opens when the one before it has been won.
    fn choice_of_night<'a>(&'a self, ui: Ui<'a, NightLobbyAction>, cx: &'a Services) -> Node<'a> {
        let (theme, is_open) = (ui.theme, self.night <= self.record.best_night);
        let name = msg!("night-name", night = self.night + 1, nights = NIGHTS.len());
        let about = if is_open { HARDSHIPS[self.night] } else { msg!("night-closed", night = self.night) };
        let best = cx.profile.best(GAME_DEF.name(), ui.format(format_args!("night-{}", self.night + 1)));
        let best = best.map_or(msg!("night-no-best"), |best| msg!("best-score", score = best));
        let start = ui.button("start", NightLobbyAction::Start, msg!("night-start")).icon("icons/play").primary();
        ui.column()
            .child(ui.stepper("night", msg!("night-which"), name, NightLobbyAction::StepNight))
            .child(ui.paragraph(about, theme.body().centred()).min_height(54.0))
            .child(ui.readout(best, theme.small().centred()))
            .child(start.height(70.0).enabled(is_open && self.resuming.is_none()))
    }

    fn waiting_run<'a>(waiting: &'a WaitingRun, ui: Ui<'a, NightLobbyAction>) -> Node<'a> {
        let (theme, run) = (ui.theme, &NightSession::of(&*waiting.session).run);
        let charms = run.distinct().map(|(index, count)| charm_icon(&ui, run.charm(index), count, 36.0));
        let words = msg!("night-waiting", night = run.terms.night, lives = run.lives);
        ui.column()
            .child(ui.paragraph(words, theme.body().centred()))
            .child(route(&ui, run))
            .child(ui.row().gap(2.0).min_height(36.0).justify(Align::Centre).children(charms))
            .child(
                ui.button("continue", NightLobbyAction::Continue, msg!("continue"))
                    .icon("icons/play")
                    .primary()
                    .height(70.0),
            )
    }
}

impl Screen for NightLobby {
    type Action = NightLobbyAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo { tune: Some(TUNES[0]), ..ScreenInfo::full("night-run") }
    }

    fn view<'a>(&'a self, ui: Ui<'a, NightLobbyAction>, cx: &'a Services) -> Node<'a> {
        use NightLobbyAction::{Charms, Daily, Follow, Scores};
        let main = self.waiting.as_ref().map_or_else(|| self.choice_of_night(ui, cx), |run| Self::waiting_run(run, ui));
        let others = [
            ui.button("daily", Daily, msg!("night-daily")).icon("icons/calendar").enabled(self.waiting.is_none()),
            ui.button("charms", Charms, msg!("night-charms")).icon("icons/sparkle"),
            ui.button("scores", Scores, msg!("top-ten")).icon("icons/trophy"),
        ];
        let others = ui.grid((3, 1)).gap(10.0).children(others.map(|button| button.height(56.0)));
        let column = ui
            .column()
            .gap(14.0)
            .width((600.0, 500.0))
            .child(menu::floating_title(&ui, &GAME_DEF).height((250.0, 225.0)))
            .child(ui.column().panel().padding(18.0).child(main).child(others));
        menu::backdrop(&ui, &GAME_DEF).child(column.inside(0.5, 0.45)).child(menu::top_bar(
            ui,
            Follow,
            &[MenuLink::Help, MenuLink::Settings],
        ))
    }

    fn act(&mut self, action: NightLobbyAction, cx: &mut Services) {
        match action {
            NightLobbyAction::StepNight(by) => self.night = cycled(self.night, by, NIGHTS.len()),
            NightLobbyAction::Start => {
                let launch = terms::launch(self.night + 1, self.record.stops_won, &cx.content);
                self.begin(Route::Play(launch), cx);
            }
            NightLobbyAction::Daily => self.begin(Route::Play(terms::daily_launch(cx.now().date())), cx),
            NightLobbyAction::Continue => {
                if let Some(WaitingRun { launch, session }) = self.waiting.take() {
                    self.begin(Route::PlayOn(launch, session), cx);
                }
            }
            NightLobbyAction::Scores => {
                let (title, key) = (format!("Night {}", self.night + 1), night_id(self.night + 1));
                cx.go(Route::Scores { game: &GAME_DEF, title, key, highlighted: None });
            }
            NightLobbyAction::Charms => cx.open(CharmCollection::new(cx)),
            NightLobbyAction::Follow(link) => link.follow(&GAME_DEF, cx),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if std::mem::take(&mut self.is_stale) {
            let record = NightRecord::of(&cx.profile);
            if std::mem::replace(&mut self.record, record).best_night < record.best_night {
                self.night = record.best_night.min(NIGHTS.len() - 1);
            }
            let find =
                |data: &DataDir| unfinished::newest(data, &GAME_DEF).map(|path| (path.clone(), Replay::open(&path)));
            self.finding = Some(cx.jobs.read(find));
        }
        if let Some((path, replay)) = jobs::collect(&mut self.finding).flatten() {
            self.resuming = Some(cx.jobs.compute(move || resume(path, replay)));
        }
        match jobs::collect(&mut self.resuming) {
            Some(Ok(waiting)) => {
                self.waiting = Some(waiting);
                cx.focus("continue");
            }
            Some(Err(problem)) => cx.report(problem),
            None => {}
        }
    }
}
