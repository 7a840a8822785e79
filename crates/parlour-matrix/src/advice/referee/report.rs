//! A first draft of a turn's report (M25).

use crate::{
    advice::phrase::clipped,
    wire::{Fate, Paragraph, REPORT_LIMIT, Report, Text},
    world::{Argument, Mind},
};

/// What came of an argument: in the referee's words if there are any, or else in its author's.
fn account(mind: &Mind, argument: &Argument) -> Option<String> {
    let (who, tried) = (mind.subject(argument.by), argument.plea.text.replace('\n', " "));
    let cues = argument.trial(&mind.book.procedure).zip(argument.decided_by()).map(|(it, faces)| it.upshots(faces));
    let cues: String = cues.into_iter().flatten().map(|it| format!(" ({})", it.cue.name)).collect();
    Some(match (mind.fact(argument.id.number), argument.fate?) {
        (_, Fate::Withdrawn | Fate::Struck) => return None,
        (Some(fact), _) if fact.told.text.is_some() || fact.id != argument.id => format!("{who}: {}", fact.wording()),
        (_, Fate::Succeeded) if argument.is_groundwork() => format!("{who}, making progress{cues}: {tried}"),
        (_, Fate::Succeeded) => format!("{who}{cues}: {tried}"),
        _ => format!("{who}, in vain{cues}: {tried}"),
    })
}

/// A paragraph for each submission. A secret one's is for its author alone.
pub(crate) fn drafted_report(mind: &Mind) -> Report {
    let turn = mind.common.clock.turn;
    let made = mind.common.dockets.iter().filter(|it| it.turn == turn && !it.by.is_referee());
    let told = made.filter_map(|docket| Some((docket, account(mind, mind.parts(docket.number).first()?)?)));
    let (secret, open): (Vec<_>, Vec<_>) = told.partition(|(docket, _)| docket.secret);
    let room = (REPORT_LIMIT / open.len().max(1)).saturating_sub(2).max(2);
    let paragraphs: Vec<Text> = open.iter().map(|(_, account)| clipped(account, room)).collect();
    let private = secret.into_iter().map(|(docket, account)| Paragraph { to: vec![docket.by], text: account.into() });
    Report { text: paragraphs.join("\n\n").into(), private: Some(private.collect()), show: None }
}
