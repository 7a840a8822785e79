//! Requests to the addresses that the host has configured. Players can never name one.

use std::time::Duration;

/// A client that gives up after `patience` and follows no redirect.
pub fn agent(patience: Duration) -> ureq::Agent {
    // `ring` builds in a fraction of the time of ureq's usual provider. A second install changes nothing.
    rustls::crypto::ring::default_provider().install_default().ok();
    ureq::Agent::config_builder().timeout_global(Some(patience)).max_redirects(0).build().new_agent()
}
