//! The ending that a verdict would give (M12).

use super::{Checked, line, malformed};
use crate::v2::{
    grammar::joined,
    wire::{Ending, LIMITS, Score, Verdict},
    world::Mind,
};

impl Mind<'_> {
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
