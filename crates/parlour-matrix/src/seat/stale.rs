//! Which cards, arguments and deals may read differently in one seat's view than they did before.
//!
//! It may name too many, but never too few: whatever a row's words are made from must be looked at here.
//! `tests/matrix/patches.rs` holds it to that.

use std::collections::BTreeSet;

use crate::v2::{
    wire::{Effect, Phase},
    world::{Argument, Change, Deal, Key, Kind, Mind, Slot, Topic},
};

pub(super) struct Stale<'a> {
    pub cards: BTreeSet<Key>,
    pub numbers: BTreeSet<u32>,
    pub deals: Vec<&'a Deal>,
}

/// One seat's knowledge at two moments, and what differs.
struct Then<'a> {
    before: &'a Mind<'a>,
    now: &'a Mind<'a>,
    /// On the table as it is seen or believed.
    slots: BTreeSet<Slot>,
    /// The cards that have come, gone, or changed their names or ids.
    renamed: BTreeSet<Key>,
    /// The arguments that have changed in themselves.
    numbers: BTreeSet<u32>,
    /// The older ones among them that the seat has only now read.
    read: Vec<u32>,
}

/// Whether all that any row may mention is the same: people's names, the papers, and whether the game is over.
fn same_setting(before: &Mind, now: &Mind) -> bool {
    let setting = |it: &Mind| {
        let people: Vec<_> = it.common.players.iter().map(|player| it.person(player.who)).collect();
        let factions: Vec<_> = (0..it.book.factions.len()).map(|n| it.faction_name(n)).collect();
        (it.me, people, factions, it.common.ending.is_some(), it.common.clock.phase == Phase::Over)
    };
    setting(before) == setting(now) && before.papers() == now.papers()
}

impl<'a> Stale<'a> {
    /// `None` if it may be everything.
    pub fn between(before: &'a Mind<'a>, now: &'a Mind<'a>) -> Option<Self> {
        let then = same_setting(before, now).then(|| Then::new(before, now))?;
        Some(Self { cards: then.cards(), numbers: then.arguments(), deals: then.deals() })
    }
}

impl<'a> Then<'a> {
    fn new(before: &'a Mind<'a>, now: &'a Mind<'a>) -> Self {
        let (common, private) = (now.common, now.private);
        let mut numbers: BTreeSet<u32> = common.dockets.changes(&before.common.dockets).map(|it| it.number).collect();
        numbers.extend(common.arguments.changes(&before.common.arguments));
        numbers.extend(private.arguments.changes(&before.private.arguments));
        numbers.extend(private.readers.changes(&before.private.readers).map(|it| it.0));
        let newly_read = |&n: &u32| before.common.docket(n).is_some() && before.has_read(n) != now.has_read(n);
        let read: Vec<u32> = numbers.iter().copied().filter(newly_read).collect();

        let mut slots: BTreeSet<Slot> = now.seen().changes(before.seen()).collect();
        slots.extend(now.beliefs.changes(before.beliefs));
        let cards = slots.iter().filter(|slot| matches!(slot, Slot::Card(_) | Slot::Removed(_)));
        let differs = |slot: &&Slot| {
            now.board.get(**slot) != before.board.get(**slot) || now.seen().get(**slot) != before.seen().get(**slot)
        };
        let mut renamed: BTreeSet<Key> = cards.filter(differs).flat_map(|slot| slot.subjects()).collect();
        renamed.extend(common.ids.changes(&before.common.ids).chain(private.ids.changes(&before.private.ids)));
        Self { before, now, slots, renamed, numbers, read }
    }

    fn both(&self) -> [&'a Mind<'a>; 2] {
        [self.before, self.now]
    }

    fn any_renamed(&self, wanted: impl Fn(Kind) -> bool) -> bool {
        let is = |key: Key| self.both().iter().any(|it| it.board.kind(key).is_none_or(&wanted) && it.has_met(key));
        self.renamed.iter().any(|&key| is(key))
    }

    fn arguments(&self) -> BTreeSet<u32> {
        let (now, mut numbers) = (self.now, self.numbers.clone());
        // An argument's warnings follow the table until it is thrown.
        numbers.extend(now.common.live().map(|docket| docket.number));
        for mind in self.both() {
            for project in self.numbers.iter().filter_map(|&number| mind.parts(number).first()?.rider.project) {
                numbers.extend(now.on(Topic::Project(project.of)));
            }
        }
        let (mut named, mut crimes) = (Vec::new(), Vec::new());
        for (mind, &key) in self.both().into_iter().flat_map(|mind| self.renamed.iter().map(move |key| (mind, key))) {
            match mind.board.kind(key) {
                Some(Kind::Crime) => crimes.push(mind.name(key)),
                Some(Kind::Evidence) => {}
                Some(Kind::Secret(number)) => {
                    numbers.insert(number);
                    // It is laid in everyone's sight, so nothing has named it before.
                    named.extend(self.before.has_met(key).then_some(key));
                }
                _ => named.extend(mind.has_met(key).then_some(key)),
            }
        }
        crimes.retain(|crime| self.before.is_open_crime(crime) != now.is_open_crime(crime));
        if !(named.is_empty() && crimes.is_empty() && self.read.is_empty()) {
            let refers = |it: &&Argument| {
                let effect = |effect: &Effect<Key>| match effect {
                    Effect::Crime { .. } => !crimes.is_empty(),
                    _ => !named.is_empty() && effect.cards().iter().any(|card| named.contains(card)),
                };
                let mut parties = it.conflict.iter().flat_map(|conflict| &conflict.parties).filter_map(|party| party.1);
                it.plea.effects.iter().chain(&it.told.effects).any(effect)
                    || parties.any(|card| named.contains(&card))
                    || it.plea.cites.iter().any(|number| self.read.contains(number))
            };
            let all = now.common.arguments.iter().chain(now.private.arguments.iter());
            numbers.extend(all.filter(refers).map(|it| it.id.number));
        }
        numbers
    }

    fn cards(&self) -> BTreeSet<Key> {
        let (now, mut cards) = (self.now, self.renamed.clone());
        if self.any_renamed(|kind| matches!(kind, Kind::Character | Kind::Place)) {
            cards.extend(now.board.cards().map(|it| it.0));
        }
        // Only the cards of secrets pile up, so the other treasures are always looked at.
        cards.extend(now.board.all(Kind::Thing).chain(now.board.all(Kind::Knowledge)));
        cards.extend(self.slots.iter().flat_map(|slot| slot.blank().mentions()));
        cards.extend(self.numbers.iter().flat_map(|&number| now.board.ever(Kind::Secret(number))));
        if !self.read.is_empty() {
            let sourced = now.beliefs.iter().filter(|it| it.secret.is_some_and(|number| self.read.contains(&number)));
            cards.extend(sourced.flat_map(|it| it.change.slot().subjects()));
        }
        if self.any_renamed(|kind| kind == Kind::Crime) {
            let of = |key| now.board.card(key).and_then(|card| card.crime);
            cards
                .extend(now.board.all(Kind::Evidence).filter(|&it| of(it).is_none_or(|it| self.renamed.contains(&it))));
        }
        self.offers_on_secrets(&mut cards);
        cards
    }

    /// What can be argued about a secret that is not yet out turns on who could steal it.
    fn offers_on_secrets(&self, cards: &mut BTreeSet<Key>) {
        let (before, now) = (self.before, self.now);
        let Some(me) = now.me.filter(|_| before.arguing() || now.arguing()) else { return };
        let unread = || now.common.secrets().filter(|&n| !now.has_read(n)).filter_map(|n| now.secret_card(n));
        if before.arguing() != now.arguing() {
            let kept = now.common.secrets().filter(|&number| !now.common.is_open(number));
            return cards.extend(kept.filter_map(|number| now.secret_card(number)));
        }
        let mine = |key: Key| self.both().iter().any(|it| it.board.speaks_for(key) == me);
        let changes_hands = |slot: &Slot| match *slot {
            Slot::Control(key) | Slot::Captor(key) => mine(key) && !now.board.agrees(&before.board, *slot),
            _ => false,
        };
        if before.common.clock.waived != now.common.clock.waived || self.slots.iter().any(changes_hands) {
            return cards.extend(unread());
        }
        for &slot in &self.slots {
            let Slot::At(mover) = slot else { continue };
            if !now.board.is(mover, Kind::Character)
                || now.board.agrees(&before.board, slot) && now.seen().agrees(before.seen(), slot)
            {
                continue;
            }
            let mut near = |thief: Key, secret: Key| {
                if before.reaches(thief, secret) != now.reaches(thief, secret) {
                    cards.insert(secret);
                }
            };
            if mine(mover) {
                unread().for_each(|secret| near(mover, secret));
            }
            let thieves: Vec<Key> = now.board.controlled_by(me).collect();
            for known in now.board.between(Slot::Knows(mover, Key(0)), Slot::Knows(mover, Key(u32::MAX))) {
                if let Change::Knows(_, secret, _) = *known
                    && matches!(now.board.kind(secret), Some(Kind::Secret(number)) if !now.has_read(number))
                {
                    thieves.iter().for_each(|&thief| near(thief, secret));
                }
            }
        }
    }

    fn deals(&self) -> Vec<&'a Deal> {
        let (before, now) = (self.before, self.now);
        let (was, is) = (before.dealings(), now.dealings());
        let hostile =
            |&number: &u32| self.both().iter().flat_map(|it| it.parts(number)).any(|it| !it.against.is_empty());
        if std::ptr::eq(was, is)
            && before.common.clock.turn == now.common.clock.turn
            && !self.numbers.iter().any(hostile)
        {
            return Vec::new();
        }
        let kept = was.motives.iter().zip(&is.motives).take_while(|(was, is)| was == is).count();
        let fate = |mind: &Mind, deal: &Deal| (mind.deal_state(deal), mind.breach(deal).map(|it| it.1.map(|it| it.id)));
        let changed = |deal: &&Deal| {
            [was, is]
                .iter()
                .any(|it| it.deal(deal.id) != Some(*deal) || it.motives[kept..].iter().any(|it| it.0 == deal.id))
                || fate(before, deal) != fate(now, deal)
        };
        was.deals.iter().chain(&is.deals).filter(changed).collect()
    }
}

impl Mind<'_> {
    /// Whether the seat has a card, or has an id for one that it has lost sight of.
    fn has_met(&self, key: Key) -> bool {
        self.board.card(key).is_some() || !self.id(key).is_empty()
    }
}
