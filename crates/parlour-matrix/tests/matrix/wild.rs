//! A player who does anything that its view offers, at random.

use parlour_core::{Knowledge, PlayerRng};
use parlour_matrix::v2::{
    Seat,
    scenario::Adjudication,
    wire::{Action, Ask, DealState, Desk, Phase, Rating, View},
};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

pub struct Wild<'a> {
    seat: &'a Seat,
    view: View,
    rng: &'a mut PlayerRng,
}

pub fn typed(action: Value) -> Action {
    serde_json::from_value(action.clone()).unwrap_or_else(|error| panic!("{action}: {error}"))
}

impl<'a> Wild<'a> {
    pub fn new(seat: &'a Seat, rng: &'a mut PlayerRng) -> Self {
        Self { seat, view: seat.view(), rng }
    }

    fn one_in(&mut self, n: u32) -> bool {
        self.rng.random_ratio(1, n)
    }

    fn any<T: serde::Serialize>(&mut self, items: impl IntoIterator<Item = T>) -> Value {
        json!(items.into_iter().collect::<Vec<T>>().choose(self.rng))
    }

    /// Most plots gather round a few characters, so that secrets collide.
    fn character(&mut self) -> Value {
        let few = !self.one_in(4);
        let cast = self.view.characters.iter().filter(|it| !it.standing.removed);
        self.any(
            cast.filter(|it| !few || it.standing.controller.is_some()).map(|it| it.card.id.clone()).collect::<Vec<_>>(),
        )
    }

    fn own_character(&mut self) -> Value {
        self.any(self.view.may.speak_as.clone())
    }

    fn place(&mut self) -> Value {
        self.any(self.view.places.iter().map(|it| it.card.id.clone()).collect::<Vec<_>>())
    }

    fn treasure(&mut self) -> Value {
        self.any(self.view.treasures.iter().map(|it| it.card.id.clone()).collect::<Vec<_>>())
    }

    fn player(&mut self) -> Value {
        self.any(1..=self.view.players.len())
    }

    /// An effect that may well be refused.
    fn effect(&mut self) -> Value {
        let (character, own, place, treasure) = (self.character(), self.own_character(), self.place(), self.treasure());
        let (flag, kinds) = (self.one_in(2), self.view.may.effects.clone());
        let weighted = kinds
            .iter()
            .chain(kinds.iter().filter(|it| ["move", "recruit", "steal", "arrest"].contains(it)).cycle().take(12));
        let kind = self.any(weighted);
        let mut effect = match kind.as_str().unwrap_or_default() {
            "move" => json!({ "character": character, "to": place }),
            "steal" => json!({ "thief": own, "treasure": treasure, "copy": flag }),
            "hand_over" => json!({ "treasure": treasure, "to": if flag { character } else { place } }),
            "grant_access" => json!({ "character": character, "treasure": treasure }),
            "crime" => json!({ "text": "Treason" }),
            "evidence" => json!({ "against": character, "text": "A glove" }),
            "arrest" => json!({ "officer": own, "suspect": character }),
            "reveal" => {
                json!({ "secret": self.any(1..=self.view.arguments.len()), "to": flag.then(|| [self.player()]) })
            }
            "admit" => json!({ "character": character, "place": place }),
            "change_side" => {
                json!({ "side": self.any(self.view.sides.clone())["id"], "player": flag.then(|| self.player()) })
            }
            "add_character" => json!({ "name": "Twin", "place": place, "mine": flag }),
            "add_place" => json!({ "name": "Inn", "inside": place }),
            "add_treasure" => {
                json!({ "name": "Map", "at": character, "nature": if flag { "thing" } else { "knowledge" } })
            }
            "track" => json!({ "track": self.any(self.view.tracks.clone())["id"], "by": self.any([-2, 1, i32::MAX]) }),
            "counter" => {
                json!({ "counter": character, "by": self.any([-1, 2, i32::MIN]), "status": flag.then_some("Lost") })
            }
            _ => json!({ "character": character }),
        };
        effect["type"] = kind;
        effect
    }

    /// An argument that the view's offers or a preview say is sound.
    pub fn case(&mut self, secret: bool) -> Value {
        let cites =
            Vec::from_iter(self.view.facts.last().map(|fact| fact.number).filter(|_| self.rng.random_ratio(1, 6)));
        let case = |effects: &Value| json!({ "text": "Lo.", "secret": secret, "reasons": ["Why not"], "cites": cites, "effects": effects, "disclose": true });
        if self.one_in(4) {
            let view = &self.view;
            let cards = view.characters.iter().map(|it| &it.card).chain(view.treasures.iter().map(|it| &it.card));
            let offers = cards.chain(view.places.iter().map(|it| &it.card)).flat_map(|card| &card.offers);
            let offers: Vec<_> = offers.filter(|offer| offer.obstacle.is_none()).collect();
            return case(&json!(offers.choose(self.rng).map_or(&Vec::new(), |offer| &offer.effects)));
        }
        let mut effects = Vec::new();
        for _ in 0..4 {
            effects.push(self.effect());
            let trial = serde_json::from_value(case(&json!(effects))).ok().map(Action::Argue);
            if trial.is_none_or(|trial| self.seat.preview(&trial).is_err()) {
                effects.pop();
            }
        }
        case(&json!(effects))
    }

    pub fn argue(&mut self, secret: bool) -> Value {
        let mut case = self.case(secret);
        case["type"] = "argue".into();
        case
    }

    pub fn free_move(&mut self) -> Option<Value> {
        let offer = self.view.may.moves.choose(self.rng)?;
        Some(
            json!({ "type": "move", "character": offer.character, "to": offer.to.choose(self.rng), "manner": offer.manner }),
        )
    }

    /// Something that needs no prompt.
    fn aside(&mut self) -> Option<Value> {
        let (may, procedure) = (self.view.may.clone(), self.view.procedure.clone());
        if let Some(argument) = procedure.may_spend.first() {
            return Some(json!({ "type": "spend", "argument": argument }));
        } else if !procedure.may_join.is_empty() && self.one_in(3) {
            return Some(json!({ "type": "join", "player": self.any(procedure.may_join) }));
        }
        match self.rng.random_range(0..6) {
            0 => Some(
                json!({ "type": "say", "text": "Psst.", "to": [self.any(may.talk_to)], "character": self.own_character() }),
            ),
            1 => {
                let secret = may.reveal.choose(self.rng)?;
                Some(json!({ "type": "reveal", "secret": secret, "to": self.one_in(2).then(|| [self.player()]) }))
            }
            2 => {
                let offer =
                    may.moves.first().filter(|_| self.view.dossier.as_ref().is_some_and(|it| it.leave.is_empty()))?;
                Some(json!({ "type": "ask_leave", "character": offer.character, "place": offer.needs_leave.first()? }))
            }
            4 if !matches!(self.view.phase, Phase::Picking | Phase::Verdict) => self.parley(),
            3 => may.argue.then(|| self.argue(false)),
            _ => self.free_move(),
        }
    }

    /// Answers an offer, or makes one to a player with whom there has been none.
    fn parley(&mut self) -> Option<Value> {
        let me = self.view.me.filter(|me| me.0 > 0)?;
        let offer = self.view.deals.iter().find(|it| it.to == me && it.state == DealState::Offered);
        if let Some((with, terms)) = offer.map(|it| (it.from, it.terms)) {
            let stance = self.any(["accept", "accept", "refuse"]);
            return Some(json!({ "type": "parley", "with": with, "terms": terms, "stance": stance, "why": "Why not" }));
        }
        let dealt = |who| self.view.deals.iter().any(|it| it.from == who || it.to == who);
        let with = self.view.players.iter().map(|it| it.id).find(|&who| who != me && !dealt(who))?;
        let terms = self.any(["alliance", "trade", "stand_aside"]);
        Some(json!({ "type": "parley", "with": with, "terms": terms, "stance": "offer", "text": "Well?" }))
    }

    fn edit(&mut self) -> Option<Value> {
        let (character, other, place, flag) = (self.character(), self.character(), self.place(), self.one_in(2));
        let edits = [
            json!({ "type": "put", "card": character, "at": place }),
            json!({ "type": "control", "character": character, "player": flag.then(|| self.player()) }),
            json!({ "type": "captor", "character": character, "captor": flag.then_some(other) }),
            json!({ "type": "authority", "character": character, "authority": true }),
            json!({ "type": "effect", "effect": { "type": "evidence", "against": character, "text": "A hunch" } }),
        ];
        let counters = self.view.characters.iter().filter(|it| it.counter.is_some()).map(|it| it.card.id.clone());
        if let Some(counter) = counters.collect::<Vec<_>>().choose(self.rng).filter(|_| flag).cloned() {
            let (position, to) = (self.any([[9, 9], [50, 50], [90, 20]]), self.one_in(2).then(|| [self.player()]));
            let new =
                json!({ "name": "Reserve", "position": position, "faction": self.view.factions[0].id, "strength": 2 });
            let edit = self
                .any([json!({ "type": "show", "counter": counter }), json!({ "type": "add_counter", "counter": new })]);
            let moved = self.view.may.place.contains(&counter) && self.one_in(2);
            let place = json!({ "type": "place", "counter": counter, "position": position });
            return Some(if moved { place } else { json!({ "type": "change", "edits": [edit], "to": to }) });
        }
        let (edit, to) = (self.any(edits), self.one_in(2).then(|| [self.player()]));
        (!character.is_null() && !place.is_null()).then(|| json!({ "type": "change", "edits": [edit], "to": to }))
    }

    fn power(&mut self, desk: &Desk) -> Option<Value> {
        let item = desk.queue.choose(self.rng);
        let running = self
            .view
            .arguments
            .iter()
            .find(|it| it.content.iter().flat_map(|it| &it.conflict).any(|it| it.up.is_some()));
        let running = running.filter(|_| desk.in_play).map(|it| it.id);
        match self.rng.random_range(0..19) {
            16.. => self.run(desk),
            0..=2 => desk.take_back.as_ref().map(|_| json!({ "type": "take_back" })),
            3 => item.filter(|it| it.send_back).map(|it| json!({ "type": "send_back", "argument": it.argument })),
            4 => {
                item.filter(|it| it.amend).map(|it| json!({ "type": "amend", "argument": it.argument, "effects": [] }))
            }
            5 => desk.awaited.choose(self.rng).map(|it| json!({ "type": "skip", "player": it.player })),
            6 => (desk.add_player && self.view.players.len() < 5).then(|| json!({ "type": "add_player" })),
            7 => Some(json!({ "type": "waive", "rule": self.any(["M3", "M7", "M8"]), "waived": !self.one_in(3) })),
            8 => Some(json!({ "type": "away", "player": 1, "away": self.one_in(3) })),
            9 => running.map(|id| json!({ "type": "close_conflict", "argument": id })),
            10 => running
                .map(|id| json!({ "type": "rank", "argument": id, "parties": [{ "player": 2 }, { "player": 0 }] })),
            11 => self.view.facts.first().map(|fact| json!({ "type": "strike", "fact": fact.number })),
            12 => item.filter(|it| it.amend).map(|it| json!({ "type": "allow", "argument": it.argument })),
            13 => {
                let settled = |number| self.view.arguments.iter().all(|it| it.number != number || !it.live);
                let number = self.view.facts.last().map(|it| it.number).filter(|&it| settled(it))?;
                let effects = json!([{ "type": "crime", "text": "Treason" }]);
                Some(json!({ "type": "outcome", "argument": number, "text": "And so.", "effects": effects }))
            }
            _ => self.edit(),
        }
    }

    /// Something that the referee does for the world, or under the scenario's own procedure.
    fn run(&mut self, desk: &Desk) -> Option<Value> {
        let main = desk.queue.iter().find(|it| it.amend && it.argument.part == 0).map(|it| it.argument);
        let author = self.view.arguments.iter().find(|it| Some(it.id) == main).map(|it| it.by.0);
        let (other, flag) = (if author == Some(1) { 2 } else { 1 }, self.one_in(2));
        match self.rng.random_range(0..6) {
            0 => {
                let inject = desk.running.injects.iter().find(|it| desk.in_play && !it.released)?;
                Some(json!({ "type": "release", "inject": inject.number }))
            }
            1 => Some(json!({ "type": "room", "players": Vec::from_iter(flag.then(|| self.player())) })),
            2 => desk.in_play.then(|| self.hear(0, desk)),
            3 => {
                let edit = json!({ "type": "eliminate", "faction": self.view.factions.get(1)?.id, "out": flag });
                Some(json!({ "type": "change", "edits": [edit] }))
            }
            4 => Some(json!({ "type": "roll", "dice": "2d10kh1", "to": flag.then_some([other]) })),
            _ => {
                let stages = self.view.procedure.projects?;
                Some(json!({ "type": "adjust", "argument": main?, "stages": flag.then_some(stages), "saves": [other] }))
            }
        }
    }

    fn hear(&mut self, player: u8, desk: &Desk) -> Value {
        let weighed = self.view.settings.adjudication == Adjudication::ProsAndCons;
        let test = if weighed {
            json!({ "type": "pros_and_cons", "pros": 2, "cons": 1 })
        } else {
            json!(desk.ratings[0].test)
        };
        let push = self.view.tracks.first().map(|track| json!({ "type": "track", "track": track.id, "by": 1 }));
        let case = json!({ "text": "Lo.", "effects": Vec::from_iter(push) });
        json!({ "type": "hear", "player": player, "case": case, "test": (!self.one_in(4)).then_some(test) })
    }

    fn rate(&mut self, desk: &Desk) -> Value {
        let item = desk.queue.iter().find(|item| item.mine && item.rate).expect("the queue holds it");
        let rated = self.view.settings.adjudication != Adjudication::ProsAndCons;
        let rating = rated.then(|| if self.one_in(4) { self.any(Rating::ALL) } else { json!("very_strong") });
        let parties = item.parties.iter().take(3).map(|it| json!({ "character": it.character, "player": it.player }));
        let conflict = (item.may_conflict && self.one_in(5)).then(|| parties.collect::<Vec<_>>());
        let on_clash = self.any(["discovered", "override"]);
        json!({ "type": "rate", "argument": item.argument, "rating": rating, "on_clash": on_clash, "conflict": conflict })
    }

    pub fn action(&mut self) -> Action {
        let (desk, may) = (self.view.desk.clone(), self.view.may.clone());
        let extra = match &desk {
            Some(desk) if self.one_in(3) => self.power(desk),
            _ if self.one_in(6) && self.view.phase != Phase::Verdict => self.aside(),
            _ => None,
        };
        typed(extra.unwrap_or_else(|| match (self.view.asks[0], &desk) {
            _ if may.pass && self.one_in(8) => json!({ "type": "pass" }),
            (Ask::Pick { .. }, _) => {
                json!({ "type": "pick", "character": self.any(may.pick_characters), "side": self.any(may.pick_sides) })
            }
            (Ask::Move, _) => self.free_move().unwrap_or(json!({ "type": "ready" })),
            (Ask::Argue | Ask::Revise { .. } | Ask::Conflict { .. }, _) => {
                let secret = may.secret && self.one_in(2);
                self.argue(secret)
            }
            (Ask::Answer { .. }, _) => {
                let counter = (may.counter && self.one_in(2)).then(|| self.case(false));
                json!({ "type": "answer", "cons": may.pros_and_cons.then_some(["No"]), "counter": counter })
            }
            (Ask::Vote { .. }, _) => json!({ "type": "vote", "percent": self.any([0, 50, 90, 100]) }),
            (Ask::Rate { .. }, Some(desk)) => self.rate(desk),
            (Ask::Hear { player }, Some(desk)) => self.hear(player.0, desk),
            (Ask::Leave, Some(desk)) => {
                let asked = &desk.leave[0];
                json!({ "type": "leave", "character": asked.character, "place": asked.place, "grant": true })
            }
            _ => json!(self.seat.advise(None, self.rng).expect("an asked seat has a hint").action),
        }))
    }
}
