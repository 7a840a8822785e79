//! Each person's own notices. They are stored in the commit that calls for them and struck off once delivered, so a crash
//! may repeat one but loses none. One that has stopped being true is withdrawn.

use std::{collections::BTreeMap, time::Duration};

use parlour_core::{dice::Digest, table::AnyTable};
use serde::{Deserialize, Serialize};

use super::{People, update};
use crate::access::{Holder, Keyring, Right};

/// The pause after a first failure, in milliseconds. It doubles up to [`LONGEST_PAUSE`].
const FIRST_PAUSE: u64 = 15_000;
const LONGEST_PAUSE: u64 = 3_600_000;
/// A letter is given up after this many tries, which take about a day.
const TRIES: u32 = 32;
/// A table's trial letters are this far apart, so that nobody can make the server flood its ntfy.
const TRIAL_GAP: u64 = 2000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outbox {
    subscribers: Vec<Subscriber>,
    /// When a trial letter last went.
    last_trial: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Subscriber {
    /// The SHA-256 of their token. They are forgotten when it stops working.
    pass: Digest,
    topic: String,
    since: u64,
    letters: BTreeMap<Kind, Dispatch>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Trial,
    Missed,
    Turn,
    Reminder,
    Approval,
    Over,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Dispatch {
    /// Tells one occasion for a letter of its kind from the next.
    occasion: u64,
    /// When to send it; none once it has gone.
    at: Option<u64>,
    tries: u32,
}

/// A letter whose time has come.
pub struct Posted {
    pub topic: String,
    pub text: String,
    kind: Kind,
    occasion: u64,
}

/// With no time zone to hand, a letter says how long is left.
fn time_left(milliseconds: u64) -> String {
    let minutes = milliseconds.div_ceil(60_000).max(1);
    match minutes {
        1 => "a minute".to_owned(),
        ..120 => format!("{minutes} minutes"),
        120..4320 => format!("{} hours", minutes / 60),
        _ => format!("{} days", minutes / 1440),
    }
}

impl Kind {
    /// The words are the same whatever a seat is asked, since a question may be a secret.
    fn text(self, left: Option<u64>) -> String {
        let words = match self {
            Self::Trial => "Your notices from this table will come here.",
            Self::Missed => "You missed the deadline, so your standing action was taken.",
            Self::Turn => "It is your turn.",
            Self::Reminder => "The table is still waiting for you.",
            Self::Approval => "Something is waiting for your approval.",
            Self::Over => "The game is over.",
        };
        match left.filter(|_| matches!(self, Self::Turn | Self::Reminder)) {
            Some(left) => format!("{words} You have {}.", time_left(left)),
            None => words.to_owned(),
        }
    }
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.subscribers.is_empty()
    }

    pub fn topic(&self, token: Digest) -> Option<&str> {
        self.subscribers.iter().find(|it| it.pass == token).map(|it| it.topic.as_str())
    }

    /// Gives a token a topic made of `random` unless it has one.
    pub fn subscribe(&mut self, pass: Digest, random: [u8; 16], now: u64) {
        if self.topic(pass).is_none() {
            let topic = format!("parlour-{}", hex::encode(random));
            self.subscribers.push(Subscriber { pass, topic, since: now, letters: BTreeMap::new() });
        }
    }

    /// Writes a subscriber a letter to try their topic with.
    pub fn write_trial(&mut self, pass: Digest, now: u64) {
        let trial = Dispatch { occasion: now, at: Some(now), tries: 0 };
        let own = self.subscribers.iter_mut().filter(|it| it.pass == pass);
        own.for_each(|it| it.letters.extend([(Kind::Trial, trial)]));
    }

    pub fn unsubscribe(&mut self, pass: Digest) {
        self.subscribers.retain(|it| it.pass != pass);
    }

    /// The same subscribers, for the table that follows.
    pub fn carried(&self) -> Self {
        let fresh = |it: &Subscriber| Subscriber { letters: BTreeMap::new(), ..it.clone() };
        Self { subscribers: self.subscribers.iter().map(fresh).collect(), ..*self }
    }

    fn next(&self) -> Option<(u64, Kind, &Subscriber)> {
        let earliest = |kind| if kind == Kind::Trial && self.last_trial > 0 { self.last_trial + TRIAL_GAP } else { 0 };
        let letters = self.subscribers.iter().flat_map(|to| to.letters.iter().map(move |letter| (letter, to)));
        let unsent = letters.filter_map(|((&kind, entry), to)| Some((entry.at?.max(earliest(kind)), kind, to)));
        unsent.min_by_key(|&(at, kind, _)| (at, kind))
    }

    /// When a letter is next to be sent.
    pub fn next_time(&self) -> Option<u64> {
        self.next().map(|(at, ..)| at)
    }

    /// Strikes a letter off, or if it `failed`, puts it off for at least that long.
    pub fn settle(&mut self, letter: &Posted, failed: Option<Duration>, now: u64) {
        if letter.kind == Kind::Trial {
            self.last_trial = now;
        }
        let to = self.subscribers.iter_mut().find(|it| it.topic == letter.topic);
        let entry = to.and_then(|to| to.letters.get_mut(&letter.kind)).filter(|it| it.occasion == letter.occasion);
        if let Some(entry) = entry {
            let pause = (FIRST_PAUSE << entry.tries.min(16)).min(LONGEST_PAUSE);
            entry.tries += 1;
            entry.at = failed.filter(|_| entry.tries < TRIES).map(|asked| now + pause.max(asked.as_millis() as u64));
        }
    }
}

impl People {
    fn holder(&self, table: &dyn AnyTable, keyring: &Keyring, pass: Digest) -> Option<Holder> {
        match self.roster.with_token(pass) {
            Some(member) => member.holder(self.roster.controls, table).ok(),
            None => keyring.holder(pass),
        }
    }

    /// Writes the letters that the table now calls for, and withdraws the rest. Every commit ends with it. A letter about
    /// waiting goes only after `delay`.
    pub fn write_letters(&mut self, table: &dyn AnyTable, keyring: &Keyring, now: u64, delay: Duration) {
        if self.outbox.is_empty() {
            return;
        }
        let (mut outbox, soon) = ((*self.outbox).clone(), now + delay.as_millis() as u64);
        let (over, stopped) = (table.outcome().is_some(), self.roster.controls.is_stopped());
        let knocking = !over && self.roster.members.iter().any(|it| !it.admitted || it.wants.is_some());
        outbox.subscribers.retain_mut(|to| {
            let Some(holder) = self.holder(table, keyring, to.pass) else { return false };
            let seat = holder.seat().ok();
            let excused = |seat: usize| stopped || self.is_absent(seat) || self.awaits_approval(table, seat);
            let asked = seat.is_some_and(|seat| table.prompt(seat).is_some() && !excused(seat));
            let missed = seat.and_then(|seat| self.clocks.missed.get(&seat)).filter(|&&at| at > to.since);
            let judging = knocking && holder.check(Right::Manage, table).is_ok()
                || self.held.iter().any(|held| held.is_for(holder, table));
            let wanted = [
                (Kind::Missed, missed.map(|&at| (at, now))),
                (Kind::Turn, asked.then(|| (table.turn().unwrap_or_default().0, soon))),
                (Kind::Reminder, seat.and_then(|seat| self.reminder(seat)).map(|at| (at, at))),
                (Kind::Approval, judging.then_some((0, soon))),
                (Kind::Over, over.then_some((0, soon))),
            ];
            for (kind, wanted) in wanted {
                let kept = to.letters.remove(&kind);
                to.letters.extend(wanted.map(|(occasion, at)| {
                    let new = Dispatch { occasion, at: Some(at), tries: 0 };
                    (kind, kept.filter(|kept| kept.occasion == occasion).unwrap_or(new))
                }));
            }
            true
        });
        update(&mut self.outbox, outbox);
    }

    /// The next letter to be sent.
    pub fn next_letter(&self, table: &dyn AnyTable, keyring: &Keyring, now: u64) -> Option<Posted> {
        let (_, kind, to) = self.outbox.next()?;
        let seat = self.holder(table, keyring, to.pass).and_then(|holder| holder.seat().ok());
        let timer = seat.and_then(|seat| table.prompt(seat)?.deadline);
        let deadline = timer.into_iter().chain(seat.and_then(|seat| self.deadline(seat))).min();
        let text = kind.text(deadline.map(|deadline| deadline.saturating_sub(now)));
        Some(Posted { topic: to.topic.clone(), text, kind, occasion: to.letters.get(&kind)?.occasion })
    }
}
