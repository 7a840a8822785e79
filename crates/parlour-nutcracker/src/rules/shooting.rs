//! N39: troops that shoot.

use smallvec::SmallVec;

use super::combat::{Attack, Attacks, Preference};
use crate::v2::{Condition, FigureId, Position, Sequence, Side, Square};

impl Position {
    /// Whether an attack is made from out of contact.
    #[inline]
    pub(crate) fn is_shot(&self, attack: Attack) -> bool {
        !self.is_plain() && !self[attack.by].at.touches(self[attack.on].at)
    }

    /// Whether a troop on `from` would have a square within its range and in its sight.
    pub(crate) fn can_shoot(&self, id: FigureId, from: Square, target: Square) -> bool {
        (1..=self.range(id).into()).contains(&from.distance(target)) && self.floor.is_clear(from, target)
    }

    /// Each unengaged shooter whose go it is picks a foe. The leaders' squares are given, by side, if they fight.
    pub(super) fn add_shots(&self, leaders: [Option<Square>; 2], attacks: &mut Attacks) {
        if self.script.kinds.iter().all(|kind| kind.range == 0) {
            return;
        }
        let has_the_go =
            |side: &Side| self.settings.sequence == Sequence::Phased || self.affairs.go.contains(side.troops().role());
        for side in [Side::Toys, Side::Mice].into_iter().filter(has_the_go) {
            let enemy = side.other();
            let mut foes = self.those(enemy.troops(), |foe| foe.condition.is_standing() & foe.at.is_on_floor());
            foes.set(enemy.leader_id(), leaders[enemy as usize].is_some());
            let attackers = |id| attacks.iter().filter(|attack| attack.on == id).count() as u16;
            let mut foes: SmallVec<[(FigureId, u16); 32]> = foes.map(|id| (id, attackers(id))).collect();

            for (by, shooter) in self.each(side.troops()) {
                let is_alert = matches!(shooter.condition, Condition::Ready | Condition::Rallied);
                let is_busy = || self.is_engaged(by) || attacks.iter().any(|attack| attack.by == by);
                if self.range(by) == 0 || !is_alert || is_busy() {
                    continue;
                }
                let in_sight =
                    foes.iter().enumerate().filter(|(_, (foe, _))| self.can_shoot(by, shooter.at, self[*foe].at));
                let preferences = in_sight.map(|(place, &(foe, attackers))| {
                    Preference::of(shooter.at.distance(self[foe].at), attackers, foe, place)
                });
                if let Some(best) = preferences.min() {
                    let (on, attackers) = &mut foes[best.place_in_line()];
                    *attackers += 1;
                    attacks.push(Attack { on: *on, by });
                }
            }
        }
    }
}
