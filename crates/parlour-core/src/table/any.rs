//! A table of any game, spoken to in JSON. It offers no way to the truth.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Cause, Change, Json, Kept, LogCuts, LogPart, Mind, Prompt, Request, Seen, Sender, Step, StepOf, Table, TableInfo,
    Viewer,
    acting::{check_word, read_action},
    seating::{DEVICE_LIMIT, SEAT_LIMIT},
    to_json,
};
use crate::{
    Advice, Fault, Game, Knowledge, Nature, Outcome, Refusal, Role, Roles, Secrets, Status, Stop, consult::Question,
    record::Record,
};

/// Room for most steps, in bytes.
const USUAL_STEP: usize = 2 << 10;

/// Our own data as JSON text. [`to_json`] would read it all through again.
pub(super) fn written(value: &impl serde::Serialize, room: usize) -> String {
    let mut text = Vec::with_capacity(room);
    serde_json::to_writer(&mut text, value).expect("game data is JSON");
    String::from_utf8(text).expect("JSON is text")
}

/// Stored data that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("this table's stored data is damaged: {0}")]
pub struct Damage(pub String);

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}

/// A computer player's thinking, which may be done away from the table.
pub struct AdviceJob {
    /// The prompt that it answers.
    pub prompt: u64,
    /// Does the thinking.
    pub think: Box<dyn FnOnce() -> Option<Advice<Json>> + Send>,
}

/// A computer seat's question to a language model, which may be worded away from the table.
pub struct ModelJob {
    /// The prompt that it answers.
    pub prompt: u64,
    /// Words the question, if this prompt calls for one.
    pub word: Box<dyn FnOnce() -> Option<Question<Json>> + Send>,
}

/// A table of any game. Each method that changes it returns the step to store; if that cannot be stored, the
/// caller must drop the table without showing it to anyone. A refusal changes nothing. Times are milliseconds
/// since 1970.
pub trait AnyTable: Send + Sync {
    /// Begins a new game. On a table that has begun, it announces that the game was brought in from a file; that file
    /// holds the seed, so `entropy` must then be a fresh secret.
    fn begin(&mut self, entropy: Option<String>, now: u64) -> Result<Box<str>, Refusal>;
    /// Plays a seat's request. A resend gives no step.
    fn act(&mut self, seat: usize, request: &Request, now: u64) -> Result<Option<Box<str>>, Refusal>;
    /// Plays a computer seat's answer to `prompt`.
    fn act_for(&mut self, seat: usize, prompt: u64, action: &Json, now: u64) -> Result<Box<str>, Refusal>;
    /// Changes the seats or the timer.
    fn change(&mut self, change: Change, now: u64) -> Result<Box<str>, Refusal>;
    /// Passes for one seat whose deadline has come, if there is one.
    fn expire(&mut self, now: u64) -> Result<Option<Box<str>>, Refusal>;

    /// Takes in a stored step, running no rules.
    fn absorb_stored(&mut self, step: &str) -> Result<(), Damage>;
    /// Whether a stored step is just what the rules give from here, with the dice that it records. It changes nothing.
    /// The step of an `older` Parlour may lack events that the rules have been given since.
    fn rehearse(&self, _step: &str, _older: bool) -> bool {
        false
    }
    /// Everything needed to go on from here without the earlier steps.
    fn snapshot(&self) -> Json;
    /// Goes to a snapshot of this table.
    fn restore(&mut self, snapshot: &str) -> Result<(), Damage>;
    /// This table before its first step.
    fn rewound(&self) -> Result<Box<dyn AnyTable>, Refusal>;
    /// How many steps it has taken.
    fn steps(&self) -> u64;
    /// The whole game, from its stored steps, once it is over.
    fn record(&self, steps: &[String]) -> Result<Option<Record>, Damage>;

    /// A viewer's [`Page`](super::Page) as JSON, less what they have `seen`, or none if nothing has changed.
    fn update(&self, viewer: Viewer, seen: &mut Seen) -> Option<String>;
    /// The log entries that a viewer has not `seen`, so far as they are recent.
    fn entries(&self, viewer: Viewer, seen: &mut Seen) -> Vec<Json>;
    /// The version of a viewer's page.
    fn version(&self, viewer: Viewer) -> u64;
    /// The seats and settings.
    fn info(&self, viewer: Viewer) -> TableInfo;
    /// What a seat is asked.
    fn prompt(&self, seat: usize) -> Option<Prompt>;
    /// Whom the table is waiting for, as the public is told.
    fn waiting(&self) -> Option<&str>;
    /// How the game ended.
    fn outcome(&self) -> Option<&Outcome>;
    /// Answers a viewer's "what if".
    fn preview(&self, viewer: Viewer, action: &Json) -> Result<Value, Refusal>;
    /// A hint for a person's seat, or the next move of a computer's, if the seat is asked.
    fn thought(&self, seat: usize) -> Option<AdviceJob>;
    /// What a seat would put to a language model, if it consults one and is asked.
    fn inquiry(&self, seat: usize) -> Option<ModelJob>;

    /// The computer seats that are asked, or [would speak](Knowledge::would_speak).
    fn computers_asked(&self) -> Vec<usize>;
    /// The earliest deadline of any seat.
    fn deadline(&self) -> Option<u64>;
    /// Whether a seat has been opened on this device before, or on so many that no more are announced.
    fn knows_device(&self, seat: usize, device: u64) -> bool;
    /// Whether a seat is the referee's.
    fn is_referee(&self, seat: usize) -> bool;
    /// The role with this id.
    fn role(&self, id: &str) -> Result<Role, Refusal>;

    /// Whether [`act`](Self::act) would take a step, and not find a resend. It changes nothing.
    fn would_act(&self, _seat: usize, _request: &Request) -> Result<bool, Refusal> {
        Ok(true)
    }
    /// [`Knowledge::nature`]. What cannot be read is a move, which the rules will refuse.
    fn nature(&self, _seat: usize, _action: &Json) -> Nature {
        Nature::Move { open: false }
    }
    /// [`Knowledge::by_lot`].
    fn by_lot(&self, _seat: usize) -> Option<Json> {
        None
    }
    /// [`Game::count`].
    fn count(&self, _ballots: &[Json]) -> Option<Json> {
        None
    }
    /// [`Game::WORD_FIELDS`].
    fn word_fields(&self) -> &'static [&'static str] {
        &[]
    }
    /// How much a seat knows that the public does not. That is a secret in itself.
    fn secrets(&self, _seat: usize) -> Secrets {
        Secrets::Learned
    }
    /// When time runs out for the people whom the public can see are awaited.
    fn public_deadline(&self) -> Option<u64> {
        None
    }

    /// [`Knowledge::turn`].
    fn turn(&self) -> Option<(u64, u64)> {
        None
    }
    /// What is done for a person's seat that is asked and does not answer. A seat with none is never timed.
    fn forfeit(&self, _seat: usize) -> Option<Json> {
        None
    }
    /// Answers `prompt` for a person who has not. If it is `late`, they and the referee are told that time ran out.
    fn stand_in(
        &mut self,
        _seat: usize,
        _prompt: u64,
        _action: &Json,
        _late: bool,
        _now: u64,
    ) -> Result<Box<str>, Refusal> {
        Err(Refusal::new(Fault::Forbidden, "Nobody can stand in at this table."))
    }

    /// A copy of this table.
    fn fork(&self) -> Result<Box<dyn AnyTable>, Damage> {
        let mut copy = self.rewound().map_err(|refusal| Damage(refusal.message))?;
        copy.restore(self.snapshot().get()).map(|()| copy)
    }
    /// Takes a viewer to have `seen` the log so far, and also the view if they take patches.
    fn pass_over(&self, viewer: Viewer, seen: &mut Seen) {
        self.entries(viewer, seen);
    }

    /// The parts of its logs that have been completed since these `cuts`, in a game that [grows](Game::GROWS). None is
    /// missed if this is called after every step.
    fn cut_logs(&self, _cuts: &mut LogCuts) -> Vec<LogPart> {
        Vec::new()
    }

    /// One of the scenario's [pictures](crate::Game::picture).
    fn picture(&self, _name: &str) -> Option<&str> {
        None
    }

    /// A viewer's whole [`Page`](super::Page), as JSON.
    fn page(&self, viewer: Viewer) -> String {
        self.update(viewer, &mut Seen::default()).unwrap_or_default()
    }

    /// Checks that `viewer` may look through `other`'s eyes: the referee may, and so may anyone after the end.
    fn check_sight(&self, viewer: Viewer, other: Viewer) -> Result<(), Refusal> {
        let referee = matches!(viewer, Viewer::Seat(seat) if self.is_referee(seat));
        match other {
            Viewer::Seat(seat) if seat >= self.info(viewer).seats.len() => {
                Err(Refusal::malformed("as", "There is no such seat."))
            }
            Viewer::Seat(_) if viewer != other && !referee && self.outcome().is_none() => {
                Err(Refusal::new(Fault::Forbidden, "Only a referee may see as another seat before the game ends."))
            }
            _ => Ok(()),
        }
    }
}

impl<G: Game> Table<G> {
    fn take(&mut self, step: &StepOf<G>) -> Box<str> {
        self.absorb(step);
        written(step, USUAL_STEP).into()
    }
}

impl<G: Game> AnyTable for Table<G> {
    fn begin(&mut self, entropy: Option<String>, at: u64) -> Result<Box<str>, Refusal> {
        check_word("entropy", entropy.as_deref())?;
        if self.kept.steps > 0 {
            return Ok(self.take(&Step { at, cause: Cause::Begin, entropy, draws: Vec::new(), events: Vec::new() }));
        }
        let (mut state, mut events) = (self.kept.state.clone(), Vec::new());
        let mut dice = self.dice(entropy.as_deref(), &[]);
        dice.by_hand = Roles::NONE;
        if let Err(Stop::Refused(refusal)) =
            self.game().begin(&mut state, &mut crate::dice::any(&mut dice), &mut events)
        {
            return Err(*refusal);
        }
        let draws = dice.draws;
        Ok(self.take(&Step { at, cause: Cause::Begin, entropy, draws, events }))
    }

    fn act(&mut self, seat: usize, request: &Request, now: u64) -> Result<Option<Box<str>>, Refusal> {
        Ok(self.request(seat, request, now)?.map(|step| self.take(&step)))
    }

    fn act_for(&mut self, seat: usize, prompt: u64, action: &Json, now: u64) -> Result<Box<str>, Refusal> {
        if self.kept.seating.seat(seat)?.computer.is_none() {
            return Err(Refusal::new(Fault::Untimely, "A person has taken this seat."));
        }
        let sender = Sender { seat, key: None, aside: false, late: false };
        let step = self.propose(sender, Some(prompt), action, None, now)?;
        Ok(self.take(&step))
    }

    fn change(&mut self, change: Change, at: u64) -> Result<Box<str>, Refusal> {
        // A finished game's links can still be replaced and opened.
        if self.outcome().is_some() && !matches!(change, Change::Reissued(_) | Change::Opened(..)) {
            return Err(Refusal::new(Fault::Untimely, "The game is over."));
        }
        self.kept.seating.check(&change, &super::levels(self.game()))?;
        Ok(self.take(&Step { at, cause: Cause::Change(change), entropy: None, draws: Vec::new(), events: Vec::new() }))
    }

    fn expire(&mut self, now: u64) -> Result<Option<Box<str>>, Refusal> {
        let late = (1..self.minds.len()).find(|&place| self.deadline_at(place).is_some_and(|deadline| deadline <= now));
        let Some((place, action)) = late.and_then(|place| Some((place, self.forfeit_at(place)?))) else {
            return Ok(None);
        };
        self.stand_in(place - 1, self.kept.books[place].prompt_id, &action, true, now).map(Some)
    }

    fn turn(&self) -> Option<(u64, u64)> {
        self.minds[0].knowledge.turn()
    }

    fn forfeit(&self, seat: usize) -> Option<Json> {
        self.forfeit_at(self.place(Viewer::Seat(seat)))
    }

    fn stand_in(&mut self, seat: usize, prompt: u64, action: &Json, late: bool, now: u64) -> Result<Box<str>, Refusal> {
        self.kept.seating.seat(seat)?;
        let step = self.propose(Sender { seat, key: None, aside: false, late }, Some(prompt), action, None, now)?;
        Ok(self.take(&step))
    }

    fn absorb_stored(&mut self, step: &str) -> Result<(), Damage> {
        self.absorb(&serde_json::from_str(step)?);
        if self.kept.seating.seats.len() > SEAT_LIMIT {
            return Err(Damage(format!("it makes more than {SEAT_LIMIT} seats")));
        }
        Ok(())
    }

    fn rehearse(&self, step: &str, older: bool) -> bool {
        serde_json::from_str(step).is_ok_and(|step| self.gives(&step, older))
    }

    fn snapshot(&self) -> Json {
        to_json(&self.kept)
    }

    fn restore(&mut self, snapshot: &str) -> Result<(), Damage> {
        let kept: Kept<G::State, G::Keepsake> = serde_json::from_str(snapshot)?;
        if kept.books.len() != kept.seating.seats.len() + 1 {
            return Err(Damage("its snapshot has lost a seat".to_owned()));
        }
        self.kept = kept;
        self.recall();
        Ok(())
    }

    fn rewound(&self) -> Result<Box<dyn AnyTable>, Refusal> {
        Ok(Box::new(Self::new(Arc::clone(&self.scenario), self.setup.clone())?))
    }

    fn fork(&self) -> Result<Box<dyn AnyTable>, Damage> {
        let minds = self.minds.iter().map(|it| Mind::new(it.roles, it.knowledge.clone(), it.status.clone())).collect();
        let (scenario, setup) = (Arc::clone(&self.scenario), self.setup.clone());
        Ok(Box::new(Self { scenario, setup, kept: self.kept.clone(), minds }))
    }

    fn pass_over(&self, viewer: Viewer, seen: &mut Seen) {
        seen.entries = self.kept.books[self.place(viewer)].entries;
        self.patch_after(self.place(viewer), seen);
    }

    fn cut_logs(&self, cuts: &mut LogCuts) -> Vec<LogPart> {
        if G::GROWS { self.parts_after(cuts) } else { Vec::new() }
    }

    fn steps(&self) -> u64 {
        self.kept.steps
    }

    fn record(&self, steps: &[String]) -> Result<Option<Record>, Damage> {
        let Some(result) = self.outcome().cloned() else { return Ok(None) };
        Ok(Some(Record {
            format: crate::FORMAT,
            game: G::NAME.to_owned(),
            scenario: self.scenario.text.clone(),
            options: self.scenario.options.clone(),
            setup: self.setup.clone(),
            commitment: self.setup.seed.commitment(),
            roles: self.kept.seating.cards.clone(),
            result,
            steps: steps.iter().map(|step| serde_json::from_str(step)).collect::<Result<_, _>>()?,
        }))
    }

    fn update(&self, viewer: Viewer, seen: &mut Seen) -> Option<String> {
        let book = &self.kept.books[self.place(viewer)];
        if seen.version == Some(book.version) {
            return None;
        }
        Some(self.page_after(self.place(viewer), seen))
    }

    fn entries(&self, viewer: Viewer, seen: &mut Seen) -> Vec<Json> {
        let book = &self.kept.books[self.place(viewer)];
        book.since(std::mem::replace(&mut seen.entries, book.entries)).map(ToOwned::to_owned).collect()
    }

    fn version(&self, viewer: Viewer) -> u64 {
        self.kept.books[self.place(viewer)].version
    }

    fn info(&self, viewer: Viewer) -> TableInfo {
        self.info_at(self.place(viewer))
    }

    fn prompt(&self, seat: usize) -> Option<Prompt> {
        self.prompt_at(self.place(Viewer::Seat(seat)))
    }

    fn waiting(&self) -> Option<&str> {
        if let Status::Waiting(text) = &self.minds[0].status { Some(text) } else { None }
    }

    fn picture(&self, name: &str) -> Option<&str> {
        self.game().picture(name)
    }

    fn outcome(&self) -> Option<&Outcome> {
        if let Status::Over(outcome) = &self.minds[0].status { Some(outcome) } else { None }
    }

    fn preview(&self, viewer: Viewer, action: &Json) -> Result<Value, Refusal> {
        Ok(serde_json::to_value(self.knowledge(viewer).preview(&read_action(action)?)?).unwrap_or_default())
    }

    fn thought(&self, seat: usize) -> Option<AdviceJob> {
        self.thought_at(self.place(Viewer::Seat(seat)))
    }

    fn inquiry(&self, seat: usize) -> Option<ModelJob> {
        self.inquiry_at(self.place(Viewer::Seat(seat)))
    }

    fn computers_asked(&self) -> Vec<usize> {
        (0..self.kept.seating.seats.len()).filter(|seat| self.computer_acts_at(seat + 1)).collect()
    }

    fn deadline(&self) -> Option<u64> {
        (1..self.minds.len()).filter_map(|place| self.deadline_at(place)).min()
    }

    fn knows_device(&self, seat: usize, device: u64) -> bool {
        self.kept
            .seating
            .seats
            .get(seat)
            .is_some_and(|it| it.devices.contains(&device) || it.devices.len() >= DEVICE_LIMIT)
    }

    fn would_act(&self, seat: usize, request: &Request) -> Result<bool, Refusal> {
        self.request(seat, request, 0).map(|step| step.is_some())
    }

    fn nature(&self, seat: usize, action: &Json) -> Nature {
        let knowledge = self.knowledge(Viewer::Seat(seat));
        serde_json::from_str(action.get()).map_or(Nature::Move { open: false }, |action| knowledge.nature(&action))
    }

    fn by_lot(&self, seat: usize) -> Option<Json> {
        let place = self.place(Viewer::Seat(seat));
        let mut rng = self.rng(place, self.prompt_at(place)?.id);
        self.minds[place].knowledge.by_lot(&mut rng).map(|action| to_json(&action))
    }

    fn count(&self, ballots: &[Json]) -> Option<Json> {
        let ballots: Result<Vec<G::Action>, _> = ballots.iter().map(read_action).collect();
        G::count(&ballots.ok()?).map(|action| to_json(&action))
    }

    fn word_fields(&self) -> &'static [&'static str] {
        G::WORD_FIELDS
    }

    fn secrets(&self, seat: usize) -> Secrets {
        self.kept.books[self.place(Viewer::Seat(seat))].secrets
    }

    fn public_deadline(&self) -> Option<u64> {
        let (clock, seconds) = (self.kept.clock?, self.kept.seating.turn_seconds?);
        let timed = clock.awaited.meets(self.kept.seating.people()) && self.outcome().is_none();
        timed.then(|| clock.since.saturating_add(u64::from(seconds) * 1000))
    }

    fn is_referee(&self, seat: usize) -> bool {
        self.kept.seating.is_referee(seat)
    }

    fn role(&self, id: &str) -> Result<Role, Refusal> {
        self.kept.seating.role(id).map_err(|message| Refusal::malformed("role", message))
    }
}
