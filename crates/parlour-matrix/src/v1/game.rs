//! Today's rules, behind the first release's types.

use parlour_core::{
    AddressedEvent, Game, RoleCard, Roles, Sink, Stop, Undoability,
    dice::Dice,
    frozen::Widen,
    scenario::{About, Problem, Setting},
};
use serde::Deserialize;
use serde_json::json;

use super::{
    Event, Seat, State,
    scenario::{Draft, Settings},
    wire::Action,
};
use crate::v2;

/// A Matrix Game: a checked scenario, with its settings and players. It takes only the first release's keys.
#[derive(Debug)]
pub struct Matrix(pub(super) v2::Matrix);

impl Game for Matrix {
    const NAME: &'static str = v2::Matrix::NAME;
    const RULEBOOK: &'static str = v2::Matrix::RULEBOOK;
    const SCENARIOS: &'static [(&'static str, &'static str)] =
        &[("dresden", include_str!("dresden.toml")), ("strait", include_str!("strait.toml"))];
    const DICE: &'static [u32] = &[6, 100];
    const CONSULTS: bool = true;

    type Draft = Draft;
    type State = State;
    type Keepsake = ();
    type Action = Action;
    type Event = Event;
    type Knowledge = Seat;

    fn settings() -> Vec<Setting> {
        let (mut settings, released) = (v2::Matrix::settings(), json!(Settings::default()));
        settings.retain(|setting| released.get(setting.name).is_some());
        for order in settings.iter_mut().filter(|setting| setting.name == "order") {
            order.choices = &order.choices[..2];
        }
        settings
    }

    fn check(draft: Draft, players: &[String]) -> Result<Self, Vec<Problem>> {
        v2::Matrix::check(draft.widen(), players).map(Self)
    }

    fn about(&self) -> About {
        let mut about = self.0.about();
        about.presets.retain(|preset| Settings::deserialize(json!(preset.settings)).is_ok());
        about
    }

    fn opening(&self) -> State {
        self.0.opening()
    }

    fn roles(&self, state: &State) -> Vec<RoleCard> {
        self.0.roles(state)
    }

    fn begin(&self, state: &mut State, dice: &mut impl Dice, events: &mut impl Sink<Event>) -> Result<(), Stop> {
        self.0.begin(state, dice, events)
    }

    fn act(
        &self,
        state: &mut State,
        roles: Roles,
        action: &Action,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Result<Undoability, Stop> {
        self.0.act(state, roles, &action.widen(), dice, events)
    }

    fn fold(&self, state: &mut State, happening: &AddressedEvent<Event>) {
        self.0.fold(state, happening);
    }

    fn knowledge(&self, state: &State, roles: Roles) -> Seat {
        Seat(self.0.knowledge(state, roles))
    }

    fn picture(&self, name: &str) -> Option<&str> {
        self.0.picture(name)
    }

    fn is_aside(action: &Action) -> bool {
        v2::Matrix::is_aside(&action.widen())
    }

    fn goes_stale(aside: &Action) -> bool {
        v2::Matrix::goes_stale(&aside.widen())
    }

    fn keepsake(&self, _: &State) {}
}
