//! From a request to a step: check the key and the prompt, then run the rules on a copy of the truth.

use std::borrow::Cow;

use serde::Deserialize;

use super::{Cause, Json, Pending, Request, Sender, Step, StepOf, Table, TableAction, to_json};
use crate::{
    Fault, Game, Refusal, Roles, Status, Stop, Undoability,
    dice::{Digest, TableDice},
    read_json,
};

/// The longest key or entropy, in bytes.
const WORD_LIMIT: usize = 128;

#[derive(Deserialize)]
#[serde(expecting = "an object with a `type`")]
struct Tagged<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
}

pub(super) fn check_word(field: &str, text: Option<&str>) -> Result<(), Refusal> {
    if text.is_some_and(|text| !(1..=WORD_LIMIT).contains(&text.len())) {
        return Err(Refusal::malformed(field, format!("`{field}` must be text of 1 to {WORD_LIMIT} bytes.")));
    }
    Ok(())
}

fn untimely(message: impl Into<String>) -> Refusal {
    Refusal::new(Fault::Untimely, message)
}

fn dice_first() -> Refusal {
    untimely("The dice must be thrown first.")
}

pub(super) fn read_action<'a, T: Deserialize<'a>>(action: &'a Json) -> Result<T, Refusal> {
    read_json("action", action.get().as_bytes())
}

impl<G: Game> Table<G> {
    /// Plays a typed action in answer to the seat's present prompt, as tests and studies do.
    pub fn play(&mut self, seat: usize, action: &impl serde::Serialize) -> Result<StepOf<G>, Refusal> {
        self.kept.seating.seat(seat)?;
        let prompt = Some(self.kept.books[seat + 1].prompt_id);
        let sender = Sender { seat, key: None, aside: false, late: false };
        let step = self.propose(sender, prompt, &to_json(action), None, 0)?;
        self.absorb(&step);
        Ok(step)
    }

    /// The step that a client's request yields, or none if it is a resend.
    pub(super) fn request(&self, seat: usize, request: &Request, now: u64) -> Result<Option<StepOf<G>>, Refusal> {
        self.kept.seating.seat(seat)?;
        check_word("key", Some(&request.key))?;
        check_word("entropy", request.entropy.as_deref())?;
        // Spacing and the order of fields may differ in a resend. Both hashes fit a JavaScript number.
        let action = read_action::<serde_json::Value>(&request.action)?.to_string();
        let hash = |text: &str| Digest::of(&[text.as_bytes()]).short();
        let key = (hash(&request.key) >> 11, hash(&action) as u32);
        if self.kept.books[seat + 1].is_resend(key)? {
            return Ok(None);
        }
        let sender = Sender { seat, key: Some(key), aside: false, late: false };
        self.propose(sender, request.prompt, &request.action, request.entropy.clone(), now).map(Some)
    }

    pub(super) fn propose(
        &self,
        mut by: Sender,
        prompt: Option<u64>,
        action: &Json,
        entropy: Option<String>,
        now: u64,
    ) -> Result<StepOf<G>, Refusal> {
        if matches!(&*read_action::<Tagged>(action)?.kind, "undo" | "faces") {
            return match read_action(action)? {
                TableAction::Undo {} => self.undo(by, prompt, now),
                TableAction::Faces { faces } => {
                    self.check_prompt(by.seat, prompt)?;
                    self.enter(by, faces, now)
                }
            };
        }
        let typed: G::Action = read_action(action)?;
        by.aside = G::is_aside(&typed);
        let stale = prompt.is_some_and(|sent| sent != self.kept.books[by.seat + 1].prompt_id);
        if !by.aside || (stale && G::goes_stale(&typed)) {
            self.check_prompt(by.seat, prompt)?;
        }
        let roles = self.roles_at(by.seat + 1);
        let sets_down = self.kept.seating.is_referee(by.seat) && G::sets_dice_down(&typed);
        if self.pending(roles).is_some() && !sets_down {
            return Err(dice_first());
        }
        if roles.is_empty() {
            return Err(Refusal::new(Fault::Forbidden, "This seat no longer has a part in the game."));
        }
        match self.run(by, roles, &typed, entropy, Vec::new(), now)? {
            Step { cause: Cause::Throwing(..), .. } if self.kept.pending.is_some() && !sets_down => Err(dice_first()),
            step => Ok(step),
        }
    }

    fn check_prompt(&self, seat: usize, prompt: Option<u64>) -> Result<(), Refusal> {
        let id = self.kept.books[seat + 1].prompt_id;
        match (&self.minds[seat + 1].status, prompt) {
            (Status::Over(_), _) => Err(untimely("The game is over.")),
            (Status::Waiting(waiting), _) => Err(untimely(format!("It is not your turn. {waiting}"))),
            (_, None) => Err(Refusal::malformed("prompt", format!("Send the id of the prompt, {id}, as `prompt`."))),
            (_, Some(sent)) if sent != id => {
                let message = "The game has moved on since that was chosen. Look at it again, and choose afresh.";
                Err(Refusal { field: Some("prompt".into()), ..untimely(message) })
            }
            _ => Ok(()),
        }
    }

    fn undo(&self, by: Sender, prompt: Option<u64>, at: u64) -> Result<StepOf<G>, Refusal> {
        let Some(before) = self.kept.earlier.back().filter(|_| self.kept.undoer == by.seat) else {
            let stands = self.kept.books[by.seat + 1].stands.as_ref();
            let message =
                stands.map_or("There is nothing to undo yet.".into(), |why| format!("Too late to undo. {why}"));
            return Err(Refusal::new(Fault::Illegal, message));
        };
        if prompt.is_some() && matches!(self.minds[by.seat + 1].status, Status::Asked { .. }) {
            self.check_prompt(by.seat, prompt)?;
        }
        let mut events = Vec::new();
        self.game().undo(&self.kept.state, before, &mut events);
        Ok(Step { at, cause: Cause::Undo(by), entropy: None, draws: Vec::new(), events })
    }

    fn enter(&self, by: Sender, faces: Vec<u8>, now: u64) -> Result<StepOf<G>, Refusal> {
        let pending =
            self.pending(self.roles_at(by.seat + 1)).ok_or_else(|| untimely("No dice are waiting to be thrown."))?;
        let (count, sides) = (pending.need.count, pending.need.sides);
        if !faces.is_empty() && (faces.len() != count || faces.iter().any(|face| !(1..=sides).contains(face))) {
            return Err(Refusal::malformed("action.faces", format!("Enter exactly {count}, each from 1 to {sides}.")));
        }
        let mut entered = pending.entered.clone();
        entered.push(faces);
        self.run(by, pending.roles, &read_action(&pending.action)?, pending.entropy.clone(), entered, now)
    }

    pub(super) fn dice<'a>(&'a self, entropy: Option<&str>, entered: &'a [Vec<u8>]) -> TableDice<'a> {
        TableDice {
            seed: &self.setup.seed,
            pool: self.kept.pool.mixed(entropy),
            index: self.kept.draws,
            by_hand: if self.setup.real_dice { self.kept.seating.people() } else { Roles::NONE },
            entered,
            throws: 0,
            draws: Vec::new(),
            awaited_by: None,
        }
    }

    fn run(
        &self,
        by: Sender,
        roles: Roles,
        action: &G::Action,
        entropy: Option<String>,
        mut entered: Vec<Vec<u8>>,
        at: u64,
    ) -> Result<StepOf<G>, Refusal> {
        let (mut state, mut events) = (self.kept.state.clone(), Vec::new());
        let mut dice = self.dice(entropy.as_deref(), &entered);
        let played = self.game().act(&mut state, roles, action, &mut crate::dice::any(&mut dice), &mut events);
        let TableDice { draws, throws, awaited_by: audience, .. } = dice;
        match played {
            Ok(reach) => {
                let stands = match reach {
                    Undoability::Final(why) => Some(why),
                    Undoability::Undoable if throws > 0 => Some("The dice have been thrown."),
                    Undoability::Undoable => (!draws.is_empty()).then_some("Chance has had its say."),
                };
                let cause = Cause::Action { by, action: to_json(action), stands: stands.map(str::to_owned) };
                Ok(Step { at, cause, entropy, draws, events })
            }
            Err(Stop::NeedThrow(need)) => {
                entered.resize(throws, Vec::new());
                let pending =
                    Box::new(Pending { roles, action: to_json(action), entropy, entered, need: *need, audience });
                Ok(Step {
                    at,
                    cause: Cause::Throwing(by, pending),
                    entropy: None,
                    draws: Vec::new(),
                    events: Vec::new(),
                })
            }
            Err(Stop::Refused(refusal)) => Err(*refusal),
        }
    }
}
