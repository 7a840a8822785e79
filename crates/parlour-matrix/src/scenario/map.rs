//! Checks a scenario's counters, regions and links (M30).

use parlour_core::Sorting;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Draft,
    cards::Cards,
    names::{Faults, Names},
    place_at,
};
use crate::v2::{
    board::{Card, Change, Key, Pose, STRENGTH_LIMIT, Spot, Token},
    wire::{Geography, LIMITS, LinkKind, LinkView, Position, Region, SYMBOLS, Text},
};

/// A unit or a marker.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CounterDraft {
    /// Its name.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What it is.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// The faction whose colour it wears, and whose player moves it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<String>,
    /// A military symbol by name ("infantry", "frigate") or by its code, or up to three characters.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub symbol: String,
    /// Its strength, from 0 to 999.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<i32>,
    /// Its status: "in port".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub status: String,
    /// The place where it starts; by default the one at its position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// Where it starts, from 0 to 100 across and down the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<[f64; 2]>,
    /// Whether only its faction and the referee know of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// Whether it marks a thing or an event, and is no unit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub marker: bool,
}

/// A link of some kind. It runs both ways, as those in a place's `links` do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LinkDraft {
    /// Its two places.
    pub between: Vec<String>,
    /// What runs there; by default a road.
    #[serde(default)]
    pub kind: LinkKind,
}

/// The most corners of an outline, and characters of a symbol that is lettering.
const CORNERS: usize = 500;
const LETTERS: usize = 3;

/// A symbol as it is kept, or what is wrong with it.
pub(crate) fn check_symbol(written: &str) -> Result<Text, String> {
    let written = written.trim();
    if let Some((name, _)) = SYMBOLS.iter().find(|it| parlour_core::scenario::same_word(it.0, written)) {
        return Ok((*name).into());
    }
    let lettered = written.len() == 15
        && written.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || b"-*".contains(&it));
    let numbered = [20, 30].contains(&written.len()) && written.bytes().all(|it| it.is_ascii_digit());
    if lettered || numbered || written.chars().count() <= LETTERS {
        return Ok(written.into());
    }
    let names: Vec<&str> = SYMBOLS.iter().map(|it| it.0).collect();
    Err(format!("A symbol is up to {LETTERS} characters, a MIL-STD-2525 code, or one of: {}.", names.join(", ")))
}

impl Faults {
    fn position(&mut self, path: String, xy: [f64; 2]) -> Option<Position> {
        Position::try_from(xy).map_err(|message| self.add(path, message)).ok()
    }

    pub(super) fn colour(&mut self, path: String, colour: &Option<String>) -> Option<Text> {
        let digits = colour.as_ref()?.trim().strip_prefix('#').unwrap_or_default();
        if digits.len() != 6 || !digits.bytes().all(|it| it.is_ascii_hexdigit()) {
            self.add(path, "A colour is written like \"#2b5494\".");
        }
        Some(format!("#{digits}").into())
    }
}

impl Cards {
    /// The regions and links, if the scenario has a map that things can be put anywhere on.
    pub(super) fn read_geography(&mut self, draft: &Draft, faults: &mut Faults) -> Option<Geography> {
        let mut geography = Geography::default();
        for (n, place) in draft.places.iter().enumerate() {
            let (at, colour) =
                (format!("places[{n}].outline"), faults.colour(format!("places[{n}].colour"), &place.colour));
            if (3..=CORNERS).contains(&place.outline.len()) {
                let outline: Vec<_> = place.outline.iter().filter_map(|&xy| faults.position(at.clone(), xy)).collect();
                self.extras[n].outline.clone_from(&outline);
                geography.regions.push(Region { place: self.extras[n].id.clone(), outline, colour });
            } else if !place.outline.is_empty() {
                faults.add(at, format!("An outline has 3 to {CORNERS} corners."));
            }
        }
        for (n, link) in draft.links.iter().enumerate() {
            let at = format!("links[{n}].between");
            match faults.find_all(&at, &self.places, &link.between)[..] {
                [a, b] if a != b && link.between.len() == 2 => {
                    for (from, to) in [(a, Self::place(b)), (b, Self::place(a))] {
                        let links = &mut self.extras[from].links;
                        links.extend((!links.contains(&to)).then_some(to));
                    }
                    let between = [a, b].map(|end| self.extras[end].id.clone());
                    geography.links.push(LinkView { between, kind: link.kind });
                }
                ref found if found.len() < link.between.len() => {}
                _ => faults.add(at, "A link is between two different places."),
            }
        }
        let used = draft.picture.is_some() || !draft.counters.is_empty() || geography != Geography::default();
        used.then_some(geography)
    }

    /// The keys of hidden counters come after every other card's, since the public scenario has no entry for them.
    pub(super) fn read_counters(&mut self, draft: &Draft, factions: &Names, faults: &mut Faults) {
        let mut taken: Vec<String> = self.extras.iter().map(|it| it.id.clone()).collect();
        let mut order: Vec<usize> = (0..draft.counters.len()).collect();
        order.order_by_key(|&n| draft.counters[n].hidden);
        self.counters = faults.list("counter", draft.counters.iter().map(|it| (&it.name, &it.id)), &mut taken);
        self.counter_keys = vec![Key(0); order.len()];
        for (key, n) in (self.extras.len() as u32..).map(Key).zip(order) {
            let (counter, at, name) = (&draft.counters[n], format!("counters[{n}]."), self.counters.names[n].clone());
            self.counter_keys[n] = key;
            if self.characters.names.iter().any(|it| parlour_core::scenario::same_word(it, &name)) {
                faults.add(format!("{at}name"), format!("A character is already called \"{name}\"."));
            }
            if counter.strength.is_some_and(|it| !(0..=STRENGTH_LIMIT).contains(&it)) {
                faults.add(format!("{at}strength"), format!("A strength runs from 0 to {STRENGTH_LIMIT}."));
            }
            let token = Token {
                symbol: check_symbol(&counter.symbol)
                    .map_err(|it| faults.add(format!("{at}symbol"), it))
                    .unwrap_or_default(),
                faction: faults.find_optional(format!("{at}faction"), factions, &counter.faction),
                marker: counter.marker,
                strength: counter.strength,
            };
            let position = counter.position.and_then(|xy| faults.position(format!("{at}position"), xy));
            let place = faults.find_optional(format!("{at}place"), &self.places, &counter.place).map(Self::place);
            // A place that lies inside itself has been reported, and cannot be searched outwards.
            let found = || place_at(&self.extras, &self.board, position.filter(|_| faults.0.is_empty())?);
            let spot = place.or_else(found).map_or(Spot::Nowhere, Spot::At);
            let description = faults.text(format!("{at}description"), &counter.description, LIMITS.text);
            let changes = [
                Change::Card(key, Card::counter(name, description, token)),
                Change::At(key, spot, Pose { position, ..Pose::default() }),
                Change::Status(key, faults.text(format!("{at}status"), &counter.status, LIMITS.name)),
            ];
            if counter.hidden {
                self.hidden.extend(changes);
            } else {
                self.extras.push(super::Extra { id: self.counters.ids[n].clone(), ..Default::default() });
                changes.into_iter().for_each(|change| self.board.apply(change));
            }
        }
    }
}
