//! What a character's traits make it good and bad at. Only computer seats read this: no rule does.

use parlour_core::scenario::same_word;

use super::{
    Skill::{self, Force, Loyalty, Persuasion, Stealth, Travel, Watching},
    TraitDraft,
    names::Faults,
};
use crate::v2::wire::Text;

/// One thing that a trait does for a character.
#[derive(Debug, PartialEq)]
pub(crate) struct Talent {
    pub skill: Skill,
    pub helps: bool,
    /// The trait, as it reads after "is".
    pub word: Text,
}

/// The traits that need no explaining: a skill, the words that help it, and those that hinder it.
const COMMON: &[(Skill, &str, &str)] = &[
    (
        Stealth,
        "cunning discreet light-fingered nimble quiet secretive sly stealthy unnoticed",
        "clumsy conspicuous famous loud nervous",
    ),
    (
        Persuasion,
        "charming eloquent persuasive popular powerful respected trusted witty",
        "arrogant cruel rude shy tactless",
    ),
    (
        Watching,
        "alert clever curious observant patient shrewd suspicious watchful",
        "careless dim drunk gullible lazy sleepy slow",
    ),
    (Travel, "fast hardy mounted quick swift", "frail lame old"),
    (Force, "able armed brave fierce strong tough", "cowardly frail timid weak"),
    (
        Loyalty,
        "decent devout faithful honest incorruptible loyal strict stubborn",
        "ambitious bitter corrupt fickle greedy homesick indebted mercenary vain",
    ),
];

pub(super) fn check(traits: &[TraitDraft], faults: &mut Faults) {
    for (n, it) in traits.iter().enumerate() {
        let name = faults.name(format!("traits[{n}].name"), &it.name);
        if traits[..n].iter().any(|earlier| same_word(earlier.name.trim(), &name)) {
            faults.add(format!("traits[{n}].name"), format!("Another trait is already called \"{name}\"."));
        }
        if it.helps.iter().any(|skill| it.hinders.contains(skill)) {
            faults.add(format!("traits[{n}].hinders"), "A trait cannot both help and hinder the same thing.");
        }
    }
}

/// What some traits come to. The scenario's own meaning for a word replaces the common one.
pub(super) fn of(words: &[Text], traits: &[TraitDraft]) -> Vec<Talent> {
    let mut talents = Vec::new();
    for word in words {
        let mut add = |skill, helps| talents.push(Talent { skill, helps, word: word.clone() });
        if let Some(own) = traits.iter().find(|it| same_word(it.name.trim(), word)) {
            own.helps.iter().for_each(|&skill| add(skill, true));
            own.hinders.iter().for_each(|&skill| add(skill, false));
            continue;
        }
        common_meanings(word).into_iter().for_each(|(skill, helps)| add(skill, helps));
    }
    talents
}

/// The skills that a common trait bears on, and whether it helps each.
pub(crate) fn common_meanings(word: &str) -> Vec<(Skill, bool)> {
    let among = |list: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    COMMON.iter().filter(|it| among(it.1) || among(it.2)).map(|&(skill, good, _)| (skill, among(good))).collect()
}
