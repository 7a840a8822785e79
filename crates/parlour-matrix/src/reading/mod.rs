//! Reading an argument: from its words to the effects that they tell of, on one seat's knowledge alone.
//!
//! `words` splits the text, `mentions` finds the cards in it by the terms of `index`, and `phrases` finds the cues that
//! `english` lists. `clauses` doubts what is only wished, asked or denied, and `hearsay` finds what is only caught or
//! reported. `deeds` makes scored guesses of each cue and the `roles` around it, and `choose` puts together those that
//! the rules allow. `steps` says what the others need.

mod choose;
mod clauses;
mod deeds;
mod english;
mod hearsay;
mod index;
mod matching;
mod mentions;
mod naming;
mod parse;
mod phrases;
mod roles;
mod steps;
mod words;

use choose::{Candidate, same_deed};
use deeds::Choice;
pub(crate) use naming::{cards_meant, is_nation, natives};
use parse::Parse;

use crate::v2::{
    grammar::start_of,
    scenario::place_at,
    wire::{ArgumentId, Effect, LIMITS, Obstacle, Position, Reading, Stage, Who},
    world::{Argument, Key, Mind},
};

/// The most readings, obstacles, and steps before a deed.
const MOST: usize = 3;
/// How far below the best a reading may score and still be offered.
const MARGIN: f32 = 2.6;
/// The score at which a deed that is not possible counts as understood.
const UNDERSTOOD: f32 = 0.5;

/// What a text says, in the reading seat's ids.
#[derive(Default)]
pub(crate) struct Readings {
    pub readings: Vec<Reading>,
    pub obstacles: Vec<Obstacle>,
}

/// Reads `text` as an argument by the seat whose mind this is.
pub(crate) fn read(mind: &Mind, text: &str) -> Readings {
    read_within(mind, text, |_| true)
}

/// The readings of an argument that has been made. Its author gets what the referee proposed.
pub(crate) fn read_made(mind: &Mind, id: Option<ArgumentId>) -> Readings {
    match mind.proposal(id) {
        Some(it) => Readings { readings: Vec::from_iter(worded(mind, &it.plea.effects)), obstacles: Vec::new() },
        None => read_for_referee(mind, id),
    }
}

/// Reads what the referee says came of an argument: on the true table, with the argument's author as the doer.
pub(crate) fn read_outcome(referee: &Mind, id: ArgumentId, text: &str) -> Readings {
    let Some(argument) = referee.argument(id) else { return Readings::default() };
    let mut doer = referee.author(Who::REFEREE);
    doer.me = Some(argument.by);
    let done: Vec<Effect<Key>> = referee.parts(id.number).iter().flat_map(Argument::deeds).collect();
    let mut read = read_within(&doer, start_of(text, LIMITS.text), |_| true);
    // To retell what has happened is not to do it again.
    let retold: Vec<Effect> = done.iter().filter_map(|effect| doer.write_effect(effect)).collect();
    let again = |effect: &Effect| retold.iter().any(|it| same_deed(it, effect));
    for it in &mut read.readings {
        (it.effects, it.words) = it.effects.drain(..).zip(it.words.drain(..)).filter(|it| !again(&it.0)).unzip();
        it.summary = it.words.join("; ");
    }
    read.readings.retain(|it| !it.effects.is_empty());
    Readings { readings: read.readings, obstacles: Vec::new() }
}

/// The journey that putting a character at a point would be, if that is in another place (M30).
pub(crate) fn read_drop(mind: &Mind, character: Key, position: Position) -> Readings {
    let to =
        place_at(&mind.book.extras, &mind.board, position).filter(|&to| mind.board.at(character).key() != Some(to));
    let journey = to.map(|to| [Effect::Move { character, to }]).filter(|it| mind.plan(it, false).is_ok());
    Readings { readings: Vec::from_iter(journey.and_then(|it| worded(mind, &it))), obstacles: Vec::new() }
}

/// Reads the argument named, or else the first to be rated, on what its author knows. Nothing is offered that would give
/// away more of the author's secrets than the author agreed to (M10f).
fn read_for_referee(referee: &Mind, id: Option<ArgumentId>) -> Readings {
    let waiting = |it: &&Argument| id.map_or(it.stage == Stage::Rating, |id| it.id == id);
    let Some(argument) = referee.unsettled().find(waiting).filter(|_| referee.is_referee()) else {
        return Readings::default();
    };
    let author = referee.author(argument.by);
    read_within(&author, &argument.plea.text, |effects| author.risks_no_more(&argument.plea, effects))
}

fn read_within(mind: &Mind, text: &str, allowed: impl Fn(&[Effect<Key>]) -> bool) -> Readings {
    let parse = Parse::new(mind, text);
    let choices = parse.choices();
    let candidates = parse.search(&choices);
    let Some(best) = candidates.first() else { return Readings::default() };
    let offered = candidates
        .iter()
        .filter(|it| !best.effects.is_empty() && !it.effects.is_empty() && it.score > best.score - MARGIN);
    let worded = |effects: &[Effect<Key>]| allowed(effects).then(|| worded(mind, effects)).flatten();
    let mut readings: Vec<Reading> = offered.filter_map(|it| worded(&it.effects)).take(MOST).collect();
    let obstacles = obstacles(&parse, &choices, best, &worded);
    // A deed that lacks only a journey may well have meant it.
    let journey = |it: &&Obstacle| {
        let steps = it.whole.iter().flat_map(|whole| whole.effects.iter().skip(best.effects.len()).rev().skip(1));
        steps.map(|step| matches!(step, Effect::Move { .. })).eq([true])
    };
    if let Some(whole) =
        obstacles.iter().find(journey).and_then(|it| it.whole.clone()).filter(|it| !readings.contains(it))
    {
        readings.insert(readings.len().min(1), whole);
        readings.truncate(MOST);
    }
    Readings { readings, obstacles }
}

/// An effect in the few words of a chip.
fn chip(mind: &Mind, effect: &Effect<Key>) -> String {
    match *effect {
        Effect::Recruit { character } => match mind.book.extra(character).and_then(|it| it.short.as_ref()) {
            Some(short) => format!("Recruit {short}"),
            None => format!("Recruit {}", mind.mid(character)),
        },
        _ => mind.effect_words(effect),
    }
}

fn worded(mind: &Mind, effects: &[Effect<Key>]) -> Option<Reading> {
    let words: Vec<String> = effects.iter().map(|effect| chip(mind, effect)).collect();
    let effects = effects.iter().map(|effect| mind.write_effect(effect)).collect::<Option<_>>()?;
    Some(Reading { effects, summary: words.join("; "), words })
}

/// The deeds that the words tell of and that the best reading had to leave out.
fn obstacles(
    parse: &Parse,
    choices: &[Choice],
    best: &Candidate,
    worded: &dyn Fn(&[Effect<Key>]) -> Option<Reading>,
) -> Vec<Obstacle> {
    let (mind, mut obstacles, mut told) = (parse.mind, Vec::new(), best.effects.clone());
    for choice in choices {
        let guess = &choice.guesses[0];
        let answered = best.taken.iter().any(|it| it.0.at == choice.at && it.1.score > guess.score - 1.0);
        let fresh = |effect: &&Effect<Key>| !told.iter().any(|it| same_deed(it, effect));
        // An arrest is judged on the charge that its words name.
        let charge: &[Effect<Key>] = match &guess.effects[..] {
            [crime @ Effect::Crime { .. }, .., Effect::Arrest { .. }] => std::slice::from_ref(crime),
            _ => &[],
        };
        let refused = |effect| {
            Some((effect, mind.plan(&[charge, &best.effects, std::slice::from_ref(effect)].concat(), false).err()?))
        };
        let Some((deed, refusal)) = guess.effects.iter().filter(fresh).find_map(refused) else { continue };
        if answered || guess.score < UNDERSTOOD || obstacles.len() == MOST {
            continue;
        }
        let (mut effects, mut first) = (best.effects.clone(), None);
        while let Some((step, why)) =
            steps::step_towards(mind, &effects, deed).filter(|_| effects.len() < best.effects.len() + MOST)
        {
            effects.push(step);
            if !parse.is_legal(&effects) {
                break;
            }
            first.get_or_insert_with(|| (why, worded(&effects)));
        }
        effects.push(deed.clone());
        let possible = parse.is_legal(&[charge, &effects].concat());
        let whole = possible.then(|| worded(&effects)).flatten();
        let (why, step) = first.filter(|_| possible || !parse.is_legal(&effects)).unwrap_or((refusal.message, None));
        obstacles.push(Obstacle { deed: chip(mind, deed), why, step, whole });
        told.push(deed.clone());
    }
    obstacles
}
