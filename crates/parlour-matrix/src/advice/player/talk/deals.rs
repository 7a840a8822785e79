//! Which deals a computer player offers and accepts, and when it breaks one. Each choice is given its real reason,
//! which the table reads at the end.

use parlour_core::{Advice, PlayerRng};
use rand::RngExt;

use super::lines;
use crate::v2::{
    advice::{
        because,
        level::Level,
        phrase::{Forms, clipped},
        player::{outlook::Outlook, route::Idea},
    },
    wire::{Action, DealState, Effect, LIMITS, Parley, Stance, Terms, Who},
    world::{Argument, Deal, Key, Mind},
};

/// Above this, another player is taken for an enemy.
const HOSTILE: f32 = 0.7;
/// Above this, there is no doubt of it.
const CERTAIN: f32 = 0.9;
/// While there is doubt, how many times better than the best honest plan a treacherous one must be.
const TEMPTATION: f32 = 1.5;

/// Whether a player has given its word in a deal, and means to keep it.
fn means_it(mind: &Mind, me: Who, deal: &Deal) -> bool {
    let stances = || mind.motives(deal).filter(|it| it.by == me).map(|it| it.stance);
    stances().next().is_some() && stances().all(|it| it != Stance::Betray)
}

/// The secrets of a player's own that it has not yet traded to another.
fn stock(mind: &Mind, me: Who, with: Who) -> Vec<u32> {
    let shown = |&number: &u32| mind.deals_between(me, with).any(|deal| deal.shown.contains(&(me, number)));
    mind.revealable().into_iter().filter(|number| !shown(number)).collect()
}

/// Whether it is a player's go to show a secret: whoever offered the trade goes first.
pub(super) fn must_show(mind: &Mind, me: Who, deal: &Deal) -> bool {
    deal.owing().first() == Some(&me)
        && mind.deal_state(deal) == DealState::Standing
        && means_it(mind, me, deal)
        && !stock(mind, me, deal.other(me)).is_empty()
}

fn parley(words: Parley, terms: Terms, stance: Stance, why: String) -> Advice<Action> {
    let parley = Parley { terms: Some(terms), stance: Some(stance), why: Some(clipped(&why, LIMITS.line)), ..words };
    because(Action::Parley(parley), why)
}

impl<'a> Outlook<'a> {
    /// The standing deals in which the player has promised to leave another alone, and still means to.
    pub fn promises(&self) -> impl Iterator<Item = &'a Deal> {
        let (mind, me) = (self.mind, self.me);
        let binds =
            move |it: &&Deal| it.restrains(me) && means_it(mind, me, it) && mind.deal_state(it) == DealState::Standing;
        mind.dealings().deals.iter().filter(binds)
    }

    /// The promise that some effects would break.
    pub fn broken_by(&self, effects: &[Effect<Key>]) -> Option<&'a Deal> {
        self.promises().find(|deal| self.mind.aimed_at(self.me, effects).contains(&deal.other(self.me)))
    }

    /// What the player is about, for a reason that is read at the end.
    fn business(&self) -> &'static str {
        match self.has_sides() {
            true if self.is_keeper() => "watch the others",
            true => "get on with my spying",
            false => "see to my own aims",
        }
    }

    pub(super) fn consider(&self, from: Who, terms: Terms) -> Advice<Action> {
        let (mind, name, enmity) = (self.mind, self.mind.person(from), self.enmity(from));
        let deals = || mind.deals_between(self.me, from);
        let same = |it: &Deal| it.terms == terms && (terms != Terms::StandAside || it.from == from);
        let pending = deals().any(|it| same(it) && mind.deal_state(it) == DealState::Offered);
        let tiresome = deals().filter(|it| it.turn == mind.common.clock.turn).count() >= LIMITS.list;
        if !pending && (tiresome || deals().any(|it| same(it) && mind.deal_state(it) == DealState::Standing)) {
            let words = self.word_to(from, if tiresome { lines::DISTRUST } else { lines::ALREADY }, "");
            return because(Action::Parley(words), "There is nothing new to agree.");
        }
        let refuse = |forms: Forms, about: String, why: String| {
            parley(self.word_to(from, forms, about), terms, Stance::Refuse, why)
        };
        let accept = |why: String| parley(self.word_to(from, lines::accept(terms), ""), terms, Stance::Accept, why);
        let unread = mind.common.recent().any(|it| it.by == from && it.secret && !mind.has_read(it.number));
        let allied = self.promises().any(|it| it.terms == Terms::Alliance && it.other(self.me) != from);
        let cynical = self.level != Level::Gentle && self.has_sides() && !self.is_keeper();
        match (terms, self.last_crossed_by(from)) {
            _ if self.cheated_by(from) => {
                refuse(lines::CHEATED, String::new(), format!("{name} had already broken a deal with me."))
            }
            (_, Some(turn)) if turn + 3 >= mind.common.clock.turn => {
                refuse(lines::GRUDGE, turn.to_string(), format!("{name} had crossed me in turn {turn}."))
            }
            (Terms::Trade, _) if stock(mind, self.me, from).is_empty() => {
                refuse(lines::NOTHING_OF_MINE, String::new(), format!("I had no secret to show {name}."))
            }
            (Terms::Trade, _) if !unread => {
                refuse(lines::NOTHING_OF_YOURS, String::new(), format!("{name} had no secret for me to read."))
            }
            (Terms::Trade, _) => {
                accept(format!("I wanted to know what {name} was hiding, and did not have to go first."))
            }
            (Terms::Alliance, _) if allied => {
                refuse(lines::SPOKEN_FOR, String::new(), format!("I had an ally already, and did not need {name}."))
            }
            (Terms::Alliance, _) if enmity >= HOSTILE && cynical => accept(format!(
                "I took {name} for an enemy, and an enemy who has promised to leave me alone is the best kind."
            )),
            _ if enmity >= HOSTILE => {
                refuse(lines::DISTRUST, String::new(), format!("From what I had seen, {name} was working against me."))
            }
            _ if enmity < 0.4 => accept(format!("From what I had seen, {name} wanted what I wanted.")),
            _ => accept(format!("I had nothing against {name} yet, and it left me free to {}.", self.business())),
        }
    }

    /// The player's least damaging secret that another has not had, and whether even that would give its game away.
    fn cheapest(&self, with: Who) -> Option<(bool, u32)> {
        let telling = |number| self.mind.fact(number).is_some() && !self.may_come_out(number);
        stock(self.mind, self.me, with).into_iter().map(|number| (telling(number), number)).min()
    }

    /// Shows a secret that is owed, or thinks better of it.
    pub(super) fn pay(&self, deal: &Deal) -> Option<Advice<Action>> {
        let with = deal.other(self.me);
        let (telling, secret) = self.cheapest(with)?;
        if !(telling && deal.owing().len() == 1 && self.level != Level::Gentle && self.enmity(with) > 0.55) {
            return Some(because(Action::Reveal { secret, to: Some(vec![with]) }, "A bargain is a bargain."));
        }
        let why = format!(
            "Secret {secret} would have given my game away, and by then I did not trust {}.",
            self.mind.person(with)
        );
        Some(parley(Parley::with(with), Terms::Trade, Stance::Betray, why))
    }

    /// Resolves to break a promise, if the best plan needs it, is far better than any other, and hurts an enemy.
    pub fn temptation(&self, ideas: &[Idea]) -> Option<Advice<Action>> {
        let best = ideas.first().filter(|_| self.level != Level::Gentle)?;
        let deal = self.broken_by(&best.effects)?;
        let (with, honest) = (deal.other(self.me), ideas.iter().find(|it| self.broken_by(&it.effects).is_none()));
        let margin = if self.enmity(with) < CERTAIN { TEMPTATION } else { 1.0 };
        if self.enmity(with) < HOSTILE || best.score < margin * honest.map_or(0.1, |it| it.score) {
            return None;
        }
        let (mind, turn) = (self.mind, self.mind.common.clock.turn);
        let need = match *best.effects.first()? {
            Effect::Evidence { against: it, .. } | Effect::Arrest { suspect: it, .. } => {
                format!("{} had become too dangerous to leave at large", mind.mid(it))
            }
            Effect::Steal { treasure, .. } => format!("I had to have {}", mind.mid(treasure)),
            Effect::Recruit { character } | Effect::Move { character, .. } => {
                format!("I could not leave {} in those hands", mind.mid(character))
            }
            _ => "the table had to be told".to_owned(),
        };
        let why = format!("By turn {turn} I was sure that {} was against me, and {need}.", mind.person(with));
        Some(parley(Parley::with(with), deal.terms, Stance::Betray, why))
    }

    /// Resolves to break a promise when it would mean watching the game be lost. Only the strongest level does.
    pub fn caught_out(&self, cause: &Argument) -> Option<Advice<Action>> {
        let deal = self.promises().find(|deal| deal.other(self.me) == cause.by)?;
        let why = format!(
            "In argument {} I caught {} doing just what I was there to prevent.",
            cause.id,
            self.mind.person(cause.by)
        );
        let dire = self.level == Level::Strong && self.harm(self.mind, &cause.plea.effects) >= 1.0;
        dire.then(|| parley(Parley::with(cause.by), deal.terms, Stance::Betray, why))
    }

    /// Now and then, an offer of the player's own: at most one in three turns, and never the same one twice.
    pub fn overture(&self, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        let (mind, me, turn) = (self.mind, self.me, self.mind.common.clock.turn);
        let recent = mind.dealings().deals.iter().any(|it| it.from == me && it.turn + 3 > turn);
        if recent || turn < 2 || self.turns_left < 3 || !rng.random_ratio(1, 3) {
            return None;
        }
        let open = |who: Who, terms| {
            let tried = |it: &Deal| {
                it.terms == terms || matches!(mind.deal_state(it), DealState::Standing | DealState::Offered)
            };
            who != me
                && self.last_crossed_by(who).is_none()
                && !self.cheated_by(who)
                && !mind.deals_between(me, who).any(tried)
        };
        let others = || mind.common.clock.order.iter().copied();
        let friend = others()
            .filter(|&who| open(who, Terms::Alliance) && self.enmity(who) <= 0.6 && self.promises().next().is_none());
        let friend = friend.min_by(|&a, &b| self.enmity(a).total_cmp(&self.enmity(b)));
        let hiding = |who| mind.common.recent().any(|it| it.by == who && it.secret && !mind.has_read(it.number));
        let rival =
            others().find(|&who| open(who, Terms::Trade) && hiding(who) && self.cheapest(who).is_some_and(|it| !it.0));
        let policing = |who| self.scene.bystanders().any(|it| it.authority && it.controller == Some(who));
        let guard = others().find(|&who| open(who, Terms::StandAside) && policing(who) && !self.is_keeper());
        let offers = [(friend, Terms::Alliance), (rival, Terms::Trade), (guard, Terms::StandAside)];
        let offers: Vec<(Who, Terms)> = offers.into_iter().filter_map(|(who, terms)| Some((who?, terms))).collect();
        let &(with, terms) = offers.get(rng.random_range(0..offers.len().max(1)))?;
        let name = mind.person(with);
        let why = match terms {
            Terms::Alliance => {
                format!("{name} seemed the least likely to be against me, and I wanted to {}.", self.business())
            }
            Terms::Trade => format!("I had a secret that could do me no harm, and hoped that {name} had a better one."),
            Terms::StandAside => format!("{name} had the law to call on, and I needed a clear road."),
        };
        Some(parley(self.word_to(with, lines::offer(terms), ""), terms, Stance::Offer, why))
    }
}
