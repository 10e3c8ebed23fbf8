//! The real network: iroh's encrypted QUIC, and mDNS for what is nearby. Each link has a thread of its own, so a server
//! goes on while its owner's window is stalled.

mod dialing;
mod endpoint;
mod frames;
mod nearby;
mod serving;

use std::cell::RefCell;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

pub use endpoint::is_relay_address;

use super::{LinkEvent, Lookout, Network, NetworkConsent, NetworkReach, Server, ServerAddress, ServerLink};

/// So many events wait for a client. Then nothing more is read, which holds the sender back.
const WAITING_EVENTS: usize = 256;

pub struct QuicNetwork {
    limit: NetworkReach,
    threads: RefCell<Vec<JoinHandle<()>>>,
}

/// Each is sent with the number of connections that the link had seen open, so that none reaches a later one.
enum LinkOrder {
    Send(Vec<u8>),
    Redial,
}

/// The end of a link that its thread holds.
struct LinkEnd {
    orders: mpsc::UnboundedReceiver<(u32, LinkOrder)>,
    events: mpsc::Sender<LinkEvent>,
}

struct QuicLink {
    orders: mpsc::UnboundedSender<(u32, LinkOrder)>,
    events: mpsc::Receiver<LinkEvent>,
    connections: u32,
    made_at: Instant,
}

impl QuicNetwork {
    /// `limit` must not be `Off`.
    pub fn new(limit: NetworkReach) -> Self {
        Self { limit, threads: RefCell::default() }
    }

    fn reach(&self, consent: &NetworkConsent) -> NetworkReach {
        self.limit.min(if consent.uses_internet { NetworkReach::Internet } else { NetworkReach::Lan })
    }

    fn start_link<F: Future<Output = anyhow::Result<()>>>(
        &self,
        run: impl FnOnce(LinkEnd) -> F + Send + 'static,
    ) -> Box<dyn ServerLink> {
        let ((orders, taken_orders), (given_events, events)) =
            (mpsc::unbounded_channel(), mpsc::channel(WAITING_EVENTS));
        let thread = std::thread::spawn(move || {
            let end = LinkEnd { orders: taken_orders, events: given_events.clone() };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Err(error) = runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(run(end))) {
                let _ = given_events.try_send(LinkEvent::Failed(format!("{error:#}")));
            }
        });
        let mut threads = self.threads.borrow_mut();
        threads.retain(|thread| !thread.is_finished());
        threads.push(thread);
        Box::new(QuicLink { orders, events, connections: 0, made_at: Instant::now() })
    }
}

impl Network for QuicNetwork {
    fn limit(&self) -> NetworkReach {
        self.limit
    }

    fn serve(&self, server: Box<dyn Server>, consent: &NetworkConsent) -> Box<dyn ServerLink> {
        let (reach, relay) = (self.reach(consent), consent.relay.clone());
        self.start_link(move |end| serving::run(server, reach, relay, end))
    }

    fn dial(&self, address: &ServerAddress, consent: &NetworkConsent) -> Box<dyn ServerLink> {
        let (reach, address) = (self.reach(consent), address.clone());
        self.start_link(move |end| dialing::run(address, reach, end))
    }

    fn look_around(&self) -> Box<dyn Lookout> {
        Box::new(nearby::MdnsLookout::start(self.limit))
    }

    fn finish(&self) {
        self.threads.take().into_iter().for_each(|thread| drop(thread.join()));
    }
}

impl ServerLink for QuicLink {
    /// Frames can stall or stop, so this is the real time.
    fn advance(&mut self, _elapsed: Duration) -> Duration {
        self.made_at.elapsed()
    }

    fn next_event(&mut self) -> Option<LinkEvent> {
        self.events.try_recv().ok().inspect(|event| self.connections += u32::from(*event == LinkEvent::Opened))
    }

    fn send(&mut self, frame: Vec<u8>) {
        let _ = self.orders.send((self.connections, LinkOrder::Send(frame)));
    }

    fn redial(&mut self) {
        let _ = self.orders.send((self.connections, LinkOrder::Redial));
    }
}
