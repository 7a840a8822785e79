//! How dockets and arguments are filed, so that no rule or view has to go through them all.

use std::{
    any::Any,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Argument, Common, Docket, Mind, put};
use crate::v2::{
    ledger::{Filed, Ledger, Mark},
    wire::{Fate, Who},
};

/// A computer bears in mind the arguments of this turn and so many before it, up to [`RECENT_ARGUMENTS`] of them.
const RECENT_TURNS: u32 = 10;
const RECENT_ARGUMENTS: usize = 120;

const LIVE: u8 = 0;
const SECRET: u8 = 1;
const TURN: u8 = 2;

impl Filed for Docket {
    fn key(&self) -> u128 {
        self.number.into()
    }

    fn marks(&self) -> Vec<Mark> {
        let headings = [self.live.then_some((LIVE, 0)), self.secret.then_some((SECRET, 0)), Some((TURN, self.turn))];
        headings.into_iter().flatten().map(|it| (it.0, it.1, self.number.into())).collect()
    }
}

impl Common {
    pub fn docket(&self, number: u32) -> Option<&Docket> {
        self.dockets.get(number)
    }

    fn marked(&self, index: u8, heading: u32) -> impl Iterator<Item = &Docket> {
        self.dockets.marked((index, heading, 0)).filter_map(|number| self.dockets.get(number))
    }

    pub fn live(&self) -> impl Iterator<Item = &Docket> {
        self.marked(LIVE, 0)
    }

    pub fn made_in(&self, turn: u32) -> impl Iterator<Item = &Docket> {
        self.marked(TURN, turn)
    }

    /// The numbers of the arguments that were made in secret.
    pub fn secrets(&self) -> impl Iterator<Item = u32> {
        self.dockets.marked((SECRET, 0, 0)).map(|number| number as u32)
    }

    /// The number of the oldest argument that a computer bears in mind.
    fn first_recent(&self) -> u128 {
        let since = self.clock.turn.saturating_sub(RECENT_TURNS);
        let latest = self.dockets.iter().rev().take(RECENT_ARGUMENTS);
        latest.take_while(|it| it.turn >= since).last().map_or(u128::MAX, Filed::key)
    }

    /// The arguments that a computer bears in mind, oldest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &Docket> {
        self.dockets.between(self.first_recent(), u128::MAX)
    }
}

impl<'a> Mind<'a> {
    /// Those of the [recent](Common::recent) arguments that this seat may read, in no order.
    pub fn lately_read(&self) -> impl Iterator<Item = &'a Folder> {
        let first = self.common.first_recent();
        let [open, secret] = [&self.common.arguments, &self.private.arguments].map(|it| it.0.between(first, u128::MAX));
        let secret = secret.filter(|it| !self.common.is_open(it.number) && self.is_among_readers(it.number));
        open.filter(|it| it.parts[0].id.part == 0).chain(secret)
    }
}

/// What an argument can be looked up by.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// It is by the first player, and against the second.
    Against(Who, Who),
    /// It succeeded, citing this fact.
    BuiltOn(u32),
    /// It is a stage of any project.
    Projects,
    /// It is a stage of the project that this argument began.
    Project(u32),
}

impl Topic {
    fn mark(self, number: u32) -> Mark {
        let (index, heading) = match self {
            Self::Against(by, victim) => (0, u32::from(by.0) << 8 | u32::from(victim.0)),
            Self::BuiltOn(fact) => (1, fact),
            Self::Projects => (2, 0),
            Self::Project(of) => (3, of),
        };
        (index, heading, number.into())
    }
}

/// An argument and those under it.
pub(crate) struct Folder {
    pub number: u32,
    /// In order of id, and never empty.
    pub parts: Vec<Argument>,
    memos: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl Folder {
    /// The argument whose success, or outcome, is a fact.
    pub fn fact(&self) -> Option<&Argument> {
        self.parts.iter().find(|it| it.is_fact())
    }

    /// Something that is worked out from these arguments alone, and kept until they change. There is one of each type.
    pub fn memo<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let mut memos = self.memos.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = memos.iter().find(|it| it.is::<T>()).and_then(|it| Arc::clone(it).downcast().ok());
        kept.unwrap_or_else(|| {
            let made = Arc::new(make());
            memos.push(Arc::<T>::clone(&made));
            made
        })
    }
}

impl fmt::Debug for Folder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.fmt(out)
    }
}

impl PartialEq for Folder {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Filed for Folder {
    fn key(&self) -> u128 {
        self.number.into()
    }

    fn marks(&self) -> Vec<Mark> {
        let mut topics = Vec::new();
        for it in &self.parts {
            topics.extend(it.against.iter().map(|&victim| Topic::Against(it.by, victim)));
            topics
                .extend(it.plea.cites.iter().filter(|_| it.fate == Some(Fate::Succeeded)).map(|&n| Topic::BuiltOn(n)));
            topics.extend(it.rider.project.iter().flat_map(|project| [Topic::Projects, Topic::Project(project.of)]));
        }
        topics.into_iter().map(|topic| topic.mark(self.number)).collect()
    }
}

/// Arguments in order of id. They are stored as a plain list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Arguments(Ledger<Folder>);

impl Arguments {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Argument> {
        self.0.iter().flat_map(|folder| &folder.parts)
    }

    /// An argument and those under it.
    pub fn parts(&self, number: u32) -> &[Argument] {
        self.0.get(number).map_or(&[], |folder| &folder.parts)
    }

    /// The numbers, from `first`, under which some argument has this topic.
    pub fn on(&self, topic: Topic, first: u32) -> impl DoubleEndedIterator<Item = u32> {
        self.0.marked(topic.mark(first)).map(|number| number as u32)
    }

    /// The numbers under which anything differs.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = u32> {
        self.0.changes(&other.0).map(|folder| folder.number)
    }

    pub fn put(&mut self, argument: &Argument) {
        let mut parts = self.parts(argument.id.number).to_vec();
        put(&mut parts, argument, |it| it.id);
        self.0.put(Folder { number: argument.id.number, parts, memos: Mutex::default() });
    }
}

impl<'a> FromIterator<&'a Argument> for Arguments {
    fn from_iter<I: IntoIterator<Item = &'a Argument>>(list: I) -> Self {
        let mut arguments = Self::default();
        list.into_iter().for_each(|argument| arguments.put(argument));
        arguments
    }
}

impl Serialize for Arguments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Argument>::deserialize(deserializer)?.iter().collect())
    }
}

/// The players who have read a secret.
impl Filed for (u32, Vec<Who>) {
    fn key(&self) -> u128 {
        self.0.into()
    }
}
