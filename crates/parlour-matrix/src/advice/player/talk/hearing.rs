//! What another player's words ask of a computer: a deal, an answer, or nothing that it understands.

use crate::v2::{
    advice::{
        judge::{public, words_of},
        names::{Names, mentions},
    },
    reading::cards_meant,
    wire::{Terms, Who},
    world::{Key, Kind, Mind, Remark},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Offer(Terms),
    Yes,
    No,
    /// A deal is called off.
    Off,
    /// A question about who has a deal with whom, and whether it is about the two who are talking.
    Friends {
        ours: bool,
    },
    /// News of other people's deals.
    Gossip,
    Side,
    Where(Key),
    Suspicion,
    Plans,
    Threat,
    Courtesy,
    Other,
}

const ALLY: &str = "ally|allies|alliance|allied|team up|join forces|join me|join us|work together|work with me|truce|\
    partner|partners|be friends|cooperate|co operate|pact|peace|help me|help each other|stick together|on my team|\
    scratch my back|scratch your back|watch my back|watch your back and|join up|gang up|band together|common cause|in league";
const TRADE: &str = "trade|swap|exchange|secret for|you mine|for yours|share secrets|share a secret|compare notes";
const ASIDE: &str = "stand aside|step aside|stand down|stand back|back off|lay off|the other way|blind eye|stay out|\
    keep out|out of my way|out of the way|leave me|hands off";
/// What is asked for with a "not" before it, or for somebody.
const MEDDLING: &str = "arrest|stop|interfere|oppose|accuse|block|follow|touch";
const SIDE: &str = "side|work for|working for|serve|loyal|a spy|the spy|a traitor|trust you|with us|with me";
const SUSPICION: &str = "suspect|do you trust|spy|spies|traitor|who did|who stole|who is behind";
const PLANS: &str = "up to|planning|your plan|plotting|you doing|you want|you after|secret|hiding";
const THREAT: &str =
    "regret|revenge|or else|watch your|watching you|pay for|traitor|liar|fool|idiot|hate|betrayed|hang";
const COURTESY: &str =
    "hello|hi|hey|greetings|good morning|good evening|good day|thanks|thank you|good luck|well played|sorry";
const YES: &str = "yes|yeah|yep|ok|okay|agreed|deal|sure|done|very well|all right|alright|i accept|gladly|fine";
const NO: &str = "no|nope|never|not|refuse|decline";
/// What makes a question about a deal an invitation to one.
const INVITING: &str =
    "want|wants|like|fancy|care|interested|willing|up for|open to|ready|anyone|anybody|will|would|shall|why not";
const OFF: &str = "is off|s off|is over|is dead|is finished|is at an end|call off|calling off|no longer|we are through";
const ASKING: &str = "who|what|where|which|whose|whom|why|are you|do you|tell me";

pub(super) fn topic(mind: &Mind, text: &str) -> Topic {
    let words = format!(" {} ", words_of(text).join(" "));
    let find = |list: &str| list.split('|').filter_map(|it| words.find(&format!(" {it} "))).min();
    let has = |list| find(list).is_some();
    let clause = |at: usize| format!("{} ", words[..at].rsplit(['.', ',']).next().unwrap_or_default());
    // Whether a "not" comes earlier in the same clause. "Why not" and "will you not" invite.
    let negated = |at: usize| {
        let clause = clause(at);
        let inviting = [" why ", " not you ", " not we ", " you not "].iter().any(|it| clause.contains(it));
        !inviting && NO.split('|').any(|it| clause.contains(&format!(" {it} ")))
    };
    let aside = has("leave") && has("alone|be") || has("let") && has("pass|through|by|go") && !has("let s|let us");
    let asking = text.contains('?') || has(ASKING);
    // Descriptions are looked up on the open table, so that a secret copy cannot change what "the plans" means.
    let card = || {
        let mut cards = Names::new(mind).find(text).into_iter().map(|it| it.0).chain(cards_meant(&public(mind), text));
        cards.find(|&it| !mind.board.is(it, Kind::Place))
    };
    // Whether the clause up to here asks how things stand, or tells it of others, and so proposes nothing.
    let among = |text: &str, list: &str| list.split('|').any(|it| text.contains(&format!(" {it} ")));
    let is_idle = |at: usize| !has(INVITING) && among(&clause(at), "is|are|was|were|has|have|who|whose");
    let ours = has("we|our|my|me|us|i");
    let offers = [(TRADE, Terms::Trade), (ASIDE, Terms::StandAside), (ALLY, Terms::Alliance)];
    let names_a_side = mind
        .book
        .sides
        .iter()
        .any(|side| words.contains(&side.name.to_lowercase().chars().take(5).collect::<String>()));
    match offers.into_iter().find_map(|(list, terms)| Some((find(list)?, terms))) {
        _ if has(OFF) && (has("deal|bargain|agreement|we are") || has(ALLY)) => Topic::Off,
        Some((at, _)) if negated(at) => Topic::No,
        Some((at, Terms::Alliance)) if is_idle(at) && asking => Topic::Friends { ours },
        Some((at, Terms::Alliance)) if is_idle(at) && !has("we|you|us") => Topic::Gossip,
        Some((_, terms)) => Topic::Offer(terms),
        None if aside || find(MEDDLING).is_some_and(negated) => Topic::Offer(Terms::StandAside),
        None => match has("where|who has|who holds|who knows|who took|seen|got").then(card).flatten() {
            Some(card) if asking => Topic::Where(card),
            _ if asking && has("who|whom") && has(SUSPICION) => Topic::Suspicion,
            _ if asking && (has(SIDE) || has("you") && names_a_side) => Topic::Side,
            _ if asking && has(PLANS) => Topic::Plans,
            _ if has(THREAT) => Topic::Threat,
            _ if has(NO) && !asking => Topic::No,
            _ if has(YES) && !text.contains('?') => Topic::Yes,
            _ if has(COURTESY) => Topic::Courtesy,
            _ => Topic::Other,
        },
    }
}

/// The players whom a text calls to, by names that stand alone between its stops: "Magpie, is Fox your ally?"
fn called(mind: &Mind, text: &str) -> Vec<Who> {
    let calls = text.split([',', ':', '.', '!', '?']).map(|piece| {
        let players = mind.common.players.iter().map(|it| it.who).filter(|&who| mentions(piece, &mind.person(who)));
        let players: Vec<Who> = players.collect();
        let names: Vec<String> = players.iter().flat_map(|&who| words_of(&mind.person(who))).collect();
        let is_call =
            |word: &String| names.contains(word) || ["and", "hey", "hi", "hello", "dear", "so"].contains(&&**word);
        if words_of(piece).iter().all(is_call) { players } else { Vec::new() }
    });
    calls.flatten().collect()
}

/// Whether a remark calls for an answer from `me`. One to the table does if it calls to this player; or calls to nobody
/// and names them; or names no other and offers or asks something.
pub(super) fn is_for(mind: &Mind, me: Who, remark: &Remark) -> bool {
    if !remark.open {
        return true;
    }
    let (text, seen) = (&remark.text, mind.seen());
    let called = called(mind, text);
    if called.iter().any(|&who| who != remark.from) {
        return called.contains(&me);
    }
    let hailed =
        Names::new(mind).find(text).into_iter().filter(|it| it.1.start == 0).filter_map(|it| seen.controller(it.0));
    let players = mind.common.players.iter().map(|it| it.who).filter(|&who| mentions(text, &mind.person(who)));
    let addressed: Vec<Who> = players.chain(hailed).filter(|&who| who != remark.from).collect();
    let general = || {
        use Topic::*;
        matches!(topic(mind, text), Offer(_) | Friends { .. } | Side | Where(_) | Suspicion | Plans)
    };
    addressed.contains(&me) || addressed.is_empty() && general()
}
