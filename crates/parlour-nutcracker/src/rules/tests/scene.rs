//! A position drawn as a small diagram, played with scripted dice.
//!
//! Each word of a diagram is one square, and the last line is row 1. `.` is floor, `D` a door, `T` the pot, `B` the
//! box, `#` a present and `G` the cannon, facing north. `C`, `P`, `K`, `S` and `M` stand; `p`, `k`, `s` and `m` lie
//! stunned or fallen since last turn; `R` is a rallied Mouse, `E` one eating with a move to miss, and `F` one fleeing.
//! A digit repeats the next mark. Figures are numbered in reading order.
//!
//! The board is at least 12 by 8. Unless drawn, the door is on a8, the pot on l1, Clara on l3, the Prince on l2 and the
//! King in the Kitchen: all out of the way. The cannon shoots 4 squares, and dawn comes after turn 30.

use std::sync::Arc;

use parlour_core::{AddressedEvent, Game, Roles, Stop, dice::Scripted};

use crate::v2::{
    Action, Battle, Cannon, Condition, Detail, Event, Facing, Figure, FigureId, Floor, Layout, Liberty, Part, Position,
    Presents, Seat, Settings, Side, Sign, Square, State, Step, TurnLimit, TurnState, rules::Referee,
};

const MARKS: [(char, Part, Condition); 13] = [
    ('C', Part::Clara, Condition::Ready),
    ('P', Part::Prince, Condition::Ready),
    ('p', Part::Prince, Condition::Stunned),
    ('K', Part::King, Condition::Ready),
    ('k', Part::King, Condition::Stunned),
    ('f', Part::King, Condition::Fleeing),
    ('S', Part::Soldiers, Condition::Ready),
    ('s', Part::Soldiers, Condition::Fallen),
    ('M', Part::Mice, Condition::Ready),
    ('R', Part::Mice, Condition::Rallied),
    ('E', Part::Mice, Condition::Feasting),
    ('F', Part::Mice, Condition::Fleeing),
    ('m', Part::Mice, Condition::Stunned),
];

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// `"2MK"` as `"MMK"`.
fn spelt_out(word: &str) -> String {
    let (mut marks, mut count) = (String::new(), 0);
    for mark in word.chars() {
        match mark.to_digit(10) {
            Some(digit) => count = 10 * count + digit as usize,
            None => marks.extend(std::iter::repeat_n(mark, std::mem::take(&mut count).max(1))),
        }
    }
    marks
}

fn mark_of(figure: &Figure) -> Option<char> {
    MARKS.iter().find(|mark| (mark.1, mark.2) == (figure.part, figure.condition)).map(|mark| mark.0)
}

#[derive(Clone)]
pub struct Scene {
    battle: Battle,
    pub state: State,
    dice: Scripted,
    /// What the last action told.
    pub told: Vec<Detail>,
}

impl Scene {
    pub fn new(diagram: &str) -> Self {
        Self::with_reserves(diagram, "", "")
    }

    /// A scene with more marks in the Kitchen and in the shut box.
    pub fn with_reserves(diagram: &str, kitchen: &str, toy_box: &str) -> Self {
        let rows: Vec<&str> = diagram.trim().lines().collect();
        let words = rows.iter().zip((0..rows.len() as u8).rev()).flat_map(|(line, row)| {
            line.split_whitespace().zip(0..).map(move |(word, column)| (word, Square::at(column, row)))
        });
        let words = words.chain([(kitchen, Square::KITCHEN), (toy_box, Square::BOX)]);
        let mut marks: Vec<(char, Square)> =
            words.flat_map(|(word, at)| spelt_out(word).chars().map(|mark| (mark, at)).collect::<Vec<_>>()).collect();
        for (any, at) in [("D", "a8"), ("T", "l1"), ("C", "l3"), ("Pp", "l2"), ("Kkf", "kitchen")] {
            if !marks.iter().any(|(mark, _)| any.contains(*mark)) {
                marks.extend(any.chars().next().map(|mark| (mark, square(at))));
            }
        }
        let marked = |wanted| marks.iter().filter(|mark| mark.0 == wanted).map(|mark| mark.1).collect::<Vec<_>>();
        let mut layout = Layout {
            width: 12,
            height: 8,
            doors: marked('D'),
            pot: marked('T'),
            toy_box: marked('B'),
            presents: marked('#'),
        };
        layout.doors.sort();

        let figure = |&(mark, at): &(char, Square)| {
            let &(_, part, condition) = MARKS.iter().find(|known| known.0 == mark)?;
            let entered = part.side() == Side::Mice && at.is_on_floor();
            Some(Figure { condition, feast: (mark == 'E').into(), entered, ..Figure::new(part, at) })
        };
        let mut figures: Vec<Figure> = marks.iter().filter_map(figure).collect();
        figures.sort_by_key(|figure| (figure.part.is_troops(), figure.part as u8));
        let cannon = marked('G').first().map(|&at| Cannon {
            at,
            facing: Facing::N,
            owner: Side::Toys,
            used: false,
            besieged: false,
        });
        let intruders = figures.iter().filter(|figure| figure.entered).count() as u16;
        let affairs = TurnState { turn: 2, ..TurnState::opening(cannon, intruders, toy_box.is_empty()) };
        let settings = Settings { cannon_range: 4, turn_limit: TurnLimit::Turns(30), ..Settings::default() };
        let opening = Position::new(settings, Arc::new(Floor::new(layout)), figures, affairs);
        let battle = Battle {
            title: String::new(),
            blurb: String::new(),
            names: Arc::default(),
            presents: Presents::default(),
            opening,
        };
        Self { state: battle.opening(), battle, dice: Scripted::default(), told: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.state.position
    }

    pub fn affairs(&self) -> &TurnState {
        &self.position().affairs
    }

    pub fn cannon(&self) -> Cannon {
        self.affairs().cannon.unwrap()
    }

    pub fn seat(&self, roles: Roles) -> Seat {
        self.battle.knowledge(&self.state, roles)
    }

    /// Changes house rules, written as in a scenario file: `"combat=cut-parry-thrust cannon_range=2"`.
    pub fn set(mut self, settings: &str) -> Self {
        let mut all = serde_json::to_value(self.position().settings).unwrap();
        for (name, value) in settings.split_whitespace().filter_map(|setting| setting.split_once('=')) {
            all[name] = serde_json::from_str(value).unwrap_or(value.into());
        }
        self.state.position.settings = serde_json::from_value(all).unwrap();
        self
    }

    pub fn arrange(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.state.position);
        self
    }

    /// Clara was captured last turn.
    pub fn captive(self) -> Self {
        self.arrange(|position| position.affairs.clara = Liberty::Captive)
    }

    /// The Mice have captured the cannon.
    pub fn cannon_taken(self) -> Self {
        self.arrange(|position| position.affairs.cannon.as_mut().unwrap().owner = Side::Mice)
    }

    /// The faces that the next action must throw, no more and no fewer.
    pub fn dice<const N: usize>(mut self, faces: [u8; N]) -> Self {
        self.dice = Scripted::new(faces);
        self
    }

    pub fn lots<const N: usize>(mut self, lots: [u32; N]) -> Self {
        self.dice = self.dice.with_lots(lots);
        self
    }

    fn run(
        mut self,
        play: impl FnOnce(&mut Referee<'_, Scripted, Vec<AddressedEvent<Event>>>) -> Result<(), Stop>,
    ) -> Result<Self, Stop> {
        let mut events = Vec::new();
        let mut referee = Referee::new(&mut self.state.position, &self.battle.names, &mut self.dice, &mut events);
        referee.seals = std::mem::take(&mut self.state.seals);
        play(&mut referee)?;
        referee.pause();
        self.state.seals = referee.seals;
        assert_eq!(self.dice.left(), 0, "some dice were not thrown");
        self.told = events
            .into_iter()
            .filter_map(|told| if let Event::Told(detail) = told.event { Some(detail) } else { None })
            .collect();
        Ok(self)
    }

    /// Starts the game from its first turn.
    pub fn begin(self) -> Self {
        self.arrange(|position| position.affairs.turn = 0).run(|referee| referee.begin(&Presents::default())).unwrap()
    }

    /// Starts a go at a step, with `to_come` still to play this turn.
    pub fn start(self, go: Roles, step: Step, to_come: Roles) -> Self {
        let started = self.run(|referee| {
            let affairs = &mut referee.position.affairs;
            (affairs.go, affairs.step, affairs.to_come) = (go, step, to_come);
            referee.open_step();
            referee.advance()
        });
        started.unwrap()
    }

    /// The Mice's go, first in the turn.
    pub fn mice_go(self) -> Self {
        self.start(Side::Mice.roles(), Step::Principals, Side::Toys.roles())
    }

    /// The Toys' go, last in the turn.
    pub fn toys_go(self) -> Self {
        self.start(Side::Toys.roles(), Step::Principals, Roles::NONE)
    }

    /// The combat that ends the Mice's go.
    pub fn combat(self) -> Self {
        self.start(Side::Mice.roles(), Step::Combat, Side::Toys.roles())
    }

    fn asked(&self) -> Roles {
        Side::of(self.affairs().waiting).expect("somebody is asked").roles()
    }

    #[track_caller]
    pub fn act_as(self, roles: Roles, action: &Action) -> Self {
        self.run(|referee| referee.perform(roles, action)).unwrap()
    }

    /// Plays for the side that is asked; for the Toys, if both are.
    #[track_caller]
    pub fn act(self, action: &Action) -> Self {
        let roles = self.asked();
        self.act_as(roles, action)
    }

    /// The number of the rule that forbids an action.
    #[track_caller]
    pub fn forbids_as(&self, roles: Roles, action: &Action) -> String {
        match self.clone().run(|referee| referee.perform(roles, action)).err() {
            Some(Stop::Refused(refusal)) => refusal.rule.unwrap().into(),
            other => panic!("{action:?} was not refused: {other:?}"),
        }
    }

    #[track_caller]
    pub fn forbids(&self, action: &Action) -> String {
        self.forbids_as(self.asked(), action)
    }

    /// The first figures in a square that have these marks: `"2M b3"`.
    pub fn who(&self, marks_and_square: &str) -> Vec<FigureId> {
        let (marks, at) = marks_and_square.split_once(' ').unwrap();
        let mut found = Vec::new();
        for mark in spelt_out(marks).chars() {
            let mut figures = self.position().figures().iter().zip((0..).map(FigureId));
            let (_, id) = figures
                .find(|(figure, id)| figure.at == square(at) && mark_of(figure) == Some(mark) && !found.contains(id))
                .unwrap();
            found.push(id);
        }
        found
    }

    pub fn one(&self, mark_and_square: &str) -> FigureId {
        self.who(mark_and_square)[0]
    }

    fn move_of(&self, who: &str, to: &str) -> Action {
        Action::Move { figures: self.who(who), to: square(to) }
    }

    #[track_caller]
    pub fn walk(self, who: &str, to: &str) -> Self {
        let action = self.move_of(who, to);
        self.act(&action)
    }

    #[track_caller]
    pub fn forbids_walk(&self, who: &str, to: &str) -> String {
        self.forbids(&self.move_of(who, to))
    }

    /// Plays a round of the duel.
    pub fn round(self, prince: Option<Sign>, king: Option<Sign>) -> Self {
        self.act_as(Side::Toys.roles(), &Action::Sign { sign: prince })
            .act_as(Side::Mice.roles(), &Action::Sign { sign: king })
    }

    /// Plays bouts in each of which a side shows one sign three times.
    pub fn bouts(self, toys: &[Option<Sign>], mice: &[Option<Sign>]) -> Self {
        let signs = |signs: &[Option<Sign>]| Action::Signs { bouts: signs.iter().map(|&sign| [sign; 3]).collect() };
        self.act_as(Side::Toys.roles(), &signs(toys)).act_as(Side::Mice.roles(), &signs(mice))
    }

    /// Checks what stands in some squares: `"a1=2SM b2=. kitchen=K"`.
    #[track_caller]
    pub fn has(self, expected: &str) -> Self {
        let sorted = |mut marks: Vec<char>| {
            marks.sort_unstable();
            String::from_iter(marks)
        };
        for (at, word) in expected.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            let there = self.position().figures().iter().filter(|figure| figure.at == square(at)).filter_map(mark_of);
            let cannon = self.affairs().cannon.filter(|cannon| cannon.at == square(at)).map(|_| 'G');
            assert_eq!(
                sorted(there.chain(cannon).collect()),
                sorted(spelt_out(word).replace('.', "").chars().collect()),
                "on {at}"
            );
        }
        self
    }

    /// Checks who is asked, and in which step.
    #[track_caller]
    pub fn asks(self, parts: &[Part], step: Step) -> Self {
        assert_eq!(
            (Part::among(self.affairs().waiting).collect::<Vec<_>>().as_slice(), self.affairs().step),
            (parts, step)
        );
        self
    }

    #[track_caller]
    pub fn clara_is(self, liberty: Liberty) -> Self {
        assert_eq!(self.affairs().clara, liberty);
        self
    }
}
