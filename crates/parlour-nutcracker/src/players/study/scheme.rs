//! Simple plans of the kind that a person finds in an evening, as a few knobs that a search can turn.

use std::{fmt, str::FromStr};

use parlour_core::{PlayerRng, Sink};
use rand::RngExt;

use crate::v2::{
    Action, Event, FigureId, Liberty, Part, Position, Side, Square, Step,
    players::{
        Hand, Player,
        drill::{Chore, Drill, Goal, column, foe_squares},
        quick::{Quick, advance, go_to_best, turns_left, verdict},
        threats::{is_covered, is_seizable, prince_reaches},
    },
};

const HABITS: &[&str] = &["quick", "post", "run", "hunt", "clara", "door", "home", "front", "ambush"];

/// Each knob's name and its words, of which the first is the usual one. `docs/developing.md` explains them.
const KNOBS: [(&str, &[&str]); 17] = [
    ("column", &["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]),
    ("row", &["1", "2", "3", "4", "5", "6"]),
    ("wait", &["0", "3", "5", "8", "11", "14", "17", "20", "999"]),
    ("send", &["999", "0", "1", "2", "3", "4", "8", "12"]),
    ("leader", HABITS),
    ("later", HABITS),
    ("clara", &["quick", "post", "run", "far", "prince", "dodge", "cross"]),
    ("goal", &["quick", "clara", "nearest", "front", "cannon", "door", "prince", "king", "cross"]),
    ("ring", &["0", "1", "2"]),
    ("zeal", &["0", "-25", "5", "20"]),
    ("prudence", &["0", "4"]),
    ("huddle", &["0", "-4", "4"]),
    ("guards", &["0", "3", "6"]),
    ("cannon", &["quick", "post", "ahead", "none"]),
    ("aim", &["quick", "most", "thrifty", "late", "escort"]),
    ("wings", &["1", "2"]),
    ("box", &["0", "4", "10"]),
];

/// A way to play either side: wait at a post until some turn, then go for one thing. It always takes a free capture,
/// and plays as `quick` while Clara is held. It is written as its knobs, such as `column.f,row.2,wait.999`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Scheme([u8; KNOBS.len()]);

impl Scheme {
    /// Schemes with names of their own.
    pub const NAMED: [(&str, &str); 2] = [
        ("sit-and-fire", "column.f,row.2,wait.999,leader.post,clara.post,cannon.post,aim.most"),
        ("lure", "column.e,row.5,wait.999,send.2,leader.home"),
    ];

    /// One with every knob set at random.
    pub fn any(rng: &mut PlayerRng) -> Self {
        Self(
            KNOBS.map(
                |(_, words)| if words.len() < 5 && rng.random() { 0 } else { rng.random_range(0..words.len() as u8) },
            ),
        )
    }

    /// This one, with a knob or two set afresh.
    #[must_use]
    pub fn varied(mut self, rng: &mut PlayerRng) -> Self {
        for _ in 0..2 {
            let knob = rng.random_range(0..KNOBS.len());
            self.0[knob] = rng.random_range(0..KNOBS[knob].1.len() as u8);
        }
        self
    }

    fn word(self, name: &str) -> &'static str {
        let knob = KNOBS.iter().zip(self.0).find(|((knob, _), _)| *knob == name);
        knob.map_or("", |((_, words), nth)| words[usize::from(nth)])
    }

    fn number(self, name: &str) -> i32 {
        self.word(name).parse().unwrap_or(0)
    }

    /// The open square nearest to the knobs', which are stretched to fit the board.
    fn post(self, position: &Position) -> Square {
        let layout = position.floor().layout();
        let stretch = |nth: u8, of: u16, size: u8| (u16::from(nth) * u16::from(size) / of) as u8;
        let wanted = Square::at(stretch(self.0[0], 10, layout.width), stretch(self.0[1], 6, layout.height));
        let open = layout.squares().filter(|&square| position.floor().is_open(square));
        open.min_by_key(|square| square.straight(wanted)).unwrap_or(wanted)
    }

    /// The post of the other wing: the same, seen in a mirror.
    fn other_post(mut self, position: &Position) -> Square {
        self.0[0] = 9 - self.0[0];
        self.post(position)
    }

    fn is_waiting(self, position: &Position) -> bool {
        i64::from(position.affairs().turn) <= self.number("wait").into()
    }

    /// Whether the Mice that wait are not one army at one post.
    fn sends_a_party(self) -> bool {
        self.number("send") < 999 || self.number("wings") > 1
    }

    fn move_principal<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>, id: FigureId, rng: &mut PlayerRng) {
        let position = hand.position();
        let [clara, prince, king] = [FigureId::CLARA, FigureId::PRINCE, FigureId::KING].map(|id| position[id].at);
        let (side, rival) = (position[id].part.side(), if id == FigureId::KING { prince } else { king });
        let habit = match id {
            FigureId::KING if is_seizable(position) => "clara",
            FigureId::CLARA => self.word("clara"),
            _ => self.word(if self.is_waiting(position) { "leader" } else { "later" }),
        };
        let goal = match habit {
            "ambush" if side == Side::Toys && prince_reaches(position, king) => Some(king),
            "cross" if !self.is_waiting(position) => Some(self.other_post(position)),
            "post" | "ambush" | "cross" => Some(self.post(position)),
            "hunt" => position.leader(side.other()),
            "clara" => Some(clara),
            "prince" => Some(prince),
            "door" => position.floor().layout().doors.first().copied(),
            "home" if side == Side::Mice => Some(Square::KITCHEN),
            "home" => Some(position[id].at),
            "front" => position.floor().route(clara).nearest(foe_squares(position, side)),
            _ => None,
        };
        go_to_best(hand, id, rng, |position, square| {
            let from = |goal: Square| 10 * position.floor().route(goal).steps(square).min(99) as i32;
            let liking = match (habit, goal) {
                (_, Some(goal)) => -from(goal),
                ("run", _) if id == FigureId::CLARA => {
                    let mice = position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing());
                    let room: u32 = mice.map(|(_, mouse)| mouse.at.distance(square).min(4)).sum();
                    4 * room as i32 - 200 * i32::from(is_covered(position, square)) + from(Square::KITCHEN)
                }
                ("dodge", _) => {
                    let is_safe = |&to: &Square| position.neighbours(to).standing(Side::Mice) == 0;
                    let exits = position.strides(Side::Toys, square).into_iter().filter(is_safe).count();
                    let guards = position.fighters(Side::Toys, square);
                    4 * exits as i32 + 5 * i32::from(guards) - 200 * i32::from(is_covered(position, square))
                        + from(Square::KITCHEN)
                }
                ("run", _) => from(rival).min(50) - 100 * i32::from(!square.is_on_floor()),
                ("far", _) => from(Square::KITCHEN) + 8 * i32::from(position.crowd(square).standing(Side::Toys)),
                _ => verdict(position, id, None, square).0,
            };
            (liking, "It is the only idea.")
        });
    }

    fn drill(self, position: &Position) -> Option<Drill> {
        let post = self.post(position);
        let goal = match self.word("goal") {
            _ if self.is_waiting(position) => Goal::Square(post),
            "clara" => Goal::Figure(FigureId::CLARA),
            "nearest" => Goal::Nearest,
            "front" => Goal::Front,
            "cannon" => Goal::Cannon,
            "door" => Goal::Door,
            "prince" if position.leader(Side::Toys).is_some() => Goal::Figure(FigureId::PRINCE),
            "king" => Goal::Figure(FigureId::KING),
            "cross" => Goal::Square(self.other_post(position)),
            _ => return None,
        };
        let ahead =
            position.floor().homeward(Side::Mice).nearest(position.floor().ways(post, Side::Toys).iter().copied());
        let chore = match self.word("cannon") {
            "post" => Chore::Post(post),
            "ahead" => Chore::Post(ahead.unwrap_or(post)),
            "none" => Chore::Abandon,
            _ => Chore::Usual,
        };
        let [ring, zeal, prudence, huddle, guards] =
            ["ring", "zeal", "prudence", "huddle", "guards"].map(|knob| self.number(knob));
        Some(Drill { goal, ring: ring as u32, zeal, prudence, huddle, guards: guards as usize, chore })
    }

    /// The shot at the square with most Mice on and around it. A gunner may save his cheese: for six Mice at once, for
    /// the last turns, or for Clara's escort.
    fn fire(self, position: &Position) -> Option<Action> {
        let mice = |target| position.neighbours(target).standing(Side::Mice);
        let least = match self.word("aim") {
            "thrifty" => 6,
            "late" if turns_left(position) / 2 >= position.cheeses_left().unwrap_or(u32::MAX) => return None,
            "escort" => return None,
            _ => 1,
        };
        let targets = position.floor().layout().squares().filter(|&target| mice(target) >= least);
        let target = targets.filter(|&target| position.aim(target, None).is_ok()).max_by_key(|&target| mice(target))?;
        Some(Action::Fire { target, facing: None })
    }
}

impl Player for Scheme {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let position = hand.position();
        let side = hand.marching_side();
        match position.affairs().step {
            _ if position.affairs().clara == Liberty::Captive => return Quick.play(hand, rng),
            Step::Principals => {
                for id in [FigureId::PRINCE, FigureId::CLARA, FigureId::KING] {
                    if hand.holds(hand.position()[id].part) {
                        self.move_principal(hand, id, rng);
                    }
                }
            }
            Step::Troops if side == Side::Mice && is_seizable(position) => return Quick.play(hand, rng),
            Step::Orders if i64::from(position.affairs().turn) <= self.number("box").into() => {}
            Step::Troops if side == Side::Mice && self.is_waiting(position) && self.sends_a_party() => {
                let posts = [self.post(position), self.other_post(position)];
                for id in column(position, side, posts[0]).take(self.number("send") as usize) {
                    advance(hand, id, posts[id.index() % self.number("wings") as usize], None);
                }
            }
            Step::Troops => match self.drill(position) {
                Some(drill) => drill.carry_out(hand),
                None => return Quick.play(hand, rng),
            },
            Step::Cannon if self.word("aim") != "quick" => return self.fire(position).unwrap_or(Action::Next {}),
            _ => return Quick.play(hand, rng),
        }
        Action::Next {}
    }
}

/// Words that make no scheme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a knob of a scheme with one of its words, such as wait.5")]
#[doc(hidden)]
pub struct UnknownKnob(String);

impl FromStr for Scheme {
    type Err = UnknownKnob;

    fn from_str(text: &str) -> Result<Self, UnknownKnob> {
        let text = Self::NAMED.iter().find(|(name, _)| *name == text).map_or(text, |(_, knobs)| knobs);
        text.split(',').try_fold(Self::default(), |mut scheme, setting| {
            let found = setting.split_once('.').and_then(|(name, word)| {
                let knob = KNOBS.iter().position(|(knob, _)| *knob == name)?;
                Some((knob, KNOBS[knob].1.iter().position(|&known| known == word)?))
            });
            let (knob, nth) = found.ok_or_else(|| UnknownKnob(setting.to_owned()))?;
            scheme.0[knob] = nth as u8;
            Ok(scheme)
        })
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|(name, _)| name.parse() == Ok(*self)) {
            return f.write_str(name);
        }
        // The post is always given, so that the text is never empty.
        let set = KNOBS.iter().zip(self.0).enumerate().filter(|&(knob, (_, nth))| knob < 2 || nth > 0);
        let words: Vec<_> =
            set.map(|(_, ((name, words), nth))| format!("{name}.{}", words[usize::from(nth)])).collect();
        f.write_str(&words.join(","))
    }
}
