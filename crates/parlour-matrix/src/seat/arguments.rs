//! The arguments and facts that one seat knows.

use crate::v2::{
    wire::{
        ArgumentId, ArgumentView, ConflictView, Content, Effect, Fact, OutcomeView, PartyView, Stage, Who, WordedEffect,
    },
    world::{Argument, Key, Mind, Sort},
};

impl Mind<'_> {
    pub(super) fn fact_view(&self, number: u32) -> Option<Fact> {
        let (turn, fact) = (self.common.docket(number)?.turn, self.fact(number)?);
        Some(Fact { number, turn, by: fact.by, text: fact.wording().clone(), veiled: !self.common.is_open(number) })
    }

    /// An argument and those under it, or only its cover.
    pub(super) fn argument_views(&self, number: u32) -> Vec<ArgumentView> {
        let Some(docket) = self.common.docket(number) else { return Vec::new() };
        let cover = || ArgumentView {
            id: ArgumentId::main(number),
            number,
            kind: "argument",
            turn: docket.turn,
            by: docket.by,
            secret: docket.secret,
            veiled: !self.common.is_open(number),
            live: docket.live,
            seen_faces: docket.faces.clone(),
            content: None,
        };
        let read = self.parts(number).iter().map(|argument| {
            let (kind, seen_faces) = match argument.sort {
                Sort::Main => ("argument", docket.faces.clone()),
                Sort::Counter => ("counter", Vec::new()),
                Sort::Free(_) => ("free", Vec::new()),
            };
            let (live, content) = (argument.stage != Stage::Settled, Some(self.content(argument)));
            ArgumentView { id: argument.id, kind, by: argument.by, live, seen_faces, content, ..cover() }
        });
        read.chain((!self.has_read(number)).then(cover)).collect()
    }

    pub(super) fn worded(&self, effects: &[Effect<Key>]) -> Vec<WordedEffect> {
        effects.iter().map(|it| WordedEffect { effect: self.write_effect(it), text: self.effect_words(it) }).collect()
    }

    pub(super) fn party(&self, (player, character): (Who, Option<Key>)) -> PartyView {
        let name =
            character.map_or_else(|| self.subject(player), |it| format!("{} ({})", self.name(it), self.person(player)));
        PartyView { character: character.map(|key| self.id(key)), player, name }
    }

    fn content(&self, argument: &Argument) -> Content {
        let (plea, unthrown) = (&argument.plea, argument.is_unthrown());
        let warnings = match self.me.filter(|_| unthrown) {
            Some(me) if me == argument.by => self.author_warnings(argument),
            Some(Who::REFEREE) => self.author(argument.by).author_warnings(argument),
            _ => Vec::new(),
        };
        Content {
            text: plea.text.clone(),
            reasons: plea.reasons.clone(),
            // Only a success can be cited, so the number of an unread secret would give its result away.
            cites: plea.cites.iter().copied().filter(|&number| self.has_read(number)).collect(),
            effects: self.worded(&plea.effects),
            amended: argument.amended,
            waived: argument.waived,
            points: argument.points.clone(),
            stage: argument.stage,
            awaiting: argument.awaiting.clone(),
            odds: argument.trial(&self.book.procedure).map(|trial| trial.described()),
            note: argument.note.clone(),
            rolls: argument.rolls.clone(),
            conflict: argument.conflict.as_ref().map(|conflict| ConflictView {
                parties: conflict.parties.iter().map(|&party| self.party(party)).collect(),
                up: (argument.stage == Stage::Conflict).then_some(conflict.up),
            }),
            fate: argument.fate,
            warnings,
            riders: self.riders(argument),
            outcome: OutcomeView {
                margin: argument.margin(&self.book.procedure),
                text: argument.told.text.clone(),
                effects: self.worded(&argument.told.effects),
                narration: argument.told.narration.clone(),
                colour: argument.is_colour(),
                allowed: argument.told.allowed,
            },
        }
    }

    fn author_warnings(&self, argument: &Argument) -> Vec<String> {
        match self.plan(&argument.plea.effects, argument.waived) {
            Ok(plan) => self.warnings(&argument.plea, &plan),
            Err(refusal) => vec![format!("As things now stand, its effects would lapse. {}", refusal.message)],
        }
    }
}
