//! The only ways in which a change reaches the table or a seat, and how secrets spread (M10).

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, Reliance, illegal, malformed},
    wire::Who,
    world::{Belief, Change, Circle, Happened, Key, Kind, News, Ruled, Slot},
};

/// The character whom a change of this slot takes out of its seeming controller's hands.
fn hold_on(slot: Slot) -> Option<Key> {
    if let Slot::Control(key) | Slot::Captor(key) | Slot::Removed(key) = slot { Some(key) } else { None }
}

impl Play<'_> {
    /// Makes changes true, in sight of `circle`, and notes what would undo them.
    pub(super) fn enact(&mut self, circle: &Circle, mut changes: Vec<Change>, stamp: u32, secret: Option<u32>) {
        match circle {
            Circle::All => {
                let before: Vec<Change> = changes.iter().map(|it| self.state.common.board.value(it.slot())).collect();
                self.remedy.shown.extend(before);
                let cleared = self.show(changes, stamp);
                self.remedy.cleared.extend(cleared);
            }
            Circle::Only(players) => {
                // A character secretly recruited, seized or removed stays where it is while its stand-in moves on.
                let truth = self.truth();
                let held = changes.iter().filter_map(|change| hold_on(change.slot()));
                let pins = held.filter(|&key| truth.board.is(key, Kind::Character));
                let pins: Vec<Change> = pins.map(|key| Change::at(key, truth.board.at(key))).collect();
                changes.splice(..0, pins);
                let beliefs = changes.into_iter().map(|change| Belief { change, stamp, secret }).collect();
                self.confide(players.iter().copied().chain([Who::REFEREE]), beliefs);
            }
        }
        if !self.remedy.stamps.contains(&stamp) {
            self.remedy.stamps.push(stamp);
        }
    }

    /// Shows the table changes that are real as of `stamp`. Gives the beliefs that this clears.
    pub(super) fn show(&mut self, changes: Vec<Change>, stamp: u32) -> Vec<(Who, Belief)> {
        self.introduce(&Circle::All, strangers(&changes));
        let slots: Vec<Slot> = changes.iter().map(Change::slot).collect();
        self.emit(Audience::All, Happened::Shown(changes));
        let cleared = slots.iter().flat_map(|&slot| self.clear(slot, stamp, self.everyone().collect())).collect();
        for slot in slots {
            if let Slot::At(character) = slot {
                self.everyone().for_each(|who| self.pin_again(who, character));
            }
        }
        cleared
    }

    /// Keeps a slot's true value safe before the table is shown a false one, dated `stamp`.
    pub(super) fn keep_truth(&mut self, slot: Slot, stamp: u32) {
        if self.truth().belief(slot).is_none_or(|belief| belief.stamp <= stamp) {
            let (change, stamp) = (self.truth().board.value(slot), self.count());
            self.confide([Who::REFEREE], vec![Belief { change, stamp, secret: None }]);
        }
    }

    /// Drops the beliefs about a slot, up to `stamp`, of those in `among` who hold any.
    pub(super) fn clear(&mut self, slot: Slot, stamp: u32, among: Vec<Who>) -> Vec<(Who, Belief)> {
        let held = among.into_iter().flat_map(|who| {
            let beliefs = self.private(who).beliefs.iter();
            beliefs.filter(|it| it.change.slot() == slot && it.stamp <= stamp).map(move |it| (who, it.clone()))
        });
        let cleared: Vec<(Who, Belief)> = held.collect();
        self.tell(cleared.iter().map(|entry| entry.0), Happened::Cleared { slot, stamp });
        cleared
    }

    /// A character that really moved in everyone's sight keeps its stand-in while it is secretly held.
    fn pin_again(&mut self, who: Who, character: Key) {
        let (seen, beliefs) = (&self.state.common.board, &self.private(who).beliefs);
        let holds = beliefs.iter().filter(|it| hold_on(it.change.slot()) == Some(character));
        let unpinned = holds.filter(|hold| {
            let pinned = beliefs.iter().any(|it| it.change.slot() == Slot::At(character) && it.stamp >= hold.stamp);
            !pinned && seen.value(hold.change.slot()) != hold.change
        });
        let pins: Vec<Belief> =
            unpinned.map(|it| Belief { change: seen.value(Slot::At(character)), ..it.clone() }).collect();
        self.confide([who], pins);
    }

    /// The players who hold a belief about the same slot from the same source.
    pub(super) fn holders(&self, belief: &Belief) -> Vec<Who> {
        let same = |it: &Belief| (it.stamp, it.change.slot()) == (belief.stamp, belief.change.slot());
        self.everyone().skip(1).filter(|&who| self.private(who).beliefs.iter().any(same)).collect()
    }

    /// Gives beliefs to exactly these people.
    pub(super) fn confide(&mut self, hearers: impl IntoIterator<Item = Who>, beliefs: Vec<Belief>) {
        if beliefs.is_empty() {
            return;
        }
        let hearers: Vec<Who> = hearers.into_iter().collect();
        let changes: Vec<Change> = beliefs.iter().map(|belief| belief.change.clone()).collect();
        self.introduce(&Circle::Only(hearers.clone()), strangers(&changes));
        self.tell(hearers, Happened::Learned(beliefs));
    }

    /// Shows the bare cards, and nothing of where they are, to those in `circle` who have not seen them (M10e).
    pub(super) fn introduce(&mut self, circle: &Circle, cards: impl IntoIterator<Item = Key>) {
        for key in cards {
            if self.state.common.board.card(key).is_some() {
                continue;
            }
            let Some(card) = self.truth().board.card(key).cloned() else { continue };
            self.introduce(circle, card.of.into_iter().chain(card.crime));
            let change = Change::Card(key, card);
            if let Circle::Only(players) = circle {
                let new = players.iter().copied().filter(|&who| self.mind(who).board.card(key).is_none());
                self.tell(new.collect::<Vec<_>>(), Happened::Learned(vec![Belief { change, stamp: 0, secret: None }]));
            } else {
                self.emit(Audience::All, Happened::Shown(vec![change]));
                self.clear(Slot::Card(key), u32::MAX, self.everyone().collect());
            }
        }
    }

    /// What a secret still makes true, or did until a later secret.
    fn effects_of(&self, number: u32) -> Vec<Belief> {
        self.private(Who::REFEREE).beliefs.iter().filter(|belief| belief.secret == Some(number)).cloned().collect()
    }

    fn cards_in(&self, number: u32) -> Vec<Key> {
        let parts = self.parts(number);
        let parties = parts.iter().flat_map(|part| &part.conflict).flat_map(|conflict| &conflict.parties);
        let named = parts
            .iter()
            .flat_map(|part| part.plea.effects.iter().chain(&part.told.effects))
            .flat_map(|effect| effect.cards());
        named.chain(parties.filter_map(|party| party.1)).collect()
    }

    /// Lets players read a secret, and corrects their pictures by it.
    pub(super) fn teach(&mut self, number: u32, players: &[Who]) {
        let Circle::Only(mut readers) = self.readers(number) else { return };
        for &who in players {
            if who.is_referee() || readers.contains(&who) {
                continue;
            }
            readers.push(who);
            self.tell([Who::REFEREE], Happened::Readers(number, readers.clone()));
            let (before, effects) = (self.mind(who).board.into_owned(), self.effects_of(number));
            self.confide([who], effects.clone());
            self.introduce(&Circle::Only(vec![who]), self.cards_in(number));
            self.parts(number).into_iter().for_each(|part| self.tell([who], Happened::SecretArgument(Box::new(part))));
            let mind = self.mind(who);
            let corrected = |it: &Change| *it == mind.board.value(it.slot()) && !mind.board.agrees(&before, it.slot());
            let corrections: Vec<Change> = effects.into_iter().map(|belief| belief.change).filter(corrected).collect();
            self.whisper([who], News::Read(number));
            self.whisper([who], News::Changed(corrections));
            self.whisper([Who::REFEREE], News::Shared(number, vec![who]));
        }
    }

    /// Brings a secret out for everyone.
    pub(super) fn air(&mut self, number: u32) {
        self.bring_out(number, true);
    }

    /// Shows the table what an argument that it has not read has done, and perhaps what it says.
    pub(super) fn bring_out(&mut self, number: u32, words_too: bool) {
        if self.readers(number) == Circle::All {
            return;
        }
        let (before, effects) = (self.state.common.board.clone(), self.effects_of(number));
        if words_too {
            self.publish(number);
        }
        for belief in &effects {
            self.show(vec![belief.change.clone()], belief.stamp);
        }
        // Its own holds, now public, need no pins.
        for belief in self.effects_of(number) {
            self.clear(belief.change.slot(), belief.stamp, self.everyone().collect());
        }
        self.introduce(&Circle::All, self.cards_in(number).into_iter().filter(|_| words_too));
        let seen = &self.state.common.board;
        let corrections = effects.into_iter().map(|belief| belief.change).filter(|it| !seen.agrees(&before, it.slot()));
        self.announce(News::Changed(corrections.collect()));
    }

    pub(super) fn publish(&mut self, number: u32) {
        self.parts(number)
            .into_iter()
            .for_each(|part| self.emit(Audience::All, Happened::OpenArgument(Box::new(part))));
        self.announce(News::Read(number));
    }

    /// Brings out whatever a successful open argument relied on (M10f).
    pub(super) fn give_away(&mut self, reliance: Reliance) {
        reliance.secrets.into_iter().for_each(|number| self.air(number));
        for belief in reliance.beliefs {
            let slot = belief.change.slot();
            if self.state.common.board.value(slot) != belief.change {
                if !self.truth().board.bears_out(&belief.change) {
                    self.keep_truth(slot, belief.stamp);
                }
                self.show(vec![belief.change.clone()], belief.stamp);
                self.announce(News::Changed(vec![belief.change]));
            }
        }
    }

    pub(super) fn reveal(&mut self, by: Who, number: u32, to: Option<&[Who]>) -> Checked<()> {
        let mind = self.mind(by);
        if mind.secret_card(number).is_none() {
            return malformed("secret", format!("There is no secret {number} on the table."));
        } else if !mind.may_reveal(number) {
            return illegal(
                "M10",
                "Only its owner or the referee may show a secret, once it is settled and until it is out.",
            );
        }
        let to = to.map(|to| mind.find_people("to", to)).transpose()?;
        let concerned = |ruled: &Ruled| match ruled {
            Ruled::Thrown(id) => id.number == number,
            Ruled::ThrownAll(ids) => ids.iter().any(|id| id.number == number),
            _ => false,
        };
        if self.state.last_ruling.as_ref().is_some_and(|last| concerned(&last.ruled) || self.left_behind().is_some()) {
            self.forget_ruling();
        }
        self.pay_trades(by, number, &to.clone().unwrap_or_else(|| self.everyone().collect()));
        match to {
            None => self.air(number),
            Some(players) => {
                self.teach(number, &players);
                let told = Some(by).filter(|by| !by.is_referee());
                self.whisper(told, News::Shared(number, players));
            }
        }
        // Nobody unlearns a secret, so taking the last throw back goes no further than here.
        if self.state.after_throw.is_some() {
            self.emit(Audience::NOBODY, Happened::LastRuling(self.state.last_ruling.clone()));
        }
        Ok(())
    }
}

/// The cards that some changes name without themselves bringing them to the table.
fn strangers(changes: &[Change]) -> Vec<Key> {
    let brought = |key: Key| changes.iter().any(|change| change.slot() == Slot::Card(key));
    changes.iter().flat_map(Change::mentions).filter(|&key| !brought(key)).collect()
}
