//! The score, as far as one seat knows it (M12, M17).

use super::{Board, Key, Kind, Mind, Slot, role_id};
use crate::v2::{
    scenario::{Aim, Condition, Track},
    wire::{Goal, Phase, Score, Standing, Who},
};

impl Board {
    pub fn track(&self, n: usize, track: &Track) -> i32 {
        self.shifts(n).fold(track.start, |value, by| value.saturating_add(by).clamp(track.min, track.max))
    }
}

impl<'a> Mind<'a> {
    pub fn side_id(&self, who: Who) -> Option<String> {
        Some(self.book.sides.get(self.board.side(who)?)?.id.clone())
    }

    pub fn faction_id(&self, who: Who) -> Option<String> {
        Some(self.book.factions.get(self.common.player(who)?.faction?)?.id.clone())
    }

    /// The warning that every player is on one side (M1).
    pub fn one_sided(&self) -> Option<String> {
        let mut sides = self.common.players.iter().map(|player| self.board.side(player.who));
        let first = sides.next()??;
        let name = &self.book.sides.get(first)?.name;
        let remedy = if self.common.clock.phase == Phase::Picking { " You may deal the sides instead." } else { "" };
        sides.all(|side| side == Some(first)).then(|| format!("Every player is on the side of {name}.{remedy}"))
    }

    /// The bonuses that a player holds (M21).
    pub fn bonuses(&self, who: Who) -> i32 {
        let Some(bonus) = &self.book.procedure.bonus else { return 0 };
        self.board.bonuses(who).fold(bonus.start, |held, by| held.saturating_add(by).clamp(0, bonus.most))
    }

    /// The ways to score that this seat may read.
    pub fn aims(&self) -> impl Iterator<Item = &'a Aim> + use<'a> {
        self.book.aims.iter().chain(self.papers().iter().flat_map(|paper| &paper.aims))
    }

    /// Whether a player wants an aim met (true) or not (false), if it scores for them either way.
    pub fn stake(&self, who: Who, aim: &Aim) -> Option<bool> {
        let camps = [self.side_id(who), self.faction_id(who)];
        let theirs = |id: &String| camps.iter().flatten().any(|camp| camp == id);
        if theirs(&aim.owner) { Some(true) } else { aim.otherwise.as_ref().is_some_and(theirs).then_some(false) }
    }

    /// The ids of the goals that this seat may assess now (M32).
    pub fn to_assess(&self) -> Vec<String> {
        let me = self.me.filter(|_| matches!(self.common.clock.phase, Phase::Verdict | Phase::Over));
        self.aims().filter(|aim| me.and_then(|me| self.stake(me, aim)).is_some()).map(|aim| aim.id.clone()).collect()
    }

    /// A card, its copies and those who know it: whatever scores for it.
    pub fn bearers(&self, card: Key) -> Vec<Key> {
        let copies = self.board.all(Kind::Thing).filter(|&it| it != card && self.board.original(it) == card);
        let all = [card].into_iter().chain(copies).chain(self.board.knowers(card));
        all.filter(|&it| !self.board.removed(it)).collect()
    }

    pub fn within(&self, card: Key, place: Key) -> bool {
        self.board.place_of(card).key().is_some_and(|at| self.board.outwards(at).any(|it| it == place))
    }

    pub fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::Reaches { card, place } => self.bearers(card).into_iter().any(|it| self.within(it, place)),
            Condition::Track { track, at_least, at_most } => {
                (at_least..=at_most).contains(&self.board.track(track, self.track(track)))
            }
        }
    }

    pub fn goal(&self, aim: &Aim) -> Goal {
        let judged = self.common.ending.iter().flat_map(|it| &it.score.goals).find(|goal| goal.id == aim.id).cloned();
        let Aim { id, owner, otherwise, text, points, when } = aim.clone();
        judged.unwrap_or_else(|| Goal { id, owner, otherwise, text, points, met: when.map(|when| self.holds(when)) })
    }

    /// The score, with the goals in `met` and no others met, if the referee says so.
    pub fn score(&self, met: Option<&[String]>) -> Score {
        let judge = |goal: Goal| Goal { met: met.map(|met| met.contains(&goal.id)).or(goal.met), ..goal };
        let goals: Vec<Goal> = self.aims().map(|aim| judge(self.goal(aim))).collect();
        let players = || self.common.players.iter().map(|player| player.who);
        let camps = self.book.sides.iter().map(|side| (side, side.name.clone(), false));
        let factions = self.book.factions.iter().enumerate();
        let factions = factions.map(|(n, it)| (it, self.faction_name(n), self.seen().holds(Slot::Out(n))));
        let camps = camps.chain(factions).map(|(camp, name, out)| {
            let member = |&who: &Who| [self.side_id(who), self.faction_id(who)].contains(&Some(camp.id.clone()));
            let scores = |goal: &&Goal| match goal.met {
                _ if out => false,
                Some(true) => goal.owner == camp.id,
                _ => goal.otherwise.as_ref() == Some(&camp.id),
            };
            let (points, players) =
                (goals.iter().filter(scores).map(|goal| goal.points).sum(), players().filter(member));
            Standing { id: camp.id.clone(), name, points, players: players.collect(), won: false }
        });
        let mut standings: Vec<Standing> = camps.collect();
        if standings.is_empty() {
            let alone = |who| Standing {
                id: role_id(who),
                name: self.person(who).into(),
                points: 0,
                players: vec![who],
                won: false,
            };
            standings.extend(players().map(alone));
        }
        // If all are level it is a draw; otherwise those who share the lead share the win.
        let points = || standings.iter().map(|standing| standing.points);
        let best = points().max().filter(|&best| points().any(|other| other < best));
        standings.iter_mut().for_each(|standing| standing.won = Some(standing.points) == best);
        Score { goals, standings }
    }
}
