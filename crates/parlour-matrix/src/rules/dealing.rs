//! Offering, answering and betraying deals (M18). The program keeps the record, and enforces nothing.

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    advice::stance_in,
    check::{Checked, illegal, line, malformed},
    wire::{DealState, LIMITS, Motive, Parley, Stance, Terms, Who},
    world::{Circle, Deal, Happened, News},
};

impl Play<'_> {
    pub(super) fn parley(&mut self, by: Who, parley: &Parley) -> Checked<()> {
        let with = self.mind(by).find_player("with", parley.with)?;
        self.require(!by.is_referee() && with != by, "M18", "A deal is between two players.")?;
        let (text, why) = (line("text", &parley.text, LIMITS.text)?, line("why", &parley.why, LIMITS.line)?);
        let deal = match (parley.terms, parley.stance) {
            (Some(_), Some(Stance::Betray)) if text.is_some() => {
                return malformed("text", "A betrayal is not announced. Give the reason as `why`.");
            }
            (Some(terms), Some(stance)) => Some((self.deal_after(by, with, terms, stance)?, stance)),
            (None, None) if text.is_some() => None,
            _ => return malformed("terms", "Give `terms` and a `stance`, or else a `text` alone."),
        };
        let circle = Circle::Only(vec![by, with]);
        if parley.stance != Some(Stance::Betray) {
            self.tell([by], Happened::Replied(with, text.clone()));
        }
        if let Some(text) = text {
            self.report(&circle, News::Talk { from: by, to: Some(vec![with]), voice: None, text });
        }
        let Some((deal, stance)) = deal else { return Ok(()) };
        self.tell([by, Who::REFEREE], Happened::Motive(deal.id, Motive { by, stance, text: why.unwrap_or_default() }));
        if stance != Stance::Betray {
            self.report(&circle, News::Dealt { by, with, terms: deal.terms, stance });
            self.emit(self.audience(&circle), Happened::Deal(deal));
        }
        Ok(())
    }

    /// The deal as a player's word would leave it.
    fn deal_after(&self, by: Who, with: Who, terms: Terms, stance: Stance) -> Checked<Deal> {
        let mind = self.mind(by);
        self.require_play("M18", "Deals are made during play.")?;
        let (name, turn, since) = (mind.person(with), self.clock().turn, self.state.common.dockets.len() as u32);
        // Standing aside goes one way, so each player may have asked it of the other.
        let asker = if stance == Stance::Offer { by } else { with };
        let alike = || mind.deals_between(by, with).filter(|it| it.terms == terms);
        let in_state = |state, from: Option<Who>| {
            alike().find(|it| mind.deal_state(it) == state && from.is_none_or(|from| it.from == from))
        };
        let standing = in_state(DealState::Standing, (terms == Terms::StandAside).then_some(asker));
        let id = (by.min(with), by.max(with), mind.deals_between(by, with).count() as u32);
        let new = Deal {
            id,
            from: asker,
            to: if asker == by { with } else { by },
            terms,
            stance,
            turn,
            since,
            shown: Vec::new(),
        };
        // The other player's own words may stand for their offer or their answer.
        let remark = mind.private.remarks.iter().find(|it| it.from == with);
        let said = remark.and_then(|it| stance_in(&mind, it, terms));
        let answered = said == Some(stance) || said == Some(Stance::Offer);
        let offer = in_state(DealState::Offered, Some(asker));
        let offer =
            offer.or_else(|| in_state(DealState::Offered, Some(by)).filter(|_| answered || stance == Stance::Offer));
        let this_turn = mind.deals_between(by, with).filter(|it| it.turn == turn && it.from == asker).count();
        match (stance, standing, offer) {
            (Stance::Betray, Some(deal), _) if mind.motives(deal).all(|it| it.stance != stance) => Ok(deal.clone()),
            (Stance::Betray, ..) => illegal("M18", format!("You have no such deal with {name} to betray.")),
            (Stance::Offer, _, Some(_)) => illegal("M18", format!("{name} has yet to answer that offer.")),
            (Stance::Accept | Stance::Refuse, _, Some(offer)) => Ok(Deal { stance, turn, since, ..offer.clone() }),
            (_, Some(_), _) => illegal("M18", format!("You already have that deal with {name}.")),
            _ if this_turn >= LIMITS.list => illegal("M18", "That is enough offers for one turn."),
            _ if stance == Stance::Offer || said == Some(Stance::Offer) => Ok(new),
            _ => illegal("M18", format!("{name} has made you no such offer.")),
        }
    }

    /// A secret shown to a player pays what a trade with them asks.
    pub(super) fn pay_trades(&mut self, by: Who, number: u32, shown_to: &[Who]) {
        let mind = self.mind(by);
        let due = |it: &&Deal| mind.deal_state(it) == DealState::Standing && it.owing().contains(&by);
        let paid = shown_to.iter().filter_map(|&who| mind.deals_between(by, who).find(due));
        for mut deal in paid.cloned().collect::<Vec<_>>() {
            deal.shown.push((by, number));
            self.tell([deal.from, deal.to, Who::REFEREE], Happened::Deal(deal));
        }
    }

    pub(super) fn show_dealings(&mut self) {
        let dealings = (*self.private(Who::REFEREE).dealings).clone();
        if !dealings.deals.is_empty() {
            self.emit(Audience::All, Happened::Dealings(Box::new(dealings)));
        }
    }
}
