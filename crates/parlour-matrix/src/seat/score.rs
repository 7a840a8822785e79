//! The score, as far as one seat knows it (M12, M17).

use super::{joined, role_id};
use crate::{
    check::{Checked, line, malformed},
    scenario::{Aim, Condition},
    wire::{Ending, Goal, LIMITS, Score, Standing, Verdict, Who},
    world::{Key, Mind},
};

impl<'a> Mind<'a> {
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

    /// A card, its copies and those who know it: whatever scores for it.
    pub fn bearers(&self, card: Key) -> Vec<Key> {
        let copies = self.board.treasures().filter(|&it| it != card && self.board.original(it) == card);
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
                (at_least..=at_most).contains(&self.board.track(track, &self.book.tracks[track]))
            }
        }
    }

    pub(super) fn goal(&self, aim: &Aim) -> Goal {
        let judged = self.common.ending.iter().flat_map(|it| &it.score.goals).find(|goal| goal.id == aim.id).cloned();
        let Aim { id, owner, otherwise, text, points, when } = aim.clone();
        judged.unwrap_or_else(|| Goal { id, owner, otherwise, text, points, met: when.map(|when| self.holds(when)) })
    }

    /// The score, with the goals in `met` and no others met, if the referee says so.
    pub(super) fn score(&self, met: Option<&[String]>) -> Score {
        let judge = |goal: Goal| Goal { met: met.map(|met| met.contains(&goal.id)).or(goal.met), ..goal };
        let goals: Vec<Goal> = self.aims().map(|aim| judge(self.goal(aim))).collect();
        let players = || self.common.players.iter().map(|player| player.who);
        let camps = self.book.sides.iter().chain(&self.book.factions).map(|camp| {
            let member = |&who: &Who| [self.side_id(who), self.faction_id(who)].contains(&Some(camp.id.clone()));
            let scores = |goal: &&Goal| match goal.met {
                Some(true) => goal.owner == camp.id,
                _ => goal.otherwise.as_ref() == Some(&camp.id),
            };
            let (points, players) =
                (goals.iter().filter(scores).map(|goal| goal.points).sum(), players().filter(member));
            Standing { id: camp.id.clone(), name: camp.name.clone(), points, players: players.collect(), won: false }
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

    /// The ending that the score gives, with no word from a referee.
    pub fn reckoned_ending(&self) -> Ending {
        self.worded_ending(self.score(None), false)
    }

    pub fn ending(&self, verdict: &Verdict) -> Checked<Ending> {
        let (reckoned, mut score) = (self.score(None), self.score(verdict.met.as_deref()));
        if let Some(id) = verdict.met.iter().flatten().find(|id| score.goals.iter().all(|goal| goal.id != **id)) {
            return malformed("met", format!("There is no goal \"{id:.120}\"."));
        }
        if let Some(winners) = &verdict.winners {
            if let Some(id) = winners.iter().find(|id| score.standings.iter().all(|it| it.id != **id)) {
                return malformed("winners", format!("There is no side, faction or player \"{id:.120}\"."));
            }
            score.standings.iter_mut().for_each(|standing| standing.won = winners.contains(&standing.id));
        }
        let overruled = score.standings != reckoned.standings;
        Ok(Ending { verdict: line("text", &verdict.text, LIMITS.text)?, ..self.worded_ending(score, overruled) })
    }

    fn worded_ending(&self, mut score: Score, overruled: bool) -> Ending {
        score.goals.iter_mut().for_each(|goal| goal.met = goal.met.or(Some(false)));
        let winners = score.standings.iter().filter(|standing| standing.won).map(|standing| {
            let players = self.people(&standing.players);
            if players.is_empty() || *players == *standing.name {
                standing.name.to_string()
            } else {
                format!("{} ({players})", standing.name)
            }
        });
        let winners = joined(winners);
        let result = match (winners.is_empty(), overruled) {
            (true, _) => "The game ends with honours even.".to_owned(),
            (false, false) => format!("Victory goes to {winners}."),
            (false, true) => format!("By the referee's verdict, victory goes to {winners}."),
        };
        let tally: Vec<String> = score.standings.iter().map(|it| format!("{} {}", it.name, it.points)).collect();
        let text = if score.goals.is_empty() { result } else { format!("{result} The score: {}.", tally.join(", ")) };
        Ending { score, text, verdict: None, overruled }
    }
}
