//! What the server assumes of a webhook, and of the network on the way to it.

use std::{
    io::{Read, Write},
    net::TcpListener,
    process::Command,
    sync::{Arc, mpsc},
};

use serde_json::json;

use crate::{
    model::mock::{Mock, response},
    support::*,
};

/// A server with these variables, which has a notice for its webhook.
fn telling(url: &str, variables: &[(&str, &str)]) -> Server {
    let mut server = Server::with(&["--webhook", url, "--webhook-format", "slack", "--webhook-delay", "0"]);
    let mut command = Command::new(BINARY);
    command.env_remove("NO_PROXY").env_remove("no_proxy").envs(variables.iter().copied());
    server.restart_as(command);
    server.page(server.battle().seat("mice"));
    server
}

#[test]
fn a_webhook_that_has_moved_is_reported_and_a_busy_one_is_tried_again() {
    let moved = Mock::start(|_| response("308 Permanent Redirect\r\nlocation: /elsewhere", ""));
    let server = telling(&moved.url, &[]);
    eventually("the log", || server.log().contains("has moved (status 308)").then_some(()));

    let busy = Mock::start(|asked| response(["429 Slow Down\r\nretry-after: 0.01", "200 OK"][asked.number.min(1)], ""));
    let _server = telling(&busy.url, &[]);
    let again = eventually("the second try", || busy.asked().get(1).cloned());
    assert_eq!(again.body, busy.asked()[0].body);
}

#[test]
fn a_webhook_on_this_machine_is_reached_without_the_proxy() {
    let (hook, proxy) = (Mock::start(|_| response("200 OK", "")), Mock::start(|_| response("502 Bad Gateway", "")));
    let _server = telling(&hook.url, &[("ALL_PROXY", proxy.url.trim_end_matches("/v1"))]);
    assert_eq!(eventually("the notice", || hook.asked().pop()).body["mrkdwn"], json!(false));
}

#[test]
fn a_private_authority_is_trusted_once_the_system_trusts_it_and_until_then_the_log_says_why() {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = rustls::pki_types::PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    #[allow(deprecated, reason = "as in the server")]
    let config = rustls::ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap());
    let (listener, (heard, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let url = format!("https://{}/hook-secret", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten().take(2) {
            let mut tls = rustls::StreamOwned::new(rustls::ServerConnection::new(Arc::clone(&config)).unwrap(), stream);
            let mut method = [0; 4];
            if tls.read_exact(&mut method).is_ok() {
                heard.send(method).unwrap();
                tls.write_all(response("200 OK", "").as_bytes()).ok();
            }
        }
    });

    let wary = telling(&url, &[]);
    eventually("the log", || wary.log().contains("SSL_CERT_FILE").then_some(()));
    assert!(!wary.log().contains("hook-secret"));
    std::fs::write(wary.path("authority.pem"), made.cert.pem()).unwrap();
    let _trusting = telling(&url, &[("SSL_CERT_FILE", &wary.path("authority.pem"))]);
    assert_eq!(&eventually("the notice", || requests.try_recv().ok()), b"POST");
}
