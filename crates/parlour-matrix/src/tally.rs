//! What a study counts in one Matrix Game. It is read from the finished game, when every argument lies open.

use crate::v2::{
    Matrix, State,
    scenario::Aim,
    wire::{Effect, Fate},
    world::{Argument, Board, Key, Sort},
};

/// Whether an argument is of some kind.
type Test = fn(&Argument, &Board) -> bool;

fn achieved(argument: &Argument, test: impl Fn(&Effect<Key>) -> bool) -> bool {
    argument.fate == Some(Fate::Succeeded) && !argument.is_groundwork() && argument.plea.effects.iter().any(test)
}

/// Whether it stole a secret's card, or else a treasure.
fn stole(argument: &Argument, board: &Board, secret: bool) -> bool {
    achieved(argument, |did| matches!(*did, Effect::Steal { treasure, .. } if board.is_secret(treasure) == secret))
}

/// Each kind of argument that is counted, with its id, its rule and its words.
const COUNTED: &[([&str; 3], Test)] = &[
    (["argument", "M4", "An argument is made"], |it, _| it.sort == Sort::Main && !it.rider.given),
    (["success", "M5", "An argument succeeds"], |it, _| it.fate == Some(Fate::Succeeded) && !it.rider.given),
    (["recruit", "M6", "A character is won over"], |it, _| achieved(it, |did| matches!(did, Effect::Recruit { .. }))),
    (["theft", "M7", "A treasure is stolen"], |it, board| stole(it, board, false)),
    (["evidence", "M8", "Evidence is found"], |it, _| achieved(it, |did| matches!(did, Effect::Evidence { .. }))),
    (["arrest", "M8", "A suspect is arrested"], |it, _| achieved(it, |did| matches!(did, Effect::Arrest { .. }))),
    (["release", "M8", "A prisoner goes free"], |it, _| achieved(it, |did| matches!(did, Effect::Release { .. }))),
    (["conflict", "M9", "A conflict breaks out"], |it, _| matches!(it.fate, Some(Fate::Fought | Fate::Stalemate))),
    (["secret", "M10", "An argument is made in secret"], |it, _| {
        it.sort == Sort::Main && it.plea.secret && !it.plea.sealed
    }),
    (["stolen-secret", "M10", "A secret is stolen"], |it, board| stole(it, board, true)),
    (["revealed", "M10", "A secret is revealed"], |it, _| achieved(it, |did| matches!(did, Effect::Reveal { .. }))),
    (["discovered", "M10", "What was sought is found to be gone"], |it, _| it.fate == Some(Fate::Discovered)),
    (["counter", "M14", "A counter-argument is made"], |it, _| it.sort == Sort::Counter),
];

/// The counts of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many turns were played.
    pub turns: u32,
    /// How often each of [`Tally::rules`] fired.
    pub fired: Vec<u32>,
}

fn aims(game: &Matrix) -> impl Iterator<Item = &Aim> {
    game.book.aims.iter().chain(game.papers.iter().flat_map(|paper| &paper.aims))
}

impl Tally {
    /// Counts a game that is over.
    pub fn of(game: &Matrix, state: &State) -> Self {
        let common = &state.common;
        let arguments =
            COUNTED.iter().map(|(_, test)| common.arguments.iter().filter(|it| test(it, &common.board)).count());
        let goals = || common.ending.iter().flat_map(|ending| &ending.score.goals);
        let met = aims(game).map(|aim| goals().filter(|goal| goal.id == aim.id && goal.met == Some(true)).count());
        Self { turns: common.clock.turn, fired: arguments.chain(met).map(|times| times as u32).collect() }
    }

    /// The id, rule and words of each thing that is counted: kinds of argument, then the scenario's goals.
    pub fn rules(game: &Matrix) -> Vec<(String, &'static str, String)> {
        let arguments = COUNTED.iter().map(|&([id, rule, words], _)| (id.to_owned(), rule, words.to_owned()));
        arguments
            .chain(aims(game).map(|aim| (format!("goal-{}", aim.id), "M12", format!("Goal: {}", aim.text))))
            .collect()
    }

    /// The id and name of each side and faction. Where there are none, each player wins alone.
    pub fn camps(game: &Matrix) -> Vec<(String, String)> {
        game.book.sides.iter().chain(&game.book.factions).map(|camp| (camp.id.clone(), camp.name.to_string())).collect()
    }

    /// The turn after which play stops, if one is set.
    pub fn last_turn(game: &Matrix) -> Option<u32> {
        game.book.settings.last_turn()
    }
}
