//! Accepts connections, and bounds how many there are and how long each may take.
//!
//! `axum::serve` would let a client that never finishes its headers hold a connection for ever.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// Under the usual limit of 1,024 open files, with a file being served on each.
const MAX_CONNECTIONS: usize = 480;
const TIMEOUTS: Timeouts = Timeouts {
    headers: Duration::from_secs(10),
    lifetime: Duration::from_secs(600),
    last_answer: Duration::from_secs(60),
    linger: Duration::from_secs(2),
};
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Timeouts {
    /// From the end of one answer to the end of the next request's headers.
    pub headers: Duration,
    /// After this a connection takes no new request.
    pub lifetime: Duration,
    /// For the request that is then under way.
    pub last_answer: Duration,
    /// For the client to close its side.
    pub linger: Duration,
}

/// Who is at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn accept(listener: std::net::TcpListener, router: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let (listener, places) = (TcpListener::from_std(listener)?, Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    loop {
        let place = places.clone().acquire_owned().await.map_err(io::Error::other)?;
        match listener.accept().await {
            Ok((stream, peer)) => {
                let router = router.clone().layer(Extension(Peer(peer.ip())));
                tokio::spawn(async move {
                    serve_connection(stream, router, TIMEOUTS).await;
                    drop(place);
                });
            }
            Err(error) => {
                log::warn!("cannot accept a connection: {error}");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

pub async fn serve_connection(mut stream: TcpStream, router: Router, timeouts: Timeouts) {
    _ = stream.set_nodelay(true);
    answer_requests(&mut stream, router, timeouts).await;
    // The client must hear at once that nothing more will be answered, or it would send its next request here.
    _ = stream.shutdown().await;
    // Closing on an unread body resets the connection, and the client would never see why it was refused.
    _ = timeout(timeouts.linger, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

async fn answer_requests(stream: &mut TcpStream, router: Router, timeouts: Timeouts) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeouts.headers);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)));
    if timeout(timeouts.lifetime, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(timeouts.last_answer, connection).await;
    }
}
