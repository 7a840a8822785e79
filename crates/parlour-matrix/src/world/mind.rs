//! One seat's knowledge, ready to be asked questions. Checks, views, words and advice all start from here.

use std::borrow::Cow;

use super::{Argument, Belief, Beliefs, Board, Common, Key, Kind, Notes, Player, Private, Slot, Sort, Step, Topic};
use crate::v2::{
    scenario::{Paper, PublicScenario, Track},
    wire::{ArgumentId, Ask, Phase, Stage, Waiver, Who},
};

pub(crate) struct Mind<'a> {
    pub book: &'a PublicScenario,
    pub common: &'a Common,
    pub private: &'a Private,
    /// `None` for a spectator.
    pub me: Option<Who>,
    pub beliefs: &'a Beliefs,
    /// The table as this seat believes it to be.
    pub board: Cow<'a, Board>,
}

impl<'a> Mind<'a> {
    pub fn new(book: &'a PublicScenario, common: &'a Common, private: &'a Private, me: Option<Who>) -> Self {
        Self::believing(book, common, private, me, &private.beliefs)
    }

    fn believing(
        book: &'a PublicScenario,
        common: &'a Common,
        private: &'a Private,
        me: Option<Who>,
        beliefs: &'a Beliefs,
    ) -> Self {
        Self { book, common, private, me, beliefs, board: beliefs.over(&common.board) }
    }

    /// For the referee: the table as the author of an unsettled argument sees it.
    pub fn author(&self, who: Who) -> Self {
        let theirs = self.private.author_beliefs.iter().find(|(author, _)| *author == who);
        Self::believing(self.book, self.common, self.private, Some(who), theirs.map_or(self.beliefs, |it| &it.1))
    }

    /// The table as everyone sees it.
    pub fn seen(&self) -> &'a Board {
        &self.common.board
    }

    pub fn is_referee(&self) -> bool {
        self.me == Some(Who::REFEREE)
    }

    pub fn waives(&self, rule: Waiver) -> bool {
        self.common.clock.waived.contains(&rule)
    }

    pub fn in_play(&self) -> bool {
        !matches!(self.common.clock.phase, Phase::Picking | Phase::Verdict | Phase::Over)
    }

    /// The belief that decides a slot, if there is one.
    pub fn belief(&self, slot: Slot) -> Option<&'a Belief> {
        self.beliefs.deciding(slot)
    }

    /// A card's id for this seat; empty if the seat has not seen the card.
    pub fn id(&self, key: Key) -> String {
        let added = || self.common.ids.id(key).or_else(|| self.private.ids.id(key));
        self.book.extra(key).map(|extra| &extra.id).or_else(added).cloned().unwrap_or_default()
    }

    pub fn key(&self, id: &str) -> Option<Key> {
        let given = self.book.extras.iter().position(|extra| extra.id == id).map(|n| Key(n as u32));
        let added = || self.common.ids.key(id).or_else(|| self.private.ids.key(id));
        given.or_else(added).filter(|&key| self.board.card(key).is_some())
    }

    pub fn secret_card(&self, number: u32) -> Option<Key> {
        self.seen().ever(Kind::Secret(number)).next()
    }

    /// An argument and those under it; none if this seat may not read it.
    pub fn parts(&self, number: u32) -> &'a [Argument] {
        match self.common.arguments.parts(number) {
            open @ [first, ..] if first.id.part == 0 => open,
            _ => self.private.arguments.parts(number),
        }
    }

    /// At least the numbers under which this seat has read an argument on a topic, in no order.
    pub fn on(&self, topic: Topic) -> impl Iterator<Item = u32> + use<'a> {
        let common = self.common;
        let secret = self.private.arguments.on(topic, 0).filter(move |&number| !common.is_open(number));
        common.arguments.on(topic, 0).filter(move |&number| common.is_open(number)).chain(secret)
    }

    pub fn argument(&self, id: ArgumentId) -> Option<&'a Argument> {
        self.parts(id.number).get(usize::from(id.part))
    }

    pub fn has_read(&self, number: u32) -> bool {
        !self.parts(number).is_empty()
    }

    /// The same, but also right for the referee's picture of an [`author`](Self::author), which holds every secret.
    pub fn may_read(&self, number: u32) -> bool {
        self.has_read(number) && (self.is_among_readers(number) || self.common.is_open(number))
    }

    /// Whether this seat is one of a secret's readers, so far as it has a list of them.
    pub(super) fn is_among_readers(&self, number: u32) -> bool {
        let listed = self.private.readers.get(number);
        listed.zip(self.me).is_none_or(|(entry, me)| me.is_referee() || entry.1.contains(&me))
    }

    /// The argument whose success, or outcome, is the fact with this number.
    pub fn fact(&self, number: u32) -> Option<&'a Argument> {
        self.parts(number).iter().find(|argument| argument.is_fact())
    }

    /// The arguments that this seat can read and that have no result yet.
    pub fn unsettled(&self) -> impl Iterator<Item = &'a Argument> {
        let parts = self.common.live().flat_map(|docket| self.parts(docket.number));
        parts.filter(|argument| argument.stage != Stage::Settled)
    }

    /// The private papers that this seat may read.
    pub fn papers(&self) -> &'a [Paper] {
        if self.common.ending.is_some() { &self.common.papers } else { &self.private.papers }
    }

    /// Whether the table cannot see a card where this seat knows it to be.
    pub fn is_hidden(&self, key: Key) -> bool {
        self.belief(Slot::At(key)).is_some() && !self.board.agrees(self.seen(), Slot::At(key))
            || self.seen().card(key).is_none()
    }

    pub fn notes(&self) -> &'a Notes {
        if self.common.ending.is_some() { &self.common.notes } else { &self.private.notes }
    }

    /// A track; a blank one if it is a secret from this seat (M31).
    pub fn track(&self, n: usize) -> &'a Track {
        let mut known = self.papers().iter().filter_map(|paper| paper.track.as_ref()).filter(|it| it.0 == n);
        known.next().map_or(&self.book.tracks[n], |it| &it.1)
    }

    /// The tracks that this seat knows of.
    pub fn tracks(&self) -> impl Iterator<Item = (usize, &'a Track)> {
        (0..self.book.tracks.len()).map(|n| (n, self.track(n))).filter(|it| !it.1.id.is_empty())
    }

    /// The player whose turn it is to pick a character (M1).
    pub fn picker(&self) -> Option<Who> {
        self.common.players.iter().find(|player| player.needs_character).map(|player| player.who)
    }

    /// The player whose argument comes next, once the table is clear.
    pub fn floor(&self) -> Option<Who> {
        let clear = self.common.clock.phase == Phase::Arguing && self.common.live().next().is_none();
        let left = self.common.clock.order.iter().copied().filter(|&who| clear && self.step(who) != Some(Step::Done));
        left.min_by_key(|&who| self.common.player(who).map(|player| player.made))
    }

    /// How far a player has got, if they are in this turn.
    pub fn step(&self, who: Who) -> Option<Step> {
        self.common.player(who).filter(|_| self.common.clock.order.contains(&who)).map(|player| player.step)
    }

    pub fn all_reached(&self, step: Step) -> bool {
        self.common.clock.order.iter().all(|&who| self.step(who) >= Some(step))
    }

    /// Whether a player puts this turn's argument in before any is heard. Those in the room speak when their turn comes.
    pub fn hands_in(&self, who: Who) -> bool {
        self.book.settings.by_the_turn() || self.book.settings.simultaneous() && !self.common.in_room(who)
    }

    pub fn all_picked(&self) -> bool {
        self.common.players.iter().all(Player::has_picked)
    }

    pub fn asks(&self) -> Vec<Ask> {
        self.me.map_or_else(Vec::new, |me| self.asks_of(me))
    }

    /// What this seat can see that `who` is being asked, the most pressing first.
    pub fn asks_of(&self, who: Who) -> Vec<Ask> {
        let phase = self.common.clock.phase;
        match phase {
            Phase::Over => return Vec::new(),
            Phase::Verdict => return Vec::from_iter(who.is_referee().then_some(Ask::Verdict)),
            _ => {}
        }
        let mut asks: Vec<Ask> = self.unsettled().filter_map(|argument| self.ask_about(argument, who)).collect();
        if let Some(player) = self.common.player(who) {
            let (character, side) = (self.picker() == Some(who), player.needs_side);
            asks.extend((character || side).then_some(Ask::Pick { character, side }));
            asks.extend(match (phase, self.step(who)) {
                (Phase::Moves, Some(Step::Moving)) => Some(Ask::Move),
                (Phase::Moves | Phase::Writing, Some(Step::Ready)) if self.hands_in(who) => Some(Ask::Argue),
                (Phase::Scene, Some(Step::Moving)) => Some(Ask::Argue),
                _ => (self.floor() == Some(who)).then_some(Ask::Argue),
            });
        } else if who.is_referee() {
            let scene_over = phase == Phase::Scene && self.all_reached(Step::Done) && self.common.live().count() == 0;
            asks.extend((self.is_referee() && !self.private.petitions.is_empty()).then_some(Ask::Leave));
            asks.extend((phase == Phase::Picking && self.all_picked()).then_some(Ask::Begin));
            asks.extend(scene_over.then_some(Ask::NextTurn));
            asks.extend(self.speaker().map(|player| Ask::Hear { player }));
            if self.book.settings.by_the_turn() && phase == Phase::Arguing {
                asks.extend((self.is_referee() && self.rated_submissions().next().is_some()).then_some(Ask::ThrowAll));
                asks.extend(self.common.live().next().is_none().then_some(Ask::Report));
            }
        }
        asks
    }

    /// For the referee: the player in the room who is next to speak (M24).
    fn speaker(&self) -> Option<Who> {
        let speaks = |ask: &Ask| matches!(ask, Ask::Argue | Ask::Revise { .. } | Ask::Conflict { .. });
        let present = self.common.clock.order.iter().copied().filter(|&who| self.common.in_room(who));
        let waiting = present.filter(|&who| self.is_referee() && self.asks_of(who).iter().any(speaks));
        waiting.min_by_key(|&who| self.common.player(who).map(|player| player.made))
    }

    /// Whether an argument waits to be thrown with the rest of its turn's (M25).
    fn is_submission(&self, it: &Argument) -> bool {
        self.book.settings.by_the_turn() && it.sort == Sort::Main && !it.by.is_referee()
    }

    pub fn rated_submissions(&self) -> impl Iterator<Item = &'a Argument> {
        self.unsettled().filter(|it| it.stage == Stage::Throwing && self.is_submission(it))
    }

    fn ask_about(&self, it: &Argument, who: Who) -> Option<Ask> {
        let argument = it.id;
        let mut others = self.parts(argument.number).iter().skip(1).filter(|other| other.stage != Stage::Settled);
        match it.stage {
            Stage::Answering => it.awaiting.contains(&who).then_some(Ask::Answer { argument }),
            Stage::Polling => it.awaiting.contains(&who).then_some(Ask::Vote { argument }),
            Stage::Rating => who.is_referee().then_some(Ask::Rate { argument }),
            Stage::Returned => (it.by == who).then_some(Ask::Revise { argument }),
            Stage::Throwing => {
                let ready = it.sort != Sort::Counter && others.all(|other| other.stage == Stage::Throwing);
                (ready && it.by == who && !self.is_submission(it)).then_some(Ask::Throw { argument })
            }
            Stage::Conflict => {
                let conflict = it.conflict.as_ref()?;
                (others.count() == 0 && conflict.parties.get(conflict.up)?.0 == who)
                    .then_some(Ask::Conflict { argument })
            }
            Stage::Settled => None,
        }
    }
}
