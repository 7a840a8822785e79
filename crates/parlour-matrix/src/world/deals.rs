//! Deals, and whether one seat knows them to have been kept (M18).

use serde::{Deserialize, Serialize};

use super::{Argument, Arguments, Mind, Topic};
use crate::v2::wire::{DealState, Motive, Phase, Stance, Terms, Text, Who};

/// The two players in seat order, and how many deals they had before. It counts nobody else's.
pub(crate) type DealId = (Who, Who, u32);

/// What both players know of a deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub id: DealId,
    pub from: Who,
    pub to: Who,
    pub terms: Terms,
    /// The last thing that was said of it.
    pub stance: Stance,
    pub turn: u32,
    /// How many arguments had been made by then.
    pub since: u32,
    /// The secrets shown under it, and by whom.
    pub shown: Vec<(Who, u32)>,
}

/// Some deals, and the reasons behind them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dealings {
    /// In order of id.
    pub deals: Vec<Deal>,
    pub motives: Vec<(DealId, Motive)>,
}

/// The last thing that another player said in this one's hearing, until it is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub from: Who,
    pub text: Text,
    /// Whether it was said to the whole table.
    pub open: bool,
    pub turn: u32,
}

impl Dealings {
    pub fn deal(&self, id: DealId) -> Option<&Deal> {
        self.deals.binary_search_by_key(&id, |deal| deal.id).ok().map(|n| &self.deals[n])
    }
}

impl Deal {
    pub fn other(&self, who: Who) -> Who {
        if who == self.from { self.to } else { self.from }
    }

    /// Whether it has a player promise to leave the other alone.
    pub fn restrains(&self, who: Who) -> bool {
        match self.terms {
            Terms::Alliance => who == self.from || who == self.to,
            Terms::StandAside => who == self.to,
            Terms::Trade => false,
        }
    }

    /// Those who have still to show a secret.
    pub fn owing(&self) -> Vec<Who> {
        let owes = |&who: &Who| self.terms == Terms::Trade && self.shown.iter().all(|it| it.0 != who);
        [self.from, self.to].into_iter().filter(owes).collect()
    }

    fn covers(&self, turn: u32) -> bool {
        (self.terms, self.stance) == (Terms::Alliance, Stance::Accept) || turn <= self.turn + 1
    }
}

impl<'a> Mind<'a> {
    pub fn dealings(&self) -> &'a Dealings {
        if self.common.ending.is_some() { &self.common.dealings } else { &self.private.dealings }
    }

    pub fn deals_between(&self, one: Who, other: Who) -> impl Iterator<Item = &'a Deal> + use<'a> {
        self.dealings().deals.iter().filter(move |it| (it.id.0, it.id.1) == (one.min(other), one.max(other)))
    }

    pub fn motives(&self, deal: &Deal) -> impl Iterator<Item = &'a Motive> + use<'a> {
        let id = deal.id;
        self.dealings().motives.iter().filter(move |it| it.0 == id).map(|it| &it.1)
    }

    /// Who broke a deal first, and in which argument, going by those that this seat has read.
    pub fn breach(&self, deal: &Deal) -> Option<(Who, Option<&'a Argument>)> {
        if deal.stance != Stance::Accept {
            return None;
        } else if let [debtor] = deal.owing()[..] {
            return self.has_run_out(deal).then_some((debtor, None));
        }
        let first = |by: Who, arguments: &'a Arguments| {
            let victim = deal.other(by);
            let later = arguments.on(Topic::Against(by, victim), deal.since.saturating_add(1));
            // Taking a throw back can reopen the turn before, and no earlier one.
            let near =
                later.filter_map(|it| self.common.docket(it)).take_while(|it| deal.covers(it.turn.saturating_sub(1)));
            let mut read = near.filter(|it| deal.covers(it.turn)).flat_map(|it| self.parts(it.number));
            read.find(|it| it.by == by && it.against.contains(&victim))
        };
        let bound = [deal.from, deal.to].into_iter().filter(|&who| deal.restrains(who));
        let found = bound.flat_map(|by| [first(by, &self.common.arguments), first(by, &self.private.arguments)]);
        found.flatten().min_by_key(|it| it.id).map(|it| (it.by, Some(it)))
    }

    fn has_run_out(&self, deal: &Deal) -> bool {
        self.common.clock.phase == Phase::Over || !deal.covers(self.common.clock.turn)
    }

    pub fn deal_state(&self, deal: &Deal) -> DealState {
        let over = self.has_run_out(deal);
        match deal.stance {
            Stance::Offer if over => DealState::Lapsed,
            Stance::Offer => DealState::Offered,
            Stance::Refuse | Stance::Betray => DealState::Refused,
            Stance::Accept if self.breach(deal).is_some() => DealState::Broken,
            Stance::Accept if deal.terms == Terms::Trade && deal.owing().is_empty() => DealState::Kept,
            Stance::Accept if !over => DealState::Standing,
            Stance::Accept if deal.terms == Terms::Trade => DealState::Lapsed,
            Stance::Accept => DealState::Kept,
        }
    }
}
