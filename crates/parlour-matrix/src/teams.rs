//! What a host needs to seat teams and to moderate them: which actions are talk, arguments and votes.

use parlour_core::{PlayerRng, nature::Nature};
use rand::seq::IteratorRandom;

use crate::v2::{
    check::Wanted,
    wire::{Action, Answer, Ask, Manner},
    world::Mind,
};

/// The last three are copies of typed words, which events make.
#[rustfmt::skip]
pub const WORD_FIELDS: &[&str] = &[
    "text", "reasons", "pros", "cons", "note", "spot", "name", "description", "status", "why", "replied", "replies", "verdict",
    "narration", "success", "triumph", "failure", "near_miss", "in_vain", "voice", "took_back", "last_ruling_words",
];

/// A team in which everyone has passed abstains.
pub fn count(ballots: &[Action]) -> Option<Action> {
    let vote = |ballot: &Action| {
        if let Action::Vote { percent, argument } = *ballot { Some((percent, argument)) } else { None }
    };
    let (percents, arguments): (Vec<_>, Vec<_>) = ballots.iter().filter_map(vote).unzip();
    match arguments.first() {
        Some(&argument) => Some(Action::Votes { percents, argument }),
        None => ballots.first().cloned(),
    }
}

impl Mind<'_> {
    pub fn nature(&self, action: &Action) -> Nature {
        let poll = |ask| if let Ask::Vote { argument } = ask { Some(argument) } else { None };
        let ballot = match action {
            Action::Vote { argument, .. } => argument.or_else(|| self.asks().into_iter().find_map(poll)),
            Action::Pass => self.passable().and_then(poll),
            _ => None,
        };
        if let Some(argument) = ballot {
            return Nature::Ballot(argument.to_string());
        }
        match action {
            Action::Argue(case) => {
                let parent = self.opening().and_then(|opening| self.parent(opening));
                Nature::Argument {
                    open: parent.map_or(!case.secret && !self.book.settings.by_the_turn(), |number| {
                        self.common.is_open(number)
                    }),
                }
            }
            Action::Answer(Answer { counter: Some(_), .. }) => Nature::Argument { open: true },
            Action::Answer(_) | Action::Assess { .. } => Nature::Move { open: true },
            Action::Move(wish) => {
                let known = self.find("character", &wish.character, Wanted::Character);
                let unseen = known.is_ok_and(|key| self.manners(key).contains(&Some(Manner::Unseen)));
                Nature::Move { open: wish.manner.map_or(!unseen, |manner| manner != Manner::Unseen) }
            }
            Action::Say { to, .. } => Nature::Talk { open: to.is_none() },
            Action::Narrate { .. } => Nature::Talk { open: true },
            Action::Whisper { .. } => Nature::Talk { open: false },
            Action::Parley(parley) => Nature::Bargain(parley.text.as_deref().unwrap_or_default().to_owned()),
            Action::Votes { .. } => Nature::Count,
            Action::For { action, .. } => self.nature(action),
            _ => Nature::Move { open: false },
        }
    }

    /// Any character who is free, if it is this seat's pick (M1).
    pub fn pick_by_lot(&self, rng: &mut PlayerRng) -> Option<Action> {
        self.me.filter(|&me| self.picker() == Some(me))?;
        let character = self.seen().unpicked().choose(rng)?;
        Some(Action::Pick { character: Some(self.id(character)), side: None })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::Value;

    use super::*;

    /// The fields of an action that hold text which the rules look up or parse, and so never pass on.
    #[rustfmt::skip]
    const CHECKED: &[&str] = &[
        "against", "at", "captor", "card", "character", "counter", "dice", "faction", "goal", "inside", "met", "near", "officer",
        "place", "side", "suspect", "symbol", "thief", "to", "track", "treasure", "under", "winners",
    ];

    fn free_text<'a>(schema: &'a Value, field: &'a str, found: &mut BTreeSet<&'a str>) {
        let is_text = schema["type"] == "string" || schema["type"][0] == "string";
        found.extend((is_text && schema["const"].is_null() && schema["enum"].is_null()).then_some(field));
        schema["properties"].as_object().into_iter().flatten().for_each(|(name, it)| free_text(it, name, found));
        let choices = ["oneOf", "anyOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
        choices.chain(schema.get("items")).for_each(|it| free_text(it, field, found));
    }

    #[test]
    fn every_text_that_an_action_can_hold_is_moderated_or_checked() {
        let (schema, mut found) = (schemars::schema_for!(Action).to_value(), BTreeSet::new());
        let named = schema["$defs"].as_object().into_iter().flat_map(|named| named.values());
        named.chain([&schema]).for_each(|it| free_text(it, "", &mut found));
        assert!(found.is_superset(&["text", "reasons", "why", "status"].into()), "{found:?}");
        found.retain(|field| {
            !["", "argument"].contains(field) && !WORD_FIELDS.contains(field) && !CHECKED.contains(field)
        });
        assert_eq!(found, BTreeSet::new());
    }
}
