//! Cards and the map may carry pictures, so a connection is sent each only when it changes.

use parlour_core::keep_changed;

use crate::v2::wire::{CharacterView, PlaceView, TreasureView, View};

/// What one connection has been sent.
#[derive(Debug, Default)]
pub struct Shown {
    picture: bool,
    geography: bool,
    places: Vec<PlaceView>,
    characters: Vec<CharacterView>,
    treasures: Vec<TreasureView>,
}

impl Shown {
    pub(crate) fn abridge(&mut self, view: &mut View) -> Vec<&'static str> {
        let cuts = [
            ("picture", std::mem::replace(&mut self.picture, true) && view.picture.take().is_some()),
            ("geography", std::mem::replace(&mut self.geography, true) && view.geography.take().is_some()),
            ("places", keep_changed(&mut view.places, &mut self.places, |a, b| a.card.id == b.card.id)),
            ("characters", keep_changed(&mut view.characters, &mut self.characters, |a, b| a.card.id == b.card.id)),
            ("treasures", keep_changed(&mut view.treasures, &mut self.treasures, |a, b| a.card.id == b.card.id)),
        ];
        cuts.into_iter().filter_map(|(field, cut)| cut.then_some(field)).collect()
    }
}
