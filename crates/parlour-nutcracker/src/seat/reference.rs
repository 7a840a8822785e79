//! The rules on one page, under a battle's own names and house rules, for playing it on a real table.

use parlour_core::{Game, Knowledge, Roles};
use serde::Serialize;

use super::View;
use crate::v2::{
    Battle, Combat, Fate, Finale, FledMice, HelpUp, Names, Outnumbering, Part, Position, Script, Sequence, Settings,
};

/// What a printed kit says of the rules.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reference {
    /// The rules in brief.
    pub sections: Vec<ReferenceSection>,
    /// The combat table (N25), unless no fight is settled with dice.
    pub combat: Option<CombatTable>,
    /// For faces 1 to 6: squares beyond the target, and squares to its right (N16).
    pub scatter: [[i8; 2]; 6],
    /// The battle before any present is scattered, with its goals, kinds of troop and terrain.
    pub opening: View,
}

/// One subject of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReferenceSection {
    /// The subject, with its rules' numbers.
    pub heading: &'static str,
    /// A paragraph.
    pub text: String,
}

/// What each score does to each kind of defender.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CombatTable {
    /// The defenders' names.
    pub defenders: Vec<String>,
    /// The best scores first.
    pub rows: Vec<CombatRow>,
}

/// Neighbouring scores that have the same results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CombatRow {
    /// The scores, lowest first.
    pub scores: Vec<u8>,
    /// The result for each defender.
    pub fates: Vec<Fate>,
}

impl Battle {
    /// The rules on one page.
    pub(crate) fn rules_in_brief(&self) -> Reference {
        let (rules, names) = (self.house_rules(), self.names());
        let (position, script) = (&self.opening, self.opening.script());
        let sections = [
            Some(("A turn (N7 to N12)", turn(position))),
            Some(("Moving (N4, N13)", moving(rules, script))),
            position.affairs.cannon.map(|_| ("The cannon (N14 to N20)", cannon(rules, script))),
            Some(("Fighting (N24 to N27)", fighting(position))),
            script.kinds.iter().any(|kind| kind.range > 0).then(|| ("Shooting (N39)", SHOOTING.to_owned())),
            (script.has(Part::Prince) && script.has(Part::King)).then(|| ("The duel (N28 to N31)", duel(position))),
            Some(("Getting up (N32, N33)", getting_up(rules, script))),
            script.has(Part::Clara).then(|| ("Capture (N21 to N23)", CAPTURE.to_owned())),
            (!script.things.is_empty()).then(|| ("Things (N40)", THINGS.to_owned())),
            Some(("Winning (N34 to N36)", winning(position))),
        ];
        let section = |(heading, text): (_, String)| ReferenceSection { heading, text: names.say(&text) };
        Reference {
            sections: sections.into_iter().flatten().map(section).collect(),
            combat: [rules.combat, rules.duel].contains(&Combat::Dice).then(|| combat_table(position, names)),
            scatter: rules.scatter.offsets(),
            opening: self.knowledge(&self.opening(), Roles::NONE).view(),
        }
    }
}

/// A column for each sort of fighter that takes part.
fn combat_table(position: &Position, names: &Names) -> CombatTable {
    let plain = [
        (Part::Prince, &names.prince),
        (Part::Soldiers, &names.soldier),
        (Part::King, &names.king),
        (Part::Mice, &names.mouse),
    ];
    let mut defenders = Vec::new();
    for (part, name) in plain.into_iter().filter(|&(part, _)| position.script().has(part)) {
        for id in position.ids(part) {
            let name = position.kind(id).map_or(name, |kind| &kind.name);
            if defenders.iter().all(|&(other, known)| known != name || position[other].part != part) {
                defenders.push((id, name));
            }
        }
    }
    let fates = |score: u8| defenders.iter().map(|&(id, _)| position.fate(id, score)).collect::<Vec<_>>();
    let alike = [1, 2, 3, 4, 5, 6].chunk_by(|&a, &b| fates(a) == fates(b));
    CombatTable {
        defenders: defenders.iter().map(|(_, name)| name.to_string()).collect(),
        rows: alike.rev().map(|scores| CombatRow { scores: scores.to_vec(), fates: fates(scores[0]) }).collect(),
    }
}

const SIGNS: &str = "three rounds of hand signs (Thrust beats Cut, Cut beats Parry, Parry beats Thrust)";
const CAPTURE: &str = "Four {mice}, or two and {king}, capture {clara} in a square with no standing guard. \
    From the next turn they drag their captive a square a turn. Defeat two of them at once, or {king}, to force an escape.";

const SHOOTING: &str = "In its own side's go, a troop with a range that is not in contact shoots at the nearest enemy in sight. \
    The target adds 1 to its die. Shots do not count toward outnumbering, and the shooter takes no risk.";
const THINGS: &str = "A standing figure picks up a thing in its square, unless the enemy is there too. \
    It drops the thing on going down, fleeing or being captured.";

/// Those of `parts` who are in the battle.
fn cast(script: &Script, parts: &[Part]) -> Vec<&'static str> {
    parts.iter().filter(|&&part| script.has(part)).map(|part| part.key()).collect()
}

fn turn(position: &Position) -> String {
    let sequence = match position.settings.sequence {
        Sequence::Classic => "The {mice} have a go, and then the {toys}.",
        Sequence::Diced => "Each turn both sides throw a die, and the higher has its go first.",
        Sequence::Cards => "Each turn, shuffle the cards and turn them up one at a time. The part named has its go.",
        Sequence::Phased => "Both sides take each step together, the {toys} first.",
    };
    let shut = format!(" The box opens once {} of the enemy have come in.", position.script().alarm);
    let fire = if position.affairs.cannon.is_some() { " the cannon fires;" } else { "" };
    format!(
        "{sequence} The steps: principals move; help up and rally; orders; troops move;{fire} fight.{}",
        if position.affairs.box_open { "" } else { &shut }
    )
}

fn moving(rules: &Settings, script: &Script) -> String {
    let troops = if script.kinds.is_empty() { "" } else { ", or as their kind does" };
    format!(
        "Figures move in any direction, and stop at an enemy. Principals move two squares, and troops one{troops}. \
         A square holds {} standing troops of each side. Nobody climbs on the scenery.",
        rules.square_capacity
    )
}

fn cannon(rules: &Settings, script: &Script) -> String {
    let supply = script.cheeses.map_or(String::new(), |cheeses| format!(" Cheeses for the whole battle: {cheeses}."));
    format!(
        "Three standing {{soldiers}} in its square either haul it one square, or turn it by up to a right angle and fire. \
         Aim up to {} squares away, within 45° of the barrel, and throw for scatter. \
         Halve a second die, rounding down: so many {{mice}} where the cheese lands are stunned. \
         In each square round it, the {{mice}} feast for a die divided by their number, rounded up, in turns. \
         Four {{mice}} capture it by holding its square, with no fighting, at the end of two turns running.{supply}",
        rules.cannon_range
    )
}

fn fighting(position: &Position) -> String {
    let rules = position.settings();
    let outnumbered = match rules.outnumbering {
        Outnumbering::Flat => "Take 1 off every die for each attacker after the first.",
        Outnumbering::Rising => "Take nothing off the first die, 1 off the second, 2 off the third, and so on.",
    };
    let how = match rules.combat {
        Combat::Dice => format!(
            "Each figure throws a die for every enemy who attacks it, and looks up its worst score in the table. \
             {outnumbered} Take 1 more off a troop's die for an attack by a leader."
        ),
        Combat::CutParryThrust => {
            format!("Each pair plays {SIGNS}. A losing {{soldier}} falls, {{prince}} is stunned, and the enemy flee.")
        }
    };
    let stay = rules.combat == Combat::Dice && rules.fled_mice == FledMice::Stay;
    let flight = match (position.floor().layout().doors.is_empty(), stay) {
        (true, _) => "leave the game",
        (false, true) => "run to {kitchen} and stay there",
        (false, false) => "run to {kitchen}, and may then come back",
    };
    format!(
        "Enemies in one square, or in two that share an edge, fight. Each picks one enemy. {how} \
         To retire, step one square toward home. {{mice}} that flee {flight}."
    )
}

fn duel(position: &Position) -> String {
    let how = match position.settings.duel {
        Combat::Dice => "each throw on the table: fleeing loses, or else being stunned".to_owned(),
        Combat::CutParryThrust => format!("play {SIGNS}"),
    };
    let fate = match position.script().unsaved_prince {
        crate::v2::UnsavedPrince::Dies => "that is death",
        crate::v2::UnsavedPrince::Breaks => "he lies broken until he is helped up",
    };
    let shoe =
        format!(", or {{clara}} throws a shoe from within two squares and scores 6. Shoes: {}", position.affairs.shoes);
    format!(
        "In contact, {{prince}} and {{king}} {how}. If {{prince}} loses, {fate}, unless nearby {{soldiers}} \
         drive {{king}} off{}.{}",
        if position.script().has(Part::Clara) { &shoe } else { "" },
        if position.script().ends_by(Finale::KingBeaten) { "" } else { " If {king} loses, he flees." }
    )
}

fn getting_up(rules: &Settings, script: &Script) -> String {
    let helpers = cast(script, &[Part::Clara, Part::Prince]).join(" or ");
    let whom = if rules.help_up == HelpUp::All { "every" } else { "one" };
    let toys = match helpers.as_str() {
        "" => "The fallen stay down.".to_owned(),
        _ => format!("{helpers}, if not fighting, helps up {whom} fallen {{soldier}} in the same square."),
    };
    let mice = match cast(script, &[Part::King])[..] {
        [] => "A stunned {mouse} comes round if two others carry it to a door.",
        _ => "{king} rouses each stunned {mouse} in the same square, or rallies half a die of the fleeing, rounded up.",
    };
    format!("{toys} {mice}")
}

fn winning(position: &Position) -> String {
    let (rules, script) = (position.settings(), position.script());
    let free = if script.has(Part::Clara) { " while {clara} is free" } else { "" };
    let at_dawn = script.wins_at_dawn(rules).map_or("it is a draw".to_owned(), |side| format!("{} win", side.key()));
    let clock = rules.turn_limit.turns().map_or("There is no clock.".to_owned(), |turns| {
        let then = if free.is_empty() { "Then" } else { "If {clara} is free," };
        format!("Dawn comes after turn {turns}. {then} {at_dawn}.")
    });
    let ways = [
        (script.ends_by(Finale::CarriedOff), "The {mice} win by dragging {clara} into {kitchen}.".to_owned()),
        (script.ends_by(Finale::KingBeaten), "The {toys} win by beating {king} in a duel.".to_owned()),
        (script.ends_by(Finale::DrivenOff), format!("The {{toys}} win by clearing the floor of {{mice}}{free}.")),
        (!script.goals.is_empty(), "The goals are on the sheet for this battle (N42).".to_owned()),
        (true, clock),
    ];
    ways.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use parlour_core::scenario::{Options, load};
    use serde_json::json;

    use super::*;

    fn combat_table(options: &Options) -> Option<CombatTable> {
        load::<Battle>(Battle::SCENARIOS[0].1, options).unwrap().game.rules_in_brief().combat
    }

    #[test]
    fn the_printed_combat_table_is_the_rulebooks_and_follows_the_house_rules() {
        let table = |options: Options| json!(combat_table(&options.set("combat", "dice")));
        let rows = json!([
            { "scores": [5, 6], "fates": ["unscathed", "unscathed", "unscathed", "unscathed"] },
            { "scores": [4], "fates": ["unscathed", "unscathed", "unscathed", "stunned"] },
            { "scores": [3], "fates": ["unscathed", "retires", "retires", "retires"] },
            { "scores": [2], "fates": ["retires", "falls", "flees", "flees"] },
            { "scores": [1], "fates": ["stunned", "falls", "flees", "flees"] },
        ]);
        assert_eq!(table(Options::default().set("mouse_three", "retires"))["rows"], rows);
        assert_eq!(table(Options::default().set("mouse_three", "flees"))["rows"][2]["fates"][3], "flees");
    }

    #[test]
    fn a_battle_of_hand_signs_alone_prints_no_table() {
        let signs = Options::default().set("combat", "cut-parry-thrust").set("duel", "cut-parry-thrust");
        assert_eq!(combat_table(&signs), None);
    }
}
