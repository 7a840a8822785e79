//! Whether a claim is so, and how to put it in words.

use super::claims::{Said, head};
use crate::v2::{
    advice::{
        judge::{Scene, deeds::described},
        phrase::{Forms, Phrase, say},
    },
    reading::natives,
    scenario::{Skill, common_meanings},
    wire::Text,
    world::{Key, Slot},
};

const MOTIVE: Forms = &[
    "{a} [cares] about {w}",
    "{a} would do a good deal for {w}",
    "{a} [has] a real passion for {w}",
    "{a} [lives] for {w}",
    "{a} [puts] {w} before most things",
    "{a} [is] driven by {w}, and always [has] been",
];
const AUTHORITY: Forms = &["{a} [is] among the authorities"];
const HERE: Forms = &[
    "{a} [is] in {b}",
    "{a} [is] in {b} already, with time to choose the moment",
    "{a} [is] in {b}, and so well placed for it",
    "{a} [is] in {b}, a few steps from the business",
];
const THERE: Forms = &["{a} [is] in {b}"];
const ADMITTED: Forms = &[
    "{a} [is] admitted to {b}",
    "{a} [has] the run of {b}",
    "{a} [is] always welcome in {b}",
    "{a} [is] allowed into {b} at any hour",
];
const ACCUSED: Forms = &[
    "there is evidence against {a}",
    "{a} [is] already under suspicion",
    "the case against {a} is on paper",
    "the evidence against {a} will take some explaining",
];
const CLEAR: Forms = &["there is no evidence against {a}"];

impl<'a> Scene<'a> {
    fn own_word(&self, words: &'a [Text], word: &str) -> Option<&'a Text> {
        words.iter().find(|it| head(it) == word)
    }

    /// The trait of a character's that a word stands for: itself, or one that does the same.
    fn trait_called(&self, key: Key, word: &str) -> Option<&'a Text> {
        let (extra, meanings) = (self.mind.book.extra(key)?, common_meanings(word));
        let alike = extra.talents.iter().find(|it| meanings.contains(&(it.skill, it.helps)));
        self.own_word(&extra.traits, word).or(alike.map(|it| &it.word))
    }

    /// Whether a thing said of a card is so, and the same in the card's own words. `None` if there is no telling.
    pub(super) fn truth(&self, key: Key, said: &Said) -> Option<(bool, Said)> {
        let (board, figure, extras) = (&self.mind.board, self.figure(key), &self.mind.book.extras);
        let holds = match said {
            Said::Trait(word) => {
                let extra = self.mind.book.extra(figure?.key)?;
                if let Some(own) = self.trait_called(key, word) {
                    // People are disloyal for different reasons: a gambler is not therefore homesick.
                    let other = head(own) != *word && common_meanings(word).contains(&(Skill::Loyalty, false));
                    return (!other).then(|| (true, Said::Trait(head(own))));
                }
                let opposite = extra.talents.iter().any(|it| common_meanings(word).contains(&(it.skill, !it.helps)));
                (opposite || extras.iter().any(|it| self.own_word(&it.traits, word).is_some())).then_some(false)?
            }
            Said::Motive(word) => self.own_word(&self.mind.book.extra(figure?.key)?.motives, word).is_some(),
            Said::Authority => figure?.authority,
            Said::Compatriot(nation) => {
                let natives = natives(self.mind, nation);
                natives.contains(&key) && natives.iter().any(|&it| it != key && self.is_ours(it))
            }
            Said::Here => return Some((true, Said::At(figure?.at.key()?))),
            Said::Described(_) => true,
            Said::At(place) => {
                let at = figure.map_or_else(|| board.place_of(board.knowers(key).next().unwrap_or(key)), |it| it.at);
                board.outwards(at.key()?).any(|it| it == *place)
            }
            Said::With(other) => figure?.at.meets(self.figure(*other)?.at),
            Said::Admitted(place) => self.mind.lets_in(board, figure?.key, *place),
            Said::Captive => figure?.captor.is_some(),
            Said::Has(it) => {
                let held = |it: Key| board.carrier(it) == Some(key) || board.holds(Slot::Knows(key, it));
                self.mind.bearers(*it).into_iter().any(held)
            }
            Said::Accused => board.evidence_against(key).next().is_some(),
            Said::Fact(_) => return None,
        };
        Some((holds, said.clone()))
    }

    pub(super) fn worded(&self, key: Key, said: &Said, denied: bool) -> Phrase {
        let extras = || self.mind.book.extra(key).into_iter().chain(&self.mind.book.extras);
        let either = |yes: Forms, no: Forms, cards: &[Key]| say(if denied { no } else { yes }, cards);
        match *said {
            Said::Trait(ref word) => {
                let own = extras().find_map(|it| self.own_word(&it.traits, word)).cloned();
                let talent = extras().next().and_then(|it| it.talents.iter().find(|it| Some(&it.word) == own.as_ref()));
                let forms = talent.map_or(&["{a} [is] {w}"][..], |it| described(it.skill, it.helps));
                either(forms, &["{a} [is] not {w}"], &[key]).word(own.unwrap_or_else(|| word.as_str().into()))
            }
            Said::Motive(ref word) => {
                let own = extras().find_map(|it| self.own_word(&it.motives, word)).cloned();
                either(MOTIVE, &["{a} [is] indifferent to {w}"], &[key]).word(own.unwrap_or_default())
            }
            Said::Authority => either(AUTHORITY, &["{a} [is] not among the authorities"], &[key]),
            Said::At(place) => {
                either(if self.is_ours(key) { HERE } else { THERE }, &["{a} [is] not in {b}"], &[key, place])
            }
            Said::Compatriot(_) => say(&["{a} [is] being asked by a compatriot"], &[key]),
            Said::Here => say(&["{a} [is] here"], &[key]),
            Said::Described(ref words) => say(&["the card of {a} says, “{w}”"], &[key]).word(words.as_str()),
            Said::With(other) => either(&["{a} [is] with {b}"], &["{a} [is] not with {b}"], &[key, other]),
            Said::Admitted(place) => either(ADMITTED, &["{a} [is] not admitted to {b}"], &[key, place]),
            Said::Captive => either(&["{a} [is] under arrest"], &["{a} [is] not under arrest"], &[key]),
            Said::Has(it) => either(&["{a} [has] {b}"], &["{a} [does] not have {b}"], &[key, it]),
            Said::Accused => either(ACCUSED, CLEAR, &[key]),
            Said::Fact(number) => say(&["fact {w} bears it out"], &[]).word(number.to_string()),
        }
    }
}
