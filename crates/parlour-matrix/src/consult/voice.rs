//! Putting a computer player's argument into better words. The plan, its effects and its secrecy stay as advised.

use parlour_core::{Knowledge, PlayerRng, consult::Question};
use serde_json::{Map, Value, json};

use super::{
    Onlooker, PREAMBLE,
    briefing::Briefing,
    schema::{object, read_text, text},
};
use crate::v2::{
    Seat,
    wire::{Action, Answer, Ask, Case, Text},
};

const INSTRUCTIONS: &str = "You write for `task.speaker`. `task.draft` is what they have decided to say. Rewrite each of \
    its fields, under the same name, in one or two lively sentences that suit the characters and the language of the \
    story. Keep the meaning: `argument` must still describe `task.effects`, and no more. A reason, pro or con should \
    rest on the people and facts in `table`.";

/// The characters in each field.
const LIMIT: usize = 400;

fn case_in(action: &Action) -> Option<&Case> {
    match action {
        Action::Argue(case) | Action::Answer(Answer { counter: Some(case), .. }) => Some(case),
        _ => None,
    }
}

/// Every piece of prose in an action, with the name of its field.
fn prose(action: &mut Action) -> Vec<(String, &mut Text)> {
    let (case, pros, cons) = match action {
        Action::Argue(case) => (Some(case), None, None),
        Action::Answer(answer) => (answer.counter.as_mut(), answer.pros.as_mut(), answer.cons.as_mut()),
        _ => (None, None, None),
    };
    let (argument, reasons) = case.map(|case| (("argument".to_owned(), &mut case.text), &mut case.reasons)).unzip();
    let lists = [("reason", reasons), ("pro", pros), ("con", cons)].into_iter().flat_map(|(name, texts)| {
        texts.into_iter().flatten().zip(1..).map(move |(text, n)| (format!("{name}_{n}"), text))
    });
    argument.into_iter().chain(lists).collect()
}

pub(super) fn question(seat: &Seat, rng: &mut PlayerRng) -> Option<Question<Action>> {
    let (mind, mut action) = (seat.mind(), seat.advise(None, rng)?.action);
    let draft: Map<String, Value> = prose(&mut action).into_iter().map(|(name, text)| (name, json!(text))).collect();
    if draft.is_empty() {
        return None;
    }
    let (about, revising) = match *mind.asks().first()? {
        Ask::Answer { argument } | Ask::Conflict { argument } => (Some(argument.number), false),
        Ask::Revise { argument } => (Some(argument.number), true),
        _ => (None, false),
    };
    let thread = about.map_or_else(|| Onlooker::public(seat), |number| Onlooker::reading(seat, number));
    let audience = thread.audience();
    // A secret that was sent back may be made again in the open, so its old words are left out.
    let (onlooker, about) = if revising { (Onlooker::public(seat), None) } else { (thread, about) };
    let briefing = Briefing::of(&onlooker);

    // The readers of a secret are shown every card that it names, and the table is not.
    let case = case_in(&action);
    let namer = if case.is_some_and(|case| case.secret) { seat.mind() } else { onlooker.mind() };
    let effects = mind.read_effects(case.map_or(&[], |case| &case.effects)).ok()?;
    let task = json!({
        "speaker": briefing.person(seat.me?),
        "answering": about.map(|number| briefing.thread(number, None)),
        "effects": effects.iter().map(|effect| namer.effect_words(effect)).collect::<Vec<_>>(),
        "draft": draft,
    });
    Some(Question {
        name: "voice",
        instructions: [PREAMBLE, INSTRUCTIONS].join("\n"),
        material: briefing.with(task),
        schema: object(draft.keys().map(|name| (name.as_str(), text(LIMIT)))),
        audience,
        reader: Box::new(move |reply| {
            let mut action = action.clone();
            for (name, text) in prose(&mut action) {
                *text = read_text(&name, &reply[&name], LIMIT)?;
            }
            Ok(vec![action])
        }),
    })
}
