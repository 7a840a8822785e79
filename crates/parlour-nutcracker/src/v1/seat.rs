//! Today's seat, behind the first release's types.

use parlour_core::{
    Advice, Knowledge, Line, PlayerRng, Refusal, Status,
    frozen::{Narrow, Widen},
    keep_changed,
};

use super::{Action, Battle, Detail, Event, FigureView, Position, Preview, View, position::Mirrored};
use crate::v2;

/// What a seat knows: all that is on the table, and its own signs.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat(pub(super) Mirrored<v2::Seat>);

impl Seat {
    /// What everyone sees.
    pub fn position(&self) -> &Position {
        self.0.position(v2::Seat::position)
    }

    /// As [`v2::Seat::forecast`].
    pub fn forecast(&self, action: &Action) -> Result<Preview, Refusal> {
        self.0.today().forecast(&action.widen())
    }
}

impl Knowledge for Seat {
    type Game = Battle;
    type View = View;
    type Detail = Detail;
    type Preview = Preview;
    type Shown = Vec<FigureView>;

    fn hear(&mut self, events: &[&Event]) -> Vec<Line<Detail>> {
        let events: Vec<v2::Event> = events.iter().map(|&event| event.widen()).collect();
        self.0.change().hear(&events.iter().collect::<Vec<_>>()).into_iter().filter_map(Line::narrow).collect()
    }

    fn view(&self) -> View {
        View::narrow(self.0.today().view()).expect("its ending and offers are options")
    }

    fn abridge(view: &mut View, shown: &mut Vec<FigureView>) -> Vec<&'static str> {
        if keep_changed(&mut view.figures, shown, |a, b| a.id == b.id) { vec!["figures"] } else { Vec::new() }
    }

    fn status(&self) -> Status {
        self.0.today().status()
    }

    /// Advice names a cannon only where there are several, which [`Battle`] refuses.
    fn advise(&self, level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        Advice::narrow(self.0.today().advise(level, rng)?)
    }

    fn forfeit(&self) -> Option<Action> {
        Action::narrow(self.0.today().forfeit()?)
    }

    fn preview(&self, action: &Action) -> Result<Option<Preview>, Refusal> {
        self.forecast(action).map(Some)
    }
}
