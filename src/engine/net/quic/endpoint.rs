//! Opens iroh's endpoint so that it reaches no further than it may.
//!
//! By default iroh binds every interface, falls back to public name servers, probes for a captive portal and asks the
//! router for a port. The first three are switched off here, and the last is not built in.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result};
use if_addrs::{IfAddr, Ifv4Addr};
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, QuicTransportConfig, presets};
use iroh::{Endpoint, NetReportConfig, RelayMode, RelayUrl};

use crate::engine::net::{MAX_FRAME_BYTES, NetworkReach};

/// It has no version in it, so that programs of any two versions can tell each other theirs.
pub const ALPN: &[u8] = b"popcade/room";
const CLOSING_TIME: Duration = Duration::from_millis(700);

pub fn is_relay_address(text: &str) -> bool {
    text.parse::<RelayUrl>().is_ok_and(|url| ["http", "https"].contains(&url.scheme()) && url.has_host())
}

/// This machine's addresses on the networks that count as near. A VPN's tunnel and a public address do not.
#[derive(Clone)]
pub struct NearNetworks(Vec<Ifv4Addr>);

impl NearNetworks {
    pub fn within(reach: NetworkReach) -> Result<Self> {
        let interfaces = if_addrs::get_if_addrs().context("the network's interfaces cannot be listed")?;
        let near = interfaces.into_iter().filter_map(|interface| {
            let is_lan = reach >= NetworkReach::Lan && interface.is_oper_up() && !interface.is_p2p();
            let IfAddr::V4(address) = interface.addr else { return None };
            let is_private = address.ip.is_private() || address.ip.is_link_local();
            (address.ip == Ipv4Addr::LOCALHOST || (is_lan && is_private)).then_some(address)
        });
        Ok(Self(near.collect()))
    }

    pub fn own_addresses(&self) -> impl Iterator<Item = Ipv4Addr> {
        self.0.iter().map(|address| address.ip)
    }

    pub fn contains(&self, other: IpAddr) -> bool {
        let IpAddr::V4(other) = other.to_canonical() else { return false };
        self.0.iter().any(|own| own.ip & own.netmask == other & own.netmask)
    }
}

/// With `relays` it may go anywhere. Without, it has no route but to `near`, and no name server.
pub async fn open(near: &NearNetworks, relays: Option<RelayMode>, accepts: bool) -> Result<Endpoint> {
    let mut net_report = NetReportConfig::minimal();
    net_report.https_probes = relays.is_some();
    // A stranger can then make the program hold little.
    let transport = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(u8::from(accepts).into())
        .max_concurrent_uni_streams(0_u8.into())
        .stream_receive_window((4 * MAX_FRAME_BYTES as u32).into())
        .datagram_receive_buffer_size(None);
    let mut builder = Endpoint::builder(presets::Minimal)
        .alpns(Vec::from_iter(accepts.then(|| ALPN.to_vec())))
        .transport_config(transport.build())
        .net_report_config(net_report);
    let names = DnsResolver::builder().disable_fallback();
    match relays {
        Some(relays) => builder = builder.relay_mode(relays).dns_resolver(names.with_system_defaults().build()),
        None => {
            builder = builder.clear_ip_transports().dns_resolver(names.build());
            for address in &near.0 {
                let options = BindOpts::default().set_prefix_len(address.prefixlen).set_is_default_route(false);
                builder = builder.bind_addr_with_opts(SocketAddr::from((address.ip, 0)), options)?;
            }
        }
    }
    builder.bind().await.context("no socket can be opened")
}

/// Tells the other ends, but does not wait long for those that cannot hear.
pub async fn close(endpoint: Endpoint) {
    let _ = tokio::time::timeout(CLOSING_TIME, endpoint.close()).await;
}
