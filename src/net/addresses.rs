//! The addresses at which this machine might be reached.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// It is kept for examples, so only a default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(198, 51, 100, 1), 9);

/// For a port that is `bound` there: the default route's first. There is always one.
pub fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let all = interfaces.iter().map(if_addrs::Interface::ip).collect();
    let ips = ranked(all, own_ip_towards(FAR_AWAY.into()).ok());
    ips.into_iter().map(|ip| (ip, bound.port()).into()).collect()
}

/// Connecting a UDP socket picks a route, and sends nothing.
fn own_ip_towards(far: SocketAddr) -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(far)?;
    Ok(socket.local_addr()?.ip())
}

fn ranked(mut ips: Vec<IpAddr>, usual: Option<IpAddr>) -> Vec<IpAddr> {
    ips.retain(|ip| ip.is_ipv4() && !ip.is_loopback());
    ips.sort_by_key(|&ip| Some(ip) != usual);
    if ips.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { ips }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_first_and_a_bridge_and_a_vpn_can_be_chosen() {
        let [own, bridge, wire, vpn] = ["127.0.0.1", "192.168.122.1", "10.0.0.5", "100.64.1.2"]
            .map(|text| text.parse::<IpAddr>().unwrap());
        assert_eq!(ranked(vec![own, bridge, wire, vpn], Some(wire)), [wire, bridge, vpn]);
        assert_eq!(ranked(vec![own], None), [own]);
    }
}
