//! The computer referee: ratings with their reasons, narration, conflicts, leave and the ending.

mod narration;
mod notes;
mod points;
mod report;

use parlour_core::{Advice, PlayerRng, Sorting};
pub(super) use points::steps_in;
use rand::SeedableRng;
pub(crate) use report::drafted_report;

use super::{
    because,
    judge::{Opposition, Scene, opposition, picture, public},
    phrase::{ASIDES, Forms, Pen, Phrase, UNSEEN, UPSHOTS, clipped, say},
    retorts::stand_firm,
};
use crate::v2::{
    scenario::{Adjudication, TURN_LIMIT},
    wire::{
        Action, ArgumentId, Case, LIMITS, Narrations, Party, Rating, ReasonCheck, Ruling, Suggestion, Test, Text,
        Verdict, Who,
    },
    world::{Argument, Key, Mind, Plea, Sort},
};

/// In a game with no last turn, the referee calls time in this turn, with [`NOTICE`] more to play.
const LONG_ENOUGH: u32 = 10;
const NOTICE: u32 = 2;

const SURPRISE: Forms = &[
    "{a} would have the advantage of surprise over {b}",
    "if it comes off, {a} will catch {b} unprepared",
    "{b} will not take it lying down, but {a} would strike first",
];
const EDGE: Forms = &[
    "{a} would have the edge over {b}: {w}",
    "{w}, so {b} would start the struggle at a disadvantage",
    "{b} would have the worse of any struggle, since {w}",
    "{w}, which {b} will have to reckon with",
];
const UNREAD: Forms = &["a fact counts only if all here may read it", "I cannot weigh a fact that others may not read"];
const SPENT: Forms = &[
    "what it cites is used up, or about something else",
    "the fact cited has done its work, or is beside the point",
    "I get no help from the fact that it cites",
];

/// The whole ruling on an argument, with its reasons, for a person to use.
pub(crate) fn suggestion(mind: &Mind, argument: &Argument) -> Suggestion {
    ruled(mind, argument, false).0
}

/// A ruling; in the computer referee's `own_voice`, with what it will read out after the throw.
fn ruled(mind: &Mind, argument: &Argument, own_voice: bool) -> (Suggestion, Narrations) {
    let (id, plea, picture) = (argument.id, &argument.plea, picture(mind, argument));
    let main = mind.argument(ArgumentId::main(id.number)).unwrap_or(argument);
    let scene = Scene::of(&picture, argument, main);
    let appraisal = scene.hear(argument, main);
    // The referee's own randomness counts its prompts, which count secrets, so the words are drawn from the argument.
    let seed = plea.text.bytes().fold(u64::from(id.number), |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
    let rng = &mut PlayerRng::seed_from_u64(seed);
    let secret = (plea.secret && !plea.sealed && own_voice).then_some(id.number);
    let pen = |openings| Pen::familiar(&picture).hushed(mind, secret, openings);
    let mut noting = pen(ASIDES);

    let mut ruling = Ruling { argument: Some(id), ..Ruling::default() };
    let grounds = match (plea.effects.is_empty(), own_voice) {
        (true, true) if argument.sort != Sort::Main => Vec::new(),
        (true, true) => vec![notes::words_alone(mind.book.procedure.colour, &mut noting, rng)],
        (true, false) => {
            vec!["It has no effects, and the computer cannot read free text, so it is rated average.".to_owned()]
        }
        (false, true) => notes::spoken(&appraisal, &mut noting, rng),
        (false, false) => notes::listed(&appraisal, &mut noting),
    };
    let mut notes = Vec::new();
    if mind.book.settings.adjudication == Adjudication::ProsAndCons {
        let caveat = points::count(&scene, argument, &appraisal, &mut ruling);
        notes.extend(caveat.filter(|caveat| !own_voice || noting.is_news(caveat)));
    } else {
        ruling.rating = Some(scene.rating(&appraisal));
        notes.clone_from(&grounds);
    }
    if let Some(fight) = appraisal.fight {
        let (parties, note) = ranking(mind, &scene, fight);
        ruling.conflict = Some(parties);
        notes.push(if own_voice { noting.fresh(&note, rng) } else { noting.plain(&note) });
    }
    if !plea.cites.is_empty() && appraisal.cites.is_empty() && !plea.effects.is_empty() {
        let unread = plea.cites.iter().any(|&number| picture.fact(number).is_none());
        let why = say(if unread { UNREAD } else { SPENT }, &[]);
        notes.push(if own_voice { noting.fresh(&why, rng) } else { noting.plain(&why) });
    }
    let note = clipped(&notes.join(" "), LIMITS.line);
    ruling.note = Some(note.clone()).filter(|note| !note.is_empty());
    let why = if ruling.rating.is_some() { note.to_string() } else { format!("{} {note}", grounds.join(" ")) };
    let lines = own_voice.then(|| narration::narrations(&scene, argument, || pen(UPSHOTS), rng));
    (Suggestion { rating: scene.rating(&appraisal), why: why.trim_end().to_owned(), ruling }, lines.unwrap_or_default())
}

/// Whether an argument is stupid, in a scenario whose every rating would give it a chance (M20).
fn is_off_the_scale(mind: &Mind, argument: &Argument) -> bool {
    let weakest = mind.book.procedure.trial(Test::Rated { rating: Rating::Stupid }, 0);
    if mind.book.settings.adjudication == Adjudication::ProsAndCons || weakest.chance() == 0.0 {
        return false;
    }
    let (picture, main) = (picture(mind, argument), mind.argument(ArgumentId::main(argument.id.number)));
    let main = main.unwrap_or(argument);
    Scene::of(&picture, argument, main).hear(argument, main).is_stupid()
}

/// A hint is a plain rating. A computer in the seat also narrates, and may record what it cannot judge as colour.
pub(super) fn rate(mind: &Mind, argument: &Argument, seated: bool) -> Advice<Action> {
    if seated && is_off_the_scale(mind, argument) {
        let note = "It asks for more than even the longest odds allow. Try for less.";
        return because(Action::SendBack { argument: Some(argument.id), note: Some(note.into()) }, note);
    }
    let (Suggestion { ruling, why, .. }, narrations) = ruled(mind, argument, seated);
    let colour = (mind.book.procedure.colour && argument.plea.effects.is_empty()).then_some(true);
    because(if seated { Action::Foretell { ruling, narrations, colour } } else { Action::Rate(ruling) }, why)
}

/// What the computer would make of the reasons in an argument that this seat is writing.
pub(crate) fn check_reasons(mind: &Mind, plea: &Plea) -> Vec<ReasonCheck> {
    let Some(me) = mind.me.filter(|_| !plea.effects.is_empty()) else { return Vec::new() };
    let cause = mind.opening().and_then(|it| mind.argument(ArgumentId::main(mind.parent(it)?)));
    let sort = match cause {
        Some(cause) if cause.conflict.is_some() => Sort::Free(0),
        Some(_) => Sort::Counter,
        None => Sort::Main,
    };
    let table = public(mind);
    let picture = if plea.secret && sort == Sort::Main { mind } else { &table };
    let scene = Scene::new(picture, me, opposition(mind, sort, plea.secret), Some(&plea.cites));
    let scene = cause.into_iter().fold(scene, Scene::during);
    let (found, mut pen) = (scene.examine(plea, &scene.weigh(&plea.effects).cites), Pen::familiar(picture));
    let opinions = plea.reasons.iter().filter(|reason| scene.is_opinion(&plea.effects, reason));
    let unchecked = |reason: &Text| ReasonCheck {
        steps: 0,
        text: format!("“{}” cannot be checked against the table.", clipped(reason, 60)),
    };
    found.iter().map(|it| notes::checked(it, &mut pen)).chain(opinions.map(unchecked)).collect()
}

/// The parties, strongest first, and why. Where they are level, the one who started it has surprise.
fn ranking(mind: &Mind, scene: &Scene, (ours, theirs): (Key, Key)) -> (Vec<Party>, Phrase) {
    let mut parties = [(ours, Some(scene.by)), (theirs, None)].map(|(key, player)| (key, player, scene.standing(key)));
    let level = parties[0].2.0 == parties[1].2.0;
    parties.order_by_key(|party| -party.2.0);
    let [(first, _, (_, chief)), (second, ..)] = &parties;
    let mut pen = Pen::familiar(scene.mind);
    let note = match chief {
        _ if level => say(SURPRISE, &[*first, *second]),
        Some(chief) => say(EDGE, &[*first, *second]).word(pen.clause(chief)),
        None => say(
            &["{a} would have the edge over {b}", "if it comes to a struggle, {a} will go before {b}"],
            &[*first, *second],
        ),
    };
    (parties.into_iter().map(|(key, player, _)| Party { character: Some(mind.id(key)), player }).collect(), note)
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
    let story = stand_firm(cause, party);
    let secret = (!mind.common.is_open(cause.id.number)).then_some(cause.id.number);
    let text = Pen::formal(&public(mind)).hushed(mind, secret, UNSEEN).fresh(&story, rng).into();
    because(Action::Argue(Case { text, ..Case::default() }), "The referee argues for anyone without a player.")
}

pub(super) fn verdict(mind: &Mind) -> Advice<Action> {
    let seated = |owner: &String| mind.common.players.iter().any(|it| mind.faction_id(it.who).as_ref() == Some(owner));
    let unjudged = mind.aims().any(|aim| aim.when.is_none() && seated(&aim.owner));
    let text = unjudged
        .then(|| "The computer cannot judge an objective that is only words, so it scored none of those.".into());
    because(Action::Verdict(Verdict { text, ..Verdict::default() }), "The score stands.")
}
