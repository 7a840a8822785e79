//! N37 to N42: what a scenario file adds, played from its text with scripted dice.

mod faults;
mod goals;
mod ground;
mod routing;
mod stage;

use std::sync::Arc;

use parlour_core::{
    AddressedEvent, Game, Knowledge, Roles, Stop,
    dice::Scripted,
    scenario::{Options, Scenario, load},
};
use parlour_nutcracker::v2::{Action, Battle, Condition, Ending, Event, FigureId, Position, Seat, Side, Square, State};

const END: Action = Action::End {};

/// An empty floor, 7 by 3, with nobody on it and none of the usual ways to win.
const BARE: &str = "game = 'nutcracker'\nformat = 1\ntitle = 'A trial'\nendings = []
    without = ['clara', 'prince', 'king', 'tree', 'door']\nboard = '''\n.......\n.......\n.......'''
    forces = { soldiers = 0, mice = 0, cannon = false }\n";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// [`BARE`] with more keys. `figures` are written `"Hussar a1, mice c2 count=2"`; principals among them take part.
fn file(figures: &str, more: &str) -> String {
    let mut text = BARE.to_owned();
    let entries = figures.split(", ").map(|entry| {
        let words: Vec<&str> = entry.split(' ').collect();
        text = text.replace(&format!("'{}', ", words[0]), "");
        format!("{{ who = '{}', at = '{}', {} }}", words[0], words[1], words[2..].join(", ")).replace(",  }", " }")
    });
    let entries = entries.collect::<Vec<_>>().join(", ");
    format!("{text}figures = [{entries}]\n{more}")
}

#[derive(Clone)]
struct Play {
    scenario: Arc<Scenario<Battle>>,
    state: State,
    /// The lines of the last action.
    log: String,
}

impl Play {
    #[track_caller]
    fn new(figures: &str, more: &str) -> Self {
        Self::of(&file(figures, more))
    }

    #[track_caller]
    fn of(text: &str) -> Self {
        let scenario = load::<Battle>(text, &Options::default()).unwrap();
        let play = Self { state: scenario.game.opening(), scenario, log: String::new() };
        play.run(&[], |battle, state, dice, events| battle.begin(state, dice, events)).unwrap()
    }

    #[track_caller]
    fn run(
        mut self,
        faces: &[u8],
        play: impl FnOnce(&Battle, &mut State, &mut Scripted, &mut Vec<AddressedEvent<Event>>) -> Result<(), Stop>,
    ) -> Result<Self, Stop> {
        let (mut dice, mut events) = (Scripted::new(faces.iter().copied()), Vec::new());
        let mut watcher = self.scenario.game.knowledge(&self.state, Roles::NONE);
        play(&self.scenario.game, &mut self.state, &mut dice, &mut events)?;
        assert_eq!(dice.left(), 0, "some dice were not thrown");
        let public: Vec<_> =
            events.iter().filter(|told| told.audience.includes(Roles::NONE)).map(|told| &told.event).collect();
        self.log = watcher.hear(&public).iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
        Ok(self)
    }

    fn position(&self) -> &Position {
        self.state.position()
    }

    fn asked(&self) -> Side {
        Side::of(self.position().affairs().waiting).expect("somebody is asked")
    }

    fn seat(&self) -> Seat {
        self.scenario.game.knowledge(&self.state, self.asked().roles())
    }

    #[track_caller]
    fn attempt(self, action: &Action, faces: &[u8]) -> Result<Self, Stop> {
        let roles = self.asked().roles();
        self.run(faces, |battle, state, dice, events| battle.act(state, roles, action, dice, events).map(drop))
    }

    /// Plays for the side that is asked, throwing just these faces.
    #[track_caller]
    fn act(self, action: &Action, faces: &[u8]) -> Self {
        self.attempt(action, faces).unwrap()
    }

    #[track_caller]
    fn end(self) -> Self {
        self.act(&END, &[])
    }

    /// The rule that forbids an action.
    #[track_caller]
    fn forbids(&self, action: &Action) -> String {
        match self.clone().attempt(action, &[]).err() {
            Some(Stop::Refused(refusal)) => refusal.rule.unwrap().into(),
            other => panic!("{action:?} was not refused: {other:?}"),
        }
    }

    fn on(&self, at: &str) -> Vec<FigureId> {
        let figures = (0..).map(FigureId).zip(self.position().figures());
        figures
            .filter(|(_, figure)| figure.at == square(at) && figure.condition != Condition::Gone)
            .map(|(id, _)| id)
            .collect()
    }

    /// The move of all in a square who are on the side that is asked.
    fn moving(&self, from: &str, to: &str) -> Action {
        let figures = self.on(from).into_iter().filter(|&id| self.position()[id].part.side() == self.asked()).collect();
        Action::Move { figures, to: square(to) }
    }

    #[track_caller]
    fn walk(self, from: &str, to: &str) -> Self {
        let action = self.moving(from, to);
        self.act(&action, &[])
    }

    /// Where the view says that the stack in a square can go.
    fn reach(&self, from: &str) -> String {
        let stacks = self.seat().view().offers.unwrap().stacks;
        let mut to: Vec<String> = stacks
            .iter()
            .find(|stack| stack.from == square(from))
            .unwrap()
            .to
            .iter()
            .map(|(to, _)| to.to_string())
            .collect();
        to.sort();
        to.join(" ")
    }

    fn condition(&self, at: &str) -> Condition {
        self.position()[self.on(at)[0]].condition
    }

    fn ending(&self) -> Option<Ending> {
        self.position().affairs().ending
    }

    fn winner(&self) -> Option<Side> {
        self.ending()?.winner
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.log.contains(words), "{words:?} is not in:\n{}", self.log);
        self
    }
}
