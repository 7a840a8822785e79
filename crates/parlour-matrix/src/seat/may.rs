//! What a seat may do now. The page holds no rules, so this is all that it goes by.

use crate::v2::{
    scenario::{Adjudication, Switch},
    wire::{Ask, May, MoveOffer, Phase, Who},
    world::{Kind, Mind},
};

impl Mind<'_> {
    pub fn move_offers(&self) -> Vec<MoveOffer> {
        let cast = self.board.ever(Kind::Character).filter(|_| self.may_move());
        let ways = cast.flat_map(|key| self.manners(key).into_iter().map(move |manner| (key, manner)));
        let offers = ways.filter(|&(key, manner)| self.free_to_move(key, manner).is_ok()).map(|(key, manner)| {
            let (open, closed) = self.destinations(key, manner);
            let from = self.ground(manner).at(key).key().map(|place| self.id(place));
            let needs_leave = self.ids(closed.into_iter().filter(|_| self.book.settings.refereed()));
            MoveOffer { character: self.id(key), manner, from, to: self.ids(open), needs_leave }
        });
        offers.collect()
    }

    pub(super) fn may(&self) -> May {
        let Some(me) = self.me else { return May::default() };
        let (settings, asks, opening) = (self.book.settings, self.asks(), self.opening());
        let picks = asks
            .iter()
            .find_map(|ask| if let Ask::Pick { character, side } = *ask { Some((character, side)) } else { None });
        let (character, side) = picks.unwrap_or_default();
        let answering = asks.iter().any(|ask| matches!(ask, Ask::Answer { .. }));
        let people = (u8::from(!settings.refereed())..=self.common.players.len() as u8).map(Who);
        May {
            pick_characters: self.ids(self.seen().unpicked().filter(|_| character)),
            pick_sides: self.book.sides.iter().filter(|_| side).map(|side| side.id.clone()).collect(),
            moves: self.move_offers(),
            take_back: self.last_footstep().map(|step| self.id(step.character)),
            ready: asks.contains(&Ask::Move),
            argue: opening.is_some(),
            secret: settings.refereed() && !me.is_referee() && opening.is_none_or(|it| self.parent(it).is_none()),
            hide_under: self.ids(self.hiding_places().into_iter().filter(|_| !me.is_referee())),
            pass: self.passable().is_some(),
            counter: answering && settings.counter_arguments == Switch::On,
            pros_and_cons: answering && settings.adjudication == Adjudication::ProsAndCons,
            effects: self.effect_kinds(),
            place: self.ids(self.board.all(Kind::Character).filter(|&it| self.may_place(it))),
            reveal: Vec::new(),
            talk_to: people.filter(|&who| who != me).collect(),
            speak_as: self.ids(self.voices()),
        }
    }

    pub(super) fn offers_to_reveal(&self, number: u32) -> bool {
        self.common.clock.phase != Phase::Over && self.may_reveal(number)
    }

    fn effect_kinds(&self) -> Vec<&'static str> {
        let any = |kind| self.board.all(kind).next().is_some();
        let (cast, map, loot) = (any(Kind::Character), any(Kind::Place), self.board.treasures().next().is_some());
        let kinds = [
            ("move", cast && map),
            ("recruit", cast),
            ("steal", cast && loot),
            ("hand_over", cast && loot),
            ("grant_access", cast && loot),
            ("crime", cast),
            ("evidence", cast),
            ("arrest", cast),
            ("release", cast),
            ("reveal", self.common.secrets().any(|number| self.secret_card(number).is_some())),
            ("admit", cast && self.book.extras.iter().any(|extra| extra.restricted)),
            ("change_side", !self.book.sides.is_empty()),
            ("remove", cast),
            ("add_character", true),
            ("add_place", true),
            ("add_treasure", true),
            ("track", self.tracks().next().is_some()),
            ("counter", self.board.counters().next().is_some()),
        ];
        kinds.into_iter().filter(|kind| kind.1).map(|kind| kind.0).collect()
    }
}
