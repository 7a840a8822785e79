//! Finding where a text refers to something at the table, by a name, a description or a pronoun.

use std::ops::Range;

use super::{
    english::{LEXICON, Noun, grammar::GRAMMAR},
    index::{Class, Entry, Gender, Referent, SURE, gender},
    words::Word,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Name,
    Description,
    /// "I", "me", "we", "us".
    Author,
    Pronoun,
}

#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub span: Range<usize>,
    /// The first word of its noun phrase.
    pub lead: usize,
    pub form: Form,
    /// What it may refer to, each with a fit of at most 0.
    pub referents: Vec<(Referent, f32)>,
    /// The preposition that governs its phrase.
    pub preposition: Option<usize>,
    /// Whether it only qualifies another noun: "Balbi's room", "a copy of the plans".
    pub qualifies: bool,
    /// Whether "and" joins it to the mention before.
    pub partner: bool,
}

impl Mention {
    pub fn may_be(&self, class: Class) -> bool {
        self.referents.iter().any(|it| it.0.class() == class)
    }
}

/// How far an entry's terms run from one word, and how well they fit.
#[derive(Clone, Copy)]
struct Run {
    end: usize,
    score: f32,
    /// Whether it holds a name, and not only ordinary words.
    named: bool,
    terms: usize,
}

fn run(entry: &Entry, words: &[Word], start: usize) -> Option<Run> {
    let (mut run, mut best, mut used) = (Run { end: start, score: 0.0, named: false, terms: 0 }, None, Vec::new());
    let (mut at, mut headed, mut noun) = (start, false, false);
    while let Some(word) = words.get(at) {
        let fits = |stems: &[String]| {
            words[at..].len() >= stems.len() && stems.iter().zip(&words[at..]).all(|(a, b)| *a == b.stem)
        };
        let terms = entry.terms.iter().enumerate().filter(|(n, term)| fits(&term.stems) && !used.contains(n));
        // After a noun, an ordinary word is more likely its verb than more of its name.
        let terms = terms.filter(|(_, term)| !noun || term.weight >= 1.0);
        let terms = terms.filter(|(_, term)| term.weight > 0.7 || !LEXICON.is_verb(&word.stem));
        if let Some((n, term)) = terms.max_by_key(|(_, term)| term.stems.len()) {
            used.push(n);
            at += term.stems.len();
            let exact = if term.text == word.text { 0.2 } else { 0.0 };
            run.score += term.weight + exact - if word.slip { 0.6 } else { 0.0 };
            run.named |= term.weight >= SURE && (term.stems.len() > 1 || !LEXICON.knows(&word.stem));
            run.terms += term.stems.len();
            headed |= term.head;
            noun = term.head && !words[at - 1].owns && !LEXICON.names(&word.stem, Noun::Nation);
        } else if run.terms > 0
            && !noun
            && (word.is("anyone") || GRAMMAR.lists("anyone", word.text.trim_end_matches('s')))
            && !(words[at - 1].owns && LEXICON.names(&words[at - 1].stem, Noun::Nation))
            && entry.referent.class() == Class::Character
        {
            // "The Polish officer", "the harbour lady".
            let clash = gender(word).zip(entry.gender).is_some_and(|(one, other)| one != other);
            (at, headed, noun) = (at + 1, headed || run.score >= 0.8, true);
            run.score += if clash { -1.0 } else { 0.3 };
            run.terms += 1;
        } else if run.terms > 0
            && at < run.end + 2
            && (word.is("particle")
                || word.text == "of"
                || (word.text == "the" && (run.named || words[at - 1].text == "of"))
                || word.is("adjective") && !noun)
        {
            at += 1;
            continue;
        } else {
            break;
        }
        run.end = at;
        if headed || run.score >= 2.2 {
            best = Some(run);
        }
    }
    best
}

/// The first word of the noun phrase whose noun is at `start`.
fn lead(words: &[Word], start: usize, floor: usize) -> usize {
    for at in (floor.max(start.saturating_sub(4))..start).rev() {
        let word = &words[at];
        if word.is("determiner") && !(word.among(&["her", "that"]) && at + 1 < start) {
            return at;
        }
        let verb = LEXICON.is_verb(&word.stem) && !(word.is_past() && at > 0 && words[at - 1].is("determiner"));
        if !word.tells() || word.owns || (!word.is("adjective") && (verb || word.has_s())) {
            break;
        }
    }
    (floor..start).rev().take_while(|&at| words[at].is("adjective") || words[at].is("title")).last().unwrap_or(start)
}

/// How doubtful it is that ordinary words mean a card here; `None` if they surely do not.
fn doubt(words: &[Word], start: usize, lead: usize, run: &Run, class: Class) -> Option<f32> {
    let (first, next) = (&words[start], words.get(run.end));
    let stranger = |word: &Word| word.is_proper() && !word.is_small() && !word.owns;
    if run.named {
        return Some(0.0);
    } else if words[run.end - 1].capital
        && !words[run.end - 1].owns
        && next.is_some_and(|it| stranger(it) && !LEXICON.knows(&it.stem))
    {
        return None;
    }
    let before = start.checked_sub(1).map(|at| &words[at]);
    let determined = words[lead].is("determiner") || before.is_some_and(|it| it.owns);
    let verb = !determined
        && run.terms == 1
        && !first.is_proper()
        && (LEXICON.is_verb(&first.stem) || first.text.ends_with("ing"));
    let after_subject = before.is_some_and(|it| it.among(&["i", "we", "he", "she", "they", "will", "who"]));
    let nation = run.terms == 1 && LEXICON.names(&first.stem, Noun::Nation);
    let adjective = nation && next.is_some_and(|it| it.tells() && !LEXICON.is_verb(&it.stem) && !it.is_past());
    let indefinite = words[lead].among(&["a", "an", "some", "another", "any", "no", "every"])
        || words[lead..start].iter().any(|it| it.text == "new");
    match class {
        _ if after_subject => None,
        Class::Track | Class::Side => Some(0.0),
        // "That booby of a husband."
        Class::Character if indefinite && lead > 0 && words[lead - 1].text == "of" => Some(0.3),
        Class::Character | Class::Treasure if indefinite && run.score < 3.5 => None,
        Class::Character
            if nation && !determined && !words[start.saturating_sub(3)..start].iter().any(|it| it.is("article")) =>
        {
            None
        }
        _ if nation && !first.owns && adjective && !first.text.ends_with(['a', 'y']) => None,
        _ if indefinite => Some(0.5),
        _ if verb => Some(0.9),
        _ => Some(0.0),
    }
}

/// The mention that begins at this word, if one does.
fn named_at(words: &[Word], entries: &[Entry], start: usize, floor: usize) -> Option<Mention> {
    let lead = lead(words, start, floor);
    let runs = entries.iter().filter_map(|entry| {
        let mut run = run(entry, words, start)?;
        run.score -= doubt(words, start, lead, &run, entry.referent.class())?;
        Some((entry.referent, run))
    });
    let runs: Vec<(Referent, Run)> = runs.collect();
    let best = &runs
        .iter()
        .max_by(|a, b| (a.1.score + 0.3 * a.1.end as f32).total_cmp(&(b.1.score + 0.3 * b.1.end as f32)))?
        .1;
    let rivals = runs.iter().filter(|it| it.1.end == best.end);
    let referents = rivals.clone().map(|(referent, run)| {
        let peers = rivals.clone().filter(|it| it.0.class() == referent.class());
        let top = peers.clone().map(|it| it.1.score).fold(0.0, f32::max);
        let crowd = peers.filter(|it| it.1.score > top - 0.3).count().saturating_sub(2) as f32;
        let faint = (run.score - 1.8).min(0.0) * 0.6;
        (*referent, faint + (run.score - top) * 0.8 + (top - best.score + 0.6).min(0.0) * 0.6 - 0.25 * crowd)
    });
    let referents = referents.filter(|it| it.1 > -1.6).collect();
    let form = if best.named || best.score >= SURE { Form::Name } else { Form::Description };
    Some(Mention { span: start..best.end, lead, form, referents, preposition: None, qualifies: false, partner: false })
}

/// What a pronoun stands for when nothing before it says.
pub(super) struct Usual<'a> {
    /// The author's characters, the likeliest first.
    pub own: &'a [(Referent, f32)],
    /// The treasures that they hold.
    pub held: &'a [(Referent, f32)],
}

fn antecedents(word: &Word, earlier: &[Mention], entries: &[Entry], usual: &Usual) -> Vec<(Referent, f32)> {
    let (classes, usual): (&[Class], _) = match &*word.text {
        "it" | "its" => (&[Class::Treasure, Class::Track], usual.held),
        "them" => (&[Class::Treasure, Class::Character], usual.held),
        "they" | "their" => (&[Class::Character, Class::Treasure], &[]),
        "there" | "here" | "inside" => (&[Class::Place], &[]),
        "he" | "she" | "his" => (&[Class::Character], usual.own),
        _ => (&[Class::Character], &[]),
    };
    let sex = |referent: Referent| -> Option<Gender> { entries.iter().find(|it| it.referent == referent)?.gender };
    let agrees = |referent: Referent| gender(word).zip(sex(referent)).is_none_or(|(one, other)| one == other);
    let mut found: Vec<(Referent, f32)> = Vec::new();
    let sources =
        earlier.iter().rev().filter(|it| it.form != Form::Author && classes.iter().any(|&class| it.may_be(class)));
    let mut distance = 0.0;
    for source in sources.take(5) {
        let aside = if source.qualifies && source.form != Form::Pronoun { 0.25 } else { 0.0 };
        // Of several whom a vague word may mean, one who was named before is the likeliest.
        let bonus = if source.form == Form::Pronoun { 0.0 } else { 0.1 };
        for had in &mut found {
            let again = source.referents.iter().find(|it| it.0 == had.0);
            had.1 = again.map_or(had.1, |it| (had.1 + bonus).min(0.0).max(it.1 - distance - aside));
        }
        let fresh = |it: &&(Referent, f32)| {
            classes.contains(&it.0.class()) && agrees(it.0) && !found.iter().any(|had| had.0 == it.0)
        };
        let fresh: Vec<_> = source.referents.iter().filter(fresh).map(|it| (it.0, it.1 - distance - aside)).collect();
        distance += if fresh.is_empty() { 0.0 } else { 0.15 };
        found.extend(fresh);
    }
    if found.is_empty() {
        found.extend(usual.iter().filter(|it| agrees(it.0)).map(|it| (it.0, it.1 - 0.4)));
    }
    found
}

/// Finds each mention's preposition, and whether it is part of a larger phrase.
fn govern(words: &[Word], earlier: &[Mention], mention: &mut Mention) {
    let last = &words[mention.span.end - 1];
    let next = words.get(mention.span.end);
    let noun_follows = next.is_some_and(|it| it.tells() && !it.is_adverb());
    let bare_possessive = mention.form == Form::Name
        && last.text.ends_with('s')
        && !LEXICON.knows(&last.stem)
        && next.is_some_and(|it| LEXICON.is_noun(&it.stem) && !it.text.ends_with('s') && !it.is_past());
    mention.qualifies = noun_follows
        && (last.owns
            || bare_possessive
            || last.among(&["his", "their", "its"])
            || (last.text == "her" && next.is_some_and(|it| !LEXICON.is_verb(&it.stem) && !it.is("adjective"))));
    let mut lead = mention.lead;
    if let Some(owner) = earlier.last().filter(|it| it.qualifies && it.span.end >= lead) {
        (mention.lead, mention.preposition) = (owner.lead.min(lead), owner.preposition);
        return;
    }
    let before = |at: usize| (0..at).rev().find(|&n| !words[n].among(&["all", "both", "the"]));
    if let Some(of) =
        before(lead).filter(|&at| at > 0 && words[at].text == "of" && !words[at - 1].among(&["out", "instead"]))
    {
        mention.qualifies = mention.qualifies || !(words[of - 1].is("anyone") || words[of - 1].is("standing-for"));
        lead = self::lead(words, of - 1, 0);
    }
    mention.preposition = before(lead).filter(|&at| words[at].is("preposition"));
}

pub(super) fn find(words: &[Word], entries: &[Entry], usual: &Usual) -> Vec<Mention> {
    let (mut mentions, mut at): (Vec<Mention>, _) = (Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let pronoun = |form, referents| Mention {
            span: at..at + 1,
            lead: at,
            form,
            referents,
            preposition: None,
            qualifies: false,
            partner: false,
        };
        let mention = if word.is("author") {
            Some(pronoun(Form::Author, usual.own.to_vec()))
        } else if word.is("anaphor")
            && !(word.text == "there" && words.get(at + 1).is_some_and(|it| it.is("auxiliary")))
        {
            Some(pronoun(Form::Pronoun, antecedents(word, &mentions, entries, usual)))
        } else if !word.tells() {
            None
        } else {
            named_at(words, entries, at, mentions.last().map_or(0, |it| it.span.end))
        };
        at = mention.as_ref().map_or(at + 1, |it| it.span.end);
        if let Some(mut mention) = mention {
            govern(words, &mentions, &mut mention);
            mentions.push(mention);
        }
    }
    // "You" is whoever is called by name: "You're nicked, Balbi."
    let called = |it: &&Mention| {
        let set_off = it.lead > 0 && words[it.lead - 1].text == "," && words.get(it.span.end).is_none_or(Word::is_mark);
        set_off && it.form == Form::Name && it.may_be(Class::Character)
    };
    if let Some(called) = mentions.iter().find(called).map(|it| it.referents.clone()) {
        let you = mentions.iter_mut().filter(|it| it.referents.is_empty() && words[it.span.start].text == "you");
        you.for_each(|it| it.referents.clone_from(&called));
    }
    mentions
}
