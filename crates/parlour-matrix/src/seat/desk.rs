//! The referee's desk: one queue, with what is needed to rule beside each argument.

use parlour_core::Sorting;

use crate::v2::{
    advice,
    scenario::{Adjudication, Subject},
    wire::{Ask, Awaited, Desk, OnClash, Phase, QueueItem, Readers, Stage, Test, Who, Written},
    world::{Argument, Key, Kind, Mind, Sort},
};

/// The most parties suggested for a conflict.
const PARTIES: usize = 12;

impl Mind<'_> {
    pub(super) fn desk(&self) -> Desk {
        let (asks, phase, players) = (self.asks(), self.common.clock.phase, &self.common.players);
        let mut queue: Vec<QueueItem> = self.unsettled().map(|argument| self.queue_item(argument, &asks)).collect();
        queue.order_by_key(|item| !item.mine);
        let awaited = |who| self.asks_of(who).first().map(|&ask| Awaited { player: who, ask });
        let written = self.private.written.iter().map(|(by, plea)| Written {
            by: *by,
            text: plea.text.clone(),
            secret: plea.secret,
            effects: self.worded(&plea.effects),
        });
        let procedure = &self.book.procedure;
        let weighing = |net: i32| Test::ProsAndCons { pros: net.max(0) as u8, cons: (-net).max(0) as u8 };
        let net = |net: i32| (net, procedure.trial(weighing(net), 0).chance());
        let weighed = self.book.settings.adjudication == Adjudication::ProsAndCons;
        Desk {
            queue,
            leave: self.leave_views(),
            ratings: procedure.ladder(0).map(|it| it.described()).collect(),
            net_chances: (if procedure.own_dice { -16..=16 } else { -6..=5 }).filter(|_| weighed).map(net).collect(),
            warnings: self.one_sided().into_iter().collect(),
            awaited: players.iter().filter_map(|player| awaited(player.who)).collect(),
            written: written.collect(),
            readers: Vec::new(),
            briefs: self.briefs(|of| matches!(of, Subject::Character(_))),
            take_back: self.private.last_ruling_words.clone(),
            begin: asks.contains(&Ask::Begin),
            deal_sides: phase == Phase::Picking && !self.book.sides.is_empty(),
            add_player: phase != Phase::Over && players.len() < self.book.seat_limit(),
            next_turn: phase == Phase::Scene && self.common.live().next().is_none(),
            in_play: self.in_play(),
            score: self.score(None),
            running: self.running(&asks),
        }
    }

    pub(super) fn readers_view(&self, secret: u32) -> Option<Readers> {
        let (_, players) =
            self.private.readers.get(secret).filter(|_| self.is_referee() && !self.common.is_open(secret))?;
        Some(Readers { secret, players: players.clone() })
    }

    fn queue_item(&self, argument: &Argument, asks: &[Ask]) -> QueueItem {
        let (id, open) = (argument.id, self.in_play());
        let concerns = |ask: &Ask| match *ask {
            Ask::Rate { argument }
            | Ask::Throw { argument }
            | Ask::Conflict { argument }
            | Ask::Revise { argument } => argument == id,
            _ => false,
        };
        let cited = argument.plea.cites.iter().filter_map(|&n| Some(format!("Fact {n}: {}", self.fact(n)?.wording())));
        let may_conflict = argument.sort == Sort::Main && argument.stage.may_rate();
        QueueItem {
            argument: id,
            mine: asks.iter().any(concerns),
            rate: open && argument.stage.may_rate(),
            send_back: open && argument.stage.may_reconsider(),
            amend: open && argument.stage.may_reconsider(),
            cited: cited.collect(),
            clashes: self.clash_words(argument),
            on_clash: if self.private.overrides.contains(&id) { OnClash::Override } else { OnClash::Discovered },
            may_conflict,
            parties: self.likely_parties(argument).into_iter().map(|party| self.party(party)).collect(),
            suggestion: (argument.stage == Stage::Rating).then(|| advice::suggestion(self, argument)),
        }
    }

    fn clash_words(&self, argument: &Argument) -> Vec<String> {
        let author = self.author(argument.by);
        let plan = author.plan(&argument.plea.effects, argument.waived).unwrap_or_default();
        let words = self.clashes(&author, &plan).into_iter().map(|slot| {
            let (believed, truth) = (self.told(&author.board.value(slot)), self.told(&self.board.value(slot)));
            let source =
                self.belief(slot).and_then(|it| it.secret).map_or_else(String::new, |n| format!(" (secret {n})"));
            format!("{} that {believed}. In truth, {truth}{source}.", self.acts(argument.by, "believe"))
        });
        words.filter(|_| argument.stage != Stage::Conflict).collect()
    }

    /// The characters that an argument names, its author's, then those beside them.
    pub fn likely_parties(&self, argument: &Argument) -> Vec<(Who, Option<Key>)> {
        let author = self.author(argument.by);
        let board = if argument.plea.secret { &author.board } else { self.seen() };
        let named: Vec<Key> = argument.plea.effects.iter().flat_map(|effect| effect.cards()).collect();
        let own: Vec<Key> = board.controlled_by(argument.by).filter(|_| !argument.by.is_referee()).collect();
        let scene = |it: Key| {
            named.iter().chain(&own).any(|&key| board.at(it) == board.place_of(key) || board.at(it).key() == Some(key))
        };
        let mut cast: Vec<Key> = board.all(Kind::Character).filter(|&it| scene(it)).collect();
        cast.order_by_key(|it| (!named.contains(it), !own.contains(it), board.controller(*it).is_none()));
        if cast.len() < 2 {
            return self.common.players.iter().map(|player| (player.who, None)).collect();
        }
        cast.into_iter().take(PARTIES).map(|key| (board.speaks_for(key), Some(key))).collect()
    }
}
