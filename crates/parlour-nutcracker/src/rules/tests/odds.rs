//! The formulae of `odds` against the rules themselves, run over every way that the dice can fall.

use parlour_core::{
    AddressedEvent, Sink, Unheard,
    dice::{Enumerated, enumerate},
};

use super::*;
use crate::v2::{
    Attack, Condition, Detail, Event, Fate, FigureId, Finale, MeleeOdds, Names, Part, Position, Round, Settings, Side,
    odds, rules::Referee,
};

const FATES: [Fate; 5] = [Fate::Unscathed, Fate::Retires, Fate::Falls, Fate::Stunned, Fate::Flees];

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64]) {
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9),
        "{found:?} is not {expected:?}"
    );
}

/// The chance of each of the `N` results that `play` can give.
fn chances<const N: usize, S: Sink<Event> + Default>(
    position: &Position,
    play: impl Fn(&mut Referee<'_, Enumerated, S>) -> usize,
) -> [f64; N] {
    let (names, mut chances) = (Names::default(), [0.0; N]);
    let once = |dice: &mut Enumerated| play(&mut Referee::new(&mut position.clone(), &names, dice, &mut S::default()));
    enumerate(once, |result, chance| chances[result] += chance);
    chances
}

fn listed(odds: MeleeOdds) -> [f64; 5] {
    FATES.map(|fate| odds.of(fate))
}

#[test]
fn melee_odds_are_those_of_the_dice_for_every_figure_and_one_to_five_attackers() {
    for settings in ["outnumbering=flat", "outnumbering=rising mouse_three=flees"] {
        let scene = Scene::new("PK5S5M").set(settings);
        let position = scene.position();
        for defender in [Part::Prince, Part::Soldiers, Part::King, Part::Mice] {
            let (on, foes) = (position.ids(defender).next().unwrap(), defender.side().other());
            for (count, leader) in (1..=5).flat_map(|count| [(count, false), (count, true)]) {
                let attackers = position.ids(foes.leader()).filter(|_| leader).chain(position.ids(foes.troops()));
                let attacks: Vec<Attack> = attackers.take(count).map(|by| Attack { on, by }).collect();
                let thrown = chances::<5, Unheard>(position, |referee| {
                    referee.defend(&attacks, Default::default()).unwrap().fate as usize
                });
                assert_close(&listed(odds::melee(position.settings(), defender, count, leader)), &thrown);
            }
        }
    }
}

#[test]
fn melee_odds_match_figures_worked_by_hand() {
    let odds = |defender, attackers, leader| listed(odds::melee(&Settings::default(), defender, attackers, leader));
    assert_close(&odds(Part::Mice, 1, false), &[2.0 / 6.0, 1.0 / 6.0, 0.0, 1.0 / 6.0, 2.0 / 6.0]);
    assert_close(&odds(Part::Mice, 2, true), &[0.0, 4.0 / 36.0, 0.0, 2.0 / 36.0, 30.0 / 36.0]);
    assert_close(&odds(Part::Prince, 2, false), &[9.0 / 36.0, 7.0 / 36.0, 0.0, 20.0 / 36.0, 0.0]);
}

#[test]
fn bout_odds_are_those_of_random_signs() {
    for count in 1..=2 {
        let scene = Scene::new(&format!("S {count}M")).set("combat=cut-parry-thrust").combat();
        let position = scene.position();
        let falls = chances::<2, Unheard>(position, |referee| {
            referee.perform(Side::Mice.roles(), &Action::Signs { bouts: vec![[CUT, PARRY, CUT]; count] }).unwrap();
            referee.perform(Side::Toys.roles(), &Action::Signs { bouts: Vec::new() }).unwrap();
            usize::from(referee.position[FigureId(3)].condition == Condition::Fallen)
        });
        assert_close(
            &listed(odds::melee(position.settings(), Part::Soldiers, count, false)),
            &[falls[0], 0.0, falls[1], 0.0, 0.0],
        );
    }
}

/// Five bouts have 27⁵ sets of signs, so each is played as one win, one draw and one loss, weighted by their number.
#[test]
fn bout_odds_are_those_of_the_rules_for_every_figure_and_one_to_five_attackers() {
    let against_cuts = |signs: usize| {
        Round::winner_of(&[0, 1, 2].map(|n| Round::between(Sign::ALL[signs / 3_usize.pow(n) % 3], Sign::Cut)))
    };
    let ways = [(THRUST, Some(Side::Toys)), (CUT, None), (PARRY, Some(Side::Mice))]
        .map(|(sign, winner)| (sign, (0..27).filter(|&signs| against_cuts(signs) == winner).count() as f64 / 27.0));
    let defenders =
        [(Part::Prince, "P", 'M'), (Part::Soldiers, "S", 'M'), (Part::King, "CK", 'S'), (Part::Mice, "M", 'S')];
    for ((defender, marks, foe), count) in
        defenders.into_iter().flat_map(|row| (1..=5_u32).map(move |count| (row, count)))
    {
        let scene = Scene::new(&format!("{marks} {count}{foe}")).set("combat=cut-parry-thrust");
        let scene = if defender == Part::King { scene.captive().combat() } else { scene.combat() };
        let (id, mut found) = (scene.position().ids(defender).next().unwrap(), [0.0; 5]);
        for results in 0..3_usize.pow(count) {
            let (signs, chances): (Vec<_>, Vec<_>) = (0..count).map(|n| ways[results / 3_usize.pow(n) % 3]).unzip();
            let fate = match scene.clone().bouts(&signs, &vec![CUT; signs.len()]).position()[id].condition {
                Condition::Fallen => Fate::Falls,
                Condition::Stunned => Fate::Stunned,
                Condition::Fleeing => Fate::Flees,
                _ => Fate::Unscathed,
            };
            found[fate as usize] += chances.iter().product::<f64>();
        }
        assert_close(&listed(odds::melee(scene.position().settings(), defender, count as usize, false)), &found);
    }
}

#[test]
fn duel_odds_are_those_of_the_rules_with_signs_or_dice() {
    for duel in ["duel=cut-parry-thrust", "duel=dice"] {
        let scene = Scene::new("P K").set(duel).mice_go();
        let fought = chances::<3, Unheard>(scene.position(), |referee| {
            referee.perform(Side::Mice.roles(), &END).unwrap();
            while referee.position.affairs.fray.duelled {
                referee.perform(Side::Toys.roles(), &Action::Sign { sign: None }).unwrap();
                referee.perform(Side::Mice.roles(), &Action::Sign { sign: None }).unwrap();
            }
            let king_beaten = referee.position.affairs.ending.is_some_and(|ending| ending.finale == Finale::KingBeaten);
            if king_beaten {
                0
            } else if referee.position[FigureId::PRINCE].condition == Condition::Gone {
                1
            } else {
                2
            }
        });
        let odds = odds::duel(scene.position().settings());
        assert_close(&[odds.king_beaten, odds.prince_beaten, odds.level], &fought);
    }
}

/// Fires at c4 and gives what `measure` makes of the shot.
fn shoot<const N: usize>(scene: &Scene, measure: impl Fn(&crate::v2::Shot) -> usize) -> [f64; N] {
    chances::<N, Vec<AddressedEvent<Event>>>(scene.position(), |referee| {
        referee.perform(Side::Toys.roles(), &fire("c4")).unwrap();
        let shots = referee
            .events
            .iter()
            .filter_map(|told| if let Event::Told(Detail::Shot(shot)) = &told.event { Some(shot) } else { None });
        shots.map(&measure).sum()
    })
}

#[test]
fn cannon_odds_are_those_of_the_rules() {
    for (scatter, mice) in
        ["scatter=cross", "scatter=line"].into_iter().flat_map(|scatter| (1..=5).map(move |mice| (scatter, mice)))
    {
        let scene = Scene::new(&format!(". . {mice}M\n.\n.\n. . G3S")).set(scatter).toys_go();
        let odds = odds::cannon(scene.position().settings(), mice);
        assert_close(&odds.stuns, &shoot::<4>(&scene, |shot| shot.stunned.len()));
        assert_close(
            &odds.feast_turns,
            &shoot::<7>(&scene, |shot| shot.feasts.iter().map(|feast| usize::from(feast.turns)).sum()),
        );
        assert_close(
            &[odds.on_target],
            &shoot::<2>(&scene, |shot| usize::from(shot.landing == Some(shot.target)))[1..],
        );
    }
}

#[test]
fn the_aim_that_a_player_sees_has_the_means_of_the_rules() {
    let scene = Scene::new(". . 3M . M\n. 2M . E\n.\n. . G3S").toys_go();
    let aim = scene.seat(Side::Toys.roles()).forecast(&fire("c4")).unwrap().aim.unwrap();
    let mean =
        |chances: [f64; 9]| chances.iter().zip(0..).map(|(chance, count)| chance * f64::from(count)).sum::<f64>();
    let feasting = mean(shoot(&scene, |shot| shot.feasts.iter().map(|feast| feast.mice.len()).sum()));
    assert_close(&[aim.stunned, aim.feasting], &[mean(shoot(&scene, |shot| shot.stunned.len())), feasting]);
    assert_eq!((aim.landings[0].square, aim.landings.len(), aim.arc.len()), (Some(square("c4")), 5, 21));
}
