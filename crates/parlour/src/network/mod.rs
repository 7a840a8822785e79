//! The listening socket: whether other devices on the network may join, and at which address.

mod addresses;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use addresses::Adapter;
use parlour_core::{Fault, Refusal};
use parlour_host::{Address, Failure, Network, Reach, Task};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{Mutex, Notify, watch},
};

/// How often the addresses are looked at while other devices may join.
const SURVEY_EVERY: Duration = Duration::from_secs(5);

pub struct Lan {
    port: u16,
    base_path: String,
    /// Empty only if the port was lost while it was being bound afresh.
    listener: Mutex<Option<TcpListener>>,
    /// Has [`accept`](Self::accept) let go of the listener.
    wanted: Notify,
    changing: Mutex<()>,
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    open: bool,
    adapters: Vec<Adapter>,
    chosen: Option<Ipv4Addr>,
}

impl State {
    fn ip(&self) -> Option<Ipv4Addr> {
        let mut all = self.adapters.iter().map(|adapter| adapter.ip);
        all.clone().find(|&ip| Some(ip) == self.chosen).or(all.next())
    }
}

/// A shut server listens on loopback alone, so that no firewall need ask about it.
fn bind(open: bool, port: u16) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((if open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port).into())?;
    socket.listen(4096)
}

impl Lan {
    pub fn listen(open: bool, port: u16, base_path: &str) -> io::Result<Arc<Self>> {
        let listener = bind(open, port)?;
        let adapters = if open { addresses::survey() } else { Vec::new() };
        Ok(Arc::new(Self {
            port: listener.local_addr()?.port(),
            base_path: base_path.to_owned(),
            listener: Mutex::new(Some(listener)),
            wanted: Notify::new(),
            changing: Mutex::new(()),
            state: watch::Sender::new(State { open, adapters, chosen: None }),
        }))
    }

    pub async fn accept(&self) -> io::Result<(TcpStream, SocketAddr)> {
        loop {
            let mut place = self.listener.lock().await;
            let listener = match &mut *place {
                Some(listener) => listener,
                place => place.insert(bind(self.is_open(), self.port)?),
            };
            tokio::select! {
                accepted = listener.accept() => return accepted,
                () = self.wanted.notified() => {}
            }
        }
    }

    /// Takes no more connections. Nothing may be waiting in [`accept`](Self::accept).
    pub async fn close(&self) {
        *self.listener.lock().await = None;
    }

    pub fn is_open(&self) -> bool {
        self.state.borrow().open
    }

    /// Completes when a connection from `peer` is no longer allowed.
    pub async fn shuts_out(&self, peer: IpAddr) {
        if peer.is_loopback() {
            return std::future::pending().await;
        }
        self.state.subscribe().wait_for(|state| !state.open).await.ok();
    }

    pub fn url(&self, ip: Ipv4Addr) -> String {
        format!("http://{ip}:{}{}/", self.port, self.base_path)
    }

    /// The addresses that invitations do not use, each with its adapter's name.
    pub fn others(&self) -> Vec<String> {
        let state = self.state.borrow();
        let others = state.adapters.iter().filter(|it| Some(it.ip) != state.ip());
        others.map(|it| format!("{} ({})", self.url(it.ip), it.name)).collect()
    }

    /// Follows this machine from one network to another, and `tells` of each change in the address.
    pub async fn follow(self: Arc<Self>, tell: impl Fn(&Self)) {
        let (mut told, mut changes) = (self.address(), self.state.subscribe());
        loop {
            if tokio::time::timeout(SURVEY_EVERY, changes.changed()).await.is_err() && self.is_open() {
                self.survey().await;
            }
            if std::mem::replace(&mut told, self.address()) != told {
                tell(&self);
            }
        }
    }

    async fn survey(&self) {
        let adapters = tokio::task::spawn_blocking(addresses::survey).await.unwrap_or_default();
        self.state.send_modify(|state| state.adapters = adapters);
    }

    /// One port cannot have two listeners, so the old one goes first. Connections that it took stay open.
    async fn set_open(&self, open: bool) -> io::Result<()> {
        let _only_change = self.changing.lock().await;
        // The lock is fair, and this joins its queue before `accept` is asked to.
        let (mut place, ()) = tokio::join!(biased; self.listener.lock(), async { self.wanted.notify_one() });
        if open != self.is_open() {
            *place = None;
            let bound = bind(open, self.port);
            // Shutting holds even if the port must be bound again later.
            self.state.send_modify(|state| state.open = open && bound.is_ok());
            *place = Some(bound?);
        }
        Ok(())
    }
}

impl Network for Lan {
    fn address(&self) -> Option<String> {
        let state = self.state.borrow();
        state.ip().filter(|_| state.open).map(|ip| self.url(ip))
    }

    fn change(self: Arc<Self>, open: Option<bool>, ip: Option<String>) -> Task<Result<Reach, Failure>> {
        Box::pin(async move {
            self.survey().await;
            let find = |ip: String| {
                let found = self.state.borrow().adapters.iter().map(|it| it.ip).find(|it| it.to_string() == ip);
                found.ok_or_else(|| Refusal::malformed("ip", "This machine has no such address."))
            };
            let chosen = ip.map(find).transpose()?;
            if let Some(open) = open {
                self.set_open(open).await.map_err(|error| {
                    Refusal::new(Fault::Untimely, format!("Parlour cannot listen on port {}: {error}.", self.port))
                })?;
            }
            self.state.send_modify(|state| state.chosen = chosen.or(state.chosen));
            let state = self.state.borrow();
            let addresses = state.adapters.iter().map(|it| Address::new(it.ip.to_string(), it.name.clone()));
            Ok(Reach::new(state.open, state.ip().map(|ip| ip.to_string()), addresses.collect()))
        })
    }
}
