//! A match's replay in play. All its fields take their ticks together.

use std::sync::Arc;

use glam::Vec2;
use serde_json::json;

use super::record::{RecordedMatch, joint_checksum, leading_score};
use super::{GAME_DEF, MatchBoard, VERSION, standings};
use crate::base::Rect;
use crate::engine::audio::SoundCues;
use crate::engine::canvas::Canvas;
use crate::game_api::{
    AnyLevel, BotSeat, Driver, Feats, RoundParts, RoundPicture, RoundProgress, RoundReport, RoundStyle, Session,
    SessionStage, Snapshot, ViewerState,
};
use crate::sim::round::charms::CharmRack;
use crate::sim::round::{
    Action, Checksum, Input, InputTape, MissionProgress, REPLAY_FORMAT, Replay, ReplayEnding, RoundState, RoundStatus,
    RoundSummary, TICKS_PER_SECOND, TimedInput,
};
use crate::ui::{Node, Painter, Ui};

pub struct MatchSession {
    recorded: RecordedMatch,
    board: MatchBoard,
    tape: InputTape,
    ticks: u32,
    checksums: Vec<Checksum>,
}

/// The part of a match's `tape` that is one seat's.
fn tape_of_seat(recorded: &RecordedMatch, tape: &InputTape, seat: usize) -> InputTape {
    let own = tape.inputs.iter().filter(|timed| usize::from(timed.input.player) == seat);
    let inputs = own.map(|timed| TimedInput { tick: timed.tick, input: timed.input.control.by(0) }).collect();
    InputTape { inputs, ticks: recorded.stored.design.seats[seat].ticks.min(tape.ticks) }
}

impl MatchSession {
    pub fn new(recorded: RecordedMatch, seed: u64, tape: InputTape) -> Self {
        let board = MatchBoard::new(recorded.terms(seed), |seat| Driver::Tape(tape_of_seat(&recorded, &tape, seat)));
        let mut session = Self { recorded, board, tape, ticks: 0, checksums: Vec::with_capacity(512) };
        session.note_endings();
        session
    }

    /// A player is shown to have left, or fouled, from the tick at which their field stops.
    fn note_endings(&mut self) {
        let seats = self.board.fields.iter_mut().zip(&*self.recorded.stored.design.seats);
        for (field, stored) in seats.filter(|(_, stored)| self.ticks >= stored.ticks) {
            (field.has_left, field.foul) = (stored.left, stored.foul);
        }
    }

    /// `cues` is given where the views are to hear of the tick.
    fn advance(&mut self, mut cues: Option<&mut SoundCues>) {
        let was_finished = self.is_finished();
        // Twenty fields would be only noise, so the leader's alone is heard.
        let (heard, mut unheard) = (self.board.leader(), SoundCues::default());
        for seat in 0..self.board.fields.len() {
            match &mut cues {
                Some(cues) => self.board.tick_field(seat, if seat == heard { cues } else { &mut unheard }),
                None if self.board.fields[seat].session.is_finished() => {}
                None => self.board.fields[seat].session.skip(),
            }
        }
        if !was_finished {
            self.ticks += 1;
            self.checksums.extend(self.ticks.is_multiple_of(TICKS_PER_SECOND).then(|| self.checksum()));
        }
        self.note_endings();
        if cues.is_some() {
            self.board.pass_tick(self.ticks.into());
        }
    }

    fn ending(&self) -> ReplayEnding {
        let RoundStatus { state, score, .. } = self.status_of(0);
        ReplayEnding { ticks: self.ticks, state, score, checksum: self.checksum() }
    }

    fn first(&self) -> &dyn Session {
        &*self.board.fields[0].session
    }
}

impl Session for MatchSession {
    fn tick(&mut self, cues: &mut SoundCues) {
        self.advance(Some(cues));
    }

    fn skip(&mut self) {
        self.advance(None);
    }

    fn tick_now(&mut self) {
        self.advance(None);
    }

    fn send(&mut self, _input: Input) {}

    fn set_intro_seconds_left(&mut self, _seconds: f32) {}

    fn seat_bot(&mut self, _seat: BotSeat) {}

    /// A match cannot change hands, so this goes on by its tape.
    fn fork(&self, _driver: Driver) -> Box<dyn Session> {
        let ending = ReplayEnding { ticks: self.tape.ticks, ..self.ending() };
        self.snapshot().resume(&Replay { inputs: self.tape.inputs.clone(), ending, ..self.replay() })
    }

    fn take_feats(&mut self) -> Feats {
        Feats::default()
    }

    fn snapshot(&self) -> Arc<dyn Snapshot> {
        let fields = self.board.fields.iter().map(|field| field.session.snapshot()).collect();
        Arc::new(MatchSnapshot { recorded: self.recorded.clone(), ticks: self.ticks, fields })
    }

    fn stage(&self) -> Option<SessionStage> {
        let level = &self.board.terms.level;
        let tune = level.game.look.play_tune.unwrap_or(level.game.name());
        Some(SessionStage { round: Some((level.game, level.level.clone())), tune })
    }
}

impl RoundProgress for MatchSession {
    fn is_finished(&self) -> bool {
        self.ticks >= self.tape.ticks
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn events_seen(&self) -> usize {
        self.board.fields.iter().map(|field| field.session.events_seen()).sum()
    }

    fn people(&self) -> u8 {
        1
    }

    fn status_of(&self, _player: u8) -> RoundStatus {
        let state = if self.is_finished() { RoundState::Over } else { RoundState::Playing };
        RoundStatus {
            may_rank: false,
            ..RoundStatus::new(state, leading_score(&self.board.terms, &self.board.results()))
        }
    }

    fn mission(&self) -> Option<&MissionProgress> {
        None
    }

    fn charms(&self) -> Option<&CharmRack> {
        None
    }

    fn last_inputs(&self) -> &[Input] {
        &[]
    }

    fn checksum(&self) -> Checksum {
        joint_checksum(self.board.fields.iter().map(|field| field.session.checksum()))
    }

    fn summary(&self) -> RoundSummary {
        let (terms, results) = (&self.board.terms, self.board.results());
        let standings = standings(terms, &results).into_iter().map(|standing| standing.to_json(terms, &results));
        let detail = json!({ "game": terms.level.game.name(), "standings": Vec::from_iter(standings) });
        RoundSummary { game: GAME_DEF.name(), seed: terms.seed, ending: self.ending(), mission: None, detail }
    }

    fn replay(&self) -> Replay {
        Replay {
            format: REPLAY_FORMAT,
            game: GAME_DEF.name().to_owned(),
            rules: VERSION,
            seed: self.board.terms.seed,
            level: self.recorded.write(),
            ending: self.ending(),
            checksums: self.checksums.clone(),
            inputs: self.tape.inputs.iter().copied().take_while(|timed| timed.tick < self.ticks).collect(),
        }
    }

    fn bytes(&self) -> usize {
        self.board.fields.iter().map(|field| field.session.bytes()).sum()
    }
}

impl RoundPicture for MatchSession {
    fn style(&self) -> RoundStyle {
        RoundStyle { has_banners: false, ..RoundStyle::USUAL }
    }

    fn intro_seconds_left(&self) -> f32 {
        self.first().intro_seconds_left()
    }

    fn field_size(&self) -> Vec2 {
        self.first().field_size()
    }

    fn frame(&self, area: Rect) -> Rect {
        self.first().frame(area)
    }

    fn draw_backdrop(&self, painter: &mut Painter) {
        self.first().draw_backdrop(painter);
    }

    fn draw_field(&self, canvas: &mut Canvas, place: Rect, viewer: ViewerState) {
        self.board.fields[self.board.leader()].session.draw_field(canvas, place, viewer);
    }

    fn view<'a>(&'a self, ui: Ui<'a, Action>, viewer: ViewerState<'a>, _parts: RoundParts<'a>) -> Node<'a> {
        self.board.overview(ui.inert(), viewer, ui.row()).without_controls()
    }

    fn winning_moment(&self) -> Option<Vec2> {
        None
    }

    fn report(&self) -> RoundReport {
        RoundReport::new(self.status_of(0).state, Vec::new())
    }
}

struct MatchSnapshot {
    recorded: RecordedMatch,
    ticks: u32,
    fields: Vec<Arc<dyn Snapshot>>,
}

impl Snapshot for MatchSnapshot {
    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn bytes(&self) -> usize {
        self.fields.iter().map(|field| field.bytes()).sum()
    }

    fn resume(&self, replay: &Replay) -> Box<dyn Session> {
        let (recorded, tape, ticks) = (self.recorded.clone(), replay.tape(), self.ticks);
        let fields = self.fields.iter().enumerate().map(|(seat, field)| {
            let InputTape { inputs, ticks } = tape_of_seat(&recorded, &tape, seat);
            let (ending, game, level) = (ReplayEnding { ticks, ..replay.ending }, String::new(), String::new());
            field.resume(&Replay { inputs, ending, checksums: Vec::new(), game, level, ..*replay })
        });
        let board = MatchBoard::of_sessions(recorded.terms(replay.seed), fields, ticks.into());
        let checksums = replay.checksums.iter().copied().take((ticks / TICKS_PER_SECOND) as usize).collect();
        let mut session = MatchSession { recorded, board, tape, ticks, checksums };
        session.note_endings();
        Box::new(session)
    }
}
