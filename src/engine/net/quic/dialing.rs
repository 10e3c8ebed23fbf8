//! A client's thread, which keeps a connection to its server.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use iroh::endpoint::Connection;
use iroh::{EndpointAddr, RelayMode, TransportAddr};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::endpoint::{self, ALPN, NearNetworks};
use super::frames::{self, PARTING_TIME, WAITING_FRAMES};
use super::{LinkEnd, LinkOrder};
use crate::engine::net::{LinkEvent, NetworkReach, ServerAddress};

/// QUIC waits ever longer between its own tries, so a fresh one finds a mended network sooner.
const DIALING_TIME: Duration = Duration::from_secs(3);
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(250);
const MAX_ADDRESSES: usize = 16;

pub async fn run(address: ServerAddress, reach: NetworkReach, mut end: LinkEnd) -> Result<()> {
    let server: EndpointAddr = postcard::from_bytes(&address.0).ok().context("the invite is damaged")?;
    let near = NearNetworks::within(reach)?;
    // A guest uses no relay but its host's.
    let relay = server.relay_urls().next().filter(|_| reach == NetworkReach::Internet).cloned();
    let is_allowed = |address: &&TransportAddr| match address {
        TransportAddr::Ip(address) => relay.is_some() || near.contains(address.ip()),
        TransportAddr::Relay(url) => relay.as_ref() == Some(url),
        _ => false,
    };
    let allowed =
        EndpointAddr::from_parts(server.id, server.addrs.iter().filter(is_allowed).take(MAX_ADDRESSES).cloned());
    ensure!(!allowed.is_empty(), "the room is beyond the networks that this program may reach");
    let endpoint = endpoint::open(&near, relay.map(|relay| RelayMode::custom([relay])), false).await?;
    let mut connections = 0;
    while !end.events.is_closed() {
        tokio::select! {
            dialed = timeout(DIALING_TIME, endpoint.connect(allowed.clone(), ALPN)) => match dialed {
                Ok(Ok(connection)) => converse(connection, &mut connections, &mut end).await,
                failure => tracing::debug!(?failure, "no connection was made"),
            },
            () = end.events.closed() => {}
        }
        if !end.events.is_closed() {
            sleep(PAUSE_BETWEEN_TRIES).await;
        }
    }
    endpoint::close(endpoint).await;
    Ok(())
}

/// Carries frames until the connection breaks, or the link asks for another or is dropped.
async fn converse(connection: Connection, connections: &mut u32, LinkEnd { orders, events }: &mut LinkEnd) {
    let Ok(streams) = connection.open_bi().await else { return };
    *connections += 1;
    let _ = events.send(LinkEvent::Opened).await;
    let (outgoing, queue) = mpsc::channel(WAITING_FRAMES);
    let mut carrying = pin!(frames::carry(streams, queue, events, LinkEvent::Frame));
    loop {
        tokio::select! {
            _ = &mut carrying => break,
            order = orders.recv() => match order {
                Some((meant_for, _)) if meant_for != *connections => {}
                Some((_, LinkOrder::Send(frame))) if outgoing.capacity() > 0 => _ = outgoing.try_send(frame),
                Some(_) => break,
                None => {
                    drop(outgoing);
                    let _ = timeout(PARTING_TIME, carrying).await;
                    break;
                }
            },
        }
    }
    connection.close(0_u8.into(), b"");
    let _ = events.send(LinkEvent::Closed).await;
}
