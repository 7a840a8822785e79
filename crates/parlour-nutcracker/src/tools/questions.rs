//! What `parlour odds` can be asked about the battle.

use parlour_core::{
    Refusal,
    scenario::load,
    tools::odds::{Asked, Chances, Question},
};

use crate::{Battle, FIGURE_LIMIT, Part, Settings, odds};

const USUAL: &str = "nutcracker";

pub fn all() -> Vec<Question> {
    let fight = "What becomes of one figure that is attacked (N25, N26)";
    let shot = "What one shot does to a square of Mice on an open floor (N16, N17, N19)";
    vec![
        Question::new("melee", fight, "--defender soldier --attackers 2", melee)
            .value("defender", "DEFENDER", "Who is attacked: prince, soldier, king or mouse")
            .value("attackers", "N", "How many attack [default: 1]")
            .flag("leader", "The enemy's leader is one of them")
            .under(USUAL),
        Question::new("cannon", shot, "--mice 4 --set scatter=line", cannon)
            .value("mice", "N", "How many Mice stand in the square aimed at [default: 4]")
            .under(USUAL),
        Question::new("duel", "Who wins one duel between the Prince and the King (N28)", "--json", duel).under(USUAL),
    ]
}

fn settings(asked: &Asked) -> Result<Settings, Refusal> {
    Ok(*load::<Battle>(&asked.scenario, &asked.options)?.game.house_rules())
}

fn melee(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let defenders = [
        ("prince", (Part::Prince, "The Prince", "the King")),
        ("soldier", (Part::Soldiers, "A Soldier", "the King")),
        ("king", (Part::King, "The King", "the Prince")),
        ("mouse", (Part::Mice, "A Mouse", "the Prince")),
    ];
    let unnamed = || Refusal::malformed("defender", "Say who is attacked with --defender.");
    let (part, who, enemy) = asked.choice("defender", &defenders)?.ok_or_else(unnamed)?;
    let (attackers, leader) = (asked.number("attackers", 1..=FIGURE_LIMIT)?.unwrap_or(1), asked.has("leader"));
    let heading = match (attackers, leader) {
        (1, true) => format!("{who}, attacked by {enemy}:"),
        (_, true) => format!("{who}, attacked by {enemy} and {} more:", attackers - 1),
        (_, false) => format!("{who}, attacked by {attackers}:"),
    };
    let odds::MeleeOdds { unscathed, retires, falls, stunned, flees } =
        odds::melee(&settings(asked)?, part, attackers, leader);
    let results =
        [("unscathed", unscathed), ("retires", retires), ("falls", falls), ("stunned", stunned), ("flees", flees)];
    Ok(vec![Chances::new("outcomes", heading, results)])
}

fn cannon(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let mice = asked.number("mice", 1..=FIGURE_LIMIT)?.unwrap_or(4);
    let shot = odds::cannon(&settings(asked)?, mice);
    let target = if mice == 1 { "one Mouse".to_owned() } else { format!("{mice} Mice") };
    let landing = [("on_target", shot.on_target), ("wide", 1.0 - shot.on_target)];
    Ok(vec![
        Chances::new("outcomes", format!("A shot at {target} lands:"), landing),
        Chances::new("stunned", "Mice stunned:".into(), (0..).zip(shot.stuns)),
        Chances::new("feast_turns", "Turns that they spend feasting:".into(), (0..).zip(shot.feast_turns)),
    ])
}

fn duel(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let duel = odds::duel(&settings(asked)?);
    let results = [("king_beaten", duel.king_beaten), ("prince_beaten", duel.prince_beaten), ("level", duel.level)];
    Ok(vec![Chances::new("outcomes", "The Prince and the King duel once:".into(), results)])
}
