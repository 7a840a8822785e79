//! One playing of a scenario: seats, prompts, logs, undo and real dice, for any game.
//!
//! A table changes only by absorbing a [`Step`]. A request is played on a copy of the truth, the step that it
//! yields is absorbed, and the caller stores it; opening a table absorbs the stored steps in the same way.

mod absorb;
mod acting;
mod any;
mod edition;
mod log_parts;
mod page;
mod patch;
mod rehearsal;
mod replay;
mod seating;
mod showing;
mod simulated;
mod viewer_log;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

pub use any::{AdviceJob, AnyTable, Damage, ModelJob};
use edition::Latest;
pub use edition::{Row, RowChange};
pub use log_parts::{LogCuts, LogPart};
pub use page::{LogEntry, Page, Prompt, Request, SeatInfo, Seen, TableAction, TableInfo, Viewer};
pub use replay::{Frames, LogReader, ReplayReader, frames, log, logged};
use seating::Seating;
use serde::{Deserialize, Serialize};
use viewer_log::ViewerLog;

use crate::{
    AddressedEvent, Game, Knowledge, Refusal, Roles, Status, consult::MODEL, dice::Digest, file::Choice, json::to_json,
    loading::Scenario,
};
pub use crate::{
    json::Json,
    step::{Cause, Change, Pending, SeatPlan, Sender, Setup, Step},
};

/// A step of the game `G`.
pub type StepOf<G> = Step<Vec<AddressedEvent<<G as Game>::Event>>>;

/// A game in play. Most of its methods are those of [`AnyTable`].
pub struct Table<G: Game> {
    scenario: Arc<Scenario<G>>,
    setup: Setup,
    kept: Kept<G::State, G::Keepsake>,
    /// The public's, then each seat's.
    minds: Vec<Mind<G::Knowledge>>,
}

/// What a snapshot holds.
#[derive(Clone, Serialize, Deserialize)]
struct Kept<S, K> {
    steps: u64,
    state: S,
    seating: Seating,
    /// The public's, then each seat's.
    books: Vec<ViewerLog>,
    /// The players' randomness so far.
    pool: Digest,
    /// The index of the next draw.
    draws: u64,
    pending: Option<Box<Pending>>,
    /// What undo leads back to, latest last, and the seat that may go there.
    earlier: VecDeque<K>,
    undoer: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<PublicClock>,
}

/// Whom the public has seen being timed, and since when. A seat's own deadline might betray a secret question.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct PublicClock {
    awaited: Roles,
    topic: u64,
    since: u64,
}

struct Mind<K> {
    roles: Roles,
    knowledge: K,
    /// The knowledge's status, unless real dice are awaited.
    status: Status,
    /// For connections that take patches: with pictures, and with links to them.
    latest: Mutex<[Option<Latest<K>>; 2]>,
}

impl<K> Mind<K> {
    fn new(roles: Roles, knowledge: K, status: Status) -> Self {
        Self { roles, knowledge, status, latest: Mutex::default() }
    }
}

/// The computer players that may take a seat.
fn levels<G: Game>(game: &G) -> Vec<Choice> {
    game.about().levels.into_iter().chain(G::CONSULTS.then_some(MODEL)).collect()
}

impl<G: Game> Table<G> {
    /// A table before its first step. Go on with [`begin`](AnyTable::begin), or with its stored steps.
    pub fn new(scenario: Arc<Scenario<G>>, setup: Setup) -> Result<Self, Refusal> {
        let state = scenario.game.opening();
        let levels = levels(&scenario.game);
        let seating = Seating::new(scenario.game.roles(&state), &setup.seats, setup.turn_seconds, &levels)?;
        let kept = Kept {
            steps: 0,
            state,
            books: vec![ViewerLog::default(); seating.seats.len() + 1],
            seating,
            pool: Digest::default(),
            draws: 0,
            pending: None,
            earlier: VecDeque::new(),
            undoer: 0,
            clock: None,
        };
        let mut table = Self { scenario, setup, kept, minds: Vec::new() };
        table.recall();
        Ok(table)
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.scenario.game
    }

    /// The truth, for tests and studies. [`AnyTable`], which is all that a server holds, has no such method.
    pub fn state(&self) -> &G::State {
        &self.kept.state
    }

    /// What a viewer knows.
    pub fn knowledge(&self, viewer: Viewer) -> &G::Knowledge {
        &self.minds[self.place(viewer)].knowledge
    }

    /// A viewer's place in `minds` and `books`. A seat that does not exist yet sees what the public does.
    fn place(&self, viewer: Viewer) -> usize {
        match viewer {
            Viewer::Seat(seat) if seat < self.kept.seating.seats.len() => seat + 1,
            _ => 0,
        }
    }

    fn roles_at(&self, place: usize) -> Roles {
        place.checked_sub(1).map_or(Roles::NONE, |seat| self.kept.seating.seats[seat].roles)
    }

    /// Picks up every viewer's knowledge from the truth.
    fn recall(&mut self) {
        let minds = (0..self.kept.books.len()).map(|place| {
            let roles = self.roles_at(place);
            let knowledge = self.game().knowledge(&self.kept.state, roles);
            let status = self.status(roles, &knowledge);
            Mind::new(roles, knowledge, status)
        });
        self.minds = minds.collect();
    }

    /// The real dice that are awaited, so far as `roles` may know.
    fn pending(&self, roles: Roles) -> Option<&Pending> {
        self.kept.pending.as_deref().filter(|pending| pending.is_known_to(roles))
    }

    fn status(&self, roles: Roles, knowledge: &G::Knowledge) -> Status {
        let Some(pending) = self.pending(roles) else { return knowledge.status() };
        let need = &pending.need;
        if roles.contains(need.by) {
            let dice = match (need.count, need.sides) {
                (1, 6) => "a die".to_owned(),
                (count, 6) => format!("{count} dice"),
                (count, sides) => format!("{count}d{sides}"),
            };
            let topic = u64::MAX - pending.entered.len() as u64;
            return Status::Asked { text: format!("Throw {dice} for {}.", need.purpose), topic };
        }
        Status::Waiting("Waiting for the dice to be thrown.".to_owned())
    }
}

/// The first release's name for [`AdviceJob`].
#[deprecated(note = "renamed to `AdviceJob`")]
pub type Thought = AdviceJob;

/// The first release's name for [`ModelJob`].
#[deprecated(note = "renamed to `ModelJob`")]
pub type Inquiry = ModelJob;
