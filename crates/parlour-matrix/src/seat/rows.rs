//! The lists in a view that grow with the game, an item at a time. `stale.rs` says which items to look at again.

use parlour_core::{
    Sorting,
    table::{Json, Row, RowChange},
};
use serde::Serialize;

use super::stale::Stale;
use crate::v2::world::{Deal, Key, Kind, Mind};

const TREASURES: &str = "/treasures";
const CRIMES: &str = "/crimes";
const EVIDENCE: &str = "/evidence";
const DEALS: &str = "/deals";
const ARGUMENTS: &str = "/arguments";
const FACTS: &str = "/facts";
const REVEAL: &str = "/may/reveal";
const OWN_SECRETS: &str = "/dossier/secrets";
const LEARNED: &str = "/dossier/learned";
const READERS: &str = "/desk/readers";

/// The lists that are in order of a card's key, and those in order of an argument's number.
const BY_CARD: [&str; 3] = [TREASURES, CRIMES, EVIDENCE];
const BY_NUMBER: [&str; 6] = [ARGUMENTS, FACTS, REVEAL, OWN_SECRETS, LEARNED, READERS];

/// A deal's place among the deals. The low bits are its id.
fn deal_key(deal: &Deal) -> u128 {
    let fields = [(deal.since, 32), (deal.id.0.0.into(), 8), (deal.id.1.0.into(), 8), (deal.id.2, 32)];
    fields.into_iter().fold(deal.turn.into(), |key: u128, (field, bits)| key << bits | u128::from(field))
}

/// The rows that these could have, in order.
fn candidates<'a>(
    cards: impl Iterator<Item = Key>,
    numbers: impl Iterator<Item = u32>,
    deals: impl Iterator<Item = &'a Deal>,
) -> Vec<Row> {
    let cards = cards.flat_map(|key| BY_CARD.map(|list| Row::new(list, key.0.into())));
    let numbers = numbers.flat_map(|number| BY_NUMBER.map(|list| Row::new(list, number.into())));
    let mut rows: Vec<Row> = cards.chain(numbers).chain(deals.map(|deal| Row::new(DEALS, deal_key(deal)))).collect();
    rows.order();
    rows.dedup();
    rows
}

fn written<T: Serialize>(items: impl IntoIterator<Item = T>) -> Vec<Json> {
    items.into_iter().filter_map(|item| serde_json::value::to_raw_value(&item).ok()).collect()
}

impl Mind<'_> {
    fn deal_at(&self, key: u128) -> Option<&Deal> {
        self.dealings().deals.iter().find(|deal| deal_key(deal) == key)
    }

    /// How many items the view has in a row.
    fn count(&self, row: Row) -> usize {
        let (number, card) = (row.key as u32, Key(row.key as u32));
        let in_play = || self.board.kind(card).filter(|_| !self.board.removed(card));
        usize::from(match row.list {
            TREASURES => in_play().is_some_and(Kind::is_treasure),
            CRIMES => in_play() == Some(Kind::Crime),
            EVIDENCE => in_play() == Some(Kind::Evidence),
            DEALS => self.deal_at(row.key).is_some(),
            ARGUMENTS => return self.common.docket(number).map_or(0, |_| self.parts(number).len().max(1)),
            FACTS => self.fact_view(number).is_some(),
            REVEAL => self.offers_to_reveal(number),
            OWN_SECRETS => self.in_dossier(number) == Some(true),
            LEARNED => self.in_dossier(number) == Some(false),
            _ => self.readers_view(number).is_some(),
        })
    }

    fn items(&self, row: Row, linked: bool) -> Vec<Json> {
        let (number, card) = (row.key as u32, Key(row.key as u32));
        match row.list {
            _ if self.count(row) == 0 => Vec::new(),
            TREASURES => written([self.treasure_view(card, linked)]),
            CRIMES | EVIDENCE => written([self.charge(card)]),
            DEALS => written(self.deal_at(row.key).map(|deal| self.deal_view(deal))),
            ARGUMENTS => written(self.argument_views(number)),
            FACTS => written(self.fact_view(number)),
            READERS => written(self.readers_view(number)),
            _ => written([number]),
        }
    }

    /// The row of every item.
    pub fn rows(&self) -> Vec<Row> {
        let (cards, numbers) = (self.board.cards().map(|it| it.0), self.common.dockets.iter().map(|it| it.number));
        let rows = candidates(cards, numbers, self.dealings().deals.iter());
        rows.into_iter().flat_map(|row| std::iter::repeat_n(row, self.count(row))).collect()
    }

    pub fn row_changes(&self, before: &Mind, linked: bool) -> Option<Vec<RowChange>> {
        let Stale { cards, numbers, deals } = Stale::between(before, self)?;
        let rows = candidates(cards.into_iter(), numbers.into_iter(), deals.into_iter()).into_iter();
        Some(rows.map(|row| RowChange::new(row, before.items(row, linked), self.items(row, linked))).collect())
    }
}
