//! A network inside the program, whose time passes only as its links are advanced. It serves for a room of bots when
//! the real network is off, for pictures, and for tests, in which it delays, loses and breaks as its seed says.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use super::{
    Advert, LinkEvent, Lookout, MAX_FRAME_BYTES, Network, NetworkConsent, NetworkReach, PeerId, Server, ServerAddress,
    ServerLink, ServerOrder,
};
use crate::base::Rng;

/// A lost frame is sent again after a round trip and this much more, and then after twice as long each time.
const RESEND_MARGIN: Duration = Duration::from_millis(30);

#[derive(Clone, Debug, Default)]
pub struct LinkQuality {
    /// One way.
    pub delay: Duration,
    /// Each frame takes up to this much longer.
    pub jitter: Duration,
    /// The chance that a frame must be sent again, which holds up all those behind it.
    pub loss: f32,
    /// When nothing gets through, on the network's clock.
    pub outages: Vec<std::ops::Range<Duration>>,
}

/// Clones are machines on one network, each with a link of its own quality.
#[derive(Clone)]
pub struct SimulatedNetwork {
    world: Rc<RefCell<SimulatedWorld>>,
    limit: NetworkReach,
    quality: LinkQuality,
}

type SimulatedHost = (Option<Box<dyn Server>>, Option<Advert>);

struct SimulatedWorld {
    now: Duration,
    rng: Rng,
    servers: Vec<SimulatedHost>,
    connections: BTreeMap<(usize, PeerId), SimulatedConnection>,
    last_peer: u32,
}

/// Each event waits with the time at which it arrives.
#[derive(Default)]
struct SimulatedConnection {
    quality: LinkQuality,
    to_server: VecDeque<(Duration, LinkEvent)>,
    to_client: VecDeque<(Duration, LinkEvent)>,
    is_closed: bool,
}

impl SimulatedNetwork {
    pub fn new(limit: NetworkReach, seed: u64) -> Self {
        let (now, servers, connections, last_peer) = Default::default();
        let world = SimulatedWorld { now, rng: Rng::new(seed, "network", 0), servers, connections, last_peer };
        Self { world: Rc::new(RefCell::new(world)), limit, quality: LinkQuality::default() }
    }

    #[cfg(test)]
    pub fn with_quality(&self, quality: LinkQuality) -> Self {
        Self { quality, ..self.clone() }
    }

    /// Stops every server without a word, as a power cut would.
    #[cfg(test)]
    pub fn kill_servers(&self) {
        self.world.borrow_mut().servers.fill_with(Default::default);
    }

    fn link(&self, server: usize, peer: Option<PeerId>) -> SimulatedLink {
        let made_at = self.world.borrow().now;
        let mut link =
            SimulatedLink { network: self.clone(), key: (server, PeerId::OWNER), made_at, age: Duration::ZERO };
        link.connect(peer);
        link
    }
}

impl LinkQuality {
    /// When a frame that is sent at `time` arrives.
    fn arrival(&self, mut time: Duration, rng: &mut Rng) -> Duration {
        let mut wait = 2 * self.delay + RESEND_MARGIN;
        while self.outages.iter().any(|outage| outage.contains(&time)) || rng.chance(self.loss) {
            (time, wait) = (time + wait, (2 * wait).min(Duration::from_secs(2)));
        }
        time + self.delay + self.jitter.mul_f32(rng.unit())
    }
}

impl SimulatedWorld {
    fn post(&mut self, key: (usize, PeerId), event: LinkEvent, is_for_server: bool) {
        let Some(connection) = self.connections.get_mut(&key).filter(|connection| !connection.is_closed) else {
            return;
        };
        let is_too_long = matches!(&event, LinkEvent::Frame(frame) if frame.len() > MAX_FRAME_BYTES);
        let event = if is_too_long { LinkEvent::Closed } else { event };
        connection.is_closed = event == LinkEvent::Closed && !is_for_server;
        let arrival = connection.quality.arrival(self.now, &mut self.rng);
        if is_for_server { &mut connection.to_server } else { &mut connection.to_client }.push_back((arrival, event));
    }

    fn advance_to(&mut self, now: Duration) {
        if now <= self.now {
            return;
        }
        self.now = now;
        for (&(index, peer), connection) in &mut self.connections {
            while let Some(event) = take_arrived(&mut connection.to_server, now) {
                let server = self.servers.get_mut(index).and_then(|(server, _)| server.as_mut());
                server.into_iter().for_each(|server| server.receive(peer, event.clone(), now));
            }
        }
        for index in 0..self.servers.len() {
            let Some(server) = &mut self.servers[index].0 else { continue };
            let (orders, is_done) = (server.advance(now), server.is_done());
            for order in orders {
                match order {
                    ServerOrder::Send(peer, frame) => self.post((index, peer), LinkEvent::Frame(frame), false),
                    ServerOrder::Close(peer) => self.post((index, peer), LinkEvent::Closed, false),
                    ServerOrder::Advertise(advert) => self.servers[index].1 = Some(advert),
                }
            }
            if is_done {
                self.servers[index] = (None, None);
            }
        }
    }
}

fn take_arrived(queue: &mut VecDeque<(Duration, LinkEvent)>, now: Duration) -> Option<LinkEvent> {
    let &(arrival, _) = queue.front()?;
    (arrival <= now).then(|| queue.pop_front()).flatten().map(|(_, event)| event)
}

struct SimulatedLink {
    network: SimulatedNetwork,
    key: (usize, PeerId),
    made_at: Duration,
    age: Duration,
}

impl SimulatedLink {
    fn connect(&mut self, peer: Option<PeerId>) {
        let mut world = self.network.world.borrow_mut();
        world.last_peer += 1;
        self.key.1 = peer.unwrap_or(PeerId(world.last_peer));
        let quality = if peer.is_some() { LinkQuality::default() } else { self.network.quality.clone() };
        world.connections.insert(self.key, SimulatedConnection { quality, ..SimulatedConnection::default() });
        if world.servers.get(self.key.0).is_some_and(|(server, _)| server.is_some()) {
            [true, false].into_iter().for_each(|is_for_server| world.post(self.key, LinkEvent::Opened, is_for_server));
        }
    }
}

impl ServerLink for SimulatedLink {
    fn advance(&mut self, elapsed: Duration) -> Duration {
        self.age += elapsed;
        self.network.world.borrow_mut().advance_to(self.made_at + self.age);
        self.age
    }

    fn next_event(&mut self) -> Option<LinkEvent> {
        let world = &mut *self.network.world.borrow_mut();
        take_arrived(&mut world.connections.get_mut(&self.key)?.to_client, world.now)
    }

    fn send(&mut self, frame: Vec<u8>) {
        self.network.world.borrow_mut().post(self.key, LinkEvent::Frame(frame), true);
    }

    /// Whatever was on its way is lost, and the server is not told.
    fn redial(&mut self) {
        self.network.world.borrow_mut().connections.remove(&self.key);
        self.connect(None);
    }
}

impl Drop for SimulatedLink {
    fn drop(&mut self) {
        self.network.world.borrow_mut().post(self.key, LinkEvent::Closed, true);
    }
}

impl Lookout for SimulatedNetwork {
    fn adverts(&mut self) -> Vec<Advert> {
        self.world.borrow().servers.iter().filter_map(|(_, advert)| advert.clone()).collect()
    }
}

impl Network for SimulatedNetwork {
    fn limit(&self) -> NetworkReach {
        self.limit
    }

    fn serve(&self, mut server: Box<dyn Server>, _: &NetworkConsent) -> Box<dyn ServerLink> {
        let index = self.world.borrow().servers.len();
        let listening = LinkEvent::Listening(ServerAddress(index.to_le_bytes().into()));
        let is_heard = self.limit > NetworkReach::Off;
        if is_heard {
            server.receive(PeerId::OWNER, listening.clone(), self.world.borrow().now);
        }
        self.world.borrow_mut().servers.push((Some(server), None));
        let link = self.link(index, Some(PeerId::OWNER));
        if is_heard {
            self.world.borrow_mut().post(link.key, listening, false);
        }
        Box::new(link)
    }

    fn dial(&self, ServerAddress(address): &ServerAddress, _: &NetworkConsent) -> Box<dyn ServerLink> {
        Box::new(self.link(address[..].try_into().map_or(usize::MAX, usize::from_le_bytes), None))
    }

    fn look_around(&self) -> Box<dyn Lookout> {
        Box::new(self.clone())
    }
}
