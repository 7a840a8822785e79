//! What another player's words ask of a computer: a deal, an answer, or nothing that it understands.

use crate::{
    advice::{
        judge::words_of,
        phrase::{mentions, named},
    },
    wire::{Terms, Who},
    world::{Key, Kind, Mind, Remark},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Offer(Terms),
    Yes,
    No,
    Side,
    Where(Key),
    Suspicion,
    Plans,
    Threat,
    Courtesy,
    Other,
}

const ALLY: &str = "ally|allies|alliance|allied|team up|join forces|join me|join us|work together|work with me|truce|\
    partner|partners|be friends|cooperate|co operate|pact|peace|help me|help each other|stick together|on my team";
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
const ASKING: &str = "who|what|where|which|whose|whom|why|are you|do you|tell me";

pub(super) fn topic(mind: &Mind, text: &str) -> Topic {
    let words = format!(" {} ", words_of(text).join(" "));
    let find = |list: &str| list.split('|').filter_map(|it| words.find(&format!(" {it} "))).min();
    let has = |list| find(list).is_some();
    // Whether a "not" comes earlier in the same clause. "Why not" and "will you not" invite.
    let negated = |at: usize| {
        let clause = format!("{} ", words[..at].rsplit(['.', ',']).next().unwrap_or_default());
        let inviting = [" why ", " not you ", " not we ", " you not "].iter().any(|it| clause.contains(it));
        !inviting && NO.split('|').any(|it| clause.contains(&format!(" {it} ")))
    };
    let aside = has("leave") && has("alone|be") || has("let") && has("pass|through|by|go") && !has("let s|let us");
    let asking = text.contains('?') || has(ASKING);
    let card = named(mind, text).into_iter().map(|it| it.0).find(|&it| !mind.board.is(it, Kind::Place));
    let offers = [(TRADE, Terms::Trade), (ASIDE, Terms::StandAside), (ALLY, Terms::Alliance)];
    let names_a_side = mind
        .book
        .sides
        .iter()
        .any(|side| words.contains(&side.name.to_lowercase().chars().take(5).collect::<String>()));
    match offers.into_iter().find_map(|(list, terms)| Some((find(list)?, terms))) {
        Some((at, _)) if negated(at) => Topic::No,
        Some((_, terms)) => Topic::Offer(terms),
        None if aside || find(MEDDLING).is_some_and(negated) => Topic::Offer(Terms::StandAside),
        None => match card.filter(|_| has("where|who has|who holds|who knows|who took|seen|got")) {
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

/// Whether a remark calls for an answer from `me`. One to the table does if it names this player, or else names
/// no other and offers or asks something.
pub(super) fn is_for(mind: &Mind, me: Who, remark: &Remark) -> bool {
    if !remark.open {
        return true;
    }
    let (text, seen) = (&remark.text, mind.seen());
    let hailed = named(mind, text).into_iter().filter(|it| it.1.start == 0).filter_map(|it| seen.controller(it.0));
    let players = mind.common.players.iter().map(|it| it.who).filter(|&who| mentions(text, &mind.person(who)));
    let addressed: Vec<Who> = players.chain(hailed).filter(|&who| who != remark.from).collect();
    let general = || {
        matches!(topic(mind, text), Topic::Offer(_) | Topic::Side | Topic::Where(_) | Topic::Suspicion | Topic::Plans)
    };
    addressed.contains(&me) || addressed.is_empty() && general()
}
