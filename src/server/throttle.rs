//! Limits how often one address may ask.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::connections::Peer;
use super::error::ApiError;
use crate::daily::protocol::Reason;

/// Addresses that have gone quiet are forgotten once in this many requests.
const REQUESTS_A_SWEEP: u32 = 4096;

pub struct Throttle {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    a_minute: NonZeroU32,
    is_behind_proxy: bool,
    requests: AtomicU32,
}

impl Throttle {
    pub fn new(a_minute: NonZeroU32, is_behind_proxy: bool) -> Self {
        Self { limiter: RateLimiter::keyed(Quota::per_minute(a_minute)), a_minute, is_behind_proxy, requests: 0.into() }
    }

    pub fn admit(&self, peer: Peer, headers: &HeaderMap) -> Result<(), ApiError> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(REQUESTS_A_SWEEP) {
            self.limiter.retain_recent();
        }
        let address = forwarded_for(headers).filter(|_| self.is_behind_proxy).unwrap_or(peer.0);
        self.limiter.check_key(&client_network(address)).map_err(|until| {
            let seconds = until.wait_time_from(self.limiter.clock().now()).as_secs() + 1;
            let message =
                format!("this address is over the limit of {} a minute; try again in {seconds} s", self.a_minute);
            ApiError { retry_seconds: Some(seconds), ..Reason::RateLimited.because(message) }
        })
    }
}

/// Only the last is the proxy's word. Those before it are the client's. Some proxies add the port.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    // As bytes, or a client could hide the proxy's word behind one that is not ASCII.
    let last = str::from_utf8(header.as_bytes().rsplit(|byte| *byte == b',').next()?).ok()?.trim();
    let bare = last.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(last);
    bare.parse().or_else(|_| last.parse().map(|address: SocketAddr| address.ip())).ok()
}

/// An IPv6 customer is given a whole /64.
fn client_network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
