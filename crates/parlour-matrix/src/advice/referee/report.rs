//! A first draft of a turn's report (M25).

use crate::v2::{
    advice::{judge::pushed, phrase::clipped},
    wire::{Effect, Fate, Paragraph, REPORT_LIMIT, Report, Text},
    world::{Argument, Key, Mind, Spot},
};

/// Some lines as one paragraph, each with its stop.
fn as_sentences(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let stopped = lines.map(|line| format!("{line}{}", if line.ends_with(char::is_alphanumeric) { "." } else { "" }));
    stopped.collect::<Vec<_>>().join(" ")
}

/// What came of an argument: in the referee's words if there are any, or else in its author's.
fn account(mind: &Mind, argument: &Argument) -> Option<String> {
    let (who, tried) = (mind.subject(argument.by), as_sentences(&argument.plea.text));
    let cues = argument.trial(&mind.book.procedure).zip(argument.decided_by()).map(|(it, faces)| it.upshots(faces));
    let cues: String = cues.into_iter().flatten().map(|it| format!(" ({})", it.cue.name)).collect();
    Some(match (mind.fact(argument.id.number), argument.fate?) {
        (_, Fate::Withdrawn | Fate::Struck) => return None,
        (Some(fact), _) if fact.told.text.is_some() || fact.id != argument.id => format!("{who}: {}", fact.wording()),
        (_, Fate::Succeeded) if argument.is_groundwork() => format!("{who}, making progress{cues}: {tried}"),
        (_, Fate::Succeeded) => format!("{who}{cues}: {tried}"),
        _ => format!("{who} argued in vain{cues}: “{tried}”"),
    })
}

/// Whether a submission speaks of a secret track, or of a card that the table still cannot see. Words count only for
/// its author's own, or a guess at a rival's would be confirmed by where its paragraph went.
fn is_telling(mind: &Mind, argument: &Argument) -> bool {
    let (text, seen) = (argument.plea.text.to_lowercase(), mind.seen());
    let named = |name: &str| text.contains(name.to_lowercase().trim_start_matches("the "));
    let unseen = |card| seen.card(card).is_none() || seen.at(card) == Spot::Missing;
    let faction = mind.common.player(argument.by).and_then(|it| it.faction);
    let veiled = |effect: &Effect<Key>| {
        pushed(mind, effect).is_some_and(|(n, _)| mind.track(n).secret) || effect.cards().into_iter().any(unseen)
    };
    argument.plea.effects.iter().any(veiled)
        || mind.board.controlled_by(argument.by).any(|it| unseen(it) && named(mind.name(it)))
        || mind.tracks().any(|(_, it)| it.secret && faction.is_some() && it.faction == faction && named(&it.name))
}

/// A paragraph for each submission. It is for its author alone if it is a secret, or would give one away.
pub(crate) fn drafted_report(mind: &Mind) -> Report {
    let turn = mind.common.clock.turn;
    let made = mind.common.made_in(turn).filter(|it| !it.by.is_referee());
    let told = made.filter_map(|docket| Some((docket, account(mind, mind.parts(docket.number).first()?)?)));
    let (secret, open): (Vec<_>, Vec<_>) = told.partition(|(docket, _)| {
        docket.secret || mind.parts(docket.number).first().is_some_and(|it| it.plea.sealed && is_telling(mind, it))
    });
    let room = (REPORT_LIMIT / open.len().max(1)).saturating_sub(2).max(2);
    let paragraphs: Vec<Text> = open.iter().map(|(_, account)| clipped(account, room)).collect();
    let private = secret.into_iter().map(|(docket, account)| Paragraph { to: vec![docket.by], text: account.into() });
    Report { text: paragraphs.join("\n\n").into(), private: Some(private.collect()), show: None }
}
