//! The people at a table: its door and members, their teams, and the host's controls.
//!
//! None of this is a step of the game. It is stored beside the steps as a few small documents, in the same commits.
//! The offline edition has no members, and keeps only the roster, which names the next table.

pub mod code;
mod hidden;
mod holding;
mod merge;
mod name;
mod outbox;
mod post;
mod roster;
mod seating;
mod sending;
mod team;
mod view;
mod words;

use std::{collections::BTreeMap, fmt::Display, sync::Arc};

pub use hidden::{Hidden, Screen, is_blotted, said};
use holding::Held;
use outbox::Outbox;
use parlour_core::{OFFLINE, table::Damage};
use post::{Clocks, Schedule};
pub use post::{ScheduleChange, StandingAction};
pub use roster::{Controls, ControlsChange, Door, Member, MemberId, Next, PrivateTalk, Roster};
pub use seating::is_for_members;
use serde::Serialize;
pub use team::Work;
use team::{Remark, Team};
pub use view::PeopleView;
pub use words::typed;

/// A part is changed through [`Arc::make_mut`], so comparing pointers with an earlier copy finds what to store.
#[derive(Clone, Default)]
pub struct People {
    pub roster: Arc<Roster>,
    pub hidden: Arc<Hidden>,
    held: Arc<Vec<Held>>,
    /// By seat.
    teams: BTreeMap<usize, Arc<Team>>,
    /// By seat.
    talk: BTreeMap<usize, Arc<Vec<Remark>>>,
    /// It outlasts a member who is removed.
    pub work: BTreeMap<MemberId, Arc<Work>>,
    schedule: Arc<Option<Schedule>>,
    clocks: Arc<Clocks>,
    pub outbox: Arc<Outbox>,
}

/// The part with this key, to be changed.
fn part<K: Ord, T: Clone + Default>(parts: &mut BTreeMap<K, Arc<T>>, key: K) -> &mut T {
    Arc::make_mut(parts.entry(key).or_default())
}

/// Replaces a part only if it differs, so that it is stored only then.
fn update<T: PartialEq>(part: &mut Arc<T>, new: T) {
    if **part != new {
        *part = Arc::new(new);
    }
}

fn document<T: Serialize>(name: impl Display, now: &Arc<T>, before: Option<&Arc<T>>) -> Option<(String, String)> {
    let changed = before.is_none_or(|before| !Arc::ptr_eq(now, before));
    changed.then(|| (name.to_string(), serde_json::to_string(&**now).expect("plain data is JSON")))
}

impl People {
    /// Reads a table's documents.
    pub fn read(documents: &[(String, String)]) -> Result<Self, Damage> {
        let mut people = Self::default();
        for (name, body) in documents {
            let (kind, number) = name.split_once('/').unwrap_or((name, "0"));
            let unknown = || Damage(format!("it has a document called {name}"));
            let number: u32 = number.parse().map_err(|_| unknown())?;
            match kind {
                "roster" => people.roster = Arc::new(serde_json::from_str(body)?),
                _ if OFFLINE => return Err(unknown()),
                "hidden" => people.hidden = Arc::new(serde_json::from_str(body)?),
                "held" => people.held = Arc::new(serde_json::from_str(body)?),
                "schedule" => people.schedule = Arc::new(serde_json::from_str(body)?),
                "clocks" => people.clocks = Arc::new(serde_json::from_str(body)?),
                "outbox" => people.outbox = Arc::new(serde_json::from_str(body)?),
                "team" => *part(&mut people.teams, number as usize) = serde_json::from_str(body)?,
                "talk" => *part(&mut people.talk, number as usize) = serde_json::from_str(body)?,
                "work" => *part(&mut people.work, number) = serde_json::from_str(body)?,
                _ => return Err(unknown()),
            }
        }
        Ok(people)
    }

    /// The documents that have changed since this was cloned as `stored`.
    pub fn changes(&self, stored: &Self) -> Vec<(String, String)> {
        let roster = document("roster", &self.roster, Some(&stored.roster));
        if OFFLINE {
            return Vec::from_iter(roster);
        }
        let whole = [
            roster,
            document("hidden", &self.hidden, Some(&stored.hidden)),
            document("held", &self.held, Some(&stored.held)),
            document("schedule", &self.schedule, Some(&stored.schedule)),
            document("clocks", &self.clocks, Some(&stored.clocks)),
            document("outbox", &self.outbox, Some(&stored.outbox)),
        ];
        let teams = self.teams.iter().map(|(n, team)| document(format_args!("team/{n}"), team, stored.teams.get(n)));
        let talk = self.talk.iter().map(|(n, talk)| document(format_args!("talk/{n}"), talk, stored.talk.get(n)));
        let work = self.work.iter().map(|(n, work)| document(format_args!("work/{n}"), work, stored.work.get(n)));
        whole.into_iter().chain(teams).chain(talk).chain(work).flatten().collect()
    }

    /// What gives the table that follows this one's schedule and subscribers, if there are any.
    pub fn post_for_next(&self) -> Option<impl FnOnce(&mut Self) + use<>> {
        let parts = (Arc::clone(&self.schedule), Arc::new(self.outbox.carried()));
        (self.schedule.is_some() || !self.outbox.is_empty())
            .then_some(move |next: &mut Self| (next.schedule, next.outbox) = parts)
    }

    pub fn roster_mut(&mut self) -> &mut Roster {
        Arc::make_mut(&mut self.roster)
    }
}
