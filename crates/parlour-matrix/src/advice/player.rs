//! A player's rules of thumb: fetch what scores, and arrest whoever is after what must be kept.

use parlour_core::{Advice, Whim};
use rand::seq::{IndexedRandom, SliceRandom};

use super::because;
use crate::{
    scenario::{Adjudication, Condition},
    seat::capital,
    wire::{Action, Answer, Case, Effect, FreeMove, Manner, Who},
    world::{Argument, Key, Kind, Mind, Slot, Spot},
};

/// Something to argue for.
struct Idea {
    effect: Effect<Key>,
    text: String,
    why: String,
    sly: bool,
}

pub(super) fn pick(mind: &Mind, me: Who, character: bool, side: bool, whim: &mut Whim) -> Advice<Action> {
    let sides: Vec<usize> = (0..mind.book.sides.len()).collect();
    let chosen = if side { sides.choose(whim).copied() } else { mind.board.side(me) };
    let mut free: Vec<Key> = mind.seen().controlled_by(Who::REFEREE).filter(|_| character).collect();
    free.shuffle(whim);
    let welcome = |key: Key| mind.board.all(Kind::Place).filter(|&place| mind.lets_in(&mind.board, key, place)).count();
    let character = free.into_iter().max_by_key(|&key| welcome(key)).map(|key| mind.id(key));
    let side = chosen.filter(|_| side).map(|side| mind.book.sides[side].id.clone());
    let why = if character.is_some() {
        "A character who is let in everywhere has most to do."
    } else {
        "Either side can win."
    };
    because(Action::Pick { character, side }, why)
}

/// The conditions that bear on this player's score, and whether the player wants each to hold.
fn stakes(mind: &Mind, me: Who) -> Vec<(Condition, bool)> {
    mind.aims().filter_map(|aim| Some((aim.when?, mind.stake(me, aim)?))).collect()
}

fn bearer_of(mind: &Mind, key: Key) -> Option<Key> {
    Some(mind.board.carrier(key).unwrap_or(key)).filter(|&it| mind.board.is(it, Kind::Character))
}

/// The characters of other players, those who carry something at stake first.
fn suspects(mind: &Mind, me: Who) -> Vec<Key> {
    let watched = stakes(mind, me).into_iter().filter_map(|stake| match stake {
        (Condition::Reaches { card, .. }, false) => Some(card),
        _ => None,
    });
    let laden: Vec<Key> = watched.flat_map(|card| mind.bearers(card)).filter_map(|it| bearer_of(mind, it)).collect();
    let rival = |&it: &Key| mind.board.controller(it).is_some_and(|who| who != me) && mind.board.captor(it).is_none();
    let mut suspects: Vec<Key> = mind.board.all(Kind::Character).filter(rival).collect();
    suspects.sort_by_key(|it| !laden.contains(it));
    suspects
}

pub(super) fn free_move(mind: &Mind, me: Who) -> Advice<Action> {
    let mut targets: Vec<Key> = Vec::new();
    for stake in stakes(mind, me) {
        match stake {
            (when @ Condition::Reaches { card, .. }, true) if !mind.holds(when) => targets.extend(mind.bearers(card)),
            (Condition::Reaches { .. }, false) => targets.extend(suspects(mind, me).first()),
            _ => {}
        }
    }
    for offer in mind.move_offers().into_iter().filter(|offer| matches!(offer.manner, None | Some(Manner::Unseen))) {
        let place = |&key: &Key| mind.board.place_of(key).key().map(|place| mind.id(place));
        let nearby = |key: &&Key| place(key).is_some_and(|id| offer.to.contains(&id) || offer.from == Some(id));
        if let Some(target) = targets.iter().find(nearby).filter(|&target| place(target) != offer.from) {
            let wish =
                FreeMove { character: offer.character, to: place(target), manner: offer.manner, ..FreeMove::default() };
            return because(Action::Move(wish), format!("That is the place to find {}.", mind.mid(*target)));
        }
    }
    because(Action::Ready, "Everyone is where they can do most.")
}

fn fetch(mind: &Mind, me: Who, card: Key, place: Key, ideas: &mut Vec<Idea>) {
    let (what, there) = (mind.mid(card), mind.mid(place));
    let bearers: Vec<Key> = mind.bearers(card).into_iter().filter_map(|it| bearer_of(mind, it)).collect();
    for &character in bearers.iter().filter(|&&it| mind.board.controller(it) == Some(me)) {
        let (name, why) = (mind.mid(character), format!("It scores once {what} is in {there}."));
        let text = format!("{name} will slip away to {there} by night.");
        ideas.insert(0, Idea { effect: Effect::Move { character, to: place }, text, why: why.clone(), sly: true });
        let text = format!("{name} will bribe the gaoler.");
        ideas.push(Idea { effect: Effect::Release { character }, text, why, sly: false });
    }
    for thief in mind.board.controlled_by(me).filter(|_| !mind.board.is(card, Kind::Character)) {
        let text = format!("{} will get at {what} while nobody is looking.", mind.mid(thief));
        let why = format!("You need {what}, and have a thief within reach.");
        ideas.push(Idea { effect: Effect::Steal { thief, treasure: card, copy: false }, text, why, sly: true });
    }
    let beside = mind.board.all(Kind::Character).filter(|&it| mind.board.at(it).meets(mind.board.place_of(card)));
    for character in bearers.iter().copied().chain(beside).filter(|&it| mind.board.controller(it) != Some(me)).take(1) {
        ideas.push(recruit(mind, character, format!("They can reach {what}.")));
    }
}

fn recruit(mind: &Mind, character: Key, why: String) -> Idea {
    let motive = mind.book.extra(character).and_then(|extra| extra.motives.first());
    let lure = motive.map_or_else(String::new, |motive| format!(", for the sake of {motive}"));
    Idea {
        effect: Effect::Recruit { character },
        text: format!("{} will agree to help me{lure}.", mind.mid(character)),
        why,
        sly: false,
    }
}

fn police(mind: &Mind, me: Who, ideas: &mut Vec<Idea>) {
    let Some(&suspect) = suspects(mind, me).first() else { return };
    let (whom, board) = (mind.mid(suspect), &mind.board);
    let authorities = || board.all(Kind::Character).filter(|&it| board.holds(Slot::Authority(it)) && it != suspect);
    let mut idea = |effect, text: String, why: &str| ideas.push(Idea { effect, text, why: why.to_owned(), sly: false });
    let officers: Vec<Key> = authorities().filter(|&it| board.controller(it) == Some(me)).collect();
    for &officer in &officers {
        let text = format!("{} will arrest {whom}.", mind.mid(officer));
        idea(Effect::Arrest { officer, suspect }, text, "You have the crime, the evidence and the officer.");
    }
    if let Some(character) =
        authorities().min_by_key(|&it| board.controller(it).is_some()).filter(|_| officers.is_empty())
    {
        ideas.push(recruit(mind, character, "An arrest needs one of the authorities.".into()));
    } else if board.all(Kind::Crime).next().is_none() {
        let crime = Effect::Crime { text: "Letters in cipher, sent abroad".into() };
        idea(crime, "A packet of letters in cipher will be found.".into(), "An arrest needs a crime.");
    } else if !board.all(Kind::Evidence).any(|it| board.card(it).is_some_and(|card| card.of == Some(suspect))) {
        let evidence = Effect::Evidence { against: suspect, text: "A servant's testimony".into() };
        idea(evidence, format!("A servant will testify against {whom}."), "An arrest needs evidence.");
    } else if let (Some(&character), Spot::At(to)) = (officers.first(), board.at(suspect)) {
        let text = format!("{} will follow {whom} to {}.", mind.mid(character), mind.mid(to));
        idea(Effect::Move { character, to }, text, "The officer must be on the spot.");
    }
}

fn push(mind: &Mind, when: Condition, wanted: bool, ideas: &mut Vec<Idea>) {
    let Condition::Track { track: n, at_least, at_most } = when else { return };
    let track = &mind.book.tracks[n];
    let up = if wanted { mind.board.track(n, track) < at_least } else { at_most < track.max };
    let (by, verb) = if up { (1, "rise") } else { (-1, "fall") };
    let (text, why) = (format!("{} will {verb}.", track.name), format!("Your score depends on {}.", track.name));
    ideas.push(Idea { effect: Effect::Track { track: track.id.clone(), by }, text, why, sly: false });
}

pub(super) fn argue(mind: &Mind, me: Who, whim: &mut Whim) -> Advice<Action> {
    let (mut ideas, mut stakes) = (Vec::new(), stakes(mind, me));
    stakes.shuffle(whim);
    for (when, wanted) in stakes {
        match when {
            Condition::Reaches { card, place } if wanted && !mind.holds(when) => {
                fetch(mind, me, card, place, &mut ideas)
            }
            Condition::Reaches { .. } if !wanted => police(mind, me, &mut ideas),
            Condition::Track { .. } if mind.holds(when) != wanted => push(mind, when, wanted, &mut ideas),
            _ => {}
        }
    }
    let idle: Vec<Key> = mind.board.controlled_by(Who::REFEREE).collect();
    ideas.extend(
        idle.choose(whim).map(|&character| recruit(mind, character, "Another pair of hands will help.".into())),
    );
    let sound = ideas.into_iter().find_map(|idea| {
        let effects = vec![mind.write_effect(&idea.effect)?];
        let case = Case { text: capital(&idea.text).into(), effects, disclose: true, ..Case::default() };
        let telling = !mind.weigh(&case).ok()?.1.is_empty();
        let secret = mind.book.settings.refereed() && (idea.sly || telling);
        Some(because(Action::Argue(Case { secret, disclose: telling && !secret, ..case }), idea.why))
    });
    sound.unwrap_or_else(|| {
        plain("Events take a turn in my favour.".into(), "Any success stands as a fact to build on.")
    })
}

fn plain(text: String, why: &str) -> Advice<Action> {
    because(Action::Argue(Case { text: text.into(), ..Case::default() }), why)
}

/// Whether an argument lays hands on one of this player's characters.
fn threatens(mind: &Mind, me: Who, argument: &Argument) -> bool {
    argument.plea.effects.iter().flat_map(Effect::cards).any(|card| mind.board.controller(card) == Some(me))
}

pub(super) fn answer(mind: &Mind, me: Who, argument: &Argument) -> Advice<Action> {
    let why = "It concerns one of your characters.";
    if !threatens(mind, me, argument) {
        because(Action::Pass, "It leaves your characters alone.")
    } else if mind.book.settings.adjudication == Adjudication::ProsAndCons {
        let cons = Some(vec!["My people are on their guard.".into()]);
        because(Action::Answer(Answer { argument: Some(argument.id), cons, ..Answer::default() }), why)
    } else {
        plain("My people see it coming, and nothing comes of it.".into(), why)
    }
}

pub(super) fn fight(mind: &Mind, me: Who, cause: &Argument) -> Advice<Action> {
    let effects = cause.plea.effects.iter().filter_map(|effect| mind.write_effect(effect)).collect();
    let again = Case { text: cause.plea.text.clone(), effects, disclose: true, ..Case::default() };
    if cause.by == me && mind.weigh(&again).is_ok() {
        return because(Action::Argue(again), "Press on with what you set out to do.");
    }
    let party = cause.conflict.as_ref().and_then(|conflict| conflict.parties.get(conflict.up)?.1);
    let name = party.map_or_else(|| "My side".to_owned(), |party| mind.name(party).to_owned());
    plain(format!("{name} will stand firm, and nothing will change."), "If this succeeds first, the attempt fails.")
}
