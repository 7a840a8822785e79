//! The deals that one seat knows of, in words (M18).

use parlour_core::Sorting;

use crate::v2::{
    wire::{DealState, DealView, Stance, Terms, Who},
    world::{Deal, Mind},
};

impl Mind<'_> {
    pub(super) fn deal_views(&self) -> Vec<DealView> {
        let mut deals: Vec<&Deal> = self.dealings().deals.iter().collect();
        deals.order_by_key(|deal| (deal.turn, deal.since));
        deals.into_iter().map(|deal| self.deal_view(deal)).collect()
    }

    pub(super) fn deal_view(&self, deal: &Deal) -> DealView {
        let state = self.deal_state(deal);
        DealView {
            from: deal.from,
            to: deal.to,
            terms: deal.terms,
            turn: deal.turn,
            state,
            owing: if state == DealState::Standing { deal.owing() } else { Vec::new() },
            text: self.deal_words(deal, state),
            motives: self.motives(deal).filter(|it| !it.text.is_empty()).cloned().collect(),
        }
    }

    fn deal_words(&self, deal: &Deal, state: DealState) -> String {
        let (from, to) = (self.subject(deal.from), self.person(deal.to));
        let made = match (deal.terms, deal.stance == Stance::Accept) {
            (Terms::Alliance, true) => format!("{from} and {to} made an alliance."),
            (Terms::Alliance, false) => format!("{from} offered {to} an alliance."),
            (Terms::Trade, true) => format!("{from} and {to} agreed to show each other a secret."),
            (Terms::Trade, false) => format!("{from} offered {to} a secret for a secret."),
            (Terms::StandAside, true) => {
                format!("{to} agreed to stand aside for {from} until the end of turn {}.", deal.turn + 1)
            }
            (Terms::StandAside, false) => {
                format!("{from} asked {to} to stand aside until the end of turn {}.", deal.turn + 1)
            }
        };
        match self.breach(deal).filter(|_| state == DealState::Broken) {
            Some((by, Some(argument))) => {
                format!("{made} {} broke it with argument {}.", self.subject(by), argument.id)
            }
            Some((by, None)) => format!("{made} {} took a secret and showed none.", self.subject(by)),
            None => made,
        }
    }

    pub(super) fn dealt(&self, by: Who, with: Who, terms: Terms, stance: Stance) -> String {
        let other = self.person(with);
        let (verb, rest) = match (stance, terms) {
            (Stance::Offer, Terms::Alliance) => ("offer", format!("{other} an alliance")),
            (Stance::Offer, Terms::Trade) => ("offer", format!("{other} a secret for a secret")),
            (Stance::Offer, Terms::StandAside) => ("ask", format!("{other} to stand aside")),
            (Stance::Accept, Terms::Alliance) => ("agree", format!("to an alliance with {other}")),
            (Stance::Accept, Terms::Trade) => ("agree", format!("to trade secrets with {other}")),
            (Stance::Accept, Terms::StandAside) => ("shake", format!("hands with {other} on a promise to stand aside")),
            (_, Terms::Alliance) => ("make", format!("no alliance with {other}")),
            (_, Terms::Trade) => ("trade", format!("no secrets with {other}")),
            (_, Terms::StandAside) => ("part", format!("from {other} with no promise to stand aside")),
        };
        format!("{} {rest}.", self.acts(by, verb))
    }
}
