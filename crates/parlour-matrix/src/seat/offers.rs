//! What could be argued about each card, with the effect filled in. The words must still read well as a fact.

use parlour_core::Sorting;

use crate::v2::{
    grammar::{capital, midsentence},
    scenario::Track,
    wire::{Effect, Offer, Who},
    world::{Key, Kind, Mind, Slot, Spot},
};

/// The most of a player's characters for which an offer is repeated.
const ACTORS: usize = 4;

impl Mind<'_> {
    pub(super) fn arguing(&self) -> bool {
        self.in_play() && self.me.is_some() && (!self.is_referee() || self.opening().is_some())
    }

    fn offer(&self, label: String, text: String, effect: Effect<Key>) -> Offer {
        let effects = self.write_effect(&effect).into_iter().collect();
        let obstacle = self.plan(&[effect], false).err().map(|refusal| match refusal.rule {
            Some(rule) => format!("{} ({rule})", refusal.message),
            None => refusal.message,
        });
        Offer { label, text: capital(&text), effects, obstacle }
    }

    /// The offers that would be accepted; failing that the first, to show what stands in the way.
    fn best_of(&self, offers: impl Iterator<Item = Offer>) -> Vec<Offer> {
        let (open, mut barred): (Vec<_>, Vec<_>) = offers.partition(|offer| offer.obstacle.is_none());
        barred.truncate(usize::from(open.is_empty()));
        open.into_iter().take(ACTORS).chain(barred).collect()
    }

    pub(super) fn offers(&self, card: Key) -> Vec<Offer> {
        let Some(me) = self.me.filter(|_| self.arguing() && !self.board.removed(card)) else { return Vec::new() };
        if self.board.token(card).is_some() {
            return self.counter_offers(card, me);
        }
        let mine: Vec<Key> = self.board.controlled_by(me).filter(|&it| self.board.token(it).is_none()).collect();
        match self.board.kind(card) {
            Some(Kind::Character) => self.character_offers(card, me, &mine),
            Some(Kind::Place) => self.place_offers(card, &mine),
            Some(kind) if kind.is_treasure() => self.treasure_offers(card, kind, &mine),
            _ => Vec::new(),
        }
    }

    fn journey(&self, label: String, character: Key, to: Key) -> Offer {
        self.offer(
            label,
            format!("{} to {}.", self.does(character, "go"), self.mid(to)),
            Effect::Move { character, to },
        )
    }

    fn counter_offers(&self, counter: Key, me: Who) -> Vec<Offer> {
        let (label, verb, rest, by) = match self.board.controller(counter) {
            Some(who) if who == me => ("Reinforce", "be", "reinforced", 1),
            _ => ("Weaken", "take", "losses", -1),
        };
        let text = format!("{} {rest}.", self.does(counter, verb));
        let push = self.board.strength(counter).map(|_| (label, text, Effect::Counter { counter, by, status: None }));
        let gone =
            ("Remove", format!("{} out of the game.", self.does(counter, "be")), Effect::Remove { character: counter });
        push.into_iter().chain([gone]).map(|(label, text, effect)| self.offer(label.into(), text, effect)).collect()
    }

    fn character_offers(&self, character: Key, me: Who, mine: &[Key]) -> Vec<Offer> {
        let (name, mut offers) = (self.mid(character), Vec::new());
        let prisoner = self.board.captor(character).is_some();
        if prisoner {
            let text = format!("{} free.", self.does(character, "go"));
            offers.push(self.offer("Free".into(), text, Effect::Release { character }));
        }
        if mine.contains(&character) {
            let (free, _) = self.destinations(character, None);
            let far = |&to: &Key| !prisoner && !free.contains(&to) && self.board.at(character) != Spot::At(to);
            let places = self.board.all(Kind::Place).filter(far).take(2 * ACTORS);
            offers.extend(places.map(|to| self.journey(format!("Go to {}", self.mid(to)), character, to)));
            return offers;
        }
        let text = format!("{} to work for {}.", self.does(character, "agree"), self.person(me));
        offers.push(self.offer("Recruit".into(), text, Effect::Recruit { character }));
        let evidence = Effect::Evidence { against: character, text: "A witness's sworn statement".into() };
        offers.push(self.offer("Find evidence".into(), format!("A witness swears against {name}."), evidence));
        let crime = Effect::Crime { text: format!("A plot hatched by {name}").into() };
        let text = format!("A plot comes to light, and the blame falls on {name}.");
        offers.push(self.offer("Allege a crime".into(), text, crime));
        if !prisoner {
            let mut officers = mine.to_vec();
            officers.order_by_key(|&it| !self.board.holds(Slot::Authority(it)));
            offers.extend(self.best_of(officers.into_iter().take(ACTORS).map(|officer| {
                let label = format!("Arrest with {}", self.mid(officer));
                let text = format!("{} {name}.", self.does(officer, "arrest"));
                self.offer(label, text, Effect::Arrest { officer, suspect: character })
            })));
        }
        let text = format!("{} seen no more.", self.does(character, "be"));
        offers.push(self.offer("Remove".into(), text, Effect::Remove { character }));
        offers
    }

    fn place_offers(&self, place: Key, mine: &[Key]) -> Vec<Offer> {
        let mut offers = Vec::new();
        for &character in mine.iter().take(ACTORS) {
            let name = self.mid(character);
            if self.board.at(character) != Spot::At(place) {
                offers.push(self.journey(format!("Bring {name} here"), character, place));
            }
            if !self.lets_in(&self.board, character, place) {
                let text = format!("{} welcome in {} from now on.", self.does(character, "be"), self.mid(place));
                offers.push(self.offer(format!("Get {name} admitted"), text, Effect::Admit { character, place }));
            }
        }
        offers
    }

    fn treasure_offers(&self, treasure: Key, kind: Kind, mine: &[Key]) -> Vec<Offer> {
        let (what, mut offers) = (self.mid(treasure), Vec::new());
        let has = |it: Key| self.board.carrier(treasure) == Some(it) || self.board.holds(Slot::Knows(it, treasure));
        let unread = matches!(kind, Kind::Secret(number) if !self.has_read(number));
        if let Kind::Secret(secret) = kind {
            if self.common.is_open(secret) {
                return offers;
            } else if !unread || self.board.all(Kind::Character).next().is_none() {
                let text = format!("{what} comes out.");
                return vec![self.offer("Bring it out".into(), text, Effect::Reveal { secret, to: None })];
            }
        }
        if let Some(&holder) = mine.iter().find(|&&it| has(it) && !unread) {
            let beside = |&it: &Key| !has(it) && self.board.at(it).meets(self.board.at(holder));
            let mut company: Vec<Key> = self.board.all(Kind::Character).filter(beside).collect();
            company.order_by_key(|it| !mine.contains(it));
            return Vec::from_iter(company.into_iter().take(ACTORS).map(|to| {
                let text = format!("{} {what} to {}.", self.does(holder, "pass"), self.mid(to));
                self.offer(format!("Hand to {}", self.mid(to)), text, Effect::HandOver { treasure, to })
            }));
        }
        let ways = [("Steal", false), ("Copy", true)];
        for (verb, copy) in ways.into_iter().take(if kind == Kind::Thing { 2 } else { 1 }) {
            offers.extend(self.best_of(mine.iter().map(|&thief| {
                let text = format!("{} {what}.", self.does(thief, &verb.to_lowercase()));
                self.offer(format!("{verb} with {}", self.mid(thief)), text, Effect::Steal { thief, treasure, copy })
            })));
        }
        if let Some(&character) = mine.first().filter(|_| offers.iter().all(|offer| offer.obstacle.is_some())) {
            let text = format!("{} a way to {what}.", self.does(character, "find"));
            offers.push(self.offer("Gain access".into(), text, Effect::GrantAccess { character, treasure }));
        }
        offers
    }

    pub(super) fn track_offers(&self, track: &Track, value: i32) -> Vec<Offer> {
        let ways = [("Raise", "rise", 1, value < track.max), ("Lower", "fall", -1, value > track.min)];
        let offers = ways.into_iter().filter(|way| way.3 && self.arguing()).map(|(label, change, by, _)| {
            let text = format!("There is a {change} in {}.", midsentence(&track.name));
            self.offer(label.into(), text, Effect::Track { track: track.id.clone(), by })
        });
        offers.collect()
    }
}
