//! Connections between machines. A connection carries whole frames, in order, until it breaks. Nothing here knows what
//! a frame holds.

mod quic;
mod simulated;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use quic::{QuicNetwork, is_relay_address};
#[cfg(test)]
pub use simulated::LinkQuality;
pub use simulated::SimulatedNetwork;

/// No frame is longer than this. Whoever sends a longer one loses the connection.
pub const MAX_FRAME_BYTES: usize = 64 << 10;

/// How far the program may reach. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum NetworkReach {
    #[default]
    Off,
    Loopback,
    Lan,
    Internet,
}

/// What the player has agreed to.
#[derive(Clone, Debug, Default)]
pub struct NetworkConsent {
    pub uses_internet: bool,
    /// The player's own relay. If it is empty, the public ones serve.
    pub relay: String,
}

/// All that it takes to reach a server, in a form that only the network that gave it can read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ServerAddress(pub Vec<u8>);

/// What a server tells the machines nearby of itself.
pub type Advert = BTreeMap<String, String>;

/// One connection to a server. Each new connection has a new number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub u32);

impl PeerId {
    /// The connection within the program that runs the server.
    pub const OWNER: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkEvent {
    Opened,
    Frame(Vec<u8>),
    Closed,
    /// A server and its owner hear this, and hear it again whenever the address changes.
    Listening(ServerAddress),
    /// No connection can be made at all, for this cause.
    Failed(String),
}

#[derive(Debug, PartialEq)]
pub enum ServerOrder {
    Send(PeerId, Vec<u8>),
    /// What has been sent is still delivered.
    Close(PeerId),
    Advertise(Advert),
}

/// The serving end of a protocol. It has no socket and no clock of its own.
pub trait Server: Send {
    fn receive(&mut self, peer: PeerId, event: LinkEvent, now: Duration);
    /// Called every few milliseconds.
    fn advance(&mut self, now: Duration) -> Vec<ServerOrder>;
    fn is_done(&self) -> bool;
}

/// A client's way to its server. It dials again whenever its connection has broken, until it is dropped.
pub trait ServerLink {
    /// The time since the link was made, once a frame that has taken `elapsed` is over.
    fn advance(&mut self, elapsed: Duration) -> Duration;
    fn next_event(&mut self) -> Option<LinkEvent>;
    /// A frame that is sent while no connection is open is lost.
    fn send(&mut self, frame: Vec<u8>);
    /// Gives up the present connection, and makes another.
    fn redial(&mut self);
}

/// Looks for servers nearby, until it is dropped.
pub trait Lookout {
    fn adverts(&mut self) -> Vec<Advert>;
}

/// The program's only way to a socket. No socket is open before one of the last three functions is called.
pub trait Network {
    /// The furthest that it goes, whatever the player agrees to.
    fn limit(&self) -> NetworkReach;
    /// Runs `server` until it is done. The link is its owner's.
    fn serve(&self, server: Box<dyn Server>, consent: &NetworkConsent) -> Box<dyn ServerLink>;
    fn dial(&self, address: &ServerAddress, consent: &NetworkConsent) -> Box<dyn ServerLink>;
    fn look_around(&self) -> Box<dyn Lookout>;
    /// Gives the links that have been dropped a moment to say goodbye, before the program ends.
    fn finish(&self) {}
}
