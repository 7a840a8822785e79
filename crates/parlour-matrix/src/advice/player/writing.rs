//! From effects to a whole argument: secret or open, its story, its reasons and the facts that it cites.

use parlour_core::{Advice, PlayerRng};
use rand::{RngExt, seq::IndexedRandom};

use super::{outlook::Outlook, retorts, stories};
use crate::{
    advice::{
        because,
        judge::{Scene, opposition, public},
        phrase::{Pen, Phrase, clipped, least_worn, say},
        referee::needs_a_cue,
    },
    grammar::capital,
    scenario::Adjudication,
    wire::{Action, Case, Effect, LIMITS, Text},
    world::{Argument, Key, Mind, Sort},
};

/// The most reasons that the computer gives.
const REASONS: usize = 3;
/// For a scenario that has none of its own.
const CRIMES: &[&str] = &["Conspiracy", "Bribery", "Forgery", "Trespass"];
const CLUES: &[&str] = &[
    "a half-burnt letter",
    "a witness with a good memory",
    "a key that fits the wrong door",
    "more money than can be explained",
    "a list of names",
];

/// When an argument is made.
#[derive(Clone, Copy)]
pub(super) enum Setting<'a> {
    /// As the turn's argument, and whether the player would rather keep it secret.
    Turn { hush: bool },
    /// As a counter or in a conflict, and whether it presses on with the player's own argument.
    Reply { to: &'a Argument, sort: Sort, retry: bool },
}

/// One of the scenario's phrases, or else of the stock ones, that has not been heard much.
fn unworn(mind: &Mind, own: &[Text], stock: &[&str], rng: &mut PlayerRng) -> Text {
    let choices: Vec<&str> = if own.is_empty() { stock.to_vec() } else { own.iter().map(|it| &**it).collect() };
    least_worn(mind, &choices, |it| it, rng).map_or_else(Text::default, |it| (*it.0).into())
}

/// Now and then, something in a character's own voice. Nobody says the same thing twice.
fn saying(mind: &Mind, speaker: Option<Key>, pen: &mut Pen, rng: &mut PlayerRng) -> Option<String> {
    let (line, heard) = least_worn(mind, &mind.book.extra(speaker?)?.sayings, |it| it.trim_end_matches('.'), rng)?;
    let line = line.strip_suffix('.').map_or_else(|| line.to_string(), |line| format!("{line},"));
    let said = say(&["‘{w}’ [says] {a}", "‘{w}’ [remarks] {a}", "‘{w}’ [observes] {a}"], &[speaker?]).word(line);
    (heard == 0 && rng.random_ratio(1, 2)).then(|| pen.fresh(&said, rng))
}

fn narrate(mind: &Mind, scene: &Scene, story: &Phrase, rng: &mut PlayerRng) -> Text {
    let speaker = story.subject().filter(|&it| scene.is_ours(it));
    let mut pen = Pen::formal(mind);
    let told = pen.fresh(story, rng);
    let said = saying(mind, speaker, &mut pen, rng).map_or_else(String::new, |said| format!(" {said}"));
    clipped(&(told + &said), LIMITS.text)
}

impl Outlook<'_> {
    /// Whether the player can bear the table to read a secret: it is someone else's, or only police work.
    fn may_come_out(&self, number: u32) -> bool {
        let telling = |it: &Effect<Key>| match *it {
            Effect::Steal { treasure, .. } => self.scene.is_prize(treasure),
            Effect::Move { .. } | Effect::Recruit { .. } => !self.is_keeper(),
            _ => false,
        };
        self.mind.parts(number).iter().all(|it| it.by != self.me || !it.plea.effects.iter().any(telling))
    }

    /// A sound argument for some effects, unless they are against the rules or would give too much away.
    pub fn write(&self, effects: &[Effect<Key>], setting: Setting, rng: &mut PlayerRng) -> Option<Case> {
        let (mind, table) = (self.mind, public(self.mind));
        let mut clue = Text::default();
        let mut effects = effects.to_vec();
        for effect in &mut effects {
            match effect {
                Effect::Crime { text } if text.is_empty() => *text = unworn(mind, &mind.book.crimes, CRIMES, rng),
                Effect::Evidence { text, .. } => {
                    clue = if text.is_empty() { unworn(mind, &mind.book.clues, CLUES, rng) } else { text.clone() };
                    *text = capital(&clue).into();
                }
                _ => {}
            }
        }
        let written = effects.iter().map(|effect| mind.write_effect(effect)).collect::<Option<_>>()?;
        let mut case = Case { text: "Trial".into(), effects: written, ..Case::default() };
        let (plea, warnings) = mind.weigh(&case).ok()?;
        let relied = mind.reliance(&plea, &mind.plan(&plea.effects, false).ok()?).secrets;
        let (sort, retry) = match setting {
            Setting::Turn { hush } => {
                let telling =
                    !warnings.is_empty() && (relied.is_empty() || !relied.iter().all(|&it| self.may_come_out(it)));
                case.secret = mind.book.settings.refereed() && (hush || telling || needs_a_cue(mind));
                (Sort::Main, false)
            }
            Setting::Reply { retry: false, .. } if !warnings.is_empty() => return None,
            Setting::Reply { sort, retry, .. } => (sort, retry),
        };
        case.disclose = !case.secret && !warnings.is_empty();
        if case.secret {
            let hosts: Vec<Key> = mind.seen().controlled_by(self.me).collect();
            case.under = hosts.choose(rng).map(|&key| mind.id(key));
        }

        // The words come from the picture that the referee will use, so an open argument says nothing secret.
        let picture = if case.secret { mind } else { &table };
        let scene = Scene::new(picture, self.me, opposition(mind, sort, case.secret), None);
        let scene = if let Setting::Reply { to, .. } = setting { scene.during(to) } else { scene };
        let (appraisal, lead) = (scene.weigh(&effects), effects.first()?);
        let story = if retry { retorts::press_on(lead) } else { stories::tell(&scene, lead, sort, clue, rng) };
        case.text = narrate(mind, &scene, &story, rng);
        let mut reasons: Vec<_> = appraisal.side(true).map(|it| it.phrase.clone()).collect();
        // A cited fact comes last, and must not be the one left out.
        reasons.drain(..reasons.len().saturating_sub(REASONS));
        let enough = if mind.book.settings.adjudication == Adjudication::ProsAndCons { 1 } else { 2 };
        reasons.extend(stories::basis(&scene, lead).filter(|_| reasons.len() < enough));
        case.reasons = reasons.iter().map(|it| clipped(&Pen::familiar(mind).fresh(it, rng), LIMITS.line)).collect();
        case.cites = appraisal.cites;
        Some(case)
    }

    /// An argument that is only words: for an objective that a person must judge, or else as a fact to build on.
    pub fn groundwork(&self, rng: &mut PlayerRng) -> Advice<Action> {
        let (mind, table) = (self.mind, public(self.mind));
        let scene = Scene::new(&table, self.me, self.scene.opposition, Some(&[]));
        let actor = scene.crew().map(|it| it.key).collect::<Vec<_>>().choose(rng).copied();
        let won = |text: &Text| {
            self.record(self.me).any(|it| mind.fact(it.id.number).is_some() && it.plea.text.contains(&**text))
        };
        let wishes =
            mind.aims().filter(|aim| aim.when.is_none() && mind.stake(self.me, aim) == Some(true) && !won(&aim.text));
        let mut wishes = wishes.map(|aim| (aim, !mind.book.aims.contains(aim)));
        let wish = wishes.find(|&(_, private)| !private || mind.book.settings.refereed());
        let (story, why) = match wish {
            Some((aim, _)) => {
                (stories::lobby(&scene, aim.text.clone()), "A referee must judge this objective, and will want a fact.")
            }
            None => (stories::idle(&scene, actor, rng), "Any success stands as a fact to build on."),
        };
        let (text, secret) = (narrate(mind, &scene, &story, rng), wish.is_some_and(|it| it.1) || needs_a_cue(mind));
        because(Action::Argue(Case { text, secret, ..Case::default() }), why)
    }
}
