//! An onlooker's view, cut down to what a model needs and to a size that a small one can take.

use parlour_core::Sorting;
use serde_json::{Value, json};

use super::Onlooker;
use crate::v2::{
    grammar::clipped,
    wire::{ArgumentId, ArgumentView, CardView, Charge, View, Who},
};

/// The bytes that the cast may take, and that each other list may.
const CAST: usize = 8000;
const LIST: usize = 3000;
/// The characters kept of a description, or of an argument other than the one in hand.
const GIST: usize = 300;

/// An object less the fields that say nothing.
fn lean(mut object: Value) -> Value {
    let blank = [Value::Null, json!(false), json!(""), json!([])];
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !blank.contains(value)));
    object
}

/// The first entries, up to `room` bytes of them.
fn within(mut room: usize, entries: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let fits = |entry: &Value| room.checked_sub(entry.to_string().len()).inspect(|left| room = *left).is_some();
    entries.into_iter().map(lean).take_while(fits).collect()
}

pub(super) struct Briefing {
    pub view: View,
}

impl Briefing {
    pub fn of(onlooker: &Onlooker) -> Self {
        Self { view: onlooker.mind().view() }
    }

    pub fn person(&self, who: Who) -> &str {
        self.view.players.iter().find(|player| player.id == who).map_or("the referee", |player| &player.name)
    }

    /// An argument in full.
    pub fn argument(&self, id: ArgumentId) -> Option<Value> {
        let argument = self.view.arguments.iter().find(|it| it.id == id)?;
        let content = argument.content.as_ref()?;
        let cited = self.view.facts.iter().filter(|fact| content.cites.contains(&fact.number));
        let points = content.points.iter().enumerate().map(|(number, point)| {
            let side = if point.pro { "pro" } else { "con" };
            json!({ "number": number, "by": self.person(point.by), side: point.text })
        });
        Some(lean(json!({
            "by": self.person(argument.by),
            "says": content.text,
            "reasons": content.points.is_empty().then_some(&content.reasons),
            "points": within(CAST, points),
            "builds_on": cited.map(|fact| clipped(&fact.text, GIST)).collect::<Vec<_>>(),
            "effects": content.effects.iter().map(|effect| &effect.text).collect::<Vec<_>>(),
        })))
    }

    /// The argument with this number and the last few under it, apart from `except`.
    pub fn thread(&self, number: u32, except: Option<ArgumentId>) -> Vec<Value> {
        let others = self.view.arguments.iter().filter(|it| it.number == number && Some(it.id) != except);
        let mut others: Vec<&ArgumentView> = others.collect();
        others.drain(others.len().min(1)..others.len().saturating_sub(4).max(others.len().min(1)));
        let gist = |it: &ArgumentView| {
            let content = it.content.as_ref()?;
            let (by, says) = (self.person(it.by), clipped(&content.text, GIST));
            Some(lean(json!({ "by": by, "kind": it.kind, "says": says, "result": content.fate })))
        };
        others.into_iter().filter_map(gist).collect()
    }

    /// The material of a question about `task`. If there is no room for every card, those that it names come first.
    pub fn with(&self, task: Value) -> Value {
        let (view, task) = (&self.view, lean(task));
        let wording = task.to_string().to_lowercase();
        let cards = |room, mut cards: Vec<(&CardView, Value)>| {
            cards.order_by_cached_key(|(card, _)| !wording.contains(&card.name.to_lowercase()));
            let entries = cards.into_iter().map(|(card, mut entry)| {
                (entry["id"], entry["name"]) = (json!(card.id), json!(card.name));
                entry["about"] = json!(clipped(&card.description, GIST));
                entry
            });
            within(room, entries)
        };
        let characters = view.characters.iter().filter(|it| !it.standing.removed).map(|it| {
            let entry = json!({
                "traits": it.traits, "motives": it.motives, "can_arrest": it.authority, "admitted_to": it.admitted,
                "place": it.standing.place, "prisoner_of": it.standing.captor, "can_reach": it.access,
                "played_by": it.standing.controller.map(|who| self.person(who)),
            });
            (&it.card, entry)
        });
        let places = view.places.iter().map(|it| (&it.card, json!({ "inside": it.parent, "guarded": it.restricted })));
        let treasures = view
            .treasures
            .iter()
            .map(|it| (&it.card, json!({ "nature": it.nature, "place": it.lies.place, "held_by": it.lies.holders })));
        let tracks = view.tracks.iter().map(|it| {
            let about = clipped(&it.description, GIST);
            json!({ "id": it.id, "name": it.name, "about": about, "value": it.value, "range": [it.min, it.max] })
        });
        let sides = view.sides.iter().map(|it| json!({ "name": it.name, "about": clipped(&it.brief, GIST) }));
        let factions = view.factions.iter().map(|it| {
            let player = it.player.map(|who| self.person(who));
            json!({ "name": it.name, "about": clipped(&it.brief, GIST), "played_by": player })
        });
        let charge = |it: &Charge| json!({ "what": clipped(&it.text, GIST), "against": it.against });
        let facts = view.facts.iter().rev().map(|it| json!({ "turn": it.turn, "what": clipped(&it.text, GIST) }));
        let table = json!({
            "background": format!("{}. {}", view.title, clipped(&view.brief, LIST)),
            "characters": cards(CAST, characters.collect()),
            "places": cards(LIST, places.collect()),
            "treasures": cards(LIST, treasures.collect()),
            "tracks": within(LIST, tracks),
            "sides": within(LIST, sides.chain(factions)),
            "crimes": within(LIST / 2, view.crimes.iter().rev().map(charge)),
            "evidence": within(LIST / 2, view.evidence.iter().rev().map(charge)),
            "facts_latest_first": within(LIST, facts),
            "turn": view.turn,
        });
        json!({ "table": lean(table), "task": task })
    }
}
