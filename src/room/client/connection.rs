//! A client's line to its hub: the greeting, the hello, and coming back after a drop.

use std::time::Duration;

use super::RoomEnd;
use crate::engine::net::{LinkEvent, ServerAddress, ServerLink};
use crate::room::allowance::Allowance;
use crate::room::hub::RETURN_TIME;
use crate::room::messages::{self, ClientMessage, Hello, HubMessage, LogEntry, MemberId};

const REPORT_INTERVAL: Duration = Duration::from_millis(200);
/// The player is told of a silence that has lasted this long.
const NOTICED_SILENCE: Duration = Duration::from_millis(1500);
/// A connection that has been silent for this long is given up for a new one.
const REDIAL_AFTER: Duration = Duration::from_secs(4);
const ANSWER_TIME: Duration = Duration::from_secs(15);
/// More than twenty guests can make a hub send, and a store for the log of a whole match.
const HUB_BYTES: Allowance = Allowance::new(200_000.0, 40_000_000.0);

#[derive(Clone, Copy, PartialEq)]
enum ConnectionStage {
    Closed,
    AwaitingGreeting,
    AwaitingWelcome,
    Welcomed,
}

/// What a connection has for its room.
pub enum Delivery {
    /// A new connection has been welcomed.
    Welcome,
    Entries(Vec<LogEntry>),
}

pub struct HubConnection {
    /// It is gone once the room is over.
    link: Option<Box<dyn ServerLink>>,
    version: u32,
    hello: Hello,
    stage: ConnectionStage,
    pub member: Option<MemberId>,
    pub is_knocking: bool,
    /// Where the hub can be reached, if it is this machine's.
    pub address: Option<ServerAddress>,
    pub now: Duration,
    heard_at: Option<Duration>,
    dialed_at: Duration,
    reported_at: Duration,
    bytes: Allowance,
}

impl HubConnection {
    pub fn new(link: Box<dyn ServerLink>, version: u32, hello: Hello) -> Self {
        let (member, is_knocking, address, now, heard_at, dialed_at, reported_at) = Default::default();
        let (link, stage, bytes) = (Some(link), ConnectionStage::Closed, HUB_BYTES);
        Self { link, version, hello, stage, member, is_knocking, address, now, heard_at, dialed_at, reported_at, bytes }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.now = self.link.as_mut().map_or(self.now + elapsed, |link| link.advance(elapsed));
    }

    pub fn is_welcomed(&self) -> bool {
        self.stage == ConnectionStage::Welcomed
    }

    pub fn silence(&self) -> Option<Duration> {
        self.heard_at.map(|heard_at| self.now - heard_at).filter(|&silence| silence > NOTICED_SILENCE)
    }

    /// Says whether there was a connection to send it on.
    pub fn send(&mut self, message: &ClientMessage) -> bool {
        let link = self.link.as_mut().filter(|_| self.stage == ConnectionStage::Welcomed);
        link.map(|link| link.send(messages::encode(message))).is_some()
    }

    /// Says whether it was time to.
    pub fn report_progress(&mut self) -> bool {
        let has_said_hello = matches!(self.stage, ConnectionStage::AwaitingWelcome | ConnectionStage::Welcomed);
        let is_due = has_said_hello && self.now - self.reported_at >= REPORT_INTERVAL;
        if let Some(link) = self.link.as_mut().filter(|_| is_due) {
            self.reported_at = self.now;
            link.send(messages::encode(&ClientMessage::Heard(self.hello.heard.unwrap_or(0))));
        }
        is_due
    }

    pub fn hang_up(&mut self) {
        self.link.take().iter_mut().for_each(|link| link.send(messages::encode(&ClientMessage::Leave)));
        self.stage = ConnectionStage::Closed;
    }

    /// Gives none once nothing more has come.
    pub fn next_delivery(&mut self) -> Result<Option<Delivery>, RoomEnd> {
        while let Some(event) = self.link.as_mut().and_then(|link| link.next_event()) {
            match event {
                LinkEvent::Opened => self.introduce(),
                LinkEvent::Closed => self.stage = ConnectionStage::Closed,
                LinkEvent::Listening(address) => self.address = Some(address),
                LinkEvent::Failed(cause) => return Err(RoomEnd::Failed(cause)),
                LinkEvent::Frame(_) if self.stage == ConnectionStage::Closed => {}
                LinkEvent::Frame(frame) => {
                    if let Some(delivery) = self.take_frame(&frame)? {
                        return Ok(Some(delivery));
                    }
                }
            }
        }
        self.watch_silence().map(|()| None)
    }

    fn introduce(&mut self) {
        let Some(link) = &mut self.link else { return };
        link.send(messages::greeting(self.version));
        link.send(messages::encode(&ClientMessage::Hello(self.hello.clone())));
        (self.stage, self.dialed_at) = (ConnectionStage::AwaitingGreeting, self.now);
    }

    fn take_frame(&mut self, frame: &[u8]) -> Result<Option<Delivery>, RoomEnd> {
        const BROKEN: RoomEnd = RoomEnd::HostBrokeProtocol;
        // An empty frame costs something too.
        self.bytes.spend(frame.len() + 64, self.now).then_some(()).ok_or(BROKEN)?;
        self.heard_at = Some(self.now);
        if self.stage == ConnectionStage::AwaitingGreeting {
            self.stage = ConnectionStage::AwaitingWelcome;
            return match messages::version_in(frame).ok_or(BROKEN)?.cmp(&self.version) {
                std::cmp::Ordering::Less => Err(RoomEnd::HostMustUpdate),
                std::cmp::Ordering::Greater => Err(RoomEnd::GuestMustUpdate),
                std::cmp::Ordering::Equal => Ok(None),
            };
        }
        let is_welcomed = self.is_welcomed();
        match (messages::decode(frame).ok_or(BROKEN)?, &mut self.hello.heard) {
            (HubMessage::Refused(refusal), _) => Err(RoomEnd::Refused(refusal)),
            (HubMessage::Wait, None) => {
                self.is_knocking = true;
                Ok(None)
            }
            (HubMessage::Welcome { member, first }, heard)
                if !is_welcomed && heard.is_none_or(|heard| heard == first) =>
            {
                (*heard, self.member, self.is_knocking) = (Some(first), Some(member), false);
                self.stage = ConnectionStage::Welcomed;
                Ok(Some(Delivery::Welcome))
            }
            (HubMessage::Log(entries), Some(heard)) if is_welcomed => {
                *heard = heard.checked_add(entries.len() as u32).ok_or(BROKEN)?;
                Ok(Some(Delivery::Entries(entries.into_owned())))
            }
            _ => Err(BROKEN),
        }
    }

    /// The host's own line is within the program, and never breaks.
    fn watch_silence(&mut self) -> Result<(), RoomEnd> {
        let Some(link) = self.link.as_mut().filter(|_| self.member != Some(MemberId::HOST)) else { return Ok(()) };
        match self.heard_at {
            None if self.now > ANSWER_TIME => return Err(RoomEnd::NoAnswer),
            Some(heard_at) if self.now - heard_at > RETURN_TIME => return Err(RoomEnd::HostLost),
            _ => {}
        }
        if self.now - self.dialed_at.max(self.heard_at.unwrap_or_default()) > REDIAL_AFTER {
            (self.stage, self.dialed_at) = (ConnectionStage::Closed, self.now);
            link.redial();
        }
        Ok(())
    }
}
