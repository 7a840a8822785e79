//! The computer referee: ratings with their reasons, conflicts, leave and the ending.

use parlour_core::{Advice, PlayerRng};

use super::{
    because,
    judge::{Appraisal, Opposition, Scene, picture, public},
    phrase::{Pen, clipped, say},
    points,
};
use crate::{
    scenario::{Adjudication, TURN_LIMIT},
    wire::{Action, ArgumentId, Case, LIMITS, Party, Ruling, Suggestion, Verdict, Who},
    world::{Argument, Key, Mind},
};

/// In a game with no last turn, the referee calls time in this turn, with [`NOTICE`] more to play.
const LONG_ENOUGH: u32 = 10;
const NOTICE: u32 = 2;

/// The whole ruling on an argument, with its reasons.
pub(crate) fn suggestion(mind: &Mind, argument: &Argument) -> Suggestion {
    let (picture, main) = (picture(mind, argument), mind.argument(ArgumentId::main(argument.id.number)));
    let main = main.unwrap_or(argument);
    let scene = Scene::of(&picture, argument, main);
    let appraisal = scene.hear(argument, main);
    let mut ruling = Ruling { argument: Some(argument.id), ..Ruling::default() };
    let mut notes = Vec::new();
    if mind.book.settings.adjudication == Adjudication::ProsAndCons {
        notes.extend(points::count(&scene, argument, &appraisal, &mut ruling));
    } else {
        ruling.rating = Some(scene.rating(&appraisal));
        notes.extend(reasons(&picture, argument, &appraisal));
    }
    if let Some(fight) = appraisal.fight {
        let (parties, note) = ranking(mind, &scene, fight);
        ruling.conflict = Some(parties);
        notes.push(note);
    }
    if !argument.plea.cites.is_empty() && appraisal.cites.is_empty() && !argument.plea.effects.is_empty() {
        let unread = argument.plea.cites.iter().any(|&number| picture.fact(number).is_none());
        let why = if unread {
            "A fact counts only if all here may read it"
        } else {
            "What it cites is used up, or about something else"
        };
        notes.push(format!("{why}."));
    }
    let note = clipped(&notes.join(" "), LIMITS.line);
    ruling.note = Some(note.clone()).filter(|note| !note.is_empty());
    let why = if ruling.rating.is_some() {
        note.to_string()
    } else {
        format!("{} {note}", reasons(&picture, argument, &appraisal).join(" "))
    };
    Suggestion { rating: scene.rating(&appraisal), why: why.trim_end().to_owned(), ruling }
}

fn reasons(picture: &Mind, argument: &Argument, appraisal: &Appraisal) -> Vec<String> {
    if argument.plea.effects.is_empty() {
        return vec!["It has no effects, and the computer cannot read free text, so it is rated average.".to_owned()];
    }
    let mut pen = Pen::familiar(picture);
    let listed = [("For", true), ("Against", false)].into_iter().filter_map(|(heading, pro)| {
        let clauses: Vec<String> = appraisal.side(pro).map(|ground| pen.clause(&ground.phrase)).collect();
        (!clauses.is_empty()).then(|| format!("{heading}: {}.", clauses.join("; ")))
    });
    let listed: Vec<String> = listed.collect();
    if listed.is_empty() { vec!["Nothing on the table tips it either way.".to_owned()] } else { listed }
}

/// The parties, strongest first, and why. Where they are level, the one who started it has surprise.
fn ranking(mind: &Mind, scene: &Scene, (ours, theirs): (Key, Key)) -> (Vec<Party>, String) {
    let mut parties = [(ours, Some(scene.by)), (theirs, None)].map(|(key, player)| (key, player, scene.standing(key)));
    let level = parties[0].2.0 == parties[1].2.0;
    parties.sort_by_key(|party| -party.2.0);
    let [(first, _, (_, chief)), (second, ..)] = &parties;
    let mut pen = Pen::familiar(scene.mind);
    let note = match chief {
        _ if level => say(&["{a} would have the advantage of surprise over {b}"], &[*first, *second]),
        Some(chief) => say(&["{a} would have the edge over {b}: {w}"], &[*first, *second]).word(pen.clause(chief)),
        None => say(&["{a} would have the edge over {b}"], &[*first, *second]),
    };
    let note = pen.plain(&note);
    (parties.into_iter().map(|(key, player, _)| Party { character: Some(mind.id(key)), player }).collect(), note)
}

pub(super) fn rate(mind: &Mind, argument: &Argument) -> Advice<Action> {
    let Suggestion { ruling, why, .. } = suggestion(mind, argument);
    because(Action::Rate(ruling), why)
}

/// A game with no last turn is given one, so that it ends.
pub(super) fn call_time(mind: &Mind) -> Option<Advice<Action>> {
    let clock = &mind.common.clock;
    let due = mind.is_referee() && mind.in_play() && clock.last_turn.is_none() && clock.turn >= LONG_ENOUGH;
    let last = clock.turn + NOTICE;
    let action = if last <= TURN_LIMIT { Action::SetTurns { turns: Some(last) } } else { Action::End };
    due.then(|| because(action, "The story has run long enough to end."))
}

/// Whether players should argue in secret this turn to let the referee call time: under a poll, nothing else asks.
pub(super) fn needs_a_cue(mind: &Mind) -> bool {
    let (clock, polled) = (&mind.common.clock, mind.book.settings.adjudication == Adjudication::Poll);
    polled && clock.last_turn.is_none() && clock.turn.is_multiple_of(LONG_ENOUGH)
}

/// What the table knows for and against letting a player's character in, once.
pub(super) fn leave_for(mind: &Mind, by: Who, character: Key, place: Key) -> (bool, String) {
    let table = public(mind);
    let welcome = Scene::new(&table, by, Opposition::Hinders, Some(&[])).welcome(character, place);
    let grant = welcome.steps > 0;
    let unknown = say(&["nobody there knows {a}, and the computer cannot read a plea"], &[character]);
    (grant, Pen::familiar(mind).plain(welcome.side(grant).next().map_or(&unknown, |ground| &ground.phrase)))
}

pub(super) fn leave(mind: &Mind) -> Option<Advice<Action>> {
    let it = mind.private.petitions.first()?;
    let (grant, why) = leave_for(mind, it.by, it.character, it.place);
    Some(because(Action::Leave { character: mind.id(it.character), place: mind.id(it.place), grant }, why))
}

/// Speaks for a character that nobody controls (M9). It changes nothing, so it needs nothing that the parties may not know.
pub(super) fn fight(mind: &Mind, cause: &Argument, party: Option<Key>, rng: &mut PlayerRng) -> Advice<Action> {
    let story = super::player::stand_firm(cause, party);
    let text = Pen::formal(&public(mind)).fresh(&story, rng).into();
    because(Action::Argue(Case { text, ..Case::default() }), "The referee argues for anyone without a player.")
}

pub(super) fn verdict(mind: &Mind) -> Advice<Action> {
    let seated = |owner: &String| mind.common.players.iter().any(|it| mind.faction_id(it.who).as_ref() == Some(owner));
    let unjudged = mind.aims().any(|aim| aim.when.is_none() && seated(&aim.owner));
    let text = unjudged
        .then(|| "The computer cannot judge an objective that is only words, so it scored none of those.".into());
    because(Action::Verdict(Verdict { text, ..Verdict::default() }), "The score stands.")
}
