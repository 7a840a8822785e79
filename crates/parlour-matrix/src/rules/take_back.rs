//! Taking back the last ruling (M11): new events that make up for it. No die is unthrown, and nobody forgets.

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, illegal},
    scenario::Style,
    wire::{ArgumentId, Fate, Phase, Stage, Who},
    world::{Belief, Change, Circle, Happened, LastRuling, News, Remedy, Ruled, Slot, Sort},
};

impl Play<'_> {
    /// Notes a ruling, with the changes made to the table since the last one, as the one to take back.
    pub(super) fn record(&mut self, ruled: Ruled, circle: Circle, words: String) {
        let remedy = std::mem::take(&mut self.remedy);
        if self.game.book.settings.refereed() {
            self.emit(Audience::NOBODY, Happened::LastRuling(Some(Box::new(LastRuling { ruled, circle, remedy }))));
            self.tell([Who::REFEREE], Happened::LastRulingWords(Some(words)));
        }
    }

    /// Play has built on the last ruling, so it stands.
    pub(super) fn forget_ruling(&mut self) {
        if self.state.last_ruling.is_some() {
            self.emit(Audience::NOBODY, Happened::LastRuling(None));
            self.tell([Who::REFEREE], Happened::LastRulingWords(None));
        }
    }

    pub(super) fn take_back(&mut self) -> Checked<()> {
        let (Some(last), Some(words)) =
            (self.state.last_ruling.clone(), self.private(Who::REFEREE).last_ruling_words.clone())
        else {
            return illegal("M11", "There is no ruling to take back.");
        };
        let left = self.left_behind().cloned();
        self.forget_ruling();
        let reopened = match last.ruled {
            Ruled::Thrown(ArgumentId { number, .. }) | Ruled::ClosedConflict(number) => {
                self.state.common.docket(number)
            }
            _ => None,
        };
        // The table saw a secret closed, so it sees it opened again.
        let circle =
            if reopened.is_some_and(|docket| !docket.live) || left.is_some() { Circle::All } else { last.circle };
        let reopened = reopened.map(|docket| docket.number);
        self.report(&circle, News::TookBack(words));
        if let Some(checkpoint) = &left {
            self.rewind(checkpoint);
        }
        self.put_back(last.remedy);
        match last.ruled {
            Ruled::Judged(before) => self.store(*before),
            Ruled::Thrown(id) => self.hear_again(id)?,
            Ruled::ClosedConflict(number) => self.resume_conflict(number, None),
            Ruled::Struck(id) => self.set_argument(id, |argument| argument.fate = Some(Fate::Succeeded)),
            Ruled::Stopped(phase) => self.set_clock(|clock| clock.phase = phase),
            Ruled::Skipped(skip) => self.unskip(*skip),
            Ruled::ThrownAll(ids) => {
                for id in ids {
                    self.hear_again(id)?;
                    self.set_docket(id.number, |docket| docket.live = true);
                }
            }
            Ruled::Released(number) => {
                let released = self.private(Who::REFEREE).released.iter().copied().filter(|&it| it != number);
                self.tell([Who::REFEREE], Happened::Released(released.collect()));
            }
            Ruled::Edited => {}
        }
        if let Some(number) = reopened {
            self.set_docket(number, |docket| docket.live = true);
            if self.clock().phase == Phase::Verdict {
                let phase =
                    if self.game.book.settings.style == Style::RolePlay { Phase::Scene } else { Phase::Arguing };
                self.set_clock(|clock| clock.phase = phase);
            }
        }
        Ok(())
    }

    fn put_back(&mut self, remedy: Remedy) {
        for &stamp in &remedy.stamps {
            let truth = &self.private(Who::REFEREE).beliefs;
            let earlier = |slot: Slot| truth.iter().any(|it| it.change.slot() == slot && it.stamp != stamp);
            let new_card = |it: &&Belief| {
                let slot = it.change.slot();
                it.stamp == stamp
                    && matches!(slot, Slot::Card(_))
                    && !earlier(slot)
                    && !self.state.common.board.holds(slot)
            };
            let made: Vec<Belief> = truth.iter().filter(new_card).cloned().collect();
            let holds = |who: &Who| self.private(*who).beliefs.iter().any(|it| it.stamp == stamp);
            let holders: Vec<Who> = self.everyone().filter(holds).collect();
            for card in made {
                // A card once seen is remembered, out of play.
                let gone: [Change; 2] = [card.change.slot().blank(), card.change.clone()];
                let beliefs = gone.into_iter().rev().map(|change| Belief { change, stamp: 0, secret: None }).collect();
                self.confide(self.holders(&card).into_iter().chain([Who::REFEREE]), beliefs);
            }
            self.tell(holders, Happened::Retracted { stamp });
        }
        if !remedy.shown.is_empty() {
            self.emit(Audience::All, Happened::Shown(remedy.shown.into_iter().rev().collect()));
        }
        for (who, belief) in remedy.cleared.into_iter().filter(|entry| !remedy.stamps.contains(&entry.1.stamp)) {
            self.confide([who], vec![belief]);
        }
    }

    /// Returns a thrown argument, and any that it was thrown against, to be judged afresh.
    fn hear_again(&mut self, id: ArgumentId) -> Checked<()> {
        let thrown = self.argument(id)?;
        self.withdraw_free_arguments(id.number);
        if let Sort::Free(rank) = thrown.sort {
            self.resume_conflict(id.number, Some(rank));
            self.submit(thrown);
            return Ok(());
        }
        for mut part in self.parts(id.number) {
            if !matches!(part.sort, Sort::Free(_)) && part.fate != Some(Fate::Withdrawn) {
                part.conflict = None;
                self.submit(part);
            }
        }
        Ok(())
    }

    fn resume_conflict(&mut self, number: u32, rank: Option<usize>) {
        self.set_argument(ArgumentId::main(number), |cause| {
            (cause.stage, cause.fate) = (Stage::Conflict, None);
            if let Some(conflict) = &mut cause.conflict {
                (conflict.up, conflict.passes) = (rank.unwrap_or(conflict.up), 0);
            }
        });
    }
}
