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

pub(crate) type Attacks = SmallVec<[Attack; 30]>;
pub(super) type Fates = SmallVec<[(FigureId, Fate); 24]>;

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
    /// The Toy fighters that are in contact with an enemy, in number order. The leaders are given if they fight.
    #[inline]
    fn toys_in_contact(&self, prince: Option<Square>, king: Option<Square>) -> Figures {
        let meets_mice = |at: Square| self.contacts(at).standing(Side::Mice) > 0;
        let meets_either = |at: Square| meets_mice(at) || king.is_some_and(|king| king.touches(at));
        let mut toys = match king {
            None => self.those(Part::Soldiers, |soldier| soldier.condition.is_standing() & meets_mice(soldier.at)),
            Some(_) => {
                self.those(Part::Soldiers, |soldier| soldier.condition.is_standing() && meets_either(soldier.at))
            }
        };
        if prince.is_some_and(meets_either) {
            toys.insert(0, FigureId::PRINCE);
        }
        toys
    }

    /// The Mice's fighters that are in contact with `toys`, in number order.
    #[inline]
    fn mice_in_contact(&self, toys: &[FigureId], king: Option<Square>) -> Figures {
        let mut front = Region::EMPTY;
        toys.iter().for_each(|&id| front.add_contacts(self[id].at));
        let mut mice = self.those(Part::Mice, |mouse| mouse.condition.is_standing() & front.contains(mouse.at));
        if king.is_some_and(|king| front.contains(king)) {
            mice.insert(0, FigureId::KING);
        }
        mice
    }

    /// N24: every attack of a whole combat, less the duel.
    pub(crate) fn attacks(&self) -> Attacks {
        let busy = self.affairs.fray.duelled || self.is_duel_due();
        let prince = self.leader(Side::Toys).filter(|_| !busy);
        let king = self.leader(Side::Mice).filter(|_| !busy && self.is_escort(FigureId::KING));
        let toys = self.toys_in_contact(prince, king);
        let mut attacks = Attacks::new();
        if !toys.is_empty() {
            let mice = self.mice_in_contact(&toys, king);
            self.choose_targets(&toys, &mice, &mut attacks);
            self.choose_targets(&mice, &toys, &mut attacks);
            attacks.sort_unstable_by_key(|attack| u32::from(attack.on.0) << 16 | u32::from(attack.by.0));
        }
        attacks
    }

    fn choose_targets(&self, attackers: &[FigureId], foes: &[FigureId], attacks: &mut Attacks) {
        // The foes are chained in buckets by square. A link is a place in `foes`, plus one so that 0 can end a chain.
        let bucket = |square: Square| square.cell() % 61;
        let mut first = [0; 61];
        let mut next_and_load: SmallVec<[(u16, u16); 32]> = smallvec![(0, 0); foes.len()];
        let next_and_load = next_and_load.as_mut_slice();
        for (place, &foe) in foes.iter().enumerate() {
            next_and_load[place].0 = std::mem::replace(&mut first[bucket(self[foe].at)], place as u16 + 1);
        }
        for &by in attackers.iter().filter(|&&id| self[id].condition != Condition::Feasting) {
            // The fewest attackers so far, then troops before a leader, then the lowest number.
            let best_in = |square: Square| {
                let (mut best, mut link) = (u64::MAX, first[bucket(square)]);
                while let Some(place) = usize::from(link).checked_sub(1) {
                    let ((next, load), foe) = (next_and_load[place], foes[place]);
                    let rank = u64::from(load) << 17 | u64::from(foe <= FigureId::KING) << 16 | place as u64;
                    best = if self[foe].at == square { best.min(rank) } else { best };
                    link = next;
                }
                best
            };
            let best = match best_in(self[by].at) {
                u64::MAX => self[by].at.sides().into_iter().fold(u64::MAX, |best, side| best.min(best_in(side))),
                own => own,
            };
            let chosen = usize::from(best as u16);
            next_and_load[chosen].1 += 1;
            attacks.push(Attack { on: foes[chosen], by });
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
                self.drop_orders(Side::Toys);
                self.drop_orders(Side::Mice);
                self.open_duel()?;
            }
            Stage::Duel => self.show_round(),
            Stage::Mercy => self.offer_rescues(),
            Stage::Rush => self.fight_rescue()?,
            Stage::Melee | Stage::Bouts => {
                let attacks = self.position.attacks_of_go();
                if attacks.is_empty() || self.settle(&attacks, Stage::Bouts)?.is_some() {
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
        let (mut few, mut many) = ([0; 16], Vec::new());
        let faces = few.get_mut(..count).unwrap_or_else(|| {
            many.resize(count, 0);
            &mut many
        });
        let purpose = Said(self.names, format_args!("{} on {at}, attacked by {count}", part.one()));
        self.dice.throw(Throw::open(part.role(), format_args!("{purpose}")), faces)?;

        let settings = &self.position.settings;
        let dice = attacks.iter().zip(&*faces).enumerate().map(|(nth, (attack, &face))| {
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
