//! A host on one thread, with a store in memory and a clock that moves only when it is told to.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    ops::Range,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_channel::oneshot;
use futures_executor::LocalPool;
use futures_util::{FutureExt, task::SpawnExt};
use parlour_core::{dice::Digest, table::Viewer};
use serde_json::{Value, json};

use crate::{
    Config, Courier, Failure, Host, Letter, Platform, Runtime, Task, Undelivered,
    access::Pass,
    api::{Api, Hello, Request, Session},
    runtime::lock,
    store::{Answer, Entry, Expiry, Number, Origin, Store, Write, day},
};

#[derive(Default)]
pub struct Machine(pub Mutex<Parts>);

#[derive(Default)]
pub struct Parts {
    now: u64,
    noise: Digest,
    spawned: Vec<Task<()>>,
    sleepers: Vec<(u64, oneshot::Sender<()>)>,
    pub tables: BTreeMap<Number, Stored>,
    /// While this is a list, writes wait in it.
    pub held: Option<Vec<oneshot::Sender<()>>>,
    /// Every try at a letter, with its time in seconds.
    pub letters: Vec<(u64, Letter)>,
    /// Whether those tries fail.
    pub post_is_down: bool,
    /// While this is a list, slow work waits in it for [`Rig::work_once`].
    pub slow: Option<VecDeque<Box<dyn FnOnce() + Send>>>,
    /// The milliseconds that pass at each look at the clock, so that long work can use up its time.
    pub tick: u64,
    /// The bytes of memory in use.
    pub memory: u64,
    /// How many steps have been asked for, a few at a time.
    pub steps_read: u64,
    /// How many tables have ever been made.
    made: Number,
    expiry: Option<Expiry>,
}

pub struct Stored {
    id: String,
    origin: Origin,
    pub steps: BTreeMap<u64, String>,
    pub snapshot: Option<(u64, String)>,
    pub log_parts: HashMap<(Viewer, u64), String>,
    passes: Vec<Pass>,
    documents: BTreeMap<String, String>,
    code: Option<String>,
    wake: Option<u64>,
    visited: u64,
}

impl Runtime for Machine {
    fn now(&self) -> u64 {
        let mut parts = lock(&self.0);
        parts.now += parts.tick;
        parts.now
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        let mut parts = lock(&self.0);
        parts.noise = parts.noise.commitment();
        bytes.copy_from_slice(&parts.noise.0[..bytes.len()]);
    }

    fn sleep(&self, duration: Duration) -> Task<()> {
        let ((wake, woken), until) = (oneshot::channel(), self.now() + duration.as_millis() as u64);
        lock(&self.0).sleepers.push((until, wake));
        Box::pin(woken.map(drop))
    }

    fn spawn(&self, task: Task<()>) {
        lock(&self.0).spawned.push(task);
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        let parts = &mut *lock(&self.0);
        match &mut parts.slow {
            Some(slow) => slow.push_back(work),
            None => parts.spawned.push(Box::pin(async { work() })),
        }
    }

    fn memory(&self) -> u64 {
        lock(&self.0).memory
    }

    fn cores(&self) -> usize {
        1
    }
}

impl Courier for Machine {
    fn address(&self) -> &str {
        "https://ntfy.test/"
    }

    fn delay(&self) -> Duration {
        Duration::from_secs(60)
    }

    fn deliver(self: Arc<Self>, letter: Letter) -> Task<Result<(), Undelivered>> {
        let (seconds, mut parts) = (self.now() / 1000, lock(&self.0));
        parts.letters.push((seconds, letter));
        let failure = parts.post_is_down.then(|| Undelivered { cause: "it is down".to_owned(), retry_after: None });
        Box::pin(async { failure.map_or(Ok(()), Err) })
    }
}

impl Machine {
    fn answer<T: Send + 'static>(&self, answer: impl FnOnce(&mut Parts) -> T) -> Answer<T> {
        let answer = answer(&mut lock(&self.0));
        Box::pin(async { Ok(answer) })
    }

    fn read<T: Send + 'static>(&self, table: Number, read: impl FnOnce(&Stored) -> T) -> Answer<T> {
        let found = lock(&self.0).tables.get(&table).map(read).ok_or(Failure::Missing("table"));
        Box::pin(async { found })
    }
}

impl Stored {
    fn append(&mut self, entry: Entry) {
        self.steps.extend((entry.total - entry.steps.len() as u64..).zip(entry.steps.into_iter().map(String::from)));
        self.snapshot = entry.snapshot.map(|snapshot| (entry.total, snapshot.into())).or(self.snapshot.take());
        self.log_parts.retain(|_, _| !entry.remade);
        self.log_parts.extend(entry.log_parts.into_iter().map(|part| ((part.viewer, part.number), part.entries)));
        self.passes.retain(|pass| Some(pass.holder) != entry.revoked);
        self.passes.extend(entry.passes);
        self.documents.extend(entry.documents);
        self.code = entry.code.unwrap_or(self.code.take());
        self.wake = entry.standing.map_or(self.wake, |(wake, _)| wake);
    }
}

impl Store for Machine {
    fn write(&self, write: Write) -> Answer<Number> {
        let (mut parts, (release, released)) = (lock(&self.0), oneshot::channel());
        let number = match write {
            Write::Create(new, entry) => {
                let (id, origin, number) = (new.id, new.origin, parts.made);
                parts.made += 1;
                let (steps, snapshot, log_parts, passes, documents, code, wake) = Default::default();
                let stored = Stored {
                    id,
                    origin,
                    steps,
                    snapshot,
                    log_parts,
                    passes,
                    documents,
                    code,
                    wake,
                    visited: day(new.created),
                };
                parts.tables.entry(number).or_insert(stored).append(entry);
                number
            }
            Write::Append(number, entry) => {
                parts.tables.get_mut(&number).map(|stored| stored.append(entry)).map_or(-1, |()| number)
            }
            Write::Delete(number) => parts.tables.remove(&number).map_or(-1, |_| number),
        };
        if let Some(held) = &mut parts.held {
            held.push(release);
        }
        Box::pin(released.map(move |_| Ok(number)))
    }

    fn number(&self, id: &str) -> Answer<Number> {
        let number = lock(&self.0).tables.iter().find(|(_, stored)| stored.id == id).map_or(-1, |(&number, _)| number);
        self.read(number, |_| number)
    }

    fn origin(&self, table: Number) -> Answer<Origin> {
        self.read(table, |stored| stored.origin.clone())
    }

    fn snapshot(&self, table: Number) -> Answer<Option<(u64, String)>> {
        self.read(table, |stored| stored.snapshot.clone())
    }

    fn steps(&self, table: Number, first: u64) -> Answer<Vec<String>> {
        self.read(table, |stored| stored.steps.range(first..).map(|(_, step)| step.clone()).collect())
    }

    fn some_steps(&self, table: Number, first: u64, count: u64) -> Answer<Vec<String>> {
        lock(&self.0).steps_read += count;
        self.read(table, |stored| stored.steps.range(first..first + count).map(|(_, step)| step.clone()).collect())
    }

    fn log_parts(&self, table: Number, viewer: Viewer, numbers: Range<u64>) -> Answer<Vec<String>> {
        self.read(table, |stored| numbers.filter_map(|it| stored.log_parts.get(&(viewer, it)).cloned()).collect())
    }

    fn passes(&self, table: Number) -> Answer<Vec<Pass>> {
        self.read(table, |stored| stored.passes.clone())
    }

    fn documents(&self, table: Number) -> Answer<Vec<(String, String)>> {
        self.read(table, |stored| stored.documents.clone().into_iter().collect())
    }

    fn with_code(&self, code: &str) -> Answer<String> {
        let number = lock(&self.0).tables.iter().find(|it| it.1.code.as_deref() == Some(code)).map_or(-1, |it| *it.0);
        self.read(number, |stored| stored.id.clone())
    }

    fn to_wake(&self) -> Answer<Vec<(String, Number, u64)>> {
        let parts = lock(&self.0);
        let waking = parts.tables.iter().filter_map(|(&number, it)| Some((it.id.clone(), number, it.wake?))).collect();
        Box::pin(async { Ok(waking) })
    }

    fn count(&self) -> Answer<u64> {
        self.answer(|parts| parts.tables.len() as u64)
    }

    fn size(&self) -> Answer<u64> {
        self.answer(|parts| parts.tables.values().flat_map(|it| it.steps.values()).map(|step| step.len() as u64).sum())
    }

    fn deleted(&self, tables: Vec<Number>) -> Answer<Vec<Number>> {
        self.answer(|parts| tables.into_iter().filter(|number| !parts.tables.contains_key(number)).collect())
    }

    fn note_visit(&self, table: Number, day: u64) -> Answer<()> {
        self.answer(|parts| parts.tables.get_mut(&table).into_iter().for_each(|stored| stored.visited = day))
    }

    fn unvisited(&self, day: u64) -> Answer<Vec<(String, Number)>> {
        self.answer(|parts| {
            parts.tables.iter().filter(|it| it.1.visited < day).map(|(&n, it)| (it.id.clone(), n)).collect()
        })
    }

    fn expiry(&self) -> Answer<Option<Expiry>> {
        self.answer(|parts| parts.expiry)
    }

    fn set_expiry(&self, expiry: Expiry) -> Answer<()> {
        self.answer(|parts| parts.expiry = Some(expiry))
    }
}

pub struct Rig {
    pub machine: Arc<Machine>,
    pub api: Arc<Api>,
    /// Where its requests come from.
    pub address: &'static str,
    pool: LocalPool,
}

/// A table's id and one of its tokens.
#[derive(Clone)]
pub struct Link(pub String, pub String);

pub fn link(made: &Value, token: &str) -> Link {
    Link(made["id"].as_str().unwrap().into(), made.pointer(token).and_then(Value::as_str).unwrap().into())
}

impl Rig {
    pub fn new(own_device: bool) -> Self {
        Self::with(Config { own_device, ..Config::default() })
    }

    pub fn with(config: Config) -> Self {
        Self::on(Arc::default(), config)
    }

    fn on(machine: Arc<Machine>, config: Config) -> Self {
        let platform = Platform { courier: Some(machine.clone()), ..Platform::new(machine.clone(), machine.clone()) };
        let host = futures_executor::block_on(Host::open(platform, config));
        Self { machine, api: Arc::new(Api::new(host.unwrap())), address: "", pool: LocalPool::new() }
    }

    /// Ends every task where it stands, and opens the store again.
    pub fn restart(&mut self) {
        self.restart_with(0, Config { own_device: self.api.host().config.own_device, ..Config::default() });
    }

    /// The same, after some seconds and with other choices.
    pub fn restart_with(&mut self, seconds: u64, config: Config) {
        self.settle();
        lock(&self.machine.0).now += 1000 * seconds;
        *self = Self::on(Arc::clone(&self.machine), config);
    }

    /// Does the oldest piece of [slow](Parts::slow) work.
    pub fn work_once(&mut self) {
        let work = lock(&self.machine.0).slow.as_mut().and_then(VecDeque::pop_front);
        work.expect("some work is waiting")();
        self.settle();
    }

    /// How many steps are stored of the table that was made in this place, counting from 0.
    pub fn steps(&self, table: Number) -> usize {
        lock(&self.machine.0).tables[&table].steps.len()
    }

    /// Opens a socket, and takes its first page.
    pub fn listen(&mut self, Link(id, token): &Link) -> Session {
        let (host, id, hello) = (Arc::clone(self.api.host()), id.clone(), Hello::of(token));
        let mut opened = self.start(async move {
            let mut session = Session::open(&host, &id, hello).await.unwrap();
            session.update().await.unwrap();
            session
        });
        opened.try_recv().unwrap().unwrap()
    }

    /// Runs every task until all are waiting.
    pub fn settle(&mut self) {
        loop {
            self.pool.run_until_stalled();
            let spawned = std::mem::take(&mut lock(&self.machine.0).spawned);
            if spawned.is_empty() {
                return;
            }
            spawned.into_iter().for_each(|task| self.pool.spawner().spawn(task).unwrap());
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.settle();
        let mut parts = lock(&self.machine.0);
        let now = parts.now + 1000 * seconds;
        parts.now = now;
        parts.sleepers.retain(|&(until, _)| until > now);
        drop(parts);
        self.settle();
    }

    /// Starts a task, and gives the place where its result will be.
    pub fn start<T: Send + 'static>(&mut self, task: impl Future<Output = T> + Send + 'static) -> oneshot::Receiver<T> {
        let (sender, result) = oneshot::channel();
        self.machine.spawn(Box::pin(task.map(|value| drop(sender.send(value)))));
        self.settle();
        result
    }

    pub fn begin(&mut self, line: &str, link: Option<&Link>, body: &Value) -> oneshot::Receiver<(u16, Value)> {
        let (method, route) = line.split_once(' ').unwrap_or((line, ""));
        let target = link.map_or(format!("/api{route}"), |Link(id, _)| format!("/api/tables/{id}{route}"));
        let (mut request, api) = (Request::new(method, &target, body.to_string().into()), Arc::clone(&self.api));
        request.address = self.address.to_owned();
        request.token = link.map(|Link(_, token)| token.clone());
        self.start(async move {
            let response = api.answer(request).await;
            (response.status, serde_json::from_str(&response.body).unwrap())
        })
    }

    pub fn call(&mut self, line: &str, link: Option<&Link>, body: &Value) -> (u16, Value) {
        self.begin(line, link, body).try_recv().unwrap().expect("the request is answered at once")
    }

    #[track_caller]
    pub fn ok(&mut self, line: &str, link: Option<&Link>, body: &Value) -> Value {
        done(self.call(line, link, body))
    }

    #[track_caller]
    pub fn get(&mut self, link: &Link, route: &str) -> Value {
        self.ok(&format!("GET {route}"), Some(link), &Value::Null)
    }

    /// The request that answers a seat's prompt.
    pub fn request(&mut self, link: &Link, action: Value) -> Value {
        let page = self.get(link, "");
        json!({ "prompt": page["prompt"]["id"], "key": format!("{}", page["version"]), "action": action })
    }

    pub fn act(&mut self, link: &Link, action: Value) -> (u16, Value) {
        let request = self.request(link, action);
        self.call("POST /actions", Some(link), &request)
    }

    /// Follows the hints of a table's people until nobody is asked, for at most `count` actions.
    pub fn follow_hints(&mut self, made: &Value, count: usize) {
        let seats = made["seats"].as_array().unwrap().iter().enumerate().filter(|(_, seat)| seat["token"].is_string());
        let links: Vec<Link> = seats.map(|(n, _)| link(made, &format!("/seats/{n}/token"))).collect();
        for key in 0..count {
            let mut hints = links.iter().map(|link| (link, self.call("GET /hint", Some(link), &Value::Null)));
            let Some((link, (_, hint))) = hints.find(|(_, (status, _))| *status == 200) else { return };
            let key = format!("{} {} {key}", link.1, hint["prompt"]);
            self.ok(
                "POST /actions",
                Some(link),
                &json!({ "prompt": hint["prompt"], "key": key, "action": hint["action"] }),
            );
        }
    }
}

#[track_caller]
pub fn done((status, reply): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{reply}");
    reply
}

#[track_caller]
pub fn refused((status, reply): (u16, Value), wanted: u16, cause: &str) {
    assert!(status == wanted && reply["error"].as_str().is_some_and(|it| it.contains(cause)), "{status} {reply}");
}
