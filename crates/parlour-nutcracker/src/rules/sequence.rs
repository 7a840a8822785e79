//! N7 to N11: turns, goes and steps.

use parlour_core::{
    Audience, Roles, Sink, Stop,
    dice::{Dice, Throw},
};

use super::{Foul, Referee, Said};
use crate::v2::{CombatState, Detail, Event, FigureId, Finale, News, Part, Position, Presents, Sequence, Side, Step};

const EVERYONE: Roles = Side::Toys.roles().union(Side::Mice.roles());

/// A battle in which nobody has had a choice for so many turns is a draw (N36). No arrival is due so late.
const IDLE_LIMIT: u32 = 120;

impl Part {
    /// The step in which this part's figures move (N10).
    pub(crate) const fn moves_in(self) -> Step {
        if self.is_troops() { Step::Troops } else { Step::Principals }
    }
}

impl Position {
    /// Those of `roles` who have a choice to make in the present step.
    #[inline(always)]
    pub(crate) fn choosers(&self, roles: Roles) -> Roles {
        macro_rules! if_able {
            ($part:ident, $able:expr) => {
                if roles.contains(Part::$part.role()) && $able { Part::$part.roles() } else { Roles::NONE }
            };
        }
        match self.affairs.step {
            Step::Principals => if_able!(Clara, self.can_move(FigureId::CLARA))
                .union(if_able!(Prince, self.can_move(FigureId::PRINCE)))
                .union(if_able!(King, self.can_move(FigureId::KING))),
            Step::Rally => if_able!(Clara, self.helpable(FigureId::CLARA).next().is_some())
                .union(if_able!(Prince, self.helpable(FigureId::PRINCE).next().is_some()))
                .union(if_able!(King, self.rousable().next().is_some() || self.check_rally().is_ok())),
            Step::Orders => if_able!(Prince, self.check_box().is_ok()),
            Step::Troops => if_able!(Soldiers, self.ids(Part::Soldiers).any(|id| self.can_move(id)))
                .union(if_able!(Mice, self.ids(Part::Mice).any(|id| self.can_move(id)))),
            Step::Cannon => if_able!(Soldiers, self.check_loaded().is_ok()),
            Step::Combat => Roles::NONE,
        }
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Sets the scene and plays up to the first choice.
    pub(crate) fn begin(&mut self, presents: &Presents) -> Result<(), Stop> {
        self.scatter_presents(presents);
        if !self.position.script.story.opening.is_empty() {
            self.announce(|| News::Opening);
        }
        self.opening = true;
        self.begin_turn()?;
        self.open_step();
        self.advance()?;
        self.opening = false;
        self.pause();
        Ok(())
    }

    /// Plays on until somebody has a choice or the game is over.
    pub(super) fn advance(&mut self) -> Result<(), Stop> {
        let last_choice = self.position.affairs.turn;
        self.watch_plot();
        while self.position.affairs.waiting.is_empty() && self.position.affairs.ending.is_none() {
            let phased = self.position.settings.sequence == Sequence::Phased;
            if self.position.affairs.step != Step::Combat {
                self.close_step();
                if phased && self.rehearsal {
                    break;
                }
                self.next_step(phased);
            } else if self.rehearsal {
                break;
            } else if self.position.affairs.turn - last_choice > IDLE_LIMIT {
                self.end(Finale::Stalemate, None);
            } else if self.opening || self.fight()? {
                self.next_go()?;
                self.open_step();
            }
            self.watch_plot();
        }
        Ok(())
    }

    /// N10: under `phased` the Toys take each step, then the Mice; otherwise the go runs on (N11).
    fn next_step(&mut self, phased: bool) {
        let affairs = &mut self.position.affairs;
        if !phased || affairs.go == Side::Mice.roles() {
            affairs.step = affairs.step.next();
        }
        if phased {
            affairs.resting = Roles::NONE;
            affairs.go = if affairs.step == Step::Combat { EVERYONE } else { EVERYONE.less(affairs.go) };
        }
        self.open_step();
    }

    /// Makes the step's forced moves, and asks those who have a choice.
    pub(super) fn open_step(&mut self) {
        let affairs = &mut self.position.affairs;
        if affairs.ending.is_some() {
            return;
        }
        affairs.helped = Roles::NONE;
        let (go, resting) = (affairs.go, affairs.resting);
        let acts = |part: Part| go.contains(part.role());
        match affairs.step {
            Step::Principals if acts(Part::King) => self.keep_fleeing(Part::King),
            Step::Principals if acts(Part::Clara) => self.position.review_running(),
            Step::Orders if acts(Part::Prince) || acts(Part::Soldiers) => self.open_box_unordered(),
            Step::Troops if acts(Part::Mice) => self.keep_fleeing(Part::Mice),
            _ => {}
        }
        self.ask(self.position.choosers(go.less(resting)));
    }

    /// Does what follows from a step being over.
    fn close_step(&mut self) {
        let go = self.position.affairs.go;
        let acts = |part: Part| go.contains(part.role());
        match self.position.affairs.step {
            Step::Principals if acts(Part::King) => {
                self.scold_feasters();
                self.watch_clara();
            }
            Step::Principals if acts(Part::Clara) => self.keep_running(),
            Step::Troops if acts(Part::Soldiers) => self.follow_orders(Side::Toys),
            Step::Troops if acts(Part::Mice) => {
                self.follow_orders(Side::Mice);
                self.miss_a_move();
                self.watch_clara();
            }
            _ => {}
        }
    }

    /// Brings the go to `step` for `part`, passing earlier steps if they wait for nobody but this seat.
    pub(super) fn reach(&mut self, roles: Roles, part: Part, step: Step) -> Result<(), Foul> {
        let affairs = &self.position.affairs;
        if !roles.contains(part.role()) {
            return Err(Foul::NotYours(part));
        } else if affairs.step == Step::Combat {
            return Err(Foul::FightFirst);
        } else if !affairs.go.contains(part.role()) {
            return Err(Foul::NotTheirGo(part));
        } else if affairs.step > step {
            return Err(Foul::TooLate(part));
        }
        while self.position.affairs.step < step {
            let others = self.position.affairs.waiting.less(roles);
            if !others.is_empty() || self.position.settings.sequence == Sequence::Phased {
                return Err(Foul::TooEarly(part));
            }
            self.close_step();
            if self.position.affairs.ending.is_some() {
                return Err(Foul::GameOver);
            }
            self.next_step(false);
        }
        Ok(())
    }

    /// A seat is done with this step, or with the whole go.
    pub(super) fn finish(&mut self, roles: Roles, whole_go: bool) -> Result<(), Foul> {
        let affairs = &mut self.position.affairs;
        if affairs.step == Step::Combat {
            return Err(Foul::FightFirst);
        }
        if whole_go {
            affairs.resting = affairs.resting.union(roles);
        }
        self.dismiss(roles);
        Ok(())
    }

    fn next_go(&mut self) -> Result<(), Stop> {
        self.position.affairs.fray = CombatState::default();
        let to_come = self.position.affairs.to_come;
        if !to_come.is_empty() {
            let go = if self.position.settings.sequence == Sequence::Cards { self.turn_card(to_come) } else { to_come };
            self.begin_go(go, to_come);
            return Ok(());
        }
        self.end_turn();
        if self.position.affairs.ending.is_some() { Ok(()) } else { self.begin_turn() }
    }

    fn begin_turn(&mut self) -> Result<(), Stop> {
        let turn = self.position.affairs.turn.saturating_add(1);
        self.position.affairs.turn = turn;
        let left = self.position.settings.turn_limit.turns().map(|limit| limit.saturating_sub(turn));
        self.tell(|| Detail::Turn { turn, left });
        self.bring_on_arrivals();
        let (go, among) = match self.position.settings.sequence {
            Sequence::Classic => (Side::Mice.roles(), EVERYONE),
            Sequence::Diced => (self.die_off()?.roles(), EVERYONE),
            Sequence::Cards => {
                let pack = self.position.script.absent.iter().fold(EVERYONE, |pack, part| pack.less(part.roles()));
                (self.turn_card(pack), pack)
            }
            Sequence::Phased => (Side::Toys.roles(), Roles::NONE),
        };
        self.begin_go(go, among);
        Ok(())
    }

    fn begin_go(&mut self, go: Roles, among: Roles) {
        let affairs = &mut self.position.affairs;
        (affairs.go, affairs.to_come) = (go, among.less(go));
        (affairs.step, affairs.resting) = (Step::Principals, Roles::NONE);
    }

    /// N8: the higher die leads. Nobody is seated yet to throw the first turn's, so those are drawn by lot.
    fn die_off(&mut self) -> Result<Side, Stop> {
        loop {
            let mut faces = [0; 2];
            for (face, side) in faces.iter_mut().zip([Side::Toys, Side::Mice]) {
                let purpose = format_args!("{} to go first", Said(self.names, format_args!("{}", side.key())));
                *face = match self.position.affairs.turn {
                    1 => self.dice.lot(6, purpose, Audience::All) as u8 + 1,
                    _ => self.dice.one(Throw::open(side.leader().role(), purpose))?,
                };
            }
            let [toys, mice] = faces;
            let first = (toys != mice).then_some(if toys > mice { Side::Toys } else { Side::Mice });
            self.tell(|| Detail::DieOff { toys, mice, first });
            if let Some(first) = first {
                return Ok(first);
            }
        }
    }

    /// N9: drawing each card as it is turned is a fair shuffle that leaves no order to keep secret.
    fn turn_card(&mut self, pack: Roles) -> Roles {
        let lot = match Part::among(pack).count() as u32 {
            1 => 0,
            cards => self.dice.lot(cards, format_args!("the next card"), Audience::All),
        };
        let card = Part::among(pack).nth(lot as usize).unwrap_or(Part::Clara);
        self.tell(|| Detail::Card { card });
        card.roles()
    }
}
