//! N28 to N31: the duel, and the King's mercy.

use parlour_core::{
    Roles, Sink, Stop,
    dice::{Dice, Throw},
};

use super::{
    Foul, Referee, Said,
    combat::{Attack, Attacks, Fates},
};
use crate::v2::{
    Cause, Combat, Condition, Deed, Detail, Event, Fate, FigureId, Figures, Finale, Gait, Liberty, Part, Position,
    Rescue, Round, Side, Sign, Stage, UnsavedPrince,
};

const LEADERS: Roles = Part::Prince.roles().union(Part::King.roles());

impl Position {
    /// Whether the standing leaders are in contact (N28).
    #[inline]
    pub(crate) fn is_duel_due(&self) -> bool {
        self.leader(Side::Toys).zip(self.leader(Side::Mice)).is_some_and(|(prince, king)| prince.touches(king))
    }

    /// Whether this go's combat has a duel (N11).
    pub(crate) fn go_has_duel(&self) -> bool {
        self.affairs.go.meets(LEADERS) && self.is_duel_due()
    }

    fn is_mercy_due(&self) -> bool {
        let prince = &self[FigureId::PRINCE];
        prince.condition == Condition::Stunned && self.leader(Side::Mice).is_some_and(|king| king.touches(prince.at))
    }

    /// The unengaged Soldiers in the Prince's square, and as many from beside it as there is room for (N30).
    fn rescuers(&self) -> Figures {
        let square = self[FigureId::PRINCE].at;
        let mut room = self.room(Side::Toys, square);
        let mut gets_in = |at| at == square || room.checked_sub(1).map(|left| room = left).is_some();
        let near = self
            .each(Part::Soldiers)
            .filter(|(_, soldier)| soldier.condition.is_standing() && soldier.at.distance(square) <= 1);
        near.filter(|&(id, soldier)| !self.is_engaged(id) && gets_in(soldier.at)).map(|(id, _)| id).collect()
    }

    /// The rescuers all attack the King, and he the first of them.
    pub(crate) fn rescue_attacks(&self) -> Attacks {
        let rescuers = &self.affairs.fray.rescuers;
        let on_king = rescuers.iter().map(|&by| Attack { on: FigureId::KING, by });
        on_king.chain(rescuers.first().map(|&on| Attack { on, by: FigureId::KING })).collect()
    }

    /// Checks that a rescue may be tried.
    pub(crate) fn check_rescue(&self, by: Rescue) -> Result<(), Foul> {
        let affairs = &self.affairs;
        let can_throw = || {
            let in_reach = self[FigureId::CLARA].at.distance(self[FigureId::KING].at) <= 2;
            in_reach && affairs.clara != Liberty::Captive && affairs.shoes > 0 && !affairs.fray.shoe_thrown
        };
        match by {
            _ if affairs.fray.stage != Stage::Mercy => Err(Foul::NoMercy),
            Rescue::Soldiers if !affairs.fray.rescuers.is_empty() || self.rescuers().is_empty() => {
                Err(Foul::NoRescuers)
            }
            Rescue::Shoe if !can_throw() => Err(Foul::NoShoe),
            _ => Ok(()),
        }
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    fn go_to(&mut self, stage: Stage) {
        self.position.affairs.fray.stage = stage;
    }

    /// Begins a combat with the duel or the King's mercy, if either is due.
    pub(super) fn open_duel(&mut self) -> Result<(), Stop> {
        self.go_to(Stage::Melee);
        if self.position.go_has_duel() {
            self.position.affairs.fray.duelled = true;
            self.tell(|| Detail::DuelBegins);
            if self.position.settings.duel == Combat::Dice {
                return self.throw_duel();
            }
            self.go_to(Stage::Duel);
            self.ask(LEADERS);
        } else if self.position.affairs.go.contains(Part::King.role()) && self.position.is_mercy_due() {
            self.begin_mercy();
        }
        Ok(())
    }

    fn throw_duel(&mut self) -> Result<(), Stop> {
        let prince = self.defend(&[Attack { on: FigureId::PRINCE, by: FigureId::KING }], Default::default())?;
        let king = self.defend(&[Attack { on: FigureId::KING, by: FigureId::PRINCE }], Default::default())?;
        let fates = [(FigureId::PRINCE, prince.fate), (FigureId::KING, king.fate)];
        self.tell(|| Detail::DuelThrown { prince, king });
        let winner = Fate::duel_winner(fates[0].1, fates[1].1);
        self.end_duel(winner);
        if winner.is_none() {
            self.suffer(&fates.into_iter().filter(|(_, fate)| *fate == Fate::Retires).collect::<Fates>());
        }
        Ok(())
    }

    pub(super) fn seal_duel(&mut self, roles: Roles, sign: Option<Sign>) -> Result<(), Foul> {
        if self.position.affairs.fray.stage != Stage::Duel {
            return Err(Foul::NoSignsAsked);
        }
        for part in Part::among(roles.intersection(self.position.affairs.waiting)) {
            self.seal(part, sign.map(|sign| [Some(sign), None, None]).into_iter().collect());
        }
        Ok(())
    }

    /// Both signs are in.
    pub(super) fn show_round(&mut self) {
        let round = self.show_signs([(Part::Prince, 0), (Part::King, 0)], 0);
        self.seals.clear();
        let rounds = &mut self.position.affairs.fray.rounds;
        rounds.push(round);
        let (number, winner) = (rounds.len(), Round::winner_of(rounds));
        self.tell(|| Detail::DuelRound { number, round });
        if number < 3 { self.ask(LEADERS) } else { self.end_duel(winner) }
    }

    fn end_duel(&mut self, winner: Option<Side>) {
        self.tell(|| Detail::DuelEnds { winner });
        self.go_to(Stage::Melee);
        winner.into_iter().for_each(|side| self.position.credit(side, Deed::WinDuel));
        match winner {
            Some(Side::Toys) if self.position.script.ends_by(Finale::KingBeaten) => self.rout_mice(),
            Some(Side::Toys) => self.suffer(&[(FigureId::KING, Fate::Flees)]),
            Some(Side::Mice) => {
                self.make(FigureId::PRINCE, Condition::Stunned, Cause::Combat);
                self.begin_mercy();
            }
            None => {}
        }
    }

    /// N29: the King is beaten and all the Mice flee.
    fn rout_mice(&mut self) {
        self.position.note_beaten(FigureId::KING);
        for id in self.position.ids(Part::King).chain(self.position.ids(Part::Mice)) {
            if self.position[id].at.is_on_floor() {
                self.make(id, Condition::Fleeing, Cause::Rout);
            }
        }
        if self.position.affairs.clara == Liberty::Captive {
            self.position.affairs.clara = Liberty::Free;
        }
        self.end(Finale::KingBeaten, Some(Side::Toys));
    }

    fn begin_mercy(&mut self) {
        self.tell(|| Detail::Mercy);
        self.go_to(Stage::Mercy);
    }

    /// Asks the Prince's seat how he is to be saved, if there is still a way.
    pub(super) fn offer_rescues(&mut self) {
        if [Rescue::Soldiers, Rescue::Shoe].into_iter().any(|by| self.position.check_rescue(by).is_ok()) {
            self.ask(Part::Prince.roles());
        } else {
            self.strike_prince_down();
        }
    }

    fn strike_prince_down(&mut self) {
        let condition = match self.position.script.unsaved_prince {
            UnsavedPrince::Dies => Condition::Gone,
            UnsavedPrince::Breaks => Condition::Fallen,
        };
        self.make(FigureId::PRINCE, condition, Cause::NoMercy);
        self.position.review_running();
        self.go_to(Stage::Melee);
    }

    pub(super) fn choose_rescue(&mut self, by: Rescue) -> Result<(), Foul> {
        self.position.check_rescue(by)?;
        self.ask(Roles::NONE);
        match by {
            Rescue::Nobody => self.strike_prince_down(),
            Rescue::Shoe => {}
            Rescue::Soldiers => {
                let (square, rescuers) = (self.position[FigureId::PRINCE].at, self.position.rescuers());
                for &id in &rescuers {
                    if self.position[id].at != square {
                        self.shift(id, square, Gait::Rush);
                    }
                }
                self.position.affairs.fray.rescuers = rescuers.to_vec();
                self.go_to(Stage::Rush);
            }
        }
        Ok(())
    }

    /// One round of combat, in which any defeat drives the King off.
    pub(super) fn fight_rescue(&mut self) -> Result<(), Stop> {
        if let Some(fates) = self.settle(&self.position.rescue_attacks(), Stage::Rush)? {
            let saved = fates.iter().any(|&(id, _)| id == FigureId::KING);
            if saved {
                self.position.credit(Side::Toys, Deed::SavePrince);
            }
            self.tell(|| Detail::Rescue { saved });
            self.go_to(if saved { Stage::Melee } else { Stage::Mercy });
        }
        Ok(())
    }

    pub(super) fn throw_shoe(&mut self) -> Result<(), Stop> {
        let purpose = Said(self.names, format_args!("the shoe, which hits {{king}} on a 6"));
        let face = self.dice.one(Throw::open(Part::Clara.role(), format_args!("{purpose}")))?;
        let affairs = &mut self.position.affairs;
        (affairs.shoes, affairs.fray.shoe_thrown) = (affairs.shoes - 1, true);
        let (from, to, hit) = (self.position[FigureId::CLARA].at, self.position[FigureId::KING].at, face == 6);
        self.position.credit(Side::Toys, Deed::ThrowShoe);
        self.tell(|| Detail::Shoe { from, to, face, hit });
        if hit {
            self.make(FigureId::KING, Condition::Stunned, Cause::Shoe);
            self.go_to(Stage::Melee);
        }
        Ok(())
    }
}

impl Fate {
    /// N28 with dice: the King is beaten if he flees, and otherwise the Prince if he is stunned.
    pub(crate) fn duel_winner(prince: Self, king: Self) -> Option<Side> {
        if king == Self::Flees { Some(Side::Toys) } else { (prince == Self::Stunned).then_some(Side::Mice) }
    }
}
