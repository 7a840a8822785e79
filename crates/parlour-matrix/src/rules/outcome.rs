//! What a success does to the table, where its author's picture meets the truth (M4, M6, M8, M10d).

use parlour_core::{Audience, Sorting};

use super::Play;
use crate::v2::{
    check::Deed,
    scenario::Subject,
    wire::{Fate, Who},
    world::{Argument, Belief, Change, Circle, Happened, Key, Kind, Mind, News, Slot, Spot},
};

fn carried(mind: &Mind, character: Key) -> Vec<Key> {
    mind.board.all(Kind::Thing).filter(|&thing| mind.board.carrier(thing) == Some(character)).collect()
}

impl Play<'_> {
    pub(super) fn succeed(&mut self, argument: &Argument) {
        let (id, by, author) = (argument.id, argument.by, self.mind(argument.by));
        let Ok(plan) = author.plan_from(&argument.plea.effects, argument.waived, self.state.counter) else {
            return self.settle(id, Fate::Lapsed);
        };
        if argument.rider.project.is_some_and(|project| project.stage > project.stages) {
            return self.settle(id, Fate::Lapsed);
        } else if argument.is_groundwork() {
            let reliance = author.reliance(&argument.plea, &plan);
            self.settle(id, Fate::Succeeded);
            return self.give_away(reliance);
        }
        let (reliance, clashing) = (author.reliance(&argument.plea, &plan), self.truth().clashes(&author, &plan));
        let discovered = !clashing.is_empty() && !self.private(Who::REFEREE).overrides.contains(&id);
        let of_person = |slot: &&Slot| match **slot {
            Slot::At(key) => author.board.is(key, Kind::Character) && author.board.at(key) != Spot::Missing,
            Slot::Removed(key) => author.board.is(key, Kind::Character),
            _ => false,
        };
        let supposed: Vec<Change> = plan.reads.iter().filter(of_person).map(|&it| author.board.value(it)).collect();

        self.emit(Audience::NOBODY, Happened::Counter(plan.counter));
        self.settle(id, if discovered { Fate::Discovered } else { Fate::Succeeded });
        self.give_away(reliance);
        let circle = self.readers(id.number);
        let secret = (circle != Circle::All).then_some(id.number);
        if discovered {
            let absent = clashing.iter().filter_map(|slot| match *slot {
                Slot::At(key) | Slot::Removed(key) | Slot::Control(key) | Slot::Captor(key) | Slot::Knows(key, _) => {
                    Some(key)
                }
                _ => None,
            });
            return self.find_missing(&circle, by, absent.collect(), secret);
        }
        self.bear_out(supposed, secret);
        self.carry_out(&circle, by, plan.deeds, secret);
    }

    /// The people concerned in a success are where its author supposed, whatever a secret said. Only those who knew
    /// otherwise hear of it, so an override looks like any other success (M10d).
    fn bear_out(&mut self, mut supposed: Vec<Change>, secret: Option<u32>) {
        let (circle, hearers): (_, Vec<Who>) = if secret.is_some() {
            supposed.retain(|change| !self.truth().board.bears_out(change));
            (Circle::Only(Vec::new()), vec![Who::REFEREE])
        } else {
            supposed = supposed.iter().map(|change| self.state.common.board.value(change.slot())).collect();
            supposed.retain(|change| self.everyone().any(|who| self.mind(who).belief(change.slot()).is_some()));
            (Circle::All, self.everyone().collect())
        };
        for who in hearers {
            let wrong: Vec<Change> =
                supposed.iter().filter(|it| !self.mind(who).board.bears_out(it)).cloned().collect();
            if !wrong.is_empty() {
                self.whisper([who], News::Corrected(wrong));
            }
        }
        if !supposed.is_empty() {
            let stamp = self.count();
            self.enact(&circle, supposed, stamp, secret);
        }
    }

    /// Applies deeds in order, as one ruling, in sight of `circle`.
    pub(super) fn carry_out(&mut self, circle: &Circle, by: Who, deeds: Vec<Deed>, secret: Option<u32>) {
        let (stamp, mut batch) = (self.count(), Vec::new());
        for deed in deeds {
            if !matches!(deed, Deed::Change(_)) {
                self.change_table(circle, std::mem::take(&mut batch), stamp, secret);
            }
            match deed {
                Deed::Change(change) => batch.push(change),
                Deed::Debrief(character) => self.debrief(circle, character, stamp, secret),
                Deed::Search { officer, suspect } => self.search(circle, by, (officer, suspect), stamp, secret),
                Deed::Read(number, Some(players)) => self.teach(number, &players),
                Deed::Read(number, None) => self.air(number),
                Deed::Confide(number, character) => self.teach(number, &[self.truth().board.speaks_for(character)]),
            }
        }
        self.change_table(circle, batch, stamp, secret);
    }

    /// The things that a prisoner truly carries pass to the captor (M8).
    fn search(&mut self, circle: &Circle, by: Who, (officer, suspect): (Key, Key), stamp: u32, secret: Option<u32>) {
        let (found, mind) = (carried(&self.truth(), suspect), self.mind(by));
        let lacking = carried(&mind, suspect).into_iter().filter(|thing| !found.contains(thing));
        // The table does not miss what only the searcher expected.
        let (missed, hoped_for) = lacking.partition(|&thing| mind.seen().carrier(thing) == Some(suspect));
        let seized = found.into_iter().map(|thing| Change::at(thing, Spot::At(officer))).collect();
        self.change_table(circle, seized, stamp, secret);
        self.find_missing(circle, by, missed, secret);
        self.find_missing(&Circle::Only(vec![by]), by, hoped_for, secret);
    }

    fn change_table(&mut self, circle: &Circle, mut changes: Vec<Change>, stamp: u32, secret: Option<u32>) {
        // A secret track moves in sight of its faction alone, and outside any secret that could be stolen (M31).
        let tracks = &self.game.book.tracks;
        let hushed: Vec<Change> =
            changes.extract_if(.., |it| matches!(*it, Change::Shift(_, n, _) if tracks[n].secret)).collect();
        for push in hushed {
            let Change::Shift(_, n, _) = push else { continue };
            let readers = Circle::Only(self.everyone().filter(|&who| !self.mind(who).track(n).id.is_empty()).collect());
            self.enact(&readers, vec![push.clone()], stamp, None);
            self.report(&readers, News::Changed(vec![push]));
        }
        if changes.is_empty() {
            return;
        }
        self.enact(circle, changes.clone(), stamp, secret);
        for change in &changes {
            // A player always knows their own side.
            if let (Change::Side(player, _), Circle::Only(hearers)) = (change, circle)
                && !hearers.contains(player)
            {
                self.confide([*player], vec![Belief { change: change.clone(), stamp, secret: None }]);
                self.whisper([*player], News::Changed(vec![change.clone()]));
            }
        }
        self.report(circle, News::Changed(changes));
    }

    /// A character's new controller learns its true place and possessions, and reads its brief (M6).
    fn debrief(&mut self, circle: &Circle, character: Key, stamp: u32, secret: Option<u32>) {
        let Some(who) = self.truth().board.controller(character) else { return };
        let (truth, mind, at) = (self.truth(), self.mind(who), Slot::At(character));
        let (has, mut lacks) = (carried(&truth, character), carried(&mind, character));
        lacks.retain(|thing| !has.contains(thing));
        let known = truth.board.treasures().map(|treasure| Slot::Knows(character, treasure));
        let slots = [at, Slot::Captor(character)].into_iter().chain(has.into_iter().map(Slot::At)).chain(known);
        let news: Vec<Change> =
            slots.filter(|&slot| !truth.board.agrees(&mind.board, slot)).map(|slot| truth.board.value(slot)).collect();
        let in_sight = *circle == Circle::All
            && truth.board.agrees(truth.seen(), at)
            && truth.board.agrees(truth.seen(), Slot::Captor(character));

        let mut learned = news.clone();
        learned.retain(|change| change.slot() != at);
        if in_sight {
            // From now on its moves are real. Those who believe it elsewhere learn nothing from that.
            let agreeing = self.everyone().filter(|&it| it == who || self.mind(it).board.agrees(truth.seen(), at));
            let cleared = self.clear(at, stamp, agreeing.collect());
            self.remedy.cleared.extend(cleared);
        } else {
            learned.push(truth.board.value(at));
        }
        let told = Circle::Only(vec![who]);
        if !learned.is_empty() {
            self.enact(&told, learned, stamp, secret);
        }
        if !news.is_empty() {
            self.report(&told, News::Changed(news));
        }
        self.find_missing(&told, who, lacks, secret);
        self.brief(who, Subject::Character(character));
    }

    /// The seeker, and the table if it is watching, learn that these cards are not where they seemed, and no more.
    fn find_missing(&mut self, circle: &Circle, seeker: Who, mut cards: Vec<Key>, secret: Option<u32>) {
        cards.order();
        cards.dedup();
        if cards.is_empty() {
            return;
        }
        for &card in &cards {
            let (slot, change) = (Slot::At(card), Change::at(card, Spot::Missing));
            let refuted = self.mind(seeker).belief(slot).map(|belief| belief.stamp);
            if *circle == Circle::All {
                self.keep_truth(slot, 0);
                self.introduce(circle, [card]);
                self.emit(Audience::All, Happened::Shown(vec![change.clone()]));
            }
            if *circle != Circle::All || refuted.is_some() {
                // It takes the place of what it refutes, so that any later secret, once read, corrects it.
                self.confide([seeker], vec![Belief { change, stamp: refuted.unwrap_or(0), secret }]);
            }
        }
        let told = if *circle == Circle::All { Circle::All } else { Circle::Only(vec![seeker]) };
        self.report(&told, News::Changed(cards.into_iter().map(|card| Change::at(card, Spot::Missing)).collect()));
    }
}
