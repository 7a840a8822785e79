//! What `parlour odds` can be asked about the battle.

use parlour_core::{
    Refusal,
    scenario::load,
    tools::odds::{Asked, Chances, Question},
};

use crate::v2::{Battle, FIGURE_LIMIT, Part, Position, Side, odds};

const USUAL: &str = "nutcracker";
const TERRAIN: &str = "The terrain that is stood in, by its name in the scenario";

pub fn all() -> Vec<Question> {
    let fight = "What becomes of one figure that is attacked (N25, N26)";
    let shot = "What one shot does to a square of Mice on an open floor (N16, N17, N19)";
    vec![
        Question::new("melee", fight, "--defender soldier --attackers 2", melee)
            .value("defender", "DEFENDER", "Who is attacked: prince, soldier, king, mouse, or a kind of the scenario's")
            .value("attackers", "N", "How many attack [default: 1]")
            .flag("leader", "The enemy's leader is one of them")
            .value("by", "KIND", "The attackers' kind, if the scenario has kinds")
            .flag("shooting", "They shoot from out of contact")
            .value("cover", "TERRAIN", TERRAIN)
            .under(USUAL),
        Question::new("cannon", shot, "--mice 4 --set scatter=line", cannon)
            .value("mice", "N", "How many Mice stand in the square aimed at [default: 4]")
            .value("cover", "TERRAIN", TERRAIN)
            .under(USUAL),
        Question::new("duel", "Who wins one duel between the Prince and the King (N28)", "--json", duel).under(USUAL),
    ]
}

fn opening(asked: &Asked) -> Result<Position, Refusal> {
    Ok(load::<Battle>(&asked.scenario, &asked.options)?.game.opening.clone())
}

/// The cover that is asked about, and words for it.
fn cover(asked: &Asked, position: &Position) -> Result<(i8, String), Refusal> {
    let terrain: Vec<_> = position.floor().all_terrain().iter().map(|terrain| (&terrain.name, terrain)).collect();
    if terrain.is_empty() && asked.has("cover") {
        return Err(Refusal::malformed("cover", "This scenario has no terrain. Name another with --scenario."));
    }
    Ok(asked
        .choice("cover", &terrain)?
        .map_or((0, String::new()), |terrain| (terrain.cover, format!(" in {}", terrain.name))))
}

fn melee(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let position = opening(asked)?;
    let kinds = &position.script().kinds;
    let plain = [
        ("prince", (Part::Prince, "The Prince", None)),
        ("soldier", (Part::Soldiers, "A Soldier", None)),
        ("king", (Part::King, "The King", None)),
        ("mouse", (Part::Mice, "A Mouse", None)),
    ];
    let own = kinds.iter().map(|kind| (kind.name.as_str(), (kind.side.troops(), kind.name.as_str(), kind.row)));
    let defenders: Vec<_> = own.chain(plain).collect();
    let unnamed = || Refusal::malformed("defender", "Say who is attacked with --defender.");
    let (defender, who, row) = asked.choice("defender", &defenders)?.ok_or_else(unnamed)?;
    let foes: Vec<_> =
        kinds.iter().filter(|kind| kind.side != defender.side()).map(|kind| (&kind.name, kind)).collect();
    if foes.is_empty() && asked.has("by") {
        return Err(Refusal::malformed("by", "In this scenario the enemy has only plain troops."));
    }
    let (by, (cover, place)) = (asked.choice("by", &foes)?, cover(asked, &position)?);
    let attackers = asked.number("attackers", 1..=FIGURE_LIMIT)?.unwrap_or(1);
    let (leader, are_shots) = (asked.has("leader"), asked.has("shooting"));
    if leader && (are_shots || by.is_some()) {
        return Err(Refusal::malformed("leader", "--leader goes with neither --by nor --shooting."));
    }

    let enemy = if defender.side() == Side::Toys { "the King" } else { "the Prince" };
    let enemies = match (attackers, leader, by) {
        (1, true, _) => enemy.to_owned(),
        (_, true, _) => format!("{enemy} and {} more", attackers - 1),
        (_, _, Some(kind)) => format!("{attackers} {}", if attackers == 1 { &kind.name } else { &kind.plural }),
        (_, _, None) => attackers.to_string(),
    };
    let heading = format!("{who}{place}, {} by {enemies}:", if are_shots { "shot at" } else { "attacked" });
    let edge = cover.saturating_sub_unsigned(by.map_or(0, |kind| kind.strike));
    let odds::MeleeOdds { unscathed, retires, falls, stunned, flees } =
        odds::Melee { defender, attackers, leader, row, edge, are_shots }.odds(position.settings());
    let results =
        [("unscathed", unscathed), ("retires", retires), ("falls", falls), ("stunned", stunned), ("flees", flees)];
    Ok(vec![Chances::new("outcomes", heading, results)])
}

fn cannon(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let mice = asked.number("mice", 1..=FIGURE_LIMIT)?.unwrap_or(4);
    let position = opening(asked)?;
    let (cover, place) = cover(asked, &position)?;
    let shot = odds::cannon_in_cover(position.settings(), mice, cover);
    let target = if mice == 1 { "one Mouse".to_owned() } else { format!("{mice} Mice") };
    let landing = [("on_target", shot.on_target), ("wide", 1.0 - shot.on_target)];
    Ok(vec![
        Chances::new("outcomes", format!("A shot at {target}{place} lands:"), landing),
        Chances::new("stunned", "Mice stunned:".into(), (0..).zip(shot.stuns)),
        Chances::new("feast_turns", "Turns that they spend feasting:".into(), (0..).zip(shot.feast_turns)),
    ])
}

fn duel(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let duel = odds::duel(opening(asked)?.settings());
    let results = [("king_beaten", duel.king_beaten), ("prince_beaten", duel.prince_beaten), ("level", duel.level)];
    Ok(vec![Chances::new("outcomes", "The Prince and the King duel once:".into(), results)])
}
