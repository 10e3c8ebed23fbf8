//! The screen that shows a replay. The player can play it at any speed, step, seek, race it or take it over.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use super::{archive, bar};
use crate::base::jobs::{self, Pending};
use crate::base::{Problem, Rect};
use crate::engine::audio::SoundCues;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::standard::{NotStandard, check_standard};
use crate::game_api::{
    Driver, Launch, Lens, RoundParts, Route, Screen, ScreenInfo, SeekPoint, SeekableReplay, Services, Session,
    Slowdown, ViewerState,
};
use crate::sim::round::{Action, Replay, RoundState, TICKS_PER_SECOND, TickClock};
use crate::ui::{Node, Ui, msg};

pub const NAME: &str = "replay";
/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
/// Beyond this speed, sound effects would be only noise.
const FASTEST_HEARD: u32 = 200;
const JUMP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;

pub struct Viewer {
    launch: Launch,
    pub(super) seekable: SeekableReplay,
    pub(super) session: Box<dyn Session>,
    round_number: u32,
    clock: TickClock,
    slowdown: Slowdown,
    lens: Lens,
    /// Where the pointer last was in the field, which is where the lens looks.
    pointer: Option<Vec2>,
    /// An index into `SPEEDS`.
    speed: usize,
    pub(super) is_paused: bool,
    /// None until the replay has been judged.
    pub(super) is_standard: Option<bool>,
    pub(super) is_kept: bool,
    /// The tick that was last asked for, until the picture has got there.
    sought: Option<u32>,
    judging: Option<Pending<Result<(), NotStandard>>>,
    seeking: Option<Pending<(u32, Box<dyn Session>)>>,
    keeping: Option<Pending<Result<bool, Problem>>>,
}

pub enum ViewerAction {
    PlayOrPause,
    /// Pauses, and moves by this many ticks.
    Step(i32),
    /// Moves five seconds back for -1, and on for 1.
    Jump(i32),
    /// Moves to this share of the replay's length.
    SeekTo(f32),
    /// By so many doublings.
    Zoom(f32),
    /// In field units.
    PointAt(Vec2),
    Slower,
    Faster,
    Keep,
    Race,
    TakeOver,
    Close,
}

impl Viewer {
    pub fn new(launch: Launch, replay: Arc<Replay>, cx: &mut Services) -> Self {
        let (seekable, asked) = (SeekableReplay::new(&launch, replay.clone(), true, &mut cx.jobs), replay.clone());
        let judged = launch.clone();
        Self {
            session: seekable.seek_point(0).expect("the first tick is always within reach").session(),
            seekable,
            round_number: cx.rounds.open(),
            clock: TickClock::default(),
            slowdown: Slowdown::default(),
            lens: Lens::default(),
            pointer: None,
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

    /// The viewer, as it is once it has been moved to `tick`.
    pub fn starting_at(mut self, tick: u32) -> Self {
        self.sought = Some(tick.min(self.length())).filter(|&tick| tick > 0);
        self
    }

    pub(super) fn length(&self) -> u32 {
        self.seekable.replay.ending.ticks
    }

    pub(super) fn speed_percent(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub(super) fn position(&self) -> u32 {
        self.sought.unwrap_or(self.session.ticks())
    }

    /// What led here must have been checked, or the new round's own replay would not verify.
    pub(super) fn can_take_over(&self) -> bool {
        let is_checked =
            self.session.ticks() <= self.seekable.checked_ticks && !matches!(self.seekable.verdict, Some(Err(_)));
        let has_arrived = self.sought.is_none() && self.session.ticks() > 0;
        let is_in_play = self.session.status().state == RoundState::Playing;
        is_checked && has_arrived && is_in_play && self.launch.level.can_be_taken_over()
    }

    pub(super) fn can_race(&self) -> bool {
        !self.launch.level.is_versus() && !matches!(self.seekable.verdict, Some(Err(_)))
    }

    /// `field` is in pixels.
    fn lens_action(&self, input: &UserInput, field: Rect) -> Option<ViewerAction> {
        match *input {
            UserInput::Pointer { pixel, .. } if field.contains(pixel) => {
                Some(ViewerAction::PointAt(self.session.field_mapping(field).to_field(pixel)))
            }
            _ => Lens::change_asked_by(input).map(ViewerAction::Zoom),
        }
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
            self.seeking = self.seekable.seek_point(tick).map(|point| cx.jobs.compute(move || (tick, point.session())));
        }
    }

    fn play_as_person(&mut self, launch: Launch, cx: &mut Services) {
        self.is_paused = true;
        cx.go(Route::Play(Launch { driver: Driver::Person, ..launch }));
    }

    fn keep(&mut self, cx: &mut Services) {
        if !self.is_kept && self.keeping.is_none() {
            let (replay, now) = (self.seekable.replay.clone(), cx.now());
            self.keeping = Some(cx.jobs.on_disk(move |data| archive::keep(&replay, now, data).map(|()| true)));
        }
    }

    /// Collects what has been found out about the replay, and tells the player of anything that is wrong with it.
    fn follow_checks(&mut self, cx: &mut Services) {
        let was_unchecked = self.seekable.verdict.is_none();
        self.seekable.advance(&mut cx.jobs);
        if let Some(Err(problem)) = self.seekable.verdict.as_ref().filter(|_| was_unchecked) {
            cx.complain(msg!("theatre-unverified-notice", cause = &problem.to_string()));
        }
        if let Some(judgement) = jobs::collect(&mut self.judging) {
            self.is_standard = Some(judgement.is_ok());
            if let Err(reason) = judgement {
                cx.announce(msg!("theatre-not-standard-notice", reason = &reason.describe(&cx.catalogue)));
            }
        }
    }
}

fn action_of_key(input: &UserInput, is_on_timeline: bool) -> Option<ViewerAction> {
    Some(match *input {
        UserInput::Key(Key::Pause, KeyEdge::Down) => ViewerAction::PlayOrPause,
        UserInput::Key(Key::Action(Action::Fire | Action::Confirm), KeyEdge::Down) if is_on_timeline => {
            ViewerAction::PlayOrPause
        }
        UserInput::Key(Key::Restart | Key::Home, KeyEdge::Down) => ViewerAction::SeekTo(0.0),
        UserInput::Key(Key::End, KeyEdge::Down) => ViewerAction::SeekTo(1.0),
        UserInput::Key(Key::PageUp, KeyEdge::Down | KeyEdge::Repeat) => ViewerAction::Jump(-1),
        UserInput::Key(Key::PageDown, KeyEdge::Down | KeyEdge::Repeat) => ViewerAction::Jump(1),
        UserInput::Typed(',') => ViewerAction::Step(-1),
        UserInput::Typed('.') => ViewerAction::Step(1),
        _ => return None,
    })
}

impl Screen for Viewer {
    type Action = ViewerAction;

    fn info(&self) -> ScreenInfo {
        let info = ScreenInfo::of_round(NAME, self.launch.game, &*self.session);
        ScreenInfo { round_number: Some(self.round_number), ..info }
    }

    fn view<'a>(&'a self, ui: Ui<'a, ViewerAction>, cx: &'a Services) -> Node<'a> {
        let can_zoom = self.session.zoom_focus().is_some();
        ui.on_input(|input| {
            let of_lens = ui.field.filter(|_| can_zoom).and_then(|field| self.lens_action(input, field));
            of_lens.or_else(|| action_of_key(input, ui.focused == Some(bar::TIMELINE.into())))
        });
        let state = ViewerState::watching(if self.is_paused { 1.0 } else { self.clock.blend() }, cx);
        let state = ViewerState { lens: self.lens, ..state };
        let round = ui.inert().window(move |ui| self.session.view(ui, state, RoundParts::bare(&ui)));
        let round = ui.column().grow().child(round.grow().clipped().without_controls());
        let round = round.children(can_zoom.then(|| Lens::buttons(ui, ViewerAction::Zoom)));
        let notice = self.slowdown.notice(&ui).filter(|_| !self.is_paused && self.speed_percent() <= 100);
        ui.column().gap(0.0).child(round.children(notice)).child(bar::view(self, ui))
    }

    fn act(&mut self, action: ViewerAction, cx: &mut Services) {
        match action {
            ViewerAction::PlayOrPause => self.play_or_pause(),
            ViewerAction::Step(by) => self.step(by, cx),
            ViewerAction::Jump(by) => self.seek_by(by * JUMP_TICKS),
            ViewerAction::SeekTo(share) => {
                self.sought = Some((f64::from(share) * f64::from(self.length())).round() as u32);
            }
            ViewerAction::Zoom(doublings) => self.lens.change(doublings),
            ViewerAction::PointAt(at) => self.pointer = Some(at),
            ViewerAction::Slower => self.speed = self.speed.saturating_sub(1),
            ViewerAction::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ViewerAction::Keep => self.keep(cx),
            ViewerAction::Race => {
                self.play_as_person(Launch { ghost: Some(self.seekable.replay.clone()), ..self.launch.clone() }, cx);
            }
            ViewerAction::TakeOver => {
                let head_start = Some(SeekPoint::of(&*self.session, self.seekable.replay.clone()));
                self.play_as_person(Launch { head_start, ..self.launch.clone() }, cx);
            }
            ViewerAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_checks(cx);
        match jobs::collect(&mut self.keeping) {
            Some(Ok(is_kept)) => self.is_kept = is_kept,
            Some(Err(problem)) => cx.report(problem),
            None => {}
        }
        self.follow_seek(cx);
        if let Some(cursor) = self.session.zoom_focus() {
            self.lens.advance(self.pointer.unwrap_or(cursor), elapsed);
        }
        if !self.is_paused && self.sought.is_none() {
            let (percent, mut unheard) = (self.speed_percent(), SoundCues::default());
            // A machine that cannot keep up plays more slowly, and stays responsive.
            let elapsed = if percent > 100 {
                elapsed.min(Duration::from_millis(50))
            } else {
                self.slowdown.follow(elapsed, &*self.session, cx)
            };
            let cues = if percent <= FASTEST_HEARD { &mut cx.cues } else { &mut unheard };
            (0..self.clock.advance(elapsed, percent)).for_each(|_| self.session.tick(cues));
        }
    }

    fn close(&mut self, cx: &mut Services) {
        cx.rounds.leave(self.round_number, || Replay::clone(&self.seekable.replay));
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }
}
