//! Checks what a scenario scores, and the conditions that its goals and injects depend on.

use super::{
    Aim, Condition, ConditionDraft, Draft, Paper, Subject, Track,
    cards::Cards,
    names::{BRIEF_LIMIT, Faults, Names},
};
use crate::v2::{
    board::{Change, Slot},
    grammar::midsentence,
    wire::LIMITS,
};

const POINTS_LIMIT: u32 = 1000;

pub(super) struct Goals<'a> {
    pub cards: &'a Cards,
    pub track_names: &'a Names,
    tracks: &'a [Track],
    /// The faction that alone reads the goal in hand, if it is private.
    reader: Option<usize>,
    /// Whether the condition in hand is an inject's, which only the referee reads.
    pub in_script: bool,
    pub faults: &'a mut Faults,
}

impl<'a> Goals<'a> {
    pub(super) fn new(cards: &'a Cards, track_names: &'a Names, tracks: &'a [Track], faults: &'a mut Faults) -> Self {
        Self { cards, track_names, tracks, reader: None, in_script: false, faults }
    }

    pub(super) fn scoring(&mut self, draft: &Draft, sides: &Names) -> Vec<Aim> {
        let mut aims = Vec::new();
        for (n, line) in draft.scoring.iter().enumerate() {
            let at = format!("scoring[{n}]");
            let side = self.faults.find(format!("{at}.side"), sides, &line.side);
            let otherwise = self.faults.find_optional(format!("{at}.otherwise"), sides, &line.otherwise);
            let points = self.points(&at, line.points);
            if let (Some((when, text)), Some(side)) = (self.condition(&at, &line.when), side) {
                let (id, owner) = (format!("score-{}", n + 1), sides.ids[side].clone());
                let otherwise = otherwise.map(|side| sides.ids[side].clone());
                aims.push(Aim { id, owner, otherwise, text: text.into(), points, when: Some(when) });
            }
        }
        let scorers = draft.scoring.iter().flat_map(|line| [Some(&line.side), line.otherwise.as_ref()]).flatten();
        let scorers: Option<Vec<usize>> = scorers.map(|name| sides.position(name)).collect();
        if let Some(scorers) = scorers.filter(|scorers| !scorers.is_empty()) {
            for (n, name) in sides.names.iter().enumerate().filter(|(n, _)| !scorers.contains(n)) {
                self.faults.add(format!("sides[{n}]"), format!("{name} can never win: no line of scoring names it."));
            }
        }
        aims
    }

    /// Adds the public objectives to `aims`, and returns each faction's private paper.
    pub(super) fn objectives(&mut self, draft: &Draft, factions: &Names, aims: &mut Vec<Aim>) -> Vec<Paper> {
        let mut papers = Vec::new();
        for (n, faction) in draft.factions.iter().enumerate() {
            let (owner, title) = (&factions.ids[n], factions.names[n].clone());
            let text = self.faults.text(format!("factions[{n}].private_brief"), &faction.private_brief, BRIEF_LIMIT);
            let (mut public, mut private) = (Vec::new(), Vec::new());
            for (k, objective) in faction.objectives.iter().enumerate() {
                let at = format!("factions[{n}].objectives[{k}]");
                if objective.text.trim().is_empty() {
                    self.faults.add(format!("{at}.text"), "This may not be empty.");
                }
                self.reader = Some(n).filter(|_| !objective.public);
                // Numbered apart, so that a public id does not count the private ones before it.
                let (list, word) = if objective.public { (&mut public, "aim") } else { (&mut private, "private") };
                list.push(Aim {
                    id: format!("{owner}-{word}-{}", list.len() + 1),
                    owner: owner.clone(),
                    otherwise: None,
                    text: self.faults.text(format!("{at}.text"), &objective.text, LIMITS.line),
                    points: self.points(&at, objective.points),
                    when: objective.when.as_ref().and_then(|when| self.condition(&at, when)).map(|(when, _)| when),
                });
            }
            aims.extend(public);
            papers.push(Paper { of: Subject::Faction(n), title, text, aims: private, track: None });
        }
        papers
    }

    fn points(&mut self, at: &str, points: Option<u32>) -> u32 {
        if points.is_some_and(|points| !(1..=POINTS_LIMIT).contains(&points)) {
            self.faults.add(format!("{at}.points"), format!("Points run from 1 to {POINTS_LIMIT}."));
        }
        points.unwrap_or(1)
    }

    fn lacks(&mut self, at: &str, key: &str, message: &'static str) -> Option<(Condition, String)> {
        self.faults.add(format!("{at}.when.{key}"), message);
        None
    }

    /// A goal shows whether it is met, so only those who know of a hidden thing may have one about it.
    fn keep_secret(&mut self, at: &str, name: &str, owner: Option<usize>) {
        if !self.in_script && (owner.is_none() || owner != self.reader) {
            let message = format!("{name} is secret, so only a private objective of its own faction can depend on it.");
            self.faults.add(format!("{at}.when"), message);
        }
    }

    /// A condition, and the same in words.
    pub(super) fn condition(&mut self, at: &str, when: &ConditionDraft) -> Option<(Condition, String)> {
        let (cards, bounded) = (self.cards, when.at_least.is_some() || when.at_most.is_some());
        match (&when.treasure, &when.character, &when.reaches, &when.track) {
            (Some(name), None, Some(place), None) | (None, Some(name), Some(place), None) if !bounded => {
                let is_treasure = when.treasure.is_some();
                let (field, list) =
                    if is_treasure { ("treasure", &cards.treasures) } else { ("character", &cards.characters) };
                let counter = cards.counters.position(name).filter(|_| !is_treasure && list.position(name).is_none());
                let list = if counter.is_some() { &cards.counters } else { list };
                let n = self.faults.find(format!("{at}.when.{field}"), list, name);
                let place = self.faults.find(format!("{at}.when.reaches"), &cards.places, place)?;
                let card = if is_treasure { cards.treasure(n?) } else { cards.character(n?) };
                let card = counter.map_or(card, |n| cards.counter_keys[n]);
                if let Some(Change::Card(_, hidden)) = cards.hidden.iter().find(|it| it.slot() == Slot::Card(card)) {
                    self.keep_secret(at, &hidden.name, hidden.token.as_ref().and_then(|it| it.faction));
                }
                let text = format!("{} in {}", list.names[n?], midsentence(&cards.places.names[place]));
                Some((Condition::Reaches { card, place: Cards::place(place) }, text))
            }
            (None, None, None, Some(name)) if bounded => {
                let n = self.faults.find(format!("{at}.when.track"), self.track_names, name)?;
                let Track { name, min, max, faction, secret, .. } = &self.tracks[n];
                if *secret {
                    self.keep_secret(at, name, *faction);
                }
                let (at_least, at_most) = (when.at_least.unwrap_or(*min), when.at_most.unwrap_or(*max));
                if at_least.max(*min) > at_most.min(*max) {
                    let message = format!("Nobody can win this: {name} runs from {min} to {max}.");
                    self.faults.add(format!("{at}.when"), message);
                }
                let text = match (when.at_least, when.at_most) {
                    (Some(_), None) => format!("{name} at {at_least} or more"),
                    (None, _) => format!("{name} at {at_most} or less"),
                    _ => format!("{name} from {at_least} to {at_most}"),
                };
                Some((Condition::Track { track: n, at_least, at_most }, text))
            }
            (None, None, None, None) if bounded => self.lacks(at, "track", "Choose the track that this depends on."),
            (None, None, None, Some(_)) => self.lacks(at, "at_least", "Say how high or how low the track must end."),
            (Some(_), None, None, None) | (None, Some(_), None, None) if !bounded => {
                self.lacks(at, "reaches", "Choose the place that must be reached.")
            }
            _ => {
                let message =
                    "Choose a treasure or character and the place that it reaches, or a track and how it must end.";
                self.faults.add(format!("{at}.when"), message);
                None
            }
        }
    }
}
