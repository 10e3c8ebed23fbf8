//! Announces a server on the local network by mDNS, and finds those of others.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::endpoint::NearNetworks;
use crate::engine::net::{Advert, Lookout, NetworkReach};

const SERVICE: &str = "_popcade._udp.local.";
/// mDNS wants a port. The real ones are in the advert, so this is the one at which nothing answers.
const DISCARD_PORT: u16 = 9;
/// A server that has died without a goodbye is forgotten after so many seconds.
const LIFE_SECONDS: u32 = 20;
const MAX_ADVERTS: usize = 64;

/// The daemon's thread ends when this is dropped.
struct MdnsDaemon(ServiceDaemon);

impl MdnsDaemon {
    /// The daemon joins a multicast group on every interface as it starts, so it must not start for loopback alone.
    fn start(reach: NetworkReach, addresses: &[IpAddr]) -> Option<Self> {
        let started = (reach >= NetworkReach::Lan).then(ServiceDaemon::new)?;
        let daemon = Self(started.inspect_err(|error| tracing::warn!("rooms nearby cannot be found: {error}")).ok()?);
        daemon.0.disable_interface(IfKind::All).ok()?;
        daemon.0.enable_interface(Vec::from_iter(addresses.iter().copied().map(IfKind::Addr))).ok()?;
        Some(daemon)
    }
}

impl Drop for MdnsDaemon {
    /// The daemon says goodbye for its services as it ends, and the program may end right after.
    fn drop(&mut self) {
        let _ = self.0.shutdown().map(|status| status.recv_timeout(Duration::from_millis(200)));
    }
}

fn addresses_of(near: &NearNetworks) -> Vec<IpAddr> {
    near.own_addresses().map(IpAddr::V4).collect()
}

pub struct Advertiser {
    daemon: MdnsDaemon,
    addresses: Vec<IpAddr>,
    /// It is random, so that the machine's own name is not given away.
    name: String,
}

impl Advertiser {
    pub fn start(reach: NetworkReach, near: &NearNetworks) -> Option<Self> {
        let (addresses, name) = (addresses_of(near), format!("popcade-{:016x}", getrandom::u64().ok()?));
        Some(Self { daemon: MdnsDaemon::start(reach, &addresses)?, addresses, name })
    }

    pub fn advertise(&mut self, advert: &Advert) {
        let (host, properties) = (format!("{}.local.", self.name), HashMap::from_iter(advert.clone()));
        let register = || {
            let mut service =
                ServiceInfo::new(SERVICE, &self.name, &host, &self.addresses[..], DISCARD_PORT, properties)?;
            service.set_requires_probe(false);
            service.set_host_ttl(LIFE_SECONDS)?;
            service.set_other_ttl(LIFE_SECONDS)?;
            self.daemon.0.register(service)
        };
        if let Err(error) = register() {
            tracing::warn!("the room cannot be announced nearby: {error}");
        }
    }
}

pub struct MdnsLookout {
    /// The events come first and so are dropped first, or a daemon that waits to give one could not end.
    browsing: Option<(Receiver<ServiceEvent>, MdnsDaemon)>,
    found: BTreeMap<String, Advert>,
}

impl MdnsLookout {
    pub fn start(reach: NetworkReach) -> Self {
        let near = NearNetworks::within(reach).ok();
        let daemon = near.and_then(|near| MdnsDaemon::start(reach, &addresses_of(&near)));
        Self {
            browsing: daemon.and_then(|daemon| Some((daemon.0.browse(SERVICE).ok()?, daemon))),
            found: BTreeMap::new(),
        }
    }
}

impl Lookout for MdnsLookout {
    fn adverts(&mut self) -> Vec<Advert> {
        for event in self.browsing.iter().flat_map(|(events, _)| events.try_iter()) {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    self.found.remove(&service.fullname);
                    if self.found.len() < MAX_ADVERTS {
                        let properties = service.txt_properties.into_property_map_str();
                        self.found.insert(service.fullname, Advert::from_iter(properties));
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}
