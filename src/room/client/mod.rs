//! A room as one machine has it. It reads the hub's log, plays its own field, and sends what its player does.

mod connection;
mod reading;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use connection::HubConnection;

use super::allowance::Allowance;
use super::hosting::Hosting;
use super::hub::{RETURN_TIME, ticks_in};
use super::messages::{self, ClientMessage, Emote, Hello, Member, MemberId, MemberRole, Refusal, Secret, Wish};
use super::{Cup, Invite, LiveMatch, MatchOutcome, RoomPlan};
use crate::engine::audio::SoundCues;
use crate::engine::net::{Network, NetworkConsent, ServerLink};
use crate::game_api::Driver;
use crate::games::matches::PlayerName;
use crate::sim::round::TICKS_PER_SECOND;

/// Less than the hub allows, so that no amount of pressing gets a player dropped.
const WISHES: Allowance = Allowance::new(2.0, 8.0);
/// Each match saves a replay, so a host must not be able to begin them without end.
const MATCHES: Allowance = Allowance::new(0.25, 8.0);

/// Who comes to a room.
#[derive(Clone)]
pub struct RoomVisitor {
    pub name: PlayerName,
    pub wants_to_watch: bool,
    /// A person, or a bot that plays in their place.
    pub driver: Driver,
    pub consent: NetworkConsent,
}

/// Why a room is over for this machine.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomEnd {
    /// The player has chosen to go.
    Left,
    Closed,
    /// Nothing has come for as long as a drop may last. From here, a host who has gone and a broken line look alike.
    HostLost,
    NoAnswer,
    Refused(Refusal),
    HostMustUpdate,
    GuestMustUpdate,
    /// The host has sent what no Popcade sends.
    HostBrokeProtocol,
    Failed(String),
}

impl RoomEnd {
    /// Whether the room may lie beyond the networks that this machine has tried.
    pub fn may_be_too_far(&self) -> bool {
        matches!(self, Self::NoAnswer | Self::Failed(_))
    }
}

pub enum RoomNews {
    Joined,
    Left(PlayerName),
    Knocked(PlayerName),
    Emote(MemberId, Emote),
    Planned,
    Began,
    Ended(Rc<MatchOutcome>),
}

pub struct Room {
    pub members: Vec<Member>,
    pub plan: Option<RoomPlan>,
    /// The match that is on. It is kept once it has an outcome, until the next begins.
    pub live: Option<LiveMatch>,
    pub outcome: Option<Rc<MatchOutcome>>,
    pub cup: Option<Cup>,
    pub end: Option<RoomEnd>,
    pub(super) hosting: Option<Hosting>,
    pub(super) connection: HubConnection,
    driver: Driver,
    /// The room's time as the log last gave it, and what must be added to this machine's time to give the room's.
    logged_clock: u32,
    clock_offset: i64,
    wishes: Allowance,
    matches: Allowance,
    news: VecDeque<RoomNews>,
}

impl Room {
    pub fn join(invite: &Invite, visitor: RoomVisitor, network: &dyn Network) -> Self {
        Self::over(network.dial(&invite.address, &visitor.consent), messages::version(), invite.key, visitor)
    }

    pub(super) fn over(link: Box<dyn ServerLink>, version: u32, key: Option<Secret>, visitor: RoomVisitor) -> Self {
        let RoomVisitor { name, wants_to_watch, driver, .. } = visitor;
        let hello = Hello { name, identity: Secret::fresh(), key, wants_to_watch, heard: None };
        let (members, plan, live, outcome, cup, end, hosting, logged_clock, clock_offset, news) = Default::default();
        let (connection, wishes, matches) = (HubConnection::new(link, version, hello), WISHES, MATCHES);
        Self {
            members,
            plan,
            live,
            outcome,
            cup,
            end,
            hosting,
            connection,
            driver,
            logged_clock,
            clock_offset,
            wishes,
            matches,
            news,
        }
    }

    /// None until the hub has let this machine in.
    pub fn own(&self) -> Option<&Member> {
        self.members.iter().find(|member| Some(member.id) == self.connection.member)
    }

    pub fn with_role(&self, role: MemberRole) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(move |member| member.role == role)
    }

    pub fn is_played_by_person(&self) -> bool {
        self.driver == Driver::Person
    }

    pub fn is_knocking(&self) -> bool {
        self.connection.is_knocking
    }

    /// While nothing is coming from the hub, how much longer this machine will try.
    pub fn time_to_return(&self) -> Option<Duration> {
        self.connection.silence().map(|silence| RETURN_TIME.saturating_sub(silence)).filter(|_| self.end.is_none())
    }

    /// The match that is on and not yet over.
    pub fn running(&self) -> Option<&LiveMatch> {
        self.live.as_ref().filter(|_| self.outcome.is_none())
    }

    /// How far the next tick has come, from 0 to 1.
    pub fn blend(&self) -> f32 {
        (self.connection.now.as_secs_f64() * f64::from(TICKS_PER_SECOND)).fract() as f32
    }

    pub fn next_news(&mut self) -> Option<RoomNews> {
        self.news.pop_front()
    }

    /// Says whether it has been sent. A wish that comes too soon after others is dropped.
    pub fn wish(&mut self, wish: Wish) -> bool {
        self.wishes.spend(1, self.connection.now) && self.connection.send(&ClientMessage::Wish(wish))
    }

    /// Reads what has come, runs the ticks that are due, and sends what they have brought. Gives how many were due.
    pub fn advance(&mut self, elapsed: Duration, cues: &mut SoundCues) -> u32 {
        let before = ticks_in(self.connection.now);
        self.connection.advance(elapsed);
        if self.end.is_none()
            && let Err(end) = self.read_log()
        {
            self.finish(end);
        }
        let now = ticks_in(self.connection.now);
        if let Some(live) = &mut self.live {
            live.play_to(i64::from(now) + self.clock_offset - i64::from(live.start), self.outcome.is_some(), cues);
            // The hub would drop a field that is ahead of its clock, which stands still while its machine sleeps.
            let until = self.logged_clock.saturating_add(TICKS_PER_SECOND).saturating_sub(live.start);
            if self.connection.is_welcomed() {
                live.unsent(until).iter().for_each(|message| _ = self.connection.send(message));
            }
        }
        let is_unready = self.own().is_some_and(|own| !own.is_ready) && self.running().is_none();
        if self.connection.report_progress() && is_unready && self.driver != Driver::Person {
            self.wish(Wish::Ready(true));
        }
        self.begin_if_full();
        now - before
    }

    /// A match that is on ends here, with the standings so far.
    pub fn leave(&mut self) {
        if self.end.is_none() {
            self.finish(RoomEnd::Left);
        }
    }

    fn finish(&mut self, end: RoomEnd) {
        let is_own_doing = matches!(end, RoomEnd::Left | RoomEnd::Refused(_)) && self.hosting.is_none();
        if let Some(live) = &mut self.live {
            let (own_seat, entrants) = (live.board.own_seat, &live.board.terms.entrants);
            let host_seat = live.referee.seats.iter().position(|seat| seat.member == MemberId::HOST);
            live.referee.note_gone(|seat| match is_own_doing {
                true => own_seat == Some(seat),
                false => host_seat == Some(seat) || entrants[seat].is_bot(),
            });
        }
        self.end = Some(end);
        self.conclude();
        self.connection.hang_up();
    }

    /// Gives the match that is on its outcome.
    fn conclude(&mut self) {
        if let Some(outcome) = self.running().map(|live| Rc::new(live.outcome(self.end.is_some()))) {
            self.cup.iter_mut().for_each(|cup| cup.add(&outcome));
            self.outcome = Some(outcome.clone());
            self.news.push_back(RoomNews::Ended(outcome));
        }
    }
}
