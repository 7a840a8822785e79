//! Conflicts: free arguments about the outcome, strongest party first (M9).

use super::Play;
use crate::v2::{
    check::{Checked, Wanted, illegal, list, malformed, untimely},
    wire::{ArgumentId, Fate, Party, Stage, Who},
    world::{Argument, Conflict, News, Plea, Ruled, Sort},
};

impl Play<'_> {
    /// Reads a ranking. Who argues for a character is judged on what the argument's readers know, so that the
    /// list itself gives nothing away.
    pub(super) fn conflict_between(&self, argument: &Argument, ranking: &[Party]) -> Checked<Conflict> {
        let (truth, author) = (self.truth(), self.mind(argument.by));
        let board = if argument.plea.secret { &author.board } else { truth.seen() };
        let mut parties = Vec::new();
        for party in list("parties", ranking)? {
            let character =
                party.character.as_ref().map(|id| truth.find("parties", id, Wanted::Character)).transpose()?;
            if let Some(unseen) = character.filter(|&key| board.card(key).is_none() || board.removed(key)) {
                return illegal("M9", format!("To this argument's readers, {} is not in play.", truth.mid(unseen)));
            }
            let Some(who) = party.player.or(character.map(|key| board.speaks_for(key))) else {
                return malformed("parties", "Each party names a character, a player or both.");
            };
            truth.find_people("parties", &[who])?;
            if parties.contains(&(who, character)) {
                return malformed("parties", "A party is listed twice.");
            }
            parties.push((who, character));
        }
        self.require(parties.len() >= 2, "M9", "A conflict needs at least two parties.")?;
        Ok(Conflict { parties, up: 0, passes: 0, saving: false })
    }

    pub(super) fn open_conflict(&mut self, cause: &Argument) {
        let (id, parties) = (cause.id, cause.conflict.iter().flat_map(|conflict| &conflict.parties));
        self.drop_narrations(id);
        self.set_argument(id, |argument| argument.stage = Stage::Conflict);
        if let Ok(plan) = self.mind(cause.by).plan(&cause.plea.effects, cause.waived) {
            self.give_away(self.mind(cause.by).reliance(&cause.plea, &plan));
        }
        self.teach(id.number, &parties.map(|party| party.0).collect::<Vec<_>>());
        self.report_on(id, News::Conflict(id.number));
    }

    pub(super) fn argue_outcome(&mut self, cause: &Argument, by: Who, plea: Plea) {
        let rank = cause.conflict.as_ref().map_or(0, |conflict| conflict.up);
        self.add_part(cause.id.number, Sort::Free(rank), by, plea);
    }

    pub(super) fn yield_go(&mut self, number: u32, by: Who) {
        self.report_on(ArgumentId::main(number), News::Passed(by));
        self.next_party(number, true);
    }

    /// After the weakest, the strongest tries again. Once every party has passed in a row, nothing changes.
    pub(super) fn next_party(&mut self, number: u32, passed: bool) {
        let cause = self.parts(number).into_iter().next();
        let last_save = |it: &Conflict| it.saving && it.up + 1 == it.parties.len();
        if let Some(cause) = cause.filter(|cause| cause.conflict.as_ref().is_some_and(last_save)) {
            self.prevail(&cause);
            // A failed throw is recorded as the ruling by whoever made it.
            if passed {
                self.record_closing(number);
            }
            return;
        }
        let mut spent = false;
        self.set_argument(ArgumentId::main(number), |argument| {
            let Some(conflict) = &mut argument.conflict else { return };
            conflict.up = (conflict.up + 1) % conflict.parties.len();
            conflict.passes = if passed { conflict.passes + 1 } else { 0 };
            spent = conflict.passes >= conflict.parties.len();
        });
        if spent {
            self.forget_ruling();
            self.stalemate(number);
        }
    }

    pub(super) fn withdraw_free_arguments(&mut self, number: u32) {
        for part in
            self.parts(number).iter().filter(|it| matches!(it.sort, Sort::Free(_)) && it.stage != Stage::Settled)
        {
            self.withdraw(part);
        }
    }

    pub(super) fn stalemate(&mut self, number: u32) {
        self.withdraw_free_arguments(number);
        self.settle(ArgumentId::main(number), Fate::Stalemate);
        self.close(number, None);
    }

    fn running(&self, id: ArgumentId) -> Checked<Argument> {
        let cause = self.argument(ArgumentId::main(id.number))?;
        if cause.stage != Stage::Conflict || !self.truth().in_play() {
            return untimely("M9", format!("No conflict is running over argument {}.", id.number));
        }
        Ok(cause)
    }

    /// Starts the conflict again from its strongest party.
    pub(super) fn rank(&mut self, id: ArgumentId, ranking: &[Party]) -> Checked<()> {
        let cause = self.running(id)?;
        let cause = Argument { conflict: Some(self.conflict_between(&cause, ranking)?), ..cause };
        self.forget_ruling();
        self.withdraw_free_arguments(id.number);
        self.store(cause.clone());
        self.open_conflict(&cause);
        Ok(())
    }

    pub(super) fn close_conflict(&mut self, id: ArgumentId) -> Checked<()> {
        let cause = self.running(id)?;
        if cause.conflict.as_ref().is_some_and(|conflict| conflict.saving) {
            self.prevail(&cause);
        } else {
            self.stalemate(id.number);
        }
        self.record_closing(id.number);
        Ok(())
    }

    fn record_closing(&mut self, number: u32) {
        self.record(Ruled::ClosedConflict(number), self.readers(number), format!("the result of argument {number}"));
    }
}
