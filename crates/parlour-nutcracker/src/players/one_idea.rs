//! Opponents with one idea each, which show up a player that has only learnt to beat `quick`.

use parlour_core::{PlayerRng, Sink};

use super::{
    Hand, Player,
    drill::{Drill, Drilled, Goal},
    quick::{Quick, go_to_best, within_a_step},
};
use crate::{Action, Event, FigureId, Part, Position, Side, Square, Step};

/// One idea, held to all game on either side. Whatever it leaves open is played as `quick` plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Clara only runs, to wherever the Mice are fewest. As the Mice, the King only runs from the Prince.
    Run,
    /// The Prince and the Soldiers camp on the door. As the Mice, they camp there until ten turns before dawn.
    Camp,
    /// The leader and all his troops hunt the enemy's leader.
    Hunt,
    /// The leader and all his troops rush in one column: the Mice at Clara, the Toys at the Mouse nearest to her.
    Rush,
    /// Everyone huddles round Clara, who keeps far from the door. As the Mice, they huddle round the King.
    Huddle,
}

impl Idea {
    /// Every idea.
    pub const ALL: [Self; 5] = [Self::Run, Self::Camp, Self::Hunt, Self::Rush, Self::Huddle];

    /// Its name for programs.
    pub const fn name(self) -> &'static str {
        ["run", "camp", "hunt", "rush", "huddle"][self as usize]
    }

    fn drill(self, position: &Position, side: Side) -> Option<Drill> {
        let goal = match (self, side) {
            (Self::Run, _) => return None,
            (Self::Camp, Side::Mice) if position.affairs().turn + 10 > dawn(position) => return None,
            (Self::Camp, _) => Goal::Door,
            (Self::Hunt, Side::Toys) | (Self::Huddle, Side::Mice) => Goal::Figure(FigureId::KING),
            (Self::Hunt, Side::Mice) if position.leader(Side::Toys).is_some() => Goal::Figure(FigureId::PRINCE),
            (Self::Rush, Side::Toys) => Goal::Front,
            (Self::Hunt | Self::Rush, Side::Mice) | (Self::Huddle, Side::Toys) => Goal::Figure(FigureId::CLARA),
        };
        Some(Drill::march(goal))
    }

    /// How much this idea likes a square for a principal, if it cares.
    fn liking(self, position: &Position, id: FigureId, square: Square) -> Option<i32> {
        let from = |goal: Square| 10 * position.floor().route(goal).steps(square).min(99) as i32;
        let [clara, prince, king] = [FigureId::CLARA, FigureId::PRINCE, FigureId::KING].map(|id| position[id].at);
        let has_prince = position.leader(Side::Toys).is_some();
        Some(match (self, id) {
            (Self::Run, FigureId::CLARA) => {
                let mice = position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing());
                let room: u32 = mice.map(|(_, mouse)| mouse.at.distance(square).min(4)).sum();
                4 * room as i32 - 30 * i32::from(within_a_step(position, square).ready_mice()) + from(Square::KITCHEN)
            }
            (Self::Run, FigureId::KING) if has_prince => from(prince).min(50) - 100 * i32::from(!square.is_on_floor()),
            (Self::Camp, FigureId::PRINCE) => -from(Square::KITCHEN),
            (Self::Hunt, FigureId::PRINCE) => -from(king),
            (Self::Hunt, FigureId::KING) if has_prince => -from(prince),
            (Self::Rush, FigureId::KING) | (Self::Huddle, FigureId::PRINCE) => -from(clara),
            (Self::Rush, FigureId::PRINCE) => -from(position.floor().route(clara).nearest(standing_mice(position))?),
            (Self::Huddle, FigureId::CLARA) => {
                from(Square::KITCHEN) + 8 * i32::from(position.crowd(square).standing(Side::Toys))
            }
            _ => return None,
        })
    }
}

/// The last turn, or a likely one in a game with no clock.
fn dawn(position: &Position) -> u32 {
    position.settings().turn_limit.turns().unwrap_or(30)
}

fn standing_mice(position: &Position) -> impl Iterator<Item = Square> {
    position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing()).map(|(_, mouse)| mouse.at)
}

impl Player for Idea {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match hand.position().affairs().step {
            Step::Principals => {
                for id in [FigureId::PRINCE, FigureId::CLARA, FigureId::KING] {
                    if hand.holds(hand.position()[id].part) {
                        go_to_best(hand, id, rng, |position, square| match self.liking(position, id, square) {
                            Some(liking) => (liking, "It is the only idea."),
                            None => super::quick::verdict(position, id, square),
                        });
                    }
                }
                Action::Next {}
            }
            Step::Troops => {
                let side = if hand.holds(Part::Soldiers) { Side::Toys } else { Side::Mice };
                Drilled(self.drill(hand.position(), side)).play(hand, rng)
            }
            _ => Quick.play(hand, rng),
        }
    }
}
