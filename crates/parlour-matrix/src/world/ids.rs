//! The ids of cards that were added in play.

use serde::{Deserialize, Serialize};

use super::{Change, Key, Kind};
use crate::v2::{
    ledger::{Filed, Ledger, Mark, heading},
    scenario::{PublicScenario, numbered_id, slug},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Ids {
    named: Ledger<(Key, String)>,
    /// Up to what number the ids of crimes, and of evidence, are known to be taken.
    #[serde(skip)]
    taken: [u32; 2],
}

impl Filed for (Key, String) {
    fn key(&self) -> u128 {
        self.0.0.into()
    }

    fn marks(&self) -> Vec<Mark> {
        vec![(0, heading(&self.1), self.0.0.into())]
    }
}

impl Ids {
    pub fn id(&self, key: Key) -> Option<&String> {
        self.named.get(key.0).map(|it| &it.1)
    }

    pub fn key(&self, id: &str) -> Option<Key> {
        let alike = self.named.marked((0, heading(id), 0)).filter_map(|key| self.named.get(key));
        alike.filter(|it| it.1 == id).map(|it| it.0).next()
    }

    /// The cards whose ids differ.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Key> {
        self.named.changes(&other.named).map(|it| it.0)
    }

    /// Gives a card that a change brings in the first free id that begins with `mark`.
    pub fn name(&mut self, book: &PublicScenario, mark: &str, change: &Change) {
        let Change::Card(key, card) = change else { return };
        if book.extra(*key).is_some() || self.id(*key).is_some() {
            return;
        }
        let (stem, series) = match card.kind {
            Kind::Crime => (format!("{mark}crime"), Some(0)),
            Kind::Evidence => (format!("{mark}evidence"), Some(1)),
            _ => (format!("{mark}{}", slug(&card.name)), None),
        };
        let free = |id: &str| self.key(id).is_none() && book.extras.iter().all(|extra| extra.id != id);
        let mut ids = (series.map_or(0, |it| self.taken[it]) + 1..).map(|n| (n, numbered_id(&stem, n)));
        let Some((n, id)) = ids.find(|it| free(&it.1)) else { return };
        series.into_iter().for_each(|it| self.taken[it] = n);
        self.named.put((*key, id));
    }
}

impl PartialEq for Ids {
    fn eq(&self, other: &Self) -> bool {
        self.named == other.named
    }
}

impl FromIterator<(Key, String)> for Ids {
    fn from_iter<I: IntoIterator<Item = (Key, String)>>(ids: I) -> Self {
        Self { named: ids.into_iter().collect(), taken: [0; 2] }
    }
}
