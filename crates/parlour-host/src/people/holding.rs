//! Words that wait for approval. They are no part of the game until then.

use std::sync::Arc;

use parlour_core::{
    Refusal,
    dice::Digest,
    nature::Nature,
    table::{AnyTable, Request},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MemberId, People, words::raw};
use crate::{Failure, access::Holder, failure::untimely, limits};

#[derive(Clone, Serialize, Deserialize)]
pub struct Held {
    /// Made from its key. A count would tell the host of the secret ones.
    pub id: u32,
    pub seat: usize,
    pub member: Option<MemberId>,
    pub open: bool,
    pub argument: bool,
    pub action: Value,
    /// Why it came back, once it has.
    pub returned: Option<String>,
    prompt: Option<u64>,
    key: String,
    entropy: Option<String>,
}

impl Held {
    pub fn new(seat: usize, member: Option<MemberId>, request: &Request, action: Value) -> Self {
        let (prompt, key, entropy) = (request.prompt, request.key.clone(), request.entropy.clone());
        let id = Digest::of(&[&(seat as u64).to_be_bytes(), key.as_bytes()]).short() as u32;
        Self { id, seat, member, open: false, argument: false, action, returned: None, prompt, key, entropy }
    }

    /// The referee judges all that is held. The host, who may be playing, judges only what the table is meant to read.
    pub fn is_for(&self, judge: Holder, table: &dyn AnyTable) -> bool {
        self.returned.is_none()
            && match judge {
                Holder::Host => self.open,
                Holder::Seat(seat) => table.is_referee(seat),
                Holder::Watcher => false,
            }
    }
}

impl People {
    /// Whether a seat has done its part, by answering what it is now asked with words that wait for approval.
    pub(super) fn awaits_approval(&self, table: &dyn AnyTable, seat: usize) -> bool {
        let Some(asked) = table.prompt(seat).map(|prompt| prompt.id) else { return false };
        let is_move = |held: &Held| matches!(table.nature(seat, &raw(&held.action)), Nature::Move { .. });
        let mut waiting = self.held.iter().filter(|held| held.seat == seat && held.returned.is_none());
        waiting.any(|held| held.prompt.is_none_or(|sent| sent == asked) && (held.argument || is_move(held)))
    }

    /// Keeps words for approval. A seat's new argument takes the place of its last.
    pub(super) fn hold(&mut self, new: Held) -> Result<(), Refusal> {
        if self.held.iter().any(|held| held.id == new.id) {
            return Ok(());
        }
        let held = Arc::make_mut(&mut self.held);
        held.retain(|old| !(old.seat == new.seat && old.argument && new.argument));
        if held.iter().filter(|old| old.seat == new.seat).count() >= limits::HELD {
            let returned = held.iter().position(|old| old.seat == new.seat && old.returned.is_some());
            match returned {
                Some(returned) => drop(held.remove(returned)),
                None if new.argument => {}
                None => return Err(untimely("Your team has enough waiting for approval. Send this a little later.")),
            }
        }
        held.push(new);
        Ok(())
    }

    /// Plays what was held, or returns it with a `note`. If the game has moved on it is returned too, so that its words
    /// are never lost; the rules' reason goes only to its own seat.
    pub fn judge(
        &mut self,
        table: &mut dyn AnyTable,
        (judge, id): (Holder, u32),
        (approve, note): (bool, Option<&str>),
        now: u64,
    ) -> Result<Option<Box<str>>, Failure> {
        let place = self.held.iter().position(|held| held.id == id && held.is_for(judge, table));
        let place = place.ok_or(Failure::Missing("held message"))?;
        let Held { seat, member, prompt, key, entropy, action, .. } = self.held[place].clone();
        let why = match note.map(str::trim).filter(|note| !note.is_empty()) {
            _ if approve => {
                match self.play(table, seat, member, &Request { prompt, key, action: raw(&action), entropy }, now) {
                    Ok(step) => {
                        Arc::make_mut(&mut self.held).remove(place);
                        return Ok(step);
                    }
                    Err(refusal) => format!("It was approved too late. {}", refusal.message),
                }
            }
            Some(note) => format!("It was not approved: {}", note.chars().take(limits::REMARK).collect::<String>()),
            None => "It was not approved.".to_owned(),
        };
        Arc::make_mut(&mut self.held)[place].returned = Some(why);
        Ok(None)
    }

    /// A seat takes back what it sent, or puts away what was returned.
    pub fn withdraw(&mut self, seat: usize, id: u32) -> Result<(), Failure> {
        let place = self.held.iter().position(|held| held.id == id && held.seat == seat);
        Arc::make_mut(&mut self.held).remove(place.ok_or(Failure::Missing("held message"))?);
        Ok(())
    }
}
