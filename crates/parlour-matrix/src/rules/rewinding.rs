//! Putting the whole table back: after the practice turn (M22), and when a throw that play has gone on from is taken
//! back (M11).

use std::collections::BTreeSet;

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    wire::{Fate, Phase, Who},
    world::{Belief, Change, Checkpoint, Clock, Happened, News, Slot},
};

impl Play<'_> {
    /// How things stood after the last throw, if the turn has since ended or the world has acted.
    pub(super) fn left_behind(&self) -> Option<&Checkpoint> {
        let (now, released) = (self.clock(), &self.private(Who::REFEREE).released);
        let ended = |was: &Clock| was.turn != now.turn || now.phase == Phase::Verdict;
        self.state.after_throw.as_deref().filter(|was| ended(&was.clock) || was.released != *released)
    }

    /// Goes back to a moment. An argument made since is kept, and is heard again when its turn comes round.
    pub(super) fn rewind(&mut self, to: &Checkpoint) {
        let since: Vec<u32> = self.state.common.live().map(|it| it.number).filter(|&it| it > to.dockets).collect();
        for argument in since.into_iter().filter_map(|number| self.parts(number).into_iter().next()).collect::<Vec<_>>()
        {
            self.withdraw(&argument);
            if !argument.by.is_referee() && !self.game.book.settings.by_the_turn() && to.clock.phase != Phase::Scene {
                self.tell([argument.by, Who::REFEREE], Happened::Written(argument.by, Some(argument.plea)));
            }
        }
        self.restore(to);
        for was in &to.players {
            self.set_player(was.who, |player| (player.step, player.made) = (was.step, was.made));
        }
        let was = &to.clock;
        self.set_clock(|clock| (clock.turn, clock.phase, clock.order) = (was.turn, was.phase, was.order.clone()));
        self.set_pledges(to.pledges.clone());
    }

    /// Puts back the cards, the beliefs and the injects. Whoever has sat down since keeps their character and side.
    fn restore(&mut self, to: &Checkpoint) {
        let late =
            |who: Who| !to.players.iter().any(|it| it.who == who && it.has_picked() && to.clock.order.contains(&who));
        let picked =
            |change: &Change| matches!(*change, Change::Side(who, _) | Change::Control(_, Some(who)) if late(who));
        let board = &self.state.common.board;
        let slots: BTreeSet<Slot> = board.entries().chain(to.board.entries()).map(Change::slot).collect();
        let changed =
            slots.into_iter().filter(|&it| board.value(it) != to.board.value(it) && !picked(&board.value(it)));
        // The cards come last, since a new one is taken out of play whatever else is said of it.
        let shown: Vec<Change> = changed.rev().map(|slot| to.board.value(slot)).collect();
        self.emit(Audience::All, Happened::Shown(shown));
        self.emit(Audience::All, Happened::MovesUnmade);
        for who in self.everyone() {
            let held = &self.private(who).beliefs;
            let mut beliefs: Vec<Belief> = to.beliefs.get(usize::from(who.0)).map(|it| it.to_vec()).unwrap_or_default();
            let side = |it: &&Belief| matches!(it.change, Change::Side(..)) && picked(&it.change);
            let sides: Vec<Belief> = held.iter().filter(side).filter(|it| !beliefs.contains(it)).cloned().collect();
            beliefs.extend(sides);
            if beliefs[..] != held[..] {
                self.tell([who], Happened::Believed(beliefs));
            }
        }
        if self.private(Who::REFEREE).released != to.released {
            self.tell([Who::REFEREE], Happened::Released(to.released.clone()));
        }
    }

    pub(super) fn begin_practice(&mut self) {
        self.emit(Audience::NOBODY, Happened::Practice(Some(self.state.checkpoint())));
    }

    /// If this was the practice turn, nothing that happened in it stands.
    pub(super) fn end_practice(&mut self) {
        let Some(opening) = self.state.practice.clone() else { return };
        self.emit(Audience::NOBODY, Happened::Practice(None));
        self.forget_ruling();
        self.restore(&opening);
        for number in opening.dockets + 1..=self.state.common.dockets.len() as u32 {
            for mut part in self.parts(number) {
                if part.fate == Some(Fate::Succeeded) {
                    part.fate = Some(Fate::Struck);
                } else if part.told.text.take().is_none() {
                    continue;
                }
                self.store(part);
            }
        }
        self.announce(News::PracticeOver);
    }
}
