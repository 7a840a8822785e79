//! From effects to a whole argument: secret or open, its story, its reasons and the facts that it cites.

use parlour_core::{Advice, PlayerRng};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{outlook::Outlook, stories};
use crate::v2::{
    advice::{
        because,
        judge::{Scene, opposition, public, pushed},
        level::Level,
        phrase::{ASIDES, Forms, Pen, Phrase, UNSEEN, clipped, least_worn, say},
        referee::needs_a_cue,
        retorts,
    },
    grammar::capital,
    wire::{Action, Case, Effect, Fate, LIMITS, Text},
    world::{Argument, Key, Mind, Sort},
};

/// For a grudge that the table knows of. `{w}` is the player, and `{x}` the turn.
const GRUDGES: Forms = &[
    "{w} may call it payment for turn {x}",
    "{w} had that coming, after turn {x}",
    "{w} should have thought of this in turn {x}",
    "turn {x} has not been forgotten, {w}",
];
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

fn narrate(mind: &Mind, scene: &Scene, story: &Phrase, secret: Option<u32>, rng: &mut PlayerRng) -> Text {
    let speaker = story.subject().filter(|&it| scene.is_ours(it) && secret.is_none());
    let mut pen = Pen::formal(mind).hushed(mind, secret, UNSEEN);
    let told = pen.fresh(story, rng);
    let said = saying(mind, speaker, &mut pen, rng).map_or_else(String::new, |said| format!(" {said}"));
    clipped(&(told + &said), LIMITS.text)
}

impl Outlook<'_> {
    /// Whether the player can bear the table to read a secret: it is someone else's, or only police work.
    pub fn may_come_out(&self, number: u32) -> bool {
        let telling = |it: &Effect<Key>| match *it {
            Effect::Steal { treasure, .. } => self.scene.is_prize(treasure),
            Effect::Move { .. } | Effect::Recruit { .. } => !self.is_keeper(),
            _ => false,
        };
        self.mind.parts(number).iter().all(|it| it.by != self.me || !it.plea.effects.iter().any(telling))
    }

    /// Whether a computer may make this turn's argument a secret. It keeps them to one in three of its own, and holds
    /// back once enough of the turn's are, so that there is always something to read.
    fn may_hush(&self) -> bool {
        let (common, turn) = (self.mind.common, self.mind.common.clock.turn);
        let own = || common.recent().filter(|it| it.by == self.me);
        let horizon = own().count() + self.turns_left.min(3) as usize;
        let rationed = 3 * (own().filter(|it| it.secret).count() + 1) <= horizon;
        let (players, made) = (&common.clock.order, common.made_in(turn).filter(|it| it.secret).count());
        // Those who write at once cannot see each other's, so the first two in the order stay in the open.
        let blind = self.mind.writes_ahead() && players.len() > 2 && players[..2].contains(&self.me);
        self.level == Level::Hint || rationed && !blind && made < players.len().saturating_sub(2).clamp(1, 2)
    }

    /// The number of the player's next argument; or, where all write at once, one that no other player will assume.
    fn next_number(&self) -> u32 {
        self.mind.common.dockets.len() as u32 + if self.mind.writes_ahead() { u32::from(self.me.0) } else { 1 }
    }

    /// As many reasons that count as the level allows, each of a different sort; or else something that only sounds well.
    fn reasons(&self, scene: &Scene, effects: &[Effect<Key>], secret: Option<u32>, rng: &mut PlayerRng) -> Vec<Text> {
        let wanted = self.level.reasons(scene.headroom(&scene.weigh(effects)));
        let (mut good, mut chosen) = (if wanted > 0 { scene.good_reasons(effects) } else { Vec::new() }, Vec::new());
        good.shuffle(rng);
        for it in good {
            if chosen.len() < wanted && !chosen.iter().any(|other| it.same_sort(other)) {
                chosen.push(it);
            }
        }
        let mut pen = Pen::familiar(self.mind).hushed(self.mind, secret, ASIDES);
        let mut reasons: Vec<String> = chosen.iter().map(|it| pen.fresh(&it.phrase, rng)).collect();
        let basis = effects.first().filter(|_| reasons.is_empty()).and_then(|it| stories::basis(scene, it));
        reasons.extend(basis.map(|it| pen.fresh(&it, rng)));
        reasons.iter().map(|it| clipped(it, LIMITS.line)).collect()
    }

    /// A word for a player whom an open argument pays back for an open one.
    fn grudge(&self, effects: &[Effect<Key>], rng: &mut PlayerRng) -> Option<String> {
        let (mind, victim) = (self.mind, *self.mind.aimed_at(self.me, effects).first()?);
        let mut open = mind.common.recent().flat_map(|it| mind.common.arguments.parts(it.number)).rev();
        let last = open.find(|it| {
            [(self.me, victim), (victim, self.me)].iter().any(|pair| it.by == pair.0 && it.against.contains(&pair.1))
        })?;
        let turn = mind.common.docket(last.id.number)?.turn;
        let due = last.by == victim && turn < mind.common.clock.turn;
        due.then(|| Pen::familiar(mind).fresh(&say(GRUDGES, &[]).word(mind.person(victim)).word(turn.to_string()), rng))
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
                case.secret =
                    mind.book.settings.refereed() && ((hush || telling) && self.may_hush() || needs_a_cue(mind));
                (Sort::Main, false)
            }
            Setting::Reply { retry: false, .. } if !warnings.is_empty() => return None,
            Setting::Reply { sort, retry, .. } => (sort, retry),
        };
        // No story of a secret track can be told in the open.
        if !case.secret && effects.iter().any(|it| pushed(mind, it).is_some_and(|(n, _)| mind.track(n).secret)) {
            return None;
        }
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
        let secret = match setting {
            Setting::Turn { .. } => case.secret.then(|| self.next_number()),
            Setting::Reply { to, .. } => (!mind.common.is_open(to.id.number)).then_some(to.id.number),
        };
        case.text = narrate(mind, &scene, &story, secret, rng);
        if let Some(grudge) = self.grudge(&effects, rng).filter(|_| sort == Sort::Main && !case.secret) {
            case.text = format!("{} {grudge}", case.text).into();
        }
        case.reasons = self.reasons(&scene, &effects, secret, rng);
        case.cites = appraisal.cites;
        Some(case)
    }

    /// An argument that is only words: for an objective that a person must judge, or else to pass the time.
    pub fn groundwork(&self, rng: &mut PlayerRng) -> Advice<Action> {
        let (mind, table) = (self.mind, public(self.mind));
        let scene = Scene::new(&table, self.me, self.scene.opposition, Some(&[]));
        let actor = scene.crew().map(|it| it.key).collect::<Vec<_>>().choose(rng).copied();
        let won = |text: &Text| {
            self.record(self.me).any(|it| it.fate == Some(Fate::Succeeded) && it.plea.text.contains(&**text))
        };
        let wishes =
            mind.aims().filter(|aim| aim.when.is_none() && mind.stake(self.me, aim) == Some(true) && !won(&aim.text));
        let mut wishes = wishes.map(|aim| (aim, !mind.book.aims.contains(aim)));
        let wish = wishes.find(|&(_, private)| !private || mind.book.settings.refereed() && self.may_hush());
        let (story, why) = match wish {
            Some((aim, _)) => {
                (stories::lobby(&scene, aim.text.clone()), "A referee must judge this objective, and will want a fact.")
            }
            None => (stories::idle(&scene, actor, rng), "Nothing on the table needs doing."),
        };
        let secret = wish.is_some_and(|it| it.1) || needs_a_cue(mind);
        let text = narrate(mind, &scene, &story, secret.then(|| self.next_number()), rng);
        because(Action::Argue(Case { text, secret, ..Case::default() }), why)
    }
}
