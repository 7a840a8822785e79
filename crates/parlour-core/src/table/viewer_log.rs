//! The counters and recent log that a table keeps for each viewer. Each counts only what that viewer can see.

use std::{collections::VecDeque, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{LogEntry, to_json};
use crate::{Fault, Line, Refusal, Secrets};

/// How many log entries stay in memory, beside those of the latest step.
const RECENT: usize = 30;
/// How many of a seat's keys are remembered. An older resend is refused by its prompt id, unless it needs none.
const KEYS: usize = 64;

/// The entries that one step gave the last viewer, with their JSON.
pub(super) type Written<D> = Vec<(LogEntry<D>, Arc<RawValue>)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct ViewerLog {
    pub version: u64,
    pub prompt_id: u64,
    /// When the present question was first put.
    pub asked_at: u64,
    /// How many entries the log has ever had.
    pub entries: u64,
    recent: VecDeque<Arc<RawValue>>,
    keys: VecDeque<(u64, u32)>,
    /// Why the seat's last action cannot be undone.
    pub stands: Option<String>,
    #[serde(default = "unrecorded")]
    pub secrets: Secrets,
}

/// The first release's snapshots do not say what a seat has learned, so the worst is assumed.
fn unrecorded() -> Secrets {
    Secrets::Learned
}

impl ViewerLog {
    /// A new seat's book: it has seen what the public has.
    pub fn after(public: &Self) -> Self {
        Self { version: public.version, entries: public.entries, recent: public.recent.clone(), ..Self::default() }
    }

    /// Starts a new version of the viewer's page.
    pub fn turn_page(&mut self) {
        self.version += 1;
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    fn entry<D>(&mut self, at: u64, Line { text, rule, detail }: Line<D>, notice: Option<bool>) -> LogEntry<D> {
        self.entries += 1;
        LogEntry { id: self.entries, version: self.version, at, text, rule, detail, notice }
    }

    /// Writes a step's lines. Where another viewer has just had the same entry, its JSON is shared.
    pub fn write<D: PartialEq + Serialize>(&mut self, at: u64, lines: Vec<Line<D>>, written: &mut Written<D>) {
        for (n, line) in lines.into_iter().enumerate() {
            let entry = self.entry(at, line, None);
            if written.get(n).is_none_or(|(other, _)| *other != entry) {
                let json = to_json(&entry).into();
                written.truncate(n);
                written.push((entry, json));
            }
            self.recent.push_back(Arc::clone(&written[n].1));
        }
    }

    /// News that is `passing` is marked as a notice, which a page may leave out of the story.
    pub fn announce(&mut self, at: u64, text: String, passing: bool) {
        let entry = self.entry::<()>(at, Line { text, rule: None, detail: None }, passing.then_some(true));
        self.recent.push_back(to_json(&entry).into());
    }

    /// The entries after the first `seen`, so far as they are still in memory.
    pub fn since(&self, seen: u64) -> impl Iterator<Item = &RawValue> {
        let fresh = usize::try_from(self.entries.saturating_sub(seen)).unwrap_or(usize::MAX);
        self.recent.iter().skip(self.recent.len().saturating_sub(fresh)).map(|entry| &**entry)
    }

    pub fn remember(&mut self, key: (u64, u32)) {
        self.keys.truncate(KEYS - 1);
        self.keys.push_front(key);
    }

    /// Whether this request has been acted on already.
    pub fn is_resend(&self, (key, action): (u64, u32)) -> Result<bool, Refusal> {
        match self.keys.iter().find(|earlier| earlier.0 == key) {
            Some(earlier) if earlier.1 != action => {
                let refusal =
                    Refusal::new(Fault::Untimely, "This key was used for a different action. Send a new key.");
                Err(Refusal { field: Some("key".into()), ..refusal })
            }
            earlier => Ok(earlier.is_some()),
        }
    }
}
