//! `parlour serve`.

use std::{
    io::{ErrorKind, Write, stderr, stdout},
    net::Ipv4Addr,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, bail};
use axum::http::Uri;
use clap::Args;
use parlour_host::{Config, Host, Network, Platform, api::Api};
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::{
    budgets::Budgets,
    options::{DataFolder, PORT, web_address},
};
use crate::{
    files,
    http::{self, Server, Site, limits},
    model::{Endpoint, KEY_VARIABLE, Model},
    network::Lan,
    notices::{Dialect, Webhook},
    ntfy::Ntfy,
    outbound,
    runtime::Tokio,
    sqlite::Sqlite,
};

/// Serve the games, and open them in a browser
#[derive(Args)]
#[command(after_help = "Example:\n  parlour serve --lan --port 8080")]
pub struct Serve {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = PORT)]
    port: u16,
    #[command(flatten)]
    data: DataFolder,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Let other devices on this network join, and print an address and a QR code for them
    #[arg(long)]
    lan: bool,
    /// Serve under this path, for a proxy that passes it on, such as /club/games
    #[arg(long, value_name = "PATH", value_parser = base_path)]
    base_path: Option<String>,
    /// The address by which players reach this server through a proxy; invitations use it
    #[arg(long, value_name = "URL", value_parser = web_address)]
    public_url: Option<Uri>,
    /// Also offer the scenario files in this folder
    #[arg(long, value_name = "DIR")]
    scenarios: Option<PathBuf>,
    /// Ask for this key before making a table or using the Lab
    #[arg(long, env = "PARLOUR_KEY", hide_env_values = true, value_parser = key)]
    key: Option<String>,
    /// Say whose turn it is to this Discord, Slack or ntfy address
    #[arg(long, value_name = "URL", env = "PARLOUR_WEBHOOK", hide_env_values = true, value_parser = web_address)]
    webhook: Option<Uri>,
    /// The shape of its messages [default: by the address; plain text if that is unknown]
    #[arg(long, value_name = "SERVICE", requires = "webhook")]
    webhook_format: Option<Dialect>,
    /// Let each player have notices of their own through this ntfy server, such as https://ntfy.sh; any access token goes
    /// in PARLOUR_NTFY_TOKEN
    #[arg(long, value_name = "URL", env = "PARLOUR_NTFY", hide_env_values = true, value_parser = web_address)]
    ntfy: Option<Uri>,
    /// How long a table waits for someone before the webhook or ntfy says so
    #[arg(long, visible_alias = "notice-delay", value_name = "SECONDS", default_value_t = 60)]
    webhook_delay: u32,
    /// Offer Matrix seats played with the language model at this OpenAI-compatible address, which usually ends in /v1;
    /// any key goes in PARLOUR_MODEL_KEY
    #[arg(long, value_name = "URL", env = "PARLOUR_MODEL_URL", hide_env_values = true, value_parser = web_address, requires = "model")]
    model_url: Option<Uri>,
    /// The model's name at that address
    #[arg(long, value_name = "NAME", env = "PARLOUR_MODEL", requires = "model_url")]
    model: Option<String>,
    /// How long the model may take before the computer plays without it
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=3600))]
    model_timeout: u32,
    /// The most requests to send the model in a day; after them the computer plays without it [default: no limit]
    #[arg(long, value_name = "N", env = "PARLOUR_MODEL_CALLS")]
    model_calls: Option<usize>,
    /// Write the log as JSON lines
    #[arg(long)]
    log_json: bool,
    /// For tests: every table's dice follow from this number, so anyone who knows it can foresee them
    #[arg(long, value_name = "N", hide = true)]
    fixed_seed: Option<u64>,
    #[command(flatten)]
    budgets: Budgets,
}

fn base_path(text: &str) -> Result<String, String> {
    let parts: Vec<&str> = text.split('/').filter(|part| !part.is_empty()).collect();
    let plain =
        |part: &&str| !part.starts_with('.') && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~".contains(c));
    match parts.iter().all(plain) {
        true => Ok(parts.iter().map(|part| format!("/{part}")).collect()),
        false => Err("use letters, digits, - _ . ~ and /".to_owned()),
    }
}

fn key(text: &str) -> Result<String, String> {
    let fits = !text.is_empty() && text.trim() == text && text.chars().all(|c| c.is_ascii() && !c.is_control());
    fits.then(|| text.to_owned())
        .ok_or_else(|| "use ASCII letters, digits and punctuation, as it travels in a header".to_owned())
}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        let log = tracing_subscriber::fmt().with_writer(stderr).with_target(false).with_max_level(tracing::Level::INFO);
        if self.log_json {
            log.json().init()
        } else {
            log.init()
        }
        // Every connection is a file, and the usual allowance is 256 or 1,024.
        if let Err(error) = rlimit::increase_nofile_limit(limits::FILES) {
            tracing::warn!(%error, "the limit on open files could not be raised");
        }
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(self.serve());
        // The store is closed; a computer player's unfinished thought is not worth waiting for.
        runtime.shutdown_background();
        served
    }

    async fn serve(self) -> anyhow::Result<()> {
        let mut config = Config::default();
        config.scenarios = self.scenarios.as_deref().map(files::read_scenarios).transpose()?.unwrap_or_default();
        self.budgets.apply(&mut config, self.public_url.is_some() && self.key.is_none());
        let model = self.model()?;
        let ntfy = self.ntfy.as_ref().map(|url| Ntfy::new(url, self.notice_delay())).transpose()?;
        let folder = self.data.path()?;
        let store = Arc::new(Sqlite::open(&folder)?);
        let lan = self.listen()?;
        let stop = stop_signal()?;
        let mut platform = Platform::new(Arc::new(Tokio), store.clone());
        platform.model = model.map(|model| model as _);
        platform.courier = ntfy.map(|ntfy| ntfy as _);
        platform.network = Some(lan.clone());
        platform.notices = self.webhook().map(Webhook::start).transpose()?.map(|inlet| Arc::new(inlet) as _);

        let (here, base_path) = (lan.url(Ipv4Addr::LOCALHOST), self.base_path.unwrap_or_default());
        let public = self.public_url.as_ref().map(|url| public_address(url, &base_path));
        (config.address, config.base_path) = (public.clone(), base_path.clone());
        (config.key, config.fixed_seed) = (self.key, self.fixed_seed);
        let site = Site { base_path, public_url: self.public_url };
        let server = Server::new(Api::new(Host::open(platform, config).await?), site, Arc::clone(&lan));

        // A closed stdout must not stop the server.
        let say = |text: String| drop(stdout().write_all(text.as_bytes()));
        say(format!("Parlour is at {here}\n{}", invitation(public.as_deref(), &lan)));
        if public.is_none() {
            tokio::spawn(lan.follow(move |lan| say(invitation(None, lan))));
        }
        eprintln!("Games are kept in {}. Press Ctrl-C to stop.", folder.display());
        if !self.no_open && open::that_detached(&here).is_err() {
            eprintln!("No browser could be opened; go to the address above.");
        }
        http::listen(server, stop).await;
        store.close().await;
        tracing::info!("stopped");
        Ok(())
    }

    fn webhook(&self) -> Option<Webhook> {
        let url = self.webhook.as_ref()?;
        let dialect = self.webhook_format.unwrap_or_else(|| Dialect::of(url.host().unwrap_or_default()));
        Some(Webhook { url: url.clone(), dialect, delay: self.notice_delay() })
    }

    fn model(&self) -> anyhow::Result<Option<Arc<Model>>> {
        let Some((url, name)) = self.model_url.as_ref().zip(self.model.clone()) else { return Ok(None) };
        let endpoint = Endpoint::new(url, name, outbound::token_in(KEY_VARIABLE)?, self.model_calls)?;
        Ok(Some(Model::new(endpoint, Duration::from_secs(self.model_timeout.into()))))
    }

    fn notice_delay(&self) -> Duration {
        Duration::from_secs(self.webhook_delay.into())
    }

    fn listen(&self) -> anyhow::Result<Arc<Lan>> {
        match Lan::listen(self.lan, self.port, self.base_path.as_deref().unwrap_or_default()) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {} is in use; choose another with --port", self.port)
            }
            bound => bound.with_context(|| format!("cannot listen on port {}", self.port)),
        }
    }
}

/// The public address, with the base path if it has no path of its own.
fn public_address(url: &Uri, base_path: &str) -> String {
    let path = Some(url.path().trim_end_matches('/')).filter(|path| !path.is_empty()).unwrap_or(base_path);
    let authority = url.authority().map_or("", |authority| authority.as_str());
    format!("{}://{authority}{path}/", url.scheme_str().unwrap_or("http"))
}

/// How other devices join.
fn invitation(public: Option<&str>, lan: &Lan) -> String {
    match public.or(lan.address().as_deref()) {
        Some(address) if lan.is_open() => {
            let code: Result<String, _> = QrCode::new(address).map(|code| {
                // Explicit black on white scans whatever the terminal's own colours are.
                let lines = code.render::<Dense1x2>().build();
                let paint = std::io::IsTerminal::is_terminal(&stdout());
                lines
                    .lines()
                    .map(|line| if paint { format!("\x1b[30;107m{line}\x1b[0m\n") } else { format!("{line}\n") })
                    .collect()
            });
            let others = Some(lan.others().join(" or ")).filter(|others| public.is_none() && !others.is_empty());
            format!(
                "On a tablet or phone on this network, open {address} or scan this:\n{}{}",
                code.unwrap_or_default(),
                others.map(|others| format!("If that does not open, try {others}.\n")).unwrap_or_default()
            )
        }
        Some(address) => format!("Players reach it at {address}\n"),
        None if lan.is_open() => "This machine is on no network, so no other device can join.\n".to_owned(),
        None => "To play from a tablet or phone too, let other devices join from Invite, or start it with --lan.\n"
            .to_owned(),
    }
}

/// Completes on Ctrl-C, or SIGTERM where there is one.
fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(not(unix))]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    })
}
