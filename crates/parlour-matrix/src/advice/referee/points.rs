//! Pros and cons (M15), for a referee who cannot read them.
//!
//! The referee's own grounds and the reasons that it could check set the count. A player's point is accepted in place of a ground that it repeats or whose
//! subject it names, so the count is the same however much is written. Beyond that, the other players may add one pro
//! and one con between them, by naming a character of their own who has a hand in the matter.

use parlour_core::Sorting;

use crate::v2::{
    advice::{
        judge::{Appraisal, Ground, Scene},
        names::{mentions, names},
        phrase::{Pen, clipped, say},
    },
    wire::{LIMITS, Point, Ruling, Text},
    world::Argument,
};

/// With this many more cons than pros, two dice cannot succeed.
const HOPELESS: i32 = 6;

/// The grounds, each with how many times it counts, cut down until they add up to the appraisal.
fn balanced(grounds: &[Ground], steps: i32) -> Vec<(&Ground, i32)> {
    let net = steps.max(-HOPELESS);
    let mut surplus = grounds.iter().map(|it| it.weight).sum::<i32>() - net;
    let mut kept = Vec::new();
    for ground in grounds.iter().rev() {
        let cut = surplus.clamp(ground.weight.min(0), ground.weight.max(0));
        surplus -= cut;
        kept.insert(0, (ground, (ground.weight - cut).abs()));
    }
    kept.retain(|it| it.1 > 0);
    kept
}

/// Whether a point names a character of its author's who has a hand in someone else's argument.
pub(in crate::v2::advice) fn steps_in(scene: &Scene, argument: &Argument, point: &Point) -> bool {
    let mut theirs = scene.bystanders().filter(|it| it.controller == Some(point.by) && point.by != argument.by);
    theirs.any(|it| names(scene.mind, &point.text, it.key) && scene.has_a_hand(it, &argument.plea.effects))
}

/// Fills in a ruling's points, and gives what the referee should say of them.
pub(super) fn count(scene: &Scene, argument: &Argument, appraisal: &Appraisal, ruling: &mut Ruling) -> Option<String> {
    let (points, mut pen) = (&argument.points, Pen::familiar(scene.mind));
    let mut accept: Vec<usize> = Vec::new();
    let mut claim = |pro: bool, fits: &dyn Fn(&Point) -> bool| {
        let found = (0..points.len()).find(|n| !accept.contains(n) && points[*n].pro == pro && fits(&points[*n]));
        accept.extend(found);
        found.is_some()
    };
    let reasons = appraisal.reasons.iter().map(|it| match it.weight {
        1.. => it.clone(),
        weight => Ground { weight, phrase: say(&["it is not so that {w}"], &[]).word(pen.clause(&it.phrase)) },
    });
    let grounds: Vec<Ground> = appraisal.grounds.iter().cloned().chain(reasons).collect();
    let grounds = balanced(&grounds, appraisal.steps);
    let repeated = grounds.iter().map(|(ground, _)| {
        let forms = pen.every(&ground.phrase);
        claim(ground.weight > 0, &|point| forms.iter().any(|form| mentions(&point.text, form)))
    });
    let repeated: Vec<bool> = repeated.collect();
    for pro in [true, false] {
        claim(pro, &|point| steps_in(scene, argument, point));
    }
    let mut own: [Vec<Text>; 2] = Default::default();
    for (&(ground, times), repeated) in grounds.iter().zip(repeated) {
        let (pro, subject) = (ground.weight > 0, ground.phrase.subject());
        let raised = repeated || claim(pro, &|point| subject.is_some_and(|card| names(scene.mind, &point.text, card)));
        let (list, clause) = (&mut own[usize::from(pro)], pen.clause(&ground.phrase));
        list.extend((!raised).then(|| clipped(&pen.plain(&ground.phrase), LIMITS.line)));
        list.extend((2..=times).map(|n| clipped(&format!("Counted {}: {clause}.", ordinal(n)), LIMITS.line)));
        list.truncate(LIMITS.list);
    }
    accept.order();
    let note = match (argument.plea.effects.is_empty(), accept.len() < points.len()) {
        (true, _) => Some("It has no effects, and the computer cannot read free text, so no point counts either way."),
        (_, true) => Some("Only the points that can be checked on the table are counted."),
        _ => None,
    };
    let [cons, pros] = own;
    (ruling.accept, ruling.pros, ruling.cons) = (Some(accept), Some(pros), Some(cons));
    note.map(str::to_owned)
}

fn ordinal(n: i32) -> String {
    match n {
        2 => "again".to_owned(),
        3 => "a third time".to_owned(),
        _ => format!("a {n}th time"),
    }
}
