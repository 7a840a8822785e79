//! The one way that a table changes. No rules run here.

use super::{Cause, Change, Mind, Pending, PublicClock, Sender, StepOf, Table, ViewerLog, viewer_log::Written};
use crate::{Audience, Game, Knowledge, Roles, Secrets, Status};

/// How many actions undo can reach back over.
const UNDO_DEPTH: usize = 200;
const BROUGHT_IN: &str = "This game was brought in from a file. Whoever had the file could read its secrets so far.";

impl<G: Game> Table<G> {
    pub(crate) fn absorb(&mut self, step: &StepOf<G>) {
        let undoer = self.undoer();
        let arrangement = self.kept.seating.arrangement;
        let awaited = self.kept.pending.clone();
        let (sender, notice) = self.absorb_cause(&step.cause);

        let (game, kept) = (&self.scenario.game, &mut self.kept);
        let mut written = Written::new();
        kept.steps += 1;
        kept.pool = kept.pool.mixed(step.entropy.as_deref());
        kept.draws = step.draws.last().map_or(kept.draws, |draw| draw.end());
        step.events.iter().for_each(|happening| game.fold(&mut kept.state, happening));
        if G::ROLES_CHANGE && !step.events.is_empty() {
            kept.seating.follow(game.roles(&kept.state));
        }

        let rearranged = arrangement != self.kept.seating.arrangement;
        let told = if let Cause::Change(Change::Unanswered(told, _)) = step.cause { told } else { Audience::All };
        for place in 0..=self.kept.seating.seats.len() {
            let seat = place.checked_sub(1);
            let own = sender.filter(|sender| Some(sender.seat) == seat);
            let notice = notice.clone().filter(|_| told.includes(self.roles_at(place)));
            let notice = notice.or_else(|| self.lateness(sender, seat));
            let undo_changed = seat.is_some() && (undoer == seat) != (self.undoer() == seat);
            let changed = rearranged || undo_changed || self.shows_dice(place, &step.cause, awaited.as_deref());
            if place < self.minds.len() {
                self.tell(place, step, own, notice, changed, &mut written);
            } else {
                self.admit(place);
            }
            self.ask(place, step, own);
        }
        self.kept.clock = self.kept.seating.turn_seconds.map(|_| self.public_clock(step));
    }

    /// It starts again with a new question, a newly awaited role or a new timer.
    fn public_clock(&self, step: &StepOf<G>) -> PublicClock {
        let (awaited, topic) = self.minds[0].knowledge.awaited();
        let reset = matches!(step.cause, Cause::Begin | Cause::Change(Change::Timer(_)));
        let running = self.kept.clock.filter(|it| !reset && it.topic == topic && awaited.less(it.awaited).is_empty());
        PublicClock { awaited, topic, since: running.map_or(step.at, |it| it.since) }
    }

    /// Keeps the undo history, the awaited dice and the seating. Gives the sender and any announcement.
    fn absorb_cause(&mut self, cause: &Cause) -> (Option<Sender>, Option<String>) {
        let sender = match cause {
            Cause::Begin if self.kept.steps == 0 => return (None, None),
            Cause::Begin => {
                self.kept.seating.forget_devices();
                return (None, Some(BROUGHT_IN.to_owned()));
            }
            Cause::Change(change) => {
                if matches!(change, Change::Role(..)) {
                    self.close_undo("The seats have changed since then.");
                }
                return (None, self.kept.seating.apply(change));
            }
            Cause::Undo(sender) => {
                self.kept.earlier.pop_back();
                sender
            }
            Cause::Throwing(sender, pending) => {
                self.close_undo("The dice have been picked up.");
                self.kept.pending = Some(pending.clone());
                sender
            }
            Cause::Action { by, stands, .. } => {
                if stands.is_some() || by.seat != self.kept.undoer {
                    self.close_undo("Someone else has played since then.");
                }
                // One who knows of the awaited dice can do nothing but throw them, or as referee set them down.
                let roles = self.roles_at(by.seat.saturating_add(1).min(self.kept.seating.seats.len()));
                let kept = &mut self.kept;
                kept.pending.take_if(|pending| pending.is_known_to(roles));
                match (stands, kept.books.get_mut(by.seat.saturating_add(1))) {
                    (Some(reason), Some(book)) => book.stands = Some(reason.clone()),
                    _ => {
                        kept.earlier.drain(..kept.earlier.len().saturating_sub(UNDO_DEPTH - 1));
                        kept.earlier.push_back(self.scenario.game.keepsake(&kept.state));
                        kept.undoer = by.seat;
                    }
                }
                by
            }
        };
        (Some(*sender), None)
    }

    fn close_undo(&mut self, reason: &str) {
        if let Some(book) = self.undoer().and_then(|seat| self.kept.books.get_mut(seat.saturating_add(1))) {
            book.stands = Some(reason.to_owned());
        }
        self.kept.earlier = Default::default();
    }

    /// The seat that may undo.
    pub(super) fn undoer(&self) -> Option<usize> {
        (!self.kept.earlier.is_empty()).then_some(self.kept.undoer)
    }

    /// Whether a viewer has just seen real dice picked up, or those that were `awaited` put down.
    fn shows_dice(&self, place: usize, cause: &Cause, awaited: Option<&Pending>) -> bool {
        let roles = self.roles_at(place);
        match self.pending(roles) {
            Some(_) => matches!(cause, Cause::Throwing(..)),
            None => awaited.is_some_and(|awaited| awaited.is_known_to(roles)),
        }
    }

    /// A missed deadline is told to its seat and the referee alone, as the question may have been secret.
    fn lateness(&self, sender: Option<Sender>, seat: Option<usize>) -> Option<String> {
        let (late, seat, seating) = (sender.filter(|sender| sender.late)?.seat, seat?, &self.kept.seating);
        let name = seating.title(late)?;
        (seat == late || seating.is_referee(seat)).then(|| format!("The seat “{name}” ran out of time."))
    }

    /// The only place where events reach a viewer.
    fn tell(
        &mut self,
        place: usize,
        step: &StepOf<G>,
        own: Option<Sender>,
        notice: Option<String>,
        changed: bool,
        written: &mut Written<<G::Knowledge as Knowledge>::Detail>,
    ) {
        let roles = self.roles_at(place);
        let addressed = step.events.iter().filter(|happening| happening.audience.includes(roles));
        let heard: Vec<&G::Event> = addressed.map(|happening| &happening.event).collect();
        if heard.is_empty() && own.is_none() && notice.is_none() && !changed {
            return;
        }
        if self.minds[place].roles != roles {
            self.inherit_secrets(place);
        }
        let (mind, book) = (&mut self.minds[place], &mut self.kept.books[place]);
        let confided = |audience: Audience| audience.includes(roles) && !audience.includes(Roles::NONE);
        if book.secrets != Secrets::Learned && step.events.iter().any(|happening| confided(happening.audience)) {
            book.secrets = if self.kept.steps == 1 { Secrets::Handed } else { Secrets::Learned };
        }
        book.turn_page();
        if let Some(notice) = notice {
            book.announce(step.at, notice, !matches!(step.cause, Cause::Begin));
        }
        if let Some(key) = own.and_then(|sender| sender.key) {
            book.remember(key);
        }
        if mind.roles != roles {
            mind.roles = roles;
            mind.knowledge = self.scenario.game.knowledge(&self.kept.state, roles);
        } else if !heard.is_empty() {
            book.write(step.at, mind.knowledge.hear(&heard), written);
        }
    }

    /// Seats a newcomer, who has read the public log.
    fn admit(&mut self, place: usize) {
        let roles = self.roles_at(place);
        let knowledge = self.game().knowledge(&self.kept.state, roles);
        self.kept.books.push(ViewerLog::after(&self.kept.books[0]));
        self.minds.push(Mind::new(roles, knowledge, Status::Waiting(String::new())));
        self.inherit_secrets(place);
    }

    /// A seat that takes on a role may now know whatever any seat does.
    fn inherit_secrets(&mut self, place: usize) {
        self.kept.books[place].secrets = self.kept.books.iter().map(|book| book.secrets).max().unwrap_or_default();
    }

    /// Gives a seat a new prompt id when it has answered, or its question has changed.
    fn ask(&mut self, place: usize, step: &StepOf<G>, own: Option<Sender>) {
        let mind = &self.minds[place];
        let status = self.status(mind.roles, &mind.knowledge);
        if let Status::Asked { topic, .. } = status {
            let same = matches!(mind.status, Status::Asked { topic: before, .. } if before == topic);
            let fresh = !same || matches!(step.cause, Cause::Begin);
            let arrived = matches!(step.cause, Cause::Change(Change::Opened(seat, _)) if Some(seat) == place.checked_sub(1))
                && self.visits_before_play(place) == Some(1);
            let book = &mut self.kept.books[place];
            book.prompt_id += u64::from(fresh || own.is_some_and(|sender| !sender.aside));
            if fresh || arrived || matches!(step.cause, Cause::Change(Change::Timer(_))) {
                book.asked_at = step.at;
            }
        }
        self.minds[place].status = status;
    }
}
