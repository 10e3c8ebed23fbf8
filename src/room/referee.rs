//! Judges a match from the log alone. It runs every field, routes the attacks, marks fouls and says when the match is
//! over. It reads no clock but the log's, so every machine's referee finds the same.

use std::ops::Range;

use super::hub::FURTHEST_AHEAD;
use super::messages::{InputBatch, Member, MemberId};
use crate::game_api::{Driver, Session};
use crate::games::matches::{Foul, MatchTerms, SeatResult, TARGET};
use crate::sim::round::{ATTACK, Control, InputTape, LARGEST_ATTACK, MAX_TICKS, Replay, TICKS_PER_SECOND, TimedInput};

/// A field may be this far behind the room's clock, and may take this long over an attack.
const GRACE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Time away is excused up to this much in a match, so that nobody can buy time to think by pulling the cable.
const MOST_TICKS_AWAY: u32 = 60 * TICKS_PER_SECOND;

/// A field that takes whatever is imposed on it, for as long as it is ticked.
pub const UNSTEERED: Driver = Driver::Tape(InputTape { inputs: Vec::new(), ticks: MAX_TICKS });

#[derive(Clone, Copy)]
pub struct RoutedAttack {
    pub from: usize,
    pub balls: u32,
    /// The match's time when it was logged.
    logged_at: u32,
}

pub struct RefereedSeat {
    pub member: MemberId,
    session: Box<dyn Session>,
    /// All that it has been given.
    pub inputs: Vec<TimedInput>,
    /// All that have been sent to it, and how many of them it has taken.
    pub attacks: Vec<RoutedAttack>,
    attacks_taken: usize,
    chosen_target: Option<usize>,
    has_left: bool,
    foul: Option<Foul>,
    pub is_away: bool,
    ticks_away: u32,
    /// When it last came back. Its grace runs from then.
    back_at: u32,
}

impl RefereedSeat {
    pub fn result(&self) -> SeatResult {
        let status = self.session.status();
        SeatResult {
            ticks: self.session.ticks(),
            state: status.state,
            score: status.score,
            has_left: self.has_left,
            foul: self.foul,
        }
    }

    /// Plays `ticks`, and says what is wrong with them.
    fn play(&mut self, ticks: Range<u32>, inputs: &[TimedInput], checksum: u32) -> Option<Foul> {
        for tick in ticks {
            if self.session.is_finished() {
                break;
            }
            for timed in inputs.iter().filter(|timed| timed.tick == tick) {
                match timed.input.control {
                    Control::Command { name, value } if &name == TARGET => self.chosen_target = value.try_into().ok(),
                    control if control.is_command(ATTACK) => match self.attacks.get(self.attacks_taken) {
                        Some(attack) if attack.balls == control.attacking_balls() => self.attacks_taken += 1,
                        _ => self.foul = Some(Foul::IgnoredAttacks),
                    },
                    _ => {}
                }
                self.session.impose(timed.input);
                self.inputs.push(*timed);
            }
            self.session.skip();
        }
        let due = self.attacks.get(self.attacks_taken).map(|attack| attack.logged_at.max(self.back_at) + GRACE_TICKS);
        let is_overdue = !self.is_away && due.is_some_and(|due| self.session.ticks() > due);
        let is_wrong = self.session.checksum().0 as u32 != checksum;
        self.foul.or(is_wrong.then_some(Foul::WrongChecksum)).or(is_overdue.then_some(Foul::IgnoredAttacks))
    }
}

pub struct Referee {
    terms: MatchTerms,
    pub seats: Vec<RefereedSeat>,
    /// The match's time by the log, in ticks.
    clock: u32,
}

impl Referee {
    pub fn new(terms: MatchTerms, members: impl Iterator<Item = MemberId>) -> Self {
        let seat = |member| {
            let (inputs, attacks, attacks_taken, chosen_target, has_left, foul, is_away, ticks_away, back_at) =
                Default::default();
            let session = terms.level.level.start(terms.seed, UNSTEERED);
            RefereedSeat {
                member,
                session,
                inputs,
                attacks,
                attacks_taken,
                chosen_target,
                has_left,
                foul,
                is_away,
                ticks_away,
                back_at,
            }
        };
        Self { seats: members.map(seat).collect(), terms, clock: 0 }
    }

    /// Whether more of this seat's inputs would count.
    pub fn is_open(&self, seat: usize) -> bool {
        let result = self.seats[seat].result();
        result.is_in() && result.ticks < self.terms.last_tick()
    }

    pub fn follow_clock(&mut self, clock: u32) {
        let passed = clock.saturating_sub(self.clock);
        self.clock += passed;
        for index in 0..self.seats.len() {
            let (is_open, seat) = (self.is_open(index), &mut self.seats[index]);
            if seat.is_away {
                (seat.ticks_away, seat.back_at) = (seat.ticks_away + passed, self.clock);
            }
            let is_behind = self.clock - seat.session.ticks().max(seat.back_at).min(self.clock) > GRACE_TICKS;
            if is_open && (is_behind || seat.ticks_away > MOST_TICKS_AWAY) {
                seat.foul = Some(Foul::RanSlow);
            }
        }
    }

    pub fn follow_members(&mut self, members: &[Member]) {
        for index in 0..self.seats.len() {
            let (is_open, seat) = (self.is_open(index), &mut self.seats[index]);
            let member = members.iter().find(|member| member.id == seat.member);
            seat.is_away = member.is_some_and(|member| member.is_away);
            seat.has_left |= is_open && member.is_none();
        }
    }

    /// Gives none if no hub would have logged the batch.
    pub fn take_inputs(&mut self, index: usize, batch: &InputBatch) -> Option<()> {
        let (inputs, _) = batch.unpack().zip(self.seats.get(index))?;
        if !self.is_open(index) {
            return Some(());
        }
        let seat = &mut self.seats[index];
        (batch.first_tick == seat.session.ticks() && batch.end() <= self.clock + FURTHEST_AHEAD).then_some(())?;
        let sent_before = seat.session.status().battle.sent;
        seat.foul = seat.play(batch.first_tick..batch.end().min(self.terms.last_tick()), &inputs, batch.checksum);
        let (balls, chosen, is_fair) =
            (seat.session.status().battle.sent - sent_before, seat.chosen_target, seat.foul.is_none());
        if let Some(target) =
            self.terms.target_of(index, chosen, |other| self.is_open(other)).filter(|_| balls > 0 && is_fair)
        {
            let balls = (balls * MatchTerms::attack_factor(batch.first_tick)).min(LARGEST_ATTACK);
            self.seats[target].attacks.push(RoutedAttack { from: index, balls, logged_at: self.clock });
        }
        Some(())
    }

    /// A battle also ends once one side alone is left, and is known to have outlasted all the others.
    pub fn is_over(&self) -> bool {
        let seats = 0..self.seats.len();
        let Some(first) = seats.clone().find(|&seat| self.is_open(seat)) else { return true };
        let (allies, rivals): (Vec<_>, Vec<_>) = seats.partition(|&seat| self.terms.are_allies(first, seat));
        let longest = |side: &[usize]| {
            side.iter()
                .map(|&seat| self.seats[seat].result())
                .filter(SeatResult::counts)
                .map(|result| result.ticks)
                .max()
        };
        let has_rivals_left = rivals.is_empty() || rivals.iter().any(|&seat| self.seats[seat].result().is_in());
        self.terms.level.is_battle() && !has_rivals_left && longest(&allies) > longest(&rivals)
    }

    /// For a match that is cut short: whoever `is_gone` and had not finished has left.
    pub fn note_gone(&mut self, is_gone: impl Fn(usize) -> bool) {
        for index in (0..self.seats.len()).filter(|&index| is_gone(index)) {
            self.seats[index].has_left |= self.is_open(index);
        }
    }

    pub fn replays(&self) -> Vec<Replay> {
        self.seats.iter().map(|seat| seat.session.replay()).collect()
    }
}
