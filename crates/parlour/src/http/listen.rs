//! Taking connections, within limits, until the server is told to stop.

use std::{sync::Arc, time::Duration};

use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use parlour_host::{Complaint, Failure};
use tokio::{
    net::TcpStream,
    sync::Semaphore,
    time::{sleep, timeout},
};

use super::{Shared, limits, router};

/// How long requests in hand may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// Serves until `stop` completes, then finishes the requests in hand.
pub async fn listen(server: Shared, stop: impl Future<Output = ()>) {
    let service = TowerToHyperService::new(router(&server));
    let connections = Arc::new(Semaphore::new(limits::CONNECTIONS));
    let mut stop = std::pin::pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = server.lan.accept() => accepted,
            () = &mut stop => break,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "a connection could not be taken");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let Ok(permit) = Arc::clone(&connections).try_acquire_owned() else {
            turn_away(stream);
            continue;
        };
        stream.set_nodelay(true).ok();
        let (service, server, mut stopping) = (service.clone(), Arc::clone(&server), server.stopping.subscribe());
        let service = service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(peer);
            service.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(64 << 10);
            let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            tokio::select! {
                _ = &mut connection => {}
                () = server.dismisses(peer.ip(), &mut stopping) => {
                    connection.as_mut().graceful_shutdown();
                    connection.await.ok();
                }
            }
            drop(permit);
        });
    }
    server.lan.close().await;
    server.stopping.send_replace(true);
    timeout(GRACE, server.stopping.closed()).await.ok();
}

fn turn_away(stream: TcpStream) {
    use std::io::Write;
    let full = Failure::TooMany(format!("This server has its limit of {} connections.", limits::CONNECTIONS));
    let body = serde_json::to_string(&Complaint::from(&full)).unwrap_or_default();
    let head = "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-type: application/json";
    let reply = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.into_std().and_then(|mut stream| stream.write_all(reply.as_bytes())).ok();
}
