//! The results of one variant, as `--json` prints them and the Lab page draws them.

use std::{cmp::Reverse, collections::BTreeMap};

use parlour_core::{
    Sorting,
    tools::study::{Board, Contender, Shape, UNFINISHED},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{
    design::Variant,
    estimate::Estimate,
    totals::{Score, Totals},
};

/// The results of one variant of a study. Games are numbered from 1, and shares run from 0 to 1.
#[derive(Serialize, JsonSchema, TS)]
pub struct Report {
    /// The scenario's title.
    pub(super) title: String,
    /// The value of every setting.
    #[ts(type = "Record<string, unknown>")]
    pub(super) settings: Map<String, Value>,
    /// The values that a sweep gave this variant.
    #[ts(type = "Record<string, unknown>")]
    pub(super) swept: Map<String, Value>,
    /// The study's seed.
    pub(super) seed: u64,
    /// How many games were played.
    pub games: u64,
    /// Whether that is all that were asked for.
    pub(super) complete: bool,
    /// Each side's wins.
    pub(super) wins: BTreeMap<String, u64>,
    /// The games that nobody won, those given up unfinished among them.
    pub(super) draws: u64,
    /// The mean length of a game.
    pub(super) mean_turns: f64,
    /// How many times a figure changed square, in all the games.
    pub(super) figure_moves: u64,
    /// Each side's results.
    pub(super) sides: Vec<Standing>,
    /// The share of draws.
    pub(super) draw_rate: Estimate,
    /// The endings that occurred, by winner and then commonest first.
    pub(super) endings: Vec<Ending>,
    /// The ids of all the endings that there could be.
    #[serde(skip)]
    pub(super) possible_endings: Vec<&'static str>,
    /// How long the games were.
    pub(super) length: Length,
    /// The id of the side that goes first in every game, if the sequence of play has one.
    pub(super) always_first: Option<String>,
    /// The setting that would leave that to chance.
    #[serde(skip)]
    pub(super) by_chance: &'static str,
    /// How many of the first games `rules`, `maps` and `going_first` are counted from.
    pub(super) tallied: u64,
    /// How often each rule fired.
    pub(super) rules: Vec<Firing>,
    /// The board, if the game has squares.
    pub(super) board: Option<Board>,
    /// Where things happened on it.
    pub(super) maps: Vec<HeatMap>,
}

/// One side's results.
#[derive(Serialize, JsonSchema, TS)]
pub struct Standing {
    #[serde(flatten)]
    pub side: Contender,
    /// How many games it won.
    pub wins: u64,
    /// Their share.
    pub win_rate: Estimate,
    /// That share less the first variant's, compared seed by seed.
    pub change: Option<Estimate>,
    /// What going first is worth to it, where chance decides who does.
    pub going_first: Option<GoingFirst>,
}

/// A side's share of wins, by who opened the game.
#[derive(Serialize, JsonSchema, TS)]
pub struct GoingFirst {
    /// When it did.
    pub first: Estimate,
    /// When another side did.
    pub later: Estimate,
    /// The one less the other.
    pub advantage: Estimate,
}

/// One way that games ended.
#[derive(Serialize, JsonSchema, TS)]
pub struct Ending {
    /// Its name for programs.
    pub id: &'static str,
    /// Its name for people.
    pub label: String,
    /// The winning side's id.
    pub winner: Option<String>,
    /// How many games ended so.
    pub games: u64,
    /// Their share.
    pub rate: Estimate,
    /// The first that did.
    pub example: u64,
}

/// The games' lengths, in turns.
#[derive(Serialize, JsonSchema, TS)]
pub struct Length {
    /// The mean.
    pub mean: Estimate,
    /// The length that half the games do not exceed.
    pub median: u32,
    /// Each length that occurred, shortest first.
    pub counts: Vec<LengthCount>,
}

/// The games of one length.
#[derive(Serialize, JsonSchema, TS)]
pub struct LengthCount {
    /// The length.
    pub turns: u32,
    /// How many.
    pub games: u64,
    /// The first of them.
    pub example: u64,
}

/// How often one rule fired in the tallied games.
#[derive(Serialize, JsonSchema, TS)]
pub struct Firing {
    /// Its name for programs.
    pub id: String,
    /// Its number in the rulebook.
    pub rule: &'static str,
    /// What happens.
    pub label: String,
    /// How many times in all.
    pub times: u64,
    /// How many times in a game, on average.
    pub per_game: f64,
    /// The share of games in which it fired at all.
    pub rate: Estimate,
    /// The first of those.
    pub example: Option<u64>,
}

/// Where one kind of thing happened in the tallied games.
#[derive(Serialize, JsonSchema, TS)]
pub struct HeatMap {
    /// Its name for programs.
    pub id: &'static str,
    /// Its name for people.
    pub label: String,
    /// A count for each square, row by row from a1.
    pub counts: Vec<u64>,
}

impl Report {
    /// `compared` is true of every variant but the first.
    pub(super) fn new(variant: &Variant, totals: &Totals, seed: u64, asked: u64, compared: bool) -> Self {
        let (shape, games) = (variant.subject.shape(), totals.games);
        let standing = |(side, score): (&Contender, &Score)| Standing {
            side: side.clone(),
            wins: score.wins,
            win_rate: Estimate::share(score.wins, games),
            change: compared.then(|| Estimate::change(score.gained, score.lost, games)),
            going_first: going_first(score),
        };
        let sides: Vec<Standing> = shape.sides.iter().zip(&totals.scores).map(standing).collect();
        let draws = games - sides.iter().map(|standing| standing.wins).sum::<u64>();
        let (length, squares) = (length(totals), totals.heat.len() / shape.maps.len().max(1));
        let maps = shape.maps.iter().zip(totals.heat.chunks(squares.max(1)));
        Self {
            title: shape.title.clone(),
            settings: shape.settings.clone(),
            swept: variant.swept.clone(),
            seed,
            games,
            complete: games == asked,
            wins: sides.iter().map(|standing| (standing.side.id.clone(), standing.wins)).collect(),
            draws,
            mean_turns: length.mean.value,
            figure_moves: totals.figure_moves,
            sides,
            draw_rate: Estimate::share(draws, games),
            endings: endings(shape, totals),
            possible_endings: shape.endings.iter().map(|ending| ending.0).chain([UNFINISHED]).collect(),
            length,
            always_first: shape.always_first.map(|(side, _)| shape.sides[side].id.clone()),
            by_chance: shape.always_first.map_or("", |(_, setting)| setting),
            tallied: totals.tallied,
            rules: rules(shape, totals),
            board: shape.board.clone(),
            maps: maps
                .map(|((id, label), counts)| HeatMap { id, label: label.clone(), counts: counts.into() })
                .collect(),
        }
    }
}

fn going_first(score: &Score) -> Option<GoingFirst> {
    let [first, later] =
        [score.first, score.later].map(|(games, wins)| (games > 0).then(|| Estimate::share(wins, games)));
    Some(GoingFirst { first: first?, later: later?, advantage: first?.less(later?) })
}

fn endings(shape: &Shape, totals: &Totals) -> Vec<Ending> {
    let mut kinds: Vec<_> = totals.endings.iter().collect();
    kinds.order_by_key(|((winner, _), kind)| (winner.unwrap_or(usize::MAX), Reverse(kind.games)));
    let label =
        |id| shape.endings.iter().find(|ending| ending.0 == id).map_or("Given up unfinished", |ending| &ending.1);
    let endings = kinds.into_iter().map(|(&(winner, id), kind)| Ending {
        id,
        label: label(id).to_owned(),
        winner: winner.map(|side| shape.sides[side].id.clone()),
        games: kind.games,
        rate: Estimate::share(kind.games, totals.games),
        example: kind.example,
    });
    endings.collect()
}

fn length(totals: &Totals) -> Length {
    let lengths = totals.lengths.iter();
    let mut so_far = 0;
    let middle = lengths.clone().find(|(_, kind)| {
        so_far += kind.games;
        2 * so_far >= totals.games
    });
    Length {
        mean: Estimate::mean(lengths.clone().map(|(&turns, kind)| (turns.into(), kind.games as f64))),
        median: middle.map_or(0, |(&turns, _)| turns),
        counts: lengths.map(|(&turns, kind)| LengthCount { turns, games: kind.games, example: kind.example }).collect(),
    }
}

fn rules(shape: &Shape, totals: &Totals) -> Vec<Firing> {
    let firings = shape.rules.iter().zip(&totals.fired).map(|((id, rule, label), fired)| Firing {
        id: id.clone(),
        rule,
        label: label.clone(),
        times: fired.times,
        per_game: fired.times as f64 / totals.tallied.max(1) as f64,
        rate: Estimate::share(fired.games, totals.tallied),
        example: fired.example,
    });
    firings.collect()
}
