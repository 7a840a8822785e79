//! What a study counts in one battle: how often each rule fires, and where things happen.

use std::array::from_fn;

use parlour_core::{Audience, Sink};

use crate::v2::{
    Battle, Cause, Condition, Defence, Detail, Event, Fate, FigureId, Finale, Gait, Layout, News, Part, Position,
    Prize, Side, Square,
};

/// Declares the things that are counted, each with its id, its rule and its words.
macro_rules! counted {
    ($($name:ident $id:literal $rule:literal $words:literal,)+) => {
        #[derive(Clone, Copy)]
        enum Counted { $($name,)+ }
        const COUNTED: &[(Counted, [&str; 3])] = &[$((Counted::$name, [$id, $rule, $words]),)+];
    };
}

counted! {
    BoxOpened "box-opened" "N6" "the box opens",
    CannonHauled "cannon-hauled" "N14" "the cannon is hauled",
    Shot "shot" "N15" "the cannon fires",
    OnTarget "on-target" "N16" "the cheese lands on target",
    CheeseStuns "cheese-stuns" "N17" "{mice} stunned by cheese",
    Carried "carried" "N18" "stunned {mice} carried a square",
    Feasts "feasts" "N19" "{mice} stopping to feast",
    Scolded "scolded" "N19" "{mice} called from a feast",
    CannonCaptured "cannon-captured" "N20" "the cannon is captured",
    CannonRetaken "cannon-retaken" "N20" "the cannon is won back",
    Captured "captured" "N21" "{clara} is captured",
    Dragged "dragged" "N22" "{clara} is dragged a square",
    Escaped "escaped" "N23" "{clara} escapes",
    Defence "defence" "N25" "a figure throws for its defence",
    Outnumbered "outnumbered" "N25" "a figure defends against several",
    Falls "falls" "N25" "{soldiers} felled",
    Stunned "stunned" "N25" "a fight stuns a figure",
    Bout "bout" "N26" "a bout of signs is played",
    Retires "retires" "N27" "a figure must retire",
    Flees "flees" "N27" "a figure flees from a fight",
    Duel "duel" "N28" "{prince} and {king} duel",
    Mercy "mercy" "N30" "{prince} is at {king}'s mercy",
    Rescued "rescued" "N30" "the {soldiers} save {prince}",
    Shoe "shoe" "N30" "{clara} throws a shoe",
    ShoeHits "shoe-hits" "N30" "the shoe hits",
    Slain "slain" "N30" "{prince} dies, or is broken",
    HelpedUp "helped-up" "N32" "a figure is helped up",
    Roused "roused" "N33" "{mice} roused",
    Rallied "rallied" "N33" "{mice} rallied",
    Edge "edge" "N38" "cover, a strike or a shot changes a die",
    PickedUp "picked-up" "N40" "a thing is picked up",
    Dropped "dropped" "N40" "a thing is dropped",
    Arrived "arrived" "N41" "figures arriving",
}

impl Counted {
    /// Whether a battle has the cast and stage for it.
    fn is_part_of(self, opening: &Position) -> bool {
        let (script, has_cannon) = (opening.script(), opening.affairs.cannon.is_some());
        match self {
            Self::Edge => !opening.is_plain(),
            Self::PickedUp | Self::Dropped => !script.things.is_empty(),
            Self::Arrived => !script.arrivals.is_empty(),
            _ if opening.is_plain() => true,
            Self::BoxOpened => !opening.affairs.box_open,
            Self::CannonHauled | Self::Shot | Self::OnTarget | Self::CheeseStuns | Self::Feasts => has_cannon,
            Self::CannonCaptured | Self::CannonRetaken => has_cannon,
            Self::Scolded => has_cannon && script.has(Part::King),
            Self::Captured | Self::Dragged | Self::Escaped => script.has(Part::Clara),
            Self::Duel | Self::Mercy | Self::Rescued | Self::Slain => {
                script.has(Part::Prince) && script.has(Part::King)
            }
            Self::Shoe | Self::ShoeHits => script.absent.is_empty(),
            Self::HelpedUp => script.has(Part::Clara) || script.has(Part::Prince),
            Self::Roused | Self::Rallied => script.has(Part::King),
            _ => true,
        }
    }

    /// Those that a battle's study lists, in order.
    fn listed(opening: &Position) -> impl Iterator<Item = (Self, [&'static str; 3])> {
        COUNTED.iter().copied().filter(|(what, _)| what.is_part_of(opening))
    }
}

/// The maps that are kept. The first two are in the order of [`Side`].
const MAPS: [[&str; 2]; 5] = [
    ["toys", "where the {toys} step"],
    ["mice", "where the {mice} step"],
    ["fights", "where fights break out"],
    ["cheese", "where the cheese lands"],
    ["captures", "where {clara} is captured"],
];
const FIGHTS: usize = 2;
const CHEESE: usize = 3;
const CAPTURES: usize = 4;

/// The counts of one battle. Hand it to [`Battle::play`] as the sink.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally<'a> {
    opening: &'a Position,
    /// The place in `fired` of each of [`COUNTED`] that this battle has. The scenario's goals come last.
    places: [Option<usize>; COUNTED.len()],
    /// The place in `heat` of each of [`MAPS`] that is kept.
    map_places: [Option<usize>; MAPS.len()],
    /// How often each of [`Tally::rules`] fired.
    pub fired: Vec<u32>,
    /// A count for each square of each of [`Tally::maps`]: map by map, and row by row from a1.
    pub heat: Vec<u32>,
    /// The side that chance sent first in the opening turn, in the sequences where it does (N8, N9).
    pub first: Option<Side>,
}

impl<'a> Tally<'a> {
    /// Nothing counted yet.
    pub fn new(battle: &'a Battle) -> Self {
        let opening = &battle.opening;
        let listed: Vec<_> = Counted::listed(opening).map(|(what, _)| what as usize).collect();
        let maps: Vec<_> = Self::kept_maps(opening).collect();
        let layout = opening.floor.layout();
        Self {
            opening,
            places: from_fn(|what| listed.binary_search(&what).ok()),
            map_places: from_fn(|map| maps.binary_search(&map).ok()),
            fired: vec![0; listed.len() + opening.script().goals.len()],
            heat: vec![0; maps.len() * usize::from(layout.width) * usize::from(layout.height)],
            first: None,
        }
    }

    /// The id, rule and words of each thing that is counted: the rules that this battle has, and then its goals.
    pub fn rules(battle: &Battle) -> Vec<(String, &'static str, String)> {
        let names = &battle.names;
        let rules = Counted::listed(&battle.opening).map(|(_, [id, rule, words])| (id.into(), rule, names.say(words)));
        let goals = battle.opening.script().goals.iter().zip(1..).map(|(goal, number)| {
            let prize = if goal.prize == Prize::Star { "a star for" } else { "done by" };
            let whose = names.say(&format!("{prize} {}", goal.side.key()));
            (format!("goal-{number}"), "N42", format!("{whose}: {}", goal.text))
        });
        rules.chain(goals).collect()
    }

    /// The id and words of each map.
    pub fn maps(battle: &Battle) -> impl Iterator<Item = (&'static str, String)> {
        Self::kept_maps(&battle.opening).map(|map| (MAPS[map][0], battle.names.say(MAPS[map][1])))
    }

    /// The maps that a battle has the cast for, by their places in [`MAPS`].
    fn kept_maps(opening: &Position) -> impl Iterator<Item = usize> {
        (0..MAPS.len()).filter(|&map| match map {
            CHEESE => Counted::Shot.is_part_of(opening),
            CAPTURES => Counted::Captured.is_part_of(opening),
            _ => true,
        })
    }

    /// An ending in a few words.
    pub fn ending(battle: &Battle, finale: Finale) -> String {
        let no_clara = !battle.opening.script().has(Part::Clara);
        battle.names.say(match finale {
            Finale::CarriedOff => "{clara} is carried off",
            Finale::KingBeaten => "{king} loses the duel",
            Finale::DrivenOff => "the {mice} are driven off",
            Finale::Dawn if no_clara => "dawn comes",
            Finale::Stalemate if no_clara => "nobody can move",
            Finale::Dawn => "{clara} is free at dawn",
            Finale::Stalemate => "{clara} is still held after dawn",
            Finale::Resigned => "a side resigns",
            Finale::Goal => "a side meets its goal",
        })
    }

    /// The board that the maps are of, before any present is scattered.
    pub fn layout(&self) -> &'a Layout {
        self.opening.floor.layout()
    }

    fn count(&mut self, what: Counted, times: usize) {
        if let Some(place) = self.places[what as usize] {
            self.fired[place] = self.fired[place].saturating_add(times as u32);
        }
    }

    fn mark(&mut self, map: usize, square: Square) {
        let Some((column, row)) = square.column_and_row() else { return };
        let Some(map) = self.map_places[map] else { return };
        let (width, height) = (usize::from(self.layout().width), usize::from(self.layout().height));
        self.heat[(map * height + usize::from(row)) * width + usize::from(column)] += 1;
    }

    fn defence(&mut self, defence: &Defence) {
        self.count(Counted::Defence, 1);
        self.count(Counted::Outnumbered, usize::from(defence.dice.len() > 1));
        self.count(Counted::Edge, defence.dice.iter().filter(|die| die.edge != 0).count());
        self.count(Counted::Retires, usize::from(defence.fate == Fate::Retires));
    }

    fn became(&mut self, figures: &[FigureId], condition: Condition, cause: Cause) {
        let what = match (cause, condition) {
            (Cause::Combat, Condition::Fallen) => Counted::Falls,
            (Cause::Combat, Condition::Stunned) => Counted::Stunned,
            (Cause::Combat, Condition::Fleeing) => Counted::Flees,
            (Cause::NoMercy, _) => Counted::Slain,
            (Cause::Clara | Cause::Prince, _) => Counted::HelpedUp,
            (Cause::Roused, _) => Counted::Roused,
            (Cause::Rallied, _) => Counted::Rallied,
            (Cause::Scolded, _) => Counted::Scolded,
            _ => return,
        };
        self.count(what, figures.len());
    }

    fn hear(&mut self, detail: &Detail) {
        match *detail {
            Detail::DieOff { first, .. } => self.first = self.first.or(first),
            Detail::Card { card } => self.first = self.first.or(Some(Part::side(card))),
            Detail::Moved { how, ref arrows, .. } => {
                for arrow in arrows {
                    self.mark(self.opening[arrow.figure].part.side() as usize, arrow.to);
                }
                match how {
                    Gait::Haul => self.count(Counted::CannonHauled, 1),
                    Gait::Drag => self.count(Counted::Dragged, 1),
                    Gait::Carry => self.count(Counted::Carried, 1),
                    _ => {}
                }
            }
            Detail::Became { ref figures, condition, cause } => self.became(figures, condition, cause),
            Detail::BoxOpened { .. } => self.count(Counted::BoxOpened, 1),
            Detail::Shot(ref shot) => {
                self.count(Counted::Shot, 1);
                self.count(Counted::OnTarget, usize::from(shot.landing == Some(shot.target)));
                self.count(Counted::CheeseStuns, shot.stunned.len());
                self.count(Counted::Feasts, shot.feasts.iter().map(|feast| feast.mice.len()).sum());
                shot.landing.into_iter().for_each(|square| self.mark(CHEESE, square));
            }
            Detail::Fight { square, ref defences } => {
                defences.iter().for_each(|defence| self.defence(defence));
                self.mark(FIGHTS, square);
            }
            Detail::Bouts { square, ref bouts } => {
                self.count(Counted::Bout, bouts.len());
                self.mark(FIGHTS, square);
            }
            Detail::DuelEnds { .. } => self.count(Counted::Duel, 1),
            Detail::Mercy => self.count(Counted::Mercy, 1),
            Detail::Shoe { hit, .. } => {
                self.count(Counted::Shoe, 1);
                self.count(Counted::ShoeHits, usize::from(hit));
            }
            Detail::Rescue { saved } => self.count(Counted::Rescued, usize::from(saved)),
            Detail::Captured { square } => {
                self.count(Counted::Captured, 1);
                self.mark(CAPTURES, square);
            }
            Detail::Escaped => self.count(Counted::Escaped, 1),
            Detail::CannonTaken { by: Side::Mice } => self.count(Counted::CannonCaptured, 1),
            Detail::CannonTaken { by: Side::Toys } => self.count(Counted::CannonRetaken, 1),
            Detail::News { news: News::PickedUp { .. } } => self.count(Counted::PickedUp, 1),
            Detail::News { news: News::Dropped { .. } } => self.count(Counted::Dropped, 1),
            Detail::News { news: News::Arrived { ref figures, .. } } => self.count(Counted::Arrived, figures.len()),
            Detail::News { news: News::Met { goal } } => {
                let first_goal = self.places.iter().flatten().count();
                self.fired.get_mut(first_goal + goal).into_iter().for_each(|met| *met += 1);
            }
            _ => {}
        }
    }
}

impl Sink<Event> for Tally<'_> {
    fn emit(&mut self, _: Audience, event: Event) {
        if let Event::Told(detail) = event {
            self.hear(&detail);
        }
    }
}
