//! A computer player's talk: it answers what is said to it, and makes, keeps and betrays deals (M18).
//!
//! It speaks only by `parley`, which calls for no reply, so two computers never talk each other round in circles.

mod deals;
mod hearing;
mod lines;

use parlour_core::Advice;

use self::hearing::{Topic, is_for, topic};
use super::outlook::Outlook;
use crate::v2::{
    advice::{
        because,
        judge::public,
        level::Level,
        phrase::{Forms, Pen, say},
    },
    wire::{Action, DealState, Parley, Stance, Terms, Who},
    world::{Change, Deal, Key, Kind, Mind, Remark, Slot},
};

/// Something that a player should see to before it plays on.
enum Errand<'a> {
    Offer(&'a Deal),
    Debt(&'a Deal),
    Remark(&'a Remark),
}

fn errand<'a>(mind: &Mind<'a>, me: Who) -> Option<Errand<'a>> {
    if !mind.in_play() || me.is_referee() {
        return None;
    }
    // A deal's state takes the most work to find, so that is asked last.
    let deal = mind.dealings().deals.iter().find_map(|deal| match deal.stance {
        Stance::Offer if deal.to == me && mind.deal_state(deal) == DealState::Offered => Some(Errand::Offer(deal)),
        Stance::Accept if deals::must_show(mind, me, deal) => Some(Errand::Debt(deal)),
        _ => None,
    });
    let fresh = |it: &&Remark| it.turn + 1 >= mind.common.clock.turn && is_for(mind, me, it);
    deal.or_else(|| mind.private.remarks.iter().find(fresh).map(Errand::Remark))
}

pub(super) fn has_errand(mind: &Mind) -> bool {
    mind.me.and_then(|me| errand(mind, me)).is_some()
}

/// What a remark plainly says of a deal on these terms.
pub(crate) fn stance_in(mind: &Mind, remark: &Remark, terms: Terms) -> Option<Stance> {
    match topic(mind, &remark.text) {
        Topic::Offer(offered) if offered == terms => Some(Stance::Offer),
        Topic::Yes => Some(Stance::Accept),
        Topic::No => Some(Stance::Refuse),
        _ => None,
    }
}

pub(in crate::v2::advice) fn speak(mind: &Mind, me: Who, level: Level) -> Option<Advice<Action>> {
    let errand = errand(mind, me)?;
    let outlook = Outlook::new(mind, me, level);
    Some(match errand {
        Errand::Offer(deal) => outlook.consider(deal.from, deal.terms),
        Errand::Debt(deal) => outlook.pay(deal)?,
        Errand::Remark(remark) => outlook.reply(remark),
    })
}

impl Outlook<'_> {
    /// A line to another player. Each seat starts on a different form, so that two answers to one question differ.
    fn word_to(&self, with: Who, forms: Forms, about: impl Into<String>) -> Parley {
        let phrase = say(forms, &[]).word(self.mind.person(with)).word(about.into());
        let text = Pen::familiar(self.mind).in_turn(&phrase, usize::from(self.me.0));
        Parley { text: Some(text.into()), ..Parley::with(with) }
    }

    fn reply(&self, remark: &Remark) -> Advice<Action> {
        let (mind, from) = (self.mind, remark.from);
        let waiting = mind.deals_between(self.me, from).find(|it| mind.deal_state(it) == DealState::Offered);
        let settle = |deal: &Deal, stance, forms| Parley {
            terms: Some(deal.terms),
            stance: Some(stance),
            ..self.word_to(from, forms, "")
        };
        let standing = || mind.deals_between(self.me, from).filter(|it| mind.deal_state(it) == DealState::Standing);
        let parley = match (topic(mind, &remark.text), waiting) {
            (Topic::Offer(terms), Some(deal)) if terms == deal.terms => settle(deal, Stance::Accept, lines::SEALED),
            (Topic::Yes, Some(deal)) => settle(deal, Stance::Accept, lines::SEALED),
            (Topic::No | Topic::Off, Some(deal)) => settle(deal, Stance::Refuse, lines::SPURNED),
            (Topic::Offer(terms), _) => return self.consider(from, terms),
            (Topic::Off, _) if standing().next().is_some() => self.word_to(from, lines::HELD_TO, ""),
            (Topic::Off, _) => self.word_to(from, lines::NO_DEAL, ""),
            (Topic::Friends { ours: true }, _) if standing().any(|it| it.terms == Terms::Alliance) => {
                self.word_to(from, lines::ALREADY, "")
            }
            (Topic::Friends { ours: true }, _) => self.word_to(from, lines::NO_DEAL, ""),
            (Topic::Friends { .. }, _) => self.word_to(from, lines::DISCREET, ""),
            (Topic::Gossip, _) => self.word_to(from, lines::NOTED, ""),
            (Topic::No, _) => self.word_to(from, lines::REBUFFED, ""),
            (Topic::Side, _) => self.own_up(from),
            (Topic::Where(card), _) => self.direct(from, card),
            (Topic::Suspicion, _) => {
                let others = mind.common.players.iter().map(|it| it.who).filter(|&who| who != self.me);
                match others.max_by(|&a, &b| self.enmity(a).total_cmp(&self.enmity(b))).filter(|&who| who != from) {
                    Some(who) => self.word_to(from, lines::SUSPECT, mind.person(who)),
                    None => self.word_to(from, lines::SUSPECT_YOU, ""),
                }
            }
            (Topic::Plans, _) => self.word_to(from, lines::PLANS, ""),
            (Topic::Threat, _) => self.word_to(from, lines::THREATENED, ""),
            (Topic::Courtesy | Topic::Yes, _) => self.word_to(from, lines::COURTESY, ""),
            (Topic::Other, _) => self.word_to(from, lines::PUZZLED, ""),
        };
        because(Action::Parley(parley), "It is only polite to answer.")
    }

    /// Whether another player is an ally, and seems to deserve it.
    fn trusts(&self, who: Who) -> bool {
        self.promises().any(|deal| deal.terms == Terms::Alliance && deal.other(self.me) == who)
            && self.enmity(who) < 0.45
    }

    /// The truth for a trusted ally. To anyone else, every seat claims the side that guards or says nothing, whichever
    /// it is on, so the answer is worth what it costs.
    fn own_up(&self, to: Who) -> Parley {
        let (mind, sides) = (self.mind, &self.mind.book.sides);
        let guards =
            mind.book.aims.iter().find_map(|aim| sides.iter().find(|side| aim.otherwise.as_ref() == Some(&side.id)));
        match (mind.board.side(self.me).and_then(|it| sides.get(it)), guards) {
            (Some(own), _) if self.trusts(to) => self.word_to(to, lines::CONFIDED, &*own.name),
            (_, Some(side)) if !self.me.0.is_multiple_of(3) => self.word_to(to, lines::MY_SIDE, &*side.name),
            _ => self.word_to(to, lines::COY, ""),
        }
    }

    /// Where a card is: as the table believes, or for a trusted ally as this player does.
    fn direct(&self, to: Who, card: Key) -> Parley {
        let lies = |mind: &Mind| {
            let knower = mind.board.knowers(card).last().filter(|_| !mind.board.is(card, Kind::Character));
            mind.told(&knower.map_or_else(|| mind.board.value(Slot::At(card)), |it| Change::Knows(it, card, true)))
        };
        let (table, seen) = (public(self.mind), self.mind.seen());
        let agreed =
            self.mind.board.agrees(seen, Slot::At(card)) && self.mind.board.knowers(card).eq(seen.knowers(card));
        match self.trusts(to) && !agreed {
            true => self.word_to(to, lines::TIP, lies(self.mind)),
            false if seen.card(card).is_some() => self.word_to(to, lines::WHERE, lies(&table)),
            false => self.word_to(to, lines::PUZZLED, ""),
        }
    }
}
