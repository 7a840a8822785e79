//! What is kept: by everyone, by each seat, and by nobody but the rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Argument, Arguments, Belief, Beliefs, Board, Change, Clock, Copied, Dealings, Docket, Happened, Ids, Key, Notes,
    Petition, Player, Plea, Remark, Slot, is_default,
};
use crate::v2::{
    ledger::Ledger,
    scenario::{Paper, PublicScenario, Script},
    wire::{ArgumentId, Ending, Manner, Narrations, OnClash, Phase, Text, Who},
};

/// The whole truth of a Matrix table, with what each seat knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) common: Common,
    /// Indexed by [`Who`].
    pub(crate) private: Vec<Private>,
    /// The last key or stamp used. Secrets advance it, so no seat is told.
    pub(crate) counter: u32,
    pub(crate) last_ruling: Option<Box<LastRuling>>,
    /// How things stood when that ruling was made, if it settled an argument.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) after_throw: Option<Box<Checkpoint>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) practice: Option<Box<Checkpoint>>,
}

/// What the whole table has heard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Common {
    pub clock: Clock,
    pub players: Vec<Player>,
    pub board: Board,
    /// The ids of cards added in play.
    pub ids: Ids,
    pub dockets: Ledger<Docket>,
    pub arguments: Arguments,
    pub ending: Option<Ending>,
    /// The private papers, once the game is over.
    pub papers: Vec<Paper>,
    /// Every deal, once the game is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dealings: Arc<Dealings>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
}

/// How many of its own replies a seat remembers.
const REPLIES: usize = 40;

/// What one seat has heard and the table has not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Private {
    pub beliefs: Beliefs,
    /// This seat's own ids for cards that the table has not seen.
    pub ids: Ids,
    pub arguments: Arguments,
    pub papers: Vec<Paper>,
    /// The free moves used in turn `moved_turn`: the character, and whether it moved unseen.
    pub moved: Vec<(Key, bool)>,
    pub moved_turn: u32,
    /// Those of them that may be taken back, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub footsteps: Vec<Footstep>,
    pub written: Vec<(Who, Plea)>,
    pub petitions: Vec<Petition>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
    pub votes: Vec<(ArgumentId, u8)>,
    /// The arguments that happen anyway if they clash with the truth (M10d).
    pub overrides: Vec<ArgumentId>,
    pub readers: Ledger<(u32, Vec<Who>)>,
    pub last_ruling_words: Option<String>,
    /// What the authors of unsettled arguments believe, from which clashes are seen (M10d).
    pub author_beliefs: Vec<(Who, Beliefs)>,
    /// What each player's last [`Revision`](super::Revision) led to, in seat order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub revised: Vec<(Who, Beliefs)>,
    pub foretold: Vec<(ArgumentId, Narrations)>,
    pub dealings: Arc<Dealings>,
    /// At most one from each player.
    pub remarks: Vec<Remark>,
    /// This seat's latest replies, so that a computer need not repeat itself.
    pub replies: Vec<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub script: Script,
    #[serde(skip_serializing_if = "is_default")]
    pub released: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub pledges: Vec<(Who, Who)>,
}

/// Who hears something. The referee always does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Circle {
    All,
    Only(Vec<Who>),
}

/// The referee's last ruling, and how to make up for it (M11).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastRuling {
    pub ruled: Ruled,
    /// Who heard of it.
    pub circle: Circle,
    pub remedy: Remedy,
}

/// The table at some moment, to which it can be put back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub clock: Clock,
    pub players: Vec<Player>,
    pub board: Board,
    /// Indexed by [`Who`].
    pub beliefs: Vec<Beliefs>,
    /// How many arguments had been made.
    pub dockets: u32,
    pub released: Vec<usize>,
    pub pledges: Vec<(Who, Who)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ruled {
    /// An argument was rated, sent back or given an outcome, and stood like this before.
    Judged(Box<Argument>),
    Thrown(ArgumentId),
    /// A turn's submissions were thrown together.
    ThrownAll(Vec<ArgumentId>),
    Released(usize),
    ClosedConflict(u32),
    Struck(ArgumentId),
    /// The table was changed by hand, or leave was granted.
    Edited,
    /// Play was stopped in this phase.
    Stopped(Phase),
    Skipped(Box<Skip>),
}

/// What a skip changed, as it stood before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Skip {
    pub clock: Option<Clock>,
    pub players: Vec<Player>,
    pub dockets: Vec<Docket>,
    pub arguments: Vec<Argument>,
}

/// A free move that its player may take back (M3).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Footstep {
    pub character: Key,
    pub manner: Option<Manner>,
    pub before: Change,
    pub after: Change,
}

/// What puts the table back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remedy {
    /// What the table saw before, oldest first.
    pub shown: Vec<Change>,
    /// The beliefs that were cleared.
    pub cleared: Vec<(Who, Belief)>,
    /// The stamps of the beliefs that were added.
    pub stamps: Vec<u32>,
}

pub(super) fn put<T: Clone, K: Ord>(list: &mut Vec<T>, item: &T, key: impl Fn(&T) -> K) {
    match list.binary_search_by_key(&key(item), key) {
        Ok(n) => list[n] = item.clone(),
        Err(n) => list.insert(n, item.clone()),
    }
}

impl Common {
    pub fn opening(book: &PublicScenario, players: Vec<Player>) -> Self {
        let last_turn = book.settings.last_turn();
        let clock = Clock { turn: 0, last_turn, phase: Phase::Picking, order: Vec::new(), waived: Vec::new() };
        let board = book.opening.clone();
        let (ids, dockets, arguments, papers, dealings, notes) = Default::default();
        Self { clock, players, board, ids, dockets, arguments, ending: None, papers, dealings, notes }
    }

    pub fn fold(&mut self, book: &PublicScenario, event: &Happened) {
        match event {
            Happened::Clock(clock) => self.clock = clock.clone(),
            Happened::Player(player) => put(&mut self.players, player, |player| player.who),
            Happened::Docket(docket) => self.dockets.put(docket.clone()),
            Happened::OpenArgument(argument) => self.arguments.put(argument),
            Happened::Shown(changes) => {
                for change in changes {
                    self.ids.name(book, "", change);
                    self.board.apply(change.clone());
                }
            }
            Happened::OpenNote(note) => self.notes.fold(note),
            Happened::Ended(ending, papers) => (self.ending, self.papers) = (Some((**ending).clone()), papers.clone()),
            Happened::Dealings(dealings) => self.dealings = Arc::new((**dealings).clone()),
            _ => {}
        }
    }

    pub fn player(&self, who: Who) -> Option<&Player> {
        self.players.get(usize::from(who.0).checked_sub(1)?)
    }

    /// Whether an argument is a submission that the table has not read, and no secret (M25).
    pub fn is_sealed(&self, number: u32) -> bool {
        self.docket(number).is_some_and(|docket| !docket.secret) && !self.is_open(number)
    }

    pub fn in_room(&self, who: Who) -> bool {
        self.player(who).is_some_and(|player| player.in_room)
    }

    /// Whether a player's faction has yet to join, or has been eliminated (M22).
    pub fn is_out(&self, player: &Player) -> bool {
        player.faction.is_some_and(|faction| self.board.holds(Slot::Out(faction)))
    }

    /// Whether the table may read an argument: it was open, or has come out.
    pub fn is_open(&self, number: u32) -> bool {
        self.arguments.parts(number).first().is_some_and(|argument| argument.id.part == 0)
    }
}

impl Private {
    /// What a player's next revision starts from.
    pub fn revised(&self, who: Who) -> Option<&Beliefs> {
        self.revised.iter().find(|it| it.0 == who).map(|it| &it.1)
    }

    fn take_copy(&mut self, who: Who, copied: &Copied) -> Beliefs {
        match copied {
            Copied::Whole(list) => list.clone().into(),
            Copied::Revised(revision) => {
                let mut entry = (who, self.revised(who).cloned().unwrap_or_default());
                revision.apply(&mut entry.1);
                put(&mut self.revised, &entry, |it| it.0);
                entry.1
            }
        }
    }

    /// Brings the pictures of the table that an event has put out of date up to it, so that later copies start from them.
    pub fn redraw(&self, seen: &Board, event: &Happened) {
        if event.moves_pictures() {
            self.beliefs.over(seen);
        } else if let Happened::AuthorBeliefs(who, Some(_)) = event {
            for (_, beliefs) in self.author_beliefs.iter().chain(&self.revised).filter(|it| it.0 == *who) {
                beliefs.over(seen);
            }
        }
    }

    pub fn fold(&mut self, book: &PublicScenario, event: &Happened) {
        match event {
            Happened::SecretArgument(argument) => self.arguments.put(argument),
            Happened::Learned(beliefs) => self.beliefs.edit(|list| {
                for belief in beliefs {
                    self.ids.name(book, "~", &belief.change);
                    let slot = belief.change.slot();
                    list.retain(|held| held.stamp != belief.stamp || held.change.slot() != slot);
                    list.insert(list.partition_point(|held| held.stamp <= belief.stamp), belief.clone());
                }
            }),
            Happened::Cleared { slot, stamp } => {
                self.beliefs.edit(|list| list.retain(|held| held.change.slot() != *slot || held.stamp > *stamp));
            }
            Happened::Retracted { stamp } => self.beliefs.edit(|list| list.retain(|held| held.stamp != *stamp)),
            Happened::Briefed(paper) if !self.papers.contains(paper) => self.papers.push(paper.clone()),
            Happened::MoveUsed { turn, character, unseen } => {
                if std::mem::replace(&mut self.moved_turn, *turn) != *turn {
                    self.moved.clear();
                    self.footsteps.clear();
                }
                self.moved.push((*character, *unseen));
            }
            Happened::Footstep(step) => self.footsteps.push((**step).clone()),
            Happened::MoveTakenBack { character, unseen } => {
                self.moved.retain(|used| *used != (*character, *unseen));
                self.footsteps.pop();
            }
            Happened::Written(who, plea) => {
                self.written.retain(|(by, _)| by != who);
                self.written.extend(plea.clone().map(|plea| (*who, plea)));
            }
            Happened::Believed(beliefs) => self.beliefs.edit(|held| held.clone_from(beliefs)),
            Happened::MovesUnmade => (self.moved, self.footsteps) = Default::default(),
            Happened::Script(script) => self.script.clone_from(script),
            Happened::Released(released) => self.released.clone_from(released),
            Happened::Pledges(pledges) => self.pledges.clone_from(pledges),
            Happened::Petitions(petitions) => self.petitions.clone_from(petitions),
            Happened::PrivateNote(note) => self.notes.fold(note),
            Happened::PollOpened(id) => self.votes.retain(|(on, _)| on != id),
            Happened::Voted(id, percent) => self.votes.push((*id, *percent)),
            Happened::OnClash(id, on_clash) => {
                self.overrides.retain(|other| other != id);
                self.overrides.extend((*on_clash == OnClash::Override).then_some(*id));
            }
            Happened::Readers(number, readers) => self.readers.put((*number, readers.clone())),
            Happened::AuthorBeliefs(who, copied) => {
                self.author_beliefs.retain(|(author, _)| author != who);
                let beliefs = copied.as_ref().map(|copied| self.take_copy(*who, copied));
                self.author_beliefs.extend(beliefs.map(|beliefs| (*who, beliefs)));
            }
            Happened::Foretold(id, lines) => {
                self.foretold.retain(|(on, _)| on != id);
                self.foretold.extend(lines.as_deref().map(|lines| (*id, lines.clone())));
            }
            Happened::Deal(deal) => put(&mut Arc::make_mut(&mut self.dealings).deals, deal, |deal| deal.id),
            Happened::Motive(id, motive) => Arc::make_mut(&mut self.dealings).motives.push((*id, motive.clone())),
            Happened::Remark(remark) => put(&mut self.remarks, remark, |remark| remark.from),
            Happened::Replied(to, text) => {
                self.remarks.retain(|remark| remark.from != *to);
                self.replies.extend(text.clone());
                self.replies.drain(..self.replies.len().saturating_sub(REPLIES));
            }
            Happened::LastRulingWords(words) => self.last_ruling_words.clone_from(words),
            _ => {}
        }
    }
}

impl State {
    pub(crate) fn checkpoint(&self) -> Box<Checkpoint> {
        let (common, referee) = (&self.common, &self.private[0]);
        Box::new(Checkpoint {
            clock: common.clock.clone(),
            players: common.players.clone(),
            board: common.board.clone(),
            beliefs: self.private.iter().map(|private| private.beliefs.clone()).collect(),
            dockets: common.dockets.len() as u32,
            released: referee.released.clone(),
            pledges: referee.pledges.clone(),
        })
    }

    pub(crate) fn fold(&mut self, book: &PublicScenario, audience: parlour_core::Audience, event: &Happened) {
        match event {
            Happened::Counter(counter) => self.counter = *counter,
            Happened::LastRuling(ruling) => {
                let settled = |it: &LastRuling| {
                    matches!(it.ruled, Ruled::Thrown(_) | Ruled::ThrownAll(_) | Ruled::ClosedConflict(_))
                };
                self.after_throw = ruling.as_deref().is_some_and(settled).then(|| self.checkpoint());
                self.last_ruling.clone_from(ruling);
            }
            Happened::Practice(checkpoint) => self.practice.clone_from(checkpoint),
            _ => self.common.fold(book, event),
        }
        for (n, private) in self.private.iter_mut().enumerate() {
            if audience.includes(parlour_core::Roles::of(book.role(Who(n as u8)))) {
                private.fold(book, event);
                // The rules run on copies of the state, so a picture that they brought up to date would be lost.
                private.redraw(&self.common.board, event);
            }
        }
        self.private.resize_with(self.common.players.len() + 1, Private::default);
    }
}
