//! A replay on the screen: to play at any speed, step, seek, race or take over.

use std::sync::Arc;
use std::time::Duration;

use super::{archive, bar};
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::engine::audio::Cues;
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::standard::{NotStandard, check_standard};
use crate::game_api::{Driver, GameDef, Launch, Route, Screen, SeekPoint, SeekableReplay, Services, Session};
use crate::sim::round::{Action, Replay, State, TICKS_PER_SECOND, TickClock};
use crate::ui::{Act, Focus, Ui, Viewport};

pub const NAME: &str = "replay";
/// In percent, and as shown.
pub(super) const SPEEDS: [(u32, &str); 6] =
    [(25, "¼×"), (50, "½×"), (100, "1×"), (200, "2×"), (400, "4×"), (800, "8×")];
/// Beyond this, effects would be only noise.
const FASTEST_HEARD: u32 = 200;
const JUMP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;

pub struct Viewer {
    pub(super) launch: Launch,
    pub(super) reel: SeekableReplay,
    pub(super) session: Box<dyn Session>,
    pub(super) clock: TickClock,
    pub(super) speed: usize,
    pub(super) is_paused: bool,
    /// None until the replay has been judged.
    pub(super) is_standard: Option<bool>,
    pub(super) is_kept: bool,
    /// The tick that was last asked for, until the picture has got there.
    pub(super) sought: Option<u32>,
    judging: Option<Pending<Result<(), NotStandard>>>,
    seeking: Option<Pending<(u32, Box<dyn Session>)>>,
    keeping: Option<Pending<Result<bool, Problem>>>,
}

impl Viewer {
    pub fn new(launch: Launch, replay: Arc<Replay>, cx: &mut Services) -> Self {
        let (reel, asked) = (SeekableReplay::new(&launch, replay.clone(), true, &mut cx.jobs), replay.clone());
        let judged = launch.clone();
        Self {
            session: reel.spot(0).expect("a reel starts at its first tick").session(),
            reel,
            clock: TickClock::default(),
            speed: 2,
            is_paused: false,
            is_standard: None,
            is_kept: false,
            sought: None,
            judging: Some(cx.jobs.compute(move || check_standard(&judged, &replay))),
            seeking: None,
            keeping: Some(cx.jobs.read(move |data| Ok(archive::is_kept(&asked, data)))),
            launch,
        }
    }

    pub(super) fn length(&self) -> u32 {
        self.reel.replay.ending.ticks
    }

    pub(super) fn position(&self) -> u32 {
        self.sought.unwrap_or(self.session.ticks())
    }

    /// What led here must have been checked, or the new round's own replay would not verify.
    pub(super) fn can_take_over(&self) -> bool {
        let is_sound = self.session.ticks() <= self.reel.reached && !matches!(self.reel.verdict, Some(Err(_)));
        let has_arrived = self.sought.is_none() && self.session.ticks() > 0;
        is_sound && has_arrived && self.session.status().state == State::Playing
    }

    pub(super) fn can_race(&self) -> bool {
        self.launch.level.players() == 1 && !matches!(self.reel.verdict, Some(Err(_)))
    }

    fn seek_by(&mut self, ticks: i32) {
        self.sought = Some(self.position().saturating_add_signed(ticks).min(self.length()));
    }

    fn step(&mut self, by: i32, cx: &mut Services) {
        self.is_paused = true;
        if by > 0 && self.sought.is_none() { self.session.tick(&mut cx.cues) } else { self.seek_by(by) }
    }

    fn play_or_pause(&mut self) {
        if self.session.is_finished() && self.sought.is_none() {
            (self.sought, self.is_paused) = (Some(0), false);
        } else {
            self.is_paused ^= true;
        }
    }

    fn follow_seek(&mut self, cx: &mut Services) {
        if let Some((tick, session)) = jobs::collect(&mut self.seeking) {
            self.session = session;
            self.sought.take_if(|sought| *sought == tick);
        }
        if let Some(tick) = self.sought.filter(|_| self.seeking.is_none()) {
            self.seeking = self.reel.spot(tick).map(|spot| cx.jobs.compute(move || (tick, spot.session())));
        }
    }

    fn play_as_person(&mut self, takes_over: bool, cx: &mut Services) {
        self.is_paused = true;
        let (launch, replay) = (Launch { driver: Driver::Person, ..self.launch.clone() }, self.reel.replay.clone());
        cx.go(Route::Play(match takes_over {
            true => {
                let (head_start, computer) = (Some(SeekPoint::of(&*self.session, replay)), self.session.computer());
                Launch { head_start, computer, ..launch }
            }
            false => Launch { ghost: Some(replay), ..launch },
        }));
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        NAME
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.launch.game)
    }

    fn tune(&self) -> Option<&'static str> {
        self.launch.game.look.play_tune
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn stage(&self, window: &Viewport) -> Viewport {
        bar::stage(window)
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let was_unchecked = self.reel.verdict.is_none();
        self.reel.advance(&mut cx.jobs);
        if let Some(Err(problem)) = self.reel.verdict.as_ref().filter(|_| was_unchecked) {
            cx.complain(format_args!("This replay does not verify: {problem}."));
        }
        if let Some(judgement) = jobs::collect(&mut self.judging) {
            self.is_standard = Some(judgement.is_ok());
            if let Err(reason) = judgement {
                cx.announce(format_args!("This replay is not standard: {reason}."));
            }
        }
        match jobs::collect(&mut self.keeping) {
            Some(Ok(is_kept)) => self.is_kept = is_kept,
            Some(Err(problem)) => cx.complain(problem),
            None => {}
        }
        self.follow_seek(cx);
        if !self.is_paused && self.sought.is_none() {
            let (percent, mut unheard) = (SPEEDS[self.speed].0, Cues::default());
            let cues = if percent <= FASTEST_HEARD { &mut cx.cues } else { &mut unheard };
            // A machine that cannot keep up plays more slowly, and stays responsive.
            let elapsed = if percent > 100 { elapsed.min(Duration::from_millis(50)) } else { elapsed };
            (0..self.clock.advance(elapsed, percent)).for_each(|_| self.session.tick(cues));
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        bar::draw(self, ui, cx);
    }

    fn input(&mut self, input: &UserInput, focus: &Focus, cx: &mut Services) -> bool {
        let is_on_timeline = focus.focused() == Some("timeline".into());
        match *input {
            UserInput::Key(Key::Pause, Edge::Down) => self.play_or_pause(),
            UserInput::Key(Key::Action(Action::Fire | Action::Confirm), Edge::Down) if is_on_timeline => {
                self.play_or_pause()
            }
            UserInput::Key(Key::Restart | Key::Home, Edge::Down) => self.sought = Some(0),
            UserInput::Key(Key::End, Edge::Down) => self.sought = Some(self.length()),
            UserInput::Key(Key::PageUp, Edge::Down | Edge::Repeat) => self.seek_by(-JUMP_TICKS),
            UserInput::Key(Key::PageDown, Edge::Down | Edge::Repeat) => self.seek_by(JUMP_TICKS),
            UserInput::Typed(',') => self.step(-1, cx),
            UserInput::Typed('.') => self.step(1, cx),
            _ => return false,
        }
        true
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (_, Some("back")) => cx.close(),
            (_, Some("play")) => self.play_or_pause(),
            (_, Some("step")) => self.step(1, cx),
            (_, Some("step-back")) => self.step(-1, cx),
            (_, Some("slower")) => self.speed = self.speed.saturating_sub(1),
            (_, Some("faster")) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(name @ ("take-over" | "race"))) => self.play_as_person(name == "take-over", cx),
            (_, Some("keep")) if !self.is_kept && self.keeping.is_none() => {
                let (replay, now) = (self.reel.replay.clone(), cx.now());
                self.keeping = Some(cx.jobs.on_disk(move |data| archive::keep(&replay, now, data).map(|()| true)));
            }
            (Act::Step(_, by), _) => self.seek_by(by * JUMP_TICKS),
            (Act::Slide(_, share), _) => {
                self.sought = Some((f64::from(share) * f64::from(self.length())).round() as u32)
            }
            _ => {}
        }
    }
}
