//! Requests to the addresses that the host has configured. Players can never name one.

use std::time::Duration;

/// A client that gives up after `patience` and follows no redirect.
#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster than the usual provider")]
pub fn agent(patience: Duration) -> ureq::Agent {
    // A second install changes nothing.
    rustls::crypto::ring::default_provider().install_default().ok();
    ureq::Agent::config_builder().timeout_global(Some(patience)).max_redirects(0).build().new_agent()
}
