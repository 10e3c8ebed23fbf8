//! A match in play on one machine: the fields that are played here, the referee, and what is shown of the others.

use std::collections::VecDeque;

use super::batch::{BATCH_TICKS, InputBatch, MAX_BATCH_INPUTS};
use super::messages::{ClientMessage, MemberId};
use super::referee::{Referee, UNSTEERED};
use crate::engine::audio::SoundCues;
use crate::game_api::Driver;
use crate::games::matches::{self, ATTACKER, MatchBoard, MatchTerms, SeatResult, Standings};
use crate::sim::round::{ATTACK, Control, Phase, Replay, TICKS_PER_SECOND, TimedInput};

/// A batch takes so many of a person's inputs. More wait for the next, which leaves room for attacks.
const PERSONS_INPUTS: usize = MAX_BATCH_INPUTS / 2;
/// So many waiting inputs are always kept, for the corners of a slide.
const UNTHINNED_INPUTS: usize = 3;
/// A rival's field is shown about this far behind what has come, so that it moves evenly.
const SHOWN_LAG_TICKS: u32 = 3 * BATCH_TICKS;
/// A field that is behind the clock, as after a stall, gains at most this much in a frame.
const MOST_TICKS_A_FRAME: u32 = 4 * TICKS_PER_SECOND;

/// A match that is over.
pub struct MatchOutcome {
    pub terms: MatchTerms,
    /// By seat.
    pub members: Vec<MemberId>,
    pub results: Vec<SeatResult>,
    pub own_seat: Option<usize>,
    pub standings: Standings,
    pub replay: Replay,
    /// The room ended for this machine before the match did.
    pub is_cut_short: bool,
}

impl MatchOutcome {
    pub fn place_of(&self, seat: usize) -> usize {
        self.standings.iter().find(|standing| standing.seat == seat).map_or(0, |standing| standing.place)
    }
}

/// A field that is played on this machine, by the person or by a bot.
struct LocalSeat {
    seat: usize,
    /// What the person has done, and no tick has yet taken.
    waiting: VecDeque<Control>,
    batch_start: u32,
    batch_inputs: Vec<TimedInput>,
    attacks_taken: usize,
    /// The batches that have not yet come back in the log, and how many of them the present connection has been given.
    unconfirmed: VecDeque<InputBatch>,
    sent: usize,
}

pub struct LiveMatch {
    /// The room's time at the first tick.
    pub start: u32,
    pub board: MatchBoard,
    pub(super) referee: Referee,
    local: Vec<LocalSeat>,
    /// How many of each rival's inputs its shown field has been given.
    shown_inputs: Vec<usize>,
}

impl LiveMatch {
    /// `driver_of` gives a driver for each seat that is played here.
    pub(super) fn new(
        start: u32,
        terms: MatchTerms,
        members: &[MemberId],
        driver_of: impl Fn(usize) -> Option<Driver>,
    ) -> Self {
        let local = (0..members.len()).filter(|&seat| driver_of(seat).is_some()).map(|seat| {
            let (waiting, batch_start, batch_inputs, attacks_taken, unconfirmed, sent) = Default::default();
            LocalSeat { seat, waiting, batch_start, batch_inputs, attacks_taken, unconfirmed, sent }
        });
        Self {
            start,
            local: local.collect(),
            referee: Referee::new(terms.clone(), members.iter().copied()),
            board: MatchBoard::new(terms, |seat| driver_of(seat).unwrap_or(UNSTEERED)),
            shown_inputs: vec![0; members.len()],
        }
    }

    pub fn member_at(&self, seat: usize) -> MemberId {
        self.referee.seats[seat].member
    }

    /// Whether the person's own field still takes input.
    pub fn is_playing(&self) -> bool {
        let is_in_time = |result: SeatResult| result.is_in() && result.ticks < self.board.terms.last_tick();
        self.board.own_seat.is_some_and(|seat| is_in_time(self.board.result_of(seat)))
    }

    /// Keeps what the person has done for the next tick.
    pub fn steer(&mut self, control: Control) {
        let Some(local) = self.local.iter_mut().find(|local| Some(local.seat) == self.board.own_seat) else { return };
        // A pointer or a stick that reports faster than a batch can take must not build up a delay.
        let is_outdated = |earlier: &Control| match (*earlier, control) {
            (
                Control::Pointer { phase: Phase::Move, finger, .. },
                Control::Pointer { phase: Phase::Move, finger: new, .. },
            ) => finger == new,
            (Control::Axis { axis, .. }, Control::Axis { axis: new, .. }) => axis == new,
            _ => false,
        };
        if let Some(index) = local
            .waiting
            .iter()
            .rposition(is_outdated)
            .filter(|&index| index >= UNTHINNED_INPUTS && index + 2 >= local.waiting.len())
        {
            local.waiting.remove(index);
        }
        local.waiting.push_back(control);
    }

    /// Runs the local fields up to the match's time `clock`. They never wait for the network. Once the match `is_over`,
    /// only their pictures go on.
    pub(super) fn play_to(&mut self, clock: i64, is_over: bool, cues: &mut SoundCues) {
        let (last_tick, mut unheard) = (self.board.terms.last_tick(), SoundCues::default());
        let clock = clock.min(self.board.clock.max(0) + i64::from(MOST_TICKS_A_FRAME));
        self.board.clock = self.board.clock.min(clock);
        for tick in self.board.clock..clock {
            for local in self.local.iter_mut().filter(|_| tick >= 0) {
                let cues = if Some(local.seat) == self.board.own_seat { &mut *cues } else { &mut unheard };
                let result = self.board.result_of(local.seat);
                if result.is_in() && result.ticks < last_tick && !is_over {
                    local.play_tick(&mut self.board, &self.referee, cues);
                } else if self.board.fields[local.seat].session.is_finished() {
                    self.board.tick_field(local.seat, cues);
                }
            }
            self.board.pass_tick(tick + 1);
        }
        for (field, seat) in self.board.fields.iter_mut().zip(&self.referee.seats) {
            let result = seat.result();
            (field.has_left, field.foul, field.is_away) = (result.has_left, result.foul, seat.is_away);
        }
    }

    /// Lets `ticks` pass for the rivals' fields as they are shown. A room with no window need not call it.
    pub fn show_rivals(&mut self, ticks: u32, heard_seat: Option<usize>, cues: &mut SoundCues) {
        let mut unheard = SoundCues::default();
        for seat in (0..self.shown_inputs.len()).filter(|&seat| self.local.iter().all(|local| local.seat != seat)) {
            let (known, given) = (&self.referee.seats[seat], &mut self.shown_inputs[seat]);
            let backlog = known.result().ticks - self.board.fields[seat].session.ticks();
            let gained = (backlog.saturating_sub(SHOWN_LAG_TICKS) * ticks / 32).min(TICKS_PER_SECOND);
            let is_finished = self.board.fields[seat].session.is_finished();
            for _ in 0..if is_finished { ticks } else { backlog.min(ticks + gained) } {
                let session = &mut self.board.fields[seat].session;
                while let Some(timed) = known.inputs.get(*given).filter(|timed| timed.tick == session.ticks()) {
                    session.impose(timed.input);
                    *given += 1;
                }
                self.board.tick_field(seat, if heard_seat == Some(seat) { &mut *cues } else { &mut unheard });
            }
        }
    }

    /// The batches that are ready to go, of those that end by the match's time `until`.
    pub(super) fn unsent(&mut self, until: u32) -> Vec<ClientMessage> {
        let mut messages = Vec::new();
        for local in &mut self.local {
            for batch in local.unconfirmed.iter().skip(local.sent).take_while(|batch| batch.end() <= until) {
                messages.push(ClientMessage::Inputs {
                    start: self.start,
                    seat: local.seat as u8,
                    batch: batch.clone(),
                });
                local.sent += 1;
            }
        }
        messages
    }

    /// For a new connection.
    pub(super) fn send_again(&mut self) {
        self.local.iter_mut().for_each(|local| local.sent = 0);
    }

    pub(super) fn confirm(&mut self, seat: usize) {
        if let Some(local) = self.local.iter_mut().find(|local| local.seat == seat) {
            local.unconfirmed.pop_front();
            local.sent = local.sent.saturating_sub(1);
        }
    }

    pub(super) fn outcome(&self, is_cut_short: bool) -> MatchOutcome {
        let (terms, seats) = (self.board.terms.clone(), &self.referee.seats);
        let results = Vec::from_iter(seats.iter().map(|seat| seat.result()));
        MatchOutcome {
            members: seats.iter().map(|seat| seat.member).collect(),
            standings: matches::standings(&terms, &results),
            replay: matches::replay_of(&terms, &results, &self.referee.replays()),
            own_seat: self.board.own_seat,
            results,
            terms,
            is_cut_short,
        }
    }
}

impl LocalSeat {
    fn play_tick(&mut self, board: &mut MatchBoard, referee: &Referee, cues: &mut SoundCues) {
        let session = &mut board.fields[self.seat].session;
        let tick = session.ticks();
        if let Some(attack) = referee.seats[self.seat].attacks.get(self.attacks_taken) {
            self.attacks_taken += 1;
            session.impose(Control::command(ATTACKER, attack.from as i32).by(0));
            session.impose(Control::command(ATTACK, attack.balls as i32).by(0));
        }
        let taken = self.waiting.len().min(PERSONS_INPUTS.saturating_sub(self.batch_inputs.len()));
        self.waiting.drain(..taken).for_each(|control| session.send(control.by(0)));
        board.tick_field(self.seat, cues);

        let session = &board.fields[self.seat].session;
        self.batch_inputs.extend(session.last_inputs().iter().map(|&input| TimedInput { tick, input }));
        if tick + 1 - self.batch_start == BATCH_TICKS || session.is_finished() {
            self.unconfirmed.push_back(InputBatch::pack(
                self.batch_start..tick + 1,
                &self.batch_inputs,
                session.checksum(),
            ));
            self.batch_inputs.clear();
            self.batch_start = tick + 1;
        }
    }
}
