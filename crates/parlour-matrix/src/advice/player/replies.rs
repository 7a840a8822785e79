//! What a player does about other people's arguments: pros and cons, counters, votes and conflicts.
//!
//! Answers are heard by everyone, so they go by the table as everyone sees it.

use parlour_core::{Advice, PlayerRng};
use rand::RngExt;

use super::{outlook::Outlook, writing::Setting};
use crate::v2::{
    advice::{
        because,
        judge::{Scene, opposition, public, pushed, stride},
        level::Level,
        names::names,
        phrase::{ASIDES, Pen, Phrase, UNSEEN, clipped},
        referee::steps_in,
        retorts,
    },
    scenario::{Adjudication, Switch},
    wire::{Action, Answer, ArgumentId, Case, Effect, LIMITS, Text, Who},
    world::{Argument, Key, Mind, Sort},
};

/// The least harm, or help, that is worth speaking up about.
const NOTICEABLE: f32 = 0.04;

impl Outlook<'_> {
    /// What would turn an effect back on its author, the best first.
    fn ripostes(&self, effect: &Effect<Key>, party: Option<Key>) -> Vec<Vec<Effect<Key>>> {
        let arrest = |suspect| party.map(|officer| vec![Effect::Arrest { officer, suspect }]);
        match (effect, pushed(self.mind, effect)) {
            (_, Some((n, by))) => {
                let (track, back) = (self.mind.track(n), -by.signum() * stride(self.mind.track(n)));
                let worthwhile = self.gain(self.mind, n, back) > 0.0;
                Vec::from_iter(worthwhile.then(|| vec![Effect::Track { track: track.id.clone(), by: back }]))
            }
            (&Effect::Steal { thief, .. }, _) => arrest(thief).into_iter().chain([self.accusation(thief)]).collect(),
            (&Effect::Move { character, .. }, _) if self.scene.is_theirs(character) => {
                Vec::from_iter(arrest(character))
            }
            _ => Vec::new(),
        }
    }

    /// Whether the player has promised not to oppose an argument's author.
    fn lets_pass(&self, argument: &Argument) -> bool {
        self.promises().any(|deal| deal.other(self.me) == argument.by) && !argument.against.contains(&self.me)
    }

    /// An argument that this one comes to nothing, or worse.
    fn rebuttal(&self, argument: &Argument, party: Option<Key>, sort: Sort, rng: &mut PlayerRng) -> Case {
        let ripostes: Vec<_> = argument.plea.effects.iter().flat_map(|effect| self.ripostes(effect, party)).collect();
        let answer = ripostes
            .iter()
            .find_map(|effects| self.write(effects, Setting::Reply { to: argument, sort, retry: false }, rng));
        answer.unwrap_or_else(|| {
            let table = public(self.mind);
            let secret = (!self.mind.common.is_open(argument.id.number)).then_some(argument.id.number);
            let text = Pen::formal(&table)
                .hushed(self.mind, secret, UNSEEN)
                .fresh(&retorts::stand_firm(argument, party), rng)
                .into();
            let scene = Scene::new(&table, argument.by, opposition(&table, sort, false), Some(&[])).during(argument);
            let doubts = scene.weigh(&argument.plea.effects);
            let reasons = party
                .and_then(|it| scene.standing(it).1)
                .into_iter()
                .chain(doubts.side(false).map(|it| it.phrase.clone()));
            let mut pen = Pen::familiar(&table).hushed(self.mind, secret, ASIDES);
            let reasons = reasons.take(2).map(|it| clipped(&pen.fresh(&it, rng), LIMITS.line));
            Case { text, reasons: reasons.collect(), ..Case::default() }
        })
    }

    /// The pros, or the cons, that a referee can check: a character of the player's who steps in, and the table's own.
    fn points(&self, table: &Mind, argument: &Argument, pro: bool, rng: &mut PlayerRng) -> Vec<Text> {
        let (scene, mut pen) = (Scene::of(table, argument, argument), Pen::familiar(table));
        // The referee takes a point that names a ground's subject for that ground.
        let raised = |ground: &Phrase| {
            let mut points = argument.points.iter().filter(|it| it.pro == pro);
            points.any(|it| ground.subject().is_none_or(|card| names(table, &it.text, card)))
        };
        let appraisal = scene.weigh(&argument.plea.effects);
        let ground = appraisal.side(pro).find(|it| !raised(&it.phrase)).map(|it| it.phrase.clone());
        let forestalled = argument.points.iter().any(|it| it.pro == pro && steps_in(&scene, argument, it));
        let mut ours = scene.bystanders().filter(|it| it.controller == Some(self.me) && !forestalled);
        let helper =
            ours.find(|it| scene.has_a_hand(it, &argument.plea.effects)).map(|it| retorts::steps_in(it.key, pro));
        helper.into_iter().chain(ground).map(|phrase| clipped(&pen.fresh(&phrase, rng), LIMITS.line)).collect()
    }
}

pub(in crate::v2::advice) fn answer(
    mind: &Mind,
    me: Who,
    level: Level,
    argument: &Argument,
    rng: &mut PlayerRng,
) -> Advice<Action> {
    let (outlook, table, settings) = (Outlook::new(mind, me, level), public(mind), mind.book.settings);
    let harm = outlook.harm(&table, &argument.plea.effects);
    if outlook.lets_pass(argument) {
        return because(Action::Pass, "You have promised to leave them alone.");
    }
    // To speak up for a secret ally would show both their sides.
    if harm.abs() < NOTICEABLE || harm < 0.0 && outlook.has_sides() {
        return because(Action::Pass, "It does you no harm.");
    }
    let weighed = settings.adjudication == Adjudication::ProsAndCons;
    let points = weighed.then(|| outlook.points(&table, argument, harm < 0.0, rng)).filter(|it| !it.is_empty());
    let roused =
        settings.counter_arguments == Switch::On && harm > 0.0 && rng.random_bool(f64::from(3.0 * harm).min(1.0));
    let counter = roused.then(|| outlook.rebuttal(argument, None, Sort::Counter, rng));
    if points.is_none() && counter.is_none() {
        return because(Action::Pass, "You have nothing to add that would count.");
    }
    let (pros, cons, why) =
        if harm < 0.0 { (points, None, "It would suit you.") } else { (None, points, "It would set you back.") };
    because(Action::Answer(Answer { argument: Some(argument.id), pros, cons, counter }), why)
}

pub(in crate::v2::advice) fn vote(mind: &Mind, me: Who, argument: &Argument) -> Advice<Action> {
    let (table, effects) = (public(mind), &argument.plea.effects);
    let main = mind.argument(ArgumentId::main(argument.id.number)).unwrap_or(argument);
    let scene = Scene::of(&table, argument, main);
    let fair = (scene.chance(&scene.hear(argument, main)) * 100.0).round() as u8;
    let (percent, why) = match Outlook::new(mind, me, Level::Quick).harm(&table, effects) {
        _ if effects.is_empty() => {
            (fair, "It has no effects, and the computer cannot read free text: call it even.".to_owned())
        }
        harm if argument.by != me && harm > NOTICEABLE => {
            (fair.saturating_sub(10), format!("It is worth {fair}%, less a little because it would hurt you."))
        }
        _ => (fair, format!("On what the table can see, it is worth {fair}%.")),
    };
    because(Action::Vote { percent, argument: Some(argument.id) }, why)
}

pub(in crate::v2::advice) fn fight(
    mind: &Mind,
    me: Who,
    level: Level,
    cause: &Argument,
    party: Option<Key>,
    rng: &mut PlayerRng,
) -> Advice<Action> {
    let (outlook, sort) = (Outlook::new(mind, me, level), Sort::Free(0));
    let effects = &cause.plea.effects;
    if cause.by == me {
        let again = outlook.write(effects, Setting::Reply { to: cause, sort, retry: true }, rng);
        let again = again.unwrap_or_else(|| Case { text: cause.plea.text.clone(), ..Case::default() });
        return because(Action::Argue(again), "Press on with what you set out to do.");
    }
    if outlook.harm(mind, effects) < 0.0 {
        return because(Action::Pass, "It suits you to look the other way.");
    } else if outlook.lets_pass(cause) {
        let excuse = outlook.caught_out(cause);
        return excuse.unwrap_or_else(|| because(Action::Pass, "You have promised to leave them alone."));
    }
    because(Action::Argue(outlook.rebuttal(cause, party, sort, rng)), "If this succeeds first, the attempt fails.")
}

/// The computer cannot read why an argument came back. It may try something else, but never the same again.
pub(in crate::v2::advice) fn revise(
    mind: &Mind,
    me: Who,
    level: Level,
    argument: &Argument,
    rng: &mut PlayerRng,
) -> Advice<Action> {
    let fresh = (argument.sort == Sort::Main && rng.random_ratio(2, 3)).then(|| super::argue(mind, me, level, rng));
    let differs = |advice: &Advice<Action>| match &advice.action {
        Action::Argue(case) => mind.weigh(case).is_ok_and(|(plea, _)| plea.effects != argument.plea.effects),
        _ => false,
    };
    fresh.filter(differs).unwrap_or_else(|| because(Action::Pass, "The referee did not like it, so let it go."))
}
