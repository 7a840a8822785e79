//! What the computer referee reads out after a throw. It tells only what the effects and the die have settled.
//!
//! The words are chosen from the picture that the argument was rated on, so they betray no more than the rating does.

use parlour_core::PlayerRng;

use crate::v2::{
    advice::{
        judge::{Scene, pushed},
        phrase::{Forms, Pen, Phrase, clipped, say},
    },
    wire::{Effect, LIMITS, Narrations},
    world::{Argument, Key, Kind, Sort},
};

/// The ways of telling a triumph, a success, a near miss and a failure.
type Tale = [Forms; 4];

const RECRUIT: Tale = [
    &[
        "{a} hardly [waits] for the end of the offer",
        "{a} [says] yes, and [wonders] why nobody asked sooner",
        "{a} [is] won over so thoroughly that it is almost embarrassing",
        "{a} [is] asking for instructions before the door has closed",
    ],
    &[
        "{a} [takes] a long breath, and [agrees]",
        "{a} [names] one or two conditions, and then [shakes] hands",
        "after a sleepless night, {a} [sends] word that it is a bargain",
        "{a} [looks] over a shoulder, and [nods]",
        "nothing is put in writing, but {a} [has] a new master",
    ],
    &[
        "{a} [is] on the point of agreeing when somebody coughs in the next room",
        "{a} [is] tempted, visibly, but not today",
        "{a} [asks] for time to think, and [thinks] better of it",
        "one word more would have won {a}, and it is the wrong word",
    ],
    &[
        "{a} [hears] the offer out and [changes] the subject",
        "{a} [pretends] not to have understood",
        "{a} [is] offended, and [takes] care to show it",
        "{a} [laughs], and then [sees] that it was not a joke",
        "the answer from {a} is short, and it is no",
    ],
];
const THEFT: Tale = [
    &[
        "{a} [has] {b} in less time than it takes to tell",
        "it goes so smoothly that {a} [has] leisure to admire {b}",
        "{a} [comes] away with {b}, and somebody even holds the door",
    ],
    &[
        "a floorboard creaks, but {a} [has] {b}",
        "{a} [gets] {b}, and [remembers] to walk rather than run",
        "it takes longer than planned, but in the end {a} [has] {b}",
        "with a dry mouth and a steady hand, {a} [secures] {b}",
    ],
    &[
        "{a} [is] within a breath of {b} when footsteps stop outside",
        "another minute and {a} would have had {b}",
        "{a} [gets] a glimpse of {b}, and no more than a glimpse",
        "{a} [has] a hand on {b} when the candle goes out",
    ],
    &[
        "{a} [waits] all day for a chance at {b}, and none comes",
        "{a} [comes] away with a headache, and without {b}",
        "there is always somebody between {a} and {b}",
        "{a} [loses] heart a long way short of {b}",
        "the lock on {b} was changed on Tuesday, and nobody told {a}",
        "{a} [is] cornered by a bore, and never [gets] near {b}",
    ],
];
const PRYING: Tale = [
    &[
        "{a} [gets] the whole story, with dates",
        "it all falls into place, and {a} [has] to sit down",
        "{a} [learns] everything, and some of it twice",
    ],
    &[
        "{a} [puts] two and two together, and [does] not like the total",
        "piece by piece, {a} [gets] at the truth",
        "{a} now [knows] something that was never meant to be known",
        "{a} [listens], [says] nothing, and [understands]",
    ],
    &[
        "{a} [catches] half a sentence, and it is the wrong half",
        "the page that {a} [needs] has been torn out",
        "{a} [is] about to hear it all when a door shuts",
    ],
    &[
        "{a} [learns] a great deal, all of it about the weather",
        "everyone that {a} [asks] has a poor memory",
        "{a} [follows] a promising trail to a brick wall",
        "whatever is being hidden, {a} [is] no nearer to it",
    ],
];
const JOURNEY: Tale = [
    &[
        "{a} [reaches] {b} early, and in excellent spirits",
        "every gate between {a} and {b} happens to be open",
        "nobody so much as asks {a} the way to {b}",
    ],
    &[
        "{a} [arrives] in {b}, tired and unwashed",
        "there is a bad moment on the way, but {a} [reaches] {b}",
        "late, and by the wrong road, {a} [comes] to {b}",
        "{a} [is] in {b} by nightfall",
    ],
    &[
        "{a} [is] turned back within sight of {b}",
        "one missing stamp keeps {a} out of {b}",
        "{a} [misses] the last chance of {b} by five minutes",
    ],
    &[
        "{a} [sets] out for {b}, and [is] back by supper",
        "the weather has other plans for {a}, and {b} must wait",
        "{a} [gets] no nearer to {b} than the packing",
        "everything that could keep {a} from {b} does so",
    ],
];
const INQUIRY: Tale = [
    &[
        "it could hardly look worse for {a}",
        "the evidence against {a} practically files itself",
        "even the friends of {a} go quiet when they hear",
    ],
    &[
        "it is not much, but it points at {a}",
        "a file is opened, with {a} on the cover",
        "{a} will have questions to answer",
        "from today, {a} [is] under suspicion",
    ],
    &[
        "it very nearly sticks to {a}, but the dates do not agree",
        "the witness against {a} is sure, and then not quite sure",
        "there is smoke around {a}, and still no fire",
    ],
    &[
        "{a} [turns] out to have a perfectly dull explanation",
        "nothing can be pinned on {a}",
        "the inquiry into {a} produces a great deal of paper and no proof",
        "{a} [was] somewhere else at the time, with witnesses",
    ],
];
const ARREST: Tale = [
    &[
        "{b} [b:is] in irons before {a} [has] finished the sentence",
        "{a} [takes] {b} without so much as a raised voice",
        "{b} [b:takes] one look at {a}, and [b:holds] out both wrists",
        "it is over so quickly that {a} [has] time to finish the paperwork on {b} before lunch",
    ],
    &[
        "{b} [b:protests] all the way to the cells, and {a} [lets] it pass",
        "it is undignified, but {a} [has] {b} under lock and key",
        "the key turns on {b}, and {a} [pockets] it",
        "{b} [b:demands] to see a magistrate, and {a} [promises] one by Easter",
        "a chair is broken, but {b} [b:leaves] in the custody of {a}",
        "{a} [is] out of breath, and {b} [b:is] out of circulation",
    ],
    &[
        "{a} [is] left holding a coat, with {b} no longer in it",
        "{a} [finds] the chair still warm, and {b} gone for the day",
        "a cart comes between {a} and {b} at just the wrong moment",
        "{a} [has] a hand on the shoulder of {b} when a superior sends to ask what the noise is",
        "{b} [b:is] over the wall, and {a} a moment too late to follow",
    ],
    &[
        "{a} [arrests] somebody, but it is not {b}",
        "the warrant has {b} spelt wrong, and {a} must let it drop",
        "{b} [b:wishes] {a} a good morning and [b:strolls] on",
        "{a} [surrounds] the wrong house, and {b} [b:watches] from the right one",
        "somebody has warned {b}, and {a} [waits] all night for nothing",
        "{a} [is] reminded whom {b} [b:dines] with, and [puts] the warrant away",
    ],
];
const RELEASE: Tale = [
    &["{a} [is] out, and nobody notices until dinner", "{a} [leaves] by the front gate, and [is] saluted"],
    &[
        "{a} [is] free, and blinking at the daylight",
        "the cell is empty, and {a} [is] not looking back",
        "it is a tight squeeze, but {a} [is] out",
    ],
    &["{a} [gets] as far as the yard", "the last door is locked, and {a} [is] on the wrong side of it"],
    &[
        "{a} [remains] a guest of the authorities",
        "the walls around {a} are every bit as thick as they look",
        "{a} [has] another long night to count the bricks",
    ],
];
const TRACK: Tale = [
    &[
        "it works better than anyone dared hope, and {w} goes {x}",
        "nobody stands in the way, and {w} is {x} by evening",
        "the effect on {w} is immediate, and {x} it goes",
    ],
    &[
        "slowly, {w} edges {x}",
        "it is hard work, but {w} moves {x}",
        "by the next report, {w} has gone {x}",
        "there is grumbling, but {w} is {x} all the same",
    ],
    &[
        "for an hour it looks as if {w} will go {x}, and then it does not",
        "a little more, and {w} would have gone {x}",
        "{w} trembles, and does not go {x}",
    ],
    &[
        "it takes more than that to send {w} {x}",
        "much is said about sending {w} {x}, and nothing is done",
        "{w} shows no sign of going {x}",
        "the effort to get {w} {x} is wasted",
    ],
];
/// For the rarer effects. `{a}` is the arguer.
const ANYTHING: Tale = [
    &["it goes better than {a} had any right to expect", "everything falls out just as {a} said"],
    &["it is a close thing, but {a} [gets] it done", "so it turns out, much as {a} said", "{a} [is] proved right"],
    &["{a} [comes] within an inch of it", "it so nearly happens that {a} [has] begun to celebrate"],
    &[
        "{a} [is] disappointed, and the world goes on as before",
        "nothing comes of it, whatever {a} may say",
        "events decline to oblige {a}",
    ],
];
const COLOUR: Tale = [
    &[
        "the tale that {a} [tells] is all over town by noon, though it moves no card",
        "everyone enjoys the story from {a}, and nothing on the table changes",
    ],
    &[
        "so they say, and {a} [says] it loudest, but the cards lie as they did",
        "it makes a fine story for {a}, and leaves the table as it was",
        "people will talk of it, as {a} hoped, and that is all",
    ],
    &["a few people believe {a}, until they ask around", "{a} almost [gets] the story to stick"],
    &[
        "nobody can be found who saw it as {a} did",
        "the rumour from {a} dies by teatime",
        "that is not how anyone but {a} remembers it",
    ],
];
/// For an answer with no effects, which if it succeeds is the end of the matter.
const STAND: Tale = [
    &["{a} [has] the last word, and it is not close", "that settles it, entirely as {a} would wish"],
    &[
        "the dust settles, and {a} [has] had the better of it",
        "{a} [holds] the ground, and there the matter ends",
        "it ends as {a} [says], with every card where it was",
    ],
    &["{a} nearly [ends] it there and then", "for a moment {a} [has] the upper hand, but only for a moment"],
    &["{a} cannot make it stick", "that is not how it ends, whatever {a} may hope", "{a} [loses] the moment"],
];
const IN_VAIN: Forms = &[
    "{a} [does] everything right, and [finds] that events have got there first",
    "the plan is sound, but things are not as {a} believed",
    "{a} [is] too late, and somebody somewhere knows why",
];

/// The tale for an argument's chief effect, with its blanks filled.
fn tale(scene: &Scene, argument: &Argument) -> (&'static Tale, Phrase) {
    let (mind, effects) = (scene.mind, &argument.plea.effects);
    let arguer = say(&[], &[]).by(mind.person(argument.by).into());
    let Some(effect) = effects.iter().rfind(|it| !matches!(it, Effect::Crime { .. })).or(effects.first()) else {
        return (if argument.sort == Sort::Main { &COLOUR } else { &STAND }, arguer);
    };
    let about = |tale, cards: &[Key]| (tale, say(&[], cards));
    match *effect {
        _ if effect.cards().iter().any(|&card| mind.board.card(card).is_none()) => (&ANYTHING, arguer),
        Effect::Recruit { character } if !scene.is_ours(character) => about(&RECRUIT, &[character]),
        Effect::Steal { thief, treasure, .. }
            if matches!(mind.board.kind(treasure), Some(Kind::Secret(_) | Kind::Knowledge)) =>
        {
            about(&PRYING, &[thief])
        }
        Effect::Steal { thief, treasure, .. } => about(&THEFT, &[thief, treasure]),
        Effect::Move { character, to } => about(&JOURNEY, &[character, to]),
        Effect::Evidence { against, .. } => about(&INQUIRY, &[against]),
        Effect::Arrest { officer, suspect } => about(&ARREST, &[officer, suspect]),
        Effect::Release { character } => about(&RELEASE, &[character]),
        _ => match pushed(mind, effect) {
            Some((track, by)) => {
                (&TRACK, say(&[], &[]).word(mind.track(track).name.clone()).word(if by > 0 { "up" } else { "down" }))
            }
            None => (&ANYTHING, arguer),
        },
    }
}

pub(super) fn narrations<'a>(
    scene: &Scene,
    argument: &Argument,
    pen: impl Fn() -> Pen<'a>,
    rng: &mut PlayerRng,
) -> Narrations {
    let (tale, blanks) = tale(scene, argument);
    let mut line = |phrase: Phrase| Some(clipped(&pen().fresh(&phrase, rng), LIMITS.line));
    let [triumph, success, near_miss, failure] = tale.map(|forms| line(blanks.reworded(forms)));
    let in_vain = line(say(IN_VAIN, &[]).by(scene.mind.person(argument.by).into()));
    Narrations { success, triumph, failure, near_miss, in_vain }
}
