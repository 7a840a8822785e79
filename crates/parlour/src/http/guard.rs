//! What every request passes first: the Host and Origin checks, its sender's share, and the queue for large ones.
//! Every reply leaves with the security headers.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    body::HttpBody,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Uri, Version, header, uri::Authority},
    middleware::Next,
    response::Response,
};
use parlour_core::{Fault, Refusal};
use parlour_host::Failure;
use tokio::{
    sync::OwnedSemaphorePermit,
    time::{Instant, timeout_at},
};

use super::{Shared, limits, requests::respond, shares::Sender};
use crate::outbound;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// How the server is reached.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// Empty, or a path with no slash at its end.
    pub base_path: String,
    /// The address that a proxy gives the server.
    pub public_url: Option<Uri>,
}

impl Site {
    /// A hostile site can point its own name at this machine, but not a bare address or a name kept for local use.
    fn answers_to(&self, host: &str, lan: bool) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
        let local = !name.contains('.') || [".local", ".home.arpa", ".internal"].iter().any(|end| name.ends_with(end));
        name == "localhost"
            || name.ends_with(".localhost")
            || name.parse::<IpAddr>().is_ok()
            || (lan && local)
            || self.public_url.as_ref().and_then(Uri::host).is_some_and(|public| public.eq_ignore_ascii_case(&name))
    }

    /// Where a request came from: its peer, or whomever a proxy on this network names last. One IPv6 network is one
    /// sender, since each device there has addresses to spare.
    pub fn sender(&self, peer: IpAddr, forwarded: Option<&str>) -> String {
        let is_near = match peer.to_canonical() {
            IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
            IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
        };
        let forwarded = forwarded.filter(|_| is_near && self.public_url.is_some());
        let last = forwarded.and_then(|list| list.rsplit(',').next()).unwrap_or_default().trim();
        // Some proxies give the port too.
        match last.parse().or_else(|_| last.parse().map(|it: SocketAddr| it.ip())).unwrap_or(peer).to_canonical() {
            IpAddr::V4(address) => address.to_string(),
            IpAddr::V6(address) => format!("{:x}", address.to_bits() >> 64),
        }
    }

    /// Whether a request is from someone at this machine. A proxy here connects from loopback too, so any sign of one
    /// counts against it: nginx, left to itself, gives none but HTTP/1.0.
    pub fn is_at_machine(&self, peer: IpAddr, version: Version, headers: &HeaderMap) -> bool {
        let relays = |name: &str| name.starts_with("x-forwarded-") || ["forwarded", "via", "x-real-ip"].contains(&name);
        let proxied = self.public_url.is_some()
            || !self.base_path.is_empty()
            || version != Version::HTTP_11
            || headers.keys().any(|name| relays(name.as_str()));
        let host = headers.get(header::HOST).and_then(|host| Uri::try_from(host.as_bytes()).ok());
        let own_page = headers.get("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none");
        peer.is_loopback() && host.is_some_and(|host| outbound::is_local(&host)) && own_page && !proxied
    }

    fn is_own(&self, origin: &str, host: &str) -> bool {
        let Ok(origin) = origin.parse::<Uri>() else { return false };
        let public = self.public_url.as_ref();
        origin.scheme().is_some() && origin.authority().is_some_and(|authority| authority == host)
            || public
                .is_some_and(|public| (public.scheme(), public.authority()) == (origin.scheme(), origin.authority()))
    }

    fn check(&self, headers: &HeaderMap, lan: bool) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        if !self.answers_to(host, lan) {
            let message = "This server does not answer to that Host name. Its host can allow one with --public-url.";
            return Err(Refusal::new(Fault::Forbidden, message));
        }
        if text(header::ORIGIN).is_some_and(|origin| !self.is_own(origin, host)) {
            return Err(Refusal::new(Fault::Forbidden, "Pages from another Origin may not use this server."));
        }
        Ok(())
    }
}

/// Gives the places that a request holds until it is answered. A large one, or one that does not say its size, waits for
/// its turn.
async fn admit(server: &Shared, request: &mut Request) -> Result<Vec<OwnedSemaphorePermit>, Failure> {
    server.site.check(request.headers(), server.lan.is_open())?;
    let peer = request.extensions().get().map(SocketAddr::ip).ok_or(Failure::Bug)?;
    // Some proxies add a line of their own, after any that the client wrote.
    let forwarded = request.headers().get_all("x-forwarded-for").iter().next_back();
    let sender = server.site.sender(peer, forwarded.and_then(|list| list.to_str().ok()));
    request.extensions_mut().insert(Sender(sender.clone()));

    let crowded = |_| {
        Failure::TooMany(format!("Your network has {} requests in hand already. Try again.", limits::SENDER_REQUESTS))
    };
    let mut places = vec![server.own_requests.of(&sender).try_acquire_owned().map_err(crowded)?];
    if request.body().size_hint().upper().is_none_or(|size| size > limits::BODY as u64) {
        let busy =
            || Failure::TooMany(format!("This server takes {} large requests at a time. Try again.", limits::UPLOADS));
        let deadline = Instant::now() + limits::PATIENCE;
        for queue in [server.own_uploads.of(&sender), Arc::clone(&server.uploads)] {
            places.push(timeout_at(deadline, queue.acquire_owned()).await.ok().and_then(Result::ok).ok_or_else(busy)?);
        }
    }
    Ok(places)
}

pub async fn guard(State(server): State<Shared>, mut request: Request, next: Next) -> Response {
    let mut response = match admit(&server, &mut request).await {
        // In a task of its own, a request outlives a client that hangs up in mid-commit, and a panic stays inside it.
        Ok(places) => tokio::spawn(async move { (next.run(request).await, places).0 })
            .await
            .unwrap_or_else(|_| respond(Failure::Bug)),
        Err(failure) => respond(failure),
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_nearby_is_believed_about_whom_it_forwards() {
        let proxied = Site { public_url: Some(Uri::from_static("https://club.example")), ..Site::default() };
        let sender = |peer: [u8; 4], forwarded| proxied.sender(peer.into(), Some(forwarded));
        assert_eq!(sender([10, 0, 0, 2], "192.0.2.1, 198.51.100.7"), "198.51.100.7");
        assert_eq!(sender([203, 0, 113, 9], "198.51.100.7"), "203.0.113.9");
        assert_eq!(sender([127, 0, 0, 1], "unknown"), "127.0.0.1");
        assert_eq!(sender([127, 0, 0, 1], "198.51.100.7:4711"), "198.51.100.7");
        assert_eq!(sender([127, 0, 0, 1], "2001:db8::1"), sender([127, 0, 0, 1], "2001:db8::2"));
    }

    #[test]
    fn another_device_or_a_silent_proxy_is_not_at_the_machine() {
        let headers = HeaderMap::from_iter([(header::HOST, HeaderValue::from_static("localhost:1755"))]);
        let at_machine = |peer: [u8; 4], version| Site::default().is_at_machine(peer.into(), version, &headers);
        assert!(at_machine([127, 0, 0, 1], Version::HTTP_11));
        assert!(!at_machine([10, 0, 0, 2], Version::HTTP_11) && !at_machine([127, 0, 0, 1], Version::HTTP_10));
    }
}
