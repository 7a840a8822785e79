//! N24 and N25: who attacks whom, and the dice that they throw.

use parlour_core::{
    Sink, Stop,
    dice::{Dice, Throw},
};
use smallvec::{SmallVec, smallvec};

use super::{Referee, Said};
use crate::{
    Cause, Combat, Condition, Defence, Detail, Die, Event, Fate, FigureId, Figures, MouseThree, Outnumbering, Part,
    Position, Region, Settings, Side, Square, Stage,
};

/// One fighter's attack. Attacks sort by defender, a leader's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Attack {
    /// The defender.
    pub on: FigureId,
    /// The attacker.
    pub by: FigureId,
}

pub(crate) type Attacks = SmallVec<[Attack; 48]>;
pub(super) type Fates = SmallVec<[(FigureId, Fate); 32]>;

impl Settings {
    /// The table of N25.
    #[inline]
    pub fn fate(&self, defender: Part, score: u8) -> Fate {
        match (defender, score) {
            (Part::Prince, ..=1) | (Part::Mice, 4) => Fate::Stunned,
            (Part::Soldiers, ..=2) => Fate::Falls,
            (Part::King | Part::Mice, ..=2) => Fate::Flees,
            (Part::Mice, 3) if self.mouse_three == MouseThree::Flees => Fate::Flees,
            (Part::Prince, 2) | (Part::Soldiers | Part::King | Part::Mice, 3) => Fate::Retires,
            _ => Fate::Unscathed,
        }
    }

    /// What comes off die `nth` of `attackers`: for being outnumbered, and for an attacker who is a leader (N25).
    #[inline]
    pub(crate) fn penalties(&self, defender: Part, nth: usize, attackers: usize, by_leader: bool) -> (u8, u8) {
        let others = if self.outnumbering == Outnumbering::Flat { attackers - 1 } else { nth };
        (others.min(u8::MAX.into()) as u8, u8::from(by_leader && defender.is_troops()))
    }
}

impl Die {
    /// The face less its penalties, and never below 1.
    #[inline]
    pub fn score(self) -> u8 {
        self.face.saturating_sub(self.outnumbered).saturating_sub(self.leader).max(1)
    }
}

impl Position {
    /// The fighters of a side that are in contact with the enemy, in number order (N24, N28, N31).
    fn combatants(&self, leaders: [Option<Square>; 2]) -> [Figures; 2] {
        let fighters = |side: Side| {
            let mut region = Region::EMPTY;
            self.each(side.troops()).for_each(|(_, troop)| region.add_if(troop.condition.is_standing(), troop.at));
            leaders[side as usize].inspect(|&at| region.add_if(true, at));
            region
        };
        let meeting = |side: Side, foes: &Region| {
            let mut troops = self.those(side.troops(), |troop| troop.condition.is_standing() & foes.touches(troop.at));
            if leaders[side as usize].is_some_and(|at| foes.touches(at)) {
                troops.insert(0, side.leader_id());
            }
            troops
        };
        let toys = meeting(Side::Toys, &fighters(Side::Mice));
        let mice = if toys.is_empty() { Figures::new() } else { meeting(Side::Mice, &fighters(Side::Toys)) };
        [toys, mice]
    }

    /// N24: every attack of a whole combat, less the duel.
    pub(crate) fn attacks(&self) -> Attacks {
        let busy = self.affairs.fray.duelled || self.is_duel_due();
        let prince = self.leader(Side::Toys).filter(|_| !busy);
        let king = self.leader(Side::Mice).filter(|_| !busy && self.is_escort(FigureId::KING));
        let [toys, mice] = self.combatants([prince, king]);
        let mut attacks = Attacks::new();
        if !toys.is_empty() {
            self.choose_targets(&toys, &mice, &mut attacks);
            self.choose_targets(&mice, &toys, &mut attacks);
            attacks.sort_unstable_by_key(|attack| u32::from(attack.on.0) << 16 | u32::from(attack.by.0));
        }
        attacks
    }

    fn choose_targets(&self, attackers: &[FigureId], foes: &[FigureId], attacks: &mut Attacks) {
        // For each square a list of its foes, by their place in `foes` plus one, so that 0 can end it.
        let mut first: SmallVec<[u16; 640]> = smallvec![0; self.floor.cells()];
        let mut next_and_load: SmallVec<[(u16, u16); 32]> = smallvec![(0, 0); foes.len() + 1];
        let (first, next_and_load) = (first.as_mut_slice(), next_and_load.as_mut_slice());
        for (place, &foe) in foes.iter().enumerate() {
            next_and_load[place + 1].0 = std::mem::replace(&mut first[self[foe].at.cell()], place as u16 + 1);
        }
        for &by in attackers.iter().filter(|&&id| self[id].condition != Condition::Feasting) {
            let at = self[by].at;
            let own = first[at.cell()];
            let lists = if own == 0 { at.sides().map(|side| first[side.cell()]) } else { [own, 0, 0, 0] };
            // The fewest attackers so far, then troops before a leader, then the lowest number.
            let mut best = u64::MAX;
            for mut entry in lists {
                while entry != 0 {
                    let (next, load) = next_and_load[usize::from(entry)];
                    let is_leader = foes[usize::from(entry) - 1] <= FigureId::KING;
                    best = best.min(u64::from(load) << 17 | u64::from(is_leader) << 16 | u64::from(entry));
                    entry = next;
                }
            }
            let chosen = usize::from(best as u16);
            next_and_load[chosen].1 += 1;
            attacks.push(Attack { on: foes[chosen - 1], by });
        }
    }

    /// N11: the attacks of this go's combat.
    pub(crate) fn attacks_of_go(&self) -> Attacks {
        let go = self.affairs.go;
        if go.meets(Part::Soldiers.roles().union(Part::Mice.roles())) {
            return self.attacks();
        }
        let mut attacks = if go == Part::Prince.roles() { self.attacks() } else { Attacks::new() };
        attacks.retain(|attack| attack.by == FigureId::PRINCE || attack.on == FigureId::PRINCE);
        attacks
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Takes the combat one stage on, and says whether it is over.
    pub(super) fn fight(&mut self) -> Result<bool, Stop> {
        if self.position.affairs.go == Part::Clara.roles() {
            return Ok(true);
        }
        match self.position.affairs.fray.stage {
            Stage::Opening => {
                if self.position.affairs.any_orders {
                    self.drop_orders(Side::Toys);
                    self.drop_orders(Side::Mice);
                }
                self.open_duel()?;
            }
            Stage::Duel => self.show_round(),
            Stage::Mercy => self.offer_rescues(),
            Stage::Rush => self.fight_rescue()?,
            Stage::Melee | Stage::Bouts => {
                if self.settle(&self.position.attacks_of_go(), Stage::Bouts)?.is_some() {
                    self.position.affairs.fray.stage = Stage::Closing;
                }
            }
            Stage::Closing => {
                self.pause();
                self.end_feasts();
                self.watch_clara();
                self.watch_cannon();
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fights `attacks` and applies the results; or, if signs are wanted and not yet in, asks for them as `stage`.
    pub(super) fn settle(&mut self, attacks: &[Attack], stage: Stage) -> Result<Option<Fates>, Stop> {
        let fates = match self.position.settings.combat {
            _ if attacks.is_empty() => return Ok(Some(Fates::new())),
            Combat::Dice => self.throw_defences(attacks)?,
            Combat::CutParryThrust if self.position.affairs.fray.stage == stage && !self.seals.is_empty() => {
                self.show_bouts(attacks)
            }
            Combat::CutParryThrust => {
                self.ask_for_signs(attacks, stage);
                return Ok(None);
            }
        };
        self.suffer(&fates);
        Ok(Some(fates))
    }

    fn throw_defences(&mut self, attacks: &[Attack]) -> Result<Fates, Stop> {
        let (mut fates, mut defences) = (Fates::new(), Vec::new());
        for attacks in attacks.chunk_by(|a, b| a.on == b.on) {
            let defence = self.defend(attacks)?;
            if defence.fate != Fate::Unscathed {
                fates.push((defence.figure, defence.fate));
            }
            if S::LISTENS {
                defences.push((self.position[defence.figure].at, defence));
            }
        }
        self.tell_by_square(defences, |square, defences| Detail::Fight { square, defences });
        Ok(fates)
    }

    /// Tells a combat square by square.
    pub(super) fn tell_by_square<T>(
        &mut self,
        mut fights: Vec<(Square, T)>,
        detail: impl Fn(Square, Vec<T>) -> Detail,
    ) {
        fights.sort_by_key(|(square, _)| *square);
        while let Some(&(square, _)) = fights.first() {
            let count = fights.partition_point(|fight| fight.0 == square);
            self.tell(|| detail(square, fights.drain(..count).map(|(_, fight)| fight).collect()));
        }
    }

    /// N25: one figure throws against all its attackers. The dice are listed only if somebody listens.
    #[inline]
    pub(super) fn defend(&mut self, attacks: &[Attack]) -> Result<Defence, Stop> {
        let figure = attacks[0].on;
        let (part, at, count) = (self.position[figure].part, self.position[figure].at, attacks.len());
        let mut faces: SmallVec<[u8; 16]> = smallvec![0; count];
        let purpose = Said(self.names, format_args!("{} on {at}, attacked by {count}", part.one()));
        self.dice.throw(Throw::open(part.role(), format_args!("{purpose}")), &mut faces)?;

        let settings = &self.position.settings;
        let dice = attacks.iter().zip(&faces).enumerate().map(|(nth, (attack, &face))| {
            let (outnumbered, leader) = settings.penalties(part, nth, count, attack.by <= FigureId::KING);
            Die { attacker: attack.by, face, outnumbered, leader }
        });
        let score = dice.clone().map(Die::score).min().unwrap_or(6);
        let dice = if S::LISTENS { dice.collect() } else { Vec::new() };
        Ok(Defence { figure, dice, score, fate: settings.fate(part, score) })
    }

    /// N24: falls, stuns and flights, then retirements. Defeat ends a feast (N19) and weakens an escort (N23).
    pub(super) fn suffer(&mut self, fates: &[(FigureId, Fate)]) {
        for &(id, fate) in fates {
            if self.position.is_escort(id) {
                self.position.affairs.fray.escort_losses += if id == FigureId::KING { 2 } else { 1 };
            }
            let condition = match fate {
                Fate::Falls => Condition::Fallen,
                Fate::Stunned => Condition::Stunned,
                Fate::Flees => Condition::Fleeing,
                Fate::Retires if self.position[id].condition == Condition::Feasting => Condition::Ready,
                Fate::Retires | Fate::Unscathed => continue,
            };
            self.make(id, condition, Cause::Combat);
        }
        self.pause();
        let those = |wanted| fates.iter().filter(move |(_, fate)| *fate == wanted).map(|&(id, _)| id);
        those(Fate::Flees).for_each(|id| self.flee(id, 1));
        those(Fate::Retires).for_each(|id| self.retire(id));
    }
}
