//! A server's thread, which accepts connections and runs the server's state machine.

use std::collections::{BTreeMap, VecDeque};
use std::pin::pin;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use iroh::endpoint::{Incoming, IncomingAddr};
use iroh::{EndpointAddr, RelayMode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::endpoint::{self, NearNetworks};
use super::frames::{self, PARTING_TIME, WAITING_FRAMES};
use super::nearby::Advertiser;
use super::{LinkEnd, LinkOrder, WAITING_EVENTS};
use crate::engine::net::{LinkEvent, NetworkReach, PeerId, Server, ServerAddress, ServerOrder};

const STEP: Duration = Duration::from_millis(10);
const HANDSHAKE_TIME: Duration = Duration::from_secs(5);
const MAX_CONNECTIONS: usize = 128;
/// An address without a relay is of no use to someone far away, so it is held back this long for one to answer.
const RELAY_WAIT: Duration = Duration::from_secs(5);

/// Dropping it closes the connection.
struct ServedPeer {
    outgoing: mpsc::Sender<Vec<u8>>,
    _is_wanted: oneshot::Sender<()>,
}

pub async fn run(mut server: Box<dyn Server>, reach: NetworkReach, relay: String, mut owner: LinkEnd) -> Result<()> {
    let near = NearNetworks::within(reach)?;
    let relays = match (reach, relay.as_str()) {
        (NetworkReach::Internet, "") => Some(RelayMode::Default),
        (NetworkReach::Internet, own) => {
            Some(RelayMode::custom([own.parse().with_context(|| format!("the relay `{own}` is no web address"))?]))
        }
        _ => None,
    };
    let (has_relays, endpoint) = (relays.is_some(), endpoint::open(&near, relays, true).await?);
    let mut advertiser = Advertiser::start(reach, &near);
    let (given_events, mut events) = mpsc::channel(WAITING_EVENTS);
    let (mut peers, mut last_peer) = (BTreeMap::<PeerId, ServedPeer>::new(), PeerId::OWNER);
    let (mut for_owner, mut has_owner) = (VecDeque::from([LinkEvent::Opened]), true);
    let (started, mut steps, mut address) = (Instant::now(), interval(STEP), None::<EndpointAddr>);
    steps.set_missed_tick_behavior(MissedTickBehavior::Skip);
    server.receive(PeerId::OWNER, LinkEvent::Opened, Duration::ZERO);

    while !server.is_done() {
        tokio::select! {
            Some(incoming) = endpoint.accept() => {
                let is_near = matches!(incoming.remote_addr(), IncomingAddr::Ip(from) if near.contains(from.ip()));
                if !(has_relays || is_near) || given_events.strong_count() > MAX_CONNECTIONS {
                    incoming.ignore();
                    continue;
                }
                let ((outgoing, queue), (is_wanted, unwanted)) = (mpsc::channel(WAITING_FRAMES), oneshot::channel());
                last_peer.0 += 1;
                peers.insert(last_peer, ServedPeer { outgoing, _is_wanted: is_wanted });
                tokio::spawn(converse(incoming, last_peer, queue, unwanted, given_events.clone()));
            }
            Some((peer, event)) = events.recv() => {
                if event == LinkEvent::Closed {
                    peers.remove(&peer);
                }
                server.receive(peer, event, started.elapsed());
            }
            order = owner.orders.recv(), if has_owner => match order {
                Some((_, LinkOrder::Send(frame))) => server.receive(PeerId::OWNER, LinkEvent::Frame(frame), started.elapsed()),
                Some((_, LinkOrder::Redial)) => {}
                None => {
                    has_owner = false;
                    server.receive(PeerId::OWNER, LinkEvent::Closed, started.elapsed());
                }
            },
            _ = steps.tick() => {
                let found = endpoint.addr();
                let awaits_relay = has_relays && found.relay_urls().next().is_none() && started.elapsed() < RELAY_WAIT;
                if !awaits_relay && !found.is_empty() && address.as_ref() != Some(&found) {
                    let listening = LinkEvent::Listening(ServerAddress(postcard::to_stdvec(address.insert(found))?));
                    server.receive(PeerId::OWNER, listening.clone(), started.elapsed());
                    for_owner.push_back(listening);
                }
                for order in server.advance(started.elapsed()) {
                    match order {
                        ServerOrder::Send(PeerId::OWNER, frame) => for_owner.push_back(LinkEvent::Frame(frame)),
                        ServerOrder::Send(peer, frame) => {
                            if peers.get(&peer).is_some_and(|served| served.outgoing.try_send(frame).is_err()) {
                                peers.remove(&peer);
                            }
                        }
                        ServerOrder::Close(peer) => _ = peers.remove(&peer),
                        ServerOrder::Advertise(advert) => advertiser.iter_mut().for_each(|it| it.advertise(&advert)),
                    }
                }
                // A stalled owner must not hold up the others.
                for event in for_owner.drain(..for_owner.len().min(owner.events.capacity())) {
                    let _ = owner.events.try_send(event);
                }
            }
        }
    }
    drop((peers, advertiser));
    endpoint::close(endpoint).await;
    Ok(())
}

async fn converse(
    incoming: Incoming,
    peer: PeerId,
    queue: mpsc::Receiver<Vec<u8>>,
    unwanted: oneshot::Receiver<()>,
    events: mpsc::Sender<(PeerId, LinkEvent)>,
) {
    let opening = async {
        let connection = incoming.await?;
        anyhow::Ok((connection.accept_bi().await?, connection))
    };
    if let Ok(Ok((streams, connection))) = timeout(HANDSHAKE_TIME, opening).await {
        let _ = events.send((peer, LinkEvent::Opened)).await;
        let carrying = pin!(frames::carry(streams, queue, &events, |frame| (peer, LinkEvent::Frame(frame))));
        let parting = async {
            let _ = unwanted.await;
            sleep(PARTING_TIME).await;
        };
        tokio::select! {
            _ = carrying => {}
            () = parting => {}
        }
        connection.close(0_u8.into(), b"");
    }
    let _ = events.send((peer, LinkEvent::Closed)).await;
}
