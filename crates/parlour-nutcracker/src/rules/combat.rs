//! N24 and N25: who attacks whom, and the dice that they throw.

use std::fmt;

use parlour_core::{
    Sink, Sorting, Stop,
    dice::{Dice, Throw},
};
use smallvec::SmallVec;

use super::{Referee, Said};
use crate::v2::{
    Cause, Combat, Condition, Defence, Detail, Die, Event, Fate, FigureId, FigureSet, MouseThree, Outnumbering, Part,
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

impl Attack {
    /// Its place in the order of attacks, as one number.
    #[inline(always)]
    fn by_defender(self) -> u32 {
        u32::from(self.on.0) << 16 | u32::from(self.by.0)
    }
}

/// How many figures have thrown before this one, and all the attacks of the combat. People with real dice are told "2 of 4".
#[derive(Clone, Copy, Default)]
pub(super) struct Among<'a>(usize, &'a [Attack]);

impl fmt::Display for Among<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1.chunk_by(|a, b| a.on == b.on).count() {
            0 | 1 => Ok(()),
            throws => write!(f, " (throw {} of {throws})", self.0 + 1),
        }
    }
}

/// A figure that is in contact with the enemy, and how many have picked it so far.
struct Fighter {
    id: FigureId,
    at: Square,
    attackers: u16,
}

/// How an attacker likes a foe, least first (N24). The reasons are packed into one number, the weightiest highest, so
/// that two compare with no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Preference(u64);

impl Preference {
    pub(super) const NONE: Self = Self(u64::MAX);

    /// The nearest, then the one with the fewest attackers, then a troop before a leader, then the first in line.
    #[inline(always)]
    pub(super) fn of(apart: u32, attackers: u16, foe: FigureId, place_in_line: usize) -> Self {
        let is_leader = foe <= FigureId::KING;
        Self(u64::from(apart) << 33 | u64::from(attackers) << 17 | u64::from(is_leader) << 16 | place_in_line as u64)
    }

    #[inline(always)]
    pub(super) fn place_in_line(self) -> usize {
        usize::from(self.0 as u16)
    }
}

/// One side's fighters, in number order.
type Rank = SmallVec<[Fighter; 32]>;
pub(crate) type Attacks = SmallVec<[Attack; 30]>;
pub(super) type Fates = SmallVec<[(FigureId, Fate); 24]>;

impl Settings {
    /// The table of N25.
    #[inline]
    pub(crate) fn fate(&self, defender: Part, score: u8) -> Fate {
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
    /// The face less its penalties and with its edge, from 1 to 6.
    #[inline]
    pub(crate) fn score(self) -> u8 {
        (i32::from(self.face) - i32::from(self.outnumbered) - i32::from(self.leader) + i32::from(self.edge)).clamp(1, 6)
            as u8
    }
}

impl Position {
    /// The result of a score for a figure, by its kind's row or else the usual table (N25, N37).
    #[inline]
    pub(crate) fn fate(&self, defender: FigureId, score: u8) -> Fate {
        match self.kind(defender).and_then(|kind| kind.row) {
            Some(row) => row[usize::from(score.clamp(1, 6) - 1)],
            None => self.settings.fate(self[defender].part, score),
        }
    }

    /// What the defender adds to its die: its cover, and 1 against a shot, less the attacker's strike (N37 to N40).
    /// None of it counts in the duel.
    #[inline]
    pub(crate) fn edge(&self, attack: Attack) -> i8 {
        if self.is_plain() || attack.on.max(attack.by) <= FigureId::KING {
            return 0;
        }
        let strike = self
            .borne_by(attack.by)
            .map(|thing| thing.strike)
            .fold(self.kind(attack.by).map_or(0, |kind| kind.strike), u8::saturating_add);
        self.cover(self[attack.on].at).saturating_add(self.is_shot(attack).into()).saturating_sub_unsigned(strike)
    }

    /// The dice that one figure throws against `attacks`, with no faces yet. Shots outnumber nobody (N25, N39).
    #[inline]
    pub(crate) fn dice_against(&self, attacks: &[Attack]) -> impl Iterator<Item = Die> + Clone {
        let close = if self.is_plain() {
            attacks.len()
        } else {
            attacks.iter().filter(|&&attack| !self.is_shot(attack)).count()
        };
        attacks.iter().scan(0, move |nth, &attack| {
            let mut die = Die { attacker: attack.by, face: 0, outnumbered: 0, leader: 0, edge: self.edge(attack) };
            if !self.is_shot(attack) {
                (die.outnumbered, die.leader) =
                    self.settings.penalties(self[attack.on].part, *nth, close, attack.by <= FigureId::KING);
                *nth += 1;
            }
            Some(die)
        })
    }

    /// The Toy fighters that are in contact with an enemy. The leaders' squares are given if they fight.
    #[inline]
    fn toys_in_contact(&self, prince: Option<Square>, king: Option<Square>) -> FigureSet {
        let meets_mice = |at: Square| self.contacts(at).standing(Side::Mice) > 0;
        let meets_either = |at: Square| meets_mice(at) || king.is_some_and(|king| king.touches(at));
        let mut toys = match king {
            None => self.those(Part::Soldiers, |soldier| soldier.condition.is_standing() & meets_mice(soldier.at)),
            Some(_) => {
                self.those(Part::Soldiers, |soldier| soldier.condition.is_standing() && meets_either(soldier.at))
            }
        };
        toys.set(FigureId::PRINCE, prince.is_some_and(meets_either));
        toys
    }

    /// The Mice's fighters that are in contact with `toys`.
    #[inline]
    fn mice_in_contact(&self, toys: &[Fighter], king: Option<Square>) -> FigureSet {
        let mut front = Region::EMPTY;
        toys.iter().for_each(|toy| front.add_contacts(toy.at));
        let mut mice = self.those(Part::Mice, |mouse| mouse.condition.is_standing() & front.contains(mouse.at));
        mice.set(FigureId::KING, king.is_some_and(|king| front.contains(king)));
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
            let fighter = |id| Fighter { id, at: self[id].at, attackers: 0 };
            let (mut toy_line, mut mouse_line) = (Rank::new(), Rank::new());
            toys.for_each(|id| toy_line.push(fighter(id)));
            self.mice_in_contact(&toy_line, king).for_each(|id| mouse_line.push(fighter(id)));
            self.choose_targets(&mouse_line, &mut toy_line, &mut attacks);
            self.choose_targets(&toy_line, &mut mouse_line, &mut attacks);
        }
        if !self.is_plain() {
            self.add_shots([prince, king], &mut attacks);
        }
        attacks.sort_unstable_by_key(|attack| attack.by_defender());
        attacks
    }

    /// Each attacker picks a foe that it touches: in its own square if it can, then the one with the fewest attackers
    /// so far, then a troop before a leader, then the lowest number.
    fn choose_targets(&self, attackers: &[Fighter], foes: &mut [Fighter], attacks: &mut Attacks) {
        for attacker in attackers.iter().filter(|attacker| self[attacker.id].condition != Condition::Feasting) {
            let preference = |(place, foe): (usize, &Fighter)| {
                let apart = u32::from(foe.at != attacker.at) + u32::from(!attacker.at.touches(foe.at));
                Preference::of(apart, foe.attackers, foe.id, place)
            };
            let best = foes.iter().enumerate().map(preference).fold(Preference::NONE, Preference::min);
            let foe = &mut foes[best.place_in_line()];
            foe.attackers += 1;
            attacks.push(Attack { on: foe.id, by: attacker.id });
        }
    }

    /// N11: the attacks of this go's combat.
    #[inline]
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
        for (before, against) in attacks.chunk_by(|a, b| a.on == b.on).enumerate() {
            let defence = self.defend(against, Among(before, attacks))?;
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
        fights.order_by_key(|(square, _)| *square);
        while let Some(&(square, _)) = fights.first() {
            let count = fights.partition_point(|fight| fight.0 == square);
            self.tell(|| detail(square, fights.drain(..count).map(|(_, fight)| fight).collect()));
        }
    }

    /// N25: one figure throws against all its attackers. The dice are listed only if somebody listens.
    #[inline]
    pub(super) fn defend(&mut self, attacks: &[Attack], among: Among<'_>) -> Result<Defence, Stop> {
        let figure = attacks[0].on;
        let (part, at, count) = (self.position[figure].part, self.position[figure].at, attacks.len());
        let (mut few, mut many) = ([0; 16], Vec::new());
        let faces = few.get_mut(..count).unwrap_or_else(|| {
            many.resize(count, 0);
            &mut many
        });
        let purpose = Said(self.names, format_args!("{} on {at}, attacked by {count}{among}", part.one()));
        self.dice.throw(Throw::open(part.role(), format_args!("{purpose}")), faces)?;

        let dice = self.position.dice_against(attacks).zip(&*faces).map(|(die, &face)| Die { face, ..die });
        let score = dice.clone().map(Die::score).min().unwrap_or(6);
        let dice = if S::LISTENS { dice.collect() } else { Vec::new() };
        Ok(Defence { figure, dice, score, fate: self.position.fate(figure, score) })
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
        self.drop_things();
        let those = |wanted| fates.iter().filter(move |(_, fate)| *fate == wanted).map(|&(id, _)| id);
        those(Fate::Flees).for_each(|id| self.flee(id, 1));
        those(Fate::Retires).for_each(|id| self.retire(id));
    }
}
