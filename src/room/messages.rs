//! All that a client and a hub say to each other. Each message is one frame, in postcard's encoding.
//!
//! The order of variants and fields is the format, so any change here must raise [`PROTOCOL`].

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::RoomMode;
pub use super::batch::InputBatch;
use crate::games;
use crate::games::matches::{Entrant, PlayerName};

const PROTOCOL: u32 = 1;
pub const MAX_WATCHERS: usize = 20;
pub const MAX_KNOCKERS: usize = 8;

/// Two programs can play together if this is the same. It rises with the protocol and with any game's rules.
pub fn version() -> u32 {
    10_000 * PROTOCOL
        + games::ALL.iter().chain([&&games::matches::GAME_DEF]).map(|game| game.rules.version).sum::<u32>()
}

/// The first frame in each direction. It will never change, so that any two versions can read each other's.
pub fn greeting(version: u32) -> Vec<u8> {
    version.to_be_bytes().into()
}

pub fn version_in(greeting: &[u8]) -> Option<u32> {
    greeting.try_into().ok().map(u32::from_be_bytes)
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("a message is plain data")
}

/// A frame must be one whole message and no more.
pub fn decode<T: DeserializeOwned>(frame: &[u8]) -> Option<T> {
    postcard::take_from_bytes(frame).ok().filter(|(_, rest)| rest.is_empty()).map(|(message, _)| message)
}

/// A number that nobody can guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 16]);

impl Secret {
    pub fn fresh() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system gives random numbers");
        Self(bytes)
    }
}

/// No number is given twice in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemberRole {
    Player,
    Watcher,
    /// They have no invite, and wait for the host to let them in.
    Knocker,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub entrant: Entrant,
    pub role: MemberRole,
    pub is_ready: bool,
    /// They are behind with the log, as when their connection has dropped. The host's bots are away when the host is.
    pub is_away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emote {
    Hello,
    Laugh,
    Wow,
    Oops,
    Bravo,
    Love,
}

impl Emote {
    pub const ALL: [Self; 6] = [Self::Hello, Self::Laugh, Self::Wow, Self::Oops, Self::Bravo, Self::Love];
}

/// What the host means to play next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Announcement {
    pub mode: RoomMode,
    /// A level file. For a cup it is the first round's.
    pub level: String,
}

/// The terms of a match that is about to begin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub level: String,
    pub seed: u64,
    pub seconds: u32,
    pub seats: Vec<LineupSeat>,
    /// From 1, if the match is part of a cup.
    pub cup_round: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineupSeat {
    pub member: MemberId,
    pub entrant: Entrant,
    /// From earlier rounds of the cup. Only someone who has not seen those rounds goes by it.
    pub cup_points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: PlayerName,
    /// The client makes it up, and is known again by it after a dropped connection.
    pub identity: Secret,
    /// The invite's.
    pub key: Option<Secret>,
    pub wants_to_watch: bool,
    /// How much of the log it has, if it has been welcomed before.
    pub heard: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    Hello(Hello),
    /// It has read the log up to this entry. This is also its sign of life.
    Heard(u32),
    /// `start` is that of the match, and tells its batches from an earlier match's.
    Inputs {
        start: u32,
        seat: u8,
        batch: InputBatch,
    },
    Wish(Wish),
    Order(HostOrder),
    Leave,
}

/// What any member may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Ready(bool),
    Watch(bool),
    Team(u8),
    Emote(Emote),
}

/// What only the host may ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HostOrder {
    Announce(Announcement),
    AddBot(PlayerName),
    SetTeam(MemberId, u8),
    LetIn(MemberId),
    Remove(MemberId),
    /// Earlier invites then only knock.
    ChangeKey(Secret),
    Begin(Lineup),
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HubMessage<'a> {
    /// It is repeated while the host has not answered a knock.
    Wait,
    Refused(Refusal),
    /// The log follows from entry `first`.
    Welcome {
        member: MemberId,
        first: u32,
    },
    Log(Cow<'a, [LogEntry]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    NotLetIn,
    Removed,
    /// It has been away for too long.
    TooLate,
    BrokeProtocol,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LogEntry {
    /// The room's time, in ticks.
    Clock(u32),
    Members(Vec<Member>),
    Announce(Announcement),
    /// `start` is the room's time at the match's first tick.
    Begin {
        start: u32,
        lineup: Lineup,
    },
    Inputs {
        seat: u8,
        batch: InputBatch,
    },
    Emote(MemberId, Emote),
    /// The host has found the match to be over, or has stopped it.
    End,
    /// The host has closed the room.
    Close,
}
