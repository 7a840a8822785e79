//! The ways of telling each kind of argument. `{a}` is whoever acts, and may have the last word.
//!
//! Scenarios give nobody a gender, so no form says "he" or "she", and none names a side or belongs to a period.
//! Each is one sentence, so that its names keep it from being the same as any other.

use crate::v2::advice::phrase::Forms;

pub const OFFER: Forms = &[
    "{a} [takes] {b} aside {w} and [talks] at length about {x}, and by the end of it they understand each other",
    "{a} [runs] into {b} {w}, quite by accident, and [steers] the talk round to {x}, and a bargain follows",
    "{b} [b:has] always cared about {x}, so {a} [explains] how the two of them could do something about that, and [gains] an ally",
    "a quiet word from {a} {w}, touching on {x}, brings {b} round",
    "{a} [has] noticed what {b} will do for {x}, and [makes] an offer to suit, which is accepted",
    "{a} [finds] {b} {w} and [asks] a small favour, in the name of {x}, and it will not be the last",
    "{a} [lets] {b} do all the talking {w}, mostly about {x}, and so [makes] a friend for life",
    "{a} [asks] {b} about {x}, [listens] to the whole answer, and [is] rewarded with complete devotion",
    "{a} [sends] {b} a thoughtful present, with a note on the subject of {x}, and the reply is very warm",
    "{a} [points] out to {b} that, where {x} must be considered, there is only one sensible employer",
];
/// For an offer to someone in another place, where `{a}` cannot be said to meet them.
pub const OFFER_AFAR: Forms = &[
    "{a} [sends] {b} a thoughtful present, with a note on the subject of {x}, and the reply is very warm",
    "{a} [writes] to {b} at length about {x}, and the answer comes back by the same messenger",
    "{a} [has] heard what {b} will do for {x}, and [sends] round an offer to suit, which is accepted",
    "a go-between finds {b} {w} with a word from {a} about {x}, and comes back smiling",
    "{a} [lets] it reach {b} that, where {x} must be considered, there is only one sensible employer",
];
pub const PLAIN_OFFER: Forms = &[
    "{a} [takes] {b} aside {w} and [makes] an offer, which is accepted",
    "{a} [does] {b} a good turn, and [lets] it be known that one good turn deserves another",
    "after a long talk {w}, {b} [b:agrees] to work with {a}",
];
pub const LETTER: Forms = &[
    "an unsigned letter reaches {a} {w} with a good deal to say about {x}, and the answer is yes",
    "a friend of a friend finds {a} {w} and appeals to a well-known weakness for {x}, not in vain",
    "{a} [thinks] over a certain proposal {w}, and [decides] that {x} must come first",
    "a parcel with no sender is left for {a} {w}, and it speaks eloquently of {x}",
    "{a} [meets] a stranger {w} who feels just the same about {x}, and [leaves] with a new employer",
    "the barber has been paid to talk to {a} about {x}, and earns every penny",
    "three notes in one week, all on the subject of {x}, wear {a} down",
    "word reaches {a} {w} that somebody, at last, takes {x} seriously",
    "{a} [is] asked to dinner by an old acquaintance, and between the soup and the cheese the talk of {x} does its work",
];
pub const PLAIN_LETTER: Forms = &[
    "an unsigned message reaches {a} {w}, and the answer is yes",
    "{a} [feels] undervalued, and [is] ready to listen to a new employer",
];
pub const SENT_FOR: Forms =
    &["word goes out to every likely hiding place, and {a} [reports] in", "{a} [is] sent for, and [turns] up at last"];
pub const COPY: Forms = &[
    "{a} [borrows] {b} for an hour, [makes] a copy {w}, and [puts] everything back just as it was",
    "while everyone is at dinner, {a} [copies] {b} line by line",
    "{a} [offers] to check {b} for mistakes, and [takes] remarkably full notes",
    "a clerk has been told to make two copies of {b}, and {a} [persuades] the clerk that it was three",
    "{a} [asks] to see {b} on some dull pretext, and [comes] away with a very fair copy",
    "somebody has left {b} out, so {a} [makes] a copy, and then [complains] about the carelessness",
    "{a} [stays] late {w}, and by morning there is a copy of {b} that nobody has counted",
];
pub const TAKE: Forms = &[
    "{a} [waits] {w} until nobody is looking, and [walks] off with {b}",
    "{a} [signs] for {b} with a confident scrawl, and nobody asks to see any authority",
    "there is a commotion {w}, and when it is over, {a} [has] {b}",
    "{a} [offers] to put {b} somewhere safer, and [is] thanked for it",
];
pub const SNATCH: Forms = &[
    "{a} [bumps] into {c} {w}, [apologises] handsomely, and [leaves] with {b}",
    "{c} [c:puts] {b} down for a moment, and {a} [needs] no longer than that",
    "{a} [swaps] bags with {c} {w}, and so [comes] by {b}",
    "{a} [corners] {c} {w} and [demands] {b}",
];
pub const OVERHEAR: Forms = &[
    "{a} [gets] {c} talking {w}, and by midnight [has] {b} by heart",
    "{a} [declares] that nobody could possibly understand {b}, and {c}, stung, [c:explains] the whole thing",
    "{c} [c:has] a habit of thinking aloud {w}, so {a} [listens] and [learns] {b}",
    "{a} [gets] {b} wrong on purpose, and {c} cannot help correcting every detail",
    "{a} [bets] that {c} cannot recite {b} from memory, and [is] delighted to lose",
];
pub const LEARN: Forms = &[
    "{a} [puts] a few scraps together {w}, and [works] out {b}",
    "{a} [has] a good memory, and half an hour alone with {b}",
];
pub const PRY: Forms = &[
    "{a} [has] {c} watched day and night, and [finds] out {x}",
    "{a} [goes] through some papers that {c} ought to have burnt, and they show {x}",
    "{a} [stands] very still behind {c} {w}, and [overhears] {x}",
    "{c} [c:owes] somebody a month's wages, so {a} [settles] the debt and [hears] {x}",
    "{a} [asks] {c} three harmless questions {w}, and between them the answers give away {x}",
    "{a} [gets] hold of a diary that {c} [c:keeps] in a very simple cipher, and it records {x}",
    "{a} [pretends] to know already, and {c} [c:lets] slip {x}",
];
pub const FIND_OUT: Forms = &[
    "{a} [asks] around {w}, and [gets] to the bottom of {x}",
    "{a} [finds] a note that was left {w}, and it explains {x}",
];
pub const JOURNEY: Forms = &[
    "{a} [sets] out before dawn, [keeps] out of sight, and [reaches] {b} unannounced",
    "{a} [pleads] urgent family business, and [is] in {b} before anyone thinks to check",
    "{a} [leaves] a light burning and [makes] for {b} by the back way",
    "{a} [joins] a party that is going to {b} anyway, and [is] no trouble to anyone",
    "{a} [asks] everyone the way to somewhere else, and then [goes] to {b}",
    "by the time {a} [is] missed, the next news is from {b}",
    "{a} [travels] to {b} under a load of turnips, and [smells] of them for a week",
    "{a} [buys] one seat for the wrong town and another for {b}, and [uses] the second",
];
pub const TRIP: Forms = &[
    "{a} [makes] straight for {b}, and [dares] anyone to object",
    "{a} [has] waited long enough, and [sets] out for {b} at first light",
    "{a} [announces] an inspection of {b}, and [arrives] before the announcement does",
    "with everyone looking the other way, {a} [pushes] on to {b}",
];
pub const STEP: Forms = &["{a} [walks] into {b} as if expected", "{a} [talks] a way into {b}"];
pub const LURE: Forms = &[
    "{a} [receives] a most convincing summons, and [hurries] off to {b}",
    "{a} [is] told, politely and then less politely, to remove to {b}",
    "there is a mistake in the paperwork, and {a} [is] packed off to {b}",
    "{a} [hears] of a legacy, which must be claimed in person in {b}",
    "the driver has been bribed, and {a} [wakes] up in {b}",
    "a doctor looks grave, and prescribes for {a} the air of {b}",
];
pub const SEARCH: Forms = &[
    "{a} [keeps] {b} under observation {w}, and [is] rewarded with {x}",
    "{a} [has] a look through the belongings of {b}, and [turns] up {x}",
    "{a} [makes] inquiries about {b} {w}, which lead to {x}",
    "{b} [b:has] been careless, and the proof that {a} now [has] is {x}",
    "{a} [has] had doubts about {b} for some time, and now there is something to go on: {x}",
    "a servant who has not been paid by {b} brings {a} {x}",
    "{a} [has] the floorboards up wherever {b} [b:has] been, and under the last of them is {x}",
    "{a} [follows] {b} for three dull days, and on the fourth [comes] upon {x}",
    "{b} [b:leaves] in a hurry, and {a}, tidying up {w}, [finds] {x}",
];
pub const TIP_OFF: Forms = &[
    "an informer comes forward with a story about {a}, and with {x} to back it up",
    "an unsigned note says to look into {a}, and the result is {x}",
];
pub const CAUGHT: Forms = &[
    "{a} [walks] in at the worst moment, so {b} [b:gets] away with nothing, and [b:leaves] behind {x}",
    "{a} [raises] the alarm, and {b} [b:bolts] empty-handed, dropping {x}",
    "{a} [has] been expecting this: {b} [b:is] turned away, and there is {x} to be explained",
    "{a} [coughs] politely from behind the door, and {b} [b:leaves] at speed, forgetting {x}",
    "{a} [has] tied a bell to the handle, so all that comes of the visit from {b} is {x}",
];
pub const ARREST: Forms = &[
    "{a} [stops] {b} {w}, [reads] out the charge, and [asks] for a word in private, which will be a long one",
    "{b} [b:finds] every way out watched, and {a} waiting {w} with a warrant",
    "{a} [has] heard enough, and {b} [b:is] arrested {w} and searched to the skin",
    "there is a knock before breakfast: it is {a}, and {b} will not be needing breakfast",
    "{a} [invites] {b} to help with some inquiries, and the invitation comes with handcuffs",
    "{b} [b:is] half-way through a good lunch when {a} [sits] down opposite and [lays] a warrant on the plate",
    "{a} [waits] {w} with two lanterns and a length of chain, and {b} [b:walks] straight into them",
    "the file on {b} is now too thick to close, so {a} [closes] a cell door instead",
    "{a} [lets] {b} get as far as the gate, purely for the pleasure of being there first",
    "{a} [asks] {b} to turn out every pocket {w}, and then to come along quietly",
    "{b} [b:has] friends in high places, but none of them is {w} when {a} [makes] the arrest",
];
pub const RESCUE: Forms = &[
    "{a} [turns] up with an order of release, the ink still wet, and [walks] out with {b}",
    "{a} [keeps] the guard talking at the front while {b} [b:leaves] by the back",
];
pub const ESCAPE: Forms = &[
    "{a} [is] taken dramatically ill, and in the confusion [is] not there any more",
    "the case against {a} turns out to have been filed in the wrong drawer, and the door is unlocked",
    "{a} [comes] to an arrangement with the night guard, and [is] out by morning",
    "{a} [has] been doing something patient with a spoon, and one morning the cell is empty",
    "the chief witness has second thoughts, and {a} [is] let go with an apology",
];
pub const EXPOSE: Forms = &[
    "by evening, {w} is all that anyone is talking about",
    "a full account of {w} is left where everyone will find it",
    "one person is told {w} in the strictest confidence, and so everybody is",
    "somebody makes a ballad of {w}, and it has a very catchy tune",
];
pub const ACTS: Forms = &[
    "{a} [spends] the whole day {x}, and it tells",
    "{a} [loses] no time in {x}",
    "{a} [catches] everyone off guard by {x}",
    "against all advice, {a} [sets] about {x}, and it works",
    "{a} [takes] matters in hand by {x}",
    "while the others are still talking, {a} [is] busy {x}",
];
pub const RAISE: Forms = &[
    "{a} [drives] {w} up by {x}",
    "by {x}, {a} [sends] {w} higher",
    "{a} [wants] {w} higher, and [gets] there by {x}",
];
pub const LOWER: Forms = &[
    "{a} [brings] {w} down by {x}",
    "by {x}, {a} [forces] {w} lower",
    "{a} [wants] {w} lower, and [gets] there by {x}",
];
pub const EFFORTS: &[&str] = &[
    "calling in every favour",
    "leaning on the right people",
    "making a great deal of noise in public",
    "striking a bargain behind closed doors",
    "refusing to let the matter drop",
];
