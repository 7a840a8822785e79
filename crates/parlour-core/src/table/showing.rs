//! What leaves a table: each viewer's page, and advice made from one seat's knowledge.

use std::sync::{Arc, PoisonError};

use rand::SeedableRng;
use serde::Serialize;
use serde_json::{json, value::RawValue};

use super::{AdviceJob, AnyTable, Json, Latest, ModelJob, Page, Prompt, Seen, Table, TableInfo, any::written, to_json};
use crate::{
    Advice, Game, Knowledge, PlayerRng, Status,
    consult::{MODEL, Question},
    dice::Digest,
};

/// The view of the game `G`.
type ViewOf<G> = <<G as Game>::Knowledge as Knowledge>::View;
type ShownOf<G> = <<G as Game>::Knowledge as Knowledge>::Shown;

/// Room for most pages, in bytes.
const USUAL_PAGE: usize = 4 << 10;

/// A page whose view is null.
#[derive(Serialize)]
struct Patched<'a> {
    #[serde(flatten)]
    page: Page<(), &'a RawValue>,
    patch: &'a RawValue,
}

impl<G: Game> Table<G> {
    /// A viewer's page as JSON, less what they have `seen`, which it then becomes.
    pub(super) fn page_after(&self, place: usize, seen: &mut Seen) -> String {
        if seen.viewless {
            return written(&self.page_with((), place, seen), USUAL_PAGE);
        }
        let (mind, links) = (&self.minds[place], seen.links);
        let view = || -> ViewOf<G> { if links { mind.knowledge.linked_view() } else { mind.knowledge.view() } };
        if let Some(patch) = self.patch_after(place, seen) {
            return written(&Patched { page: self.page_with((), place, seen), patch: &patch }, USUAL_PAGE);
        }
        if seen.edition.is_some()
            && let Some(latest) = &mut mind.latest.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(links)]
        {
            let whole = latest.whole.get_or_insert_with(|| to_json(&view()).into());
            return written(&self.page_with(&**whole, place, seen), USUAL_PAGE);
        }
        let mut view = view();
        let shown = seen.abridges.then(|| seen.shown.get_or_insert_with(|| Box::<ShownOf<G>>::default()));
        let shown = shown.and_then(|shown| shown.downcast_mut());
        let abridged = shown.map_or_else(Vec::new, |shown| G::Knowledge::abridge(&mut view, shown));
        written(&Page { abridged, ..self.page_with(view, place, seen) }, USUAL_PAGE)
    }

    /// Brings a connection that takes patches to the latest edition, and gives its patch if one can be made.
    pub(super) fn patch_after(&self, place: usize, seen: &mut Seen) -> Option<Arc<RawValue>> {
        let (mind, version) = (seen.patches.then(|| &self.minds[place])?, self.kept.books[place].version);
        let before = seen.edition.take().and_then(|edition| edition.downcast().ok());
        let latest = &mut mind.latest.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(seen.links)];
        let patch = Latest::reach(latest, (version, &mind.knowledge), seen.links, before.as_ref());
        seen.edition = latest.as_ref().map(|latest| Arc::clone(&latest.edition) as _);
        patch
    }

    fn page_with<V>(&self, view: V, place: usize, seen: &mut Seen) -> Page<V, &RawValue> {
        let (mind, book) = (&self.minds[place], &self.kept.books[place]);
        let arrangement = self.kept.seating.arrangement;
        seen.version = Some(book.version);
        Page {
            version: book.version,
            abridged: Vec::new(),
            view,
            prompt: self.prompt_at(place),
            waiting: if let Status::Waiting(text) = &mind.status { Some(text.clone()) } else { None },
            deadline: (place > 0 && self.kept.seating.is_referee(place - 1)).then(|| self.deadline()).flatten(),
            undo: place > 0 && self.undoer() == Some(place - 1),
            log: book.since(std::mem::replace(&mut seen.entries, book.entries)).collect(),
            result: if let Status::Over(outcome) = &mind.status { Some(outcome.clone()) } else { None },
            table: (seen.arrangement.replace(arrangement) != Some(arrangement)).then(|| self.info_at(place)),
        }
    }

    pub(super) fn prompt_at(&self, place: usize) -> Option<Prompt> {
        let Status::Asked { text, .. } = &self.minds[place].status else { return None };
        Some(Prompt {
            id: self.kept.books[place].prompt_id,
            text: text.clone(),
            throw: self.pending(self.roles_at(place)).map(|pending| pending.need.clone()),
            deadline: self.deadline_at(place),
        })
    }

    pub(super) fn deadline_at(&self, place: usize) -> Option<u64> {
        let seconds = self.kept.seating.turn_seconds?;
        self.forfeit_at(place)?;
        if self.visits_before_play(place) == Some(0) {
            return None;
        }
        Some(self.kept.books[place].asked_at.saturating_add(u64::from(seconds) * 1000))
    }

    /// On how many devices a seat has been opened, while it has yet to get past its first prompt. That prompt is
    /// timed from the first opening, since the link may take a while to reach its player.
    pub(super) fn visits_before_play(&self, place: usize) -> Option<usize> {
        let seat = self.kept.seating.seats.get(place.checked_sub(1)?)?;
        (self.kept.books[place].prompt_id <= 1).then_some(seat.devices.len())
    }

    /// What is done for a person who is asked and does not answer in time.
    pub(super) fn forfeit_at(&self, place: usize) -> Option<Json> {
        let mind = &self.minds[place];
        if !matches!(mind.status, Status::Asked { .. }) || !mind.roles.meets(self.kept.seating.people()) {
            return None;
        }
        match self.pending(mind.roles) {
            Some(_) => Some(program_throws()),
            None => mind.knowledge.forfeit().map(|action| to_json(&action)),
        }
    }

    pub(super) fn info_at(&self, place: usize) -> TableInfo {
        let seating = &self.kept.seating;
        TableInfo {
            game: G::NAME,
            title: self.game().about().title,
            settings: self.scenario.settings.clone(),
            roles: seating.cards.clone(),
            seats: seating.infos(),
            you: place.checked_sub(1),
            real_dice: self.setup.real_dice,
            turn_seconds: seating.turn_seconds,
            commitment: self.setup.seed.commitment().to_string(),
        }
    }

    /// Advice for a seat that is asked. The job owns that seat's knowledge and its own randomness, and nothing else.
    pub(super) fn thought_at(&self, place: usize) -> Option<AdviceJob> {
        let prompt =
            if self.computer_acts_at(place) { self.kept.books[place].prompt_id } else { self.prompt_at(place)?.id };
        if self.pending(self.roles_at(place)).is_some() {
            let advice = Advice { action: program_throws(), why: "The program can throw for you.".to_owned() };
            return Some(AdviceJob { prompt, think: Box::new(|| Some(advice)) });
        }
        let level = match self.level_at(place) {
            Some(level) if level == MODEL.value => self.game().about().levels.first().map(|usual| usual.value),
            level => level,
        };
        let (level, knowledge) = (level.map(str::to_owned), self.minds[place].knowledge.clone());
        let mut rng = self.rng(place, prompt);
        let think = move || {
            let advice = knowledge.advise(level.as_deref(), &mut rng)?;
            Some(Advice { action: to_json(&advice.action), why: advice.why })
        };
        Some(AdviceJob { prompt, think: Box::new(think) })
    }

    /// Like an advice job, it owns one seat's knowledge and its own randomness.
    pub(super) fn inquiry_at(&self, place: usize) -> Option<ModelJob> {
        if crate::OFFLINE {
            return None;
        }
        self.level_at(place).filter(|&level| level == MODEL.value && self.pending(self.roles_at(place)).is_none())?;
        let (prompt, knowledge) = (self.prompt_at(place)?.id, self.minds[place].knowledge.clone());
        let mut rng = self.rng(place, prompt);
        Some(ModelJob { prompt, word: Box::new(move || knowledge.consult(&mut rng).map(Question::in_json)) })
    }

    /// Whether a computer is in this place, and is asked or would speak.
    pub(super) fn computer_acts_at(&self, place: usize) -> bool {
        let mind = &self.minds[place];
        self.level_at(place).is_some()
            && (matches!(mind.status, Status::Asked { .. })
                || self.kept.pending.is_none() && mind.knowledge.would_speak())
    }

    fn level_at(&self, place: usize) -> Option<&str> {
        self.kept.seating.seats.get(place.checked_sub(1)?)?.computer.as_deref()
    }

    /// A hint has a stream of its own, so it tells nothing of the dice or of any computer seat.
    pub(super) fn rng(&self, place: usize, prompt: u64) -> PlayerRng {
        let stream: &[u8] = if self.level_at(place).is_some() { b"parlour computer" } else { b"parlour hint" };
        let secret = Digest::of(&[stream, &self.setup.seed.0, &(place as u64).to_be_bytes(), &prompt.to_be_bytes()]);
        PlayerRng::from_seed(secret.0)
    }
}

fn program_throws() -> Json {
    to_json(&json!({ "type": "faces" }))
}
