//! The words for conflicts, counter-arguments, and pros and cons.

use crate::v2::{
    advice::phrase::{Forms, Phrase, say},
    wire::Effect,
    world::{Argument, Key},
};

/// In a conflict, the one who started it tries again.
pub(super) fn press_on(effect: &Effect<Key>) -> Phrase {
    match *effect {
        Effect::Steal { thief, treasure, .. } => say(
            &[
                "{a} [has] an explanation ready, and it is so tedious that nobody stays to the end, after which getting at {b} is easy",
                "{a} [points] out of the window and [shouts], an old trick that buys enough time to get at {b}",
                "{a} [withdraws] with a good grace, [waits] ten minutes, and [comes] back for {b}",
                "{a} [produces] a written permission to consult {b}, on which the signature is a very good likeness",
            ],
            &[thief, treasure],
        ),
        Effect::Move { character, to } => say(
            &[
                "{a} [doubles] back, [shakes] off the pursuit, and [reaches] {b} after all",
                "{a} [calls] the bluff and [keeps] going, all the way to {b}",
                "{a} [waits] for dark and [slips] through to {b}",
            ],
            &[character, to],
        ),
        Effect::Arrest { officer, suspect } => say(
            &[
                "{a} [has] thought of the back door too, and {b} [b:runs] straight into the trap",
                "there is a short scuffle, and {a} [ends] it sitting on {b}",
                "{a} [takes] a short cut, and [is] waiting when {b} [b:comes] round the corner",
                "{a} [blows] a whistle, and suddenly {b} [b:is] outnumbered",
                "{a} [has] had the horses taken out, so {b} [b:gets] no further than the stable",
            ],
            &[officer, suspect],
        ),
        Effect::Release { character } => {
            say(&["in the uproar nobody is watching {a}, and the door is open"], &[character])
        }
        _ => say(&["the opposition gives way, and it goes as planned", "it is a near thing, but it comes off"], &[]),
    }
}

/// An argument that another comes to nothing, for a party to its conflict or as a counter.
pub(super) fn stand_firm(cause: &Argument, party: Option<Key>) -> Phrase {
    match (cause.plea.effects.first(), party) {
        (Some(&Effect::Arrest { officer, suspect }), _) => say(
            &[
                "{a} [goes] out by the window as {b} [b:comes] in at the door",
                "{a} [finds] a mistake in the warrant, and {b} [b:has] to go back for another",
                "a crowd gathers and takes the part of {a}, and {b} [b:thinks] better of it",
                "{a} [changes] hats with a stranger, and {b} [b:follows] the hat",
                "{a} [faints] so convincingly that {b} [b:goes] for a doctor",
            ],
            &[suspect, officer],
        ),
        (Some(&Effect::Steal { thief, treasure, .. }), Some(party)) => say(
            &[
                "{a} [does] not take an eye off {c} for a moment, and {b} [b:has] to give up",
                "{a} [asks] loudly what {b} can be looking for, and there is no good answer",
                "{a} [stays] put all night, and {b} never [b:gets] near {c}",
            ],
            &[party, thief, treasure],
        ),
        (Some(&Effect::Steal { thief, treasure, .. }), None) => say(
            &[
                "{a} [is] interrupted, and [gets] nowhere near {b}",
                "{a} [wastes] the day on a false trail, and {b} [b:is] as safe as ever",
            ],
            &[thief, treasure],
        ),
        (Some(&Effect::Move { character, to }), Some(party)) if party != character => say(
            &[
                "{a} [bars] the way to {c}, and {b} [b:has] to turn back",
                "{a} [insists] on checking every paper twice, and {b} [b:misses] the moment",
                "wherever {b} [b:turns], there [is] {a}, and {c} will have to wait",
            ],
            &[party, character, to],
        ),
        (Some(&Effect::Move { character, to }), _) => say(
            &[
                "the way to {b} is closed, and {a} [has] to turn back",
                "{a} [gets] half-way to {b} and [thinks] better of it",
            ],
            &[character, to],
        ),
        (Some(&Effect::Recruit { character }), _) => say(
            &[
                "{a} [hears] the offer out, and politely [declines]",
                "{a} [has] had better offers, and [says] so",
                "{a} [sleeps] on it, and in the morning the answer is no",
            ],
            &[character],
        ),
        (Some(&Effect::Evidence { against, .. }), _) => say(
            &["{a} [has] an innocent explanation, and it holds", "the trail goes cold well short of {a}"],
            &[against],
        ),
        (_, Some(party)) => say(
            &["{a} [stands] firm, and nothing comes of it", "{a} [sees] it coming, and [puts] a stop to it"],
            &[party],
        ),
        (_, None) => say(
            &[
                "word gets out too soon, and nothing comes of it",
                "everyone agrees that it should be done, and nobody does it",
                "the one person who could say yes is away that day",
            ],
            &[],
        ),
    }
}

/// A pro or con in which one of the player's characters takes a hand.
pub(super) fn steps_in(character: Key, pro: bool) -> Phrase {
    let (helps, hinders): (Forms, Forms) = (
        &["{a} will lend a hand", "{a} [wants] this too, and [is] in a position to help", "it has the backing of {a}"],
        &[
            "{a} will do everything possible to stop it",
            "{a} [has] seen this coming",
            "nobody has squared it with {a}",
            "{a} can make this very slow work",
        ],
    );
    say(if pro { helps } else { hinders }, &[character])
}
