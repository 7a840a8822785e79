//! Answers a "what if" by rehearsing the action on a copy of the position.

use parlour_core::{AddressedEvent, Refusal, Sorting};

use super::{FightOdds, Preview, Seat, warning::warning};
use crate::v2::{
    Action, Attack, Combat, Detail, Event, Position, Sequence, Stage, Step, odds,
    rules::{NoDice, Referee, check_plan},
};

impl Seat {
    /// What an action would do, up to the first die or sign; or why it would be refused.
    pub fn forecast(&self, action: &Action) -> Result<Preview, Refusal> {
        let mut position = self.position().clone();
        let (mut dice, mut events) = (NoDice, Vec::<AddressedEvent<Event>>::new());
        let mut preview = Preview::default();
        let mut referee = Referee::rehearsing(&mut position, &self.names, &mut dice, &mut events);
        check_plan(action).map_err(|foul| foul.refusal(&self.names))?;
        for action in action.parts() {
            referee.rehearse(self.roles, action).map_err(|foul| foul.refusal(&self.names))?;
            let position = &*referee.position;
            match *action {
                Action::Order { order, .. } => preview.goal = position.goal(order),
                Action::Fire { target, .. } | Action::FireFrom { target, .. } => {
                    preview.aim =
                        position.check_shot(action).ok().map(|(from, facing)| position.shot_odds(from, target, facing));
                }
                _ => {}
            }
            if action.is_shot() || *action == (Action::Rally {}) || position.affairs.waiting.is_empty() {
                break;
            }
        }
        for happening in events {
            match happening.event {
                Event::Told(Detail::Moved { arrows, cannon, .. }) => {
                    preview.arrows.extend(arrows);
                    preview.cannon = cannon.or(preview.cannon);
                }
                Event::Told(Detail::Captured { .. }) => preview.captures = true,
                _ => {}
            }
        }
        if position.affairs.ending.is_none() {
            foresee_combat(&position, &mut preview);
        }
        preview.warning = warning(&position, &self.names);
        Ok(preview)
    }
}

fn foresee_combat(position: &Position, preview: &mut Preview) {
    let affairs = &position.affairs;
    let phased = position.settings.sequence == Sequence::Phased;
    let attacks = match affairs.fray.stage {
        Stage::Rush => position.rescue_attacks(),
        _ if phased => position.attacks(),
        _ => position.attacks_of_go(),
    };
    let yet_to_duel = affairs.step != Step::Combat || matches!(affairs.fray.stage, Stage::Opening | Stage::Duel);
    if yet_to_duel && (position.go_has_duel() || phased && position.is_duel_due()) {
        preview.duel = Some(odds::duel(&position.settings));
    }
    preview.fights = fight_odds(position, &attacks);
}

fn fight_odds(position: &Position, attacks: &[Attack]) -> Vec<FightOdds> {
    let mut dangers = attacks.to_vec();
    if position.settings.combat == Combat::CutParryThrust {
        // Either figure of a bout may lose it (N26).
        let both_ways = position
            .pairs(attacks)
            .into_iter()
            .flat_map(|[toy, mouse]| [Attack { on: toy, by: mouse }, Attack { on: mouse, by: toy }]);
        let harms = |&blow: &Attack| position.can_harm(blow, attacks);
        dangers = both_ways.filter(harms).collect();
    }
    dangers.order();
    let fights = dangers.chunk_by(|a, b| a.on == b.on).map(|attacks| {
        let (figure, odds) = (attacks[0].on, position.odds_against(attacks));
        FightOdds {
            figure,
            square: position[figure].at,
            attackers: attacks.iter().map(|attack| attack.by).collect(),
            odds,
        }
    });
    fights.collect()
}
