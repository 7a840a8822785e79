//! Today's rules, behind the first release's types.

use parlour_core::{
    AddressedEvent, Audience, Game, RoleCard, Roles, Sink, Stop, Undoability,
    dice::Dice,
    frozen::{Narrow, Widen},
    scenario::{About, Preset, Problem, Setting},
};
use serde_json::json;

use super::{Action, Change, Draft, Event, Level, Names, Seal, Seat, Settings, State, Summary, position::Mirrored};
use crate::v2;

/// A checked scenario, with its settings. It takes only the first release's keys.
#[derive(Clone, Debug)]
pub struct Battle(pub(super) v2::Battle);

/// Passes on the events that the first release had. The others only tell a story, and change no state.
struct Narrowing<'a, S>(&'a mut S);

impl<S: Sink<Event>> Sink<v2::Event> for Narrowing<'_, S> {
    const LISTENS: bool = S::LISTENS;

    fn emit(&mut self, audience: Audience, event: v2::Event) {
        if let Some(event) = Event::narrow(event) {
            self.0.emit(audience, event);
        }
    }
}

pub(super) fn summary(today: v2::Summary) -> Summary {
    Summary::narrow(today).expect("its ending is an option")
}

/// Today's presets count the cheeses, which these settings cannot.
fn presets() -> Vec<Preset> {
    let signs = "cut-parry-thrust";
    let kind =
        json!({ "cannon_range": 4, "scatter": "line", "help_up": "all", "mouse_three": "flees", "turn_limit": 16 });
    let published = json!({ "combat": signs, "duel": signs, "turn_limit": "none", "cannon_range": 4 });
    let presets = [
        ("The usual battle", "Dice for the fights, hand signs for the duel, and hold out until dawn.", json!({})),
        ("A short game", "An early dawn, and a weak cannon.", json!({ "cannon_range": 1, "turn_limit": 14 })),
        ("Kind to the Toys", "For a young Clara: a better cannon, more help, and an earlier dawn.", kind),
        ("A party of five", "Cards say who goes next, so everyone can have a part.", json!({ "sequence": "cards" })),
        ("As published", "Cut, Parry, Thrust for every fight, and no clock.", published),
    ];
    let presets = presets.map(|(title, blurb, settings)| Preset {
        title: title.into(),
        blurb: blurb.into(),
        settings: settings.as_object().cloned().unwrap_or_default(),
    });
    presets.into()
}

impl Battle {
    /// The house rules that it is played by.
    pub fn house_rules(&self) -> &Settings {
        self.0.house_rules()
    }

    /// What the cast are called.
    pub fn names(&self) -> &Names {
        self.0.names()
    }

    /// As [`v2::Battle::play`].
    pub fn play<S: Sink<Event>>(&self, seed: u64, toys: Level, mice: Level, events: &mut S) -> Result<Summary, Stop> {
        self.0.play(seed, toys, mice, &mut Narrowing(events)).map(summary)
    }
}

impl Game for Battle {
    const NAME: &'static str = v2::Battle::NAME;
    const ROLES_CHANGE: bool = v2::Battle::ROLES_CHANGE;
    const RULEBOOK: &'static str = v2::Battle::RULEBOOK;
    const SCENARIOS: &'static [(&'static str, &'static str)] =
        &[("nutcracker", include_str!("nutcracker.toml")), ("attic", include_str!("attic.toml"))];

    type Draft = Draft;
    type State = State;
    type Keepsake = (Change, Vec<Seal>);
    type Action = Action;
    type Event = Event;
    type Knowledge = Seat;

    fn settings() -> Vec<Setting> {
        let released = json!(Settings::default());
        v2::Battle::settings().into_iter().filter(|setting| released.get(setting.name).is_some()).collect()
    }

    fn check(draft: Draft, players: &[String]) -> Result<Self, Vec<Problem>> {
        let battle = v2::Battle::check(draft, players)?;
        if battle.opening.cannons().count() > 1 {
            return Err(vec![Problem::new("board", "There is only one cannon (G). A `v2::Battle` may have several.")]);
        }
        Ok(Self(battle))
    }

    fn about(&self) -> About {
        About { presets: presets(), ..self.0.about() }
    }

    fn opening(&self) -> State {
        State(Mirrored::new(self.0.opening()))
    }

    fn roles(&self, state: &State) -> Vec<RoleCard> {
        self.0.roles(state.0.today())
    }

    fn begin(&self, state: &mut State, dice: &mut impl Dice, events: &mut impl Sink<Event>) -> Result<(), Stop> {
        self.0.begin(state.0.change(), dice, &mut Narrowing(events))
    }

    fn act(
        &self,
        state: &mut State,
        roles: Roles,
        action: &Action,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Result<Undoability, Stop> {
        self.0.act(state.0.change(), roles, &action.widen(), dice, &mut Narrowing(events))
    }

    fn fold(&self, state: &mut State, happening: &AddressedEvent<Event>) {
        state.0.change().fold(&happening.event.widen());
    }

    fn knowledge(&self, state: &State, roles: Roles) -> Seat {
        Seat(Mirrored::new(self.0.knowledge(state.0.today(), roles)))
    }

    fn is_aside(action: &Action) -> bool {
        v2::Battle::is_aside(&action.widen())
    }

    fn keepsake(&self, state: &State) -> Self::Keepsake {
        self.0.keepsake(state.0.today())
    }

    fn undo(&self, now: &State, before: &Self::Keepsake, events: &mut impl Sink<Event>) {
        self.0.undo(now.0.today(), before, &mut Narrowing(events));
    }
}
