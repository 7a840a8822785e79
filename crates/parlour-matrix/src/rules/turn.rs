//! The turn: free moves, then one argument each (M3, M4, M13).

use parlour_core::Sorting;

use super::{Play, Played};
use crate::v2::{
    check::{Checked, untimely},
    scenario::{Order, Style},
    wire::{Action, Ask, Phase, Stage, Who},
    world::{Happened, Kind, News, Player, Step},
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
            let attended =
                players.iter().any(|it| !it.away && (picking || it.has_picked() && !self.state.common.is_out(it)));
            let unasked = |player: &Player| {
                let excused = player.away && attended || self.state.common.is_out(player);
                let asks = self.mind(player.who).asks();
                let ask = asks.into_iter().find(|&ask| excused || self.needs_no_answer(player.in_room, ask))?;
                Some((player.who, ask))
            };
            let diceless = |&ask: &Ask| self.needs_no_answer(false, ask);
            let referee = || self.truth().asks().into_iter().find(diceless).map(|ask| (Who::REFEREE, ask));
            let own_dice = self.game.book.procedure.own_dice;
            let mut idle =
                players.iter().filter(|it| own_dice || it.away || it.in_room || self.state.common.is_out(it));
            let Some((who, ask)) = idle.find_map(unasked).or_else(|| own_dice.then(referee)?) else {
                return Ok(());
            };
            self.by_proxy = true;
            self.perform(who, &ask.forfeit())?;
        }
    }

    /// A throw of no dice is no choice, and those in the room do all but argue without the program (M24).
    fn needs_no_answer(&self, in_room: bool, ask: Ask) -> bool {
        match ask {
            Ask::Move | Ask::Answer { .. } | Ask::Vote { .. } => in_room,
            Ask::Throw { argument } => {
                let trials = self.truth().parts(argument.number).iter().filter(|it| it.stage == Stage::Throwing);
                in_room || trials.filter_map(|it| it.trial(&self.game.book.procedure)).all(|it| it.dice().count == 0)
            }
            _ => false,
        }
    }

    fn advance(&mut self) -> bool {
        if self.release_due() {
            return true;
        }
        let (settings, truth) = (self.game.book.settings, self.truth());
        // An argument that was kept when the table went back is in, as soon as its author has moved.
        let mut kept = truth.private.written.iter().map(|entry| entry.0);
        if let Some(who) = kept.find(|&who| truth.step(who) == Some(Step::Ready)) {
            self.set_player(who, |player| player.step = Step::Written);
            return true;
        }
        let handed_in = |&who: &Who| !truth.hands_in(who) || truth.step(who) >= Some(Step::Written);
        match self.clock().phase {
            Phase::Picking if !settings.refereed() && truth.all_picked() => self.next_turn(),
            Phase::Moves if truth.all_reached(Step::Ready) => {
                let phase = if settings.simultaneous() { Phase::Writing } else { Phase::Arguing };
                self.set_clock(|clock| clock.phase = phase);
            }
            Phase::Writing if self.clock().order.iter().all(handed_in) => {
                self.set_clock(|clock| clock.phase = Phase::Arguing)
            }
            Phase::Arguing if !settings.by_the_turn() && self.state.common.live().next().is_none() => {
                match truth.floor() {
                    None => self.next_turn(),
                    Some(who) if truth.step(who) == Some(Step::Written) => self.hear_written(who),
                    Some(_) => return false,
                }
            }
            Phase::Verdict if !settings.refereed() => self.raise_curtain(self.truth().reckoned_ending()),
            _ => return false,
        }
        true
    }

    fn hear_written(&mut self, who: Who) {
        match self.private(Who::REFEREE).written.iter().find(|entry| entry.0 == who).cloned() {
            Some((_, plea)) => {
                self.use_argument(who);
                self.tell([who, Who::REFEREE], Happened::Written(who, None));
                self.table(who, plea, None);
            }
            None => {
                self.set_player(who, |player| player.step = Step::Done);
                self.announce(News::Passed(who));
            }
        }
    }

    /// Starts the next turn, or after the last one stops for the verdict.
    pub(super) fn next_turn(&mut self) {
        self.end_practice();
        let practice = self.game.book.procedure.practice && self.clock().phase == Phase::Picking;
        let turn = self.clock().turn + u32::from(!practice);
        if self.clock().last_turn.is_some_and(|last| turn > last) {
            return self.stop();
        }
        self.even_sides();
        self.set_pledges(Vec::new());
        let phase = if self.game.book.settings.style == Style::RolePlay { Phase::Scene } else { Phase::Moves };
        // With no map or no cast there is nothing to move.
        let any = |kind| self.state.common.board.all(kind).next().is_some();
        let still = phase == Phase::Moves && !(any(Kind::Place) && any(Kind::Character));
        let step = if still { Step::Ready } else { Step::Moving };
        // The turn's injects come before its order is set, since they may bring a faction in.
        let scripted = !self.game.script.injects.is_empty();
        if scripted {
            self.set_clock(|clock| (clock.turn, clock.phase) = (turn, phase));
            self.announce(News::Turn(turn));
            while self.release_due() {}
        }
        let order = self.next_order();
        if order.is_empty() {
            return self.stop();
        }
        order.iter().for_each(|&who| self.set_player(who, |player| (player.step, player.made) = (step, 0)));
        self.set_clock(|clock| (clock.turn, clock.phase, clock.order) = (turn, phase, order));
        if !scripted {
            self.announce(News::Turn(turn));
        }
        if practice {
            self.begin_practice();
        }
    }

    fn next_order(&self) -> Vec<Who> {
        let common = &self.state.common;
        let mut seated: Vec<&Player> =
            common.players.iter().filter(|it| it.has_picked() && !common.is_out(it)).collect();
        if matches!(self.game.book.settings.order, Order::Fixed | Order::ByTheTurn) {
            seated.order_by_key(|player| player.faction);
        } else {
            // The first seat moves on by one, however many have joined.
            let first = self.clock().order.first().and_then(|&last| seated.iter().position(|it| it.who > last));
            seated.rotate_left(first.unwrap_or(0));
        }
        seated.into_iter().map(|player| player.who).collect()
    }

    pub(super) fn stop(&mut self) {
        self.set_clock(|clock| clock.phase = Phase::Verdict);
        self.announce(News::Stopped);
    }
}
