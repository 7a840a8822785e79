//! Requests to the addresses that the host has configured. Players can never name one.
//!
//! An address may hold a credential and an error may quote it, so only [`cause`] is ever logged.

use std::{net::IpAddr, time::Duration};

use axum::http::{Response, Uri};
use ureq::{
    Agent, Error,
    tls::{Certificate, RootCerts, TlsConfig},
};

/// The longest that a `Retry-After` is honoured.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

/// Whether an address is on this machine, where no proxy could find it.
pub fn is_local(address: &Uri) -> bool {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

/// A client for one address. It follows no redirect, takes any status as a reply, and trusts the system's
/// certificate authorities as well as Mozilla's.
#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster than the usual provider")]
pub fn agent(address: &Uri) -> Agent {
    // A second install changes nothing.
    rustls::crypto::ring::default_provider().install_default().ok();
    let system = rustls_native_certs::load_native_certs().certs;
    let roots = system.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    let roots = RootCerts::from(roots.map(|root| Certificate::from_der(root).to_owned()).collect::<Vec<_>>());
    let config = Agent::config_builder().tls_config(TlsConfig::builder().root_certs(roots).build());
    let config = config.max_redirects(0).http_status_as_error(false);
    if is_local(address) { config.proxy(None) } else { config }.build().new_agent()
}

/// Why a request got no reply, in words that do not quote its address.
pub fn cause(error: &Error) -> String {
    let tls = match error {
        Error::Io(io) => io.get_ref().and_then(|inner| inner.downcast_ref()),
        Error::Rustls(tls) => Some(tls),
        _ => None,
    };
    match (tls, error) {
        (Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer)), _) => {
            "its certificate's authority is unknown; add it to the system's, or name its file in SSL_CERT_FILE".into()
        }
        (Some(tls), _) => format!("TLS failed: {tls}"),
        (_, Error::Io(_) | Error::Timeout(_) | Error::HostNotFound | Error::ConnectionFailed) => error.to_string(),
        (_, Error::ConnectProxyFailed(_)) => "the proxy refused it".into(),
        _ => "its reply could not be read".into(),
    }
}

/// How long a reply asks to be left alone. Discord gives fractions of a second.
pub fn retry_after<B>(response: &Response<B>) -> Option<Duration> {
    let seconds = response.headers().get("retry-after")?.to_str().ok()?.trim().parse().ok()?;
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}

/// Chat programs make a link of anything like an address, unless a zero-width space breaks it up.
pub fn unlinked(text: &str) -> String {
    let next = text.chars().skip(1).chain([' ']);
    let parted = |(c, next): (char, char)| {
        [c].into_iter().chain((".:".contains(c) && !next.is_whitespace()).then_some('\u{200b}'))
    };
    text.chars().zip(next).flat_map(parted).collect()
}
