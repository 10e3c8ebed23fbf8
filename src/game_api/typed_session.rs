//! The one implementation of [`Session`], which is generic over the game.

use std::any::Any;
use std::sync::Arc;

use glam::Vec2;

use super::latest_pops::LatestPops;
use super::mission::{GoalChanges, GoalDisplay, ItemArt, words};
use super::prizes::BACKDROP_SHAPE;
use super::{
    BotSeat, DrawContext, Driver, Feats, Game, GameView, RoundParts, RoundPicture, RoundProgress, RoundReport,
    RoundStyle, Session, Snapshot, ViewerState, scenery,
};
use crate::base::Rect;
use crate::engine::audio::SoundCues;
use crate::engine::canvas::{Canvas, DrawMark, ShownRound};
use crate::sim::level::Level;
use crate::sim::round::charms::CharmRack;
use crate::sim::round::{
    Action, Bot, Checksum, Control, Input, InputSource, MissionProgress, Phase, Replay, Round, RoundStatus,
    RoundSummary, TICK_SECONDS,
};
use crate::ui::{Node, Painter, Ui, msg};

/// A breath before the round, in which nothing is ticked or recorded.
const INTRO_TICKS: u32 = 132;
/// With less time left than this, shaders are told of danger.
const HURRY_SECONDS: f32 = 10.0;

pub fn session_of<G: Game>(level: Level<G::Design>, seed: u64, driver: Driver) -> Box<dyn Session> {
    let mut events = Vec::with_capacity(512);
    session_of_round::<G>(Round::new(level, seed, &mut events), driver, events)
}

/// `events` are those of the round's start.
pub(super) fn session_of_round<G: Game>(round: Round<G>, driver: Driver, events: Vec<G::Event>) -> Box<dyn Session> {
    Box::new(TypedSession::of(round, driver, events))
}

/// `session` must be one of `G`'s.
pub fn rules_of<G: Game>(session: &dyn Session) -> &G {
    (session as &dyn Any).downcast_ref::<TypedSession<G>>().expect("a game gets only its own rounds").round.rules()
}

struct TypedSession<G: Game> {
    round: Round<G>,
    input_source: InputSource<G>,
    /// Each with its player, for whom any other input is dropped.
    bots: Vec<(u8, G::Bot)>,
    bot_seats: Vec<BotSeat>,
    /// A rival bot waits a moment of its own, or several would keep step.
    first_steered_tick: u32,
    view: G::View,
    /// Where the level has a mission.
    goal_changes: Option<GoalChanges>,
    pops: LatestPops,
    view_ticks: u32,
    /// The view's tick at which the round begins.
    first_tick: u32,
    imposed: Vec<Input>,
    inputs: Vec<Input>,
    events: Vec<G::Event>,
    events_seen: usize,
    feats: Feats,
}

impl<G: Game> TypedSession<G> {
    fn of(round: Round<G>, driver: Driver, events: Vec<G::Event>) -> Self {
        let seed = round.seed();
        let skill = driver.skill();
        let other_seats = (1..round.players()).filter(|_| driver == Driver::bot(skill));
        let bots = other_seats.map(|player| (player, G::Bot::new(seed, player, skill))).collect();
        let first_steered_tick =
            if let Driver::RivalBot { number, .. } = driver { (u32::from(number) + 1) * 67 % 181 } else { 0 };
        let input_source = match driver {
            Driver::Person => InputSource::person(),
            Driver::Bot | Driver::SkilledBot(_) => InputSource::Bot(G::Bot::new(seed, 0, skill)),
            Driver::RivalBot { number, .. } => {
                InputSource::Bot(G::Bot::new(seed.wrapping_add(u64::from(number) << 40), 0, skill))
            }
            Driver::Tape(tape) => InputSource::Tape(tape),
        };
        let (view, inputs) = (G::View::new(round.rules(), seed), Vec::with_capacity(64));
        let first_tick = if G::View::STYLE.has_banners { INTRO_TICKS } else { 0 };
        let (score, stars) = (round.rules().status(0).score, round.level().about.stars);
        Self {
            goal_changes: round.rules().progress().map(|progress| GoalChanges::new(progress, score, stars)),
            round,
            input_source,
            bots,
            bot_seats: Vec::new(),
            first_steered_tick,
            view,
            pops: LatestPops::default(),
            view_ticks: 0,
            first_tick,
            imposed: Vec::new(),
            inputs,
            events,
            events_seen: 0,
            feats: Feats::default(),
        }
    }

    /// The field has just been drawn at `place`. Of several in one frame, shaders get the largest.
    fn tell_shaders(&self, canvas: &mut Canvas, place: Rect, seconds: f32) {
        let (pen, mapping) = (canvas.pen, (self as &dyn Session).field_mapping(place));
        let field = pen.clipped(place).clip;
        let is_larger = |other: ShownRound| other.field.size.element_product() >= field.size.element_product();
        if canvas.list.round.is_some_and(is_larger) {
            return;
        }
        let mut mood = G::View::mood(self.round.rules());
        if let Some(progress) = self.mission() {
            mood.seconds_left = progress.ticks_left().map(|ticks| ticks as f32 * TICK_SECONDS).or(mood.seconds_left);
            mood.danger = mood.danger.max((progress.share_used() - 0.75) * 4.0);
        }
        mood.danger = mood.danger.max(mood.seconds_left.map_or(0.0, |left| 1.0 - left / HURRY_SECONDS));
        canvas.list.round = Some(ShownRound {
            field,
            drawn_by: DrawMark::after(&canvas.list.batches),
            score: self.status_of(0).score,
            mood,
            pops: self.pops.shown(seconds, |at| pen.to_pixels(mapping.to_window(at))),
            pops_so_far: self.pops.count,
        });
    }

    fn draw_context<'a>(&'a self, viewer: ViewerState<'a>) -> DrawContext<'a> {
        let ViewerState { blend, pointer, best, is_newcomer, lens, settings, catalogue, .. } = viewer;
        let seconds = (self.view_ticks as f32 + blend) * TICK_SECONDS;
        DrawContext {
            seconds,
            blend,
            intro_seconds_left: self.first_tick as f32 * TICK_SECONDS - seconds,
            pointer: pointer.filter(|_| !self.is_finished()),
            lens,
            stretch: 1.0,
            is_transposed: false,
            is_person: matches!(self.input_source, InputSource::Person(_)),
            pointer_seat: settings.pointer_seat(self.people()),
            bot_seats: &self.bot_seats,
            is_newcomer,
            settings,
            catalogue,
            level: &self.round.level().about,
            best,
        }
    }
}

impl<G: Game> Session for TypedSession<G> {
    fn tick(&mut self, cues: &mut SoundCues) {
        if self.view_ticks >= self.first_tick && !self.is_finished() {
            self.tick_now();
        }
        self.view_ticks += 1;
        let (rules, seconds) = (self.round.rules(), self.view_ticks as f32 * TICK_SECONDS);
        self.view.react(rules, &self.events, seconds, cues);
        if !self.events.is_empty() {
            G::View::pops(rules, &self.events, |at| self.pops.note(at, seconds));
        }
        if let Some((changes, progress)) = self.goal_changes.as_mut().zip(rules.progress()) {
            changes.follow(progress, rules.status(0), self.round.level().about.stars, seconds, cues);
        }
        self.events_seen += self.events.drain(..).count();
    }

    fn skip(&mut self) {
        self.tick_now();
        self.events.clear();
    }

    fn tick_now(&mut self) {
        self.inputs.clear();
        self.inputs.append(&mut self.imposed);
        if self.round.ticks() >= self.first_steered_tick {
            self.input_source.steer(self.round.ticks(), self.round.rules(), &mut self.inputs);
        }
        for (player, bot) in &mut self.bots {
            self.inputs.retain(|input| input.player != *player);
            bot.act(self.round.rules(), &mut self.inputs);
        }
        let earlier = self.events.len();
        self.round.tick(&self.inputs, &mut self.events);
        if self.events.len() > earlier {
            self.round.rules().note_feats(&self.events[earlier..], &mut self.feats);
        }
    }

    fn send(&mut self, input: Input) {
        // A player who acts is ready, and must not find the press ignored.
        if matches!(input.control, Control::Action { down: true, .. } | Control::Pointer { phase: Phase::Down, .. }) {
            self.first_tick = self.first_tick.min(self.view_ticks);
        }
        if !self.is_finished() {
            self.input_source.send(input, self.round.rules().field());
        }
    }

    fn impose(&mut self, input: Input) {
        self.imposed.push(input);
    }

    fn set_intro_seconds_left(&mut self, seconds: f32) {
        self.first_tick = self.view_ticks + (seconds / TICK_SECONDS) as u32;
    }

    fn seat_bot(&mut self, seat @ BotSeat { player, strength }: BotSeat) {
        self.bot_seats.retain(|other| other.player != player);
        self.bot_seats.push(seat);
        self.bots.retain(|&(seated, _)| seated != player);
        self.bots.extend(
            (player < self.round.players()).then(|| (player, G::Bot::of_strength(self.round.seed(), player, strength))),
        );
    }

    fn fork(&self, driver: Driver) -> Box<dyn Session> {
        let other_seats = (1..self.round.players()).filter(|_| driver == Driver::Person);
        let seats = other_seats
            .filter_map(|player| Some(BotSeat { player, strength: self.round.rules().bot_strength(player)? }));
        let mut forked = Self::of(self.round.clone(), driver.clone(), Vec::new());
        seats.for_each(|seat| forked.seat_bot(seat));
        Box::new(forked)
    }

    fn take_feats(&mut self) -> Feats {
        std::mem::take(&mut self.feats)
    }

    fn snapshot(&self) -> Arc<dyn Snapshot> {
        Arc::new(self.round.without_record())
    }
}

impl<G: Game> RoundProgress for TypedSession<G> {
    fn is_finished(&self) -> bool {
        self.round.has_ended() || self.input_source.has_run_out(self.round.ticks())
    }

    fn ticks(&self) -> u32 {
        self.round.ticks()
    }

    fn events_seen(&self) -> usize {
        self.events_seen
    }

    fn people(&self) -> u8 {
        self.round.players() - self.bots.len() as u8
    }

    fn status_of(&self, player: u8) -> RoundStatus {
        self.round.rules().status(player)
    }

    fn mission(&self) -> Option<&MissionProgress> {
        self.round.rules().progress()
    }

    fn charms(&self) -> Option<&CharmRack> {
        self.round.rules().charms()
    }

    fn last_inputs(&self) -> &[Input] {
        &self.inputs
    }

    fn checksum(&self) -> Checksum {
        self.round.checksum()
    }

    fn summary(&self) -> RoundSummary {
        self.round.summary()
    }

    fn replay(&self) -> Replay {
        self.round.replay()
    }

    fn bytes(&self) -> usize {
        Snapshot::bytes(&self.round)
    }
}

impl<G: Game> RoundPicture for TypedSession<G> {
    fn style(&self) -> RoundStyle {
        G::View::STYLE
    }

    fn intro_seconds_left(&self) -> f32 {
        (self.first_tick as f32 - self.view_ticks as f32) * TICK_SECONDS
    }

    fn field_size(&self) -> Vec2 {
        self.round.rules().field()
    }

    fn frame(&self, area: Rect) -> Rect {
        G::View::frame(area, self.field_size())
    }

    fn draw_backdrop(&self, painter: &mut Painter) {
        match painter.canvas.outfit().backdrop {
            Some(bought) => painter.scenery(bought, BACKDROP_SHAPE, painter.viewport.area.size.y + 6.0),
            None => G::View::draw_backdrop(self.round.rules(), painter),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, place: Rect, viewer: ViewerState) {
        let mapping = (self as &dyn Session).field_mapping(place);
        let (scales, is_transposed) = (place.size / mapping.shown_size(), mapping.is_transposed);
        let context = DrawContext { stretch: scales.y / scales.x, is_transposed, ..self.draw_context(viewer) };
        let draw = |canvas: &mut Canvas| {
            let pen = canvas.pen.inside(place, mapping.shown_size().x);
            canvas.with(pen, |canvas| self.view.draw_field(self.round.rules(), canvas, &context));
        };
        match viewer.close_up.place().filter(|_| !viewer.settings.reduced_motion) {
            Some(at) => viewer.close_up.draw(canvas, place, mapping.to_window(at), draw),
            None => draw(canvas),
        }
        self.tell_shaders(canvas, place, context.seconds);
    }

    fn view<'a>(&'a self, ui: Ui<'a, Action>, viewer: ViewerState<'a>, parts: RoundParts<'a>) -> Node<'a> {
        let field = parts.field.field().paint(move |painter, area| {
            if viewer.scenery.is_some() && G::View::STYLE.lies_on_backdrop {
                scenery::opening(area, painter, |painter| self.draw_backdrop(painter));
            }
            self.draw_field(painter.canvas, area, viewer);
        });
        let (context, art) = (self.draw_context(viewer), ItemArt::of::<G>());
        let mission = self.mission().zip(self.goal_changes.as_ref());
        let mission = mission.map(|(progress, changes)| GoalDisplay { progress, changes, art, context }.view(&ui));
        let interface = self.view.interface(self.round.rules(), ui, context, RoundParts { field, mission, ..parts });
        let backdrop = ui.scene(move |painter, _| match viewer.scenery {
            Some(scenery) => scenery.draw(painter),
            None => self.draw_backdrop(painter),
        });
        backdrop.child(interface.cover())
    }

    fn winning_moment(&self) -> Option<Vec2> {
        self.mission().and_then(|_| self.view.winning_moment(self.round.rules()))
    }

    fn zoom_focus(&self) -> Option<Vec2> {
        G::View::zoom_focus(self.round.rules())
    }

    fn report(&self) -> RoundReport {
        let (report, state) = (G::View::report(self.round.rules()), self.status_of(0).state);
        let Some(progress) = self.mission() else { return report };
        let headline = words::headline(progress, state).unwrap_or(report.headline);
        RoundReport { headline, again: msg!("ending-retry"), ..report }
    }
}

impl<G: Game> Snapshot for Round<G> {
    fn ticks(&self) -> u32 {
        Round::ticks(self)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.rules().heap_bytes()
    }

    fn resume(&self, replay: &Replay) -> Box<dyn Session> {
        let session = TypedSession::of(self.with_record(replay), Driver::Tape(replay.tape()), Vec::new());
        Box::new(TypedSession { first_tick: 0, ..session })
    }
}
