//! A match as it is shown: every field, the standings as they move, and the attacks in the air.

use arrayvec::ArrayVec;

use super::{ATTACKER, Foul, MAX_PLAYERS, MatchTerms, SeatResult, TARGET, standings};
use crate::engine::audio::SoundCues;
use crate::game_api::{Driver, Session};
use crate::sim::round::{Control, TICK_SECONDS, TICKS_PER_SECOND};

/// The tiles are put in order no more often than this, so that the eye can follow them.
const RANKING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
pub const VOLLEY_SECONDS: f32 = 0.7;

pub struct ShownField {
    pub session: Box<dyn Session>,
    pub has_left: bool,
    pub foul: Option<Foul>,
    /// Nothing is being heard from its player.
    pub is_away: bool,
    /// The sprite of what its player is saying.
    pub emote: Option<&'static str>,
    pub(super) chosen_target: Option<usize>,
    pub(super) place: usize,
    /// Where its tile stood before the last ranking, and where it stands now.
    pub(super) slots: [usize; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Volley {
    pub from: usize,
    pub to: usize,
    pub balls: u32,
    pub sent_at: f32,
}

pub struct MatchBoard {
    pub terms: MatchTerms,
    /// By seat.
    pub fields: Vec<ShownField>,
    /// The seat of whoever is looking, if they play.
    pub own_seat: Option<usize>,
    /// The match's time, in ticks. It is negative before the start.
    pub clock: i64,
    pub(super) volleys: ArrayVec<Volley, 32>,
    view_ticks: u32,
}

impl MatchBoard {
    pub fn new(terms: MatchTerms, driver_of: impl Fn(usize) -> Driver) -> Self {
        let sessions =
            Vec::from_iter((0..terms.entrants.len()).map(|seat| terms.level.level.start(terms.seed, driver_of(seat))));
        Self::of_sessions(terms, sessions.into_iter(), 0)
    }

    pub(super) fn of_sessions(terms: MatchTerms, sessions: impl Iterator<Item = Box<dyn Session>>, clock: i64) -> Self {
        let fields = sessions.enumerate().map(|(seat, mut session)| {
            session.set_intro_seconds_left(0.0);
            let (has_left, foul, is_away, emote, chosen_target) = Default::default();
            ShownField { session, has_left, foul, is_away, emote, chosen_target, place: 1, slots: [seat; 2] }
        });
        let mut board =
            Self { terms, fields: fields.collect(), own_seat: None, clock, volleys: ArrayVec::new(), view_ticks: 0 };
        board.rank();
        board.fields.iter_mut().for_each(|field| field.slots[0] = field.slots[1]);
        board
    }

    pub fn result_of(&self, seat: usize) -> SeatResult {
        let ShownField { ref session, has_left, foul, .. } = self.fields[seat];
        let status = session.status();
        SeatResult { ticks: session.ticks(), state: status.state, score: status.score, has_left, foul }
    }

    pub fn results(&self) -> ArrayVec<SeatResult, MAX_PLAYERS> {
        (0..self.fields.len()).map(|seat| self.result_of(seat)).collect()
    }

    pub fn leader(&self) -> usize {
        self.fields.iter().position(|field| field.place == 1).unwrap_or(0)
    }

    /// Where `seat`'s attacks go now, in a battle.
    pub fn target_of(&self, seat: usize) -> Option<usize> {
        let target = self.terms.target_of(seat, self.fields[seat].chosen_target, |other| self.result_of(other).is_in());
        target.filter(|_| self.terms.level.is_battle() && self.result_of(seat).is_in())
    }

    /// Gives one field a tick, and notes the attacks that it has taken.
    pub fn tick_field(&mut self, seat: usize, cues: &mut SoundCues) {
        let (sent_at, seats, field) = (self.seconds(), self.fields.len(), &mut self.fields[seat]);
        let before = field.session.ticks();
        field.session.tick(cues);
        let mut attacker = None;
        for input in field.session.last_inputs().iter().filter(|_| field.session.ticks() > before) {
            let Control::Command { name, value } = input.control else { continue };
            let named_seat = usize::try_from(value).ok().filter(|&named| named < seats);
            match (name.as_str(), attacker) {
                (TARGET, _) => field.chosen_target = named_seat,
                (ATTACKER, _) => attacker = named_seat,
                (_, Some(from)) => {
                    let _ = self.volleys.try_push(Volley {
                        from,
                        to: seat,
                        balls: input.control.attacking_balls(),
                        sent_at,
                    });
                }
                _ => {}
            }
        }
    }

    /// Lets a tick pass for what belongs to no one field. `clock` is the match's time.
    pub fn pass_tick(&mut self, clock: i64) {
        (self.clock, self.view_ticks) = (clock, self.view_ticks + 1);
        let now = self.seconds();
        self.volleys.retain(|volley| now - volley.sent_at < VOLLEY_SECONDS);
        if self.view_ticks.is_multiple_of(RANKING_TICKS) {
            self.rank();
        }
    }

    /// On the view's clock.
    pub(super) fn seconds(&self) -> f32 {
        self.view_ticks as f32 * TICK_SECONDS
    }

    pub(super) fn seconds_since_ranking(&self) -> f32 {
        (self.view_ticks % RANKING_TICKS) as f32 * TICK_SECONDS
    }

    /// In a battle the tiles are targets, and so stay where they are.
    fn rank(&mut self) {
        for (slot, standing) in standings(&self.terms, &self.results()).into_iter().enumerate() {
            let field = &mut self.fields[standing.seat];
            field.place = standing.place;
            field.slots = [field.slots[1], if self.terms.level.is_battle() { standing.seat } else { slot }];
        }
    }
}
