//! The cards on the table, as one seat believes them to lie (M2).

use parlour_core::Sorting;

use crate::v2::{
    wire::{CardView, CharacterView, Charge, CounterView, Lies, PlaceView, Text, TreasureView, Whereabouts},
    world::{Board, Change, Entry, Key, Kind, Mind, Pose, Slot, Spot},
};

impl Mind<'_> {
    pub fn ids(&self, keys: impl IntoIterator<Item = Key>) -> Vec<String> {
        keys.into_iter().map(|key| self.id(key)).collect()
    }

    fn card_view(&self, key: Key, linked: bool) -> CardView {
        let veiling: Vec<Slot> =
            self.beliefs.about(key).filter(|&slot| !self.board.agrees(self.seen(), slot)).collect();
        let mut secrets: Vec<u32> = veiling.iter().filter_map(|&slot| self.belief(slot)?.secret).collect();
        secrets.retain(|&number| self.has_read(number));
        secrets.order();
        secrets.dedup();
        let (card, look) = (self.board.card(key), self.book.extra(self.board.original(key)).map(|extra| &extra.look));
        let look = if self.board.is(key, Kind::Place) { self.book.extra(key).map(|extra| &extra.look) } else { look };
        CardView {
            id: self.id(key),
            name: self.name(key).into(),
            description: card.map(|card| card.description.clone()).unwrap_or_default(),
            art: look.and_then(|look| look.art.clone()),
            picture: look.and_then(|look| look.shown(linked)),
            veiled: !veiling.is_empty(),
            secrets,
            offers: self.offers(key),
        }
    }

    pub(super) fn place_view(&self, key: Key, linked: bool) -> PlaceView {
        let extra = self.book.extra(key);
        let standing = |keys: Option<&Vec<Key>>| {
            self.ids(keys.into_iter().flatten().copied().filter(|&it| !self.board.removed(it)))
        };
        PlaceView {
            card: self.card_view(key, linked),
            parent: self.board.outwards(key).skip(1).find(|&it| !self.board.removed(it)).map(|parent| self.id(parent)),
            links: standing(extra.map(|extra| &extra.links)),
            passage: standing(extra.map(|extra| &extra.passage)),
            restricted: extra.is_some_and(|extra| extra.restricted),
            position: extra.and_then(|extra| extra.position),
        }
    }

    fn whereabouts(&self, board: &Board, key: Key) -> Whereabouts {
        let (at, pose) = match board.value(Slot::At(key)) {
            Change::At(_, at, pose) => (at, pose),
            _ => (Spot::Nowhere, Pose::default()),
        };
        Whereabouts {
            place: at.key().map(|place| self.id(place)),
            missing: at == Spot::Missing,
            near: pose.near.filter(|&near| board.at(near) == at && !board.removed(near)).map(|near| self.id(near)),
            spot: pose.spot,
            position: pose.position,
            controller: board.controller(key),
            captor: board.captor(key).map(|captor| self.id(captor)),
            removed: board.removed(key),
        }
    }

    pub(super) fn character_views(&self, linked: bool) -> Vec<CharacterView> {
        self.board.ever(Kind::Character).map(|key| self.character_view(key, linked)).collect()
    }

    fn character_view(&self, key: Key, linked: bool) -> CharacterView {
        let (standing, extra) = (self.whereabouts(&self.board, key), self.book.extra(key));
        let seems = self.seen().card(key).map(|_| self.whereabouts(self.seen(), key));
        let differs = |seems: &Whereabouts| {
            Whereabouts { near: standing.near.clone(), spot: standing.spot.clone(), ..seems.clone() } != standing
        };
        let (mut admitted, mut leave, mut access) = (Vec::new(), Vec::new(), Vec::new());
        let own = |slot: fn(Key, Key) -> Slot| self.board.between(slot(key, Key(0)), slot(key, Key(u32::MAX)));
        for entry in own(Slot::Entry).chain(own(Slot::Access)) {
            match *entry {
                Change::Entry(_, place, Entry::Always) => admitted.push(self.id(place)),
                Change::Entry(_, place, Entry::Once) => leave.push(self.id(place)),
                Change::Access(_, treasure, _) => access.push(self.id(treasure)),
                _ => {}
            }
        }
        CharacterView {
            card: self.card_view(key, linked),
            seems: seems.filter(differs),
            standing,
            traits: extra.map(|extra| extra.traits.clone()).unwrap_or_default(),
            motives: extra.map(|extra| extra.motives.clone()).unwrap_or_default(),
            authority: self.board.holds(Slot::Authority(key)),
            admitted,
            leave,
            access,
            counter: self.board.token(key).map(|token| CounterView {
                symbol: token.symbol.clone(),
                faction: token.faction.map(|it| self.book.factions[it].id.clone()),
                marker: token.marker,
                strength: self.board.strength(key),
                status: self.board.status(key),
                hidden: self.is_hidden(key),
            }),
        }
    }

    fn lies(&self, board: &Board, key: Key) -> Lies {
        let carrier = board.carrier(key).filter(|&carrier| !board.removed(carrier));
        let place = board.place_of(key).key().filter(|_| carrier.is_none());
        let missing = carrier.is_none() && board.place_of(key) == Spot::Missing;
        Lies { place: place.map(|place| self.id(place)), holders: self.ids(board.knowers(key).chain(carrier)), missing }
    }

    pub(super) fn treasure_view(&self, key: Key, linked: bool) -> TreasureView {
        let (nature, secret) = match self.board.kind(key) {
            Some(Kind::Secret(number)) => ("secret", Some(number)),
            Some(Kind::Knowledge) => ("knowledge", None),
            _ => ("thing", None),
        };
        let (mut card, lies) = (self.card_view(key, linked), self.lies(&self.board, key));
        let read = secret.and_then(|number| self.parts(number).first());
        if let Some(argument) = read {
            card.description = argument.plea.text.clone();
        }
        TreasureView {
            card,
            nature,
            secret,
            face_down: secret.is_some() && read.is_none(),
            copy_of: self.board.card(key).and_then(|card| card.of).map(|original| self.id(original)),
            seems: self.seen().card(key).map(|_| self.lies(self.seen(), key)).filter(|seems| *seems != lies),
            lies,
        }
    }

    pub(super) fn charge(&self, key: Key) -> Charge {
        Charge {
            id: self.id(key),
            text: Text::from(self.name(key)),
            against: self.board.card(key).and_then(|card| card.of).map(|suspect| self.id(suspect)),
            veiled: self.seen().card(key).is_none(),
            crime: self.board.is(key, Kind::Evidence).then(|| self.crime_of(key)).flatten().map(|crime| self.id(crime)),
        }
    }
}
