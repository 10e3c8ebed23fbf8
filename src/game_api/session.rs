//! A round in play: its rules, whoever steers it, and its view.

use std::any::Any;
use std::sync::Arc;

use glam::Vec2;

use super::{DrawContext, Game, GameView, Places, RoundReport};
use crate::base::Rect;
use crate::engine::audio::Cues;
use crate::engine::canvas::Canvas;
use crate::engine::profile::Settings;
use crate::sim::level::Level;
use crate::sim::round::{
    Action, Bot, Control, Input, Phase, Pilot, Replay, Round, Status, Summary, TICK_SECONDS, Tape,
};
use crate::ui::{Ui, Viewport};

/// A breath before the round, in which nothing is ticked or recorded.
const INTRO_TICKS: u32 = 132;

#[derive(Clone, Debug, PartialEq)]
pub enum Driver {
    Person,
    Bot,
    Tape(Tape),
}

/// What drawing needs to know from outside the round.
pub struct ViewerState<'a> {
    pub blend: f32,
    pub pointer: Option<Vec2>,
    pub settings: &'a Settings,
    pub best: Option<i64>,
}

pub trait Session: Any + Send {
    /// One tick of intro, round or aftermath.
    fn tick(&mut self, cues: &mut Cues);
    /// One tick of the round, unseen.
    fn skip(&mut self);
    /// A person's input, for the next tick.
    fn send(&mut self, input: Input);
    /// Plays one tick at once, so that what has been sent shows during the intro.
    fn prime(&mut self);

    /// The same round from this tick on, in other hands.
    fn fork(&self, driver: Driver) -> Box<dyn Session>;

    fn snapshot(&self) -> Arc<dyn Snapshot>;
    /// The computer takes the second player's place, at this strength.
    fn seat_computer(&mut self, strength: u8);
    /// The strength of the computer that has played second, as the rules have heard it.
    fn computer(&self) -> Option<u8>;
    /// About what a snapshot takes, which also tells how much work a tick is.
    fn bytes(&self) -> usize;

    /// The round has ended, or its tape has.
    fn is_finished(&self) -> bool;
    fn ticks(&self) -> u32;
    /// Grows whenever something happens.
    fn events_seen(&self) -> usize;
    fn status_of(&self, player: u8) -> Status;
    fn summary(&self) -> Summary;
    fn replay(&self) -> Replay;
    fn verdict(&self) -> RoundReport;
    fn has_banners(&self) -> bool;
    fn has_aim_guide(&self) -> bool;
    /// Until the round begins; negative once it has.
    fn intro_seconds_left(&self) -> f32;

    fn field_size(&self) -> Vec2;
    /// Where the field goes if it has `area` to itself.
    fn frame(&self, area: Rect) -> Rect;
    fn places(&self, view: &Viewport) -> Places;
    fn draw_backdrop(&self, ui: &mut Ui);
    /// Draws the field alone.
    fn draw_field(&self, canvas: &mut Canvas, place: Rect, onlooker: &ViewerState);
    fn draw_interface(&self, ui: &mut Ui, onlooker: &ViewerState);

    /// The first player's.
    fn status(&self) -> Status {
        self.status_of(0)
    }

    /// The first player's.
    fn press(&mut self, action: Action) {
        Control::press(action).into_iter().for_each(|control| self.send(control.by(0)));
    }

    fn run_to_end(&mut self) {
        while !self.is_finished() {
            self.skip();
        }
    }

    /// Fills the window with the round, and says where its parts are.
    fn draw_whole(&self, ui: &mut Ui, onlooker: &ViewerState) -> Places {
        let places = self.places(&ui.view);
        self.draw_backdrop(ui);
        self.draw_field(ui.canvas, places.field, onlooker);
        self.draw_interface(ui, onlooker);
        places
    }

    fn field_in_pixels(&self, view: &Viewport) -> Rect {
        view.pen.rect_to_pixels(self.places(view).field)
    }
}

/// A moment of a round, from which it can be played on.
pub trait Snapshot: Send + Sync {
    fn ticks(&self) -> u32;
    fn bytes(&self) -> usize;
    /// `replay` must be the one that led here.
    fn resume(&self, replay: &Replay) -> Box<dyn Session>;
}

fn bytes_of<G: Game>(round: &Round<G>) -> usize {
    size_of::<Round<G>>() + round.rules().heap_bytes()
}

impl<G: Game> Snapshot for Round<G> {
    fn ticks(&self) -> u32 {
        Round::ticks(self)
    }

    fn bytes(&self) -> usize {
        bytes_of(self)
    }

    fn resume(&self, replay: &Replay) -> Box<dyn Session> {
        let playing = TypedSession::of(self.with_record(replay), Driver::Tape(replay.tape()), Vec::new());
        Box::new(TypedSession { first_tick: 0, ..playing })
    }
}

pub fn session_of<G: Game>(level: Level<G::Design>, seed: u64, driver: Driver) -> Box<dyn Session> {
    let mut events = Vec::with_capacity(512);
    Box::new(TypedSession::<G>::of(Round::new(level, seed, &mut events), driver, events))
}

/// `session` must be one of `G`'s.
pub fn rules_of<G: Game>(session: &dyn Session) -> &G {
    (session as &dyn Any).downcast_ref::<TypedSession<G>>().expect("a game gets only its own rounds").round.rules()
}

struct TypedSession<G: Game> {
    round: Round<G>,
    pilot: Pilot<G>,
    /// It plays second, and whatever else comes for that player is dropped.
    opponent: Option<G::Bot>,
    view: G::View,
    view_ticks: u32,
    /// The view's tick at which the round begins.
    first_tick: u32,
    inputs: Vec<Input>,
    events: Vec<G::Event>,
    events_seen: usize,
}

impl<G: Game> TypedSession<G> {
    fn of(round: Round<G>, driver: Driver, events: Vec<G::Event>) -> Self {
        let seed = round.seed();
        let opponent = (G::PLAYERS > 1 && driver == Driver::Bot).then(|| G::Bot::new(seed, 1));
        let pilot = match driver {
            Driver::Person => Pilot::person(),
            Driver::Bot => Pilot::Bot(G::Bot::new(seed, 0)),
            Driver::Tape(tape) => Pilot::Tape(tape),
        };
        let (view, inputs) = (G::View::new(round.rules(), seed), Vec::with_capacity(64));
        let first_tick = if G::View::HAS_BANNERS { INTRO_TICKS } else { 0 };
        Self { round, pilot, opponent, view, view_ticks: 0, first_tick, inputs, events, events_seen: 0 }
    }

    fn tick_round(&mut self) {
        self.inputs.clear();
        self.pilot.steer(self.round.ticks(), self.round.rules(), &mut self.inputs);
        if let Some(opponent) = &mut self.opponent {
            self.inputs.retain(|input| input.player != 1);
            opponent.act(self.round.rules(), &mut self.inputs);
        }
        self.round.tick(&self.inputs, &mut self.events);
    }

    fn moment<'a>(&'a self, onlooker: &ViewerState<'a>) -> DrawContext<'a> {
        let seconds = (self.view_ticks as f32 + onlooker.blend) * TICK_SECONDS;
        DrawContext {
            seconds,
            blend: onlooker.blend,
            intro_seconds_left: self.first_tick as f32 * TICK_SECONDS - seconds,
            pointer: onlooker.pointer.filter(|_| !self.is_finished()),
            stretch: 1.0,
            is_person: matches!(self.pilot, Pilot::Person(_)),
            settings: onlooker.settings,
            level: &self.round.level().about,
            best: onlooker.best,
        }
    }
}

impl<G: Game> Session for TypedSession<G> {
    fn tick(&mut self, cues: &mut Cues) {
        if self.view_ticks >= self.first_tick && !self.is_finished() {
            self.tick_round();
        }
        self.view_ticks += 1;
        self.view.react(self.round.rules(), &self.events, self.view_ticks as f32 * TICK_SECONDS, cues);
        self.events_seen += self.events.drain(..).count();
    }

    fn skip(&mut self) {
        self.tick_round();
        self.events.clear();
    }

    fn send(&mut self, input: Input) {
        // A player who acts is ready, and must not find the press ignored.
        if matches!(input.control, Control::Action { down: true, .. } | Control::Pointer { phase: Phase::Down, .. }) {
            self.first_tick = self.first_tick.min(self.view_ticks);
        }
        if !self.is_finished() {
            self.pilot.send(input, self.round.rules().field());
        }
    }

    fn prime(&mut self) {
        self.tick_round();
    }

    fn fork(&self, driver: Driver) -> Box<dyn Session> {
        Box::new(Self::of(self.round.clone(), driver, Vec::new()))
    }

    fn snapshot(&self) -> Arc<dyn Snapshot> {
        Arc::new(self.round.without_record())
    }

    fn seat_computer(&mut self, strength: u8) {
        self.opponent = (G::PLAYERS > 1).then(|| G::Bot::of_strength(self.round.seed(), 1, strength));
    }

    fn computer(&self) -> Option<u8> {
        self.round.rules().computer(1)
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.round)
    }

    fn is_finished(&self) -> bool {
        self.round.has_ended() || self.pilot.has_run_out(self.round.ticks())
    }

    fn ticks(&self) -> u32 {
        self.round.ticks()
    }

    fn events_seen(&self) -> usize {
        self.events_seen
    }

    fn status_of(&self, player: u8) -> Status {
        self.round.rules().status(player)
    }

    fn summary(&self) -> Summary {
        self.round.summary()
    }

    fn replay(&self) -> Replay {
        self.round.replay()
    }

    fn verdict(&self) -> RoundReport {
        G::View::verdict(self.round.rules())
    }

    fn intro_seconds_left(&self) -> f32 {
        (self.first_tick as f32 - self.view_ticks as f32) * TICK_SECONDS
    }

    fn has_aim_guide(&self) -> bool {
        G::View::HAS_AIM_GUIDE
    }

    fn has_banners(&self) -> bool {
        G::View::HAS_BANNERS
    }

    fn field_size(&self) -> Vec2 {
        self.round.rules().field()
    }

    fn frame(&self, area: Rect) -> Rect {
        G::View::frame(area, self.field_size())
    }

    fn places(&self, view: &Viewport) -> Places {
        G::View::places(view, self.field_size())
    }

    fn draw_backdrop(&self, ui: &mut Ui) {
        G::View::draw_backdrop(self.round.rules(), ui);
    }

    fn draw_field(&self, canvas: &mut Canvas, place: Rect, onlooker: &ViewerState) {
        let scales = place.size / self.field_size();
        let moment = DrawContext { stretch: scales.y / scales.x, ..self.moment(onlooker) };
        let pen = canvas.pen.inside(place, self.field_size().x);
        canvas.with(pen, |canvas| self.view.draw_field(self.round.rules(), canvas, &moment));
    }

    fn draw_interface(&self, ui: &mut Ui, onlooker: &ViewerState) {
        self.view.draw_interface(self.round.rules(), ui, &self.moment(onlooker));
    }
}
