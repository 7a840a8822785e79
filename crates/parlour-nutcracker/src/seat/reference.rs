//! The rules on one page, under a battle's own names and house rules, for playing it on a real table.

use serde::Serialize;
use ts_rs::TS;

use crate::{Battle, Combat, Dawn, Fate, FledMice, HelpUp, Names, Outnumbering, Part, Sequence, Settings};

/// What a printed kit says of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Reference {
    /// The rules in brief.
    pub sections: Vec<ReferenceSection>,
    /// The combat table (N25), unless no fight is settled with dice.
    pub combat: Option<CombatTable>,
    /// For faces 1 to 6: squares beyond the target, and squares to its right (N16).
    pub scatter: [[i8; 2]; 6],
}

/// One subject of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct ReferenceSection {
    /// The subject, with its rules' numbers.
    pub heading: &'static str,
    /// A paragraph.
    pub text: String,
}

/// What each score does to each kind of defender.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct CombatTable {
    /// The defenders' names.
    pub defenders: Vec<String>,
    /// The best scores first.
    pub rows: Vec<CombatRow>,
}

/// Neighbouring scores that have the same results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct CombatRow {
    /// The scores, lowest first.
    pub scores: Vec<u8>,
    /// The result for each defender.
    pub fates: Vec<Fate>,
}

impl Battle {
    /// The rules on one page.
    pub fn rules_in_brief(&self) -> Reference {
        let (rules, names) = (self.house_rules(), self.names());
        let sections = [
            Some(("A turn (N7 to N12)", turn(rules))),
            Some(("Moving (N4, N13)", moving(rules))),
            self.opening.affairs.cannon.map(|_| ("The cannon (N14 to N20)", cannon(rules))),
            Some(("Fighting (N24 to N27)", fighting(rules))),
            Some(("The duel (N28 to N31)", duel(rules))),
            Some(("Getting up (N32, N33)", getting_up(rules))),
            Some(("Capture (N21 to N23)", CAPTURE.to_owned())),
            Some(("Winning (N34 to N36)", winning(rules))),
        ];
        let section = |(heading, text): (_, String)| ReferenceSection { heading, text: names.say(&text) };
        Reference {
            sections: sections.into_iter().flatten().map(section).collect(),
            combat: [rules.combat, rules.duel].contains(&Combat::Dice).then(|| combat_table(rules, names)),
            scatter: rules.scatter.offsets(),
        }
    }
}

fn combat_table(rules: &Settings, names: &Names) -> CombatTable {
    let defenders = [
        (Part::Prince, &names.prince),
        (Part::Soldiers, &names.soldier),
        (Part::King, &names.king),
        (Part::Mice, &names.mouse),
    ];
    let fates = |score: u8| defenders.map(|(part, _)| rules.fate(part, score)).to_vec();
    let alike = [1, 2, 3, 4, 5, 6].chunk_by(|&a, &b| fates(a) == fates(b));
    CombatTable {
        defenders: defenders.iter().map(|(_, name)| name.to_string()).collect(),
        rows: alike.rev().map(|scores| CombatRow { scores: scores.to_vec(), fates: fates(scores[0]) }).collect(),
    }
}

const SIGNS: &str = "three rounds of hand signs (Thrust beats Cut, Cut beats Parry, Parry beats Thrust)";
const CAPTURE: &str = "Four {mice}, or two and {king}, capture {clara} in a square with no standing guard. \
    From the next turn they drag their captive a square a turn. Defeat two of them at once, or {king}, to force an escape.";

fn turn(rules: &Settings) -> String {
    let sequence = match rules.sequence {
        Sequence::Classic => "The {mice} have a go, and then the {toys}.",
        Sequence::Diced => "Each turn both sides throw a die, and the higher has its go first.",
        Sequence::Cards => {
            "Each turn, shuffle the five cards and turn them up one at a time. The part named has its go."
        }
        Sequence::Phased => "Both sides take each step together, the {toys} first.",
    };
    format!(
        "{sequence} The steps: principals move; help up and rally; orders; troops move; the cannon fires; fight. \
         The box opens once three of the enemy have come in."
    )
}

fn moving(rules: &Settings) -> String {
    format!(
        "{{clara}}, {{prince}} and {{king}} move two squares in any direction, stopping at an enemy. Troops move one. \
         A square holds {} standing troops of each side. Nobody enters the pot, the box or a present.",
        rules.square_capacity
    )
}

fn cannon(rules: &Settings) -> String {
    format!(
        "Three standing {{soldiers}} in its square either haul it one square, or turn it by up to a right angle and fire. \
         Aim up to {} squares away, within 45° of the barrel, and throw for scatter. \
         Halve a second die, rounding down: so many {{mice}} where the cheese lands are stunned. \
         In each square round it, the {{mice}} feast for a die divided by their number, rounded up, in turns. \
         Four {{mice}} capture it by holding its square, with no fighting, at the end of two turns running.",
        rules.cannon_range
    )
}

fn fighting(rules: &Settings) -> String {
    let outnumbered = match rules.outnumbering {
        Outnumbering::Flat => "Take 1 off every die for each attacker after the first.",
        Outnumbering::Rising => "Take nothing off the first die, 1 off the second, 2 off the third, and so on.",
    };
    let how = match rules.combat {
        Combat::Dice => format!(
            "Each figure throws a die for every enemy who attacks it, and looks up its worst score in the table. \
             {outnumbered} Take 1 more off the die for an attack by {{prince}} or {{king}}."
        ),
        Combat::CutParryThrust => {
            format!("Each pair plays {SIGNS}. A losing {{soldier}} falls, {{prince}} is stunned, and the enemy flee.")
        }
    };
    let stay = rules.combat == Combat::Dice && rules.fled_mice == FledMice::Stay;
    format!(
        "Enemies in one square, or in two that share an edge, fight. Each picks one enemy. {how} \
         To retire, step one square toward home. {{mice}} that flee run to {{kitchen}}{}.",
        if stay { " and stay there" } else { ", and may then come back" }
    )
}

fn duel(rules: &Settings) -> String {
    let how = match rules.duel {
        Combat::Dice => "each throw on the table: fleeing loses, or else being stunned".to_owned(),
        Combat::CutParryThrust => format!("play {SIGNS}"),
    };
    format!(
        "In contact, {{prince}} and {{king}} {how}. If {{prince}} loses, that is death, unless nearby {{soldiers}} \
         drive {{king}} off, or {{clara}} throws a shoe from within two squares and scores 6. There are two shoes."
    )
}

fn getting_up(rules: &Settings) -> String {
    format!(
        "{{clara}} or {{prince}}, if not fighting, helps up {} fallen {{soldier}} in the same square. \
         {{king}} rouses each stunned {{mouse}} in the same square, or rallies half a die of the fleeing, rounded up.",
        if rules.help_up == HelpUp::All { "every" } else { "one" }
    )
}

fn winning(rules: &Settings) -> String {
    let at_dawn = if rules.dawn == Dawn::Draw { "it is a draw" } else { "the {toys} win" };
    let clock = rules.turn_limit.turns().map_or("There is no clock.".to_owned(), |turns| {
        format!("Dawn comes after turn {turns}. If {{clara}} is free, {at_dawn}.")
    });
    format!(
        "The {{mice}} win by dragging {{clara}} into {{kitchen}}. \
         The {{toys}} win by beating {{king}} in a duel, or by clearing the room while {{clara}} is free. {clock}"
    )
}
