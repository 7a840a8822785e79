//! The battle as a game that a table can host.

use std::sync::Arc;

use parlour_core::{
    AddressedEvent, Audience, Game, RoleCard, Roles, Sink, Stop, Undoability,
    dice::Dice,
    scenario::{About, FileReader, GameEntry, Problem, Setting},
};

use crate::v2::{
    Action, Arrow, BattleFile, CannonMove, Change, Detail, Draft, Event, FigureId, Finale, Level, Names, Part,
    Position, Presents, Prize, Seal, Seat, Settings, State,
    rules::{Referee, Story, retell},
    scenario::presets,
};

/// The battle, for a program that serves several games. Being a static, it has its tables' code built in this crate,
/// which is built for speed.
pub static ENTRY: GameEntry = GameEntry::of::<Battle>();

/// A checked scenario, with its settings.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) title: String,
    pub(crate) blurb: String,
    pub(crate) names: Arc<Names>,
    pub(crate) presents: Presents,
    pub(crate) opening: Position,
}

impl Battle {
    /// The house rules that it is played by.
    pub fn house_rules(&self) -> &Settings {
        self.opening.settings()
    }

    /// What the cast are called.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The ways that it can end.
    pub(crate) fn finales(&self) -> Vec<Finale> {
        let script = self.opening.script();
        let may_be = |finale: &Finale| match finale {
            Finale::CarriedOff | Finale::KingBeaten | Finale::DrivenOff => script.ends_by(*finale),
            Finale::Goal => script.goals.iter().any(|goal| goal.prize == Prize::Win),
            Finale::Dawn | Finale::Stalemate | Finale::Resigned => true,
        };
        Finale::ALL.into_iter().chain([Finale::Goal]).filter(may_be).collect()
    }

    /// Plays the `action` of some roles, or with none begins the battle.
    fn referee<S: Sink<Event>>(
        &self,
        state: &mut State,
        action: Option<(Roles, &Action)>,
        dice: &mut impl Dice,
        events: &mut S,
    ) -> Result<Undoability, Stop> {
        if !S::LISTENS {
            return self.run_rules(state, action, dice, events);
        }
        let mut story = Story::new();
        let played = self.run_rules_heard(state, action, dice, &mut story);
        retell(&mut story, events);
        played
    }

    /// Runs the rules, and ends their story with the resulting values.
    fn run_rules_heard(
        &self,
        state: &mut State,
        action: Option<(Roles, &Action)>,
        mut dice: &mut dyn Dice,
        story: &mut Story,
    ) -> Result<Undoability, Stop> {
        let before = state.clone();
        let undoability = self.run_rules(state, action, &mut dice, story)?;
        emit_change(&before, state, story);
        Ok(undoability)
    }

    fn run_rules(
        &self,
        state: &mut State,
        action: Option<(Roles, &Action)>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Result<Undoability, Stop> {
        let mut referee = Referee::new(&mut state.position, &self.names, dice, events);
        referee.seals = std::mem::take(&mut state.seals);
        match action {
            Some((roles, action)) => referee.perform(roles, action)?,
            None => referee.begin(&self.presents)?,
        }
        state.seals = referee.seals;
        Ok(match referee.position.affairs.ending {
            Some(_) => Undoability::Final("The battle is over."),
            None if referee.signs_shown => Undoability::Final("The signs have been shown."),
            None => Undoability::Undoable,
        })
    }
}

/// Emits the events that fold `from` into `to`. Signs go to the part that chose them and no other.
fn emit_change(from: &State, to: &State, events: &mut impl Sink<Event>) {
    events.emit(Audience::All, Event::Changed(from.position.change_to(&to.position)));
    for part in Part::ALL {
        let [was, is] = [from, to].map(|state| state.seals.iter().find(|seal| seal.part == part));
        if was != is {
            events.emit(Audience::Only(part.roles()), is.cloned().map_or(Event::Unsealed(part), Event::Sealed));
        }
    }
}

impl Game for Battle {
    const NAME: &'static str = "nutcracker";
    const ROLES_CHANGE: bool = false;
    const RULEBOOK: &'static str = include_str!("../RULEBOOK.md");
    const SCENARIOS: &'static [(&'static str, &'static str)] = &[
        ("nutcracker", include_str!("../scenarios/nutcracker.toml")),
        ("attic", include_str!("../scenarios/attic.toml")),
        ("forest", include_str!("../scenarios/forest.toml")),
        ("chapter-1", include_str!("../scenarios/story/chapter-1.toml")),
        ("chapter-2", include_str!("../scenarios/story/chapter-2.toml")),
        ("chapter-3", include_str!("../scenarios/story/chapter-3.toml")),
        ("chapter-4", include_str!("../scenarios/story/chapter-4.toml")),
        ("chapter-5", include_str!("../scenarios/story/chapter-5.toml")),
        ("chapter-6", include_str!("../scenarios/story/chapter-6.toml")),
        ("chapter-7", include_str!("../scenarios/story/chapter-7.toml")),
        ("chapter-8", include_str!("../scenarios/story/chapter-8.toml")),
        ("chapter-9", include_str!("../scenarios/story/chapter-9.toml")),
        ("chapter-10", include_str!("../scenarios/story/chapter-10.toml")),
    ];

    type Draft = Draft;
    type State = State;
    type Keepsake = (Change, Vec<Seal>);
    type Action = Action;
    type Event = Event;
    type Knowledge = Seat;

    fn settings() -> Vec<Setting> {
        Settings::described()
    }

    fn check(draft: Draft, players: &[String]) -> Result<Self, Vec<Problem>> {
        BattleFile::from(draft).check(players)
    }

    fn reader() -> FileReader<Self> {
        FileReader::of(BattleFile::check)
    }

    fn about(&self) -> About {
        let levels = Level::ALL.map(Level::choice).into();
        // The presets were weighed for a battle over Clara.
        let presets = if self.opening.script().has(Part::Clara) { presets() } else { Vec::new() };
        About { title: self.title.clone(), blurb: self.blurb.clone(), players: None, levels, presets }
    }

    fn unused_settings(&self) -> Vec<&'static str> {
        let lacks = |part| !self.opening.script().has(part);
        let wants: [(bool, &[&str]); 3] = [
            (lacks(Part::Prince) || lacks(Part::King), &["duel", "unsaved_prince"]),
            (self.opening.cannons().next().is_none(), &["cannon_range", "cheeses", "scatter"]),
            (lacks(Part::Clara) && lacks(Part::Prince), &["help_up"]),
        ];
        wants.into_iter().filter(|&(is_lacking, _)| is_lacking).flat_map(|(_, names)| names).copied().collect()
    }

    fn opening(&self) -> State {
        State { position: self.opening.clone(), seals: Vec::new() }
    }

    fn roles(&self, _: &State) -> Vec<RoleCard> {
        let card = |part: Part| {
            let side = part.side().id();
            RoleCard {
                id: part.id().into(),
                title: self.names.say(part.key()),
                seat: side.into(),
                team: side.into(),
                referee: false,
            }
        };
        Part::ALL.map(card).into()
    }

    fn begin(&self, state: &mut State, dice: &mut impl Dice, events: &mut impl Sink<Event>) -> Result<(), Stop> {
        self.referee(state, None, dice, events).map(drop)
    }

    fn act(
        &self,
        state: &mut State,
        roles: Roles,
        action: &Action,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Result<Undoability, Stop> {
        self.referee(state, Some((roles, action)), dice, events)
    }

    fn fold(&self, state: &mut State, happening: &AddressedEvent<Event>) {
        state.fold(&happening.event);
    }

    fn knowledge(&self, state: &State, roles: Roles) -> Seat {
        let seals = state.seals.iter().filter(|seal| roles.contains(seal.part.role())).cloned().collect();
        Seat::new(Arc::clone(&self.names), roles, State { position: state.position.clone(), seals })
    }

    fn is_aside(action: &Action) -> bool {
        matches!(action, Action::Resign {})
    }

    fn keepsake(&self, state: &State) -> Self::Keepsake {
        (state.position.way_back(), state.seals.clone())
    }

    fn undo(&self, now: &State, (way_back, seals): &Self::Keepsake, events: &mut impl Sink<Event>) {
        let mut before = State { position: now.position.clone(), seals: seals.clone() };
        before.position.apply(way_back);
        let (mut arrows, mut conditions) = (Vec::new(), Vec::new());
        let pairs = now.position.figures().iter().zip(before.position.figures());
        for (figure, (is, was)) in (0..).map(FigureId).zip(pairs) {
            arrows.extend((is.at != was.at).then_some(Arrow { figure, from: is.at, to: was.at }));
            conditions.extend((is.condition != was.condition).then_some((figure, was.condition)));
        }
        let mut cannons = now.position.cannons().zip(before.position.cannons());
        let moved = cannons.find(|(is, was)| (is.at, is.facing) != (was.at, was.facing));
        let cannon = moved.map(|(is, was)| CannonMove { from: is.at, to: was.at, facing: was.facing });
        events.emit(Audience::All, Event::Told(Detail::Undone { arrows, conditions, cannon }));
        emit_change(now, &before, events);
    }
}
