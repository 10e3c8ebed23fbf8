//! Rooms: matches between machines. `docs/rooms.md` states the protocol.
//!
//! The host runs a hub, which puts all that happens into one log and sends that to everyone. It plays nothing. Every
//! machine, the host's too, is a client that reads the log and runs every field, and so all reach the same standings.
//! Neither has a socket or a clock.

mod allowance;
mod batch;
mod client;
mod cup;
#[cfg(any(test, feature = "internals"))]
pub mod fuzzing;
mod hosting;
mod hub;
mod invite;
mod live;
pub mod messages;
mod plan;
mod referee;
#[cfg(test)]
mod tests;

pub use client::{Room, RoomEnd, RoomNews, RoomVisitor};
pub use cup::{CUP_ROUNDS, Cup};
pub use hosting::HostOptions;
pub use invite::{Invite, NearbyRoom};
pub use live::{LiveMatch, MatchOutcome};
pub use plan::{RoomMode, RoomPlan, has_battles};
