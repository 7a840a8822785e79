//! N26: Cut, Parry, Thrust, chosen in secret and shown together.

use std::cmp::Ordering;

use parlour_core::{Audience, Roles, Sink, Sorting, dice::Dice};
use smallvec::SmallVec;

use super::{
    Foul, Referee,
    combat::{Attack, Fates},
};
use crate::v2::{Bout, Condition, Detail, Event, Fate, FigureId, Part, Position, Round, Seal, Side, Sign, Stage};

/// The two figures of a bout: the Toys', then the Mice's.
pub(crate) type Pair = [FigureId; 2];
type Pairs = SmallVec<[Pair; 48]>;

impl Round {
    /// The round in which these two signs are shown.
    pub(crate) fn between(toys: Sign, mice: Sign) -> Self {
        Self { toys, mice, winner: Sign::winner(toys, mice) }
    }

    /// How many more of `rounds` a side has won than lost.
    pub(crate) fn lead(side: Side, rounds: &[Self]) -> i8 {
        rounds.iter().filter_map(|round| round.winner).map(|winner| if winner == side { 1 } else { -1 }).sum()
    }

    /// Who has won more of `rounds`.
    pub(crate) fn winner_of(rounds: &[Self]) -> Option<Side> {
        match Self::lead(Side::Toys, rounds).cmp(&0) {
            Ordering::Greater => Some(Side::Toys),
            Ordering::Less => Some(Side::Mice),
            Ordering::Equal => None,
        }
    }
}

impl Part {
    /// What losing a bout does to one of this part's figures.
    pub(crate) const fn on_losing(self) -> Fate {
        match self {
            Self::Clara => Fate::Unscathed,
            Self::Prince => Fate::Stunned,
            Self::Soldiers => Fate::Falls,
            Self::King | Self::Mice => Fate::Flees,
        }
    }
}

impl Position {
    /// Each pair in which one attacks the other, once, in number order.
    pub(crate) fn pairs(&self, attacks: &[Attack]) -> Pairs {
        let pair = |&Attack { on, by }| if self[by].part.side() == Side::Toys { [by, on] } else { [on, by] };
        let mut pairs: Pairs = attacks.iter().map(pair).collect();
        pairs.order();
        pairs.dedup();
        pairs
    }

    /// Whether `blow.by` can harm `blow.on` in their bout: not if it feasts, or is shot at and does not shoot back.
    #[inline]
    pub(crate) fn can_harm(&self, blow: Attack, attacks: &[Attack]) -> bool {
        self[blow.by].condition != Condition::Feasting && (!self.is_shot(blow) || attacks.contains(&blow))
    }

    /// The bouts that wait for signs.
    pub(crate) fn bouts(&self) -> Pairs {
        match self.affairs.fray.stage {
            Stage::Bouts => self.pairs(&self.attacks_of_go()),
            Stage::Rush => self.pairs(&self.rescue_attacks()),
            _ => Pairs::new(),
        }
    }

    /// The part, among `roles`, that is asked for its signs in a bout.
    pub(crate) fn signer(&self, pair: Pair, roles: Roles) -> Option<Part> {
        let asked = roles.intersection(self.affairs.waiting);
        pair.into_iter().map(|id| self[id].part).find(|part| asked.contains(part.role()))
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    pub(super) fn ask_for_signs(&mut self, attacks: &[Attack], stage: Stage) {
        self.position.affairs.fray.stage = stage;
        let fighters = attacks.iter().flat_map(|attack| [attack.by, attack.on]);
        self.ask(fighters.map(|id| self.position[id].part.role()).collect());
    }

    /// Keeps a seat's signs, given in the order of its bouts.
    pub(super) fn seal_bouts(&mut self, roles: Roles, signs: &[[Option<Sign>; 3]]) -> Result<(), Foul> {
        if !matches!(self.position.affairs.fray.stage, Stage::Bouts | Stage::Rush) {
            return Err(Foul::NoSignsAsked);
        }
        let bouts = if signs.is_empty() { Pairs::new() } else { self.position.bouts() };
        let signers: SmallVec<[Part; 48]> =
            bouts.into_iter().filter_map(|pair| self.position.signer(pair, roles)).collect();
        if signs.len() > signers.len() {
            return Err(Foul::TooManyBouts(signers.len()));
        }
        for part in Part::among(roles.intersection(self.position.affairs.waiting)) {
            let own = signers.iter().zip(signs).filter(|(signer, _)| **signer == part);
            self.seal(part, own.map(|(_, signs)| *signs).collect());
        }
        Ok(())
    }

    pub(super) fn seal(&mut self, part: Part, signs: Vec<[Option<Sign>; 3]>) {
        let place = self.seals.partition_point(|seal| (seal.part as u8) < part as u8);
        self.seals.insert(place, Seal { part, signs });
        self.dismiss(part.roles());
    }

    /// Shows round `round` of each part's `nth` bout, drawing the signs that were left to chance.
    pub(super) fn show_signs(&mut self, bouts: [(Part, usize); 2], round: usize) -> Round {
        self.signs_shown = true;
        let [toys, mice] = bouts.map(|(part, nth)| {
            let chosen = self.seals.iter().find(|seal| seal.part == part).and_then(|seal| seal.signs.get(nth)?[round]);
            chosen.unwrap_or_else(|| {
                Sign::ALL[self.dice.lot(3, format_args!("a sign left to chance"), Audience::All) as usize]
            })
        });
        Round::between(toys, mice)
    }

    /// Shows every bout, and gives the fates of the defeated.
    pub(super) fn show_bouts(&mut self, attacks: &[Attack]) -> Fates {
        let (mut fates, mut bouts, mut fought) = (Fates::new(), Vec::new(), [0; Part::ALL.len()]);
        for [toy, mouse] in self.position.pairs(attacks) {
            let own = [toy, mouse].map(|id| {
                let part = self.position[id].part;
                fought[part as usize] += 1;
                (part, fought[part as usize] - 1)
            });
            let rounds = [0, 1, 2].map(|round| self.show_signs(own, round));
            let winner = Round::winner_of(&rounds);
            let defeated = winner.and_then(|side| {
                let blow =
                    if side == Side::Toys { Attack { on: mouse, by: toy } } else { Attack { on: toy, by: mouse } };
                let tells =
                    self.position.can_harm(blow, attacks) && Round::lead(side, &rounds) > self.position.edge(blow);
                tells.then_some(blow.on)
            });
            fates.extend(defeated.map(|id| (id, self.position[id].part.on_losing())));
            if S::LISTENS {
                bouts.push((self.position[toy].at, Bout { toy, mouse, rounds, winner, defeated }));
            }
        }
        self.seals.clear();
        self.tell_by_square(bouts, |square, bouts| Detail::Bouts { square, bouts });
        fates.order_by_key(|&(id, _)| id);
        fates.dedup();
        fates
    }
}
