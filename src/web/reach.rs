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
        addresses.retain(|ip| !ip.is_loopback());
        // Home routers and hotspots hand out 192.168; containers and VPNs tend to use the other private ranges.
        addresses.sort_by_key(|ip| match ip {
            IpAddr::V4(ip) => (ip.octets()[0] != 192, ip.octets()[0] != 10, !ip.is_private(), ip.is_link_local()),
            IpAddr::V6(_) => (true, true, true, true),
        });
        addresses.into_iter().map(|ip| format!("http://{}", SocketAddr::new(ip, self.listening.port()))).collect()
    }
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
