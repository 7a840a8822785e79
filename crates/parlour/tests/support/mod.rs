//! Runs the real binary, and speaks to it as a client would. Under `scripts/test-offline`, [`Server::start`] runs the
//! offline edition's host in its place.
#![allow(dead_code, clippy::unwrap_used, reason = "each test program uses a part of this, and fails by panicking")]

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    sync::atomic::{AtomicU64, Ordering},
    thread::sleep,
    time::{Duration, Instant, UNIX_EPOCH},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

pub const BINARY: &str = env!("CARGO_BIN_EXE_parlour");
/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Both hosts take this, so that a test meets the same dice each time.
const SEED: [&str; 2] = ["--fixed-seed", "1755"];

/// The binary that was built with the tests, or the one that `PARLOUR_BIN` names.
fn program() -> Command {
    Command::new(std::env::var_os("PARLOUR_BIN").unwrap_or(BINARY.into()))
}

/// Runs a command to its end.
pub fn parlour(arguments: &[&str]) -> Output {
    program().args(arguments).stdin(Stdio::null()).output().unwrap()
}

/// The binary, with room for only so many blocks in a file. It is `killed` for writing more, or else the write fails.
pub fn cramped(blocks: u64, killed: bool) -> Command {
    let (mut shell, signal) = (Command::new("sh"), if killed { "ulimit -c 0" } else { "trap '' XFSZ" });
    shell.args(["-c", &format!("{signal}; ulimit -f {blocks}; exec \"$0\" \"$@\""), BINARY]);
    shell
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Polls until `check` gives something.
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

/// Unlike any from another run, since a frozen table remembers its keys.
pub fn fresh_key() -> String {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    format!("{}-{}", now() / 1000, NEXT.fetch_add(1, Ordering::Relaxed))
}

pub struct Server {
    pub child: Child,
    pub client: Client,
    /// The lines that it printed at the start.
    pub greeting: BufReader<std::process::ChildStdout>,
    folder: TempDir,
    /// What it is started with.
    pub arguments: Vec<String>,
}

impl Server {
    /// The host under test.
    pub fn start() -> Self {
        Self::either(&SEED)
    }

    /// The host under test, with dice as users have them.
    pub fn unseeded() -> Self {
        Self::either(&[])
    }

    fn either(arguments: &[&str]) -> Self {
        let Some(bridge) = std::env::var_os("PARLOUR_BRIDGE") else {
            return Self::binary(tempfile::tempdir().unwrap(), arguments);
        };
        let (folder, mut node) = (tempfile::tempdir().unwrap(), Command::new("node"));
        node.arg(bridge).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = node.stderr(File::create(folder.path().join("log")).unwrap()).spawn().unwrap();
        let mut greeting = BufReader::new(child.stdout.take().unwrap());
        Self { client: greeted(&mut greeting, folder.path()), child, greeting, folder, arguments: Vec::new() }
    }

    /// Gives a command to the offline edition's bridge, if that is what is running.
    fn tell_bridge(&mut self, command: &str) -> bool {
        self.child.stdin.as_mut().is_some_and(|stdin| writeln!(stdin, "{command}").is_ok())
    }

    pub fn with(arguments: &[&str]) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), arguments)
    }

    /// Serves `folder`'s `data`.
    pub fn in_folder(folder: TempDir, arguments: &[&str]) -> Self {
        Self::binary(folder, &[&SEED, arguments].concat())
    }

    fn binary(folder: TempDir, arguments: &[&str]) -> Self {
        let arguments: Vec<String> = arguments.iter().map(ToString::to_string).collect();
        let (child, client, greeting) = spawn(program(), folder.path(), &arguments);
        Self { child, client, greeting, folder, arguments }
    }

    /// Sends SIGKILL.
    pub fn kill(&mut self) {
        if !self.tell_bridge("crash") {
            self.child.kill().ok();
            self.child.wait().unwrap();
        }
    }

    pub fn restart(&mut self) {
        if self.child.stdin.is_none() {
            return self.restart_as(program());
        }
        self.tell_bridge("restart");
        self.client = greeted(&mut self.greeting, self.folder.path());
    }

    pub fn restart_as(&mut self, command: Command) {
        self.kill();
        (self.child, self.client, self.greeting) = spawn(command, self.folder.path(), &self.arguments);
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(PathBuf::from(self.path("data")).join("parlour.db")).unwrap()
    }

    /// Counts the `rows` of a table in its database, which may have a `WHERE`.
    pub fn count(&self, rows: &str) -> i64 {
        self.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
    }

    /// Runs a command on its data.
    pub fn beside(&self, arguments: &[&str]) -> Output {
        parlour(&[arguments, &["--data", &self.path("data")]].concat())
    }

    /// What a command says of a record, on stdout if it succeeds and else on stderr; and any warning beside a success.
    pub fn on_record(&self, arguments: &[&str], record: &impl ToString) -> (Result<String, String>, String) {
        fs::write(self.path("record.json"), record.to_string()).unwrap();
        let Output { status, stdout, stderr } = parlour(&[arguments, &[&self.path("record.json")]].concat());
        (if status.success() { Ok(text(&stdout)) } else { Err(text(&stderr)) }, text(&stderr))
    }

    /// Everything that it has written to stderr.
    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }
}

fn spawn(
    mut command: Command,
    folder: &Path,
    arguments: &[String],
) -> (Child, Client, BufReader<std::process::ChildStdout>) {
    let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
    command.args(["serve", "--no-open", "--port", "0", "--data"]).arg(folder.join("data")).args(arguments);
    for setting in ["KEY", "WEBHOOK", "NTFY", "MODEL_URL", "MODEL", "MODEL_CALLS"] {
        command.env_remove(format!("PARLOUR_{setting}"));
    }
    let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut greeting = BufReader::new(child.stdout.take().unwrap());
    (child, greeted(&mut greeting, folder), greeting)
}

fn greeted(greeting: &mut impl BufRead, folder: &Path) -> Client {
    let mut line = String::new();
    greeting.read_line(&mut line).unwrap();
    let url = line.trim().strip_prefix("Parlour is at ");
    Client::of(url.unwrap_or_else(|| panic!("it did not start: {:?}", fs::read_to_string(folder.join("log")))))
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.stdin = None;
        self.kill();
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

#[derive(Clone)]
pub struct Client {
    /// Ends in a slash.
    pub url: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json
    }

    /// Asserts a failure whose body mentions `cause`.
    #[track_caller]
    pub fn fails(self, status: u16, cause: &str) -> Value {
        assert!(
            self.status == status && self.text.contains(cause),
            "wanted {status} with {cause:?}, got {} {:.600}",
            self.status,
            self.text
        );
        self.json
    }
}

/// One token at one table.
#[derive(Clone, Debug)]
pub struct Link {
    pub id: String,
    pub token: String,
}

impl Link {
    /// From a reply that has an `id` and a `token`.
    pub fn of(reply: &Value) -> Self {
        Self { id: reply["id"].as_str().unwrap().to_owned(), token: reply["token"].as_str().unwrap().to_owned() }
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub host: Link,
    pub watch: Link,
    /// The seats that people hold, with their names.
    pub seats: Vec<(String, Link)>,
}

impl Table {
    pub fn from(made: &Value) -> Self {
        let link =
            |token: &Value| Some(Link { id: made["id"].as_str()?.to_owned(), token: token.as_str()?.to_owned() });
        let seats = made["seats"].as_array().unwrap().iter();
        let seats = seats.filter_map(|seat| Some((seat["name"].as_str()?.to_owned(), link(&seat["token"])?)));
        Self { host: link(&made["host"]).unwrap(), watch: link(&made["watch"]).unwrap(), seats: seats.collect() }
    }

    pub fn seat(&self, name: &str) -> &Link {
        &self.seats.iter().find(|(other, _)| other == name).unwrap().1
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.seats.iter().map(|(_, link)| link).chain([&self.watch])
    }
}

impl Client {
    pub fn of(url: &str) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        Self { url: url.to_owned(), agent: config.timeout_global(Some(PATIENCE)).build().new_agent() }
    }

    /// `127.0.0.1:port`.
    pub fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }

    pub fn attempt(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let (head, mut body) = self.agent.run(request.body(body)?)?.into_parts();
        let text = text(&body.with_config().limit(1 << 30).read_to_vec()?);
        let json = serde_json::from_str(&text).unwrap_or_default();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, text, json })
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        self.attempt(method, path, headers, body).unwrap()
    }

    /// Gets a path that belongs to no table.
    pub fn fetch(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    /// Posts to one.
    pub fn submit(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }

    /// The address that invitations use, or null.
    pub fn invitation(&self) -> Value {
        self.fetch("api/server").ok()["address"].take()
    }

    pub fn attempt_at(&self, link: &Link, method: &str, route: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        let bearer = format!("Bearer {}", link.token);
        self.attempt(method, &format!("api/tables/{}{route}", link.id), &[("authorization", &bearer)], body)
    }

    pub fn get(&self, link: &Link, route: &str) -> Reply {
        self.attempt_at(link, "GET", route, b"").unwrap()
    }

    pub fn post(&self, link: &Link, route: &str, body: &Value) -> Reply {
        self.attempt_at(link, "POST", route, body.to_string().as_bytes()).unwrap()
    }

    pub fn delete(&self, link: &Link) -> Reply {
        self.attempt_at(link, "DELETE", "", b"").unwrap()
    }

    pub fn create(&self, body: &Value) -> Reply {
        self.submit("api/tables", body)
    }

    #[track_caller]
    pub fn table(&self, body: Value) -> Table {
        Table::from(&self.create(&body).ok())
    }

    pub fn battle(&self) -> Table {
        self.table(json!({ "scenario": "nutcracker" }))
    }

    #[track_caller]
    pub fn page(&self, link: &Link) -> Value {
        self.get(link, "").ok()
    }

    pub fn pages(&self, table: &Table) -> Vec<Value> {
        table.links().map(|link| self.page(link)).collect()
    }

    /// Answers the seat's present prompt.
    pub fn act(&self, link: &Link, action: Value) -> Reply {
        self.post(
            link,
            "/actions",
            &json!({ "prompt": self.page(link)["prompt"]["id"], "key": fresh_key(), "action": action }),
        )
    }

    /// A seat that is asked, and the request that follows its hint.
    pub fn hinted<'a>(&self, table: &'a Table) -> Option<(&'a Link, Value)> {
        table.seats.iter().find_map(|(_, link)| {
            let hint = Some(self.get(link, "/hint")).filter(|hint| hint.status != 409)?.ok();
            Some((link, json!({ "prompt": hint["prompt"], "key": fresh_key(), "action": hint["action"], "entropy": fresh_key() })))
        })
    }

    /// Follows up to `count` hints, at a table with no computer seats.
    pub fn follow_hints(&self, table: &Table, count: usize) {
        for (link, request) in std::iter::from_fn(|| self.hinted(table)).take(count) {
            self.post(link, "/actions", &request).ok();
        }
    }

    /// Follows hints to the end, and gives the result.
    pub fn finish(&self, table: &Table) -> Value {
        eventually("the game's end", || {
            self.follow_hints(table, 2000);
            Some(self.page(&table.watch)["result"].take()).filter(|result| !result.is_null())
        })
    }

    /// Opens a socket and says hello.
    pub fn socket(&self, link: &Link) -> Socket {
        self.socket_saying(link, &json!({ "token": link.token }))
    }

    pub fn socket_saying(&self, link: &Link, hello: &Value) -> Socket {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("{}api/tables/{}/live", self.url.replacen("http", "ws", 1), link.id);
        let mut socket = Socket(tungstenite::client(url, stream).unwrap().0);
        socket.send(hello);
        socket
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, message: &Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    /// The next message. `pong` comes as a string, and the end as `{"closed": code}`.
    pub fn next(&mut self) -> Value {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return serde_json::from_str(&text).unwrap_or_else(|_| text.as_str().into()),
                Message::Close(frame) => return json!({ "closed": frame.map(|frame| u16::from(frame.code)) }),
                _ => {}
            }
        }
    }

    /// Everything that has been pushed so far.
    pub fn drain(&mut self) -> Vec<Value> {
        self.0.send("ping".into()).unwrap();
        std::iter::repeat_with(|| self.next()).take_while(|message| message != "pong").collect()
    }

    /// Reads on to the end, and gives the close code.
    pub fn close_code(&mut self) -> u64 {
        std::iter::repeat_with(|| self.next()).find_map(|message| message["closed"].as_u64()).unwrap()
    }
}
