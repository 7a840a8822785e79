//! Free moves (M3), of characters and of their stand-ins (M10b).

use super::{Checked, Wanted, illegal, line, untimely};
use crate::v2::{
    grammar::midsentence,
    wire::{FreeMove, LIMITS, Manner, Phase, Waiver},
    world::{Board, Entry, Footstep, Key, Kind, Mind, Pose, Slot, Spot, Step},
};

/// A free move that has been checked.
pub(crate) struct Stride {
    pub character: Key,
    pub manner: Option<Manner>,
    pub from: Spot,
    pub to: Spot,
    pub pose: Pose,
    /// The places whose leave it uses up.
    pub leave: Vec<Key>,
}

impl Mind<'_> {
    pub fn may_move(&self) -> bool {
        let step = self.me.and_then(|me| self.step(me));
        match self.common.clock.phase {
            Phase::Moves => step == Some(Step::Moving),
            phase => phase == Phase::Scene && step.is_some(),
        }
    }

    /// This seat's latest free move, if it is still moving and nothing has happened to the character since.
    pub fn last_footstep(&self) -> Option<&Footstep> {
        let clock = &self.common.clock;
        let moving = clock.phase == Phase::Moves && self.may_move() && self.private.moved_turn == clock.turn;
        self.private.footsteps.last().filter(|step| {
            let ground = self.ground(step.manner);
            moving
                && self.manners(step.character).contains(&step.manner)
                && ground.captor(step.character).is_none()
                && ground.value(Slot::At(step.character)) == step.after
        })
    }

    /// The board on which a move of this manner is made.
    pub fn ground(&self, manner: Option<Manner>) -> &Board {
        if manner == Some(Manner::StandIn) { self.seen() } else { &self.board }
    }

    /// The ways in which this seat controls a character, the usual one first.
    pub fn manners(&self, character: Key) -> Vec<Option<Manner>> {
        let mine =
            |board: &Board| self.me.is_some() && board.controller(character) == self.me && !board.removed(character);
        let (truly, openly) = (mine(&self.board), mine(self.seen()));
        if self.belief(Slot::At(character)).is_none() {
            return Vec::from_iter(truly.then_some(None));
        }
        let ways = [(truly, Manner::Unseen), (openly, Manner::StandIn), (truly && openly, Manner::Openly)];
        ways.into_iter().filter(|way| way.0).map(|way| Some(way.1)).collect()
    }

    /// Whether a character of this seat's is free to move in this manner.
    pub fn free_to_move(&self, character: Key, manner: Option<Manner>) -> Checked<()> {
        let (board, name) = (self.ground(manner), self.mid(character));
        let unseen = matches!(manner, Some(Manner::Unseen | Manner::Openly));
        let counted = self.common.clock.phase == Phase::Moves && self.private.moved_turn == self.common.clock.turn;
        if board.captor(character).is_some() {
            illegal("M8", format!("A prisoner cannot move: first free {name}."))
        } else if board.at(character) == Spot::Missing {
            illegal("M10", format!("Nobody can find {name}. Finding them takes an argument."))
        } else if counted && self.private.moved.contains(&(character, unseen)) {
            illegal("M3", format!("You have already moved {name} this turn."))
        } else {
            Ok(())
        }
    }

    /// Whether this seat may put a character at a point of the map (M30).
    pub fn may_place(&self, character: Key) -> bool {
        let free = self.board.captor(character).is_none() && self.board.at(character) != Spot::Missing;
        let mine = || free && self.me.is_some() && self.board.controller(character) == self.me;
        let open = self.book.geography.is_some() && self.common.clock.phase != Phase::Over;
        open && !self.board.removed(character) && (self.is_referee() || mine())
    }

    pub fn lets_in(&self, board: &Board, character: Key, place: Key) -> bool {
        !self.book.is_restricted(place) || board.entry(character, place) != Entry::Barred
    }

    /// Every other place that passage leads to, each with the way there, less the start. Only the last
    /// place of a way may be one that does not let the character in.
    pub fn ways(&self, board: &Board, character: Key) -> Vec<Vec<Key>> {
        let start = board.at(character).key();
        let mut ways: Vec<Vec<Key>> = Vec::from_iter(start.map(|start| vec![start]));
        let mut n = 0;
        while let Some(way) = ways.get(n).cloned() {
            let here = way[way.len() - 1];
            let onward = self.book.extra(here).filter(|_| n == 0 || self.lets_in(board, character, here));
            for &next in onward.into_iter().flat_map(|extra| &extra.passage) {
                if !board.removed(next) && ways.iter().all(|way| way.last() != Some(&next)) {
                    ways.push([way.as_slice(), &[next]].concat());
                }
            }
            n += 1;
        }
        ways.into_iter().skip(1).map(|way| way[1..].to_vec()).collect()
    }

    /// The other places that a free move may reach, and those that need leave first.
    pub fn destinations(&self, character: Key, manner: Option<Manner>) -> (Vec<Key>, Vec<Key>) {
        let board = self.ground(manner);
        if self.waives(Waiver::M3) {
            let elsewhere = |&place: &Key| board.at(character) != Spot::At(place);
            return (self.sight(manner).all(Kind::Place).filter(elsewhere).collect(), Vec::new());
        }
        let ends = self.ways(board, character).into_iter().filter_map(|way| way.last().copied());
        ends.partition(|&place| self.lets_in(board, character, place))
    }

    /// The board whose cards a move may name: one that the table sees names nothing unseen.
    fn sight(&self, manner: Option<Manner>) -> &Board {
        if manner == Some(Manner::Unseen) { &self.board } else { self.seen() }
    }

    pub fn stride(&self, wish: &FreeMove) -> Checked<Stride> {
        if !self.may_move() {
            return untimely("M3", "Free moves are made at the start of a turn, before you say that you are ready.");
        }
        let character = self.find("character", &wish.character, Wanted::Character)?;
        let (manners, name) = (self.manners(character), self.mid(character));
        let Some(&manner) = manners.iter().find(|&&manner| wish.manner.is_none() || manner == wish.manner) else {
            let why = if manners.is_empty() { "You do not control" } else { "That manner of moving is not open to" };
            return illegal("M3", format!("{why} {name}."));
        };
        self.free_to_move(character, manner)?;
        let (board, mut leave) = (self.ground(manner), Vec::new());
        let from = board.at(character);
        let to = wish.to.as_ref().map_or(Ok(from), |id| self.find("to", id, Wanted::Place).map(Spot::At))?;
        if let Some(place) = to.key().filter(|_| to != from) {
            let (open, closed) = self.destinations(character, manner);
            let there = midsentence(self.name(place));
            if closed.contains(&place) {
                let message =
                    format!("They will not let {name} into {there}. Ask the referee's leave, or argue a way in.");
                return illegal("M3", message);
            } else if !open.contains(&place) {
                return illegal("M3", format!("It takes an argument to bring {name} to {there}."));
            }
            let ways = if self.waives(Waiver::M3) { Vec::new() } else { self.ways(board, character) };
            leave = ways.into_iter().find(|way| way.last() == Some(&place)).unwrap_or_default();
            leave.retain(|&place| {
                [board, self.sight(manner)].iter().any(|it| it.entry(character, place) == Entry::Once)
            });
        }
        let near = wish.near.as_ref().map(|id| self.find("near", id, Wanted::Character)).transpose()?;
        let sight = self.sight(manner);
        let absent = |&it: &Key| it == character || sight.card(it).is_none() || sight.removed(it) || sight.at(it) != to;
        if let Some(near) = near.filter(absent) {
            return illegal("M3", format!("To be near {}, a character must be in the same place.", self.mid(near)));
        }
        let pose = Pose { near, spot: line("spot", &wish.spot, LIMITS.name)?, position: None };
        Ok(Stride { character, manner, from, to, pose, leave })
    }
}
