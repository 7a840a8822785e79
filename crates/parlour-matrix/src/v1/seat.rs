//! Today's seat, behind the first release's types.

use parlour_core::{
    Advice, Knowledge, Line, PlayerRng, Refusal, Status,
    consult::Question,
    frozen::{Narrow, Widen},
    keep_changed,
};
use serde_json::Value;

use super::{
    Event, Matrix,
    wire::{Action, CharacterView, Detail, PlaceView, Preview, TreasureView, View},
};
use crate::v2;

/// What one seat, or the public, knows of a Matrix Game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat(pub(super) v2::Seat);

/// What one connection has been sent.
#[derive(Debug, Default)]
pub struct Shown {
    picture: bool,
    places: Vec<PlaceView>,
    characters: Vec<CharacterView>,
    treasures: Vec<TreasureView>,
}

impl Knowledge for Seat {
    type Game = Matrix;
    type View = View;
    type Detail = Detail;
    type Preview = Preview;
    type Shown = Shown;

    fn hear(&mut self, events: &[&Event]) -> Vec<Line<Detail>> {
        self.0.hear(events).into_iter().filter_map(Line::narrow).collect()
    }

    fn view(&self) -> View {
        View::narrow(self.0.view()).expect("the game was checked with released settings")
    }

    fn abridge(view: &mut View, shown: &mut Shown) -> Vec<&'static str> {
        let cuts = [
            ("picture", std::mem::replace(&mut shown.picture, true) && view.picture.take().is_some()),
            ("places", keep_changed(&mut view.places, &mut shown.places, |a, b| a.card.id == b.card.id)),
            ("characters", keep_changed(&mut view.characters, &mut shown.characters, |a, b| a.card.id == b.card.id)),
            ("treasures", keep_changed(&mut view.treasures, &mut shown.treasures, |a, b| a.card.id == b.card.id)),
        ];
        cuts.into_iter().filter_map(|(field, cut)| cut.then_some(field)).collect()
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    /// Where a level would bargain or narrate, which these actions cannot say, it follows the hint, which never does.
    fn advise(&self, level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        Advice::narrow(self.0.advise(level, rng)?).or_else(|| Advice::narrow(self.0.advise(None, rng)?))
    }

    fn consult(&self, rng: &mut PlayerRng) -> Option<Question<Action>> {
        let Question { name, instructions, material, schema, audience, reader } = self.0.consult(rng)?;
        let reader = Box::new(move |reply: &Value| Ok(reader(reply)?.into_iter().filter_map(Action::narrow).collect()));
        Some(Question { name, instructions, material, schema, audience, reader })
    }

    fn forfeit(&self) -> Option<Action> {
        Action::narrow(self.0.forfeit()?)
    }

    fn preview(&self, action: &Action) -> Result<Option<Preview>, Refusal> {
        Ok(self.0.preview(&action.widen())?.and_then(Preview::narrow))
    }
}
