//! The addresses by which people reach the hall.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;

/// Where guests reach the hall through a reverse proxy: a scheme and a host, with no path.
#[derive(Clone, Debug)]
pub struct PublicUrl(pub(super) String);

/// Where the hall listens.
#[derive(Clone)]
pub(super) struct Reach {
    pub listening: SocketAddr,
    pub public_url: Option<PublicUrl>,
}

impl Reach {
    /// The addresses that another device could use, the likeliest first. They are looked up afresh, since a laptop
    /// may join the Wi-Fi after the hall has opened.
    pub fn urls(&self) -> Vec<String> {
        if let Some(PublicUrl(url)) = &self.public_url {
            return vec![url.clone()];
        }
        let mut addresses = vec![self.listening.ip()];
        if self.listening.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            addresses = interfaces.iter().map(if_addrs::Interface::ip).filter(IpAddr::is_ipv4).collect();
        }
        let url = |ip| format!("http://{}", SocketAddr::new(ip, self.listening.port()));
        likeliest_first(addresses).into_iter().map(url).collect()
    }
}

/// Home routers and hotspots hand out 192.168; containers and VPNs tend to use the other private ranges.
fn likeliest_first(mut addresses: Vec<IpAddr>) -> Vec<IpAddr> {
    addresses.retain(|ip| !ip.is_loopback());
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ if !ip.is_link_local() => 3,
            _ => 4,
        },
        IpAddr::V6(_) => 5,
    });
    addresses
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri = text.parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
        match uri.as_ref().and_then(|uri| uri.scheme_str().zip(uri.authority())) {
            Some((scheme @ ("http" | "https"), host)) => {
                // As a browser writes it in `Origin`.
                let usual_port = if scheme == "https" { ":443" } else { ":80" };
                Ok(Self(format!("{scheme}://{}", host.as_str().to_lowercase().trim_end_matches(usual_port))))
            }
            _ => Err("not an http or https address without a path"),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_home_networks_address_comes_first_and_loopback_never() {
        let addresses = |list: &str| list.split(' ').map(|ip| ip.parse().unwrap()).collect::<Vec<_>>();
        assert_eq!(
            super::likeliest_first(addresses("127.0.0.1 169.254.1.1 192.0.2.7 172.17.0.1 10.8.0.2 192.168.1.20")),
            addresses("192.168.1.20 10.8.0.2 172.17.0.1 192.0.2.7 169.254.1.1")
        );
    }
}
