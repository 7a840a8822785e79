//! Requests to the addresses that the host has configured. Players can never name one.
//!
//! An address may hold a credential and an error may quote it, so only [`cause`] is ever logged.

use std::{env, net::IpAddr, time::Duration};

use anyhow::ensure;
use axum::http::{Response, Uri};
use ureq::{
    Agent, Body, Error,
    tls::{Certificate, RootCerts, TlsConfig},
};

/// The longest that a `Retry-After` is honoured.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

/// Whether an address is on this machine, where no proxy could find it.
pub fn is_local(address: &Uri) -> bool {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

/// The token in an environment variable. It has no flag, since other users of a machine can read a command line.
pub fn token_in(variable: &str) -> anyhow::Result<Option<String>> {
    let token = env::var_os(variable).unwrap_or_default().to_string_lossy().trim().to_owned();
    let fits = token.chars().all(|c| c.is_ascii_graphic());
    ensure!(fits, "{variable} must be ASCII letters, digits and punctuation, as it travels in a header");
    Ok(Some(token).filter(|token| !token.is_empty()))
}

/// A client for one address. It follows no redirect, takes any status as a reply, and trusts the system's
/// certificate authorities as well as Mozilla's.
pub struct Client {
    address: Uri,
    pub token: Option<String>,
    agent: Agent,
}

impl Client {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster than the usual one")]
    pub fn new(address: Uri, token: Option<String>) -> Self {
        // A second install changes nothing.
        rustls::crypto::ring::default_provider().install_default().ok();
        let system = rustls_native_certs::load_native_certs().certs;
        let roots = system.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
        let roots = RootCerts::from(roots.map(|root| Certificate::from_der(root).to_owned()).collect::<Vec<_>>());
        let config = Agent::config_builder().tls_config(TlsConfig::builder().root_certs(roots).build());
        let config = config.max_redirects(0).http_status_as_error(false);
        let agent = if is_local(&address) { config.proxy(None) } else { config }.build().new_agent();
        Self { address, token, agent }
    }

    pub fn post(&self, media_type: &str, body: &str, patience: Duration) -> Result<Response<Body>, Error> {
        let mut request = self.agent.post(&self.address).config().timeout_global(Some(patience)).build();
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        request.content_type(media_type).send(body)
    }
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
