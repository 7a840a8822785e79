//! The running totals of one variant. Their size depends on the board and the clock, never on the number of games.

use std::collections::BTreeMap;

use parlour_core::tools::study::{Counts, Played, Shape};

/// How many games were of some kind, and the first that was.
#[derive(Clone, Copy)]
pub struct Occurrences {
    pub games: u64,
    pub example: u64,
}

impl Occurrences {
    fn note<K: Ord>(kinds: &mut BTreeMap<K, Self>, key: K, game: u64) {
        let kind = kinds.entry(key).or_insert(Self { games: 0, example: game });
        *kind = Self { games: kind.games + 1, example: kind.example.min(game) };
    }
}

/// How often a rule fired.
#[derive(Clone, Copy, Default)]
pub struct Fired {
    pub times: u64,
    pub games: u64,
    pub example: Option<u64>,
}

/// One side's results.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: u64,
    /// The games that it won here and not in the first variant.
    pub gained: u64,
    /// The games that it won there and not here.
    pub lost: u64,
    /// The tallied games in which chance sent it first, and its wins in those.
    pub first: (u64, u64),
    /// The same, when chance sent another side first.
    pub later: (u64, u64),
}

#[derive(Clone, Default)]
pub struct Totals {
    pub games: u64,
    pub figure_moves: u64,
    pub scores: Vec<Score>,
    /// By winner and ending.
    pub endings: BTreeMap<(Option<usize>, &'static str), Occurrences>,
    /// By number of turns.
    pub lengths: BTreeMap<u32, Occurrences>,
    pub tallied: u64,
    pub fired: Vec<Fired>,
    pub heat: Vec<u64>,
}

impl Totals {
    pub fn new(shape: &Shape) -> Self {
        let squares = shape.board.as_ref().map_or(0, |board| board.width * board.height);
        Self {
            scores: vec![Score::default(); shape.sides.len()],
            fired: vec![Fired::default(); shape.rules.len()],
            heat: vec![0; squares * shape.maps.len()],
            ..Self::default()
        }
    }

    /// Adds game number `game`, which `usual_winner` won in the first variant.
    pub fn add(&mut self, game: u64, played: &Played, usual_winner: Option<usize>) {
        self.games += 1;
        self.figure_moves += played.figure_moves;
        Occurrences::note(&mut self.endings, (played.winner, played.ending), game);
        Occurrences::note(&mut self.lengths, played.turns, game);
        let first = played.counts.as_ref().and_then(|counts| counts.first);
        for (side, score) in self.scores.iter_mut().enumerate() {
            let (won, usually) = (played.winner == Some(side), usual_winner == Some(side));
            score.wins += u64::from(won);
            score.gained += u64::from(won && !usually);
            score.lost += u64::from(usually && !won);
            if let Some(first) = first {
                let (games, wins) = if first == side { &mut score.first } else { &mut score.later };
                *games += 1;
                *wins += u64::from(won);
            }
        }
        if let Some(counts) = &played.counts {
            self.tally(game, counts);
        }
    }

    fn tally(&mut self, game: u64, counts: &Counts) {
        self.tallied += 1;
        for (fired, &times) in self.fired.iter_mut().zip(&counts.fired).filter(|&(_, &times)| times > 0) {
            let example = Some(fired.example.map_or(game, |earlier| earlier.min(game)));
            *fired = Fired { times: fired.times + u64::from(times), games: fired.games + 1, example };
        }
        self.heat.iter_mut().zip(&counts.heat).for_each(|(total, &count)| *total += u64::from(count));
    }
}
