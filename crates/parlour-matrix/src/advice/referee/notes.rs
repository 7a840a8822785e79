//! A ruling's reasons in words: as a list for a person who referees, and in the computer referee's own voice.

use parlour_core::PlayerRng;

use crate::v2::{
    advice::{
        judge::{Appraisal, Finding, Worth},
        phrase::{Forms, Pen, Phrase, say},
    },
    wire::ReasonCheck,
};

const FOR: Forms = &[
    "{w}",
    "it helps that {w}",
    "it is in its favour that {w}",
    "I grant that {w}",
    "the odds improve because {w}",
    "one must allow that {w}",
];
const AGAINST: Forms = &[
    "the trouble is that {w}",
    "it does not help that {w}",
    "it is awkward that {w}",
    "I cannot overlook that {w}",
    "the odds lengthen because {w}",
    "one has to remember that {w}",
];
const BOTH: Forms = &[
    "{w}, but {x}",
    "I allow that {w}, and yet {x}",
    "although {w}, {x}",
    "{w}; on the other hand, {x}",
    "it helps that {w}, and hurts that {x}",
];
const COUNTED: Forms = &[
    "it is well argued that {w}",
    "I am persuaded by the point that {w}",
    "it is a fair point that {w}",
    "the case is the better for saying that {w}",
    "it is true, and it matters, that {w}",
    "I count the reason that {w}",
];
const FALSE: Forms = &[
    "it is not so that {w}, and that costs {x}",
    "the table does not bear out that {w}, which costs {x}",
    "I take off {x} for the claim that {w}",
];
const LEVEL: Forms = &[
    "nothing on the table tips it either way",
    "I see nothing for it, and nothing against",
    "it might go either way",
    "the cards have no opinion on this one",
    "stranger things have happened, and so have likelier",
    "I should not care to bet on it, or against",
];
const COLOUR: Forms = &[
    "this moves no card, so I can take it only as colour, which cannot be cited as a fact",
    "with no effects to judge, I record this as colour and not as a fact",
    "a story with no effects is colour: it may be enjoyed, but never cited",
    "I cannot judge words alone, so this is colour, and will not stand as a fact",
];
const UNJUDGED: Forms = &[
    "this moves no card, so I can only call it even",
    "with no effects to judge, I leave this to the dice",
    "a story with no effects is as likely as not, for all that I can tell",
    "I cannot judge words alone, so this gets an even chance",
];

/// The table's grounds for and against, then the reasons that counted and those that were false.
fn lists(appraisal: &Appraisal) -> [Vec<&Phrase>; 4] {
    let all = [
        (&appraisal.grounds, true),
        (&appraisal.grounds, false),
        (&appraisal.reasons, true),
        (&appraisal.reasons, false),
    ];
    all.map(|(grounds, pro)| grounds.iter().filter(|it| (it.weight > 0) == pro).map(|it| &it.phrase).collect())
}

pub(super) fn listed(appraisal: &Appraisal, pen: &mut Pen) -> Vec<String> {
    let lists = ["For", "Against", "Reasons that count", "Reasons that are false"].into_iter().zip(lists(appraisal));
    let listed = lists.filter(|it| !it.1.is_empty()).map(|(heading, phrases)| {
        format!("{heading}: {}.", phrases.into_iter().map(|it| pen.clause(it)).collect::<Vec<_>>().join("; "))
    });
    let listed: Vec<String> = listed.collect();
    if listed.is_empty() { vec![pen.plain(&say(LEVEL, &[]))] } else { listed }
}

pub(super) fn spoken(appraisal: &Appraisal, pen: &mut Pen, rng: &mut PlayerRng) -> Vec<String> {
    let [mut pros, cons, good, bad] = lists(appraisal);
    pros.retain(|it| !good.iter().any(|reason| reason.concerns_same(it)));
    let cost = if bad.len() > 1 { "two steps" } else { "a step" };
    let [pros, cons, good, bad] =
        [pros, cons, good, bad].map(|it| Some(pen.together(it.into_iter())).filter(|it| !it.is_empty()));
    let table = match (pros, cons) {
        (Some(pros), Some(cons)) => Some(say(BOTH, &[]).word(pros).word(cons)),
        (Some(pros), None) => Some(say(FOR, &[]).word(pros)),
        (None, Some(cons)) => Some(say(AGAINST, &[]).word(cons)),
        (None, None) => appraisal.reasons.is_empty().then(|| say(LEVEL, &[])),
    };
    let reasons = [good.map(|it| say(COUNTED, &[]).word(it)), bad.map(|it| say(FALSE, &[]).word(it).word(cost))];
    table.into_iter().chain(reasons.into_iter().flatten()).map(|it| pen.fresh(&it, rng)).collect()
}

pub(super) fn words_alone(colour: bool, pen: &mut Pen, rng: &mut PlayerRng) -> String {
    pen.fresh(&say(if colour { COLOUR } else { UNJUDGED }, &[]), rng)
}

/// A finding, for the author who is still writing.
pub(super) fn checked(finding: &Finding, pen: &mut Pen) -> ReasonCheck {
    let (steps, forms): (_, Forms) = match finding.worth {
        Worth::Counts => (1, &["{w}"]),
        Worth::False => (-1, &["the table does not bear out that {w}"]),
        Worth::Surplus => (0, &["{w}: true, but it adds no further step"]),
        Worth::UsedUp => (0, &["{w}: true, but it has already won you a throw"]),
        Worth::Idle => (0, &["{w}: true, but no help here"]),
    };
    let claim = pen.clause(&finding.phrase);
    ReasonCheck { steps, text: pen.plain(&say(forms, &[]).word(claim)) }
}
