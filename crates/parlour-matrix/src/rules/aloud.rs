//! Arguments that the referee enters: said aloud in the room (M24), or made for the world (M23).

use super::{Play, Played};
use crate::v2::{
    check::{Checked, Opening, illegal, malformed, untimely},
    wire::{ArgumentId, Ask, Case, Hearing, Stage, Test, Who},
    world::{Happened, News},
};

/// The text of an argument of which nothing was typed.
const UNWRITTEN: &str = "Argued aloud.";

impl Play<'_> {
    pub(super) fn fill_room(&mut self, players: &[Who]) -> Checked<()> {
        for &who in players {
            self.truth().find_player("players", who)?;
        }
        self.everyone().for_each(|who| self.set_player(who, |player| player.in_room = players.contains(&who)));
        self.announce(News::Room(self.everyone().filter(|who| players.contains(who)).collect()));
        Ok(())
    }

    pub(super) fn hear(&mut self, hearing: &Hearing) -> Played {
        let (by, weighed) = (hearing.player, self.game.book.settings.weighs_points());
        let rated = hearing.rung.map(|rung| self.rating_at(rung)).transpose()?;
        let test = rated.map(|rating| Test::Rated { rating }).or(hearing.test);
        match test {
            Some(Test::Rated { .. }) if weighed => malformed("test", "This table counts pros and cons.")?,
            Some(Test::ProsAndCons { .. }) if !weighed => {
                malformed("test", "This table does not count pros and cons.")?
            }
            Some(Test::Poll { .. }) => malformed("test", "Only the players vote.")?,
            _ => {}
        }
        let start = self.events.len();
        if by.is_referee() {
            self.argue_for_world(hearing)?
        } else {
            self.take_down(by, &hearing.case)?
        }
        let made = self.events[start..].iter().find_map(|it| match it.event.0 {
            Happened::News { news: News::Argued(id), .. } => Some(id),
            _ => None,
        });
        let Some((id, test)) = made.zip(test) else { return Ok(()) };
        self.set_argument(id, |it| {
            (it.stage, it.test, it.rider.rung, it.awaiting) = (Stage::Throwing, Some(test), hearing.rung, Vec::new());
        });
        self.report_on(id, News::Rated(id));
        self.by_proxy = true;
        if self.mind(by).asks().contains(&Ask::Throw { argument: id }) { self.throw_for(id) } else { Ok(()) }
    }

    fn take_down(&mut self, by: Who, case: &Case) -> Checked<()> {
        let (truth, mind) = (self.truth(), self.mind(self.truth().find_player("player", by)?));
        if !matches!(mind.opening(), Some(Opening::Floor | Opening::Revise(_) | Opening::Conflict(_))) {
            return untimely("M24", format!("It is not the turn of {} to speak.", mind.person(by)));
        }
        let effects: Option<_> = truth.read_effects(&case.effects)?.iter().map(|it| mind.write_effect(it)).collect();
        let Some(effects) = effects else {
            return illegal("M10", "That names a card which the argument's author has not seen.");
        };
        let text = if case.text.trim().is_empty() { UNWRITTEN.into() } else { case.text.clone() };
        // It has been said, so whatever it gives away was its author's to give.
        self.argue(by, &Case { text, effects, disclose: true, ..case.clone() })
    }

    fn argue_for_world(&mut self, Hearing { faction, case, .. }: &Hearing) -> Checked<()> {
        let truth = self.truth();
        self.require_play("M23", "The world acts during play.")?;
        self.require(
            !case.secret,
            "M23",
            "The world argues in the open. Out of sight, throw dice and change the table.",
        )?;
        let faction = faction.as_ref().map(|id| truth.find_faction("faction", id)).transpose()?;
        self.table(Who::REFEREE, truth.plea(case)?, None);
        self.set_argument(ArgumentId::main(self.state.common.dockets.len() as u32), |it| it.rider.faction = faction);
        Ok(())
    }
}
