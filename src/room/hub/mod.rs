//! The room's server. It lets clients in, holds each to its limits, and puts what they send into one log.

mod door;
mod log;
mod requests;

use std::collections::BTreeMap;
use std::time::Duration;

use self::log::RoomLog;
pub use requests::FURTHEST_AHEAD;

use super::allowance::Allowance;
use super::messages::{
    self, Announcement, ClientMessage, HubMessage, LogEntry, Member, MemberId, MemberRole, Refusal, Secret,
};
use super::{Invite, NearbyRoom};
use crate::engine::net::{Advert, LinkEvent, PeerId, Server, ServerAddress, ServerOrder};
use crate::games;
use crate::sim::round::TICKS_PER_SECOND;

/// The log is sent this often.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
/// A member who is this far behind with the log is away.
const AWAY_AFTER: Duration = Duration::from_secs(2);
/// A member from whom nothing has come for this long has left.
pub const RETURN_TIME: Duration = Duration::from_secs(30);
/// So has one who goes on talking but stays this far behind.
const FURTHEST_BEHIND: Duration = Duration::from_secs(60);
const GREETING_TIME: Duration = Duration::from_secs(10);
const KNOCKING_TIME: Duration = Duration::from_secs(120);
const CLOSING_TIME: Duration = Duration::from_secs(1);

const MAX_GUEST_FRAME_BYTES: usize = 1024;
/// The stores hold all that a guest may have to send at once after the longest drop.
const GUEST_BYTES: Allowance = Allowance::new(6_000.0, 200_000.0);
const GUEST_MESSAGES: Allowance = Allowance::new(40.0, 1_200.0);
/// A wish costs everyone a new list of members.
const GUEST_WISHES: Allowance = Allowance::new(3.0, 30.0);
/// So does each newcomer. Knocks are counted apart, so that they cannot keep the invited out.
const ENTRIES: Allowance = Allowance::new(1.0, 64.0);
const KNOCKS: Allowance = Allowance::new(0.5, 16.0);

pub fn ticks_in(time: Duration) -> u32 {
    (time.as_micros() * u128::from(TICKS_PER_SECOND) / 1_000_000) as u32
}

/// A person who is in the room or knocks at it, or a bot.
struct Occupant {
    member: Member,
    /// A bot has none.
    line: Option<OccupantLine>,
}

struct OccupantLine {
    identity: Secret,
    peer: Option<PeerId>,
    wants_to_watch: bool,
    /// How much of the log it has been sent, and how much it has read.
    sent: u32,
    heard: u32,
    came_at: Duration,
    spoke_at: Duration,
    bytes: Allowance,
    messages: Allowance,
    wishes: Allowance,
}

/// A connection that has not yet said who it is.
struct Stranger {
    opened_at: Duration,
    has_greeted: bool,
}

struct RunningMatch {
    start: u32,
    /// Where its `Begin` is in the log.
    first_entry: u32,
    /// Who has each seat, and how many of its ticks have been logged.
    seats: Vec<(MemberId, u32)>,
}

pub struct Hub {
    version: u32,
    key: Secret,
    /// Without someone to answer a knock, it is refused at once.
    answers_knocks: bool,
    now: Duration,
    occupants: Vec<Occupant>,
    strangers: BTreeMap<PeerId, Stranger>,
    /// Those who have been put out, and why.
    barred: Vec<(Secret, Refusal)>,
    entries: Allowance,
    knocks: Allowance,
    next_member: MemberId,
    log: RoomLog,
    /// The members as the log last had them.
    logged_members: Vec<Member>,
    announcement: Option<Announcement>,
    running: Option<RunningMatch>,
    address: Option<ServerAddress>,
    advert: Option<Advert>,
    flushed_at: Duration,
    closed_at: Option<Duration>,
    orders: Vec<ServerOrder>,
}

impl Hub {
    pub fn new(version: u32, key: Secret, answers_knocks: bool) -> Self {
        Self {
            version,
            key,
            answers_knocks,
            now: Duration::ZERO,
            occupants: Vec::new(),
            strangers: BTreeMap::new(),
            barred: Vec::new(),
            entries: ENTRIES,
            knocks: KNOCKS,
            next_member: MemberId(1),
            log: RoomLog::default(),
            logged_members: Vec::new(),
            announcement: None,
            running: None,
            address: None,
            advert: None,
            flushed_at: Duration::ZERO,
            closed_at: None,
            orders: Vec::new(),
        }
    }

    fn tell(&mut self, peer: PeerId, message: &HubMessage) {
        self.orders.push(ServerOrder::Send(peer, messages::encode(message)));
    }

    fn lines(&mut self) -> impl Iterator<Item = (&mut Member, &mut OccupantLine)> {
        self.occupants.iter_mut().filter_map(|Occupant { member, line }| Some((member, line.as_mut()?)))
    }

    fn count(&self, role: MemberRole) -> usize {
        self.occupants.iter().filter(|occupant| occupant.member.role == role).count()
    }

    fn take_frame(&mut self, peer: PeerId, frame: &[u8]) {
        let (now, is_host) = (self.now, peer == PeerId::OWNER);
        let message = (is_host || frame.len() <= MAX_GUEST_FRAME_BYTES)
            .then(|| messages::decode::<ClientMessage>(frame))
            .flatten();
        let Some((member, line)) = self.lines().find(|(_, line)| line.peer == Some(peer)) else {
            return self.meet_stranger(peer, frame, message);
        };
        line.spoke_at = now;
        let is_wish = matches!(message, Some(ClientMessage::Wish(_)));
        let is_within_limits = is_host
            || (line.bytes.spend(frame.len(), now)
                && line.messages.spend(1, now)
                && line.wishes.spend(is_wish.into(), now));
        let sender = member.id;
        if message.filter(|_| is_within_limits).and_then(|message| self.obey(sender, message)).is_none() && !is_host {
            self.put_out(sender, Some(Refusal::BrokeProtocol));
        }
    }

    /// Notes who is away, and puts out whoever has been so for too long.
    fn review_presence(&mut self) {
        let (now, mut gone, mut is_host_away) = (self.now, Vec::new(), false);
        for Occupant { member, line } in &mut self.occupants {
            let Some(line) = line else { continue };
            let is_knocker = member.role == MemberRole::Knocker;
            let behind = if is_knocker { Duration::ZERO } else { self.log.wait_of(line.heard, now) };
            member.is_away = behind > AWAY_AFTER;
            if member.id == MemberId::HOST {
                is_host_away = member.is_away;
            } else if now - line.spoke_at > RETURN_TIME || behind.min(now - line.came_at) > FURTHEST_BEHIND {
                gone.push((member.id, Refusal::TooLate));
            } else if is_knocker && now - line.came_at > KNOCKING_TIME {
                gone.push((member.id, Refusal::NotLetIn));
            }
        }
        self.occupants
            .iter_mut()
            .filter(|occupant| occupant.line.is_none())
            .for_each(|bot| bot.member.is_away = is_host_away);
        gone.into_iter().for_each(|(member, refusal)| self.put_out(member, Some(refusal)));
        let is_mute = |_: &PeerId, stranger: &mut Stranger| now - stranger.opened_at > GREETING_TIME;
        self.orders.extend(self.strangers.extract_if(.., is_mute).map(|(peer, _)| ServerOrder::Close(peer)));
    }

    fn log_members(&mut self) {
        self.logged_members = self.occupants.iter().map(|occupant| occupant.member.clone()).collect();
        self.log.push(LogEntry::Members(self.logged_members.clone()), self.now);
        self.advertise();
    }

    fn advertise(&mut self) {
        let (Some(address), Some(host)) = (self.address.clone(), self.occupants.first()) else { return };
        let plan = self.announcement.as_ref().and_then(|plan| Some((plan.mode, games::of_level(&plan.level).ok()?)));
        let (host, players) = (host.member.entrant.name.clone(), self.count(MemberRole::Player) as u8);
        let advert = NearbyRoom { invite: Invite { address, key: None }, host, version: self.version, plan, players }
            .to_advert();
        if self.advert.replace(advert.clone()).as_ref() != Some(&advert) {
            self.orders.push(ServerOrder::Advertise(advert));
        }
    }

    /// Sends each member what is new in the log, and forgets what nobody can need any more.
    fn flush(&mut self) {
        let mut needed_from = self.running.as_ref().map_or(self.log.end(), |running| running.first_entry);
        for Occupant { member, line } in &mut self.occupants {
            let Some(line) = line else { continue };
            let message = match member.role {
                MemberRole::Knocker => HubMessage::Wait,
                _ => {
                    let entries = self.log.next_frame(line.sent, line.heard);
                    (line.sent, needed_from) = (line.sent + entries.len() as u32, needed_from.min(line.heard));
                    HubMessage::Log(entries.into())
                }
            };
            self.orders.extend(line.peer.map(|peer| ServerOrder::Send(peer, messages::encode(&message))));
        }
        self.log.forget_before(needed_from);
    }
}

impl Server for Hub {
    fn receive(&mut self, peer: PeerId, event: LinkEvent, now: Duration) {
        self.now = now;
        match event {
            _ if self.closed_at.is_some() && !matches!(event, LinkEvent::Frame(_)) => {}
            LinkEvent::Opened => self.greet(peer),
            LinkEvent::Frame(frame) => self.take_frame(peer, &frame),
            LinkEvent::Closed if peer == PeerId::OWNER => {
                self.log.push(LogEntry::Close, now);
                self.closed_at = Some(now);
            }
            LinkEvent::Closed | LinkEvent::Failed(_) => {
                self.strangers.remove(&peer);
                self.lines().for_each(|(_, line)| _ = line.peer.take_if(|own| *own == peer));
            }
            LinkEvent::Listening(address) => {
                self.address = Some(address);
                self.advertise();
            }
        }
    }

    fn advance(&mut self, now: Duration) -> Vec<ServerOrder> {
        self.now = now;
        if now - self.flushed_at >= FLUSH_INTERVAL {
            self.flushed_at = now;
            if self.closed_at.is_none() {
                self.review_presence();
                if !self.occupants.iter().map(|occupant| &occupant.member).eq(&self.logged_members) {
                    self.log_members();
                }
                self.log.push(LogEntry::Clock(ticks_in(now)), now);
            }
            self.flush();
        }
        std::mem::take(&mut self.orders)
    }

    /// Guests leave as they read that the room has closed.
    fn is_done(&self) -> bool {
        let has_guests =
            self.occupants.iter().any(|occupant| occupant.line.is_some() && occupant.member.id != MemberId::HOST);
        self.closed_at.is_some_and(|closed_at| !has_guests || self.now - closed_at > CLOSING_TIME)
    }
}
