//! The turn: free moves, then one argument each (M3, M4, M13).

use super::{Play, Played};
use crate::{
    check::{Checked, untimely},
    scenario::{Order, Style},
    wire::{Action, Ask, Phase, Who},
    world::{Happened, Kind, News, Step},
};

impl Ask {
    /// What is done for a player who is skipped or misses a deadline. A rated argument is still thrown.
    pub(crate) fn forfeit(self) -> Action {
        match self {
            Self::Move => Action::Ready,
            Self::Throw { argument } => Action::Throw { argument: Some(argument) },
            _ => Action::Pass,
        }
    }
}

impl Play<'_> {
    pub(super) fn ready(&mut self, by: Who) -> Checked<()> {
        if !self.mind(by).asks().contains(&Ask::Move) {
            return untimely("M3", "You have no free moves to finish.");
        }
        self.set_player(by, |player| player.step = Step::Ready);
        Ok(())
    }

    /// Plays every step that needs no choice.
    pub fn carry_on(&mut self) -> Played {
        loop {
            self.excuse_pickers();
            if self.advance() {
                continue;
            }
            // With everyone away the game waits, and does not run itself out. A latecomer counts once seated.
            let (players, picking) = (&self.state.common.players, self.clock().phase == Phase::Picking);
            let attended = players.iter().any(|player| !player.away && (picking || player.has_picked()));
            let mut away = players.iter().filter(|player| player.away && attended);
            let Some((who, ask)) = away.find_map(|it| Some((it.who, *self.mind(it.who).asks().first()?))) else {
                return Ok(());
            };
            self.by_proxy = true;
            self.perform(who, &ask.forfeit())?;
        }
    }

    fn advance(&mut self) -> bool {
        let (settings, truth) = (self.game.book.settings, self.truth());
        match self.clock().phase {
            Phase::Picking if !settings.refereed() && truth.all_picked() => self.next_turn(),
            Phase::Moves if truth.all_reached(Step::Ready) => {
                let phase = if settings.order == Order::Together { Phase::Writing } else { Phase::Arguing };
                self.set_clock(|clock| clock.phase = phase);
            }
            Phase::Writing if truth.all_reached(Step::Written) => self.set_clock(|clock| clock.phase = Phase::Arguing),
            Phase::Arguing if self.state.common.live().next().is_none() => match truth.floor() {
                None => self.next_turn(),
                Some(who) if truth.step(who) == Some(Step::Written) => self.hear_written(who),
                Some(_) => return false,
            },
            Phase::Verdict if !settings.refereed() => self.raise_curtain(self.truth().reckoned_ending()),
            _ => return false,
        }
        true
    }

    fn hear_written(&mut self, who: Who) {
        self.set_player(who, |player| player.step = Step::Done);
        match self.state.private[0].written.iter().find(|entry| entry.0 == who).cloned() {
            Some((_, plea)) => {
                self.tell([who, Who::REFEREE], Happened::Written(who, None));
                self.table(who, plea, None);
            }
            None => self.announce(News::Passed(who)),
        }
    }

    /// Starts the next turn, or after the last one stops for the verdict.
    pub(super) fn next_turn(&mut self) {
        let turn = self.clock().turn + 1;
        if self.clock().last_turn.is_some_and(|last| turn > last) {
            return self.stop();
        }
        self.even_sides();
        let players = self.state.common.players.iter();
        let seated = players.filter(|player| player.has_picked());
        let mut order: Vec<Who> = seated.map(|player| player.who).collect();
        // The first seat moves on by one, however many have joined.
        let first = self.clock().order.first().and_then(|&last| order.iter().position(|&who| who > last));
        order.rotate_left(first.unwrap_or(0));
        let phase = if self.game.book.settings.style == Style::RolePlay { Phase::Scene } else { Phase::Moves };
        // With no map or no cast there is nothing to move.
        let any = |kind| self.state.common.board.all(kind).next().is_some();
        let still = phase == Phase::Moves && !(any(Kind::Place) && any(Kind::Character));
        let step = if still { Step::Ready } else { Step::Moving };
        order.iter().for_each(|&who| self.set_player(who, |player| player.step = step));
        self.set_clock(|clock| (clock.turn, clock.phase, clock.order) = (turn, phase, order));
        self.announce(News::Turn(turn));
    }

    pub(super) fn stop(&mut self) {
        self.set_clock(|clock| clock.phase = Phase::Verdict);
        self.announce(News::Stopped);
    }
}
