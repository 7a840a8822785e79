//! The referee's powers (M11).

use parlour_core::Sorting;

use super::{Play, Played};
use crate::v2::{
    check::{Checked, illegal, malformed, untimely},
    scenario::TURN_LIMIT,
    wire::{Action, Ask, Fate, Phase, Waiver, Who},
    world::{Circle, News, Ruled},
};

impl Play<'_> {
    pub(super) fn referee(&mut self, action: &Action) -> Played {
        Ok(match action {
            Action::Begin => self.begin(),
            Action::DealSides => self.deal_sides(),
            Action::Rate(ruling) => self.rate(ruling, None, false).map(drop),
            Action::Foretell { ruling, narrations, colour } => {
                self.foretell(ruling, narrations, colour.unwrap_or(false))
            }
            Action::Allow { argument } => return self.allow(*argument),
            Action::Outcome { argument, text, effects } => {
                self.tell_outcome(*argument, text, effects.as_deref().unwrap_or_default())
            }
            Action::SendBack { argument, note } => self.send_back(*argument, note),
            Action::Amend { argument, effects, waive } => self.amend(*argument, effects, waive.unwrap_or(false)),
            Action::Call { player, case, rating } => self.call(*player, case, *rating),
            Action::For { player, action } => return self.enter_for(*player, Some(action)),
            Action::Skip { player } => return self.enter_for(*player, None),
            Action::Rank { argument, parties } => self.rank(*argument, parties),
            Action::CloseConflict { argument } => self.close_conflict(*argument),
            Action::Leave { character, place, grant } => self.rule_on_leave(character, place, *grant),
            Action::Narrate { text } => self.narrate(text, None),
            Action::Whisper { to, text } => self.narrate(text, Some(to)),
            Action::Change { edits, to } => self.change(edits, to.as_deref()),
            Action::Mark { argument, text } => self.mark(*argument, text),
            Action::Unmark { moment } => self.unmark(*moment),
            Action::Strike { fact } => self.strike(*fact),
            Action::Waive { rule, waived } => {
                self.waive(*rule, *waived);
                Ok(())
            }
            Action::TakeBack => self.take_back(),
            Action::Away { player, away } => self.mark_away(*player, *away),
            Action::AddPlayer { name } => self.add_player(name.as_deref()),
            Action::SetTurns { turns } => self.set_turns(*turns),
            Action::NextTurn => self.end_scene(),
            Action::End => self.end(),
            Action::Adjust(adjustment) => self.adjust(adjustment),
            Action::Release { inject } => self.release_by_hand(*inject),
            Action::Roll { dice, text, to } => self.roll_freely(dice, text, to.as_deref()),
            Action::Room { players } => self.fill_room(players),
            Action::Hear(hearing) => return self.hear(hearing),
            Action::ThrowAll => return self.throw_all(),
            Action::Report(report) => self.publish_report(report),
            Action::Verdict(verdict) => self.verdict(verdict),
            _ => illegal("M11", "That is not one of the referee's powers."),
        }?)
    }

    fn begin(&mut self) -> Checked<()> {
        if !self.truth().asks().contains(&Ask::Begin) {
            return untimely("M1", "The first turn begins once, when everyone has picked.");
        }
        self.next_turn();
        Ok(())
    }

    fn end_scene(&mut self) -> Checked<()> {
        if self.clock().phase != Phase::Scene || self.state.common.live().next().is_some() {
            return untimely("M13", "A scene of role-play ends once its arguments are settled.");
        }
        self.next_turn();
        Ok(())
    }

    /// Plays an action for a player, or with `None` skips them. Only that player is told: the question may be secret.
    fn enter_for(&mut self, player: Who, action: Option<&Action>) -> Played {
        let mind = self.mind(self.truth().find_player("player", player)?);
        let forfeit = mind.asks().first().map(|ask| ask.forfeit());
        let Some(entered) = action.or(forfeit.as_ref()) else {
            return Ok(untimely("M11", format!("Nobody is waiting for {}.", mind.person(player)))?);
        };
        let news = if action.is_some() { News::ActedFor(player) } else { News::Skipped(player) };
        self.report(&Circle::Only(vec![player]), news);
        self.by_proxy = true;
        self.perform(player, entered)
    }

    fn mark_away(&mut self, player: Who, away: bool) -> Checked<()> {
        self.set_player(self.truth().find_player("player", player)?, |player| player.away = away);
        self.announce(News::Away(player, away));
        Ok(())
    }

    fn waive(&mut self, rule: Waiver, waived: bool) {
        self.set_clock(|clock| {
            clock.waived.retain(|&it| it != rule);
            clock.waived.extend(waived.then_some(rule));
            clock.waived.order();
        });
        self.announce(News::Waived(rule, waived));
    }

    fn set_turns(&mut self, turns: Option<u32>) -> Checked<()> {
        let least = self.clock().turn.max(1);
        if self.clock().phase == Phase::Verdict {
            return untimely("M12", "Play has stopped for the verdict.");
        } else if turns.is_some_and(|turns| !(least..=TURN_LIMIT).contains(&turns)) {
            return malformed("turns", format!("The last turn is from {least} to {TURN_LIMIT}."));
        }
        self.set_clock(|clock| clock.last_turn = turns);
        self.announce(News::LastTurn(turns));
        Ok(())
    }

    fn strike(&mut self, number: u32) -> Checked<()> {
        let Some(before) = self.truth().fact(number).cloned() else {
            return malformed("fact", format!("There is no fact {number}."));
        };
        let (id, succeeded) = (before.id, before.fate == Some(Fate::Succeeded));
        self.set_argument(id, |it| if succeeded { it.fate = Some(Fate::Struck) } else { it.told.text = None });
        self.report_on(id, News::Struck(number));
        let ruled = if succeeded { Ruled::Struck(id) } else { Ruled::Judged(Box::new(before)) };
        self.record(ruled, self.readers(number), format!("the striking of fact {number}"));
        Ok(())
    }
}
